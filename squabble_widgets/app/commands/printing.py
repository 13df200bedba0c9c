"""`squabble print`: a PDF of cards to cut out, with the rules."""

import argparse
import sys

from squabble_widgets.app.commands.deck_options import add_deck_options, chosen_deck
from squabble_widgets.app.commands.pdf_output import add_pdf_options, save_pdf
from squabble_widgets.core.language import speaking
from squabble_widgets.games.registry import GAMES


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "print",
        help="make a PDF of cards to cut out",
        description="Make a PDF of poker-size cards, their backs and a one-page rule sheet.",
    )
    games = ", ".join(kind for kind, game in GAMES.items() if not game.takes_deck)
    parser.add_argument("deck", metavar="DECK", help=f"a built-in deck, {games}, or a deck file")
    add_pdf_options(parser)
    parser.add_argument(
        "--backs",
        choices=("bios", "plain", "none"),
        default="bios",
        help="bios (the default) give a card away, plain ones don't; none prints on one side",
    )
    parser.add_argument("--ink-saving", action="store_true", help="leave the backgrounds white")
    add_deck_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from squabble_widgets.art.paper.printout import printout
    from squabble_widgets.deck.deck import Deck
    from squabble_widgets.deck.problems import OtherGame

    try:
        deck: Deck | str = chosen_deck(args.deck, args)
    except OtherGame as other:
        deck = other.game
    with speaking(args.language):
        made = printout(deck, paper=args.paper, backs=args.backs, ink_saving=args.ink_saving)
    save_pdf(made.pdf, args.output)
    for warning in made.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    print(f"Saved {args.output}: {made.cards} cards and the rules, on {made.pages} pages.")
    sides = "one side" if args.backs == "none" else "both sides, turning on the long edge"
    print(f"Print at actual size (100%), on {sides}.")
    if made.shows_bios:
        print("A bio on the back gives a card away. To keep hands secret, use --backs plain.")
    return 0
