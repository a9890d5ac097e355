"""From what sampled lines cross to the danger at each place, as `shot.py` rules on one."""

from dataclasses import dataclass, replace

import numpy as np

from viewer.geometry.arrays import Bools, Ints
from viewer.geometry.units import INCH
from viewer.sight.distances import distance
from viewer.sight.limits import EPSILON, NO_COVER_RANGE, TOUCHING, VANTAGE_STEPS
from viewer.sight.maps import killzones, seeing
from viewer.sight.maps.danger import Danger
from viewer.sight.maps.fans import Fans
from viewer.sight.maps.places import Pairs
from viewer.sight.referee import best_option
from viewer.table.operatives import Operative, Order, Trait
from viewer.table.table import Table
from viewer.table.terrain import TerrainType
from viewer.table.weapons import WeaponRules


@dataclass(frozen=True)
class Care:
    """How many lines are tried."""

    rounds: int  # of lines of sight
    turns: tuple[float, ...]  # degrees round the shooter's rim, each way
    lines: int  # across a fan


QUICK = Care(seeing.GLIMPSE, (90, 180), 5)
USUAL = Care(seeing.LOOK, (90, 45, 135, 180), 7)
CLOSE = Care(seeing.STARE, (90, 45, 135, 180, 75, 105, 60, 120, 30, 150, 15, 165, 83, 97), 17)


def _within(pairs: Pairs, limit: float) -> Bools:
    """One that is visible is seldom much further round a Wall than through it (SIGHT-66)."""
    found = pairs.gap <= limit + EPSILON
    if pairs.table.walls:
        for row in np.flatnonzero(found & (pairs.gap > limit - INCH / 4)).tolist():
            found[row] = distance(pairs.table, *pairs.operatives(row)) <= limit + EPSILON
    return found


def _protected(fans: Fans, cover: Bools, by_walls: Bools, rules: WeaponRules) -> Bools:
    """Conceal and cover, unless something sets the cover aside (SIGHT-35, 39, 44, 45, 49)."""
    pairs, target = fans.pairs, fans.pairs.targets.figure
    if target.order is Order.ENGAGE or ("Seek" in rules and Trait.SMALL not in target.traits):
        return np.zeros(len(pairs), dtype=bool)
    over_light = pairs.shooters.on_vantage[pairs.s] & (pairs.drop >= VANTAGE_STEPS[0] - EPSILON)
    over_light |= "Seek Light" in rules or Trait.NO_LIGHT_COVER in target.traits
    if Trait.SMALL in target.traits or not (cover & over_light).any():
        return cover
    return cover & (~over_light | by_walls | fans.sturdy_cover())


def _from_point(fans: Fans, too_close: Bools, rules: WeaponRules, only_valid: bool) -> Ints:
    pairs = fans.pairs
    by_walls, obscured = killzones.at_corners(fans)
    cover = fans.cover() | by_walls
    if pairs.table.readings.floor_cover == "always":
        cover |= pairs.targets.on_vantage[pairs.t] & (pairs.drop < -pairs.shooters.height)
    cover &= ~too_close
    if not only_valid:
        smoke = pairs.shooters.in_smoke[pairs.s] | pairs.targets.in_smoke[pairs.t]
        obscured |= fans.obscured() | (smoke & ~too_close)
    invalid = _protected(fans, cover, by_walls, rules) | killzones.forbidden(fans)
    found = Danger.OPEN - (0 if only_valid else cover + 2 * obscured)
    return np.where(invalid, Danger.NO_SHOT, found)


def judge(
    pairs: Pairs, rules: WeaponRules, care: Care, only_valid: bool = False
) -> tuple[Ints, Bools]:
    """The `Danger` of each shot, and whether it is unseen by only a hair.

    With `only_valid` it is quicker, and calls every valid target `OPEN`.
    """
    visible, nearly = seeing.sees(pairs, care.rounds)
    found = np.where(visible, Danger.NO_SHOT, Danger.UNSEEN)
    if (reach := rules.distance("Range")) is not None:  # SIGHT-38
        visible[visible] = _within(pairs.only(visible), reach)
    too_close = visible.copy()
    too_close[visible] = _within(pairs.only(visible), NO_COVER_RANGE)  # SIGHT-25
    turns = list(dict.fromkeys(side * each % 360 for each in care.turns for side in (1, -1)))
    for some in ([0.0], turns[:2], turns[2:]):
        hopeful = np.flatnonzero(visible & (found < Danger.OPEN))
        for rows in seeing.batches(hopeful, 2 * care.lines * len(some)):
            each = rows.repeat(len(some))
            fans = Fans(pairs.only(each), np.tile(np.radians(some), len(rows)), care.lines)
            tried = _from_point(fans, too_close[each], rules, only_valid)
            found[rows] = np.maximum(found[rows], tried.reshape(len(rows), -1).max(axis=1))
    return found, nearly


def beyond_sampling(pairs: Pairs) -> Bools:
    """Where a reading or a piece that the sampled lines don't follow may bear on a visible shot."""
    table, readings, targets = pairs.table, pairs.table.readings, pairs.targets
    is_level = np.abs(pairs.drop) <= targets.height
    found = np.full(len(pairs), readings.cover_reach == "part")
    found |= is_level if readings.same_level == "top-down" else False
    found |= ~is_level if readings.facing == "disc" else False
    for feature in table.features:
        if any(TerrainType.PORTABLE in part.types for part in feature.parts):
            for part in feature.parts:
                found |= targets.near(part.plan, TOUCHING, pairs.t)
    return found


def refereed(pairs: Pairs, rules: WeaponRules) -> Ints:
    """The referee's answer on each, which takes a hundred times as long."""
    each_two = map(pairs.operatives, range(len(pairs)))
    best = (best_option(with_pair(pairs.table, *two), *two, rules) for two in each_two)
    return np.array([Danger.of_option(each) for each in best], dtype=int)


def with_pair(table: Table, *pair: Operative) -> Table:
    """Each takes the place of any of its name."""
    names = [each.name for each in pair]
    others = (each for each in table.operatives if each.name not in names)
    return replace(table, operatives=(*others, *pair))
