"""Each log beside a class's register refuses an entry that a newer release wrote."""

import pytest

from squabble_widgets.classroom.coursework import Coursework
from squabble_widgets.classroom.hand_ins import HandIns
from squabble_widgets.classroom.log_format import FORMAT
from squabble_widgets.classroom.register import ClassError
from squabble_widgets.stores.store import MemoryStore
from tests.classroom.school import School

READERS = {
    "bots": lambda log, _run: HandIns(log, "bots").read(),
    "lesson-{}/outlines": lambda log, run: Coursework(log, run).last_outline("en"),
    "lesson-{}/child-1": lambda log, run: Coursework(log, run).progress_of(1).read(),
}


@pytest.mark.parametrize("name", READERS)
def test_a_newer_entry_is_refused_and_left_as_it_is(name):
    school = School(MemoryStore(), lesson="volcanoes")
    log, run = school.classroom().log, school.register.run
    key, entry = log.key(name.format(run.id)), {"format": FORMAT + 1}
    school.store.append(key, 0, entry)
    with pytest.raises(ClassError, match="newer"):
        READERS[name](log, run)
    assert school.store.read(key) == [entry]
