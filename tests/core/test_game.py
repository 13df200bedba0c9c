"""What every game does with the arguments of a view."""

import pytest

import squabble_widgets as sw


@pytest.mark.parametrize("kind", [sw.Squabble, sw.University])
@pytest.mark.parametrize("since", ["a", 1.5])
def test_a_history_can_begin_only_at_a_whole_number(kind, since):
    with pytest.raises(sw.SetupError, match=f"since must be a whole number, not {since!r}"):
        kind(["Ada", "Ben"]).view(0, since=since)
