"""What the page does for any screen: it loses nothing, and suits the devices that schools have."""

import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from squabble_widgets.screens.app import App
from squabble_widgets.screens.screen import Screen
from squabble_widgets.ui.controls import button, cue, dialog
from squabble_widgets.ui.inputs import file_button, form, submit, text_box
from squabble_widgets.ui.markup import act, h
from tests.app.serving import is_running, until
from tests.browser.carrier import ADDRESS, Carrier

NOISE = random.Random(1).randbytes(300_000)
# Safari speaks only once it has been asked to inside a tap, and its sound starts suspended.
LIKE_AN_IPAD = """
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
const inATap = () => window.event?.type === "click";
let mayTalk = false;
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ lang: "en-GB", localService: true }], cancel() {},
  speak(said) { if ((mayTalk ||= inATap())) spoken.push(said.text); } } });
Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
AudioContext.prototype.resume = () => { window.maySound ||= inATap(); };
"""


class Notepad(Screen):
    """Keeps everything in the browser, as the editor does, but for whether its box is open."""

    def __init__(self, visit):
        super().__init__(visit)
        self.kept, self.count = self.browser.device, 0
        # A new session's elements are new to the page, as the app's may be.
        self.key = id(self)

    def draw(self):
        return h(
            "main",
            h("h1", f"Count {self.count}, tags {self.kept.get('tags', '')}."),
            text_box("Name", self.kept.get("name", ""), act(self.kept.put, "name")),
            form(
                act(self.tag),
                text_box("Tag", "", None, name="tag"),
                submit("Add the tag"),
                submit_on_leaving=True,
            ),
            button("Add", act(self.add), key=self.count, look="main"),
            button("More", act(self.open_box)),
            file_button("Open", act(self.keep_file), accept=".yaml"),
            cue(self.count, f"Now {self.count}", "flip"),
            key=self.key,
        )

    def add(self):
        self.count += 1

    def tag(self, fields):
        self.kept.put("tags", self.kept.get("tags", "") + fields["tag"])

    def open_box(self):
        self.browser.show(self._box)

    def keep_file(self, upload):
        self.kept.put("file", upload.name)
        for start in range(0, len(upload.data), 100_000):
            self.kept.put(f"file/{start}", upload.data[start : start + 100_000].hex())
        self.kept.put("opened", upload.name)
        self.browser.download(upload.name, upload.data, "text/plain")

    def _box(self):
        story = text_box("Story", self.kept.get("story", ""), act(self.kept.put, "story"))
        return dialog("More", story, close=act(self.browser.close))


@pytest.fixture
def link(arrive):
    return Carrier(arrive(), Notepad)


def stored(person):
    return person.page.evaluate("({ ...localStorage })")


def upload(person, name, data):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    with person.page.expect_download() as download:
        person.page.get_by_label("Open").set_input_files(file)
    person.settle()
    return Path(download.value.path()).read_bytes()


def test_a_message_of_each_kind_is_lost_and_everything_counts_once(link):
    ada = link.open_with_time_stopped()
    to_lose = {("up", "act"), ("down", "frame"), ("down", "taken"), ("down", "pieces")}

    def loses(way, message):
        lost = (way, message["type"]) in to_lose
        to_lose.discard((way, message["type"]))
        return lost

    link.loses = loses
    add = ada.button("Add").element_handle()
    add.click()
    ada.page.clock.run_for(200)
    expect(ada.button("Add")).to_have_css("opacity", "0.65")
    file = {"name": "año 😀", "mimeType": "text/plain", "buffer": NOISE}
    ada.page.get_by_label("Open").set_input_files(file)
    with ada.page.expect_download() as download:
        until(lambda: link.wait(1) or download.is_done())
    assert Path(download.value.path()).read_bytes() == NOISE
    assert not to_lose
    ada.sees("Count 1,")
    assert not add.evaluate("(button) => 'held' in button.dataset")


@pytest.mark.parametrize("reload", [False, True])
def test_text_typed_while_the_server_restarts_is_kept(link, reload):
    ada = link.open()
    link.cut()
    ada.page.get_by_label("Tag", exact=True).fill("Half a tag")
    ada.page.get_by_label("Name").fill("Ada Love")
    if reload:
        ada.page.reload()
    link.restart()
    ada.page.wait_for_function("""localStorage["squabble:name"] === '"Ada Love"'""")
    expect(ada.page.get_by_label("Tag", exact=True)).to_have_value("Half a tag")
    if not reload:
        ada.page.keyboard.type("lace")
        ada.page.wait_for_function("""localStorage["squabble:name"] === '"Ada Lovelace"'""")


def test_text_for_a_box_that_the_new_session_has_not_opened_waits_for_it(link):
    ada = link.open()
    ada.tap("More")
    link.cut()
    ada.page.get_by_label("Story").fill("Once")
    link.restart()
    expect(ada.root.locator("dialog")).to_have_count(0)
    ada.tap("More")
    ada.page.wait_for_function("""localStorage["squabble:story"] === '"Once"'""")


def test_a_form_that_is_left_behind_is_submitted_first(link):
    ada = link.open()
    ada.page.get_by_label("Tag", exact=True).fill("Art")
    ada.tap("Add")
    ada.tap("Add")
    ada.sees("Count 2, tags Art.")


