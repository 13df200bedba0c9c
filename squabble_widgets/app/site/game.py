"""The Python that a visitor downloads, with the slow work done beforehand."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from squabble_widgets.app.site.files import Files, gathered, unzipped, zipped
from squabble_widgets.app.site.libraries import library_files
from squabble_widgets.app.site.runtime import STANDARD_LIBRARY, run_tool
from squabble_widgets.core.language import LOCALES, compiled
from squabble_widgets.core.shipped import PACKAGE, shipped
from squabble_widgets.deck.builtin import parsed, shipped_games
from squabble_widgets.deck.loading import load_deck

LIBRARIES = ("pyyaml", "markdown-it-py", "traitlets")
READERS = ("chardet", "openpyxl")
"""A visitor downloads each of these only on first opening or saving a file that needs it."""
_OURS = PACKAGE.name
_INSIDE = (f"{_OURS}/app/__init__.py", f"{_OURS}/app/site/__init__.py", f"{_OURS}/app/site/inside/")
_NOT_IN_THE_GAME = (
    "panels/widget.py",
    "ui/page/",
    "ui/styles/",
    "art/paper/",
    "screens/classroom/",
    "shipped/lessons/guides/",
)


def package_files() -> Files:
    """Gather the package as its wheel holds it, less the server and the commands."""
    files = gathered(PACKAGE, _OURS)
    files |= gathered(shipped("decks"), f"{_OURS}/shipped/decks")
    files |= gathered(shipped("lessons"), f"{_OURS}/shipped/lessons")
    files |= _ready_parsed()
    return {
        name: content
        for name, content in files.items()
        if name.startswith(_INSIDE) or not name.startswith(f"{_OURS}/app/")
    }


def game_files() -> Files:
    """Gather what the game's page needs of the package and of its libraries."""
    files = {
        name: content
        for name, content in package_files().items()
        if not name.removeprefix(f"{_OURS}/").startswith(_NOT_IN_THE_GAME)
    }
    files |= library_files(LIBRARIES)
    unused = ("traitlets/config/", "traitlets/tests/")
    return {name: file for name, file in files.items() if not name.startswith(unused)}


def reader_archives() -> Files:
    """Pack each library that reads or writes deck files, with what it needs."""
    return {f"{name}.zip": zipped(library_files([name])) for name in READERS}


def as_bytecode(game: Files, runtime: Path, node: str) -> tuple[Files, bytes]:
    """Give the game and the standard library's archive, compiled by Pyodide under Node.js."""
    with TemporaryDirectory() as scratch:
        ours, standard = Path(scratch, "game.zip"), Path(scratch, STANDARD_LIBRARY)
        ours.write_bytes(zipped(game))
        shutil.copyfile(runtime / STANDARD_LIBRARY, standard)
        script = Path(__file__).with_name("compiling.mjs")
        failure = "Node.js could not run Pyodide. Install Node.js 20 or newer."
        run_tool(node, script, runtime, ours, standard, folder=Path(scratch), failure=failure)
        return unzipped(ours.read_bytes()), standard.read_bytes()


def _ready_parsed() -> Files:
    """Parse the decks and catalogues beforehand, since that takes a browser seconds."""
    decks = {
        n: parsed(n) if game else load_deck(n).to_json() for n, game in shipped_games().items()
    }
    files = {f"{_OURS}/shipped/decks/{n}.json": json.dumps(d).encode() for n, d in decks.items()}
    for path in LOCALES.glob("*/*.po"):
        name = path.relative_to(PACKAGE.parent).as_posix().removesuffix(".po")
        # The .po file now only says that the language is there.
        files |= {f"{name}.mo": compiled(path), f"{name}.po": b""}
    return files
