"""A lesson in a class: the live grid, pacing, the projector, and the marks that are left."""

import csv
import time

import pytest

import squabble_widgets as sw
from squabble_widgets.classroom.pacing import Pacing
from squabble_widgets.screens.lessons.course import course
from tests.classroom.school import wait
from tests.screens.classroom.conftest import Pages
from tests.screens.classroom.own_lesson import CELLS, write_lesson


@pytest.fixture
def panel(school, tmp_path):
    school.lessons = write_lesson(tmp_path)
    panel = sw.TeacherPanel(school.store, lessons=tmp_path)
    school.actions.choose(lesson="volcanoes")
    return panel


def at_step(child, step):
    for _step in range(1, step):
        child.tap("Step forward")
    return child


def answering(school, *answers):
    return [at_step(school.child(), 2).tap(answer) for answer in answers]


def row_of(teacher, name):
    row = next(n for n in teacher.poll().page if n.tag == "tr" and n.text.startswith(name))
    return [cell.text for cell in row.children[1:]]


def marks(panel):
    return [tuple(row) for row in panel.marks().itertuples(index=False)]


def test_the_grid_shows_where_each_pupil_is_and_how_each_first_answer_went(school, panel):
    teacher = school.teacher()
    right, wrong = answering(school, "Lava", "Ash")
    wrong.tap("Lava")
    right.tap("Next question").tap("Peru").tap("Step forward")
    assert row_of(teacher, school.name(1)) == ["", "✓ ✗", "is here", "", ""]
    assert row_of(teacher, school.name(2)) == ["", "✗ is here", "", "", ""]
    assert "Ash   (2 tries)" in teacher.tap(f"^{school.name(2)}").text
    assert "commonest mistake was “Ash”, from 1 pupil" in teacher.tap("Close").tap("^Q1").text


def test_the_first_answer_counts_after_a_refresh_another_device_and_starting_again(school, panel):
    [child] = answering(school, "Ash")
    child.refresh().tap("Lava").tap("Next question")
    other = school.visit().submit(code=school.actions.return_code(1))
    assert "Where is Etna?" in other.tap("Next question").text
    assert "no longer in the class" in child.tap("Sicily").text
    other.tap("Peru").tap("Sicily").tap("Start again").tap("Lava")
    assert marks(panel) == [(school.name(1), "volcanoes", 0, 2, 2)]
    answers = panel.answers()
    assert " ".join(answers) == "pupil lesson step question answer right tries time"
    assert answers[["step", "question", "answer", "right"]].values.tolist() == [
        [2, "Which is hottest?", "Ash", False],
        [2, "Where is Etna?", "Peru", False],
    ]


def test_a_childs_game_in_a_lesson_does_not_offer_the_projectors(school, panel):
    child = at_step(school.child(), 4)
    assert child.buttons("Choose players")
    assert not child.buttons("Class against the computer")


def test_the_class_is_held_let_go_and_brought_to_a_step(school, panel):
    ahead, teacher = at_step(school.child(), 4), school.teacher()
    teacher.tap("^Step 2").tap("Hold the class here")
    assert "Step 2 of" in ahead.poll().text
    assert "Do this step, then wait" in ahead.text
    assert not ahead.refresh().buttons("Step forward|Next step")
    teacher.tap("On to step 3")
    assert "Step 3 of" in ahead.poll().text
    assert "Step 3 of" in school.child().text
    teacher.tap("Let them go on")
    assert "Step 4 of" in ahead.poll().tap("Step forward").refresh().text
    teacher.tap("^Step 1").tap("Bring everyone here")
    assert "Step 1 of" in ahead.poll().text


def test_the_projector_pools_a_question_without_names_and_then_shows_its_answer(school, panel):
    answering(school, "Lava", "Ash", "Ash")
    teacher, projector = school.teacher(), school.projector()
    projector.heard.clear()
    teacher.tap("^Q1").tap("Put it on the projector")
    assert "Ash 2 Ice 0 Lava 1 3 of 3 have answered." in projector.poll().text
    assert "melted rock" not in "".join(projector.heard)
    assert not projector.page.all("sq-right-bar")
    teacher.tap("Show the answer")
    assert "The answer: Lava" in projector.poll().text
    assert not any(school.name(child) in "".join(projector.heard) for child in (1, 2, 3))


def test_the_teacher_is_told_the_commonest_of_several_mistakes(school, panel):
    answering(school, "Ice", "Lava", "Ash", "Ash")
    told = "Right first time: 1 of 4. The commonest mistake was “Ash”, from 2 pupils."
    assert told in school.teacher().tap("^Q1").text


def test_guesses_are_pooled_as_they_come(school, panel):
    Pacing(school.actions).project("How many erupt in a year?")
    projector = school.projector()
    for guess in ("10", "30", "20"):
        at_step(school.child(), 3).fill("My guess", guess).tap("That's my guess")
    assert "from 10 to 30. The middle one is 20." in projector.poll().text
    assert "The answer" not in projector.text
    school.teacher().tap("Show the answer")
    assert "The answer: 70" in projector.poll().text


def test_a_written_answer_is_the_teachers_until_they_show_those_very_words(school, panel):
    writer, other = at_step(school.child(), 5), at_step(school.child(), 5)
    writer.submit(answer="Is it <b>loud</b>?")
    teacher, projector = school.teacher().tap("^Q5"), school.projector()
    teacher.tap("Put it on the projector")
    assert "<b>" not in "".join(projector.poll().heard + other.poll().heard)
    teacher.tap("^Show it")
    writer.tap("Change my answer").submit(answer="Something rude")
    assert "Is it <b>loud</b>?" in projector.poll().text
    assert "rude" not in "".join(projector.heard)


