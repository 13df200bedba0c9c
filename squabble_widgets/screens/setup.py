"""Choosing the players and the rules of a game on one device."""

from collections.abc import Iterator
from typing import NamedTuple

from squabble_widgets.core.game import Json, Seat
from squabble_widgets.core.language import _, ngettext, translate
from squabble_widgets.games.registry import game_named
from squabble_widgets.rooms.room import Player
from squabble_widgets.screens.covers import cover
from squabble_widgets.screens.decks import FAVOURITE, decks_on_offer, favourite, listed_name
from squabble_widgets.screens.editor.own_deck import own_deck
from squabble_widgets.screens.play import start, usual_bot
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.seats import BOTS, avatar
from squabble_widgets.screens.setup_choices import LONGEST_NAME, MOST_ROUNDS, Chair, SetupChoices
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, icon_button, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import Option, choice, switch, text_box
from squabble_widgets.ui.markup import Child, Element, act, h


class SeatQuestion(NamedTuple):
    """A question of two answers that each player is asked before the deal."""

    text: str
    options: list[Option]


def setup_page(visit: Visit, game: str, deck: str = "") -> Screen:
    return game_named(game).setup()(visit, game, deck)


class Setup(Screen):
    """Asks who plays and by which rules. A game adds its own questions in a subclass."""

    def __init__(self, visit: Visit, game: str, deck: str = "") -> None:
        super().__init__(visit)
        self.game = game_named(game)
        me = visit.player or Player("")
        chairs = [Chair(me.name, picture=me.picture), Chair(bot=usual_bot(visit))]
        usual = SetupChoices(chairs, visit.rounds or self.game.quick_rounds)
        # Names are kept by the tab, which a shared device soon forgets.
        self._storage_key = ":".join(filter(None, ["setup-1", game, me.name]))
        kept = visit.tab.get(self._storage_key, {})
        self.choices = usual.restored(kept, self.game, {**BOTS, **visit.guests})
        self._decks = {}
        if self.game.takes_deck:
            self._decks = decks_on_offer(visit, own_deck(visit, pictures=False))
        self._linked_deck = deck
        # A link to a deck comes before a choice that was made without that link.
        self._chosen_deck = str(kept.get("deck", "")) if kept.get("link") == deck else ""
        self._last_kept = self._to_keep()

    @property
    def _deck(self) -> str:
        wishes = (self._chosen_deck, self._linked_deck, "given", favourite(self.visit))
        return next((key for key in wishes if key in self._decks), "")

    def title(self) -> str:
        return translate(self.game.title)

    def seat_questions(self, seat: Seat) -> Child:
        return None

    def questions(self) -> Child:
        return None

    def update(self) -> None:
        """Keep every change. Until there is one, the usual choices may follow the settings."""
        if self._last_kept != (now := self._to_keep()):
            self._last_kept = now
            self.visit.tab.put(self._storage_key, now)

    def deal(self) -> None:
        deck = own_deck(self.visit) if self._deck == "own" else self._decks.get(self._deck)
        options = self.choices.options(self.game)
        start(self.visit, self.game.kind, self.choices.seated(), deck, **options)

    def _to_keep(self) -> Json:
        return self.choices.to_json() | {"deck": self._chosen_deck, "link": self._linked_deck}

    def draw(self) -> Element:
        counts = self.game.rules.player_counts
        seated = len(self.choices.chairs)
        return h(
            ".sq-page.sq-setup",
            h(
                "section.sq-sheet",
                h("h2", _("Who is playing?")),
                [self._chair(seat, seated > counts[0]) for seat in range(seated)],
                seated < counts[-1]
                and row(button(_("Add a player"), act(self.add, seated), icon="plus")),
                self.questions(),
            ),
            h("section.sq-sheet", h("h2", _("How long?")), self._rules()),
            bool(self._decks) and self._deck_choice(),
            h(".sq-go", button(_("Deal the cards"), act(self.deal), icon="cards", look="main")),
        )

    def add(self, _seat: Seat) -> None:
        self.choices.chairs.append(Chair())

    def _chair(self, seat: Seat, removable: bool) -> Element:
        chair, name = self.choices.chairs[seat], self.choices.players()[seat].name
        kinds = [Option(None, _("Person"), avatar(seat, Player("", picture=chair.picture)))]
        kinds += [
            Option(
                bot, translate(BOTS[bot][1]) if bot in BOTS else bot, avatar(seat, Player("", bot))
            )
            for bot in {**BOTS, **self.visit.guests}
        ]
        remove = act(self.choices.remove, seat)
        return h(
            ".sq-chair",
            h(
                ".sq-chair-name",
                text_box(
                    _("Player {n}", n=seat + 1),
                    chair.name,
                    act(self._rename, seat),
                    placeholder=name,
                    maxlength=LONGEST_NAME,
                ),
                removable and icon_button(_("Remove {name}", name=name), remove, "trash"),
            ),
            choice(
                _("Who plays seat {n}?", n=seat + 1),
                kinds,
                chair.bot,
                self._fill,
                seat,
                labelled=False,
            ),
            self.seat_questions(seat),
        )

    def _rename(self, seat: Seat, name: str) -> None:
        self.choices.chairs[seat].rename(name)

    def _fill(self, seat: Seat, bot: str | None) -> None:
        self.choices.chairs[seat].bot = bot

    def _rules(self) -> Iterator[Element]:
        quick, rounds = self.choices.quick, self.choices.rounds
        lengths = [
            Option(True, _("Quick game"), icon("clock"), _("Until the bell rings")),
            Option(False, _("By the book"), icon("book"), _("To the very end")),
        ]
        yield choice(_("How long?"), lengths, quick, self._choose_length, labelled=False)
        if quick:
            fewer, more = (act(self._choose_rounds, rounds + step) for step in (-1, 1))
            yield row(
                icon_button(_("Fewer rounds"), fewer if rounds > 1 else None, "minus", repeat=True),
                h("strong", ngettext("{n} round", "{n} rounds", rounds), role="status"),
                icon_button(
                    _("More rounds"), more if rounds < MOST_ROUNDS else None, "plus", repeat=True
                ),
            )
        deck = self._decks.get(self._deck)
        for option, rule in self.game.house_rules.items():
            if deck and not rule.suits(deck):
                continue
            on = bool(self.choices.options(self.game).get(option))
            flip = act(self._switch, option, not on)
            yield switch(
                translate(rule.name), on, flip, symbol="shuffle", about=translate(rule.about)
            )

    def _choose_length(self, quick: bool) -> None:
        self.choices.quick = quick

    def _choose_rounds(self, rounds: int) -> None:
        self.choices.rounds = rounds

    def _switch(self, rule: str, on: bool) -> None:
        self.choices.switched[rule] = on

    def _deck_choice(self) -> Element:
        options = [
            Option(key, listed_name(d), cover(d), ngettext("{n} card", "{n} cards", len(d)))
            for key, d in self._decks.items()
        ]
        decks = choice(_("Deck"), options, self._deck, self._choose_deck, labelled=False)
        return h("section.sq-sheet.sq-setup-decks", h("h2", _("Which deck?")), decks)

    def _choose_deck(self, key: str) -> None:
        self._chosen_deck = key
        if self.visit.served:
            self.browser.device.put(FAVOURITE, key)
