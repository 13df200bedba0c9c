"""Create or update a language's catalogues: `python -m tools.catalogue es`."""

import argparse
import ast
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import polib
from babel import Locale, UnknownLocaleError
from babel.messages.plurals import get_plural

from squabble_widgets.art.emblem import emblem_names
from squabble_widgets.art.symbol import symbol_names
from squabble_widgets.core.language import LOCALES, SOURCE_LANGUAGE
from squabble_widgets.core.shipped import PACKAGE
from squabble_widgets.deck.card import CARD_KEYS, Card
from squabble_widgets.deck.loading import builtin_decks, load_deck
from squabble_widgets.deck.words import WORD_KEYS
from squabble_widgets.screens.lessons.course import course
from squabble_widgets.university.cards import kinds

CARD_TEXTS = [name for name, key in CARD_KEYS.items() if key.translated]
NAMES_THAT_VARY = ("Archimedes", "Eratosthenes", "Al-Khwarizmi", "Dmitri Mendeleev")
KIND_TEXTS = ("full_name", "rule", "about", "bonus", "link")
GAMES = ("sw.Squabble", "sw.University")


class Message(NamedTuple):
    text: str
    plural: str = ""
    context: str | None = None

    @classmethod
    def of(cls, entry: polib.POEntry) -> "Message":
        return cls(entry.msgid, entry.msgid_plural, entry.msgctxt)


Found = Iterator[tuple[Message, str]]
"""Messages, each with a note for its translator on where it stands."""


def in_code(node: ast.AST) -> Iterator[Message]:
    """Find the messages in some code. Babel would miss those in f-strings before Python 3.12."""
    match node:
        case ast.Call(ast.Name("_" | "marked"), [ast.Constant(str(text)), *_]):
            yield Message(text)
        case ast.Call(ast.Name("ngettext"), [ast.Constant(str(one)), ast.Constant(str(many)), *_]):
            yield Message(one, many)
        case ast.Call(ast.Name("pgettext"), [ast.Constant(str(use)), ast.Constant(str(text)), *_]):
            yield Message(text, context=use)
    for child in ast.iter_child_nodes(node):
        yield from in_code(child)


def _in_app() -> Found:
    for path in sorted(PACKAGE.rglob("*.py")):
        place = path.relative_to(PACKAGE).as_posix()
        yield from ((message, place) for message in in_code(ast.parse(path.read_bytes())))
    for name in (*emblem_names(), *symbol_names()):
        yield Message(name.replace("-", " ")), "a picture in the card editor"


def _in_decks() -> Found:
    for deck in map(load_deck, builtin_decks()):
        for name, about in [(deck.name, deck.about), *((f.name, f.about) for f in deck.fields)]:
            yield Message(name), "the name of a deck or field"
            yield Message(about), f"{name}: about"
        for key, word in deck.words.values().items():
            if WORD_KEYS[key].translated:
                yield Message(word), f"{deck.name}: {key}"
        for card in deck:
            yield from _on_card(card)
    for kind in kinds().values():
        for key in KIND_TEXTS:
            yield Message(getattr(kind, key)), f"University, {kind.name}: {key}"


def _on_card(card: Card) -> Found:
    # Most names are the same everywhere. A common noun, such as "woolly mammoth", is not.
    if card.name.lower() in card.bio or card.name in NAMES_THAT_VARY:
        yield Message(card.name), "a card's name"
    for heading, text in card.details.items():
        yield Message(heading), "the heading of a detail"
        yield Message(text), f"{card.name}: {heading}"
    for key in CARD_TEXTS:
        yield Message(getattr(card, key)), f"{card.name}: {key}"


def _in_lessons() -> Found:
    names = set(kinds())
    for deck in map(load_deck, builtin_decks()):
        names |= {part.name for part in (*deck, *deck.fields)}
        names |= {card.citations_index for card in deck}
    for lesson in course().values():
        yield Message(lesson.title), lesson.id
        for cell in (cell for step in lesson.steps for cell in step):
            texts = [cell.source] if cell.type == "markdown" else _strings(ast.parse(cell.source))
            # One word in lower case is an option, as in `level="older"`.
            shown = (t for t in texts if t not in names and not (t.isidentifier() and t.islower()))
            yield from ((Message(text), lesson.id) for text in shown)


def _strings(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    # A game is given only the names of players and cards.
    elif not (isinstance(node, ast.Call) and ast.unparse(node.func) in GAMES):
        for child in ast.iter_child_nodes(node):
            yield from _strings(child)


SOURCES: dict[str, Callable[[], Found]] = {
    "app.po": _in_app,
    "decks.po": _in_decks,
    "lessons.po": _in_lessons,
}


@cache
def messages(file: str) -> dict[Message, str]:
    """List the messages of one catalogue, each with the first place where it stands."""
    places: dict[Message, str] = {}
    for message, place in SOURCES[file]():
        if message.text:
            places.setdefault(message, place)
    return places


def update(folder: Path, files: Iterable[str] = SOURCES) -> list[Message]:
    """Rewrite the catalogues in a language's folder, and say what is left to translate."""
    old = {path.name: polib.pofile(str(path)) for path in sorted(folder.glob("*.po"))}
    folder.mkdir(parents=True, exist_ok=True)
    left = []
    for file in files:
        # A translation follows its message from file to file, but a file's own comes first.
        entries = [entry for other in (*old.values(), old.get(file, ())) for entry in other]
        known = {Message.of(entry): entry for entry in entries if any(forms(entry))}
        catalogue = _headed(folder.name, old.get(file))
        count = int(re.findall(r"nplurals=(\d+)", catalogue.metadata["Plural-Forms"])[0])
        for message, place in messages(file).items():
            catalogue.append(_entry(message, place, known.get(message), count))
        catalogue.save(str(folder / file), newline="\n")
        left += [Message.of(entry) for entry in catalogue if not entry.translated()]
    return list(dict.fromkeys(left))


def forms(entry: polib.POEntry) -> list[str]:
    """Give an entry's translation, or one for each plural form."""
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def _headed(language: str, old: polib.POFile | None) -> polib.POFile:
    catalogue = polib.POFile(wrapwidth=100)
    catalogue.header = "Say here who translated this file." if old is None else old.header
    catalogue.metadata = {
        "Project-Id-Version": "squabble-widgets",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": get_plural(language).plural_forms,
        **({} if old is None else old.metadata),
    }
    return catalogue


def _entry(message: Message, place: str, old: polib.POEntry | None, count: int) -> polib.POEntry:
    entry = polib.POEntry(
        msgid=message.text, msgid_plural=message.plural, msgctxt=message.context, comment=place
    )
    if old is not None:
        entry.msgstr, entry.flags, entry.tcomment = old.msgstr, old.flags, old.tcomment
    if message.plural:
        kept = {} if old is None else old.msgstr_plural
        entry.msgstr_plural = {form: kept.get(form, "") for form in range(count)}
    return entry


def _language(code: str) -> str:
    try:
        if code == Locale.parse(code).language != SOURCE_LANGUAGE:
            return code
    except (UnknownLocaleError, ValueError):
        pass
    raise argparse.ArgumentTypeError(
        f"give the code of a language other than English, with no region, such as fr (not {code})"
    )


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.catalogue", description=__doc__)
    parser.add_argument("language", type=_language, help="a language's code, such as fr")
    folder = LOCALES / parser.parse_args(argv).language
    left = update(folder)
    for message in left:
        print(repr(message.text))
    print(f"{len(left)} left to translate in {folder}")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
