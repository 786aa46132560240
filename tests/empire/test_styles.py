"""Every legal order of real positions, written in many ways, is read as itself or not at all."""

import json
from itertools import chain
from random import Random

import pytest

from empire.rules import legal
from empire.rules.convoys import fleets_at_sea, landings
from empire.rules.europe import NAMES, POWERS, name_of
from empire.rules.judge import judge
from empire.rules.orders import BUILD, CONVOY, DISBAND, HOLD, MOVE, RETREAT, SUPPORT, read_order
from empire.rules.position import KIND_NAMES, opening, read_season
from empire.rules.typed import read_text
from tests.support.shared import EFFORT, shared_data

# The styles are model-written, after njudge, webDiplomacy, Backstabbr and postal games.
# u is the unit, t where it or the one that it aids goes, a the one that it aids, k its kind.
STYLES = {
    HOLD: ["{u} H", "{u} holds", "{u}-Stands", "hold {u}", "{u} HOLD", "{u} (H)"],
    MOVE: ["{u}-{t}", "{u} -> {t}", "{u} → {t}", "{u} — {t}", "{u} move to {t}", "{u} MOVE {t}",
           "move {u} to {t}", "attack {t} from {u}", "move to {t} from {u}", "{u}>{t}"],
    RETREAT: ["{u} R {t}", "{u}-{t}", "{u} retreats to {t}", "retreat to {t} from {u}"],
    SUPPORT + HOLD: ["{u} S {a}", "{u} support hold to {a}", "{u} SUPPORT {a} HOLD",
                     "{u} supports {a} to hold", "support {a} with {u}"],
    SUPPORT + MOVE: ["{u} S {a}-{t}", "{u} support move to {t} from {a}", "{u} SUPPORT {a} to {t}",
                     "{u} sup {a} -> {t}", "{u} supports {t} from {a}", "{u} S ({a} - {t})"],
    CONVOY + MOVE: ["{u} C {a}-{t}", "{u} convoy to {t} from {a}", "{u} CONVOY {a} -> {t}",
                    "{u} transports {a} to {t}"],
    DISBAND: ["{u} D", "disband {u}", "{u} disbands", "Destroy {u}", "remove {u}", "{u} OTB"],
    BUILD: ["build {k} {t}", "{k} {t} B", "Builds a {k} in {t}", "Build {t} {k}", "{t} BUILD {k}"],
}  # fmt: skip
FRAMES = ["{}", "{}.", "1. {}", "- {}", "* {}", "{power}: {}", "{power}\n{}", "{} (*bounce*)",
          "{}. (fail)", "{} SUCCEEDS", "12) {};"]  # fmt: skip
SPOILERS = ["not {}", "{} if possible", "Don't {}", "{} or hold", "{} zzyzx", "{}?", "{rival}: {}"]


def real_positions():
    for path in sorted(shared_data("empire/games").glob("*.json"))[:EFFORT]:
        position = opening()
        for phase in json.loads(path.read_text())["phases"]:
            position = position._replace(season=read_season(phase["name"]))
            yield position
            orders = {power: [*map(read_order, its)] for power, its in phase["orders"].items()}
            position = judge(position, orders).position


def legal_orders(chance, movement_share):
    """Those of every retreat and winter, and of some of the Springs and Falls.

    A Spring or Fall has hundreds, so `make test` takes a third of each.
    """
    step = 1 if EFFORT > 1 else 3
    for position in real_positions():
        if not position.season.has_moves or chance.random() < movement_share:
            for power in POWERS:
                orders = [*chain.from_iterable(legal.choices(position, power).values())]
                if position.season.has_moves:
                    orders = orders[chance.randrange(step) :: step]
                yield from ((position, power, order) for order in orders)


class Writer:
    def __init__(self, chance, slip=None):
        self.pick = chance.choice
        self.slip = slip

    def place(self, place):
        at, coast = place[:3], place[4:].lower()
        name = self.pick([at, at.title(), NAMES[at]])
        if self.slip == "short names":
            name = self.pick([name, NAMES[at][: self.pick([3, 4, 5])].strip(" -")])
        if not coast:
            return name
        in_words = name_of(place).removeprefix(NAMES[at])
        return name + self.pick([f"/{coast}", f"({coast})", f" {coast}", f"/{coast[0]}c", in_words])

    def unit(self, kind, place):
        if place in ("TYR", "TYS"):  # Either may be written Tyr, and only the kind tells which.
            return f"{kind} {self.place(place)}"
        kind = self.pick("AF") if self.slip == "any kind" else kind
        word = KIND_NAMES[kind]
        return self.pick(["", f"{kind} ", f"{word} ", f"the {word} at "]) + self.place(place)

    def order(self, position, order):
        verb = order.verb + (MOVE if order.target else HOLD) if order.aided else order.verb
        text = self.pick(STYLES[verb]).format(
            u=self.unit(order.kind, order.place),
            a=order.aided and self.unit(order.aided_kind, order.aided),
            t=self.place(order.target or order.place),
            k=self.pick([order.kind, KIND_NAMES[order.kind]]),
        )
        if legal.needs_convoy(order):
            route = landings(order.place, fleets_at_sea(position.units))[order.target][0]
            whole_way = "-".join(map(self.place, [order.place, *route, order.target]))
            text = self.pick([f"{text} via convoy", whole_way])
        return self.pick([str, str.lower, str.upper])(text)


def test_what_is_written_in_full_is_read():
    chance = Random(1)
    writer = Writer(chance)
    verbs = set()
    for position, power, order in legal_orders(chance, 0.2):
        text = chance.choice(FRAMES).format(writer.order(position, order), power=power.title())
        assert read_text(position, power, text) == ([order], []), text
        verbs.add(order.verb)
    assert verbs == {HOLD, MOVE, SUPPORT, CONVOY, RETREAT, DISBAND, BUILD}


@pytest.mark.parametrize("slip", ["short names", "any kind"])
def test_a_slip_never_makes_another_order(slip):
    chance = Random(2)
    writer = Writer(chance, slip)
    outcomes = []
    for position, power, order in legal_orders(chance, 0.1):
        text = writer.order(position, order)
        orders, unread = read_text(position, power, text)
        assert orders == [order] or (unread and not orders), text
        outcomes.append(bool(orders))
    assert sum(outcomes) > 0.9 * len(outcomes)


def test_a_doubt_a_strange_word_or_a_rival_heading_spoils_any_order():
    chance = Random(3)
    writer = Writer(chance)
    for position, power, order in legal_orders(chance, 0.1):
        rival = chance.choice([other for other in POWERS if other != power])
        text = chance.choice(SPOILERS).format(writer.order(position, order), rival=rival)
        orders, unread = read_text(position, power, text)
        assert unread, text
        assert not orders, text
