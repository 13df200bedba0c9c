"""Show a table's first rows, and ask which of its columns hold the name, group and number."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from squabble_widgets.art.card import described, face
from squabble_widgets.core.language import _, marked, ngettext, translate
from squabble_widgets.deck.choices import TableChoices
from squabble_widgets.deck.numbers import written
from squabble_widgets.deck.problems import quoted, shortened
from squabble_widgets.screens.editor.importing import Imported
from squabble_widgets.screens.editor.wording import decimal_mark_choice
from squabble_widgets.ui.controls import button, note, picture, row
from squabble_widgets.ui.inputs import menu, switch
from squabble_widgets.ui.markup import Child, Element, act, h

if TYPE_CHECKING:
    from squabble_widgets.deck.formats.card_table import CardTable

ROWS_SHOWN = 3
ASKED = {
    "name": marked("Name"),
    "fields": marked("Group"),
    "citations": marked("Number"),
    "prizes": marked("Medals"),
}


class ColumnChooser:
    """Draws the questions about one import. Each answer has the import read again."""

    def __init__(self, found: Imported, read_again: Callable[[TableChoices], None]) -> None:
        self._found, self._read_again = found, read_again
        self._choices, self._layout = found.source.choices, found.draft.layout

    def draw(self) -> Element:
        table, card = self._found.draft.table, self._found.first_card
        question = _("Which column is which? Any others are kept as details.")
        return h(
            ".sq-editor-columns",
            [h("p", question), self._first_rows(table)] if table else None,
            h(
                ".sq-editor-questions",
                self._menus(table) if table else None,
                self._questions(table),
            ),
            picture(face(card), described(card), "span.sq-face") if card else None,
        )

    def _first_rows(self, table: "CardTable") -> Element:
        roles = {column: ASKED[key] for key in ASKED for column in self._layout.get(key, ())}
        headings = [
            h(
                "th",
                h("small", translate(roles.get(column, ""))),
                shortened(label),
                scope="col",
                classes={"sq-chosen": column in roles},
            )
            for column, label in table.labels.items()
        ]
        rows = [
            h("tr", [h("td", shortened(row.text(column))) for column in table.labels])
            for row in table.rows[:ROWS_SHOWN]
        ]
        return h(
            ".sq-editor-rows",
            h("table.sq-table.sq-editor-example", h("thead", h("tr", headings)), h("tbody", rows)),
            role="group",
            aria_label=_("The first rows"),
            tabindex=0,
        )

    def _menus(self, table: "CardTable") -> Element:
        options = {str(column): shortened(label) for column, label in table.labels.items()}
        menus = []
        for key, label in ASKED.items():
            chosen = "".join(map(str, self._layout.get(key, [])[:1]))
            optional = key in ("fields", "prizes") or not chosen
            offered = ({"": _("None")} if optional else {}) | options
            menus.append(menu(translate(label), offered, chosen, act(self._choose, key)))
        return h(".sq-editor-menus", menus)

    def _questions(self, table: "CardTable | None") -> Iterator[Child]:
        found, choices = self._found, self._choices
        if found.ambiguous:
            yield self._thousands_or_decimal(found.ambiguous)
        elif choices.decimal_mark:
            yield decimal_mark_choice(choices.decimal_mark, self._change)
        if found.blank_rows or choices.skip_blank:
            count = ngettext("There is {n}.", "There are {n}.", found.blank_rows)
            flip = act(self._change, "skip_blank", not choices.skip_blank)
            about = count if found.blank_rows else ""
            yield switch(_("Leave out rows with no number"), choices.skip_blank, flip, about=about)
        if table and not table.sheet.headed:
            headed = table.headings is not None
            yield switch(_("The first row holds headings"), headed, act(self._head, not headed))

    def _thousands_or_decimal(self, text: str) -> Element:
        """Ask what a number means, since few people know what a decimal mark is."""
        readings = number.readings if (number := written(text)) else {}
        labels = _("It is a decimal"), _("It is in the thousands")
        answers = [
            button(label, act(self._change, "decimal_mark", mark))
            for label, mark in zip(
                labels, sorted(readings, key=lambda m: abs(readings[m])), strict=True
            )
        ]
        question = _("How should {value} be read?", value=quoted(text))
        return note(h("p", question), row(answers[::-1]), look="warning")

    def _choose(self, key: str, column: str) -> None:
        """Give a key its column. A key that had that column until now is guessed afresh."""
        group = [int(column)] if column.isdecimal() else []
        kept = {each: self._layout.get(each, []) for each in ASKED}
        columns = {each: held for each, held in kept.items() if not set(held) & set(group)}
        # What was said of the old numbers need not hold for the new ones.
        mark = "" if key == "citations" else self._choices.decimal_mark
        self._read_again(self._choices._replace(columns=columns | {key: group}, decimal_mark=mark))

    def _head(self, headed: bool) -> None:
        self._read_again(self._choices._replace(columns={}, headed=headed))

    def _change(self, name: str, value: Any) -> None:
        self._read_again(self._choices._replace(**{name: value}))
