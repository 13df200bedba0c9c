"""A class is written today exactly as the released version wrote it."""

import json
import shutil

import pytest

from squabble_widgets.classroom import log_format
from squabble_widgets.classroom.choices import Choices
from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.register import (
    ClassTable,
    Draft,
    LessonRun,
    Match,
    Member,
    Register,
    Sitter,
    Status,
)
from squabble_widgets.stores.opening import open_store
from tests.released.release import FILES


@pytest.fixture
def log(tmp_path):
    store = open_store(shutil.copy(FILES / "class.sqlite", tmp_path))
    yield Classroom(store).log
    store.close()


def test_released_credentials_are_written_back_unchanged(log):
    [*_earlier, stored] = log.store.read(log.root)
    assert log_format.write_credentials(log_format.read_credentials(stored)) == stored


def test_each_released_event_is_written_back_unchanged(log):
    register, parts = Register(), set()
    for stored in log.store.read(log.key("register")):
        draft, register = Draft(register), log_format.after_events(register, [stored])
        vars(draft).update(vars(register))
        written = json.loads(json.dumps(log_format.write_event(draft)))
        assert written | {"action": stored["action"], "at": stored["at"]} == stored
        parts |= set(written)
    assert parts == {"choices", "status", "children", "tables", "matches"}


def test_everything_that_later_releases_added_is_stored_under_its_own_key_and_read_back():
    draft, choices = Draft(Register()), Choices(block_seconds=5)
    draft.choices, draft.status = choices, Status(lesson_folder="ours")
    draft.children[1] = Member(1, 7, "digest", real_name="Ana")
    draft.tables[2] = ClassTable(2, (Sitter(1), Sitter(bot="student")), 3)
    draft.matches[3] = Match(3, 1, 2, draft.tables[2].sitters, choices, run=4)
    draft.runs[4] = LessonRun(4, "volcanoes", 9.5, 2, 3, 5, choices, "Why?", True, ("Lava",))
    event = json.loads(json.dumps(log_format.write_event(draft)))
    assert Draft(log_format.after_events(Register(), [event])) == draft
    assert (event["choices"]["block_seconds"], event["status"]["lesson_folder"]) == (5, "ours")
    assert (event["children"][0][1]["real_name"], event["matches"][0][1]["run"]) == ("Ana", 4)
    assert " ".join(event["runs"][0][1]) == (
        "id lesson began held_at calls called_to pairs projected revealed quotes"
    )
