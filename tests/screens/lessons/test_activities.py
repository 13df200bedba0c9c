import json
from dataclasses import replace
from random import Random
from statistics import median

import pytest

import squabble_widgets as sw
from squabble_widgets.deck.card import Card
from squabble_widgets.screens.lessons.activities.axis import Axis
from squabble_widgets.screens.lessons.activities.bars import Bars, DrawBars
from squabble_widgets.screens.lessons.activities.bot_plan import BotPlan
from squabble_widgets.screens.lessons.activities.campus import BuildCampus, Trades, scores
from squabble_widgets.screens.lessons.activities.dots import DotPlot, Samples
from squabble_widgets.screens.lessons.activities.duels import Evidence, WhoWins
from squabble_widgets.screens.lessons.activities.guess import Guess
from squabble_widgets.screens.lessons.activities.likelihood import Deals, Pairs, Tally
from squabble_widgets.screens.lessons.activities.people import Cards, WhoCameFirst, WhoDidIt
from squabble_widgets.screens.lessons.activities.place_value import Bigger, Rounding, SpellOut
from squabble_widgets.screens.lessons.activities.quiz import Ask, Quiz
from squabble_widgets.screens.lessons.activities.rounds import Rounds
from squabble_widgets.screens.lessons.activities.venn import Venn
from squabble_widgets.screens.lessons.activities.write import Write
from squabble_widgets.screens.lessons.course import course
from tests.lessons.pupil import activities_of, doing
from tests.screens.visitor import Visitor

SCOPUS = [card for card in sw.load_deck() if card.citations_index == "Scopus"]


def card(citations, *fields, name=None, prizes=0):
    return Card(name or f"Dr {citations}", fields or (f"Field {citations}",), citations, prizes)


def said(pupil):
    return pupil.page.all("sq-reply")[0].text


def controls(pupil):
    return [node.attributes["data-input"] for node in pupil.page if node.tag == "input"]


@pytest.mark.parametrize("name", course())
def test_every_answer_in_a_lesson_has_a_reason_and_a_name_of_its_own(name):
    for activity in (one for one in activities_of(name) if isinstance(one, Rounds)):
        for topic in activity.topics:
            answers = activity.question(topic).answers
            assert len({answer.label for answer in answers}) == len(answers) > 1
            assert any(answer.right for answer in answers)
            assert all(answer.reason and "{" not in answer.reason for answer in answers)


def test_a_wrong_answer_is_explained_and_may_be_mended():
    pupil = doing(
        Quiz,
        Ask("Half of {n}?", {2: "Yes, two.", 8: "That is double {n}."}, n=4),
        Ask("Ready?", {"Yes": "Good.", "No": "Oh."}),
    )
    assert "Half of 4?" in pupil.text
    assert said(pupil.tap("8")) == "That is double 4."
    assert not pupil.buttons("Next question")
    assert said(pupil.tap("2")) == "Yes, two."
    assert not pupil.buttons("^8$")
    pupil.tap("Next question").tap("Yes")
    assert "Right first time: 1 of 2" in pupil.text
    assert (pupil.screen.finished, pupil.screen.result) == (True, 1)
    pupil.tap("Start again").tap("2").tap("Next question").tap("Yes")
    assert "Right first time: 1 of 2" in pupil.text
    records = [(a.question, a.answer, a.right, a.tries) for a in pupil.screen.sheet.answers()]
    assert records == [("Half of 4?", "8", False, 2), ("Ready?", "Yes", True, 1)]


def test_a_second_tap_does_not_answer_the_next_question():
    pupil = doing(Quiz, *[Ask("Again?", {"Yes": "Good.", "No": "Oh."})] * 2)
    [yes] = pupil.buttons("Yes")
    pupil.tap(yes).tap(yes).tap("Next question").tap(yes)
    assert (pupil.screen.result, pupil.screen.tried) == (1, [])


def test_the_right_answer_is_not_always_in_one_place():
    quizzes = [one for name in course() for one in activities_of(name) if isinstance(one, Quiz)]
    asked = [quiz.question(topic).answers for quiz in quizzes for topic in quiz.topics]
    assert {[answer.right for answer in answers].index(True) for answers in asked} == {0, 1, 2}


def test_a_card_opens_its_story():
    assert "radium" in doing(Cards, ["Marie Curie"]).tap("Marie Curie").text


def test_a_wrong_scientist_says_what_they_did_instead():
    pupil = doing(WhoDidIt, ["Mary Anning", "Jane Goodall"]).tap("Jane Goodall")
    assert "chimpanzees" in said(pupil)


