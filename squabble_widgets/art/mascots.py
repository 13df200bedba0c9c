"""Draw the moose of the Nomoose prize, and the robots who play against people."""

from squabble_widgets.art.svg import GOLD, NAVY, RED, WHITE, document, outlined, placed
from squabble_widgets.deck.words import Words

_ANTLERS = (
    "M40 35C22 39 3 33 3 16q6-4 9 4Q10 6 17 6q5 1 4 12q3-10 8-8q4 3 1 13l12 4"
    "M60 35C78 39 97 33 97 16q-6-4-9 4Q90 6 83 6q-5 1-4 12q-3-10-8-8q-4 3-1 13l-12 4"
)
_EARS_AND_HEAD = (
    "M34 39Q24 36 17 45q9 8 16 3L31 68H69L67 48q7 5 16-3Q76 36 66 39C63 20 37 20 34 39Z"
)
_CUP = (
    '<path d="M32 31H20q0 20 17 21M68 31H80q0 20-17 21" stroke-width="5"/>'
    f'<path d="M32 23H68V40q0 17-14 20V71H64V79H36V71H46V60Q32 57 32 40Z" fill="{NAVY}"/>'
)
_MORTARBOARD = (
    f'<path d="M36 20V30Q50 36 64 30V20" fill="{NAVY}"/>'
    f'<path d="M50 8L76 18L50 27L24 18Z" fill="{NAVY}"/>'
    f'<path d="M50 17L70 22V31" stroke="{GOLD}" stroke-width="2"/>'
    f'<path d="M70 29L74 39H66Z" fill="{GOLD}" stroke-width="2"/>'
)
_SMILING_EYES = (
    f'<circle cx="37" cy="53" r="8" fill="{WHITE}"/><circle cx="63" cy="53" r="8" fill="{WHITE}"/>'
    '<path d="M38 53h.1M62 53h.1" stroke-width="7"/>'
)
_ROBOTS = {
    "random": (
        "#ff9a3d",
        '<path d="M50 30l-6-5l12-5l-6-5"/>'
        f'<rect x="41" y="3" width="17" height="17" rx="4" fill="{WHITE}"'
        ' transform="rotate(15 50 11)"/>'
        '<path d="M47 7h.1M49.5 11.5h.1M52 16h.1"/>'
        f'<circle cx="36" cy="51" r="11" fill="{WHITE}"/>'
        f'<circle cx="65" cy="53" r="7" fill="{WHITE}"/>'
        '<path d="M33 47h.1M67 55h.1" stroke-width="7"/>'
        '<path d="M52 72v5a6 6 0 0 0 12 0v-8" fill="#ff8fab"/><path d="M35 69Q50 76 67 68"/>',
    ),
    "student": (
        "#5ecfc0",
        f'<path d="M24 33C24 4 76 4 76 33Z" fill="{RED}"/>'
        f'<path d="M50 33Q70 18 94 33Z" fill="{GOLD}"/>{_SMILING_EYES}'
        f'<path d="M37 68H63Q61 79 50 79T37 68Z" fill="{WHITE}"/>',
    ),
    "professor": (
        "#b9a3f0",
        f'<g transform="translate(-20 -8) scale(1.4 1.2)" stroke-width="2.3">{_MORTARBOARD}</g>'
        f'<circle cx="36" cy="53" r="11" fill="{WHITE}"/>'
        f'<circle cx="64" cy="53" r="11" fill="{WHITE}"/>'
        '<path d="M47 52h6M17 50l8 2M83 50l-8 2"/><path d="M37 54h.1M63 54h.1" stroke-width="7"/>'
        f'<path d="M50 69Q40 63 30 75Q42 80 50 73Q58 80 70 75Q60 63 50 69Z" fill="{WHITE}"/>'
        f'<path d="M50 90L35 83V97L65 83V97Z" fill="{RED}"/>',
    ),
}


def moose_head() -> str:
    """Draw the moose's head on a 100 by 100 grid, to be `outlined`."""
    return (
        f'<path d="{_ANTLERS}" fill="#fff3d1"/><path d="{_EARS_AND_HEAD}" fill="#a5673a"/>'
        '<ellipse cx="50" cy="74" rx="26" ry="20" fill="#dba56f"/>'
        '<path d="M42 45v1M58 45v1M39 67l1 2M61 67l-1 2" stroke-width="6"/>'
        '<path d="M38 80q12 10 24 0"/>'
    )


def medal_shapes(words: Words) -> str:
    """Draw a deck's medal, whose disc fills a 100 by 100 grid and whose ribbon hangs below.

    The moose is for the scientists' Nomoose prize. Any other deck's medal has a cup.
    """
    nomoose = words.of_scientists and not words.medal_name
    return outlined(
        f'<path d="M24 80L12 116l16-3l10 13L50 94l12 32l10-13l16 3L76 80" fill="{RED}"/>'
        f'<circle cx="50" cy="50" r="48" fill="{GOLD}" stroke-width="5"/>'
        + (placed(moose_head(), 50, 55, 76) if nomoose else _CUP)
    )


def moose() -> str:
    """Draw the mascot, waving in a gown and mortarboard."""
    body = (
        '<path d="M68 80Q84 78 87 62" stroke-width="13"/>'
        f'<path d="M68 80Q84 78 87 62" stroke="{RED}" stroke-width="9"/>'
        '<g stroke-width="2"><circle cx="88" cy="58" r="6.5" fill="#a5673a"/>'
        '<path d="M89 52l-1 5"/>'
        f'<path d="M22 98C22 50 78 50 78 98Z" fill="{RED}"/>'
        f'<path d="M36 66L50 86L64 66" fill="{WHITE}"/>'
        f'<circle cx="50" cy="88" r="7" fill="{GOLD}"/><path d="M33 86v12M67 86v12"/></g>'
    )
    twinkles = f'<path d="M41 44h.1M57 44h.1" stroke="{WHITE}" stroke-width="2"/>'
    cheeks = '<path d="M31 77h2M67 77h2" stroke="#f08a7a" stroke-width="6"/>'
    head = placed(moose_head() + twinkles + cheeks + _MORTARBOARD, 50, 38, 80)
    return document(outlined(body + head))


def robot(level: str) -> str:
    """Draw the face of the bot `random`, `student` or `professor`. Others look like the student."""
    colour, features = _ROBOTS.get(level, _ROBOTS["student"])
    head = (
        f'<rect x="7" y="47" width="86" height="20" rx="6" fill="{GOLD}"/>'
        '<path d="M38 84V95H62V84" fill="#aab4c8"/>'
        f'<rect x="17" y="30" width="66" height="56" rx="15" fill="{colour}"/>'
    )
    return document(outlined(head + features))
