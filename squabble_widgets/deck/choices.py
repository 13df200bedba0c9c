"""Hold what somebody has said about how their table is to be read."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from squabble_widgets.core.game import is_list

Column: TypeAlias = str | int
"""A column is given by its heading, its letter, or its position counting from 0."""
Columns: TypeAlias = Mapping[str, Column | Sequence[Column] | None]
"""Each key of a card is given its column or columns, or None if no column holds it."""


class TableChoices(NamedTuple):
    columns: Columns = MappingProxyType({})
    decimal_mark: str = ""
    skip_blank: bool = False
    """Rows with no number are left out and listed, instead of being problems."""
    headed: bool | None = None
    """This says whether the table has a row of headings. None leaves it to be guessed."""
    guessing: bool = False
    """Columns that are not known are guessed, since the person will see them and can object."""

    def listed(self) -> dict[str, list[Column]]:
        """Give the columns of each chosen key as a list, however they were written."""
        several: dict[str, Any] = {k: c if is_list(c) else [c] for k, c in self.columns.items()}
        return {key: [c for c in given if c not in (None, "")] for key, given in several.items()}


NO_CHOICES = TableChoices()
