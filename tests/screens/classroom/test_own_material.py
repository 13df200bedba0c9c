"""A teacher's own questions, handouts and decks, in the panel and on the class's pages."""

import squabble_widgets as sw
from squabble_widgets.deck.deck import Deck
from tests.screens.classroom.own_lesson import write_lesson
from tests.screens.test_own_words import HEIGHTS, RULE_SHEET_WORDS, volcano

CAPITALS = b"Question,Right answer,Wrong answer\nPeru?,Lima,Quito\nChile?,Santiago,La Paz\n"


def uploaded(school, name="capitals.csv", data=CAPITALS):
    return school.teacher().tap("Lessons").upload("Upload questions", name, data)


def test_a_spreadsheet_becomes_a_quiz_then_a_game_with_the_classs_deck(school):
    school.actions.choose(deck="dinosaurs")
    pair, teacher = (school.child(), school.child()), uploaded(school)
    assert "2 questions, and then a game." in teacher.text
    teacher.tap("Show it to the class")
    pair[0].poll().tap("Lima")
    pair[1].poll().tap("Quito")
    assert sorted(sw.TeacherPanel(school.store).marks().right) == [0, 1]
    teacher.poll().tap("^Step 2").tap("Play in pairs")
    assert school.room_of(1)[0].deck == sw.load_deck("dinosaurs")


def test_checking_the_questions_shows_every_answer_beside_its_reason(school):
    rows = b"Question,Right answer,Reason,Wrong answer,Reason\nPeru?,Lima,Yes.,Quito,Ecuador's.\n"
    [key] = uploaded(school, data=rows).page.all("sq-quiz-key")
    assert key.text.split()[3:] == [
        "Peru?",
        "Right",
        "answer",
        "Lima",
        "Yes.",
        "Quito",
        "Ecuador's.",
    ]


def test_the_template_can_be_uploaded_as_it_is(school):
    [(name, template)] = (
        school.teacher().tap("Lessons").tap("Download the template").downloads.items()
    )
    uploaded(school, name, template).tap("Show it to the class")
    assert "nearest to the Sun" in school.child().text


def test_a_faulty_spreadsheet_is_explained_by_row_and_leaves_the_earlier_quiz(school):
    teacher = uploaded(school).tap("Close")
    teacher.upload("Upload questions", "capitals.csv", CAPITALS + b"Cuba?,,Lima\n")
    assert "4: The right answer is missing." in teacher.poll().text
    assert "2 questions" in teacher.tap("^Capitals").text


def test_a_quiz_is_replaced_by_name_and_can_be_removed_without_its_marks(school):
    uploaded(school)
    teacher = uploaded(school, data=CAPITALS + b"Cuba?,Havana,Lima\n").tap("Show it to the class")
    school.child().tap("Lima")
    teacher.tap("Put it away").tap("^Capitals").tap("Remove").tap("Remove")
    assert not teacher.buttons("^Capitals")
    [row] = sw.TeacherPanel(school.store).marks().itertuples(index=False)
    assert row[1:] == ("capitals", 1, 1, 3)


def test_a_quiz_never_replaces_a_notebook(school, tmp_path):
    school.lessons = write_lesson(tmp_path)
    assert len(uploaded(school, "volcanoes.csv").tap("Close").buttons("^Volcanoes")) == 2


def test_a_lesson_downloads_as_a_handout_and_its_key_on_the_chosen_paper(school):
    teacher = uploaded(school).tap("Handout").tap("Letter").tap("Answer key")
    assert list(teacher.downloads) == ["capitals-handout.pdf", "capitals-key.pdf"]
    assert b"[0 0 595 842]" in teacher.downloads["capitals-handout.pdf"]
    assert b"[0 0 612 792]" in teacher.downloads["capitals-key.pdf"]


def test_the_classs_pages_speak_in_the_decks_own_words(school):
    deck = Deck("Volcanoes", [volcano(n, 350 * n + 813) for n in range(20)], **HEIGHTS)
    pair = school.pair_at_play(deck=deck)
    teacher, projector = school.teacher(), school.projector()
    school.play_out(*pair)
    assert "Cards we met" in projector.poll().text
    assert "Height: " in "".join(projector.heard)
    teacher.poll().tap("Results").tap("^Step through").tap("Last step")
    for page in (teacher, projector, *pair):
        assert RULE_SHEET_WORDS.findall(page.text) == []
    assert "Life stories" not in teacher.tap("Set-up").text


def test_a_quiz_heads_the_list_names_its_deck_and_shows_its_key(school):
    school.actions.choose(deck="dinosaurs")
    teacher = uploaded(school)
    assert "Its deck is Dinosaurs and Friends" in teacher.text
    assert "Chile? Right answer Santiago La Paz" in " ".join(teacher.text.split())
    assert teacher.text.index("Capitals") < teacher.text.index("Meet the scientists")


def test_the_teacher_goes_through_a_quiz_one_question_after_another(school):
    teacher = uploaded(school).tap("Show it to the class").poll().tap("^Q2")
    assert "Question 1 of 2" in teacher.tap("Previous question").text
    teacher.tap("Put it on the projector").tap("Close").tap("Show the answer")
    teacher.tap("On to question 2")
    assert "Chile?" in school.projector().text
    assert "The answer" not in school.projector().text
    assert not teacher.buttons("On to question")


def test_a_lessons_games_leave_no_tables_behind(school):
    child, _partner = school.child(), school.child()
    teacher = uploaded(school).tap("Show it to the class").poll()
    teacher.tap("^Step 2").tap("Play in pairs").tap("Back to the lesson").tap("Put it away")
    assert "Wait for your teacher" in child.poll().text
    assert teacher.buttons("Seat everyone")
    assert len(sw.TeacherPanel(school.store).results()) == 2


def test_the_editor_leads_back_to_the_class_before_there_is_a_deck(school):
    teacher = school.teacher().tap("Set-up").tap("Make cards").tap("Back to the class")
    assert "Class code" in teacher.text
