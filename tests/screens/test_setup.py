"""The game that is dealt is the one that the set-up page was asked for."""

import json
from random import Random

import pytest

from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.games.registry import GAMES
from squabble_widgets.screens.app import App
from squabble_widgets.screens.seats import avatar, shown_name, usual_name
from squabble_widgets.squabble.game import Squabble
from tests.screens.visitor import Visitor

TYPED = ["Ana", "Ana", "ana", "Ana 2", "Ana 3", "Dr Heart", "Doc Estrella", "Robo Student", ""]
KINDS = {"Person": None, "Easy": "random", "Hard": "professor"}


def at_set_up(game, **options):
    return Visitor(link={"page": "setup", "game": game}, **options)


def dealt(visitor):
    return visitor.tap("Deal the cards").screen.page.room


class Asker:
    """Makes random choices on the page, and remembers by itself what it asked for."""

    def __init__(self, kind, chance):
        self.game, self.chance, self.page = GAMES[kind], chance, at_set_up(kind)
        self.seats = [self._seat(None), self._seat("student")]
        self.first = self.seats[0]
        self.quick, self.rounds, self.switched = True, self.game.quick_rounds, {}

    def _seat(self, bot):
        return {"name": "", "bot": bot, "private": False}

    def _any_seat(self):
        number = self.chance.randrange(len(self.seats))
        return number, self.seats[number]

    def type_a_name(self):
        self._type(self._any_seat()[0], self.chance.choice(TYPED))

    def type_names_that_clash(self):
        for number in range(len(self.seats)):
            self._type(number, self.chance.choice(["Ana", "Ana", "Ana 2"]))

    def _type(self, number, name):
        self.page.fill(f"Player {number + 1}", name)
        seat = self.seats[number]
        seat.update(name=name, bot=None if name and not seat["name"] else seat["bot"])

    def choose_who_plays(self):
        (number, seat), kind = self._any_seat(), self.chance.choice(list(KINDS))
        self.page.tap(kind, number)
        seat["bot"] = KINDS[kind]

    def add(self):
        if self.page.buttons("Add a player"):
            self.page.tap("Add a player")
            self.seats.append(self._seat(None))

    def remove(self):
        if len(self.seats) > 2:
            number, seat = self._any_seat()
            self.page.tap("^Remove ", number)
            del self.seats[number]
            self.first = self.seats[0] if seat is self.first else self.first

    def choose_length(self):
        self.quick = self.chance.random() < 0.5
        self.page.tap("^Quick game" if self.quick else "^By the book")
        if self.quick and self.chance.random() < 0.5:
            self.page.tap("More rounds")
            self.rounds += 1

    def switch_a_rule(self):
        option, rule = self.chance.choice(list(self.game.house_rules.items()))
        self.switched[option] = not self.switched.get(option, self.quick and rule.in_quick_game)
        self.page.tap(f"^{rule.name}")

    def answer_universitys_questions(self):
        if self.game.kind == "university":
            number, seat = self._any_seat()
            seat["private"] = not seat["private"]
            self.page.tap("^Private" if seat["private"] else "^Public", number)
            number, self.first = self._any_seat()
            educated = next(c for c in self.page.page.all("sq-choice") if "educated" in c.text)
            self.page.tap(educated.all("sq-option")[number])

    def refresh(self):
        self.page.refresh()

    def deal_and_come_back(self):
        boxes = [node for node in self.page.page if node.tag == "input"]
        names = [box.attributes["placeholder"] for box in boxes]
        assert len({shown_name(name).casefold() for name in names}) == len(names)
        for number, (seat, name) in enumerate(zip(self.seats, names, strict=True)):
            assert name.startswith(seat["name"] or usual_name(number, seat["bot"]))
        typed = [seat["name"] for seat in self.seats]
        for name in {"Ana 2", "Ana 3", "Dr Heart"} & set(typed):
            assert names[typed.index(name)] == name

        room = dealt(self.page)
        first = next(n for n, seat in enumerate(self.seats) if seat is self.first)
        order = [*range(first, len(names)), *range(first)]
        assert [(p.name, p.bot) for p in room.players] == [
            (names[n], self.seats[n]["bot"]) for n in order
        ]
        for seat, (player, number) in enumerate(zip(room.players, order, strict=True)):
            assert avatar(seat, player) == avatar(number, type(player)("", player.bot))
        wanted = (self.game.quick_options(self.rounds) if self.quick else {}) | self.switched
        if self.game.kind == "university":
            wanted["private"] = [self.seats[n]["private"] for n in order]
        assert room.options == wanted
        self.page.back()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", ["squabble", "university"])
