"""What happened and why. Every entry has a `type` and the `seat` that it is about.

| type       | Other keys (those in brackets are None for seats that may not know)            |
|------------|--------------------------------------------------------------------------------|
| turn       | round                                                                          |
| skipped    | (the seat misses its turn because of Protests)                                 |
| drew       | count, [cards], why: turn, public, or the Event's name                         |
| took       | source: discard, deck or hand; owner (of the hand), [card], why: turn or Event |
| offered    | to, count, [cards], [wish]                                                     |
| accepted   | to (the proposer), count, [cards]                                              |
| traded     | to, gave, got (numbers of cards), [cards_given], [cards_got]                   |
| no_trade   | why: declined, refused (by the current player), withdrawn or void              |
| played     | card, target, permanent, school                                                |
| blocked    | card, owner                                                                    |
| resolved   | card, target                                                                   |
| discarded  | card, source: hand or campus; why: turn, excess or the Event's name            |
| moved      | card, owner (who lost it), into: campus or hand; why: the Event's name         |
| picked_up  | card                                                                           |
| meld       | meld: associates, bachelors or graduate, just reached                          |
| lost_bonus | school, in which this seat no longer has the highest rank alone                |
| bell       | (its seat is None)                                                             |
| ended      | why: graduate_meld, deck_empty or bell (its seat is the graduate's, or None)   |
"""

from dataclasses import dataclass

from squabble_widgets.core.game import Json, Seat


@dataclass(slots=True)
class Entry:
    type: str
    seat: Seat | None
    facts: Json
    secrets: Json | None = None
    witnesses: tuple[Seat, ...] = ()

    def tell_only(self, *witnesses: Seat, **secrets: object) -> None:
        self.witnesses, self.secrets = witnesses, secrets

    def seen_by(self, seat: Seat | None) -> Json:
        seen = {"type": self.type, "seat": self.seat, **self.facts}
        for key, secret in (self.secrets or {}).items():
            plain = list(secret) if isinstance(secret, tuple) else secret
            seen[key] = plain if seat in self.witnesses else None
        return seen
