"""Offers, answers and approval, through the messages that a page would send."""

import pytest

from squabble_widgets.university.moves import Draw, Offer, Withdraw
from tests.screens.university.devices import DECK, SPARE, cues, deal, game_of, prompt, sit
from tests.screens.visitor import Visitor
from tests.university.moments import hand


def test_two_others_trade_and_the_current_player_sees_only_numbers():
    room = deal([], ["Dorms"], ["Library"])
    ada, ben, cy = (sit(room, seat) for seat in range(3))
    ada.tap(DECK)
    ben.poll().tap("Trade").tap("Cy").tap("Give Dorms").tap("^Library").tap("Send the offer")
    assert "Ben would like Library." in cy.poll().text
    cy.tap("Accept")
    ben.poll().tap("It's a deal")
    assert ada.poll().page.all("sq-u-terms")[0].text == "Ben gives 1 card Cy gives 1 card"
    ada.tap("Allow it")
    assert (hand(game_of(room), 1), hand(room.game, 2)) == (["Library"], ["Dorms"])


def test_the_current_player_may_play_on_while_others_haggle():
    room = deal(["Athletics"], ["Dorms"], [])
    ada = sit(room, 0).tap(DECK)
    room.play(1, 0, Offer(2, ("Dorms",)))
    ada.poll().tap("^Play Athletics")
    assert game_of(room).view(0)["trade"] is None


def test_a_late_yes_never_lands_on_a_different_offer():
    room = deal(["Dorms", "Law"], ["Library"])
    room.play(0, 0, Draw())
    room.play(0, 1, Offer(1, ("Dorms",), "Library"))
    ben = sit(room, 1)
    room.play(0, 2, Withdraw())
    room.play(0, 3, Offer(1, ("Law",), "Library"))
    assert "moved on" in ben.tap("Accept").text
    assert game_of(room).view(1)["trade"]["returned"] is None


def test_on_a_shared_device_anyone_may_ask_for_it_to_make_an_offer():
    room = deal([], ["Dorms"], [])
    device = (
        sit(room, 0, 1, 2)
        .tap("I'm Ada")
        .tap(DECK)
        .tap("Wait! Block or trade")
        .tap("Ben")
        .tap("I'm Ben")
    )
    device.tap("Trade").tap("Cy").tap("Give Dorms").tap("Send the offer")
    for name, answer in ("Cy", "Accept"), ("Ben", "It's a deal"), ("Ada", "Allow it"):
        assert not device.page.all("sq-u-cards")
        device.tap(f"I'm {name}").tap(answer)
    assert hand(game_of(room), 2) == ["Dorms"]


@pytest.mark.parametrize(
    ("offer", "told"),
    [("Give Dorms", "Ada gave Dorms to Ben."), ("^Library", "Ben gave Library to Ada.")],
)
def test_a_gift_is_told_as_one(offer, told):
    room = deal(["Dorms"], ["Library"])
    ada = sit(room, 0).tap(DECK).tap("Trade").tap(offer).tap("Send the offer")
    sit(room, 1).tap("Accept")
    assert "Ben says yes! Check the cards." in cues(ada.poll())
    assert told in prompt(ada.tap("It's a deal"))


def test_a_lost_trade_is_told_beside_the_hand_even_after_a_refresh():
    ada = sit(deal(["Law"], ["Dorms"], bots=[1]), 0).tap(DECK).tap("Trade").tap("^Library")
    ada.tap("Send the offer").refresh().wait()
    assert "Ben said no to the trade." in prompt(ada)


@pytest.mark.parametrize("hurry", [Visitor.wait, lambda ben: ben.tap("Skip ahead")])
def test_an_offer_in_a_bots_turn_is_sent_once_the_bot_has_drawn(hurry):
    room = deal(["Dorms"], ["Library"], bots=[0])
    ben = sit(room, 1).tap("Trade").tap("Give Library").tap("^Dorms")
    assert "when trading opens" in ben.text
    ben.tap("Send the offer")
    while "Ada says yes!" not in prompt(ben):
        assert hurry(ben)
    ben.tap("It's a deal")
    assert (game_of(room).view(1)["current"], hand(room.game, 1)) == (0, ["Dorms"])


@pytest.mark.parametrize("taken_back", [False, True])
def test_an_offer_waits_unseen_for_another_persons_draw_even_across_a_refresh(taken_back):
    room = deal([], ["Library"])
    ben = sit(room, 1).tap("Trade").tap("Give Library").tap("Send the offer").refresh()
    assert game_of(room).record()["moves"] == []
    if taken_back:
        ben.tap("Take back my offer").refresh()
    ada = sit(room, 0).tap(DECK)
    ben.poll()
    assert ("Ben wants to trade" in prompt(ada.poll())) != taken_back


def test_a_waiting_offer_of_a_card_since_lost_is_dropped():
    room = deal(["Scandal", *SPARE], ["Library"])
    ada = sit(room, 0).tap(DECK).tap("^Play Scandal").tap("Ben")
    ben = sit(room, 1).tap("Trade").tap("Give Library").tap("Send the offer")
    ada.wait()
    ada.tap("Finish").tap("^Discard Law")
    assert "the offer was not sent" in ben.poll().tap(DECK).text


def test_on_a_shared_device_a_bots_turn_has_a_trade_button_too():
    room = deal([], ["Dorms"], [], bots=[0])
    device = (
        sit(room, 1, 2).tap("Wait! Block or trade").tap("Ben").tap("I'm Ben").tap("Trade").tap("Cy")
    )
    device.tap("Give Dorms").tap("Send the offer").wait()
    assert "Ben wants to trade" in prompt(device.tap("I'm Cy"))


@pytest.mark.parametrize(("wish", "advice"), [("Dorms", "Tick any"), ("Law", "don't have")])
def test_a_player_is_told_when_they_lack_the_card_wished_for(wish, advice):
    room = deal(["Library"], ["Dorms"])
    room.play(0, 0, Draw())
    room.play(0, 1, Offer(1, ("Library",), wish))
    assert advice in prompt(sit(room, 1))
