"""The words of each game's rule sheet. A star marks what the published rules leave to us."""

from typing import NamedTuple

from squabble_widgets.core.language import _, listed, translate
from squabble_widgets.deck.deck import Deck

_MOST_SHIFT_CARDS_NAMED = 3


class Section(NamedTuple):
    heading: str
    paragraphs: list[str]


def squabble_rules(deck: Deck) -> list[Section]:
    start = _(
        "Shuffle, and deal 8 cards to each of 2 to 4 players. Your hand is your university. Put the"
        " rest away. The aim is to win every card that was dealt."
    )
    turn = _(
        "Everyone chooses a card and lays it face down. Turn them all over together. The first of"
        " these that fits decides:"
    )
    verdicts = [
        _("1. A paradigm-shift card is there. Its player shouts “Paradigm shift!”"),
        _("2. One field is on every card. Everyone shouts “Academic squabble!”"),
        _("3. The card with the most Nomoose medals (top left) wins."),
        _("4. Among cards with equal medals, the most citations (top right) wins. 12k is 12,000."),
    ]
    capture = _(
        "The winner puts all the cards on their capture pile, on sabbatical. If the best cards tie,"
        " everyone puts their own cards on their own pile. When your hand is empty, pick up your"
        " pile."
    )
    squabble = _(
        "Leave the cards on the table, and all play another. Compare only the new cards.* They may"
        " squabble again! The winner takes everything. A card with several fields belongs to each."
    )
    shift = _(
        "Leave the cards on the table, and all play another. Now medals don't count, and the fewest"
        " citations wins. The shift lasts through any squabbles, until someone wins or there is a"
        " tie."
    )
    end = _(
        "If you must play and have no hand and no pile, you are out. Your cards on the table go to"
        " the next winner.* The last player left wins. If the last players run out together, it is"
        " a draw.*"
    )
    bell = _(
        "Short of time? Agree on a number of rounds, or ring a bell. Finish any squabble or shift,"
        " then count: most cards wins.* For more shouting, always deal a paradigm-shift card.*"
    )
    peeking = _("If the backs have life stories, cover your cards with your hand. No peeking!")
    talk = _("After the game, choose one card and find out more about it together.")
    return [
        _making(),
        Section(_("Start"), [start, peeking]),
        Section(_("Each round"), [turn, *verdicts, capture]),
        Section(_("Academic squabble!"), [squabble]),
        Section(_("Paradigm shift!"), [shift, *_shift_cards(deck)]),
        Section(_("The end"), [end, bell, talk, *_game_values(deck)]),
    ]


def squabble_credit() -> str:
    return _(
        "* Our own ruling or house rule. Academic Squabble, version 1.1, is by Maria Baker and Ryan"
        " Baker, under CC BY-NC 4.0 (creativecommons.org/licenses/by-nc/4.0). This wording, these"
        " cards and their art are our own version."
    )


def university_rules() -> list[Section]:
    start = _(
        "2 to 6 players each build a university, and the most points wins. Each says whether theirs"
        " is public (draw 1 extra card on your first turn) or private (you may play a Specialty)."
        " Shuffle, and deal 10 cards each. The most educated player goes first."
    )
    phases = [
        _("1. Draw 2 cards, or take the top discard if it is not an Event."),
        _(
            "2. Exchange. Any two players may trade cards from their hands, if you approve. You say"
            " when trading stops."
        ),
        _(
            "3. Play at least 1 card if you can,* but only 1 Event. Do what an Event says, then"
            " discard it. Other cards stay face up on your campus, with each school in one stack."
        ),
        _(
            "4. Discard 1 card (with an empty hand, one from your campus*). Pick up cards from your"
            " campus until you hold 3, or discard until you hold 7."
        ),
    ]
    limits = _(
        "A campus holds one Title, one Specialty and one of each Facility at a time.* To play Law"
        " or Medicine, you need 2 cards in each of the 7 basic schools."
    )
    events = _(
        "Awards and Update Curriculum stay on your campus, yet count as your Event.* A card that"
        " you take from another campus goes on yours if you could play it there, or else into your"
        " hand.* Shuffle the deck after Tuition Hike.* A card blocked by Ivory Tower is discarded,"
        " but counts as played.*"
    )
    end = _(
        "The game ends after a turn if the deck is empty, or if someone has 3 cards in each of the"
        " 7 basic schools. Short of time? Ring a bell, finish the round and score.*"
    )
    scoring = [
        _(
            "Only your campus counts. A school of 1, 2, 3, 4 or 5 cards scores 1, 3, 7, 13 or 20,"
            " and each further card adds 10. Law and Medicine score double."
        ),
        _(
            "Liberal Arts meld: 1, 2 or 3 cards in each of the 7 basic schools scores 10, 20 or 30."
            " Only your best meld counts.*"
        ),
        _(
            "Each Facility scores 4, and all five add 10. A Title scores 5. So do Awards and a"
            " private university's Specialty."
        ),
        _(
            "In each of the 9 schools, the highest rank earns 7 more. If it is tied, nobody gets"
            " them. Equal totals share the win.*"
        ),
    ]
    return [
        _making(),
        Section(_("Start"), [start]),
        Section(_("On your turn"), phases),
        Section(_("Your campus"), [limits, events]),
        Section(_("The end"), [end]),
        Section(_("Scoring"), scoring),
    ]


def university_credit() -> str:
    return _(
        "* Our own ruling or house rule. University's rule sheet names no author and no licence; it"
        " is believed to be by Lloyd Krassner (Warp Spawn Games). This wording and the art are our"
        " own."
    )


def _making() -> Section:
    printing = _(
        "Print at actual size (100%). If there are backs, print on both sides, turning on the long"
        " edge. Cut along the marks."
    )
    glue = _(
        "For sturdier cards, stick each one to thin cardboard with a glue stick. The glue is not a"
        " snack, however many degrees you have."
    )
    return Section(_("Make the cards"), [printing, glue])


def _game_values(deck: Deck) -> list[str]:
    if any(card.game_value for card in deck):
        return [_("A number marked “game value” was chosen for the game. It is not a real count.")]
    return []


def _shift_cards(deck: Deck) -> list[str]:
    names = [translate(card.name) for card in deck.shift_cards]
    if not names:
        return [_("This deck has no paradigm-shift card.")]
    if len(names) > _MOST_SHIFT_CARDS_NAMED:
        return [_("Look for the cards with a paradigm-shift ribbon.")]
    return [_("In this deck, look out for {names}.", names=listed(names))]
