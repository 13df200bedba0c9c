"""A third game, written wholly outside the package: each player shows a number, and high wins."""

from squabble_widgets.bots.strategy import Strategy
from squabble_widgets.core.errors import IllegalMove
from squabble_widgets.core.game import Game
from squabble_widgets.games.description import GameDescription, HouseRule, Progress, Tally
from squabble_widgets.screens.home import Tile
from squabble_widgets.screens.table import Table
from squabble_widgets.screens.table_parts import outcome
from squabble_widgets.ui.controls import button
from squabble_widgets.ui.markup import act, h

HAND = ("1", "2", "3")


class Shown:
    def __init__(self, seat, card):
        self.entry = {"type": "shown", "seat": seat, "card": card}

    def seen_by(self, seat):
        return dict(self.entry)


class HighCard(Game):
    kind, rules_version, player_counts = "high-card", 1, range(2, 4)

    def __init__(self, players, seed=None, rounds=None, doubled=False):
        super().__init__(players, seed)
        self.doubled, self.shown, self.to_move = doubled, [0] * len(players), (0,)

    @classmethod
    def from_setup(cls, players, seed, setup):
        return cls(players, seed, doubled=setup["doubled"])

    @property
    def scores(self):
        return tuple(self.shown)

    def _setup(self):
        return {"doubled": self.doubled}

    def _legal_moves(self, seat):
        return HAND if seat in self.to_move else ()

    def _checked_move(self, seat, move):
        if move not in self._legal_moves(seat):
            raise IllegalMove("You can't show that.")
        return move

    def _apply(self, seat, move):
        self.shown[seat] = int(move) * (2 if self.doubled else 1)
        self._history.append(Shown(seat, move))
        self.to_move = (seat + 1,)
        if all(self.shown):
            self._finish("all shown")

    def _hear_bell(self):
        self._finish("bell")

    def _seen_by(self, seat):
        return {"hand": list(HAND)}


class HighCardStrategy(Strategy):
    def student_move(self, view, moves, seed):
        return "2"

    def professor_move(self, view, moves, seed, deck):
        return max(moves)

    def explain(self, view, move, seed, deck):
        return "It is the highest."


class HighCardTable(Table):
    def draw(self):
        view = self.view()
        main = outcome(self.seating, view) if view["over"] else self.hand()
        return h("div", self.scoreboard(), main)

    def hand(self):
        cards = self.room.game.legal_moves(self.viewer)
        return h("div", [button(f"Show {card}", act(self.show, card)) for card in cards])

    def show(self, card):
        self.room.play(self.viewer, self.room.decision(self.viewer), card)
        self.room.advance()

    def scoreboard(self):
        return h("p", f"Scores: {self.view()['scores']}")

    def rules_in_brief(self):
        return [(None, "The highest number wins.")]

    def met(self):
        return []


class HighCardScene:
    milliseconds = 100

    def __init__(self, visit, room, deck):
        self.table = HighCardTable(visit, room)

    def told(self, view):
        return [f"Seat {entry['seat']} shows {entry['card']}." for entry in view["history"]]

    def draw(self, view):
        return self.table.scoreboard()

    def hand(self, seat):
        return [h("span", card) for card in HAND]


class HighCardDescription(GameDescription):
    kind, title, blurb, quick_rounds = HighCard.kind, "High Card", "Show a number.", 1
    rules, best_score = HighCard, "Best score in High Card"
    house_rules = {"doubled": HouseRule("Doubled", "Cards count twice.", "count twice")}  # noqa: RUF012
    tally = Tally("shows", "Shows", {}, lambda entry: ("shows",), "Half took {n} shows.")

    def strategy(self):
        return HighCardStrategy()

    def progress(self, view):
        return Progress(view["scores"], 1, 1)

    def tile(self, visit):
        return Tile([], [button("Try it", visit.link("setup", game=self.kind))])

    def table(self):
        return HighCardTable

    def scene(self):
        return HighCardScene
