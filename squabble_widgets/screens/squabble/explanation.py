"""The result of a reveal in one line and one picture."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from squabble_widgets.art.card import medal
from squabble_widgets.art.emblem import emblem
from squabble_widgets.art.fields import looks_of
from squabble_widgets.core.game import Seat
from squabble_widgets.core.language import _, marked, ngettext, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.words import Words, labelled
from squabble_widgets.screens.bio import field_chip
from squabble_widgets.screens.squabble.teaching import what_wins
from squabble_widgets.squabble.history import RevealEntry
from squabble_widgets.ui.controls import picture
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Child, Element, h


class Explanation(NamedTuple):
    headline: str
    line: str
    picture: Element
    yell: Literal["shift", "squabble"] | None = None


def explain(
    reveal: RevealEntry,
    deck: Deck,
    names: Sequence[str],
    own: Sequence[Seat] = (),
    *,
    plain: bool = False,
) -> Explanation:
    """Explain who won a reveal and why.

    If `own` holds just one seat, that seat is called "you". With `plain`, the explanation speaks
    of bare numbers, for little ones.
    """
    cards = {play["seat"]: deck[play["card"]["name"]] for play in reveal["played"]}
    match reveal["result"]:
        case "shift":
            shown = what_wins(deck, shifting=True)
            return Explanation(_("PARADIGM SHIFT!"), _shift(deck.words, plain), shown, "shift")
        case "squabble":
            return _squabble(reveal["field"], list(cards.values()))
        case "tie":
            tied = [cards[seat] for seat in reveal["tied"]]
            return Explanation(
                _("It's a tie!"), _("Everyone keeps their own cards."), _bars(tied, None)
            )
    winner, count = reveal["winner"], reveal["at_stake"]
    if list(own) == [winner]:
        headline = ngettext("You win {n} card!", "You win {n} cards!", count)
    else:
        headline = ngettext(
            "{name} wins {n} card!", "{name} wins {n} cards!", count, name=names[winner]
        )
    best, beaten = cards[winner], cards[reveal["runner_up"]]
    return Explanation(headline, *_win(reveal["reason"], best, beaten, deck.words, plain))


def _squabble(shared: str, cards: list[Card]) -> Explanation:
    field = next(field for field in looks_of(cards[0]) if field.name == shared)
    if cards[0].words.of_scientists:
        line = marked("Every card has {field}. Play again: the winner takes all!")
    else:
        line = marked("Every card says “{field}”. Play again: the winner takes all!")
    chips = h(".sq-row.sq-centred", [field_chip(field) for _card in cards], aria_hidden=True)
    return Explanation(_("ACADEMIC SQUABBLE!"), _(line, field=translate(shared)), chips, "squabble")


def _shift(words: Words, plain: bool) -> str:
    if plain and not words.years:
        return _("Upside down! Play again: now the smallest number wins.")
    return f"{_('The rules turn upside down! Play again.')} {words.what_wins(shifting=True)}"


def _win(reason: str, best: Card, beaten: Card, words: Words, plain: bool) -> tuple[str, Element]:
    if reason != "prizes":
        shifting = reason == "fewest citations"
        return _by_number(best, beaten, words, shifting, plain), _bars([best, beaten], best)
    if words.medal_name:
        beats = _("{best} beats {other}.", best=best.prizes, other=beaten.prizes)
        line = labelled(words.medal_label, beats)
    else:
        line = ngettext(
            "{n} medal beats {other}.", "{n} medals beat {other}.", best.prizes, other=beaten.prizes
        )
    return line, _compared([(card, _medals(card)) for card in (best, beaten)], best)


def _by_number(best: Card, beaten: Card, words: Words, shifting: bool, plain: bool) -> str:
    if words.years and shifting:
        line = marked("{best} is older than {other}.")
    elif words.years:
        line = marked("{best} is newer than {other}.")
    elif plain and shifting:
        line = marked("{best} is smaller than {other}.")
    elif plain:
        line = marked("{best} is bigger than {other}.")
    elif not words.counts_citations:
        beats = _("{best} beats {other}.", best=best.printed, other=beaten.printed)
        if shifting:
            return f"{words.what_wins(shifting=True)} {beats}"
        return labelled(words.number_label, beats)
    elif shifting:
        line = marked("In a shift the fewest citations win: {best} beats {other}.")
    elif best.prizes:
        line = marked("The medals are equal, so {best} citations beat {other}.")
    else:
        line = marked("{best} citations beat {other}.")
    return _(line, best=best.printed, other=beaten.printed)


def _medals(card: Card) -> Child:
    medals = [picture(medal(card.words)) for _prize in range(card.prizes)]
    return medals or h("span.sq-no-medal", "0")


def _bars(cards: list[Card], best: Card | None) -> Element:
    # The longer bar fills the row, so that two small numbers can still be told apart.
    longest = max(card.share for card in cards) or 1

    def bar(card: Card) -> Child:
        return [h("i.sq-length", style=f"--share:{card.share / longest:.3f}"), h("b", card.printed)]

    return _compared([(card, bar(card)) for card in cards], best)


def _compared(rows: list[tuple[Card, Child]], best: Card | None) -> Element:
    """Draw the cards' amounts one above the other. Screen readers get the same in words."""
    lines = [
        h(
            "div",
            h(".sq-who", h("small.sq-wordy", translate(card.name)), _likeness(card)),
            h(".sq-amount", amount, card is best and icon("check")),
            classes={"sq-best": card is best},
        )
        for card, amount in rows
    ]
    return h(".sq-compared", lines, aria_hidden=True)


def _likeness(card: Card) -> Element:
    field = looks_of(card)[0]
    return picture(emblem(card.emblem or field.symbol, field.colour))
