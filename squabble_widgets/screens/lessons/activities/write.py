"""A short written answer."""

from collections.abc import Iterator
from typing import Any

from squabble_widgets.classroom.answers import LONGEST_ANSWER
from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.game import whole_number
from squabble_widgets.core.language import _
from squabble_widgets.screens.lessons.activities.activity import Activity, Saved
from squabble_widgets.screens.lessons.activities.wording import worded
from squabble_widgets.screens.lessons.posed import Posed
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, note, row
from squabble_widgets.ui.inputs import form, submit, text_box
from squabble_widgets.ui.markup import Child, Element, act, h


class Write(Activity):
    """Asks for a few sentences, which go to the teacher alone. They are not marked.

    The box is `lines` high. Any other keyword fills its `{blank}` in the question.
    """

    draft = Saved("draft", "")

    def __init__(self, visit: Visit, /, question: str, *, lines: int = 3, **blanks: object) -> None:
        super().__init__(visit)
        self._question, self._blanks = question, blanks
        self.lines = whole_number("lines", lines, least=1)
        self._changing = False

    def posed(self) -> list[Posed]:
        return [Posed("written", worded(self._question, **self._blanks))]

    @property
    def finished(self) -> bool:
        return bool(self.answers) and not self._changing

    def type_in(self, text: str) -> None:
        self.draft = text[:LONGEST_ANSWER]

    def hand_in(self, fields: dict[str, str]) -> None:
        self.type_in(fields.get("answer", self.draft))
        if not self.draft.strip():
            raise SquabbleError(_("Write your answer in the box first."))
        self.respond(self.draft.strip().encode(errors="replace").decode())
        self.draft, self._changing = "", False

    def change(self) -> None:
        self.draft, self._changing = self.answers[0].answer, True

    def save_draft(self) -> None:
        if self.draft.strip():
            self.hand_in({})

    def watched(self) -> object:
        return self.finished  # A download saves the draft.

    def summary(self) -> Element:
        return h("div", super().summary(), self.draft and h("p.sq-written", self.draft))

    def contents(self) -> Iterator[Child]:
        yield self.prompt(self.posed()[0].text)
        if self.finished:
            where = (
                _("Handed in to your teacher.")
                if self.sheet.commit
                else _("Saved. It will be in the file when you download your work.")
            )
            yield h("p.sq-written", self.answers[0].answer)
            yield h("div", note(where, look="good"), role="status")
            yield row(button(_("Change my answer"), act(self.change), icon="edit", focus=True))
        else:
            limits: dict[str, Any] = {"lines": self.lines, "maxlength": LONGEST_ANSWER}
            box = text_box(_("My answer"), self.draft, act(self.type_in), name="answer", **limits)
            label = _("Hand in") if self.sheet.commit else _("Save my answer")
            yield form(act(self.hand_in), box, row(submit(label)))
