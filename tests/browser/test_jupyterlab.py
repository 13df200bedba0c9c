"""The panels in a real JupyterLab and Notebook 7."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from tests.app.serving import until
from tests.browser import jupyter as host
from tests.browser.jupyter import command, restart_kernel, run_all, turn_to, write_notebook

PLAY = 'import squabble_widgets as sw\nsolo = sw.play("squabble", rounds=2)\nsolo'
TABLE = 'sw.TablePanel(sw.Squabble(["Ada", "Ben"], seed=3, rounds=2))'
QUIZ = """from squabble_widgets.activities import Ask, Quiz
Quiz(Ask("One and one?", {"Two": "That is the sum.", "Three": "One too many."}))"""
WRITE = 'from squabble_widgets.activities import Write\nWrite("Why?", lines=3)'
FITS = """(panel) => {
  const room = panel.closest(".jp-WindowedPanel-outer").clientHeight;
  return panel.getBoundingClientRect().height <= room;
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("notebooks")


@pytest.fixture(scope="module")
def address(folder):
    with host.jupyter(folder) as address:
        yield address


@pytest.fixture
def open_notebook(address, folder, arrive):
    """Write a notebook, open it at a page of the server and run all its cells."""
    people = []

    def opened(page, *cells, **options):
        write_notebook(folder / page.rpartition("/")[2], *cells)
        people.append(pupil := arrive(**options))
        pupil.page.goto(address(page))
        run_all(pupil.page)
        return pupil

    yield opened
    for pupil in people:
        host.ignore_the_hosts_errors(pupil)


def test_two_tables_in_one_notebook_play_whole_games_and_follow_the_theme(open_notebook):
    cells = PLAY, "sw.BioPanel(solo)", TABLE, WRITE
    pupil = open_notebook("lab/tree/two.ipynb", *cells, size=(1366, 3600))
    page = pupil.page
    expect(page.locator(".sq .sq-root")).to_have_count(4)
    solo, bios, shared = (page.locator(".sq").nth(place) for place in range(3))
    expect(bios).to_contain_text("Play a game first")
    assert pupil.received.count("export function show(") == 1, "The page's code is sent once"

    pupil.root = solo
    pupil.tap("Play")
    pupil.press("ArrowRight")
    expect(solo.locator(".sq-card:focus")).to_have_css("outline-width", "3px")
    while not pupil.has(".sq-ending"):
        pupil.press("Enter")  # JupyterLab would take this key for itself.
    featured = solo.locator(".sq-meet-head h2").inner_text()
    expect(bios).to_contain_text(featured)
    expect(shared).to_contain_text("Pass the game to Ada")

    pupil.root = shared
    while not pupil.has(".sq-ending"):
        pupil.tap(re.compile("^(Play |Next$|I'm )"))
    expect(solo).to_contain_text(featured)

    answer = page.locator(".sq textarea")
    answer.press_sequentially("One\nTwo")  # JupyterLab would cancel the line break.
    expect(answer).to_have_value("One\nTwo")

    command(page, "apputils:change-theme", theme="JupyterLab Dark")
    expect(page.locator(".sq.sq-dark")).to_have_count(4)


def test_work_is_saved_as_a_picture_and_comes_back_after_a_restart(open_notebook, folder):
    pupil = open_notebook("lab/workspaces/kept/tree/kept.ipynb", PLAY, QUIZ)
    page = pupil.page
    turn_to(pupil, 0)
    pupil.tap("Play")
    pupil.tap(re.compile("^Play "))
    quiz = turn_to(pupil, 1)
    pupil.tap("Three")
    expect(page.locator(".sq-saved").last).to_contain_text("Three")
    expect(page.locator(".sq-saved").last).to_be_hidden()

    def saved_pictures():
        command(page, "docmanager:save")
        cells = nbformat.read(folder / "kept.ipynb", as_version=4).cells
        return str([out["data"].get("text/html") for cell in cells for out in cell.outputs])

    until(lambda: "Robo Student" in saved_pictures())

    restart_kernel(page)
    expect(quiz).to_contain_text("Run All Cells")
    run_all(page)
    expect(quiz).to_contain_text("Your work is back")
    turn_to(pupil, 0)
    expect(pupil.button("Next")).to_have_count(1)
    turn_to(pupil, 1)
    pupil.tap("Start afresh")
    pupil.check_access()
    pupil.tap(quiz.locator("dialog").get_by_role("button", name="Start afresh"))
    turn_to(pupil, 0)
    expect(pupil.button("Play")).to_have_count(1)


def test_a_game_in_notebook_7_fits_the_window_a_given_height_and_the_whole_screen(open_notebook):
    short = 'sw.play("university", layout={"height": "450px"})'
    pupil = open_notebook("notebooks/seven.ipynb", PLAY, short)
    page, game = pupil.page, turn_to(pupil, 0)
    pupil.tap("Play")
    while not pupil.has(".sq-ending"):
        assert game.evaluate(FITS)
        pupil.tap(re.compile("^(Play |Next$)"))

    turn_to(pupil, 1)
    pupil.tap("Build")
    pupil.tap("Deal the cards")
    assert pupil.root.evaluate("(e) => e.parentNode.scrollHeight") <= 450
    pupil.tap("Full screen")
    page.wait_for_function("document.fullscreenElement?.firstChild.style.zoom === '1'")
    pupil.tap("Full screen")
    page.wait_for_function("!document.fullscreenElement")
