"""Bar charts: one to read, and one to draw."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from squabble_widgets.core.game import whole_number
from squabble_widgets.core.language import _, ngettext
from squabble_widgets.deck.field import Field
from squabble_widgets.deck.words import labelled
from squabble_widgets.screens.bio import field_chip
from squabble_widgets.screens.lessons.activities.activity import Activity, Saved, result_of
from squabble_widgets.screens.lessons.activities.arguments import (
    not_empty,
)
from squabble_widgets.screens.lessons.activities.axis import Axis
from squabble_widgets.screens.lessons.activities.wording import amount, percent, worded
from squabble_widgets.screens.lessons.posed import OnPaper, Posed
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Child, Element, act, h

Label = str | int | Field


class Bars(Activity):
    """Draws a bar for each label. A value may be an activity, whose result the bar follows.

    With a `scale`, the lines are that far apart and the pupil reads the values off them.
    `label` puts words round each one, such as "Floors: {label}".
    It stays hidden until `after`, a guess, has been made.
    """

    def __init__(
        self,
        visit: Visit,
        values: Mapping[Label, Activity | float],
        *,
        percent: bool = False,
        scale: int | None = None,
        label: str = "{label}",
        after: Activity | None = None,
    ) -> None:
        super().__init__(visit)
        self.after = after
        self._sources, self._percent = not_empty(values.items()), percent
        self._scale = scale and whole_number("scale", scale, least=1)
        self._label = label
        self._read()  # Anything but a number is refused now, in its cell.

    def watched(self) -> object:
        return super().watched(), self._read()

    def on_paper(self) -> OnPaper:
        bars = [(self._name_on_paper(label, n), n or 0) for label, n in self._read()]
        values = [0, 100 * self._percent, *(value for _name, value in bars)]
        return OnPaper(chart=Axis.up_to(max(values), self._scale, least=min(values)).on_paper(bars))

    def contents(self) -> Child:
        named = [(_name(label, self._label), value) for label, value in self._read()]
        return bar_chart(named, in_percent=self._percent, scale=self._scale)

    def _name_on_paper(self, label: Label, value: float | None) -> str:
        """Give a bar's value with its name, unless the pupil must read it off or work it out."""
        name = worded(self._label, label=_words(label))
        if value is None or self._scale or self.after:
            return name
        return labelled(name.removesuffix(":"), (percent if self._percent else amount)(value))

    def _read(self) -> list[tuple[Label, float | None]]:
        return [(label, result_of(source)) for label, source in self._sources]


class DrawBars(Activity):
    """The pupil drags a bar to each count, on a chart whose lines are `scale` apart."""

    lengths = Saved[dict[str, int]]("lengths", {})
    checked = Saved("checked", False)

    def __init__(self, visit: Visit, counts: Mapping[Label, int], *, scale: int = 2) -> None:
        super().__init__(visit)
        self.counts = [
            (label, whole_number("count", n, 0)) for label, n in not_empty(counts.items())
        ]
        longest = max(n for _label, n in self.counts)
        self.axis = Axis.up_to(longest + 1, whole_number("scale", scale, least=1))

    def posed(self) -> list[Posed]:
        key = ", ".join(str(n) for _label, n in self.counts)
        bars = [(labelled(_words(label), amount(n)), n) for label, n in self.counts]
        chart = self.axis.on_paper(bars)
        return [Posed("task", _("Draw a bar for each number."), key=[key], chart=chart)]

    @property
    def finished(self) -> bool:
        return self.checked and self.result == len(self.counts)

    @property
    def result(self) -> int:
        return sum(self._length(bar) == n for bar, (_label, n) in enumerate(self.counts))

    def drag(self, bar: int, length: str) -> None:
        if length.isdecimal() and len(length) < 10:
            self.lengths |= {str(bar): min(int(length), int(self.axis.end))}
            self.checked = False

    def check(self) -> None:
        if not self.checked:
            drawn = ", ".join(str(self._length(bar)) for bar in range(len(self.counts)))
            self.respond(drawn, self.result == len(self.counts))
        self.checked = True

    def contents(self) -> Iterator[Child]:
        step = self.axis.step
        yield self.prompt(_("Drag each bar to its number. The lines count in {n}s.", n=step))
        yield _chart([self._bar(bar) for bar in range(len(self.counts))], self.axis)
        if self.checked:
            yield self.reply(self._verdict(), good=self.finished)
        if not self.finished:
            # The first check is the one that is marked, so an untouched chart can't be checked.
            begun = act(self.check) if self.lengths else None
            check = button(_("Check my chart"), begun, icon="check", look="main")
            yield row(check, centred=True)

    def _length(self, bar: int) -> int:
        return self.lengths.get(str(bar), 0)

    def _bar(self, bar: int) -> Child:
        (label, wanted), length = self.counts[bar], self._length(bar)
        mark = self.checked and icon("check" if length == wanted else "close")
        handle = h(
            "input",
            type="range",
            min=0,
            max=self.axis.end,
            value=length,
            aria_label=f"{_words(label)}: {amount(wanted)}",
            on_input=act(self.drag, bar),
        )
        return [
            h(".sq-chart-name", mark, _name(label), h("b", amount(wanted))),
            h(".sq-chart-track", self.axis.bar(length), handle),
        ]

    def _verdict(self) -> str:
        for bar, (label, wanted) in enumerate(self.counts):
            if (length := self._length(bar)) != wanted:
                return ngettext(
                    "The bar for {name} shows {n} card, and it should show {wanted}.",
                    "The bar for {name} shows {n} cards, and it should show {wanted}.",
                    length,
                    name=_words(label),
                    wanted=wanted,
                )
        return _("Every bar is right. You have drawn a bar chart!")


def bar_chart(
    bars: Sequence[tuple[Child, float | None]],
    *,
    in_percent: bool = False,
    scale: int | None = None,
    up_to: float = 0,
) -> Element:
    values = [0, up_to, *(value or 0 for _name, value in bars)]
    # A count of one is not marked off in fifths.
    step = scale or (1 if {*values} <= {0, 1} and not in_percent else None)
    axis = Axis.up_to(max(values), step, least=min(values))
    written = percent if in_percent else amount

    def figure(value: float | None) -> Element:
        if value is None:
            return h("small", _("not yet"))
        return h("b", written(value), classes={"sq-unseen": bool(scale)})

    rows = [
        [h(".sq-chart-name", name, figure(value)), h(".sq-chart-track", axis.bar(value or 0))]
        for name, value in bars
    ]
    return _chart(rows, axis, written)


def _chart(rows: Child, axis: Axis, label: Callable[[float], str] = amount) -> Element:
    return h(".sq-chart", rows, axis.draw(label), style=f"--marks:{axis.marks}")


def _words(label: Label) -> str:
    return worded(label.name if isinstance(label, Field) else label)


def _name(label: Label, words: str = "{label}") -> Element:
    return field_chip(label) if isinstance(label, Field) else h("span", worded(words, label=label))
