"""What the teacher can do for one child."""

import time
from functools import partial

from squabble_widgets.classroom.class_marks import names_for_marks
from squabble_widgets.classroom.names import LONGEST_NAME
from squabble_widgets.classroom.register import Member
from squabble_widgets.classroom.teacher_actions import RETURN_MINUTES, TeacherActions
from squabble_widgets.core.language import _
from squabble_widgets.screens.classroom.way_in import short_address
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, closing, confirm, dialog, note
from squabble_widgets.ui.inputs import form, submit, text_box
from squabble_widgets.ui.markup import Action, Element, act, h


class ChildDialog(Screen):
    """A dialogue about one child. It offers `move` only where the tables are in view.

    A child who has been removed can still be given a real name, for the marks that they left.
    """

    def __init__(
        self, visit: Visit, actions: TeacherActions, child: int, move: Action | None
    ) -> None:
        super().__init__(visit)
        self._actions, self._id, self._move = actions, child, move
        self._asked_for_code = False

    def save_names(self, child_id: int, typed: dict[str, str]) -> None:
        child = self._actions.classroom.register.child(child_id, even_removed=True)
        if (name := typed.get("name", child.typed)) != child.typed:
            self._actions.rename(child_id, name)
        if (real_name := typed.get("real_name", child.real_name)) != child.real_name:
            self._actions.note_real_name(child_id, real_name)
        self.browser.close()
        names = names_for_marks(self._actions.classroom.register)
        if list(names.values()).count(name := names[child_id]) > 1:
            self.browser.tell(
                _("Another player is {name} too, so their marks are put together.", name=name)
            )

    def give_code(self, child: int) -> None:
        self._actions.return_code(child)
        self._asked_for_code = True

    def offer_to_remove(self, child: int, name: str) -> None:
        confirm(
            self.browser,
            _("Remove {name}?", name=name),
            _("A robot finishes their game. Lock the class if they shouldn't join again."),
            _("Remove"),
            act(self._actions.remove, child),
        )

    def draw(self) -> Element:
        child = self._actions.classroom.register.child(self._id, even_removed=True)
        body = self._code(child) if self._asked_for_code else self._buttons(child)
        return dialog(child.name, body, close=act(self.browser.close))

    def _buttons(self, child: Member) -> Element:
        box = partial(text_box, action=None, maxlength=LONGEST_NAME)
        real_name = box(_("Real name, for you alone"), child.real_name, name="real_name")
        name = box(_("Name that everyone sees"), child.typed, name="name", placeholder=child.name)
        save = act(self.save_names, child.id)
        names = form(save, real_name, not child.removed and name, submit(_("Save")))
        if child.removed:
            return h(".sq-child-box", names)
        remove = act(self.offer_to_remove, child.id, child.name)
        return h(
            ".sq-child-box",
            names,
            self._move is not None and button(_("Move to another seat"), self._move, icon="swap"),
            self._stand_in(child),
            button(_("Carry on with another device"), act(self.give_code, child.id), icon="lock"),
            button(_("Remove from the class"), remove, icon="trash", look="danger"),
        )

    def _stand_in(self, child: Member) -> Element | None:
        register = self._actions.classroom.register
        if not register.place_of(child.id):
            return None
        on = not register.sitter_of(child.id).stood_in_for
        label = _("Let a robot play for them") if on else _("Give the seat back")
        action = closing(self.browser, act(self._actions.hand_to_bot, child.id, on))
        return button(label, action, icon="robot" if on else "person")

    def _code(self, child: Member) -> Element:
        if not child.return_code:
            return note(_("{name} is back.", name=child.name), look="good")
        if child.return_by < time.time():
            return button(_("Make a new code"), act(self.give_code, child.id), icon="again")
        address = short_address(self._actions.classroom)
        return h(
            ".sq-child-box",
            h("p", _("On the other device, type this in place of the class code:")),
            h("b.sq-code", child.return_code),
            address and h("p", _("The address is {address}", address=address)),
            h("p", _("It works once, within {n} minutes.", n=RETURN_MINUTES)),
        )
