"""`squabble serve`: the app in a browser, for this computer or for a class."""

import argparse
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

from squabble_widgets.app.server.address import Address, ServerError, base_url, public_url

USUAL_CAP = 120
USUAL_CAP_FOR_A_CLASS = 400


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "serve",
        help="open the app (the default)",
        description="Serve the app to this computer only or, with --classroom, to a class.",
    )
    parser.set_defaults(run=run)
    add = parser.add_argument
    add("--port", type=_between(0, 65535), metavar="N", help="default: 8866, or the next free one")
    add("--no-browser", action="store_true", help="don't open a browser")
    add("--store", metavar="ADDRESS", help="where games are kept: a file or a postgresql:// URL")
    add("--lessons", type=Path, metavar="DIR", help="add this folder's notebooks to the lessons")
    add(
        "--notebook",
        type=Path,
        metavar="FILE",
        help="show this notebook instead of the app; with --classroom, as the class's lesson",
    )

    add = parser.add_argument_group("for a class").add_argument
    add("--classroom", action="store_true", help="let devices on the local network join")
    add("--lesson", metavar="NAME", help="begin with this lesson set")
    add("--host", metavar="ADDRESS", help="listen on this one of the computer's addresses only")
    add("--new-class", action="store_true", help="erase the last class; make new code and links")
    add("--class", dest="class_name", default="default", metavar="NAME", help="one of several")
    add(
        "--children",
        type=_between(0, 1000),
        metavar="N",
        help="how many devices to get ready for; more may come",
    )
    add(
        "--max-visitors",
        type=_between(1, 1000),
        metavar="N",
        help=f"pages open at once (default: {USUAL_CAP}; for a class, {USUAL_CAP_FOR_A_CLASS})",
    )

    add = parser.add_argument_group("behind a proxy").add_argument
    add("--base-url", type=base_url, default="/", metavar="PATH", help="serve under this path")
    add("--public-url", type=public_url, metavar="URL", help="the address that visitors open")
    add("--any-host", action="store_true", help="answer to any name: the proxy checks visitors")


def _between(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return whole_number


def run(args: argparse.Namespace) -> int:
    if args.store:
        # Kernels find the store where a notebook would, and no password shows in their command.
        os.environ["SQUABBLE_STORE"] = args.store
    if args.classroom:
        _serve_class(args)
    elif args.host or args.new_class or args.lesson or args.class_name != "default":
        raise ServerError(
            "--host, --class, --new-class and --lesson are for a class: add --classroom."
        )
    else:
        _serve_app(args)
    return 0


def _serve_app(args: argparse.Namespace) -> None:
    from squabble_widgets.app.server.voila.notebook import APP_NOTEBOOK, read_cells
    from squabble_widgets.app.server.voila.server import SquabbleVoila
    from squabble_widgets.stores.opening import open_store

    cells = read_cells(args.notebook or APP_NOTEBOOK)
    os.environ["SQUABBLE_LESSONS"] = str(_checked_lessons(args.lessons) or "")
    open_store().close()  # A store that can't be used is refused here, in one line.
    address = _claim(args, "127.0.0.1")
    page = address.for_this_computer
    server = SquabbleVoila(address, cells, args.children or 0, args.max_visitors or USUAL_CAP)
    server.serve(lambda: _announce(args, f"The game is at {page}", page))


def _serve_class(args: argparse.Namespace) -> None:
    from squabble_widgets.app.server.classroom.server import ClassServer
    from squabble_widgets.classroom.classroom import Classroom
    from squabble_widgets.classroom.teacher_actions import TeacherActions
    from squabble_widgets.stores.announcing import AnnouncingStore
    from squabble_widgets.stores.opening import open_store

    lessons, lesson = _lessons_for_class(args)
    store = AnnouncingStore(open_store)
    address = _claim(args, args.host or "")
    classroom = Classroom.resume_or_create(
        store, address=address.for_visitors, id=args.class_name, fresh=args.new_class
    )
    # After a crash, the same command must not pull the children back to where they began.
    taught = {run.lesson for run in classroom.register.runs.values()}
    carrying_on = lesson in taught and classroom.attendance.here_lately()
    if lesson and lesson != classroom.register.choices.lesson and not carrying_on:
        TeacherActions(classroom).choose(lesson=lesson)
    page = f"{address.for_this_computer}#page=teacher&secret={classroom.secret}"
    greeting = _class_greeting(address, classroom.code, page)
    teacher_and_projector = 2
    cap = args.max_visitors or max(
        USUAL_CAP_FOR_A_CLASS, (args.children or 0) + teacher_and_projector
    )
    ClassServer(address, store, classroom.id, lessons, cap).serve(
        lambda: _announce(args, greeting, page)
    )


def _lessons_for_class(args: argparse.Namespace) -> tuple[Path | None, str]:
    """Give the teacher's own lessons, and the name of the lesson to begin with, if any."""
    notebook, wanted = args.notebook, args.lesson or ""
    if notebook and not notebook.is_file():
        raise ServerError(f"{notebook} can't be read as a notebook: there is no such file.")
    if notebook and args.lessons and notebook.resolve().parent != args.lessons.resolve():
        raise ServerError(f"Move {notebook} into {args.lessons}, or leave --lessons out.")
    lessons = _checked_lessons(args.lessons or notebook)
    name = wanted.removesuffix(".ipynb") or (notebook.stem if notebook else "")
    if name:
        from squabble_widgets.screens.lessons.course import course

        if name not in (known := course(lessons)):
            raise ServerError(f"There is no lesson {name}. Choose one of: {', '.join(known)}.")
    return lessons, name


def _checked_lessons(folder: Path | None) -> Path | None:
    """Print whatever would go wrong with a teacher's notebooks, and give their whole path."""
    if folder is None:
        return None
    from squabble_widgets.screens.lessons.course import notebooks_in
    from squabble_widgets.screens.lessons.outlines import folder_problems

    for notebook in notebooks_in(folder := folder.resolve()):
        print(f"Checking {notebook.name} by running its cells...", flush=True)
        for name, cell, problem in folder_problems(notebook):
            place = f"{name}, cell {cell}" if cell else name
            print(f"{place}: {problem}", file=sys.stderr)
    return folder


def _claim(args: argparse.Namespace, host: str) -> Address:
    return Address.claim(host, args.port, args.base_url, args.public_url, args.any_host)


def _announce(args: argparse.Namespace, greeting: str, first_page: str) -> None:
    print(f"{greeting}\nKeep this window open. Press Ctrl+C to stop.", flush=True)
    if not args.no_browser:
        # Some browsers don't return until they are closed.
        threading.Thread(target=webbrowser.open, args=[first_page], daemon=True).start()


def _class_greeting(address: Address, code: str, teachers_link: str) -> str:
    lines = [
        f"Children open:   {address.for_visitors}",
        *(f"  or, failing that, {other}" for other in address.alternatives),
        f"Class code:      {code}",
        f"Teacher's link:  {teachers_link}",
        "Keep the teacher's link to yourself: whoever has it runs the class.",
    ]
    if address.unreachable:
        lines.append("This computer is on no network. Join the children's Wi-Fi and start again.")
    return "\n".join(lines)
