"""The lessons as real notebooks, through JupyterLite."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.utils import parse_wheel_filename

from squabble_widgets.app.site import runtime
from squabble_widgets.app.site.files import Files, fingerprint, gathered, write
from squabble_widgets.app.site.libraries import IN_A_BROWSER, installed
from squabble_widgets.app.site.page import PAGE
from squabble_widgets.app.site.wheels import first_wheels, later_wheels, lock_file
from squabble_widgets.core.game import Json
from squabble_widgets.core.shipped import shipped

FOLDER = "notebooks"
LAB_PAGE = f"{FOLDER}/lab/index.html"
KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = {
    KERNEL: "jupyterlite-pyodide-kernel",
    "@jupyter-widgets/jupyterlab-manager": "jupyterlab-widgets",
    "anywidget": "anywidget",
}
"""The only ones that go in, whatever else is installed, with the library that carries each."""
STARTUP = (
    f"/lib/python{IN_A_BROWSER['python_version']}/site-packages/"
    "squabble_widgets/app/site/inside/startup.py"
)


def check_tools() -> None:
    """Say what is missing before the slow work begins."""
    for name in ("jupyterlite-core", *EXTENSIONS.values()):
        installed(name)


def add_notebooks(site: Path, pyodide: Path, runtime_at: str) -> None:
    """Build JupyterLite into the site. It shares the game's Pyodide, which is at `runtime_at`."""
    first, later = first_wheels(pyodide), later_wheels(pyodide)
    wheels = first | later | {runtime.LOCK: lock_file(pyodide, first, later)}
    # The game's copy of the standard library is trimmed, and a notebook may want any of it.
    wheels[runtime.STANDARD_LIBRARY] = (pyodide / runtime.STANDARD_LIBRARY).read_bytes()
    wheels_at = f"wheels/{fingerprint(wheels)}"
    options = {
        "LiteBuildConfig": {
            "output_dir": str(site / FOLDER),
            "apps": ["lab"],
            "no_sourcemaps": True,
            "no_unused_shared_packages": True,
            "ignore_sys_prefix": ["federated_extensions"],
            "federated_extensions": [_extension(*pair) for pair in EXTENSIONS.items()],
        }
    }
    settings = _settings(first, f"./../{runtime_at}", f"./{wheels_at}/")
    with TemporaryDirectory() as scratch:
        write(gathered(shipped("lessons"), "files"), folder := Path(scratch))
        for name, data in (("jupyter_lite_config.json", options), ("jupyter-lite.json", settings)):
            (folder / name).write_text(json.dumps(data), encoding="utf-8")
        failure = "JupyterLite could not build the notebooks."
        build = (sys.executable, "-m", "jupyterlite_core", "build")
        runtime.run_tool(*build, folder=folder, failure=failure)
    write(wheels, site / FOLDER / wheels_at)
    script = b"<script>" + (PAGE / "rejoin.js").read_bytes() + b"</script></head>"
    (site / LAB_PAGE).write_bytes((site / LAB_PAGE).read_bytes().replace(b"</head>", script, 1))


def _settings(wheels: Files, runtime_at: str, wheels_at: str) -> Json:
    kernel = {
        "pyodideUrl": f"{runtime_at}pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "lockFileURL": wheels_at + runtime.LOCK,
            "stdLibURL": wheels_at + runtime.STANDARD_LIBRARY,
            "packages": [parse_wheel_filename(file)[0] for file in wheels],
            "env": {"PYTHONSTARTUP": STARTUP},
        },
    }
    return {
        "jupyter-lite-schema-version": 0,
        "jupyter-config-data": {
            "appName": "Academic Squabble",
            "litePluginSettings": {f"{KERNEL}:kernel": kernel},
        },
    }


def _extension(name: str, library: str) -> str:
    ending = f"labextensions/{name}/package.json"
    found = (file for file in installed(library).files or () if file.as_posix().endswith(ending))
    return str(Path(next(found).locate()).parent.resolve())
