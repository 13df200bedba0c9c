"""In University, players take turns to build a campus, and the most Curriculum Points win."""

from collections.abc import Sequence
from copy import deepcopy
from random import Random
from typing import Self, cast

from squabble_widgets.core.game import Game, Seat, whole_number
from squabble_widgets.university.campus import GRADUATE
from squabble_widgets.university.deal import (
    Options,
    SetupFacts,
    checked_layout,
    deal,
    recorded_pack,
)
from squabble_widgets.university.history import Ending
from squabble_widgets.university.moves import Move, read_move, write_move
from squabble_widgets.university.pack import Pack, standard_pack
from squabble_widgets.university.referee import checked_move
from squabble_widgets.university.scoring import ScoreLine, bonus_leaders, score_lines
from squabble_widgets.university.turn import Turn
from squabble_widgets.university.view import (
    UniversityKeys,
    UniversityView,
    campus_view,
    turn_seen_by,
)


class University(Game[Move, UniversityView, SetupFacts]):
    """University is for 2 to 6 players. `moves.py` describes its moves, and `view.py` its views.

    `private` says for each player whether their university is. Two house rules: `rounds` rings
    the bell after that many, and `melds_add_up` scores every meld made, not just the highest.

    The rest set out a position, and take their cards out of the deck. `in_play` and `hands` have
    a list for each player, where the wild card in play is `("Update Curriculum", school)`.
    `discard` ends with its top card, and `deck_top` starts with the next to be drawn.
    """

    kind = "university"
    rules_version = 1
    player_counts = range(2, 7)

    def __init__(
        self,
        players: Sequence[str],
        seed: int | None = None,
        *,
        private: Sequence[bool] | None = None,
        rounds: int | None = None,
        melds_add_up: bool = False,
        in_play: Sequence[Sequence[str | Sequence[str]]] | None = None,
        hands: Sequence[Sequence[str]] | None = None,
        discard: Sequence[str] | None = None,
        deck_top: Sequence[str] | None = None,
        _pack: Pack | None = None,
    ) -> None:
        super().__init__(players, seed)
        pack = _pack or standard_pack()
        self._rounds = None if rounds is None else whole_number("rounds", rounds, least=1)
        self._melds_add_up = bool(melds_add_up)
        self._layout = checked_layout(
            pack,
            len(self.players),
            private=private,
            in_play=in_play,
            hands=hands,
            discard=discard,
            deck_top=deck_top,
        )
        self._position = deal(pack, self._layout, Random(self._seed), self._history)
        self._round = 1
        self._begin_turn(0)

    @property
    def scores(self) -> tuple[int, ...]:
        """Return each seat's Curriculum Points, were the game to end now."""
        return tuple(sum(line["points"] for line in sheet) for sheet in self._score_sheets())

    def _score_sheets(self) -> list[list[ScoreLine]]:
        return score_lines(self._position.campuses, melds_add_up=self._melds_add_up)

    def _legal_moves(self, seat: Seat) -> Sequence[Move]:
        return self._turn.legal_moves(seat)

    def _checked_move(self, seat: Seat, move: object) -> Move:
        for listed in self._turn.legal_moves(seat):
            if listed is move:
                return listed
        return checked_move(self._turn, seat, move)

    def _apply(self, seat: Seat, move: Move) -> None:
        self._turn.play(seat, move)
        if self._position.leaders_before:
            self._position.note_lost_bonuses()
        if question := self._turn.question:
            self.to_move = (question.seat,)
        else:
            self._end_turn()

    def _begin_turn(self, seat: Seat) -> None:
        self._position.note({"type": "turn", "seat": seat, "round": self._round})
        self._turn = Turn(self._position, seat)
        self.to_move = (seat,)

    def _end_turn(self) -> None:
        for seat, campus in enumerate(self._position.campuses):
            if campus.meld == GRADUATE:
                return self._end_game("graduate_meld", seat)
        if not self._position.deck:
            return self._end_game("deck_empty")
        return self._pass_turn(self._turn.seat + 1)

    def _pass_turn(self, seat: Seat) -> None:
        if seat == len(self.players):
            if self._rounds_left() == 1:
                return self._end_game("bell")
            self._round += 1
            seat = 0
        if seat in self._position.protested:
            self._position.protested.remove(seat)
            self._position.note({"type": "skipped", "seat": seat})
            return self._pass_turn(seat + 1)
        return self._begin_turn(seat)

    def _end_game(self, why: Ending, graduate: Seat | None = None) -> None:
        self._position.note({"type": "ended", "seat": graduate, "why": why})
        self._finish(why)

    def _hear_bell(self) -> None:
        self._position.note({"type": "bell", "seat": None})

    def _rounds_left(self) -> int | None:
        if self._bell_rung:
            return 1
        return None if self._rounds is None else self._rounds - self._round + 1

    def _seen_by(self, seat: Seat | None) -> UniversityKeys:
        position, sheets = self._position, self._score_sheets()
        return {
            "round": self._round,
            "rounds": self._rounds,
            "rounds_left": 0 if self.over else self._rounds_left(),
            "melds_add_up": self._melds_add_up,
            **turn_seen_by(seat, self._turn),
            "hand": None if seat is None else position.pack.in_order(position.hands[seat]),
            "hand_sizes": [len(hand) for hand in position.hands],
            "deck_size": len(position.deck),
            "discard": list(position.discard_pile),
            "bonus_leaders": bonus_leaders(position.campuses),
            "campuses": [
                campus_view(campus, sheets[owner], owner in position.protested)
                for owner, campus in enumerate(position.campuses)
            ],
        }

    def _setup(self) -> SetupFacts:
        return {
            "cards": [list(kind) for kind in self._position.pack.facts],
            "rounds": self._rounds,
            "melds_add_up": self._melds_add_up,
            **deepcopy(self._layout),
        }

    @classmethod
    def from_setup(cls, players: Sequence[str], seed: int, setup: SetupFacts) -> Self:
        options = cast(Options, {name: value for name, value in setup.items() if name != "cards"})
        return cls(players, seed, _pack=recorded_pack(setup["cards"]), **options)

    write_move = staticmethod(write_move)
    read_move = staticmethod(read_move)
