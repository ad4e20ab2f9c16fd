"""Turns a request to stop into an exception, so that what was half done is undone."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def stoppable() -> Iterator[Callable[[], None]]:
    """Gives a function after which a signal waits for the end of the block, since tidying up must not be cut short."""
    received: list[int] = []
    holding = False

    def hold() -> None:
        nonlocal holding
        holding = True

    def stop(number: int, _: object) -> None:
        received.append(number)
        if not holding:
            hold()
            raise SystemExit(128 + number)

    # Only the main thread may listen, and under nohup a hang-up is to stay ignored.
    is_main = threading.current_thread() is threading.main_thread()
    heard = [number for number in SIGNALS if is_main and signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, stop) for number in heard}
    try:
        yield hold
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if received:
        raise SystemExit(128 + received[0])
