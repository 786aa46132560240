"""What the menu and `doors scores` are told. Nothing here saves anything."""

from common import Greeting, Home, Standings, plural
from tick import store
from tick.rules import scores as rules
from tick.screens.look import describe_plays, describe_run
from tick.settings import PLAYS_PER_DAY

_Row = dict[str, str | int]


def greeting(home: Home, name: str) -> Greeting:
    usage = store.USAGE.read(home)
    left = rules.plays_left(usage, name, home.today(), home.settings[PLAYS_PER_DAY])
    month = store.month(home)
    streak = month.tally_of(name).streak
    line = f"{plural(left, 'play')} left" if left else describe_plays(left)
    if streak > 1:
        line += f"; {describe_run(streak)}"
    elif month.leader and month.place_of(name) == 0:
        line += "; you lead the month"
    return Greeting(line)


def standings(home: Home) -> list[Standings]:
    month = store.month(home)
    top_ten: list[_Row] = [
        {"place": place, "name": score.name, "dollars": score.dollars, "day": str(score.day)}
        for place, score in enumerate(store.HIGH_SCORES.read(home), 1)
    ]
    players: list[_Row] = [
        {
            "place": place,
            "name": tally.name,
            "dollars": tally.winnings,
            "streak": tally.streak,
            "best_streak": tally.best_run,
            "jackpots": tally.jackpots,
            "eaten": tally.eaten,
        }
        for place, tally in enumerate(month.players, 1)
    ]
    winners: list[_Row] = []
    if won := month.winner:
        winners = [{"month": f"{won.first_day:%Y-%m}", "name": won.name, "dollars": won.winnings}]
    return [
        Standings("top_ten", "Top ten", top_ten),
        Standings("month", f"Winnings for {month.first_day:%B %Y}", players),
        Standings("last_winner", "The last month's winner", winners),
    ]
