"""What a screen is."""

from abc import ABC, abstractmethod

from squabble_widgets.screens.kit.markup import Element
from squabble_widgets.screens.kit.visit import Visit


class Screen(ABC):
    """Draws itself afresh after each action. One screen may draw another as a part of itself.

    An action that raises SquabbleError has its message shown. A page begins its headings at h2.
    """

    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    @abstractmethod
    def draw(self) -> Element: ...

    def title(self) -> str:
        """The heading in the app's bar, while this is its page."""
        return ""

    def tools(self) -> list[Element]:
        """Buttons for the app's bar, while this is its page."""
        return []

    def may_leave(self) -> bool:
        """Whether the app's bar offers the way home, while this is its page."""
        return True

    def poll(self) -> bool:
        """Look for news from outside, such as another device's move. Called many times a second."""
        return False

    def arrive(self, link: dict[str, str]) -> None:  # noqa: B027
        """A browser has shown this outermost screen, and its storage can now be read."""
