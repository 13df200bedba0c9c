"""Academic Squabble's table, as its players see it."""

import re

import pytest

from squabble_widgets.deck.loading import load_deck
from squabble_widgets.rooms.room import Player, Room
from squabble_widgets.screens.table import table_for
from squabble_widgets.stores.store import MemoryStore
from tests.lessons.pupil import go_to, opening
from tests.screens.visitor import Visitor

ADA, BEN, ROBO = Player("Ada"), Player("Ben"), Player("Robo", "random")


def sit(players=(ADA, ROBO), mode="", **options):
    store = MemoryStore()
    Room.create(store, "solo/t", "squabble", players, **{"seed": 1} | options)
    return Visitor(store, link={"page": "play", "token": "t", "mode": mode})


def finish(visitor):
    while not visitor.page.all("sq-ending"):
        visitor.tap("^(Play |Next$|I'm |Nobody yet)")
    return visitor


def cues(visitor):
    return " ".join(filter(None, (node.attributes.get("data-cue") for node in visitor.page)))


def test_one_tap_starts_a_quick_game_that_ends_by_meeting_its_scientists():
    visitor = Visitor().tap("Play")
    assert "Round 1 of 12" in visitor.text
    table = finish(visitor).visit.table
    history = table.room.game.view(None)["history"]
    played = {play["card"]["name"] for entry in history for play in entry.get("played", [])}
    featured, *others = table.met()
    assert {featured.name, *(card.name for card in others)} == played
    assert featured.bio in visitor.text
    assert featured.question in visitor.text
    assert others[-1].bio in visitor.tap(f"^{others[-1].name}").text
    assert "Round 1 of 12" in visitor.tap("Close").tap("Play again").text


@pytest.mark.parametrize(
    ("mine", "theirs", "told"),
    [
        ("Rosalind Franklin", "Donald Knuth", "You win 2 cards!|1 medal beats 0."),
        ("Andre Geim", "Frederick Sanger", "Robo wins 2 cards!|2 medals beat 1."),
        ("Daniel Pauly", "Donald Knuth", "87k citations beat 55k."),
        ("Andre Geim", "Amartya Sen", "The medals are equal, so 317k citations beat 20k."),
        ("Daniel Pauly", "Terence Tao", "It's a tie!"),
        ("Alan Turing", "Donald Knuth", "ACADEMIC SQUABBLE!|But Ada and Robo have no cards left"),
        ("Thomas Kuhn", "Amartya Sen", "Everybody shout:|PARADIGM SHIFT!"),
    ],
)
def test_every_result_is_explained(mine, theirs, told):
    visitor = sit(hands=[[mine], [theirs]]).tap(f"^Play {mine}")
    assert [line for line in told.split("|") if line not in visitor.text] == []


def test_the_featured_scientist_won_the_biggest_stake():
    hands = [
        ["Marie Curie", "Thomas Kuhn", "Isaac Newton"],
        ["Jane Goodall", "Uta Frith", "Daniel Pauly"],
    ]
    visitor = finish(sit([ADA, BEN], hands=hands))
    assert "Meet Isaac Newton Won 4 cards for Ada in round 2" in visitor.text


def test_a_shared_device_is_sent_no_hand_until_its_player_lifts_the_curtain():
    visitor = sit([ADA, BEN])
    game = visitor.visit.table.room.game
    ada, ben = game.legal_moves(0), game.legal_moves(1)

    def sent(names):
        return [name for name in names if name in "".join(visitor.heard)]

    assert sent(ada + ben) == []
    visitor.tap("I'm Ada")
    assert (sent(ada), sent(ben)) == (list(ada), [])
    visitor.heard.clear()
    visitor.tap("^Play ").refresh()
    assert sent(ada + ben) == []
    visitor.tap("I'm Ben").tap("^Play ")
    assert sent(ada) == [ada[0]]


