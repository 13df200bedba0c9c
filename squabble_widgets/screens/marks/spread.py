"""How a class answered one question. Names and the key are drawn only when asked for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from math import isfinite
from statistics import median_low

from squabble_widgets.classroom.answers import Answer, pooled_tally
from squabble_widgets.classroom.outline import Question
from squabble_widgets.core.language import _, listed, ngettext, number, percentage
from squabble_widgets.screens.prose import inline, plain
from squabble_widgets.ui.controls import note
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Child, Element, h

MOST_BARS = 8
COLUMNS = 20


def class_spread(
    question: Question, answers: Sequence[Answer], *, revealed: bool, named: bool
) -> Iterator[Child]:
    """Draw a chart of the answers that count, one from each pupil."""
    if question.kind == "guess":
        yield _guesses(question, answers, revealed)
    elif question.kind == "tally":
        yield _tally(*pooled_tally(answers))
    elif question.kind != "written":
        yield _bars(question, answers, revealed, named)
    if revealed:
        yield _verdict(question, answers)


def the_key(question: Question) -> str:
    right = listed(plain(question.label(answer)) for answer in question.key)
    return _("The answer: {answer}", answer=right)


def _bars(question: Question, answers: Sequence[Answer], revealed: bool, named: bool) -> Element:
    counts = Counter(answer.answer for answer in answers)
    # A lesson may list its right answer first, so its own order would give the answer away.
    offered = sorted(question.options, key=lambda option: _natural(question.label(option)))
    others = [given for given, _votes in counts.most_common() if given not in offered]
    right = {*question.key, *(answer.answer for answer in answers if answer.right)}

    def bar(option: str) -> Element:
        votes, good = counts[option], revealed and option in right
        who = named and ", ".join(answer.pupil for answer in answers if answer.answer == option)
        return h(
            "li",
            h(
                "span",
                good and [icon("check"), h("span.sq-unseen", _("The answer"))],
                h("span", inline(question.label(option))),
            ),
            h("span.sq-answer-bar", h("i", style=f"width:{100 * votes // (len(answers) or 1)}%")),
            h("b", number(votes)),
            who and h("small", who),
            classes={"sq-right-bar": good},
        )

    return h("ul.sq-answer-bars", map(bar, offered + others[:MOST_BARS]))


def _natural(label: str) -> tuple[int, str]:
    """Sort words by the alphabet, after numbers by their size."""
    return (len(label) if label[:1].isdigit() else 1000, label.casefold())


def _guesses(question: Question, answers: Sequence[Answer], revealed: bool) -> Child:
    if not (values := sorted(int(each.answer) for each in answers if each.answer.isdecimal())):
        return None
    target = _target(question) if revealed else None
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if width * COLUMNS >= max(values[-1], target or 0))
    heights = Counter(value // width for value in values)
    tallest = max(heights.values())
    columns = [
        h(
            "span",
            h(
                "i",
                bool(heights[n]) and number(heights[n]),
                style=f"height:{100 * heights[n] // tallest}%",
            ),
            h("small", n % 5 == 0 and number(n * width)),
            classes={"sq-target": target is not None and n == target // width},
        )
        for n in range(COLUMNS + 1)
    ]
    summary = _(
        "The guesses run from {least} to {most}. The middle one is {middle}.",
        least=values[0],
        most=values[-1],
        middle=median_low(values),
    )
    return h(".sq-histogram", columns, aria_hidden=True), h("p", summary)


def _target(question: Question) -> float | None:
    try:
        target = float(question.key[0])
    except (IndexError, ValueError):
        return None
    return target if isfinite(target) else None


def _tally(part: int, whole: int) -> Child:
    return bool(whole) and h(
        "p.sq-pooled",
        _("All our games together: {part} out of {whole}", part=part, whole=whole),
        " ",
        h("b", percentage(100 * part / whole, 1)),
    )


def _verdict(question: Question, answers: Sequence[Answer]) -> Iterator[Child]:
    if question.marked and answers:
        right = sum(bool(answer.right) for answer in answers)
        mistakes = Counter(answer.answer for answer in answers if answer.right is False)
        words = [_("Right first time: {n} of {total}", n=right, total=len(answers))]
        words += [
            ngettext(
                "The commonest mistake was “{answer}”, from {n} pupil.",
                "The commonest mistake was “{answer}”, from {n} pupils.",
                pupils,
                answer=plain(question.label(mistake)),
            )
            for mistake, pupils in mistakes.most_common(1)
        ]
        yield h("p", ". ".join(words))
    if question.key:
        because = question.because and h("p", inline(question.because))
        yield note(h("b", the_key(question)), because, look="good")
