"""The static site, built as a user builds it and served under a sub-path."""

import hashlib
import re

import pytest
from playwright.sync_api import expect

from squabble_widgets.app.cli import main
from squabble_widgets.app.site import runtime
from squabble_widgets.app.site.files import write
from squabble_widgets.app.site.folder import replacing
from squabble_widgets.app.site.page import site_files
from squabble_widgets.core.language import _, speaking
from squabble_widgets.deck.reading import read_deck
from squabble_widgets.screens.lessons.course import course
from tests.app.site.hosting import Host, local_pyodide
from tests.browser.test_university import set_pauses
from tests.deck.samples import PEAKS, opendocument, table

FORBID_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
UNTIL_READER_IS_KEPT = """async () => {
  const file = JSON.parse(plan.textContent).readers.openpyxl.file_name;
  for (let tries = 0; tries < 600 && !(await caches.match(file)); tries++)
    await new Promise((later) => setTimeout(later, 50));
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    source = ["--pyodide", str(local_pyodide())] if local_pyodide() else []
    assert main(["site", str(folder), "--bundle", "--lessons", *source]) == 0
    return folder


@pytest.fixture
def host(site):
    with Host(site) as serving:
        yield serving


def wait_until_kept(person):
    """Until the service worker holds this page's edition, and no other."""
    person.page.wait_for_function("navigator.serviceWorker.controller")
    person.page.evaluate(
        """async () => {
          const edition = document.querySelector("meta[name=edition]").content;
          const stale = async () => (await caches.keys()).some(
            (name) => name.startsWith("squabble") && !name.endsWith(edition));
          while (await stale()) await new Promise((later) => setTimeout(later, 50));
        }"""
    )


def go_offline(person, host):
    """With nothing left in the browser's ordinary cache, which would hide a missing file."""
    host.down = True
    person.context.new_cdp_session(person.page).send("Network.clearBrowserCache")


def follow(person, link):
    person.page.evaluate("link => { location.hash = link; }", link)


def enter(person, name):
    """Press a button by the keyboard, which need not wait out the guard against double taps."""
    person.button(name).first.focus()
    person.press("Enter")


def play_squabble(person, rounds=100):
    for _round in range(rounds):
        if person.has(".sq-meet"):
            return
        for name in re.compile("^Play "), "Next":
            enter(person, name)


def play_university(person):
    set_pauses(person, 0)
    person.tap("Build")
    while not person.root.get_by_text("4 rounds", exact=True).count():
        enter(person, "Fewer rounds")
    person.tap("Deal the cards")
    for _key in range(400):
        person.page.locator(".sq-u-asked, .sq-u-ending, dialog").first.wait_for()
        if person.has(".sq-u-ending"):
            return
        if person.has(".sq-u-terms"):
            person.tab_to("No, thanks")
        elif person.has(".sq-u-cards:focus"):  # A discard takes a Tab first.
            person.press("Tab")
        person.press("Enter")


def read_and_save_each_format(person, host):
    """Each library is downloaded when a file first needs it, and not before."""

    def readers():
        return {file.stem for file in host.sent} & {"chardet", "openpyxl"}

    def bring(name, data, fetched):
        file = {"name": name, "mimeType": "", "buffer": data}
        person.root.get_by_label("Open a file").set_input_files(file)
        person.sees("3 cards were found")
        assert readers() == fetched

    follow(person, "page=editor")
    bring("peaks.ods", opendocument(PEAKS), set())
    person.tap("Cancel")
    bring("peaks.csv", table(PEAKS).replace("Peru", "Perú").encode("cp1252"), {"chardet"})
    person.sees("Perú")
    person.tap("Use these cards")
    person.tap("Open and save")
    for label in "Text (YAML)", "Spreadsheet (xlsx)":
        with person.page.expect_download() as download:
            person.tap(label)
        saved = download.value.path().read_bytes()
        assert read_deck(saved).deck["Tor"].spoken == "Height: 1,281.5 m"
        bring("saved", saved, {"chardet", "openpyxl"} if "xlsx" in label else {"chardet"})
        person.tap("Cancel")


def test_a_game_of_each_kind_is_played_across_a_reload_and_offline(host, arrive):
    ada = arrive(host.url)
    assert not ada.button("Print cards").count()
    ada.check_access()
    ada.tap("Play")
    play_squabble(ada, rounds=2)
    hand = [card.get_attribute("aria-label") for card in ada.button(re.compile("^Play ")).all()]
    wait_until_kept(ada)
    assert host.gzipped_bytes() <= 8_000_000

    go_offline(ada, host)
    ada.refresh()
    assert hand
    for card in hand:
        expect(ada.button(card)).to_be_visible()
    play_squabble(ada)
    ada.tap("Who am I?")
    ada.tap(ada.root.locator(".sq-quiz .sq-card"))
    ada.sees(re.compile("Yes, it's|Good try"))
    ada.press("Escape")
    ada.tap("Home")
    ada.tap("My album")
    ada.sees("of 72 cards collected")
    ada.tap("Home")
    play_university(ada)
    ada.sees("Score sheet")
    expect(ada.button("Who am I?")).to_be_visible()


