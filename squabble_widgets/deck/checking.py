"""Make a deck from a draft, finding every problem and likely slip on the way."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from squabble_widgets.core.language import _, ngettext, translate
from squabble_widgets.deck import limits
from squabble_widgets.deck.builtin import shipped_games
from squabble_widgets.deck.card import CARD_KEYS, Card
from squabble_widgets.deck.deck import DECK_KEYS, FORMAT, Deck, newer_format
from squabble_widgets.deck.draft import Draft, DraftItem, Value
from squabble_widgets.deck.field import FIELD_KEYS, Field
from squabble_widgets.deck.field_names import counted_separately, misspelt, spellings, split_fields
from squabble_widgets.deck.items import read_item
from squabble_widgets.deck.keys import REQUIRED
from squabble_widgets.deck.limits import LONGEST_NAME, MOST_FIELDS_ON_A_CARD
from squabble_widgets.deck.notation import Notation
from squabble_widgets.deck.problems import DeckError, Findings, OtherGame, quoted
from squabble_widgets.deck.text import folded, one_line, tidy
from squabble_widgets.deck.words import Words

FEWEST_TO_DEAL = 16
"""Two players need eight cards each."""


def check_heading(details: DraftItem) -> None:
    """Refuse another game's cards or a later format, whose other problems would only mislead."""
    game, version = folded(details.text("game")), tidy(details.text("format"))
    if game and game in shipped_games().values():
        error = OtherGame(
            _(
                "These are the cards of {game}, which brings its own. "
                "Choose a deck for Academic Squabble, such as scientists.",
                game=translate(game.capitalize()),
            )
        )
        error.game = game
        raise error
    if version and not re.fullmatch(rf"0*[1-{FORMAT}](?:[.,]0+)?", version):
        raise newer_format(version, details.values["format"].place)


def check_deck(draft: Draft, findings: Findings) -> Deck:
    """Make the deck, or raise all its problems at once."""
    details = read_item(draft.details, DECK_KEYS, findings)
    notation = notation_of(draft)
    fields, cards = check_contents(draft, notation, findings)
    if not cards and not findings.problems:
        findings.refuse(
            _("The deck has no cards. Add some, each with a name, a group and a number.")
        )
    if findings.problems:
        raise DeckError(findings.problems, findings.warnings)
    if warning := play_warning(cards):
        findings.warn(warning)
    name, about = details.get("name", draft.title), details.get("about", "")
    return Deck(name, cards, fields, about, words=notation.words)


def notation_of(draft: Draft) -> Notation:
    """Work out how a draft's numbers are written, from its heading and from all of them."""
    details = read_item(draft.details, DECK_KEYS, Findings())
    column = (item.values.get("citations", Value("")) for item in draft.cards)
    return Notation.of(column, Words.from_values(details), details.get("decimal_mark", ""))


def check_contents(
    draft: Draft, notation: Notation, findings: Findings
) -> tuple[list[Field], list[Card]]:
    """Read as much of the declared fields and the cards as possible, unless there are too many."""
    limits.CARDS.check(len(draft.cards))
    fields = _declared_fields(draft.fields, findings)
    whole = {folded(name) for name in (*draft.whole_fields, *(field.name for field in fields))}
    read = [(check_card(item, whole, notation, findings), item) for item in draft.cards]
    _refuse_repeats(draft.cards, findings)
    return fields, _one_spelling(read, [field.name for field in fields], findings)


def check_card(
    item: DraftItem, whole_fields: Collection[str], notation: Notation, findings: Findings
) -> Card:
    """Read as much of the card as possible. It is fit to play only if nothing was refused."""
    name = one_line(item.text("name"))
    if number := item.values.get("citations"):
        if doubt := notation.doubt(number):
            findings.warn(doubt, number.place, name)
        item = item._replace(values=item.values | {"citations": notation.settled(number)})
    read = read_item(item, CARD_KEYS, findings, name)
    fields = split_fields(read.get("fields", ""), whole_fields)
    for key in REQUIRED:
        value = item.values.get(key)
        blank = value is None or not (value.fault or tidy(value.text))
        if blank or (key == "fields" and key in read and not fields):
            findings.refuse(_missing(key, notation.words), (value or item).place, name)
    if len(fields) > MOST_FIELDS_ON_A_CARD or any(len(field) > LONGEST_NAME for field in fields):
        message = _(
            "{value} is too much for one card. List up to {most} short names here.",
            value=quoted(item.text("fields")),
            most=MOST_FIELDS_ON_A_CARD,
        )
        findings.refuse(message, item.values["fields"].place, name)
        fields = ()
    card = Card(**{"name": "", "citations": 0, **read, "fields": fields})
    if card.born is not None and card.died is not None and card.died < card.born:
        message = _(
            "The year of death, {died}, is before the year of birth, {born}. Check them both.",
            died=str(card.died),
            born=str(card.born),
        )
        findings.warn(message, item.values["died"].place, name)
    return card


def _missing(key: str, words: Words) -> str:
    if key == "name":
        return _("This card has no name. Give it one.")
    if key == "fields" and words.says_field:
        return _("This card has no field. Give it one.")
    if key == "fields":
        return _("This card has no group. Give it one.")
    return _("This card has no number. Give it one, such as 12000, 12k or 3.5.")


def _declared_fields(items: list[DraftItem], findings: Findings) -> list[Field]:
    limits.FIELDS.check(len(items))
    _refuse_repeats(items, findings)
    fields = []
    for item in items:
        read = read_item(item, FIELD_KEYS, findings, one_line(item.text("name")))
        if "name" in read:
            fields.append(Field(**read))
        elif not tidy(item.text("name")):
            findings.refuse(_("This field has no name. Give it one."), item.place)
    return fields


def _refuse_repeats(items: Iterable[DraftItem], findings: Findings) -> None:
    first_places: dict[str, str] = {}
    for item in items:
        if key := folded(item.text("name")):
            name = item.values["name"]
            if key in first_places:
                message = _(
                    "The name {name} is already used ({place}). Rename or remove one of the two.",
                    name=quoted(name.text),
                    place=first_places[key],
                )
                findings.refuse(message, name.place, one_line(name.text))
            first_places.setdefault(key, name.place)


def _one_spelling(
    read: list[tuple[Card, DraftItem]], declared: list[str], findings: Findings
) -> list[Card]:
    spelling = spellings(declared, (name for card, _item in read for name in card.fields))
    limits.FIELDS.check(len(spelling))
    cards = [
        replace(card, fields=tuple(spelling[folded(name)] for name in card.fields))
        for card, _item in read
    ]
    for slip, meant in misspelt(declared, (name for card in cards for name in card.fields)):
        at = next(place for place, card in enumerate(cards) if slip in card.fields)
        place = read[at][1].values["fields"].place
        findings.warn(counted_separately(slip, meant), place, cards[at].name)
    return cards


def play_warning(cards: Collection[Card]) -> str:
    """Say why these sound cards would not make a game, or return empty text if they would."""
    if len(cards) < FEWEST_TO_DEAL:
        return ngettext(
            "{n} card is too few to deal. Two players need {fewest}: add more cards.",
            "{n} cards are too few to deal. Two players need {fewest}: add more cards.",
            len(cards),
            fewest=FEWEST_TO_DEAL,
        )
    if shared := set.intersection(*(set(card.fields) for card in cards)):
        return _(
            "Every card says {field}, so every round is a squabble. Take it off most of them.",
            field=quoted(min(shared)),
        )
    if all(card.paradigm_shift for card in cards):
        return _("Every card is a paradigm shift, so nobody can win a round. Keep one or two.")
    return ""
