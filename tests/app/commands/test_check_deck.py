"""`squabble check-deck`."""

import json
import os
import subprocess
import sys

from squabble_widgets.app.cli import main
from squabble_widgets.core.shipped import shipped


def check(tmp_path, capsys, text, *options):
    path = tmp_path / "ours"
    path.write_text(text, encoding="utf-8")
    return main(["check-deck", str(path), *options]), *capsys.readouterr()


def test_cards_go_to_standard_output_and_warnings_to_standard_error(tmp_path, capsys):
    text = "name,field,citations,emblem\nAda,Logic,12k,nonesuch"
    status, out, err = check(tmp_path, capsys, text, "--json")
    card = {"name": "Ada", "fields": ["Logic"], "prizes": 0, "citations": 12000}
    assert status == 0
    assert json.loads(out) == {
        "name": "ours",
        "cards": [card | {"paradigm_shift": False, "bio": ""}],
    }
    assert "too few to deal" in err
    assert 'no emblem named "nonesuch"' in err


def test_problems(tmp_path, capsys):
    status, out, err = check(tmp_path, capsys, "name,field,citations\nAda,,lots", "--json")
    assert status == 1
    assert [problem["card"] for problem in json.loads(out)["problems"]] == ["Ada", "Ada"]
    assert '"lots" is not a number' in err


def test_a_built_in_deck(capsys):
    assert main(["check-deck", "scientists"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith("Scientists: 72 cards in 6 fields.")
    assert err == ""
    main(["check-deck", "dinosaurs"])
    assert "groups. No problems." in capsys.readouterr().out


def test_university(tmp_path, capsys):
    text = (shipped("decks") / "university.yaml").read_text(encoding="utf-8")
    assert check(tmp_path, capsys, text)[1].startswith("University: 127 cards")
    status, _out, err = check(tmp_path, capsys, text.replace("name: Law\n", "name: Lore\n"))
    assert status == 1
    assert "Lore: University has no such card" in err


def test_a_console_that_cannot_write_the_name(tmp_path):
    path = tmp_path / "deck.yaml"
    path.write_text("name: 科学\ncards:\n- {name: A, fields: B, citations: 1}", encoding="utf-8")
    code = "import sys; from squabble_widgets.app.cli import main; sys.exit(main())"
    out = subprocess.check_output(
        [sys.executable, "-c", code, "check-deck", str(path)],
        env=os.environ | {"PYTHONIOENCODING": "cp437"},
    )
    assert out.startswith(rb"\u79d1\u5b66: 1 card")
