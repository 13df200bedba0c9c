"""How Academic Squabble teaches itself: a reminder of what wins, first tips, and the rules."""

from squabble_widgets.art.card import back, face, medal
from squabble_widgets.art.fields import looks_of
from squabble_widgets.core.language import _
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.words import Words, labelled
from squabble_widgets.screens.bio import field_chip
from squabble_widgets.screens.visit import Visit
from squabble_widgets.squabble.view import SquabbleView
from squabble_widgets.ui.controls import picture
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Child, Element, h

TAUGHT = "taught-1"
TIPS = 4


def tip(visit: Visit, view: SquabbleView, deck: Deck, *, holds_medal: bool) -> str:
    """Give one tip for each of the first plays, until this device has seen them all."""
    if visit.browser.device.get(TAUGHT, False) or view["reveals"] >= TIPS or visit.settings.little:
        return ""
    return _tips(view, deck, holds_medal)[view["reveals"]]


def _tips(view: SquabbleView, deck: Deck, holds_medal: bool) -> list[str]:
    words = deck.words
    play, story = _("Tap a card to play it."), _("Tap the book under a card to read its story.")
    if words.academic:
        find_medal = _("Tap a card to play it. Look for a moose medal: medals win!")
        return [
            find_medal if holds_medal else play,
            _("The number counts citations: how often others mention their work. k is a thousand."),
            _("Cards you win go on sabbatical. They come back when your university is empty."),
            story,
        ]
    by_medals, by_number, *_shouts = _rules(deck)
    return [
        by_medals if holds_medal else play,
        words.what_wins(shifting=True) if view["shifting"] else by_number,
        _("Cards you win go on your pile. They come back when your hand is empty."),
        story,
    ]


def remember_tips(visit: Visit, view: SquabbleView) -> None:
    """Note that this device has seen every tip, once its player has got past the last."""
    if view["reveals"] >= TIPS and not (view["over"] or visit.settings.little):
        visit.browser.device.put(TAUGHT, True)


def winning_number(words: Words, *, shifting: bool) -> str:
    """Name the number that wins, in as few words as will do."""
    if words.years:
        return _("Oldest year wins") if shifting else _("Newest year")
    return _("Smallest number wins") if shifting else _("Biggest number")


def what_wins(deck: Deck, *, shifting: bool) -> Element:
    words = deck.words
    by_number = h("span", _lengths(short_wins=shifting), winning_number(words, shifting=shifting))
    if shifting or not _has_medals(deck):
        return h("p.sq-what-wins", by_number)
    most = words.medal_label if words.medal_name else _("Most medals")
    return h("p.sq-what-wins", h("span", picture(medal(deck.words)), most), icon("next"), by_number)


def rules_in_brief(deck: Deck) -> list[tuple[Child, str]]:
    """List the rules that this deck's cards can bring into play, in the deck's own words."""
    by_medals, by_number, squabble, shift = _rules(deck)
    rules: list[tuple[Child, str]] = [
        (picture(back(deck.words)), _("Everyone picks a card. They are turned over together."))
    ]
    if _has_medals(deck):
        rules.append((picture(medal(deck.words)), by_medals))
    rules.append((_lengths(short_wins=False), by_number))
    if grouped := next((card for card in deck if card.fields), None):
        rules.append((field_chip(looks_of(grouped)[0]), squabble))
    rules += [(picture(face(card)), shift) for card in deck.shift_cards[:1]]
    return [*rules, (icon("trophy"), _("Win every card, or have the most when the bell rings."))]


def _rules(deck: Deck) -> tuple[str, str, str, str]:
    words = deck.words
    if words.academic and _has_medals(deck):
        return (
            _("The card with the most moose medals wins them all."),
            _("If medals are equal, the most citations win."),
            _("One field on every card? Shout “Academic Squabble!” and play again for them all."),
            _("This card? Shout “Paradigm Shift!” and play again: the fewest citations win."),
        )
    otherwise = labelled(words.medal_label, _("if they are equal, look at the number."))
    shift = _("This card? Shout “Paradigm Shift!” and play again.")
    squabble = _("the same on every card? Shout “Academic Squabble!” and play again for them all.")
    return (
        labelled(words.medal_label, _("the card with the most wins them all.")),
        f"{otherwise} {words.what_wins()}" if _has_medals(deck) else words.what_wins(),
        labelled(words.group_label, squabble),
        f"{shift} {words.what_wins(shifting=True)}",
    )


def _has_medals(deck: Deck) -> bool:
    return any(card.prizes for card in deck)


def _lengths(*, short_wins: bool) -> Element:
    bars = [h("i", classes={"sq-best": short == short_wins}) for short in (True, False)]
    return h("span.sq-lengths", bars, aria_hidden=True)