def test_a_double_tap_submits_a_form_once(link):
    ada = link.open()
    ada.page.evaluate("Object.defineProperty(MouseEvent.prototype, 'timeStamp', { value: 1 })")
    ada.page.get_by_label("Tag", exact=True).fill("Art")
    ada.button("Add the tag").dblclick()
    ada.settle()
    ada.sees("tags Art.")


def test_a_second_enter_or_a_held_one_is_ignored(link):
    ada = link.open()
    ada.tab_to("^Add$")
    ada.page.evaluate("Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', { value: 1 })")
    for _again in range(3):
        ada.page.keyboard.press("Enter")
        ada.settle()
    ada.sees("Count 1,")
    ada.press("Enter")
    ada.sees("Count 2,")


def test_a_full_browser_keeps_none_of_a_file_and_goes_on_keeping_other_things(link):
    ada = link.open()
    upload(ada, "small", NOISE[:150_000])
    ada.page.evaluate("localStorage.ballast = 'x'.repeat(4_800_000)")
    before = stored(ada)
    upload(ada, "large", NOISE[::-1])
    ada.sees("can't keep any more")
    assert stored(ada) == before | {"squabble:opened": '"large"'}

    ada.page.evaluate("localStorage.removeItem('ballast')")
    upload(ada, "renamed", NOISE[::-1])
    assert NOISE[::-1][200_000:].hex() in stored(ada)["squabble:file/200000"]


def test_an_ipad_speaks_and_sounds_after_a_tap_and_may_choose_any_file(arrive):
    link = Carrier(arrive(has_touch=True), Notepad)
    link.person.page.add_init_script(LIKE_AN_IPAD)
    link.screen.browser.impose(read_aloud=True)
    ada = link.open()
    ada.tap("Add")
    ada.page.wait_for_function("spoken.includes('Now 1') && maySound")
    assert link.screen.browser.may_erase
    with ada.page.expect_file_chooser() as chooser:
        ada.page.get_by_text("Open").click()
    assert chooser.value.element.get_attribute("accept") is None


def test_a_browser_that_is_too_old_is_told_so_in_its_language(arrive):
    page = Carrier(arrive(locale="es-MX"), Notepad).person.page
    page.add_init_script("CSS.supports = (_name, value) => !value?.includes('color-mix')")
    page.goto(ADDRESS, wait_until="commit")
    expect(page.get_by_text("Este navegador es demasiado antiguo")).to_be_visible()


def test_back_and_forward_move_among_the_pages_even_after_a_restart(arrive):
    link = Carrier(arrive(), App)
    ada = link.open()
    home = ada.page.title()
    ada.tap(ada.root.get_by_role("button", name="album"))
    album = ada.page.title()
    ada.page.go_back()
    expect(ada.page).to_have_title(home)
    link.restart()
    ada.refresh()
    ada.page.go_forward()
    expect(ada.page).to_have_title(album)
    assert (ada.page.url, ada.page.evaluate("history.length")) == (ADDRESS, 3)
    assert album != home


def test_a_notebooks_panel_leaves_the_browsers_history_and_title_alone(arrive):
    ada = Carrier(arrive(), App, served=False).open()
    ada.tap(ada.root.get_by_role("button", name="album"))
    ada.sees("cards collected")
    assert ada.page.evaluate("[history.length, history.state, document.title]") == [2, None, "Test"]


@pytest.mark.parametrize(
    ("event", "seconds", "words"),
    [
        ("kernel.become('restarting'); kernel.become('idle')", 2, "Python has stopped"),
        ("kernel.isDisposed = true", 2, "Python has stopped"),
        ("kernel.connectionStatus = 'connecting'", 5, "lost its server"),
        ("kernel.become('idle')", 11, "Python is not answering"),
        ("kernel.become('busy')", 20, "Working…"),
    ],
)
def test_a_panel_soon_says_what_has_become_of_its_kernel(arrive, event, seconds, words):
    link = Carrier(arrive(), Notepad, served=False)
    ada = link.open_with_time_stopped()
    link.cut()
    ada.button("Add").click()
    ada.page.evaluate(event)
    link.wait(seconds)
    assert words in ada.root.locator(".sq-status").inner_text()


def test_a_forgotten_notebook_stops_pinging_until_it_is_used(arrive):
    link = Carrier(arrive(), Notepad, served=False)
    ada = link.open_with_time_stopped()
    ada.page.clock.fast_forward("31:00")
    link.wait(1)
    link.heard.clear()
    link.wait(5)
    assert link.heard == []
    ada.page.keyboard.press("Shift")
    link.wait(5)
    assert "ping" in link.heard


def test_a_forgotten_app_closes_its_socket_and_a_tap_brings_the_game_back(arrive, server):
    ada = arrive()
    ada.page.clock.install()
    ada.page.goto(server.url)
    ada.tap("Play")
    assert ada.has(".sq-held")
    hand = ada.root.locator(".sq-held").all_text_contents()
    kernel = server.kernel_of(ada.page)
    ada.page.clock.fast_forward("31:00")
    expect(ada.page.get_by_text("The game is resting")).to_be_visible()
    for socket in ada.sockets:
        if not socket.is_closed():
            socket.wait_for_event("close")
    with ada.page.expect_navigation():
        ada.page.get_by_text("The game is resting").click()
    expect(ada.root.locator(".sq-held")).to_have_text(hand)
    until(lambda: not is_running(kernel))
