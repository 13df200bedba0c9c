"""Turns a class's own logs into the plain records that marks are made from."""

from collections import Counter
from collections.abc import Container
from dataclasses import replace

from squabble_widgets.classroom.coursework import ClassProgress
from squabble_widgets.classroom.marks import Pupil, Sheet, numbered
from squabble_widgets.classroom.outline import Outline
from squabble_widgets.classroom.register import LessonRun, Register


def names_for_marks(register: Register) -> dict[int, str]:
    """Name each child for the teacher. Those with one real name are one pupil, and no others are.

    A removed child's name can be given out again, so the later holder's gets a number.
    """
    names: dict[int, str] = {}
    spellings: dict[str, str] = {}
    taken = Counter({c.real_name.casefold() for c in register.children.values() if c.real_name})
    for child in register.children.values():
        if child.real_name:
            names[child.id] = spellings.setdefault(child.real_name.casefold(), child.real_name)
        else:
            taken[child.name.casefold()] += 1
            names[child.id] = numbered(child.name, taken[child.name.casefold()])
    return names


def sheet_of(
    register: Register,
    run: LessonRun,
    outline: Outline,
    work: ClassProgress,
    here: Container[int] | None = None,
) -> Sheet:
    """List the class, with any removed child who answered.

    Given who is `here`, it also says which step each is on, and that the others are away.
    """
    names, answered = names_for_marks(register), {child for child, _question in work.answers}
    pupils: dict[str, Pupil] = {}
    for child in register.children.values():
        if child.removed and child.id not in answered:
            continue
        away = here is not None and child.id not in here
        if not (away and names[child.id] in pupils):
            alias = child.name if child.real_name else ""
            step = None if here is None else work.steps.get(child.id)
            pupils[names[child.id]] = Pupil(names[child.id], alias, child.picture, step, away)
    answers = [replace(answer, pupil=names[child]) for (child, _id), answer in work.answers.items()]
    return Sheet(run.lesson, outline, pupils.values(), answers, register.teaching(run))
