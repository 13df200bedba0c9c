"""Any lesson as a printed worksheet, or as its key."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count, zip_longest
from typing import TYPE_CHECKING, Any

from markdown_it.tree import SyntaxTreeNode

from squabble_widgets.art.card import face
from squabble_widgets.art.paper.layout import PAPERS
from squabble_widgets.art.paper.printout import PrintError, can_print
from squabble_widgets.art.svg import NAVY, TEAL
from squabble_widgets.core.language import _, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.screens.lessons.activities.activity import Activity
from squabble_widgets.screens.lessons.activities.wording import amount
from squabble_widgets.screens.lessons.cells import Output, Printed
from squabble_widgets.screens.lessons.embedded_app import is_game
from squabble_widgets.screens.lessons.host import Slot
from squabble_widgets.screens.lessons.notebook import Lesson
from squabble_widgets.screens.lessons.outlines import trial_run
from squabble_widgets.screens.lessons.posed import Chart, Posed
from squabble_widgets.screens.prose import parsed, pictures_in, plain, words_of

if TYPE_CHECKING:
    from squabble_widgets.art.paper.worksheet import Strip

LINES = {"written": 4, "task": 3}
"""How many lines are ruled for each kind of question, if more than one."""


def handout_pdf(lesson: Lesson, answers: bool = False, paper: str = "a4") -> bytes:
    """Make the worksheet in the reader's language, or with `answers` its key."""
    if not can_print():
        raise PrintError(_("Printing needs fpdf2 and matplotlib. Install them with pip."))
    return Handout(lesson, answers, paper).finish()


