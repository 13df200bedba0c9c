"""A class's files together: their marks, one chart, and the bots for a tournament."""

from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path
from statistics import mean, median
from typing import Any

from squabble_widgets.core.errors import SetupError, SquabbleError
from squabble_widgets.core.language import _, listed, ngettext, translate
from squabble_widgets.screens.lessons.activities.activity import Activity
from squabble_widgets.screens.lessons.activities.bars import bar_chart
from squabble_widgets.screens.lessons.activities.wording import amount, worded
from squabble_widgets.screens.lessons.bot_source import run_sources
from squabble_widgets.screens.lessons.class_files import ClassFiles
from squabble_widgets.screens.lessons.work import LARGEST_FILE_MB, LONGEST_NAME, PupilWork
from squabble_widgets.screens.marks.downloads import GradebookButtons
from squabble_widgets.screens.marks.view import MarksView
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import icon_button, note, row
from squabble_widgets.ui.inputs import Upload, file_button, menu
from squabble_widgets.ui.markup import Child, Element, act, h


class ClassWork(Activity):
    """Files are chosen in the panel, or read from a `folder`. Loading them runs no code."""

    def __init__(self, visit: Visit, folder: str | PathLike[str] | None = None) -> None:
        super().__init__(visit)
        self.files = ClassFiles()
        self.pupils = self.files.pupils
        self.problems: dict[str, str] = {}
        """Why a file or a bot was left out, by the name of the file or the pupil."""
        self._measure = self._lesson = ""
        self._marks = MarksView(visit, lambda: self.files.sheet(self._lesson_shown))
        self._gradebook = GradebookButtons(visit, self.files.sheets)
        if folder is not None:
            self._read(Path(folder).expanduser())

    @property
    def _lesson_shown(self) -> str:
        lessons = self.files.lessons()
        return self._lesson if self._lesson in lessons else next(iter(lessons), "")

    def add(self, upload: Upload) -> None:
        self.problems.pop(upload.name, None)
        try:
            work = PupilWork.from_file(upload.data)
            self.files.add(work.name or Path(upload.name).stem[-LONGEST_NAME:], work)
        except SquabbleError as error:
            self.problems[upload.name] = str(error)

    def remove(self, name: str) -> None:
        self.files.remove(name)
        self.problems.pop(name, None)

    def show_lesson(self, lesson: str) -> None:
        self._lesson = lesson

    def choose(self, measure: str) -> None:
        self._measure = measure

    def run_bots(self) -> dict[str, Callable[..., Any]]:
        """Run the pupils' code. Only a teacher's own cell calls this, never a control."""
        bots, problems = run_sources({name: w.bot for name, w in self.pupils.items() if w.bot})
        self.problems = {k: why for k, why in self.problems.items() if k not in bots} | problems
        return bots

    def contents(self) -> Iterator[Child]:
        yield row(
            file_button(_("Add pupils' files"), act(self.add), accept=".json", multiple=True),
            h("b", ngettext("{n} pupil", "{n} pupils", len(self.pupils)), role="status"),
        )
        for name, problem in self.problems.items():
            yield note(h("b", name), h("p", problem), look="warning")
        if twice := list(self.files.answered_twice()):
            said = _(
                "Two files from {names} have different first answers, and the earlier count. "
                "If two pupils share a name, ask one to download again under another.",
                names=listed(twice),
            )
            yield note(said)
        if lessons := self.files.lessons():
            titles = {name: translate(title) for name, title in lessons.items()}
            yield menu(_("Lesson"), titles, self._lesson_shown, act(self.show_lesson))
            yield [self._marks.draw(), self._gradebook.draw()]
        if self.pupils:
            yield self._chart()
            files = [self._file(name, work) for name, work in self.pupils.items()]
            yield h("details.sq-files", h("summary", _("The files and their bots")), files)

    def _read(self, folder: Path) -> None:
        if not folder.is_dir():
            raise SetupError(_("There is no folder {name}. Check its name.", name=str(folder)))
        found = sorted(folder.glob("*.json"), key=lambda path: (path.lstat().st_mtime, path))
        # Files of the first format have no date in them, so they are taken oldest first.
        for path in found:
            try:
                with path.open("rb") as file:
                    self.add(Upload(path.name, file.read(LARGEST_FILE_MB * 2**20 + 1)))
            except OSError as error:
                self.problems[path.name] = _("It can't be opened: {why}.", why=error.strerror)

    def _chart(self) -> Iterator[Child]:
        measures = {name: work.measures() for name, work in self.pupils.items()}
        labels = {label: worded(label) for own in measures.values() for label in own}
        chosen = self._measure if self._measure in labels else next(iter(labels))
        values = [own[chosen] for own in measures.values() if chosen in own]
        middles = {"mean": amount(mean(values)), "median": amount(median(values))}
        yield menu(_("What to chart"), labels, chosen, act(self.choose))
        yield h("p", _("The class's mean is {mean}, and its median is {median}.", **middles))
        yield bar_chart([(name, own.get(chosen)) for name, own in measures.items()])

    def _file(self, name: str, work: PupilWork) -> Element:
        remove = icon_button(_("Remove {name}", name=name), act(self.remove, name), "trash")
        return h("div", row(remove, h("b", name)), work.bot and h("pre.sq-printed", work.bot))
