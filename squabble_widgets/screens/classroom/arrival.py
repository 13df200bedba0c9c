"""What every page of a class does first: find the class, and identify the visitor's device."""

from weakref import WeakKeyDictionary

from squabble_widgets.classroom.admission import Admission
from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.code_rate_limit import Guesser
from squabble_widgets.classroom.credentials import new_secret
from squabble_widgets.classroom.register import ClassError
from squabble_widgets.core.language import _
from squabble_widgets.screens.visit import Visit

DEVICE = "device-1"

_VISITS: WeakKeyDictionary[Visit, str] = WeakKeyDictionary()
"""A secret for each open page, which its browser never sees and so can't change."""


def classroom_of(visit: Visit) -> Classroom:
    if visit.classroom is None:
        raise ClassError(_("There is no class here. Start one with: squabble serve --classroom"))
    return Classroom(visit.store, visit.classroom)


def admission_for(visit: Visit, classroom: Classroom) -> Admission:
    device = visit.browser.device.get(DEVICE, "") or new_secret()
    visit.browser.device.put(DEVICE, device)
    return Admission(classroom, Guesser(device, _VISITS.setdefault(visit, new_secret())))


def token_key(class_id: str) -> str:
    """Name the place where a tab keeps the token of its child's seat."""
    return f"seat-1:{class_id}"
