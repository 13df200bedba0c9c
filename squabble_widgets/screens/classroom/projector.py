"""The class's big screen: how to join, the tables, a lesson, and the cards met."""

from collections.abc import Iterator
from operator import attrgetter

from squabble_widgets.classroom.coursework import ClassProgress
from squabble_widgets.classroom.credentials import same
from squabble_widgets.classroom.register import LessonRun
from squabble_widgets.core.language import _, ngettext, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.screens.bio import bio, card_button
from squabble_widgets.screens.classroom.arrival import admission_for, classroom_of
from squabble_widgets.screens.classroom.cards_met import CardsMet
from squabble_widgets.screens.classroom.class_lessons import ClassLessons
from squabble_widgets.screens.classroom.overview import (
    Overview,
    SeatStatus,
    TableStatus,
    chair_classes,
    chair_of,
    chair_parts,
    table_head,
)
from squabble_widgets.screens.classroom.way_in import tickets, way_in
from squabble_widgets.screens.home import CLASS_PAGE
from squabble_widgets.screens.lessons.outlines import exhibit_of
from squabble_widgets.screens.marks.spread import class_spread
from squabble_widgets.screens.marks.view import answered_so_far
from squabble_widgets.screens.prose import inline
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, note
from squabble_widgets.ui.frame import reused
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Child, Element, act, h

FEW_TABLES = 6
"""Up to so many have room to be drawn large."""


