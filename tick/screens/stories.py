"""Which games make the paper, and in what words."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal

from common import Story
from tick.rules.board import Board
from tick.rules.month import Result, Winner
from tick.rules.scores import JACKPOT
from tick.screens import wordings

_BRIEF: Literal[1] = 1
_COLUMN: Literal[2] = 2
_FRONT_PAGE: Literal[3] = 3
_A_LOT = 800  # dollars in hand
_SHORTEST_STREAK = 3
_LONG_STREAK = 5  # and its multiples


def stories_of(board: Board, result: Result, chance: Random) -> list[Story]:
    """Of a game that is over. Most make none."""
    names = {"player": result.after.name}
    stories = []
    if board.lost:
        if told := _victim_wordings(board, result.before.run):
            facts = {"cash": f"${board.in_hand}", "run": result.before.run}
            stories.append(_story(chance.choice(told), names, _BRIEF, facts))
        return stories
    run = result.after.run
    facts = {"cash": f"${board.total:,}", "run": run, "total": f"${result.after.winnings:,}"}
    if board.total == JACKPOT:
        stories.append(_story(chance.choice(wordings.JACKPOT), names, _FRONT_PAGE, facts))
    if run == _SHORTEST_STREAK or run % _LONG_STREAK == 0:
        weight = _BRIEF if run == _SHORTEST_STREAK else _COLUMN
        stories.append(_story(chance.choice(wordings.STREAK), names, weight, facts))
    if result.overtaken:
        both = names | {"rival": result.overtaken.name}
        stories.append(_story(chance.choice(wordings.NEW_LEADER), both, _COLUMN, facts))
    return stories


def story_of_month(winner: Winner) -> Story:
    """The months take the wordings in turn."""
    wording = wordings.MONTH_WON[winner.first_day.month % len(wordings.MONTH_WON)]
    facts = {"month": f"{winner.first_day:%B}", "total": f"${winner.winnings:,}"}
    return _story(wording, {"player": winner.name}, _FRONT_PAGE, facts)


def _victim_wordings(board: Board, run: int) -> Sequence[wordings.Wording]:
    if run >= _SHORTEST_STREAK:
        return wordings.STREAK_EATEN
    if board.in_hand >= _A_LOT:
        return wordings.EATEN_RICH
    return wordings.EATEN_AT_ONCE if len(board.turned) == 1 else ()


def _story(
    wording: wordings.Wording,
    names: Mapping[str, str],
    weight: Literal[1, 2, 3],
    facts: Mapping[str, object],
) -> Story:
    """The facts are filled in here. The names' places are left for the paper to fill."""
    places = {role: f"{{{role}}}" for role in names}
    headline, body = (text.format(**facts, **places) for text in wording)
    return Story(headline, body, names, weight)
