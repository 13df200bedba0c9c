"""How children get into a class: its code, its address and its QR code."""

from functools import lru_cache

from squabble_widgets.classroom.classroom import DEFAULT_ID, Classroom
from squabble_widgets.core.language import _
from squabble_widgets.ui.controls import picture
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.markup import Child, Element, h


def way_in(classroom: Classroom, store: str) -> Element:
    """Draw the projector's invitation."""
    if classroom.register.status.locked:
        return h(".sq-way-in", icon("lock"), h("h2", _("The class is locked")))
    where: Child = h("p", _("In a notebook, run"), h("b.sq-address", join_call(classroom, store)))
    if classroom.address:
        where = [
            picture(_qr_code(classroom.join_link), _("QR code to join"), "span.sq-qr"),
            h("p", _("Scan it, or go to"), h("b.sq-address", short_address(classroom))),
        ]
    return h(".sq-way-in", where, h("p", _("Class code"), h("b.sq-code", classroom.code)))


def tickets(classroom: Classroom, store: str) -> Child:
    """Draw the code and the address, small."""
    label, where = _("In a notebook, run"), join_call(classroom, store)
    if classroom.address:
        label, where = _("Address"), short_address(classroom)
    return (
        h("p.sq-ticket", h("small", _("Class code")), " ", h("b.sq-code", classroom.code)),
        h("p.sq-ticket", h("small", label), " ", h("b", where)),
    )


def join_call(classroom: Classroom, store: str) -> str:
    named = [f'"{store}"' if store else "", _unless_usual(classroom, 'classroom="{}"')]
    return f"sw.join_class({', '.join(filter(None, named))})"


def serve_command(classroom: Classroom, store: str) -> str:
    named = f' --store "{store}"' if store else ""
    return f"squabble serve --classroom{named}{_unless_usual(classroom, ' --class {}')}"


def short_address(classroom: Classroom) -> str:
    """Cut an address to what a child must type. Browsers try http for a numeric one."""
    return classroom.address.removeprefix("http://").removesuffix("/")


def _unless_usual(classroom: Classroom, option: str) -> str:
    return "" if classroom.id == DEFAULT_ID else option.format(classroom.id)


@lru_cache(maxsize=2)
def _qr_code(link: str) -> str:
    import segno

    code = segno.make(link, error="l", micro=False)
    return code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
