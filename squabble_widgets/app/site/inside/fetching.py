"""Fetch a large library when the package first imports it, or say why the site can't.

JupyterLite fetches only what a cell's own `import` lines name, which misses a chart's matplotlib.
"""

import io
import sys
import sysconfig
from collections.abc import Container
from dataclasses import dataclass, field
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from urllib.parse import urljoin
from zipfile import ZipFile

from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import _, marked, translate

ON_DEMAND = ("matplotlib", "pandas")
"""The notebooks fetch these."""
LEFT_OUT = (*ON_DEMAND, "PIL", "fpdf", "segno")
"""The game's own page does without these."""
NEEDS_INSTALLING = marked(
    "This website can't do that. A grown-up can install squabble-widgets, which prints cards, "
    "draws charts and runs a class."
)


class LibraryMissing(SquabbleError, ModuleNotFoundError):
    """The site lacks a library. Code may catch this as usual, and otherwise a screen shows it."""


@dataclass
class Fetcher:
    """An import finder, which is asked only for what no other has found."""

    packages: Json
    """Each library's `file_name` and what it `depends` on, as in Pyodide's lock file."""
    offered: Container[str]
    left_out: Container[str] = ()
    base_url: str = ""
    folder: str = sysconfig.get_path("purelib")
    _fetched: set[str] = field(default_factory=set)

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        if name in self.left_out:
            raise LibraryMissing(translate(NEEDS_INSTALLING))
        if name not in self.offered:
            return None
        try:
            self._fetch(name)
        except OSError:
            raise LibraryMissing(
                _(
                    "The first time that you do this, a part of the website ({library}) has to be "
                    "downloaded. Check the Wi-Fi, and try again.",
                    library=name,
                )
            ) from None
        # `importlib.invalidate_caches` would need the email package, which the game leaves out.
        sys.path_importer_cache.pop(self.folder, None)
        return PathFinder.find_spec(name, [self.folder])

    def _fetch(self, name: str) -> None:
        """Install a library after those it needs, so a broken link leaves none half usable."""
        name = name.lower().replace("_", "-")
        if name not in self._fetched:
            for needed in self.packages[name]["depends"]:
                self._fetch(needed)
            address = urljoin(self.base_url, self.packages[name]["file_name"])
            with ZipFile(io.BytesIO(download(address))) as wheel:
                wheel.extractall(self.folder)
            self._fetched.add(name)


def fetch_for_notebooks() -> None:
    """Have a JupyterLite kernel fetch the libraries for charts and tables as they are needed."""
    pyodide = import_module("pyodide_js")
    packages = pyodide.lockfile.packages.to_py()
    sys.meta_path.append(Fetcher(packages, ON_DEMAND, base_url=pyodide.lockfileBaseUrl))


def download(address: str) -> bytes:
    """Download a file and wait for it, since an import can't await."""
    request = import_module("js").XMLHttpRequest.new()
    request.open("GET", address, False)
    # A page may wait only for text. In this character set, each character's low byte is the file's.
    request.overrideMimeType("text/plain; charset=x-user-defined")
    try:
        request.send()
    except import_module("pyodide.ffi").JsException as error:
        raise OSError(address) from error
    if request.status != 200:
        raise OSError(address)
    return str(request.responseText).encode("utf-16-le")[::2]
