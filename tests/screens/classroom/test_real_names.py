"""The projector shows the class its players' names, and never who the teacher noted they are."""


def test_no_real_name_is_projected_before_during_or_after_the_games(school):
    pair = school.child(), school.child()
    school.actions.note_real_name(1, "Anastasia")
    projector = school.projector()
    assert school.name(1) in projector.text
    school.actions.seat_everyone()
    assert school.name(1) in projector.poll().text
    school.play_out(*pair)
    assert "Everyone we met" in projector.poll().text
    assert "Anastasia" not in "".join(projector.heard)
