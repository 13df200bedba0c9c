"""What a class's games came to: a row for each seat."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.match_room import MatchRoom
from squabble_widgets.core.game import NO_HISTORY, AnyGame, Record, Seat
from squabble_widgets.games.registry import GAMES


class Result(NamedTuple):
    match: int
    round: int
    table: int
    game: str
    deck: str
    seat: int
    player: str
    bot: str
    """The kind of bot that had the seat at the end, if any."""
    score: int
    won: bool
    finished: bool
    ending: str


class Standing(NamedTuple):
    """How a game stands. Tables, Results and the exports all count by this."""

    scores: Sequence[int]
    winners: Sequence[Seat]
    played: bool
    """Every seat has moved. A game that the bell ends before then has no winner."""


def standing(game: AnyGame) -> Standing:
    scores = GAMES[game.kind].progress(game.view(None, NO_HISTORY)).scores
    played = len({made[0] for made in game.moves_made() if made}) == len(game.players)
    return Standing(scores, game.winners if played else (), played)


def results(classroom: Classroom) -> Iterator[Result]:
    """List every game so far. One that is going on, or was cut short, is not `finished`."""
    register = classroom.register
    for match in register.matches.values():
        room = classroom.watched(match)
        scores, winners, _played = standing(room.game)
        for seat, (player, sitter) in enumerate(zip(room.players, match.sitters, strict=True)):
            yield Result(
                match.id,
                match.round,
                match.table,
                room.game.kind,
                room.deck.name if room.deck else "",
                seat,
                register.real_name(sitter) or player.name,
                player.bot or "",
                scores[seat],
                seat in winners,
                room.game.over,
                room.game.ending or "",
            )


def record_of(room: MatchRoom) -> Record:
    """Give a game's record, under the names that its players go by now."""
    return room.game.record() | {"players": [player.name for player in room.players]}
