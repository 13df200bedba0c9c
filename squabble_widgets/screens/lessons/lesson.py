"""One lesson, a step at a time."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from squabble_widgets.art.mascots import moose
from squabble_widgets.classroom.answers import Answer
from squabble_widgets.core.game import AnyGame
from squabble_widgets.core.language import _, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.screens.bio import card_button
from squabble_widgets.screens.lessons.cells import CellProblem, CellRunner, Output, Printed
from squabble_widgets.screens.lessons.course import lesson_named
from squabble_widgets.screens.lessons.embedded_app import LATEST, EmbeddedApp, is_game
from squabble_widgets.screens.lessons.host import Slot
from squabble_widgets.screens.lessons.notebook import Lesson
from squabble_widgets.screens.lessons.outlines import outline_of
from squabble_widgets.screens.lessons.page_file import PageFile
from squabble_widgets.screens.lessons.progress import LessonProgress
from squabble_widgets.screens.prose import prose, spoken
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Seated, Visit
from squabble_widgets.stores.store import StoreError
from squabble_widgets.ui.controls import button, cue, icon_button, note, picture, read_aloud
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Action, Child, Element, act, h


class ClassLink(Protocol):
    """Joins one pupil's run of one lesson to their class. Steps are counted from 1."""

    @property
    def limit(self) -> int | None:
        """The last step that the teacher allows, if they are holding the class."""

    def record(self, answer: Answer) -> None:
        """Commit an answer. The pupil is told whether it was right only if this returns."""

    def load(self) -> dict[str, Any] | None:
        """Give the progress that was last saved, from any device."""

    def save(self, step: int, progress: dict[str, Any]) -> None:
        """Keep the pupil's progress. It is called after each answer and each change of step."""

    def tables(self) -> Sequence[Seated]:
        """Give the class's tables that the pupil has sat at in this lesson, the latest last."""


