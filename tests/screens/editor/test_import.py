"""Bringing a spreadsheet into the editor, and losing nothing on the way in or out."""

import pytest

from squabble_widgets.deck.reading import read_deck
from squabble_widgets.screens.editor.own_deck import own_cards, own_review
from tests.deck.samples import PEAKS, picture_file, table
from tests.screens.visitor import Visitor


def opened(data, name="ours.csv", visitor=None):
    visitor = visitor.tap("Open and save") if visitor else Visitor(link={"page": "editor"})
    return visitor.upload("Open a file", name, data if isinstance(data, bytes) else data.encode())


def spoken(visitor):
    return {card.name: card.spoken for card in own_cards(visitor.visit) or ()}


@pytest.fixture
def peaks():
    return opened(table(PEAKS)).tap("Use these cards")


def test_the_first_rows_are_shown_with_a_guess_and_a_card():
    maker = opened(table(PEAKS))
    assert "Number Height (m)" in maker.text
    assert any("Crag. 0 medals. Height: 2,805 m. Granite" in node.name for node in maker.page)
    assert spoken(maker.tap("Use these cards").refresh())["Tor"] == "Height: 1,281.5 m"


def test_other_columns_can_be_chosen():
    maker = opened(table(PEAKS)).fill("Number", "5").fill("Group", "3").tap("Use these cards")
    crag = own_cards(maker.visit)["Crag"]
    assert (crag.spoken, crag.fields, crag.details["Rock"]) == ("Huts: 4", ("Peru",), "Granite")


def test_a_table_with_no_headings_keeps_its_first_row_unless_told_otherwise():
    text = table([row[:3] for row in PEAKS[1:]])
    assert len(spoken(opened(text).tap("Use these cards"))) == 3
    assert len(spoken(opened(text).tap("The first row holds").tap("Use these cards"))) == 2


@pytest.mark.parametrize(
    ("mark", "mass"), [("It is a decimal", 1.008), ("It is in the thousands", 1008)]
)
def test_an_ambiguous_column_is_asked_about(mark, mass):
    maker = opened("Element;Kind;Mass\nH;Gas;1.008\nC;Solid;12.011")
    assert not maker.buttons("Use these cards")
    assert own_cards(maker.tap(mark).tap("Use these cards").visit)["H"].number == mass


def test_the_decimal_mark_is_offered_only_where_a_number_depends_on_it():
    assert "Decimal mark" not in opened(table(PEAKS)).tap("Use these cards").tap("^Words").text
    maker = opened("Element;Kind;Mass\nH;Gas;1.008\nC;Solid;12.011").tap("It is a decimal")
    assert "Decimal mark" in maker.text


def test_rows_with_no_number_are_left_out_in_one_step():
    maker = opened(table([*PEAKS[:2], ["Mist", "Slate", "unknown"], ["Fog", "Slate"], *PEAKS[2:]]))
    assert "There are 2." in maker.text
    assert "2 things to mend" in maker.text
    assert maker.tap("Leave out rows").text.count("This row has no number") == 2
    assert len(own_review(maker.tap("Use these cards").visit).cards) == 3


def test_the_deck_can_be_played_by_another_of_its_numbers_and_back(peaks):
    before = own_cards(peaks.visit)
    assert spoken(peaks.tap("Words").tap("^Huts"))["Crag"] == "Huts: 4"
    assert own_cards(peaks.tap("^Height").visit) == before


def test_words_and_details_can_be_typed(peaks):
    peaks.tap("Words").fill("Its unit", "ft").fill("What the medals", "Flags")
    assert "Flags" in peaks.tap("Cards").tap("Edit Tor").fill("Huts", "A few").text
    tor = own_cards(peaks.refresh().visit)["Tor"]
    assert (tor.printed, tor.details["Huts"]) == ("1,281.5 ft", "A few")


SLIP = "name,field,cites\nA,Physics,1\nB,Physics,813 m\nC,Physcis,3"


