"""Putting the site together."""

import shutil
from collections.abc import Callable
from pathlib import Path

from squabble_widgets.app.site import page, runtime
from squabble_widgets.app.site.files import Files, fingerprint, packed, write
from squabble_widgets.app.site.folder import replacing
from squabble_widgets.app.site.game import as_bytecode, game_files, reader_archives
from squabble_widgets.app.site.notebooks import LOBBY, add_notebooks, check_tools
from squabble_widgets.ui.inputs import LARGEST_UPLOAD_MB

GAME = "game.bin"
TRAITS = {"_served": True, "_largest_upload": LARGEST_UPLOAD_MB * 2**20}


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
        write(site_files(packed(game), parts, notebooks=LOBBY if lessons else ""), site)
        if source and lessons:
            say("Building the notebooks...")
            add_notebooks(site, source, _address(parts))


def site_files(game: bytes, pyodide: Files, *, notebooks: str = "") -> Files:
    """Gather the site's files. If `pyodide` is empty, the page fetches it from its CDN."""
    scripts, archive = page.scripts(), {GAME: game}
    lasting = {
        _address(group) + name: content
        for group in (scripts, archive, pyodide)
        for name, content in group.items()
    }
    readers = {_address({name: file}) + name: file for name, file in reader_archives().items()}
    # Modules are imported, not fetched, so the progress bar doesn't see them.
    counted = sum(len(content) for name, content in pyodide.items() if not name.endswith(".mjs"))
    plan = {
        "runtime": _address(pyodide) if pyodide else runtime.CDN,
        "game": _address(archive) + GAME,
        "widget": _address(scripts) + "widget.js",
        "readers": {Path(address).stem: address for address in readers},
        "notebooks": notebooks,
        "bytes": len(game) + (counted or runtime.USUAL_BYTES),
        "traits": TRAITS,
    }
    outside = "" if pyodide else runtime.CDN
    kept = [*lasting, *(outside + name for name in runtime.PARTS if outside)]

    def index(edition: str) -> bytes:
        return page.index(plan, scripts_at=_address(scripts), edition=edition, outside=outside)

    edition = fingerprint({"index.html": index("")})
    return (
        lasting
        | readers
        | {
            "index.html": index(edition),
            "service-worker.js": page.service_worker(edition, kept, [*readers]),
            ".nojekyll": b"",  # Or GitHub Pages leaves out files whose names begin with _.
        }
    )


def _address(group: Files) -> str:
    """Name a folder after its content, so that no cache can mix two editions."""
    return f"static/{fingerprint(group)}/"
