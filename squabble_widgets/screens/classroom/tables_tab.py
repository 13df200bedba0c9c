"""The teacher's Tables tab: who is waiting, every table, and moving children by hand."""

from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.core.game import Seat
from squabble_widgets.core.language import _, ngettext
from squabble_widgets.screens.classroom.child_dialog import ChildDialog
from squabble_widgets.screens.classroom.overview import (
    Overview,
    SeatStatus,
    TableStatus,
    chair_classes,
    chair_of,
    chair_parts,
    table_head,
)
from squabble_widgets.screens.classroom.way_in import join_call, serve_command
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, confirm, icon_button, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Action, Child, Element, act, h


class TablesTab(Screen):
    """Shows the tables. A tap opens a child's dialogue, or picks the child up while arranging."""

    def __init__(self, visit: Visit, actions: TeacherActions, overview: Overview) -> None:
        super().__init__(visit)
        self._actions, self._class, self._overview = actions, actions.classroom, overview
        self.arranging = False
        self._picked: int | None = None

    def arrange(self, on: bool) -> None:
        self.arranging, self._picked = on, None

    def pick(self, child: int | None) -> None:
        self.browser.close()
        self.arranging, self._picked = True, child

    def put_down(self, child: int, table: int | None, seat: Seat | None) -> None:
        self._actions.move(child, table, seat)
        self._picked = None

    def send_to_wait(self, child: int) -> None:
        self._actions.unseat(child)
        self._picked = None

    def open_child(self, child: int) -> None:
        self.browser.show(ChildDialog(self.visit, self._actions, child, act(self.pick, child)).draw)

    def offer_to_tidy(self, *children: int) -> None:
        question = ngettext(
            "Remove {n} player who is away?", "Remove {n} players who are away?", len(children)
        )
        why = _(
            "Their marks are kept, but if they join again they get a new name. There is no need "
            "to remove a child who is only absent today."
        )
        confirm(self.browser, question, why, _("Remove"), act(self._actions.remove, *children))

    def update(self) -> None:
        if self._picked not in {child.id for child in self._class.register.members}:
            self._picked = None

    def draw(self) -> Element:
        register = self._class.register
        if not register.members:
            return h(".sq-floor", _first_steps(self._class, self.visit.store_name))
        tables = [self._table(status) for status in self._overview.tables]
        return h(
            ".sq-floor",
            self.arranging and self._instructions(),
            self._waiting(),
            bool(tables) and [h("h2.sq-unseen", _("Tables")), h(".sq-class-tables", tables)],
            not self.arranging and _key(bool(self._overview.playing)),
        )

    def _instructions(self) -> Element:
        register, picked = self._class.register, self._picked
        if picked is None:
            words = _("Tap a child to move them.")
            label, draft = _("Make tables, but don't start"), act(self._actions.make_tables)
            more = [bool(register.unseated) and button(label, draft, icon="shuffle")]
        else:
            words = _("Now tap a seat for {name}.", name=register.child(picked).name)
            seated = register.place_of(picked) is not None
            more = [
                button(_("New table"), act(self.put_down, picked, None, None), icon="plus"),
                seated and button(_("No table"), act(self.send_to_wait, picked), icon="minus"),
            ]
        done = button(_("Done"), act(self.arrange, False), icon="check")
        return h(".sq-arranging", h("p", words, role="status"), more, done)

    def _waiting(self) -> Element | None:
        here, unseated = self._overview.here, self._class.register.unseated
        chairs = [chair_of(child, away=child.id not in here) for child in unseated]
        if not chairs:
            return None
        away = [chair.sitter.child for chair in chairs if chair.away]
        waiting = sum(child.id in self._overview.here_lately for child in unseated)
        heading = ngettext("{n} waiting for a table", "{n} waiting for a table", waiting)
        remove = act(self.offer_to_tidy, *away)
        tidy = button(_("Remove those who are away"), remove, icon="trash", look="quiet")
        return h(
            "section.sq-unseated",
            row(h("h2", heading if waiting else _("Not here now")), bool(away) and tidy),
            h(".sq-pupils", [self._chair(chair, None) for chair in chairs]),
        )

    def _table(self, status: TableStatus) -> Element:
        number = status.table.number
        return h(
            ".sq-class-table",
            table_head(status),
            [self._chair(chair, status) for chair in status.chairs],
            self.arranging and not status.playing and self._table_tools(status),
            classes={"sq-idle": not status.playing},
            role="group",
            aria_label=_("Table {number}", number=number),
            key=number,
        )

    def _table_tools(self, status: TableStatus) -> Element | None:
        number = status.table.number
        if self._picked is not None:
            if self._picked in [chair.sitter.child for chair in status.chairs]:
                return None
            return button(
                _("Sit here"), act(self.put_down, self._picked, number, None), icon="plus"
            )
        return row(
            icon_button(_("Add a robot"), act(self._actions.add_bot, number), "robot"),
            icon_button(_("Start this table"), act(self._actions.start, number), "play"),
        )

    def _chair(self, chair: SeatStatus, status: TableStatus | None) -> Element:
        child, action = chair.sitter.child, self._tap(chair, status)
        parts: list[Child] = [chair_parts(chair, self._class.register.real_name(chair.sitter))]
        if action is None:
            return h(".sq-pupil", parts, classes=chair_classes(chair))
        if child is None and self._picked is None:
            parts += [icon("close"), h("span.sq-unseen", _("Remove"))]
        return h(
            "button.sq-pupil",
            parts,
            type="button",
            on_tap=action,
            aria_pressed=child == self._picked if self.arranging and child else None,
            classes=chair_classes(chair),
            key=child or f"seat {chair.seat}",
        )

    def _tap(self, chair: SeatStatus, status: TableStatus | None) -> Action | None:
        child, picked = chair.sitter.child, self._picked
        if picked is not None and picked != child and status:
            return act(self.put_down, picked, status.table.number, chair.seat)
        if child is None:
            if self.arranging and status and not status.playing:
                return act(self._actions.remove_bot, status.table.number, chair.seat)
            return None
        if self.arranging:
            return act(self.pick, None if child == picked else child)
        return act(self.open_child, child)


def _first_steps(classroom: Classroom, store: str) -> Element:
    steps = (
        _("Open the projector. It shows the address, a QR code and the class code.")
        if classroom.address
        else _(
            "In a notebook, each child runs {call} and types the class code. For tablets and "
            "phones, run {command} in a terminal, and its address appears here.",
            call=join_call(classroom, store),
            command=serve_command(classroom, store),
        ),
        _("Children join on their own devices, and their names appear here."),
        _("Tap “Seat everyone” to play, or “Lessons” to teach."),
    )
    return h(
        "section.sq-sheet.sq-first-steps",
        h("h2", _("Nobody has joined yet")),
        h("ol", [h("li", step) for step in steps]),
    )


def _key(playing: bool) -> Element:
    return h(
        "p.sq-key",
        playing and h("span", icon("clock"), _("The table is waiting for this player")),
        h("span", _("Tap a name to rename, move or help that child.")),
    )
