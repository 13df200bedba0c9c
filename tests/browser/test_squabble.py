"""Academic Squabble in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from squabble_widgets.deck.loading import load_deck
from squabble_widgets.rooms.room import Player, Room
from squabble_widgets.screens.table import table_for
from squabble_widgets.stores.opening import open_store
from tests.browser.carrier import Carrier
from tests.browser.driver import PHONE
from tests.browser.tables import with_app

ADA, BEN, ROBO = Player("Ada"), Player("Ben"), Player("Robo", "random")
LAPTOP_AT_200_PERCENT = (683, 384)
A_CARD = re.compile("^Play ")

# Stands in for the device's voices and loudspeaker, which a test machine may lack.
LISTEN = """
window.spoken = []; window.tones = 0;
window.voices = [{lang: "en-GB", localService: false}];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices, cancel() { window.speaking = false; },
  speak(said) { spoken.push(said.text); window.speaking = true; } } });
OscillatorNode.prototype.start = () => { tones += 1; };
OscillatorNode.prototype.stop = () => {};
"""

WHAT_A_SECOND_TAP_WOULD_HIT = """() => addEventListener("click", ({ clientX, clientY }) => {
  const root = document.querySelector(".sq");
  new MutationObserver(() => {
    if (root.hasAttribute("data-waiting")) return;
    window.hit ??= document.elementFromPoint(clientX, clientY).className;
  }).observe(root, { attributeFilter: ["data-waiting"] });
}, { capture: true, once: true })"""
TOUCHABLE_WHILE_ARRIVING = """(button) => {
  const scene = button.closest("[data-scene]");
  scene.style.animation = "none";
  scene.getAnimations(); // Starts the scene again, however slow this machine has been.
  scene.style.animation = "";
  scene.getAnimations()[0].currentTime = 700;
  return getComputedStyle(button).pointerEvents !== "none";
}"""


def test_a_whole_quick_game_by_keyboard_alone(arrive):
    child = with_app(arrive())
    child.check_access()
    child.tab_to("^Play$")
    child.press("Enter")
    first = child.focused
    child.press("ArrowRight")
    assert A_CARD.match(child.focused)
    assert child.focused != first
    while not child.has(".sq-ending"):
        assert A_CARD.match(child.focused) or child.focused == "Next"
        child.press("Enter")
    expect(child.root.locator(".sq-announcements")).to_contain_text(re.compile("wins?!"))
    child.check_access()
    child.tab_to("Who am I")
    child.press("Enter")
    assert "citations" in child.focused
    expect(child.root.locator("dialog [aria-live]")).to_contain_text("Who am I?")
    child.press("Escape")
    child.tab_to("Play again")
    child.press("Enter")
    child.sees("Round 1 of 12")


def test_a_whole_game_passing_one_phone_sends_no_hidden_card(server, arrive):
    store = open_store(server.store)
    room = Room.create(store, "solo/phone", "squabble", [ADA, BEN], seed=3, rounds=2)
    ben = room.game.legal_moves(1)
    pair = arrive(f"{server.url}#page=play&token=phone", size=PHONE, has_touch=True)
    assert pair.page.evaluate("document.documentElement.scrollHeight - innerHeight") == 0
    pair.check_access()
    pair.button("I'm Ada").tap()
    pair.tap(A_CARD)
    pair.sees("Pass the game to Ben")
    assert [name for name in ben if name.split()[-1] in pair.received] == []
    while not pair.has(".sq-ending"):
        pair.tap(re.compile("^(Play |Next$|I'm )"))
    assert all(name.split()[-1] in pair.received for name in ben if name.isascii())
    pair.sees("Talk about it")


def test_every_moment_is_accessible_in_the_dark_with_thirty_cards(arrive):
    theirs = ["Donald Knuth", "Barbara Liskov", "Leslie Lamport"]
    first = ["Thomas Kuhn", "Alan Turing", "Ada Lovelace"]
    others = [card.name for card in load_deck() if card.name not in first + theirs]
    child = with_app(arrive(color_scheme="dark"))
    child.sit("squabble", hands=[first + others[:27], theirs])
    assert child.has(".sq-held:nth-child(30)")
    child.tap("Hint")
    child.check_access()
    for name, result in zip(
        first, ["PARADIGM SHIFT!", "ACADEMIC SQUABBLE!", "Everybody"], strict=True
    ):
        child.tap(re.compile(f"^Play {name}"))
        child.sees(result)
        child.check_access()
        child.tap("Next")
    child.tap("How to play")
    child.check_access()
    child.press("Escape")
    assert child.focused == "How to play"


def test_set_up_and_the_class_game_are_accessible(arrive):
    teacher = with_app(arrive())
    teacher.tap("Choose players")
    teacher.root.get_by_label("Player 1").press_sequentially("<i>Zoë")
    teacher.check_access()
    teacher.tap("Deal the cards")
    teacher.sees("<i>Zoë (you)")
    teacher.tap("Home")
    teacher.tap("Class against the computer")
    teacher.tap(re.compile("^Read about"))
    teacher.check_access()
    teacher.tap("Close")
    teacher.tap("Play number 2")
    teacher.check_access()
    teacher.tap("Our class")
    teacher.sees(re.compile("Good guess!|Surprise!"))


def test_typing_a_number_plays_that_card_for_the_class(arrive):
    names = [card.name for card in load_deck()]
    teacher = with_app(arrive())
    room = teacher.sit("squabble", mode="class", hands=[names[:12], names[12:14]])
    eleventh = teacher.root.locator(".sq-held").nth(10).get_attribute("data-key")
    teacher.page.keyboard.type("11")
    teacher.sees("Who wins?")
    assert room.game.view(None)["history"][0]["played"][0]["card"]["name"] == eleventh


def test_a_child_who_taps_twice_plays_once_and_the_cards_slide_to_the_winner(arrive):
    child = with_app(arrive(reduced_motion="no-preference"))
    hands = [["Marie Curie", "Uta Frith"], ["Donald Knuth", "Daniel Pauly"]]
    room = child.sit("squabble", hands=hands)
    child.button(A_CARD).first.dblclick(delay=60)
    child.sees("2 medals beat 0.")
    assert not child.button("Next").evaluate(TOUCHABLE_WHILE_ARRIVING)
    child.page.evaluate(
        """new MutationObserver(() => { window.flew ||= !!document.querySelector(".sq-ghost *"); })
           .observe(document.body, { childList: true, subtree: true })"""
    )
    child.button("Next").dblclick(delay=60)
    child.sees("Round 2")
    assert child.page.evaluate("flew")
    assert room.decision(0) == 1


@pytest.mark.parametrize(
    ("before", "twice", "stays"),
    [
        ([], "Lessons", ".sq-course"),
        ([], "My album", ".sq-root:not(:has(dialog)) .sq-album"),
        (["Play", "Ring the bell"], "Keep playing", ".sq-hand"),
    ],
)
def test_a_slow_second_tap_does_not_land_on_the_next_screen(arrive, before, twice, stays):
    child = with_app(arrive())
    for name in before:
        child.tap(name)
    child.page.evaluate(WHAT_A_SECOND_TAP_WOULD_HIT)
    child.tap(twice)
    assert child.page.evaluate("hit") == "sq-shield"
    expect(child.root.locator(".sq-shield")).to_have_count(0)
    assert child.has(stays)


def test_little_ones_hear_a_local_voice_or_are_told_there_is_none(arrive):
    child = arrive()
    child.page.add_init_script(LISTEN)
    with_app(child).sit("squabble", hands=[["Marie Curie"], ["Donald Knuth"]])
    child.tap("Settings")
    child.root.get_by_role("switch", name="Little ones").click()
    child.sees("no voice for this language")
    child.check_access()
    assert child.page.evaluate("spoken") == []

    child.page.evaluate("voices.push({lang: 'en-US', localService: true})")
    for _off_and_on in range(2):
        child.tap(child.root.get_by_role("switch", name="Read aloud"))
    child.tap(child.root.locator(".sq-dialog-head button"))
    child.page.wait_for_function("spoken.includes('Tap a card!')")
    child.tap("Read about Marie Curie")
    child.tap("Read aloud")
    assert child.page.evaluate("speaking")
    child.tap("Close")
    assert not child.page.evaluate("speaking")
    child.check_access()
    child.resize(LAPTOP_AT_200_PERCENT)
    expect(child.button(A_CARD)).to_be_in_viewport(ratio=0.5)
    child.tap(A_CARD)
    expect(child.button("Next")).to_be_in_viewport()
    child.page.wait_for_function("spoken.some((said) => said.includes('2 medals beat 0.'))")
    assert load_deck()["Marie Curie"].early in " ".join(child.page.evaluate("spoken"))
    tones = child.page.evaluate("tones")
    child.tap("Turn sounds off")
    child.tap("Next")
    assert child.page.evaluate("tones") == tones > 0


def test_in_a_notebook_no_strip_of_the_bio_shows_below_the_endings_buttons(arrive):
    def ending(visit):
        hands = [["Marie Curie"], ["Donald Knuth"]]
        players = [Player("Ada"), Player("Robo", "random")]
        room = Room.create(visit.store, "t", "squabble", players, hands=hands)
        room.play(0, 0, "Marie Curie")
        room.advance()
        table = table_for(visit, room, [0], again=list)
        table.catch_up()
        return table

    person = Carrier(arrive(size=(700, 768)), ending, served=False).open()
    page, bar = (person.root.locator(s).bounding_box() for s in (".sq-ending", ".sq-meet .sq-row"))
    assert bar["y"] + bar["height"] == pytest.approx(page["y"] + page["height"], abs=1)
