"""What each place is worth to one operative for the mission and for later attacks."""

import math
from functools import cached_property

import numpy as np

from viewer.games.killteam.actions.carrying import PickUp, marker_actions
from viewer.games.killteam.actions.menu import actions_of
from viewer.games.killteam.bots.expert.crit_op import contest_reach, nearness
from viewer.games.killteam.bots.expert.danger import Danger
from viewer.games.killteam.bots.expert.estimates import reach_of, spreads
from viewer.games.killteam.bots.expert.knowledge import radius
from viewer.games.killteam.killzones.doorways import Doorway
from viewer.games.killteam.killzones.teleport import middle_of
from viewer.games.killteam.missions.objectives import ObjectiveAction, too_early
from viewer.games.killteam.state import MarkerState, OperativeState
from viewer.geometry.arrays import Floats, Point, norm
from viewer.geometry.units import INCH
from viewer.sight.limits import VANTAGE_STEPS

_APPROACH, _CLOSING = 0.55, 0.85  # the share of a shot, or a fight, that being near is worth
_PERCH = 0.15  # the share of a shot that Vantage is worth to a weapon with no Range
_CROWDING = 0.13  # about the chance that a close friend draws a Blast or a Torrent
_OPENING = 0.45  # the worth of opening a hatchway that is in its way
_LAGGING = 0.3  # the share of a turning point's worth that is lost by spending it on the way
_PAD = 0.1  # the worth of starting its next activation with a choice of two places
ON_PAD = 20.0  # mm from the middle of a teleport pad
_FROM_EDGES = 6 * INCH  # of a banner's middle


