"""Simulations, and what their results say."""

import json
import re
import subprocess
import sys

import pytest

import squabble_widgets as sw
from squabble_widgets.lab.charts import Chart, happenings
from squabble_widgets.lab.figures import percentile, wilson


def simulate(*arguments, **options):
    return sw.simulate(*arguments, **{"seed": 1, "progress": False} | options)


def first(view, moves):
    return moves[0]


@pytest.fixture(scope="module")
def results():
    return simulate("squabble", [first, "student"], 20, rounds=6)


def test_the_same_seed_gives_the_same_games_and_a_fresh_one_is_reported():
    fresh = simulate(games=4, seed=None)
    assert simulate(games=4, seed=fresh.seed).rows() == fresh.rows()
    seeds = [row["seed"] for n in (1, 2) for row in simulate(games=4, seed=n).rows()]
    assert len(set(seeds)) == 8


def test_the_figures_are_those_of_the_records(results):
    table = results.table()
    for number, row in table.iterrows():
        game = sw.replay(json.loads(json.dumps(results.record(number))))
        told = [entry.get("result") for entry in game.view(None)["history"]]
        assert game.players[0] == row["first"] == results.bots[number % 2]
        assert (told.count("squabble"), told.count("tie")) == (row["squabbles"], row["ties"])
        assert game.view(None)["reveals"] == row["reveals"]
        assert game.scores[game.players.index("student")] == row["score student"]
        assert (row["winner"] == game.players[game.winners[0]]) == (len(game.winners) == 1)
    assert results.win_rates["student"] == (table["winner"] == "student").mean()
    assert sum(s.wins for s in results.standings) + results.draws == len(results) == 20
    assert results.totals["squabbles"] == table["squabbles"].sum()


def test_university_games_replay_with_their_trades_and_house_rules():
    results = simulate(sw.University, "professor", 1, players=3, melds_add_up=True)
    view = sw.replay(results.record(0)).view(None)
    assert view["melds_add_up"]
    assert view["scores"] == list(results.outcomes[0].scores.values())
    assert results.lengths == [sum(entry["type"] == "turn" for entry in view["history"])]


def test_endless_games_are_cut_off_and_counted():
    deck = sw.Deck("Twins", [sw.Card(f"Twin {n}", (f"Field {n}",), 5) for n in range(16)])
    results = simulate(games=3, deck=deck, max_moves=50)
    assert (results.cut_off, results.lengths, results.totals["ties"]) == (3, [], 75)
    assert {row["ending"] for row in results.rows()} == {"cut off"}
    assert "3 games went on and on" in repr(results)
    assert "No game ended." in results.chart("lengths").html()
    assert not results.game(0).over


@pytest.mark.parametrize(
    ("bots", "players", "names"),
    [
        ("student", 3, ("student 1", "student 2", "student 3")),
        (first, None, ("first", "random")),
        ([first], 3, ("first", "random 1", "random 2")),
        ({"Ada": first, "Ben": "student"}, 3, ("Ada", "Ben", "random 1")),
    ],
)
def test_seats_are_filled_and_named(bots, players, names):
    assert simulate(bots=bots, games=1, players=players, rounds=1).bots == names


@pytest.mark.parametrize("kind", ["squabble", "university"])
def test_a_broken_bot_is_reported_and_the_games_go_on(kind):
    results = simulate(kind, {"Ada": lambda view, moves: 1 / 0}, 2, rounds=2)
    assert results.cut_off == 0
    assert re.search(r"\d+ times: Ada stopped .*ZeroDivisionError", repr(results))
    assert json.loads(json.dumps(results.to_json()))["faults"]["Ada"][0]["kind"] == "error"


def test_results_draw_themselves_with_alt_text_and_names_stay_text():
    name = '<img src=x> "$\\oops$" 愛'
    html = simulate(bots={name: lambda view, moves: "<script>"}, games=3)._repr_html_()
    alts = re.findall(r'<img src="data:image/png;base64,[^"]+" alt="([^"]+)"', html)
    assert len(alts) == html.count("<img") == 3
    assert "of 3" in alts[0]
    assert "<script>" not in html


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"game": "chess"}, "squabble and university"),
        ({"games": 0}, "1 or more"),
        ({"games": 10**9}, "Ask for fewer"),
        ({"bots": ["random"] * 5}, "hold a tournament"),
        ({"players": 10**9}, "2 to 4 players"),
        ({"bots": 1000}, "1000 is not a bot"),
        ({"bell": 3}, "no option bell.*rounds"),
        ({"game": "university", "deck": "scientists"}, "no option deck"),
        ({"rounds": "many"}, "whole number"),
    ],
)
def test_mistakes_are_explained(options, words):
    with pytest.raises(sw.SetupError, match=words):
        simulate(**options)


def test_asking_for_what_is_not_there_is_explained(results):
    with pytest.raises(sw.SetupError, match="from 0 to 19"):
        results.record(20)
    with pytest.raises(sw.SetupError, match="wins, lengths, happenings"):
        results.chart("pie")


def test_a_game_that_counts_nothing_but_its_length_can_be_charted():
    assert Chart([happenings({})]).html().count("<img") == 1


def test_there_is_a_progress_bar(capsys):
    sw.simulate(games=2)
    assert "0/2" in capsys.readouterr().err


def test_figures_need_no_plotting_library():
    script = (
        "import sys, squabble_widgets as sw; repr(sw.simulate(games=1, progress=False));"
        "import squabble_widgets.lab.balance;"
        "sys.exit(len({'matplotlib', 'pandas', 'tqdm'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize(
    ("hits", "tries", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_wilson_intervals(hits, tries, interval):
    assert wilson(hits, tries) == pytest.approx(interval, abs=1e-4)


def test_percentiles():
    assert [percentile(range(10, 0, -1), share) for share in (0, 0.5, 0.9, 1)] == [1, 5, 9, 10]
