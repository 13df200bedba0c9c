"""Choosing a deck and its paper, and downloading the PDF."""

import re
from collections.abc import Iterator

from squabble_widgets.art.paper.printable import Cutout, Printable
from squabble_widgets.art.paper.printout import (
    Printout,
    can_print,
    games_with_own_cards,
    page_count,
    printable,
    printout,
)
from squabble_widgets.core.language import _, listed, ngettext
from squabble_widgets.screens.decks import decks_on_offer, listed_name
from squabble_widgets.screens.editor.own_deck import left_out, own_cards
from squabble_widgets.screens.paper_size import chosen_paper, paper_choice
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, note, picture, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import Option, choice, switch
from squabble_widgets.ui.markup import Child, Element, act, h
from squabble_widgets.ui.work import Progress

MOST_WARNINGS_SHOWN = 10


class PrintPage(Screen):
    """`deck` names a built-in deck or a game, or is `own` for the deck in the visitor's editor."""

    def __init__(self, visit: Visit, deck: str = "") -> None:
        super().__init__(visit)
        self._choose_deck(deck)
        self._left_out = left_out(visit)
        self._backs = "bios"
        self._ink_saving = False
        self._warnings: dict[object, tuple[str, ...]] = {}
        """The latest PDF's warnings, under the choices that it was made from."""

    def title(self) -> str:
        return _("Print cards")

    def draw(self) -> Element:
        if not can_print():
            return h(".sq-page.sq-narrow", _elsewhere())
        return h(
            ".sq-page.sq-print",
            h("section.sq-sheet", h("h2", _("What shall we print?")), self._choices()),
            h("section.sq-sheet", h("h2", _("Your cards")), self._preview()),
        )

    def download(self) -> None:
        deck, paper, backs, ink_saving = self._chosen()
        source = self._decks.get(deck, deck)

        def make(progress: Progress) -> Printout:
            return printout(
                source, paper=paper, backs=backs, ink_saving=ink_saving, progress=progress
            )

        self.browser.work(_("Making the PDF…"), make, self._hand_over)

    def _chosen(self) -> tuple[str, str, str, bool]:
        return self._deck, chosen_paper(self.browser), self._backs, self._ink_saving

    def _hand_over(self, made: Printout) -> None:
        stem = "-".join(re.findall(r"\w+", self._cards[self._deck].title.lower()))[:60] or "cards"
        self.browser.download(f"{stem}.pdf", made.pdf, "application/pdf")
        self._warnings = {self._chosen(): made.warnings}

    def _sample(self, cards: Printable) -> Cutout:
        return cards.sample(bios=self._backs == "bios", ink_saving=self._ink_saving)

    def _choices(self) -> Iterator[Child]:
        decks = [
            Option(
                key,
                listed_name(self._decks[key]) if key in self._decks else cards.title,
                picture(self._sample(cards).front),
                ngettext("{n} card", "{n} cards", len(cards)),
            )
            for key, cards in self._cards.items()
        ]
        deck = self._decks.get(self._deck)
        stories = _("Life stories") if deck and deck.words.of_scientists else _("Stories")
        backs = [
            Option("bios", stories, icon("book"), _("Best for reading")),
            Option("plain", _("Plain"), icon("cards"), _("Keeps hands secret")),
            Option("none", _("No backs"), icon("minus"), _("One side only")),
        ]
        chosen = self._backs
        if not self._cards[self._deck].sample(bios=True, ink_saving=False).has_bio:
            backs, chosen = backs[1:], "none" if chosen == "none" else "plain"
        yield choice(_("Deck"), decks, self._deck, self._choose_deck)
        yield paper_choice(self.browser)
        yield choice(_("Backs"), backs, chosen, self._choose_backs)
        yield switch(
            _("Save ink"),
            self._ink_saving,
            act(self._choose_ink, not self._ink_saving),
            symbol="print",
            about=_("Leaves the backgrounds white"),
        )

    def _preview(self) -> Iterator[Child]:
        cards = self._cards[self._deck]
        sample, two_sided = self._sample(cards), self._backs != "none"
        pages = page_count(len(cards), two_sided=two_sided)
        yield h(
            ".sq-print-sample",
            picture(sample.front, _("The front of {name}", name=sample.name)),
            two_sided and picture(sample.back, _("The back of {name}", name=sample.name)),
        )
        yield h(
            "p",
            ngettext("{n} page, with the rules.", "{n} pages, with the rules.", pages),
            " ",
            _("Print at actual size (100%) on both sides, turning on the long edge.")
            if two_sided
            else _("Print at actual size (100%) on one side."),
        )
        if sample.has_bio and two_sided:
            yield note(_("A story on the back gives a card away. Plain backs keep hands secret."))
        yield self._left_out_note()
        yield self._outcome()
        yield button(_("Download the PDF"), act(self.download), icon="download", look="main")

    def _left_out_note(self) -> Element | None:
        """Name the visitor's unfinished cards, by their deck or where it has no others to offer."""
        if not self._left_out or (self._deck != "own" and "own" in self._decks):
            return None
        names = [name or _("a card with no name") for name in self._left_out[:MOST_WARNINGS_SHOWN]]
        if more := len(self._left_out) - len(names):
            names.append(ngettext("{n} more", "{n} more", more))
        words = ngettext(
            "{n} card of yours is not finished, so it is left out: {names}.",
            "{n} cards of yours are not finished, so they are left out: {names}.",
            len(self._left_out),
            names=listed(names),
        )
        finish = button(_("Finish my cards"), self.visit.link("editor"), icon="edit")
        return note(h("p", words), row(finish), look="warning")

    def _outcome(self) -> Element:
        warnings = self._warnings.get(self._chosen(), ())
        is_made, lines = self._chosen() in self._warnings, list(warnings[:MOST_WARNINGS_SHOWN])
        if (more := len(warnings) - MOST_WARNINGS_SHOWN) > 0:
            lines.append(ngettext("…and {n} more warning.", "…and {n} more warnings.", more))
        return h(
            "div.sq-print-outcome",
            is_made and note(_("Your PDF is in your downloads."), look="good"),
            bool(lines) and note(h("ul", [h("li", line) for line in lines]), look="warning"),
            role="status",
            key="outcome",
        )

    def _choose_deck(self, chosen: str) -> None:
        """Gather what can be printed. The visitor's own pictures are read only if they will be."""
        self._decks = decks_on_offer(self.visit, own_cards(self.visit, pictures=chosen == "own"))
        self._cards = {key: printable(d) for key, d in self._decks.items()} | games_with_own_cards()
        self._deck = chosen if chosen in self._cards else next(iter(self._cards))

    def _choose_backs(self, backs: str) -> None:
        self._backs = backs

    def _choose_ink(self, saving: bool) -> None:
        self._ink_saving = saving


def _elsewhere() -> Element:
    return h(
        "section.sq-sheet",
        h("h2", _("Printing needs the installed game")),
        h(
            "p",
            _(
                "Sorry, this version runs inside your browser and can't make a PDF. Install the"
                " game on a computer, and choose Print cards there, or type:"
            ),
        ),
        h("p", h("code", "squabble print scientists -o cards.pdf")),
        h("p", _("To print a deck of your own, download it from the card editor first.")),
    )
