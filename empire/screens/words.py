"""Orders, games and times, put into words."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from common import plural
from empire.rules import legal, lobby
from empire.rules.europe import CENTRES, NAMES, NEIGHBOURS, SEAS, name_of
from empire.rules.game import Attendance, Desk, Game, House, Member, Stage, Standing
from empire.rules.orders import BUILD, CONVOY, DISBAND, HOLD, MOVE, RETREAT, SUPPORT, Order
from empire.rules.position import KIND_NAMES, Position, Unit

ANONYMOUS = "(anonymous)"
_AIDS = {SUPPORT: "supports", CONVOY: "convoys"}


def short_place(place: str) -> str:
    return place.capitalize()


def short_unit(unit: Unit | Order) -> str:
    return f"{unit.kind} {short_place(unit.place)}"


def short_order(order: Order, *, spelt: bool = False) -> str:
    """Without its unit, and much as it could be typed."""
    if order.aided:
        goal = f"-{short_place(order.target)}" if order.target else ""
        return f"{_AIDS[order.verb] if spelt else order.verb} {short_place(order.aided[:3])}{goal}"
    if order.target:
        route = " via" if order.by_sea else ""
        return f"to {short_place(order.target)}{route}"
    return {HOLD: "holds", DISBAND: "disbands", BUILD: "is built"}[order.verb]


def long_order(order: Order) -> str:
    unit = f"{KIND_NAMES[order.kind].title()} {name_of(order.place)}"
    goal = name_of(order.target) if order.target else ""
    if order.aided:
        aid = f"{unit} {_AIDS[order.verb]} {name_of(order.aided[:3])}"
        return f"{aid} to {goal}" if goal else aid
    if order.verb in (MOVE, RETREAT):
        verb = "retreats to" if order.verb == RETREAT else "moves to"
        route = " by convoy" if order.by_sea else ""
        return f"{unit} {verb} {goal}{route}"
    return f"{unit} {short_order(order)}"


def doubt(position: Position, saved: Sequence[Order], order: Order) -> str:
    """Why a legal order may come to nothing, to judge by the power's other orders."""
    if legal.is_wasted(position, saved, order):
        return f"But your unit in {name_of(order.aided[:3])} is not ordered to do that."
    if legal.is_stranded(saved, order):
        return "But it needs a convoy, which your fleets are not ordered to give."
    return ""


def about_province(position: Position, province: str) -> list[str]:
    """All that the map shows of it and of its neighbours."""
    neighbours = "; ".join(_province(position, at) for at in sorted(NEIGHBOURS[province]))
    return [f"{_province(position, province)}.", f"Next to it: {neighbours}."]


def _province(position: Position, at: str) -> str:
    facts = ["sea"] if at in SEAS else []
    if at in CENTRES:
        owner = position.centres.get(at)
        facts.append(f"{owner.title()}'s centre" if owner else "free centre")
    if unit := position.units.get(at):
        facts.append(f"{unit.power.title()}'s {KIND_NAMES[unit.kind]}")
    return f"{NAMES[at]} ({', '.join(facts)})" if facts else NAMES[at]


def listed(items: Sequence[str]) -> str:
    """Such as "France, Italy and Russia"."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} and {items[-1]}"


def game_name(game: Game) -> str:
    return "Practice game" if game.is_practice else f"Game {game.number}"


def status(game: Game) -> str:
    if game.stage is Stage.PLAYING:
        return str(game.position.season)
    if game.stage is Stage.OVER:
        return f"Ended in {game.position.season.year}"
    if lobby.is_closed(game):
        return "Closed, starting next day"
    return "Open, starting next day" if game.deadline else "Open to new players"


def public_name(game: Game, member: Member | None) -> str | None:
    """The only way in which a member's name reaches a screen, the paper or an export."""
    return member.name if member and not game.hides_names else None


def ruler(game: Game, power: str, house: House) -> str:
    member = game.ruler(power)
    skill = game.computer_for(power, house)
    if game.is_vacant(power):
        return "(vacant; computer)" if skill else "(vacant)"
    if member:
        return public_name(game, member) or ANONYMOUS
    return f"({skill} computer)" if skill else "(neutral)"


def fate(game: Game, member: Member) -> str:
    """How the game, or this member's part in it, has ended."""
    title = f"game {game.number}"
    scored = f" You scored {plural(member.points, 'point')}." if member.points > 0 else ""
    winner = game.winner()
    if member.standing is Standing.ELIMINATED:
        return f"{member.power.title()} has been eliminated from {title}."
    if not member.active:
        return f"You no longer rule {member.power.title()} in {title}."
    if winner == member.power:
        return f"You have won {title}!{scored}"
    if winner:
        return f"{winner.title()} has won {title}."
    return f"{title.capitalize()} has ended in a draw.{scored}"


def attendance(record: Attendance) -> str:
    return f"{record.missed} of {record.seasons}" if record.seasons else "-"


def still_to_do(desk: Desk) -> str:
    """What the caller has not ordered, and what will come of that."""
    position = desk.game.position
    missing = desk.orders_missing
    if position.season.has_moves:
        return f"{plural(missing, 'unit')} without orders will hold."
    if position.season.has_retreats:
        return f"{plural(missing, 'unit')} without a retreat will disband."
    if position.builds(desk.power) > 0:
        return f"{plural(missing, 'build')} not ordered will be lost."
    return f"{plural(missing, 'unit')} must go. Choose, or the farthest will."


def time_left(deadline: datetime, now: datetime) -> str:
    minutes = max(0, int(deadline.timestamp() - now.timestamp()) // 60)
    days, hours = divmod(minutes // 60, 24)
    left = f"{days}d {hours}h" if days else f"{hours}h {minutes % 60:02}m"
    eve = deadline - timedelta(seconds=1)
    return f"midnight on {eve:%a} {eve.day} {eve:%b}, in {left}"
