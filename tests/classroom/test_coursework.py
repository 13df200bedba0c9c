"""What a class keeps of a lesson."""

import pytest

from squabble_widgets.classroom.coursework import Coursework
from squabble_widgets.classroom.log_format import FORMAT
from squabble_widgets.classroom.register import ClassError
from squabble_widgets.stores.store import MemoryStore
from tests.classroom.school import School
from tests.classroom.test_answers import said


def opened(school):
    return Coursework(school.classroom().log, school.register.run)


def test_a_second_device_that_never_saw_the_first_answer_cannot_replace_it():
    school = School(MemoryStore(), lesson="volcanoes")
    opened(school).record(1, said("Ana", "Tallest?", "Etna", False))
    opened(school).record(1, said("Ana", "Tallest?", "Fuji", True))
    assert opened(school).read().answers == {(1, "Tallest?"): said("", "Tallest?", "Etna", False)}


def test_work_in_a_newer_format_is_refused():
    school = School(MemoryStore(), lesson="volcanoes")
    log = school.classroom().log.key(f"lesson-{school.register.run.id}/work")
    school.store.append(log, 0, {"format": FORMAT + 1, "child": 1, "step": 2})
    with pytest.raises(ClassError, match="newer"):
        opened(school).read()
