"""`squabble check-deck`: say what a deck file holds, or everything that is wrong with it."""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

from squabble_widgets.app.commands.deck_options import add_deck_options, chosen_deck

if TYPE_CHECKING:
    from squabble_widgets.core.game import Json
    from squabble_widgets.deck.deck import Deck
    from squabble_widgets.deck.problems import Problem


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "check-deck",
        help="check a deck file",
        description="Read a deck and list its problems. Warnings go to standard error.",
    )
    parser.add_argument(
        "file", metavar="FILE", help="a spreadsheet, CSV or YAML file, or a built-in deck's name"
    )
    parser.add_argument("--json", action="store_true", help="print the cards or problems as JSON")
    add_deck_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from squabble_widgets.deck.problems import DeckError

    try:
        data, summary = _checked(args.file, args)
    except DeckError as error:
        print(error, file=sys.stderr)
        if args.json:
            print(json.dumps({"problems": [asdict(each) for each in error.problems]}, indent=2))
        return 1
    print(json.dumps(data, indent=2) if args.json else summary)
    return 0


def _checked(file: str, args: argparse.Namespace) -> tuple["Json", str]:
    from squabble_widgets.core.language import ngettext
    from squabble_widgets.deck.problems import OtherGame
    from squabble_widgets.games.registry import game_named

    try:
        deck = chosen_deck(file, args)
    except OtherGame as other:
        return game_named(other.game).check_card_file(file)
    for warning in _unknown_drawings(deck):
        print(f"Warning: {warning}", file=sys.stderr)
    read = [card.facts() | {"bio": card.bio} for card in deck]
    if deck.version > 1:
        for each, card in zip(read, deck, strict=True):
            each |= {"number": card.number, "details": card.details}
    data = {"name": deck.name, **deck.words.values(), "cards": read}
    cards = ngettext("{n} card", "{n} cards", len(deck))
    if deck.words.says_field:
        fields = ngettext("{n} field", "{n} fields", len(deck.fields))
    else:
        fields = ngettext("{n} group", "{n} groups", len(deck.fields))
    return data, f"{deck.name}: {cards} in {fields}. No problems."


def _unknown_drawings(deck: "Deck") -> Iterator["Problem"]:
    from squabble_widgets.art.emblem import emblem_names
    from squabble_widgets.art.symbol import symbol_names
    from squabble_widgets.deck.problems import Problem, quoted
    from squabble_widgets.deck.text import nearest

    wanted = {(card.emblem, "emblem"): card.name for card in deck}
    wanted |= {(field.symbol, "symbol"): field.name for field in deck.fields}
    known = {"emblem": emblem_names(), "symbol": symbol_names()}
    for (name, kind), owner in wanted.items():
        if name and name not in known[kind]:
            near = nearest(name, known[kind])
            cure = f"Did you mean {quoted(near)}?" if near else "The card editor shows them all."
            yield Problem(f"There is no {kind} named {quoted(name)}. {cure}", card=owner)
