"""`start.py` with real environments, on a small project whose only dependency is a local wheel."""

import ast
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pip
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import start

ROOT = Path(start.__file__).parent
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import shutil
def build_editable(folder, *args, **kwargs):
    shutil.copy("game-1-py3-none-any.whl", folder)
    return "game-1-py3-none-any.whl"
"""
GAME = "import sys, dice; print('playing', sys.argv[1:], 'with dice', dice.VERSION)"


def wheel(folder, name, version, files):
    info = f"{name}-{version}.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
        archive.writestr(f"{info}/RECORD", "".join(f"{p},,\n" for p in [*files, f"{info}/RECORD"]))


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder, index = tmp_path / "Year 5 games é", tmp_path / "index"
    (folder / "requirements").mkdir(parents=True)
    index.mkdir()
    shutil.copy(start.__file__, folder)
    (folder / "pyproject.toml").write_text(PYPROJECT)
    (folder / "backend.py").write_text(BACKEND)
    (folder / "requirements/app.txt").write_text("dice==1\n")
    wheel(folder, "game", 1, {"squabble_widgets/__main__.py": GAME})
    for version in (1, 2):
        wheel(index, "dice", version, {"dice.py": f"VERSION = {version}"})
    settings = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": index.as_uri(), "PIP_USER": "1"}
    settings["SQUABBLE_PIP_ZIPAPP"] = (tmp_path / "pip.pyz").as_uri()
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    return folder


def run(project, *words, python=sys.executable):
    command = [python, project / "start.py", *words]
    done = subprocess.run(command, cwd=project.parent, capture_output=True, errors="replace")
    return done.stdout + done.stderr


def without(modules, folder, monkeypatch):
    """Make every Python lack these modules, as Debian's does."""
    for name in modules:
        (folder / "lacking").mkdir(exist_ok=True)
        (folder / "lacking" / f"{name}.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(folder / "lacking"))


def test_the_first_run_sets_up_and_later_ones_need_no_network(project, tmp_path):
    assert "playing ['--port', '1'] with dice 1" in run(project, "--port", "1")
    (tmp_path / "index").rename(tmp_path / "unplugged")
    assert run(project).strip() == "playing [] with dice 1"
    commands = {file.stem for file in project.glob(".venv/*/pip*")}
    assert ("pip3" in commands) == ("pip" in commands), "Plain pip would reach another Python"


def test_a_first_run_cut_short_is_mended_even_without_ensurepip(project, tmp_path, monkeypatch):
    without(["ensurepip"], tmp_path, monkeypatch)
    (project / "game-1-py3-none-any.whl").rename(tmp_path / "held back")
    assert "Setting up did not finish" in run(project)

    next((project / ".venv").rglob("dice.py")).unlink()
    (tmp_path / "held back").rename(project / "game-1-py3-none-any.whl")
    assert "playing [] with dice 1" in run(project)

    (project / "requirements/app.txt").write_text("dice==2\n")
    assert "playing [] with dice 2" in run(project)


def test_a_python_with_no_pip_at_all_fetches_one(project, tmp_path, monkeypatch):
    without(["ensurepip"], tmp_path, monkeypatch)
    subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"])
    bare = tmp_path / "bare" / Path(start.PYTHON).relative_to(start.VENV)
    assert "python3-venv" in run(project, python=bare)

    borrowed = f"sys.path.append({str(Path(pip.__file__).parents[1])!r})"
    with zipfile.ZipFile(tmp_path / "pip.pyz", "w") as zipapp:
        launch = "runpy.run_module('pip', run_name='__main__')"
        zipapp.writestr("__main__.py", f"import runpy, sys; {borrowed}; {launch}")
    assert "playing [] with dice 1" in run(project, python=bare)


def test_an_old_python_hands_over_to_a_newer_one_or_says_where_to_get_one(monkeypatch):
    ast.parse(Path(start.__file__).read_text(encoding="utf-8"), feature_version=(3, 6))
    monkeypatch.setattr(start, "become", lambda command: command)
    with monkeypatch.context() as old:
        old.setattr(start.sys, "version_info", (3, 9, 6))
        old.setattr(shutil, "which", {"python3.12": sys.executable}.get)
        assert start.main(["test"]) == [sys.executable, start.__file__, "test"]
        old.setattr(shutil, "which", lambda name: None)
        with pytest.raises(SystemExit, match=r"this is Python 3\.9"):
            start.main([])


@pytest.mark.parametrize("purpose", ["app", "test", "lint"])
def test_the_lock_files_hold_what_pyproject_asks_for(purpose):
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = settings["project"]["dependencies"] + settings["dependency-groups"].get(purpose, [])
    lines = (ROOT / "requirements" / f"{purpose}.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    locked = {pin.name: next(iter(pin.specifier)).version for pin in pins}
    for need in (Requirement(line) for line in wanted if isinstance(line, str)):
        version = locked.get(canonicalize_name(need.name))
        assert version, f"{need} is not locked: run requirements/lock"
        assert version in need.specifier, f"{need} is locked at {version}: run requirements/lock"
