"""Write the HTML around the app, and the notices that are shown in its place."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2

from squabble_widgets.art.mascots import moose, moose_head
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import languages, marked, speaking, translate
from squabble_widgets.panels import page_code
from squabble_widgets.ui import front_end
from squabble_widgets.ui.inputs import LARGEST_UPLOAD_MB


@dataclass(frozen=True)
class Notice:
    title: str
    advice: str


FULL = Notice(
    marked("This class is full"),
    marked("Every seat is taken just now. You could share with a friend, or try again soon."),
)
BROKEN = Notice(
    marked("The game could not start"),
    marked("It is not your fault. The window where the game was started says what went wrong."),
)
NOT_FOUND = Notice(marked("There is nothing here"), marked("The game is one tap away."))
WRONG_ADDRESS = Notice(
    marked("The game is at another address"),
    marked("Use the address that was shown when the game was started."),
)
TRAITS = {"_served": True, "_largest_upload": LARGEST_UPLOAD_MB * 2**20}
"""What the front end would get from a widget, on a page that has none."""
WORDS = {
    "title": marked("Academic Squabble"),
    "loading": marked("Shuffling the cards…"),
    "slow": marked("This is taking a while. Check the Wi-Fi, or try again."),
    "no_script": marked("The game needs JavaScript. Please turn it on."),
    "again": marked("Try again"),
    "home": marked("Go to the game"),
}


def opening(language: str, script: str) -> str:
    """Begin a page with its loading picture, and have the browser start fetching `script`."""
    return str(_template().opening(language, script))


def closing(shown: Sequence[Json | str], config: Json) -> str:
    """End Voilà's page with a notebook's widgets, and its Markdown as HTML."""
    return str(_template().closing(shown, config))


@cache
def for_class(language: str, assets_at: str) -> str:
    return str(_template().for_class(language, assets_at, TRAITS))


def closing_with(message: Notice, language: str, home: str) -> str:
    """End a page with a notice, when its opening has already gone out."""
    action = WORDS["again" if message in (FULL, BROKEN) else "home"]
    link = None if message is WRONG_ADDRESS else home
    return str(_template().notice(language, message, action, link))


def notice(message: Notice, language: str, home: str) -> str:
    return str(_template().head(language, message.title)) + closing_with(message, language, home)


def templates(*folders: Path) -> jinja2.Environment:
    """Load templates from these folders, and from this one, with all that a page is made of."""
    loader = jinja2.FileSystemLoader([*folders, Path(__file__).with_name("page")])
    environment = jinja2.Environment(loader=loader, autoescape=True)
    environment.globals.update(
        moose=moose(),
        icon="data:image/svg+xml," + quote(moose_head()),
        prelude=front_end.prelude(),
        patience=page_code.patience(),
        words=WORDS,
        in_each_language=_in_each_language,
    )
    return environment


@cache
def _template() -> Any:
    return templates().get_template("page.html.j2").module


def _in_each_language(text: str) -> dict[str, str]:
    """Translate a text for every visitor, since only their browser knows what they have chosen."""
    versions = {}
    for language in languages():
        with speaking(language):
            versions[language] = translate(text)
    return versions
