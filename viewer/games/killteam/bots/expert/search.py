"""The search for an activation: up to two moves, and the best actions before, between and after."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from viewer.games.killteam.action import Action
from viewer.games.killteam.actions.flying import Flight, Overflight
from viewer.games.killteam.actions.moves import Dash, MoveAction, Reposition
from viewer.games.killteam.actions.shoot import Shoot
from viewer.games.killteam.bots.expert.attacking import Attacker
from viewer.games.killteam.bots.expert.danger import Danger, Risk
from viewer.games.killteam.bots.expert.deeds import Candidates, Deed, Deeds, is_pending
from viewer.games.killteam.bots.expert.ground import ON_PAD, Ground
from viewer.games.killteam.bots.expert.knowledge import radius
from viewer.games.killteam.bots.expert.routes import EFFORT, Leg, Plan, Routes, ap_for, best_plan
from viewer.games.killteam.bots.shortlists import shortlist
from viewer.games.killteam.killzones.teleport import Teleport
from viewer.games.killteam.places import MoveTerms
from viewer.games.killteam.state import OperativeState
from viewer.geometry.arrays import Bools, Floats, Ints, Point, as_point, norm, unit
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH
from viewer.sight.limits import CONTROL_RANGE
from viewer.table.operatives import Order

_MOVES = MoveAction, Teleport, Overflight
# The work of one search: how many places the referee is asked about, for each kind of move.
_PLACES = {"Reposition": 22, "Fall Back": 12, "Dash": 8}
_CHARGE_PLACES, _CHARGED = 2, 4  # beside each of so many enemies
_ONWARD, _ONWARD_PLACES = 3, 6  # first moves that are followed by a second, and places for each
_LEAST_MOVE = 0.3 * INCH
_BY_TERRAIN = 0.12  # the promise of a place that may have cover
_IN_VIEW = 0.12  # the share of a shot that a line of fire is worth for the next turning point
_TYING = 0.05  # the share of an enemy's attack that being in its control range prevents


class Search:
    """Plans for one operative in one position. Its work is bounded by counts, and never by time."""

    def __init__(self, danger: Danger, operative: OperativeState) -> None:
        self.danger, self.battle, self.operative = danger, danger.battle, operative
        self.ground, self.attacker = Ground(danger, operative), Attacker(danger, operative)
        self.deeds = Deeds(self.ground, self.attacker)
        self._shortlists: dict[tuple[bytes, int], Floats] = {}

    def walk(self, action: Action, terms: MoveTerms, start: Point | None = None) -> Leg:
        """The leg of a move on foot, on these terms."""
        start = start or self.operative.at
        reach = self.danger.knowledge.reach(self.operative, terms.limits, start)
        spots = reach.spots[norm(reach.spots - start) >= _LEAST_MOVE]
        return Leg(action, spots, reach, lambda at: not terms.end_fault(at))

    def legs(self, action: Action) -> Iterator[Leg]:
        """The ways to make a move that is open to it now."""
        if isinstance(action, Teleport):
            poses = action.placing().legal()
            yield Leg(action, np.array([pose.at for pose in poses]).reshape(-1, 3))
        elif isinstance(action, Overflight):
            leg = next(self.legs(action.flight))
            gains = partial(self.attacker.flying_over, weapon=action.weapon)
            yield Leg(action, leg.spots[gains(leg.spots) > 0], None, leg.allows, gains)
        elif isinstance(action, Flight):
            limits = action.limits()
            spots = self.danger.knowledge.flight_spots(action, limits)
            spots = spots[norm(spots - self.operative.at) >= _LEAST_MOVE]
            if self.battle.state.close_quarters:
                walks = self.danger.knowledge.stances(self.operative).walk(spots)
                spots = spots[walks <= limits.allowance]
            yield Leg(action, spots, None, lambda at: not action.fault(Pose(at), limits))
        elif isinstance(action, MoveAction):
            plain, *others = (self.walk(action, terms) for terms in action.moving().alternatives)
            yield plain
            known = set(map(as_point, plain.spots)) if others else set()
            for leg in others:
                is_new = np.array([as_point(at) not in known for at in leg.spots], dtype=bool)
                yield replace(leg, spots=leg.spots[is_new])

    def _is_beside_terrain(self, spots: Floats) -> Bools:
        parts, enemies = self.battle.geometry.terrain.parts, self.danger.enemies
        if not (parts and enemies):
            return np.zeros(len(spots), dtype=bool)
        forward = unit((np.mean([one.at for one in enemies], axis=0) - spots) * [1, 1, 0])
        knees = spots + forward * (radius(self.operative) + CONTROL_RANGE / 2) + [0, 0, 10]
        boxes = np.array([part.body.bounds for part in parts])
        boxes = boxes + np.array([[-1, -1, 0], [1, 1, 0]]) * CONTROL_RANGE / 3
        is_near = (boxes[:, 0] <= knees.max(axis=0)) & (boxes[:, 1] >= knees.min(axis=0))
        boxes = boxes[is_near.all(axis=1)]
        is_inside = (knees[:, None] >= boxes[:, 0]) & (knees[:, None] <= boxes[:, 1])
        return np.asarray(is_inside.all(axis=2).any(axis=1))

    def _shortlist(self, leg: Leg, count: int, errands: Sequence[Action]) -> Floats:
        """The places of a leg that look best before any line is drawn, and that differ."""
        spots = leg.spots
        if (key := (spots.tobytes(), count)) in self._shortlists or not len(spots):
            return self._shortlists.get(key, spots)
        promise = self.ground.standing(spots) + _BY_TERRAIN * self._is_beside_terrain(spots)
        promise += leg.gains(spots)
        if leg.action.name == "Charge":
            gaps = self.attacker.gaps(spots)
            beside = gaps <= CONTROL_RANGE + 1
            promise -= 0.3 * beside.sum(axis=1)
            taken = []
            for column in np.argsort(gaps.min(axis=0), kind="stable")[:_CHARGED].tolist():
                rows = np.flatnonzero(beside[:, column])
                taken += rows[shortlist(spots[rows], promise[rows], _CHARGE_PLACES)].tolist()
            found = spots[sorted(set(taken))]
        else:
            promise -= self.danger.risk(self.operative, spots, looks=False).in_melee
            gains = [deed.gains for one in errands for deed in self.deeds.errands(one, spots)]
            promise += np.max([0 * promise, *gains], axis=0)
            found = spots[shortlist(spots, promise, count)]
            goals = [(pad, ON_PAD) for pad in self.ground.pads]
            unique = self.deeds.unique
            if unique.patient and any(map(unique.is_worth_a_move, errands)):
                goals.append((unique.patient.at, 4 * INCH))
            for goal, near in goals:
                if (gaps := norm(spots - goal)).min() < near:
                    found = np.vstack([found, spots[gaps.argmin()]])
        self._shortlists[key] = found
        return found

    def _endings(self, spots: Floats, in_melee: Bools, risk: Risk) -> Floats:
        """The score of ending its activation at each place."""
        me, danger = self.operative, self.danger
        found = self.ground.standing(spots)
        if not (me.is_standing and danger.enemies):
            return found
        found -= np.where(in_melee, risk.in_melee, risk.total[me.order])
        beside = (self.attacker.gaps(spots) <= CONTROL_RANGE + 1) & in_melee[:, None]
        found += _TYING * beside @ (danger.other_targets(me) * danger.urgency)
        in_view = risk.lines[:, :, 0, 0]
        shot = danger.worth.offence(me)[0] * ~in_melee
        found += _IN_VIEW * shot * in_view.any(axis=1) * (danger.worth.markers.turns_left > 0)
        if (turns := danger.counteractions(me.player)) and danger.may_counteract(me):
            chance = min(1.5 * turns / len(danger.friends), 1.0)
            is_open = np.array([one.order is Order.ENGAGE or one.ready for one in danger.enemies])
            aim = np.where((in_view & is_open).any(axis=1), 0.55, 0.15)
            found += chance * (0.02 + shot * aim * (me.order is Order.ENGAGE))
        if self.ground.side.tac_op == "Track Enemy" and me.order is Order.CONCEAL:
            unseen = in_view & ~risk.lines[:, :, 1, 0] & (self.attacker.gaps(spots) < 6 * INCH)
            found += 0.5 * np.minimum(unseen.sum(axis=1), 2) * ~in_melee
        return found

    def best(
        self,
        actions: Sequence[Action],
        ap: int,
        hints: Collection[Point] = (),
        legs: Sequence[Leg] | None = None,
        must_move: bool = False,
    ) -> Plan:
        """The best use of so much AP on these actions.

        `hints` are places that an earlier plan meant to reach. `legs` replace the first moves.
        """
        me, done = self.operative, self.battle.activation_of(self.operative).performed
        moves = [one for one in actions if isinstance(one, _MOVES)]
        others = [one for one in actions if one not in moves and ap_for(one) <= ap]
        others = [one for one in others if self._is_possible(one, done)]
        if legs is None:
            legs = [leg for one in moves if not one.why_not() for leg in self.legs(one)]
        at, routes = [np.array([me.at])], [Routes((), np.zeros((1, 1), dtype=np.intp))]
        in_melee, has_time = [me in self.danger.engaged or bool(self.battle.engaging(me))], [False]
        on_the_way: list[Floats] = [np.zeros(1)]

        def add(leg: Leg, before: Routes, start: Ints, count: int) -> None:
            sequence = *before.moves, leg.action
            is_early = sum(map(ap_for, sequence)) < ap
            spots = self._shortlist(leg, count, others if is_early else ())
            hinted = [leg.spots[norm(leg.spots - hint) < 1] for hint in hints]
            if len(spots := np.vstack([spots, *hinted])):
                ends = len(in_melee) + np.arange(len(spots))
                stops = np.column_stack([np.tile(start, (len(spots), 1)), ends])
                routes.append(Routes(sequence, stops, before.first or leg))
                at.append(spots)
                on_the_way.append(leg.gains(spots))
                in_melee.extend([leg.action.name == "Charge"] * len(spots))
                has_time.extend([is_early] * len(spots))

        for leg in legs:
            alike = sum(other.action.name == leg.action.name for other in legs)
            add(
                leg,
                routes[0],
                routes[0].stops[0],
                _PLACES.get(leg.action.name, 12) * 2 // (alike + 1),
            )
        firsts = np.vstack(at)
        gains, ends, deeds = self._weigh(firsts, in_melee, has_time, others)
        for before, row, action in self._onward(routes[1:], moves, ap, firsts, gains, ends):
            start = as_point(firsts[before.stops[row, -1]])
            leg = self.walk(action, MoveTerms(action.limits()), start)
            add(leg, before, before.stops[row], _ONWARD_PLACES)
        for before, row, leg in self._teleports(routes[1:], moves, ap, firsts):
            add(leg, before, before.stops[row], 1)
        spots = np.vstack(at)
        if len(spots) > len(firsts):
            _, ends, deeds = self._weigh(spots, in_melee, has_time, others, (firsts, deeds))
        for deed in deeds if must_move else ():
            deed.gains[0] = 0.0
        ends = ends + np.concatenate(on_the_way)
        return best_plan(
            self.battle, routes[must_move:], spots, ends, deeds, np.array(in_melee), ap
        )

    def _is_possible(self, action: Action, done: Sequence[str]) -> bool:
        """Whether it could be performed now, or after a move."""
        if is_pending(action, done):
            return not self.battle.objection(lambda rule: rule.bars(action))
        return action.again or any(rule.repeats(action) for rule in self.battle.rules)

    def _weigh(
        self,
        spots: Floats,
        in_melee: list[bool],
        has_time: list[bool],
        actions: Sequence[Action],
        known: tuple[Floats, list[Deed]] | None = None,
    ) -> tuple[Floats, Floats, list[Deed]]:
        """The best deed's worth at each place, the score of ending there, and every deed.

        Shots from the `known` first places are not worked out again.
        """
        risk, timely = self.danger.risk(self.operative, spots), np.array(has_time)
        earlier = []
        if known:
            timely[: len(known[0])], added = False, (0, len(spots) - len(known[0]))
            shots = (deed for deed in known[1] if isinstance(deed.action, Shoot))
            earlier = [replace(deed, gains=np.pad(deed.gains, added)) for deed in shots]
            if not timely.any():
                actions = [action for action in actions if not isinstance(action, Shoot)]
        places = Candidates(spots, np.array(in_melee), np.array(has_time), timely, risk)
        deeds = [deed for action in actions for deed in self.deeds.of(action, places)]
        deeds = [deed for deed in (*earlier, *deeds) if deed.gains.max() > EFFORT]
        gains = np.max([np.zeros(len(spots)), *(deed.gains for deed in deeds)], axis=0)
        return gains, self._endings(spots, places.in_melee, risk), deeds

    def _teleports(
        self, routes: Sequence[Routes], moves: Sequence[Action], ap: int, spots: Floats
    ) -> Iterator[tuple[Routes, int, Leg]]:
        """Each Dash that ends on a teleport pad, and the Reposition from there to another."""
        activation, pads = self.battle.activation_of(self.operative), self.ground.pads
        second = next((move for move in moves if type(move) is Reposition), None)
        if not (pads and second and is_pending(second, activation.performed)):
            return
        if activation.is_counteraction or self.battle.state.turning_point < 2:
            return
        for before in routes:
            first, *later = before.moves
            if later or first.name != Dash.name or ap_for(first) + ap_for(second) > ap:
                continue
            for pad in pads:
                gaps = norm(spots[before.stops[:, -1]] - pad)
                others = np.array([other for other in pads if other != pad]).reshape(-1, 3)
                is_clear = (self.attacker.gaps(others) > CONTROL_RANGE).all(axis=1)
                if gaps.min() < ON_PAD:
                    yield before, int(gaps.argmin()), Leg(second, others[is_clear])

    def _onward(
        self,
        routes: Sequence[Routes],
        moves: Sequence[Action],
        ap: int,
        spots: Floats,
        gains: Floats,
        ends: Floats,
    ) -> Iterator[tuple[Routes, int, MoveAction]]:
        """The few first moves that are worth following with a second, and that move."""
        activation = self.battle.activation_of(self.operative)
        for before in () if activation.is_counteraction else routes:
            first = before.moves[0]
            kind = {"Reposition": Dash, "Fall Back": Dash, "Dash": Reposition}.get(first.name)
            second = next((move for move in moves if type(move) is kind), None)
            if not isinstance(second, MoveAction) or not is_pending(second, activation.performed):
                continue
            left = ap - ap_for(first) - ap_for(second)
            if left < 0 or second.condition():
                continue
            rows = before.stops[:, -1]
            if left and gains[rows].max() > 0.2:  # to act there, and then to get away
                yield before, int((gains[rows] + 0.3 * ends[rows]).argmax()), second
            if kind is Dash:
                promise = self.ground.standing(spots[rows]) + 0.2 * ends[rows]
                promise += 0.01 * norm(spots[rows] - self.operative.at) / INCH
                count = _ONWARD if len(routes) <= 3 else 2
                for row in shortlist(spots[rows] / 2.5, promise, count).tolist():
                    yield before, row, second
