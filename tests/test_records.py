"""Records replay for ever, and a broken one says where it breaks."""

import json
import math
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

import squabble_widgets as sw
from squabble_widgets.deck.words import WORD_KEYS
from squabble_widgets.squabble import deal as squabble
from squabble_widgets.university import deal as university
from tests.core.view_types import fits


@pytest.fixture
def record():
    return json.loads((Path(__file__).parent / "records/squabble-1.json").read_text("utf-8"))


def test_the_golden_record_of_squabble_replays(record):
    game = sw.replay(record)
    results = [entry.get("result") for entry in game.view(None)["history"]]
    assert (game.scores, game.winners) == ((24, 0, 0), (0,))
    assert [results.count(kind) for kind in ("win", "squabble", "shift", "tie")] == [113, 37, 14, 4]
    assert game.record() == record


def test_each_games_setup_is_of_its_declared_type():
    names = ["Ada", "Ben"]
    dated = sw.Squabble(names, "discoveries", rounds=3)
    set_out = sw.Squabble(names, hands=[["Marie Curie"], []])
    wild = sw.University(names, in_play=[[("Update Curriculum", "Law"), "Dorms"], []])
    assert fits(dated.record()["setup"], squabble.SetupFacts)
    assert fits(set_out.record()["setup"], squabble.SetupFacts)
    assert fits(wild.record()["setup"], university.SetupFacts)
    assert squabble.OwnWords.__optional_keys__ == WORD_KEYS.keys()


def test_a_default_seed_is_too_large_to_guess():
    assert max(int(sw.Squabble(["Ada", "Ben"]).record()["seed"]) for _game in range(5)) > 2**120


@pytest.mark.parametrize("move", [[0, "Nobody"], [9, "Thomas Kuhn"], "nonsense", None, [None, 1]])
def test_a_broken_record_gives_back_its_valid_part(record, move):
    record["moves"][30] = move
    with pytest.raises(sw.RecordError, match="Move 31") as raised:
        sw.replay(record)
    assert raised.value.game.record()["moves"] == record["moves"][:30]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "newer"),
        ({"rules": 2}, "newer"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"setup": {}}, "not a whole game record"),
        ({"moves": 7}, "not a whole game record"),
        ({"seed": None}, "not a whole game record"),
    ],
)
def test_what_is_no_record_of_ours_is_explained(record, change, message):
    with pytest.raises(sw.RecordError, match=message):
        sw.replay(record | change)


def paths_in(data, path=()):
    """Yield the way to each value, taking only the first few of a long list."""
    yield path
    keys = data if isinstance(data, dict) else range(len(data[:3])) if type(data) is list else ()
    for key in keys:
        yield from paths_in(data[key], (*path, key))


@pytest.mark.parametrize("rules", [sw.Squabble, sw.University])
@pytest.mark.parametrize(
    "odd", [math.inf, -math.inf, math.nan, 10**400, 0.5, None, {}], ids=lambda odd: str(odd)[:4]
)
def test_an_odd_value_anywhere_in_a_record_is_explained_or_harmless(rules, odd):
    game = rules(["Ada", "Ben"], seed=1, rounds=2)
    for _move in range(3):
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
    refused = 0
    for *way, last in filter(None, paths_in(game.record())):
        record = game.record()
        reduce(getitem, way, record)[last] = odd
        try:
            json.dumps(sw.replay(record).view(0), allow_nan=False)
        except sw.RecordError:
            refused += 1
    assert refused > 10
