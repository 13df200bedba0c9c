"""Who sits with whom: making tables, moving children between them, and beginning their games."""

from collections import Counter
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from itertools import combinations, count
from random import Random

from squabble_widgets.classroom.register import ClassError, ClassTable, Draft, Match, Sitter
from squabble_widgets.core.chance import shuffled
from squabble_widgets.core.game import Seat
from squabble_widgets.core.language import _
from squabble_widgets.games.registry import game_named

SHUFFLES = 30
"""How many arrangements are tried in search of new partners for everybody."""


class Seating:
    """Alters a register's tables. `is_over` says whether a match has ended."""

    def __init__(self, register: Draft, is_over: Callable[[Match], bool]) -> None:
        self._register = register
        self._is_over = is_over
        self._counts = game_named(register.next_game.game).rules.player_counts
        self._bot = Sitter(bot=register.choices.bot)

    def seat(self, children: Sequence[int], *, threes: bool, hosts: Container[int]) -> list[int]:
        """Put children at new tables, with new partners where possible. Gives the numbers.

        Without cards enough for `threes`, a child left over from the pairs has no partner. They
        join any of the `hosts` who is alone with a bot, or else play a bot themselves.
        """
        choices = self._register.next_game
        size = min(choices.table_size, self._counts[-1])
        met = Counter(
            pair
            for match in self._register.matches.values()
            for pair in _pairs([s.child for s in match.sitters if s.child is not None])
        )
        evenly, chance = threes and not choices.fill_with_bots, Random()
        tries = (
            grouped(shuffled(children, chance), size, evenly=evenly) for _try in range(SHUFFLES)
        )
        groups = min(tries, key=lambda tried: sum(met[p] for group in tried for p in _pairs(group)))
        if size > 1 and len(groups[-1]) == 1 and (free := self._bot_seat_beside(hosts)):
            self._put(*free, Sitter(groups.pop()[0]))
        seats = max(size if choices.fill_with_bots else 0, self._counts[0])
        # A robot that stood in for a child at their last table follows them to this one.
        sitters = ([self._register.base.sitter_of(child) for child in group] for group in groups)
        return [self._new_table(self._filled(group, seats)) for group in sitters]

    def begin(self, number: int, follows: int | None = None) -> Match:
        """Begin a table's next game. Bots make up the number if there are too few."""
        register = self._register
        table = register.table(number)
        if len(table.sitters) > self._counts[-1]:
            raise ClassError(
                _(
                    "Table {number} has too many players for this game. The most is {most}.",
                    number=number,
                    most=self._counts[-1],
                )
            )
        sitters = self._filled(table.sitters, self._counts[0])
        round_now = max(register.status.round, 1)
        run = register.run
        match = Match(
            len(register.matches) + 1,
            round_now,
            number,
            sitters,
            register.next_game,
            follows=follows,
            run=run.id if run and run.pairs else None,
        )
        register.matches[match.id] = match
        register.tables[number] = ClassTable(number, sitters, match.id)
        register.status = replace(register.status, round=round_now)
        return match

    def move(self, child: int, number: int | None, seat: Seat | None) -> None:
        """Swap a child with whoever has a seat, or add them to a table, or to a new one."""
        register = self._register
        origin = register.place_of(register.child(child).id)
        sitter = register.sitter_of(child)
        if number is None:
            self.unseat(child)
            self._new_table((sitter,))
        elif seat is None:
            if not origin or origin[0].number != number:
                self.unseat(child)
                self._add(number, sitter)
        elif (other := self._sitter(number, seat)).child != child:
            if origin:
                self._put(origin[0].number, origin[1], other)
            self._put(number, seat, sitter)
            self.clear_unused()

    def add_bot(self, number: int) -> None:
        self._add(number, self._bot)

    def remove_bot(self, number: int, seat: Seat) -> None:
        if self._sitter(number, seat).child is None:
            self._vacate(number, seat)

    def stand_in(self, child: int, bot: str | None) -> None:
        """Let a bot play a child's seat, or with None give it back. It stays the child's."""
        if place := self._register.place_of(child):
            self._put(place[0].number, place[1], Sitter(child, bot))

    def unseat(self, child: int) -> None:
        if place := self._register.place_of(child):
            self._vacate(place[0].number, place[1])

    def clear_unused(self) -> None:
        """Take away the tables that have no child, once their robots have finished playing."""
        for table in list(self._register.tables.values()):
            if all(sitter.child is None for sitter in table.sitters) and not self.running(table):
                del self._register.tables[table.number]

    def running(self, table: ClassTable) -> Match | None:
        """Give the game that a table is in the middle of, if any."""
        match = None if table.match is None else self._register.matches[table.match]
        return None if match is None or self._is_over(match) else match

    def _bot_seat_beside(self, hosts: Container[int]) -> tuple[int, Seat] | None:
        """Find a bot's seat at a table whose only child is a host, and can still play there."""
        register = self._register
        for match in register.latest_matches():
            table = register.tables[match.table]
            children = [sitter for sitter in table.sitters if sitter.child is not None]
            bots = [seat for seat, sitter in enumerate(table.sitters) if sitter.child is None]
            alone = len(children) == 1 and children[0].child in hosts and not children[0].bot
            # After the bell, or during a lesson, a table can't begin another game by itself.
            closed = match.rung or (register.run and self._is_over(match))
            if alone and bots and not closed:
                return table.number, bots[0]
        return None

    def _add(self, number: int, sitter: Sitter) -> None:
        table = self._register.table(number)
        if self.running(table):
            raise ClassError(
                _("That table is in the middle of a game. Choose a seat to take over.")
            )
        if len(table.sitters) >= self._counts[-1]:
            raise ClassError(_("That table is full. Choose another."))
        self._store(table, (*table.sitters, sitter))

    def _vacate(self, number: int, seat: Seat) -> None:
        """Take a seat away. In the middle of a game its hand goes to a bot instead."""
        table = self._register.table(number)
        if self.running(table):
            self._put(number, seat, self._bot)
        else:
            self._store(table, table.sitters[:seat] + table.sitters[seat + 1 :])
        self.clear_unused()

    def _put(self, number: int, seat: Seat, sitter: Sitter) -> None:
        table = self._register.table(number)
        self._store(table, (*table.sitters[:seat], sitter, *table.sitters[seat + 1 :]))

    def _sitter(self, number: int, seat: Seat) -> Sitter:
        sitters = self._register.table(number).sitters
        if seat not in range(len(sitters)):
            raise ClassError(_("That seat is no longer there. Choose another."))
        return sitters[seat]

    def _store(self, table: ClassTable, sitters: tuple[Sitter, ...]) -> None:
        # A finished game keeps the players whose result it is.
        if match := self.running(table):
            self._register.matches[match.id] = replace(match, sitters=sitters)
        self._register.tables[table.number] = replace(table, sitters=sitters)

    def _new_table(self, sitters: tuple[Sitter, ...]) -> int:
        number = next(n for n in count(1) if n not in self._register.tables)
        self._register.tables[number] = ClassTable(number, sitters)
        return number

    def _filled(self, sitters: Sequence[Sitter], seats: int) -> tuple[Sitter, ...]:
        return (*sitters, *[self._bot] * (seats - len(sitters)))


def grouped(children: Sequence[int], size: int, *, evenly: bool) -> list[Sequence[int]]:
    """Split children into groups of `size`. With `evenly`, a lone child joins a pair."""
    if not evenly or size == 1:
        return [children[first : first + size] for first in range(0, len(children), size)]
    groups = min(-(-len(children) // size), max(len(children) // 2, 1))
    return [children[first::groups] for first in range(groups)]


def _pairs(children: Sequence[int]) -> list[tuple[int, int]]:
    return list(combinations(sorted(children), 2))
