"""Downloading one's work, and bringing it back another day."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _, listed, ngettext, translate
from squabble_widgets.screens.album.collection import Album, add_to_album, read_album
from squabble_widgets.screens.lessons.activities.activity import Activity, result_of
from squabble_widgets.screens.lessons.activities.wording import amount, worded
from squabble_widgets.screens.lessons.activities.write import Write
from squabble_widgets.screens.lessons.bot_choice import BotChoice
from squabble_widgets.screens.lessons.lesson_work import LessonWork
from squabble_widgets.screens.lessons.results import GameResults, Playing
from squabble_widgets.screens.lessons.work import LONGEST_NAME, SQUABBLE_RATE, PupilWork, damaged
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, dialog, note, row
from squabble_widgets.ui.inputs import Upload, file_button, form, text_box
from squabble_widgets.ui.markup import Child, Element, act, h, scoped

NAME, BROUGHT = "name", "brought"


class BringBack(Activity):
    """Takes a file from "Download my work", and puts the whole lesson back as it was."""

    def bring_back(self, upload: Upload) -> None:
        work, sheet = PupilWork.from_file(upload.data), self.sheet
        here = work.lessons.get(sheet.lesson)
        if here and not sheet.restore(here.state, here.furthest, here.step):
            raise damaged()
        add_to_album(self.visit, work.album)
        others = {name: own for name, own in work.lessons.items() if name != sheet.lesson}
        earlier = replace(self._earlier() | replace(work, lessons=others), album=Album())
        self._keep(BROUGHT, earlier.to_file().decode())
        self._keep(NAME, self._kept(NAME) or work.name)
        if here:
            self.browser.close()
            self.browser.tell(_("Welcome back! The lesson is as you left it."))
        elif titles := [translate(own.outline.title) for own in others.values() if own.answers]:
            names = listed(titles)
            said = _("That file is from {names}. It will be part of your next one.", names=names)
            self.browser.tell(said)

    def chooser(self) -> Element:
        return file_button(_("Bring my work back"), act(self.bring_back), accept=".json")

    def contents(self) -> Child:
        return row(h("span", _("Did you begin this lesson on another day?")), self.chooser())

    def summary(self) -> Element:
        return h("p", _("This is a saved copy. To work in it, open it and run all its cells."))

    def _earlier(self) -> PupilWork:
        brought = self._kept(BROUGHT)
        return PupilWork.from_file(brought.encode()) if brought else PupilWork()

    def _files(self) -> list["BringBack"]:
        """List this lesson's ways to a pupil's file, which all know the same name and files."""
        return [self, *(each for each in self.sheet.activities() if isinstance(each, BringBack))]

    def _kept(self, what: str) -> str:
        return next(filter(None, (each.visit.tab.get(what, "") for each in self._files())), "")

    def _keep(self, what: str, text: str) -> None:
        for each in self._files():
            each.visit.tab.put(what, text)


class TakeHome(BringBack):
    """Offers one file with the lesson's answers, the games at `tables`, the `bot` and the album.

    `results` adds named numbers for the class's chart. A file that is brought back restores its
    lesson and the album, and is part of the next download.
    """

    offer_fresh_start: Callable[[], None] | None = None
    """Asks whether to erase the whole lesson's work. Its page or its notebook sets this."""

    def __init__(
        self,
        visit: Visit,
        *tables: Playing,
        results: Mapping[str, Activity | float] | None = None,
        bot: Callable[..., Any] | None = None,
    ) -> None:
        super().__init__(visit)
        self.played, self._results = list(map(GameResults, tables)), results or {}
        self._bot = None if bot is None else BotChoice(bot)
        self._today()  # Anything but a number is refused now, in its cell.

    @property
    def work(self) -> PupilWork:
        name, sheet = self._kept(NAME).strip(), self.sheet
        lessons = {sheet.lesson: LessonWork.of(sheet)} if sheet.lesson else {}
        now = PupilWork(name, album=read_album(self.visit), lessons=lessons)
        return self._earlier() | self._today() | now

    def watched(self) -> object:
        return self._today(), self.sheet.changes, self._bot and self._bot.bots()

    def rename(self, name: str) -> None:
        self._keep(NAME, name[:LONGEST_NAME])

    def show(self) -> None:
        """Open as a dialogue, in a lesson that has no cell for it."""

        def draw() -> Element:
            contents = scoped(h(".sq-my-work", self.contents()), "my work")
            return dialog(_("My work"), contents, close=act(self.browser.close))

        self.browser.show(draw)

    def next_pupil_button(self) -> Child:
        offer = self.offer_fresh_start
        return button(_("Next pupil"), act(offer), icon="person") if offer else None

    def download_as(self, fields: dict[str, str]) -> None:
        self.rename(fields.get(NAME, ""))
        self.download()

    def download(self) -> None:
        for activity in self.sheet.activities():
            if isinstance(activity, Write):
                activity.save_draft()
        work, now = self.work, datetime.now(UTC).isoformat(timespec="milliseconds")
        stem = "-".join(["squabble", *re.findall(r"\w+", f"{work.name} {self.sheet.lesson}")])
        name = f"{stem}.json"
        said = (
            _("Your work is in {file}. Give that file to your teacher.", file=name)
            if work.name
            else _("To hand this file in, type your name and download it again.")
        )
        try:
            if self._bot:
                work |= PupilWork(bot=self._bot.source(), bot_date=now)
        except SetupError as error:
            said = _("Your work is saved, but not your bot. {why}", why=str(error))
        self.browser.tell(said)
        file = replace(work, lesson=self.sheet.lesson, date=now).to_file()
        self.browser.download(name, file, "application/json")

    def contents(self) -> Iterator[Child]:
        name = text_box(
            _("My first name or nickname"),
            self._kept(NAME),
            act(self.rename),
            about=_("Use the same one in every lesson, and one that nobody else in class uses."),
            maxlength=LONGEST_NAME,
            name=NAME,
        )
        yield form(act(self.download_as), name)
        yield self._standing()
        yield self._bot.draw() if self._bot else None
        yield row(
            button(_("Download my work"), act(self.download), icon="download", look="main"),
            self.chooser(),
            self.next_pupil_button(),
        )
        if self._kept(BROUGHT):
            earlier = self._earlier()
            welcome = ngettext(
                "Welcome back! Your album and {n} game are here again.",
                "Welcome back! Your album and {n} games are here again.",
                len(earlier.games),
            )
            yield h("div", note(welcome, look="good"), role="status")
            if earlier.bot:
                label = _("The bot in your file. To use it, copy it into a notebook's cell.")
                yield text_box(label, earlier.bot, None, lines=10, readonly=True, maxlength=None)

    def summary(self) -> Element:
        return h("div", h("h3", self._kept(NAME)), self._standing())

    def _standing(self) -> Element:
        work = self.work
        # The rate is for the class's chart. To a pupil it reads as if there had been 100 reveals.
        measures = {label: n for label, n in work.measures().items() if label != SQUABBLE_RATE}
        values = {worded(label): amount(value) for label, value in measures.items()}
        if (here := work.lessons.get(self.sheet.lesson)) and here.outline.questions:
            done = _("{n} of {total}", n=len(here.answers), total=len(here.outline.questions))
            values = {_("Questions answered"): done, **values}
        lines = [h("tr", h("th", what, scope="row"), h("td", n)) for what, n in values.items()]
        return h("table.sq-table.sq-my-figures", h("tbody", lines))

    def _today(self) -> PupilWork:
        """Gather what every `TakeHome` of the lesson was given, so that each gives one file."""
        homes = [each for each in self._files() if isinstance(each, TakeHome)]
        sources = {str(label): source for home in homes for label, source in home._results.items()}
        results = {label: result_of(source) for label, source in sources.items()}
        tables = [table for home in homes for table in home.played]
        games = {name: game for table in tables for name, game in table.results().items()}
        return PupilWork("", {label: n for label, n in results.items() if n is not None}, games)
