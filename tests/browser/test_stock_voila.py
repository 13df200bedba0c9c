"""The shipped notebooks under the `voila` command, with none of our server."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from squabble_widgets.core.shipped import shipped
from squabble_widgets.screens.lessons.course import course
from tests.browser import jupyter as host

UNDRAWN = 'script[type$="widget-view+json"], .sq:not(:has(.sq-root))'
TROUBLE = "Error displaying|error when executing|Javascript Error|Run All"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = shutil.copytree(shipped("lessons"), tmp_path_factory.mktemp("voila") / "lessons")
    with host.voila(folder) as address:
        yield address


def test_the_app_keeps_its_game_across_a_refresh(address, arrive):
    child = arrive(address("play.ipynb"))
    child.tap("Play")
    child.tap(re.compile("^Play "))
    cards = child.root.locator(".sq-reveal").inner_text()
    child.refresh()
    child.sees("Your work is back")
    expect(child.root.locator(".sq-reveal")).to_have_text(cards, use_inner_text=True)
    host.ignore_the_hosts_errors(child)


def test_every_notebook_shows_every_widget_and_a_lesson_survives_a_refresh(address, arrive):
    child = arrive()  # One tab, which fetches Voilà's scripts once.
    page = child.page
    for name in ["tour", *course()]:
        page.goto(address(f"{name}.ipynb"))
        child.ready()
        expect(page.locator(UNDRAWN), name).to_have_count(0)
        assert not re.search(TROUBLE, page.locator("body").inner_text()), name
        assert page.locator("a[href*=guides]").count() == 0, name
        if name == "tour":
            check_that_the_tour_suits_small_screens(page)
        if name == "03-fields-that-overlap":  # It is open already, which saves starting a kernel.
            check_that_an_answer_outlives_a_refresh(child)
            check_that_a_name_can_be_typed_when_it_is_asked_for(page)
    host.ignore_the_hosts_errors(child)


def check_that_an_answer_outlives_a_refresh(child):
    venn = child.page.locator(".sq-in-cell:has(.sq-venn)")
    venn.get_by_role("button", name="Both").click()
    expect(venn).to_contain_text("Look again. Linus Pauling has Chemistry.")
    child.refresh()
    expect(venn).to_contain_text("Your work is back")
    expect(venn).to_contain_text("Look again. Linus Pauling has Chemistry.")


def check_that_a_name_can_be_typed_when_it_is_asked_for(page):
    page.get_by_role("button", name="Download my work").click()
    notice, box = page.locator(".sq-notice"), page.get_by_label("My first name")
    expect(notice).to_contain_text("type your name")
    assert notice.bounding_box()["y"] > box.bounding_box()["y"]
    box.press_sequentially("Ana")
    with page.expect_download(lambda file: "Ana" in file.suggested_filename):
        box.press("Enter")


def check_that_the_tour_suits_small_screens(page):
    usual = page.viewport_size
    page.set_viewport_size({"width": 680, "height": 1000})
    assert page.locator(".sq-part .sq-held").first.bounding_box()["width"] > 120
    page.set_viewport_size({"width": 390, "height": 844})
    for control in (page.locator("select").nth(1), page.get_by_role("button", name="Longer")):
        box = control.bounding_box()
        assert box["x"] + box["width"] <= 390
    page.set_viewport_size(usual)
