"""The class server as a real process, with pages that are simulated at the websocket."""

import asyncio
import functools
import json
import os
import shutil
import signal
import sqlite3
import sys
import time
from contextlib import closing
from dataclasses import replace
from http.client import HTTPConnection

import nbformat
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.teacher_actions import TeacherActions
from squabble_widgets.stores.opening import open_store
from tests.app.child import Child
from tests.app.proxies import free_port, nginx
from tests.app.serving import Server, until
from tests.app.websocket import fetch
from tests.classroom import served
from tests.released.release import FILES, stored

SLOW_CELL = """
import pathlib, time
folder = pathlib.Path({folder!r})
if (folder / "hold").exists():
    (folder / "hold").rename(folder / "held")
    while (folder / "held").exists():
        time.sleep(0.01)
"""


def in_a_loop(test):
    return functools.wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


server, classroom = served.server, served.classroom


def socket_of(server, **options):
    return connect(f"ws{server.url[4:]}socket", proxy=None, **options)


async def joined(link):
    child = await Child(link).arrive()
    await child.tap("Just me")
    return child


async def a_pair_at_a_table(classroom, links):
    pair = [await joined(link) for link in links]
    TeacherActions(classroom).seat_everyone()
    for child in pair:
        await child.until(lambda child=child: child.cards)
    return pair


def lesson_file(path, *code):
    cells = [nbformat.v4.new_markdown_cell("# Volcanoes\n\nWhich is the highest?")]
    cells += map(nbformat.v4.new_code_cell, code)
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    return path


@in_a_loop
async def test_a_first_visit_is_small_and_compressed_and_starts_no_process(server, classroom):
    child = await Child(classroom.join_link).arrive()
    assert child.fetched_bytes + child.socket.bytes_down < 150_000
    assert "deflate" in child.socket.response.headers["Sec-WebSocket-Extensions"]
    assert server.process.children() == []
    assert "Set-Cookie" not in (await fetch(server.url)).headers


@in_a_loop
async def test_other_names_origins_and_files_are_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        await socket_of(server, origin="http://another.example")
    for path in ("", "socket", "health"):
        assert (await fetch(server.url + path, headers={"Host": "another.example"})).code == 403
    for path in ("api/kernels", "static/../games.sqlite", "static/0/widget.js"):
        assert (await fetch(server.url + path)).code == 404


@pytest.mark.parametrize("nonsense", ["{", "[]", "[" * 100_000, " " * 2**21], ids=len)
@in_a_loop
async def test_a_page_that_talks_nonsense_is_cut_off_alone(server, classroom, nonsense):
    child = await Child(classroom.join_link).arrive()

    async def talk():
        socket = await socket_of(server)
        await socket.send(nonsense)
        await socket.recv()

    with pytest.raises(ConnectionClosed):
        await talk()
    await child.tap("Just me")
    assert (child.greetings, child.errors) == (1, [])


@in_a_loop
async def test_everyone_who_joins_at_once_is_registered(classroom):
    children = await asyncio.gather(*(joined(classroom.join_link) for _child in range(40)))
    classroom.sync()
    assert len(classroom.register.members) == 40
    assert [error for child in children for error in child.errors] == []


