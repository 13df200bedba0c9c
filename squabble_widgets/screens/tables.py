"""This name has moved to `table`."""

from squabble_widgets.screens.table import table_for as table_for
