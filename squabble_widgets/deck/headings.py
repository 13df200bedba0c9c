"""Take a deck's own words from the headings of its table."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from squabble_widgets.core.language import _
from squabble_widgets.deck.draft import DraftItem, Value
from squabble_widgets.deck.keys import CARD
from squabble_widgets.deck.limits import LONGEST_NAME
from squabble_widgets.deck.numbers import is_unit, is_whole, written
from squabble_widgets.deck.text import narrow, plain

_ASIDE = re.compile(r"(.*?) ?[(\[](?:in |en )?(.*?)[)\]]?")
_LAST_WORD = re.compile(r"(.+?) (?:in |en )?(\w+)")
_MULTIPLES = {
    **dict.fromkeys(["k", "000", "000s", "1000", "1000s", "thousands", "miles"], "k"),
    **dict.fromkeys(["m", "millions", "millones"], "M"),
}
_YEARS = re.compile(
    r"(?!.*\b(?:per|por|a|al)\b).*\b(?:year|date|born|died|founded|discovered|invented|built"
    r"|published|released|opened|ano|fecha|nacimiento|fundacion|annee|jahr|anno|rok)\b"
)
_RATE = re.compile(r"\b(?:per|por|a|of|de) \w+$|\d", re.IGNORECASE)
_LATEST_YEAR = 3000
_NO_UNIT = re.compile(r"\d{4}$|(?:approx|aprox|est|about|optional|required)\w*\.?$", re.IGNORECASE)


class NumberHeading(NamedTuple):
    name: str
    unit: str = ""
    multiple: str = ""


def names_years(heading: str) -> bool:
    return bool(_YEARS.match(plain(heading)))


def number_heading(heading: str) -> NumberHeading:
    """Split a heading into a name, a unit and a multiple: `Height (m)`, `Sales (thousands)`."""
    heading = heading[:LONGEST_NAME]
    aside = _ASIDE.fullmatch(narrow(heading)) or _ending_in_unit(heading)
    if not aside or not aside[1] or _NO_UNIT.match(aside[2]):
        return NumberHeading(heading)
    multiple = _MULTIPLES.get(re.sub(r"^x| ", "", plain(aside[2])), "")
    # Except for citations, these may be metres, kelvins and miles. As a unit, each reads rightly.
    unsure = aside[2] in ("m", "M", "K", "miles") and CARD.key(heading) != "citations"
    if multiple and not unsure:
        return NumberHeading(aside[1], multiple=multiple)
    return NumberHeading(aside[1], unit=aside[2])


def _ending_in_unit(heading: str) -> re.Match[str] | None:
    """Match `Height in metres` or `mass kg`, but not `Price per kg`."""
    found = None if _RATE.search(heading) else _LAST_WORD.fullmatch(heading)
    return found if found and is_unit(found[2]) else None


def take_words(deck: DraftItem, headings: Mapping[str, str], numbers: Sequence[Value]) -> None:
    """Give a deck its table's words. Those that it names stay, unless its number is another."""
    own, words = deck.values, words_of(headings, numbers)
    if "number_name" in own and CARD.key(headings.get("citations", "")) == "citations":
        return
    if "number_name" in own and "number_name" in words:
        own.update(dict.fromkeys(("unit", "years"), Value("")) | words)
    else:
        own.update(words | own)


def words_of(headings: Mapping[str, str], numbers: Sequence[Value]) -> dict[str, Value]:
    """Name the number, the card, the group and the medals, given the heading of each key."""
    words = {}
    heading = headings.get("citations", "")
    counts_citations = CARD.key(heading) == "citations" and CARD.is_sure(heading)
    if not counts_citations:
        name, unit, _multiple = number_heading(heading.replace("_", " "))
        words = {"number_name": name or _("Number"), "unit": unit}
        if not unit and names_years(name) and _could_be_years(numbers):
            words["years"] = "yes"
    for key, word in (("name", "card_name"), ("fields", "group_name"), ("prizes", "medal_name")):
        heading = headings.get(key, "")[:LONGEST_NAME]
        is_usual = CARD.key(heading) == key and (
            counts_citations or CARD.is_sure(heading) or key != "fields"
        )
        if heading and not is_usual:
            words[word] = heading.lower() if key == "name" and heading.istitle() else heading
    return {key: Value(text) for key, text in words.items() if text}


def _could_be_years(numbers: Sequence[Value]) -> bool:
    read = (number for value in numbers if (number := written(value.text)))
    return all(
        any(is_whole(value) and value < _LATEST_YEAR for value in number.readings.values())
        and (number.era or not number.suffix)
        for number in read
    )
