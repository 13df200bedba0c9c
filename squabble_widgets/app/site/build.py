"""Build the site: find Pyodide, compile the game, and write it all into a folder."""

import shutil
from collections.abc import Callable
from pathlib import Path

from squabble_widgets.app.site import runtime
from squabble_widgets.app.site.files import packed, write
from squabble_widgets.app.site.folder import replacing
from squabble_widgets.app.site.game import as_bytecode, game_files
from squabble_widgets.app.site.notebooks import LAB_PAGE, add_notebooks, check_tools
from squabble_widgets.app.site.page import folder_for, site_files


def build_site(
    folder: Path,
    *,
    bundle: bool = False,
    pyodide: Path | None = None,
    lessons: bool = False,
    say: Callable[[str], object] = print,
) -> None:
    """Build the site in `folder`. With `lessons` it holds Pyodide too, which notebooks need."""
    with replacing(folder) as site:
        if lessons:
            check_tools()
        source = runtime.find_runtime(pyodide) if bundle or pyodide or lessons else None
        game, parts = game_files(), runtime.read_runtime(source) if source else {}
        if source and (node := shutil.which("node")):
            say("Compiling the game for Pyodide...")
            game, parts[runtime.STANDARD_LIBRARY] = as_bytecode(game, source, node)
        elif source:
            say("Node.js isn't installed, so each visit will compile the game: a slower start.")
        write(site_files(packed(game), parts, notebooks=LAB_PAGE if lessons else ""), site)
        if source and lessons:
            say("Building the notebooks...")
            add_notebooks(site, source, folder_for(parts))
