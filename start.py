"""Sets the game up in a folder of its own, and runs it. Needs nothing but Python.

    python3 start.py                 opens the game
    python3 start.py --classroom     any further words go to the `squabble` command
    python3 start.py test            runs the tests; any further words go to pytest

Pythons back to 3.6 can read this file, so that it can tell them that they are too old.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
PYTHON = str(VENV / ("Scripts/python.exe" if WINDOWS else "bin/python"))
UNFINISHED = VENV / "unfinished"
OLDEST = (3, 11)
NEWER_PYTHONS = [f"python3.{minor}" for minor in range(OLDEST[1], 20)]
# Three workers keep two cores busy while a browser waits. In order, the slow files come early.
SIDE_BY_SIDE = ["-n", "3", "--dist", "loadfile", "--no-loadscope-reorder"]
# pip as one file, from its makers.
PIP_ZIPAPP = os.environ.get("SQUABBLE_PIP_ZIPAPP", "https://bootstrap.pypa.io/pip/pip.pyz")

TOO_OLD = """The game needs Python 3.11 or newer, and this is Python {}.{}.
Install a newer one from https://www.python.org/downloads/ and run this again."""
NO_PIP = """This Python has no pip, and pip could not be downloaded ({}).
Check the internet connection. On Debian or Ubuntu, `sudo apt install python3-venv` also helps."""
NOT_INSTALLED = """
Setting up did not finish; the lines above say why. The first run needs the internet and about
1 GB of space. On Windows, keep the game in a folder with a short path. Then run this again."""


def main(words: "list[str]") -> int:
    if sys.version_info[:2] < OLDEST:
        for newer in filter(None, map(shutil.which, NEWER_PYTHONS)):
            if is_new_enough(newer):
                return become([newer, __file__, *words])
        sys.exit(TOO_OLD.format(*sys.version_info))
    if words[:1] == ["test"]:
        set_up("test")
        os.chdir(ROOT)
        return become([PYTHON, "-m", "pytest", *SIDE_BY_SIDE, *words[1:]])
    set_up("app")
    return become([PYTHON, "-P", "-m", "squabble_widgets", *words])


def set_up(purpose: str) -> None:
    """Install the versions in `requirements/PURPOSE.txt`, unless that has been done."""
    if not is_new_enough(PYTHON):
        make_environment()
    lock = ROOT / "requirements" / f"{purpose}.txt"
    recipe = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    fingerprint = hashlib.sha256(recipe).hexdigest()
    receipt = VENV / f"installed-{purpose}"
    if receipt.exists() and receipt.read_text() == fingerprint:
        return
    print(f"Setting up in {VENV}. This takes a few minutes, once.", flush=True)
    install = [*find_pip(), "install", "--disable-pip-version-check", "--no-warn-script-location"]
    # An install that was cut short can leave half a package, which pip would take for a whole one.
    mend = ["--force-reinstall"] if UNFINISHED.exists() else []
    UNFINISHED.touch()
    for step in (
        [*mend, "--requirement", str(lock)],
        ["--quiet", "--no-build-isolation", "--editable", str(ROOT)],
    ):
        # PIP_USER: a setting meant for a Python that forbids global installs would stop this one.
        if subprocess.call([*install, "--no-deps", *step], env={**os.environ, "PIP_USER": "0"}):
            sys.exit(NOT_INSTALLED)
    UNFINISHED.unlink()
    receipt.write_text(fingerprint)


def make_environment() -> None:
    import venv

    is_ours_to_clear = (VENV / "pyvenv.cfg").exists() and not VENV.is_symlink()
    venv.create(VENV, clear=is_ours_to_clear, symlinks=not WINDOWS)


def find_pip() -> "list[str]":
    """A command that installs into the environment. Debian ships Python without `ensurepip`."""
    own, add_pip = [PYTHON, "-m", "pip"], [PYTHON, "-m", "ensurepip", "--default-pip"]
    if works([*own, "--version"]) or (works(add_pip) and works([*own, "--version"])):
        return own
    borrowed = [sys.executable, "-m", "pip", "--python", PYTHON]
    if works([*borrowed, "--version"]):
        return borrowed
    from urllib.request import urlopen

    zipapp = VENV / "pip.pyz"
    try:
        with urlopen(PIP_ZIPAPP, timeout=60) as download:
            zipapp.write_bytes(download.read())
    except OSError as error:
        sys.exit(NO_PIP.format(error))
    return [PYTHON, str(zipapp)]


def is_new_enough(python: str) -> bool:
    return works([python, "-c", f"import sys; sys.exit(sys.version_info < {OLDEST})"])


def works(command: "list[str]") -> bool:
    try:
        return not subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    except OSError:
        return False


def become(command: "list[str]") -> int:
    """Hand over to the command, so that Ctrl+C and the exit code are its own."""
    if not WINDOWS:
        os.execv(command[0], command)
    process = subprocess.Popen(command)
    try:
        return process.wait()
    except KeyboardInterrupt:
        return process.wait()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to finish setting up.")
    except OSError as error:
        sys.exit(f"Could not set up in {VENV}: {error}\nUse a folder that you can write to.")
