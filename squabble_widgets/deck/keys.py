"""Recognise the names that people give to keys and columns, in English and Spanish."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from squabble_widgets.core.language import _
from squabble_widgets.deck import limits
from squabble_widgets.deck.card import CARD_KEYS
from squabble_widgets.deck.deck import DECK_KEYS
from squabble_widgets.deck.draft import Value
from squabble_widgets.deck.field import FIELD_KEYS
from squabble_widgets.deck.limits import LONGEST_NAME
from squabble_widgets.deck.problems import Findings, quoted
from squabble_widgets.deck.schema import Schema
from squabble_widgets.deck.text import nearest, plain

_FILLERS = frozenset(
    {"a", "approx", "count", "de", "del", "is", "n", "no", "num", "number", "numero", "of"}
    | {"s", "the", "total", "won"}
)
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_ORDINAL = re.compile(r"^(?:first|second|third|main|other|1st|2nd|3rd) | ?\d+$")
_MULTI_COLUMN = ("fields", "picture")
"""These keys may take several columns, such as `Field 1` and `Field 2`."""


@lru_cache(maxsize=1024)
def _gist(label: str) -> str:
    """Reduce a heading to its main words, so that `No. of Citations (approx.)` is `citations`."""
    words = plain(_ASIDE.sub(" ", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", label))).split()
    return " ".join(word for word in words if word not in _FILLERS)


_Meaning = tuple[str | None, int]
"""A heading means a key, with a rank: 0 if it surely does, and more the looser the match is."""


class Vocabulary:
    """Matches headings to the keys of a schema, and to any `more` that only a file has."""

    def __init__(self, schema: Schema, **more: str) -> None:
        self._exact: dict[str, _Meaning] = {}
        self._meanings: dict[str, _Meaning] = {}
        for key, names in ({name: key.headings for name, key in schema.items()} | more).items():
            for rank, group in enumerate(f"{key},{names}".split("|")):
                for heading in filter(str.strip, group.split(",")):
                    self._exact.setdefault(plain(heading), (key, rank))
                    self._meanings.setdefault(_gist(heading).replace(" ", ""), (key, rank))
        self._meanings.pop("", None)

    def key(self, label: str) -> str | None:
        return self._meaning(label)[0]

    def is_sure(self, label: str) -> bool:
        """Tell whether a label can only mean its key, as "Cites" can and "Score" can't."""
        key, rank = self._meaning(label)
        return key is not None and rank == 0

    def _meaning(self, label: str) -> _Meaning:
        label = label if len(label) <= LONGEST_NAME and not label.startswith(DETAIL_PREFIX) else ""
        gist = _gist(label)
        if meaning := self._exact.get(plain(label)) or self._meanings.get(gist.replace(" ", "")):
            return meaning
        meaning = self._meanings.get(_ORDINAL.sub("", gist).replace(" ", ""))
        return meaning if meaning and meaning[0] in _MULTI_COLUMN else (None, 0)

    @lru_cache(maxsize=256)  # noqa: B019  The three vocabularies last as long as the process.
    def resembled(self, label: str) -> str | None:
        """Find the key that an unknown label misspells or mentions."""
        gist = _gist(label[:LONGEST_NAME])
        guesses = [nearest(gist.replace(" ", ""), self._meanings), *gist.split()]
        meanings = (self._meanings.get(guess or "", (None, 0)) for guess in guesses)
        return next((key for key, rank in meanings if key and not rank), None)

    def match(
        self, labels: Mapping[int, Value], findings: Findings, card: str = ""
    ) -> dict[str, list[int]]:
        """Find which labels stand for each key. Two labels for one key are a problem."""
        limits.KEYS.check(len(labels))
        meanings = {index: self._meaning(label.text) for index, label in labels.items()}
        best = dict(sorted(meanings.values(), key=lambda meaning: -meaning[1]))
        matched: dict[str, list[int]] = {}
        firsts: dict[tuple[str, str], Value] = {}
        for index, (key, rank) in meanings.items():
            if key is None or rank > best[key]:
                continue
            label = labels[index]
            part = key, "".join(_ORDINAL.findall(plain(label.text))) if key in _MULTI_COLUMN else ""
            if first := firsts.get(part):
                message = _(
                    "{key} repeats {first} ({place}). Keep only one of them.",
                    key=quoted(label.text),
                    first=quoted(first.text),
                    place=first.place,
                )
                (findings.warn if rank else findings.refuse)(message, label.place, card)
            else:
                firsts[part] = label
                matched.setdefault(key, []).append(index)
        return matched


def joined(key: str, parts: Sequence[Value]) -> Value:
    """Join the columns that share a key into one value."""
    if len(parts) == 1:
        return parts[0]
    faulty = next((part for part in parts if part.fault or part.date), None)
    separator = "\n" if key == "fields" else ""
    return faulty or parts[0]._replace(text=separator.join(part.text for part in parts))


def kept_as_detail(label: str, meant: str) -> str:
    return _(
        "{key} is kept as a detail. Did you mean {meant}?", key=quoted(label), meant=quoted(meant)
    )


CARD = Vocabulary(CARD_KEYS, unfinished="sin terminar")
DETAIL_PREFIX = "Detail: "
"""A saved table puts this before the heading of a detail that would be taken for a key."""
FIELD = Vocabulary(FIELD_KEYS)
DECK = Vocabulary(
    DECK_KEYS, format="formato", game="juego", fields="campos", cards="cartas | scientists, people"
)
REQUIRED = ("name", "fields", "citations")
