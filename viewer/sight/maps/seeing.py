"""Visible (SIGHT-8 to 13), by 1 mm lines between well-spread points of the head and the figure."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from viewer.geometry.arrays import Bools, Floats, Ints, across, norm, unit
from viewer.geometry.solid import Solid
from viewer.sight.maps.places import Pairs, Places, flat, raised
from viewer.sight.screens import Screen
from viewer.sight.search.limits import RADIUS
from viewer.table.operatives import Operative
from viewer.table.terrain import Feature, Part, TerrainType

_BEARINGS = 32
_CLOUD, _MARKS = 1500, 48
# Ahead, to the left and up. The outermost points in these directions are tried first.
_OUTERMOST = unit(np.array([
    (0, 0, 1), (0, 1, 0), (0, -1, 0), (0, 0, -1), (0, 1, 1), (0, -1, 1), (0, 1, -1), (0, -1, -1),
    (1, 0, 1), (-1, 0, 1), (1, 0, 0), (1, 0, -1), (0, 1, 3), (0, -1, 3), (-1, 0, 0), (-1, 0, -1),
], dtype=float))  # fmt: skip
_EYES = 12
_RING = np.array([0, 4, 2, 6, 1, 5, 3, 7]) * np.pi / 4
_AT_ONCE = 60_000  # rays


def _rounds() -> list[Ints]:
    """(2, n) points of the head and of the figure. Each round tries lines that are less likely."""
    alike = [(each, each) for each in range(8)]
    spread = [(each * 5 % 8, each) for each in range(8, 24)]
    first = [(0, 0), (1, 2), (2, 1), (0, 1), (0, 2), (1, 0), (2, 0), (8, 9), *alike[1:]]
    every = [(eye, mark) for mark in range(_MARKS) for eye in range(_EYES)]
    second = spread + [(eye, mark) for eye, mark in every if mark < 14 and (eye + mark) % 3 == 0]
    lines = list(dict.fromkeys([*first, *second, *every]))
    return [each.T for each in np.split(np.array(lines), [1, 7, 24, 72])]


_ROUNDS = _rounds()
GLIMPSE, LOOK, STARE = 3, 4, 5  # rounds: 24, 72 and 576 lines for a hidden figure


@lru_cache(maxsize=64)
def _marks(solid: Solid, count: int) -> Floats:
    """(bearings, count, 3): points of its surface for lines that run at each bearing."""
    corners = np.unique(solid.triangles.reshape(-1, 3), axis=0)
    middles = solid.triangles.mean(axis=1)
    cloud = np.concatenate(
        [
            corners[:: len(corners) // _CLOUD + 1],
            middles[:: len(middles) // 300 + 1],
            solid.landmarks,
        ]
    )
    turns = np.exp(2j * np.pi * np.arange(_BEARINGS) / _BEARINGS)[:, None]
    ways = raised(flat(_OUTERMOST) * turns, _OUTERMOST[:, 2])
    outermost = cloud[(ways @ cloud.T).argmax(axis=-1)]
    spread, away = [], np.full(len(cloud), np.inf)
    for _ in range(count):
        spread.append(cloud[away.argmax()])
        away = np.minimum(away, norm(cloud - spread[-1]))
    rest = np.broadcast_to(np.array(spread), (_BEARINGS, count, 3))
    return np.concatenate([outermost, rest], axis=1)[:, :count]


def _points(places: Places, index: Ints, pairs: Pairs, marks: Floats) -> Floats:
    turn = places.turn[index]
    bearing = np.rint(np.angle(pairs.ahead * turn.conj()) * _BEARINGS / (2 * np.pi)).astype(int)
    plan = flat(marks).astype(np.complex64)[bearing] * turn[:, None].astype(np.complex64)
    plan += places.middle[index, None].astype(np.complex64)
    return raised(plan, marks[bearing, :, 2] + places.at[index, 2:])


def _is_bars(part: Part) -> bool:
    return TerrainType.BARRED in part.types and not part.types & {
        TerrainType.BLOCKING,
        TerrainType.WALL,
    }


@lru_cache(maxsize=4)
def _terrain(features: tuple[Feature, ...]) -> tuple[Screen, dict[Part, Screen]]:
    """What always blocks, and each Barred part."""
    parts = [part for feature in features for part in feature.parts]
    bars = {part: Screen([part.body]) for part in parts if _is_bars(part)}
    return Screen([part.obstacle for part in parts if part not in bars]), bars


@lru_cache(maxsize=16)
def _crowd(operatives: tuple[Operative, ...]) -> Screen:
    return Screen([each.body for each in operatives])


def _blocked(pairs: Pairs, rows: Ints, starts: Floats, ends: Floats) -> Bools:
    """For (n, 3) thin lines, each of the pair at its row."""
    table, shooters, targets = pairs.table, pairs.shooters, pairs.targets
    solid, bars = _terrain(table.features)
    blocked = solid.blocks(starts, ends)
    names = shooters.figure.name, targets.figure.name
    if others := tuple(each for each in table.operatives if each.name not in names):
        clear = np.flatnonzero(~blocked)
        blocked[clear] = _crowd(others).blocks(starts[clear], ends[clear])
    clear = np.flatnonzero(~blocked)
    if bars and len(clear):
        clear = clear[_all_bars(tuple(bars)).blocks(starts[clear], ends[clear])]
        s, t = pairs.s[rows[clear]], pairs.t[rows[clear]]
        a, b = starts[clear], ends[clear]
        for part, screen in bars.items() if len(clear) else ():
            if (met := screen.blocks(a, b)).any():
                blocked[clear] |= met & ~(shooters.by_bars(part)[s] | targets.by_bars(part)[t])
    return blocked


@lru_cache(maxsize=4)
def _all_bars(parts: tuple[Part, ...]) -> Screen:
    return Screen([part.body for part in parts])


def _look(pairs: Pairs, lines: Ints) -> tuple[Bools, Bools]:
    """Whether a 1 mm line is clear, and whether a thin one is."""
    miniature = pairs.shooters.figure.miniature
    head = miniature.eye if pairs.table.readings.head == "centre" else miniature.shapes[0]
    eyes = _marks(head, _EYES)[:, lines[0]]
    marks = _marks(pairs.targets.figure.miniature.solid, _MARKS)[:, lines[1]]
    starts = _points(pairs.shooters, pairs.s, pairs, eyes).reshape(-1, 3)
    ends = _points(pairs.targets, pairs.t, pairs, marks).reshape(-1, 3)
    rows = np.arange(len(pairs)).repeat(lines.shape[1])
    clear = np.flatnonzero(~_blocked(pairs, rows, starts, ends))
    rows, starts, ends = rows[clear], starts[clear], ends[clear]
    thin = np.bincount(rows, minlength=len(pairs)) > 0
    way = unit(ends - starts)
    level, up = across(way)
    # Its ends are round, so it needs room beyond them too.
    clear = np.flatnonzero(~_blocked(pairs, rows, starts - RADIUS * way, ends + RADIUS * way))
    # Most of the lines that fail do so at the first two places round them.
    for angles in np.split(_RING[:, None, None], [2]):
        off = RADIUS * (np.cos(angles) * level[clear] + np.sin(angles) * up[clear])
        a, b = ((each[clear] + off).reshape(-1, 3) for each in (starts, ends))
        blocked = _blocked(pairs, np.tile(rows[clear], len(angles)), a, b)
        clear = clear[~blocked.reshape(len(angles), -1).any(axis=0)]
    return np.bincount(rows[clear], minlength=len(pairs)) > 0, thin


def glimpses(places: Places, index: Ints, spots: Floats) -> Bools:
    """Whether a thin ray from the head at each of these places reaches its spot of terrain."""
    eyes = _marks(places.figure.miniature.shapes[0], _EYES)[0, [0, 1, 2, 9, 10]]
    plan = flat(eyes) * places.turn[index, None] + places.middle[index, None]
    starts, ends = raised(plan, eyes[:, 2] + places.at[index, 2:]), spots[:, None]
    solid, _ = _terrain(places.table.features)
    return np.any(~solid.blocks(starts, ends + RADIUS * unit(starts - ends)), axis=1)


def batches(rows: Ints, each: int) -> Iterator[Ints]:
    """So that the arrays of rays stay small, where a row has `each` of them."""
    size = max(_AT_ONCE // each, 1)
    return (rows[first : first + size] for first in range(0, len(rows), size))


def sees(pairs: Pairs, rounds: int) -> tuple[Bools, Bools]:
    """Whether each target is visible; and whether it is not, but a thin ray reaches it."""
    visible, nearly = np.zeros((2, len(pairs)), dtype=bool)
    for lines in _ROUNDS[:rounds]:
        for rows in batches(np.flatnonzero(~visible), lines.shape[1]):
            visible[rows], thin = _look(pairs.only(rows), lines)
            nearly[rows] |= thin
    return visible, nearly & ~visible
