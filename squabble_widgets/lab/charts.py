"""The lab's charts, in the house palette and with words for those who can't see them."""

import base64
import io
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from math import ceil
from os import PathLike
from typing import IO, NamedTuple

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from squabble_widgets.art.svg import GOLD, INK, NAVY, PAPER, RED, TEAL, WHITE, escape
from squabble_widgets.core.language import _, number, translate
from squabble_widgets.lab.figures import Standing, percent, percentile

PIXELS_AN_INCH = 80
MOST_BARS = 24
LONGEST_NAME = 18
MOST_CHARACTERS_NAMED = 12
# Pyplot is never imported, so a notebook's own figures and style are left alone.
_STYLE = {
    "figure.facecolor": PAPER,
    "axes.facecolor": PAPER,
    "axes.edgecolor": INK,
    "axes.labelcolor": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "font.size": 11,
    "patch.edgecolor": INK,
    "patch.force_edgecolor": True,
    "text.color": INK,
    "text.parse_math": False,
    "xtick.color": INK,
    "ytick.color": INK,
}


class Plot(NamedTuple):
    """One part of a chart. `alt` puts it in words, and its size is in inches."""

    title: str
    alt: str
    draw: Callable[[Axes], None]
    width: float = 4.0
    height: float = 3.2


class Chart:
    """Shows plots side by side. In a cell each is its own picture, so they wrap on a phone."""

    def __init__(self, plots: Sequence[Plot]) -> None:
        self._plots = plots
        self.alt = " ".join(plot.alt for plot in plots)

    def save(self, file: str | PathLike[str]) -> None:
        """Save the chart as PNG, SVG or PDF, according to the ending of the name."""
        if missing := _render(self._plots, file):
            warnings.warn(_boxes_warning(missing), stacklevel=2)

    def html(self) -> str:
        images, missing = zip(*map(_image, self._plots), strict=True)
        note = f"<p>{escape(_boxes_warning(''.join(missing)))}</p>" if any(missing) else ""
        return f"<div>{''.join(images)}{note}</div>"

    def __repr__(self) -> str:
        return self.alt

    _repr_html_ = html


def wins(standings: Sequence[Standing], crashed: Sequence[str] = ()) -> Plot:
    """Plot each bot's win rate, with its likely range."""

    def label(standing: Standing) -> str:
        result = _("crashed") if standing.bot in crashed else percent(standing.rate)
        return f"{_short(standing.bot)}  {result}"

    def draw(axes: Axes) -> None:
        colours = [WHITE if s.bot in crashed else GOLD for s in standings]
        places, rates = range(len(standings)), [100 * s.rate for s in standings]
        below = [100 * (s.rate - s.interval[0]) for s in standings]
        above = [100 * (s.interval[1] - s.rate) for s in standings]
        axes.barh(places, rates, 0.6, color=colours, xerr=[below, above], ecolor=INK, capsize=5)
        axes.set_yticks(places, map(label, standings))
        axes.set(xlim=(0, 100), ylim=(len(standings) - 0.4, -0.6))
        axes.set_xlabel(_("Games won (%), and\nthe likely range"))

    alt = " ".join([_("Bar chart of games won."), *map(str, standings)])
    return Plot(_("Who wins?"), alt, draw, 4.6, max(3.2, 1.2 + 0.35 * len(standings)))


def lengths(counts: Sequence[int], label: str) -> Plot:
    """Plot a histogram of the games' lengths."""
    median = percentile(counts, 0.5)

    def draw(axes: Axes) -> None:
        axes.set(xlabel=translate(label), ylabel=_("Games"))
        if not counts:
            axes.text(0.5, 0.5, _("No game ended."), ha="center")
            return
        step = ceil((max(counts) - min(counts) + 1) / MOST_BARS)
        edges = [edge - 0.5 for edge in range(min(counts), max(counts) + step + 1, step)]
        axes.hist(counts, edges, color=TEAL)
        axes.axvline(median, color=RED, ls="--", lw=2, label=_("Median: {n}", n=median))
        axes.legend(frameon=False)
        axes.margins(y=0.2)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))

    alt = _(
        "Histogram. {what}: from {least} to {most}, with a median of {median}.",
        what=translate(label),
        least=min(counts, default=0),
        most=max(counts, default=0),
        median=median,
    )
    return Plot(_("How long?"), alt if counts else _("No game ended."), draw)


