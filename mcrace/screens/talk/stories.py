"""How the paper tells what has happened."""

from datetime import date
from random import Random
from typing import Literal

from common import Story, plural
from mcrace.rules.events import Event
from mcrace.rules.month import Feat, Happening, Kind
from mcrace.rules.table import ENGINES, RANKS
from mcrace.screens.look import dollars
from mcrace.screens.talk.wordings import BY_KIND, LONE_CHAMPION, WRECKS, Wordings

_HUGE_BET = 100_000
_HOME_STRETCH = 10  # days at a month's end, when a change of leader may decide it
_BETS = (Kind.BET_WON, Kind.BET_LOST)
_FRONT_PAGE = (Kind.CHAMPION, Kind.NATIONALS)
_EVERYDAY = (Kind.WRECK, Kind.BLOWN, Kind.DUEL_WON, Kind.DUEL_LOST)


def story_of(happening: Happening, today: date) -> Story:
    chance = Random(f"{today} {int(happening.kind)} {happening[1:3]} {happening.amount}")
    wordings = wordings_for(happening)
    # Names stay as placeholders, for the paper to fill in.
    facts = {"name": "{name}", "other": "{other}", **_facts(happening, today)}
    headline = chance.choice(wordings.headlines).format_map(facts)
    body = chance.choice(wordings.bodies).format_map(facts)
    everyone = {"name": happening.name, "other": happening.other}
    names = {key: name for key, name in everyone.items() if facts[key] in headline + body}
    return Story(headline, body, names, _weight(happening))


def wordings_for(happening: Happening) -> Wordings:
    kind = Kind(happening.kind)
    if kind is Kind.WRECK:
        return WRECKS[Event(happening.detail)]
    if kind is Kind.CHAMPION and not happening.other:
        return LONE_CHAMPION
    return BY_KIND[kind]


def _weight(happening: Happening) -> Literal[1, 2, 3]:
    if happening.kind == Kind.LEAD:
        days_to_go = happening.detail  # 0 on the last day
        return 3 if days_to_go < _HOME_STRETCH else 2
    if happening.kind in _FRONT_PAGE or (happening.kind in _BETS and happening.amount >= _HUGE_BET):
        return 3
    return 1 if happening.kind in _EVERYDAY else 2


def _facts(happening: Happening, today: date) -> dict[str, str]:
    """What the amount and the detail mean for this kind, in words."""
    amount = happening.amount
    detail = happening.detail
    money = {"dollars": dollars(amount)}
    match happening.kind:
        case Kind.UPSET:
            return {"engine": ENGINES[detail].name, "big_engine": ENGINES[amount].name}
        case Kind.BLOWN:
            return {"engine": ENGINES[detail].name}
        case Kind.PROMOTION | Kind.BOSS | Kind.CUP:
            rank = RANKS[detail]
            return {**money, "rank": rank.name.title(), "purse": dollars(rank.purse)}
        case Kind.LEAD:
            margin = f"by {dollars(amount)}" if amount else "on a tiebreak"
            when = f"with {plural(detail, 'day')} to go" if detail else "on the very last day"
            return {"margin": margin, "when": when}
        case Kind.RECORD:
            return _record_facts(Feat(detail), amount)
        case Kind.CHAMPION:
            return {**money, "month": f"{date(today.year, detail, 1):%B}"}
    return money


def _record_facts(feat: Feat, value: int) -> dict[str, str]:
    if feat <= Feat.SUPERCHARGED:
        return {"record": f"{ENGINES[feat].name} record", "mark": f"{value / 1000:.3f} seconds"}
    if feat is Feat.STREAK:
        return {"record": "streak record", "mark": f"{value:,} wins in a row"}
    return {"record": "prize record", "mark": f"{dollars(value)} in one race"}
