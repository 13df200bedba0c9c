"""Write a deck as the bytes of a YAML, xlsx or CSV file. In each, text stays text."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias

import yaml

from squabble_widgets.core.game import Json
from squabble_widgets.deck.card import CARD_KEYS, Card
from squabble_widgets.deck.deck import FORMAT, Deck
from squabble_widgets.deck.keys import CARD, DETAIL_PREFIX
from squabble_widgets.deck.numbers import as_typed
from squabble_widgets.deck.spreadsheet_text import as_text

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

Rows: TypeAlias = list[list[str | float]]
Unfinished: TypeAlias = Sequence[Mapping[str, object]]
"""Each unfinished card is given by its keys, with its values just as they were typed."""

_ALWAYS = ("name", "fields", "prizes", "citations", "paradigm_shift", "bio")
_ORDER = tuple(dict.fromkeys([*_ALWAYS, *CARD_KEYS, "unfinished"]))
_LONGEST_CELL = 32_000
"""Excel cuts a cell at 32,767 characters, so a picture takes several columns."""


def _written(deck: Deck, unfinished: Unfinished) -> list[Json]:
    """List each card's values in order, leaving out those that say nothing."""
    cards = [*map(Card.values, deck), *({"unfinished": "yes", **card} for card in unfinished)]
    names = {key: key for key in _ORDER} | {"citations": _number_key(deck)}
    return [
        {names[k]: card[k] for k in _ORDER if card.get(k, False) is not False and card[k] != {}}
        for card in cards
    ]


def _number_key(deck: Deck) -> str:
    """Name the key of a card's number. Only a count of citations is written as one."""
    return "citations" if deck.words.counts_citations else "number"


def _heading(deck: Deck, unfinished: Unfinished) -> Json:
    """List what is said of the whole deck, with a decimal mark if 1.008 could be misread."""
    doubtful = any(re.search(r"\.\d{3}$", as_typed(card.number)) for card in deck)
    return {
        "name": deck.name,
        "about": deck.about,
        "format": FORMAT if unfinished else deck.version,
        **deck.words.values(),
        **({"decimal_mark": "point"} if doubtful else {}),
    }


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def quote_if_unusual(self, text: str) -> yaml.Node:
        unusual = not re.fullmatch(r"[^\W\d_][\w .’'()-]*", text)
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if unusual else None)

    def in_brackets(self, names: tuple[str, ...]) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", names, flow_style=True)


_Dumper.add_representer(str, _Dumper.quote_if_unusual)
_Dumper.add_representer(tuple, _Dumper.in_brackets)


def to_yaml(deck: Deck, unfinished: Unfinished = ()) -> bytes:
    data = {
        "format": None,
        **_heading(deck, unfinished),
        "fields": [{key: v for key, v in field.values().items() if v} for field in deck.fields],
        "cards": _written(deck, unfinished),
    }
    filled = {key: value for key, value in data.items() if value != ""}
    # One line for each value: a folded line is easy to break by hand.
    text = yaml.dump(filled, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**9)
    return text.encode()


def to_csv(deck: Deck, unfinished: Unfinished = ()) -> bytes:
    """Write the cards last, so that a row added at the end is a card. The BOM is for Excel."""
    file = io.StringIO()
    rows = [*_details(deck, unfinished), [], *_fields(deck), [], *_cards(deck, unfinished)]
    csv.writer(file).writerows([as_text(c) if isinstance(c, str) else c for c in r] for r in rows)
    return file.getvalue().encode("utf-8-sig")


def to_xlsx(deck: Deck, unfinished: Unfinished = ()) -> bytes:
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.worksheets[0])
    _fill(book.create_sheet("Cards"), _cards(deck, unfinished))
    _fill(book.create_sheet("Fields"), _fields(deck))
    _fill(book.create_sheet("Deck"), _details(deck, unfinished))
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _details(deck: Deck, unfinished: Unfinished) -> Rows:
    heading = _heading(deck, unfinished)
    labels = (_label("deck_name" if key == "name" else key) for key in heading)
    return [[*labels], ["yes" if value is True else value for value in heading.values()]]


def _label(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _fields(deck: Deck) -> Rows:
    rows: Rows = [[*field.values().values()] for field in deck.fields]
    return [["Field", "Colour", "Symbol", "About"], *rows]


def _cards(deck: Deck, unfinished: Unfinished) -> Rows:
    simple = all(re.fullmatch(r"[\w &'’-]+", field.name) for field in deck.fields)
    cards = [_cells(card, "; " if simple else "\n") for card in _written(deck, unfinished)]
    always = [_label(_number_key(deck) if key == "citations" else key) for key in _ALWAYS]
    headings = list(dict.fromkeys([*always, *(heading for card in cards for heading in card)]))
    return [[*headings], *([card.get(heading, "") for heading in headings] for card in cards)]


def _cells(card: Json, between_fields: str) -> dict[str, str | float]:
    """Give a card's cells by their headings."""
    picture, details = card.pop("picture", ""), card.pop("details", {})
    card["fields"] = between_fields.join(card.get("fields", ()))
    cells = {
        _label(key): value if type(value) in (str, int, float) else CARD_KEYS[key].type.write(value)
        for key, value in card.items()
    }
    for heading, text in details.items():
        is_taken = CARD.key(heading) or CARD.resembled(heading) or heading.startswith(DETAIL_PREFIX)
        cells[DETAIL_PREFIX + heading if is_taken else heading] = text
    for part, start in enumerate(range(0, len(picture), _LONGEST_CELL), 1):
        cells[f"Picture {part}" if part > 1 else "Picture"] = picture[start : start + _LONGEST_CELL]
    return cells


def _fill(sheet: "Worksheet", rows: Rows) -> None:
    from openpyxl.styles import Font, PatternFill
    from openpyxl.utils import get_column_letter

    for row, values in enumerate(rows, 1):
        for column, value in enumerate(values, 1):
            if not isinstance(value, str):
                sheet.cell(row, column, value)
            elif value:
                cell = sheet.cell(row, column, re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value))
                # As text, whatever it begins with, and still text when someone edits the cell.
                cell.data_type, cell.number_format = "s", "@"
    for column, downwards in enumerate(zip(*rows, strict=True), 1):
        dimension = sheet.column_dimensions[get_column_letter(column)]
        dimension.width = _width(downwards)
        if downwards[0] in ("Name", "Fields", "Bio"):
            dimension.number_format = "@"
        heading = sheet.cell(1, column)
        heading.font = Font(bold=True, color="FFFFFF")
        heading.fill = PatternFill("solid", fgColor="26346E")
    sheet.freeze_panes = "A2"


def _width(values: Sequence[str | float]) -> int:
    return min(60, max(14, *(len(str(value)) + 2 for value in values)))
