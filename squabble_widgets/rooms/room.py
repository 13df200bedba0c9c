"""A game whose moves go through a log, so that any process can carry it on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, cast

from squabble_widgets.bots.bot import Bot
from squabble_widgets.bots.roster import bot
from squabble_widgets.core.chance import new_seed
from squabble_widgets.core.errors import IllegalMove
from squabble_widgets.core.game import BELL, NO_HISTORY, AnyGame, Json, Seat
from squabble_widgets.core.language import _
from squabble_widgets.deck.deck import Deck
from squabble_widgets.games.records import MALFORMED, replay
from squabble_widgets.games.registry import game_named
from squabble_widgets.rooms.kept_decks import fetch_deck, keep_deck, note_use
from squabble_widgets.rooms.log_format import ROOM_FORMAT, Opening, RoomEvent, StoredPlayer
from squabble_widgets.stores.store import LogDeleted, MemoryStore, Store, StoreError


class StaleMove(IllegalMove):
    """The move answers a moment that has passed."""


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    picture: str = ""
    """The name of an emblem that stands for the player, for those who can't read the name."""

    def to_stored(self) -> StoredPlayer:
        return {"name": self.name, "bot": self.bot, "picture": self.picture}

    @classmethod
    def from_stored(cls, stored: StoredPlayer) -> Self:
        return cls(stored["name"], stored["bot"], stored["picture"])


