"""What a caller is told before the lights, and what the coach says after a practice start."""

from math import inf
from typing import NamedTuple

from mcrace.rules import table
from mcrace.rules.events import Weather
from mcrace.rules.race import Entry, Meeting
from mcrace.rules.race_day import RaceDay
from mcrace.screens.look import TITLE, dollars
from mcrace.screens.talk.words import WEATHER_NAMES

WEATHER_NOTES = {
    Weather.FAIR: "A perfect day for racing. No excuses.",
    Weather.COOL: "Every car runs quicker in this cool air.",
    Weather.GUSTY: "In this wind, anything can happen.",
    Weather.HOT: "Engines blow more often in this heat.",
    Weather.STICKY: "There is fresh rubber down, and plenty of grip.",
    Weather.DAMP: "Big engines spin their tires on a damp track.",
}
# Each is for a reaction up to that share of the computer's usual one.
_COACHING = (
    (0.55, "Lightning! Do that when it counts."),
    (0.8, "Sharp. That beats most of this field."),
    (1.0, "Not bad. You'd just about lead them away."),
    (1.5, "A shade slow. Watch the green, not the ambers."),
    (inf, "Did I wake you? Keep a finger on the key."),
)


class Billing(NamedTuple):
    title: str
    aside: str
    weather: Weather
    terms: list[str]  # at most two lines
    reputation: str = ""
    boast: str = ""


def race_billing(entry: Entry, rival_name: str) -> Billing:
    weather = entry.day.weather
    bet = f", {dollars(entry.stake)} bet" if entry.stake else ""
    aside = f"{WEATHER_NAMES[weather]}, {dollars(entry.purse)} purse{bet}"
    terms = [_prizes(entry, rival_name), _head_start(entry.head_start, rival_name)]
    return Billing(_title(entry), aside, weather, [line for line in terms if line])


def practice_billing(day: RaceDay) -> Billing:
    terms = ["Only the lights: nothing is spent, won or broken."]
    return Billing("Practice start", WEATHER_NAMES[day.weather], day.weather, terms)


def coaching(reaction: float) -> tuple[str, str]:
    """What the clock said, and what the coach makes of it."""
    if reaction < 0:
        return "RED LIGHT!", "Too early. In a race, that loses on the spot."
    if reaction > table.LATEST_REACTION:
        return "TOO LATE!", f"Sit for over {table.LATEST_REACTION:g} s, and the engine blows."
    share = reaction / table.USUAL_REACTION
    verdict = next(verdict for most, verdict in _COACHING if share <= most)
    return f"Reaction {reaction:.3f} s.", verdict


def _title(entry: Entry) -> str:
    if entry.meeting is Meeting.FEATURE:
        return entry.day.feature.title
    if entry.meeting is Meeting.CHALLENGE:
        return "Revenge match" if entry.is_revenge else "Challenge match"
    return TITLE


def _prizes(entry: Entry, rival_name: str) -> str:
    if entry.boss_bonus and not entry.bounty:
        return f"{rival_name} is the one to beat! The purse has {dollars(entry.boss_bonus)} extra."
    extras = [f"a {dollars(entry.boss_bonus)} boss bonus"] if entry.boss_bonus else []
    if entry.bounty:
        extras.append(f"a {dollars(entry.bounty)} bounty")
    if entry.revenge_bonus:
        extras.append(f"{dollars(entry.revenge_bonus)} for revenge")
    return f"The purse includes {' and '.join(extras)}." if extras else ""


def _head_start(seconds: float, rival_name: str) -> str:
    if seconds > 0:
        return f"{rival_name} gets a head start of {seconds:.2f} s. Go on your own green."
    return f"You get a head start of {-seconds:.2f} s." if seconds else ""
