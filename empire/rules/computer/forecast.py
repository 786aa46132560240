"""A quick judge, which plays one side's plan against all the futures at once.

The rivals' orders are fixed, so most of the work is done once: for each province, how strongly
they attack it and hold it in every future. A plan changes those numbers only by cutting supports,
and they are remembered for each set of cuts. That leaves a few comparisons for each unit.

It is nearly exact. It takes rivals' convoys to get across, and follows a chain of rivals' moves,
each waiting on the next, only two links deep.
"""

from collections.abc import Mapping
from typing import NamedTuple

from empire.rules.computer.geography import PROVINCE
from empire.rules.computer.lanes import ALL, beats, within
from empire.rules.computer.plans import Plan
from empire.rules.orders import MOVE, SUPPORT, Order
from empire.rules.position import Unit

Futures = Mapping[Order, int]  # each order, and the mask of the futures in which it is given

_NOBODY: frozenset[str] = frozenset()


class Result(NamedTuple):
    """All are masks."""

    arrived: dict[str, int]  # by unit, for those that move
    stayed: dict[str, int]  # by unit: it is still where it was
    ours: dict[str, int]  # by province: the side ends there
    theirs: dict[str, int]  # by province that the plan touches: a rival ends there
    routed: dict[str, int]  # by rival unit: the side dislodges it


class _Opposition(NamedTuple):
    """The rivals' strengths in one province."""

    attacks: dict[str, int]  # by unit
    strongest: int
    unmatched: int  # the strongest attack, or 0 where another equals it
    hold: int  # of a unit that is there and does not try to leave


