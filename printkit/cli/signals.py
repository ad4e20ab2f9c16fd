"""Turns Ctrl+C and other requests to stop into an exception, so that half-written files are cleaned up."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
EXIT_STATUS_BASE = 128  # By convention, a process that a signal stops exits with this plus the signal's number.


@contextmanager
def exit_on_stop_signals() -> Iterator[Callable[[], None]]:
    """Raise SystemExit inside the block when a signal asks the process to stop, so that its cleanup code runs.

    The block is given a function to call before cleaning up. After that call, a signal waits for the block to end.
    """
    received: list[int] = []
    is_deferring = False

    def defer_signals() -> None:
        """Make any later signal wait until the block ends."""
        nonlocal is_deferring
        is_deferring = True

    def on_signal(number: int, _frame: object) -> None:
        """Record the signal, and raise SystemExit unless signals are being deferred."""
        received.append(number)
        if not is_deferring:
            defer_signals()
            raise SystemExit(EXIT_STATUS_BASE + number)

    # Only the main thread may handle signals, and one that is ignored, as under nohup, must stay ignored.
    is_main_thread = threading.current_thread() is threading.main_thread()
    handled = [number for number in STOP_SIGNALS if is_main_thread and signal.getsignal(number) != signal.SIG_IGN]
    earlier_handlers = {number: signal.signal(number, on_signal) for number in handled}
    try:
        yield defer_signals
    finally:
        for number, handler in earlier_handlers.items():
            signal.signal(number, handler)
    if received:
        raise SystemExit(EXIT_STATUS_BASE + received[0])