class ProjectorPage(Screen):
    """The page for the wall. Its secret opens nothing else, since a child may get at it."""

    def __init__(self, visit: Visit, secret: str = "") -> None:
        super().__init__(visit)
        self.classroom = classroom_of(visit)
        admission_for(visit, self.classroom).check_secret(secret, attrgetter("projector_secret"))
        if visit.served:
            visit.tab.put(CLASS_PAGE, {"page": "projector", "secret": secret})
        self._secret = secret
        self._overview = Overview(self.classroom)
        self._met = CardsMet(visit, self.classroom)
        self._lessons = ClassLessons(visit, self.classroom)
        self._work: ClassProgress | None = None
        self._chosen = self._teachers_choice = ""

    def title(self) -> str:
        return _("Our class")

    def tools(self) -> list[Element]:
        if self.visit.served or not self.visit.router:
            return []
        # A notebook shows the panel and the projector in turn, and keeps no secret from either.
        panel = self.visit.link("teacher", secret=self.classroom.secret)
        return [button(_("Teacher's panel"), panel, icon="back")]

    def poll(self) -> bool:
        self.classroom.sync()
        return self._overview.look() | self._look_at_answers()

    def choose(self, name: str) -> None:
        self._chosen = name

    def update(self) -> None:
        self._overview.look()
        self._look_at_answers()
        register = self.classroom.register
        self.browser.impose(level=register.choices.level)
        if register.status.featured != self._teachers_choice:
            self._chosen = self._teachers_choice = register.status.featured

    def draw(self) -> Element:
        if not same(self._secret, self.classroom.projector_secret):
            return h(".sq-page", note(_("This link has been replaced. Open the new one.")))
        run, tables = self.classroom.register.run, self._overview.in_use
        question = self._question(run) if run and run.projected else None
        talking = not question and (self._teachers_choice or _is_time_to_talk(tables))
        if talking and (cards := self._met.cards()):
            return self._cards_met(cards)
        return h(
            ".sq-page.sq-projector",
            way_in(self.classroom, self.visit.store_name),
            h(
                ".sq-stage",
                self._hush(bell=self._overview.finishing),
                self._lesson_heading(run) if run and not question else None,
                question or (self._tables() if tables else self._arrivals()),
                classes={"sq-few-tables": 0 < len(tables) <= FEW_TABLES},
            ),
            classes={"sq-under-way": bool(tables or question)},
        )

    def _look_at_answers(self) -> bool:
        """Read the answers, if a question is on show, and say whether any are new."""
        run, before = self.classroom.register.run, self._work
        self._work = self._lessons.coursework(run).read() if run and run.projected else None
        return self._work is not before

    def _lesson_heading(self, run: LessonRun) -> Iterator[Child]:
        yield h("h2.sq-hush", icon("book"), self._lessons.title(run))
        if not run.pairs and (lesson := self._lessons.named(run.lesson)):
            yield h("p.sq-big-question", lesson.question)

    def _question(self, run: LessonRun) -> Element | None:
        """Draw how the class has answered, with no name, and no key until the teacher says."""
        sheet, lesson = self._lessons.sheet(run), self._lessons.named(run.lesson)
        question = next((q for q in sheet.outline.questions if q.id == run.projected), None)
        if question is None:
            return None
        answers = sheet.answers_to(question.id)
        exhibit = exhibit_of(lesson, question.id) if lesson else None
        spread = h(
            ".sq-wall-answers",
            class_spread(question, answers, revealed=run.revealed, named=False),
            [h("blockquote", quote) for quote in run.quotes],
            h("small", answered_so_far(len(answers), len(sheet.pupils))),
        )
        return h(
            "section.sq-sheet.sq-wall-question",
            h("h2", inline(question.text)),
            h("div", bool(exhibit) and h(".sq-wall-exhibit", exhibit), spread),
            key=question.id,
        )

    def _arrivals(self) -> Iterator[Child]:
        members = [c for c in self.classroom.register.members if c.id in self._overview.here_lately]
        heading = ngettext("{n} player is here", "{n} players are here", len(members))
        yield h("h2", heading if members else _("Nobody has joined yet"))
        names = [h("li.sq-pupil", chair_parts(chair_of(c)), key=c.id) for c in members]
        yield h("ul.sq-pupils", names)

    def _hush(self, *, bell: bool) -> Child:
        if self.classroom.register.status.paused:
            return h("h2.sq-hush", icon("pause"), _("Paused. Eyes on your teacher!"))
        if bell:
            return h("h2.sq-hush", icon("bell"), _("The bell has rung! This is the last round."))
        return None

    def _tables(self) -> Iterator[Child]:
        yield h("h2.sq-unseen", _("Tables"))
        yield h(".sq-class-tables", map(_table, self._overview.tables))

    def _cards_met(self, cards: list[Card]) -> Element:
        featured = next((card for card in cards if card.name == self._chosen), cards[0])
        others = [
            card_button(self.visit, card, act(self.choose, card.name), key=card.name)
            for card in cards
        ]
        met = _("Everyone we met: {n}", n=len(cards))
        if not featured.words.of_scientists:
            met = _("Cards we met: {n}", n=len(cards))
        return h(
            ".sq-page.sq-talk",
            h(
                "section.sq-sheet",
                self._hush(bell=False),
                h("h2", _("Meet {name}", name=translate(featured.name))),
                bio(self.visit, featured, titled=False),
            ),
            h(
                "section.sq-class-met",
                not self.classroom.register.status.locked
                and h(".sq-row", tickets(self.classroom, self.visit.store_name)),
                h("h2", met),
                h(".sq-met-cards", others),
            ),
        )


def _table(status: TableStatus) -> Element:
    # Who is away, or slow to move, is for the teacher alone to see.
    pupils = [_pupil(chair._replace(away=False, awaited=False)) for chair in status.chairs]
    return h(".sq-class-table", table_head(status), pupils, key=status.table.number)


@reused
def _pupil(chair: SeatStatus) -> Element:
    return h(".sq-pupil", chair_parts(chair), classes=chair_classes(chair))


def _is_time_to_talk(tables: list[TableStatus]) -> bool:
    """Say whether the games are done. After the bell, a deserted table isn't waited for."""
    finished = sum(status.finished for status in tables)
    rung = all(status.rung for status in tables)
    return finished > 0 and finished >= len(tables) * (0.75 if rung else 1)