class Handout:
    """Lays a lesson out on paper. Its methods give strips, or blocks of strips to keep together."""

    def __init__(self, lesson: Lesson, answers: bool, paper: str) -> None:
        # Imported here, because fpdf2 is slow to load and the static site has none.
        from squabble_widgets.art.paper.worksheet import INDENT, Worksheet

        title = translate(lesson.title)
        self._title = _("Answers: {title}", title=title) if answers else title
        self._lesson, self._answers, self._indent = lesson, answers, INDENT
        self._run = trial_run(lesson)
        self._sheet, self._numbers = Worksheet(PAPERS[paper], self._title), count(1)

    def finish(self) -> bytes:
        sheet = self._sheet
        sheet.add(sheet.text(self._title, size=22, bold=True, colour=NAVY))
        if not self._answers:
            sheet.add(sheet.text(_("Name: {blank} Date: {short}", blank="_" * 40, short="_" * 18)))
        for step in range(len(self._lesson.steps)):
            for block in self._key(step) if self._answers else self._step(step):
                sheet.add(block)
        return sheet.finish()

    def _step(self, step: int) -> Iterator[Iterable["Strip"]]:
        words: list[Strip] = []
        cells, printed = self._lesson.steps[step], False
        for cell in cells:
            if cell.type == "markdown":
                words += self._prose(parsed(translate(cell.source)))
            for shown in self._run.outputs.get(cell, ()):
                for block in self._blocks(shown):
                    yield [*words, *block]  # Words stay with what they introduce.
                    words, printed = [], True
        if not printed and self._run.screens(*cells):
            words += self._sheet.text(_("This part needs a screen."), bullet="▸")
        yield words

    def _key(self, step: int) -> Iterator[Iterable["Strip"]]:
        heading = list(self._heading(self._lesson.heading(step)))
        screens = self._run.screens(*self._lesson.steps[step])
        for activity in (screen for screen in screens if isinstance(screen, Activity)):
            if activity.after and (kept_back := activity.on_paper()):
                yield [*heading, *self._chart(kept_back.chart, filled=True)]
                heading = []
            for posed in activity.posed():
                yield [*heading, *self._answer(posed)]
                heading = []

    def _heading(self, words: str) -> Iterator["Strip"]:
        yield from self._sheet.text("", size=24)
        yield from self._sheet.text(words, size=14, bold=True, colour=TEAL)

    def _prose(
        self, node: SyntaxTreeNode, indent: float = 0, bullet: str = ""
    ) -> Iterator["Strip"]:
        sheet = self._sheet
        match node.type:
            case "heading":
                yield from self._heading(words_of(node))
            case "paragraph":
                yield from self._words(node.children[0].content, indent=indent, bullet=bullet)
            case "tr":
                yield from sheet.text("  |  ".join(map(words_of, node.children)), indent=indent)
            case "fence" | "code_block":
                yield from self._printed(node.content)
            case "bullet_list" | "ordered_list":
                for n, item in enumerate(node.children, 1):
                    mark = f"{n}." if node.type == "ordered_list" else "•"
                    for place, part in enumerate(item.children):
                        yield from self._prose(
                            part, indent + self._indent * bool(place), mark * (not place)
                        )
            case _:
                for child in node.children:
                    yield from self._prose(child, indent)

    def _blocks(self, shown: Output) -> Iterator[Iterable["Strip"]]:
        if isinstance(shown, Printed):
            yield self._printed(shown.text)
        elif isinstance(shown, Card):
            yield self._sheet.cards(_faces([shown]))
        elif isinstance(shown, Slot) and is_game(shown.screen):
            yield self._sheet.text(
                _("On paper: play with the printed cards, in pairs."), bullet="▸"
            )
        elif isinstance(shown, Slot) and isinstance(activity := shown.screen, Activity):
            if exhibit := activity.on_paper():
                # A chart that waits for a guess would give it away.
                chart = self._chart(exhibit.chart, filled=activity.after is None)
                facts = partial(self._facts, exhibit.facts)
                yield [*self._sheet.beside(_faces(exhibit.cards), facts), *chart]
            yield from map(self._question, activity.posed())
        elif isinstance(shown, Slot):
            for card in getattr(getattr(shown.screen, "meet", None), "cards", ()):
                story = partial(self._facts, [translate(card.story or card.bio)])
                yield self._sheet.beside(_faces([card]), story)

    def _question(self, posed: Posed) -> Iterator["Strip"]:
        def rest(indent: float) -> Iterator["Strip"]:
            yield from self._facts(posed.facts, indent)
            if any(map(pictures_in, posed.options)):
                for option in posed.options:
                    yield from sheet.text(plain(option), indent=indent, bullet="☐")
                    yield from self._pictures(option)
            elif posed.options:
                signed = zip_longest(posed.signs, map(plain, posed.options), fillvalue="")
                yield from sheet.choices([" ".join(pair).strip() for pair in signed], indent)

        sheet = self._sheet
        yield from sheet.text("", size=14)
        yield from self._words(posed.text, bold=True, bullet=f"{next(self._numbers)}.")
        yield from sheet.beside(_faces(posed.cards), rest)
        yield from self._chart(posed.chart, filled=False)
        if not (posed.options or posed.chart):
            yield from sheet.lines(LINES.get(posed.kind, 1))

    def _answer(self, posed: Posed) -> Iterator["Strip"]:
        sheet, indent = self._sheet, self._indent
        yield from sheet.text(plain(posed.wording), bullet=f"{next(self._numbers)}.")
        yield from self._chart(posed.chart, filled=True)
        for key in posed.key:
            shown = plain(key) if posed.options or posed.chart else _figure(key)
            yield from sheet.text(shown, bold=True, colour=TEAL, indent=indent, bullet="☑")
        if because := plain(posed.because) or ("" if posed.key else _("Answers will vary.")):
            yield from sheet.text(because, size=9.5, colour=TEAL, indent=2 * indent)

    def _facts(self, facts: Iterable[str], indent: float) -> Iterator["Strip"]:
        for fact in facts:
            yield from self._sheet.text(fact, size=10, indent=indent)

    def _chart(self, chart: Chart | None, *, filled: bool) -> Iterator["Strip"]:
        if chart:
            bars = [(name, start, end if filled else start) for name, start, end in chart.bars]
            yield from self._sheet.bars(bars, chart.marks)

    def _words(self, markdown: str, **style: Any) -> Iterator["Strip"]:
        """Set a paragraph with its pictures below it, or else their descriptions in it."""
        pictures = list(self._pictures(markdown))
        nodes = parsed(markdown, inline=True).children[:1]
        parts = (part for node in nodes for part in node.children)
        words = "".join(words_of(part) for part in parts if part.type != "image" or not pictures)
        yield from self._sheet.text(words or "…" * bool(style.get("bullet")), **style)
        yield from pictures

    def _pictures(self, markdown: str) -> Iterator["Strip"]:
        for address in filter(None, map(self._lesson.pictures, pictures_in(markdown))):
            # An SVG may name other files, which a browser ignores and a PDF would fetch.
            if not address.startswith("data:image/svg"):
                yield self._sheet.picture(address)

    def _printed(self, text: str) -> Iterator["Strip"]:
        for line in text.splitlines():
            yield from self._sheet.text(
                line, size=10, indent=5 * min(len(line) - len(line.lstrip()), 40)
            )


def _faces(cards: Iterable[Card]) -> list[str]:
    return [face(card, ink_saving=True) for card in cards]


def _figure(key: str) -> str:
    try:
        return amount(float(key))
    except ValueError:
        return key
