"""From a draft to the one legal order that its names can mean in this position.

A name may stand for several provinces, as the `nor` of `edi-nor` does. Every combination of
meanings is made into an order and checked. If one legal order comes of them it is taken, and if
several do the player is asked which was meant.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise, product

from empire.rules import legal
from empire.rules.europe import ARMY, BERTHS, FLEET, NAMES, NEIGHBOURS, PLACES, SEAS
from empire.rules.givers import giver_at
from empire.rules.orders import BUILD, HOLD, MOVE, Order
from empire.rules.position import KIND_NAMES, Position, Refused, Unit
from empire.rules.typed import names
from empire.rules.typed.grammar import Clause, Draft
from empire.rules.typed.scanner import Token

_MOST_READINGS = 500  # ways to take one order's names

# Given a name and the provinces that it may mean, returns the one that was meant.
Ask = Callable[[str, Sequence[str]], str]
# For each name in an order, the province that it is taken for.
_Choice = Mapping[Token, str]


def _unit_at(position: Position, province: str, *, is_acting: bool) -> Unit | None:
    if is_acting and position.season.has_retreats:
        return position.dislodged[province].unit if province in position.dislodged else None
    return position.units.get(province)


def described(
    position: Position, clause: Clause, provinces: Sequence[str], *, is_acting: bool
) -> list[str]:
    """Those with a unit of the kind and the power that the clause says."""
    units = ((at, _unit_at(position, at, is_acting=is_acting)) for at in provinces)
    return [
        at
        for at, unit in units
        if unit and clause.kind in ("", unit.kind) and clause.nation in ("", unit.power)
    ]


def _options(position: Position, draft: Draft) -> dict[Token, Sequence[str]]:
    """What each name may mean. A wrong kind is forgiven only with a whole name."""
    options: dict[Token, Sequence[str]] = {}
    for clause in filter(None, draft):
        who = clause.who
        options[who] = who.meanings
        if len(who.meanings) > 1 and clause.verb != BUILD:
            is_acting = clause is draft.unit
            options[who] = described(position, clause, who.meanings, is_acting=is_acting)
            if not options[who] and names.is_whole(who.text):
                options[who] = who.meanings[:1]
            elif not options[who]:
                whose = f"{clause.nation.title()} " if clause.nation else ""
                kind = KIND_NAMES.get(clause.kind, "unit")
                subject = f"{whose}has no" if whose else "There is no"
                raise Refused(f"{subject} {kind} in any place that '{who.text}' could be.")
        if clause.target:
            options[clause.target] = clause.target.meanings
        for sea in clause.route:
            options[sea] = [at for at in sea.meanings if at in SEAS] or sea.meanings[:1]
    return options


def _choices(options: Mapping[Token, Sequence[str]]) -> Iterator[_Choice]:
    for count, provinces in enumerate(product(*options.values())):
        if count == _MOST_READINGS:
            raise Refused("Too many of those names could be several places. Spell them out.")
        yield dict(zip(options, provinces, strict=True))


def settle(position: Position, power: str, draft: Draft, ask: Ask) -> Order:
    options = _options(position, draft)
    legal_ways: list[tuple[_Choice, Order]] = []
    refusals = []
    for choice in _choices(options):
        try:
            legal_ways.append((choice, _order(position, power, draft, choice)))
        except Refused as refusal:
            refusals.append(refusal)
    if not legal_ways:
        vague = [name for name, provinces in options.items() if len(provinces) > 1]
        if vague and not names.is_whole(vague[0].text):
            raise Refused(f"No place that '{vague[0].text}' could be makes that a legal order.")
        raise refusals[0]
    for name in options:
        provinces = list(dict.fromkeys(choice[name] for choice, _ in legal_ways))
        if len(provinces) > 1 and len({order for _, order in legal_ways}) > 1:
            meant = ask(name.text, sorted(provinces))
            legal_ways = [way for way in legal_ways if way[0][name] == meant]
    return legal_ways[0][1]


def _order(position: Position, power: str, draft: Draft, choice: _Choice) -> Order:
    """The legal order that this choice of provinces gives, or Refused."""
    unit, aided = draft
    place = _place(unit.who, choice)
    mover = aided or unit
    target = _place(mover.target, choice) if mover.target else ""
    _check_route(position, mover, choice)
    stays = target[:3] == choice[mover.who] and _is_plain(mover)
    if unit.verb == BUILD:
        order = Order(_kind_to_build(unit, place), place, BUILD)
    elif aided:
        order = Order(ARMY, place, unit.verb, "" if stays else target, ARMY, choice[aided.who])
    elif unit.verb == MOVE and stays and target in (place, place[:3]):
        order = Order(ARMY, place, HOLD)
    else:
        order = Order(ARMY, place, unit.verb, target, by_sea=unit.by_sea)
    giver = power or giver_at(position, order.province)
    if not giver:
        raise Refused(f"Nobody has an order to give in {NAMES[order.province]}.")
    order = legal.check(position, giver, order)
    if unit.by_land and legal.needs_convoy(order):
        raise Refused(f"No road leads from {NAMES[order.province]} to {NAMES[target[:3]]}.")
    return order


def _is_plain(move: Clause) -> bool:
    """Whether, if it ends where it starts, that is meant: Par-Par is a hold, and Nor-Nor is not."""
    ends = filter(None, (move.who, move.target))
    is_vague = any(len(end.meanings) > 1 and not names.is_whole(end.text) for end in ends)
    return not (is_vague or move.by_sea)


def _place(name: Token, choice: _Choice) -> str:
    place = f"{choice[name]}/{name.coast}" if name.coast else choice[name]
    if place not in PLACES:
        raise Refused(f"{NAMES[choice[name]]} has no such coast.")
    return place


def _kind_to_build(unit: Clause, place: str) -> str:
    if unit.kind == ARMY and unit.who.coast:
        raise Refused("Only a fleet is built on a coast. An army or a fleet?")
    if unit.kind or unit.who.coast:
        return unit.kind or FLEET
    if BERTHS[place]:
        raise Refused(f"An army or a fleet? Type build a {place.lower()}, or build f.")
    return ARMY


def _check_route(position: Position, mover: Clause, choice: _Choice) -> None:
    if not mover.route or not mover.target:
        return
    seas = [choice[sea] for sea in mover.route]
    if not SEAS.issuperset(seas):
        raise Refused("A unit moves one step. Only a convoy has a route, and that is of seas.")
    for here, there in pairwise([choice[mover.who], *seas, choice[mover.target]]):
        if there not in NEIGHBOURS[here]:
            raise Refused(f"{NAMES[here]} doesn't border {NAMES[there]}.")
    for sea in seas:
        if sea not in position.units:
            raise Refused(f"There is no fleet in the {NAMES[sea]}.")
