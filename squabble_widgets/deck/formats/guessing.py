"""Guess where a table with its author's own headings begins, and what its columns hold."""

import re
from collections import Counter

from squabble_widgets.deck.choices import TableChoices
from squabble_widgets.deck.formats.card_table import CardTable, Layout
from squabble_widgets.deck.formats.sheet import Row, Sheet
from squabble_widgets.deck.headings import names_years
from squabble_widgets.deck.keys import CARD, REQUIRED
from squabble_widgets.deck.numbers import written
from squabble_widgets.deck.text import plain

_SEARCHED = 100
_LONGEST_LABEL = 80
_FEW_ROWS = 8
_RANK = re.compile(r"#|(?:n[oº°]?|id|rank|pos|position|posición|puesto)\.?", re.IGNORECASE)
_FIGURES = re.compile(r"\s*\d+(?:[-–/:.,]| \w+ )\d")


def find_table(sheet: Sheet, rows: list[Row], choices: TableChoices) -> CardTable | None:
    """Return the table among these rows of a sheet. It begins at the first row that is wide."""
    widths = Counter(len(row.cells) for row in rows[:_SEARCHED] if len(row.cells) > 1)
    if not widths:
        return None
    usual = widths.most_common(1)[0][0]
    wide = (at for at, row in enumerate(rows) if len(row.cells) > max(1, usual / 2))
    named = 0 if sheet.headed else _named_row(rows, choices)
    top = next(wide) if named is None else named
    first, below, headed = rows[top], rows[top + 1 :], choices.headed
    if headed is None:
        headed = named is not None or _heads(CardTable(sheet, first, below))
    if not headed:
        return CardTable(sheet, None, rows[top:])
    return CardTable(sheet, first, [row for row in below if row.cells != first.cells])


def _named_row(rows: list[Row], choices: TableChoices) -> int | None:
    """Find the row that holds the headings which were chosen, or else those that decks know."""
    given = [each for columns in choices.listed().values() for each in columns]
    wanted = {plain(each) for each in given if isinstance(each, str)}
    for at, row in enumerate(rows[:_SEARCHED]):
        texts = [cell.text for cell in row.cells.values()]
        known = {CARD.key(text) for text in texts} & {*REQUIRED}
        if len(known) > 1 or (wanted and len(texts) > 1 and wanted <= set(map(plain, texts))):
            return at
    return None


def _heads(table: CardTable) -> bool:
    """Tell whether the first row has words above a column of numbers, or years above several."""
    above = [table.heading(column) for column in table.labels if table.is_numeric(column)]
    years = [text for text in above if text.isdecimal() and 1800 < int(text[:9]) < 2200]
    return not above or len(years) == len(above) > 1 or any(t and not written(t) for t in above)


def guessed(table: CardTable, layout: Layout) -> Layout:
    """Fill in the name, the number and the group from what the other columns hold."""
    layout = dict(layout)

    def offer(key: str, columns: list[int]) -> None:
        """Give a key the first of these columns that is free, preferring one with no other use."""
        taken = {c for k in REQUIRED for c in layout.get(k, ())}
        used = {column for group in layout.values() for column in group}
        free = sorted((c for c in columns if c not in taken), key=used.__contains__)
        if key not in layout and free:
            layout.update({k: [] for k, group in layout.items() if free[0] in group})
            layout[key] = free[:1]

    numbers = _numbers(table)
    others = [c for c in table.labels if c not in numbers and table.sample(c)]
    figures = [c for c in others if _begins_with_figures(table, c)]
    texts = [c for c in others if c not in figures]
    short = [c for c in texts if all(len(v.text) < _LONGEST_LABEL for v in table.sample(c))]
    varied = [c for c in short if table.is_varied(c)]
    # A table usually begins with its names, even under a heading such as "Country".
    for likely in ([c for c in varied if c == others[0]], varied, short, texts, others):
        offer("name", likely)
    offer("citations", numbers or figures)
    filled = [c for c in short if 2 * len(table.sample(c)) > table.sample_size]
    shared = [c for c in filled if c not in varied or len(table.rows) < _FEW_ROWS]
    offer("fields", sorted(shared, key=lambda c: table.kinds(c) < 2))
    return layout


def _numbers(table: CardTable) -> list[int]:
    """List the columns that are mostly numbers, the likeliest to decide a game first."""

    def unlikeliness(column: int) -> tuple[bool, bool, int]:
        heading = table.heading(column)
        return (
            table.counts_rows(column) or bool(_RANK.fullmatch(heading)),
            names_years(heading),
            column,
        )

    return sorted(filter(table.is_numeric, table.labels), key=unlikeliness)


def _begins_with_figures(table: CardTable, column: int) -> bool:
    """Tell whether a column holds dates, times or ranges, which are seldom names or groups."""
    return all(_FIGURES.match(value.text) for value in table.sample(column))
