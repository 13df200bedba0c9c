"""Show how a deck plays: its squabbles and ties, its length, and its strongest card."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from squabble_widgets.art.card import described, face
from squabble_widgets.core.language import _, ngettext, number, percentage
from squabble_widgets.deck.checking import FEWEST_TO_DEAL
from squabble_widgets.deck.deck import Deck
from squabble_widgets.screens.editor.review import Review
from squabble_widgets.squabble.deal import HAND_SIZE
from squabble_widgets.ui.browser import Browser
from squabble_widgets.ui.controls import button, note, picture
from squabble_widgets.ui.inputs import Option, choice
from squabble_widgets.ui.markup import Child, Element, act, h

if TYPE_CHECKING:
    from squabble_widgets.lab.balance import Balance, CardStrength

MOST_PLAYERS = 4
LISTED = 5
"""This many cards are shown from each end of the ranking."""

MANY_SQUABBLES, FEW_SQUABBLES, MANY_TIES = 0.4, 0.03, 0.1
"""A tip is given past these shares of reveals. They are a matter of taste, not rules."""


class BalanceReport:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._players = 2
        self._asked: tuple[Deck, int] | None = None
        self._report: Balance | None = None

    def update(self, deck: Deck | None) -> None:
        """Have robots try the deck that is on show, once for each deck and number of players."""
        if deck and self._asked != (asked := (deck, self._seats(deck))):
            self._asked, self._report = asked, None
            self._browser.work(
                _("Robots are trying it out…"),
                lambda _progress: _measured(*asked),
                partial(self._take, asked),
            )

    def _take(self, asked: tuple[Deck, int], report: "Balance") -> None:
        if asked is self._asked:
            self._report = report

    def _seats(self, deck: Deck) -> int:
        return min(self._players, len(deck) // HAND_SIZE)

    def draw(self, review: Review) -> Element:
        deck = review.playable
        too_few = _("Finish {n} cards, and robots will try your deck out.", n=FEWEST_TO_DEAL)
        body = self._body(deck) if deck else note(too_few)
        return h("section.sq-sheet", h("h2", _("How your deck plays")), body, key="balance")

    def _body(self, deck: Deck) -> Iterator[Child]:
        counts = range(2, min(MOST_PLAYERS, len(deck) // HAND_SIZE) + 1)
        options = [Option(n, ngettext("{n} player", "{n} players", n)) for n in counts]
        if len(options) > 1:
            yield choice(_("Players"), options, self._seats(deck), self._choose, labelled=False)
        if balance := self._report:
            yield h("p", _("Robots played {n} games with it.", n=balance.games), role="status")
            yield _report(deck, balance)
        elif not self._browser.current_work:
            yield button(_("Try it out"), act(self._ask_again), icon="robot")

    def _choose(self, players: int) -> None:
        self._players = players

    def _ask_again(self) -> None:
        self._asked = None


def _measured(deck: Deck, players: int) -> "Balance":
    from squabble_widgets.lab.balance import balance

    return balance(deck, players=players)


def _report(deck: Deck, balance: "Balance") -> Iterator[Child]:
    # A shift card never wins outright, which does not make it weak.
    ranked = [card for card in balance.cards if not deck[card.name].paradigm_shift]
    best = (ranked or balance.cards)[0]
    yield h(
        ".sq-editor-figures",
        _figure(_percent(balance.squabble_rate), _("of reveals are squabbles")),
        _figure(_percent(balance.tie_rate), _("of reveals are ties")),
        _figure(number(balance.median_reveals), _("reveals in a usual game")),
        _figure(number(balance.long_reveals), _("reveals or more in one game out of ten")),
    )
    yield [note(tip) for tip in _tips(deck, balance)]
    yield h("h3", _("The strongest card is {name}", name=best.name))
    headings = _("Card"), _("Wins"), _("Squabbles")
    ends = dict.fromkeys([*ranked[:LISTED], *ranked[-LISTED:]])
    yield h(
        ".sq-editor-ranking",
        picture(face(deck[best.name]), described(deck[best.name]), "span.sq-face"),
        h(
            "table.sq-table",
            h("caption", _("The strongest and weakest cards, against each other card")),
            h("thead", h("tr", [h("th", text, scope="col") for text in headings])),
            h("tbody", [_strength(card) for card in ends]),
        ),
    )


def _strength(card: "CardStrength") -> Element:
    bar = h("span.sq-editor-bar", style=f"width:{card.beats * 60:.0f}%")
    return h(
        "tr",
        h("th", card.name, scope="row"),
        h("td", bar, _percent(card.beats)),
        h("td", _percent(card.squabbles)),
    )


def _tips(deck: Deck, balance: "Balance") -> Iterator[str]:
    if balance.squabble_rate > MANY_SQUABBLES and deck.words.says_field:
        yield _("That is a lot of squabbles. Spread the cards over more fields.")
    elif balance.squabble_rate > MANY_SQUABBLES:
        yield _("That is a lot of squabbles. Spread the cards over more groups.")
    if balance.squabble_rate < FEW_SQUABBLES and deck.words.says_field:
        yield _("Squabbles are rare. For more, let more cards share a field.")
    elif balance.squabble_rate < FEW_SQUABBLES:
        yield _("Squabbles are rare. For more, let more cards share a group.")
    if balance.tie_rate > MANY_TIES:
        yield _("Ties are common. Give more cards a number of their own.")
    if not deck.shift_cards:
        yield _("Mark one card as the paradigm shift, so that small numbers get to win.")
    if balance.cut_off:
        yield ngettext(
            "{n} game went on so long that it was stopped. A quick game always ends.",
            "{n} games went on so long that they were stopped. A quick game always ends.",
            balance.cut_off,
        )


def _figure(value: str, meaning: str) -> Element:
    return h("p", h("strong", value), " ", meaning)


def _percent(share: float) -> str:
    return percentage(100 * share, places=1 if 0 < share < 0.01 else 0)
