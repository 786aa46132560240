"""Timing a caller's reaction, with the line's delay left out where that can be done.

A query is sent straight after the signal. The terminal answers it as it draws the signal, and the
answer takes as long to come back as a key does. So the time from the answer's arrival to the key's
is the caller's own. With no query, the time runs from when the signal has left.
"""

import math

from common.call.event_loop import EventLoop
from common.clock import Clock
from common.term.canvas import Canvas

_LONGEST_LAG = 5.0  # seconds
_QUICKER_THAN_ANYONE = 0.05  # seconds from a signal to a key
_JUMPED = -1.0


def time_reaction(
    loop: EventLoop, clock: Clock, signal: Canvas, limit: float, *, asks_terminal: bool
) -> float:
    """As `Call.time_reaction`."""
    loop.show(signal)
    if asks_terminal:
        loop.query()
    sent = loop.driver.clear_at
    while not loop.presses:
        seen = (loop.answered_at or sent + _LONGEST_LAG) if asks_terminal else sent
        left = seen + limit - clock.monotonic()
        if left <= 0:
            return math.inf
        loop.wait_for_input(left)
    press = loop.keyboard.take_hot({})
    if not asks_terminal:
        return press.at - sent
    if press.answered_at is None or press.answered_at != loop.answered_at:
        return _JUMPED  # The key came before the answer.
    if press.at - press.answered_at < _QUICKER_THAN_ANYONE:
        return press.at - sent
    return press.at - press.answered_at
