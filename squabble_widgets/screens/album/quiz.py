"""Ask a few "Who am I?" riddles after a game. A right answer goes into the album."""

from collections.abc import Sequence
from functools import partial
from random import Random, randrange
from typing import NamedTuple

from squabble_widgets.core.language import _, ngettext, pgettext, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.screens.album.clue import clue_for
from squabble_widgets.screens.album.collection import Album, add_to_album, read_album
from squabble_widgets.screens.album.riddles import Riddle, riddles
from squabble_widgets.screens.album.sticker import album_progress, badge
from squabble_widgets.screens.bio import card_button, card_picture, life_story
from squabble_widgets.screens.decks import deck_holding
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, cue, dialog, read_aloud, row, timer
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Action, Child, Element, act, h, short_hash

CHOICES, CHOICES_FOR_LITTLE_ONES = 3, 2
KEPT_AS = "riddles-1"


class QuizState(NamedTuple):
    """How far a child has got with their riddles. The tab keeps it across a refresh."""

    cards: str
    """A hash of the names of the cards that are asked about."""
    seed: int
    collected_before: list[str]
    turn: int = 0
    guess: str = ""
    """The name that was tapped for this turn's riddle, if one has been."""


def quiz_button(visit: Visit, met: Sequence[Card]) -> Child:
    """Offer riddles, and reopen any that a refresh closed. Cards of no known deck have none."""
    deck = deck_holding(visit, met)
    if deck is None or len(deck) < 2:
        return None
    quiz = Quiz(visit, met, deck)
    interrupted = not visit.browser.dialog and quiz.kept_state() is not None
    start = button(_("Who am I?"), act(quiz.open), icon="album")
    return start, interrupted and timer(0, act(quiz.open))


class Quiz(Screen):
    """Allows one guess a riddle, so that reading pays. A missed card can come up next time."""

    def __init__(self, visit: Visit, met: Sequence[Card], deck: Deck) -> None:
        super().__init__(visit)
        self._met, self._deck = met, deck
        self._cards = short_hash(repr([card.name for card in met]))

    def kept_state(self) -> QuizState | None:
        match self.visit.tab.get(KEPT_AS):
            case [self._cards, int(seed), list(before), int(turn), str(guess)] if turn >= 0:
                return QuizState(self._cards, seed, before, turn, guess)
        return None

    def open(self) -> None:
        self.begin(self.kept_state())
        self.browser.show(self.draw)

    def begin(self, state: QuizState | None = None) -> None:
        """Make the riddles that a kept state was begun with, or else new ones."""
        collected = self._collected()
        before = [card.name for card in self._met if card.name in collected]
        state = state or QuizState(self._cards, randrange(10**9), before)
        settings, chance = self.visit.settings, Random(state.seed)
        choices = CHOICES_FOR_LITTLE_ONES if settings.little else CHOICES
        clue = partial(clue_for, longer=settings.longer_stories, early=settings.little)
        self.riddles = riddles(self._met, self._deck, state.collected_before, choices, chance, clue)
        self._keep(state)

    def guess(self, turn: int, name: str) -> None:
        if name == self.riddles[turn].answer.name:
            add_to_album(self.visit, Album({self._deck.name: frozenset([name])}))
        self._keep(self._state._replace(guess=name))

    def go_to(self, turn: int) -> None:
        self._keep(self._state._replace(turn=turn, guess=""))

    def close(self) -> None:
        self.visit.tab.put(KEPT_AS, None)
        self.browser.close()

    def open_album(self) -> None:
        self.close()
        self.visit.open("album", deck=self._deck.name)

    def draw(self) -> Element:
        turn, guess = self._state.turn, self._state.guess
        if turn >= len(self.riddles):
            body = self._summary()
        elif guess:
            body = self._answer(self.riddles[turn], self._state)
        else:
            body = self._question(self.riddles[turn])
        stage = h(".sq-quiz", body, key=f"quiz {turn} {guess}")
        return dialog(_("Who am I?"), stage, close=act(self.close), wide=True)

    def _keep(self, state: QuizState) -> None:
        self._state = state
        self.visit.tab.put(KEPT_AS, state)

    def _question(self, riddle: Riddle) -> Child:
        clue = riddle.clue
        someone = pgettext("said in place of the name in a riddle", "someone")
        blank = h("span.sq-blank", h("span", "?", aria_hidden=True), h("span.sq-unseen", someone))
        text = h("p", clue[0], [(blank, piece) for piece in clue[1:]])
        spoken = f"{someone.join(clue)} {_('Who am I?')}"
        count = _("Riddle {n} of {total}", n=self._state.turn + 1, total=len(self.riddles))
        names = ". ".join(translate(card.name) for card in riddle.choices)
        cards = [
            card_button(self.visit, card, act(self.guess, self._state.turn, card.name), focus=True)
            for card in riddle.choices
        ]
        return [
            h(".sq-clue", text, read_aloud(f"{spoken} {names}.")),
            h(".sq-cards", cards, arrows=True, role="group", aria_label=_("Tap the right card")),
            h("p.sq-quiz-count", count),
            cue("riddle", spoken),
        ]

    def _answer(self, riddle: Riddle, state: QuizState) -> Child:
        card, name = riddle.answer, translate(riddle.answer.name)
        right = state.guess == card.name
        if right:
            headline, old = _("Yes, it's {name}!", name=name), card.name in state.collected_before
            line = _("I'm already in your album.") if old else _("I'm in your album now.")
        else:
            headline, line = _("Good try! It was {name}.", name=name), _("Now you know me!")
        life = life_story(self.visit, card)
        onward = _main_button(_("Next"), act(self.go_to, state.turn + 1), "next")
        return [
            h(
                ".sq-quiz-answer",
                h(".sq-sticker", card_picture(self.visit, card), right and badge()),
                h(
                    "div",
                    h("h3", icon("check" if right else "hint"), headline),
                    h("p", h("b", line)),
                    h("p.sq-wordy", life),
                    row(onward, read_aloud(f"{headline} {life}")),
                ),
                classes={"sq-quiz-right": right},
            ),
            cue("answer", f"{headline} {line}", "win" if right else "flip"),
        ]

    def _summary(self) -> Child:
        visit, collected = self.visit, self._collected()
        won = [riddle.answer for riddle in self.riddles if riddle.answer.name in collected]
        new = [card for card in won if card.name not in self._state.collected_before]
        more = any(card.name not in collected for card in self._met)
        if new:
            headline = ngettext(
                "{n} new card for your album!", "{n} new cards for your album!", len(new)
            )
        elif more:
            headline = _("Those were tricky! Would you like another go?")
        elif self._deck.words.of_scientists:
            headline = _("Everyone from this game is in your album!")
        else:
            headline = _("Every card from this game is in your album!")
        return [
            h("h3.sq-quiz-headline", headline),
            bool(new)
            and h(".sq-cards", [h(".sq-sticker", card_picture(visit, c), badge()) for c in new]),
            album_progress(sum(name in self._deck for name in collected), len(self._deck)),
            row(
                more and _main_button(_("More riddles"), act(self.begin), "help"),
                visit.router is not None
                and button(_("My album"), act(self.open_album), icon="album"),
                button(_("Done"), act(self.close), icon="check", look="plain" if more else "main"),
                centred=True,
            ),
            cue("summary", headline),
        ]

    def _collected(self) -> frozenset[str]:
        return read_album(self.visit).names


def _main_button(label: str, action: Action, symbol: str) -> Element:
    """Draw the way on. It takes the keyboard when a refresh reopens the dialog, not Close."""
    return button(label, action, icon=symbol, look="main", autofocus=True)
