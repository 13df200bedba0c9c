"""Find the tables of cards, fields and deck details among a file's sheets."""

from collections.abc import Iterator
from typing import NamedTuple

from squabble_widgets.core.language import _, listed
from squabble_widgets.deck import limits
from squabble_widgets.deck.checking import check_heading
from squabble_widgets.deck.choices import TableChoices
from squabble_widgets.deck.draft import Draft, DraftItem
from squabble_widgets.deck.formats.card_rows import add_cards, skipped
from squabble_widgets.deck.formats.card_table import CardTable
from squabble_widgets.deck.formats.guessing import find_table
from squabble_widgets.deck.formats.sheet import Row, Sheet
from squabble_widgets.deck.keys import CARD, DECK, FIELD, REQUIRED, Vocabulary, joined
from squabble_widgets.deck.problems import DeckError, Findings, quoted
from squabble_widgets.deck.text import plain

_NOTES_ALLOWED = 1_000
"""This many rows of titles, notes and repeated headings are allowed, besides the cards."""


class _Block(NamedTuple):
    kind: Vocabulary
    sheet: Sheet
    headings: Row
    rows: list[Row]


def draft_from_sheets(sheets: list[Sheet], choices: TableChoices, findings: Findings) -> Draft:
    blocks = [block for sheet in sheets for block in _blocks(sheet)]
    draft = Draft()
    for block in blocks:
        if block.kind is DECK and block.rows and not block.sheet.hidden:
            draft.details, *strays = _items(block, findings)
            if strays:
                message = _("This row is ignored. If it is a card, move it to the other cards.")
                findings.warn(message, strays[0].place)
        elif block.kind is FIELD and not block.sheet.hidden:
            draft.fields += _items(block, findings)
    check_heading(draft.details)
    tables = [CardTable(b.sheet, b.headings, b.rows) for b in blocks if b.kind is CARD]
    if not tables or choices.headed is False:
        tables = _own_tables(sheets, [b for b in blocks if b.kind is not CARD], choices)
    tables = _of_best_sheet(tables, findings)
    limits.CARDS.check(sum(1 + len(table.rows) for table in tables) - _NOTES_ALLOWED)
    _read_above(tables[0], blocks, draft, findings)
    for table in tables:
        add_cards(draft, table, choices, findings)
    return draft


def _own_tables(
    sheets: list[Sheet], others: list[_Block], choices: TableChoices
) -> list[CardTable]:
    """Find a table on each sheet. Where some have a column of numbers, keep only those."""
    found = (find_table(sheet, _rows_outside(others, sheet), choices) for sheet in sheets)
    tables = [table for table in found if table]
    if not tables:
        raise DeckError(
            _("No table was found. Give each card a row, with its name and number in two columns.")
        )
    return [table for table in tables if any(map(table.is_numeric, table.labels))] or tables


def _rows_outside(blocks: list[_Block], sheet: Sheet) -> list[Row]:
    inside = {row.number for b in blocks if b.sheet is sheet for row in (b.headings, *b.rows)}
    return [row for row in sheet.rows if row.number not in inside]


def _read_above(table: CardTable, blocks: list[_Block], draft: Draft, findings: Findings) -> None:
    """Take a lone first cell for the title, and list any other row that is above the table."""
    sheet, first = table.sheet, table.headings or table.rows[0]
    for row in _rows_outside(blocks, sheet):
        if row.number >= first.number:
            break
        if row is sheet.rows[0] and len(row.cells) == 1:
            draft.title = row.in_one_line
        else:
            findings.warn(skipped(row), sheet.place(row))


def _blocks(sheet: Sheet) -> Iterator[_Block]:
    """Split a sheet into blocks, each from one row of headings to the next."""
    block = None
    for count, row in enumerate(sheet.rows):
        if kind := _kind_headed_by(row, block):
            block = _Block(kind, sheet, row, [])
            yield block
        elif block and (block.kind is CARD or not _begins_table(row)):
            block.rows.append(row)
        elif count > _NOTES_ALLOWED:
            return
        else:
            block = None


def _begins_table(row: Row) -> bool:
    return row.after_gap and len(_keys(row, CARD) & {*REQUIRED, "prizes", "bio"}) > 1


def _keys(row: Row, vocabulary: Vocabulary) -> set[str | None]:
    return {vocabulary.key(cell.text) for cell in row.cells.values()}


def _kind_headed_by(row: Row, above: _Block | None) -> Vocabulary | None:
    """Find what kind of block this row holds the headings of, if any."""
    if above and row.cells == above.headings.cells:
        return above.kind
    has_number = any(cell.text[0].isdigit() for cell in row.cells.values())
    if len(row.cells) < 2 or (above and above.kind is CARD and has_number):
        return None
    if _keys(row, CARD).issuperset(REQUIRED):
        return CARD
    for vocabulary, signs in ((FIELD, {"colour", "symbol"}), (DECK, {"format"})):
        keys = _keys(row, vocabulary)
        if None not in keys and "name" in keys and keys & signs:
            return vocabulary
    return None


def _items(block: _Block, findings: Findings) -> list[DraftItem]:
    sheet = block.sheet
    labels = {column: sheet.value(block.headings, column) for column in block.headings.cells}
    columns = block.kind.match(labels, findings).items()
    return [
        DraftItem(
            {key: joined(key, [sheet.value(row, c) for c in group]) for key, group in columns},
            sheet.place(row),
        )
        for row in block.rows
    ]


def _of_best_sheet(tables: list[CardTable], findings: Findings) -> list[CardTable]:
    """Keep the tables of one sheet: the one named Cards, or else the first that has cards."""
    tables = [table for table in tables if table.rows] or tables
    shown = [table for table in tables if not table.sheet.hidden]
    if not shown:
        raise DeckError(
            _(
                "The only cards are on the hidden sheet {sheet}. Unhide it and save again.",
                sheet=quoted(tables[0].sheet.name),
            )
        )
    names = list(dict.fromkeys(table.sheet.name for table in shown))
    best = min(names, key=lambda name: plain(name) not in ("cards", "cartas"))
    if others := [quoted(name) for name in names if name != best]:
        findings.warn(
            _(
                "The cards were read from the sheet {sheet}, and not from {others}. "
                "Put all the cards that you want on one sheet, and name it Cards.",
                sheet=quoted(best),
                others=listed(others),
            )
        )
    return [table for table in shown if table.sheet.name == best]
