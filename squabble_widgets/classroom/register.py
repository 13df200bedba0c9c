"""A class's register: who is in it, where they sit and what they play, as its log leaves it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from squabble_widgets.classroom.choices import Choices
from squabble_widgets.classroom.names import generated_name, picture
from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.game import Seat
from squabble_widgets.core.language import _


class ClassError(SquabbleError):
    """The class can't do this just now. Nothing has changed."""


@dataclass(frozen=True)
class Member:
    """One player: a child, or a pair who share a device and a hand."""

    id: int
    mascot: int
    key: str = field(repr=False)
    """A digest of the token that their device holds."""
    typed: str = ""
    team: bool = False
    answer: bool | None = None
    """Their answer to the question that a game asks before the deal, if they have given one."""
    removed: bool = False
    return_code: str = field(default="", repr=False)
    return_by: float = 0
    real_name: str = field(default="", repr=False)
    """Who the teacher has noted that this is. Only the teacher's panel and exports show it."""

    @property
    def picture(self) -> str:
        return picture(self.mascot)

    @property
    def name(self) -> str:
        return self.typed or generated_name(self.mascot, team=self.team)


class Sitter(NamedTuple):
    """Says who has a seat. If both are set, the bot is standing in for the child."""

    child: int | None = None
    bot: str | None = None

    @property
    def stood_in_for(self) -> bool:
        return self.child is not None and self.bot is not None


@dataclass(frozen=True)
class ClassTable:
    number: int
    sitters: tuple[Sitter, ...]
    match: int | None = None
    """Its latest game, if it has begun one."""


@dataclass(frozen=True)
class Match:
    """A game that a table began. Its moves are in a room of their own."""

    id: int
    round: int
    table: int
    sitters: tuple[Sitter, ...]
    choices: Choices
    rung: bool = False
    follows: int | None = None
    """The match after which the table itself asked for this one."""
    run: int | None = None
    """The lesson run that it was played as a step of."""


@dataclass(frozen=True)
class LessonRun:
    """One teaching of a lesson, as the teacher paces it. Its answers are in a log of their own."""

    id: int
    lesson: str
    began: float
    held_at: int | None = None
    """The last step that pupils may reach. Steps are counted from 1."""
    calls: int = 0
    """How many times everyone has been brought to a step. Each pupil obeys each call once."""
    called_to: int = 1
    pairs: Choices | None = None
    """What the class is playing in pairs, while the lesson waits."""
    projected: str = ""
    """The question that is on the projector."""
    revealed: bool = False
    quotes: tuple[str, ...] = ()
    """The written answers on the projector, in the words that the teacher read and chose."""


@dataclass(frozen=True)
class Status:
    round: int = 0
    locked: bool = False
    paused: bool = False
    bell_at: float | None = None
    bells: int = 0
    """How many times the bell has rung."""
    featured: str = ""
    """The card that the projector shows, to talk about."""
    lesson_folder: str = ""
    """The folder that a teacher's notebook named for their own lessons."""


