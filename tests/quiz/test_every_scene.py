"""What every staged scene must do, whatever its play."""

import pytest

from common import Level
from common.testing import HANG_UP, After, dial, home_for
from holidays.cli import DOOR as HOLIDAYS
from tests.hallow.player import THINK, write_sums
from tests.quiz.autoplay import play_through
from tests.support.scenes import STAGED, every_scene
from tests.support.shared import EFFORT
from tests.support.sweeps import crossed

TITLE_BYTES = 9600
MENU_BYTES = 2400
LONG = min(50, 16 * EFFORT)  # questions. Each scene has run out of places by the sixteenth.


def play(staged, data, answers, **options):
    options.setdefault("hard", bool(staged.scene.levels))
    return play_through(staged.door, data, answers, arguments=staged.arguments, **options)


def every_scene_at_a_level(turn):
    """Over turns 0, 1 and 2, each scene is played at each level."""
    pairs = crossed(STAGED, Level, first=turn)
    ids = [f"{staged.name}-{level.name}" for staged, level in pairs]
    return pytest.mark.parametrize(("staged", "level"), pairs, ids=ids)


@every_scene_at_a_level(0)
def test_a_usual_game_ends_with_its_tally_and_its_place(staged, data, clock, level):
    link = play(staged, data, "RRWRRRWRRR", level=level, hard=False, seed=2)
    assert "You answered 8 questions correctly." in link.screens[-1]
    listed = staged.scene.scoreboard.file.read(home_for(staged.door, data, clock))
    assert [(score.name, score.points > 0) for score in listed] == [("Night Owl", True)]
    assert "Number 1 on the top ten" in link.screens[-1]


@every_scene_at_a_level(1)
def test_a_game_of_one_question_ends_well(staged, data, level):
    assert "You answered 1 question " in play(staged, data, "R", level=level).screens[-1]


@every_scene_at_a_level(1)
def test_wrong_answers_win_nothing(staged, data, level):
    assert "You answered 0 questions" in play(staged, data, "WW", level=level).screens[-1]
    assert not (data / staged.scene.scoreboard.file.name).exists()


@pytest.mark.slow
@every_scene_at_a_level(2)
def test_a_long_game_ends_well(staged, data, level):
    ending = play(staged, data, "R" * LONG, level=level).screens[-1]
    assert f"You answered {LONG} questions" in ending


@every_scene
def test_the_title_and_the_menu_are_within_their_budgets(staged, data):
    title, menu = dial(staged.door, data, [" "], arguments=staged.arguments).seen
    assert "R. Jacob" in title.text
    assert title.cost <= TITLE_BYTES
    assert menu.cost <= MENU_BYTES


@every_scene
def test_time_runs_out_into_the_ending(staged, data):
    (data / f"{staged.door.name.upper()}.CFG").write_text("minutes = 1")
    steps = [After(THINK, " "), After(THINK, "p"), After(70, HANG_UP)]
    assert "Time is up." in dial(staged.door, data, steps, arguments=staged.arguments).terminal


def test_a_double_click_is_one_click_and_spends_no_pick(data):
    write_sums(data, name="SUMS.DAT")

    def click_right_answer(link):
        rows = link.terminal.text.splitlines()
        y = next(y for y, row in enumerate(rows, 1) if " yes " in row)
        click = f"\x1b[<0;40;{y}M"
        link.then(After(0.2, click))
        return click

    steps = [After(THINK, step) for step in (" ", "p", " ", click_right_answer, HANG_UP)]
    link = dial(HOLIDAYS, data, steps, arguments=["--game", "canada", "/Q", "SUMS"])
    assert "Move the flag" in link.terminal
