"""Codes and secrets match only themselves, and stay out of tracebacks and notebook outputs."""

from squabble_widgets.classroom.credentials import ClassCredentials, same
from squabble_widgets.classroom.register import Member


def test_nothing_matches_a_secret_that_is_not_set():
    assert [same("", ""), same("", "a"), same("a", "a")] == [False, False, True]


def test_printing_a_classs_credentials_shows_none_of_them():
    kept = ClassCredentials(code="#code")
    secrets = kept.secret, kept.projector_secret, kept.code, kept.invitation
    assert [secret for secret in secrets if secret in repr(kept)] == []


def test_printing_a_child_shows_no_real_name_key_or_return_code():
    child = Member(1, 0, "hidden", typed="Ana", return_code="hidden", real_name="hidden")
    assert "Ana" in repr(child)
    assert "hidden" not in repr(child)
