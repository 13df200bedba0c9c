"""The deck file agrees with the rule sheet."""

import json
from collections import Counter

import yaml

from squabble_widgets.core.shipped import shipped
from squabble_widgets.deck import builtin
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.university.cards import full_name, kinds, short_name
from squabble_widgets.university.events import EVENTS


def test_there_are_127_cards_in_the_numbers_of_the_sheet():
    counted = Counter((kind.type, kind.copies) for kind in kinds().values())
    assert counted == {
        ("advanced", 8): 2,
        ("basic", 10): 7,
        ("title", 1): 7,
        ("specialty", 1): 5,
        ("facility", 3): 5,
        ("event", 1): 14,
    }


def test_every_event_has_its_rule():
    events = {kind.name for kind in kinds().values() if kind.type == "event"}
    assert events == {*EVENTS, "Ivory Tower"}


def test_every_kind_says_something_of_its_own_about_real_universities():
    assert len({kind.about for kind in kinds().values()}) == len(kinds())


def test_each_school_has_a_bonus_and_a_scientist_of_the_deck():
    schools = [kind for kind in kinds().values() if kind.type in ("basic", "advanced")]
    assert len({kind.bonus for kind in schools}) == len({kind.scientist for kind in schools}) == 9
    for kind in schools:
        assert load_deck("scientists")[kind.scientist].name in kind.link


def test_specialties_are_read_in_full_and_written_either_way():
    assert full_name("Black") == "Historically Black College"
    assert short_name("Women’s") == short_name("Women’s College") == "Women's"


def test_a_ready_parsed_deck_file_gives_the_same_cards(tmp_path, monkeypatch):
    expected = kinds()
    parsed = yaml.safe_load((shipped("decks") / "university.yaml").read_bytes())
    (tmp_path / "university.json").write_text(json.dumps(parsed))
    monkeypatch.setattr(builtin, "shipped", lambda _folder: tmp_path)
    assert kinds.__wrapped__() == expected
