"""Let the visitor open files or paste cells, see what was found, and bring the cards in."""

from collections.abc import Iterator
from functools import partial, reduce

from squabble_widgets.core.language import _, ngettext
from squabble_widgets.deck.choices import TableChoices
from squabble_widgets.deck.problems import Problem, shortened
from squabble_widgets.screens.editor.columns import ColumnChooser
from squabble_widgets.screens.editor.combining import combined
from squabble_widgets.screens.editor.edits import Edits
from squabble_widgets.screens.editor.importing import Imported, Source, read_import
from squabble_widgets.ui.controls import button, dialog, note, row
from squabble_widgets.ui.inputs import Upload, form, submit, text_box
from squabble_widgets.ui.markup import Child, Element, act, h, scoped

MOST_PASTED = 2_000_000
MOST_LISTED = 50


class ImportDialog:
    def __init__(self, edits: Edits) -> None:
        self._edits, self._browser = edits, edits.visit.browser
        self._imports: list[Imported] = []
        self._pasted = ""

    def upload(self, upload: Upload) -> None:
        self._read(Source(upload.data, upload.name))

    def offer_paste(self) -> None:
        self._browser.show(self._paste_box)

    def _paste_box(self) -> Element:
        label = _("Copy the cells with their headings, and paste them here")
        box = text_box(
            label, self._pasted, None, lines=8, name="cells", maxlength=None, wrap="off", focus=True
        )
        return dialog(
            _("Paste cells"),
            form(act(self._paste), box, row(submit(_("Read the cells")))),
            close=act(self._close),
            wide=True,
        )

    def _paste(self, typed: dict[str, str]) -> None:
        cells = typed.get("cells", "")
        self._pasted = cells if len(cells) <= MOST_PASTED else ""
        self._read(Source(cells))

    def _read(self, source: Source, replacing: int | None = None) -> None:
        then = partial(self._receive, replacing)
        self._browser.work(_("Reading the cards…"), lambda _progress: read_import(source), then)

    def _read_again(self, at: int, choices: TableChoices) -> None:
        self._read(self._imports[at].source._replace(choices=choices), at)

    def _receive(self, replacing: int | None, found: Imported) -> None:
        """Show an import's report. Files chosen together arrive one by one, and share it."""
        if replacing is not None:
            self._imports[replacing : replacing + 1] = [found]
            return
        earlier = self._imports if self._browser.dialog == self._report else []
        self._imports = [*earlier, found]
        self._browser.show(self._report)

    def _report(self) -> Element:
        buttons, close = self._ways_in(), act(self._close)
        mendable = any(each.edited and each.problems for each in self._imports)
        return dialog(
            _("What was found"),
            [self._section(at, found) for at, found in enumerate(self._imports)],
            mendable
            and h("p", _("Mend these in the file, or bring the cards in and mend them here.")),
            self._other_number(),
            h(
                ".sq-row.sq-editor-accept",
                buttons,
                button(_("Cancel") if buttons else _("Try another"), close),
            ),
            close=close,
            wide=True,
        )

    def _section(self, at: int, found: Imported) -> Element:
        chooser = ColumnChooser(found, partial(self._read_again, at)).draw()
        if len(self._imports) > 1 and found.draft.table and not found.ambiguous:
            chooser = h("details.sq-editor-more", h("summary", _("Choose the columns")), chooser)
        head = h(".sq-editor-found", h("h3", found.title), _summary(found))
        return scoped(h("section.sq-editor-findings", head, chooser, _findings(found)), str(at))

    def _other_number(self) -> Child:
        """Warn before cards that measure one thing are added to a deck that measures another."""
        review = self._edits.review()
        cards = (found.first_card for found in self._imports)
        every = [*(review.finished[:1] if review else ()), *filter(None, cards)]
        kinds = dict.fromkeys(card.words.number_heading for card in every)
        names = " · ".join(kinds)
        warning = _(
            "These numbers differ: {names}. Joined up, they all take the first name.", names=names
        )
        return len(kinds) > 1 and note(warning)

    def _ways_in(self) -> list[Element]:
        if not any(each.edited for each in self._imports):
            return []
        settled = not any(each.ambiguous for each in self._imports)
        add, begin = (act(self._accept, adding) if settled else None for adding in (True, False))
        if not self._edits.edited.cards:
            return [button(_("Use these cards"), begin, icon="check", look="main")]
        return [
            button(_("Add to my deck"), add, icon="plus", look="main"),
            button(_("Replace my deck"), begin, icon="swap"),
        ]

    def _accept(self, adding: bool) -> None:
        decks = [each.edited for each in self._imports if each.edited]
        (self._edits.add if adding else self._edits.begin)(reduce(combined, decks))
        self._pasted = ""
        self._edits.go("cards")
        self._close()

    def _close(self) -> None:
        self._imports = []
        self._browser.close()


def _summary(found: Imported) -> Child:
    """Count the cards and the problems, whose list may be out of sight on a small screen."""
    if not found.edited:
        return None
    cards = ngettext("{n} card was found.", "{n} cards were found.", len(found.edited.cards))
    if count := len(found.problems) + len(found.warnings):
        return note(cards, " ", ngettext("See {n} note below.", "See {n} notes below.", count))
    return note(cards, look="good")


def _findings(found: Imported) -> Child:
    problems, warnings = found.problems, found.warnings
    return (
        _listed(ngettext("{n} thing to mend", "{n} things to mend", len(problems)), problems),
        _listed(ngettext("{n} thing to check", "{n} things to check", len(warnings)), warnings),
    )


def _listed(heading: str, problems: tuple[Problem, ...]) -> Iterator[Child]:
    if problems:
        yield h("h4", heading)
        yield h("ul", map(_problem, problems[:MOST_LISTED]))
    if (more := len(problems) - MOST_LISTED) > 0:
        yield h("p", ngettext("…and {n} more.", "…and {n} more.", more))


def _problem(problem: Problem) -> Element:
    card, place = h("b", shortened(problem.card)), h("small", problem.place)
    return h("li", card, " ", place, h("p", problem.message))
