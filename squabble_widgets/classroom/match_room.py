"""The room of a class's game, where the register says who has each seat and when play stops."""

from typing import Any, Self

from squabble_widgets.classroom.choices import Choices
from squabble_widgets.classroom.class_log import ClassLog
from squabble_widgets.classroom.register import Match, Register, Sitter
from squabble_widgets.core.errors import IllegalMove
from squabble_widgets.core.game import BELL, NO_HISTORY, Seat
from squabble_widgets.core.language import _, marked, translate
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import builtin_decks, load_deck
from squabble_widgets.games.registry import game_named
from squabble_widgets.rooms.kept_decks import fetch_deck
from squabble_widgets.rooms.room import Player, Room
from squabble_widgets.stores.store import LogDeleted

ROBOTS = (
    marked("Beep"),
    marked("Boop"),
    marked("Bolt"),
    marked("Gizmo"),
    marked("Widget"),
    marked("Pixel"),
)


class MatchRoom(Room):
    """A room whose seats are read from the register, so the two logs can never disagree."""

    def __init__(self, log: ClassLog, match: Match, child: int | None) -> None:
        super().__init__(log.store, room_key(log, match))
        self._log = log
        self._term = log.term
        self._match_id = match.id
        self._child = None if child is None else log.register.children[child]
        self._class_news: object = None
        self._class_changes = 0
        self._bell_heard = False
        self.sync()

    @classmethod
    def of(cls, log: ClassLog, match: Match, child: int | None) -> Self:
        """Open a match's room. Whoever needs it first deals, so a crash strands nobody."""
        try:
            return cls(log, match, child)
        except LogDeleted:
            choices, players = match.choices, players_of(log.register, match.sitters)
            deck = chosen_deck(log, choices)
            options = choices.options(_answers(log.register, match), match.id)
            Room.create(log.store, room_key(log, match), choices.game, players, deck, **options)
            return cls(log, match, child)

    @property
    def match(self) -> Match:
        if self._log.term != self._term:
            raise LogDeleted
        return self._log.register.matches[self._match_id]

    @property
    def version(self) -> int:
        return super().version + self._class_changes

    def sync(self) -> bool:
        before = self.version
        super().sync()
        news = players_of(self._log.register, self.match.sitters), self._stopped()
        if news != self._class_news:
            self.players, self._class_news = news[0], news
            self._class_changes += 1
        while self.match.rung and not self._bell_heard:
            self._bell_heard = self.game.over or self.game.view(None, NO_HISTORY)["bell_rung"]
            if not (self._bell_heard or self._commit({"seat": None, "move": BELL})):
                super().sync()
        return self.version != before

    def play(self, seat: Seat, decision: int, move: Any) -> None:
        self._log.sync()
        if not self._holds(seat):
            raise IllegalMove(_("That is not your seat."))
        if self._stopped():
            raise IllegalMove(_("The teacher has stopped the game for now."))
        super().play(seat, decision, move)

    def advance(self) -> bool:
        if not any(player.bot for player in self.players):
            return False
        self._log.sync()
        return not self._stopped() and super().advance()

    def ring_bell(self) -> None:
        raise IllegalMove(_("In a class, the teacher rings the bell."))

    def reseat(self, seat: Seat, player: Player) -> None:
        raise IllegalMove(_("In a class, the teacher says who sits where."))

    def _holds(self, seat: Seat) -> bool:
        """Say whether the seat is this child's, and not now a bot's or another device's."""
        child, sitters = self._child, dict(enumerate(self.match.sitters))
        if child is None or sitters.get(seat) != Sitter(child.id):
            return False
        return self._log.register.children[child.id].key == child.key

    def _stopped(self) -> bool:
        register = self._log.register
        return register.status.paused or not register.is_current(self.match)


def room_key(log: ClassLog, match: Match) -> str:
    return log.key(f"match-{match.id}")


def players_of(register: Register, sitters: tuple[Sitter, ...]) -> list[Player]:
    def player(seat: Seat, sitter: Sitter) -> Player:
        if sitter.child is None:
            return Player(translate(ROBOTS[seat]), sitter.bot)
        child = register.children[sitter.child]
        return Player(child.name, sitter.bot, child.picture)

    return [player(seat, sitter) for seat, sitter in enumerate(sitters)]


def _answers(register: Register, match: Match) -> list[bool | None]:
    return [None if s.child is None else register.children[s.child].answer for s in match.sitters]


def chosen_deck(log: ClassLog, choices: Choices) -> Deck | None:
    """Load the class's deck, unless its game brings its own cards."""
    if not game_named(choices.game).takes_deck:
        return None
    if choices.deck in builtin_decks():
        return load_deck(choices.deck)
    return fetch_deck(log.store, log.key(choices.deck))


def check_playable(log: ClassLog, matches: list[Match]) -> None:
    """Deal each size of table once, to raise SetupError before a hopeless match is committed."""
    for choices, size in {(match.choices, len(match.sitters)) for match in matches}:
        options = choices.options([None] * size, 0)
        if deck := chosen_deck(log, choices):
            options["deck"] = deck
        game_named(choices.game).rules([str(seat) for seat in range(size)], seed=0, **options)
