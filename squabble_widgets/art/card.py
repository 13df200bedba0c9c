"""Draw the face and the back of an Academic Squabble card."""

import math
import re
from collections.abc import Hashable, Iterable
from functools import lru_cache

from squabble_widgets.art import svg
from squabble_widgets.art.back import card_back
from squabble_widgets.art.emblem import emblem_names, emblem_shapes
from squabble_widgets.art.fields import field_strip, looks_of
from squabble_widgets.art.lettering import lettering, text_width
from squabble_widgets.art.mascots import medal_shapes
from squabble_widgets.art.svg import GOLD, INK, NAVY, PAPER, RED, WHITE, box, placed
from squabble_widgets.art.symbol import symbol_shapes
from squabble_widgets.core.language import _, current_language, listed, ngettext, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.field import Field
from squabble_widgets.deck.words import Words

MOST_IN_GALLERY = 120

_PICTURE = re.compile(r"data:image/(?:png|jpeg);base64,[A-Za-z0-9+/]+={0,2}")
_LEFT_RAYS = "M125 134V10h-20ZL66 10H18ZL10 52V90ZL10 120v28ZL10 178v26h18Z"
_RIGHT_RAYS = "M125 134V10h20ZL184 10h48ZL240 52V90ZL240 120v28ZL240 178v26h-18Z"
_SPARKLES = "".join(
    f"M{x} {y - r}q0 {r} {r} {r}q-{r} 0-{r} {r}q0-{r}-{r}-{r}q{r} 0 {r}-{r}"
    for x, y, r in ((38, 40, 17), (78, 30, 9), (30, 112, 10), (220, 104, 11), (217, 152, 7))
)


def face(card: Card, *, ink_saving: bool = False, bar: bool = False) -> str:
    """Draw the card's face. `bar` shows the number as a length too, for children who can't read."""
    return _face(card, (card.looks, card.words, card.scale, current_language()), ink_saving, bar)


@lru_cache(maxsize=32)
def back(words: Words) -> str:
    """Draw the back of every card in a deck. It shows the deck's medal."""
    lattice = "".join(
        f"M{x} {y}l13 18l-13 18l-13-18Z"
        for y in range(31, 290, 36)
        for x in range(34, 220, 26)
        if math.hypot(x - 125, y + 18 - 175) > 62
    )
    disc = f'<circle cx="125" cy="165" r="91" fill="{svg.TEAL}" stroke="{GOLD}" stroke-width="3"/>'
    centre = disc + placed(medal_shapes(words), 125, 165, 160)
    return card_back(NAVY, f'<path d="{lattice}" fill="#34468f"/>', centre)


@lru_cache(maxsize=32)
def medal(words: Words) -> str:
    """Draw a deck's medal alone."""
    return svg.document(placed(medal_shapes(words), 50, 40, 77))


def described(card: Card) -> str:
    """Put what decides the game into words, for someone who cannot see the card."""
    parts = [
        translate(card.name),
        card.words.medals(card.prizes),
        _("{citations} (a game value)", citations=card.spoken) if card.game_value else card.spoken,
        listed(map(translate, card.fields)),
        _("Paradigm shift") if card.paradigm_shift else "",
    ]
    return ". ".join(filter(None, parts))


def gallery(cards: Iterable[Card]) -> str:
    """Show cards in a notebook cell. Styles are inline, since a cell may have no style sheet."""
    cards = list(cards)
    width = 250 if len(cards) == 1 else 160
    items = "".join(
        f'<li style="width:{width}px;max-width:100%;margin:0">{face(card)}</li>'
        for card in cards[:MOST_IN_GALLERY]
    )
    html = (
        '<ul role="list" style="display:flex;flex-wrap:wrap;gap:10px;list-style:none;'
        f'margin:0;padding:0">{items}</ul>'
    )
    if (more := len(cards) - MOST_IN_GALLERY) > 0:
        note = ngettext("…and {n} more card.", "…and {n} more cards.", more)
        html += f"<p>{svg.escape(note)}</p>"
    return html


@lru_cache(maxsize=512)
def _face(card: Card, context: Hashable, ink_saving: bool, bar: bool) -> str:
    """Draw a face. `context` keys the cache, since equal cards differ by deck and language."""
    fields = looks_of(card)
    main = fields[0] if fields else Field("", NAVY, "star")
    footnote = _bar(card.share, ink_saving) if bar else _small_print(card)
    return svg.card(
        _bare_ground(card) if ink_saving else _ground(card, fields or [main]),
        box(10, 230, 230, 74, PAPER) if footnote and not ink_saving else "",
        _picture(card, main),
        _shift_ribbon(ink_saving) if card.paradigm_shift else "",
        _name(card, ink_saving, tall=not footnote),
        footnote,
        field_strip(fields, ink_saving=ink_saving),
        _medals(card),
        _number(card, bar),
        label=described(card),
    )