@in_a_loop
async def test_a_move_and_a_join_wait_for_a_busy_store_and_others_still_get_answers(
    server, classroom
):
    ada, ben = await a_pair_at_a_table(classroom, [classroom.join_link] * 2)
    cleo = await Child(classroom.join_link).arrive()
    with closing(sqlite3.connect(server.store)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        move = asyncio.create_task(ada.tap(ada.cards[0]))
        join = asyncio.create_task(cleo.tap("Just me"))
        await ada.until(lambda: "working" in ada.heard)
        reader = await Child(server.url + "#page=album").arrive()
        assert (move.done(), join.done()) == (False, False)
    await asyncio.gather(move, join)
    classroom.sync()
    assert len(classroom.register.members) == 3
    await ben.until(lambda: ben.having("data-key", "down"))
    assert ada.errors + ben.errors + cleo.errors + reader.errors == []


@in_a_loop
async def test_the_timed_bell_rings_with_nobody_tapping(classroom):
    ada, _ben = await a_pair_at_a_table(classroom, [classroom.join_link] * 2)

    def ring_soon(register):
        register.status = replace(register.status, bell_at=time.time() + 0.5)

    classroom.log.change("bell", ring_soon)
    await ada.until(lambda: not ada.cards)
    assert classroom.attendance.here() == {1, 2}


@in_a_loop
async def test_a_notebook_is_the_lesson_and_a_cell_that_hangs_holds_up_nobody_else(tmp_path):
    notebook = lesson_file(tmp_path / "volcanoes.ipynb", SLOW_CELL.format(folder=str(tmp_path)))
    lesson_file(tmp_path / "broken.ipynb", "1 / 0")
    with Server("--lessons", tmp_path, "--notebook", notebook, classroom=True) as server:
        assert "broken.ipynb, cell 2: " in server.output
        link = f"{server.url}#page=join&code={server.code}"
        ada, ben = await joined(link), await Child(link).arrive()
        await ada.sees("Which is the highest?")

        (tmp_path / "hold").touch()
        stuck = asyncio.create_task(ben.tap("Just me"))
        await asyncio.to_thread(until, (tmp_path / "held").exists)
        cleo = await joined(link)
        await cleo.sees("Which is the highest?")
        teacher = await Child(server.teacher_url).arrive()
        await teacher.tap("Pause")
        await ada.sees("Eyes on your teacher")
        stuck.cancel()
        server.process.terminate()
        assert server.process.wait(30) == (0 if os.name == "posix" else 1)


@in_a_loop
async def test_where_sockets_are_few_files_close_theirs_and_a_page_still_connects():
    as_on_windows = (
        "import sys; from squabble_widgets.app import cli; "
        "from squabble_widgets.app.server.classroom import server; "
        "server.SOCKETS_ARE_FEW = True; sys.exit(cli.main())"
    )
    with Server(classroom=True, command=[sys.executable, "-c", as_on_windows]) as server:
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request("GET", "/")
            assert connection.getresponse().getheader("Connection") == "close"
        async with connect(f"ws://127.0.0.1:{server.port}/socket", proxy=None) as socket:
            assert socket.response.headers.get_all("Connection") == ["Upgrade"]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such signal")
@in_a_loop
async def test_a_full_server_says_so_and_ctrl_c_keeps_the_class():
    with Server(
        "--max-visitors", 1, "--lesson", "01-meet-the-scientists", classroom=True
    ) as server:
        before = server.teacher_url, server.code
        child = await joined(f"{server.url}#page=join&code={server.code}")
        await child.sees("Who can be a scientist?")
        assert server.health() == {"visitors": 1, "ready": 0}
        assert b"This class is full" in (await fetch(server.url)).body
        async with socket_of(server) as socket:
            await socket.wait_closed()
        assert socket.close_code == 1013

        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.output
        server.start()
        assert (server.teacher_url, server.code) == before


@in_a_loop
async def test_a_released_class_opens_by_its_old_links_until_a_new_class_is_asked_for(tmp_path):
    old = stored("class-as-read.json")
    options = ["--store", shutil.copy(FILES / "class.sqlite", tmp_path), "--children", 500]
    with Server(*options, classroom=True) as server:
        assert (server.code, server.health()["ready"] > 150) == (old["code"], True)
        newcomer, teacher, wall = [
            await Child(f"{server.url}#{link.partition('#')[2]}").arrive() for link in old["links"]
        ]
        zoe = Child(server.url)
        zoe.storage = stored("browser-child.json")
        await zoe.arrive()
        assert zoe.having("class", "sq-seated")
        assert "Zoë" in teacher.text
        assert "Everyone we met" in wall.text
        assert "The class is locked" in newcomer.text
        assert zoe.errors + teacher.errors + wall.errors == []
    with Server(*options, "--new-class", classroom=True) as server:
        assert "Zoë" not in (await Child(server.teacher_url).arrive()).text


@in_a_loop
async def test_two_servers_behind_nginx_share_a_class_and_one_can_be_killed(postgres, tmp_path):
    port, database = free_port(), postgres.new_url()
    public = f"http://127.0.0.1:{port}/squabble/"
    options = ["--base-url", "/squabble/", "--public-url", public, "--store", database]
    with (
        Server(*options, classroom=True) as first,
        Server(*options, classroom=True) as second,
        nginx(tmp_path, port, first.port, second.port),
        closing(open_store(database)) as store,
    ):
        classroom = Classroom(store)
        ada, ben = await a_pair_at_a_table(classroom, [classroom.join_link] * 2)
        for each in (first, second):
            health = await fetch(f"http://127.0.0.1:{each.port}/squabble/health")
            assert json.loads(health.body)["visitors"] == 1
        hand = ben.cards
        await ada.tap(ada.cards[0])
        await ben.until(lambda: ben.having("data-key", "down"))

        second.kill()
        killed = time.perf_counter()
        await asyncio.to_thread(
            until, lambda: any(c.greetings == 2 and c.drawn_at > killed for c in (ada, ben))
        )
        assert ben.cards == hand
        await ben.tap(ben.cards[0])
        await ada.until(lambda: ada.having("class", "sq-reveal"))
        assert ada.errors + ben.errors == []
