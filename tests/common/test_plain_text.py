"""What a terminal that only scrolls is sent."""

from types import SimpleNamespace

import pytest

from common import Column, Level, number_prompt, pager, table
from common.call.console import Command
from common.testing import After
from tests.support.scripted import converse

NARROW = {"screen": (40, 24), "level": Level.PLAIN}


@pytest.mark.parametrize("screen", [None, (40, 24)])
def test_a_reply_that_is_the_same_as_the_last_is_printed_again(screen):
    def play(call):
        canvas = call.canvas()
        canvas.write(0, 2, "I am thinking of a number.")
        while number_prompt(call, canvas, "Guess:", low=1, high=99):
            canvas.center(10, "Higher")

    text = converse(play, ["1\r", "2\r", "3\r"], level=Level.PLAIN, screen=screen).terminal.text
    assert (text.count("Higher"), text.count("thinking")) == (3, 1)


def test_prose_is_wrapped_afresh_and_a_list_stays_a_list():
    prose = "The quick brown fox jumps over the lazy dog, " * 3 + "and rests."
    lines = [prose, "", f"1. {'long ' * 13}", "2. short"]
    screen = converse(lambda call: pager(call, "Foxes", lines), [], **NARROW).screens[0]
    assert prose in " ".join(screen.split())
    assert min(map(len, screen.split("\n\n")[1].splitlines()[:-1])) > 30
    assert "\n2. short" in screen


def test_a_table_closes_up_to_fit():
    def play(call):
        canvas = call.canvas()
        table(canvas, 2, [Column("Name", 40), Column("Score", 20, "right")], [["Al", "950"]])
        call.show(canvas)

    assert "Al      950" in converse(play, [], **NARROW).terminal


def test_words_that_are_added_to_a_line_stay_whole():
    def play(call):
        canvas = call.canvas()
        x = 0
        for word in ["amber... "] * 4 + ["GREEN!"]:
            x = canvas.write(x, 2, word)
            canvas.cursor = (x, 2)
            call.show(canvas)

    assert "\nGREEN!" in converse(play, [], **NARROW).terminal


def test_a_small_screen_waits_before_it_scrolls():
    lines = [f"Line {number}." for number in range(15)]
    link = converse(lambda call: pager(call, "Lines", lines), [" "], screen=(40, 12))
    first, second = link.screens
    assert first.endswith("[More]")
    assert all(line in first + second for line in lines)


def test_the_sysop_can_chat_on_a_narrow_screen():
    words = "Hello there, and how is that old machine of yours holding up these days?"
    events = [[Command.CHAT], *[[]] * 5, *([key] for key in words)]
    console = SimpleNamespace(
        poll=lambda timeout: events.pop(0) if events else [], mirror=lambda *screen: None
    )
    link = converse(lambda call: call.key(), [], console=console, **NARROW)
    assert words in " ".join(link.terminal.text.replace("Sysop:", "").split())


def test_the_probe_leaves_no_mark_on_a_screen_that_turns_out_to_be_small():
    steps = [After(0.1, lambda link: link.resize(40, 24)), After(0.1, "")]
    link = converse(lambda call: pager(call, "Hi", []), [*steps, ""], encoding=None, answers=False)
    assert link.terminal.received.index(b"\x1b[2J") < link.terminal.received.index(b"== Hi")