class Forecast:
    def __init__(self, units: Mapping[str, Unit], side: Mapping[str, Unit], futures: Futures):
        self._units = units
        self._side = side
        # By province, and then by unit. One that stays put is listed as entering its own.
        self._entries: dict[str, dict[str, int]] = {}
        self._exits: dict[str, dict[str, int]] = {at: {} for at in units if at not in side}
        theirs = {order: mask for order, mask in futures.items() if order.province not in side}
        for order, mask in theirs.items():
            if order.verb == MOVE:
                exits = self._exits[order.province]
                to = PROVINCE[order.target]
                exits[to] = exits.get(to, 0) | mask
        for at, exits in self._exits.items():
            for to, mask in (*exits.items(), (at, ALL - sum(exits.values()))):
                self._entries.setdefault(to, {})[at] = mask
        self._uncut_masks: dict[tuple[str, str], int] = {}
        self._supports: dict[str, list[tuple[str, str, int]]] = {}
        for order, mask in theirs.items():
            if order.verb == SUPPORT:
                self._note_support(order, mask)
        self._supporters = {
            scene: frozenset(supporter for supporter, _, _ in supports)
            for scene, supports in self._supports.items()
        }
        self._oppositions: dict[tuple[str, frozenset[str], str], _Opposition] = {}
        # What would happen if the side were not on the board.
        self.leaves = {
            at: {to: self._gets_in(at, to) for to in exits} for at, exits in self._exits.items()
        }
        # Knowing who leaves, look again at those that follow them.
        self.leaves = {
            at: {to: mask & ~self._jammed(at, to) for to, mask in leaves.items()}
            for at, leaves in self.leaves.items()
        }
        self.theirs = dict.fromkeys(self._entries, 0)
        for at, leaves in self.leaves.items():
            self.theirs[at] |= ALL - sum(leaves.values())
            for to, mask in leaves.items():
                self.theirs[to] |= mask

    def play(self, plan: Plan) -> Result:
        claims = plan.claims
        moves = plan.moves
        force = dict.fromkeys(claims, ALL)
        for at, scene in plan.supports.items():
            if claims[scene] == scene:
                force[scene] += self._uncut(at, scene)
        attacked = frozenset(claims)
        result = Result({}, {}, {}, {}, {})
        arrived, stayed, ours, theirs, _ = result
        for at, unit in claims.items():
            if at == unit:
                theirs[at] = beats(self._opposition(at, attacked).unmatched, force[at])
                stayed[at] = ours[at] = ALL - theirs[at]
        for at, scene in plan.supports.items():
            if claims[scene] != scene:  # Even the unit that it is aimed at can dislodge it.
                force[scene] += self._uncut(at, scene) & stayed[at]
        for at in moves:
            if at not in arrived:
                self._move(at, plan, force, attacked, result)
        for at, place in moves.items():
            # A unit that is turned back keeps its place with a strength of one.
            opposition = self._opposition(at, attacked - {PROVINCE[place]})
            turned_back = ALL - arrived[at]
            entered = beats(opposition.unmatched, force.get(at, turned_back))
            stayed[at] = turned_back & ~entered
            ours[at] = ours.get(at, 0) | stayed[at]
            theirs[at] = entered
            if PROVINCE[place] in opposition.attacks and at not in claims:
                followed = self._opposition(at, attacked, PROVINCE[place]).unmatched
                theirs[at] = (entered & turned_back) | (beats(followed, 0) & arrived[at])
        return result

    def _move(
        self,
        at: str,
        plan: Plan,
        force: Mapping[str, int],
        attacked: frozenset[str],
        result: Result,
    ) -> None:
        to = PROVINCE[plan.moves[at]]
        result.arrived[at] = 0  # which is how a ring of moves ends
        strength = force[to]
        for fleet, army in plan.convoys.items():
            if army == at:
                strength = within(result.stayed[fleet], strength)
        if to in self._side:
            if to not in result.arrived:
                self._move(to, plan, force, attacked, result)
            # It gets in only if the unit ahead has beaten whatever it met.
            opposition = self._opposition(to, attacked, PROVINCE[plan.moves[to]])
            arrives = beats(strength, opposition.strongest) & result.arrived[to]
        else:
            opposition = self._opposition(to, attacked)
            arrives = beats(strength, opposition.strongest)
            remains = 0
            if to in self._exits:
                remains, defence = self._defence(at, plan, force, attacked, result)
                arrives &= beats(strength, defence + opposition.hold)
                result.routed[to] = arrives & remains
            result.theirs[to] = (remains | beats(opposition.unmatched, strength)) & ~arrives
        result.arrived[at] = result.ours[to] = arrives

    def _defence(
        self,
        attacker: str,
        plan: Plan,
        force: Mapping[str, int],
        attacked: frozenset[str],
        result: Result,
    ) -> tuple[int, int]:
        """When a rival that is attacked does not get away, and its strength if it tried to."""
        rival = PROVINCE[plan.moves[attacker]]
        gone = 0
        defence = 0
        for to, leaves in self.leaves[rival].items():
            if to == attacker:
                head_on = self._opposition(to, attacked - {rival}).attacks[rival]
                defence += head_on
                gone |= leaves & beats(head_on, force[rival]) & beats(head_on, force.get(to, 0))
                continue
            if to in force:
                leaves &= beats(self._opposition(to, attacked).attacks[rival], force[to])
            elif to in plan.moves and PROVINCE[plan.moves[to]] not in self._side:
                # The unit there is in its way if it is turned back. One that follows another is
                # not asked about, since it may be waiting for this very answer.
                if to not in result.arrived:
                    self._move(to, plan, force, attacked, result)
                attack = self._opposition(to, attacked).attacks[rival]
                leaves &= beats(attack, ALL - result.arrived[to])
            gone |= leaves
            defence += self._exits[rival][to] - leaves
        return ALL - gone, defence

    def _note_support(self, order: Order, mask: int) -> None:
        scene = PROVINCE[order.target or order.aided]
        aided = PROVINCE[order.aided]
        mask &= self._entries.get(scene, {}).get(aided, 0) & self._uncut(order.province, scene)
        self._supports.setdefault(scene, []).append((order.province, aided, mask))

    def _uncut(self, supporter: str, scene: str) -> int:
        """When no rival of its own cuts a unit's support."""
        mask = self._uncut_masks.get((supporter, scene))
        if mask is None:
            mask = ALL
            power = self._units[supporter].power
            for at, attacks in self._entries.get(supporter, {}).items():
                if at != scene and self._units[at].power != power:
                    mask &= ~attacks
            self._uncut_masks[supporter, scene] = mask
        return mask

    def _opposition(self, scene: str, attacked: frozenset[str], beaten: str = "") -> _Opposition:
        """Without the supports of rivals that are `attacked`, or the attack of one `beaten`."""
        cut = self._supporters.get(scene, _NOBODY) & attacked
        opposition = self._oppositions.get((scene, cut, beaten))
        if opposition is None:
            opposition = self._oppositions[scene, cut, beaten] = self._muster(scene, cut, beaten)
        return opposition

    def _muster(self, scene: str, cut: frozenset[str], beaten: str) -> _Opposition:
        attacks = dict(self._entries.get(scene, {}))
        for supporter, aided, mask in self._supports.get(scene, ()):
            if mask and supporter not in cut:
                attacks[aided] += mask
        hold = attacks.pop(scene, 0)
        attacks.pop(beaten, None)
        strongest = 0
        unmatched = 0
        for attack in attacks.values():
            stronger = beats(attack, strongest)
            unmatched = within(stronger, attack) + within(beats(strongest, attack), unmatched)
            strongest = within(stronger, attack) + within(ALL - stronger, strongest)
        return _Opposition(attacks, strongest, unmatched, hold)

    def _jammed(self, rival: str, to: str) -> int:
        """When the unit ahead of a rival fails to leave, and is not driven out by it."""
        if to not in self._exits:
            return 0
        stuck = sum(self._exits[to].values()) - sum(self.leaves[to].values())
        if self._units[rival].power == self._units[to].power:
            return stuck
        return stuck & ~beats(self._opposition(to, _NOBODY).attacks[rival], ALL)

    def _gets_in(self, rival: str, to: str) -> int:
        opposition = self._opposition(to, _NOBODY)
        attack = opposition.attacks[rival]
        defence = opposition.hold
        if rival in self._exits.get(to, ()):
            defence += self._opposition(rival, _NOBODY).attacks[to]
        is_strongest = ALL - beats(opposition.strongest, attack)
        return is_strongest & beats(opposition.unmatched, defence)
