"""Choose whom to ask about, and the cards to choose among."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.screens.album.clue import Clue, clue_for, printed_facts

RIDDLES_IN_A_QUIZ = 3
MOST_DECOYS_TRIED = 30


@dataclass(frozen=True)
class Riddle:
    answer: Card
    clue: Clue
    choices: tuple[Card, ...]


def riddles(
    met: Sequence[Card],
    deck: Deck,
    collected: Collection[str],
    choices: int,
    chance: Random,
    clue_of: Callable[[Card], Clue] = clue_for,
) -> list[Riddle]:
    """Make riddles on those who were met and are not yet collected, or else on any who were met."""

    def riddle(answer: Card) -> Riddle:
        """Make a riddle whose decoys don't fit its clue. They come from the game if they can."""
        tried = {
            card.name: card
            for cards in (met, deck.cards)
            for card in chance.sample(cards, min(len(cards), MOST_DECOYS_TRIED))
        }.values()
        clue = clue_of(answer)
        if all(clue_of(card) == clue for card in tried):  # The stories differ only in the name.
            clue = (printed_facts(answer),)
        decoys = (card for card in tried if clue not in (clue_of(card), (printed_facts(card),)))
        cards = [answer, *islice(decoys, choices - 1)]
        chance.shuffle(cards)
        return Riddle(answer, clue, tuple(cards))

    wanted = [card for card in met if card.name not in collected] or list(met)
    return [riddle(answer) for answer in chance.sample(wanted, min(len(wanted), RIDDLES_IN_A_QUIZ))]
