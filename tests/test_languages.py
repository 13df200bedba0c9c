"""Every catalogue is whole and sound, and the tool that keeps them loses nothing."""

import ast
import re
from collections import defaultdict
from functools import cache
from string import Formatter

import polib
import pytest

from squabble_widgets.app.server import pages
from squabble_widgets.core.language import (
    LOCALES,
    _,
    languages,
    ngettext,
    number,
    speaking,
    translate,
)
from squabble_widgets.deck.keys import CARD
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.screens.bar import language_name
from squabble_widgets.screens.university.names import campus_name
from tools import catalogue
from tools.catalogue import SOURCES, Message, forms, in_code, messages, update


@cache
def read(language, file):
    return polib.pofile(str(LOCALES / language / file))


def entries(language):
    return [entry for file in SOURCES for entry in read(language, file)]


def blanks(text):
    return {name for _text, name, _format, _how in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("language", languages()[1:])
class TestEveryLanguage:
    @pytest.mark.parametrize("file", SOURCES)
    def test_has_every_message_and_no_other(self, language, file):
        cure = f"Run `python -m tools.catalogue {language}`, and translate what it lists."
        found = read(language, file)
        assert {Message.of(entry) for entry in found} == set(messages(file)), cure
        assert [entry.msgid for entry in found if not entry.translated()] == [], cure

    def test_has_no_stray_file(self, language):
        assert {path.name for path in (LOCALES / language).iterdir()} == set(SOURCES)

    def test_keeps_every_blank(self, language):
        for entry in entries(language):
            wanted = blanks(entry.msgid_plural or entry.msgid)
            # One form may say "a card" for "{n} card".
            spare = {"n"} if entry.msgid_plural else set()
            assert all(blanks(form) | spare == wanted | spare for form in forms(entry)), entry.msgid
            assert blanks(forms(entry)[-1]) == wanted, entry.msgid

    def test_translates_a_message_the_same_in_every_file(self, language):
        versions = defaultdict(set)
        for entry in entries(language):
            versions[Message.of(entry)].add(tuple(forms(entry)))
        assert {message: said for message, said in versions.items() if len(said) > 1} == {}

    def test_has_a_name_of_its_own(self, language):
        assert [language_name(code) for code in languages()].count(language_name(language)) == 1

    def test_a_deck_may_use_the_headings_that_the_editor_asks_for(self, language):
        with speaking(language):
            headings = [_("Name"), _("Field"), _("Citations")]
        assert [CARD.key(heading) for heading in headings] == ["name", "fields", "citations"]

    def test_the_pages_around_the_app_speak_it(self, language):
        with speaking(language):
            loading, full = _("Shuffling the cards…"), translate(pages.FULL.title)
        for page, words in (
            (pages.opening(language, ""), loading),
            (pages.notice(pages.FULL, language, "/"), full),
        ):
            assert f'lang="{language}"' in page
            assert words in page


class TestSpanish:
    @pytest.mark.parametrize("file", SOURCES)
    def test_is_marked_as_model_translated(self, file):
        assert "model-translated" in read("es", file).header.lower()

    def test_keeps_every_year(self):
        for entry in read("es", "decks.po"):
            years = re.findall(r"\b(?:1[5-9]|20)\d\d\b", entry.msgid)
            assert all(year in entry.msgstr for year in years), entry.msgid

    def test_opens_every_question_and_exclamation(self):
        for text in (form for entry in entries("es") for form in forms(entry)):
            assert (text.count("¿"), text.count("¡")) == (text.count("?"), text.count("!")), text

    def test_reaches_a_reader_with_plurals_and_numbers(self):
        curie = load_deck("scientists")["Marie Curie"]
        with speaking("es"):
            assert translate(curie.known_for) == "Descubrió el radio y el polonio"
            cards = [ngettext("{n} card", "{n} cards", n) for n in (0, 1, 2)]
            assert cards == ["0 cartas", "1 carta", "2 cartas"]
            assert number(12345.5, 1) == "12\u00a0345,5"
            campus = {"title": "Institute", "specialty": "Experimental"}
            assert campus_name("Ada", campus) == "Instituto Experimental de Ada"


def test_a_message_is_found_inside_an_f_string():
    code = """f"{_('Go')} {ngettext('A', 'As', n)} {pgettext('phase', 'End')} {_(unknown)}" """
    expected = [Message("Go"), Message("A", "As"), Message("End", context="phase")]
    assert list(in_code(ast.parse(code))) == expected


class TestTool:
    @pytest.fixture
    def source(self, monkeypatch):
        found = {Message("Play"): "home.py", Message("{n} card", "{n} cards"): "hand.py"}
        monkeypatch.setattr(catalogue, "messages", lambda file: found if file == "app.po" else {})
        return found

    def test_finds_every_kind_of_message(self):
        assert {
            Message("Play"),
            Message("Dr Star"),
            Message("{n} card", "{n} cards"),
            Message("Play", context="phase"),
            Message("floating frog"),
        } <= set(messages("app.po"))
        assert {Message("Ivory Tower"), Message("Woolly Mammoth")} <= set(messages("decks.po"))
        assert Message("Marie Curie") not in messages("decks.po") | messages("lessons.po")
        assert Message("Galileo was famous") in messages("lessons.po")

    def test_starts_a_language_with_its_own_plural_forms(self, source, tmp_path):
        assert update(tmp_path / "pl") == list(source)
        cards = polib.pofile(str(tmp_path / "pl" / "app.po")).find("{n} card")
        assert forms(cards) == ["", "", ""]

    def test_keeps_a_translators_work_and_drops_what_has_gone(self, source, tmp_path):
        path = tmp_path / "de" / "app.po"
        update(path.parent)
        draft = polib.pofile(str(path))
        draft.header, draft[0].msgstr, draft[0].tcomment = "By us.", "Spielen", "A verb."
        draft.save()
        del source[Message("{n} card", "{n} cards")]
        source[Message("Stop")] = "home.py"
        assert update(path.parent) == [Message("Stop")]
        kept, written = polib.pofile(str(path)), path.read_bytes()
        assert kept.header == "By us."
        assert [(e.msgid, e.msgstr, e.tcomment) for e in kept] == [
            ("Play", "Spielen", "A verb."),
            ("Stop", "", ""),
        ]
        update(path.parent)
        assert path.read_bytes() == written

    @pytest.mark.parametrize("code", ["en", "es_MX", "zz", "../es"])
    def test_refuses_what_is_not_another_language(self, code, capsys):
        with pytest.raises(SystemExit):
            catalogue.main([code])
        assert "such as fr" in capsys.readouterr().err
