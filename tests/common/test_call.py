"""Timers, pacing, the encoding probe and the sysop's powers, on a scripted line."""

import tracemalloc

import pytest

from common import Color, Key, Level, SetupError, any_key, prompt
from common.call.console import Command
from common.errors import Exit
from common.term.keys import Click
from common.testing import HANG_UP, After
from tests.support.scripted import converse

FOR_EVER = After(10**6)


def keys_into(pressed):
    def play(call):
        canvas = call.canvas()
        canvas.write(0, 0, "── the game ──")
        canvas.hot_spot(0, 0, 5, 1, "G")
        call.show(canvas)
        while True:
            pressed.append(call.key())

    return play


def busy_picture(call):
    canvas = call.canvas()
    for y in range(22):
        canvas.write(0, y, [("#", Color(1 + (x + y) % 7)) for x in range(79)])
    return canvas


class ScriptedConsole:
    def __init__(self, clock, *events):
        self.clock, self.events = clock, list(events)

    def mirror(self, rows, cursor, status):
        self.top_row, self.status = "".join(cell[0] for cell in rows[0]), status

    def poll(self, timeout):
        if self.events and self.events[0][0] <= self.clock.monotonic():
            return self.events.pop(0)[1:]
        return []


@pytest.mark.parametrize("level", Level)
def test_idleness_warns_and_then_ends_the_call(clock, level):
    link = converse(keys_into([]), [After(280), FOR_EVER], clock=clock, level=level)
    assert "Are you still there?" in link.screens[0]
    assert (link.code, round(clock.seconds)) == (Exit.IDLE, 300)
    assert "No key for too long" in link.terminal


def test_a_key_answers_the_idle_warning(clock):
    link = converse(keys_into([]), [After(271, "x"), After(1), FOR_EVER], clock=clock)
    assert "still there" not in link.screens[1]
    assert round(clock.seconds) == 571


@pytest.mark.parametrize("level", Level)
def test_time_warns_and_then_ends_the_call(clock, level):
    link = converse(keys_into([]), [After(55, "x")] * 20, clock=clock, seconds=600, level=level)
    assert "5 minutes left" in link.screens[5]
    assert "1 minute left" in link.screens[9]
    assert (link.code, round(clock.seconds)) == (Exit.TIME, 600)
    assert "Your time is up" in link.terminal


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seconds", [0, -60])
def test_with_no_time_the_game_never_starts(level, seconds):
    link = converse(lambda call: pytest.fail("it started"), [], seconds=seconds, level=level)
    assert link.code == Exit.TIME
    assert "Your time is up" in link.terminal


def test_setting_the_date_moves_no_timer(clock):
    steps = [lambda link: clock.shift(days=-1), FOR_EVER]
    assert converse(keys_into([]), steps, clock=clock, seconds=100).code == Exit.TIME
    assert round(clock.seconds) == 100


def test_a_far_end_that_stops_reading_ends_as_idleness_does_even_while_it_types(clock):
    def stop_reading(link):
        link.accepts_output = False
        return "x"

    def play(call):
        prompt(call, call.canvas(), "Name:", limit=9)

    link = converse(play, [stop_reading, *[After(20, "x")] * 99], clock=clock)
    assert link.code == Exit.IDLE
    assert clock.seconds < 310


@pytest.mark.parametrize(
    ("start", "flood", "code"),
    [(b"", b"x", Exit.TIME), (b"\x1b[", b"1", Exit.IDLE), (b"\xff\xfa", b"x", Exit.IDLE),
     (b"\x1b]", b"x", Exit.IDLE), (b"", b"\xff\xf1", Exit.IDLE)],
)  # fmt: skip
def test_under_a_flood_memory_stays_flat_and_the_limits_hold(start, flood, code):
    def play(call):
        while True:
            call.pause(0)

    steps = [After(0, start), *[After(0.002, flood * 1024)] * 80]
    tracemalloc.start()
    link = converse(play, steps, seconds=0.15, idle=0.12)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert link.code == code
    assert peak < 600_000


