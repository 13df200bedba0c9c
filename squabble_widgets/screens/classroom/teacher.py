"""The teacher's page: the next thing to do is always the one big button."""

import math
import time
from collections.abc import Iterator
from operator import attrgetter

from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.language import _, ngettext
from squabble_widgets.screens.classroom.arrival import admission_for, classroom_of
from squabble_widgets.screens.classroom.class_lessons import ClassLessons
from squabble_widgets.screens.classroom.lesson_list import LessonList
from squabble_widgets.screens.classroom.live_lesson import LiveLesson
from squabble_widgets.screens.classroom.overview import Overview
from squabble_widgets.screens.classroom.results_tab import ResultsTab
from squabble_widgets.screens.classroom.setup_tab import SetupTab
from squabble_widgets.screens.classroom.tables_tab import TablesTab
from squabble_widgets.screens.classroom.way_in import tickets
from squabble_widgets.screens.editor.own_deck import own_deck
from squabble_widgets.screens.home import CLASS_PAGE
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import Look, button, closing, confirm, dialog, note, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import Option, choice
from squabble_widgets.ui.markup import Action, Child, Element, act, h

BELL_MINUTES = (1, 2, 5, 10, 15, 20, 30)
ROBOT_MOVES = 10
"""How many moves a table of robots makes at each look."""


