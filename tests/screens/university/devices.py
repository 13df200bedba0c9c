"""Devices at a University table, for tests to tap."""

from squabble_widgets.rooms.room import Player, Room
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.table import table_for
from squabble_widgets.stores.store import MemoryStore
from tests.screens.visitor import Visitor
from tests.university.moments import DRAWN, NAMES

DECK = "Draw 2 cards from the deck"
SPARE = ["Law"] * 3


class Part(Screen):
    def __init__(self, table, draw):
        super().__init__(table.visit)
        self.table, self._draw = table, draw

    def update(self):
        self.table.update()

    def draw(self):
        return self._draw(self.table)


def deal(*hands, bots=(), **options):
    players = [Player(NAMES[s], "student" if s in bots else None) for s in range(len(hands))]
    options = {"private": [True] * len(hands), "deck_top": DRAWN, "hands": hands, **options}
    return Room.create(MemoryStore(), "test/game", "university", players, seed=1, **options)


def sit(room, *seats, draw=None):
    """A device of its own, with its own copy of the room. It shows `draw(table)`, if given that."""

    def screen(visit):
        table = table_for(visit, Room(room.store, room.key), seats)
        return Part(table, draw) if draw else table

    return Visitor(room.store, screen=screen)


def game_of(room):
    room.sync()
    return room.game


def prompt(visitor):
    return visitor.page.all("sq-u-words")[0].text


def cues(visitor):
    return " ".join(node.attributes.get("data-cue", "") for node in visitor.page)


def pauses(visitor):
    return [
        node.attributes["data-after"] for node in visitor.page if "data-after" in node.attributes
    ]
