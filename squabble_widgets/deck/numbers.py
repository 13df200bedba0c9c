"""Take one written number and its unit apart: 12k, 12 000, 1,5k, -3.5 °C, $4, 250 BCE."""

import math
import re
from decimal import Decimal
from typing import NamedTuple

from squabble_widgets.deck.text import narrow, one_line, plain

DECIMAL_MARKS = (".", ",")

_MULTIPLES = {
    **dict.fromkeys(["k", "thousand", "mil"], 10**3),
    **dict.fromkeys(["m", "million", "millón", "millones"], 10**6),
    **dict.fromkeys(["bn", "billion"], 10**9),
}
_ERAS = {"ad": 1, "ce": 1, "dc": 1, "ec": 1, "bc": -1, "bce": -1, "ac": -1, "aec": -1}
_UNITS = {
    "m": "metre meter metro",
    "km": "kilometre kilometer kilómetro",
    "cm": "centimetre centimeter centímetro",
    "mm": "millimetre millimeter milímetro",
    "ft": "foot feet pie",
    "g": "gram gramo",
    "kg": "kilogram kilogramo kilo",
    "t": "tonne tonelada",
    "lb": "pound libra",
}
_SYMBOLS = {name: symbol for symbol, names in _UNITS.items() for name in (symbol, *names.split())}
_WRITTEN = re.compile(
    r"'?(?P<sign>[-−–+]?) ?(?P<currency>[$€£¥₹]?) ?(?P<late_sign>[-−]?)"
    r"(?P<figures>[.,]?\d(?:[\d ,.'’_٬]*\d)?)(?:[eE](?P<power>[-+]?\d\d?))?"
    r"(?P<gap> ?)(?P<suffix>(?:(?:[^\W\d_]|[%°$€£¥₹])[^\d+]*[23]?)?)"
)
# Groups of two before the last are India's: 1,20,000.
_GROUPED = r"(?!0)\d{1,3}(?P<gap>[ '’_٬%s])(?:(?:\d{3}(?P=gap))*|(?:\d\d(?P=gap))+)\d{3}"
_FIGURES = {
    mark: re.compile(rf"(?P<whole>{_GROUPED % other}|\d*)(?:[{mark}](?P<part>\d+))?")
    for mark, other in (".,", ",.")
}
_ERA_FIRST = re.compile(r"^(AD|A\.D\.|CE) ?(\d+)$")
_BESIDE = re.compile(r"(?:(?<=[^\W\d]) \(\d[\d,. ]* [^\W\d][^\s()]*\)| ?\[\w{1,3}\])+$")
"""An encyclopedia follows a number with other units and footnotes: `813 m (2,667 ft)[4]`."""
_LONGEST = 60


class Written(NamedTuple):
    figures: str
    readings: dict[str, Decimal]
    """The figures have this value under each decimal mark that they can be read with."""
    suffix: str
    """This is a multiple, a unit, both, or an era."""
    spaced: bool

    @property
    def is_ambiguous(self) -> bool:
        return len(set(self.readings.values())) > 1

    @property
    def era(self) -> int:
        """Return -1 before the common era, 1 within it, and 0 if no era is named."""
        return _ERAS.get(plain(self.suffix).replace(" ", ""), 0) if len(self.suffix) > 1 else 0

    @property
    def multiple_and_unit(self) -> tuple[int, str]:
        first, _gap, rest = self.suffix.partition(" ")
        multiple = _MULTIPLES.get(first.casefold())
        return (multiple, rest) if multiple else (1, self.suffix)


def written(text: str, *, numeric: bool = False) -> Written | None:
    """Take a number apart, or return None. The point of a `numeric` one is a decimal point."""
    if len(text := narrow(one_line(text))) > _LONGEST:
        return None
    if not (found := _WRITTEN.fullmatch(_ERA_FIRST.sub(r"\2 \1", _BESIDE.sub("", text)))):
        return None
    sign = "-" if found["sign"].strip("+") or found["late_sign"] else ""
    marks = "." if numeric else DECIMAL_MARKS
    parts = {mark: _FIGURES[mark].fullmatch(found["figures"]) for mark in marks}
    readings = {
        mark: Decimal(f"{sign}0{_digits(part['whole'])}.{part['part'] or 0}e{found['power'] or 0}")
        for mark, part in parts.items()
        if part and not (found["power"] and part["gap"])
    }
    suffix = f"{found['suffix']} {found['currency']}".strip()
    return Written(found["figures"], readings, suffix, bool(found["gap"])) if readings else None


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def is_unit(word: str) -> bool:
    """Tell whether a word is one of the few units that are known by name."""
    return _symbol(word) in _UNITS


def same_unit(one: str, other: str) -> bool:
    """Compare units loosely, so that `m` is `Metres`, and `mile` is `Miles`."""
    return _symbol(one) == _symbol(other)


def _symbol(unit: str) -> str:
    # The case of a lone letter matters, and `ms` is no plural.
    bare = unit.removesuffix(".")
    name = bare if len(bare) < 2 else bare.casefold()
    name = name.removesuffix("s") if len(name) > 2 else name
    return _SYMBOLS.get(name, name)


def is_whole(value: Decimal) -> bool:
    return value == int(value)  # A Decimal as large as 1e99 has no remainder: `%` raises.


def exact(value: float | Decimal | str) -> float:
    """Return a whole number as an `int`, and any other as a `float`."""
    if not math.isfinite(number := float(value)):
        raise ValueError(f"{value} is not a number that a card can have")
    return value if type(value) is int else int(number) if number.is_integer() else number


def unmistakable(value: float) -> str:
    """Write a number that reads the same under either decimal mark: 1.008 becomes 1.0080."""
    number = written(text := as_typed(value))
    return text + "0" if number and number.is_ambiguous else text


def as_typed(value: float | Decimal) -> str:
    """Write a number with no separator or exponent, and with a point as its decimal mark."""
    return f"{Decimal(str(value)).normalize():f}"
