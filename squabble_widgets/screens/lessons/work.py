"""The file in which a pupil takes their answers, games, bot and album home."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from squabble_widgets.classroom.answers import mark
from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.language import _, marked
from squabble_widgets.games.registry import GAMES
from squabble_widgets.screens.album.collection import Album
from squabble_widgets.screens.lessons.lesson_work import LessonWork
from squabble_widgets.screens.lessons.results import GameResult

FORMAT = 2
KIND = "squabble-work"
LARGEST_FILE_MB = 3
LONGEST_NAME = 40
LONGEST_LABEL = 200
LONGEST_BOT = 100_000
MOST_ENTRIES = 5_000
LARGEST_NUMBER = 10**12

RIGHT = marked("Right first time")
GAMES_PLAYED = marked("Games played")
SQUABBLE_RATE = marked("Squabbles in 100 reveals")


class WorkError(SquabbleError):
    """A file can't be read as a pupil's work."""


@dataclass(frozen=True)
class PupilWork:
    name: str = ""
    results: Mapping[str, float] = field(default_factory=dict)
    games: Mapping[str, GameResult] = field(default_factory=dict)
    bot: str = ""
    """Python source, whose last function is the bot. Reading a file never runs it."""
    album: Album = field(default_factory=Album)
    lessons: Mapping[str, LessonWork] = field(default_factory=dict)
    lesson: str = ""
    """The lesson that it was downloaded from."""
    date: str = ""
    """When it was downloaded, in ISO 8601 and UTC. A file of the first format has none."""
    bot_date: str = ""
    """When the bot was handed in. A later file may still carry an earlier bot."""

    def __or__(self, later: "PupilWork") -> "PupilWork":
        coder = later if later.bot and later.bot_date >= self.bot_date else self
        twice = self.lessons.keys() & later.lessons.keys()
        merged = {name: self.lessons[name] | later.lessons[name] for name in twice}
        return PupilWork(
            later.name or self.name,
            {**self.results, **later.results},
            {**self.games, **later.games},
            coder.bot,
            self.album | later.album,
            {**self.lessons, **later.lessons, **merged},
            later.lesson or self.lesson,
            max(self.date, later.date),
            coder.bot_date,
        )

    def measures(self) -> dict[str, float]:
        """Give everything that a chart of the class could show of this pupil."""
        games, measures = list(self.games.values()), dict(self.results)
        marks = [mark(own.answers, own.outline) for own in self.lessons.values()]
        if any(each.out_of for each in marks):
            measures[RIGHT] = sum(each.right for each in marks)
        if reveals := sum(game.reveals for game in games):
            measures[SQUABBLE_RATE] = 100 * sum(game.squabbles for game in games) / reveals
        for kind, description in GAMES.items():
            if scores := [game.score for game in games if game.game == kind]:
                measures[description.best_score] = max(scores)
        return measures | {GAMES_PLAYED: len(games), marked("Cards in the album"): len(self.album)}

    def to_file(self) -> bytes:
        contents = {
            "kind": KIND,
            "format": FORMAT,
            "name": self.name,
            "lesson": self.lesson,
            "date": self.date,
            "lessons": {name: own.to_json() for name, own in self.lessons.items()},
            "results": dict(self.results),
            "games": {game_id: _game_to_json(game) for game_id, game in self.games.items()},
            "bot": self.bot,
            "bot_date": self.bot_date,
            "album": self.album.to_json(),
        }
        return json.dumps(contents, indent=1).encode()

    @classmethod
    def from_file(cls, data: bytes) -> "PupilWork":
        contents = _decoded(data)
        try:
            lessons = _table(contents.get("lessons", {}))
            json.dumps(lessons, ensure_ascii=False, allow_nan=False).encode()
            return cls(
                _text(contents["name"], LONGEST_NAME),
                {label: _number(n) for label, n in _table(contents["results"]).items()},
                {name: _game_from_json(game) for name, game in _table(contents["games"]).items()},
                _text(contents["bot"], LONGEST_BOT),
                Album.from_json(contents.get("album")),
                {name: LessonWork.from_json(name, own) for name, own in lessons.items()},
                *(_text(contents.get(key, "")) for key in ("lesson", "date", "bot_date")),
            )
        except (ValueError, TypeError, LookupError, AttributeError):
            raise damaged() from None


def _decoded(data: bytes) -> dict[str, Any]:
    try:
        contents = json.loads(data) if len(data) <= LARGEST_FILE_MB * 2**20 else None
    except (ValueError, RecursionError):
        contents = None
    if not (isinstance(contents, dict) and contents.get("kind") == KIND):
        raise WorkError(_("That isn't a pupil's work. Choose a file from “Download my work”."))
    if type(version := contents.get("format")) is not int or version < 1:
        raise damaged()
    if version > FORMAT:
        raise WorkError(_("This file is from a newer squabble-widgets. Please upgrade."))
    return contents


def _text(value: object, longest: int = LONGEST_LABEL) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise damaged()
    value.encode()  # JSON can spell half a character, which could then never be sent to a page.
    return value


def _table(value: object) -> dict[str, Any]:
    if not isinstance(value, dict) or len(value) > MOST_ENTRIES:
        raise damaged()
    return {_text(label): entry for label, entry in value.items()}


def _number(value: object) -> float:
    if isinstance(value, int | float) and abs(value) <= LARGEST_NUMBER:
        return value
    raise damaged()


def _game_to_json(result: GameResult) -> dict[str, object]:
    return {
        "game": result.game,
        "score": result.score,
        "reveals": result.reveals,
        "squabbles": result.squabbles,
    }


def _game_from_json(data: object) -> GameResult:
    match data:
        case {"game": game, "score": score, "reveals": reveals, "squabbles": squabbles, **rest}:
            counts = (score, reveals, squabbles)
            counted = all(type(count) is int and 0 <= count <= LARGEST_NUMBER for count in counts)
            if counted and not rest:
                return GameResult(_text(game, LONGEST_NAME), *counts)
    raise damaged()


def damaged() -> WorkError:
    return WorkError(_("This file is damaged. Download it again from the lesson."))
