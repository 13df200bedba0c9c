"""How a pupil who is in no class keeps a page's work, and makes way for the next pupil."""

from collections.abc import Callable, Iterator

from squabble_widgets.core.language import _
from squabble_widgets.screens.lessons.activities.take_home import TakeHome
from squabble_widgets.screens.lessons.answer_sheet import AnswerSheet
from squabble_widgets.screens.lessons.results import Playing
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, confirm, icon_button, note, row
from squabble_widgets.ui.markup import Child, Element, act, scoped


class PageFile(TakeHome):
    """Gives every lesson's page "Download my work", whatever its notebook has."""

    def __init__(
        self, visit: Visit, sheet: AnswerSheet, games: Playing, restart: Callable[[], None]
    ) -> None:
        super().__init__(visit, games)
        self.sheet, self.offer_fresh_start, self._restart = sheet, self.ask_first, restart
        sheet.add(self, 1)

    def contents(self) -> Iterator[Child]:
        if self.browser.served:  # A notebook keeps them.
            yield note(_("Closing this tab erases your answers. Download your work to keep them."))
        yield from super().contents()

    def tool(self) -> Element:
        return icon_button(_("My work"), act(self.show), "download", key="my work")

    def offer(self, *, first: bool, last: bool) -> Child:
        """Draw the way back to earlier work on the first step, and the way out on the last."""
        keep = button(_("Keep my work"), act(self.show), icon="download")
        offered = [first and self.chooser(), last and [keep, self.next_pupil_button()]]
        return (first or last) and scoped(row(offered, centred=True), "my work")

    def ask_first(self) -> None:
        confirm(
            self.browser,
            _("Next pupil"),
            _("This erases the answers on this page. Have you downloaded your work?"),
            _("Erase and start again"),
            act(self._restart),
            no=_("Not yet"),
            instead=act(self.show),
        )
