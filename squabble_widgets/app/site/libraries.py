"""Pure-Python libraries, taken from this installation so that the site runs the same versions."""

from collections.abc import Iterable
from importlib.metadata import Distribution, PackageNotFoundError, distribution

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from squabble_widgets.app.site.files import Files
from squabble_widgets.app.site.folder import SiteError

IN_A_BROWSER = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "os_name": "posix",
    "python_version": "3.14",
    "python_full_version": "3.14.0",
    "extra": "",
}
PAGE_ONLY = ("widgetsnbextension", "jupyterlab-widgets")
"""These hold JavaScript, which JupyterLite takes from the installation itself."""
_COMPILED = (".so", ".pyd", ".dll", ".dylib", ".pyc")
_OF_THIS_INSTALLATION = ("RECORD", "INSTALLER", "REQUESTED", "direct_url.json")


def library_files(names: Iterable[str]) -> Files:
    """Gather the files of these libraries, and of those that they need."""
    libraries = map(pure_files, with_dependencies(names).values())
    return {name: content for files in libraries for name, content in files.items()}


def with_dependencies(names: Iterable[str]) -> dict[str, Distribution]:
    """Find these libraries, and all that they need in a browser."""
    found: dict[str, Distribution] = {}
    waiting = list(names)
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in found and name not in PAGE_ONLY:
            found[name] = installed(name)
            needs = map(Requirement, found[name].requires or ())
            waiting += [n.name for n in needs if not n.marker or n.marker.evaluate(IN_A_BROWSER)]
    return found


def installed(name: str) -> Distribution:
    try:
        library = distribution(name)
    except PackageNotFoundError:
        library = None
    if library is None or not library.files:
        raise SiteError(f'The site needs {name}. In a clone, run: pip install ".[site]"')
    return library


def pure_files(library: Distribution) -> Files:
    """Gather a library's Python, data and licence. Its compiled speed-ups are optional."""
    return {
        file.as_posix(): file.read_binary()
        for file in library.files or ()
        if ".." not in file.parts and not file.is_absolute()
        if file.suffix not in _COMPILED and file.name not in _OF_THIS_INSTALLATION
    }
