"""The lessons that a class can be taught, and the marks of those that it has been."""

import os
from collections.abc import Container, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from squabble_widgets.classroom.class_marks import sheet_of
from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.coursework import Coursework
from squabble_widgets.classroom.hand_ins import HandIns
from squabble_widgets.classroom.marks import Sheet
from squabble_widgets.classroom.match_room import chosen_deck
from squabble_widgets.classroom.outline import Outline
from squabble_widgets.classroom.register import LessonRun
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import current_language, translate
from squabble_widgets.deck.deck import Deck
from squabble_widgets.games.registry import DECK_GAME
from squabble_widgets.screens.lessons.course import course
from squabble_widgets.screens.lessons.notebook import Lesson
from squabble_widgets.screens.lessons.outlines import game_at, outline_of
from squabble_widgets.screens.visit import Visit
from squabble_widgets.stores.store import MemoryStore, Store


class ClassLessons:
    """Finds lessons among ours, in the teacher's folder and in the quizzes that they uploaded."""

    def __init__(self, visit: Visit, classroom: Classroom) -> None:
        self._visit, self._class = visit, classroom
        self.quizzes = HandIns(classroom.log, "quizzes")
        self._made: dict[str, tuple[object, Lesson]] = {}

    @property
    def folder(self) -> Path | None:
        """The teacher's own, whose code is run.

        A server takes it only from its command. A child's notebook takes it from the teacher's
        too, if nobody else can write to the store that they share.
        """
        named = self._class.register.status.lesson_folder
        if self._visit.lessons or self._visit.served or not named:
            return self._visit.lessons
        return Path(named) if _is_private(self._class.store) and Path(named).exists() else None

    def offered(self) -> Mapping[str, Lesson]:
        quizzes = {name: self._quiz_lesson(quiz) for name, quiz in self.quizzes.read().items()}
        return {**course(self.folder), **quizzes}

    def named(self, name: str) -> Lesson | None:
        quiz = self.quizzes.read().get(name)
        return self._quiz_lesson(quiz) if quiz else course(self.folder).get(name)

    def title(self, run: LessonRun) -> str:
        """Give the title of a run's lesson, even if its notebook has since gone."""
        lesson = self.named(run.lesson)
        return translate(lesson.title) if lesson else self.outline(run).title

    @property
    def deck(self) -> Deck | None:
        """The class's own, which the game after a quiz is played with."""
        choices = replace(self._class.register.choices, game=DECK_GAME.kind)
        return chosen_deck(self._class.log, choices)

    def keep_quiz(self, quiz: Json) -> str:
        """Keep a spreadsheet's questions with the class, and give the name of their lesson.

        They replace an earlier quiz of the same name, but never a notebook.
        """
        name = f"{quiz['name']}-quiz" if quiz["name"] in course(self.folder) else quiz["name"]
        self.quizzes.put(name, quiz | {"name": name})
        return str(name)

    def game_at(self, name: str, step: int) -> tuple[str | None, Deck | None]:
        """Give the game and the deck that a step asks for. A quiz leaves the deck to the class."""
        game, deck = game_at(lesson, step) if (lesson := self.named(name)) else (None, None)
        return game, None if name in self.quizzes.read() else deck

    def coursework(self, run: LessonRun) -> Coursework:
        return Coursework(self._class.log, run)

    def outline(self, run: LessonRun) -> Outline:
        """Outline the lesson on show as it is now, and an earlier one as the class last met it."""
        coursework, language = self.coursework(run), current_language()
        lesson, kept = self.named(run.lesson), coursework.last_outline(language)
        if not lesson:
            return kept or Outline(run.lesson, run.lesson, (), ())
        if kept and run != self._class.register.run:
            return replace(kept, title=translate(lesson.title))
        return coursework.outline(language, lesson.edition, partial(outline_of, lesson))

    def sheet(self, run: LessonRun, here: Container[int] | None = None) -> Sheet:
        work = self.coursework(run).read()
        return sheet_of(self._class.register, run, self.outline(run), work, here)

    def sheets(self) -> list[Sheet]:
        """Give a sheet for the lesson on show, and for each earlier one that anybody answered."""
        register = self._class.register
        return [
            self.sheet(run)
            for run in register.runs.values()
            if run == register.run or self.coursework(run).read().answers
        ]

    def _quiz_lesson(self, quiz: Json) -> Lesson:
        """Make a quiz's lesson, with the class's deck. It is kept until either changes."""
        from squabble_widgets.screens.lessons.question_sheet import quiz_lesson

        choices, name = self._class.register.choices, quiz["name"]
        if name not in self._made or self._made[name][0] != (quiz, choices.deck):
            self._made[name] = (quiz, choices.deck), quiz_lesson(quiz, self.deck)
        return self._made[name][1]


def _is_private(store: Store) -> bool:
    """Say whether only this user can write to a store. On a hub, pupils can write to theirs."""
    if path := getattr(store, "path", None):
        return os.name == "nt" or not path.stat().st_mode & 0o022
    return isinstance(store, MemoryStore)
