"""Checks a file that lists University's cards."""

import yaml

from squabble_widgets.core.game import Json
from squabble_widgets.deck.loading import find_deck
from squabble_widgets.deck.problems import DeckError, Problem
from squabble_widgets.university.cards import Kind, kinds


def check_card_file(file: str) -> tuple[Json, str]:
    """Check that a file lists just the cards that the rules name, and sum it up in a line."""
    try:
        cards = yaml.safe_load(find_deck(file).read_bytes())["cards"]
        found = [(str(c["name"]), str(c["type"]), int(c["copies"])) for c in cards]
    except (yaml.YAMLError, LookupError, TypeError, ValueError):
        raise DeckError("Give each of University's cards a name, a type and copies.") from None
    expected = [(kind.name, kind.type, kind.copies) for kind in kinds().values()]
    problems = [
        Problem(
            f"University has {card[2]} {card[1]} cards of this name. List them once.", card=card[0]
        )
        for card in expected
        if found.count(card) != 1
    ] + [
        Problem("University has no such card. Remove it.", card=name)
        for name, _type, _copies in found
        if name not in kinds()
    ]
    if problems:
        raise DeckError(problems)
    data = {"name": "University", "cards": [_as_json(kind) for kind in kinds().values()]}
    total = sum(copies for _name, _type, copies in found)
    return data, f"University: {total} cards of {len(found)} kinds. No problems."


def _as_json(kind: Kind) -> Json:
    return {
        "name": kind.name,
        "full_name": kind.full_name,
        "type": kind.type,
        "copies": kind.copies,
        "rule": kind.rule,
        "about": kind.about,
        "bonus": kind.bonus,
        "scientist": kind.scientist,
        "link": kind.link,
    }
