"""Hold the headings and rows of one table of cards."""

import re
from dataclasses import dataclass
from functools import cached_property

from squabble_widgets.core.language import _
from squabble_widgets.deck import limits
from squabble_widgets.deck.draft import Value
from squabble_widgets.deck.formats.sheet import Row, Sheet, letters
from squabble_widgets.deck.numbers import written
from squabble_widgets.deck.text import folded, one_line, plain

Layout = dict[str, list[int]]
"""A layout gives the columns of each key that the table holds."""

TOTAL = re.compile(r"(grand |sub ?)?(totals?|totales|sum|suma|average|mean|media|promedio|count)\b")
_SAMPLE = 200


@dataclass(frozen=True)
class CardTable:
    sheet: Sheet
    headings: Row | None
    rows: list[Row]

    @cached_property
    def labels(self) -> dict[int, str]:
        """Give each column its heading, or a name such as "Column C" where it has none."""
        headings = self.headings.cells if self.headings else {}
        columns = sorted({*headings, *(column for row in self.rows for column in row.cells)})
        limits.KEYS.check(len(columns))
        return {
            column: one_line(headings[column].text)
            if column in headings
            else _("Column {letter}", letter=letters(column))
            for column in columns
        }

    def heading(self, column: int) -> str:
        return one_line(self.headings.text(column)) if self.headings else ""

    @cached_property
    def _sampled(self) -> list[Row]:
        """Take the first rows, less notes and totals, which say nothing of a column."""
        first = self.rows[:_SAMPLE]
        return [row for row in first if len(row.cells) > 1 and not _is_sum(row)] or first

    @property
    def sample_size(self) -> int:
        return len(self._sampled)

    def sample(self, column: int) -> list[Value]:
        return [row.cells[column] for row in self._sampled if column in row.cells]

    def is_varied(self, column: int) -> bool:
        """Tell whether nearly every cell of a column is different, as names are."""
        return self.kinds(column) >= 0.8 * self.sample_size

    def kinds(self, column: int) -> int:
        return len({folded(value.text) for value in self.sample(column)})

    def counts_rows(self, column: int) -> bool:
        """Tell whether a column only numbers the rows, from 0 or from 1."""
        texts = [value.text.strip() for value in self.sample(column)]
        return len(texts) > 1 and any(
            texts == [str(n + first) for n in range(len(texts))] for first in (0, 1)
        )

    def is_numeric(self, column: int) -> bool:
        values = self.sample(column)
        return 2 * sum(written(value.text) is not None for value in values) > len(values)


def _is_sum(row: Row) -> bool:
    """Tell whether a row holds only numbers and a word such as "Total"."""
    words = [cell.text for cell in row.cells.values() if written(cell.text) is None]
    return len(words) == 1 and bool(TOTAL.fullmatch(plain(words[0][:50])))
