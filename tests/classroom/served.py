"""Fixtures for tests of a class on a real server, which serves a whole module."""

from contextlib import closing

import pytest

from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.stores.opening import open_store
from tests.app.serving import Server


@pytest.fixture(scope="module")
def server():
    with Server(classroom=True) as running:
        yield running


@pytest.fixture
def classroom(server):
    """An empty class for each test, in which the server must raise no error."""
    with closing(open_store(server.store)) as store:
        classroom = Classroom(store)
        TeacherActions(classroom).delete_class()
        yield classroom
    assert "Traceback" not in server.output, server.output
