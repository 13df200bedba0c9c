"""A class in real browsers, on a real server: a whole lesson, and everything that can go wrong."""

import json
import re
from contextlib import contextmanager

import psutil
from playwright.sync_api import expect

from squabble_widgets.classroom.admission import Admission
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.rooms.room import Player, Room
from tests.app.serving import until
from tests.browser.driver import PHONE, TABLET
from tests.browser.wifi import Wifi
from tests.classroom import served

A_CARD = re.compile("^Play (?!again)")

server, classroom = served.server, served.classroom


def room_of(classroom, child):
    classroom.sync()
    table, seat = classroom.register.place_of(child)
    return classroom.room(classroom.register.matches[table.match], child), seat


def hand(person):
    cards = person.button(A_CARD)
    cards.first.wait_for()
    return [card.get_attribute("aria-label") for card in cards.all()]


def kept_token(child):
    return json.loads(child.page.evaluate("sessionStorage['squabble:seat-1:default']"))


def sees_reconnecting(person):
    expect(person.page.get_by_text("Reconnecting")).to_be_visible()


def is_back(person):
    expect(person.page.locator(".sq:not(.sq-lost) .sq-root")).to_be_visible()


@contextmanager
def disk_full_for(process):
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, usual)


def test_a_lesson_from_the_code_to_the_results_in_which_nobody_sees_anothers_secrets(
    server, classroom, arrive
):
    teacher = arrive(server.teacher_url)
    assert "secret" not in teacher.page.url
    projector = arrive(teacher.root.get_by_role("link", name="Projector").evaluate("a => a.href"))

    ada = arrive(server.url, size=TABLET)
    ada.root.get_by_label("Class code").fill("1")
    ada.press("Enter")
    ada.sees("That isn't the code")
    ada.check_access()
    ada.root.get_by_label("Class code").fill(projector.root.locator(".sq-code").inner_text())
    ada.press("Enter")
    ada.check_access()
    ada.tap("Just me")
    ada.check_access()
    # A second tab on the same computer is a second player.
    pair = arrive(classroom.join_link, beside=ada)
    pair.check_access()
    pair.tap("Somebody new")
    pair.tap("Two of us")
    projector.sees("2 players are here")
    projector.check_access()

    teacher.tap("Set-up")
    teacher.check_access()
    teacher.tap("Seat everyone")
    teacher.sees("Table 1")
    for number in range(28):
        Admission(classroom).join(f"latecomer-{number}", classroom.code)
    teacher.tap("Seat 28 latecomers")
    projector.sees("Table 15")
    teacher.check_access()
    projector.check_access()

    (room, first), (_room, second) = room_of(classroom, 1), room_of(classroom, 2)
    adas, pairs = room.game.legal_moves(first), room.game.legal_moves(second)
    ada.tap(A_CARD)
    pair.sees("Pick a scientist")
    expect(teacher.root.locator(".sq-class-table").first.locator(".sq-awaited")).to_have_count(1)
    teacher.tap("Pause")
    for person in (pair, projector):
        person.sees("Eyes on your teacher")
    pair.check_access()

    seeds = [room.game.record()["seed"], classroom.store.read(room.key)[0]["bot_seed"]]
    tokens = {ada: kept_token(ada), pair: kept_token(pair)}
    hidden = {ada: pairs, pair: adas, projector: adas + pairs, teacher: adas + pairs}
    assert adas[0] in ada.received
    for person, cards in hidden.items():
        secrets = [*cards, *seeds, "latecomer-0", *(c.key for c in classroom.register.members)]
        secrets += [token for owner, token in tokens.items() if owner is not person]
        secrets += [] if person is teacher else [classroom.secret]
        assert [secret for secret in secrets if secret in person.received] == []

    teacher.tap("Carry on")
    TeacherActions(classroom).choose(lesson="01-meet-the-scientists")
    ada.sees("Who can be a scientist?")
    ada.check_access()
    teacher.tap("Put it away")
    teacher.tap("Tables")
    pair.tap(A_CARD)
    teacher.tap(teacher.root.locator("button.sq-pupil"))
    teacher.check_access()
    teacher.tap("Move to another seat")
    teacher.check_access()
    teacher.tap("Done")
    teacher.tap("Bell")
    teacher.check_access()
    teacher.tap("Ring it now")
    projector.sees("Everyone we met: 2")
    projector.check_access()
    teacher.tap("Results")
    teacher.check_access()
    with teacher.page.expect_download() as download:
        teacher.tap("Download results (CSV)")
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == 31
    teacher.tap("Step through: Game 2, table 2")
    teacher.tap("Step forward")
    teacher.check_access()


