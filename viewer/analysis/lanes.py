"""Firing lanes: the longest shot in the open that reaches each cell of the killzone floor."""

from collections.abc import Iterator

import numpy as np

from viewer.analysis.sight_map import Lane
from viewer.geometry.arrays import Floats, Ints, as_point, norm
from viewer.geometry.units import INCH
from viewer.sight.maps.danger import Danger
from viewer.sight.maps.fans import may_be_open
from viewer.sight.maps.judging import QUICK, judge
from viewer.sight.maps.places import Pairs, Places
from viewer.table.weapons import WeaponRules

BAND, BANDS = 6 * INCH, 5
MOST_LANES = 5
_CELLS_AT_ONCE = 250
_TRIES = (2, 4, 8, 16)  # of the longest hopeful shots at a cell, round by round
_APART = 3 * INCH  # a lane that strays no further than this from a longer one is the same lane


class Lanes:
    def __init__(self, shooters: Places, targets: Places) -> None:
        self._shooters, self._targets = shooters, targets
        self.lengths, self.partner = np.zeros(len(targets)), np.full(len(targets), -1)

    @property
    def bands(self) -> Ints:
        return np.minimum(self.lengths // BAND, BANDS - 1).astype(int)

    def _are_open(self, pairs: Pairs) -> Ints:
        return np.flatnonzero(judge(pairs, WeaponRules(), QUICK)[0] == Danger.OPEN)

    def search(self, cells: Ints) -> Iterator[float]:
        """Yields the share done."""
        for first in range(0, len(cells) * bool(len(self._shooters)), _CELLS_AT_ONCE):
            self._search(cells[first : first + _CELLS_AT_ONCE])
            yield first / len(cells)

    def _search(self, cells: Ints) -> None:
        shooters, targets = self._shooters, self._targets
        s, t = np.tile(np.arange(len(shooters)), len(cells)), cells.repeat(len(shooters))
        every = Pairs(shooters, targets, s, t)
        gaps = (every.gap * may_be_open(every)).reshape(len(cells), -1)
        ranked, rows = np.argsort(-gaps, axis=1), np.arange(len(cells))
        # What the longest few can't do, their neighbours can't either: later rounds skip along.
        start = 0
        for count in _TRIES:
            stride = max(count // 2, 1)
            some = ranked[rows, start : start + count * stride : stride]
            row, s = rows.repeat(some.shape[1]), some.ravel()
            row, s = row[gaps[row, s] > 0][::-1], s[gaps[row, s] > 0][::-1]
            found = self._are_open(Pairs(shooters, targets, s, cells[row]))
            row, s = row[found], s[found]  # the longest is written last
            self.lengths[cells[row]], self.partner[cells[row]] = gaps[row, s], s
            rows, start = rows[self.partner[cells[rows]] < 0], start + count * stride

    def longest(self) -> tuple[Lane, ...]:
        """Those that are not the same lane over again."""
        cells = np.argsort(-self.lengths, kind="stable")[: int((self.partner >= 0).sum())]
        ends = np.stack([self._shooters.at[self.partner[cells]], self._targets.at[cells]], axis=1)
        found: list[Lane] = []
        while len(cells) and len(found) < MOST_LANES:
            found.append(
                Lane((as_point(ends[0, 0]), as_point(ends[0, 1])), float(self.lengths[cells[0]]))
            )
            is_new = _off_the_line(ends, ends[0]).max(axis=1) > _APART
            cells, ends = cells[is_new], ends[is_new]
        return tuple(found)


def _off_the_line(points: Floats, line: Floats) -> Floats:
    way = line[1] - line[0]
    along = np.clip((points - line[0]) @ way / (way @ way), 0, 1)
    return norm(points - line[0] - along[..., None] * way)
