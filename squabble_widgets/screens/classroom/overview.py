"""The state of every table, from a spectator's view alone: for the teacher and the projector."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from squabble_widgets.art.emblem import emblem
from squabble_widgets.art.mascots import robot
from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.match_room import players_of
from squabble_widgets.classroom.register import ClassTable, Member, Sitter
from squabble_widgets.classroom.results import standing
from squabble_widgets.core.game import NO_HISTORY, Seat
from squabble_widgets.core.language import _, current_language, ngettext, number
from squabble_widgets.games.registry import GAMES
from squabble_widgets.rooms.room import Player
from squabble_widgets.ui.controls import picture
from squabble_widgets.ui.frame import reused
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Child, Element, h

LOOK_SECONDS = 0.5
"""Fifteen tables move many times a second. Drawing each move would be neither calm nor cheap."""


class SeatStatus(NamedTuple):
    """Who has a seat, and how they are doing."""

    seat: Seat
    sitter: Sitter
    player: Player
    score: int | None = None
    awaited: bool = False
    won: bool = False
    away: bool = False


class TableStatus(NamedTuple):
    """Who is at a table, and how far its game has got."""

    table: ClassTable
    chairs: list[SeatStatus]
    playing: bool = False
    finished: bool = False
    rung: bool = False
    rounds: tuple[int, int | None] = (0, None)
    """The round that is being played, and the last if a bell will ring."""

    @property
    def progress(self) -> str:
        if not self.playing:
            return _("Finished") if self.finished else _("Not started")
        if self.rung:
            return _("Finishing")
        now, last = self.rounds
        return _("Round {n}", n=now) if last is None else _("{n} of {total}", n=now, total=last)


class Overview:
    """Holds who is here and the status of each table, as of the last `look`."""

    def __init__(self, classroom: Classroom) -> None:
        self._class = classroom
        self.here: frozenset[int] = frozenset()
        self.here_lately: frozenset[int] = frozenset()
        self.tables: list[TableStatus] = []
        self._version: object = None
        self._looked_at = 0.0
        self._kept: dict[int, tuple[object, TableStatus]] = {}

    @property
    def stale(self) -> bool:
        return time.monotonic() - self._looked_at >= LOOK_SECONDS

    @property
    def playing(self) -> int:
        """How many tables are in the middle of a game."""
        return sum(status.playing for status in self.tables)

    @property
    def in_use(self) -> list[TableStatus]:
        """The tables, unless a lesson has called the class away from them."""
        run = self._class.register.run
        return [] if run and not run.pairs else self.tables

    @property
    def finishing(self) -> bool:
        """Whether any table is playing on after the bell."""
        return any(status.rung and status.playing for status in self.in_use)

    def unfinished_warning(self) -> str:
        """Say what new tables would do to the games that are being played."""
        return ngettext(
            "{n} table is still playing. Its game will be left unfinished.",
            "{n} tables are still playing. Their games will be left unfinished.",
            self.playing,
        )

    def look(self) -> bool:
        """Look again if the class has changed or it is time to, and say if anything differs."""
        version = self._class.log.version
        if version == self._version and not self.stale:
            return False
        before = self._version, self.here, self.here_lately, self.tables
        self.here = self._class.attendance.here()
        self.here_lately = self._class.attendance.here_lately()
        tables = self._class.register.tables
        self.tables = [self._kept_status(tables[number]) for number in sorted(tables)]
        self._version, self._looked_at = version, time.monotonic()
        return before != (self._version, self.here, self.here_lately, self.tables)

    def _kept_status(self, table: ClassTable) -> TableStatus:
        """Work out a table's status again only if it may have changed."""
        matches = self._class.register.matches
        moves = table.match and self._class.watched(matches[table.match]).version
        moment = self._class.log.version, moves, self.here, current_language()
        if table.number not in self._kept or self._kept[table.number][0] != moment:
            self._kept[table.number] = moment, self._status(table)
        return self._kept[table.number][1]

    def _status(self, table: ClassTable) -> TableStatus:
        register = self._class.register
        chairs = [
            SeatStatus(seat, sitter, player, away=sitter.child not in {None, *self.here})
            for seat, (sitter, player) in enumerate(
                zip(table.sitters, players_of(register, table.sitters), strict=True)
            )
        ]
        if table.match is None:
            return TableStatus(table, chairs)
        match = register.matches[table.match]
        game = self._class.watched(match).game
        view, winners = game.view(None, NO_HISTORY), standing(game).winners
        scores, now, last = GAMES[game.kind].progress(view)
        # Since a game ended, its players may have changed seats, and others may have come.
        players = {seat: sitter.child for seat, sitter in enumerate(match.sitters)}
        for chair in chairs:
            seat = next((s for s, child in players.items() if child == chair.sitter.child), None)
            if seat is not None:
                del players[seat]
                chairs[chair.seat] = chair._replace(
                    score=scores[seat], awaited=seat in view["to_move"], won=seat in winners
                )
        return TableStatus(table, chairs, not view["over"], view["over"], match.rung, (now, last))


def table_head(status: TableStatus) -> Element:
    return h(
        ".sq-class-table-head",
        h("h3", _("Table {number}", number=status.table.number)),
        h("span", status.progress),
    )


@reused
def _face_of(player: Player) -> Element:
    drawing = robot(player.bot) if player.bot else emblem(player.picture)
    return picture(drawing, selector="span.sq-pupil-face")


def chair_of(child: Member, *, away: bool = False) -> SeatStatus:
    """Describe a child who is at no table."""
    return SeatStatus(0, Sitter(child.id), Player(child.name, None, child.picture), away=away)


def chair_parts(chair: SeatStatus, real_name: str = "") -> Iterator[Child]:
    """Draw a seat's picture, name and score, and what it is doing in words and as a sign."""
    name = chair.player.name
    remark = _("robot is playing") if chair.sitter.stood_in_for else _("away") if chair.away else ""
    remark = " · ".join(filter(None, [real_name and name, remark]))
    yield _face_of(chair.player)
    yield h("span.sq-pupil-name", real_name or name, remark and h("small", " ", remark))
    if chair.awaited or chair.won:
        words, symbol = (_("won"), "trophy") if chair.won else (_("to move"), "clock")
        yield h("span.sq-pupil-sign", icon(symbol), h("span.sq-unseen", words), title=words)
    if chair.score is not None:
        yield h("b", number(chair.score))


def chair_classes(chair: SeatStatus) -> dict[str, bool]:
    away = chair.away and not chair.sitter.bot
    return {"sq-awaited": chair.awaited, "sq-away": away, "sq-victor": chair.won}