@pytest.mark.parametrize("little", [False, True])
def test_only_little_ones_find_the_clue_on_the_right_card(little):
    def activity(visit):
        visit.browser.impose(little=little)
        return WhoDidIt(visit, ["Mary Anning", "Jane Goodall"])

    pictures = json.loads(Visitor(screen=activity).heard[0])["pictures"]
    assert any("reptiles" in drawing for drawing in pictures.values()) == little


def test_who_came_first():
    pupil = doing(WhoCameFirst, [("Jane Goodall", "Mary Anning")]).tap("Mary Anning")
    assert said(pupil) == "Yes! Mary Anning was born about 135 years before Jane Goodall."
    twins = [replace(card(n), born=1900) for n in (1, 2)]
    pupil = doing(WhoCameFirst, [twins]).tap("Dr 2")
    assert said(pupil) == "Yes! Dr 1 and Dr 2 were born in the same year."


@pytest.mark.parametrize(
    ("pair", "shifting", "answer"),
    [
        ((card(1000, prizes=1), card(9000)), False, "Dr 1000"),
        ((card(1000), card(9000)), False, "Dr 9000"),
        ((card(1000), card(9000, prizes=2)), True, "Dr 1000"),
        ((card(1000, "Art"), card(9000, "Art")), False, "Nobody yet"),
        ((card(1000), card(1000, "Art", name="Twin")), False, "Nobody yet"),
        (("Thomas Kuhn", "Marie Curie"), False, "Nobody yet"),
    ],
)
def test_the_rules_say_who_wins(pair, shifting, answer):
    assert doing(WhoWins, [pair], shifting=shifting).tap(answer).screen.result == 1


def test_an_idea_is_refuted_by_an_earlier_result_too():
    ideas = {"Big": lambda c: c.citations, "Medals": lambda c: (c.prizes, c.citations)}
    pairs = [(card(9000), card(1000, prizes=1)), (card(5000), card(2000))]
    pupil = doing(Evidence, ideas, pairs).tap("Medals").tap("Next question").tap("Big")
    assert "can't explain why Dr 1000 beat Dr 9000" in said(pupil)


@pytest.mark.parametrize(
    ("left", "right", "in_full", "sign", "reason"),
    [
        (39, 93, False, "less", "39 < 93. The biggest place that differs is the tens: 3 against 9"),
        (56, 54, False, "greater", "the ones: 6 against 4"),
        (95, 121, False, "less", "the hundreds: 0 against 1"),
        (50, 50, False, "equal", "the same in every place"),
        (168, 121, True, "greater", "the ten thousands: 6 against 2"),
    ],
)
def test_the_biggest_place_that_differs_decides(left, right, in_full, sign, reason):
    pupil = doing(Bigger, [(card(left * 1000), card(right * 1000))], in_full=in_full).tap(sign)
    assert pupil.screen.result == 1
    assert reason in said(pupil)


def test_the_blocks_add_up_to_the_number():
    page = doing(Bigger, [(card(317_000), card(40_000))]).page
    heaps = [[len(heap.children) for heap in blocks.children] for blocks in page.all("sq-blocks")]
    assert heaps == [[3, 1, 7], [0, 4, 0]]


def test_k_is_spelt_out_in_expanded_form():
    assert "300,000 + 7,000." in said(doing(SpellOut, [card(307_000)]).tap("307,000"))


@pytest.mark.parametrize(
    ("number", "rounded"), [(34_999, "30,000"), (35_000, "40,000"), (25_000, "30,000"), (900, "0")]
)
def test_halves_round_up(number, rounded):
    assert doing(Rounding, [card(number)], to=10_000).tap(rounded).screen.result == 1


def test_a_sorted_card_stays_in_the_diagram():
    pupil = doing(Venn, ["Rosalind Franklin", "Alan Turing"], "Chemistry", "Biology")
    assert said(pupil.tap("Only Biology")).startswith("Look again")
    pupil.tap("Both").tap("Next question").tap("Neither")
    assert [len(heap.all("sq-face")) for heap in pupil.page.all("sq-heap")] == [0, 1, 0, 1]


def test_a_drawn_chart_is_checked_bar_by_bar():
    pupil = doing(DrawBars, {"Cats": 5, "Dogs": 2})
    cats, dogs = controls(pupil)
    assert not pupil.buttons("Check my chart")
    pupil.act(cats, "5").act(dogs, "999").act(dogs, "-1").act(dogs, "two").tap("Check my chart")
    assert said(pupil) == "The bar for Dogs shows 6 cards, and it should show 2."
    assert not pupil.act(dogs, "2").screen.finished
    assert pupil.tap("Check my chart").screen.finished


