"""The print page."""

from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.screens import printing
from tests.art.paper.reader import Reader
from tests.screens.visitor import Visitor

OURS = Deck("Class 4/B", [Card("Ada", ("Maths",), 1, bio="Hello."), Card("Bo", ("Art",), 2)])


def at_the_page(deck=""):
    return Visitor(link={"page": "print", "deck": deck})


def with_own_deck(monkeypatch, deck):
    monkeypatch.setattr(printing, "own_cards", lambda visit, pictures: deck)
    return at_the_page("own")


def test_the_download_follows_the_choices(monkeypatch):
    visitor = with_own_deck(monkeypatch, OURS)
    assert "gives a card away" in visitor.text
    visitor.tap("Letter").tap("No backs")
    assert "2 pages" in visitor.text
    assert "gives a card away" not in visitor.text
    pdf = Reader(visitor.tap("Download the PDF").downloads["class-4-b.pdf"])
    assert [page.get_size() for page in pdf.pages] == [(612, 792)] * 2
    assert "Ada" in pdf.text(0)
    # The page was drawn once more before the PDF was made, to say that it was being made.
    assert "Making the PDF…" in visitor.heard[-2]


def test_warnings_are_shown_until_a_choice_changes(monkeypatch):
    cards = [Card(f"Card {n}", ("Art",), n, picture="lost.png") for n in range(12)]
    visitor = with_own_deck(monkeypatch, Deck("Ours", cards)).tap("Download the PDF")
    assert "Card 0: the picture is damaged" in visitor.text
    assert "2 more warnings" in visitor.text
    assert "damaged" not in visitor.tap("Save ink").text
    assert "in your downloads" in visitor.tap("Download the PDF").text
    assert "in your downloads" not in visitor.tap("Letter").text


def test_university_offers_no_bios():
    visitor = at_the_page("university")
    assert "31 pages" in visitor.text
    assert not visitor.buttons("Life stories")
    assert visitor.buttons("Plain")[0].attributes["aria-pressed"] == "true"


def test_the_paper_is_remembered():
    visitor = at_the_page().tap("Letter").refresh()
    assert visitor.buttons("Letter")[0].attributes["aria-pressed"] == "true"


def test_an_unknown_deck_is_not_taken_for_a_file():
    assert at_the_page("../decks/dinosaurs.yaml").text == at_the_page("scientists").text


def test_without_the_pdf_library_the_page_says_where_to_print(monkeypatch):
    monkeypatch.setattr(printing, "can_print", lambda: False)
    visitor = at_the_page()
    assert "squabble print" in visitor.text
    assert not visitor.buttons("Download")


def test_the_page_names_the_cards_that_it_leaves_out(monkeypatch):
    monkeypatch.setattr(printing, "left_out", lambda visit: ["Cy", ""])
    visitor = with_own_deck(monkeypatch, OURS)
    assert "so they are left out: Cy and a card with no name." in visitor.text
    assert "left out" not in visitor.tap("^Dinosaurs").text
    assert "left out: Cy" in with_own_deck(monkeypatch, None).text
