"""Read a deck from a file's bytes or from pasted text. Its contents say what kind it is."""

import re
from pathlib import PurePath

from squabble_widgets.core.language import _, listed, ngettext
from squabble_widgets.deck.checking import check_deck
from squabble_widgets.deck.choices import NO_CHOICES, TableChoices
from squabble_widgets.deck.deck import Reading
from squabble_widgets.deck.draft import Draft, Value
from squabble_widgets.deck.formats.delimited import has_headings, read_delimited
from squabble_widgets.deck.formats.opening import opened
from squabble_widgets.deck.formats.sheet import Sheet
from squabble_widgets.deck.limits import LONGEST_NAME
from squabble_widgets.deck.problems import Findings, quoted
from squabble_widgets.deck.text import one_line

_SAMPLE = 1_000_000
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
    return Reading(check_deck(draft, findings), tuple(findings.warnings))


def read_table(data: bytes | str, findings: Findings | None = None) -> list[Sheet]:
    """Read any spreadsheet or pasted table, as the sheets that are shown and hold something."""
    sheets = _sheets(opened(data, findings or Findings()))
    return [sheet for sheet in sheets if sheet.rows and not sheet.hidden]


def read_draft(data: object, filename: str, choices: TableChoices, findings: Findings) -> Draft:
    """Read what the file says, without checking it. Only the reader that it needs is imported."""
    contents = opened(data, findings)
    if isinstance(contents, str) and _is_yaml(contents, PurePath(filename).suffix.lower()):
        from squabble_widgets.deck.formats.yaml_deck import draft_from_yaml

        draft = draft_from_yaml(contents, choices, findings)
    else:
        from squabble_widgets.deck.formats.tables import draft_from_sheets

        draft = draft_from_sheets(_sheets(contents), choices, findings)
    title = one_line(PurePath(filename).stem or draft.title)
    draft.title = title[:LONGEST_NAME].strip() or _("My deck")
    if choices.decimal_mark:
        draft.details.values["decimal_mark"] = Value(choices.decimal_mark)
    cards, draft.cards = draft.cards, []
    for item in cards:
        if item.text("unfinished").strip():
            draft.unfinished.append(item)
        elif choices.skip_blank and item.lacks_number:
            message = _("This row has no number, so it is left out.")
            findings.warn(message, item.place, one_line(item.text("name")))
        else:
            draft.cards.append(item)
    return draft


def _sheets(contents: str | list[Sheet]) -> list[Sheet]:
    return [read_delimited(contents)] if isinstance(contents, str) else contents


def _is_yaml(text: str, suffix: str) -> bool:
    looks_so = bool(_SURELY_YAML.search(text, endpos=_SAMPLE))
    if looks_so and suffix in (".yaml", ".yml", ".json"):
        return True
    return (looks_so or suffix in (".yaml", ".yml")) and not has_headings(text)
