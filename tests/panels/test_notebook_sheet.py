"""A notebook's answers go into "Download my work", as its page's do."""

import json

import pytest

from squabble_widgets import activities
from squabble_widgets.core.shipped import shipped
from squabble_widgets.panels.channel import Channel
from squabble_widgets.screens.lessons.course import course
from squabble_widgets.screens.lessons.outlines import outline_of
from squabble_widgets.screens.lessons.work import PupilWork
from tests.lessons.own import volcano_folder
from tests.lessons.pupil import download, go_to, opening
from tests.panels.test_picture import picture

FIELDS = "03-fields-that-overlap"
ASK = "activities.Quiz(activities.Ask('{}', {{'Yes': 'Good.', 'No': 'Bad.'}}))"


def run_lesson(notebook, path, *, named=True):
    """Run a notebook's cells in a new kernel, and give the first panel of each activity."""
    notebook.path = str(path) if named else ""
    notebook.restart()
    for cell in json.loads(path.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            notebook.run("".join(cell["source"]), cell["id"])
    panels = [work.panel for work in reversed(Channel.kernel.work.values())]
    return {type(getattr(panel, "activity", panel)).__name__: panel for panel in panels}


@pytest.mark.parametrize("named", [True, False], ids=["as in JupyterLab", "as in Voilà"])
@pytest.mark.parametrize("name", ["01-meet-the-scientists", FIELDS, "07-build-a-university"])
def test_a_notebook_asks_what_its_page_asks(notebook, name, named):
    panels = run_lesson(notebook, shipped("lessons") / f"{name}.ipynb", named=named)
    work = PupilWork.from_file(download(notebook.show(panels["TakeHome"])))
    outline, page = work.lessons[name].outline, outline_of(course()[name])
    assert (work.lesson, outline.title, outline.steps) == (name, page.title, page.steps)
    assert [(q.step, q.id) for q in outline.questions] == [(q.step, q.id) for q in page.questions]


def test_work_goes_from_a_notebook_to_a_page_and_back(notebook):
    path = shipped("lessons") / f"{FIELDS}.ipynb"
    panels = run_lesson(notebook, path)
    notebook.show(panels["Venn"]).tap("Both").tap("Only Chemistry").tap("Next question")
    monday = download(notebook.show(panels["TakeHome"]), "Ana")

    page = opening(FIELDS).upload("Bring my work back", "ana.json", monday)
    assert "Question 2 of 7" in page.text
    page.tap("Only Biology")
    tuesday = download(go_to(page, "Talk about it").tap("Keep my work"))

    notebook.device.clear()
    panels = run_lesson(notebook, path)
    venn = notebook.show(panels["Venn"])
    notebook.show(panels["BringBack"]).upload("Bring my work back", "ana.json", tuesday)
    assert "Question 2 of 7" in venn.poll().text
    assert panels["Venn"].score == 1

    panels = run_lesson(notebook, path)
    work = PupilWork.from_file(download(notebook.show(panels["TakeHome"])))
    given = [(a.step, a.answer, a.right, a.tries) for a in work.lessons[FIELDS].answers]
    assert (work.name, given) == ("Ana", [(2, "Both", False, 2), (2, "Only Biology", True, 1)])


def test_a_written_answer_that_was_typed_and_not_saved_is_handed_in(notebook):
    panel = notebook.run("activities.Write('Why?')", "why")
    writing = notebook.show(panel).fill("My answer", "It was luck.")
    assert "It was luck." in picture(panel)
    notebook.run("activities.Write('Left empty?')", "empty")
    work = PupilWork.from_file(download(notebook.show(notebook.run("activities.TakeHome()"))))
    [lesson] = work.lessons.values()
    assert [answer.answer for answer in lesson.answers] == ["It was luck."]
    assert writing.poll().buttons("Change my answer")


def test_a_cell_that_is_run_again_asks_once_and_keeps_its_first_answer(notebook):
    notebook.show(notebook.run(ASK.format("Is it?"), "quiz")).tap("No")
    notebook.show(notebook.run(ASK.format("Is it?"), "quiz")).tap("Yes")
    notebook.run(ASK.format("An early draft?"), "other")
    notebook.run(ASK.format("Was it?"), "other")
    work = PupilWork.from_file(download(notebook.show(notebook.run("activities.TakeHome()"))))
    lesson = work.lessons["lesson"]
    assert [(q.id, q.key) for q in lesson.outline.questions] == [
        ("Is it?", ("Yes",)),
        ("Was it?", ()),
    ]
    assert [(a.answer, a.right, a.tries) for a in lesson.answers] == [("No", False, 2)]


def test_a_teachers_notebook_shows_its_pictures_and_is_marked(notebook, tmp_path, monkeypatch):
    monkeypatch.chdir(volcano_folder(tmp_path))
    panels = run_lesson(notebook, tmp_path / "volcanoes.ipynb")
    quiz = notebook.show(panels["Quiz"]).tap("Fuji").tap("Next question")
    assert [photo.name for photo in quiz.page.all("sq-photo")] == ["A cone"]
    notebook.show(panels["Write"]).submit(answer="No.")
    home = notebook.show(notebook.run("activities.TakeHome()"))
    (tmp_path / "ana.json").write_bytes(download(home, "Ana"))

    work = activities.ClassWork(tmp_path)
    assert work.marks().to_dict("records") == [
        {"pupil": "Ana", "lesson": "volcanoes", "right": 1, "answered": 1, "out_of": 2}
    ]
    assert work.answers().drop(columns="time").to_numpy().tolist() == [
        ["Ana", "volcanoes", 2, "Which is the tallest?", "Fuji", True, 1],
        ["Ana", "volcanoes", 4, "Would you live near one?", "No.", None, 1],
    ]


def test_the_next_pupil_begins_with_nothing(notebook):
    cells = ASK.format("Is it?"), "activities.TakeHome()"
    quiz = notebook.show(notebook.run(cells[0], "cell-0")).tap("No")
    home = notebook.show(notebook.run(cells[1], "cell-1"))
    download(home, "Ana")
    home.tap("Next pupil").tap("Start afresh")
    assert "Bad." not in quiz.poll().text
    for page in (home, notebook.run_all(*cells)[1]):
        work = PupilWork.from_file(download(page))
        assert (work.name, work.lessons["lesson"].answers) == ("", ())


def play_a_card(table):
    return table.tap("^Play$").tap("^Play .* medal")


def test_the_next_pupil_gets_none_of_the_last_ones_games(notebook):
    cells = "table = sw.play('squabble'); table", "activities.Tally(table)"
    table, tally, home = notebook.run_all(*cells, "activities.TakeHome(table)")
    play_a_card(table)
    assert len(PupilWork.from_file(download(home, "Ana")).games) == 1
    assert "Play a game first" not in tally.poll().text
    home.tap("Next pupil").tap("Start afresh")
    assert "Play a game first" in tally.poll().text
    work = PupilWork.from_file(download(home, "Ben"))
    assert (work.games, work.lessons["lesson"].answers) == ({}, ())


def test_a_notebook_with_no_cell_for_it_still_gives_the_pupil_a_file(notebook):
    cells = ASK.format("Is it?"), ASK.format("Was it?"), "sw.play('squabble')"
    first, second, table = notebook.run_all(*cells)
    play_a_card(table)
    first.tap("No").tap("My work").fill("My first name", "Ana")
    file = download(second.tap("Yes").tap("My work"))
    work = PupilWork.from_file(file)
    assert (work.name, len(work.games)) == ("Ana", 1)
    assert [answer.answer for answer in work.lessons["lesson"].answers] == ["No", "Yes"]

    second.tap("Next pupil").tap("Start afresh").tap("My work")
    assert PupilWork.from_file(download(second)).name == ""
    second.upload("Bring my work back", "ana.json", file)
    assert "Bad." in first.poll().text

    notebook.run("activities.TakeHome()")
    assert not second.poll().buttons("My work")


def test_a_saved_notebook_says_whose_it_is_and_how_far_they_got(notebook):
    quiz, _other, home = notebook.run_all(
        ASK.format("Is it?"), ASK.format("Was it?"), "activities.TakeHome()"
    )
    quiz.tap("No")
    download(home, "Ana")
    assert "squabble-Ana-lesson.json" in home.text
    picture = home.panel._picture_html()
    assert ">Ana<" in picture
    assert ">1 of 2<" in picture