class LessonScreen(Screen):
    """Shows a lesson. A step's cells run when the step is first reached.

    It opens no other page of the app, unless `leave`, offered at the end, does. Each `pupil` who
    uses the tab has a place of their own. With a `link`, their class keeps their work and sets
    their pace. Without one, they keep their work in a file.
    """

    def __init__(
        self,
        visit: Visit,
        lesson: Lesson | str,
        leave: Action | None = None,
        pupil: str = "",
        link: ClassLink | None = None,
    ) -> None:
        super().__init__(visit)
        self.lesson = lesson_named(lesson, visit.lessons) if isinstance(lesson, str) else lesson
        self._leave, self._pupil, self._link = leave, pupil, link
        self._begin()

    def _begin(self) -> None:
        link, tab = self._link, self.visit.tab
        self._progress = LessonProgress(
            tab, self.lesson, self._pupil, link.load() if link else None
        )
        self._runner = CellRunner(self.visit, self.lesson, self._progress)
        self._steps: list[list[str | Output]] = []
        """The Markdown and the cells' output, for each step that has been reached."""
        self._limit: int | None = None
        self._shared: object = None
        self.sheet = sheet = self._runner.host.sheet
        sheet.pupil, sheet.return_to = self._pupil, self._return_to
        sheet.whole_outline = partial(outline_of, self.lesson)
        sheet.commit = link.record if link else None
        visit = self.visit.for_cell(self._progress.storage_of("file"), {})
        self._file = None if link else PageFile(visit, sheet, self, self.restart)
        for step in (self._progress.furthest, self.step):
            self.go(step)

    @property
    def step(self) -> int:
        return self._progress.step

    @property
    def screens(self) -> list[Screen]:
        """The games and activities of the step on show."""
        return [slot.screen for slot in self._slots]

    @property
    def games(self) -> list[AnyGame]:
        return list(dict.fromkeys(game for app in self._apps() for game in app.games))

    @property
    def _slots(self) -> list[Slot]:
        return [part for part in self._steps[self.step] if isinstance(part, Slot)]

    @property
    def _game(self) -> Slot | None:
        """The panel that has the whole screen, if any has."""
        apps = (s for s in self._slots if isinstance(s.screen, EmbeddedApp) and s.screen.busy)
        return next(apps, None)

    def ring_bell(self) -> None:
        tables = [slot.screen.visit.table for slot in self._runner.host.slots.values()]
        for room in {table.room for table in tables if table}:
            room.ring_bell()

    def go(self, step: int) -> None:
        for cells in self.lesson.steps[len(self._steps) : step + 1]:
            parts: list[str | Output] = []
            for cell in cells:
                parts += [cell.source] if cell.type == "markdown" else self._runner.run(cell)
            self._steps.append(parts)
        self._progress.move_to(step)
        self.sheet.step, self.sheet.furthest = step + 1, self._progress.furthest + 1
        self._catch_up()  # Bios and charts learn what was done on other steps.

    def restart(self) -> None:
        """Forget this pupil's work, and begin again for the next."""
        self.browser.close()
        self._progress.erase()
        self._begin()

    def title(self) -> str:
        return translate(self.lesson.title)

    def tools(self) -> list[Element]:
        spare = {"sq-if-room": bool(self._game)}
        return [
            *(tool for slot in self._slots for tool in slot.tools()),
            *([self._file.tool()] if self._file and not self._game else []),
            icon_button(_("Step back"), self._move(-1), "back", key="step back", classes=spare),
            icon_button(
                _("Step forward"), self._move(1), "next", key="step forward", classes=spare
            ),
        ]

    def poll(self) -> bool:
        paced = self._link is not None and self._link.limit != self._limit
        return self._catch_up() or paced

    def update(self) -> None:
        self._limit = self._link.limit if self._link else None
        if self._limit and self.step >= self._limit:
            self.browser.close()
            self.go(self._limit - 1)
        for slot in self._slots:
            slot.update()
        if self._link:
            self._share(self._link)

    def _return_to(self, step: int) -> None:
        self.go(min(max(step, 1), len(self.lesson.steps)) - 1)

    def _catch_up(self) -> bool:
        for app in self._apps():
            app.count_in(self._link.tables() if self._link else ())
        changed = [slot.poll() for slot in self._slots]
        return any(changed)

    def _apps(self) -> list[EmbeddedApp]:
        return list(filter(is_game, (slot.screen for slot in self._runner.host.slots.values())))

    def _share(self, link: ClassLink) -> None:
        """Let the class keep the pupil's progress after each step, answer and new game."""
        moment = self.step, self.sheet.changes, [app.visit.tab.get(LATEST) for app in self._apps()]
        if moment != self._shared:
            with suppress(StoreError):  # The tab has it, and the next tap tries again.
                link.save(self.step + 1, self._progress.to_share())
                self._shared = moment

    def draw(self) -> Element:
        shown: Child
        if game := self._game:
            shown = [game.draw(), _finished(game.screen) and self._navigation()]
        else:
            parts = [self._part(part) for part in self._steps[self.step]]
            if not self.screens:
                parts = [h(".sq-lesson-talk", picture(moose()), parts)]
            last = self.step == len(self.lesson.steps) - 1
            file = self._file.offer(first=self.step == 0, last=last) if self._file else None
            shown = [self._progress_bar(), *parts, self._navigation(), file]
        return h(
            ".sq-lesson",
            shown,
            classes={"sq-lesson-wide": bool(game)},
            key=(self.step, bool(game)),
            scene=True,
        )

    def _move(self, by: int) -> Action | None:
        step = self.step + by
        steps = min(self._limit or len(self.lesson.steps), len(self.lesson.steps))
        return act(self.go, step) if 0 <= step < steps else None

    def _progress_bar(self) -> Element:
        total = len(self.lesson.steps)
        pips = [h("i", classes={"sq-done": n <= self.step}) for n in range(total)]
        return h(
            "p.sq-lesson-progress",
            _("Step {n} of {total}", n=self.step + 1, total=total),
            h("span", pips, aria_hidden=True),
        )

    def _part(self, part: str | Output) -> Element:
        if isinstance(part, Slot):
            return part.draw()
        if isinstance(part, Card):
            return h(".sq-cards.sq-spread", card_button(self.visit, part))
        if isinstance(part, Printed):
            return h("pre.sq-printed", part.text)
        if isinstance(part, CellProblem):
            return note(part.message, look="warning")
        text = translate(part)
        return h(
            ".sq-lesson-words",
            h(".sq-prose", prose(text, self.lesson.pictures)),
            read_aloud(spoken(text)),
            cue("words", spoken(text)),
            classes={"sq-lesson-young": bool(self.lesson.ages and self.lesson.ages[0] < 8)},
        )

    def _navigation(self) -> Element:
        back, on = self._move(-1), self._move(1)
        held = not on and self.step < len(self.lesson.steps) - 1
        leave = None if on or held else self._leave
        # While there is something left to do, the golden button is the activity's own.
        done = all(map(_finished, self.screens))
        wait = _("Wait for your teacher") if done else _("Do this step, then wait for your teacher")
        return h(
            ".sq-lesson-way",
            button(_("Back"), back, icon="back") if back else h("span"),
            on is not None
            and button(_("Next step"), on, icon="next", look="main" if done else "plain"),
            held and h("p.sq-lesson-held", icon("pause"), wait, role="status"),
            bool(leave) and button(_("Finish"), leave, icon="check", look="main"),
        )


def _finished(screen: Screen) -> bool:
    return getattr(screen, "finished", True)
