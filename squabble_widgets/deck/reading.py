"""Read a deck from a file's bytes or from pasted text. Its contents say what kind it is."""

import re
from pathlib import PurePath

from squabble_widgets.core.language import _, listed, ngettext
from squabble_widgets.deck.checking import check_deck
from squabble_widgets.deck.choices import NO_CHOICES, TableChoices
from squabble_widgets.deck.deck import Reading
from squabble_widgets.deck.draft import Draft, DraftItem, Value
from squabble_widgets.deck.formats.data_frames import is_records, read_records
from squabble_widgets.deck.formats.decoding import decode
from squabble_widgets.deck.formats.sheet import Sheet
from squabble_widgets.deck.limits import LONGEST_NAME, MOST_BYTES, MOST_LINES
from squabble_widgets.deck.problems import DeckError, Findings, quoted, unknown_kind
from squabble_widgets.deck.text import one_line

_SAMPLE = 1_000_000
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DOCUMENT = re.compile(r"\s*(?:%PDF|\{\\rtf|<!doctype|<html|<\?xml|<table)", re.IGNORECASE)
_SURELY_YAML = re.compile(
    r"^ {0,8}[\"']?(?:cards|cartas)[\"']? *:[ \t]*(?:$|[\[#&])|^ {0,8}- +\{?[\"']?\w+[\"']? *: "
    r"|\A\s*(?:\[\s*)?\{\s*[\"']?\w+[\"']?\s*:",
    re.IGNORECASE | re.MULTILINE,
)


def read_deck(data: object, filename: str = "", choices: TableChoices = NO_CHOICES) -> Reading:
    """Read a deck and list its likely mistakes. A deck that gives no name takes its file's."""
    findings = Findings()
    draft = read_draft(data, filename, choices, findings)
    if draft.unfinished:
        message = ngettext(
            "{n} unfinished card is left out: {names}. Finish it in the card editor.",
            "{n} unfinished cards are left out: {names}. Finish them in the card editor.",
            len(draft.unfinished),
            names=listed(quoted(item.text("name")) for item in draft.unfinished),
        )
        findings.warn(message)
    deck = check_deck(draft, findings, fallback_name(draft, filename))
    return Reading(deck, tuple(findings.warnings))


def read_table(data: bytes | str, findings: Findings | None = None) -> list[Sheet]:
    """Read any spreadsheet or pasted table, as the sheets that are shown and hold something."""
    sheets = _sheets(_opened(data, findings or Findings()))
    return [sheet for sheet in sheets if sheet.rows and not sheet.hidden]


def fallback_name(draft: Draft, filename: str) -> str:
    return one_line(PurePath(filename).stem or draft.title)[:LONGEST_NAME].strip() or _("My deck")


def read_draft(data: object, filename: str, choices: TableChoices, findings: Findings) -> Draft:
    """Read what the file says, unchecked. Each format's reader is imported only when needed."""
    opened = _opened(data, findings)
    if isinstance(opened, str) and _is_yaml(opened, PurePath(filename).suffix.lower()):
        from squabble_widgets.deck.formats.yaml_deck import draft_from_yaml

        draft = draft_from_yaml(opened, choices, findings)
    else:
        from squabble_widgets.deck.formats.tables import draft_from_sheets

        draft = draft_from_sheets(_sheets(opened), choices, findings)
    if choices.decimal_mark:
        draft.details.values["decimal_mark"] = Value(choices.decimal_mark)
    cards, draft.cards = draft.cards, []
    for item in cards:
        if item.text("unfinished").strip():
            draft.unfinished.append(item)
        elif choices.skip_blank and lacks_number(item):
            message = _("This row has no number, so it is left out.")
            findings.warn(message, item.place, one_line(item.text("name")))
        else:
            draft.cards.append(item)
    return draft


def lacks_number(item: DraftItem) -> bool:
    """Tell whether a card's number is empty, or has no figure, as in "unknown" or "n/a"."""
    return not any(map(str.isdigit, item.text("citations")))


def _opened(data: object, findings: Findings) -> str | list[Sheet]:
    """Return a text file's text, or the sheets of anything else."""
    if is_records(data):
        return [read_records(data)]
    assert isinstance(data, bytes | str)
    if len(data) > MOST_BYTES:
        raise DeckError(
            _(
                "The file is over {most} MB. Remove some pictures or sheets, or split the deck.",
                most=MOST_BYTES // 1_000_000,
            )
        )
    if isinstance(data, bytes) and data.startswith(_OLD_OFFICE):
        raise DeckError(
            _(
                "This is an old .xls file, or a workbook with a password. "
                "Open it and save it as .xlsx or CSV, without a password."
            )
        )
    if isinstance(data, bytes) and data.startswith(_ZIP):
        from squabble_widgets.deck.formats.workbook import read_workbook

        return read_workbook(data)
    return _unwrapped(data if isinstance(data, str) else decode(data, findings))


def _unwrapped(text: str) -> str:
    """End every line with `\\n`, and take off the fence that a chat puts round copied cells."""
    if max(map(text.count, "\n\r")) > MOST_LINES:
        message = _(
            "The file has more than {most} lines. Copy the cards into a new one.", most=MOST_LINES
        )
        raise DeckError(message)
    text = re.sub(r"\r\r\n|\r\n?", "\n", text).lstrip("\ufeff").rstrip("\0\x1a")
    if _DOCUMENT.match(text):
        raise unknown_kind()
    if text.lstrip().startswith("```"):
        text = re.sub(r"(?m)^ *```\w* *$", "", text)
    if not text.strip():
        raise DeckError(_("This is empty. Write a row of headings, and then a row for each card."))
    return text


def _sheets(opened: str | list[Sheet]) -> list[Sheet]:
    from squabble_widgets.deck.formats.delimited import read_delimited

    return [read_delimited(opened)] if isinstance(opened, str) else opened


def _is_yaml(text: str, suffix: str) -> bool:
    looks_so = bool(_SURELY_YAML.search(text, endpos=_SAMPLE))
    if looks_so and suffix in (".yaml", ".yml", ".json"):
        return True
    from squabble_widgets.deck.formats.delimited import has_headings

    return (looks_so or suffix in (".yaml", ".yml")) and not has_headings(text)
