"""Branch and bound over bundles of lines, from a patch of one body to a patch of the other.

Each round drops the bundles that a proof shows to be blocked, tries a real line from each of
the rest, and halves them. It ends with a line, with no bundle left, or with its budget spent.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from viewer.geometry.arrays import Bools, Floats, Ints, norm
from viewer.geometry.solid import Body
from viewer.sight.search.corners import CornerTest
from viewer.sight.search.curtain import draw_curtain, layers
from viewer.sight.search.patches import Patches
from viewer.sight.search.probes import Prober
from viewer.sight.search.shaft import Shaft

# Work is counted in rays, never in seconds, so that every machine gives the same answer.
BUDGET = 2_000_000
_ROUND_COST, _BUNDLE_COST = 6000, 40
_ROUND_SIZE = 1024
_FIRST_CURTAIN = 120_000  # work done before one is worth its cost, unless a mesh is in the way
_SMALLEST = 0.002  # mm; a patch this small is not cut again
_SLIMMEST = 48  # a patch this much longer than wide is cut across its length


@dataclass(frozen=True)
class Outcome:
    line: Floats | None  # (2, 3) on the table
    proven: bool
    room: float = 0.0  # round the middle of the line, measured up to 2 mm
    blockers: tuple[int, ...] = ()  # obstacles that the proof used, the greatest first


@dataclass
class _Bundles:
    patches: Ints  # (n, 2) of the source and of the target
    share: Floats  # (n,) of all lines, roughly
    hopeful: Bools  # (n,) a thin line came through here

    def __getitem__(self, which: Bools | Ints) -> "_Bundles":
        return _Bundles(self.patches[which], self.share[which], self.hopeful[which])

    def __len__(self) -> int:
        return len(self.share)

    def __add__(self, other: "_Bundles") -> "_Bundles":
        return _Bundles(
            np.concatenate([self.patches, other.patches]),
            np.concatenate([self.share, other.share]),
            np.concatenate([self.hopeful, other.hopeful]),
        )


def find_line(
    source: Body, target: Body, obstacles: Sequence[Body], budget: int = BUDGET
) -> Outcome:
    """A segment from `source` to `target` that keeps 0.5 mm from every obstacle."""
    shaft = Shaft(source, target, obstacles)
    outcome = _Search(shaft, source, target).run(budget)
    if outcome.line is None:
        return replace(outcome, blockers=tuple(shaft.indices[i] for i in outcome.blockers))
    return replace(outcome, line=_trimmed(shaft.to_table(outcome.line), source, target))


def _trimmed(line: Floats, source: Body, target: Body) -> Floats:
    """The stretch from where the line last leaves the source to where it first meets the target."""
    for end, body in ((1, target), (0, source)):
        along = body.first_hits(line[None, 1 - end], line[None, end])[0][0]
        if along < 1:
            line[end] = line[1 - end] + float(along) * (line[end] - line[1 - end])
    return line


class _Search:
    def __init__(self, shaft: Shaft, source: Body, target: Body) -> None:
        self._shaft, self._source, self._target = shaft, source, target
        self._prober = Prober(shaft)
        self._blame = np.zeros(len(shaft.bodies))
        self._work = 0

    def run(self, budget: int) -> Outcome:
        shaft, source, target = self._shaft, self._source, self._target
        lines = self._first_lines()
        thin = ~shaft.blocked(lines[:, 0], lines[:, 1])
        if found := self._prober.clear_line(lines[:, 0], lines[:, 1], thin):
            return Outcome(found[0], True, found[1])

        self._ends = (
            Patches(shaft.facing_side(source, target)),
            Patches(shaft.facing_side(target, source)),
        )
        corner_test = CornerTest(shaft)
        next_curtain = 0 if any(body.solid.has_loose for body in shaft.bodies) else _FIRST_CURTAIN
        waiting = _Bundles(np.zeros((1, 2), dtype=np.intp), np.ones(1), np.ones(1, dtype=bool))
        while len(waiting):
            work = self._work + corner_test.rays
            if work > budget:
                return Outcome(None, False, blockers=self._blockers())
            if work >= next_curtain:
                waiting = self._past_curtain(
                    waiting, lines, pixels=min(12_000 + work // 4, 120_000)
                )
                next_curtain = int(1.6 * (self._work + corner_test.rays))
                if not len(waiting):
                    break
            # With too many to take at once, look first where a line is likeliest.
            order = np.lexsort((-waiting.share, ~waiting.hopeful))
            bundles, waiting = waiting[order[:_ROUND_SIZE]], waiting[order[_ROUND_SIZE:]]
            self._work += _ROUND_COST + _BUNDLE_COST * len(bundles)

            boxes, spots = self._boxes(bundles), self._spots(bundles)
            verdicts = corner_test.judge(boxes, spots)
            left = verdicts.stopped_by < 0
            np.add.at(self._blame, verdicts.stopped_by[~left], bundles.share[~left])
            if not left.any():
                continue
            bundles, spots = bundles[left], spots[left]
            bundles.hopeful = ~shaft.blocked(spots[:, 0], spots[:, 1])
            if found := self._prober.clear_line(spots[:, 0], spots[:, 1], bundles.hopeful):
                return Outcome(found[0], True, found[1])
            waiting += self._halved(bundles, _cuts(boxes[left], verdicts.sway[left]))
        return Outcome(None, True, blockers=self._blockers())

    def _first_lines(self) -> Floats:
        """(n, 2, 3) lines between landmarks, which settle most open views at once."""
        starts = self._shaft.to_view(self._source, self._source.solid.landmarks[:26])
        ends = self._shaft.to_view(self._target, self._target.solid.landmarks)
        # The middle of the target first: it makes the most natural line.
        ends = ends[norm(ends[:, :2]).argsort(kind="stable")]
        turn = np.arange(4 * len(ends))
        return np.stack([starts[turn * 7 % len(starts)], ends[turn // 4]], axis=1)

    def _boxes(self, bundles: _Bundles) -> Floats:
        return np.stack([end.bounds[bundles.patches[:, i]] for i, end in enumerate(self._ends)], 1)

    def _spots(self, bundles: _Bundles) -> Floats:
        return np.stack([end.spots[bundles.patches[:, i]] for i, end in enumerate(self._ends)], 1)

    def _past_curtain(self, bundles: _Bundles, first_lines: Floats, pixels: int) -> _Bundles:
        lines = self._spots(bundles) if len(bundles) > 16 else first_lines
        spans, rays = layers(self._shaft, lines[:: len(lines) // 512 + 1])
        self._work += rays
        for span in spans:
            if len(bundles):
                stopped, shares, rays = draw_curtain(
                    self._shaft, self._boxes(bundles), span, pixels
                )
                self._work += rays
                self._blame += shares * bundles.share[stopped].sum()
                bundles = bundles[~stopped]
        return bundles

    def _halved(self, bundles: _Bundles, axes: Ints) -> _Bundles:
        """Each bundle cut along (n, 2) axes of its two patches; -1 leaves that patch whole."""
        for side, end in enumerate(self._ends):
            cut = np.flatnonzero(axes[:, side] >= 0)
            if len(cut):
                bundles.patches[cut, side] = end.halves(bundles.patches[cut, side], axes[cut, side])
                bundles.share[cut] /= 2
                upper = bundles[cut]
                upper.patches[:, side] += 1
                bundles, axes = bundles + upper, np.concatenate([axes, axes[cut]])
        return bundles

    def _blockers(self) -> tuple[int, ...]:
        return tuple(int(i) for i in np.argsort(-self._blame, kind="stable") if self._blame[i] > 0)


def _cuts(boxes: Floats, sway: Floats) -> Ints:
    """Along which axis to cut each end of each bundle, or -1.

    Cutting only the axes that sway the verdict leaves long thin patches along a straight edge,
    where square ones would number thousands.
    """
    sizes = boxes[:, :, 1] - boxes[:, :, 0]
    step = boxes[:, 1].mean(axis=1) - boxes[:, 0].mean(axis=1)
    widths = sizes.copy()
    widths[:, :, 2] *= np.maximum(norm(step[:, :2]) / (norm(step) + 1e-9), 0.25)[:, None]
    widest = widths.max(axis=(1, 2), keepdims=True) + 1e-12
    score = np.where(widths * _SLIMMEST > widest, sway, 0) + 0.05 * widths / widest
    score[sizes < _SMALLEST] = -1
    best = score.max(axis=2)
    worth = (best > 0) & (best >= 0.5 * best.max(axis=1, keepdims=True))
    return np.where(worth, score.argmax(axis=2), -1)
