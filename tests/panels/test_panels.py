"""The panels as a notebook uses them."""

import json

import ipywidgets
import pytest

import squabble_widgets as sw
from squabble_widgets import activities
from squabble_widgets.panels import channel, page_code
from squabble_widgets.panels.channel import Channel
from tests.panels.notebook import Page


@pytest.fixture
def game():
    return sw.Squabble(["Ada", "Ben"], hands=[["Marie Curie"], ["Alan Turing"]])


def test_panels_of_one_game_compose_keep_up_and_can_be_observed(game):
    box = ipywidgets.VBox(
        [sw.HandPanel(game, 0, bots={1: "random"}), sw.ScorePanel(game), sw.BioPanel(game)]
    )
    hand, score, bios = map(Page, box.children)
    seen = []
    score.panel.observe(lambda change: seen.append(change.new), "winners")
    assert "Play a game first" in bios.text
    hand.tap("Play Marie Curie").later()
    assert "Out of cards" in score.later()
    assert "Meet Marie Curie" in bios.later()
    assert (seen, game.winners) == ([(0,)], (0,))
    assert [card.name for card in bios.panel.cards] == ["Marie Curie", "Alan Turing"]


def test_a_table_shows_moves_made_in_a_cell(game):
    table = Page(sw.TablePanel(game, [0]))
    table.tap("Play Marie Curie")
    game.play(1, "Alan Turing")
    assert "You win 2 cards!" in table.later()
    assert table.panel.over


def test_bios_follow_the_game_played_in_the_app():
    app = Page(sw.play("squabble", deck="dinosaurs", opponent="professor"))
    bios = Page(sw.BioPanel(app.panel))
    assert app.panel.game is None
    app.tap("Play").tap("Play ")
    bios.later()
    assert app.panel.game.players[1] == "Robo Professor"
    assert [card in sw.load_deck("dinosaurs") for card in bios.panel.cards] == [True, True]


def test_a_bio_stands_alone():
    assert sw.load_deck()["Tu Youyou"].story in Page(sw.BioPanel("Tu Youyou", level="older")).text


def test_no_card_is_in_a_widgets_state_and_a_browser_can_set_none(game):
    panel = sw.TablePanel(game)
    panel.set_state({"_served": True})
    assert panel._served is False
    assert "Curie" not in str(panel.get_state())


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda game: sw.play("chess"), "We have squabble and university"),
        (lambda game: sw.play(opponent="wizard"), "no bot 'wizard'"),
        (lambda game: sw.play(langauge="es"), "no setting langauge"),
        (lambda game: sw.play(level=7), "one of 'young', 'older'"),
        (lambda game: sw.play(rounds=0), "rounds must be 1 or more"),
        (lambda game: sw.play(seed="one"), "seed must be a whole number"),
        (lambda game: setattr(sw.play(), "language", "xx"), "one of 'en', 'es'"),
        (lambda game: setattr(sw.BioPanel(game), "cards", ["Marie Cure"]), "Did you mean"),
        (lambda game: sw.HandPanel(game, 2), "no seat 2"),
        (lambda game: sw.ScorePanel("game"), "needs a game"),
        (lambda game: sw.TablePanel(game, seats=0), "seats needs a list here, not 0"),
        (lambda game: sw.TablePanel(game, bots=["student"]), "Give bots by seat"),
        (lambda game: sw.play(["squabble"]), "We have squabble and university"),
        (lambda game: sw.BioPanel("Marie Cure"), "Did you mean 'Marie Curie'"),
    ],
)
def test_a_slip_in_a_cell_is_explained(game, make, message):
    with pytest.raises(sw.SquabbleError, match=message):
        make(game)


def test_a_pupils_bot_sits_at_the_table_and_its_error_is_explained():
    def my_bot(view, moves):
        return moves[99]

    app = Page(sw.play("squabble", opponent=my_bot)).tap("Play").tap("Play ")
    assert "IndexError" in app.later()
    assert app.panel.game.view(None)["reveals"] == 1


def test_every_kind_of_panel_is_an_ipywidget():
    kinds = [getattr(sw, name) for name in sw.__all__ if name.endswith("Panel")]
    kinds += [type(sw.play()), type(activities.Write("Why?")), type(activities.ClassWork())]
    assert [kind for kind in kinds if not issubclass(kind, ipywidgets.DOMWidget)] == []


