"""The cards that a class has met, at all its tables together."""

from collections import Counter

from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.match_room import room_key
from squabble_widgets.classroom.register import Match
from squabble_widgets.classroom.results import standing
from squabble_widgets.deck.card import Card
from squabble_widgets.screens.table import table_for
from squabble_widgets.screens.visit import Visit

MOST_GAMES = 60
"""A longer round shows only its latest games, each of which must be replayed."""


class CardsMet:
    """Gathers the cards that a spectator saw. A game that has ended is read only once."""

    def __init__(self, visit: Visit, classroom: Classroom) -> None:
        self._visit, self._class = visit, classroom
        self._finished: dict[str, list[Card]] = {}

    def cards(self) -> list[Card]:
        """List the cards, first by how many games featured them and then by how many met them."""
        games = self._games()
        featured = Counter(cards[0].name for cards in games)
        seen = Counter(card.name for cards in games for card in cards)
        by_name = {card.name: card for cards in games for card in cards}
        return sorted(by_name.values(), key=lambda c: (-featured[c.name], -seen[c.name], c.name))

    def _games(self) -> list[list[Card]]:
        """List each game's cards, for the latest round in which any card was played."""
        games: list[list[Card]] = []
        latest = 0
        for match in list(self._class.register.matches.values())[::-1][:MOST_GAMES]:
            if match.round < latest:
                break
            if cards := self._cards_of(match):
                games.append(cards)
                latest = match.round
        return games

    def _cards_of(self, match: Match) -> list[Card]:
        key = room_key(self._class.log, match)
        if key in self._finished:
            return self._finished[key]
        room = self._class.watched(match)
        cards = table_for(self._visit, room).met() if standing(room.game).played else []
        if room.game.over:
            self._finished[key] = cards
        return cards
