"""When a class needs a child on its page, and not elsewhere in the app."""

from functools import cached_property

from squabble_widgets.classroom.admission import Admission
from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.register import Member
from squabble_widgets.screens.classroom.arrival import classroom_of, token_key
from squabble_widgets.screens.home import CLASS_PAGE
from squabble_widgets.screens.visit import Visit


def is_needed(classroom: Classroom, child: Member) -> bool:
    """Say whether the class is paused or in a lesson, or the child's table is playing."""
    register = classroom.register
    if register.status.paused or register.choices.lesson:
        return True
    match = register.match_of(child.id)
    return match is not None and not classroom.is_over(match)


class ReturnToClass:
    """Watches the class for a child who is on another page, such as the album."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def is_due(self) -> bool:
        tab = self._visit.tab
        token = tab.get(token_key(self._visit.classroom or ""), "")
        if not token or tab.get(CLASS_PAGE):  # A teacher may have tried joining in their own tab.
            return False
        self._class.sync()
        if child := Admission(self._class).recognise(token):
            self._class.attendance.mark(child.id)
        return bool(child and is_needed(self._class, child))

    @cached_property
    def _class(self) -> Classroom:
        return classroom_of(self._visit)