def test_a_child_comes_back_to_the_same_hand_whatever_goes_wrong(server, classroom, arrive):
    with Wifi(server.port) as wifi:
        child = arrive(f"{wifi.url}#page=join&code={classroom.code}")
        child.tap("Just me")
        Admission(classroom).join("partner", classroom.code)
        TeacherActions(classroom).seat_everyone()
        room, seat = room_of(classroom, 1)
        cards, name = hand(child), classroom.register.children[1].name

        child.refresh()
        assert hand(child) == cards

        # The class is the app's first page, so Back leaves it, as it would any site.
        child.page.go_back()
        assert child.page.url == "about:blank"
        child.page.go_forward()
        assert hand(child) == cards

        child.page.close()
        child = arrive(wifi.url, beside=child)
        child.tap(name)
        assert hand(child) == cards

        if psutil.LINUX:
            with disk_full_for(server.process):
                child.tap(A_CARD)
                child.sees("the disk is full")
            assert hand(child) == cards

        wifi.restore()  # The socket is cut, and the page is given a new session.
        is_back(child)
        assert hand(child) == cards

        # A card tapped as the signal fades is played once, when the signal is back.
        wifi.drop()
        child.click(A_CARD)
        sees_reconnecting(child)
        assert not room.sync()
        wifi.restore()
        is_back(child)
        child.sees("Waiting for")
        room.sync()
        assert room.decision(seat) == 1
        assert room.game.view(seat)["face_down"]["name"] in cards[0]


def test_a_killed_server_brings_back_the_class_its_teacher_and_a_shared_device(
    server, classroom, arrive
):
    child, teacher = arrive(classroom.join_link), arrive(server.teacher_url)
    child.tap("Just me")
    teacher.tap("Seat everyone")
    cards = hand(child)
    players = [Player("Ada"), Player("Ben")]
    shared = Room.create(classroom.store, "solo/shared", "squabble", players)
    pair = arrive(f"{server.url}#page=play&token=shared")
    pair.tap("I'm Ada")
    pair.tap(A_CARD)
    # The bot's card is down before the kill, and must not be played again after it.
    room, _seat = room_of(classroom, 1)
    until(lambda: room.sync() or room.decision(1) == 1)

    server.kill()
    for person in (child, teacher, pair):
        sees_reconnecting(person)
    server.start()
    for person in (child, teacher, pair):
        is_back(person)

    assert server.code == classroom.code
    assert hand(child) == cards
    pair.tap("I'm Ben")
    assert shared.game.legal_moves(1)[0] in hand(pair)[0]
    child.tap(A_CARD)
    room.sync()
    assert [seat for seat, _card in room.game.record()["moves"]] == [1, 0]
    teacher.tap("Pause")
    child.sees("Eyes on your teacher")


def test_a_long_spanish_button_leaves_room_to_type_a_name_on_a_phone(server, classroom, arrive):
    Admission(classroom).join("ana", classroom.code)
    teacher = arrive(server.teacher_url, size=PHONE, locale="es-MX")
    teacher.tap(teacher.root.locator("button.sq-pupil"))
    assert teacher.root.get_by_label("Nombre real").bounding_box()["width"] > 150
    teacher.check_access()


def test_the_teachers_link_outlives_a_reload_before_the_first_answer(server, classroom, arrive):
    teacher = arrive()
    teacher.page.add_init_script(
        """const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) {
          const text = typeof data === "string" ? data : new TextDecoder().decode(data);
          if (window.leaving) return;
          if (!text.includes('"hello"') || sessionStorage.reloaded) return send.call(this, data);
          window.leaving = sessionStorage.reloaded = true;
          location.reload();
        };"""
    )
    teacher.page.goto(server.teacher_url, wait_until="commit")
    teacher.ready()
    assert teacher.page.evaluate("sessionStorage.reloaded")
    assert teacher.button("Seat everyone").is_visible()
    assert "secret" not in teacher.page.url
