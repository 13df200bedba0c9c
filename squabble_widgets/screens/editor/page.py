"""Draw the card editor: what can be done with the deck, above one of the editor's parts."""

from collections.abc import Iterator

from squabble_widgets.core.language import _, marked, ngettext, translate
from squabble_widgets.deck.checking import FEWEST_TO_DEAL, play_warning
from squabble_widgets.screens.editor.balance import BalanceReport
from squabble_widgets.screens.editor.card_form import CardForm
from squabble_widgets.screens.editor.edits import Edits
from squabble_widgets.screens.editor.fields import FieldList, fields_title
from squabble_widgets.screens.editor.files import Files
from squabble_widgets.screens.editor.gallery import Gallery
from squabble_widgets.screens.editor.review import Review
from squabble_widgets.screens.editor.wording import Wording
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import (
    Look,
    button,
    erasure_warning,
    icon_button,
    note,
    progress,
    row,
)
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import Option, choice, text_box
from squabble_widgets.ui.markup import Child, Element, act, h

PARTS = {
    "cards": (marked("Cards"), "cards"),
    "fields": (marked("Fields"), "star"),
    "words": (marked("Words"), "speak"),
    "balance": (marked("Balance"), "chart"),
    "files": (marked("Open and save"), "download"),
}


class EditorPage(Screen):
    """Can give its deck to the class, if it has the teacher's `secret`. Their panel checks it."""

    def __init__(self, visit: Visit, secret: str = "") -> None:
        super().__init__(visit)
        self._secret = secret
        self._edits = edits = Edits(visit)
        self._gallery, self._form = Gallery(edits), CardForm(edits)
        self._fields, self._files = FieldList(edits), Files(edits)
        self._balance = BalanceReport(visit.browser)
        self._wording = Wording(edits)

    def title(self) -> str:
        return _("Make cards")

    def update(self) -> None:
        review = self._edits.review() if self._edits.place == "balance" else None
        self._balance.update(review.playable if review else None)

    def draw(self) -> Element:
        review = self._edits.review()
        body: Child
        if review is None:
            body = [self._secret and row(self._way_back()), self._files.welcome()]
        elif self._edits.place in review.cards:
            body = self._form.draw(review, self._edits.place)
        else:
            body = [self._summary(review), self._erasure(review), self._parts(review)]
        return h(".sq-page.sq-editor", body, self._undo())

    def _erasure(self, review: Review) -> Child:
        return bool(review.cards) and erasure_warning(
            self.browser, act(self._files.download, ".xlsx")
        )

    def _summary(self, review: Review) -> Element:
        ready, playable = len(review.finished), review.playable
        warning = play_warning(review.finished) if playable else ""
        name, rename = review.edited.heading["name"], act(self._edits.change_heading, "name")
        return h(
            "section.sq-sheet.sq-editor-summary",
            text_box(_("Name of the deck"), name, rename, placeholder=_("My deck")),
            row(self._deck_buttons(review)),
            h(
                ".sq-editor-count",
                h("strong", ngettext("{n} card is ready.", "{n} cards are ready.", ready)),
                self._flagged(review),
                not playable and self._too_few(review),
            ),
            warning and note(warning, look="warning"),
        )

    def _deck_buttons(self, review: Review) -> Iterator[Child]:
        link, playable = self.visit.link, review.playable
        play = link("setup", game="squabble", deck="own") if playable else None
        if self._secret:
            give = link("teacher", secret=self._secret, deck="own") if playable else None
            yield button(_("Give it to the class"), give, icon="people", look="main", focus=False)
        look: Look = "plain" if self._secret else "main"
        yield button(_("Play"), play, icon="play", look=look, focus=False)
        if "print" not in self.visit.absent:
            printing = link("print", deck="own") if review.deck else None
            yield button(_("Print"), printing, icon="print")
        if self._secret:
            yield self._way_back()

    def _way_back(self) -> Element:
        back = self.visit.link("teacher", secret=self._secret)
        return button(_("Back to the class"), back, icon="back")

    def _flagged(self, review: Review) -> Iterator[Element]:
        if ids := [card_id for card_id, checked in review.cards.items() if checked.problems]:
            label = ngettext("Finish {n} card", "Finish {n} cards", len(ids))
            yield button(label, act(self._edits.go, ids[0]), icon="warning")
        if ids := [each for each, c in review.cards.items() if c.warnings and not c.problems]:
            label = ngettext("Check {n} card", "Check {n} cards", len(ids))
            yield button(label, act(self._edits.go, ids[0]), icon="help")

    def _too_few(self, review: Review) -> Iterator[Child]:
        wanted = FEWEST_TO_DEAL - (ready := len(review.finished))
        yield h("span", ngettext("Add {n} more to play.", "Add {n} more to play.", wanted))
        yield progress(_("Cards ready to play"), ready, FEWEST_TO_DEAL)
        if review.words.counts_citations:
            yield button(_("Borrow some scientists"), act(self._edits.borrow_cards), icon="people")

    def _parts(self, review: Review) -> Iterator[Child]:
        part = self._edits.place if self._edits.place in PARTS else "cards"
        options = [
            Option(key, fields_title(review) if key == "fields" else translate(name), icon(look))
            for key, (name, look) in PARTS.items()
        ]
        yield choice(_("Parts of the editor"), options, part, self._edits.go, labelled=False)
        drawings = {
            "cards": self._gallery.draw,
            "fields": self._fields.draw,
            "words": self._wording.draw,
            "balance": self._balance.draw,
            "files": self._files.draw,
        }
        yield drawings[part](review)

    def _undo(self) -> Element:
        undos = self._edits.undos
        offer = bool(undos) and h(
            ".sq-editor-undo",
            h("p", undos[-1].message),
            button(_("Undo"), act(self._edits.undo), icon="undo"),
            icon_button(_("Close"), act(self._edits.forget_undos), "close"),
        )
        return h(".sq-editor-foot", offer, role="status")
