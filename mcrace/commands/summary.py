"""What the menu and `doors scores` are told. Nothing here ends a month or changes play."""

from common import Greeting, Home, Standings, plural, shorten
from mcrace.rules.arrival import News, Topic, without_words
from mcrace.rules.month import Feat
from mcrace.rules.race_day import RaceDay, race_day
from mcrace.rules.tournament import Place
from mcrace.screens.talk.words import tell
from mcrace.store.data_file import DATA
from mcrace.store.garage import limits_of
from mcrace.store.season import as_saved, month_has_ended

_NAME_WIDTH = 14
_COUNTDOWN = 5  # days
_AFFAIRS = {
    Topic.BEATEN: "{} beat you",
    Topic.DEFENDED: "you beat {}",
    Topic.CUP: "you won the cup",
    Topic.REPLY: "{} wrote back",
}


def greeting(home: Home, name: str) -> Greeting | None:
    if not home.path(DATA.name).exists():
        return None
    tournament = as_saved(home)
    limits = limits_of(home)
    day = race_day(home.today())
    if (number := tournament.find(name)) is None:
        leaders = [] if month_has_ended(tournament, home) else tournament.standings(1)
        return Greeting(f"Can you catch {shorten(leaders[0].name, 24)}?") if leaders else None
    if month_has_ended(tournament, home):
        return Greeting("A new month, and everyone starts level")
    driver = tournament.drivers[number]
    turns = driver.turns_left(limits) if driver.day >= day.today else limits.races
    news = tournament.news_for(number)
    if not home.callers_may_write:
        news = without_words(news)
    remark = _remark(news, tournament.place_of(number), day)
    return Greeting(f"{plural(turns, 'race')} left; {remark}", [tell(item) for item in news])


def standings(home: Home) -> list[Standings]:
    tournament = as_saved(home)
    month = Standings(
        "month",
        f"{tournament.season.month:%B %Y}",
        [
            {"place": place, "name": each.name, "rank": each.rank.name, "cash": each.cash,
             "wins": each.wins, "races": each.races}
            for place, each in enumerate(tournament.standings(len(tournament.drivers)), 1)
        ],
    )  # fmt: skip
    honours = [
        Standings(
            name,
            title,
            [
                {"name": each.name, "cash": each.cash, "month": f"{each.month:%Y-%m}"}
                for each in rows
            ],
        )
        for name, title, rows in (
            ("podium", "Last month's podium", tournament.podium),
            ("champions", "Champions", tournament.champions),
        )
    ]
    records: list[dict[str, str | int]] = [
        {"feat": Feat(feat).name.lower(), "name": name, "value": value, "day": day.isoformat()}
        for name, feat, value, day in tournament.track_records
    ]
    return [month, *honours, Standings("track_records", "Track records", records)]


def _remark(news: list[News], place: Place | None, day: RaceDay) -> str:
    for topic, words in _AFFAIRS.items():
        if item := next((item for item in news if item.topic is topic), None):
            return words.format(shorten(item.who, _NAME_WIDTH))
    if not day.days_left:
        return "the Nationals are today"
    if day.days_left < _COUNTDOWN:
        return f"{plural(day.days_left, 'day')} to the Nationals"
    if not place:
        return day.feature.title
    return "you lead" if place.number == 1 else f"you are {place.number} of {place.among}"
