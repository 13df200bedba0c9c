"""No page says anything that hasn't come through the catalogue.

The pages are read in a made-up language, English in Cyrillic letters, so a word in Latin
letters has gone round the catalogue, or is missing from it.
"""

import html
import json
import re
from random import Random
from string import ascii_lowercase, ascii_uppercase

import polib
import pytest

from squabble_widgets.core import language
from squabble_widgets.deck.loading import builtin_decks, load_deck
from squabble_widgets.rooms.room import Player, Room
from squabble_widgets.screens.classroom import overview
from squabble_widgets.screens.lessons.course import course
from squabble_widgets.screens.table import table_for
from squabble_widgets.stores.store import MemoryStore
from tests.screens.classroom.conftest import Pages
from tests.screens.visitor import Node, Visitor
from tools.catalogue import update

CODE = "bg"
LATIN = ascii_uppercase + ascii_lowercase
CYRILLIC = "".join(chr(start + place) for start in (0x410, 0x430) for place in range(26))
DISGUISE, REVEAL = str.maketrans(LATIN, CYRILLIC), str.maketrans(CYRILLIC, LATIN)
SAID = ("aria-label", "aria-valuetext", "alt", "title", "placeholder", "data-cue", "data-speak")
WORD = re.compile(r"[A-Za-z]{2,}")
CARDS = [card for deck in builtin_decks() for card in load_deck(deck)]
NAMES = {word for c in CARDS for word in WORD.findall(f"{c.name} {c.citations_index}")}
NAMES |= {"Fuji", "Mauna", "Loa"}  # The editor's example of a spreadsheet.
GREETINGS = {"Hi!", "¡Hola!"}
"""The emblem for two languages is the same in every language."""
WAYS_OUT = ("Home", "Settings", "Download the PDF")


def disguised(text):
    parts = re.split(r"(\{\w+\})", text)
    return "".join(part if part.startswith("{") else part.translate(DISGUISE) for part in parts)


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales") / CODE
    update(folder)
    for path in folder.iterdir():
        catalogue = polib.pofile(str(path), wrapwidth=0)
        for entry in catalogue:
            if entry.msgid_plural:
                entry.msgstr_plural = {0: disguised(entry.msgid), 1: disguised(entry.msgid_plural)}
            else:
                entry.msgstr = disguised(entry.msgid)
        catalogue.save()
    return folder.parent


@pytest.fixture
def strays(locales, monkeypatch):
    """Makes every visitor a reader of the made-up language, who notes what isn't in it."""
    found, take, refresh = set(), Visitor._take, Visitor.refresh

    def arrive(visitor, link=None):
        visitor.language = CODE
        return refresh(visitor, link)

    def read(visitor, converse):
        take(visitor, converse)
        while visitor.heard:
            frame = json.loads(visitor.heard.pop())
            found.update(text for text in words_of(frame) if set(WORD.findall(text)) - NAMES)
            # In English again, so that a test can name its buttons.
            tree = json.dumps(frame["tree"], ensure_ascii=False)
            visitor.page = Node(json.loads(tree.translate(REVEAL)))
        return visitor

    monkeypatch.setattr(Visitor, "refresh", arrive)
    monkeypatch.setattr(Visitor, "_take", read)
    monkeypatch.setattr(language, "LOCALES", locales)
    language.languages.cache_clear()
    yield found
    language.languages.cache_clear()


def words_of(frame):
    yield from frame["words"].values()
    for svg in frame["pictures"].values():
        yield from set(map(html.unescape, re.findall(r">([^<]+)<", svg))) - GREETINGS
    for node in Node(frame["tree"]):
        yield from (node.attributes[name] for name in SAID if name in node.attributes)
        if node.tag not in ("cite", "code", "pre"):
            yield from (child for child in node.children if isinstance(child, str))


def wander(visitor, taps, avoid=WAYS_OUT):
    """Tap about, preferring what hasn't been tried."""
    chance, tried = Random(1), set()
    for _tap in range(taps):
        buttons = [button for button in visitor.buttons() if button.name not in avoid]
        if buttons:
            button = chance.choice([b for b in buttons if b.name not in tried] or buttons)
            tried.add(button.name)
            visitor.tap(button)
        visitor.wait()
    return visitor


