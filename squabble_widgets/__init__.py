"""Two card games about academia, for Jupyter and the browser.

The public names are the imports in `__init__.pyi`. Each is carried out when its name is first
used, so the rules never wait for a widget library.
"""

from importlib import import_module

# Importing pathlib and ast for this would take longer than all the rest.
with open(f"{__path__[0]}/__init__.pyi", encoding="utf-8") as _stub:  # noqa: PTH123
    _IMPORTS = [line.split() for line in _stub if line.startswith("from ")]
_MODULES = {name: module for _from, module, _import, name, _as, _name in _IMPORTS}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(_MODULES[name]), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
