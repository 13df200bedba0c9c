"""Keeps a notebook's games and answers in the browser, so that they outlive its kernel.

Under `notebook-1:<notebook>/`, each panel has its tab's contents at `<place>`, and each of its
games' logs at `<place>-<log>`. The names are hashes.
"""

import time
from contextlib import suppress
from typing import Protocol

from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.game import Json
from squabble_widgets.deck.loading import builtin_decks, load_deck
from squabble_widgets.rooms.kept_decks import keep_deck
from squabble_widgets.screens.visit import Visit
from squabble_widgets.stores.store import DAY, MemoryStore
from squabble_widgets.ui.markup import short_hash
from squabble_widgets.ui.storage import BrowserStorage

PREFIX = "notebook-1:"
LAST_USED = "notebooks-1"
"""Holds the day on which each notebook was last worked in."""
DAYS_KEPT = 60
MOST_LOGS = 20
"""A panel keeps this many games and decks, the latest, because a browser has little room."""


class ListedStore(MemoryStore):
    """A store in memory that can list its logs."""

    def __init__(self) -> None:
        super().__init__()
        self.lengths: dict[str, int] = {}
        """Each log's number of entries, with the log that was last added to at the end."""

    def append(self, log: str, position: int, entry: Json) -> bool:
        if committed := super().append(log, position, entry):
            self.lengths.pop(log, None)
            self.lengths[log] = position + 1
        return committed

    def games(self) -> list[str]:
        return [log for log in self.lengths if any("record" in e for e in self.read(log)[:1])]


class Keepable(Protocol):
    """A panel that can make its screen again from what its visit holds."""

    visit: Visit
    _fingerprint: str

    def _remake(self) -> None: ...

    def _forget(self) -> None: ...


class KeptWork:
    """Copies one panel's tab and store to a browser, and back."""

    def __init__(self, panel: Keepable, place: str, source: str) -> None:
        self.panel, self._place, self._source = panel, short_hash(place), source
        self.begun = False
        """Whether anybody has worked in this panel. Until then, there is nothing to keep."""
        self.came_back = False
        self._folder: str | None = None
        self._at_first = panel.visit.tab.contents()
        self._lengths_saved: dict[str, int] = {}
        self._known_decks: set[str] = set()

    @property
    def _origin(self) -> str:
        """Changes when the cell is edited, or gives its panel something else to show."""
        return short_hash(self._source + self.panel._fingerprint)

    def restore(self, device: BrowserStorage, notebook: str) -> None:
        """Bring back what the browser keeps for this panel, the first time that one is seen."""
        if self._folder is not None:
            return
        folder = notebook and f"{PREFIX}{short_hash(notebook)}/"
        saved = device.get(folder + self._place, {}) if folder else {}
        if saved.get("from") == self._origin:
            try:
                logs = {log: device.get(self._key(folder, log), []) for log in saved["logs"]}
                self._fill(dict(saved["tab"]), logs)
                self.begun = self.came_back = True
            except (SquabbleError, LookupError, TypeError, ValueError):
                self._fill(self._at_first, {})
        self._folder = folder

    def save(self) -> None:
        if not (self._folder and self.begun):
            return
        visit = self.panel.visit
        device, lengths = visit.browser.device, self._logs_to_keep()
        for log in self._lengths_saved.keys() - lengths:
            device.put(self._key(self._folder, log), None)
        for log, length in lengths.items():
            if self._lengths_saved.get(log) != length:
                device.put(self._key(self._folder, log), visit.store.read(log))
        self._lengths_saved = lengths
        saved = {"tab": visit.tab.contents(), "logs": [*lengths], "from": self._origin}
        device.put(self._folder + self._place, saved)
        device.put(LAST_USED, device.get(LAST_USED, {}) | {self._folder: _today()})

    def erase_notebook(self) -> None:
        """Erase all that this panel's browser keeps of the notebook, for its old cells too."""
        if self._folder:
            _erase(self.panel.visit.browser.device, self._folder)

    def clear(self) -> None:
        self.begun = self.came_back = False
        self._fill(self._at_first, {})

    def _fill(self, tab: Json, logs: dict[str, list[Json]]) -> None:
        """Replace all that the panel holds, and make its screen again."""
        visit = self.panel.visit
        for name in {*visit.tab, *tab}:
            visit.tab.put(name, tab.get(name))
        visit.store, visit.table = ListedStore(), None
        self._known_decks = set()
        if logs:
            self._keep_known_decks()
        for log, entries in logs.items():
            for position, entry in enumerate(entries):
                visit.store.append(log, position, dict(entry))
        self._lengths_saved = {log: len(entries) for log, entries in logs.items()}
        self.panel._remake()

    def _logs_to_keep(self) -> dict[str, int]:
        store = self.panel.visit.store
        if not (isinstance(store, ListedStore) and store.lengths):
            return {}
        if not self._known_decks:
            self._keep_known_decks()
        logs = [log for log in store.lengths if log not in self._known_decks]
        return {log: store.lengths[log] for log in logs[-MOST_LOGS:]}

    def _keep_known_decks(self) -> None:
        """Store the decks that the notebook can load again, which no browser need keep."""
        visit = self.panel.visit
        decks = filter(None, [visit.deck, *map(load_deck, builtin_decks())])
        self._known_decks = {keep_deck(visit.store, "solo/", deck) for deck in decks}

    def _key(self, folder: str, log: str) -> str:
        return f"{folder}{self._place}-{short_hash(log)}"


def erase_old_notebooks(device: BrowserStorage) -> None:
    last_used = device.get(LAST_USED, {})
    with suppress(TypeError):
        old = {folder for folder, day in last_used.items() if day < _today() - DAYS_KEPT}
        for folder in old:
            if folder.startswith(PREFIX):
                _erase(device, folder)
        if old:
            device.put(LAST_USED, {k: day for k, day in last_used.items() if k not in old})


def _erase(device: BrowserStorage, folder: str) -> None:
    for name in device.names(folder):
        device.put(name, None)


def _today() -> int:
    return int(time.time() // DAY)
