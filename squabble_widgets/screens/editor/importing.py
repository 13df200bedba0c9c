"""Read a file or a paste for the editor, keeping even the cards that have problems."""

from dataclasses import replace
from typing import NamedTuple

from squabble_widgets.core.language import _
from squabble_widgets.deck import checking
from squabble_widgets.deck.card import CARD_KEYS, Card
from squabble_widgets.deck.choices import TableChoices
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.draft import Draft, DraftItem
from squabble_widgets.deck.items import read_item
from squabble_widgets.deck.limits import LONGEST_TEXT
from squabble_widgets.deck.notation import Notation
from squabble_widgets.deck.problems import DeckError, Findings, Problem
from squabble_widgets.deck.reading import read_draft
from squabble_widgets.deck.text import one_line, tidy
from squabble_widgets.screens.editor.draft_storage import EditedDeck, Texts
from squabble_widgets.screens.editor.editable import editable


class Source(NamedTuple):
    data: bytes | str
    filename: str = ""
    choices: TableChoices = TableChoices(guessing=True)


class Imported(NamedTuple):
    source: Source
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    draft: Draft = Draft()
    edited: EditedDeck | None = None
    """This is what could be read, problems and all, to be mended in the editor."""
    first_card: Card | None = None
    blank_rows: int = 0
    ambiguous: str = ""
    """This number, and perhaps others, can't be read until a decimal mark is chosen."""

    @property
    def title(self) -> str:
        return self.source.filename or _("Pasted cells")


def read_import(source: Source) -> Imported:
    findings = Findings()
    try:
        draft = read_draft(*source, findings)
    except DeckError as error:
        return Imported(source, error.problems, error.warnings)
    doubts = {problem.card: problem.message for problem in findings.problems if problem.card}
    problems: tuple[Problem, ...] = ()
    try:
        if draft.cards or not draft.unfinished:
            checking.check_deck(draft, findings)
    except DeckError as error:
        problems = error.problems
    found = Imported(source, problems, tuple(findings.warnings), draft)
    try:
        return _with_cards(found, doubts) if draft.cards or draft.unfinished else found
    except DeckError:
        return found


def _with_cards(found: Imported, doubts: dict[str, str]) -> Imported:
    draft, notation = found.draft, checking.notation_of(found.draft)
    items = [*draft.cards, *draft.unfinished]
    fields, cards = checking.check_contents(
        replace(draft, cards=items), notation, Findings(limited=False)
    )
    # Names may be missing or repeated, so the cards go by number until their text is put back.
    numbered = [replace(card, name=str(n)) for n, card in enumerate(cards)]
    name = one_line(draft.details.text("name")) or draft.title
    deck = Deck(name, numbered, fields, tidy(draft.details.text("about")), words=notation.words)
    slips = {slip.card: slip for slip in reversed(found.warnings) if slip.card}
    edited = editable(deck)
    for (card_id, card), item in zip(edited.cards.items(), items, strict=True):
        edited.cards[card_id] = _flagged(_as_written(card, item, notation), item, doubts, slips)
    numbers = (item.values["citations"] for item in draft.cards if "citations" in item.values)
    return found._replace(
        edited=edited,
        first_card=replace(deck.cards[0], name=cards[0].name or "?"),
        blank_rows=sum(item.lacks_number for item in draft.cards),
        ambiguous=next((value.text for value in numbers if notation.is_ambiguous(value)), ""),
    )


def _as_written(card: Texts, item: DraftItem, notation: Notation) -> Texts:
    """Put back each value that could not be read, with a doubt if its text hides the problem."""
    texts = {"name": one_line(item.text("name"))}
    if not tidy(item.text("citations")):
        texts["citations"] = ""
    for key, value in item.values.items():
        alone = Findings()
        settled = notation.settled(value) if key == "citations" else value
        read_item(DraftItem({key: settled}), CARD_KEYS, alone)
        if (alone.problems or alone.warnings) and key not in ("name", "fields", "picture"):
            whole = value.text + (value.comment if alone.problems else "")
            texts[key] = whole if key == "details" else tidy(whole)[: LONGEST_TEXT + 1]
        if alone.problems and (value.fault or value.date or value.comment or key == "picture"):
            texts["doubt"] = alone.problems[0].message
    return card.changed(**texts)


def _flagged(
    card: Texts, item: DraftItem, doubts: dict[str, str], slips: dict[str, Problem]
) -> Texts:
    """Keep with a card whatever the file's report said of it."""
    name, saved = card["name"], item.text("unfinished").strip()
    doubt = card["doubt"] or doubts.get(name) or (saved if " " in saved else "")
    if slip := slips.get(name):
        keys = [key for key, value in item.values.items() if value.place == slip.place]
        card = card.changed(slip=slip.message, slip_key=keys[0] if len(keys) == 1 else "")
    return card.changed(doubt=doubt)
