"""The site's page, its scripts, and the service worker that keeps them."""

import json
from pathlib import Path
from urllib.parse import quote

import jinja2

from squabble_widgets.app.site.files import Files
from squabble_widgets.art.mascots import moose, moose_head
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import _, languages, speaking
from squabble_widgets.ui import front_end
from squabble_widgets.ui.browser import SETTINGS

PAGE = Path(__file__).with_name("page")
SERVERS_PAGE = Path(__file__).parent.with_name("server") / "page"
MODULES = ("start.js", "downloads.js", "model.js", "storage.js", "unpack.js")


def scripts() -> Files:
    """Gather the front end, exactly as a notebook gets it, and the modules that start it."""
    shared = {"widget.js": front_end.script().encode(), "styles.css": front_end.styles().encode()}
    return shared | {name: (PAGE / name).read_bytes() for name in MODULES}


def index(plan: Json, *, scripts_at: str, edition: str, outside: str) -> bytes:
    """Write the page. `outside` is the one other address that it may ask for anything."""
    loader = jinja2.FileSystemLoader([PAGE, SERVERS_PAGE])
    template = jinja2.Environment(loader=loader, autoescape=True).get_template("index.html.j2")
    return template.render(
        plan=plan,
        prelude=front_end.prelude(),
        edition=edition,
        outside=outside,
        start=f"{scripts_at}start.js",
        styles=f"{scripts_at}styles.css",
        settings=f"squabble:{SETTINGS}",
        words={language: _words(language) for language in languages()},
        moose=moose(),
        icon="data:image/svg+xml," + quote(moose_head()),
    ).encode()


def service_worker(edition: str, files: list[str], later: list[str]) -> bytes:
    """Write the worker, which keeps `files` at once, and each of `later` when it is used."""
    source = (PAGE / "service-worker.js").read_text(encoding="utf-8")
    site = json.dumps({"edition": edition, "files": files, "later": later})
    return source.replace('{ edition: "", files: [], later: [] }', site).encode()


def _words(language: str) -> dict[str, str]:
    with speaking(language):
        return {
            "title": _("Academic Squabble"),
            "loading": _("Shuffling the cards…"),
            "no_script": _("The game needs JavaScript. Please turn it on."),
            "again": _("Try again"),
            "failed": _(
                "The game could not start. Check the Wi-Fi and try again, or use a newer browser."
            ),
            "unable": _(
                "The game needs WebAssembly, which this browser doesn't have or has turned off. "
                "Try a newer browser."
            ),
            "file": _(
                "The game can't run from a file. Put its folder on a web host, or run "
                "“python -m http.server” in the folder and open the address that it shows."
            ),
        }
