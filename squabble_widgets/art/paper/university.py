"""University on paper: its cards, and the rule sheet."""

from squabble_widgets.art.back import pale_back
from squabble_widgets.art.paper.printable import Cutout
from squabble_widgets.art.paper.rule_sheet import RuleSheet, Section, making_the_cards
from squabble_widgets.art.university.card import SCHOOL_COLOURS, back, drawing_shapes, face
from squabble_widgets.core.language import _, translate
from squabble_widgets.university.cards import full_name, kinds


class PrintablePack:
    """The cards and rules of University."""

    @property
    def title(self) -> str:
        return _("University")

    def __len__(self) -> int:
        return sum(kind.copies for kind in kinds().values())

    def cutouts(self, *, bios: bool, ink_saving: bool) -> list[Cutout]:
        behind = pale_back(drawing_shapes("Library")) if ink_saving else back()
        return [
            Cutout(full_name(kind.name), face(kind, ink_saving=ink_saving), behind)
            for kind in kinds().values()
            for _copy in range(kind.copies)
        ]

    def sample(self, *, bios: bool, ink_saving: bool) -> Cutout:
        return self.cutouts(bios=bios, ink_saving=ink_saving)[0]

    def rule_sheet(self) -> RuleSheet:
        key = [(drawing_shapes(name), translate(kinds()[name].bonus)) for name in SCHOOL_COLOURS]
        about = _("Nine schools, and the name of the prize for leading each")
        return RuleSheet(
            self.title, about, drawing_shapes("University"), key, _sections(), credit()
        )


def _sections() -> list[Section]:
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
            "Your rank in a school is the number of its cards on your campus. In each of the 9"
            " schools, the highest rank earns 7 more. If it is tied, nobody gets them. Equal totals"
            " share the win.*"
        ),
    ]
    return [
        making_the_cards(),
        Section(_("Start"), [start]),
        Section(_("On your turn"), phases),
        Section(_("Your campus"), [limits, events]),
        Section(_("The end"), [end]),
        Section(_("Scoring"), scoring),
    ]


def credit() -> str:
    return _(
        "* Our own ruling or house rule. University's rule sheet names no author and no licence; it"
        " is believed to be by Lloyd Krassner (Warp Spawn Games). This wording and the art are our"
        " own."
    )