def test_a_refresh_comes_back_to_the_result_being_read_and_a_new_tab_can_carry_on():
    visitor = sit().tap("^Play ")
    before = visitor.text
    assert visitor.refresh().text == before
    later = Visitor(visitor.store, device=visitor.device).tap("Carry on my game")
    assert later.visit.table.room.key == "solo/t"
    assert not finish(later).tap("Home").buttons("Carry on")


def test_the_class_guesses_before_anything_gives_the_winner_away():
    visitor = sit(mode="class", hands=[["Marie Curie", "Uta Frith"], ["Donald Knuth"]])
    assert [node.text for node in visitor.page.all("sq-number")] == ["1", "2"]
    visitor.tap("^Play Marie")
    assert [node.text for node in visitor.page.all("sq-score")] == ["2", "1"]
    assert not visitor.page.all("sq-won")
    assert all(visitor.buttons(name)[0].all("sq-avatar") for name in ("Ada", "Robo"))
    assert "Good guess!" in visitor.tap("Ada").text


def test_a_player_who_is_out_watches_the_bots_at_their_own_pace():
    hands = [["Isaac Newton"], ["Marie Curie", "Uta Frith"], ["Daniel Pauly", "Jane Goodall"]]
    visitor = sit([ADA, ROBO, Player("Tin", "random")], hands=hands).tap("^Play ")
    assert "You are out of cards, but you can watch." in visitor.page.all("sq-fate")[0].text
    assert "You are out of cards" in cues(visitor)
    assert visitor.tap("Next").poll().visit.table.view()["reveals"] == 2
    assert "Out of cards" in visitor.text
    assert "Meet" in finish(visitor).text


def test_those_who_are_knocked_out_together_share_a_sentence():
    hands = [["Marie Curie"], ["Donald Knuth"], ["Jane Goodall"]]
    visitor = sit([ADA, ROBO, Player("Tin", "random")], hands=hands).tap("^Play ")
    assert visitor.page.all("sq-fate")[0].text == "Robo and Tin are out of cards."


def test_a_spectator_keeps_up_without_tapping():
    room = Room.create(MemoryStore(), "t", "squabble", [ADA, BEN], seed=1)
    visitor = Visitor(screen=lambda visit: table_for(visit, Room(room.store, "t")))
    for _reveal in range(3):
        names = [room.game.legal_moves(seat)[0] for seat in (0, 1)]
        for seat, name in enumerate(names):
            room.play(seat, room.decision(seat), name)
        assert all(visitor.poll().buttons(name) for name in names)


def test_the_bell_asks_first_and_a_game_with_no_reveal_has_no_winner():
    visitor = sit().tap("Ring the bell").tap("Keep playing")
    assert not visitor.visit.table.room.game.over
    visitor.tap("Ring the bell").tap("Ring the bell")
    assert "before any card was played" in visitor.text
    assert not re.search("Meet|win", visitor.text)


def test_a_hint_points_at_one_card_and_gives_its_reason():
    visitor = sit().tap("Hint")
    [hinted] = visitor.page.all("sq-hinted")
    assert hinted.attributes["data-key"] in visitor.page.all("sq-note")[0].text


@pytest.mark.parametrize(("game", "hint"), [("squabble", "sq-note"), ("university", "sq-u-advice")])
def test_names_and_a_hint_follow_a_change_of_language(game, hint):
    child = Visitor(link={"page": "setup", "game": game}).tap("Deal the cards").tap("Hint")
    english = child.page.all(hint)[0].text
    assert "Dr Star" in child.text
    child.tap("Settings").tap("Español").tap("Cerrar")
    assert child.page.all("sq-hinted") + child.page.all("sq-u-hinted")
    assert [words for words in (english, "Dr Star", "Robo Student") if words in child.text] == []


def test_tips_come_in_the_first_game_only():
    visitor = Visitor().tap("Play")
    assert "Tap a card to play it." in visitor.text
    assert "Tap a card to play it." not in sit().tap("^Play ").tap("Next").text
    while visitor.visit.table.view()["reveals"] < 5 and not visitor.page.all("sq-ending"):
        visitor.tap("^(Play |Next$)")
    assert "Tap a card to play it." not in visitor.tap("Home").tap("Play").text


