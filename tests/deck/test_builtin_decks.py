"""What must stay true of the decks that ship."""

import re
from collections import Counter
from statistics import mean, median

import pytest
import yaml

from squabble_widgets.art.emblem import emblem_names
from squabble_widgets.art.symbol import symbol_names
from squabble_widgets.core.language import languages, speaking, translate
from squabble_widgets.core.shipped import shipped
from squabble_widgets.deck.loading import builtin_decks, load_deck

NEEDED_TEXTS = ("say", "known_for", "bio", "fact", "question", "early")
ROOM_FOR_KNOWN_FOR = 45
FULL_TABLE = 4 * 8

NOBEL_YEARS = {
    "Marie Curie": [1903, 1911],
    "Albert Einstein": [1921],
    "Linus Pauling": [1954, 1962],
    "John Bardeen": [1956, 1972],
    "Frederick Sanger": [1958, 1980],
    "Amartya Sen": [1998],
    "Ahmed Zewail": [1999],
    "Barry Sharpless": [2001, 2022],
    "Daniel Kahneman": [2002],
    "Wangari Maathai": [2004],
    "Elizabeth Blackburn": [2009],
    "Elinor Ostrom": [2009],
    "Andre Geim": [2010],
    "Shinya Yamanaka": [2012],
    "Shuji Nakamura": [2014],
    "Tu Youyou": [2015],
    "Frances Arnold": [2018],
    "Jennifer Doudna": [2020],
    "Svante Pääbo": [2022],
    "Geoffrey Hinton": [2024],
    "Omar Yaghi": [2025],
}


@pytest.fixture(params=builtin_decks())
def deck(request):
    return load_deck(request.param)


@pytest.fixture
def scientists():
    return load_deck("scientists")


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def years(text):
    return [int(year) for year in re.findall(r"\b(?:1[5-9]|20)\d\d\b", text)]


class TestEveryDeck:
    def test_seats_four_players(self, deck):
        assert len(deck) >= FULL_TABLE

    @pytest.mark.parametrize(
        ("name", "shift"),
        [
            ("scientists", "Thomas Kuhn"),
            ("dinosaurs", "Deinonychus"),
            ("discoveries", "Alfred Wegener"),
        ],
    )
    def test_has_one_paradigm_shift(self, name, shift):
        assert [card.name for card in load_deck(name).shift_cards] == [shift]

    @pytest.mark.parametrize("name", builtin_decks())
    def test_reads_the_same_as_plain_yaml(self, name):
        plain = yaml.safe_load((shipped("decks") / f"{name}.yaml").read_text(encoding="utf-8"))
        for written, card in zip(plain["cards"], load_deck(name), strict=True):
            if "citations" in written:
                assert written.pop("citations") == f"{card.citations / 1000:g}k"
            assert tuple(written.pop("fields")) == card.fields
            assert tuple(written.pop("sources")) == card.sources != ()
            assert written == {key: getattr(card, key) for key in written}

    def test_fields_are_explained_and_told_apart(self, deck):
        for key in ("about", "colour", "symbol"):
            values = [getattr(field, key) for field in deck.fields]
            assert all(values)
            assert repeated(values) == []

    def test_every_field_has_enough_cards_to_squabble(self, deck):
        sizes = Counter(name for card in deck for name in card.fields)
        assert [field.name for field in deck.fields if sizes[field.name] < 4] == []

    def test_every_picture_is_drawn(self, deck):
        assert {card.emblem for card in deck} <= set(emblem_names())
        assert {field.symbol for field in deck.fields} <= set(symbol_names())

    def test_every_medal_is_explained(self, deck):
        assert [card for card in deck if card.prizes and not card.prize_note] == []

    def test_the_line_for_an_early_reader_is_about_twenty_words(self, deck):
        assert [card for card in deck if not 17 <= len(card.early.split()) <= 25] == []

    @pytest.mark.parametrize("key", NEEDED_TEXTS)
    def test_every_card_has_its_own_text(self, deck, key):
        assert [card for card in deck if not getattr(card, key)] == []
        assert repeated(getattr(card, key) for card in deck) == []

    def test_a_bio_is_two_to_four_sentences_that_name_the_card(self, deck):
        for card in deck:
            assert 2 <= len(re.findall(r'[.!?]"?(?: |$)', card.bio)) <= 4, card
            assert card.name.casefold() in card.bio.casefold(), card

    def test_a_question_asks_something(self, deck):
        assert [card for card in deck if "?" not in card.question] == []

    @pytest.mark.parametrize("language", languages())
    def test_known_for_fits_on_the_card(self, deck, language):
        with speaking(language):
            lines = [translate(card.known_for) for card in deck]
        assert [line for line in lines if len(line) > ROOM_FOR_KNOWN_FOR] == []


