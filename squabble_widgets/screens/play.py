"""A game on one device: against bots, passed around, or as a class at a projector."""

import secrets
from collections.abc import Sequence
from typing import Any

from squabble_widgets.core.language import translate
from squabble_widgets.deck.deck import Deck
from squabble_widgets.games.registry import GAMES
from squabble_widgets.rooms.room import Player, Room
from squabble_widgets.screens.decks import usual_deck
from squabble_widgets.screens.kept_games import KeptGame, KeptGames
from squabble_widgets.screens.seats import WHOLE_CLASS, usual_name
from squabble_widgets.screens.table import Table, table_for
from squabble_widgets.screens.visit import Visit
from squabble_widgets.stores.store import LogDeleted


def start(
    visit: Visit,
    kind: str,
    players: Sequence[Player],
    deck: Deck | None = None,
    *,
    open_hand: bool = False,
    **options: Any,
) -> None:
    """Deal a game and go to its table."""
    game = KeptGame(secrets.token_hex(16), "class" if open_hand else "")
    Room.create(visit.store, game.key, kind, players, deck, visit.seed, **options)
    visit.open("play", **game.place)


def usual_bot(visit: Visit) -> str:
    return next(iter(visit.guests), "random" if visit.settings.little else "student")


def start_quickly(visit: Visit, kind: str, open_hand: bool = False) -> None:
    """Deal a quick game for one person, or one class, against a bot."""
    bot = usual_bot(visit)
    person = Player(translate(WHOLE_CLASS)) if open_hand else visit.player or Player(usual_name(0))
    players = [person, Player(usual_name(1, bot), bot)]
    options = GAMES[kind].quick_options(visit.rounds)
    start(visit, kind, players, usual_deck(visit), open_hand=open_hand, **options)


def play_page(visit: Visit, token: str, mode: str = "") -> Table:
    """Open a game's table, and keep the game on the device's list."""
    kept, open_hand = KeptGames(visit), mode == "class"
    try:
        room = Room(visit.store, KeptGame(token).key)
    except LogDeleted:
        kept.forget(KeptGame(token))
        raise
    room.guests = visit.guests

    def keep() -> None:
        kept.keep(KeptGame(token, mode, room.game.over))

    def again() -> None:
        start(visit, room.game.kind, room.players, room.deck, open_hand=open_hand, **room.options)

    keep()
    people = [seat for seat, player in enumerate(room.players) if not player.bot]
    table = table_for(visit, room, people, again=again, open_hand=open_hand, may_ring=True)
    table.on_ending = keep
    return table
