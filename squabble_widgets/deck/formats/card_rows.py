"""Read a table's rows as cards, listing the totals and notes that are passed over."""

import re

from squabble_widgets.core.language import _
from squabble_widgets.deck.choices import TableChoices
from squabble_widgets.deck.draft import Draft, DraftItem, Value
from squabble_widgets.deck.formats.card_table import TOTAL, CardTable, Layout
from squabble_widgets.deck.formats.layout import layout_of
from squabble_widgets.deck.formats.sheet import Row, letters
from squabble_widgets.deck.headings import number_heading, take_words
from squabble_widgets.deck.keys import CARD, DETAIL_PREFIX, REQUIRED, joined, kept_as_detail
from squabble_widgets.deck.problems import Findings, quoted
from squabble_widgets.deck.text import folded, nearest, one_line, plain
from squabble_widgets.deck.values import DETAILS

_NOTE = re.compile(r"[*#†(]|(notes?|notas?|sources?|fuentes?)\b|.*:|(\S+\s+){5}", re.IGNORECASE)
_SPLIT_NUMBER = re.compile(r"[1-9]\d{0,2},(\d{3}|\d+ ?[kKmM])|0,\d+ ?[kKmM]")
_UNTOUCHED = {"", "-", "0", "false", "falso", "no"}
"""A row of tick boxes and formulas holds these before anyone has typed in it."""
_TEAMS = 4


def add_cards(draft: Draft, table: CardTable, choices: TableChoices, findings: Findings) -> None:
    """Add a table's cards to the draft. Its headings give the deck its words, if it has none."""
    layout = layout_of(table, choices, findings)
    details = _detail_columns(table, layout, findings)
    read = []
    for row in table.rows:
        item = _item(table, row, layout, details)
        if _is_total(item) or _is_hints(row) or _is_blank(item) or _is_units(table, row, item):
            if not all(folded(cell.text) in _UNTOUCHED for cell in row.cells.values()):
                findings.warn(skipped(row), item.place)
        else:
            read.append((row, item))
    cards = _without_notes(read, "fields" in layout, findings)
    for row, item in cards:
        _check_for_split(table, row, layout, item, findings)
    items = [item for _row, item in cards]
    if "fields" not in layout:
        _deal_into_teams(items, findings)
    if not draft.table:
        draft.table, draft.layout = table, layout
        headings = {key: table.heading(group[0]) for key, group in layout.items()}
        take_words(draft.details, headings, [item.values["citations"] for item in items])
    draft.cards += items


def skipped(row: Row) -> str:
    return _("{value} is not a card, so this row is skipped.", value=quoted(row.in_one_line))


def _item(table: CardTable, row: Row, layout: Layout, details: dict[str, int]) -> DraftItem:
    sheet = table.sheet
    values = {}
    for key, group in layout.items():
        if key in REQUIRED or any(column in row.cells for column in group):
            values[key] = joined(key, [sheet.value(row, column) for column in group])
    values |= {key: Value("", sheet.place(row)) for key in REQUIRED if key not in values}
    number = values["citations"]
    if number.text.strip()[-1:].isdigit():
        multiple = number_heading(table.heading(layout["citations"][0])).multiple
        values["citations"] = number._replace(text=number.text + multiple)
    if texts := {heading: row.text(at) for heading, at in details.items() if at in row.cells}:
        values["details"] = Value(DETAILS.write(texts), sheet.place(row))
    return DraftItem(values, sheet.place(row))


def _detail_columns(table: CardTable, layout: Layout, findings: Findings) -> dict[str, int]:
    """Name the columns that hold no key. One with no heading that counts the rows is left out."""
    used = {column for group in layout.values() for column in group}
    details: dict[str, int] = {}
    for column, label in table.labels.items():
        heading = table.heading(column)
        unnamed = not heading or heading.startswith("Unnamed: ")
        if column in used or (unnamed and table.counts_rows(column)):
            continue
        label = label.removeprefix(DETAIL_PREFIX)
        details[f"{label} ({letters(column)})" if label in details else label] = column
        place = table.sheet.place(table.headings, column) if table.headings else ""
        meant = None if label != heading or CARD.key(label) else CARD.resembled(label)
        # Among its author's own headings, "Country of origin" is no misspelling.
        if meant and meant not in layout and nearest(label, [meant]):
            findings.warn(kept_as_detail(label, meant), place)
        elif table.headings and not heading:
            findings.warn(
                _("This column has no heading, so it is kept as {name}.", name=quoted(label)), place
            )
    return details


