"""Show a child's collection, and let them browse and search a deck."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from squabble_widgets.core.language import _, ngettext
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.screens.album.collection import Album, add_to_album, read_album
from squabble_widgets.screens.album.search import find_cards
from squabble_widgets.screens.album.sticker import album_progress, sticker
from squabble_widgets.screens.bio import field_chip
from squabble_widgets.screens.covers import cover
from squabble_widgets.screens.decks import decks_at_hand, listed_name
from squabble_widgets.screens.editor.own_deck import own_cards
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, cue, erasure_warning, note, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import Option, Upload, choice, file_button, text_box, toggle
from squabble_widgets.ui.markup import Child, Element, act, h
from squabble_widgets.ui.pagination import Pagination

CARDS_ON_A_PAGE = 24
MOST_FIELDS_SHOWN = 12
"""Only the largest fields are shown. Any other can be searched for by its name."""
FILE_NAME = "my-album.json"


class Filter(NamedTuple):
    """Which of a deck's cards are shown. With nothing set, they all are."""

    query: str = ""
    field: str = ""
    collected: bool | None = None

    def cards(self, deck: Deck, names: frozenset[str]) -> list[Card]:
        """Pick the cards to show, given the names of those that are collected."""
        found = [
            card
            for card in find_cards(deck, self.query)
            if not self.field or self.field in card.fields
            if self.collected in (None, card.name in names)
        ]
        # A child opens the album to see their own cards, unless they are looking for one.
        return found if self.query else sorted(found, key=lambda card: card.name not in names)


