"""When a caller is warned, and of what."""

import pytest

from common import Exit, any_key
from common.call.console import Command
from common.call.timers import Timers
from common.errors import CallEnded
from common.testing import HANG_UP, After
from tests.common.test_call import FOR_EVER, ScriptedConsole, busy_picture, keys_into
from tests.support.scripted import converse

FIVE = "You have 5 minutes left."
ONE = "You have 1 minute left."


def said(timers, gifts=None):
    """Each warning, and then the end, by its second. `gifts` are the sysop's, by theirs."""
    heard = {}
    for now in range(9999):
        timers.give((gifts or {}).get(now, 0))
        try:
            if warning := timers.check(now, None):
                heard[now] = warning
        except CallEnded as ended:
            return heard | {now: ended.code}
    return heard


@pytest.mark.parametrize(
    ("seconds", "heard"),
    [
        (600, {300: FIVE, 540: ONE, 600: Exit.TIME}),
        (180, {120: ONE, 180: Exit.TIME}),
        (45, {0: ONE, 45: Exit.TIME}),
    ],
)
def test_time_is_warned_of_at_five_minutes_and_at_one(seconds, heard):
    assert said(Timers(0, seconds, None)) == heard


@pytest.mark.parametrize(
    ("gifts", "heard"),
    [
        ({400: 300}, {300: FIVE, 600: FIVE, 840: ONE, 900: Exit.TIME}),
        ({550: 300}, {300: FIVE, 540: ONE, 600: FIVE, 840: ONE, 900: Exit.TIME}),
    ],
)
def test_after_time_is_given_each_warning_comes_afresh(gifts, heard):
    assert said(Timers(0, 600, None), gifts) == heard


def test_a_warning_that_the_taking_of_time_skips_comes_at_once():
    assert said(Timers(0, 600, None), {60: -300}) == {
        60: "You have 4 minutes left.",
        240: ONE,
        300: Exit.TIME,
    }


def test_a_caller_who_is_given_time_sees_the_fresh_warning_and_hears_its_bell(clock):
    console = ScriptedConsole(clock, (20, Command.MORE_TIME))
    steps = [After(15, "x"), After(10, "x"), After(1), After(50, "x"), HANG_UP]
    link = converse(keys_into([]), steps, clock=clock, console=console, seconds=70)
    assert ONE in link.screens[0]
    assert "left" not in link.screens[2]
    assert FIVE in link.screens[3]
    assert link.terminal.received.count(b"\a") == 2


def test_part_of_a_minute_counts_as_one():
    assert [Timers(0, 120, None).minutes_left(now) for now in (0, 1, 60, 119)] == [2, 2, 1, 1]


@pytest.mark.parametrize(("limit", "notice"), [(300, 30), (20, 10)])
def test_idleness_is_warned_of_30_seconds_ahead_or_half_way(limit, notice):
    assert said(Timers(0, None, limit)) == {
        limit - notice: f"Are you still there? Press a key within {notice} seconds.",
        limit: Exit.IDLE,
    }


@pytest.mark.parametrize(("sysops", "ends"), [(300, 1800), (3600, 3600)])
def test_a_doors_allowance_for_idleness_never_shortens_the_sysops(sysops, ends):
    timers = Timers(0, None, sysops)
    timers.allow_idleness(1800)
    assert said(timers)[ends] is Exit.IDLE


def test_a_chat_begins_the_count_of_idleness_again():
    timers = Timers(0, 600, 300)
    timers.stop_clock(200)
    assert said(timers)[500] is Exit.IDLE


@pytest.mark.parametrize(("busy", "code"), [(0.35, Exit.LEFT), (0.45, Exit.CARRIER)])
def test_keys_from_before_a_hang_up_count_for_four_tenths_of_a_second(clock, busy, code):
    def play(call):
        call.key()
        call.pause(0)
        clock.sleep(busy)
        call.pause(0)
        assert call.key() == "b"

    assert converse(play, ["ab", After(0, HANG_UP)], clock=clock).code is code


def test_the_first_speed_above_9600_is_not_paced():
    link = converse(lambda call: any_key(call, busy_picture(call)), [FOR_EVER], speed=12000, idle=5)
    sent_at_once = [total for when, total in link.writes if when < 0.01]
    assert sent_at_once[-1] > 22 * 79
