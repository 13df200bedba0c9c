"""What one seat may know of a game of University, besides what every game's view holds.

| Key            | Value                                                                          |
|----------------|--------------------------------------------------------------------------------|
| round          | from 1                                                                         |
| rounds         | the number of rounds before the bell, or None                                  |
| rounds_left    | counting this one (1 once the bell has rung), or None with no bell in sight    |
| melds_add_up   | the house rule                                                                 |
| current        | the seat whose turn it is                                                      |
| phase          | draw, exchange, play or end; None once the game is over                        |
| ask            | {seat, task, left, cards}, or None once over. `moves.py` lists the tasks.      |
|                | `left` cards are still to be chosen from `cards` (None for other seats)        |
| hand           | this seat's cards, in the sheet's order; None for a spectator                  |
| hand_sizes     | per seat                                                                       |
| deck_size      |                                                                                |
| discard        | the whole pile, top card last                                                  |
| cards_played   | in this turn                                                                   |
| event_played   | whether this turn's one Event has been used                                    |
| event          | the Event under way: {card, target, permanent, school}, or None                |
| just_played    | what Ivory Tower could block now, in the same form, or None                    |
| plays          | the current player's ways to play a card, in the same form. In the Exchange    |
|                | phase they look ahead to the Play phase. Empty for other seats                 |
| trade          | {proposer, partner, offered_count, returned_count, offered, returned, wish},   |
|                | or None. The last three are None for outsiders; `returned*` until accepted     |
| offers_left    | how many more Offers this seat may make; 0 outside the Exchange phase          |
| bonus_leaders  | {school: seat or None}                                                         |
| campuses       | per seat, as below                                                             |

| Campus key     | Value                                                                          |
|----------------|--------------------------------------------------------------------------------|
| private        |                                                                                |
| cards          | its permanents, in the sheet's order                                           |
| schools        | {school: number of cards}, all nine, the wild card counted                     |
| wild_school    | the school that Update Curriculum counts as here, or None                      |
| facilities     | their names                                                                    |
| title, specialty | a card's name, or None                                                       |
| awards         | whether it has that card                                                       |
| meld           | the highest made: 0 for none, 1 Associates, 2 Bachelors, 3 Graduate            |
| meld_needs     | {associates, bachelors, graduate: {school: cards still missing}}               |
| misses_turn    | whether Protests will skip its next turn                                       |
| score_lines    | [{type, name, points}], which add up to its score; see `scoring.Line`          |
"""

from collections.abc import Sequence

from squabble_widgets.core.game import Json, Seat
from squabble_widgets.university.campus import MELDS, Campus
from squabble_widgets.university.pack import AWARDS, WILD, standard_pack
from squabble_widgets.university.position import Position
from squabble_widgets.university.scoring import Line, bonus_leaders
from squabble_widgets.university.turn import Turn


def position_seen_by(seat: Seat | None, position: Position, sheets: Sequence[list[Line]]) -> Json:
    return {
        "hand": None if seat is None else position.pack.in_order(position.hands[seat]),
        "hand_sizes": [len(hand) for hand in position.hands],
        "deck_size": len(position.deck),
        "discard": list(position.discard_pile),
        "bonus_leaders": bonus_leaders(position.campuses),
        "campuses": [
            _campus(campus, sheets[owner], owner in position.protested)
            for owner, campus in enumerate(position.campuses)
        ],
    }


def turn_seen_by(seat: Seat | None, turn: Turn) -> Json:
    question, trade = turn.question, turn.exchange.trade
    may_offer = seat is not None and turn.phase == "exchange"
    return {
        "current": turn.seat,
        "phase": turn.phase if question else None,
        "ask": question
        and {
            "seat": question.seat,
            "task": question.task,
            "left": question.left,
            "cards": turn.position.pack.in_order(question.cards) if seat == question.seat else None,
        },
        "plays": [dict(vars(play)) for play in turn.plays()] if turn.may_play(seat) else [],
        "cards_played": turn.cards_played,
        "event_played": turn.event_played,
        "event": turn.event and dict(vars(turn.event.play)),
        "just_played": turn.just_played and dict(vars(turn.just_played)),
        "trade": trade and trade.seen_by(seat),
        "offers_left": turn.exchange.offers_left(seat or 0) if may_offer else 0,
    }


def campuses_in(view: Json) -> list[Campus]:
    """Copies of a view's campuses, on which a card can be tried out."""
    campuses = []
    for seen in view["campuses"]:
        campuses.append(campus := Campus(standard_pack(), private=seen["private"]))
        for card in seen["cards"]:
            campus.add(card, seen["wild_school"] if card == WILD else None)
    return campuses


def _campus(campus: Campus, sheet: Sequence[Line], misses_turn: bool) -> Json:
    pack, schools = campus.pack, campus.schools
    return {
        "private": campus.private,
        "cards": pack.in_order(campus.cards),
        "schools": dict(schools),
        "wild_school": campus.wild_school,
        "facilities": [facility for facility in pack.facilities if facility in campus.cards],
        "title": campus.title,
        "specialty": campus.specialty,
        "awards": AWARDS in campus.cards,
        "meld": campus.meld,
        "meld_needs": {
            meld: {s: level - schools[s] for s in pack.basic_schools if schools[s] < level}
            for level, meld in enumerate(MELDS, start=1)
        },
        "misses_turn": misses_turn,
        "score_lines": [line._asdict() for line in sheet],
    }
