"""Academic Squabble on paper: a deck's cards, and the rule sheet."""

import base64
import io
from dataclasses import replace

from squabble_widgets.art import card as squabble_art
from squabble_widgets.art.back import pale_back
from squabble_widgets.art.mascots import medal_shapes
from squabble_widgets.art.paper.bio_back import bio_back, bio_of
from squabble_widgets.art.paper.printable import Cutout
from squabble_widgets.art.paper.rule_sheet import RuleSheet
from squabble_widgets.art.paper.squabble_rules import credit, sections
from squabble_widgets.art.svg import deepened
from squabble_widgets.art.symbol import symbol_shapes
from squabble_widgets.core.language import _, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.limits import WIDEST_PICTURE


class PrintableDeck:
    """The cards and rules of Academic Squabble, for one deck."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck

    @property
    def title(self) -> str:
        return translate(self._deck.name)

    def __len__(self) -> int:
        return len(self._deck)

    def cutouts(self, *, bios: bool, ink_saving: bool) -> list[Cutout]:
        # A deck with no bios gets plain backs, since names alone would only give cards away.
        bios = bios and any(map(bio_of, self._deck))
        return [_cutout(card, bios, ink_saving) for card in self._deck]

    def sample(self, *, bios: bool, ink_saving: bool) -> Cutout:
        card = max(self._deck, key=lambda card: (bool(bio_of(card)), card.prizes))
        return _cutout(card, bios and bool(bio_of(card)), ink_saving)

    def rule_sheet(self) -> RuleSheet:
        key = [
            (symbol_shapes(field.symbol, deepened(field.colour)), translate(field.name))
            for field in self._deck.fields
        ]
        rules, medal = sections(self._deck), medal_shapes(self._deck.words)
        return RuleSheet(_("Academic Squabble"), self.title, medal, key, rules, credit())


def _cutout(card: Card, bios: bool, ink_saving: bool) -> Cutout:
    name, warning = translate(card.name), ""
    if card.picture and not _is_printable(card.picture):
        card = replace(card, picture="")
        warning = _(
            "{name}: the picture is damaged or too large, so it was left out. Choose it again in"
            " the card editor.",
            name=name,
        )
    front = squabble_art.face(card, ink_saving=ink_saving)
    if not bios:
        back = pale_back(medal_shapes(card.words)) if ink_saving else squabble_art.back(card.words)
        return Cutout(name, front, back, (name,), warning=warning)
    return Cutout(name, front, bio_back(card), (name, bio_of(card)), has_bio=True, warning=warning)


def _is_printable(picture: str) -> bool:
    from PIL import Image

    try:
        data = io.BytesIO(base64.b64decode(picture.partition(",")[2]))
        with Image.open(data, formats=("PNG", "JPEG")) as image:
            if max(image.size) > WIDEST_PICTURE:
                return False
            image.load()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return False
    return True
