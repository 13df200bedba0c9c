"""What a notebook adds around a panel's screen: work that comes back, and full screen."""

from squabble_widgets.core.language import _
from squabble_widgets.panels.kept_work import KeptWork, erase_old_notebooks
from squabble_widgets.screens.lessons.activities.activity import Activity
from squabble_widgets.screens.screen import Screen
from squabble_widgets.ui.controls import button, confirm, icon_button
from squabble_widgets.ui.markup import Action, Element, act, h

CORNERS = '<svg viewBox="0 0 24 24"><path d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"/></svg>'


class InCell(Screen):
    """Shows a panel's screen in a notebook, and has the browser keep what is done in it."""

    def __init__(self, screen: Screen, work: KeptWork | None, notebook: dict[str, KeptWork]):
        super().__init__(screen.visit)
        self.screen, self._work, self._notebook = screen, work, notebook
        self.footer: Screen | None = None
        self.identity = ""
        """What tells this notebook from others, once a page has shown it."""
        if not self.visit.served:
            self.visit.host_tools = self._tools

    def arrive(self, link: dict[str, str]) -> None:
        erase_old_notebooks(self.browser.device)
        # Every panel is restored, since Jupyter draws none until it is scrolled to.
        for work in list(self._notebook.values()):
            work.restore(self.browser.device, self.identity)
        self.screen.arrive(link)

    def note_tap(self) -> None:
        if self._work:
            self._work.begun, self._work.came_back = True, False

    def way_home(self) -> Action | None:
        return self.screen.way_home()

    def poll(self) -> bool:
        return any([self.screen.poll(), self.footer and self.footer.poll()])

    def update(self) -> None:
        self.screen.update()
        if self._work and self._work in self._notebook.values():
            self._work.save()

    def draw(self) -> Element:
        welcome = bool(self._work and self._work.came_back) and h(
            ".sq-came-back",
            h("p", _("Your work is back. Not yours?")),
            button(_("Start afresh"), act(self.offer_fresh_start), icon="again"),
        )
        footer = self.footer.draw() if self.footer else None
        kind = {"sq-of-activity": isinstance(self.screen, Activity)}
        return h(".sq-in-cell", welcome, self.screen.draw(), footer, classes=kind)

    def offer_fresh_start(self) -> None:
        confirm(
            self.browser,
            _("Start afresh?"),
            _("This erases every game and answer in this notebook. Download any work first."),
            _("Start afresh"),
            act(self.start_afresh),
            no=_("Not yet"),
        )

    def start_afresh(self) -> None:
        if self._work:
            self._work.erase_notebook()
        works = list(self._notebook.values())
        # Panels may share a game, so all forget theirs before any is made again.
        for work in works:
            work.panel._forget()
        for work in works:
            work.clear()

    def _tools(self) -> list[Element]:
        full_screen = h(
            "button.sq-round.sq-full-screen",
            h("span.sq-icon", picture=CORNERS, aria_hidden=True),
            type="button",
            aria_label=_("Full screen"),
            title=_("Full screen"),
        )
        if not (self._work and self._work.begun):
            return [full_screen]
        offer = act(self.offer_fresh_start)
        spare = {"sq-if-room": True}
        return [
            icon_button(_("Start afresh"), offer, "trash", key="afresh", classes=spare),
            full_screen,
        ]
