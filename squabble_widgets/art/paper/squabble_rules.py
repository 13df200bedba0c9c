"""The rules of Academic Squabble for the printed sheet, in a deck's own words.

A rule that none of the deck's cards can bring about is left out.
"""

from collections.abc import Iterator

from squabble_widgets.art.paper.rule_sheet import Section, making_the_cards
from squabble_widgets.core.language import _, listed, translate
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.words import labelled
from squabble_widgets.squabble.deal import HAND_SIZE
from squabble_widgets.squabble.game import Squabble

_MOST_SHIFT_CARDS_NAMED = 3


def sections(deck: Deck) -> list[Section]:
    shift = [Section(_("Paradigm shift!"), [*_shift(deck)])] if deck.shift_cards else []
    return [
        making_the_cards(),
        Section(_("Start"), [*_start(deck)]),
        Section(_("Each round"), [*_each_round(deck)]),
        Section(_("Academic squabble!"), [*_squabble(deck)]),
        *shift,
        Section(_("The end"), [*_the_end(deck)]),
    ]


def credit() -> str:
    return _(
        "* Our own ruling or house rule. Academic Squabble, version 1.1, is by Maria Baker and Ryan"
        " Baker, under CC BY-NC 4.0 (creativecommons.org/licenses/by-nc/4.0). This wording, these"
        " cards and their art are our own version."
    )


def _start(deck: Deck) -> Iterator[str]:
    deal = _(
        "Shuffle, and deal 8 cards to each of 2 to 4 players. Put the rest away. The aim is to"
        " win every card that was dealt."
    )
    yield f"{deal} {_('Your hand is your university.')}" if deck.words.academic else deal
    if len(deck) < HAND_SIZE * Squabble.player_counts[-1]:
        yield _("If there are too few cards for that, deal the same number to everyone.*")
    yield _("If the backs have stories, cover your cards with your hand. No peeking!")


def _each_round(deck: Deck) -> Iterator[str]:
    yield _(
        "Everyone chooses a card and lays it face down. Turn them all over together. The first of"
        " these that fits decides:"
    )
    yield from (f"{step}. {verdict}" for step, verdict in enumerate(_verdicts(deck), start=1))
    capture = (
        _("The winner puts all the cards on their capture pile, on sabbatical.")
        if deck.words.academic
        else _("The winner puts all the cards on their pile.")
    )
    tie = _(
        "If the best cards tie, everyone puts their own cards on their own pile. When your hand is"
        " empty, pick up your pile."
    )
    yield f"{capture} {tie}"


def _verdicts(deck: Deck) -> Iterator[str]:
    """List what can decide a reveal, in the order in which it is tried."""
    words = deck.words
    if deck.shift_cards:
        yield _("A paradigm-shift card is there. Its player shouts “Paradigm shift!”")
    if words.academic:
        yield _("One field is on every card. Everyone shouts “Academic squabble!”")
    else:
        shared = _("the same one is on every card. Everyone shouts “Academic squabble!”")
        yield labelled(words.group_label, shared)
    by_number = words.what_wins()
    if _has_medals(deck) and words.academic:
        yield _("The card with the most Nomoose medals (top left) wins.")
        by_number = _("Among cards with equal medals, the most citations (top right) wins.")
    elif _has_medals(deck):
        yield labelled(words.medal_label, _("the card with the most (top left) wins."))
    in_thousands = words.academic and any(card.printed.endswith("k") for card in deck)
    yield f"{by_number} {_('12k is 12,000.')}" if in_thousands else by_number


def _squabble(deck: Deck) -> Iterator[str]:
    yield _(
        "Leave the cards on the table, and all play another. Compare only the new cards.* They"
        " may squabble again! The winner takes everything."
    )
    if any(len(card.fields) > 1 for card in deck):
        yield _("A card with several symbols along its foot belongs to each of them.")


def _shift(deck: Deck) -> Iterator[str]:
    sentences = [
        _("Leave the cards on the table, and all play another."),
        _("Now only the number (top right) counts.") if _has_medals(deck) else "",
        deck.words.what_wins(shifting=True),
        _("The shift lasts through any squabbles, until someone wins or there is a tie."),
    ]
    yield " ".join(filter(None, sentences))
    names = [translate(card.name) for card in deck.shift_cards]
    look = (
        _("In this deck, look out for {names}.", names=listed(names))
        if len(names) <= _MOST_SHIFT_CARDS_NAMED
        else _("Look for the cards with a paradigm-shift ribbon.")
    )
    yield f"{look} {_('For more shouting, always deal a paradigm-shift card.*')}"


def _the_end(deck: Deck) -> Iterator[str]:
    yield _(
        "If you must play and have no hand and no pile, you are out. Your cards on the table go to"
        " the next winner.* The last player left wins. If the last players run out together, it is"
        " a draw.*"
    )
    yield _(
        "Short of time? Agree on a number of rounds, or ring a bell. Finish the round, with any"
        " squabbles, then count: most cards wins.*"
    )
    yield _("After the game, choose one card and find out more about it together.")
    if any(card.game_value for card in deck):
        yield _("A number marked “game value” was chosen for the game. It is not a real count.")


def _has_medals(deck: Deck) -> bool:
    return any(card.prizes for card in deck)