def test_carrier_falling_ends_the_call_and_its_noise_is_not_keys(clock):
    def set_carrier(signal, noise=""):
        return lambda link: setattr(link, "carrier_signal", signal) or noise

    pressed = []
    steps = [set_carrier(False, "a"), set_carrier(True), set_carrier(False, "NO CARRIER"), FOR_EVER]
    link = converse(keys_into(pressed), steps, clock=clock)
    assert (link.code, pressed) == (Exit.CARRIER, ["a"])  # It was low at first, and that was fine.
    assert clock.seconds < 8.5


def test_keys_typed_just_before_the_line_closes_still_count():
    pressed = []
    assert converse(keys_into(pressed), ["abc", After(0, HANG_UP)]).code == Exit.CARRIER
    assert pressed == list("abc")


@pytest.mark.parametrize(
    "wait",
    [lambda call: call.pause(60), lambda call: list(call.frames(100, 60)),
     lambda call: (call.show(busy_picture(call)), call.key()),
     lambda call: [call.pause(0) for _ in range(10**5)]],
)  # fmt: skip
def test_a_hang_up_ends_every_kind_of_wait(clock, wait):
    link = converse(wait, [After(1, HANG_UP)], clock=clock, speed=2400)
    assert link.code == Exit.CARRIER
    assert clock.seconds - link.hung_up_at < 1


@pytest.mark.parametrize(("reads", "rule"), [("cp437", b"\xc4"), ("utf-8", b"\xe2\x94\x80")])
def test_the_terminal_is_asked_for_its_encoding(reads, rule):
    link = converse(keys_into([]), [], encoding=None, reads=reads)
    assert link.terminal.text == "── the game ──"
    assert rule in link.terminal.received


@pytest.mark.parametrize("line", [{"answers": False}, {"lag": 2}])
def test_no_answer_in_time_means_cp437_and_a_late_one_is_no_key(line):
    pressed = []
    link = converse(keys_into(pressed), [After(5)], encoding=None, reads="utf-8", **line)
    assert b"\xc4" in link.terminal.received
    assert link.writes[1][0] == pytest.approx(0.5, abs=0.01)
    assert pressed == []


def test_a_lone_escape_arrives():
    pressed = []
    converse(keys_into(pressed), ["\x1b"])
    assert pressed == [Key.ESCAPE]


@pytest.mark.parametrize("speed", [300, 2400, 9600])
def test_output_keeps_a_slow_line_full_but_never_half_a_second_ahead(speed):
    link = converse(lambda call: call.show(busy_picture(call)), [FOR_EVER], speed=speed, idle=60)
    leads = [total * 10 / speed - when for when, total in link.writes]
    assert link.code == Exit.LEFT  # and watching it draw was not idleness
    assert 0.3 < leads[-1] <= max(leads) <= 0.5


def test_utf8_on_a_serial_line_comes_in_bursts_that_minicom_can_take():
    def play(call):
        canvas = call.canvas()
        for y in range(9):
            canvas.write(0, y, "█▀a" * 26)
        call.show(canvas)

    link = converse(play, [FOR_EVER], speed=38400, encoding="utf-8", is_serial=True)
    assert 0 < max(total - when * 3840 for when, total in link.writes[:-1]) <= 70
    assert all(link.terminal.received[:end].decode() for _, end in link.writes)


def test_a_fast_line_is_not_paced():
    link = converse(lambda call: call.show(busy_picture(call)), [], speed=19200)
    assert link.writes[-1][0] < 0.01


def test_a_fast_serial_port_that_the_host_relays_is_paced():
    link = converse(lambda call: call.show(busy_picture(call)), [], speed=19200, channel="serial")
    assert 0.3 < max(total / 1920 - when for when, total in link.writes) <= 0.5


def test_any_key_cuts_a_picture_short():
    link = converse(lambda call: any_key(call, busy_picture(call)), [After(1, " ")], speed=2400)
    assert link.code == Exit.LEFT
    assert len(link.terminal.received) < 450