def test_the_answer_reaches_the_page_only_after_the_guess():
    pupil = doing(Guess, "How many?", most=900, answer=737, because="So there.")
    pupil.fill("My guess", "41").tap("More")
    assert pupil.screen.result is None
    assert "737" not in pupil.text
    assert said(pupil.tap("That's my guess")) == "You guessed 42, and it is 737. So there."


def test_a_bar_keeps_up_with_an_activity():
    guesser = doing(Guess, "How many?")
    chart = doing(Bars, {"Guess": guesser.screen, "Truth": 24.88}, percent=True)
    assert "Guess not yet Truth 24.9%" in chart.text
    guesser.fill("My guess", "60").tap("That's my guess")
    assert "Guess 60%" in chart.poll().text


def test_what_would_give_a_guess_away_waits_for_it():
    guesser = doing(Guess, "How many?")
    quiz = doing(Quiz, Ask("Why 737?", {"Yes": "Good.", "No": "Oh."}), after=guesser.screen)
    chart = doing(Bars, {"Truth": 737}, after=guesser.screen)
    assert not any("737" in pupil.poll().text for pupil in (quiz, chart))
    guesser.tap("That's my guess").tap("Change my guess").tap("More").tap("That's my guess")
    assert not any("737" in pupil.poll().text for pupil in (quiz, chart))
    assert "737" in quiz.tap("Show me").text
    assert "737" in chart.poll().text
    assert not guesser.poll().buttons("Change my guess")
    assert [(record.answer, record.tries) for record in guesser.screen.sheet.answers()] == [
        ("1", 2)
    ]


@pytest.mark.parametrize(("most", "axis"), [(0, (1, 1)), (20, (5, 4)), (317_000, (50_000, 7))])
def test_an_axis_has_round_marks(most, axis):
    assert Axis.up_to(most) == Axis(*axis)


def test_a_dot_plot_has_a_dot_for_each_card_and_shows_its_median_when_asked():
    pupil = doing(DotPlot, {"All": SCOPUS})
    assert sum(node.tag == "i" for node in pupil.page.all("sq-dots")[0]) == len(SCOPUS)
    middle = f"Median: {median(card.citations for card in SCOPUS):,.0f}"
    assert middle not in pupil.text
    assert middle in pupil.tap("Show the median").text


def test_each_sample_adds_its_median():
    pupil = doing(Samples, SCOPUS, size=5).tap("Take 10 samples").tap("Take a sample")
    drawn = [card.citations for card in SCOPUS if card.name in said(pupil)]
    assert (len(drawn), len(pupil.screen.medians)) == (5, 11)
    assert pupil.screen.medians[-1] == median(drawn)


def test_many_deals_come_near_the_exact_probability():
    pupil = doing(Deals, [card(1, "Art"), card(2, "Art"), card(3)])
    pupil.screen.chance = Random(1)
    pupil.tap("Deal 1").tap("Deal 1,000").tap("Deal 1,000")
    assert "Pairs 2,001" in pupil.text
    assert pupil.screen.result == pytest.approx(100 / 3, abs=3)


def test_pairs_are_checked_for_extra_ones_and_missing_ones():
    pupil = doing(Pairs, [card(1, "Art"), card(2, "Art"), card(3)])
    assert not pupil.buttons("Check my pairs")
    assert "missed a pair" in said(pupil.tap("Dr 2.*Dr 3").tap("Check my pairs"))
    pupil.tap("Dr 1.*Dr 2")
    assert "Dr 2 and Dr 3. They don't" in said(pupil.tap("Check my pairs"))
    assert "1/3: 33.3%" in said(pupil.tap("Dr 2.*Dr 3").tap("Check my pairs"))


def test_a_campus_scores_as_the_game_does():
    campuses = [["Business"] * 3 + ["The Arts"], ["The Arts", "Athletics"]]
    assert tuple(scores(*campuses)) == sw.University(["Ada", "Ben"], in_play=campuses).scores


def test_a_campus_is_compared_with_the_best():
    pupil = doing(BuildCampus, cards=2, rival=["Business"])
    pupil.tap("Add one to Business").tap("Add one to Business")
    assert not pupil.buttons("Add one")
    assert said(pupil).startswith("You win, 10 to ")
    assert said(pupil).endswith("The best campus scores 16. Can you find it?")
    pupil.tap("Take one from Business").tap("Take one from Business")
    assert "No campus" in said(pupil.tap("Add one to Athletics").tap("Add one to Humanities"))


