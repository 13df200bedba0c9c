"""The app's page of lessons: the list, or one of them."""

from squabble_widgets.art.card import face
from squabble_widgets.art.mascots import moose
from squabble_widgets.core.language import _, translate
from squabble_widgets.deck.loading import builtin_decks, load_deck
from squabble_widgets.games.registry import GAMES
from squabble_widgets.screens.lessons.course import course
from squabble_widgets.screens.lessons.lesson import LessonScreen
from squabble_widgets.screens.lessons.notebook import Lesson
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import picture
from squabble_widgets.ui.markup import Element, h


def lessons_page(visit: Visit, lesson: str = "") -> Screen:
    return LessonScreen(visit, lesson, visit.link("lessons")) if lesson else CoursePage(visit)


class CoursePage(Screen):
    def title(self) -> str:
        return _("Lessons")

    def draw(self) -> Element:
        for_teachers = _(
            "Teachers: each lesson comes as a notebook too. Its one-page guide is beside the "
            "notebook, and in your panel when you show the lesson to a class."
        )
        tiles = [h("li", self._tile(lesson)) for lesson in course(self.visit.lessons).values()]
        credit = "teacher" not in self.visit.absent and h("p.sq-credit", for_teachers)
        return h(".sq-page", h("ul.sq-course", tiles), credit)

    def _tile(self, lesson: Lesson) -> Element:
        return h(
            "button.sq-course-tile",
            picture(_cover(lesson.cover)),
            h(
                "span",
                h("b", translate(lesson.title)),
                h("span.sq-wordy", lesson.question),
                h("small", " · ".join(filter(None, (lesson.for_whom, lesson.length)))),
            ),
            type="button",
            on_tap=self.visit.link("lessons", lesson=lesson.id),
        )


def _cover(name: str) -> str:
    for deck in map(load_deck, builtin_decks()):
        if name in deck:
            return face(deck[name])
    return next(filter(None, (game.card_face(name) for game in GAMES.values())), moose())
