"""The Squabble table speaks in its deck's own words and numbers."""

import json
import re

import pytest

from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.rooms.room import Player, Room
from squabble_widgets.screens.replay import ReplayScreen
from squabble_widgets.stores.store import MemoryStore
from tests.screens.visitor import Visitor

RULE_SHEET_WORDS = re.compile(
    r"citation|scientist|sabbatical|universi|faculty|moose|\bcitas?\b|científic|sabátic",
    re.IGNORECASE,
)
HEIGHTS = {"number_name": "Height", "unit": "m", "card_name": "volcano", "group_name": "Type"}
YEARS = {"number_name": "Year", "years": True}
PLAYERS = [Player("Ada"), Player("Robo", "random")]


def volcano(n, number, **more):
    return Card(f"Peak {n}", number=number, fields=(("Shield", "Cone", "Dome")[n % 3],), **more)


def sit(deck, little=False, mode="", language="en", **options):
    room = Room.create(MemoryStore(), "solo/t", "squabble", PLAYERS, deck, seed=1, **options)
    settings = {"settings-1": json.dumps({"little": little, "read_aloud": True})}
    link = {"page": "play", "token": "t", "mode": mode}
    return Visitor(room.store, link=link, device=settings, language=language)


def play_through(child):
    """Take every hint on the way to the ending, in English or Spanish."""
    while not child.page.all("sq-ending"):
        if child.buttons("^(Hint|Pista)$"):
            child.tap("^(Hint|Pista)$")
        child.tap(next(node for node in child.buttons() if "data-focus" in node.attributes))
    return "".join(child.heard)


@pytest.mark.parametrize(("little", "mode"), [(False, ""), (True, ""), (False, "class")])
def test_a_whole_game_of_volcanoes_and_its_replay_never_use_the_rule_sheets_words(little, mode):
    cards = [
        volcano(n, 350 * n - 813.5, prizes=int(n % 5 == 0), paradigm_shift=n == 3) for n in range(8)
    ]
    deck, names = Deck("Volcanoes", cards, **HEIGHTS), [card.name for card in cards]
    child = sit(deck, little, mode, hands=[names[:4], names[4:]], rounds=40)
    assert "Height: the biggest number wins." in child.tap("How to play").text
    child.tap("Close").tap("^Read about").tap("Close")
    play_through(child)
    record = child.visit.table.room.game.record()
    replay = Visitor(screen=lambda visit: ReplayScreen(visit, record)).tap("^Show hands")
    for _step in range(replay.screen.last):
        replay.tap("Step forward")
    for heard in "".join(child.heard), "".join(replay.heard):
        assert "PARADIGM SHIFT" in heard
        assert RULE_SHEET_WORDS.findall(heard) == []


@pytest.mark.parametrize(
    ("name", "language", "told"),
    [
        ("dinosaurs", "en", r"Length: [\d.]+ m beats [\d.]+ m\."),
        ("dinosaurs", "en", r"Every card says “\w"),
        ("dinosaurs", "es", r"Longitud: [\d.,]+ m \D+ [\d.,]+ m\."),
        ("discoveries", "en", r"\d{3,4} is newer than \d{3,4}"),
    ],
)
def test_the_built_in_decks_speak_of_metres_and_years(name, language, told):
    child = sit(load_deck(name), language=language, rounds=12, always_shift=True)
    assert re.search(told, play_through(child))


def test_the_first_tips_put_medals_first_if_the_hand_has_any():
    hands = [["Diplodocus", "Allosaurus"], ["Trilobite", "Ammonite"]]
    child = sit(load_deck("dinosaurs"), hands=hands)
    assert "Medals: the card with the most wins them all." in child.text
    assert "Medals: if they are equal, look at" in child.tap("^Play ").tap("Next").text
    plain = Deck("Plain", [Card(f"Dr {n}", ("Physics",), n) for n in range(16)])
    assert "medals win" not in sit(plain).text


def test_a_paradigm_shift_in_years_is_told_wholly_in_spanish():
    hands = [["Alfred Wegener", "Marie Tharp"], ["Michael Faraday", "Gregor Mendel"]]
    child = sit(load_deck("discoveries"), language="es", hands=hands).tap("^Jugar Alfred")
    assert "¡Las reglas se ponen al revés! Juega otra. Gana el año más antiguo." in child.text


def test_volcanoes_keep_their_own_words_in_spanish():
    cards = [volcano(n, 90 * n, prizes=int(n == 5), paradigm_shift=n == 3) for n in range(16)]
    child = sit(Deck("Volcanes", cards, **HEIGHTS), language="es", rounds=12).tap("Cómo se juega")
    assert RULE_SHEET_WORDS.findall(play_through(child.tap("Cerrar"))) == []


@pytest.mark.parametrize(
    ("words", "numbers", "shifting", "told"),
    [
        (HEIGHTS, (2800, 813), False, "Height: 2,800 m beats 813 m."),
        (HEIGHTS, (-86, -430.5), False, "Height: −86 m beats −430.5 m."),
        (HEIGHTS, (2800, 813), True, "Height: the smallest number wins. 813 m beats 2,800 m."),
        (YEARS, (1953, -250), False, "1953 is newer than 250 BCE."),
        (YEARS, (1953, 1869), True, "1869 is older than 1953."),
    ],
)
def test_a_result_is_explained_in_the_decks_numbers(words, numbers, shifting, told):
    cards = [volcano(n, number, paradigm_shift=n == 2) for n, number in enumerate((*numbers, 1, 2))]
    hands = [["Peak 2", "Peak 0"], ["Peak 3", "Peak 1"]] if shifting else [["Peak 0"], ["Peak 1"]]
    room = Room.create(
        MemoryStore(), "t", "squabble", PLAYERS, Deck("Ours", cards, **words), hands=hands
    )
    for decision, pair in enumerate(zip(*hands, strict=True)):
        for seat, name in enumerate(pair):
            room.play(seat, decision, name)
    replay = Visitor(screen=lambda visit: ReplayScreen(visit, room.game.record())).tap("Last step")
    assert told in replay.text
    shares = [float(bar.attributes["style"].split(":")[1]) for bar in replay.page.all("sq-length")]
    assert 0 <= min(shares) < max(shares) == 1
    assert (shares[0] < shares[1]) == shifting


def test_the_rules_leave_out_medals_that_a_deck_lacks_and_name_those_that_it_has():
    plain = [volcano(0, 1953), volcano(1, 1869)]
    hands = [["Peak 0"], ["Peak 1"]]
    text = sit(Deck("Ours", plain, **YEARS), hands=hands).tap("How to play").text
    assert "Newest year" in text
    assert "medal" not in text.lower()
    starred = Deck("Ours", [volcano(0, 1, prizes=2), plain[1]], medal_name="stars", **HEIGHTS)
    assert "Stars: 2 beats 0." in sit(starred, hands=hands).tap("^Play Peak").text
