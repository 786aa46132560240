"""The map, the news and the history of a game, each of which can step through its seasons."""

from collections import Counter
from functools import cache, partial

from common import Assets, Call, Home
from empire.play.sandbox import SandboxVisit
from empire.rules.game import Desk
from empire.rules.position import Position, Season
from empire.screens import news
from empire.screens.history import browse_history
from empire.screens.map.browser import step_through
from empire.screens.map.timeline import Timeline
from empire.store import history


def timeline_of(home: Home, desk: Desk) -> Timeline:
    """It ends at the desk's own season, even if another node has just judged that."""
    game = desk.game
    seasons = [
        each for each in history.judged_seasons(home, game.id) if each < game.position.season
    ]
    report_of = cache(partial(history.report_of, home, game.id))
    return Timeline(seasons, report_of, game.position, desk.orders)


def show_map(call: Call, home: Home, assets: Assets, desk: Desk) -> None:
    board = step_through(call, assets, timeline_of(home, desk), desk.power, offers_sandbox=True)
    _try_out(call, home, assets, desk, board)


def show_news(
    call: Call, home: Home, assets: Assets, desk: Desk, since: Season | None = None
) -> None:
    """Of the last Spring or Fall and what followed it, but nothing before `since`."""
    timeline = timeline_of(home, desk)
    seasons = timeline.seasons
    if moves := [season for season in seasons if season.has_moves]:
        seasons = [season for season in seasons if season >= moves[-1]]
    if since:
        seasons = [season for season in seasons if season >= since]
    board = news.browse_news(call, assets, timeline, seasons, desk.power)
    _try_out(call, home, assets, desk, board)


def show_history(call: Call, home: Home, assets: Assets, desk: Desk) -> None:
    timeline = timeline_of(home, desk)
    present = timeline.present
    years = sorted({season.year for season in timeline.seasons})
    # A year ends as the next begins. The latest has come as far as the present board.
    springs = history.owners_each_spring(home, desk.game.id, years[-1]) if years else []
    ends = [*springs[len(springs) - len(years) + 1 :], present.centres]
    counts = {year: Counter(owners.values()) for year, owners in zip(years, ends, strict=False)}
    board = browse_history(call, assets, timeline, counts, desk.power)
    _try_out(call, home, assets, desk, board)


def _try_out(call: Call, home: Home, assets: Assets, desk: Desk, board: Position | None) -> None:
    """In the sandbox, if a board was chosen for that."""
    if board:
        is_past = board.season < desk.game.position.season
        played = history.report_of(home, desk.game.id, board.season) if is_past else None
        SandboxVisit(call, home, assets, desk, played).run()
