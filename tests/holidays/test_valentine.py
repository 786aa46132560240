import re
from itertools import pairwise
from random import Random

import pytest

from common import Canvas, Key, Level
from common.testing import HANG_UP, After, dial
from holidays.cli import DOOR
from holidays.scenes.valentine.rules import PLACES, Decoration, Workshop
from holidays.scenes.valentine.screens import art, cards, pictures, views
from tests.hallow.player import RIGHT, THINK, write_sums
from tests.quiz.autoplay import play_through

GAME = ["--game", "valentine"]
TO_THE_TRAY = [" ", "p", Key.ENTER, RIGHT]


def play(data, answers, **options):
    return play_through(DOOR, data, answers, arguments=GAME, **options)


def call(data, steps, **options):
    write_sums(data, name="SUMS.DAT")
    steps = [step if isinstance(step, After) else After(THINK, step) for step in [*steps, HANG_UP]]
    return dial(DOOR, data, steps, chance=Random(1), arguments=[*GAME, "/Q", "SUMS"], **options)


def click(words):
    def step(link):
        lines = link.terminal.text.splitlines()
        row = next(at for at, line in enumerate(lines) if words in line)
        return f"\x1b[<0;{lines[row].index(words) + 2};{row + 1}M"

    return step


def on_tray(number, screen):
    return re.findall(rf"{number} +([A-Z][a-z]+)", screen)[-1].lower()


def lettered_places(screen):
    heart = "\n".join(line[:55] for line in screen.splitlines()[1:22])
    return "".join(sorted(re.findall("[A-J]", heart)))


def decorated(count):
    workshop = Workshop(Random(1))
    for _ in range(count):
        workshop.count(right=True)
        workshop.stick(workshop.tray[0], workshop.free_places[0])
    return workshop


def test_a_place_takes_only_one_decoration():
    workshop = decorated(1)
    with pytest.raises(ValueError, match="not a free place"):
        workshop.stick(Decoration.ROSE, "A")


def test_the_tray_keeps_the_kind_just_used_and_changes_one_other():
    workshop = Workshop(Random(1))
    for place in PLACES:
        before = list(workshop.tray)
        workshop.stick(before[2], place)
        assert workshop.tray[2] is before[2]
        assert len(set(workshop.tray) - set(before)) == 1


def test_the_eleventh_decoration_starts_a_new_valentine():
    assert len(decorated(10).valentine) == 10
    assert views.status(decorated(11), just_missed=False) == "1 decoration on valentine number 2."


def test_ten_cards_are_all_different_and_begin_with_the_players_choice():
    workshop = decorated(10)
    assert workshop.card_designs()[0] is workshop.valentine["A"]
    assert set(workshop.card_designs()) == set(Decoration)


@pytest.mark.parametrize("level", [Level.COLOR, Level.MONO])
def test_the_picture_beside_the_question_changes_with_each_answer(level):
    workshops = [decorated(count) for count in range(11)]
    for missed in range(1, 7):
        workshops.append(decorated(10))
        workshops[-1].missed = missed
    drawn = [pictures.aside(each, level, just_missed=False) for each in workshops]
    assert all(before != after for before, after in pairwise(drawn))


def test_a_right_answer_puts_the_chosen_decoration_in_the_chosen_place(tmp_path):
    link = call(tmp_path, [*TO_THE_TRAY, "3", "j", RIGHT, "1"], level=Level.PLAIN)
    chosen = Decoration(on_tray(3, link.screens[4]))
    heart = link.screens[-1].split("Which decoration?")[-1]
    assert f"`-.      {art.DESIGNS[chosen].plain}      .-'" in heart
    assert re.findall(r"\((\w)\)", heart)[:9] == list("ABCDEFGHI")


def test_the_mouse_picks_a_decoration_and_a_place(tmp_path):
    link = call(tmp_path, [*TO_THE_TRAY, click(" 4 "), click(" F "), RIGHT, "1"])
    assert f"Where does the {on_tray(4, link.screens[4])} go?" in link.screens[5]
    assert lettered_places(link.screens[-1]) == "ABCDEGHIJ"


def test_the_arrows_pick_a_decoration_and_a_place(tmp_path):
    link = call(tmp_path, [*TO_THE_TRAY, Key.DOWN, Key.ENTER, Key.RIGHT, Key.ENTER, RIGHT, "1"])
    assert f"Where does the {on_tray(3, link.screens[4])} go?" in link.screens[6]
    assert lettered_places(link.screens[-1]) == "ACDEFGHIJ"


def test_a_filled_place_is_harmless_and_the_decoration_can_still_be_swapped(tmp_path):
    link = call(tmp_path, [*TO_THE_TRAY, "1", "a", RIGHT, "1", "a", "2"])
    assert f"Where does the {on_tray(2, link.screens[-4])} go?" in link.screens[-1]


def test_a_card_appears_for_each_right_answer(tmp_path):
    link = play(tmp_path, "RRWRRWRRWR")
    ending = link.screens[-1]
    assert sum(design.greeting in ending for design in art.DESIGNS.values()) == 7
    assert "The post has brought you 7 valentine cards!" in ending
    assert any("is finished!" in screen and "Night Owl" in screen for screen in link.screens)
    assert max(each.cost for each in link.seen) <= 4800


def test_plain_text_has_its_cards_too(tmp_path):
    assert play(tmp_path, "RWRR", level=Level.PLAIN).screens[-1].count(".-----.") == 3


def test_each_of_fifty_cards_shows():
    designs = decorated(50).card_designs()
    drawn = [cards.hung_up(designs, shown, Level.COLOR) for shown in range(51)]
    assert all(before != after for before, after in pairwise(drawn))


def test_a_corrected_answer_earns_nothing_and_the_ending_is_kind(tmp_path):
    link = play(tmp_path, "WW")
    assert "Which decoration?" not in "".join(link.screens)
    assert "Cupid likes you just the same." in link.screens[-1]


def test_the_card_is_kept_if_time_runs_out_at_the_tray(tmp_path):
    (tmp_path / "HOLIDAYS.CFG").write_text("timed = ON\nminutes = 1\n", encoding="ascii")
    link = call(tmp_path, [*TO_THE_TRAY, After(60, "")])
    assert "Time is up." in link.screens[-1]
    assert "1 valentine card!" in link.screens[-1]


def test_with_pictures_off_the_places_are_in_words():
    workshop = decorated(2)
    canvas = Canvas(Level.PLAIN, pictures=False)
    views.draw_at_work(workshop, Decoration.BOW, canvas, "")
    lines = ["".join(cell[0] for cell in row).strip() for row in canvas.rows]
    assert f"A: {workshop.valentine['A'].value}" in lines
    assert "Free places: C D E F G H I J" in lines
