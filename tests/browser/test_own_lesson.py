"""A teacher's own lesson in real browsers, from the code to the gradebook, through a kill."""

import re

import openpyxl
from playwright.sync_api import expect

from tests.app.serving import Server
from tests.browser.driver import PHONE, TABLET
from tests.screens.classroom.own_lesson import write_lesson


def join(arrive, server, size):
    child = arrive(server.url, size=size)
    child.root.get_by_label("Class code").fill(server.code)
    child.press("Enter")
    child.tap("Just me")
    child.sees("Wait for your teacher")
    child.name = child.root.locator(".sq-title").inner_text()
    return child


def row_of(teacher, name):
    return teacher.root.get_by_role("row").filter(has_text=name)


def test_three_children_go_from_the_code_to_the_gradebook(arrive, tmp_path):
    with Server("--lessons", write_lesson(tmp_path), classroom=True) as server:
        teacher = arrive(server.teacher_url)
        wall = arrive(teacher.root.get_by_role("link", name="Projector").evaluate("a => a.href"))
        children = ana, ben, cai = [join(arrive, server, size) for size in (TABLET, PHONE, TABLET)]
        teacher.tap("Lessons")
        teacher.sees("Choose a lesson")
        teacher.check_access()
        teacher.tap(re.compile("^Volcanoes"))
        teacher.check_access()
        teacher.tap("Show it to the class")

        teacher.tab_to("^Step 2")
        teacher.press("Enter")
        teacher.tap("Hold the class here")
        for child, answer in zip(children, ("Lava", "Ash", "Ash"), strict=True):
            child.tap("Next step")
            child.tap(answer)
            child.sees("Wait for your teacher")
        expect(row_of(teacher, ana.name)).to_contain_text("✓")
        expect(row_of(teacher, cai.name)).to_contain_text("✗")
        teacher.check_access()
        assert "melted rock" not in ben.received
        assert "east coast" not in ana.received

        server.kill()
        expect(ben.page.get_by_text("Reconnecting")).to_be_visible()
        server.start()
        for person in (teacher, wall, *children):
            expect(person.page.locator(".sq:not(.sq-lost) .sq-root")).to_be_visible()
        for answer in ("Lava", "Next question", "Sicily"):
            ben.tap(answer)
        expect(row_of(teacher, ben.name)).to_contain_text("✗✓")

        teacher.tap(teacher.root.locator(".sq-question-chip"))
        teacher.sees("The commonest mistake was “Ash”, from 2 pupils")
        teacher.check_access()
        teacher.tap("Put it on the projector")
        wall.sees("3 of 3 have answered")
        assert "melted rock" not in wall.received
        teacher.tap(
            teacher.root.get_by_role("dialog").get_by_role("button", name="Show the answer")
        )
        wall.sees("The answer: Lava")
        wall.check_access()
        teacher.press("Escape")

        teacher.tap(teacher.root.locator(".sq-step-head").last)
        teacher.tap("Bring everyone here")
        cai.root.get_by_label("My answer").fill("=1+1")
        cai.tap("Hand in")
        teacher.tap(row_of(teacher, cai.name).get_by_role("button"))
        teacher.sees("=1+1")
        teacher.check_access()
        teacher.tap(f"More for {cai.name}")
        teacher.root.get_by_label("Real name").fill("Cai Müller")
        teacher.tap("Save")

        teacher.tap("Results")
        teacher.check_access()
        with teacher.page.expect_download() as download:
            teacher.tap("Download gradebook (xlsx)")
        download.value.save_as(tmp_path / "gradebook.xlsx")
        book = openpyxl.load_workbook(tmp_path / "gradebook.xlsx", data_only=True)
        marks = {pupil: right for pupil, right, *_totals in list(book["Gradebook"].values)[1:]}
        assert marks == {ana.name: 1, ben.name: 1, "Cai Müller": 0}
        assert ("Cai Müller", "=1+1") in [(row[0], row[4]) for row in book["Answers"].values]
        for other in (wall, ana, ben):
            assert [secret for secret in ("=1+1", "Cai M") if secret in other.received] == []
        assert "Traceback" not in server.output, server.output
