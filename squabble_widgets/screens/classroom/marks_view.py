"""A lesson's marks in a class, where each pupil leads to what the teacher can do for them."""

from collections.abc import Callable

from squabble_widgets.classroom.class_marks import names_for_marks
from squabble_widgets.classroom.marks import Pupil, Sheet
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.core.language import _
from squabble_widgets.screens.classroom.child_dialog import ChildDialog
from squabble_widgets.screens.marks.view import MarksView
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, row
from squabble_widgets.ui.markup import Child, act


class ClassMarksView(MarksView):
    def __init__(self, visit: Visit, actions: TeacherActions, sheet: Callable[[], Sheet]) -> None:
        super().__init__(visit, sheet)
        self._actions = actions

    def open_child(self, child: int) -> None:
        self.browser.show(ChildDialog(self.visit, self._actions, child, None).draw)

    def _pupil_tools(self, pupil: Pupil) -> Child:
        register = self._actions.classroom.register
        names = names_for_marks(register)
        return row(
            button(_("More for {name}", name=c.name), act(self.open_child, c.id), icon="person")
            for c in register.children.values()
            if names[c.id] == pupil.name
        )
