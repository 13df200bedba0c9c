import re
from itertools import combinations, combinations_with_replacement, pairwise
from statistics import mean, median

import pytest

import squabble_widgets as sw
from squabble_widgets.classroom.answers import mark
from squabble_widgets.core.language import speaking, translate
from squabble_widgets.core.shipped import shipped
from squabble_widgets.deck.checking import FEWEST_TO_DEAL
from squabble_widgets.screens.lessons.activities.bars import DrawBars
from squabble_widgets.screens.lessons.activities.campus import scores
from squabble_widgets.screens.lessons.activities.duels import Evidence
from squabble_widgets.screens.lessons.activities.likelihood import Pairs, squabble
from squabble_widgets.screens.lessons.activities.rounds import Rounds
from squabble_widgets.screens.lessons.activities.venn import Venn
from squabble_widgets.screens.lessons.course import course
from squabble_widgets.screens.lessons.lesson import LessonScreen
from squabble_widgets.screens.lessons.outlines import outline_of
from squabble_widgets.screens.visit import Visit
from squabble_widgets.university.pack import standard_pack
from squabble_widgets.university.scoring import (
    BONUS_POINTS,
    FURTHER_CARD_POINTS,
    MELD_POINTS,
    RANK_POINTS,
)
from tests.lessons.pupil import activities_of, right_answers

PARTS = [
    "Aims",
    "Timing",
    "What to say",
    "Answers",
    "Common mistakes",
    "Easier and harder",
    "Without computers",
]
WORDS_ON_A_PAGE = 520
DECK = sw.load_deck()
SCHOOLS = standard_pack().basic_schools


def lesson(number):
    return list(course())[number - 1]


def guide(name, language="en"):
    name = lesson(name) if isinstance(name, int) else name
    folder = shipped("lessons") / "guides" / ("" if language == "en" else language)
    return (folder / f"{name}.md").read_text(encoding="utf-8")


def found(number, kind):
    return [one for one in activities_of(lesson(number)) if type(one).__name__ == kind]


def minutes(text):
    return [*map(int, re.findall(r"^\| (\d+) \|", text, re.MULTILINE))]


@pytest.mark.parametrize("name", course())
def test_a_guide_is_one_page_with_all_seven_parts(name):
    text = guide(name)
    assert re.findall(r"^## (.*)", text, re.MULTILINE) == PARTS
    assert len(re.findall(r"\w\S*", text)) <= WORDS_ON_A_PAGE
    assert "Ages {} to {},".format(*course()[name].ages) in text
    periods = [sum(minutes(part)) for part in re.split(r"(?=\| \d+ \| \*\*Part two)", text)]
    assert periods == [40] * course()[name].periods


@pytest.mark.parametrize("name", course())
def test_the_spanish_guide_has_the_same_title_parts_and_timing(name):
    spanish = guide(name, "es")
    with speaking("es"):
        assert spanish.startswith(f"# Guía docente: {translate(course()[name].title)}\n")
    assert spanish.count("\n## ") == len(PARTS)
    assert minutes(spanish) == minutes(guide(name))


@pytest.mark.parametrize("name", course())
@pytest.mark.parametrize("language", ["en", "es"])
def test_a_guide_gives_the_answer_to_every_question(name, language):
    text = guide(name, language).replace("\N{NO-BREAK SPACE}", " ")
    with speaking(language):
        for activity in (one for one in activities_of(name) if isinstance(one, Rounds)):
            answers = [a.replace("\N{NO-BREAK SPACE}", " ") for a in right_answers(activity)]
            if isinstance(activity, Evidence):
                assert ", ".join(str(answer.count(" or ") + 1) for answer in answers) in text
                assert f": {answers[-1]}." in text
            elif isinstance(activity, Venn):
                for card, place in zip(activity.topics, answers, strict=True):
                    assert re.search(rf"{card.name}[^.]* {place}\.", text)
            else:
                assert "; ".join(answer.removeprefix("¡Sí! ") for answer in answers) in text


