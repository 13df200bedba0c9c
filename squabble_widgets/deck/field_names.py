"""Split a card's fields, and settle on one spelling for each."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from squabble_widgets.core.language import _
from squabble_widgets.deck.problems import quoted
from squabble_widgets.deck.text import folded, nearest, one_line, plain

_SEPARATORS = re.compile(r"[,;/|，、；،]")


def split_fields(text: str, whole: Collection[str]) -> tuple[str, ...]:
    """List the fields in a cell, each once. `whole` holds folded names that must not be split."""
    names: dict[str, str] = {}
    for line in text.split("\n"):
        # A full stop ends the list, unless it belongs to initials: `Physics.`, but `P.E.`
        unstopped = re.sub(r"(?<=\w{4})\.\s*$", "", _unlisted(line))
        for name in [line] if folded(line) in whole else _SEPARATORS.split(unstopped):
            names.setdefault(folded(name), one_line(name))
    return tuple(name for key, name in names.items() if key)


def _unlisted(line: str) -> str:
    """Unwrap a list that pandas saved as `['Physics', 'Chemistry']`."""
    listed = re.fullmatch(r"\s*\[(.*)\]\s*", line)
    return ",".join(part.strip(" '\"") for part in listed[1].split(",")) if listed else line


def spellings(declared: Iterable[str], used: Iterable[str]) -> dict[str, str]:
    """Choose each field's spelling: the declared one, or else the commonest with a capital."""
    counts = Counter(used)
    ranked = sorted(counts, key=lambda name: (name.islower(), name.isupper(), -counts[name]))
    return {folded(name): name for name in reversed([*declared, *ranked])}


def misspelt(declared: Collection[str], used: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield each field that seems to misspell a declared or commoner one, with that one."""
    trusted = list(declared)
    for name, _count in Counter(used).most_common():
        if name not in declared:
            # Geology is not Ecology, and Year 4 is not Year 5.
            rivals = [other for other in trusted if _outline(other) == _outline(name)]
            if rivals and (meant := nearest(name, rivals)):
                yield name, meant
            trusted.append(name)


def counted_separately(slip: str, meant: str) -> str:
    return _(
        "{field} is counted separately. Did you mean {meant}?",
        field=quoted(slip),
        meant=quoted(meant),
    )


def _outline(name: str) -> tuple[str, list[str]]:
    return plain(name)[:1] or name, re.findall(r"\d+|\b\w\b", name)
