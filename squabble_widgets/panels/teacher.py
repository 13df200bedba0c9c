"""The teacher's panel for a notebook, with the class's answers, marks and results as data."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from squabble_widgets.classroom.class_bots import ClassBots
from squabble_widgets.classroom.classroom import DEFAULT_ID, Classroom
from squabble_widgets.classroom.marks import answers_frame, marks_frame
from squabble_widgets.classroom.match_room import chosen_deck
from squabble_widgets.classroom.results import Result, record_of, results
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.core.game import Record
from squabble_widgets.core.language import speaking
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import USUAL_DECK
from squabble_widgets.panels.panel import Panel
from squabble_widgets.panels.placing import new_visit, refuse_on_a_page, under_a_bar
from squabble_widgets.panels.traits import ChosenDeck
from squabble_widgets.screens.app import App
from squabble_widgets.screens.classroom.class_lessons import ClassLessons
from squabble_widgets.screens.classroom.projector import ProjectorPage
from squabble_widgets.screens.lessons.bot_source import run_sources
from squabble_widgets.screens.lessons.course import course
from squabble_widgets.screens.visit import Visit
from squabble_widgets.stores.opening import open_store
from squabble_widgets.stores.sql import SqlStore
from squabble_widgets.stores.store import Store, StoreError

if TYPE_CHECKING:
    import pandas as pd


class TeacherPanel(Panel):
    """Runs the class that `squabble serve --classroom` serves from the same store, or a new one.

    `store` is a path, a `postgresql://` URL or an open store. It asks for no secret: whoever can
    open the store can read the secret there. `lessons` is a folder of your own notebooks, and
    `deck` is what the class's next games are played with.
    """

    deck = ChosenDeck(help="What the class's next games are played with.")

    def __init__(
        self,
        store: Store | str | Path | None = None,
        classroom: str = DEFAULT_ID,
        *,
        lessons: str | PathLike[str] | None = None,
        deck: Deck | str | PathLike[str] | None = None,
        **settings: object,
    ) -> None:
        refuse_on_a_page("TeacherPanel")
        visit = new_visit(settings)
        visit.store = open_store(store) if isinstance(store, str | Path | None) else store
        visit.classroom, visit.store_name = classroom, _name_of(visit.store) if store else ""
        self._class = Classroom.resume_or_create(visit.store, id=classroom)
        self._lessons = ClassLessons(visit, self._class)
        self._actions = TeacherActions(self._class)
        self.problems: dict[str, str] = {}
        """Why `run_bots` left out any bot that it did, by pupil."""
        if lessons is not None:
            visit.lessons = Path(lessons).expanduser().resolve()
            course(visit.lessons)  # A missing folder is refused here, in the cell that names it.
            self._actions.name_lesson_folder(str(visit.lessons))
        if deck is not None:
            self._actions.choose(deck=deck)
        app = App(visit)
        app.open("teacher", secret=self._class.secret)
        super().__init__(app)
        if "layout" in settings:
            self.layout = settings["layout"]

    def projector(self) -> Panel:
        """Give the projector's view as a panel of its own, to show on a second screen."""
        mine = self.visit
        visit = Visit.new(mine.store, classroom=mine.classroom)
        visit.lessons, visit.store_name = mine.lessons, mine.store_name
        visit.browser.impose(language=mine.settings.language)
        with self._caught_up():
            return Panel(under_a_bar(ProjectorPage(visit, self._class.projector_secret)))

    def answers(self) -> "pd.DataFrame":
        """Give a row for each pupil and question, which holds their first answer."""
        with self._caught_up():
            return answers_frame(self._lessons.sheets())

    def marks(self) -> "pd.DataFrame":
        """Give a row for each pupil and lesson, with how many first answers were right."""
        with self._caught_up():
            return marks_frame(self._lessons.sheets())

    def results(self) -> "pd.DataFrame":
        """Give a row for each seat of each game, as in the CSV file."""
        import pandas as pd

        with self._caught_up():
            return pd.DataFrame(results(self._class), columns=list(Result._fields))

    def records(self) -> dict[int, Record]:
        """Give each finished game's record by its `match` number, for `replay` or `ReplayPanel`."""
        with self._caught_up():
            rooms = ((n, self._class.watched(m)) for n, m in self._class.register.matches.items())
            return {n: record_of(room) for n, room in rooms if room.game.over}

    def bots(self) -> dict[str, str]:
        """Give the code of each pupil's latest bot, unrun. Names are those fit for a projector."""
        with self._caught_up():
            return {child.name: code for child, code in ClassBots(self._class).entrants().items()}

    def run_bots(self) -> dict[str, Callable[..., Any]]:
        """Run the pupils' code, which can do all that you can on this computer: read it first.

        It gives their bots by pupil, for `sw.tournament`, and says why any is left out.
        """
        with speaking(self.visit.settings.language):
            bots, self.problems = run_sources(self.bots())
        for name, problem in self.problems.items():
            print(f"{name}: {problem}")
        return bots

    def _change_deck(self, deck: Deck | None) -> None:
        with self._caught_up():
            self._actions.choose(deck=deck or USUAL_DECK)
            self.redraw()

    def _update_traits(self) -> None:
        with suppress(StoreError):  # The page says so, and the trait catches up when it can.
            self._class.sync()
            self.set_trait("deck", chosen_deck(self._class.log, self._class.register.choices))

    @contextmanager
    def _caught_up(self) -> Iterator[None]:
        """Read the class as it is now, and name its children in the panel's language."""
        with self._lock, speaking(self.visit.settings.language):
            self._class.sync()
            yield


def _name_of(store: Store) -> str:
    """Name a store for the wall. No part of a database's address is given, for its password."""
    if path := getattr(store, "path", None):
        return Path(path).resolve().as_posix()
    return "postgresql://…" if isinstance(store, SqlStore) else ""
