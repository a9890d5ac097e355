"""Obelisk Nodes: placing and moving them, and the rules of their matrix that need code."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import shapely
from shapely.affinity import translate

from viewer.games.engine.decisions import Flow, Option, choose, confirm
from viewer.games.killteam import markers, ploys
from viewer.games.killteam.abilities.matrix import (
    AS_NODE,
    INTERVENES,
    NODE,
    crossings,
    is_in_matrix,
    matrix,
)
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.action import Action
from viewer.games.killteam.dice.attacks import Attack
from viewer.games.killteam.dice.rolls import d3
from viewer.games.killteam.hooks import Ability, FightSequence, Modifiable, WeaponUse
from viewer.games.killteam.movement import Move
from viewer.games.killteam.state import MarkerState, OperativeState, Phase, Until
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH
from viewer.sight.distances import between, length_of, route
from viewer.sight.limits import within
from viewer.table.markers import Marker
from viewer.table.table import Thing
from viewer.table.terrain import Part

_MATRIX, _ANIMATE, _AWAKENED = (
    "Obelisk Node Matrix",
    "Animate Obelisk Nodes",
    "Awakened Obelisk Nodes",
)
_RESPONSE, _SOULDRAIN, _FREE = "Nodal Response", "Souldrain", "free animations"
_SHIELDING, _AMPLIFYING = "Hypershielding", "Transdynamic Amplification"
_STRATEGY_PLOYS = _AMPLIFYING, _SHIELDING, _SOULDRAIN, "Cryptogravitic Repulsion"
_MOST_APL = 3


class NodeRule(TeamRule):
    """The base of the rules that ask about the side's nodes, or move them."""

    keyword = "Canoptek Circle"

    def is_inside(self, operative: OperativeState) -> bool:
        """Whether it is within this side's matrix."""
        return is_in_matrix(self.battle, self.player, operative)

    def shift(self, node: MarkerState, reach: float) -> Flow[float]:
        """Let the player move a node up to so far horizontally, and give how far it went."""
        start, half = node.at, self.battle.half(self.player)

        def fault(placed: Marker) -> str | None:
            is_near = within(math.dist(placed.at[:2], start[:2]), reach)
            return None if is_near else f"it moves no more than {self.battle.length(reach)}"

        def spots() -> list[Pose]:
            middle = half.board[half.axis] / 2
            every = markers.around((*start[:2], 0.0), (reach, reach / 2))
            is_forward = abs(start[half.axis] - middle) < 3 * INCH
            ahead = sorted(every, key=lambda pose: -half.depth(pose.at))
            return [Pose(start), *ahead] if is_forward else ahead

        placing = markers.placing(self.battle, self.player, node, fault, spots, optional=True)
        if (at := (yield from markers.chosen_point(placing))) and at != start:
            markers.place(self.battle, node, at)
        return math.dist(node.at[:2], start[:2])


