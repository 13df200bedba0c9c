"""The bar above every page, and the settings that it opens."""

from squabble_widgets.core.language import _, languages, marked, pgettext, speaking, translate
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import cue, dialog, icon_button
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import Option, choice, switch
from squabble_widgets.ui.markup import Element, act, h

SWITCHES = {
    "little": (marked("Little ones"), "teddy", marked("Few words and big cards")),
    "read_aloud": (marked("Read aloud"), "speak", marked("With this device's own voice")),
    "sound": (marked("Sounds"), "sound", marked("For flips, yells and wins")),
}


class WithBar(Screen):
    """Shows one of the app's pages under its own bar, outside the app."""

    def __init__(self, page: Screen) -> None:
        super().__init__(page.visit)
        self.page = page

    def arrive(self, link: dict[str, str]) -> None:
        self.page.arrive(link)

    def poll(self) -> bool:
        return self.page.poll()

    def update(self) -> None:
        self.page.update()

    def draw(self) -> Element:
        return with_bar(self.page)


def with_bar(page: Screen, *, home: bool = False, key: object = None) -> Element:
    """Draw a page under its bar. In a notebook, the landmarks and top heading are not ours."""
    visit, sound = page.visit, page.visit.settings.sound
    header, heading, main = ("header", "h1", "main") if visit.served else ("div", "h2", "div")
    body = page.draw()
    return h(
        ".sq-app",
        h(
            f"{header}.sq-bar",
            home and icon_button(_("Home"), visit.link("home"), "home"),
            h(f"{heading}.sq-title", page.title()),
            page.tools(),
            visit.host_tools(),
            icon_button(
                _("Turn sounds off") if sound else _("Turn sounds on"),
                act(visit.browser.choose, "sound", not sound),
                "sound" if sound else "mute",
                key="sound",
            ),
            icon_button(_("Settings"), act(_show_settings, visit), "settings", key="settings"),
        ),
        h(f"{main}.sq-body", body, key=key, scene=True),
    )


def language_name(language: str) -> str:
    """Give a language's name for itself."""
    with speaking(language):
        return pgettext("this language's own name", "English")


def setting_switch(visit: Visit, name: str) -> Element:
    label, symbol, about = SWITCHES[name]
    on = getattr(visit.settings, name)
    turn = act(_turn, visit, name, not on)
    return switch(translate(label), on, turn, symbol=symbol, about=translate(about))


def _turn(visit: Visit, name: str, on: bool) -> None:
    visit.browser.choose(name, on)
    if name == "little":  # They can't read, so the voice comes and goes with the mode.
        visit.browser.choose("read_aloud", on)


def reading_levels() -> list[Option]:
    return [
        Option("young", _("Short"), icon("star"), _("Age 7 and up")),
        Option("older", _("Longer"), icon("book"), _("Age 11 and up")),
    ]


def _show_settings(visit: Visit) -> None:
    visit.browser.show(lambda: _settings(visit))


def _settings(visit: Visit) -> Element:
    settings = visit.settings
    spoken = [Option(code, language_name(code), icon("globe")) for code in languages()]
    return dialog(
        _("Settings"),
        [setting_switch(visit, name) for name in SWITCHES],
        choice(_("Life stories"), reading_levels(), settings.level, visit.browser.choose, "level"),
        choice(_("Language"), spoken, settings.language, visit.browser.choose, "language"),
        settings.language != "en" and h("small", _("This translation was made by a model.")),
        settings.read_aloud and cue("voice", _("I will read aloud.")),
        close=act(visit.browser.close),
    )