def happenings(averages: Mapping[str, float]) -> Plot:
    """Plot how often each thing happens in an average game."""
    shown = {translate(label): number(average, 2) for label, average in averages.items()}

    def draw(axes: Axes) -> None:
        bars = axes.bar(list(shown), list(averages.values()), 0.6, color=NAVY)
        axes.bar_label(bars, list(shown.values()), padding=3)
        axes.set_ylabel(_("In an average game"))
        axes.set_ylim(0, 1.15 * max(averages.values(), default=0) or 1)

    figures = "; ".join(f"{label}: {average}" for label, average in shown.items())
    alt = _("Bar chart of an average game. {figures}.", figures=figures)
    return Plot(_("What happens?"), alt, draw, 3.6)


def matches(names: Sequence[str], rates: Mapping[tuple[str, str], float]) -> Plot:
    """Plot a grid of each bot's win rate against each other bot."""

    def draw(axes: Axes) -> None:
        grid = [[rates.get((one, other), float("nan")) for other in names] for one in names]
        colours = LinearSegmentedColormap.from_list("house", [WHITE, GOLD])
        axes.imshow(grid, cmap=colours, vmin=0, vmax=1, aspect="auto")
        for (one, other), rate in rates.items():
            place = names.index(other), names.index(one)
            axes.text(*place, number(100 * rate), ha="center", va="center")
        axes.set_yticks(range(len(names)), map(_short, names))
        axes.set_xticks(range(len(names)), map(_short, names), rotation=30, ha="right")
        axes.set_xlabel(_("Games won (%) against this bot"))

    sentences = [
        _("{one} beat {other} in {rate} of their games.", one=one, other=other, rate=percent(rate))
        for (one, other), rate in rates.items()
        if names.index(one) < names.index(other)
    ]
    size = max(3.2, 1.2 + 0.35 * len(names))
    return Plot(_("Who beats whom?"), " ".join(sentences), draw, size + 1.6, size)


def _short(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def _boxes_warning(missing: str) -> str:
    return _(
        "The chart's font has no {characters}, so boxes are drawn instead. Rename the bots, or"
        " choose a font that has them with {code}.",
        characters=" ".join(list(dict.fromkeys(missing))[:MOST_CHARACTERS_NAMED]),
        code='matplotlib.rcParams["font.family"]',
    )


def _image(plot: Plot) -> tuple[str, str]:
    """Give a plot as an HTML picture, and the characters that could not be drawn in it."""
    file = io.BytesIO()
    missing = _render([plot], file)
    source = "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()
    image = (
        f'<img src="{source}" alt="{escape(plot.alt)}" width="{plot.width * PIXELS_AN_INCH:.0f}"'
        ' style="max-width:100%;margin:0 6px 6px 0;border-radius:12px;vertical-align:top">'
    )
    return image, missing


def _render(plots: Sequence[Plot], file: str | PathLike[str] | IO[bytes]) -> str:
    """Draw the plots into a file, and give the characters that the font lacks."""
    widths = [plot.width for plot in plots]
    with rc_context(_STYLE), warnings.catch_warnings(record=True) as caught:  # type: ignore[arg-type]
        warnings.simplefilter("always")
        figure = Figure((sum(widths), max(plot.height for plot in plots)), layout="constrained")
        row = figure.subplots(1, len(plots), width_ratios=widths, squeeze=False)[0]
        for plot, axes in zip(plots, row, strict=True):
            axes.set_title(plot.title)
            plot.draw(axes)
        figure.savefig(file, dpi=2 * PIXELS_AN_INCH)
    glyphs = (re.match(r"Glyph (\d+)", str(warning.message)) for warning in caught)
    return "".join(chr(int(glyph[1])) for glyph in glyphs if glyph)