class Ground:
    """Scores places for one operative, danger aside. It reads only its own player's secrets."""

    def __init__(self, danger: Danger, operative: OperativeState) -> None:
        self.danger, self.operative, self.battle = danger, operative, danger.battle
        self.markers, self.knowledge = danger.worth.markers, danger.knowledge
        self.side = self.battle.state.sides[operative.player]
        self.may_contest = self.battle.may_contest(operative)

    @cached_property
    def pads(self) -> list[Point]:
        """The middle of each teleport pad."""
        pads = self.battle.geometry.terrain.teleport_pads
        return [middle_of(pad) for pad in pads]

    def walk(self, spots: Floats, goal: Point) -> Floats:
        """The distance from each place to a goal, on foot or by teleport pads."""
        to_goal = self.knowledge.own_walk_to(self.operative, goal)
        found = to_goal(spots)
        if self.pads:
            onward = float(to_goal(np.array(self.pads)).min())
            for pad in self.pads:
                to_pad = self.knowledge.own_walk_to(self.operative, pad)(spots)
                # Getting onto the pad takes a move of its own, however near it is.
                first = np.where(to_pad < 0.6 * INCH, 0.0, to_pad + 2 * INCH)
                found = np.minimum(found, first + 4 * INCH + onward)
        return found

    def picking_up(self, marker: MarkerState) -> float:
        """The worth of picking this marker up."""
        if marker.kind == "objective":
            return 1.3 * max(self.markers.weight("crit op"), 0.5)
        if marker.kind == "banner":
            return 1.5 * (marker.owner != self.operative.player)
        is_scoring = marker.kind in ("intelligence", "retrieval")
        return 1.6 * self.markers.weight("tac op") if is_scoring else 0.0

    @cached_property
    def _stakes(self) -> dict[MarkerState, float]:
        """The worth of being at each marker when the next turning point begins."""
        me, markers = self.operative, self.markers
        if not self.may_contest:
            return {}
        stakes = {marker: markers.staying_near(me, marker) for marker in markers.contested}
        tasks: list[tuple[MarkerState, float]] = []
        for action in actions_of(self.battle, me):
            if isinstance(action, ObjectiveAction) and action.name in ("Retrieve", "Plant Device"):
                idle = (one for one in stakes if action.terms(one) or action.is_idle(one))
                tasks += [(one, 0.7) for one in set(stakes) - set(idle) if one.kind == "objective"]
        for action in marker_actions(self.battle, me):
            if isinstance(action, PickUp) and action.marker not in stakes:
                tasks.append((action.marker, 0.5 * self.picking_up(action.marker)))
        for marker, worth in tasks if markers.turns_left else ():
            gap = math.dist(me.at, marker.at) - INCH
            ahead = sum(math.dist(one.at, marker.at) < gap for one in self.danger.friends)
            stakes[marker] = stakes.get(marker, 0.0) + worth / (1 + ahead)
        return stakes

    def _for_markers(self, spots: Floats) -> Floats:
        me, markers = self.operative, self.markers
        found = np.zeros(len(spots))
        later: list[Floats] = [np.zeros(len(spots))] * 2
        ahead: list[Floats] = []
        for marker, stake in self._stakes.items():
            contests = markers.contests(me, spots, marker)
            if marker in markers.tallies and contests.any():
                found += contests * markers.holding(me, marker)
            gaps = np.maximum(self.walk(spots, marker.at) - contest_reach(me), 0.3 * INCH)
            later.append(stake * nearness(me, gaps * (1 - contests)))
            if marker.kind == "objective" and self._is_needed(marker):
                ahead.append(gaps)
        if ahead and markers.turns_left:
            found -= self._lagging(np.min(ahead, axis=0))
        second, best = np.sort(later, axis=0)[-2:]
        return np.asarray(found + best + 0.3 * second)

    def _is_needed(self, marker: MarkerState) -> bool:
        """Its own side's marker needs only the two that are nearest."""
        me = self.operative
        if marker.owner != me.player:
            return True
        able = [one.at for one in self.danger.friends if self.battle.may_contest(one)]
        walk = self.knowledge.walk_to(me.player, marker.at)(np.array([me.at, *able]))
        return bool((walk[1:] < walk[0]).sum() < 2)

    def _lagging(self, gaps: Floats) -> Floats:
        """The worth of the turning points that it would spend in walking so far to a marker."""
        me, worth = self.operative, self.danger.worth
        turns = np.maximum(gaps - me.card.move, 0) / (me.card.move + 2 * INCH)
        turns = turns - 0.8 * np.maximum(turns - self.markers.turns_left, 0)  # too late anyway
        ranged, melee = worth.offence(me)
        reaches = map(reach_of, self.knowledge.guns(me))
        shoots_from_afar = ranged > melee and math.inf in reaches
        return np.asarray(_LAGGING * turns * worth.for_a_turn(me) / (1 + shoots_from_afar))

    def past_centre(self, spots: Floats) -> Floats:
        """How far each place is into the enemy's territory, which is negative short of it."""
        half = self.battle.half(self.operative.player)
        depth = spots[:, half.axis] if half.is_low else half.board[half.axis] - spots[:, half.axis]
        return np.asarray(depth - half.board[half.axis] / 2)

    def _for_tac_op(self, spots: Floats) -> Floats:
        me, tac_op, later = self.operative, self.side.tac_op, self.markers.turns_left > 0
        if tac_op not in ("Envoy", "Plant Banner", "Flank", "Rout") or not self.may_contest:
            return np.zeros(len(spots))
        over = self.past_centre(spots) - radius(me) - 1
        found = 0.25 * later * nearness(me, np.maximum(-over, 0))
        if tac_op == "Envoy":
            found *= "has been the envoy" not in me.tokens
            found += (over > 0) * ("envoy" in me.tokens) * (2 - me.tokens.says("envoy", "hurt"))
        elif tac_op == "Plant Banner":
            found *= not self.battle.markers("banner", me.player)
        elif tac_op == "Flank" and not too_early(self.battle):
            found += (over > 0) * self._flanking(spots)
        return found * self.markers.weight("tac op")

    def _flanking(self, spots: Floats) -> Floats:
        me, half = self.operative, self.battle.half(self.operative.player)
        leads = [0, 0]
        for one in (*self.danger.friends, *self.danger.enemies):
            if one is not me and self.past_centre(np.array([one.at]))[0] > radius(one):
                sign = 1 if one.player == me.player else -1
                leads[one.at[1 - half.axis] > half.width / 2] += sign * one.card.apl
        worth = [1.0 if -me.card.apl < lead <= 0 else 0.25 for lead in leads]
        across = spots[:, 1 - half.axis] - half.width / 2
        return np.asarray(np.where(across > 0, worth[1], worth[0]) * (abs(across) > radius(me)))

    def planting(self, spots: Floats) -> Floats:
        """The worth of planting its banner from each place."""
        me, half = self.operative, self.battle.half(self.operative.player)
        if too_early(self.battle) or self.battle.markers("banner", me.player):
            return np.zeros(len(spots))
        is_central = abs(spots[:, 1 - half.axis] - half.width / 2) < half.width / 2 - _FROM_EDGES
        able = is_central & (self.past_centre(spots) > -radius(me)) & (spots[:, 2] < INCH)
        worth = (1.8 + 0.4 * self.markers.turns_left) * self.markers.weight("tac op")
        gaps = [norm(spots - enemy.at) for enemy in self.danger.enemies]
        crowd = sum((np.clip(1 - gap / (9 * INCH), 0, 1) for gap in gaps), np.zeros(len(spots)))
        return np.asarray(able * worth / (1 + 0.3 * crowd))

    def _for_attacks(self, spots: Floats) -> Floats:
        me, enemies = self.operative, self.danger.enemies
        if not (enemies and self.markers.turns_left):
            return np.zeros(len(spots))
        ranged, melee = self.danger.worth.offence(me)
        nearest = sorted(enemies, key=lambda enemy: math.dist(enemy.at, me.at))[:4]
        gaps = np.min([self.danger.stances(one).walk(spots) for one in nearest], axis=0)
        longest = max(map(reach_of, self.knowledge.guns(me)), default=0.0)
        shooting = ranged * nearness(me, np.maximum(gaps - min(longest, 9 * INCH), me.card.move))
        charging = melee * nearness(me, np.maximum(gaps - 3 * INCH, me.card.move / 2))
        found = np.maximum(_APPROACH * shooting, _CLOSING * charging)
        is_high = spots[:, 2] >= VANTAGE_STEPS[0]
        for pad in self.pads:
            found += _PAD * (norm(spots - pad) < ON_PAD)
        return np.asarray(found + _PERCH * ranged * (longest == math.inf) * is_high)

    @cached_property
    def _splash(self) -> float:
        """The most harm that it could take from a shot at a friend beside it."""
        me, knowledge = self.operative, self.knowledge
        guns = ((one, gun) for one in self.danger.enemies for gun in knowledge.guns(one))
        shots = (knowledge.shot(one, gun, me) for one, gun in guns if spreads(gun))
        return max((self.danger.worth.harm(me, shot) for shot in shots), default=0.0)

    def _hazards(self, spots: Floats) -> Floats:
        me, found = self.operative, np.zeros(len(spots))
        for mine in self.battle.markers("mine"):
            found += norm(spots - mine.at) < 2.4 * INCH
        close = np.zeros(len(spots))
        for friend in self.danger.friends if self._splash else ():
            if friend is not me and not friend.ready:
                close += norm(spots - friend.at) < 2 * INCH + radius(me) + radius(friend)
        found += _CROWDING * self._splash * np.sqrt(close)
        return found

    def standing(self, spots: Floats) -> Floats:
        """The worth of ending its activation at each of (n, 3) places."""
        gains = self._for_markers(spots) + self._for_tac_op(spots) + self._for_attacks(spots)
        return gains - self._hazards(spots)

    @cached_property
    def _goal(self) -> Point:
        """The marker or the enemy that draws it most."""
        me, here = self.operative, np.array([self.operative.at])
        urges = {marker.at: stake + 0.1 for marker, stake in self._stakes.items()}
        if self.danger.enemies:
            enemy = min(self.danger.enemies, key=lambda one: math.dist(one.at, me.at))
            urges[enemy.at] = 0.5 * _APPROACH * max(self.danger.worth.offence(me))
        appeal = {at: urge * nearness(me, self.walk(here, at))[0] for at, urge in urges.items()}
        return max(appeal, key=appeal.__getitem__, default=me.at)

    def opening(self, doorway: Doorway) -> float:
        """The worth of opening a hatchway or a breach point, from the side that it is on."""
        if doorway.feature.is_open:
            return 0.0
        sides = doorway.middle * [1, 1, 0] + np.outer([1.2, -1.2], doorway.across) * INCH
        beyond, before = self.walk(
            sides[:: -1 if doorway.side(self.operative.at) else 1], self._goal
        )
        return _OPENING * bool(beyond < before - 2 * INCH)