def test_a_panel_is_a_widget_that_can_be_subclassed(game):
    class Spanish(sw.TablePanel):
        def __init__(self, game):
            super().__init__(game, language="es", layout={"height": "500px"})

    assert (Spanish(game).language, Spanish(game).layout.height) == ("es", "500px")


@pytest.mark.parametrize(
    "make",
    [
        *(sw.TablePanel, sw.HandPanel, sw.ScorePanel, sw.BioPanel, sw.ReplayPanel),
        *(lambda game: sw.play(), lambda game: sw.AlbumPanel(), lambda game: sw.EditorPanel()),
        lambda game: activities.WhoWins([("Marie Curie", "Alan Turing")]),
    ],
)
def test_every_panel_follows_its_settings(game, make):
    page = Page(make(game))
    english = page.text
    page.panel.language = "es"
    assert page.poll().text != english
    for name, value in {
        "level": "older",
        "little": True,
        "sound": True,
        "read_aloud": True,
    }.items():
        setattr(page.panel, name, value)
        assert (
            json.loads(page.poll().heard[-1])["settings"][name]
            == getattr(page.panel, name)
            == value
        )


def test_a_setting_can_be_linked_both_ways():
    app, menu = Page(sw.play()), ipywidgets.Dropdown(options=["en", "es"])
    ipywidgets.link((menu, "value"), (app.panel, "language"))
    app.tap("Settings").tap("Español")
    assert menu.value == "es"
    menu.value = "en"
    assert "Life stories" in app.poll().text


def test_a_language_that_is_set_comes_before_the_browsers():
    panel = sw.play()
    panel.language = "en"
    assert Page(panel, language="es").panel.language == "en"
    assert Page(sw.play(), language="es").panel.language == "es"


def test_a_deck_can_be_set_and_linked():
    editor, app, album = sw.EditorPanel(), Page(sw.play("squabble")), Page(sw.AlbumPanel())
    for panel in (app.panel, album.panel):
        ipywidgets.dlink((editor, "deck"), (panel, "deck"))
    app.poll().tap("Play")
    editor.deck = "dinosaurs"
    assert editor.deck == app.panel.deck == sw.load_deck("dinosaurs")
    assert app.poll().tap("Play").panel.game.deck.name == editor.deck.name
    assert str(len(editor.deck)) in album.poll().text


def test_what_a_bio_panel_shows_can_be_set():
    bios = Page(sw.BioPanel("Tu Youyou"))
    menu = ipywidgets.Dropdown(options=["Ada Lovelace", "Alan Turing"])
    ipywidgets.link((menu, "value"), (bios.panel, "source"))
    menu.value = "Alan Turing"
    assert "Alan Turing" in bios.poll().text
    raptor = sw.BioPanel("Tyrannosaurus", deck="dinosaurs")
    raptor.cards = ["Microraptor"]
    assert "Microraptor" in Page(raptor).text


def test_a_seed_and_rounds_give_everyone_the_same_short_deal():
    ada, ben = (Page(sw.play("squabble", seed=1, rounds=2)).tap("Play").panel.game for _ in "ab")
    assert ada.view(0)["hand"] == ben.view(0)["hand"]
    assert ada.record()["setup"]["rounds"] == 2


def test_only_a_panel_that_a_page_shows_is_polled(game, notebook, monkeypatch):
    dropped, removed, silent = (
        sw.ScorePanel(game),
        Page(sw.ScorePanel(game)),
        Page(sw.ScorePanel(game)),
    )
    removed.receive({"type": "hidden"})
    assert list(Channel.kernel.shown) == [silent.panel._channel]
    monkeypatch.setattr(channel, "ABANDONED_SECONDS", 0)
    game.ring_bell()
    Channel.kernel.poll()
    assert (Channel.kernel.shown, dropped.over, silent.panel.over) == ({}, False, False)
    monkeypatch.setattr(channel, "ABANDONED_SECONDS", 20)
    assert silent.send(type="ping").poll().panel.over


def test_a_panel_carries_only_a_loader_and_sends_the_rest_when_asked(game):
    page = Page(sw.ScorePanel(game))
    assert len(json.dumps(page.panel.get_state())) < 7000
    assert page.receive({"type": "code"}) == page_code.the_rest()