@pytest.mark.parametrize(("speed", "at_least", "at_most"), [(None, 40, 40), (2400, 5, 15)])
def test_animation_drops_frames_and_ends_on_time(clock, speed, at_least, at_most):
    shown = []

    def play(call):
        canvas = call.canvas()
        for frame in call.frames(40, 4):
            shown.append(frame)
            canvas.write(0, 0, chr(65 + frame) * 79)
            call.show(canvas)

    converse(play, [FOR_EVER], clock=clock, speed=speed)
    assert at_least <= len(shown) <= at_most
    assert shown[-1] == 39
    assert 3.6 < clock.seconds < 4.4


@pytest.mark.parametrize(
    ("error", "words"), [(KeyError("secret"), "went wrong"), (SetupError("secret"), "attention")]
)
def test_an_error_gives_the_caller_one_polite_line(error, words):
    links = []

    def play(call):
        call.key()
        raise error

    with pytest.raises(type(error)):
        converse(play, [lambda link: links.append(link) or "x"])
    assert words in links[0].terminal
    assert "secret" not in links[0].terminal


def test_the_sysop_sees_types_clicks_and_ends_the_call(clock):
    pressed = []
    console = ScriptedConsole(clock, (1, "s", Click(2, 0), Click(9, 9)), (2, Command.END_CALL))
    link = converse(keys_into(pressed), [FOR_EVER], clock=clock, console=console)
    assert pressed == ["s", "G", Key.CLICK]
    assert console.top_row.startswith("── the game ──")
    assert link.code == Exit.SYSOP
    assert "The sysop has sent you back" in link.terminal


@pytest.mark.parametrize(("command", "ends"), [(Command.MORE_TIME, 900), (Command.LESS_TIME, 300)])
def test_the_sysop_gives_and_takes_time(clock, command, ends):
    console = ScriptedConsole(clock, (1, command))
    converse(keys_into([]), [FOR_EVER], clock=clock, console=console, seconds=600, idle=None)
    assert round(clock.seconds) == ends


@pytest.mark.parametrize("level", Level)
def test_chat_stops_the_clock_keeps_its_keys_and_gives_the_screen_back(clock, level):
    pressed = []
    console = ScriptedConsole(clock, (1, Command.CHAT), (2, *"Hi", Key.ENTER), (101, Key.ESCAPE))
    steps = [After(10, "Hellp\bo \x1b" + "word " * 270), After(80), After(20), FOR_EVER]
    link = converse(
        keys_into(pressed), steps, clock=clock, console=console, seconds=30, level=level
    )
    assert "Sysop: Hi" in link.screens[0]
    assert "Night Owl: word word" in link.screens[1]
    assert "the game" in link.screens[2]
    assert (pressed, link.code, round(clock.seconds)) == ([], Exit.TIME, 130)


def test_no_key_of_the_callers_is_a_sysop_key(clock):
    pressed = []
    steps = ["\x1bOQ\x1bOS\x1b[19~\x1b[[B\x03", FOR_EVER]
    link = converse(
        keys_into(pressed), steps, clock=clock, console=ScriptedConsole(clock), seconds=9
    )
    assert (pressed, link.code, round(clock.seconds)) == ([], Exit.TIME, 9)


def test_a_remote_mouse_is_turned_on_by_the_game_and_off_by_the_kit():
    pressed = []

    def play(call):
        call.use_mouse(True)
        keys_into(pressed)(call)

    sent = converse(play, ["\x1b[<2;3;1M", FOR_EVER], idle=9).terminal.received
    assert pressed == ["G"]
    assert sent.index(b"?1000h") < sent.index(b"?1000l")


def test_the_stopwatch_stands_still_while_a_slow_line_draws(clock):
    def play(call):
        call.show(busy_picture(call))
        call.pause(5)
        assert 4.5 < call.seconds_waited < 5

    assert converse(play, [FOR_EVER], clock=clock, speed=2400).code == Exit.LEFT
    assert clock.seconds > 30


def test_the_last_words_arrive_whole_at_300_bps():
    def play(call):
        call.show(call.canvas())
        call.key()

    link = converse(play, [After(60)], speed=300, seconds=0)
    fast = converse(play, [After(60)], seconds=0)
    assert link.code is Exit.TIME
    assert link.terminal.received == fast.terminal.received
