"""The patcher alone, in the cases that a screen seldom shows."""

from importlib.resources import files

import pytest

SOURCE = (files("squabble_widgets.ui") / "page" / "patch.js").read_text(encoding="utf-8")
LOAD = """async (source) => {
  const module = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  window.pictures = module.pictures;
  window.show = (tree) => void module.patch(document.body, [["main", {}, [tree]]]);
}"""


@pytest.fixture
def page(arrive):
    page = arrive().page
    page.evaluate(LOAD, SOURCE)
    return page


def test_a_picture_from_a_lost_frame_appears_when_it_is_sent_again(page):
    tree = ["span", {"data-picture": "moose"}, []]
    page.evaluate("(tree) => show(tree)", tree)
    assert page.locator("svg").count() == 0
    page.evaluate("pictures.set('moose', '<svg></svg>')")
    page.evaluate("(tree) => show(tree)", tree)
    assert page.locator("svg").count() == 1


def test_a_control_goes_back_to_its_value_if_python_did_not_take_the_change(page):
    tree = ["input", {"value": "Ada", "data-change": "rename"}, []]
    page.evaluate("(tree) => show(tree)", tree)
    page.locator("input").fill("Ben")
    page.locator("input").blur()
    page.evaluate("(tree) => show(tree)", tree)
    assert page.locator("input").input_value() == "Ada"


def prompt_and_buttons(prompt, count):
    return ["div", {}, [["p", {}, [prompt]], *[["button", {}, ["Play"]]] * count]]


@pytest.mark.parametrize(("buttons_left", "prompts_at_blur"), [(2, []), (1, ["Before"])])
def test_the_focus_leaves_a_doomed_control_before_the_page_changes(
    page, buttons_left, prompts_at_blur
):
    page.evaluate("(tree) => show(tree)", prompt_and_buttons("Before", 2))
    page.locator("button").last.focus()
    page.evaluate(
        """() => {
          window.prompts = [];
          addEventListener("focusout", () => prompts.push(document.querySelector("p").textContent));
        }"""
    )
    page.evaluate("(tree) => show(tree)", prompt_and_buttons("After", buttons_left))
    assert page.evaluate("prompts") == prompts_at_blur
