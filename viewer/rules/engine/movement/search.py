"""The cheapest way to every site of a chart, in whole inches."""

from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from viewer.geometry.arrays import Floats, Ints, norm
from viewer.geometry.units import INCH
from viewer.rules.engine.movement.charts import ESCAPES, Chart
from viewer.rules.engine.movement.climbs import climbs
from viewer.rules.engine.movement.legs import Footing
from viewer.rules.engine.movement.moves import HAIR, LANDING_STEP, LEAST_CLIMB, Path, inches

NEVER = 10_000  # inches
_STANDING, _FALLING = 0, 1  # whether it may go on along the level, or must drop or climb


class Search:
    """Costs are small whole numbers, so all the nodes of one cost are expanded at once.

    A node is a site, a height, and whether the base is in the air there after leaving an edge.
    """

    def __init__(self, chart: Chart, goal: int | None = None) -> None:
        self.chart, self._shape = chart, (2, *chart.free.shape)
        size = 2 * chart.free.size
        self.cost = np.full(size, NEVER)
        self._rank = np.full(size, float(NEVER))  # the cost, less a little for what is unspent
        self._parent = np.full(size, -1)
        self._free_drop = np.zeros(size)
        self._saved = np.zeros(size)  # inches, by a ladder
        self._may_jump, self._may_climb = np.zeros((2, size), dtype=bool)
        self._spreads = np.tile(~chart.doubtful.ravel(), 2)
        self._budget = chart.budget
        self._to_goal = chart.to_go

        self._begin()
        for cost in range(chart.budget + 1):
            if goal is not None:
                self._budget = min(self._budget, int(self.cost[self.node(goal, -1)]))
            if chart.limits.may_drop and len(chart.z) > 1:
                self._drop(self._frontier(cost), cost)
            if cost >= self._budget:
                break
            nodes = self._frontier(cost)
            if chart.limits.may_climb and len(chart.z) > 1:
                self._climb(nodes[self._may_climb[nodes]], cost)
            nodes = nodes[nodes < chart.free.size]
            layers = nodes // len(chart.xy)
            for layer in np.unique(layers).tolist():
                self._spread(layer, nodes[layers == layer], cost)

    def node(self, layer: Any, site: Any, state: Any = _STANDING) -> Any:
        return (state * self._shape[1] + layer) * self._shape[2] + site % self._shape[2]

    def costs(self, layer: int) -> Ints:
        return self.cost.reshape(self._shape)[_STANDING, layer]

    def path(self, node: int) -> Path:
        found = []
        while (parent := int(self._parent[node])) >= 0:
            (_, _), (before, layer), (origin, site) = np.unravel_index([parent, node], self._shape)
            found.append(self.chart.point(int(layer), int(site)))
            if before != layer and origin != site:  # a jump, and the step at its end
                found.append(self.chart.point(int(before), int(site)))
            node = parent
        return tuple(reversed(found))

    def _frontier(self, cost: int) -> Ints:
        nodes = np.flatnonzero((self.cost == cost) & self._spreads)
        return nodes[cost + self._to_goal[nodes % self._shape[2]] <= self._budget]

    def _begin(self) -> None:
        chart, home = self.chart, self.chart.home
        start = self.node(home, 0)
        self.cost[start], self._rank[start] = 0, -1
        self._free_drop[start] = chart.limits.free_drop
        self._may_jump[start] = chart.perch[home, 0]
        self._may_climb[start] = True
        if chart.free[home, 0] and chart.near[home, 0] and not chart.doubtful[home, 0]:
            return
        # It is within 1" of an enemy behind terrain, or a little out of place. The checker
        # itself must pass its first leg.
        self._spreads[start] = False
        usable = chart.free[home] & chart.held[home]
        for near in range(1, ESCAPES // 2 + 1):
            site = near if usable[near] else near + ESCAPES // 2
            if usable[site]:
                try:
                    legs, _ = chart.checker.check_way([chart.point(home, site)])
                except ValueError:
                    continue
                if legs.footing is Footing.HELD:
                    cost = np.array([round(legs.increments[0].cost / INCH)])
                    self._offer(np.array([start]), self.node(home, np.array([site])), cost, False)

    def _offer(
        self,
        parents: Ints,
        nodes: Ints,
        costs: Floats | Ints,
        keeps_jump: Any,
        dropped: Any = 0.0,
        saves: Any = 0.0,
        may_climb: Any = True,
        length: Any = 0.0,
    ) -> None:
        """Takes the best of these for each node, if it beats what is known."""
        free_drop = np.maximum(self._free_drop[parents] - dropped, 0)
        saved = self._saved[parents] + saves
        may_jump = self._may_jump[parents] & keeps_jump
        rank = costs - _credit(free_drop, saved)
        some = np.flatnonzero((costs <= self._budget) & (rank < self._rank[nodes] - 1e-9))
        some = some[np.argsort((rank + 1e-9 * length)[some], kind="stable")]
        some = some[np.unique(nodes[some], return_index=True)[1]]
        best = nodes[some]
        self.cost[best], self._rank[best], self._parent[best] = (
            costs[some],
            rank[some],
            parents[some],
        )
        self._free_drop[best], self._saved[best] = free_drop[some], saved[some]
        self._may_jump[best] = (
            may_jump[some] | self.chart.perch.ravel()[best % self.chart.free.size]
        )
        self._may_climb[best] = np.broadcast_to(may_climb, nodes.shape)[some]

    def _drop(self, nodes: Ints, cost: int) -> None:
        chart = self.chart
        _, layer, site = np.unravel_index(nodes, self._shape)
        nodes, site, layer = nodes[layer > 0], site[layer > 0], layer[layer > 0]
        if not len(nodes):
            return
        below = np.arange(len(chart.z)) < layer[:, None]
        which, to = np.nonzero(below & chart.held[:, site].T & chart.shafts(layer, site))
        nodes, layer, site = nodes[which], layer[which], site[which]
        height = chart.z[layer] - chart.z[to]
        paid = inches(np.maximum(height - self._free_drop[nodes], 0))  # TER-16
        costs = cost + paid + chart.decks[layer, site] - chart.decks[to, site]
        self._offer(nodes, self.node(to, site), costs, False, dropped=height)

    def _climb(self, nodes: Ints, cost: int) -> None:
        chart = self.chart
        state, layer, site = np.unravel_index(nodes, self._shape)
        able = chart.held[layer, site] | (state == _FALLING)
        nodes, layer, site = nodes[able], layer[able], site[able]
        ups, ladder = np.zeros((2, len(nodes), len(chart.z)), dtype=bool)
        for index in np.unique(layer).tolist():
            some = np.flatnonzero(layer == index)
            some = some[chart.near[index + 1 :, site[some]].any(axis=0)]
            if len(some):
                low, highs = float(chart.z[index]), chart.z.tolist()
                ups[some], ladder[some] = climbs(chart.ground, chart.xy[site[some]], low, highs)
        if not ups.any():
            return
        which, to = np.nonzero(ups & chart.near[:, site].T & chart.shafts(layer, site))
        nodes, layer, site, laddered = nodes[which], layer[which], site[which], ladder[which, to]
        paid = np.maximum(inches(chart.z[to] - chart.z[layer]), LEAST_CLIMB)
        # EQ-9: the ladder goes to the climb where it saves most.
        saves = np.maximum(paid - 1 - self._saved[nodes], 0) * (
            laddered & chart.limits.may_use_ladder
        )
        costs = cost + paid - saves + chart.decks[to, site] - chart.decks[layer, site]
        self._offer(nodes, self.node(to, site), costs, True, saves=saves)

    def _spread(self, layer: int, nodes: Ints, cost: int) -> None:
        chart, sites = self.chart, nodes % self._shape[2]
        ends = np.flatnonzero(chart.free[layer] & (chart.near[layer] | self._may_jump[nodes].any()))
        targets = self.node(layer, ends, np.where(chart.held[layer, ends], _STANDING, _FALLING))
        # The most that a leg to each may cost and still be of use.
        credit = _credit(self._free_drop[nodes], self._saved[nodes]).max()
        most = np.minimum(
            np.ceil(self._rank[targets] + credit - 1e-9) - 1, self._budget - self._to_goal[ends]
        )
        useful = most > cost
        if not useful.any():
            return
        ends, targets, most = ends[useful], targets[useful], most[useful] - cost
        a, b = chart.xy[sites], chart.xy[ends]
        squares = cdist(a, b, "sqeuclidean")
        i, j = np.nonzero((squares <= (most * INCH + 0.001) ** 2) & (squares > 0.01))
        if layer_is_raised := chart.z[layer] > 0:
            patch = chart.patches(layer)
            some = (patch[sites[i]] == patch[ends[j]]) | self._may_jump[nodes[i]]
            i, j = i[some], j[some]
        some = chart.open_legs(layer, sites[i], ends[j])
        i, j = i[some], j[some]
        if not len(i):
            return
        walked = may_climb = np.ones(len(i), dtype=bool)
        jumped = ~walked
        if layer_is_raised:
            walked, jumped = chart.walks(layer, sites[i], ends[j]), self._may_jump[nodes[i]]
            jumped[jumped] = chart.jumps(layer, sites[i[jumped]], ends[j[jumped]])
            some = walked | jumped
            i, j, walked, jumped = i[some], j[some], walked[some], jumped[some]
            may_climb = jumped | chart.held[layer, ends[j]]
            walked &= chart.held[layer, ends[j]]  # to climb on from the air, it must have jumped
        a, b = a[i], b[j]
        length = norm(b - a)
        costs = cost + inches(length)
        for gate in chart.gates[layer]:
            costs += gate.crossed(a, b, chart.ground.base)
        self._offer(nodes[i], targets[j], costs, walked, may_climb=may_climb, length=length)
        if jumped.any():
            self._land(layer, nodes[i[jumped]], ends[j[jumped]], costs[jumped], length[jumped])

    def _land(self, layer: int, nodes: Ints, ends: Ints, costs: Floats, length: Floats) -> None:
        """TER-19: these jumps may end a little higher or lower, for nothing."""
        chart = self.chart
        is_close = np.abs(chart.z - chart.z[layer]) <= LANDING_STEP + HAIR
        for to in np.flatnonzero(is_close & chart.held.any(axis=1)).tolist():
            if to != layer and chart.z[to] in chart.walked:
                is_new = chart.landings(layer, to, nodes % len(chart.xy), ends)
                some = np.flatnonzero(is_new & chart.held[to, ends])
                if not len(some):
                    continue
                some = some[chart.steps(np.full(len(some), layer), ends[some])[:, to]]
                targets = self.node(to, ends[some])
                self._offer(nodes[some], targets, costs[some], False, length=length[some])


def _credit(free_drop: Floats, saved: Floats) -> Floats:
    """Less than an inch, so that it only breaks ties."""
    return 0.4 * (saved == 0) + 0.4 * np.minimum(free_drop / (10 * INCH), 1)
