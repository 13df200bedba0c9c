"""The end of the game: who won, why, and a scientist of a school that the winner built."""

from squabble_widgets.core.language import _, marked, ngettext, number, translate
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.screens.meet import Meet
from squabble_widgets.screens.table_parts import final_standings, ranked
from squabble_widgets.screens.university.campus import large_campus
from squabble_widgets.screens.university.score_sheet import score_sheet
from squabble_widgets.screens.university.snapshot import Snapshot
from squabble_widgets.ui.controls import cue, row
from squabble_widgets.ui.markup import Child, Element, h
from squabble_widgets.university.cards import Kind, full_name, kinds
from squabble_widgets.university.view import UniversityView

ENDINGS = {
    "bell": marked("The bell has rung, and the most points win."),
    "deck_empty": marked("The deck has run out, and the most points win."),
    "graduate_meld": marked("The Graduate meld has been made, and the most points win."),
}


def ending(now: Snapshot, again: Child) -> Element:
    scores, seats = now.view["scores"], ranked(now.view)
    why = translate(ENDINGS[now.view["ending"] or ""])
    return h(
        ".sq-page.sq-u-ending",
        h(
            ".sq-tabletop.sq-u-final",
            final_standings(now.seating, now.view, why, _score),
            row(again),
        ),
        cue("scores", " ".join(_standing(now.seating.name(s), scores[s]) for s in seats)),
        large_campus(now, seats[0], opens=False),
        h(
            ".sq-u-afterwards",
            h("section.sq-sheet", h("h2", _("Score sheet")), score_sheet(now, seats)),
            Meet(now.visit, scientists(now.view)).draw(_why_featured(now)),
            style=f"--players:{len(scores)}",
        ),
        scene=True,
    )


def _score(points: int) -> Element:
    return h("strong.sq-score", number(points))


def _standing(name: str, score: int) -> str:
    return ngettext("{name} has {n} point.", "{name} has {n} points.", score, name=name)


def scientists(view: UniversityView) -> list[Card]:
    """List a scientist for each school of the leading campus, the tallest school first."""
    return [load_deck("scientists")[school.scientist] for school in _schools(view)]


def _schools(view: UniversityView) -> list[Kind]:
    """List the leader's schools, tallest first. A winner with none gets a likely first one."""
    floors = view["campuses"][ranked(view)[0]]["schools"]
    built = sorted(filter(floors.get, floors), key=lambda school: -floors[school])
    return [kinds()[school] for school in built or ["Natural Sciences"]]


def _why_featured(now: Snapshot) -> str:
    school, leader = _schools(now.view)[0], ranked(now.view)[0]
    if not now.view["campuses"][leader]["schools"][school.name]:
        return translate(school.link)
    built = _("{name} built {cards}.", name=now.seating.name(leader), cards=full_name(school.name))
    return f"{built} {translate(school.link)}"
