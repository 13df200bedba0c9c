"""The teacher's Set-up tab: the game, the tables, and how things are shown on every device."""

from collections.abc import Iterator
from typing import Any

from squabble_widgets.classroom.choices import BLOCK_SECONDS, MOST_CHILDREN, Choices
from squabble_widgets.classroom.match_room import chosen_deck
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.core.language import _, ngettext, number, translate
from squabble_widgets.deck.loading import builtin_decks, load_deck
from squabble_widgets.games.registry import DECK_GAME, GAMES
from squabble_widgets.screens.bar import SWITCHES, reading_levels
from squabble_widgets.screens.editor.own_deck import own_deck
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.seats import BOTS
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, row
from squabble_widgets.ui.inputs import Option, choice, switch
from squabble_widgets.ui.markup import Child, Element, act, h

CAPACITIES = (20, 40, 100, MOST_CHILDREN)


class SetupTab(Screen):
    def __init__(self, visit: Visit, actions: TeacherActions) -> None:
        super().__init__(visit)
        self._actions, self._class = actions, actions.classroom

    def set(self, name: str, value: Any) -> None:
        self._actions.choose(**{name: value})

    def share_own_deck(self) -> None:
        if own := own_deck(self.visit):
            self._actions.choose(deck=own, game=DECK_GAME.kind)
            self.browser.tell(_("The class's next games will use {name}.", name=own.name))

    def summary(self) -> str:
        """Say in one line what the class's next game will be."""
        choices = self._choices
        deck = chosen_deck(self._class.log, choices)
        parts = [translate(GAMES[choices.game].title), translate(deck.name) if deck else ""]
        parts.append(_("Quick game") if choices.quick else _("By the book"))
        return " · ".join(filter(None, parts))

    def draw(self) -> Element:
        next_game = h("p", _("For each table's next game."))
        return h(
            ".sq-choosing",
            h("section.sq-sheet", h("h2", _("Game")), next_game, self._game()),
            h("section.sq-sheet", h("h2", _("Tables")), self._tables()),
            h("section.sq-sheet", h("h2", _("On every device")), self._devices()),
        )

    @property
    def _choices(self) -> Choices:
        return self._class.register.choices

    def _choice(self, name: str, label: str, options: list[Option]) -> Element:
        return choice(label, options, getattr(self._choices, name), self.set, name)

    def _switch(self, name: str, label: str, about: str = "") -> Element:
        on = getattr(self._choices, name)
        return switch(label, on, act(self.set, name, not on), about=about)

    def _game(self) -> Iterator[Child]:
        game = GAMES[self._choices.game]
        games = [Option(kind, translate(each.title)) for kind, each in GAMES.items()]
        yield self._choice("game", _("Which game?"), games)
        rounds = ngettext("Up to {n} round", "Up to {n} rounds", game.quick_rounds)
        lengths = [
            Option(True, _("Quick game"), about=rounds),
            Option(False, _("By the book"), about=_("To the very end")),
        ]
        yield self._choice("quick", _("How long?"), lengths)
        if game.takes_deck:
            yield self._decks()
        for name, rule in game.house_rules.items():
            yield self._switch(name, translate(rule.name), translate(rule.about))
        if game.has_blocking:
            waits = [Option(seconds, _block_label(seconds)) for seconds in BLOCK_SECONDS]
            yield self._choice("block_seconds", _("Time to block with Ivory Tower"), waits)

    def _decks(self) -> Iterator[Child]:
        choices = self._choices
        decks = {name: load_deck(name) for name in builtin_decks()}
        if shared := chosen_deck(self._class.log, choices):
            decks[choices.deck] = shared
        options = [Option(key, translate(deck.name)) for key, deck in decks.items()]
        yield choice(_("Deck"), options, choices.deck, self._choose_deck)
        own = own_deck(self.visit)
        if own and own != shared:
            label = _("Give the class my deck, {name}", name=own.name)
            yield row(button(label, act(self.share_own_deck), icon="cards"))
        if self.visit.router:
            editor = self.visit.link("editor", secret=self._class.secret)
            yield row(button(_("Make cards"), editor, icon="edit"))

    def _choose_deck(self, key: str) -> None:
        if key != self._choices.deck:
            self._actions.choose(deck=key)

    def _tables(self) -> Iterator[Child]:
        most = GAMES[self._choices.game].rules.player_counts[-1]
        sizes = [Option(size, number(size)) for size in range(1, most + 1)]
        chosen = min(self._choices.table_size, most)
        yield choice(_("Players at a table"), sizes, chosen, self.set, "table_size")
        yield self._switch(
            "fill_with_bots",
            _("Fill empty seats with robots"),
            _("Otherwise a child left over joins a pair."),
        )
        robots = [Option(bot, translate(level)) for bot, (_name, level) in BOTS.items()]
        yield self._choice("bot", _("Robots"), robots)
        sizes = [Option(n, number(n)) for n in sorted({*CAPACITIES, self._choices.capacity})]
        yield self._choice("capacity", _("Most players in the class"), sizes)

    def _devices(self) -> Iterator[Child]:
        deck = chosen_deck(self._class.log, self._choices)
        stories = _("Stories") if deck and not deck.words.of_scientists else _("Life stories")
        yield self._choice("level", stories, reading_levels())
        for name in ("little", "sound"):
            label, _symbol, about = SWITCHES[name]
            yield self._switch(name, translate(label), translate(about))
        yield self._switch(
            "typed_names",
            _("Children type their names"),
            _("Otherwise each is given one, like Dr Frog."),
        )


def _block_label(seconds: int) -> str:
    if seconds > 1:
        return ngettext("{n} second", "{n} seconds", seconds)
    return _("As usual") if seconds else _("Each table chooses")
