"""The expert's choices before the battle: its roster, equipment, ops and deployment."""

import random
import statistics
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from viewer.games.engine.decisions import Answer, Pick, Several
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.bots.expert.estimates import reach_of, spreads, strength
from viewer.games.killteam.bots.expert.knowledge import Knowledge, radius
from viewer.games.killteam.bots.shortlists import shortlist
from viewer.games.killteam.files.scenarios import Scenario
from viewer.games.killteam.missions.objectives import objectives
from viewer.games.killteam.places import Placing, answer_for
from viewer.games.killteam.rosters import Recruit, Team
from viewer.games.killteam.state import OperativeState
from viewer.geometry.arrays import Point, norm
from viewer.geometry.units import INCH
from viewer.sight.places import Places
from viewer.sight.verdicts import judge, visibility

_SWAPS = 120  # of one recruit for another, that are tried on the usual roster
_MELEE = 0.65  # beside a shot, as a fight needs a Charge and is answered
_WHIM = 0.09  # how much the seed sways a recruit's worth
_OP_WHIM = 0.8  # and a tac op's, in VP
_ABILITY = 0.05  # the share that each rule on its datacard adds
_SET_UP_PLACES, _WATCHERS, _SIGHT_BUDGET = 24, 9, 20

# About what the expert scores with each.
_TAC_OPS = {
    "Dominate": 4.6,
    "Retrieval": 3.4,
    "Envoy": 3.2,
    "Plant Banner": 3.2,
    "Plant Devices": 2.8,
    "Steal Intelligence": 2.7,
    "Scout Enemy Movement": 2.6,
    "Martyrs": 2.2,
    "Sweep & Clear": 2.2,
    "Flank": 1.8,
    "Rout": 1.5,
    "Track Enemy": 1.5,
}
_CRIT_OPS = {"Transmission": 5.0, "Data": 4.8, "Stake Claim": 4.7, "Loot": 4.2, "Secure": 4.1}
_EQUIPMENT = {"Explosive Grenades": 1.15, "Utility Grenades": 0.8, "Light Barricades": 0.6}


def roster(battle: Battle, several: Several[Recruit], rng: random.Random) -> list[str]:
    """The usual roster, with each swap that suits the enemy's armour or the seed's leanings."""
    team: Team = several.subject
    assert several.player is not None
    # The enemy's team is known, though not whom it selects.
    other = Scenario(battle.geometry.scene).teams[1 - several.player]
    save = round(statistics.mean(one.card.save for one in other.usual)) if other else 4
    worth = {
        one: strength(one.card, one.weapons, save, _MELEE)
        * (1 + _ABILITY * len(one.card.abilities))
        * rng.gauss(1, _WHIM)
        for one in team.recruits
    }
    taken = team.usual
    for _ in range(_SWAPS if taken else 0):
        place, recruit = rng.randrange(len(taken)), rng.choice(team.recruits)
        swapped = [*taken[:place], recruit, *taken[place + 1 :]]
        if worth[recruit] > worth[taken[place]] and not several.fault(swapped):
            taken = swapped
    return [recruit.key for recruit in taken]


def _enemies(battle: Battle, player: int) -> list[OperativeState]:
    return [one for one in battle.state.operatives if one.player != player]


def equipment(battle: Battle, several: Several[Any], rng: random.Random) -> list[str]:
    """What its roster lists, or else mostly its team's own, and grenades."""
    assert several.player is not None
    if several.suggested:
        return list(several.suggested)
    player, side = several.player, battle.state.sides[several.player]
    own = {
        name for rule in battle.rules if rule.player == player for name in rule.equipment(player)
    }
    is_armoured = any(one.card.save <= 3 for one in _enemies(battle, player))
    worth, rank = {}, 0
    for name in (option.key for option in several.options):
        if name in own and name not in side.not_automated:
            worth[name], rank = 1.2 - 0.08 * rank, rank + 1
        elif name in _EQUIPMENT:
            worth[name] = _EQUIPMENT[name] + 0.2 * is_armoured * name.startswith("Explosive")
    return sorted(worth, key=lambda name: -worth[name] - rng.gauss(0, 0.2))[: several.most]


def grenades(battle: Battle, player: int) -> list[str]:
    """Krak against armour or many wounds, and otherwise one of each."""
    is_tough = any(one.card.save <= 3 or one.is_big for one in _enemies(battle, player))
    return ["Krak", "Krak" if is_tough else "Frag"]


def _tac_op_vp(battle: Battle, player: int, name: str) -> float:
    enemies = len(_enemies(battle, player))
    friends = len(battle.state.operatives) - enemies
    by_table = {"Scout Enemy Movement": -1.5 * battle.state.close_quarters + 0.15 * (friends - 10)}
    by_table["Dominate"] = 0.35 * (enemies - 9) + 0.1 * (9 - friends)
    by_table["Steal Intelligence"] = 0.1 * (enemies - 9)
    return _TAC_OPS.get(name, 2.0) + by_table.get(name, 0.0)


