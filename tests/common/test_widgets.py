import pytest

from common import (
    Assets,
    Column,
    Home,
    Level,
    bar,
    menu,
    number_prompt,
    pager,
    prompt,
    table,
    yes_no,
)
from common.errors import Exit
from tests.support.scripted import converse

pytestmark = pytest.mark.parametrize("level", Level)


def answers_to(widget, steps, level, **options):
    answers = []

    def play(call):
        canvas = call.canvas()
        while True:
            answers.append(widget(call, canvas))

    return answers, converse(play, steps, level=level, **options)


def ask_name(call, canvas):
    return prompt(call, canvas, "Name:", limit=5)


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (["1\r\n"], ["1"]),
        (["1\r\0"], ["1"]),
        (["1\r", "\n"], ["1"]),
        (["1\r\r"], ["1", ""]),
        (["ab\x7fc\r", "ab\x08c\r"], ["ac", "ac"]),
        (["abcdefg\r"], ["abcde"]),
        (["a\x1b[2J\x1b[A\r"], ["a"]),
        (["a\x1b"], [None]),
    ],
)
def test_prompt(level, steps, expected):
    assert answers_to(ask_name, steps, level)[0] == expected


def test_erasing_an_empty_field_erases_nothing(level):
    link = answers_to(ask_name, ["\x08\x7f", "d"], level)[1]
    assert link.seen[1].cost == 0
    assert link.terminal.text.strip() == "Name: d"


def test_a_prompt_replaces_whatever_was_on_its_row(level):
    def ask(call, canvas):
        canvas.write(0, 22, "x" * 79)
        return ask_name(call, canvas)

    assert answers_to(ask, [], level)[1].terminal.text.strip() == "Name:"


def test_a_long_answer_scrolls_within_its_row(level):
    def ask(call, canvas):
        return prompt(call, canvas, "Say:", limit=200)

    answers, link = answers_to(ask, ["x" * 150 + "end", "\r"], level)
    assert "xend" in link.screens[1]
    assert answers == ["x" * 150 + "end"]


def test_menu_takes_either_case_ranges_enter_and_escape_and_ignores_the_rest(level):
    def ask(call, canvas):
        return menu(call, canvas, "Well?", {"1-3": "Pick", "Y": "Yes", "Q": "Quit"}, default="Y")

    answers, link = answers_to(ask, ["y", "2", "4x-\x1b[A", "\r", "\x1b"], level)
    assert answers == ["Y", "2", "Y", "Q"]
    assert "Well?  [1-3] Pick  [Y]es  [Q]uit" in link.screens[0]


def test_bar(level):
    def ask(call, canvas):
        return bar(call, canvas, 5, 5, {"A": "Apples", "B": "Beans", "Q": "Quit"})

    answers = answers_to(ask, ["\r", "b", "\x1b[A\r", "\x1b[B\r", "z"], level)[0]
    assert answers == (["A", "B", "A", "A"] if level is Level.PLAIN else ["A", "B", "Q", "B"])


def test_pager_shows_every_line_and_goes_back(level):
    lines = [f"game {number}." for number in range(255)]
    link = converse(lambda call: pager(call, "Games", lines), [" ", "b", *"\r" * 14], level=level)
    assert link.code == Exit.LEFT
    assert "game 0." in link.screens[2]
    assert all(any(line in screen for screen in link.screens) for line in lines)


def test_a_table_fits_long_and_hostile_text_and_marks_its_lit_row(level):
    def play(call):
        canvas = call.canvas()
        rows = [("x" * 200, "1"), ("\x1b[2J日本", "2")]
        table(canvas, 0, [Column("Name", 60), Column("N", 3, "right")], rows, lit=1)
        call.show(canvas)
        call.key()

    *_, first, second = converse(play, [], level=level).terminal.text.splitlines()
    assert first.endswith("x    1")
    assert second.split() == [">", "[2J????", "2"]
    assert len(first) == len(second)


@pytest.mark.parametrize(
    ("keys", "default", "answer"),
    [("y", None, True), ("x\rN", None, False), ("\r", True, True), ("\r", False, False),
     ("\x1b", True, False)],
)  # fmt: skip
def test_yes_or_no(level, keys, default, answer):
    answers = []

    def play(call):
        answers.append(yes_no(call, call.canvas(), "Sure?", default=default))

    assert "Sure?  [Y]es  [N]o" in converse(play, [keys], level=level).screens[0]
    assert answers == [answer]


@pytest.mark.parametrize(
    ("steps", "number"),
    [(["7\r"], 7), (["$1,200\r"], 1200), (["-5\r"], -5), (["\r"], 10), (["\x1b"], None),
     (["q\r"], None), (["1201\r", "1,2\r", "²\r", "120000000\r", "3\r"], 3)],
)  # fmt: skip
def test_a_number_is_asked_for_until_it_is_in_range(level, steps, number):
    numbers = []

    def play(call):
        canvas = call.canvas()
        canvas.write(0, 21, "The row above")
        numbers.append(number_prompt(call, canvas, "Bet:", low=-5, high=1200, default=10))
        call.show(canvas)

    link = converse(play, steps, level=level)
    assert numbers == [number]
    assert ("from -5 to 1,200" in link.screens[-1]) == (len(steps) > 1)
    assert "The row above" in link.terminal


def test_a_door_may_have_only_one_kind_of_art(data, tmp_path, clock, level):
    (tmp_path / "one.asc").write_bytes(b"plain")
    (tmp_path / "TWO.ANS").write_bytes(b"\x1b[31mred")
    assets = Assets(Home(data, "game", clock), tmp_path)
    assert "".join(cell[0] for cell in assets.picture("ONE", level)[0]) == "plain"
    assert len(assets.picture("TWO", level)) == (0 if level is Level.PLAIN else 1)
    with pytest.raises(FileNotFoundError, match=r"no THREE\.ANS or THREE\.ASC"):
        assets.picture("THREE", level)


def test_a_click_on_a_field_is_no_key_of_the_menu_that_was_there(level):
    def ask(call, canvas):
        yes_no(call, canvas, "New here?", y=5)
        return prompt(call, canvas, "Name:", limit=70, y=5)

    clicks = [f"\x1b[<0;{column};6M" for column in range(1, 80)]
    assert answers_to(ask, ["y", *clicks, "Al\r"], level)[0] == ["Al"]


def test_a_click_finds_no_hot_spot_in_text_that_scrolls(level):
    def ask(call, canvas):
        return bar(call, canvas, 0, 5, {"A": "Apples", "B": "Beans"})

    answers, _ = answers_to(ask, ["\x1b[<0;4;7M"], level)
    assert answers == ([] if level is Level.PLAIN else ["B"])
