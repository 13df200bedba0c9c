"""Draw a card's story on its back. Only paper cards have such a back."""

from squabble_widgets.art import svg
from squabble_widgets.art.back import pale_border
from squabble_widgets.art.fields import looks_of
from squabble_widgets.art.lettering import lettering, wrap
from squabble_widgets.art.svg import INK, NAVY
from squabble_widgets.core.language import _, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.words import labelled

_TOP, _WIDTH, _HEIGHT = 106, 210, 220
_SIZES = [half_units / 2 for half_units in range(29, 11, -1)]
_LEADING = 1.25


def bio_of(card: Card) -> str:
    """Give all that a card's back would tell: its short story, and then its details."""
    return "\n".join(filter(None, [_story(card), *_details(card)]))


def bio_back(card: Card) -> str:
    looks = looks_of(card)
    colour = svg.deepened(looks[0].colour) if looks else NAVY
    say = _("Say it: {sounds}", sounds=translate(card.say)) if card.say else ""
    life = " · ".join(filter(None, (card.lifetime, translate(card.country))))
    return svg.card(
        pale_border(colour),
        lettering(translate(card.name), 125, 43, 208, 46, 20, fill=colour),
        lettering(say, 125, 74, 212, 14, 10, bold=False, smallest=6),
        lettering(life, 125, 88, 212, 14, 10, smallest=6),
        svg.box(95, 99, 60, 1.5, colour),
        _bio(_story(card) or translate(card.known_for), _details(card), colour),
    )


def _story(card: Card) -> str:
    return translate(card.bio or card.story or card.fact)


def _details(card: Card) -> list[str]:
    return [labelled(translate(name), translate(text)) for name, text in card.details.items()]


def _bio(story: str, details: list[str], colour: str) -> str:
    """Set a story, and its details in colour below it, in the largest type that fits."""
    for size in _SIZES:
        told, listed = _wrapped(story.splitlines(), size), _wrapped(details, size)
        lines = [*told, "", *listed] if told and listed else told + listed
        most = int(_HEIGHT / size / _LEADING)
        if len(lines) <= most:
            break
    else:
        lines = [*lines[: most - 1], "…"]
    pitch = size * _LEADING
    top = _TOP + size + (_HEIGHT - len(lines) * pitch) / 3
    return "".join(
        svg.text(line, 125, top + n * pitch, size, INK if n < len(told) else colour, centred=True)
        for n, line in enumerate(lines)
    )


def _wrapped(paragraphs: list[str], size: float) -> list[str]:
    return [line for text in paragraphs for line in wrap(text, _WIDTH, size, bold=False)]
