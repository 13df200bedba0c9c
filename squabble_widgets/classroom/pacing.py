"""What a teacher does in a lesson: pace it, project its questions, and play in pairs."""

import time
from collections.abc import Mapping
from dataclasses import replace

from squabble_widgets.classroom.class_log import one_event
from squabble_widgets.classroom.register import ClassError, Draft, LessonRun
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.core.language import _
from squabble_widgets.deck.deck import Deck


class Pacing:
    """Changes the lesson that the class is being shown. Steps are counted from 1."""

    def __init__(self, actions: TeacherActions) -> None:
        self._actions, self.change = actions, actions.change

    @one_event
    def teach_again(self, register: Draft, lesson: str, after: int) -> None:
        """Begin a lesson anew, and keep the old marks. Asked twice `after` a run, it acts once."""
        latest = register.latest_run(lesson)
        register.set_lesson(lesson, time.time(), afresh=bool(latest and latest.id == after))

    @one_event
    def hold(self, register: Draft, step: int | None) -> None:
        """Let nobody past a step, or with None let them go on."""
        run = _current(register)
        register.runs[run.id] = replace(run, held_at=step)

    @one_event
    def bring_everyone(self, register: Draft, step: int) -> None:
        """Bring every pupil to a step, from their games too. A hold moves there with them."""
        run = _end_pairs(register)
        held_at = run.held_at and step
        register.runs[run.id] = replace(run, calls=run.calls + 1, called_to=step, held_at=held_at)

    def play_in_pairs(self, step: int, game: str | None, deck: Deck | None) -> None:
        """Seat the class in pairs for a step's game. Afterwards they come back to that step."""
        wanted = {"game": game, "deck": deck and self._actions.share(deck)}
        self._deal_pairs(step, {name: value for name, value in wanted.items() if value})

    def end_pairs(self) -> None:
        """End the lesson's games, clear their tables, and bring everyone back to the lesson."""
        self.change("end_pairs", _end_pairs)

    @one_event
    def project(self, register: Draft, question: str) -> None:
        """Put a question on the projector without its answer, or with no id take it off."""
        run = _projecting(register, question)
        register.runs[run.id] = run

    @one_event
    def reveal(self, register: Draft, question: str) -> None:
        run = _projecting(register, question)
        register.runs[run.id] = replace(run, revealed=True)

    @one_event
    def quote(self, register: Draft, question: str, words: str, on: bool) -> None:
        """Put one written answer on the projector, without its writer's name, or take it off."""
        run = _projecting(register, question)
        others = tuple(quote for quote in run.quotes if quote != words)
        register.runs[run.id] = replace(run, quotes=(*others, words) if on else others)

    @one_event
    def _deal_pairs(self, register: Draft, step: int, choices: Mapping[str, object]) -> None:
        run = _current(register)
        register.runs[run.id] = replace(
            run,
            pairs=register.choices.altered(table_size=2, **choices),
            calls=run.calls + 1,
            called_to=step,
            held_at=run.held_at and max(run.held_at, step),
            projected="",
        )
        self._actions.deal_round(register)


def _current(register: Draft) -> LessonRun:
    if run := register.run:
        return run
    raise ClassError(_("The lesson has been put away. Choose it again to go on."))


def _end_pairs(register: Draft) -> LessonRun:
    run = _current(register)
    for match in register.latest_matches():
        if match.run == run.id:
            register.matches[match.id] = replace(match, rung=True)
            del register.tables[match.table]
    register.runs[run.id] = replace(run, pairs=None)
    return register.runs[run.id]


def _projecting(register: Draft, question: str) -> LessonRun:
    run = _current(register)
    if question == run.projected:
        return run
    return replace(run, projected=question, revealed=False, quotes=())
