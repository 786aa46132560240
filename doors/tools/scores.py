"""`doors scores`: every door's standings, as tables or as JSON. See docs/scores.md."""

import json
from collections.abc import Sequence

from common import Exit, Home, SetupError, Standings, clean, complain, say
from common.door.arguments import Parser, add_data_argument
from doors.boards.ranking import HEADINGS, RULE, BoardRank
from doors.games import Game
from doors.standings import AllStandings, all_standings
from doors.tools.columns import in_columns
from doors.tools.score_words import in_words

_JSON_VERSION = 1


def add_arguments(parser: Parser) -> None:
    add_data_argument(parser)
    parser.add_argument("--json", action="store_true", help="print them as one JSON object")


def run(home: Home) -> int:
    try:
        if not home.folder.is_dir():
            raise SetupError(f"there is no folder {home.folder}. Name the doors' with --data.")
        found = all_standings(home)
    except SetupError as error:  # Left to the kit, it would be logged.
        complain("doors", str(error))
        return Exit.SETUP
    say(_as_json(home, found) if home.options.json else _as_text(found))
    failed = [report for report in found.doors if report.error]
    for report in failed:
        complain("doors", f"{report.game.name}: {report.error}")
    return Exit.SETUP if failed else Exit.LEFT


def _as_json(home: Home, found: AllStandings) -> str:
    doors = [
        {
            "name": report.game.name,
            "title": report.game.title,
            "error": report.error,
            "standings": [each._asdict() for each in report.standings],
        }
        for report in found.doors
    ]
    as_of = home.now().isoformat(timespec="seconds")
    whole = {"version": _JSON_VERSION, "as_of": as_of, "doors": doors}
    if found.boards:
        whole["boards"] = [rank._asdict() for rank in found.boards]
    text = json.dumps(whole)
    return text.replace("<", "\\u003c")  # or a name could close the <script> that it is put in


def _as_text(found: AllStandings) -> str:
    tables = [
        f"{clean(report.game.title)}: {standings.title}\n{_table(report.game, standings)}"
        for report in found.doors
        for standings in report.standings
        if any(standings.rows)
    ]
    if found.boards:
        tables.append(_boards_table(found.boards))
    return "\n\n".join(tables) or "There are no scores to show."


def _table(game: Game, standings: Standings) -> str:
    return in_columns(in_words(game.name, standings))


def _boards_table(boards: Sequence[BoardRank]) -> str:
    rows = [each.in_words for each in boards]
    return f"The boards\n{in_columns([HEADINGS, *rows])}\n{RULE}"
