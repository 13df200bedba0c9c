"""One child's lesson in a class: it follows the teacher's pace, and hands in each answer."""

from collections.abc import Sequence
from typing import Any

from squabble_widgets.classroom.answers import Answer
from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.coursework import Coursework
from squabble_widgets.classroom.log_format import FORMAT
from squabble_widgets.classroom.register import ClassError, LessonRun, Member, seat_of
from squabble_widgets.core.language import _
from squabble_widgets.screens.lessons.lesson import LessonScreen
from squabble_widgets.screens.lessons.notebook import Lesson
from squabble_widgets.screens.table import Table, table_for
from squabble_widgets.screens.visit import Visit


class PupilLesson:
    """Links a lesson's `screen` to the class, as its `ClassLink`."""

    def __init__(
        self, visit: Visit, classroom: Classroom, child: Member, run: LessonRun, lesson: Lesson
    ) -> None:
        self._visit, self._class, self._child, self._run = visit, classroom, child, run
        self._coursework = Coursework(classroom.log, run)
        self._progress = self._coursework.progress_of(child.id)
        self._progress.read()
        self._tables: list[Table] = []
        self._matches_seen = 0
        pupil = classroom.log.key(f"{run.id}/{child.id}")
        self.screen = LessonScreen(visit, lesson, pupil=pupil, link=self)

    def follow(self, run: LessonRun) -> None:
        """Go where the teacher has called everyone, once for each call."""
        self._run, last = run, len(self.screen.lesson.steps)
        if run.calls > self._progress.state.get("calls", 0):
            self.screen.go(min(run.called_to, last) - 1)
            self.screen.update()
            self._keep(calls=run.calls)

    def set_time_to_block(self, seconds: int | None) -> None:
        """Apply the teacher's time to the games that are played inside the lesson."""
        for screen in self.screen.screens:
            if isinstance(table := screen.visit.table, Table):
                table.block_seconds = seconds

    @property
    def limit(self) -> int | None:
        return self._run.held_at

    def record(self, answer: Answer) -> None:
        self._check_seat()
        self._coursework.record(self._child.id, answer)

    def load(self) -> dict[str, Any] | None:
        return self._progress.state.get("progress")

    def save(self, step: int, progress: dict[str, Any]) -> None:
        self._check_seat()
        self._keep(progress=progress)
        self._coursework.note_step(self._child.id, step)

    def tables(self) -> Sequence[Table]:
        matches = self._class.register.matches
        for number in range(self._matches_seen + 1, len(matches) + 1):
            match = matches[number]
            if match.run == self._run.id and seat_of(self._child.id, match.sitters) is not None:
                self._tables.append(table_for(self._visit, self._class.room(match)))
            self._matches_seen = number
        for table in self._tables:
            table.room.sync()
        return self._tables

    def _keep(self, **news: object) -> None:
        self._progress.append(
            lambda kept: None if kept | news == kept else kept | news | {"format": FORMAT}
        )

    def _check_seat(self) -> None:
        self._class.sync()
        if self._child.key not in self._class.register.holders:
            raise ClassError(_("You are no longer in the class on this device. Ask your teacher."))
