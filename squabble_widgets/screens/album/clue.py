"""Write a riddle's clue: a card's bio, with every trace of its name taken out."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from squabble_widgets.core.language import _, listed, ngettext, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.text import plain
from squabble_widgets.deck.words import labelled

Clue: TypeAlias = tuple[str, ...]
"""A clue is the pieces of a text. A blank stands between each piece and the next."""
Span: TypeAlias = tuple[int, int]

_WORD = re.compile(r"[^\W_]+")
_SHORTEST_WITH_A_PLURAL = 4
_SHORTEST_STEM = 6
"""At this length Pasteur takes "pasteurised" with him, but Grace leaves "graceful" alone."""


def clue_for(card: Card, *, longer: bool = False, early: bool = False) -> Clue:
    """Write a card's clue. One with nothing written about it is described by its printed facts."""
    names = [card.name, translate(card.name)]
    preferred = (card.early if early else "", card.story if longer else "")
    for text in (*preferred, card.bio, card.story, card.known_for, card.fact):
        clue = blanked(translate(text), *names)
        if _WORD.search("".join(clue)):
            return clue
    return (printed_facts(card),)


def blanked(text: str, *names: str) -> Clue:
    """Cut out each part of the names, whatever its case or accents. Neighbours make one blank."""
    spans = sorted(span for name in names for span in _name_spans(text, name))
    edges = [0, *(edge for blank in _joined(text, spans) for edge in blank), len(text)]
    return tuple(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def _name_spans(text: str, name: str) -> Iterator[Span]:
    words = _WORD.findall(name)
    particles = {plain(word) for word in words if _is_particle(word, words)}
    parts = [plain(word) for word in words]
    leading = set(pairwise(parts))
    found = [(plain(match[0]), match.span()) for match in _WORD.finditer(text)]
    after = ""
    # Backwards, since a particle counts only if the rest of the name follows it.
    for word, span in reversed(found):
        own = [part for part in parts if part not in particles and _comes_from(word, part)]
        after = own[0] if own else word if word in particles and (word, after) in leading else ""
        if after:
            yield span
    # In scripts without capitals, such as Chinese, a name may run on into the next word.
    for part in name.split():
        if part.lower() == part.upper() and not part.isascii():
            yield from (match.span() for match in re.finditer(re.escape(part), text))


def _is_particle(word: str, name: list[str]) -> bool:
    """Tell whether a word is an initial, or a common word like the "de" of Frans de Waal."""
    is_slight = (len(word) == 1 and word.isupper()) or (len(word) <= 3 and word.islower())
    return is_slight and word != name[-1] and name[-1][0].isupper()


def _comes_from(word: str, part: str) -> bool:
    if len(part) >= _SHORTEST_STEM:
        return word.startswith(part)
    plurals = (f"{part}s", f"{part}es") if len(part) >= _SHORTEST_WITH_A_PLURAL else ()
    return word == part or word in plurals


def _joined(text: str, spans: list[Span]) -> list[Span]:
    blanks: list[Span] = []
    for start, end in spans:
        if blanks and _is_one_name(text, blanks[-1][1], start):
            first, last = blanks.pop()
            start, end = first, max(end, last)
        blanks.append((start, end))
    return blanks


def _is_one_name(text: str, end: int, start: int) -> bool:
    """Tell whether two spans are one name. A full stop joins them only after an initial."""
    after_initial = not text[max(end - 2, 0) : end - 1].isalpha()
    return not text[end:start].strip(" -'’." if after_initial else " -'’")


def printed_facts(card: Card) -> str:
    """Say what is printed on a card, in its deck's own words."""
    words, fields = card.words, listed(map(translate, card.fields))
    if words.academic and isinstance(card.number, int):
        facts = [
            _("You will find me in {fields}.", fields=fields),
            ngettext("I have {n} medal.", "I have {n} medals.", card.prizes),
            ngettext("I have {n} citation.", "I have {n} citations.", card.number),
        ]
        return " ".join(facts)
    medals = [words.medals(card.prizes)] if card.prizes else []
    return " ".join(
        f"{fact}." for fact in [labelled(words.group_label, fields), *medals, card.spoken]
    )
