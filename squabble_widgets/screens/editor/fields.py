"""Let the visitor change the names, colours and symbols of the deck's fields."""

from collections.abc import Iterator
from functools import partial

from squabble_widgets.art.svg import ink_on
from squabble_widgets.art.symbol import symbol, symbol_names
from squabble_widgets.core.language import _, marked, ngettext, translate
from squabble_widgets.deck.field import COLOURS, Field
from squabble_widgets.deck.field_names import counted_separately, misspelt
from squabble_widgets.deck.text import folded
from squabble_widgets.screens.editor.combining import field_uses
from squabble_widgets.screens.editor.edits import Edits
from squabble_widgets.screens.editor.review import Review
from squabble_widgets.ui.controls import button, dialog, icon_button, note, picture, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import Option, choice, form, labelled, text_box
from squabble_widgets.ui.markup import Action, Element, act, h

COLOUR_NAMES = (
    *(marked("Blue"), marked("Orange"), marked("Green"), marked("Purple")),
    *(marked("Teal"), marked("Pink"), marked("Brown"), marked("Grey")),
)


class FieldList:
    def __init__(self, edits: Edits) -> None:
        self._edits, self._browser = edits, edits.visit.browser

    def draw(self, review: Review) -> Element:
        uses = field_uses(review.edited)
        rows = [self._field(review, each, uses[each]) for each in review.edited.fields]
        rule = (
            _("When every card that is played shares a field, there is a squabble.")
            if review.words.says_field
            else _("When every card that is played shares a group, there is a squabble.")
        )
        return h(
            "section.sq-sheet",
            h("h2", fields_title(review)),
            h("p", rule),
            self._slips(review),
            h("ul.sq-editor-field-list", rows),
            field_adder(review, act(self._add)),
            key="fields",
        )

    def _field(self, review: Review, field_id: str, uses: int) -> Element:
        typed = review.edited.fields[field_id]
        field = review.fields.get(field_id, Field(_("(No name)"), COLOURS[-1]))
        change = partial(act, self._edits.change_field, field_id)
        delete = act(self._edits.delete, "fields", field_id)
        count = ngettext("On {n} card", "On {n} cards", uses)
        return h(
            "li",
            h(
                "button.sq-editor-badge",
                swatch(field.symbol, field.colour),
                icon("edit"),
                type="button",
                aria_label=_("Colour and symbol of {field}", field=field.name),
                on_tap=act(self._offer_looks, field_id),
            ),
            text_box(
                _("Name"),
                typed["name"],
                change("name"),
                on_change=act(self._edits.rename_field, field_id),
                about=count if field_id in review.fields else _("Give it a name."),
            ),
            text_box(_("What it is about"), typed["about"], change("about"), lines=2),
            icon_button(_("Delete {name}", name=field.name), delete, "trash"),
            key=field_id,
        )

    def _slips(self, review: Review) -> Iterator[Element]:
        """Offer to merge each field that looks like a misspelling of a commoner one."""
        ids = {field.name: field_id for field_id, field in review.fields.items()}
        used = (look.name for checked in review.cards.values() for look in checked.card.looks)
        for slip, meant in misspelt((), used):
            question = counted_separately(slip, meant)
            merge = act(self._edits.rename_field, ids[slip], meant)
            yield note(row(h("p", question), button(_("Merge them"), merge, icon="check")))

    def _add(self, typed: dict[str, str]) -> None:
        if folded(name := typed.get("field", "")):
            self._edits.new_field(name)

    def _offer_looks(self, field_id: str) -> None:
        self._browser.show(partial(self._looks, field_id))

    def _looks(self, field_id: str) -> Element:
        review = self._edits.review()
        field = (review and review.fields.get(field_id)) or Field("", COLOURS[-1])
        change = self._edits.change_field
        colours = [
            Option(code, translate(name), swatch(field.symbol, code))
            for code, name in zip(COLOURS, COLOUR_NAMES, strict=True)
        ]
        symbols = [Option(n, _(n), swatch(n, field.colour)) for n in symbol_names()]
        any_colour = act(change, field_id, "colour")
        return dialog(
            _("Colour and symbol"),
            choice(_("Colour"), colours, field.colour, change, field_id, "colour"),
            labelled(
                _("Any other colour"),
                h("input", type="color", value=field.colour, on_input=any_colour),
            ),
            choice(_("Symbol"), symbols, field.symbol, change, field_id, "symbol"),
            row(button(_("Done"), act(self._browser.close), icon="check", look="main")),
            close=act(self._browser.close),
            wide=True,
        )


def fields_title(review: Review) -> str:
    return _("Fields") if review.words.says_field else _("Groups")


def field_adder(review: Review, add: Action) -> Element:
    """Draw a box for a new field's name, which empties once the field is there."""
    label = _("Another field") if review.words.says_field else _("Another group")
    box = text_box(label, "", None, name="field", key=len(review.fields), focus=True)
    plus = h("button.sq-button", icon("plus"), h("span.sq-label", _("Add")), type="submit")
    return form(add, box, plus, submit_on_leaving=True)


def swatch(name: str, colour: str) -> Element:
    drawing = symbol(name, ink_on(colour))
    return picture(drawing, selector="span.sq-editor-swatch", style=f"background:{colour}")