def test_the_medal_tip_is_for_a_hand_with_a_medal_and_a_shared_device_does_not_speak_it():
    hands = [["Marie Curie"], ["Donald Knuth"]]
    assert "medals win!" in cues(sit(hands=hands))
    assert sit(hands=hands[::-1]).page.all("sq-note")[0].text == "Tap a card to play it."
    pair = sit([ADA, BEN], hands=hands).tap("I'm Ada")
    assert "medals win!" in pair.text
    assert "medals win!" not in cues(pair)


def test_the_reading_level_chooses_the_bio():
    curie = load_deck()["Marie Curie"]
    visitor = sit(hands=[[curie.name], ["Uta Frith"]]).tap("Settings").tap("Longer").tap("Close")
    assert curie.story in visitor.tap("Read about Marie Curie").text


def test_set_up_offers_any_mix_of_players_rules_and_decks():
    visitor = Visitor().tap("Choose players").tap("Add a player").tap("Add a player")
    assert not visitor.buttons("Add a player")
    visitor.fill("Player 1", "<b>Ada").fill("Player 3", "<b>Ada").tap("Hard", 3)
    room = visitor.tap("By the book").tap("Dinosaurs").tap("Deal the cards").visit.table.room
    assert [(player.name, player.bot) for player in room.players] == [
        ("<b>Ada", None),
        ("Robo Student", "student"),
        ("<b>Ada 2", None),
        ("Robo Professor", "professor"),
    ]
    assert (room.options, room.deck) == ({}, load_deck("dinosaurs"))


def test_a_screen_reader_hears_the_round_the_cards_the_result_and_the_scores():
    visitor = sit(hands=[["Marie Curie"], ["Donald Knuth"]], rounds=3)
    assert "Round 1 of 3. Ada has 1 card. Robo has 1 card. Pick a scientist" in cues(visitor)
    heard = cues(visitor.tap("^Play "))
    assert "Physics and Chemistry. Robo played Donald Knuth. 0 medals." in heard
    assert heard.endswith("Science. You win 2 cards! 2 medals beat 0. Robo is out of cards.")
    heard = cues(visitor.tap("Next"))
    assert heard == "You win! Ada has 2 cards. Robo has 0 cards. Meet Marie Curie."


def test_a_screen_reader_is_reminded_of_a_shift():
    visitor = sit(hands=[["Thomas Kuhn", "Uta Frith"], ["Donald Knuth", "Marie Curie"]])
    assert "Smallest number wins." in cues(visitor.tap("^Play Thomas").tap("Next"))


def test_confetti_falls_for_people_and_not_for_robots():
    hands = [["Marie Curie"], ["Donald Knuth"]]
    assert finish(sit(hands=hands)).page.all("sq-confetti")
    assert not finish(sit(hands=hands[::-1])).page.all("sq-confetti")


def test_only_the_deck_of_scientists_speaks_of_scientists():
    assert "Pick a scientist from your university" in sit().text
    hands = [["Trilobite"], ["Tyrannosaurus", "Pteranodon"], ["Ammonite", "Diplodocus"]]
    visitor = sit([ADA, BEN, ROBO], deck=load_deck("dinosaurs"), hands=hands, rounds=2)
    assert "Ada, tap a card!" in visitor.tap("I'm Ada").text
    finish(visitor)
    assert not re.search("(a|that|the|of) scientist", "".join(visitor.heard[:-1]))


def test_the_little_ones_mode_is_one_tap_from_home_and_brings_a_voice():
    child = Visitor()
    assert not child.buttons("^Read aloud")
    settings = child.tap("^Little ones").refresh().visit.settings
    assert (settings.little, settings.read_aloud) == (True, True)
    assert child.buttons("^Read aloud")
    assert cues(child.tap("Play")) == "Tap a card!"