def test_the_best_campus_is_not_congratulated_when_it_loses():
    pupil = doing(BuildCampus, cards=1, rival=["Business"] * 4).tap("Add one to Athletics")
    assert said(pupil).startswith("Your rival wins, 20 to 8. No campus")
    assert "My rival 20" in pupil.text
    assert not pupil.page.all("sq-good")


def test_a_written_answer_is_handed_in_and_can_be_changed():
    pupil = doing(Write, "Why?")
    assert "Write your answer in the box first" in pupil.submit(answer=" ").text
    assert "<b>Because</b>" in pupil.submit(answer="<b>Because</b>").text
    pupil.tap("Change my answer").submit(answer="So " * 1000)
    [record] = pupil.screen.sheet.answers()
    assert (record.answer, record.right, record.tries) == ("So " * 333 + "S", None, 2)


def test_a_trade_can_hurt_both():
    campuses = {"mine": ["Business"] * 3 + ["The Arts"], "rival": ["The Arts"] * 3 + ["Business"]}
    pupil = doing(Trades, **campuses, swaps=[("Business", "The Arts")]).tap("Neither of us")
    assert "Yes! With the trade you score 17 instead of 21" in said(pupil)


def test_a_plan_that_minds_the_shift_wins_more():
    pupil = doing(BotPlan).fill("IF", "strongest").fill("ELSE play", "nonsense").tap("Test it")
    careless = pupil.screen.result
    assert pupil.fill("IF", "fewest").tap("Test it").screen.result > careless + 20


@pytest.mark.parametrize(
    ("kind", "arguments", "named", "message"),
    [
        (Cards, [["Mary Curie"]], {}, "Did you mean 'Marie Curie'"),
        (Cards, [[]], {}, "nothing to show"),
        (Quiz, ["Why?"], {}, "activities.Ask"),
        (WhoWins, [["Marie Curie", "Alan Turing"]], {}, "groups of 2"),
        (WhoDidIt, [[card(1)]], {}, "known_for"),
        (WhoCameFirst, [[(card(1), card(2))]], {}, "year of birth"),
        (Evidence, [{"Big": len}, [(card(1, "Art"), card(2, "Art"))]], {}, "Neither Dr 1 nor"),
        (Evidence, [{"Same": lambda card: 0}, [(card(1), card(2))]], {}, "None of these ideas"),
        (SpellOut, [[card(1500)]], {}, "from 1k to 999k"),
        (Rounding, [[card(1500)]], {"to": 0}, "above 0"),
        (Venn, [["Marie Curie"], "Physics", "Art"], {}, "They have Physics and Chemistry"),
        (Bars, [{"Cats": "three"}], {}, "not a number"),
        (Bars, [{"Cats": float("inf")}], {}, "not a number"),
        (DotPlot, [{"All": ["Rosalind Franklin"]}], {}, "game value is not data"),
        (DotPlot, [{"A": SCOPUS, "B": ["Donald Knuth"]}], {}, "Keep to one index"),
        (Samples, [SCOPUS], {"size": 3, "chosen": {"B": ["Donald Knuth"]}}, "Keep to one index"),
        (Deals, [["Marie Curie"]], {}, "two cards or more"),
        (Pairs, [sw.load_deck()], {}, "12 cards or fewer"),
        (Tally, ["table"], {}, "needs a table"),
        (BuildCampus, [], {"cards": 50}, "8 cards or fewer"),
        (BuildCampus, [], {"cards": 2, "rival": ["Law"]}, "not a basic school"),
    ],
)
def test_a_mistake_in_a_cell_is_explained(kind, arguments, named, message):
    with pytest.raises(sw.SquabbleError, match=message):
        doing(kind, *arguments, **named)


def test_a_count_of_one_is_not_marked_off_in_fifths():
    [axis] = doing(Bars, {"Ana": 1, "Ben": 0}).page.all("sq-axis")
    assert axis.text.split() == ["0", "1"]


def test_a_question_says_where_its_numbers_are_on_the_cards():
    pair = [card(39_000), card(93_000)]
    assert "Before the k are 39 and 93." in doing(Bigger, [pair]).text
    assert "39,000 and 93,000: which" in doing(Bigger, [pair], in_full=True).text


def test_an_answer_is_saved_and_not_handed_in_where_there_is_no_class():
    pupil = doing(Write, "Why?")
    assert "Save my answer" in pupil.text
    assert "Hand in" not in pupil.text
