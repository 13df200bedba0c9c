import json

import pytest

from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.screens.album.collection import MOST_NAMES
from squabble_widgets.screens.album.page import CARDS_ON_A_PAGE, AlbumPage
from tests.screens.visitor import Visitor

BRING = "Bring my album back"


def album(*names, **options):
    device = {"album-1": json.dumps({"Scientists": names})}
    return Visitor(link={"page": "album"}, device=device, **options)


def shown(child):
    return [
        sticker.all("sq-card")[0].name.split(".")[0] for sticker in child.page.all("sq-sticker")
    ]


def test_collected_cards_come_first_and_count_in_each_of_their_fields():
    child = album("Alan Turing", "Marie Curie", "Somebody from an older deck")
    assert shown(child)[:3] == ["Marie Curie", "Alan Turing", "Ibn al-Haytham"]
    assert len(child.buttons("In my album$")) == 2
    assert "2 of 72 cards collected" in child.text
    assert child.buttons("^Chemistry 1 of")
    assert child.buttons("^Biology 0 of")


def test_cards_are_narrowed_by_field_and_by_whether_they_are_collected():
    child = album("Alan Turing", "Marie Curie")
    assert shown(child.tap("Collected")) == ["Marie Curie", "Alan Turing"]
    assert shown(child.tap("^Chemistry")) == ["Marie Curie"]
    assert "Marie Curie" not in shown(child.tap("Still to find"))
    assert shown(child.fill("Search", "zzz")) == []
    assert "72 cards" in child.tap("Show every card").text


@pytest.mark.parametrize(
    ("language", "query", "first"),
    [
        ("en", "  PAABO ", "Svante Pääbo"),
        ("en", "cúrie marie", "Marie Curie"),
        ("en", "fireflies", "Steven Strogatz"),
        ("es", "luciernagas", "Steven Strogatz"),
    ],
)
def test_search_ignores_case_and_accents(language, query, first):
    child = album(language=language)
    box = next(node for node in child.page if node.attributes.get("type") == "search")
    assert shown(child.act(box.attributes["data-input"], query)) == [first]


def test_any_card_of_any_built_in_deck_can_be_read():
    child = album().tap("^Dinosaurs").fill("Search", "trombone").tap("^Parasaurolophus")
    assert "A long, hollow tube" in child.text


def test_the_visitors_own_deck_is_there_too():
    child = Visitor(link={"page": "editor"})
    child.upload("Open a file", "Pets.csv", b"Name,Field,Citations\nRex,Dogs,3\nTom,Cats,4")
    child.tap("Use these cards")
    assert shown(child.refresh({"page": "album"}).tap("Pets")) == ["Rex", "Tom"]


def test_a_copy_of_a_built_in_deck_is_told_from_its_original():
    child = Visitor(link={"page": "editor"}).tap("A copy of Dinosaurs").tap("Edit Allosaurus")
    child.tap("Delete").refresh({"page": "album"})
    assert len(child.buttons(r"Dinosaurs and Friends$")) == 1
    assert len(child.buttons(r"Dinosaurs and Friends \(copy\)$")) == 1


def test_a_huge_deck_sends_one_page_of_cards():
    def screen(visit):
        visit.deck = Deck("Huge", [Card(f"Card {n}", (f"F{n % 200}",), n) for n in range(5000)])
        return AlbumPage(visit)

    child = Visitor(screen=screen)
    assert shown(child.tap("Next page").tap("More cards"))[0] == f"Card {2 * CARDS_ON_A_PAGE}"
    assert max(map(len, child.heard)) < 2 * len(album().heard[0])


def test_an_album_that_is_brought_back_joins_the_one_that_is_there():
    file = album("Marie Curie", "Kurt Gödel").tap("Download my album").downloads["my-album.json"]
    child = album("Marie Curie", "Alan Turing").upload(BRING, "my-album.json", file)
    assert "1 card is back in your album." in child.text
    assert "3 of 72" in child.refresh().text
    assert "already has every card" in child.upload(BRING, "my-album.json", file).text


def file_of(decks, version=1):
    return json.dumps({"format": version, "decks": decks}).encode()


@pytest.mark.parametrize(
    ("data", "explanation"),
    [
        (b"", "isn't an album"),
        (b"\x89PNG\xff\xfe", "isn't an album"),
        (b"[" * 100_000, "isn't an album"),
        (b" " * 3_000_000 + file_of({}), "isn't an album"),
        (b'{"format": 1, "cards": []}', "isn't an album"),
        (file_of({"Scientists": "Marie Curie"}), "isn't an album"),
        (file_of({"Scientists": [["Marie Curie"]]}), "isn't an album"),
        (file_of({}, version=2), "newer"),
        (file_of({"Many": list(map(str, range(MOST_NAMES)))}), "won't fit"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_explained_and_changes_nothing(data, explanation):
    child = album("Marie Curie").upload(BRING, "my-album.json", data)
    assert explanation in child.text
    assert json.loads(child.device["album-1"]) == {"Scientists": ["Marie Curie"]}


@pytest.mark.parametrize("kept", ["{", "[]", '{"Scientists": 7}', '{"Scientists": [null]}'])
def test_garbled_storage_is_an_empty_album(kept):
    assert "0 of 72" in Visitor(link={"page": "album"}, device={"album-1": kept}).text


def test_a_card_keeps_its_star_when_its_deck_is_renamed():
    device = {"album-1": json.dumps({"The old name": ["Marie Curie"]})}
    assert shown(Visitor(link={"page": "album"}, device=device).tap("Collected")) == ["Marie Curie"]


@pytest.mark.parametrize(
    ("query", "found", "not_found"),
    [
        ("Einstien", "Albert Einstein", "Marie Curie"),
        ("mari curei", "Marie Curie", "Albert Einstein"),
        ("maths", "Emmy Noether", "Marie Curie"),
        ("chemestry", "Marie Curie", "Emmy Noether"),
        ("1867", "Marie Curie", "Albert Einstein"),
    ],
)
def test_search_forgives_slips_and_knows_subjects_and_years(query, found, not_found):
    names = shown(album().fill("Search", query))
    assert found in names
    assert not_found not in names


def test_a_search_that_little_ones_cannot_see_does_not_narrow_their_cards():
    child = album().fill("Search", "zzz").tap("Collected").tap("Settings").tap("^Little ones")
    assert len(shown(child.tap("Close"))) == CARDS_ON_A_PAGE
    assert "Search" not in child.text


def test_a_search_that_finds_nothing_offers_the_deck_that_has_the_card():
    child = album().fill("Search", "triceratops")
    assert [button.name for button in child.buttons("^Look in")] == [
        "Look in Dinosaurs and Friends"
    ]
    assert shown(child.tap("^Look in"))[0] == "Triceratops"
