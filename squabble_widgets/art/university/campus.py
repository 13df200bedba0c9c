"""Draw the buildings of a campus: schools that grow a floor for each card, and facilities."""

from functools import lru_cache

from squabble_widgets.art import svg
from squabble_widgets.art.svg import GOLD, INK, PAPER, RED, WHITE, box, outlined, placed
from squabble_widgets.art.symbol import symbol_shapes
from squabble_widgets.art.university.card import SCHOOL_COLOURS, TYPE_LOOKS, drawing_shapes
from squabble_widgets.university.cards import kinds

WIDTH, HEIGHT = 100, 200
MOST_FLOORS = 11

_GROUND = 192
_LAWN = "#7cc576"
_LIT_WINDOW = "#fff3c4"
_FULL_FLOORS = 5
_HALF_WIDTHS = (30, 32, 34, 36, 38, 40)


@lru_cache(maxsize=128)
def school(name: str, count: int) -> str:
    """Draw a school of this many cards. Every school has the same viewBox and ground line."""
    floors = min(count, MOST_FLOORS)
    shapes = _plot(name) if floors <= 0 else _hall(name, floors)
    return svg.document(shapes + _lawn(_GROUND, built=floors > 0), WIDTH, HEIGHT)


@lru_cache(maxsize=64)
def building(name: str) -> str:
    """Draw a facility, or a monument to a Title, a Specialty or Awards, on a square viewBox."""
    kind = kinds()[name]
    if kind.type == "facility":
        shapes = placed(drawing_shapes(name), 50, 49, 98)
    else:
        colour = TYPE_LOOKS[kind.type].colour
        shapes = outlined(
            f'<path d="M34 74H66L74 93H26Z" fill="{colour}"/>'
            f'<circle cx="50" cy="42" r="39" fill="{colour}"/>'
        )
        shapes += f'<circle cx="50" cy="42" r="33" fill="{PAPER}"/>'
        shapes += placed(drawing_shapes(name), 50, 42, 56)
    return svg.document(shapes + _lawn(92, built=True))


def school_height(count: int) -> int:
    """Measure how much of its viewBox, from the bottom, a school of this many cards fills."""
    floors = min(count, MOST_FLOORS)
    crown = 66 if floors >= _FULL_FLOORS else 53
    return HEIGHT - _GROUND + _walls(floors) + crown


def _walls(floors: int) -> int:
    # Floors get lower past the fifth, so that the small schools of most games can be drawn large.
    return 3 + 21 * min(floors, _FULL_FLOORS) + 3 * max(floors - _FULL_FLOORS, 0)


def _lawn(top: int, *, built: bool) -> str:
    return box(0, top, WIDTH, 8, _LAWN if built else "#c9b48c", radius=3)


def _plot(name: str) -> str:
    """Draw bare earth, and a small signpost for what could stand there."""
    return box(47, 170, 6, 24, "#a8683a") + _sign(name, 154, 23, "#aab4c8")


def _hall(name: str, floors: int) -> str:
    colour = SCHOOL_COLOURS[name]
    rank = min(floors, len(_HALF_WIDTHS))
    half = _HALF_WIDTHS[rank - 1]
    walls = _walls(floors)
    top, storey = _GROUND - walls, walls / floors
    trim = GOLD if rank == len(_HALF_WIDTHS) else WHITE
    return (
        outlined(_roof(colour, rank, half, top))
        + "".join(_floor(colour, rank, half, top + n * storey, storey) for n in range(floors))
        + box(50 - half, top, 2 * half, walls + 2, "none", edge=INK)
        + outlined(_entrance(rank, storey, trim))
        + _sign(name, top - 25, 26, GOLD if trim == GOLD else colour)
    )


def _floor(colour: str, rank: int, half: int, top: float, height: float) -> str:
    across = 3 if rank < 4 else 5
    pitch = (2 * half - 6) / across
    windows = "".join(
        f"M{53 - half + pitch * (n + 0.2):.4g} {top + height * 0.26:.4g}"
        f"h{pitch * 0.6:.3g}v{height * 0.5:.3g}h-{pitch * 0.6:.3g}Z"
        for n in range(across)
    )
    return (
        box(50 - half, top, 2 * half, height, colour)
        + f'<path d="{windows}" fill="{_LIT_WINDOW}"/>'
        + box(50 - half, top - 1, 2 * half, 2, INK)
    )


def _roof(colour: str, rank: int, half: int, top: int) -> str:
    """Draw a roof: eaves from the second rank, turrets from the fourth, then flags, then gold."""
    world_class = rank == len(_HALF_WIDTHS)
    slate = GOLD if world_class else svg.mixed(colour, INK, 0.35)
    shapes = ""
    if rank >= 2:
        shapes += f'<path d="M{44 - half} {top}l12-16H{44 + half}l12 16Z" fill="{slate}"/>'
    for x, outwards in ((14, 1), (86, -1)):
        if rank >= 5:
            shapes += (
                f'<path d="M{x} {top - 36}v-24l{17 * outwards} 6L{x} {top - 47}" fill="{RED}"/>'
            )
        if rank >= 4:
            shapes += box(x - 8, top - 20, 16, 20, colour)
            shapes += f'<path d="M{x - 11} {top - 20}l11-20l11 20Z" fill="{slate}"/>'
    if world_class:
        shapes += placed(symbol_shapes("star", GOLD), 50, top - 55, 17)
    return shapes


def _entrance(rank: int, storey: float, trim: str) -> str:
    """Draw a door, which has a porch with columns from the third rank."""
    height = min(storey, 20) - 2
    door = f'<path d="M43 {_GROUND}v-{height - 7:.3g}a7 7 0 0 1 14 0V{_GROUND}Z" fill="{INK}"/>'
    if rank < 3:
        return door
    lintel = _GROUND - height
    columns = "".join(box(x, lintel, 7, height + 1, trim) for x in (32, 61))
    return f'{door}{columns}<path d="M27 {lintel:.4g}l23-11l23 11Z" fill="{trim}"/>'


def _sign(name: str, y: float, radius: float, rim: str) -> str:
    return (
        f'<circle cx="50" cy="{y}" r="{radius}" fill="{rim}" stroke="{INK}" stroke-width="2"/>'
        f'<circle cx="50" cy="{y}" r="{radius - 3.5}" fill="{PAPER}"/>'
        + placed(drawing_shapes(name), 50, y, radius * 1.55)
    )