class ObeliskNodeMatrix(NodeRule):
    """Places and moves the nodes, which control markers and raise the APL of friends between."""

    def _place(self) -> Flow[None]:
        half = self.battle.half(self.player)

        def fault(placed: Marker) -> str | None:
            is_home = half.territory.holds(placed.disc)
            return None if is_home else "it would not be wholly within its side's territory"

        def spots(index: int) -> list[Pose]:
            middle = next(markers.spread(half.territory)).at
            corners = list(markers.around(middle, (3.5 * INCH,), 3))[1:]
            near = partial(math.dist, corners[index].at)
            return sorted(markers.spread(half.territory), key=lambda pose: near(pose.at))

        for index in range(3):
            node = markers.new_marker(self.battle, NODE, self.player)
            placing = markers.placing(self.battle, self.player, node, fault, partial(spots, index))
            if at := (yield from markers.chosen_point(placing)):
                markers.place(self.battle, node, at)

    def _move(self) -> Flow[None]:
        for node in self.battle.markers(NODE, self.player):
            yield from self.shift(node, 3 * INCH)

    def gambits(self, player: int) -> Iterator[Ability]:
        if player == self.player and self.state.turning_point == 1:
            yield Ability(_MATRIX, self._place, advised=lambda: True)
        elif player == self.player and self.battle.markers(NODE, player):
            yield Ability(_MATRIX, self._move, advised=lambda: True)

    def _is_raised(self, operative: OperativeState) -> bool:
        return self.is_friend(operative) and self.is_inside(operative)

    def apl_changes(self, operative: OperativeState, changes: list[int]) -> list[int]:
        return [*changes, 1] if self._is_raised(operative) else changes

    def final_apl_changes(self, operative: OperativeState, changes: list[int]) -> list[int]:
        if operative.card.apl + sum(changes) > _MOST_APL and self._is_raised(operative):
            return [*changes, -1]
        return changes

    def _is_beside(self, placed: Thing) -> bool:
        geometry = self.geometry
        nodes: list[Thing] = [
            *map(geometry.marker, self.battle.markers(NODE, self.player)),
            *(geometry.figure(one) for one in self.friends() if AS_NODE in one.tokens),
        ]
        # The way round walls takes long to find, and is never the shorter.
        near = (node for node in nodes if length_of(between(node, placed)) < 2 * INCH)
        return any(within(length_of(route(geometry.table, node, placed)), INCH) for node in near)

    def claims(self, marker: MarkerState) -> bool:
        return marker.kind != NODE and self._is_beside(self.geometry.thing(marker))

    def acts_from_afar(self, action: Action, subject: MarkerState | Part) -> bool:
        if action.name == "Retrieve" or not self.is_friend(
            action.operative, "Obelisk Node Control"
        ):
            return False
        if isinstance(subject, Part):
            return self._is_beside(subject)
        is_sole = sum(rule.claims(subject) for rule in self.battle.rules) == 1
        is_contested = self.battle.contesting(1 - self.player, subject)
        return self.claims(subject) and is_sole and not is_contested

    def targeted(self, use: WeaponUse) -> Flow[None]:
        is_own = self.is_friend(use.operative)
        if is_own:
            matters = use.role == "shooting" and self.in_force(_AMPLIFYING)
        else:
            is_shielded = use.role == "shooting" and self.in_force(_SHIELDING)
            matters = is_shielded or self.can_pay("Shield Flare")
        if not matters or self.is_inside(use.opponent):
            return
        if len(crossings(self.battle, self.player, use.operative, use.opponent)) > 1:
            prompt = f"Does {use.operative.name} draw its lines so that the matrix intervenes?"
            if (yield from confirm(use.operative.player, _MATRIX, prompt, use, is_own)):
                self.side.tokens.put(INTERVENES, Until.SEQUENCE)

    def fight_begins(self, sequence: FightSequence) -> Flow[None]:
        for use in filter(None, sequence.uses):
            yield from self.targeted(use)


class AnimateObeliskNodes(NodeRule):
    """Moves the nodes in place of an activation or a counteraction."""

    ploys = (_ANIMATE,)

    def selection_ends(self) -> Flow[None]:
        if _AWAKENED in self.side.equipment and _FREE not in self.side.tokens:
            count = yield from d3(self.player, _AWAKENED, f"Roll for {_AWAKENED}")
            self.side.tokens.put(_FREE, value=count)

    def ploy_cost(self, player: int, ploy: str, cost: int) -> int:
        is_free = (player, ploy) == (self.player, _ANIMATE) and self.side.tokens.count(_FREE)
        return 0 if is_free else cost

    def turn_begins(self, player: int, is_spent: Modifiable) -> Flow[None]:
        own = self.battle.markers(NODE, self.player)
        if player != self.player or is_spent.value or not own:
            return
        is_idle = not any(friend.ready for friend in self.friends())
        if not (yield from self.offer(_ANIMATE, "in place of a turn", None, is_idle, spare_cp=3)):
            return
        if self.side.tokens.count(_FREE):
            self.side.tokens.add(_FREE, amount=-1)
        is_spent.value, left = True, 6
        for node in own:
            if left > 0:
                moved = yield from self.shift(node, left * INCH)
                left -= next(inches for inches in range(7) if within(moved, inches * INCH))