def tac_op(battle: Battle, pick: Pick[Any], rng: random.Random) -> str:
    """One of those that it expects to score most with, against this enemy on this table."""
    assert pick.player is not None
    worth = {
        option.key: _tac_op_vp(battle, pick.player, option.key) + rng.gauss(0, _OP_WHIM)
        for option in pick.legal()
    }
    return max(worth, key=worth.__getitem__)


def primary_op(battle: Battle, player: int, rng: random.Random) -> str:
    """The op that it expects to score most for."""
    state = battle.state
    expected = {
        "Crit op": _CRIT_OPS.get(state.crit_op or "", 3.5),
        "Tac op": _tac_op_vp(battle, player, state.sides[player].tac_op or ""),
        "Kill op": 4.9,
    }
    return max(expected, key=lambda op: expected[op] + rng.gauss(0, 0.25))


def _watchers(knowledge: Knowledge, player: int) -> Sequence[Point]:
    """Places across the table that the enemy could shoot from after one move."""
    half = knowledge.battle.half(1 - player)
    floor = knowledge.floor(1 - player)
    front = max(half.depth(corner) for corner in (half.drop_zone.low, half.drop_zone.high))
    depths = np.array([half.depth(at) for at in floor.tolist()])
    found = []
    for index in range(_WATCHERS):
        across = abs(floor[:, 1 - half.axis] - half.width * (index + 0.5) / _WATCHERS)
        # Every other one is on Vantage, if there is any near.
        rise = np.minimum(floor[:, 2], 2 * INCH) * (2 if index % 2 else -1)
        found.append(floor[(across + abs(depths - front - 4 * INCH) - rise).argmin()])
    return found


def next_to_set_up(knowledge: Knowledge, waiting: Sequence[OperativeState]) -> OperativeState:
    """The strongest and slowest have first pick, or they would start behind all the rest."""
    return max(waiting, key=lambda one: knowledge.strength(one) / max(one.card.move, INCH))


def set_up_places(knowledge: Knowledge, placing: Placing, rng: random.Random) -> Iterator[Answer]:
    """The best first: no target on Conceal, near to its share of the markers, and not in a heap."""
    battle, operative, poses = knowledge.battle, placing.subject, list(placing.candidates())
    if not poses:
        return
    spots, player = np.array([pose.at for pose in poses]), operative.player
    friends = np.array([one.at for one in battle.team(player)]).reshape(-1, 3)
    board = battle.half(player).board
    # The centre's is fought over most, and then its own. The enemy's is seldom reached.
    markers = sorted(
        objectives(battle), key=lambda one: (one.owner is not None, one.owner != player)
    )
    goals = [marker.at for marker in markers] or [(board[0] / 2, board[1] / 2, 0.0)]
    goal = goals[(0, 1, 0, 2, 1, 0)[len(friends) % 6] % len(goals)]
    cost = knowledge.own_walk_to(operative, goal)(spots) / INCH + [rng.random() for _ in poses]
    guns = (weapon for one in _enemies(battle, player) for weapon in one.weapons)
    heap = 2.5 if any(spreads(gun) and reach_of(gun) > 8 * INCH for gun in guns) else 0.7
    radii = np.array([radius(one) for one in battle.team(player)]) + radius(operative)
    cost += heap * (norm(spots[:, None] - friends) - radii < 2.2 * INCH).sum(axis=1)
    for mine in battle.markers("mine"):
        cost += 50 * (norm(spots - mine.at) < 2.5 * INCH)
    asked = shortlist(spots, -cost, _SET_UP_PLACES)
    terrain, figure = battle.geometry.terrain, battle.geometry.figure(operative)
    watchers = np.array(_watchers(knowledge, player))
    here, there = (Places.tried(terrain, figure, at) for at in (watchers, spots[asked]))
    pairs = np.divmod(np.arange(len(watchers) * len(asked)), len(asked))
    sight = visibility(here, there, pairs, _SIGHT_BUDGET)
    valid = judge(here, there, pairs, sight=sight, only_valid=True).valid_target
    exposure = np.ones(len(spots))
    exposure[asked] = np.sqrt(valid.reshape(len(watchers), -1).mean(axis=0))
    for index in np.argsort(cost + 8 * exposure, kind="stable").tolist():
        yield answer_for(poses[index])


def barricade_places(battle: Battle, placing: Placing) -> Iterator[Answer]:
    """The nearest first, to just in front of the objective marker with least equipment by it."""
    assert placing.player is not None
    half, barriers = battle.half(placing.player), battle.state.barriers
    goals = [np.array(one.at) for one in objectives(battle) if one.owner != 1 - placing.player]
    if not goals:
        return
    goal = max(goals, key=lambda at: min((norm(at - one.pose.at) for one in barriers), default=0))
    goal[half.axis] += (1.5 if half.is_low else -1.5) * INCH
    poses = sorted(placing.candidates(), key=lambda pose: float(norm(goal - pose.at)))
    yield from map(answer_for, poses)
