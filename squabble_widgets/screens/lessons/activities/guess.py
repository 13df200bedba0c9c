"""Guess first, then find out."""

from collections.abc import Iterator

from squabble_widgets.core.game import whole_number
from squabble_widgets.core.language import _
from squabble_widgets.screens.lessons.activities.activity import Activity, Saved
from squabble_widgets.screens.lessons.activities.bars import bar_chart
from squabble_widgets.screens.lessons.activities.wording import amount, worded
from squabble_widgets.screens.lessons.posed import Posed
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, icon_button, row
from squabble_widgets.ui.inputs import slider
from squabble_widgets.ui.markup import Child, act, h


class Guess(Activity):
    """Asks for a guess from 0 to `most`. Without an `answer`, it is kept for later.

    It can be changed until its answer, or an activity that comes `after` it, has been shown.

    `because` is said with the answer. Any other keyword fills its `{blank}` in both texts.
    """

    value = Saved("value", 0)
    made = Saved("made", False)
    looked = Saved("looked", False)
    """The pupil has seen an activity that gives the answer away."""

    def __init__(
        self,
        visit: Visit,
        /,
        question: str,
        *,
        most: int = 100,
        answer: float | None = None,
        because: str = "",
        **blanks: object,
    ) -> None:
        super().__init__(visit)
        self._question, self._answer, self._because = question, answer, because
        self._most, self._blanks = whole_number("most", most, least=1), blanks

    def posed(self) -> list[Posed]:
        text, because = (worded(each, **self._blanks) for each in (self._question, self._because))
        key = () if self._answer is None else (f"{self._answer:.12g}",)
        how = _("Guess from 0 to {most}.", most=self._most)
        return [Posed("guess", text, key=key, because=because, facts=[how])]

    @property
    def settled(self) -> bool:
        return self.made and (self.looked or self._answer is not None)

    def settle(self) -> None:
        self.looked = self.made

    @property
    def result(self) -> int | None:
        return self.value if self.made else None

    @property
    def finished(self) -> bool:
        return self.made

    def watched(self) -> object:
        return self.settled

    def slide(self, value: str) -> None:
        if value.isdecimal() and len(value) < 10:
            self.value = min(int(value), self._most)

    def nudge(self, by: int) -> None:
        self.value = min(max(self.value + by, 0), self._most)

    def commit(self) -> None:
        self.respond(str(self.value))
        self.made = True

    def change(self) -> None:
        self.made = self.settled

    def contents(self) -> Iterator[Child]:
        [posed] = self.posed()
        yield self.prompt(posed.text)
        if not self.made:
            yield row(
                icon_button(_("Less"), act(self.nudge, -1), "minus", repeat=True),
                h("output.sq-figure", amount(self.value)),
                icon_button(_("More"), act(self.nudge, 1), "plus", repeat=True),
                centred=True,
            )
            label = _("My guess, from 0 to {most}", most=self._most)
            yield slider(label, self.value, self._most, act(self.slide))
            sure = button(_("That's my guess"), act(self.commit), icon="check", look="main")
            yield row(sure, centred=True)
        elif self._answer is None:
            yield self.reply(_("You guessed {n}. Let's find out!", n=self.value), good=True)
            if not self.settled:
                again = button(_("Change my guess"), act(self.change), icon="undo", focus=True)
                yield row(again, centred=True)
        else:
            yield bar_chart([(_("My guess"), self.value), (_("The answer"), self._answer)])
            answer = amount(self._answer)
            said = _("You guessed {n}, and it is {answer}.", n=self.value, answer=answer)
            yield self.reply(f"{said} {posed.because}".strip(), good=True)