def test_whatever_is_chosen_in_whatever_order_is_what_is_dealt(kind, seed):
    asker = Asker(kind, chance := Random(seed))
    steps = [step for name, step in vars(Asker).items() if name[0] != "_"]
    for _step in range(60):
        chance.choice([*steps, Asker.type_a_name, Asker.add])(asker)
    asker.deal_and_come_back()


def test_a_repeated_name_never_takes_a_number_that_somebody_typed():
    page = at_set_up("squabble").tap("Add a player")
    page.fill("Player 1", "Ana").fill("Player 2", "Ana").fill("Player 3", "Ana 2")
    assert [(p.name, p.bot) for p in dealt(page).players] == [
        ("Ana", None),
        ("Ana 3", None),
        ("Ana 2", None),
    ]


def test_a_robot_can_still_be_given_a_name():
    page = at_set_up("squabble").fill("Player 2", "Ha").tap("Hard", 1).fill("Player 2", "Hal")
    assert [(p.name, p.bot) for p in dealt(page).players][1] == ("Hal", "professor")


def test_the_choices_that_an_earlier_version_kept_are_offered():
    rules = {"melds_add_up": True, "private": [True, False]}
    kept = {"chairs": [["Maya", None], ["", "random"]], "rules": rules}
    room = dealt(at_set_up("university", tab={"setup-1:university": json.dumps(kept)}))
    assert ([p.name for p in room.players], room.options) == (["Maya", "Robo Random"], rules)


@pytest.mark.parametrize(
    "kept",
    [
        {"chairs": [["A", None]], "rules": {}},
        {"chairs": [["A", None], ["B", ["x"]]], "rules": {}, "deck": []},
        {"chairs": [["A", None], ["B", None]], "rules": {"rounds": float("inf")}},
        {"chairs": [["A", None], ["B", None]], "rules": [], "first": 7},
    ],
)
def test_garbled_choices_give_way_to_the_usual_ones(kept):
    room = dealt(at_set_up("squabble", tab={"setup-1:squabble": json.dumps(kept)}))
    assert [p.name for p in room.players] == ["Dr Star", "Robo Student"]


@pytest.mark.parametrize("taps", [["Play"], ["Choose players", "Deal the cards"]])
def test_a_notebook_may_fix_the_deal_and_the_rounds(taps):
    page = Visitor(served=False)
    page.visit.seed, page.visit.rounds = 1, 5
    for name in taps:
        page.tap(name)
    same = Squabble(["Ada", "Ben"], seed=1, rounds=5, always_shift=True).view(0)
    view = page.visit.table.room.game.view(0)
    assert (view["hand"], view["rounds_left"]) == (same["hand"], 5)


def test_usual_names_follow_a_change_of_language_and_typed_ones_stay():
    page = at_set_up("squabble").tap("Add a player").tap("Medium", 2).fill("Player 1", "Star")
    page.tap("Deal the cards").tap("Settings").tap("Español").tap("Cerrar")
    assert "Robo Student" not in page.text
    assert all(name in page.text for name in ("Star", "Robot Aprendiz", "Robot Aprendiz 2"))
    assert shown_name("Doc Estrella") == "Dr Star"


def test_a_chosen_deck_outlasts_a_refresh_but_not_a_link_to_another():
    page = Visitor(link={"page": "setup", "game": "squabble", "deck": "scientists"})
    assert dealt(page.tap("^Dinosaurs").refresh()).deck.name.startswith("Dinosaurs")
    page.refresh({"page": "setup", "game": "squabble", "deck": "discoveries"})
    assert dealt(page).deck.name == "Discoveries"


def test_a_deck_with_no_paradigm_shift_has_no_switch_for_one():
    def with_rivers(visit):
        visit.deck = Deck("Rivers", [Card(f"River {n}", ("Water",), n) for n in range(16)])
        return App(visit)

    page = at_set_up("squabble", screen=with_rivers)
    assert "Always deal the paradigm shift" not in page.text
    assert "Always deal the paradigm shift" in page.tap("^Scientists").text