class TeacherPage(Screen):
    """The teacher's panel. With `deck="own"`, it gives the class the deck from the editor."""

    def __init__(self, visit: Visit, secret: str = "", deck: str = "") -> None:
        super().__init__(visit)
        self.classroom = classroom_of(visit)
        admission_for(visit, self.classroom).check_secret(secret, attrgetter("secret"))
        self.actions = TeacherActions(self.classroom, secret)
        visit.tab.put(CLASS_PAGE, {"page": "teacher", "secret": secret})
        self._overview = Overview(self.classroom)
        self._tables = TablesTab(visit, self.actions, self._overview)
        self._setup = SetupTab(visit, self.actions)
        self.lessons = ClassLessons(visit, self.classroom)
        self._list = LessonList(visit, self.actions, self.lessons)
        self._live: LiveLesson | None = None
        self._run_key = ""
        self._in_pairs = False
        self._results = ResultsTab(visit, self.actions, self.lessons)
        self._tab = "tables"
        self._minutes_shown: int | None = None
        self._refusal = ""
        self._deck_to_share = deck == "own"

    def title(self) -> str:
        return _("Teacher's panel")

    def poll(self) -> bool:
        self.classroom.sync()
        if self._deck_to_share:
            self._share_own_deck()
            return True
        if self._overview.stale:
            self._move_lone_bots()
        changed = self._overview.look()
        return changed | self._shown.poll() | (self._minutes_to_bell() != self._minutes_shown)

    def open_tab(self, name: str) -> None:
        self._tab = name
        if self._shown is self._list:
            self._list.check_folder()

    def seat_everyone(self, end_lesson: bool = False) -> None:
        self.actions.seat_everyone(end_lesson=end_lesson)
        self._back_to_tables()

    def start(self) -> None:
        self.actions.start()
        self._back_to_tables()

    def next_round(self, after: int) -> None:
        self.actions.next_round(after)
        self._back_to_tables()

    def offer_next_round(self, after: int) -> None:
        question, why = _("Start new games at new tables?"), self._overview.unfinished_warning()
        start = act(self.next_round, after)
        confirm(self.browser, question, why, _("Start them"), start, icon="cards")

    def offer_bell(self) -> None:
        self.browser.show(self._bell_box)

    def update(self) -> None:
        try:
            self.actions.check()
        except SquabbleError as error:
            self._refusal = str(error)
            self.browser.close()
            return
        self._overview.look()
        self._minutes_shown = self._minutes_to_bell()
        self._follow_lesson()
        if self._live and self._shown is not self._live:
            self._live.update()  # Its reminders are shown above every tab.
        self._shown.update()

    def draw(self) -> Element:
        if self._refusal:
            return h(".sq-page", note(self._refusal, look="warning"))
        tabs = [
            Option("tables", _("Tables"), icon("people")),
            Option("lessons", _("Lessons"), icon("lesson")),
            Option("choices", _("Set-up"), icon("settings")),
            Option("results", _("Results"), icon("chart")),
        ]
        chooser = choice(_("Show"), tabs, self._tab, self.open_tab, labelled=False)
        return h(
            ".sq-page.sq-teacher",
            h(".sq-teacher-top", self._way_in(), row(self._next_step(), self._controls())),
            self._reminders(),
            h(".sq-teacher-tabs", chooser, self._beside_tabs()),
            h("div", self._shown.draw(), key=self._tab),
        )

    @property
    def _shown(self) -> Screen:
        return {
            "tables": self._tables,
            "lessons": self._live or self._list,
            "choices": self._setup,
            "results": self._results,
        }[self._tab]

    def _follow_lesson(self) -> None:
        """Turn to the grid when a lesson begins or its games end, and drop it after the lesson."""
        run = self.classroom.register.run
        if run and self._in_pairs and not run.pairs:
            self._tab = "lessons"
        self._in_pairs = bool(run and run.pairs)
        key = self.classroom.log.key(str(run.id)) if run else ""
        if key != self._run_key:
            self.browser.close()
            self._live, self._run_key = None, key
            if run:
                self._live = LiveLesson(self.visit, self.actions, self.lessons, self._overview, run)
                self._tab = "lessons"

    def _share_own_deck(self) -> None:
        own_deck(self.visit)  # A large one must come from the browser before this page is left.
        # Opened afresh without `deck`, or each refresh would share it again.
        self.visit.open("teacher", secret=self.classroom.secret)
        self._setup.share_own_deck()

    def _back_to_tables(self) -> None:
        if not self.classroom.register.run:
            self._tab = "tables"
        self._tables.arrange(False)

    def _way_in(self) -> Element:
        classroom, label = self.classroom, _("Projector")
        if self.visit.served:
            # The app may be open under another address than the children's, such as localhost.
            link = f"?#{classroom.projector_link.partition('#')[2]}"
            words = icon("projector"), h("span.sq-label", label)
            projector = h("a.sq-button.sq-plain", words, href=link, target="_blank")
        else:
            show = self.visit.link("projector", secret=classroom.projector_secret)
            projector = button(label, show, icon="projector")
        return row(tickets(classroom, self.visit.store_name), projector)

    def _next_step(self) -> Iterator[Child]:
        register, tables = self.classroom.register, self._overview.tables
        waiting = sum(child.id in self._overview.here_lately for child in register.unseated)
        playing = self._overview.playing
        after, run = register.status.round, register.run
        if any(status.table.match is None for status in tables):
            yield button(_("Start the games"), act(self.start), icon="play", look="main")
            return
        if not tables:
            if run and self._tab != "tables":
                return
            label = _("End the lesson and seat everyone") if run else _("Seat everyone")
            seat = act(self.seat_everyone, bool(run)) if waiting else None
            yield button(label, seat, icon="play", look="plain" if run else "main")
            return
        if waiting:
            label = ngettext("Seat {n} latecomer", "Seat {n} latecomers", waiting)
            look: Look = "main" if playing and not run else "plain"
            yield button(label, act(self.seat_everyone), icon="play", look=look, focus=False)
        if run:
            return
        label = _("Next round of games")
        if playing:
            yield button(label, act(self.offer_next_round, after), icon="shuffle")
        else:
            yield button(label, act(self.next_round, after), icon="shuffle", look="main")

    def _controls(self) -> Iterator[Child]:
        status, actions = self.classroom.register.status, self.actions
        label, symbol = (_("Carry on"), "play") if status.paused else (_("Pause"), "pause")
        yield button(label, act(actions.pause, not status.paused), icon=symbol, key="pause")
        minutes = self._minutes_shown
        label = _("Bell") if minutes is None else _("Bell in {n} min", n=minutes)
        yield button(label, act(self.offer_bell), icon="bell", key="bell")
        label = _("Unlock") if status.locked else _("Lock")
        yield button(label, act(actions.lock, not status.locked), icon="lock", key="lock")

    def _beside_tabs(self) -> Iterator[Child]:
        register = self.classroom.register
        if register.run:
            hint = _("Tap a step to hold the class, or to bring everyone there.")
            yield self._list.summary(register.run, self._tab == "lessons" and h("small", " ", hint))
        else:
            yield h("p", self._setup.summary())
        if self._tab == "tables" and register.members and not self._tables.arranging:
            yield button(_("Arrange by hand"), act(self._tables.arrange, True), icon="swap")

    def _bell_box(self) -> Element:
        def ring(minutes: int) -> Action:
            return closing(self.browser, act(self.actions.ring_bell, minutes))

        cancel = closing(self.browser, act(self.actions.cancel_bell))
        return dialog(
            _("The bell"),
            h("p", _("Every game ends as soon as its rules allow, and whoever is ahead wins.")),
            row(button(_("Ring it now"), ring(0), icon="bell", look="main", focus=False)),
            h("h3", _("Or ring it in")),
            row(button(ngettext("{n} minute", "{n} minutes", n), ring(n)) for n in BELL_MINUTES),
            h("p", _("Children see no countdown.")),
            self._minutes_shown is not None
            and row(button(_("Cancel the bell"), cancel, icon="close")),
            close=act(self.browser.close),
        )

    def _reminders(self) -> Element:
        status, rung = self.classroom.register.status, self._overview.finishing
        return h(
            ".sq-reminders",
            status.paused and note(_("Everyone is paused."), look="warning"),
            rung and note(_("The bell has rung. Tables that are still playing will finish soon.")),
            self._live.reminders() if self._live else None,
            status.locked and note(_("The class is locked: nobody new can join.")),
            role="status",
        )

    def _minutes_to_bell(self) -> int | None:
        bell_at = self.classroom.register.status.bell_at
        return None if bell_at is None else math.ceil((bell_at - time.time()) / 60)

    def _move_lone_bots(self) -> None:
        """Move the bots at tables that have no child left, whose page would have done it."""
        for match in self.classroom.register.latest_matches():
            if all(sitter.bot for sitter in match.sitters):
                room = self.classroom.watched(match)
                all(room.advance() for _move in range(ROBOT_MOVES))
                if room.game.over and not any(sitter.child for sitter in match.sitters):
                    self.actions.clear_unused_tables()
