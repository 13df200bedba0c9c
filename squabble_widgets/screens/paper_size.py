"""The size of paper that a device prints on, which every PDF shares."""

from squabble_widgets.core.language import _
from squabble_widgets.ui.browser import Browser
from squabble_widgets.ui.inputs import Option, choice
from squabble_widgets.ui.markup import Element

STORED_AS = "paper-1"


def chosen_paper(browser: Browser) -> str:
    return "letter" if browser.device.get(STORED_AS, "") == "letter" else "a4"


def paper_choice(browser: Browser, *, labelled: bool = True) -> Element:
    """Draw the choice of paper. The device remembers it."""
    papers = [Option("a4", _("A4")), Option("letter", _("Letter"))]
    remember = browser.device.put
    return choice(_("Paper"), papers, chosen_paper(browser), remember, STORED_AS, labelled=labelled)
