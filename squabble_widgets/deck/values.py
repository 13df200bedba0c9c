"""Turn one written value into what a card holds, or say why that can't be done."""

import json
import re

from squabble_widgets.core.language import _, marked
from squabble_widgets.deck.draft import Value
from squabble_widgets.deck.limits import LONGEST_NAME, LONGEST_TEXT, MOST_PRIZES
from squabble_widgets.deck.numbers import DECIMAL_MARKS, exact, unmistakable
from squabble_widgets.deck.problems import quoted
from squabble_widgets.deck.schema import ValueType
from squabble_widgets.deck.text import folded, one_line, plain, tidy

_NOTHING = {"-", "–", "—", "n/a", "none", "no", "nil", "ninguno"}
_YES = {"yes", "y", "true", "t", "on", "x", "1", "1.0", "sí", "si", "s", "verdadero", "✓", "✔", "☑"}
_YES |= {"✅", "✔\ufe0f", "wahr", "vrai"}
_NO = _NOTHING | {"n", "false", "f", "off", "0", "0.0", "falso", "☐", "falsch", "faux"}
_SMALL_NUMBERS = {"zero": 0, "cero": 0, "one": 1, "uno": 1, "two": 2, "dos": 2}
_YEAR = re.compile(r"(?P<minus>[-−])?(?P<year>\d{1,4})(?:\.0)? ?(?P<era>[a-z. ]*)")
_BEFORE_OUR_ERA = {"": False, "ad": False, "ce": False, "bc": True, "bce": True, "ac": True}


class Unreadable(ValueError):
    """A value can't be used. The message gives the cure, and may have a `{value}` to fill in."""

    def __init__(self, message: str, /, **blanks: object) -> None:
        self.message, self.blanks = message, blanks

    def about(self, value: Value) -> str:
        return _(self.message, **{"value": quoted(value.text), **self.blanks})


class LeftOut(Unreadable):
    """The value can't be used, but the game can do without it."""


def _prizes(value: Value) -> int:
    text = folded(value.text)
    if text in _NOTHING:
        return 0
    count = _SMALL_NUMBERS.get(text)
    if figures := re.fullmatch(r"['+]?(\d{1,9})(?:[.,]0{1,2})?(?:e\+?00?)?", text):
        count = int(figures[1])
    if count is None or count > MOST_PRIZES:
        raise Unreadable(marked("A card can't have {value} medals. Give it 0, 1 or 2."))
    return count


def _flag(value: Value) -> bool:
    text = folded(value.text)
    if text not in _YES and text not in _NO:
        raise Unreadable(marked("{value} is neither yes nor no. Write yes or no."))
    return text in _YES


def _year(value: Value) -> int | None:
    """Read a year, which is negative before our era. A whole date gives its year."""
    text = folded(value.text)
    if text in _NOTHING:
        return None
    if found := _YEAR.fullmatch(re.sub(r"^(\d)[ ,.](?=\d{3}$)", r"\1", text)):
        before = _BEFORE_OUR_ERA.get(plain(found["era"]).replace(" ", ""))
        if before is not None:
            return int(found["year"]) * (-1 if before or found["minus"] else 1)
    years = re.findall(r"(?<!\d)\d{4}(?!\d)", text)
    if len(years) == 1 and len(re.findall(r"\d+", text)) > 1:
        return int(years[0])
    raise LeftOut(marked("{value} is not a year, so it is left out. Write a year such as 1867."))


def _decimal_mark(value: Value) -> str:
    mark = {"point": ".", "punto": ".", "comma": ",", "coma": ","}.get(plain(value.text))
    if (mark := mark or tidy(value.text)) not in DECIMAL_MARKS:
        raise Unreadable(marked("{value} is not a decimal mark. Write point or comma."))
    return mark


def _lines(value: Value) -> tuple[str, ...]:
    return tuple(filter(None, map(one_line, tidy(value.text).split("\n"))))


def _details(value: Value) -> dict[str, str]:
    """Read headings and their texts, which travel as one JSON object."""
    try:
        pairs = [(one_line(key), tidy(text)) for key, text in json.loads(value.text).items()]
    except (ValueError, AttributeError, TypeError, RecursionError):
        raise LeftOut(marked("These details can't be read, so they are left out.")) from None
    for heading, text in pairs:
        if len(heading) > LONGEST_NAME or len(text) > LONGEST_TEXT:
            message = marked("The detail {heading} is too long. Shorten it, or remove it.")
            raise Unreadable(message, heading=quoted(heading))
    return {heading: text for heading, text in pairs if heading and text}


NAME = ValueType(lambda value: one_line(value.text), longest=LONGEST_NAME)
PHRASE = ValueType(lambda value: tidy(value.text), longest=LONGEST_TEXT)
PROSE = PHRASE._replace(control="paragraph")
DRAWING = ValueType(lambda value: one_line(value.text).lower(), longest=LONGEST_NAME)
LINES = ValueType(_lines, "paragraph", LONGEST_TEXT, "\n".join)
DETAILS = ValueType(_details, "table", write=lambda pairs: json.dumps(pairs, ensure_ascii=False))
NUMBER = ValueType(lambda value: exact(value.text), write=unmistakable)
"""The deck's `Notation` has already rewritten the number plainly."""
DECIMAL_MARK = ValueType(_decimal_mark)
PRIZES = ValueType(_prizes)
FLAG = ValueType(_flag, "switch", write=lambda on: "yes" if on else "")
YEAR = ValueType(_year)