@dataclass
class Register:
    """The state of a class. Pages on many threads share one, so an action alters a `Draft`."""

    choices: Choices = field(default_factory=Choices)
    status: Status = field(default_factory=Status)
    children: dict[int, Member] = field(default_factory=dict)
    tables: dict[int, ClassTable] = field(default_factory=dict)
    matches: dict[int, Match] = field(default_factory=dict)
    runs: dict[int, LessonRun] = field(default_factory=dict)

    @property
    def run(self) -> LessonRun | None:
        """The run of the lesson that the class is being shown."""
        return self.latest_run(self.choices.lesson) if self.choices.lesson else None

    @property
    def next_game(self) -> Choices:
        """The choices that a table would begin a game with now."""
        run = self.run
        return run.pairs if run and run.pairs else self.choices

    @property
    def members(self) -> list[Member]:
        return [child for child in self.children.values() if not child.removed]

    @property
    def unseated(self) -> list[Member]:
        places = self._places
        return [child for child in self.members if child.id not in places]

    def latest_run(self, lesson: str) -> LessonRun | None:
        return next((run for run in reversed(self.runs.values()) if run.lesson == lesson), None)

    def teaching(self, run: LessonRun) -> int:
        """Count the times that a run's lesson had been taught, up to and including that run."""
        return sum(r.lesson == run.lesson and r.id <= run.id for r in self.runs.values())

    @cached_property
    def holders(self) -> dict[str, Member]:
        """Each child, by the digest of the token that their device holds."""
        return {child.key: child for child in self.members}

    def child(self, child_id: int, *, even_removed: bool = False) -> Member:
        child = self.children.get(child_id)
        if child is None or (child.removed and not even_removed):
            raise ClassError(_("That child is no longer in the class."))
        return child

    def real_name(self, sitter: Sitter) -> str:
        return "" if sitter.child is None else self.children[sitter.child].real_name

    def check_name_is_free(self, child: Member) -> None:
        others = {other.name.casefold() for other in self.members if other.id != child.id}
        if child.typed and child.typed.casefold() in others:
            raise ClassError(_("Somebody has that name already. Add another letter to it."))

    def table(self, number: int) -> ClassTable:
        if number not in self.tables:
            raise ClassError(_("That table is no longer there. Choose another."))
        return self.tables[number]

    def place_of(self, child_id: int) -> tuple[ClassTable, Seat] | None:
        return self._places.get(child_id)

    def sitter_of(self, child_id: int) -> Sitter:
        """Give a child as a sitter, with any bot that is standing in for them."""
        place = self.place_of(child_id)
        return place[0].sitters[place[1]] if place else Sitter(child_id)

    def match_of(self, child_id: int) -> Match | None:
        """Find the latest game of a child's table."""
        place = self.place_of(child_id)
        return self.matches[place[0].match] if place and place[0].match is not None else None

    def latest_matches(self) -> list[Match]:
        return [self.matches[t.match] for t in self.tables.values() if t.match is not None]

    def is_current(self, match: Match) -> bool:
        """Say whether a match's table has neither begun another game nor been cleared."""
        return match.table in self.tables and self.tables[match.table].match == match.id

    def _find_places(self) -> dict[int, tuple[ClassTable, Seat]]:
        return {
            sitter.child: (table, seat)
            for table in self.tables.values()
            for seat, sitter in enumerate(table.sitters)
            if sitter.child is not None
        }

    @cached_property
    def _places(self) -> dict[int, tuple[ClassTable, Seat]]:
        return self._find_places()


class Draft(Register):
    """A copy of a register for one action to alter. What differs from its `base` is logged."""

    def __init__(self, base: Register) -> None:
        parts = dict(base.children), dict(base.tables), dict(base.matches), dict(base.runs)
        super().__init__(base.choices, base.status, *parts)
        self.base = base

    @property
    def _places(self) -> dict[int, tuple[ClassTable, Seat]]:
        """A draft's tables change, so its places are found afresh each time."""
        return self._find_places()

    def ring_bell(self) -> None:
        for match in self.latest_matches():
            self.matches[match.id] = replace(match, rung=True)
        self.status = replace(self.status, bell_at=None, bells=self.status.bells + 1)

    def set_lesson(self, lesson: str, now: float, *, afresh: bool = False) -> None:
        """Show a lesson, or with no name put it away. An old one carries on, unless `afresh`."""
        if (run := self.run) and (afresh or lesson != run.lesson):
            self.runs[run.id] = replace(run, pairs=None, projected="", revealed=False, quotes=())
        if lesson and lesson != self.choices.lesson:
            self.status = replace(self.status, featured="")
        self.choices = replace(self.choices, lesson=lesson)
        if lesson and (afresh or not self.run):
            self.runs[len(self.runs) + 1] = LessonRun(len(self.runs) + 1, lesson, now)


def seat_of(child_id: int, sitters: tuple[Sitter, ...]) -> Seat | None:
    return next((seat for seat, sitter in enumerate(sitters) if sitter.child == child_id), None)
