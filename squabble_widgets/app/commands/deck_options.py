"""Declare the options that say how a deck's table is read, for every command that takes a deck."""

import argparse
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from squabble_widgets.deck.deck import Deck


def add_deck_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading a spreadsheet")
    group.add_argument(
        "--column",
        metavar="KEY=HEADING",
        type=_key_and_heading,
        nargs="+",
        action="extend",
        default=[],
        help='say which column holds a key, as in --column name=Volcano "number=Height (m)"',
    )
    group.add_argument(
        "--decimal-mark",
        choices=("point", "comma"),
        default="",
        help="settle numbers such as 1.008",
    )
    group.add_argument("--skip-blank", action="store_true", help="leave out rows with no number")


def _key_and_heading(text: str) -> tuple[str, str]:
    key, equals, heading = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(
            f"write KEY=HEADING, such as name=Volcano (not {text}), after the deck's file"
        )
    return key, heading


def chosen_deck(source: str, args: argparse.Namespace) -> "Deck":
    """Load a deck as the options say, and print its warnings to standard error."""
    from squabble_widgets.deck.choices import TableChoices
    from squabble_widgets.deck.loading import read_source

    columns = {key: [heading for k, heading in args.column if k == key] for key, _ in args.column}
    deck, warnings = read_source(source, TableChoices(columns, args.decimal_mark, args.skip_blank))
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    return deck
