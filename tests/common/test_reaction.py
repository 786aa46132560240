"""Timing a key on a very slow round trip."""

import pytest

from common.testing import After
from tests.common.test_call import FOR_EVER
from tests.support.scripted import converse


def test_seconds_of_lag_are_left_out_of_a_reaction_and_of_its_limit():
    timed = []

    def play(call):
        call.key()
        timed.append(call.time_reaction(call.canvas(), 1))

    # The first key arrives after 4 s, and the signal is then seen at once.
    converse(play, [After(1, "x"), After(4.3, "x"), FOR_EVER], encoding=None, lag=4)
    assert timed == [pytest.approx(0.3, abs=0.01)]