class Room:
    """Keeps a game in step with its log in a store.

    The log's first entry opens the game. Each later one is a move or a change of player.
    A move is committed before it is played, and only at the position it was checked at.
    """

    def __init__(self, store: Store, key: str, game: AnyGame | None = None) -> None:
        entries = store.read(key)
        if not entries:
            raise LogDeleted
        self._opening = cast(Opening, entries[0])
        if self._opening["format"] > ROOM_FORMAT:
            raise StoreError(_("This game is from a newer squabble-widgets. Please upgrade."))
        self.store, self.key = store, key
        self.game = game or replay(self._opening["record"])
        self.players = [Player.from_stored(player) for player in self._opening["players"]]
        self.options: Json = self._opening["options"]
        """What `create` was given, for dealing another game like this one."""
        self.guests: Mapping[str, Bot] = {}
        """Bots that only this process knows, such as a pupil's, by their `Player.bot`."""
        self._bots: dict[tuple[Seat, str], Bot] = {}
        self._decided: list[list[Any]] = [[] for _player in self.players]
        self._moves_counted = 0
        self._length = 1
        self._deck_noted = False
        self._take(entries[1:])

    @classmethod
    def create(
        cls,
        store: Store,
        key: str,
        kind: str,
        players: Sequence[Player],
        deck: Deck | None = None,
        seed: int | None = None,
        **options: Any,
    ) -> Self:
        """Deal a new game, or join the one that somebody has just dealt under this key."""
        cards = {} if deck is None else {"deck": deck}
        game = game_named(kind).rules(
            [player.name for player in players], seed=seed, **cards, **options
        )
        _open(store, key, game, players, new_seed() if seed is None else seed, options)
        return cls(store, key)

    @classmethod
    def around(cls, game: AnyGame) -> Self:
        """Make a room for a game in a notebook, where cells may make moves too."""
        store = MemoryStore()
        players = [Player(name) for name in game.players]
        _open(store, "notebook/game", game, players, new_seed(), {})
        return cls(store, "notebook/game", game)

    @cached_property
    def deck(self) -> Deck | None:
        """Fetch the deck that the game began with, bios and all, if the game takes one."""
        kept = self._opening["deck"]
        return fetch_deck(self.store, kept) if kept else None

    @property
    def version(self) -> int:
        """Give a number that grows whenever anything in the room changes."""
        return self._length + self._moves_counted

    def sync(self) -> bool:
        """Catch up with the log, and say whether there was news."""
        before = self.version
        self._take(self.store.read(self.key, self._length))
        return self.version != before

    def decision(self, seat: Seat) -> int:
        """Give the number of this seat's next move."""
        return len(self._decided[seat])

    def play(self, seat: Seat, decision: int, move: Any) -> None:
        """Make a seat's move. The same move sent again counts once."""
        while True:
            self.sync()
            if decision != self.decision(seat):
                if self._decided[seat][decision : decision + 1] == [move]:
                    return
                raise StaleMove(_("The game has moved on. Have another look."))
            if self._commit_move(seat, move):
                break
        # A bot that may answer out of turn gets its chance before this player can move again.
        self._advance(lambda other: other not in self.game.to_move)

    def advance(self) -> bool:
        """Make one bot's move, if any is due."""
        return self._advance(lambda _seat: True)

    def ring_bell(self) -> None:
        self.sync()
        while not (self.game.over or self._commit({"seat": None, "move": BELL})):
            self.sync()

    def reseat(self, seat: Seat, player: Player) -> None:
        """Rename a seat, or hand it from a child to a bot or back."""
        self.sync()
        while self.players[seat] != player:
            self._commit({"seat": seat, "player": player.to_stored()})
            self.sync()

    def bot_at(self, seat: Seat, name: str) -> Bot:
        """Give the named bot as it would play this seat, the same in every process."""
        if name in self.guests:
            return self.guests[name]
        if (seat, name) not in self._bots:
            self._bots[seat, name] = bot(name, int(self._opening["bot_seed"]) + seat, self.deck)
        return self._bots[seat, name]

    def _advance(self, may_move: Callable[[Seat], bool]) -> bool:
        while True:
            self.sync()
            due = self._due_move([seat for seat in range(len(self.players)) if may_move(seat)])
            if due is None or self._commit_move(*due):
                return due is not None

    def _due_move(self, seats: list[Seat]) -> tuple[Seat, Any] | None:
        """Find a bot's next move. An unasked move comes before the one that is awaited."""
        if self.game.over:
            return None
        bots = {seat: self.bot_at(seat, name) for seat in seats if (name := self.players[seat].bot)}
        inputs = {s: (self.game.view(s, NO_HISTORY), self.game.legal_moves(s)) for s in bots}
        for seat in sorted(bots, key=lambda seat: seat in self.game.to_move):
            if (move := bots[seat].volunteer(*inputs[seat])) is not None:
                return seat, move
        for seat in self.game.to_move:
            if seat in bots:
                return seat, bots[seat].choose(*inputs[seat])
        return None

    def _commit_move(self, seat: Seat, move: Any) -> bool:
        written = self.game.write_move(self.game.check(seat, move))
        return self._commit({"seat": seat, "move": written})

    def _commit(self, event: RoomEvent) -> bool:
        if self._opening["deck"] and not self._deck_noted:
            note_use(self.store, self._opening["deck"])
            self._deck_noted = True
        entry = dict(event)
        committed = self.store.append(self.key, self._length, entry)
        if committed:
            self._take([entry])
        return committed

    def _take(self, entries: list[Json]) -> None:
        for entry in entries:
            try:
                self._follow(cast(RoomEvent, entry))
            except MALFORMED as error:
                # The rules' own words could name a card in somebody's hand.
                raise StoreError(
                    _("This saved game is damaged. It has been left as it is. Start a new one.")
                ) from error
            self._length += 1
        for made in self.game.moves_made(self._moves_counted):
            self._moves_counted += 1
            if made:
                self._decided[made[0]].append(made[1])

    def _follow(self, event: RoomEvent) -> None:
        seat = event["seat"]
        if seat is None:
            self.game.ring_bell()
        elif "player" in event:
            self.players[seat] = Player.from_stored(event["player"])
        else:
            self.game.play(seat, self.game.read_move(event["move"]))


def _open(
    store: Store, key: str, game: AnyGame, players: Sequence[Player], bot_seed: int, options: Json
) -> None:
    deck = getattr(game, "deck", None)
    opening: Opening = {
        "format": ROOM_FORMAT,
        "record": game.record(),
        "players": [player.to_stored() for player in players],
        "bot_seed": str(bot_seed),
        "options": options,
        "deck": keep_deck(store, key, deck) if isinstance(deck, Deck) else None,
    }
    store.append(key, 0, dict(opening))
