"""The site's page, its scripts, and the service worker that keeps them."""

import json
from pathlib import Path

from squabble_widgets.app.server import pages
from squabble_widgets.app.site import runtime
from squabble_widgets.app.site.files import Files, fingerprint
from squabble_widgets.app.site.game import reader_archives
from squabble_widgets.core.language import marked
from squabble_widgets.ui import front_end

PAGE = Path(__file__).with_name("page")
MODULES = ("start.js", "downloads.js", "model.js", "storage.js", "unpack.js")
GAME = "game.bin"
STATES = {
    "loading": pages.WORDS["loading"],
    "failed": marked(
        "The game could not start. Check the Wi-Fi and try again, or use a newer browser."
    ),
    "unable": marked(
        "The game needs WebAssembly, which this browser doesn't have or has turned off. "
        "Try a newer browser."
    ),
    "file": marked(
        "The game can't run from a file. Put its folder on a web host, or run "
        "“python3 -m http.server” in the folder and open the address that it shows."
    ),
}
"""What the loading page says in each of its states."""


def site_files(game: bytes, pyodide: Files, *, notebooks: str = "") -> Files:
    """Gather the site's files. If `pyodide` is empty, the page fetches it from its CDN."""
    scripts = {name: (PAGE / name).read_bytes() for name in MODULES}
    scripts["widget.js"] = front_end.script().encode()
    scripts["styles.css"] = front_end.styles().encode()
    needed = _placed(scripts) | _placed({GAME: game}) | _placed(pyodide)
    readers = _placed(reader_archives())
    outside = "" if pyodide else runtime.CDN
    # Modules are imported, not fetched, so the progress bar doesn't see them.
    counted = sum(len(content) for name, content in pyodide.items() if not name.endswith(".mjs"))
    plan = {
        "runtime": outside or folder_for(pyodide),
        "game": folder_for({GAME: game}) + GAME,
        "widget": folder_for(scripts) + "widget.js",
        "readers": {Path(file).stem: {"file_name": file, "depends": []} for file in readers},
        "notebooks": notebooks,
        "bytes": len(game) + (counted or runtime.USUAL_BYTES),
        "traits": pages.TRAITS,
    }
    template = pages.templates(PAGE).get_template("index.html.j2")
    values = {"plan": plan, "scripts_at": folder_for(scripts), "outside": outside, "states": STATES}
    edition = fingerprint({"index.html": template.render(values).encode()})
    kept = [*needed, *(outside + name for name in runtime.PARTS if outside)]
    return {
        **needed,
        **readers,
        "index.html": template.render(values, edition=edition).encode(),
        "service-worker.js": _service_worker(edition, kept, [*readers]),
        ".nojekyll": b"",  # Or GitHub Pages leaves out files whose names begin with _.
    }


def folder_for(files: Files) -> str:
    """Name a folder after its content, so that no cache can mix two editions."""
    return f"static/{fingerprint(files)}/"


def _placed(files: Files) -> Files:
    folder = folder_for(files)
    return {folder + name: content for name, content in files.items()}


def _service_worker(edition: str, files: list[str], later: list[str]) -> bytes:
    """Write the worker, which keeps `files` at once, and each of `later` when it is used."""
    source = (PAGE / "service-worker.js").read_text(encoding="utf-8")
    site = json.dumps({"edition": edition, "files": files, "later": later})
    return source.replace('{ edition: "", files: [], later: [] }', site).encode()
