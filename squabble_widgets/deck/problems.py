"""Report what is wrong with a deck, where it is, and how to put it right."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.language import _

LONGEST_QUOTE = 60
MOST_PROBLEMS = 1_000


@dataclass(frozen=True, slots=True)
class Problem:
    message: str
    """The message quotes the value, says what is wrong with it, and gives the cure."""
    place: str = ""
    """The place is a line or a cell."""
    card: str = ""

    def __str__(self) -> str:
        where = ", ".join(part for part in (shortened(self.card), self.place) if part)
        return f"{where}: {self.message}" if where else self.message


class DeckError(SquabbleError, ValueError):
    """A deck can't be read. `problems` holds every reason, and the message lists them."""

    def __init__(self, problems: str | Iterable[Problem], warnings: Iterable[Problem] = ()) -> None:
        self.problems = (Problem(problems),) if isinstance(problems, str) else tuple(problems)
        self.warnings = tuple(warnings)
        super().__init__(self.problems, self.warnings)

    def __str__(self) -> str:
        # A slip often explains a problem: `citatons` is why the citations are missing.
        slips = [_("Warning: {warning}", warning=str(slip)) for slip in self.warnings]
        return "\n".join([*map(str, self.problems), *slips])


class OtherGame(DeckError):
    """The file holds the cards of another game, whose kind is `game`."""

    game = ""


class DeckWarning(UserWarning):
    """The deck was read, but something in it looks like a slip."""


@dataclass(slots=True)
class Findings:
    """Gathers problems and warnings, so that they can all be told at once."""

    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    limited: bool = True
    not_unicode: bool = False
    """The whole file's letters have been warned of, so no single value needs to be."""

    def refuse(self, message: str, place: str = "", card: str = "") -> None:
        self.problems.append(Problem(message, place, card))
        if self.limited and len(self.problems) >= MOST_PROBLEMS:
            raise self.fatal(_("There may be more problems. Mend these first, then try again."))

    def warn(self, message: str, place: str = "", card: str = "") -> None:
        if len(self.warnings) < MOST_PROBLEMS:
            self.warnings.append(Problem(message, place, card))

    def fatal(self, message: str, place: str = "") -> DeckError:
        """Make the error to raise when reading can't go on. It keeps what was found before."""
        return DeckError([*self.problems, Problem(message, place)], self.warnings)


def shortened(text: str) -> str:
    """Make somebody's text fit for one line of a message or a terminal."""
    line = "".join(c if c.isprintable() else " " for c in text[: LONGEST_QUOTE + 1]).strip()
    return line[:LONGEST_QUOTE] + "…" if len(text) > LONGEST_QUOTE else line


def quoted(text: str) -> str:
    return f'"{shortened(text)}"'


def at_line(line: int) -> str:
    return _("line {line}", line=str(line))
