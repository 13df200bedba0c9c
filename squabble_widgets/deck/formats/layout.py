"""Work out which column of a table holds which key of a card."""

import json
import re
from collections.abc import Iterator

from squabble_widgets.core.language import _, listed
from squabble_widgets.deck.card import CARD_KEYS
from squabble_widgets.deck.choices import Column, TableChoices
from squabble_widgets.deck.formats.card_table import CardTable, Layout
from squabble_widgets.deck.formats.guessing import guessed
from squabble_widgets.deck.formats.sheet import letters
from squabble_widgets.deck.keys import CARD
from squabble_widgets.deck.problems import DeckError, Findings, quoted
from squabble_widgets.deck.text import one_line, plain
from squabble_widgets.deck.values import FLAG, PRIZES, YEAR, Unreadable

_MOST_LISTED = 30
_COUNTERS = ("number", "numero")


def layout_of(table: CardTable, choices: TableChoices, findings: Findings) -> Layout:
    """Use the chosen columns, and match the others by their headings."""
    chosen = dict(_chosen(table, choices))
    taken = {column for group in chosen.values() for column in group}
    labels = {
        column: table.sheet.value(table.headings, column)
        for column in table.labels
        if table.headings and column not in taken
        if CARD.key(table.heading(column)) not in (None, "details", *chosen)
    }
    layout = CARD.match(labels, findings) | chosen
    if not any(CARD.is_sure(table.heading(column)) for column in layout.get("citations", ())):
        doubted = _misnamed(table, layout) - chosen.keys()
        layout = {key: group for key, group in layout.items() if key not in doubted}
    guess = guessed(table, layout)
    # A table need have no group, but one that seems to have must say so.
    needed = {"name", "citations", *(() if chosen else guess.keys() & {"fields"})}
    if choices.guessing:
        layout = guess
    elif not all(map(layout.get, needed)):
        raise findings.fatal(_which_columns(table, guess))
    return {key: group for key, group in layout.items() if group}


def _misnamed(table: CardTable, layout: Layout) -> set[str]:
    """Find the keys whose headings mean something else in somebody's own table.

    "Born" may hold towns, "Medals" may run to 28, "Area" may be in square kilometres, and a first
    column headed "Number" may only count the rows.
    """
    doubted = {key for key, group in layout.items() if group and not _suits(table, key, group[0])}
    numbers, groups = layout.get("citations", []), layout.get("fields", [])
    is_first = numbers == [min(table.labels)] and plain(table.heading(numbers[0])) in _COUNTERS
    if is_first and table.counts_rows(numbers[0]) and sum(map(table.is_numeric, table.labels)) > 1:
        doubted.add("citations")
    has_number = any(CARD.key(table.heading(column)) for column in numbers)
    if not has_number and all(table.is_numeric(c) and table.is_varied(c) for c in groups):
        doubted.add("fields")
    return doubted


def _suits(table: CardTable, key: str, column: int) -> bool:
    kind = CARD_KEYS[key].type if key in CARD_KEYS else None
    if kind is None or kind not in (PRIZES, FLAG, YEAR):
        return True
    misfits = 0
    for value in (values := table.sample(column)):
        try:
            kind.read(value)
        except Unreadable:
            misfits += 1
    return misfits <= (len(values) // 2 if kind is YEAR else 0)


def _chosen(table: CardTable, choices: TableChoices) -> Iterator[tuple[str, list[int]]]:
    for name, given in choices.listed().items():
        key = CARD.key(str(name)) or ""
        if key not in CARD_KEYS or key == "details":
            names = ["number" if k == "citations" else k for k in CARD_KEYS if k != "details"]
            message = _(
                "A card has no key {key}. Its keys are {keys}.",
                key=quoted(str(name)),
                keys=listed(names),
            )
            raise DeckError(message)
        yield key, [_column(table, each) for each in given]


def _column(table: CardTable, given: Column) -> int:
    """Find a column by its heading, as typed or less its brackets, or by its letter."""
    wanted = str(given)
    for same in (one_line, plain, lambda text: plain(re.sub(r"[(\[].*", "", text))):
        for column in table.labels:
            found = same(table.heading(column)) == same(wanted) != ""
            if found and (isinstance(given, str) or table.sheet.headed):
                return column
    for column in table.labels:
        if given in (column, letters(column)):
            return column
    message = _("There is no column {column}.", column=quoted(wanted))
    raise DeckError(f"{message} {_found(table)}")


def _found(table: CardTable) -> str:
    if table.headings is None:
        return _("No row of headings was found, so the columns go by their letters.")
    headings = [quoted(cell.text) for cell in table.headings.cells.values()]
    return _("The headings are {headings}.", headings=listed(headings[:_MOST_LISTED]))


def _which_columns(table: CardTable, guess: Layout) -> str:
    keys = {"name": "name", "fields": "fields", "number": "citations"}
    names = {
        name: table.heading(guess[key][0]) or letters(guess[key][0]) if guess.get(key) else "…"
        for name, key in keys.items()
        if guess.get(key) or key != "fields"
    }
    call = f"load_deck(source, columns={json.dumps(names, ensure_ascii=False)})"
    flags = " ".join(f"--column {quoted(f'{name}={each}')}" for name, each in names.items())
    message = _(
        "Say which columns hold the name, the group and the number. "
        "In Python, write {call}. On the command line, add {flags}.",
        call=call,
        flags=flags,
    )
    return f"{_found(table)} {message}"
