from hypothesis import given, settings
from hypothesis import strategies as st

from squabble_widgets.deck.card import Card
from squabble_widgets.deck.deck import Deck
from squabble_widgets.squabble.game import Squabble
from squabble_widgets.squabble.view import SquabbleView
from tests.core.contract import keeps_the_contract

# Few fields and few numbers, so that ties, squabbles and shifts pile on one another.
QUARRELSOME = Deck(
    "Quarrelsome",
    [Card(f"Card {n}", ("AB"[n % 2],), n % 3, n % 5 // 4, n % 11 == 0) for n in range(40)],
)


def cards(game):
    found = [*game._face_down.values(), *(card for _seat, card in game._stakes)]
    for place in game._places:
        found += [*place.hand.values(), *place.pile.values()]
    return [card.name for card in found]


def redeal(game, seat, chance):
    in_game = set(cards(game))
    spare = [card for card in game.deck if card.name not in in_game]
    for other, place in enumerate(game._places):
        if other != seat:
            held = [*place.hand.values(), *filter(None, [game._face_down.get(other)])]
            if not place.hand_was_seen:
                spare += held
                chance.shuffle(spare)
                held = [spare.pop() for _card in held]
            chance.shuffle(held)
            if other in game._face_down:
                game._face_down[other] = held.pop()
            place.hand = {card.name: card for card in held}


@settings(max_examples=40)
@given(
    players=st.integers(2, 4),
    seed=st.integers(0, 2**128),
    deck=st.sampled_from([None, QUARRELSOME]),
    rounds=st.none() | st.integers(1, 20),
    always_shift=st.booleans(),
)
def test_squabble_keeps_the_contract(players, seed, deck, rounds, always_shift):
    game = Squabble(list("ABCD"[:players]), deck, seed, rounds=rounds, always_shift=always_shift)
    keeps_the_contract(game, seed, cards=cards, redeal=redeal, view_type=SquabbleView, look_every=9)
