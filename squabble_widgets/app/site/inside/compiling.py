"""Turns the site's Python into bytecode, so that no visitor waits while it is compiled.

Bytecode belongs to one version of Python, so this runs in Pyodide, under Node.js.
"""

import marshal
import pkgutil
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from squabble_widgets import panels, screens

_NEVER_CHECKED = (0b01).to_bytes(4, "little")
"""The flags of a .pyc file that is used whether or not its source is there (PEP 552)."""
NO_USE_TO_A_GAME = {
    *("_pydatetime", "_pyio", "_pyrepl", "argparse", "bdb", "ctypes", "dbm", "doctest", "email"),
    *("ftplib", "http", "imaplib", "mailbox", "multiprocessing", "optparse", "pdb", "pickletools"),
    *("plistlib", "poplib", "pstats", "pydoc", "smtplib", "unittest", "wsgiref", "xmlrpc"),
}
"""Large standard modules that are left out, unless something turns out to import them."""


def compile_archives(game: str, standard_library: str) -> None:
    """Compile the game, and trim the standard library and compile what is left of it."""
    spare = NO_USE_TO_A_GAME - _modules_used()

    def standard(name: str, source: bytes) -> tuple[str, bytes] | None:
        if name.partition("/")[0].removesuffix(".py") in spare:
            return None
        # Pyodide reads its own docstrings.
        return _bytecode(name, source, docstrings="pyodide" in name)

    _rewrite(Path(game), _bytecode)
    _rewrite(Path(standard_library), standard)


def _modules_used() -> set[str]:
    import_module("squabble_widgets.app.site.inside.entry")
    for package in (screens, panels):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            with suppress(ImportError):
                import_module(module.name)
    return set(sys.modules)


def _bytecode(name: str, source: bytes, *, docstrings: bool = True) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, source
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    return f"{name}c", MAGIC_NUMBER + _NEVER_CHECKED + source_hash(source) + marshal.dumps(code)


def _rewrite(archive: Path, change: Callable[[str, bytes], tuple[str, bytes] | None]) -> None:
    with ZipFile(archive) as before:
        members = [change(name, before.read(name)) for name in before.namelist()]
    with ZipFile(archive, "w") as after:
        for name, content in filter(None, members):
            after.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)
