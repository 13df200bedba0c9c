"""Open a file of any kind within the limits. Each kind's library is imported only when needed."""

import io
import re
import zipfile
from collections.abc import Iterator

from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.language import _
from squabble_widgets.deck import limits
from squabble_widgets.deck.formats.data_frames import is_records, read_records
from squabble_widgets.deck.formats.sheet import Sheet
from squabble_widgets.deck.problems import DeckError, Findings

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DOCUMENT = re.compile(r"\s*(?:%PDF|\{\\rtf|<!doctype|<html|<\?xml|<table)", re.IGNORECASE)
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252")
"""Excel's plain CSV is in Windows-1252 in English and Spanish.

A deck has too few accents to tell code pages apart: offered more, chardet reads Muñoz as Muńoz.
"""


def opened(data: object, findings: Findings) -> str | list[Sheet]:
    """Return a text file's text, or the sheets of anything else."""
    if is_records(data):
        return [read_records(data)]
    assert isinstance(data, bytes | str)
    limits.BYTES.check(len(data))
    if isinstance(data, str):
        return _unwrapped(data)
    if data.startswith(_OLD_OFFICE):
        raise DeckError(
            _(
                "This is an old .xls file, or a workbook with a password. "
                "Open it and save it as .xlsx or CSV, without a password."
            )
        )
    return _workbook(data) if data.startswith(_ZIP) else _unwrapped(_decoded(data, findings))


def _decoded(data: bytes, findings: Findings) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=limits.BYTES.most, include_encodings=_ENCODINGS)
    if not (encoding := found["encoding"]):
        raise _unknown_kind()
    if encoding.lower() not in _UNICODE:
        findings.not_unicode = True
        findings.warn(
            _(
                "The file is not Unicode, so it was read as Western European text (Windows-1252). "
                "If any letters are wrong, save it as CSV UTF-8, or as .xlsx."
            )
        )
    return data.decode(encoding, errors="replace")


def _unwrapped(text: str) -> str:
    """End every line with `\\n`, and take off the fence that a chat puts round copied cells."""
    limits.LINES.check(max(map(text.count, "\n\r")))
    text = re.sub(r"\r\r\n|\r\n?", "\n", text).lstrip("\ufeff").rstrip("\0\x1a")
    if _DOCUMENT.match(text):
        raise _unknown_kind()
    if text.lstrip().startswith("```"):
        text = re.sub(r"(?m)^ *```\w* *$", "", text)
    if not text.strip():
        raise DeckError(_("This is empty. Write a row of headings, and then a row for each card."))
    return text


def _workbook(data: bytes) -> list[Sheet]:
    """Read the sheets that hold something. A lone one goes unnamed in messages."""
    sheets = []
    try:
        for count, sheet in enumerate(_sheets(data), 1):
            limits.SHEETS.check(count)
            sheets += [sheet] if sheet.rows else []
    except (SquabbleError, ImportError):
        raise
    except Exception as error:  # A damaged workbook raises errors of every kind.
        raise DeckError(
            _("The workbook is damaged. Open it in a spreadsheet and save it again as .xlsx.")
        ) from error
    alone = sum(not sheet.hidden for sheet in sheets) == 1
    return [sheet._replace(name="") if alone and not sheet.hidden else sheet for sheet in sheets]


def _sheets(data: bytes) -> Iterator[Sheet]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        listed = archive.infolist()
        limits.UNPACKED_BYTES.check(sum(part.file_size for part in listed))
        parts = {part.filename: archive.open(part).read(limits.BYTES.most) for part in listed}
    xml = (part for name, part in parts.items() if not name.lower().endswith((".svg", ".html")))
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in xml):
        raise ValueError("no spreadsheet declares entities, which can unpack without end")
    if b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        from squabble_widgets.deck.formats.ods import read_ods

        return read_ods(parts["content.xml"])
    if b"spreadsheetml" in parts.get("[Content_Types].xml", b""):
        from squabble_widgets.deck.formats.xlsx import read_xlsx

        return read_xlsx(data)
    raise _unknown_kind()


def _unknown_kind() -> DeckError:
    return DeckError(
        _("This kind of file can't be read. Save it as .xlsx, .ods or CSV, and try again.")
    )
