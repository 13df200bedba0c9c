"""Schools grow by floors, on one ground line."""

from xml.etree import ElementTree

from squabble_widgets.art.university.campus import MOST_FLOORS, building, school, school_height
from squabble_widgets.art.university.card import SCHOOL_COLOURS, drawing_shapes
from squabble_widgets.university.cards import kinds

SCHOOLS = [name for name, kind in kinds().items() if kind.type in ("basic", "advanced")]


def floor_tops(name, count):
    shapes = ElementTree.fromstring(school(name, count))
    return [float(shape.get("y")) for shape in shapes if is_wall(shape, name)]


def is_wall(shape, name):
    return shape.tag.endswith("rect") and shape.get("fill") == SCHOOL_COLOURS[name]


def test_each_school_has_its_own_colour_and_sign():
    assert len({SCHOOL_COLOURS[name] for name in SCHOOLS}) == 9
    assert all(drawing_shapes(name) in school(name, count) for name in SCHOOLS for count in (0, 3))


def test_each_card_adds_a_floor_and_raises_the_roof():
    counts = range(MOST_FLOORS + 1)
    assert [len(floor_tops("Athletics", count)) for count in counts] == list(counts)
    roofs = [min(floor_tops("Athletics", count)) for count in counts[1:]]
    assert roofs == sorted(set(roofs), reverse=True)


def test_a_schools_height_has_room_for_its_roof_and_fits_the_view_box():
    for count in range(1, MOST_FLOORS + 1):
        assert 200 - min(floor_tops("Law", count)) + 50 < school_height(count) <= 200


def test_schools_of_any_size_share_a_view_box():
    pictures = (ElementTree.fromstring(school("Law", count)) for count in range(20))
    assert {picture.get("viewBox") for picture in pictures} == {"0 0 100 200"}


def test_every_other_permanent_has_a_building_with_its_picture():
    others = [name for name, kind in kinds().items() if kind.type != "event"]
    for name in {*others, "Awards"} - set(SCHOOLS):
        assert drawing_shapes(name) in building(name)
