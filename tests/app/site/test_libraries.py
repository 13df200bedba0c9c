"""The large libraries: left out of the game, and fetched by a notebook when it needs them."""

import json

import pytest

from squabble_widgets.app.site import runtime
from squabble_widgets.app.site.files import zipped
from squabble_widgets.app.site.inside import fetching
from squabble_widgets.app.site.inside.fetching import ON_DEMAND, Fetcher, LibraryMissing
from squabble_widgets.app.site.libraries import with_dependencies
from squabble_widgets.app.site.wheels import later_wheels, lock_file

NEEDS = {"matplotlib": ["Num_Py"], "pandas": ["num-py"], "num-py": [], "scipy": []}
PACKAGES = {name: {"file_name": f"{name}.whl", "depends": needs} for name, needs in NEEDS.items()}


def test_a_library_is_fetched_once_after_what_it_needs_and_again_after_a_failure(
    tmp_path, monkeypatch
):
    asked, unreachable = [], {"matplotlib.whl"}

    def download(file):
        asked.append(file)
        if file in unreachable:
            raise OSError(file)
        return zipped({f"{file.removesuffix('.whl')}/__init__.py": b""})

    monkeypatch.setattr(fetching, "download", download)
    fetcher = Fetcher(PACKAGES, ON_DEMAND, left_out=["fpdf"], folder=str(tmp_path))
    with pytest.raises(LibraryMissing, match="install squabble-widgets"):
        fetcher.find_spec("fpdf")
    assert fetcher.find_spec("scipy") is None
    with pytest.raises(LibraryMissing, match="Check the Wi-Fi"):
        fetcher.find_spec("matplotlib")
    unreachable.clear()
    assert fetcher.find_spec("matplotlib").origin == str(tmp_path / "matplotlib/__init__.py")
    assert asked == ["num-py.whl", "matplotlib.whl", "matplotlib.whl"]


@pytest.mark.parametrize("full", [False, True])
def test_charts_come_from_the_cdn_unless_the_full_pyodide_is_given(tmp_path, full):
    (tmp_path / runtime.LOCK).write_text(json.dumps({"packages": PACKAGES}))
    for name in NEEDS if full else ():
        (tmp_path / f"{name}.whl").write_bytes(b"wheel")
    ours = {"our_game-1.0-py3-none-any.whl": b"wheel"}
    lock = json.loads(lock_file(tmp_path, ours, later_wheels(tmp_path)))["packages"]
    here = {name for name, package in lock.items() if "//" not in package["file_name"]}
    assert here == {"our-game", *(["matplotlib", "pandas", "num-py"] if full else [])}


def test_only_what_a_browser_needs_is_taken_from_this_installation():
    taken = set(with_dependencies(["anywidget"]))
    assert {"ipywidgets", "ipython", "traitlets"} <= taken
    assert taken.isdisjoint({"pexpect", "psutil", "widgetsnbextension"})
