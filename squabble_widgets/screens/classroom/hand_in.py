"""A pupil's page for handing their bot to the class, after a look at what will be sent."""

from collections.abc import Callable, Iterator
from typing import Any

from squabble_widgets.classroom.class_bots import ClassBots
from squabble_widgets.classroom.register import ClassError, Member
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _
from squabble_widgets.screens.classroom.arrival import admission_for, classroom_of
from squabble_widgets.screens.classroom.entrance import Entrance
from squabble_widgets.screens.lessons.bot_choice import BotChoice
from squabble_widgets.screens.lessons.work import LONGEST_BOT
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, note, row
from squabble_widgets.ui.markup import Child, Element, act, h


class HandInPage(Screen):
    def __init__(self, visit: Visit, bot: Callable[..., Any]) -> None:
        super().__init__(visit)
        self._class = classroom_of(visit)
        self._bots, self._choice = ClassBots(self._class), BotChoice(bot)
        self._drawn: object = None
        self.arrive({})

    def arrive(self, link: dict[str, str]) -> None:
        """Ask who this is afresh, now that the browser has said which seats it remembers."""
        admission = admission_for(self.visit, self._class)
        self._entrance = Entrance(self.visit, self._class, admission, "")

    def title(self) -> str:
        return _("Hand in your bot")

    def poll(self) -> bool:
        self._class.sync()
        return self._outlook() != self._drawn

    def update(self) -> None:
        if self._entrance.child:
            self._entrance.keep_token()
        self._drawn = self._outlook()

    def hand_in(self) -> None:
        self._class.sync()
        if not (child := self._entrance.child):
            raise ClassError(_("You are no longer in the class on this device. Ask your teacher."))
        if len(source := self._choice.source()) > LONGEST_BOT:
            raise SetupError(_("A bot can have up to {n} characters. Shorten it.", n=LONGEST_BOT))
        self._bots.hand_in(child, source)

    def draw(self) -> Element:
        if not (child := self._entrance.child):
            return self._entrance.draw()
        return h(
            ".sq-page.sq-part",
            h(
                "section.sq-sheet.sq-bot-source",
                h("h2", _("You are {name}!", name=child.name)),
                self._choice.draw(),
                h("div", self._way_on(child), role="status"),
            ),
        )

    def _way_on(self, child: Member) -> Iterator[Child]:
        try:
            source = self._choice.source()
        except SetupError:
            return  # The preview says why.
        if source == self._bots.source_of(child):
            yield note(_("Your teacher has this bot."), look="good")
        else:
            yield row(button(_("Hand in"), act(self.hand_in), icon="robot", look="main"))

    def _outlook(self) -> object:
        return self._entrance.child, self._choice.bots()