def test_with_storage_forbidden_every_page_works_or_explains_itself(host, arrive):
    ada, logged = arrive(), []
    ada.page.on("console", lambda line: logged.append(line.text))
    ada.page.add_init_script(FORBID_STORAGE)
    ada.page.goto(host.url)
    ada.sees("can't keep any more")
    follow(ada, "page=teacher&secret=1")
    ada.sees("This website can't do that.")
    ada.tap("Play")
    ada.sees(re.compile("can't keep any more|won't save games"))
    play_squabble(ada, rounds=1)
    expect(ada.root.locator(".sq-announcements")).to_contain_text("played")

    read_and_save_each_format(ada, host)

    for lesson in course().values():
        follow(ada, f"page=lessons&lesson={lesson.id}")
        ada.sees(lesson.question)
        for _step in lesson.steps[1:]:
            enter(ada, "Step forward")
            trouble = re.compile("^Oops|This website can't|The code stopped|A page can't")
            assert not ada.root.get_by_text(trouble).count(), lesson.id
    assert not [line for line in logged if "Traceback" in line]


def test_a_rebuilt_site_replaces_the_kept_one(site, arrive, tmp_path, monkeypatch):
    """Built as without --bundle, with a second host standing in for Pyodide's CDN."""
    game = next(site.glob("static/*/game.bin")).read_bytes()
    pyodide = next(site.glob("static/*/pyodide.mjs")).parent

    def publish(**options):
        with replacing(tmp_path) as folder:
            write(site_files(game, {}, **options), folder)

    def template():
        ada.tap("Make cards")
        with ada.page.expect_download() as download:
            ada.tap("Get a template")
        ada.tap("Home")
        return download.value.suggested_filename

    with Host(tmp_path) as host, Host(pyodide) as cdn:
        monkeypatch.setattr(runtime, "CDN", cdn.url)
        publish()
        ada = arrive(host.url)
        wait_until_kept(ada)
        assert not ada.has("a")
        assert template().endswith(".xlsx")
        ada.page.evaluate(UNTIL_READER_IS_KEPT)
        publish(notebooks="notebooks/")
        cdn.down = True
        ada.refresh()
        wait_until_kept(ada)
        go_offline(ada, host)
        ada.refresh()
        ada.sees("Notebooks")
        assert template().endswith(".xlsx")


def test_the_loading_page_shows_progress_and_says_what_is_wrong(site, host, arrive):
    def says(person, words):
        expect(person.page.locator("#loading").get_by_text(words)).to_be_visible()

    ana, held = arrive(locale="es-MX"), []
    ana.page.route("**/pyodide.asm.wasm", lambda request: held.append(request))
    ana.page.goto(host.url)
    with speaking("es"):
        loading, again = _("Shuffling the cards…"), _("Try again")
    expect(ana.page.locator("html")).to_have_attribute("lang", "es")
    expect(ana.page.locator("[data-when=loading]")).to_have_text(loading)
    expect(ana.page.locator("#loading")).to_have_css("justify-items", "center")
    ana.page.wait_for_function("0.2 < progress.value && progress.value < 0.8")
    while not held:
        ana.page.evaluate("new Promise(requestAnimationFrame)")
    held[0].abort()
    expect(ana.page.get_by_role("button", name=again)).to_be_visible()

    ben = arrive()
    ben.page.goto((site / "index.html").as_uri())
    says(ben, "can't run from a file")
    ben.page.add_init_script("delete window.WebAssembly")
    ben.page.goto(host.url)
    says(ben, "needs WebAssembly")


def test_a_lesson_runs_in_jupyterlite(site, host, arrive):
    ada = arrive(host.url)
    wait_until_kept(ada)
    ada.root.get_by_role("link", name="Notebooks").click()
    page = ada.page
    page.locator(".jp-DirListing-item", has_text="02-").dblclick()
    page.get_by_text("| Idle").wait_for(timeout=200_000)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_role("menuitem", name="Run All Cells", exact=True).click()
    page.get_by_role("button", name="Download my work").wait_for(timeout=120_000)
    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0

    # A chart's library is downloaded like this. The kernel is a worker, unlike the game's page.
    large = next(site.glob("static/*/pyodide.asm.wasm"))
    page.keyboard.press("b")
    page.locator(".jp-Cell.jp-mod-active .cm-content").fill(
        "import hashlib; from squabble_widgets.app.site.inside.fetching import download; "
        f"hashlib.sha256(download('{host.url}{large.relative_to(site).as_posix()}')).hexdigest()"
    )
    page.keyboard.press("Shift+Enter")
    page.get_by_text(hashlib.sha256(large.read_bytes()).hexdigest()).wait_for(timeout=60_000)

    ada.root = page.locator(".sq", has=page.locator(".sq-games, .sq-tabletop")).first
    while not ada.root.is_visible():
        page.locator(".jp-WindowedPanel-outer").evaluate("cells => cells.scrollBy(0, -300)")
        page.evaluate("new Promise(requestAnimationFrame)")
    ada.tap("Play")
    play_squabble(ada, rounds=1)
    expect(ada.root.locator(".sq-announcements")).to_contain_text("played")

    kept = "async (home) => (await navigator.serviceWorker.getRegistration(home))?.scope"
    assert page.evaluate(kept, host.url) == host.url, "The game no longer works offline"
