"""The parts that every game's table draws: the curtain, the round, the outcome and the rules."""

from collections.abc import Callable

from squabble_widgets.core.game import Seat, View
from squabble_widgets.core.language import _
from squabble_widgets.screens.seating import Seating
from squabble_widgets.screens.seats import avatar
from squabble_widgets.ui.controls import button, cue, dialog, read_aloud, row
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Action, Child, Element, h

MOST_PIPS = 16
MOST_ROWS = 5
CONFETTI = 36


def curtain(seating: Seating, seat: Seat, lift: Action) -> Element:
    """Draw what stands in place of a hand until its player has the shared device."""
    name = seating.name(seat)
    ask = _("Pass the game to {name}", name=name)
    return h(
        "section.sq-curtain",
        # A child will tap their picture, so it does what the button does.
        avatar(seat, seating.players[seat], on_tap=lift),
        resting_heading(ask),
        h("p", _("Everyone else, look away!")),
        button(_("I'm {name}", name=name), lift, icon="eye", look="main"),
        cue("curtain", ask),
        key=f"curtain {seat}",
        scene=True,
    )


def resting_heading(words: str) -> Element:
    """Draw a heading that takes the keyboard, so that one Enter too many presses nothing."""
    return h("h2", words, tabindex=-1, focus=True)


def round_counter(played: int, left: int | None) -> Element:
    """Draw the number of the round, and how many are left if a bell will ring."""
    total = 0 if left is None else played + left
    pips = [h("i", classes={"sq-done": n < played}) for n in range(min(total, MOST_PIPS))]
    return h(
        "p.sq-rounds",
        round_in_words(played, left),
        1 < total <= MOST_PIPS and h("span.sq-pips", pips, aria_hidden=True),
    )


def round_in_words(played: int, left: int | None) -> str:
    if left is None:
        return _("Round {n}", n=played + 1)
    return _("Round {n} of {total}", n=played + min(left, 1), total=played + left)


def outcome(seating: Seating, view: View) -> Element:
    """Announce who has won, with confetti if a person is among them."""
    winners = view["winners"]
    if len(winners) > 1:
        headline = _("{names} share the win!", names=seating.listed(winners))
    elif seating.is_you(winners[0]):
        headline = _("You win!")
    else:
        headline = _("{name} wins!", name=seating.name(winners[0]))
    cheer = any(not seating.players[seat].bot for seat in winners)
    confetti = [
        h("i", style=f"--across:{n / CONFETTI:.2f};--late:{n * 7 % 11}") for n in range(CONFETTI)
    ]
    return h(
        ".sq-outcome",
        cheer and h(".sq-confetti", confetti, aria_hidden=True),
        h(".sq-winners", icon("trophy"), map(seating.avatar, winners)),
        resting_heading(headline),
        cue("outcome", headline, "win" if cheer else "bell"),
    )


def ranked(view: View) -> list[Seat]:
    """List the seats from the highest score to the lowest."""
    return sorted(range(len(view["scores"])), key=lambda seat: -view["scores"][seat])


def final_standings(seating: Seating, view: View, why: str, score: Callable[[int], Child]) -> Child:
    """Draw the outcome, why the game ended, and every player's final score."""
    standings = [
        h("li.sq-standing", seating.avatar(s), h("b", seating.name(s)), score(view["scores"][s]))
        for s in ranked(view)
    ]
    return h("div", outcome(seating, view), h("p.sq-wordy", why)), h("ul.sq-standings", standings)


def bell_dialog(what_it_does: str, ring: Action, close: Action, *, aloud: bool) -> Element:
    question = _("Ring the bell?")
    return dialog(
        question,
        h("p", what_it_does),
        row(
            button(_("Keep playing"), close, icon="play", look="main"),
            button(_("Ring the bell"), ring, icon="bell"),
        ),
        aloud and cue("bell", f"{question} {what_it_does}"),
        close=close,
    )


def fitted(count: int) -> str:
    """Give the style that makes this many cards as large as their box allows. See `table.css`."""
    shapes = {-(-count // rows): rows for rows in range(min(count, MOST_ROWS), 0, -1)}
    sizes = [
        f"min(100cqw / {across} - var(--beside), ((100cqh - 11px) / {rows} - var(--below)) / 1.4)"
        for across, rows in shapes.items()
    ]
    return f"--fitted:max({','.join(sizes)})"


def rules_dialog(rules: list[tuple[Child, str]], close: Action, *, aloud: bool) -> Element:
    lines = [h("li", h(".sq-how-picture", shown), h("p", words)) for shown, words in rules]
    spoken = " ".join(words for _shown, words in rules)
    how = h(".sq-how", h("ol", lines), read_aloud(spoken))
    return dialog(_("How to play"), how, aloud and cue("rules", spoken), close=close)
