"""Every line of the rules and every ruling, as a moment at the table."""

import pytest

from squabble_widgets.core.errors import IllegalMove, SetupError
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.squabble.game import Squabble


def table(*hands, **house_rules):
    """A game from cards such as `AB5**`: fields A and B, 5 citations, 2 prizes. `!` is a shift."""
    hands = [hand.split() for hand in hands]
    cards = [
        Card(
            name,
            tuple(filter(str.isupper, name)),
            int("".join(filter(str.isdigit, name))),
            name.count("*"),
            "!" in name,
        )
        for hand in hands
        for name in hand
    ]
    names = ["Ada", "Ben", "Cy", "Dee"][: len(hands)]
    return Squabble(names, Deck("Test", cards), hands=hands, **house_rules)


def reveal(game):
    """Everyone plays their first card."""
    start = game.view(None)["history_length"]
    for seat in game.to_move:
        game.play(seat, game.legal_moves(seat)[0])
    return game.view(None, since=start)["history"][0]


def test_franklins_nomoose_beats_more_citations():
    game = Squabble(["Ada", "Ben"], hands=[["Rosalind Franklin"], ["Donald Knuth"]])
    game.play(0, "Rosalind Franklin")
    game.play(1, "Donald Knuth")
    assert (game.winners, game.scores, game.ending) == ((0,), (2, 0), "last player")


def test_graesser_godel_and_turing_squabble():
    hands = [["Arthur Graesser"], ["Kurt Gödel"], ["Alan Turing"]]
    assert reveal(Squabble(["Ada", "Ben", "Cy"], hands=hands))["field"] == "Computer Science"


@pytest.mark.parametrize(
    ("cards", "winner", "reason", "runner_up"),
    [
        ("A1 B2", 1, "citations", 0),
        ("A1* B9", 0, "prizes", 1),
        ("A9* B1** C99", 1, "prizes", 0),
        ("A1** B2** C99*", 1, "citations", 0),
        ("A5 B5 C6", 2, "citations", 0),
        ("AB1 BC2 CA3", 2, "citations", 1),  # Overlaps in pairs are no squabble.
        ("A1 A2 B3 A4", 3, "citations", 2),
    ],
)
def test_most_prizes_win_then_most_citations(cards, winner, reason, runner_up):
    result = reveal(table(*cards.split()))
    assert (result["winner"], result["reason"], result["runner_up"]) == (winner, reason, runner_up)


def test_only_the_latest_cards_decide_a_squabble_and_the_winner_takes_all():
    game = table("A99** B1 Z1", "AC1 C2 Z2")
    assert reveal(game)["result"] == "squabble"
    assert game.scores == (2, 2)
    assert reveal(game)["at_stake"] == 4
    assert game.scores == (1, 5)


def test_a_shift_comes_before_a_squabble_and_then_the_fewest_citations_win():
    game = table("A1! B9** Y1", "A2 C3 Z2")
    assert reveal(game)["result"] == "shift"
    result = reveal(game)
    assert (result["winner"], result["reason"]) == (1, "fewest citations")
    assert reveal(game)["winner"] == 1  # The shift is over: 2 beats 1 again.


def test_prizes_do_not_count_against_a_card_in_a_shift_either():
    game = table("A1! B1**", "C2 D3")
    reveal(game)
    assert reveal(game)["winner"] == 0


def test_a_shift_starts_in_a_squabble_and_lasts_through_squabbles_and_shifts():
    game = table("A1 B1! C1 D1! E1", "A2 X2 C2 Y2 F2")
    assert [reveal(game)["result"] for _reveal in range(5)] == [
        "squabble",
        "shift",
        "squabble",
        "shift",
        "win",
    ]
    assert game.scores == (10, 0)


def test_a_squabble_in_a_shift_is_settled_by_the_fewest_citations():
    game = table("A1! B1 C1", "D2 B2 E9*")
    results = [reveal(game)["result"] for _reveal in range(3)]
    assert (results, game.scores) == (["shift", "squabble", "win"], (6, 0))


def test_a_tie_ends_a_shift_even_between_unequal_prizes():
    game = table("A1! B5* C1", "D2 E5 F2")
    reveal(game)
    assert reveal(game)["tied"] == [0, 1]
    assert reveal(game)["winner"] == 1


def test_in_a_tie_everyone_keeps_their_stakes_tied_or_not():
    game = table("A1 B5 Z1", "A2 C5 Z2", "A3 D1 Z3")
    reveal(game)
    assert reveal(game)["tied"] == [0, 1]
    piles = [[card["name"] for card in place["pile"]] for place in game.view(None)["places"]]
    assert piles == [["A1", "B5"], ["A2", "C5"], ["A3", "D1"]]


def test_an_empty_hand_picks_up_its_pile_even_in_a_squabble():
    game = table("A9 B1", "C1 B2 D1")
    reveal(game)
    assert game.legal_moves(0) == ("B1",)
    assert reveal(game)["result"] == "squabble"
    assert game.legal_moves(0) == ("A9", "C1")