def _ground(card: Card, fields: list[Field]) -> str:
    """Draw a border and a sunburst. The first field colours the left half, the last the right."""
    left, right = fields[0].colour, fields[-1].colour
    if card.paradigm_shift:
        left = right = GOLD
    shapes = svg.frame(left)
    if right != left:
        shapes += f'<path d="M125 3H232q15 0 15 15V332q0 15-15 15H125" fill="{right}"/>'
    if card.paradigm_shift:
        shapes += _sunburst(_LEFT_RAYS + _RIGHT_RAYS, 10, NAVY, "#6a3fd0")
        shapes += f'<path d="{_SPARKLES}" fill="{GOLD}"/>'
    elif right == left:
        shapes += _sunburst(_LEFT_RAYS + _RIGHT_RAYS, 10, *_daylight(left))
    else:
        shapes += _sunburst(_LEFT_RAYS, 10, *_daylight(left))
        shapes += _sunburst(_RIGHT_RAYS, 125, *_daylight(right))
    disc = f'<circle cx="125" cy="134" r="72" fill="{PAPER}"/>'
    return shapes if _PICTURE.fullmatch(card.picture) else shapes + disc


def _sunburst(rays: str, left: int, sky: str, light: str) -> str:
    return box(left, 10, 240 - left, 200, sky, radius=6) + f'<path d="{rays}" fill="{light}"/>'


def _daylight(colour: str) -> tuple[str, str]:
    return svg.tint(colour, 0.7), svg.tint(colour, 0.8)


def _bare_ground(card: Card) -> str:
    sparkles = f'<path d="{_SPARKLES}" fill="{INK}"/>' if card.paradigm_shift else ""
    return svg.frame(WHITE) + sparkles


def _picture(card: Card, field: Field) -> str:
    y, size = (122, 104) if card.paradigm_shift else (133, 128)
    if _PICTURE.fullmatch(card.picture):
        # A picture is fitted whole into this box, since a drawing or a flag must not be cropped.
        place = f'x="18" y="{y - size // 2}" width="214" height="{size}"'
        return f'<image {place} href="{card.picture}"/>'
    if card.emblem in emblem_names():
        return placed(emblem_shapes(card.emblem), 125, y, size)
    return placed(symbol_shapes(field.symbol, svg.deepened(field.colour)), 125, y, size * 0.7)


def _shift_ribbon(ink_saving: bool) -> str:
    fill, ink = (WHITE, RED) if ink_saving else (RED, WHITE)
    ribbon = svg.outlined(f'<path d="M5 172H245l-9 14l9 14H5l9-14Z" fill="{fill}"/>')
    return ribbon + lettering(_("Paradigm shift").upper(), 125, 186, 214, 24, 20, fill=ink)


def _name(card: Card, ink_saving: bool, *, tall: bool) -> str:
    """Draw the name on its band, which is `tall` when there is nothing to print beneath it."""
    name = translate(card.name)
    fill, ink = svg.fill_and_ink(INK, ink_saving)
    band = 91 if tall else 49
    # One line looks best, unless two would be much larger.
    room = 33 if not tall and text_width(name, 21) <= 230 else band
    words = lettering(name, 125, 199 + band / 2, 230, room, 36 if tall else 28, fill=ink)
    return box(1.5, 199, 247, band, fill, edge=INK) + words


def _small_print(card: Card) -> str:
    known_for = translate(card.known_for)
    if not known_for:
        return lettering(card.lifetime, 125, 272, 220, 22, 16)
    if not card.lifetime:
        return lettering(known_for, 125, 272, 222, 40, 14, bold=False)
    years = lettering(card.lifetime, 125, 258, 220, 13, 10.5)
    return years + lettering(known_for, 125, 278, 224, 28, 12, bold=False)


def _bar(share: float, ink_saving: bool) -> str:
    track = (18, 260, 214, 24)
    filled = box(18, 260, 214 * share, 24, "#aab4c8" if ink_saving else "#ff9a3d", radius=4)
    return box(*track, WHITE, radius=4) + filled + box(*track, "none", radius=4, edge=INK)


def _medals(card: Card) -> str:
    return "".join(placed(medal_shapes(card.words), x, 35, 57) for x in (35, 93)[: card.prizes])


def _number(card: Card, bar: bool) -> str:
    """Draw the number over where it came from. A game value is marked even without small print."""
    count = card.printed
    if card.game_value:
        note = _("game value")
    elif bar:
        note = ""
    else:
        source = f"{card.citations_index} {card.citations_year or ''}".strip()
        note = source or (
            _("citations") if card.words.counts_citations else card.words.number_label
        )
    shapes = box(126, 6, 118, 58, WHITE, radius=12, edge=INK)
    shapes += lettering(count, 185, 29 if note else 35, 108, 48, _one_line(count, 108, 42))
    if card.game_value:
        shapes += box(138, 48, 94, 13, "#ffe39a", radius=6)
        return shapes + lettering(note, 185, 54.5, 90, 13, 11)
    return shapes + lettering(note, 185, 54, 108, 14, 12, bold=False, smallest=6)


def _one_line(text: str, width: float, largest: int) -> int:
    """Find the size at which the text needs no wrapping."""
    return max(1, min(largest, int(width / text_width(text) - 0.01)))
