"""Code that overruns is stopped, and not merely left behind."""

from threading import Event

from squabble_widgets.screens.lessons.time_limit import finishes_within


def test_a_silent_loop_is_stopped():
    stopped, test_over = Event(), Event()

    def loop():
        try:
            while not test_over.is_set():
                pass
        except SystemExit:
            stopped.set()

    try:
        assert not finishes_within(0.2, loop)
        assert stopped.wait(30)
    finally:
        test_over.set()
