"""The cards' life stories as a panel."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from squabble_widgets.core.game import AnyGame, Game
from squabble_widgets.core.language import _
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.loading import cards_named
from squabble_widgets.panels.game_panel import GamePanel
from squabble_widgets.panels.panel import KeptPanel, lasting
from squabble_widgets.panels.placing import new_visit
from squabble_widgets.panels.traits import AnyTrait, ChosenDeck, DeckSource
from squabble_widgets.screens.bio import bio, card_picture
from squabble_widgets.screens.cell_game import CellGame, CellTable
from squabble_widgets.screens.meet import Meet
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import note
from squabble_widgets.ui.markup import Child, Element, h

Source: TypeAlias = Card | str | Iterable[Card | str] | AnyGame | GamePanel


class Bios(Screen):
    """Shows the bios of cards that may change, as those of a game do."""

    def __init__(self, visit: Visit, cards: Callable[[], list[Card]]) -> None:
        super().__init__(visit)
        self.source = cards
        self.meet = Meet(visit, cards())

    def poll(self) -> bool:
        cards = self.source()
        changed = cards != self.meet.cards
        if changed:
            self.meet = Meet(self.visit, cards)
        return changed

    def update(self) -> None:
        self.poll()

    def draw(self) -> Element:
        match self.meet.cards:
            case []:
                shown = note(_("Play a game first. Its cards will appear here."))
            case [card]:
                shown = bio(self.visit, card)
            case _several:
                shown = self.meet.draw()
        return h(".sq-page.sq-part", shown)


class Shown(AnyTrait):
    """What a `BioPanel` shows. Assigning to it shows something else."""

    def __set__(self, panel: Any, source: Source) -> None:
        if source is not self.get(panel):
            panel._show(source)


class BioPanel(KeptPanel):
    """Shows the stories of a card or its name, a list of them, or the cards met in a game.

    Given a game, or a panel that plays one, it keeps up as the game goes on. Names are looked up
    in `deck`. Set `source` or `cards` to show something else.
    """

    source = Shown((), help="What the panel was last given to show.")
    cards = Shown((), help="The cards on show, the featured one first.")
    deck = ChosenDeck()

    def __init__(self, source: Source, *, deck: DeckSource = None, **settings: object) -> None:
        self._source = lasting(source)
        super().__init__(new_visit(settings, deck), (), settings)

    def _make_screen(self) -> Screen:
        self._bios = Bios(self.visit, self._cards_of(self._source))
        return self._bios

    def _show(self, source: Source) -> None:
        with self._lock:
            source = lasting(source)
            self._cards_of(source)  # A wrong name is refused before anything changes.
            self._source = source
            self._remake()
            self.redraw()

    def _update_traits(self) -> None:
        self.set_trait("source", self._source)
        self.set_trait("deck", self.visit.deck)
        self.set_trait("cards", tuple(self._bios.meet.cards))

    def _picture(self) -> Child:
        if not (cards := self._bios.source()):
            return h("p", _("Play a game first. Its cards will appear here."))
        others = [card_picture(self.visit, card) for card in cards[1:]]
        return bio(self.visit, cards[0]), h("div", others)

    def _cards_of(self, source: Any) -> Callable[[], list[Card]]:
        if isinstance(source, Game):
            watcher = CellTable(self.visit, CellGame.of(source), [])
            return lambda: watcher.table.met()
        if isinstance(source, GamePanel):
            return lambda: source.visit.table.met() if source.visit.table else []
        return cards_named(() if source is None else source, self.visit.deck).copy
