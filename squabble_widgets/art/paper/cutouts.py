"""The cards of either game as fronts and backs to cut out."""

import base64
import io
from dataclasses import replace
from typing import NamedTuple

from squabble_widgets.art import card as squabble_art
from squabble_widgets.art.mascots import medal_shapes
from squabble_widgets.art.paper.backs import bio_back, bio_of, pale_back
from squabble_widgets.art.university import card as university_art
from squabble_widgets.art.university.drawing import drawing_shapes
from squabble_widgets.core.language import _, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.limits import WIDEST_PICTURE
from squabble_widgets.university.cards import full_name, kinds


class Cutout(NamedTuple):
    name: str
    front: str
    back: str
    in_full: tuple[str, ...] = ()
    """The texts that must not be cut short."""
    has_bio: bool = False
    warning: str = ""


def squabble_cutouts(deck: Deck, *, bios: bool, ink_saving: bool) -> list[Cutout]:
    """A deck with no bios at all gets plain backs, since names alone would only give cards away."""
    bios = bios and any(map(bio_of, deck))
    return [_cutout(card, bios, ink_saving) for card in deck]


def university_cutouts(*, ink_saving: bool) -> list[Cutout]:
    back = pale_back(drawing_shapes("Library")) if ink_saving else university_art.back()
    return [
        Cutout(full_name(kind.name), university_art.face(kind, ink_saving=ink_saving), back)
        for kind in kinds().values()
        for _copy in range(kind.copies)
    ]


def sample_cutout(deck: Deck | None, *, bios: bool, ink_saving: bool) -> Cutout:
    """One card to show how a deck will print, or how University will if there is no deck."""
    if deck is None:
        return university_cutouts(ink_saving=ink_saving)[0]
    card = max(deck, key=lambda card: (bool(bio_of(card)), card.prizes))
    return _cutout(card, bios and bool(bio_of(card)), ink_saving)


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
        back = pale_back(medal_shapes()) if ink_saving else squabble_art.back()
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