def test_little_ones_are_offered_the_easy_robot_when_they_choose_players():
    child = Visitor().tap("^Little ones").tap("Choose players").tap("Deal the cards")
    assert [player.bot for player in child.visit.table.room.players] == [None, "random"]


def test_a_squabble_that_can_be_played_out_says_what_is_next():
    hands = [["Alan Turing", "Marie Curie"], ["Donald Knuth", "Grace Hopper"]]
    assert "Every card has Computer Science. Play again" in sit(hands=hands).tap("^Play Alan").text


def test_little_ones_are_read_to_in_plain_words_unless_the_voice_is_turned_off():
    child = sit(hands=[["Thomas Kuhn", "Ada Lovelace"], ["Daniel Pauly", "Uta Frith"]])
    child.tap("Settings").tap("^Little ones").tap("Close")
    assert child.visit.settings.read_aloud
    assert "Tap your smallest number!" in cues(child.tap("^Play Thomas").tap("Next"))
    assert "46k is smaller than 102k." in cues(child.tap("^Play Ada"))
    settings = child.tap("Settings").tap("^Read aloud").refresh().visit.settings
    assert (settings.little, settings.read_aloud) == (True, False)


@pytest.mark.parametrize(
    ("button", "words"), [("How to play", "Everyone picks a card."), ("Ring the bell", "ends as")]
)
def test_the_rules_and_the_bells_question_are_read_to_little_ones(button, words):
    child = sit()
    assert words not in cues(child.tap(button))
    child.tap("Close").tap("Settings").tap("^Little ones").tap("Close")
    assert words in cues(child.tap(button))


def test_little_ones_who_share_a_device_are_told_what_wins_a_shift():
    hands = [["Thomas Kuhn", "Ada Lovelace"], ["Daniel Pauly", "Uta Frith"]]
    pair = sit((ADA, BEN), hands=hands).tap("Settings").tap("^Little ones").tap("Close")
    for name in "I'm Ada", "^Play Thomas", "I'm Ben", "^Play Daniel", "Next", "I'm Ben":
        pair.tap(name)
    assert "Ben, tap your smallest number!" in cues(pair)


def test_a_player_hears_only_once_that_their_cards_are_back():
    hands = [["Marie Curie"], ["Daniel Pauly", "Uta Frith"]]
    room = Room.create(MemoryStore(), "t", "squabble", (ADA, BEN), hands=hands)
    room.play(1, 0, "Daniel Pauly")
    ada = Visitor(room.store, screen=lambda visit: table_for(visit, room, [0]))
    assert "back from sabbatical" in cues(ada.tap("^Play Marie").tap("Next"))
    assert "back from sabbatical" not in cues(ada.tap("^Play Marie"))


def test_play_deals_the_deck_last_chosen_but_a_lesson_keeps_its_own():
    child = Visitor().tap("Choose players").tap("^Dinosaurs").tap("Home").tap("Play")
    assert child.visit.table.room.deck == load_deck("dinosaurs")
    pupil = go_to(opening("01-meet-the-scientists", device=child.device), "Let's play!").tap("Play")
    assert pupil.screen.page.screens[0].visit.table.room.deck == load_deck()


def test_whoever_holds_a_shared_device_goes_first_in_the_next_round():
    pair = sit([ADA, BEN])
    pair.tap(pair.page.all("sq-curtain")[0].all("sq-avatar")[0]).tap("^Play ")
    assert pair.tap("I'm Ben").tap("^Play ").tap("Next").buttons("I'm Ben")


def test_the_last_players_and_rules_are_offered_again():
    child = Visitor().tap("Build").tap("Add a player").fill("Player 1", "Maya").tap("^Private")
    first = child.tap("Fewer rounds").tap("Deal the cards").visit.table.room
    again = child.refresh().tap("Home").tap("Build").tap("Deal the cards").visit.table.room
    assert again.key != first.key
    assert (again.players, again.options) == (first.players, first.options)
    assert (again.players[0].name, again.options["private"]) == ("Maya", [True, False, False])
