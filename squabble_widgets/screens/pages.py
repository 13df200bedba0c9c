"""Opens a page of the app by the name that it has in a link."""
# ruff: noqa: C901, N813

from collections.abc import Callable
from inspect import signature

from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.language import _
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit


def open_page(visit: Visit, name: str, parameters: dict[str, str]) -> Screen:
    """Make the page. It is imported only now, so that the app starts quickly."""
    page: Callable[..., Screen]
    match name:
        case "setup":
            from squabble_widgets.screens.setup import setup_page as page
        case "play":
            from squabble_widgets.screens.play import play_page as page
        case "games":
            from squabble_widgets.screens.my_games import MyGamesPage as page
        case "album":
            from squabble_widgets.screens.album.page import AlbumPage as page
        case "lessons":
            from squabble_widgets.screens.lessons.page import lessons_page as page
        case "editor":
            from squabble_widgets.screens.editor.page import EditorPage as page
        case "print":
            from squabble_widgets.screens.printing import PrintPage as page
        case "join":
            from squabble_widgets.screens.classroom.join import JoinPage as page
        case "teacher":
            from squabble_widgets.screens.classroom.teacher import TeacherPage as page
        case "projector":
            from squabble_widgets.screens.classroom.projector import ProjectorPage as page
        case _unknown:
            raise _bad_link()
    try:
        signature(page).bind(visit, **parameters)
    except TypeError:
        raise _bad_link() from None
    return page(visit, **parameters)


def _bad_link() -> SquabbleError:
    return SquabbleError(_("That link leads nowhere. Check it, or start from here."))
