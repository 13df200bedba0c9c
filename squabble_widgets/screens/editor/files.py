"""Let the visitor begin a deck, import cards, and save the deck as a file."""

import re
from collections.abc import Sequence
from functools import partial

from squabble_widgets.art.card import face
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import _, ngettext, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.limits import LONGEST_TEXT
from squabble_widgets.deck.loading import builtin_decks, load_deck
from squabble_widgets.screens.covers import showpieces
from squabble_widgets.screens.editor.editable import editable, unfinished_cards
from squabble_widgets.screens.editor.edits import Edits
from squabble_widgets.screens.editor.import_dialog import ImportDialog
from squabble_widgets.screens.editor.review import Review
from squabble_widgets.screens.editor.starters import blank, template
from squabble_widgets.ui.browser import XLSX
from squabble_widgets.ui.controls import button, confirm, note, picture, row
from squabble_widgets.ui.inputs import file_button, text_box
from squabble_widgets.ui.markup import Action, Child, Element, act, h


class Files:
    def __init__(self, edits: Edits) -> None:
        self._edits, self._browser = edits, edits.visit.browser
        self._import = ImportDialog(edits)

    def welcome(self) -> Child:
        sheets = self._start_section(_("Start here")), self._import_section()
        return h(".sq-editor-ways", sheets, key="welcome")

    def draw(self, review: Review) -> Element:
        again = self._start_section(_("Start again"))
        sheets = self._save_section(review), self._import_section(), again
        return h(".sq-editor-ways", sheets, key="files")

    def _start_section(self, heading: str) -> Element:
        empty = Card(_("Your name here"), (_("Science"),), 0, emblem="missing-piece")
        starts = [_start(_("A blank deck"), empty, act(self._ask, ""))]
        for name in builtin_decks():
            deck = load_deck(name)
            label = _("A copy of {deck}", deck=translate(deck.name))
            starts.append(_start(label, showpieces(deck)[0], act(self._ask, name)))
        return h(
            "section.sq-sheet",
            h("h2", heading),
            h(".sq-editor-starts", starts),
            h("small", _("Your deck is kept in this browser. Nobody sees it unless you share it.")),
        )

    def _ask(self, name: str) -> None:
        """Ask before replacing a deck, since undoing lasts only as long as the page."""
        if not self._edits.edited.cards:
            self._begin(name)
            return
        confirm(
            self._browser,
            _("Start again?"),
            _("This replaces your deck. To keep it, save a copy first."),
            _("Replace my deck"),
            act(self._begin, name),
            icon="swap",
            no=_("Keep my deck"),
        )

    def _begin(self, name: str) -> None:
        """Begin with a copy of a built-in deck, or with a blank one if no name is given."""
        self._edits.begin(editable(load_deck(name), translated=True) if name else blank())
        if not name:
            self._edits.open_new_card()

    def _import_section(self) -> Element:
        how = _("Give each card a row, with a name and a number. You choose the columns next.")
        kinds = _("A file may be xlsx, ods, CSV or YAML. Choose several to join them up.")
        return h(
            "section.sq-sheet",
            h("h2", _("From a spreadsheet")),
            h("p", how),
            _example(),
            row(
                file_button(_("Open a file"), act(self._import.upload), accept="", multiple=True),
                button(_("Paste cells"), act(self._import.offer_paste), icon="edit"),
                button(_("Get a template"), act(self._download_template), icon="download"),
            ),
            h("small.sq-wordy", kinds),
        )

    def _save_section(self, review: Review) -> Element:
        def download(label: str, suffix: str) -> Element:
            action = act(self.download, suffix) if review.cards else None
            return button(label, action, icon="download")

        about, describe = review.edited.heading["about"], act(self._edits.change_heading, "about")
        left_out = len(review.cards) - len(review.finished)
        saved_too = ngettext(
            "{n} unfinished card is saved too, and is left out of games.",
            "{n} unfinished cards are saved too, and are left out of games.",
            left_out,
        )
        return h(
            "section.sq-sheet",
            h("h2", _("Save a copy")),
            text_box(_("About this deck"), about, describe, lines=2, maxlength=LONGEST_TEXT),
            row(download(_("Spreadsheet (xlsx)"), ".xlsx"), download(_("Text (YAML)"), ".yaml")),
            left_out > 0 and note(saved_too),
        )

    def download(self, suffix: str) -> None:
        if review := self._edits.review():
            self._send_file(review.whole_deck, suffix, unfinished_cards(review))

    def _download_template(self) -> None:
        self._send_file(template(), ".xlsx")

    def _send_file(self, deck: Deck, suffix: str, unfinished: Sequence[Json] = ()) -> None:
        from squabble_widgets.deck.saving import WRITERS

        name = re.sub(r'[\\/:*?"<>|.\s]+', "-", deck.name)[:60].strip("-") or "deck"
        media_type = XLSX if suffix == ".xlsx" else "application/yaml"
        send = partial(self._browser.download, name + suffix, media_type=media_type)
        self._browser.work(
            _("Saving the deck…"), lambda _progress: WRITERS[suffix](deck, unfinished), send
        )


def _example() -> Element:
    headings = (_("Volcano"), _("Type"), _("Height (m)"))
    cells = [("Fuji", _("Cone"), "3776"), ("Mauna Loa", _("Shield"), "4169")]
    return h(
        "table.sq-table.sq-editor-example",
        h("caption.sq-unseen", _("An example")),
        h("thead", h("tr", [h("th", text, scope="col") for text in headings])),
        h("tbody", [h("tr", [h("td", text) for text in line]) for line in cells]),
    )


def _start(label: str, cover: Card, action: Action) -> Element:
    drawing = picture(face(cover), selector="span.sq-face")
    return h("button.sq-editor-start", drawing, label, type="button", on_tap=action)