class AlbumPage(Screen):
    """Shows the album, open at the deck whose name is `deck`."""

    def __init__(self, visit: Visit, deck: str = "") -> None:
        super().__init__(visit)
        self._deck_name = deck
        self._decks: dict[str, Deck] = {}
        self._filter = Filter()
        self._page = self._scrolls_to_top = 0

    def title(self) -> str:
        return _("My album")

    @property
    def deck(self) -> Deck:
        return self._decks[self._deck_name]

    def choose_deck(self, name: str) -> None:
        self._deck_name, self._decks = name, {}
        self.narrow("field", "")

    def narrow(self, by: str, value: Any) -> None:
        """Change one part of the filter."""
        self._filter, self._page = self._filter._replace(**{by: value}), 0

    def show_all(self) -> None:
        self._filter, self._page = Filter(), 0

    def turn_to(self, page: int) -> None:
        self._page = page

    def read_on(self, page: int) -> None:
        """Turn the page from its foot, which brings its head into view."""
        self._page = page
        self._scrolls_to_top += 1

    def download(self) -> None:
        self.browser.download(FILE_NAME, read_album(self.visit).to_file(), "application/json")

    def restore(self, upload: Upload) -> None:
        new = add_to_album(self.visit, Album.from_file(upload.data))
        self.browser.tell(
            ngettext("{n} card is back in your album.", "{n} cards are back in your album.", new)
            if new
            else _("Your album already has every card in that file.")
        )

    def update(self) -> None:
        self._decks = self._decks or self._read_decks()
        if self._deck_name not in self._decks:
            self._deck_name = next(iter(self._decks))
        if self._filter != Filter() and self.visit.settings.little:
            self.show_all()

    def draw(self) -> Element:
        names = read_album(self.visit).names
        mine = [card for card in self.deck if card.name in names]
        # Little ones come for the cards, and can't read a search or a tally of fields.
        reads = not self.visit.settings.little
        return h(
            ".sq-page.sq-album",
            h(
                ".sq-sheet.sq-album-cover",
                self._deck_choice(),
                bool(names) and erasure_warning(self.browser, act(self.download)),
                album_progress(len(mine), len(self.deck)),
                not mine and note(_("Play a game, then answer “Who am I?” to collect cards.")),
                reads and self._fields(mine),
            ),
            h(".sq-album-leaves", reads and self._filters(), self._results(names)),
            h(
                ".sq-album-keeping",
                h("small.sq-wordy", _("Your album is kept on this device only.")),
                button(_("Download my album"), act(self.download), icon="download"),
                file_button(_("Bring my album back"), act(self.restore), accept=".json"),
            ),
        )

    def _read_decks(self) -> dict[str, Deck]:
        """Gather the decks. The visitor's own has no pictures until it is opened or played."""
        decks = _by_name(decks_at_hand(self.visit, own_pictures=False))
        own = own_cards(self.visit, pictures=False)
        on_table = self.visit.table and self.visit.table.room.deck
        shown = (decks.get(self._deck_name), self.visit.deck, on_table)
        if own and any(deck and deck.name == own.name for deck in shown):
            return _by_name(decks_at_hand(self.visit))
        return decks

    def _deck_choice(self) -> Element:
        options = [Option(key, listed_name(deck), cover(deck)) for key, deck in self._decks.items()]
        return choice(_("Deck"), options, self._deck_name, self.choose_deck, labelled=False)

    def _fields(self, mine: list[Card]) -> Element:
        sizes = Counter(name for card in self.deck for name in card.fields)
        counts = Counter(name for card in mine for name in card.fields)
        largest, chosen = dict(sizes.most_common(MOST_FIELDS_SHOWN)), self._filter.field
        buttons = [
            toggle(
                field.name == chosen,
                act(self.narrow, "field", "" if field.name == chosen else field.name),
                field_chip(field),
                h("span", _("{n} of {total}", n=counts[field.name], total=sizes[field.name])),
                h(
                    "span.sq-album-meter",
                    h("i", style=f"width:{100 * counts[field.name] // sizes[field.name]}%"),
                ),
                key=field.name,
            )
            for field in self.deck.fields
            if field.name in largest
        ]
        return h(".sq-album-fields", buttons, role="group", aria_label=self.deck.words.group_label)

    def _filters(self) -> Element:
        options = [
            Option(None, _("All cards"), icon("cards")),
            Option(True, _("Collected"), icon("star")),
            Option(False, _("Still to find"), icon("help")),
        ]
        return h(
            ".sq-album-finder",
            text_box(_("Search"), self._filter.query, act(self.narrow, "query"), type="search"),
            choice(
                _("Show"), options, self._filter.collected, self.narrow, "collected", labelled=False
            ),
        )

    def _results(self, names: frozenset[str]) -> Child:
        found = self._filter.cards(self.deck, names)
        page = Pagination(found, CARDS_ON_A_PAGE, self._page)
        count = ngettext("{n} card", "{n} cards", len(found))
        turning = row(h("p", count), page.turner(self.turn_to, focus=True), centred=True)
        more = button(_("More cards"), act(self.read_on, page.number + 1), icon="next")
        return [
            turning if found else self._nothing_found(),
            bool(found)
            and h("ul.sq-cards", [sticker(self.visit, c, c.name in names) for c in page.things]),
            not page.is_last and row(more, centred=True),
            self._scrolls_to_top > 0
            and h("span", key=self._scrolls_to_top, scene=True, hidden=True),
            self._filter != Filter() and cue(self._filter, count),
        ]

    def _nothing_found(self) -> Element:
        """Offer every card again, and any other deck that has what was searched for."""
        query = self._filter.query
        elsewhere = [
            button(
                _("Look in {deck}", deck=listed_name(deck)),
                act(self.choose_deck, key),
                icon="next",
            )
            for key, deck in self._decks.items()
            if query.strip() and key != self._deck_name and find_cards(deck, query)
        ]
        everything = button(_("Show every card"), act(self.show_all), icon="cards")
        return row(h("p", _("No cards here.")), elsewhere, everything, centred=True)


def _by_name(decks: Iterable[Deck]) -> dict[str, Deck]:
    named: dict[str, Deck] = {}
    for deck in decks:
        # A copy of a deck may keep its name. It is shown beside it.
        if named.setdefault(deck.name, deck) is not deck and deck not in named.values():
            named[f"{deck.name} {len(named)}"] = deck
    return named
