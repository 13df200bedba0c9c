"""What the package promises: its names, a light import, and its manual's examples and links."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import squabble_widgets as sw

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("lessons/**/*.md"))]


def test_every_public_name_is_there_and_in_the_manual():
    manual = (ROOT / "docs/python.md").read_text("utf-8")
    assert "Squabble" in sw.__all__
    assert set(sw.__all__) == {getattr(sw, name).__name__ for name in dir(sw)}
    assert [name for name in sw.__all__ if not re.search(rf"`(sw\.)?{name}\b", manual)] == []


def test_playing_in_code_loads_no_widget_plotting_or_server_library():
    program = (
        "import sys, squabble_widgets as sw\n"
        "sw.Squabble(['A', 'B']), sw.University(['A', 'B']), sw.bot('professor')\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"ipywidgets", "anywidget", "matplotlib", "pandas", "voila", "tornado"} & set(loaded)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_example_runs_as_written(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, bool(tried)) == (0, True)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_in_the_manual_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
