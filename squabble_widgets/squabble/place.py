"""A place holds one player's hand and capture pile."""

from collections.abc import Iterable

from squabble_widgets.deck.card import Card


class Place:
    """Both the hand and the pile hold cards by their names, in the order that they came."""

    __slots__ = ("hand", "hand_was_seen", "pile")

    def __init__(self, dealt: Iterable[Card]) -> None:
        self.hand = {card.name: card for card in dealt}
        self.pile: dict[str, Card] = {}
        self.hand_was_seen = False

    def pick_up(self) -> None:
        """Take the capture pile as the hand. Everyone saw those cards being won."""
        self.hand, self.pile = self.pile, {}
        self.hand_was_seen = True

    def remembered(self, face_down: Card | None) -> list[Card]:
        """List the hand if everyone has seen it, sorted so as not to show which card is down."""
        seen = [*self.hand.values(), *filter(None, [face_down])] if self.hand_was_seen else []
        return sorted(seen, key=lambda card: card.name)