class NodalResponse(NodeRule):
    """Changes a strategy ploy, or uses one, in a friend's activation."""

    ploys = (_RESPONSE,)

    def _options(self, cp: int) -> list[Option[tuple[str | None, str]]]:
        price = partial(ploys.cost, self.battle, self.player)
        used = [ploy for ploy in _STRATEGY_PLOYS if self.in_force(ploy)]
        return [
            Option(f"Change {old} to {new}" if old else f"Use {new}", (old, new))
            for old in (*used, None)
            for new in _STRATEGY_PLOYS
            if new not in used and price(new) - (price(old) if old else 0) <= cp
        ]

    def _respond(self) -> Flow[None]:
        prompt = f"What does {_RESPONSE} do?"
        old, new = yield from choose(self.player, _RESPONSE, prompt, self._options(self.side.cp))
        price = partial(ploys.cost, self.battle, self.player)
        if old:
            self.side.tokens.remove(old)
            self.side.cp += min(price(old), price(new))
        ploys.pay(self.battle, self.player, new)

    def abilities(self, operative: OperativeState) -> Iterator[Ability]:
        def check() -> str | None:
            left = self.side.cp - ploys.cost(self.battle, self.player, _RESPONSE)
            return None if self._options(left) else "there is no strategy ploy to change or pay for"

        def advised() -> bool:
            is_near = any(map(self.is_inside, self.enemies()))
            return self.side.cp > 2 and is_near and not self.in_force(_AMPLIFYING)

        if self.is_friend(operative) and self.battle.is_activating(operative):
            terms = Phase.FIREFIGHT, self._respond, check, advised
            yield ploys.as_ability(self.battle, self.player, _RESPONSE, *terms)


class Souldrain(NodeRule):
    """Lessens the melee damage of enemies that have been in the matrix, or fight a friend in it."""

    title = _SOULDRAIN

    def _token(self) -> str:
        return f"{self.side.name}'s {_SOULDRAIN}"

    def _drain(self, operative: OperativeState) -> None:
        if self.state.activation:
            operative.tokens.put(self._token(), Until.ACTIVATION)

    def _is_caught(self, use: WeaponUse) -> bool:
        is_against = self.is_friend(use.opponent) and self.is_inside(use.opponent)
        return is_against or self.is_inside(use.operative)

    def gambits(self, player: int) -> Iterator[Ability]:
        if player == self.player:
            inside = partial(filter, self.is_inside)
            yield self.strategy_ploy(
                _SOULDRAIN, lambda: self.is_close(inside(self.friends()), 6, 2)
            )

    def casualties_removed(self) -> None:
        for enemy in self.enemies() if self.in_force(_SOULDRAIN) else ():
            if self.is_inside(enemy):
                self._drain(enemy)

    def travelled(self, operative: OperativeState, move: Move | None) -> None:
        if not (move and self.is_enemy(operative) and self.in_force(_SOULDRAIN)):
            return
        base, (x, y, _) = self.geometry.figure(operative).base.footprint, operative.at
        corners = [point for leg in move.increments for point in (leg.start, leg.end)]
        bases = [translate(base, point[0] - x, point[1] - y) for point in corners]
        area = matrix(self.battle, self.player)
        if any(area.intersects(shapely.union(*pair).convex_hull) for pair in pairwise(bases)):
            self._drain(operative)

    def fight_begins(self, sequence: FightSequence) -> None:
        for use in filter(None, sequence.uses) if self.in_force(_SOULDRAIN) else ():
            if self.is_enemy(use.operative) and self._is_caught(use):
                self._drain(use.operative)

    def final_attack(self, use: WeaponUse, attack: Attack) -> Attack:
        if use.weapon.ranged or not (self.is_enemy(use.operative) and self.in_force(_SOULDRAIN)):
            return attack
        if self._token() not in use.operative.tokens and not self._is_caught(use):
            return attack
        return attack.changed(normal=-(attack.damage[0] > 2), crit=-(attack.damage[1] > 2))
