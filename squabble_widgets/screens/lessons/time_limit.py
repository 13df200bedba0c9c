"""Stops waiting for code that never ends, such as a teacher's cell with an endless loop."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context


def finishes_within(seconds: float, function: Callable[[], object]) -> bool:
    """Call a function and say whether it ended in time. Its errors are raised here.

    It runs on a thread, so that even a long `time.sleep` can be left behind.
    """
    if sys.platform == "emscripten":  # A browser's Python has no threads.
        function()
        return True
    outcome: Future[object] = Future()

    def run() -> None:
        try:
            outcome.set_result(function())
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=copy_context().run, args=(run,), daemon=True)
    thread.start()
    try:
        thread.join(seconds)
    finally:
        if not (in_time := outcome.done()):
            _stop(thread)
    if in_time:
        outcome.result()
    return in_time


def _stop(thread: threading.Thread) -> None:
    """Raise SystemExit in a thread when it next runs Python, so that its loop slows nobody."""
    from ctypes import c_ulong, py_object, pythonapi

    pythonapi.PyThreadState_SetAsyncExc(c_ulong(thread.ident or 0), py_object(SystemExit))
