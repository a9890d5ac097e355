"""Choosing among routes: the set of deeds along each that its AP pays for, and the best of all."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from viewer.games.killteam.action import Action
from viewer.games.killteam.actions.fight import Fight
from viewer.games.killteam.actions.moves import heavy_bars
from viewer.games.killteam.actions.shoot import Shoot
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.bots.expert.deeds import Deed
from viewer.games.killteam.movement import Reach
from viewer.games.killteam.state import OperativeState
from viewer.geometry.arrays import Bools, Floats, Ints, Point, as_point

EFFORT = 0.015  # an action has to be better than doing nothing
_AGAIN = 0.65  # the worth of a second shot or fight, beside the first


@dataclass(frozen=True, eq=False)
class Leg:
    """One move, and the places at which it could end."""

    action: Action
    spots: Floats
    reach: Reach | None = None  # None if the operative is set up there
    allows: Callable[[Point], bool] = lambda _: True
    gains: Callable[[Floats], Floats] = lambda spots: np.zeros(len(spots))  # on the way to each


@dataclass(frozen=True)
class Plan:
    """An activation's score and its first action, which is None if it is best to do nothing."""

    score: float
    action: Action | None = None
    picks: tuple[str, ...] = ()
    leg: Leg | None = None
    stops: tuple[Point, ...] = ()  # the ends of its moves
    deeds: tuple[str, ...] = ()  # the names of its other actions


@dataclass(frozen=True)
class Routes:
    """Sequences of the same moves. `stops` is (n, moves + 1) places, from the operative's own."""

    moves: tuple[Action, ...]
    stops: Ints
    first: Leg | None = None


def ap_for(action: Action) -> int:
    """The AP that an action would take."""
    return 0 if action.free else action.cost()


def ap_left(battle: Battle, operative: OperativeState) -> int:
    """What it may still spend in its activation or counteraction."""
    activation = battle.activation_of(operative)
    if activation.is_counteraction:
        return battle.counteraction_length(operative) - activation.spent
    return max(battle.apl(operative) - activation.spent, 0)


def _repeats(battle: Battle, action: Action) -> bool:
    """Whether a rule would let it be performed twice."""
    done = action.activation.performed
    if action.name in done or not isinstance(action, Shoot | Fight):
        return False
    done.append(action.name)
    try:
        return any(rule.repeats(action) for rule in battle.rules)
    finally:
        done.pop()


def best_plan(
    battle: Battle,
    routes: Sequence[Routes],
    spots: Floats,
    ends: Floats,
    deeds: list[Deed],
    in_melee: Bools,
    ap: int,
) -> Plan:
    """The best route, with the best set of deeds along it that its AP pays for."""
    groups: dict[tuple[str, int], list[Deed]] = {}
    for deed in deeds:
        groups.setdefault((deed.action.names[-1], ap_for(deed.action)), []).append(deed)
    twice = [key for key, own in groups.items() if _repeats(battle, own[0].action)]
    freed = np.max([0 * ends, *(one.kills for one in deeds if one.kills is not None)], axis=0)
    found: list[tuple[float, Routes, int, list[Deed]]] = []
    for route in routes:
        left = ap - sum(map(ap_for, route.moves))
        best: dict[tuple[str, int], tuple[Floats, list[Deed]]] = {}
        for key, own in groups.items():
            able = [deed for deed in own if key[1] <= left and _suits(deed, route.moves)]
            if able:
                values = np.array([_along(deed, route, in_melee, freed) for deed in able])
                best[key] = values.max(axis=0), [able[one] for one in values.argmax(axis=0)]
                if key in twice:
                    best["again", key[1]] = _AGAIN * best[key][0], best[key][1]
        base = ends[route.stops[:, -1]] - EFFORT * len(route.moves)
        scores, sets = [base], [tuple[tuple[str, int], ...]()]
        for size in range(1, min(left + 1, len(best)) + 1):
            for keys in combinations(best, size):
                if sum(cost for _, cost in keys) <= left and len(dict(keys)) == size:
                    scores.append(base + sum(best[key][0] - EFFORT for key in keys))
                    sets.append(keys)
        table = np.array(scores)
        for row, choice in enumerate(table.argmax(axis=0).tolist()):
            taken = [best[key][1][row] for key in sets[choice]]
            found.append((float(table[choice, row]), route, row, taken))
    for score, route, row, taken in sorted(found, key=lambda one: -one[0]):
        stops = tuple(map(as_point, spots[route.stops[row, 1:]]))
        if route.first is None or route.first.allows(stops[0]):
            return _begun(Plan(score, stops=stops), route, row, taken)
    return Plan(-math.inf)


def _suits(deed: Deed, moves: Sequence[Action]) -> bool:
    """Whether the deed can share an activation with these moves."""
    for move in moves:
        if move.name in deed.action.rules_out or (
            deed.weapon and heavy_bars(deed.weapon, move.name)
        ):
            return False
    return True


def _along(deed: Deed, route: Routes, in_melee: Bools, freed: Floats) -> Floats:
    """Its best worth at any stop of each route. After a Charge most need the fight to be won."""
    gains = deed.gains
    if not (deed.in_melee or deed.action.in_melee):
        gains = np.r_[gains[0], np.where(in_melee, 0.8 * freed * gains, gains)[1:]]
    return np.asarray(gains[route.stops[:, -1:] if deed.is_last else route.stops].max(axis=1))


def _begun(plan: Plan, route: Routes, row: int, deeds: list[Deed]) -> Plan:
    """The plan with its first action: a deed that is best done here, or else its first move."""
    plan = replace(plan, deeds=tuple(deed.action.name for deed in deeds))
    here = [
        deed
        for deed in deeds
        if deed.gains[0] > 0 and deed.gains[0] >= deed.gains[route.stops[row]].max()
        if not (deed.is_last and route.moves)
    ]
    if here:
        # Attacks may cost it its life or the AP for the rest, and small gains prepare large ones.
        deed = min(
            here, key=lambda one: (one.is_last, isinstance(one.action, Shoot | Fight), one.gains[0])
        )
        return replace(plan, action=deed.action, picks=deed.picks, leg=route.first)
    return replace(plan, action=route.first.action if route.first else None, leg=route.first)
