"""What is refused before a workbook's XML is parsed."""

import io
import zipfile

import pytest

from tests.deck.samples import CARDS, HEADINGS, ROWS, cards, opendocument, problem


def with_prologue(prologue, encoding):
    file, original = io.BytesIO(), io.BytesIO(opendocument([HEADINGS, *ROWS]))
    with zipfile.ZipFile(original) as old, zipfile.ZipFile(file, "w") as new:
        new.writestr("mimetype", old.read("mimetype"))
        new.writestr("content.xml", (prologue + old.read("content.xml").decode()).encode(encoding))
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_entities_are_refused_in_any_encoding(encoding):
    assert cards(with_prologue("", encoding)) == CARDS
    assert "damaged" in problem(with_prologue('<!DOCTYPE a [<!ENTITY b "c">]>', encoding))
