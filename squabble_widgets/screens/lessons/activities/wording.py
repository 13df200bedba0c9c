"""Writes a notebook's words and numbers in the reader's language."""

from squabble_widgets.core.language import number, percentage, translate
from squabble_widgets.deck.card import Card

MOST_PLACES = 4


def worded(text: object, **blanks: object) -> str:
    """Put a notebook's words, number or card into the reader's language."""
    if isinstance(text, int | float):
        return amount(text)
    if not isinstance(text, str):
        text = text.name if isinstance(text, Card) else str(text)
    words = translate(text)
    for name, value in blanks.items():
        words = words.replace(f"{{{name}}}", worded(value))
    return words


def amount(value: float) -> str:
    """Write a number. One with a few decimals keeps them all, and a long one is rounded."""
    exact = next((n for n in range(MOST_PLACES + 1) if round(value, n) == value), None)
    return number(value, (_places(value) if abs(value) >= 1 else 3) if exact is None else exact)


def percent(value: float) -> str:
    return percentage(value, _places(value))


def _places(value: float) -> int:
    return 0 if round(value, 1) == round(value) else 1