@pytest.mark.parametrize("name", ["scientists", "discoveries"])
def test_every_person_has_their_own_emblem_and_thing_to_try(name):
    for key in ("emblem", "try_this"):
        values = [getattr(card, key) for card in load_deck(name)]
        assert all(values)
        assert repeated(values) == []


class TestScientists:
    def test_citations_are_whole_thousands(self, scientists):
        assert [card for card in scientists if card.citations % 1000 or not card.citations] == []

    def test_a_number_has_a_source_or_is_marked_as_a_game_value(self, scientists):
        for card in scientists:
            source = (bool(card.citations_index), card.citations_year is not None)
            assert source == (not card.game_value, not card.game_value), card

    def test_a_game_value_ties_with_no_other_card(self, scientists):
        tied = repeated(card.citations for card in scientists)
        assert [card for card in scientists if card.game_value and card.citations in tied] == []

    def test_game_values_are_spread_across_the_range(self, scientists):
        middle = median(card.number for card in scientists if not card.game_value)
        made_up = [card.number for card in scientists if card.game_value]
        assert 1 / 3 <= mean(number > middle for number in made_up) <= 2 / 3
        assert sum(number < 10_000 for number in made_up) >= 5  # So that a shift bites.
        honoured = ("Ada Lovelace", "George Washington Carver", "Katherine Johnson", "Mary Anning")
        assert [name for name in honoured if scientists[name].number <= middle] == []

    def test_whoever_died_before_the_first_nobel_prize_says_so(self, scientists):
        early = [card for card in scientists if card.died and card.died < 1901]
        assert early
        assert [card for card in early if "1901" not in card.prize_note] == []

    def test_prizes_are_nobel_prizes_and_one_for_franklin(self, scientists):
        expected = {name: len(won) for name, won in NOBEL_YEARS.items()} | {"Rosalind Franklin": 1}
        assert {card.name: card.prizes for card in scientists if card.prizes} == expected

    def test_a_prize_note_gives_the_years(self, scientists):
        assert {name: years(scientists[name].prize_note) for name in NOBEL_YEARS} == NOBEL_YEARS

    def test_franklins_card_tells_why_she_has_a_medal(self, scientists):
        franklin = scientists["Rosalind Franklin"]
        assert franklin.prize_note.startswith("No Nobel Prize")
        assert "died before the Nobel Prize" in franklin.bio

    def test_a_story_is_60_to_90_words_and_does_not_repeat_the_bio(self, scientists):
        for card in scientists:
            assert 60 <= len(card.story.split()) <= 90, card
            assert not any(sentence in card.story for sentence in card.bio.split(". ")), card

    def test_lifetimes_are_possible(self, scientists):
        for card in scientists:
            if card.died is not None:
                assert 30 <= card.died - card.born <= 105, card
            elif card.born is not None:
                assert card.born >= 1925, card

    def test_only_unconfirmed_birth_years_are_left_out(self, scientists):
        undated = {card.name for card in scientists if card.born is None}
        assert undated == {"Arthur Graesser", "Dina Katabi"}


def test_an_animal_has_a_real_length_and_the_medals_that_the_rule_gives():
    animals = load_deck("dinosaurs")
    groups = [[card for card in animals if field.name in card.fields] for field in animals.fields]
    for card in animals:
        period = [other for other in animals if other.details["Period"] == card.details["Period"]]
        tops_a_group = any(card in group and is_longest(card, group) for group in groups)
        assert card.prizes == tops_a_group + (len(period) > 1 and is_longest(card, period)), card
        assert card.details["Place"]
        assert not card.game_value


def is_longest(card, rivals):
    return card.number == max(rival.number for rival in rivals)


def test_no_medal_lets_an_older_discovery_beat_a_newer_one():
    assert [card for card in load_deck("discoveries") if card.prizes] == []


def test_a_discovery_falls_in_its_makers_life_and_is_told_in_the_story():
    discoveries = load_deck("discoveries")
    assert not {card.name for card in discoveries} & {card.name for card in load_deck()}
    for card in discoveries:
        assert (card.born or 1900) < card.number <= (card.died or 2026), card
        assert str(abs(card.number)) in card.story, card
        assert not card.game_value
