"""Who shoots from where, and the worst that any of them can do to each cell."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from viewer.analysis.cells import facing, spread
from viewer.analysis.sight_map import End
from viewer.geometry.arrays import Floats, Ints
from viewer.geometry.units import INCH
from viewer.rules.engine.movement import Limits, reach
from viewer.sight.maps.danger import Danger
from viewer.sight.maps.judging import Care, judge
from viewer.sight.maps.places import Pairs, Places
from viewer.table.operatives import Operative, Order
from viewer.table.table import Table
from viewer.table.weapons import Weapon, WeaponRules

USUAL_MOVE = 6 * INCH  # for a figure with no datacard
_MOVED_PLACES = 90  # tried for a whole team, for each kind of weapon that it has
_PAIRS_AT_ONCE, _CLOSE_AT_ONCE = 4000, 400


@dataclass(frozen=True, eq=False)
class Gun:
    places: Places
    rules: WeaponRules = WeaponRules()  # noqa: RUF009
    weapon: str | None = None

    def ends(self) -> Iterator[End]:
        for each in map(self.places.operative, range(len(self.places))):
            yield End(each.name, each.pose, self.rules, self.weapon)


def _power(rules: WeaponRules) -> tuple[float, int]:
    """All of a weapon that bears on valid targets."""
    limit = rules.distance("Range")
    return math.inf if limit is None else limit, 2 if "Seek" in rules else int(
        "Seek Light" in rules
    )


def _may_move(rules: WeaponRules) -> bool:
    """Heavy forbids a Reposition, unless that is the move it allows."""
    return all(each.only == "Reposition" for each in rules.rules if each.name == "Heavy")


def _best_guns(places: Places, moved: bool) -> Iterator[Gun]:
    """With each weapon that no other of its own outdoes. A stand-in has a plain rifle."""
    operative = places.figure
    if operative.datacard is None:
        yield Gun(places)
    kept: list[Weapon] = []
    for each in sorted(operative.ranged_weapons, key=lambda e: _power(e.rules), reverse=True):
        is_new = all(_power(each.rules)[1] > _power(other.rules)[1] for other in kept)
        if is_new and (_may_move(each.rules) or not moved):
            kept.append(each)
            yield Gun(places, each.rules, each.name)


def as_they_stand(table: Table, team: Sequence[Operative]) -> list[Gun]:
    """Each could take an Engage order when it is activated."""
    engaged = (Places.of(table, replace(each, order=Order.ENGAGE)) for each in team)
    return [gun for places in engaged for gun in _best_guns(places, moved=False)]


def repositions(table: Table, operative: Operative) -> Floats:
    """Where it can be after one Reposition (CORE-34)."""
    enemies = tuple(each.name for each in table.operatives if not each.is_friend_of(operative))
    allowance = operative.datacard.move if operative.datacard else USUAL_MOVE
    return reach(table, operative, Limits(allowance, solid=enemies, keep_away=enemies)).spots


def after_moving(table: Table, team: Sequence[Operative], spots: Sequence[Floats]) -> list[Gun]:
    """At well-spread places among each one's `spots`. Those who are armed alike share them out."""
    alike: dict[tuple[float, int], list[Gun]] = {}
    for each, own in zip(team, spots, strict=True):
        for gun in _best_guns(facing(table, replace(each, order=Order.ENGAGE), own), moved=True):
            alike.setdefault(_power(gun.rules), []).append(gun)
    found = []
    for guns in alike.values():
        pooled = np.concatenate([each.places.at for each in guns])
        chosen = np.zeros(len(pooled), dtype=bool)
        chosen[spread(pooled, _MOVED_PLACES, apart=1.5 * INCH)] = True
        shares = np.split(chosen, np.cumsum([len(each.places) for each in guns])[:-1])
        for gun, kept in zip(guns, shares, strict=True):
            if kept.any():
                found.append(
                    replace(gun, places=facing(table, gun.places.figure, gun.places.at[kept]))
                )
    return found


class Crossfire:
    """For each of the `targets`: the worst danger so far, and the number of the end it is from."""

    def __init__(self, guns: Sequence[Gun], targets: Places, only_valid: bool = False) -> None:
        self.guns, self.targets, self._only_valid = guns, targets, only_valid
        self.values = np.zeros(len(targets), dtype=int)
        self.ends = tuple(end for gun in guns for end in gun.ends())
        self._firsts = np.cumsum([0, *(len(gun.places) for gun in guns)])
        self.partner = np.full(len(targets), -1)
        if self.ends:  # of shooters that see nothing, the nearest is the one worth a ruling
            at = np.concatenate([gun.places.middle for gun in guns])
            self.partner = np.abs(targets.middle[:, None] - at).argmin(axis=1)

    def shoot(self, ends: Ints, cells: Ints, care: Care) -> None:
        """These shots, pair by pair."""
        owners = np.searchsorted(self._firsts, ends, side="right") - 1
        for owner in np.unique(owners).tolist():
            gun, own = self.guns[owner], (owners == owner) & (self.values[cells] < Danger.OPEN)
            pairs = Pairs(gun.places, self.targets, ends[own] - self._firsts[owner], cells[own])
            pairs = pairs.only(pairs.gap > 0)
            found, _ = judge(pairs, gun.rules, care, self._only_valid)
            rows = np.flatnonzero(found > self.values[pairs.t])
            rows = rows[np.argsort(found[rows], kind="stable")]  # the last to be written stays
            self.values[pairs.t[rows]] = found[rows]
            self.partner[pairs.t[rows]] = pairs.s[rows] + self._firsts[owner]

    def volleys(self, cells: Ints, care: Care, ends: Ints | None = None) -> Iterator[float]:
        """Every end at every one of these cells, a little at a time. Yields the share done."""
        ends = np.arange(len(self.ends)) if ends is None else ends
        done = 0
        while done < len(ends) and len(cells := cells[self.values[cells] < Danger.OPEN]):
            some = ends[done : done + max(_PAIRS_AT_ONCE // len(cells), 1)]
            self.shoot(some.repeat(len(cells)), np.tile(cells, len(some)), care)
            done += len(some)
            yield done / len(ends)

    def _confirm(self, around: Ints, care: Care) -> Iterator[None]:
        """A few lines can miss cover. Where more of them find it, everyone shoots again."""
        is_edge = (self.values[around] < self.values[:, None]).any(axis=1)
        edges = np.flatnonzero(is_edge & (self.values > Danger.NO_SHOT))
        for some in np.array_split(edges, len(edges) // _CLOSE_AT_ONCE + 1):
            before, self.values[some] = self.values[some], Danger.UNSEEN
            self.shoot(self.partner[some], some, care)
            for _ in self.volleys(some[self.values[some] < before], care):
                pass
            yield

    def sharpen(self, around: Ints, care: Care) -> Iterator[None]:
        """A closer look where colours change. `around` has each cell's neighbours."""
        yield from self._confirm(around, care)
        # Whoever does worse to a neighbouring cell tries this one again.
        tried = np.zeros((len(self.values), len(self.ends)), dtype=bool)
        while True:
            wanted = np.zeros_like(tried)
            cell, side = np.nonzero(self.values[around] > self.values[:, None])
            wanted[cell, self.partner[around[cell, side]]] = True
            ends, cells = np.nonzero((wanted & ~tried).T)
            if not len(cells):
                return
            tried |= wanted
            for first in range(0, len(cells), _CLOSE_AT_ONCE):
                last = first + _CLOSE_AT_ONCE
                self.shoot(ends[first:last], cells[first:last], care)
                yield
