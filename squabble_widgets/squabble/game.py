"""A game of Academic Squabble runs from the deal to the last card."""

from collections.abc import Sequence
from copy import deepcopy
from functools import cache
from os import PathLike
from typing import Self, cast

from squabble_widgets.core.errors import IllegalMove
from squabble_widgets.core.game import Game, Seat, whole_number
from squabble_widgets.core.language import _
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.deck.words import Words
from squabble_widgets.squabble.deal import OwnWords, SetupFacts, deal, set_position
from squabble_widgets.squabble.history import Notice, Reveal
from squabble_widgets.squabble.place import Place
from squabble_widgets.squabble.verdict import ParadigmShift, Tie, Win, judge
from squabble_widgets.squabble.view import PlaceView, SquabbleKeys, SquabbleView

_usual_deck = cache(load_deck)


class Squabble(Game[str, SquabbleView, SetupFacts]):
    """Academic Squabble is for 2 to 4 players. A move is the name of a card in the hand.

    `hands` sets a position instead of dealing. The house rules are `rounds`, after which the
    bell rings, and `always_shift`, which always deals a paradigm-shift card.
    """

    kind = "squabble"
    rules_version = 1
    player_counts = range(2, 5)

    def __init__(
        self,
        players: Sequence[str],
        deck: Deck | str | PathLike[str] | None = None,
        seed: int | None = None,
        *,
        hands: Sequence[Sequence[str | Card]] | None = None,
        rounds: int | None = None,
        always_shift: bool = False,
    ) -> None:
        super().__init__(players, seed)
        self.deck = _usual_deck() if deck is None else load_deck(deck)
        self._rounds = None if rounds is None else whole_number("rounds", rounds, least=1)
        self._always_shift = bool(always_shift)
        self._set_hands: list[list[str]] | None = None
        if hands is None:
            dealt = deal(self.deck, len(self.players), self._seed, always_shift=always_shift)
        else:
            dealt = set_position(self.deck, len(self.players), hands)
            self._set_hands = [[card.name for card in hand] for hand in dealt]
        self._places = [Place(hand) for hand in dealt]
        self._still_in = tuple(range(len(dealt)))
        self._face_down: dict[Seat, Card] = {}
        self._stakes: list[tuple[Seat, Card]] = []
        self._rounds_played = 0
        self._reveals = 0
        self._under_way = False  # A squabble or a shift has yet to be settled.
        self._shifting = False
        self._call_for_cards()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(len(place.hand) + len(place.pile) for place in self._places)

    def _legal_moves(self, seat: Seat) -> Sequence[str]:
        return () if seat in self._face_down else tuple(self._places[seat].hand)

    def _checked_move(self, seat: Seat, move: object) -> str:
        if isinstance(move, str) and move in self._places[seat].hand and seat in self.to_move:
            return move
        if isinstance(move, Card):
            return self._checked_move(seat, move.name)
        player = self.players[seat]
        if seat not in self._still_in:
            raise IllegalMove(_("{player} has no cards left.", player=player))
        if seat in self._face_down:
            raise IllegalMove(_("{player} has already played. Wait for the others.", player=player))
        raise IllegalMove(
            _(
                "{card} is not in {player}'s hand. Play the name of a card that is.",
                card=repr(move),
                player=player,
            )
        )

    def _apply(self, seat: Seat, move: str) -> None:
        self._face_down[seat] = self._places[seat].hand.pop(move)
        if len(self.to_move) > 1:
            self.to_move = _without(self.to_move, seat)
        else:
            self._reveal()
            self._call_for_cards()

    def _reveal(self) -> None:
        played, self._face_down = self._face_down, {}
        self._stakes += played.items()
        self._reveals += 1
        verdict = judge(played, shifting=self._shifting)
        self._history.append(
            Reveal(self._rounds_played + 1, played, self._shifting, verdict, len(self._stakes))
        )
        if isinstance(verdict, Win):
            self._take_stakes(verdict.seat)
        elif isinstance(verdict, Tie):
            self._return_stakes()
        else:
            self._under_way = True
            self._shifting |= isinstance(verdict, ParadigmShift)
            return
        self._rounds_played += 1
        self._under_way = self._shifting = False

    def _take_stakes(self, winner: Seat) -> None:
        pile = self._places[winner].pile
        for _seat, card in self._stakes:
            pile[card.name] = card
        self._stakes.clear()

    def _return_stakes(self) -> None:
        """Give the stakes back. Those of players who are out stay for the next winner."""
        for seat, card in self._stakes:
            if seat in self._still_in:
                self._places[seat].pile[card.name] = card
        self._stakes = [(seat, card) for seat, card in self._stakes if seat not in self._still_in]

    def _call_for_cards(self) -> None:
        """Ask everyone who can for a card, unless the game has ended."""
        were_in = self._still_in
        time_is_up = self._bell_rung or (self._rounds and self._rounds_played == self._rounds)
        for seat in were_in:
            if not self._places[seat].hand:
                self._refill(seat)
        if not self._still_in:
            self._finish("draw", were_in)
        elif len(self._still_in) == 1:
            self._take_stakes(self._still_in[0])
            self._finish("last player", self._still_in)
        elif time_is_up and not self._under_way:
            self._finish("bell")
        else:
            self.to_move = self._still_in

    def _refill(self, seat: Seat) -> None:
        """Pick up the capture pile as the hand. With no pile, the player is out."""
        if self._places[seat].pile:
            self._places[seat].pick_up()
            self._history.append(Notice("pick-up", seat))
        else:
            self._still_in = _without(self._still_in, seat)
            self._history.append(Notice("out", seat))

    def _hear_bell(self) -> None:
        self._history.append(Notice("bell"))
        if not self._under_way:
            for seat, card in self._face_down.items():
                self._places[seat].hand[card.name] = card
            self._face_down = {}
            self._finish("bell")

    def _seen_by(self, seat: Seat | None) -> SquabbleKeys:
        hand = {} if seat is None else self._places[seat].hand
        return {
            "hand": [card.facts() for card in hand.values()],
            "face_down": self._face_down[seat].facts() if seat in self._face_down else None,
            "places": [self._in_public(other) for other in range(len(self._places))],
            "left_behind": [card.facts() for s, card in self._stakes if s not in self._still_in],
            "shifting": self._shifting,
            "under_way": self._under_way,
            "reveals": self._reveals,
            "rounds_played": self._rounds_played,
            "rounds_left": self._rounds and self._rounds - self._rounds_played,
            "always_shift": self._always_shift,
        }

    def _in_public(self, seat: Seat) -> PlaceView:
        place, out = self._places[seat], seat not in self._still_in
        return {
            "hand_size": len(place.hand),
            "has_played": seat in self._face_down,
            "pile": [card.facts() for card in place.pile.values()],
            "remembered": [card.facts() for card in place.remembered(self._face_down.get(seat))],
            "out": out,
            "stake": [card.facts() for owner, card in self._stakes if owner == seat and not out],
        }

    def _setup(self) -> SetupFacts:
        cards = [card.facts() for card in self.deck]
        words = cast(OwnWords, self.deck.words.values())
        return {
            "deck": {"name": self.deck.name, "cards": cards, **words},
            "hands": deepcopy(self._set_hands),
            "rounds": self._rounds,
            "always_shift": self._always_shift,
        }

    @classmethod
    def from_setup(cls, players: Sequence[str], seed: int, setup: SetupFacts) -> Self:
        cards = map(Card.from_facts, setup["deck"]["cards"])
        deck = Deck(setup["deck"]["name"], cards, words=Words.from_values(setup["deck"]))
        return cls(
            players,
            deck,
            seed,
            hands=setup["hands"],
            rounds=setup["rounds"],
            always_shift=setup["always_shift"],
        )


@cache
def _without(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)