def test_a_game_step_seats_pairs_returns_and_pools_each_game_once(school, panel):
    pair, teacher = (school.child(), school.child()), school.teacher()
    teacher.tap("^Step 4").tap("Play in pairs")
    assert school.room_of(1)[0].deck == sw.load_deck("dinosaurs")
    school.play_out(*pair)
    reveals = school.room_of(1)[0].game.view(None)["reveals"]
    assert "Cards we met" in school.projector().text
    assert "Step 4 of" in pair[0].tap("Back to the lesson").refresh().text
    teacher.tap("Tables").tap("Back to the lesson")
    assert "Step 4 of" in pair[1].poll().text
    teacher.tap("^Q4").tap("Put it on the projector")
    assert f"out of {reveals} " in school.projector().text
    assert school.register.choices.deck == "scientists"


def test_a_lesson_carries_on_another_day_or_is_taught_again_beside_its_old_marks(school, panel):
    [child] = answering(school, "Ash")
    teacher = school.teacher().tap("Put it away").tap("^Volcanoes").tap("Carry on where they were")
    assert "Step 2 of" in child.poll().text
    teacher.tap("Put it away").tap("^Volcanoes").tap("Teach it again from the start")
    at_step(child.poll(), 2).tap("Lava")
    assert [row[1:3] for row in marks(panel)] == [("volcanoes", 0), ("volcanoes (2)", 1)]
    assert "Volcanoes (2)" in teacher.tap("Results").text
    teacher.tap("^See the marks", 1)
    assert row_of(teacher, school.name(1)) == ["", "✗", "", "", ""]
    assert "1 here" not in teacher.text


def test_a_lesson_that_was_only_looked_at_is_untaught_until_its_first_answer(
    school, panel, monkeypatch
):
    child = school.child()
    teacher = school.teacher().tap("Put it away")
    assert "Taught" not in teacher.text
    wait(monkeypatch, 3 * 24 * 60 * 60)
    teacher.tap("^Volcanoes").tap("Show it to the class")
    at_step(child.poll(), 2).tap("Lava")
    assert "Taught" in teacher.tap("Put it away").text
    assert time.strftime("%Y-%m-%d", time.localtime(time.time())) in teacher.tap("Results").text


def test_a_removed_childs_old_marks_can_be_given_their_real_name(school, panel):
    answering(school, "Lava")
    school.actions.remove(1)
    school.arrive()
    school.actions.note_real_name(2, "Ana")
    teacher = school.teacher().tap("Put it away").tap("Results").tap("^See the marks")
    teacher.tap(f"^{school.name(1)}").tap("^More for")
    assert not teacher.buttons("Remove|Carry on with")
    teacher.submit(real_name="Ana")
    assert marks(panel) == [("Ana", "volcanoes", 1, 1, 2)]


def test_marks_outlast_their_notebook_and_are_erased_with_the_class(school, panel, tmp_path):
    [child] = answering(school, "Lava")
    teacher = school.teacher()
    (tmp_path / "volcanoes.ipynb").unlink()
    assert "can't be found" in teacher.refresh().text
    assert "Tell your teacher" in child.refresh().text
    assert marks(panel) == [(school.name(1), "volcanoes", 1, 1, 2)]
    assert teacher.tap("Results").buttons("See the marks: Volcanoes")
    school.actions.delete_class()
    assert panel.answers().empty
    assert "Nobody has joined" in teacher.poll().tap("Tables").text


def test_one_real_name_makes_one_pupil_in_the_gradebook(school, panel):
    _first, second = answering(school, "Lava", "Ash")
    second.tap("Lava").tap("Next question").tap("Sicily")
    school.actions.note_real_name(1, "=Ana")
    teacher = school.teacher().tap(f"^{school.name(2)}").tap("^More for")
    teacher.submit(real_name="=ana", name="Ida")
    assert school.name(2) == "Ida"
    assert "their marks are put together" in teacher.text
    teacher.tap("Results").tap(r"gradebook \(CSV")
    [file] = teacher.downloads.values()
    assert list(csv.reader(file.decode("utf-8-sig").splitlines())) == [
        ["Pupil", "Volcanoes (out of 2)", "Total", "Out of"],
        ["'=Ana", "2", "2", "2"],
    ]


def test_a_faulty_cell_is_reported_by_notebook_and_cell_before_it_is_taught(school, tmp_path):
    school.lessons = write_lesson(tmp_path, cells=[*CELLS[:2], "1 / 0"])
    teacher = school.teacher().tap("Lessons")
    assert "volcanoes.ipynb, cell 3" in teacher.text
    assert "ZeroDivisionError" in teacher.tap("^Volcanoes").page.all("sq-dialog")[0].text


def test_only_a_notebook_on_a_private_store_takes_its_folder_of_code_from_the_store(tmp_path):
    path = tmp_path / "games.sqlite"
    school = Pages(sw.TeacherPanel(path, lessons=write_lesson(tmp_path)).visit.store)
    school.actions.choose(lesson="volcanoes")
    assert "Step 1 of" in school.child(served=False).text
    assert "can't be opened here" in school.child().text
    path.chmod(0o660)
    assert "can't be opened here" in school.child(served=False).text


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_question_of_every_lesson_can_be_projected_and_revealed(school, language):
    school.arrive()
    teacher, projector = school.teacher(language=language), school.projector(language=language)
    for name in course():
        school.actions.choose(lesson=name)
        for chip in teacher.poll().page.all("sq-question-chip"):
            teacher.tap(chip)
        for question in teacher.screen.page.lessons.outline(school.register.run).questions:
            Pacing(school.actions).reveal(question.id)
            assert projector.poll().page.all("sq-wall-question")
