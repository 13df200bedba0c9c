import io
import json
import re
import shutil
import zlib

import pytest

from squabble_widgets.app.cli import main
from squabble_widgets.app.site import runtime
from squabble_widgets.app.site.files import write
from squabble_widgets.app.site.folder import RECEIPT, SiteError, replacing
from squabble_widgets.app.site.page import STATES, site_files
from squabble_widgets.core.language import languages, speaking, translate
from squabble_widgets.core.shipped import PACKAGE
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.ui import front_end


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert main(["site", str(folder)]) == 0
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECEIPT)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def write_site(folder, files):
    with replacing(folder) as site:
        write({name: text.encode() for name, text in files.items()}, site)


def pyodide_folder(folder, python="3.14.2"):
    write(dict.fromkeys(runtime.PARTS, b"part"), folder)
    (folder / runtime.LOCK).write_text(json.dumps({"info": {"python": python}}))
    return folder


def test_the_site_runs_the_same_front_end_and_the_same_python(site):
    assert next(site.glob("static/*/widget.js")).read_text("utf-8") == front_end.script()
    packed = io.BytesIO(zlib.decompress(next(site.glob("static/*/game.bin")).read_bytes()))
    game = {name: packed.read(size) for name, size in json.loads(packed.readline())}
    assert packed.read() == b""
    rules = "squabble/game.py"
    assert game[f"squabble_widgets/{rules}"] == (PACKAGE / rules).read_bytes()
    scientists = json.loads(game["squabble_widgets/shipped/decks/scientists.json"])
    assert Deck.from_json(scientists) == load_deck()
    assert not [name for name in game if name.endswith(".so") or "/server/" in name]


def test_without_a_bundle_pyodide_comes_from_its_cdn_and_is_kept_for_offline(site):
    assert f'"runtime": "{runtime.CDN}"' in (site / "index.html").read_text("utf-8")
    assert f"{runtime.CDN}pyodide.asm.wasm" in (site / "service-worker.js").read_text("utf-8")


@pytest.mark.parametrize("language", languages())
def test_the_loading_page_has_its_words_in_each_language(site, language):
    page = (site / "index.html").read_text("utf-8")
    versions = map(json.loads, re.findall("data-versions='(.+?)'", page))
    with speaking(language):
        assert set(map(translate, STATES.values())) <= {each[language] for each in versions}


def test_a_bundled_site_names_no_other_host(tmp_path):
    files = site_files(b"game", runtime.read_runtime(pyodide_folder(tmp_path)))
    assert b"https://" not in files["index.html"] + files["service-worker.js"]


def test_the_service_worker_changes_with_the_game_and_only_then():
    workers = [site_files(game, {})["service-worker.js"] for game in (b"a", b"a", b"b")]
    assert workers[0] == workers[1] != workers[2]


def test_the_pinned_pyodide_is_the_one_that_the_tests_use():
    tools = json.loads((PACKAGE.parent / "package.json").read_text("utf-8"))["devDependencies"]
    assert tools["pyodide"] == runtime.VERSION


def test_a_folder_with_other_peoples_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("My homework")
    assert main(["site", str(tmp_path)]) == main(["site", str(tmp_path / "index.html")]) == 1
    assert capsys.readouterr().err.count("new or empty folder") == 2
    assert contents(tmp_path) == {"index.html": "My homework"}


def test_a_rebuild_replaces_only_what_the_last_one_wrote(tmp_path):
    (tmp_path / "CNAME").write_text("games.example")
    write_site(tmp_path, {"index.html": "old", "static/1/a": "old", "static/2/a": "old"})
    (tmp_path / "static/2/mine").write_text("mine")
    write_site(tmp_path, {"index.html": "new"})
    wanted = {"CNAME": "games.example", "index.html": "new", "static/2/mine": "mine"}
    assert contents(tmp_path) == wanted
    assert not (tmp_path / "static/1").exists()
    with pytest.raises(SiteError, match="in the way"):
        write_site(tmp_path, {"index.html": "newer", "static/2/mine": "ours"})
    assert contents(tmp_path) == wanted


def test_a_build_that_fails_leaves_the_last_site_as_it_was(tmp_path, capsys):
    write_site(tmp_path / "site", {"index.html": "old"})
    old_pyodide = pyodide_folder(tmp_path / "pyodide", python="3.13.2")
    for folder, why in (old_pyodide, "for Python 3.13"), (tmp_path, "has no pyodide.mjs"):
        assert main(["site", str(tmp_path / "site"), "--pyodide", str(folder)]) == 1
        assert why in capsys.readouterr().err
    assert contents(tmp_path / "site") == {"index.html": "old"}


def test_without_npm_bundling_says_how_to_get_pyodide(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(shutil, "which", lambda _program: None)
    with pytest.raises(SiteError, match=r"Install Node\.js.*--pyodide"):
        runtime.find_runtime()