def test_every_link_leads_somewhere():
    pages = [*shipped("lessons").rglob("*.md"), *shipped("lessons").rglob("*.ipynb")]
    for page in (page for page in pages if ".ipynb_checkpoints" not in page.parts):
        for link in re.findall(r"\]\(([\w./-]+)\)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), (page.name, link)


def test_the_counts_of_the_fields():
    [chart] = found(3, "DrawBars")
    assert ", ".join(f"{field.name} {n}" for field, n in chart.counts) in guide(3)
    total, twice = sum(n for _field, n in chart.counts), sum(len(c.fields) == 2 for c in DECK)
    assert f"up to {total} and the deck has {len(DECK)} cards, because {twice} cards" in guide(3)
    assert total == len(DECK) + twice


def test_the_medians():
    [plot] = found(5, "DotPlot")
    winners, others = ([card.citations for card in cards] for cards in plot.groups.values())
    everyone = winners + others
    assert f"The {len(everyone)} Scopus cards have a median of {median(everyone):,.0f}" in guide(5)
    assert f"{median(winners):,} for the {len(winners)} prize winners" in guide(5)
    assert f"{median(others):,} for the {len(others)} others" in guide(5)
    assert median(winners) > median(everyone)
    assert all(mean(group) > median(group) for group in (winners, others))


def test_the_probabilities():
    [tiny] = found(6, "Pairs")
    assert f"{sum(map(squabble, tiny.pairs))} of the {len(tiny.pairs)} pairs" in guide(6)
    pairs, threes = ([*map(squabble, combinations(DECK, n))] for n in (2, 3))
    assert (
        f"{sum(pairs)} of the {len(pairs):,} pairs squabble, which is {mean(pairs):.1%}" in guide(6)
    )
    assert f"{mean(threes):.1%} of all sets of three" in guide(6)
    [bars] = found(6, "Bars")
    assert dict(bars._read())["Counted exactly"] == pytest.approx(100 * mean(pairs))


def test_the_best_campuses():
    wide, tall = found(7, "BuildCampus")
    assert f"the best is {wide.best}, with every card in one school" in guide(7)
    assert f"the best is {tall.best}, with one card in each school" in guide(7)
    assert scores(["Athletics"] * wide.cards, wide.rival)[0] == wide.best
    assert scores(SCHOOLS, tall.rival)[0] == tall.best
    assert f"scores {', '.join(map(str, RANK_POINTS[1:]))}." in guide(7)
    assert f"{BONUS_POINTS} points, and the first meld is {MELD_POINTS[0]}" in guide(7)
    assert f"Each further card adds {FURTHER_CARD_POINTS}." in guide(7)


def test_every_best_campus_beats_its_rival():
    wide, tall = found(7, "BuildCampus")
    for task in (wide, tall):
        results = [scores(c, task.rival) for c in combinations_with_replacement(SCHOOLS, 7)]
        theirs = sorted({rival for mine, rival in results if mine == task.best})
        assert task.best > theirs[-1]
        assert f"beats the rival's {', or '.join(map(str, theirs))}" in guide(7)
    assert "(Yes, by {} to {}.)".format(*scores(SCHOOLS, wide.rival)) in guide(7)
    assert "Dr Tall wins by {} to {}.".format(*scores(tall.rival, wide.rival)) in guide(7)
    *gaps, last = (later - earlier for earlier, later in pairwise(RANK_POINTS[1:]))
    assert f"The gaps are {', '.join(map(str, gaps))} and {last}," in guide(7)


@pytest.mark.parametrize("reply", ["Andre Geim", "Omar Yaghi"])
@pytest.mark.parametrize(("first", "winner"), [("Thomas Kuhn", 0), ("Alan Turing", 1)])
def test_only_starting_the_shift_wins_the_puzzle(first, winner, reply):
    [cell] = [c for step in course()[lesson(4)].steps for c in step if "puzzle =" in c.source]
    names = {"sw": sw}
    exec(cell.source.rpartition("\n")[0], names)
    game = names["puzzle"]
    game.play(0, first)
    game.play(1, reply)
    while not game.over:
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
    assert game.winners == (winner,)
    assert "play Thomas Kuhn first" in guide(4)


def test_games_that_always_deal_the_shift_squabble_less_than_random_pairs():
    games = sw.simulate(games=600, seed=1, rounds=12, always_shift=True, progress=False)
    [said] = re.findall(r"settles near (\d+)%", guide(6))
    share = 100 * games.totals["squabbles"] / games.totals["reveals"]
    assert share == pytest.approx(int(said), abs=1)


def test_the_first_lesson_compares_only_numbers_that_were_counted():
    [duels] = found(1, "WhoWins")
    by_number = [pair for pair in duels.topics if pair[0].prizes == pair[1].prizes]
    assert by_number
    assert not any(card.game_value for pair in by_number for card in pair)


def test_the_plans():
    [plan] = found(8, "BotPlan")
    plan.test()
    plan.plan = {"shift": "fewest", "squabble": "strongest", "usual": "strongest"}
    plan.test()
    strong, unplanned = map(int, re.findall(r"wins? about (\d+)%", guide(8)))
    assert [*plan.tested.values()] == pytest.approx([unplanned, strong], abs=7)


def test_the_size_of_a_class_deck():
    assert f"need {FEWEST_TO_DEAL} cards" in guide(9)


@pytest.mark.parametrize("name", course())
def test_a_pupil_who_follows_the_key_gets_every_mark(name):
    page = LessonScreen(Visit.new(), name)
    page.go(len(page.lesson.steps) - 1)
    for activity in page.sheet.activities():
        if isinstance(activity, Rounds):
            for place, posed in enumerate(activity.posed()):
                activity.place, activity.tried = place, []
                activity.answer(place, posed.options.index(posed.key[0]))
        elif isinstance(activity, Pairs):
            activity.marked = [n for n, pair in enumerate(activity.pairs) if squabble(pair)]
            activity.check()
        elif isinstance(activity, DrawBars):
            for bar, (_field, count) in enumerate(activity.counts):
                activity.drag(bar, str(count))
            activity.check()
    outline = outline_of(page.lesson)
    assert mark(page.sheet.answers(), outline) == (outline.out_of,) * 3