def _deal_into_teams(items: list[DraftItem], findings: Findings) -> None:
    """Give the cards groups in turn, since a game with none would have no squabbles."""
    for place, item in enumerate(items):
        item.values["fields"] = Value(_("Team {n}", n=place % _TEAMS + 1), item.place)
    findings.warn(_("No column gives a group, so the cards are shared among {n} teams.", n=_TEAMS))


def _is_blank(item: DraftItem) -> bool:
    others = (
        folded(value.text) for key, value in item.values.items() if key not in ("name", "details")
    )
    return not folded(item.text("name")) and all(text in _UNTOUCHED for text in others)


def _is_hints(row: Row) -> bool:
    """Tell whether a row only says what to write, as in `(required)` or `(0 to 2)`."""
    return all(re.fullmatch(r"\(.*\)", cell.text.strip()) for cell in row.cells.values())


def _is_units(table: CardTable, row: Row, item: DraftItem) -> bool:
    """Tell whether a row comes straight under the headings, and only says `m` or `kg`."""
    is_short = all(len(cell.text) < 12 for cell in row.cells.values())
    unnamed = not (item.text("name").strip() or item.text("fields").strip())
    return row is table.rows[0] and unnamed and is_short and not re.search(r"\d", row.in_one_line)


def _is_total(item: DraftItem) -> bool:
    name, fields = item.text("name").strip(), item.text("fields").strip()
    has_group = bool(name and fields)
    return not (has_group or item.text("unfinished")) and bool(
        TOTAL.fullmatch(plain((name or fields)[:50]))
    )


def _without_notes(
    read: list[tuple[Row, DraftItem]], grouped: bool, findings: Findings
) -> list[tuple[Row, DraftItem]]:
    """Drop the rows under the last card that are set apart or read as notes, with a warning."""
    end = len(read)
    while end and _is_bare(read[end - 1][1], grouped):
        end -= 1
    while end < len(read) and not _begins_notes(*read[end]):
        end += 1
    for row, item in read[end:]:
        message = _(
            "{value} is taken for a note. If it is a card, give it a name, a group and a number.",
            value=quoted(row.in_one_line),
        )
        findings.warn(message, item.place)
    return read[:end]


def _is_bare(item: DraftItem, grouped: bool) -> bool:
    filled = [key for key in REQUIRED if item.text(key).strip()]
    noted = _NOTE.match(item.text("name")[:200]) or TOTAL.match(plain(item.text("name")[:50]))
    is_bare = len(filled) <= 1 or (len(filled) == 2 and grouped and bool(noted))
    return is_bare and not item.text("unfinished")


def _begins_notes(row: Row, item: DraftItem) -> bool:
    name = item.text("name").strip()[:200]
    is_sum = not name and not item.text("fields") and not item.text("bio")
    first = row.cells[min(row.cells)].text[:200]
    return row.after_gap or is_sum or bool(_NOTE.match(first) or TOTAL.match(plain(first)))


def _check_for_split(
    table: CardTable, row: Row, layout: Layout, item: DraftItem, findings: Findings
) -> None:
    """Report an unquoted `12,500`, or a comma in a bio, that pushed a CSV row's cells along."""
    mark, headings, card = table.sheet.delimiter, table.headings, one_line(item.text("name"))
    if not headings or mark in ("", "\t"):
        return
    at, too_wide = layout.get("citations", [-2])[0], max(row.cells) >= headings.width
    right, line = row.text(at + 1), mark.join(cell.text for cell in row.cells.values())
    halves = _SPLIT_NUMBER.fullmatch(f"{row.text(at)}{mark}{right}".strip())
    # Under "Born" or "Page", in a row of the right length, 500 may be just what was meant.
    surely = row.width != headings.width or right[:1] == "0" or at + 1 in layout.get("bio", [])
    if too_wide and mark == "|":
        message = _(
            "This row has more cells than there are headings: {value}. Remove the extra |.",
            value=quoted(line),
        )
        findings.refuse(message, item.place, card)
    elif too_wide or (halves and surely):
        message = _(
            "A {mark} has split a cell in two: {value}. Put that cell in double quotes.",
            mark=quoted(mark),
            value=quoted(line),
        )
        findings.refuse(message, item.place, card)
    elif halves:
        message = _(
            "{value} is read as two cells. If it is one number, put it in double quotes.",
            value=quoted(halves[0]),
        )
        findings.warn(message, table.sheet.place(row, at), card)