def test_the_made_up_language_catches_a_stray_sentence(strays):
    visitor = Visitor()
    visitor.visit.browser.tell("Not from the catalogue")
    visitor.send(type="resume")
    assert strays == {"Not from the catalogue"}


@pytest.mark.parametrize(
    "link",
    [
        {"page": "home"},
        {"page": "setup", "game": "squabble"},
        {"page": "setup", "game": "university"},
        {"page": "album"},
        {"page": "print"},
        {"page": "lessons"},
        {"page": "nowhere"},
    ],
    ids=lambda link: "-".join(link.values()),
)
def test_a_page(strays, link):
    wander(Visitor(link=link), 25)
    assert strays == set()


def test_the_settings(strays):
    assert "made by a model" in Visitor().tap("Settings").tap("Read aloud").text
    assert strays == {"English"}


@pytest.mark.parametrize("little", [False, True])
def test_squabble_with_its_scientists_and_its_quiz(strays, little):
    child = Visitor()
    child.visit.browser.choose("little", little)
    child.tap("Play").tap("How to play").tap("Close")
    while not child.page.all("sq-ending"):
        child.tap("^(Play (?!again)|Next$)")
    wander(child.tap("Who am I?"), 15)
    assert strays == set()


def test_university_to_its_score_sheet(strays):
    players = [Player("A"), Player("B", "student"), Player("C", "student")]
    room = Room.create(MemoryStore(), "test/game", "university", players, seed=1, rounds=3)
    child = Visitor(
        room.store, screen=lambda visit: table_for(visit, Room(room.store, room.key), [0])
    )
    wander(child, 30)
    room.sync()
    while not room.game.over:
        if not room.advance():
            child.poll()
            seat = room.game.to_move[0]
            room.play(seat, room.decision(seat), room.game.legal_moves(seat)[0])
    assert "Score sheet" in child.refresh().text
    wander(child, 8, avoid=("Play again",))
    assert strays == set()


@pytest.mark.parametrize("start", ["A blank deck", "A copy of Dinosaurs"])
def test_the_editor(strays, start):
    child = Visitor(link={"page": "editor"}).tap(start)
    if child.buttons("^Done$"):
        child.tap("Done")
    for part in ("Open and save", "Balance", "Fields|Groups", "Cards"):
        child.tap(part).wait()
    child.tap("New card").tap("Choose an emblem")
    wander(child, 12)
    assert strays == set()


@pytest.mark.parametrize("lesson", course())
def test_a_lesson(strays, lesson):
    pupil = Visitor(link={"page": "lessons", "lesson": lesson})
    ways_on = ("Back", "Next step", "Finish", "Step back", "Step forward", *WAYS_OUT)
    for _step in course()[lesson].steps[1:]:
        wander(pupil, 3, avoid=ways_on).refresh().tap("Step forward")
    assert strays == set()


def test_a_class(strays, monkeypatch):
    monkeypatch.setattr(overview, "LOOK_SECONDS", 0)
    school = Pages(MemoryStore())
    teacher, projector = school.teacher(), school.projector()
    school.visit().submit(code="1")
    pair = school.pair_at_play()
    teacher.poll(), projector.poll()
    school.play_out(*pair)
    projector.poll()
    teacher.poll().tap("Set-up").tap("Results").tap("^Step through").tap("Last step")
    # A guide is a page of its own in each language, and is not in the catalogue.
    wander(school.teacher(), 30, avoid=(*WAYS_OUT, "Delete it all", "Change it", "Teacher's guide"))
    assert strays == set()


def test_two_children_at_one_table_each_read_their_own_language():
    school = Pages(MemoryStore())
    ann = school.child(language="en-GB")
    ana = school.visit(language="es-MX").submit(code=school.classroom().code).tap("Solo yo")
    school.actions.seat_everyone()
    ann.poll().tap("^Play ")
    ana.poll().tap("^Jugar ")
    assert ("Round 1" in ann.poll().text, "Ronda 1" in ann.text) == (True, False)
    assert ("Round 1" in ana.poll().text, "Ronda 1" in ana.text) == (False, True)
