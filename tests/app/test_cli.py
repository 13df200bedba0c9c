"""The command line: quick to start, and clear when it refuses."""

import os
import subprocess
import sys
import threading
import webbrowser
from contextlib import closing

import pytest

from squabble_widgets.app.cli import main
from squabble_widgets.app.server.classroom.server import ClassServer
from squabble_widgets.app.server.voila.server import SquabbleVoila
from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.stores.opening import open_store
from tests.lessons.own import write_notebook


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("SQUABBLE_DATA", str(tmp_path))
    for name in ("SQUABBLE_STORE", "SQUABBLE_LESSONS"):
        monkeypatch.setenv(name, "")


def test_help_loads_nothing_heavy():
    script = (
        "import sys; from squabble_widgets.app.cli import parser; print(parser().format_help());"
        "sys.exit(bool({'voila', 'tornado', 'matplotlib', 'pandas', 'fpdf'} & set(sys.modules)))"
    )
    assert b"serve" in subprocess.check_output([sys.executable, "-c", script])


@pytest.mark.parametrize(
    ("words", "page"),
    [([], "/"), (["--classroom", "--host", "127.0.0.1"], "/#page=teacher&secret=")],
)
def test_with_no_command_a_browser_opens_the_app_or_the_teachers_page(monkeypatch, words, page):
    opened, done = [], threading.Event()

    def serve(self, announce):
        with self.address.sockets[0] as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            announce()

    monkeypatch.setattr(SquabbleVoila, "serve", serve)
    monkeypatch.setattr(ClassServer, "serve", serve)
    monkeypatch.setattr(webbrowser, "open", lambda url: (opened.append(url), done.set()))
    assert main(words) == 0
    assert done.wait(30)
    assert opened[0].removeprefix("http://127.0.0.1:").lstrip("0123456789").startswith(page)


def test_a_lesson_is_set_at_the_start_but_not_again_after_a_crash_in_class(monkeypatch):
    def serve(self, announce):
        self.address.sockets[0].close()
        self.store.close()

    def start(lesson):
        assert main(["--classroom", "--host", "127.0.0.1", "--lesson", lesson]) == 0
        return Classroom(store).register.choices.lesson

    monkeypatch.setattr(ClassServer, "serve", serve)
    first, second = "01-meet-the-scientists", "02-which-is-bigger"
    with closing(open_store()) as store:
        assert start(first) == first
        TeacherActions(Classroom(store)).choose(lesson="")
        assert start(first) == first

        TeacherActions(Classroom(store)).choose(lesson="")
        Classroom(store).attendance.mark(1)
        assert start(first) == ""
        assert start(second) == second


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        (["--host", "127.0.0.1"], "add --classroom"),
        (["--new-class"], "add --classroom"),
        (["--lesson", "01-meet-the-scientists"], "add --classroom"),
        (["--classroom", "--host", "127.0.0.1", "--lesson", "1"], "01-meet-the-scientists"),
        (["--classroom", "--host", "127.0.0.1", "--notebook", "no-such.ipynb"], "no such file"),
        (["--lessons", "no-such-folder"], "no-such-folder"),
        (["--store", "ftp://localhost/games"], "postgresql://"),
        (["--notebook", "no-such.ipynb"], "can't be read as a notebook"),
    ],
)
def test_a_refusal_is_one_line_with_its_cure(capsys, words, cure):
    assert main(["serve", *words]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cure in line


@pytest.mark.parametrize(
    "words",
    [
        ["--port", "70000"],
        ["--children", "many"],
        ["--base-url", "a b"],
        ["--public-url", "x"],
        ["--public-url", "http://[x/"],
        ["--public-url", "https://school.example:port/"],
    ],
)
def test_a_bad_option_says_what_to_give(capsys, words):
    with pytest.raises(SystemExit):
        main(words)
    assert "give a" in capsys.readouterr().err


def test_a_notebook_is_named_as_it_is_checked_and_can_be_interrupted(tmp_path, capsys):
    write_notebook(tmp_path / "endless.ipynb", "# Endless", ">>> raise KeyboardInterrupt")
    assert main(["serve", "--lessons", str(tmp_path)]) == 130
    assert "Checking endless.ipynb" in capsys.readouterr().out


def test_a_reader_that_stops_early_gets_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "squabble_widgets", "simulate", "--games", "1"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")
