"""A position knows where every card is, and the few ways in which cards move."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from squabble_widgets.core.game import Happening, Seat
from squabble_widgets.university.campus import MELDS, Campus
from squabble_widgets.university.history import HistoryEntry, Note, Source, TookEntry
from squabble_widgets.university.pack import WILD, Pack
from squabble_widgets.university.scoring import bonus_leader


@dataclass(slots=True)
class Position:
    pack: Pack
    chance: Random
    deck: list[str]
    """Its top card is last, as in the discard pile."""
    discard_pile: list[str]
    hands: list[list[str]]
    campuses: list[Campus]
    history: list[Happening]
    protested: set[Seat] = field(default_factory=set)
    """These seats will miss their next turn."""
    have_played: set[Seat] = field(default_factory=set)
    """These seats have had their first draw."""
    leaders_before: dict[str, Seat | None] = field(default_factory=dict)
    """This says who led each school that the present move has changed."""

    def rivals(self, seat: Seat) -> list[Seat]:
        return [other for other in range(len(self.hands)) if other != seat]

    def note(self, entry: HistoryEntry, *witnesses: Seat) -> None:
        """Add an entry to the history. If witnesses are named, only they may see its cards."""
        self.history.append(Note(entry, witnesses))

    def draw(self, seat: Seat, count: int, why: str) -> None:
        """Draw cards into a hand. A short deck gives what it has."""
        cards = self.deck[: -count - 1 : -1]
        del self.deck[-count:]
        self.hands[seat] += cards
        count = len(cards)
        self.note({"type": "drew", "seat": seat, "count": count, "why": why, "cards": cards}, seat)

    def take_discard(self, seat: Seat, card: str, why: str) -> None:
        """Take the topmost copy of a card from the discard pile."""
        pile = self.discard_pile
        self.receive(seat, pile.pop(-1 - pile[::-1].index(card)), "discard", why)

    def receive(
        self, seat: Seat, card: str, source: Source, why: str, owner: Seat | None = None
    ) -> None:
        """Put a card that was taken into a hand. Only a card from the discard pile is public."""
        self.hands[seat].append(card)
        entry = TookEntry(type="took", seat=seat, source=source, owner=owner, card=card, why=why)
        witnesses = (seat,) if owner is None else (seat, owner)
        self.history.append(Note(entry, () if source == "discard" else witnesses))

    def discard(self, seat: Seat, card: str, why: str) -> None:
        self.hands[seat].remove(card)
        self.discard_pile.append(card)
        self.note({"type": "discarded", "seat": seat, "card": card, "source": "hand", "why": why})

    def demolish(self, seat: Seat, card: str, why: str) -> None:
        """Discard a permanent from play."""
        self.unbuild(seat, card)
        self.discard_pile.append(card)
        self.note({"type": "discarded", "seat": seat, "card": card, "source": "campus", "why": why})

    def pick_up(self, seat: Seat, card: str) -> None:
        self.unbuild(seat, card)
        self.hands[seat].append(card)
        self.note({"type": "picked_up", "seat": seat, "card": card})

    def build(self, seat: Seat, card: str, school: str | None = None) -> None:
        campus = self.campuses[seat]
        self._watch_bonus(counts_as := school or card)
        campus.add(card, school)
        if self.pack.types[counts_as] == "basic" and campus.schools[counts_as] == campus.meld:
            self.note({"type": "meld", "seat": seat, "meld": MELDS[campus.meld - 1]})

    def unbuild(self, seat: Seat, card: str) -> str | None:
        """Take a permanent out of play. If it is wild, return the school that it counted as."""
        campus = self.campuses[seat]
        self._watch_bonus(campus.wild_school if card == WILD else card)
        return campus.remove(card)

    def note_lost_bonuses(self) -> None:
        """Note each bonus that a move took away, to say why an untouched campus lost points."""
        for school, leader in self.leaders_before.items():
            if leader is not None and leader != bonus_leader(self.campuses, school):
                self.note({"type": "lost_bonus", "seat": leader, "school": school})
        self.leaders_before.clear()

    def _watch_bonus(self, school: str | None) -> None:
        if school in self.pack.schools:
            self.leaders_before.setdefault(school, bonus_leader(self.campuses, school))

    def hand_over(self, giver: Seat, taker: Seat, cards: Sequence[str]) -> None:
        for card in cards:
            self.hands[giver].remove(card)
        self.hands[taker] += cards