def test_the_stakes_of_a_player_who_is_out_wait_across_a_tie_for_the_next_winner():
    game = table("A1", "A2 B5 C9", "A3 D5 E1")
    reveal(game)
    assert game.to_move == (1, 2)
    assert reveal(game)["result"] == "tie"
    assert game.scores == (0, 3, 3)
    reveal(game)
    assert game.scores == (0, 5, 2)
    with pytest.raises(IllegalMove, match="Ada has no cards left"):
        game.play(0, "A1")


def test_the_last_player_left_takes_the_table():
    game = table("A9**", "A1 B1")
    reveal(game)
    assert (game.winners, game.scores) == ((1,), (0, 3))


def test_those_who_run_out_together_share_a_draw():
    game = table("A1", "A2 B1", "A3 B2")
    reveal(game)
    reveal(game)
    assert (game.over, game.winners, game.ending) == (True, (1, 2), "draw")


def test_the_bell_counts_a_squabble_and_its_settling_as_one_round():
    game = table("A1 B9 Y1", "A2 C1 Z1", rounds=1)
    reveal(game)
    assert game.view(0)["rounds_left"] == 1
    reveal(game)
    assert (game.winners, game.ending, game.view(0)["rounds_left"]) == ((0,), "bell", 0)


def test_a_rung_bell_stops_the_game_and_equal_counts_share_the_win():
    game = table("A1 B1", "C2 D2")
    game.play(0, "A1")
    game.ring_bell()
    assert (game.scores, game.winners) == ((2, 2), (0, 1))


@pytest.mark.parametrize("first", ["A1", "B1!"])
def test_a_rung_bell_lets_a_squabble_or_shift_finish(first):
    game = table(f"{first} C1 Y1", "A2 D2 Z1")
    reveal(game)
    game.ring_bell()
    assert not game.over
    reveal(game)
    assert (game.ending, sum(game.scores)) == ("bell", 6)


def test_a_rung_bell_waits_for_every_squabble_in_a_row():
    game = table("A1 B1 C1 Y1", "A2 B2 D2 Z1")
    reveal(game)
    game.ring_bell()
    reveal(game)
    assert not game.over
    reveal(game)
    assert (game.ending, game.scores) == ("bell", (1, 7))


def test_always_dealing_kuhn_favours_neither_player():
    holders = []
    for seed in range(40):
        game = Squabble(["Ada", "Ben"], seed=seed, always_shift=True)
        assert game.scores == (8, 8)
        holders += [seat for seat in (0, 1) if "Thomas Kuhn" in game.legal_moves(seat)]
    assert len(holders) == 40
    assert 12 <= holders.count(0) <= 28


def test_a_seat_plays_once_a_reveal_and_nobody_else_sees_the_card():
    game = table("A1 B1", "C2 D2")
    game.play(0, "A1")
    with pytest.raises(IllegalMove, match="already played"):
        game.play(0, "B1")
    assert game.view(0)["face_down"]["name"] == "A1"
    assert "A1" not in str([game.view(1), game.view(None)])


def test_changing_a_view_does_not_change_the_game():
    game = table("A1", "B2")
    game.view(0)["hand"][0]["fields"].append("B")
    assert reveal(game)["result"] == "win"


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        (["Ada"], {}, "2 to 4 names"),
        (list("ABCDE"), {}, "2 to 4 names"),
        ("Ada", {}, "2 to 4 names"),
        (["A", "B"], {"rounds": 0}, "1 or more"),
        (["A", "B"], {"seed": "seven"}, "whole number"),
        (["A", "B"], {"hands": ["Marie Curie", "Alan Turing"]}, "list of card names"),
        (["A", "B"], {"hands": iter([["Marie Curie"]])}, "each of the 2 players"),
        (["A", "B"], {"hands": [["Curie"], []]}, "Did you mean 'Marie Curie'"),
        (["A", "B"], {"hands": [["Alan Turing"], ["Alan Turing"]]}, "dealt twice"),
        (["A", "B"], {"deck": Deck("Tiny", [Card("X", ("A",), 1)])}, "need 16 cards"),
    ],
)
def test_a_bad_set_up_is_explained(players, options, message):
    with pytest.raises(SetupError, match=message):
        Squabble(players, **options)


def test_a_deck_of_exactly_eight_cards_each_can_be_dealt():
    deck = Deck("Test", [Card(str(n), ("A",), n) for n in range(16)])
    assert Squabble(["Ada", "Ben"], deck).scores == (8, 8)


def test_a_view_shows_who_is_out_and_whose_cards_are_at_stake():
    game = table("A1 B5", "A2 C6", "A3")
    reveal(game)
    game.ring_bell()
    view = game.view(None)
    assert [place["out"] for place in view["places"]] == [False, False, True]
    assert [[card["name"] for card in p["stake"]] for p in view["places"]] == [["A1"], ["A2"], []]
    assert view["reveals"] == 1
    assert [entry["type"] for entry in view["history"]] == ["reveal", "out", "bell"]
