"""Which of a notebook's functions is the bot to hand in, and a look at it before it goes."""

import re
from collections.abc import Callable, Iterator
from types import FunctionType
from typing import Any

from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _, listed
from squabble_widgets.screens.lessons.bot_source import source_of
from squabble_widgets.ui.controls import note
from squabble_widgets.ui.inputs import menu
from squabble_widgets.ui.markup import Child, act, h


class BotChoice:
    """Follows a bot as the pupil improves it.

    A kernel keeps a function's old name after it has been renamed. So when a newer function looks
    like a bot, nothing is handed in until the pupil has said which they mean.
    """

    def __init__(self, bot: Callable[..., Any]) -> None:
        self._given, self._names = bot, getattr(bot, "__globals__", {})
        self._chosen: tuple[str, str] | None = None
        """The pupil's choice, and the newest bot at the time."""

    def bots(self) -> dict[str, Any]:
        """Give the functions that could be meant, as they are now, the newest last."""
        own = getattr(self._given, "__name__", "")
        alike = {
            name: value
            for name, value in list(self._names.items())
            if isinstance(value, FunctionType) and value.__name__ == name
            if value.__globals__ is self._names
            if name == own or _arguments(value) == _arguments(self._given)
        }
        called = set(alike[own].__code__.co_names) - {own} if own in alike else set()
        names = sorted((name for name in alike if name not in called), key=self._defined_at)
        return {name: alike[name] for name in names} if own in alike else {own: self._given}

    @property
    def name(self) -> str:
        *_older, newest = bots = self.bots()
        if self._chosen and self._chosen[0] in bots and self._chosen[1] == newest:
            return self._chosen[0]
        return newest if newest == getattr(self._given, "__name__", "") else ""

    def choose(self, name: str) -> None:
        self._chosen = name, list(self.bots())[-1]

    def source(self) -> str:
        bots = self.bots()
        if self.name not in bots:
            raise SetupError(
                _("Choose which bot to hand in. You have {names}.", names=listed(bots))
            )
        return source_of(bots[self.name]).lstrip()

    def draw(self) -> Iterator[Child]:
        if len(bots := self.bots()) > 1:
            options = {"": _("Choose…"), **{name: name for name in bots}}
            yield menu(_("The bot to hand in"), options, self.name, act(self.choose))
        try:
            source = self.source()
        except SetupError as error:
            yield note(str(error), look="warning")
        else:
            said = _("Your teacher will get this bot. It replaces any that you handed in before.")
            yield [h("p", said), h("pre.sq-printed", source)]

    def _defined_at(self, name: str) -> int:
        """Find the last cell run that defines a function. IPython lists the cells as `In`."""
        cells = self._names.get("In")
        found = enumerate(cells) if isinstance(cells, list) else ()
        return max((n for n, cell in found if re.search(rf"\bdef {name}\b", str(cell))), default=0)


def _arguments(function: Any) -> int:
    return function.__code__.co_argcount if isinstance(function, FunctionType) else 0