def test_a_slip_stays_flagged_until_it_is_checked_or_mended():
    maker = opened(SLIP).tap("Use these cards").refresh()
    assert len(spoken(maker)) == 3
    assert "could mean 813,000,000" in maker.tap("Check 2 cards").text
    assert "Did you mean" in maker.fill("Citations", "814").tap("Done").tap("Check 1 card").text
    assert not maker.tap("I have checked it").tap("Done").buttons("^Check")


@pytest.mark.parametrize("event", ["data-input", "data-change", "offer"])
def test_correcting_a_fields_name_merges_the_two(event):
    maker = opened(SLIP).tap("Use these cards").tap("Fields")
    box = next(node for node in maker.page if node.attributes.get("value") == "Physcis")
    maker.tap("Merge them") if event == "offer" else maker.act(box.attributes[event], "physics")
    assert not maker.tap("Cards").buttons("Check C")
    assert [field["name"] for field in own_review(maker.visit).edited.fields.values()] == [
        "Physics"
    ]
    assert own_cards(maker.visit)["C"].fields == ("Physics",)


@pytest.mark.parametrize("label", ["xlsx", "YAML"])
@pytest.mark.parametrize("finished", [0, 1])
def test_unfinished_cards_are_saved_and_opened_again(peaks, label, finished):
    for name, number in list({"Tor": "lots", "Dip": "", "Crag": "3 km"}.items())[: 3 - finished]:
        peaks.tap(f"Edit {name}").fill("Height", number).tap("Done")
    peaks.tap("New card").fill("Its story", "Only this.").tap("Done")
    ((filename, data),) = peaks.tap("Open and save").tap(label).downloads.items()
    again = opened(data, filename).tap("Use these cards")

    def reading(visitor):
        return [(each.card, each.problems) for each in own_review(visitor.visit).cards.values()]

    assert reading(again) == reading(peaks)
    if finished:
        deck, (left_out, _too_few) = read_deck(data, filename)
        assert [card.name for card in deck] == ["Crag"]
        assert '3 unfinished cards are left out: "Tor", "Dip"' in str(left_out)


def test_adding_skips_identical_cards_and_can_be_undone(peaks):
    before = own_review(peaks.visit).edited
    more = table([*PEAKS, ["Fell", "Chalk", 9, "", "", ""]]).replace("2805", "2805 m")
    opened(more, visitor=peaks).tap("Add to my deck")
    assert "1 card was added. 3 were there already." in peaks.text
    assert list(spoken(peaks)) == ["Crag", "Tor", "Dip", "Fell"]
    assert own_review(peaks.tap("Undo").visit).edited == before


def test_adding_numbers_of_another_kind_is_pointed_out(peaks):
    assert "Height (m) · Citations" in opened(SLIP, visitor=peaks).text


def test_borrowing_and_replacing_a_picture_can_be_undone():
    maker = opened(SLIP).tap("Use these cards").tap("Borrow some scientists")
    assert (len(spoken(maker)), len(spoken(maker.tap("Undo")))) == (16, 3)
    maker.tap("Edit A").upload("Use my own picture", "a.png", picture_file())
    first = own_cards(maker.visit)["A"].picture
    maker.upload("Use my own picture", "b.png", picture_file((9, 9)))
    assert own_cards(maker.visit)["A"].picture != first
    assert own_cards(maker.tap("Undo").visit)["A"].picture == first


def test_a_deck_with_groups_is_never_told_of_fields():
    rows = [PEAKS[0][:3], *([f"Peak {n}", "Tuff", n] for n in range(30))]
    maker = opened(table(rows)).tap("Use these cards")
    assert "more groups" in maker.tap("Balance").text
    said = [maker.text, maker.tap("Cards").fill("Find a card", "zz").text]
    said += [maker.tap("Groups").fill("Name", "").text, maker.tap("^Delete").text]
    said += [maker.tap("Finish 30 cards").text]
    assert "has no group" in said[-1]
    assert "field" not in " ".join(said).lower()


def test_two_browsers_share_no_review():
    one, other = (opened(SLIP).tap("Use these cards") for _browser in range(2))
    assert own_review(one.visit) is own_review(one.visit) is not own_review(other.visit)
