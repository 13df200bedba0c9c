"""The pages that a tab has shown, for the browser's Back and Forward."""

from typing import TypeAlias

from squabble_widgets.screens.visit import Visit

PAGE_HISTORY = "trail-1"
MOST_STEPS = 30

Place: TypeAlias = dict[str, str]
"""A page's name, under `page`, and its parameters."""


class PageHistory:
    """Numbers each page. The browser's history holds only the numbers, as a place may be secret."""

    def __init__(self, visit: Visit) -> None:
        self._tab, self._browser = visit.tab, visit.browser

    def place_at(self, step: object) -> Place | None:
        place = self._places().get(str(step))
        return place if isinstance(place, dict) else None

    def note(self, place: Place, step: int = 0) -> None:
        """Note that the tab shows this page at `step`. Without one, a new page is a new step."""
        current = self._tab.get(PAGE_HISTORY, {}).get("step")
        if not step and isinstance(current, int) and self.place_at(current) == place:
            step = current
        step = step or self.next_step()
        places = dict(list((self._places() | {str(step): place}).items())[-MOST_STEPS:])
        self._tab.put(PAGE_HISTORY, {"step": step, "places": places})
        self._browser.step = step

    def next_step(self) -> int:
        """Give a number above those of all the steps so far."""
        return 1 + max([0, *(int(step) for step in self._places() if step.isdecimal())])

    def _places(self) -> dict[str, object]:
        places = self._tab.get(PAGE_HISTORY, {}).get("places")
        return places if isinstance(places, dict) else {}
