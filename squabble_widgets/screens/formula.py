"""Simple formulas, written as in a notebook: powers, indices, fractions, roots and signs."""

import re
import unicodedata
from collections import deque
from typing import NamedTuple

from squabble_widgets.ui.markup import Child, Element, h

_GREEK = "alpha beta gamma delta epsilon theta mu pi rho sigma tau phi omega Delta Sigma Omega"
SIGNS = {
    **{
        name: unicodedata.lookup(f"GREEK {'SMALL' if name.islower() else 'CAPITAL'} LETTER {name}")
        for name in _GREEK.split()
    },
    "lambda": "\N{GREEK SMALL LETTER LAMDA}",
    "times": "\N{MULTIPLICATION SIGN}",
    "div": "÷",
    "cdot": "·",
    "pm": "±",
    "approx": "≈",
    "ne": "≠",
    "neq": "≠",
    "infty": "∞",
    "le": "≤",
    "leq": "≤",
    "ge": "≥",
    "geq": "≥",
    "lt": "<",
    "gt": ">",
    "circ": "°",
    "to": "→",
    "rightarrow": "→",
    "dots": "…",
    "ldots": "…",
    "sum": "∑",
    "degree": "°",
    **{name: name for name in ("sin", "cos", "tan", "log", "ln", *"%{}_&#")},
    **dict.fromkeys(("quad", *", ;:"), " "),
    **dict.fromkeys(("left", "right", "text", "mathrm", "mathbf", "displaystyle", "!"), ""),
}
SHAPES = {"^": "sup", "_": "sub", r"\sqrt": "root"} | dict.fromkeys(
    (r"\frac", r"\dfrac", r"\tfrac"), "fraction"
)
DEEPEST = 20
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.", re.DOTALL)
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Part(NamedTuple):
    """A piece of a formula, as a page draws it and as one line of text."""

    drawn: Child
    text: str


def formula(source: str) -> Element:
    whole = _read(source)
    return h("span.sq-formula", whole.drawn, role="math", aria_label=whole.text)


def formula_text(source: str) -> str:
    """Write a formula on one line, for speech, spreadsheets and paper."""
    return _read(source).text


def unknown_commands(source: str) -> list[str]:
    commands = (token for token in _TOKEN.findall(source) if token.startswith("\\"))
    return [command for command in commands if command not in SHAPES and command[1:] not in SIGNS]


def _read(source: str) -> Part:
    return _part(deque(["{", *_TOKEN.findall(source.replace(r"^\circ", "°"))]), DEEPEST)


def _part(tokens: deque[str], depth: int) -> Part:
    token = tokens.popleft() if tokens else ""
    if depth and token == "{":
        parts = []
        while tokens and tokens[0] != "}":
            parts.append(_part(tokens, depth - 1))
        if tokens:
            tokens.popleft()
        return _joined("group", parts)
    if depth and (kind := SHAPES.get(token)):
        parts = []
        while tokens and len(parts) < (2 if kind == "fraction" else 1):
            if (part := _part(tokens, depth - 1)).drawn != " ":
                parts.append(part)
        return _joined(kind, parts)
    sign = SIGNS.get(token[1:], token) if token.startswith("\\") else token
    return Part(sign, sign)


def _joined(kind: str, parts: list[Part]) -> Part:
    drawn, text = [part.drawn for part in parts], "".join(part.text for part in parts)
    match kind:
        case "sup":
            raised = text.translate(_RAISED) if re.fullmatch(r"[0-9+-]+", text) else ""
            return Part(h("sup", drawn), raised or f"^{_bracketed(text)}")
        case "sub":
            lowered = text.translate(_LOWERED) if text.isdecimal() else ""
            return Part(h("sub", drawn), lowered or f"_{_bracketed(text)}")
        case "root":
            return Part(["√", h("span.sq-rooted", drawn)], f"√{_bracketed(text)}")
        case "fraction":
            over = h("span.sq-over", [h("span", each) for each in drawn])
            return Part(over, "/".join(_bracketed(part.text) for part in parts))
    return Part(drawn, text)


def _bracketed(text: str) -> str:
    return text if text.isalnum() else f"({text})"
