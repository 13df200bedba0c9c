"""State how big a deck file may be. Each limit is far above what a class needs."""

from typing import NamedTuple

from squabble_widgets.core.language import _, marked
from squabble_widgets.deck.problems import DeckError

MOST_FIELDS_ON_A_CARD = 8
MOST_PRIZES = 2
LARGEST_NUMBER = 10**15
"""A browser and a spreadsheet both hold whole numbers exactly up to here."""
LONGEST_NAME = 200
LONGEST_TEXT = 10_000
LONGEST_PICTURE = 400_000
"""This many characters of a `data:` address hold a file of 300 kB."""
WIDEST_PICTURE = 2_000
"""This limits the pixels each way, since a small file can unpack to a huge picture."""


class Limit(NamedTuple):
    """Limits a whole file, which is not read any further once it has too much of something."""

    most: int
    message: str

    def check(self, count: int) -> None:
        if count > self.most:
            raise DeckError(_(self.message, most=self.most, mb=self.most // 1_000_000))


BYTES = Limit(
    20_000_000,
    marked("The file is over {mb} MB. Remove some pictures or sheets, or split the deck."),
)
UNPACKED_BYTES = Limit(
    BYTES.most, marked("The workbook unpacks to over {mb} MB. Copy the cards into a new one.")
)
CARDS = Limit(5_000, marked("The deck has more than {most} cards. Split it into smaller decks."))
FIELDS = Limit(200, marked("The deck has more than {most} fields or groups. Join some of them."))
KEYS = Limit(
    200, marked("There are more than {most} columns or keys. Remove those that you don't need.")
)
SHEETS = Limit(
    100, marked("The workbook has more than {most} sheets. Copy the cards into a new one.")
)
# A spreadsheet may save all of its million rows, however empty.
LINES = Limit(
    1_100_000, marked("The file has more than {most} lines. Copy the cards into a new one.")
)
CELLS = Limit(
    300_000, marked("There are more than {most} filled cells. Copy the cards into a new file.")
)
YAML_DEPTH = Limit(
    20, marked("Lists are nested more than {most} deep. A deck needs only a list of cards.")
)
YAML_VALUES = Limit(
    300_000,
    marked(
        "The file holds too much, counting its aliases in full: the limit is {most} "
        "values. Remove any aliases, or split the deck."
    ),
)
