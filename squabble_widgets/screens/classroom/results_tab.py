"""The teacher's Results tab: marks, games and their replays, the cards met, and deleting all."""

import time
from collections.abc import Iterator
from functools import partial

from squabble_widgets.classroom.class_bots import ClassBots
from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.gradebook import as_csv
from squabble_widgets.classroom.register import Match, Member
from squabble_widgets.classroom.results import Result, record_of, results, standing
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.core.language import _, listed, ngettext, number, translate
from squabble_widgets.games.registry import GAMES
from squabble_widgets.screens.classroom.cards_met import CardsMet
from squabble_widgets.screens.classroom.class_lessons import ClassLessons
from squabble_widgets.screens.classroom.past_lessons import PastLessons
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, confirm, dialog, icon_button, row
from squabble_widgets.ui.inputs import menu
from squabble_widgets.ui.markup import Child, Element, act, h
from squabble_widgets.ui.pagination import Pagination

PAGE = 15


class ResultsTab(Screen):
    def __init__(self, visit: Visit, actions: TeacherActions, lessons: ClassLessons) -> None:
        super().__init__(visit)
        self._actions, self._class = actions, actions.classroom
        self._met = CardsMet(visit, self._class)
        self._past_lessons = PastLessons(visit, actions, lessons, self._open)
        self._bots = ClassBots(self._class)
        self._entrants: dict[Member, str] = {}
        self._page = 0
        self._opened: tuple[str, Screen] | None = None
        """A replay or a lesson's marks, under its title."""

    def download(self) -> None:
        name = f"squabble-results-{time.strftime('%Y-%m-%d')}.csv"
        # Every game is replayed, on a thread that needs a view of the class to itself.
        classroom = Classroom(self._class.store, self._class.id)
        self.browser.work(
            _("Counting every game…"),
            lambda _progress: as_csv([Result._fields, *results(classroom)]),
            lambda file: self.browser.download(name, file, "text/csv"),
        )

    def step_through(self, match_id: int) -> None:
        from squabble_widgets.screens.replay import ReplayScreen

        room = self._class.watched(self._class.register.matches[match_id])
        self._open("", ReplayScreen(self.visit, record_of(room), room.deck, room.players))

    def go_back(self) -> None:
        self._opened = None

    def turn_games_to(self, page: int) -> None:
        self._page = page

    def feature(self, name: str) -> None:
        if not name or name in {card.name for card in self._met.cards()}:
            self._actions.feature(name)

    def offer_to_delete(self) -> None:
        confirm(
            self.browser,
            _("Delete this class?"),
            _(
                "Every name, answer, mark and game is erased for good, and an empty class begins "
                "under a new code. Download the gradebook and results first if you want them."
            ),
            _("Delete it all"),
            act(self._actions.delete_class),
        )

    def offer_new_link(self) -> None:
        why = _("Do this if a child has seen it. The old link and the projector's stop working.")
        question = _("Change the teacher's link?")
        confirm(self.browser, question, why, _("Change it"), act(self.new_link), icon="swap")

    def new_link(self) -> None:
        self._actions.change_secrets()
        self.visit.open("teacher", secret=self._class.secret)
        self.browser.show(partial(_new_link_box, self.visit, self._class.teacher_link))

    def poll(self) -> bool:
        return self._bots.entrants() != self._entrants

    def update(self) -> None:
        self._entrants = self._bots.entrants()
        if not self._class.register.children:
            self._opened = None
        if self._opened:
            self._opened[1].update()

    def draw(self) -> Element:
        if self._opened:
            title, screen = self._opened
            back = button(_("Back to the results"), act(self.go_back), icon="back", focus=True)
            return h(".sq-floor", row(back, title and h("h2", title)), screen.draw(), key="opened")
        return h(
            ".sq-records",
            h(
                ".sq-floor",
                bool(self._class.register.runs) and self._past_lessons.draw(),
                self._bots_handed_in(),
                h("section.sq-sheet", h("h2", _("Games")), self._games()),
            ),
            h(".sq-floor", self._talk(), self._data()),
        )

    def _open(self, title: str, screen: Screen) -> None:
        self._opened = title, screen

    def _bots_handed_in(self) -> Element | None:
        if not self._entrants:
            return None
        about = _(
            "Read them first. Then run {call} in a notebook.",
            call="sw.tournament(teacher.run_bots())",
        )
        bots = [
            h("details", h("summary", child.real_name or child.name), h("pre", code), key=child.id)
            for child, code in self._entrants.items()
        ]
        return h(
            "section.sq-sheet.sq-bot-source", h("h2", _("Bots handed in")), h("p", about), bots
        )

    def _games(self) -> Iterator[Child]:
        matches = sorted(self._class.register.matches.values(), key=lambda m: (-m.round, m.id))
        if not matches:
            yield h("p", _("No games yet."))
            return
        page = Pagination(matches, PAGE, self._page)
        yield row(button(_("Download results (CSV)"), act(self.download), icon="download"))
        yield h("ul.sq-games-played", map(self._game, page.things))
        yield page.turner(self.turn_games_to)

    def _game(self, match: Match) -> Element:
        register, room = self._class.register, self._class.watched(match)
        game, (scores, winners, played) = room.game, standing(room.game)
        where = _("Game {number}, table {table}", number=match.id, table=match.table)
        names = []
        for player, sitter in zip(room.players, match.sitters, strict=True):
            name = register.real_name(sitter) or player.name
            names.append(_("{name} (a robot played)", name=name) if sitter.stood_in_for else name)
        if not game.over:
            outcome = _("Playing") if register.is_current(match) else _("Unfinished")
        elif played:
            won = listed(names[seat] for seat in winners)
            outcome = ngettext("{names} won", "{names} won", len(winners), names=won)
        else:
            outcome = _("Not played")
        points = " · ".join(f"{n} {number(s)}" for n, s in zip(names, scores, strict=True))
        # A game in play has secrets, and the teacher's screen may be on the wall.
        replay = act(self.step_through, match.id) if game.over else None
        return h(
            "li",
            h("div", h("b", where), h("small", translate(GAMES[game.kind].title))),
            h("div", h("b", outcome), h("small", points)),
            icon_button(_("Step through: {game}", game=where), replay, "play"),
            key=match.id,
        )

    def _talk(self) -> Element | None:
        if not (cards := self._met.cards()):
            return None
        names = {"": _("Let the projector choose")} | {
            c.name: translate(c.name) for c in sorted(cards, key=lambda c: c.name)
        }
        featured = self._class.register.status.featured
        return h(
            "section.sq-sheet",
            h("h2", _("Talk about a card")),
            h("p", _("When the games end, the projector shows the cards that the class met.")),
            menu(_("Show this one now"), names, featured, act(self.feature)),
        )

    def _data(self) -> Element:
        delete, change = act(self.offer_to_delete), act(self.offer_new_link)
        return h(
            "section.sq-sheet",
            h("h2", _("This class's data")),
            h("p", _("Names, answers and moves are kept until you delete them.")),
            row(
                button(_("Delete and begin a new class"), delete, icon="trash", look="danger"),
                self.visit.router and button(_("Change my link"), change, icon="lock"),
            ),
        )


def _new_link_box(visit: Visit, link: str) -> Element:
    return dialog(
        _("Your new link"),
        h("p", _("Keep it to yourself. It is also printed the next time the class is started.")),
        h("code.sq-address", link),
        close=act(visit.browser.close),
    )
