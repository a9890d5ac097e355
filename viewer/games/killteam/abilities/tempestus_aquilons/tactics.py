"""Drop and Secure, Sudden Offensive and the Remote Overseer."""

import math
from collections.abc import Iterator

from viewer.games.engine.decisions import Flow, Option, choose, confirm
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.damage import say_roll
from viewer.games.killteam.dice.attacks import Attack
from viewer.games.killteam.dice.rolls import d6
from viewer.games.killteam.hooks import Ability, WeaponUse
from viewer.games.killteam.state import (
    MarkerState,
    OperativeState,
    Until,
)
from viewer.geometry.units import INCH

_SECURE, _SUDDEN, _OVERSEER = "Drop and Secure", "Sudden Offensive", "Remote Overseer"
_LEFT = "sudden activations left"


class AquilonTactics(TeamRule):
    """The ploys that select a marker or count activations, and a re-roll for initiative."""

    keyword = "Tempestus Aquilon"

    @property
    def _secured(self) -> str:
        return f"{self.side.name}'s {_SECURE}"

    def _crowd(self, marker: MarkerState) -> int:
        """The size of the smaller side that is near the marker."""
        sides = self.friends(), self.enemies()
        return min(
            sum(self.geometry.across(one, marker) < 4 * INCH for one in own) for own in sides
        )

    def _secure(self) -> Flow[None]:
        every = sorted(
            self.state.markers, key=lambda one: (one.kind != "objective", -self._crowd(one))
        )
        options = [Option(marker.name, marker) for marker in every]
        marker = yield from choose(self.player, _SECURE, f"{_SECURE}: which marker?", options)
        marker.tokens.put(self._secured, Until.TURNING_POINT)

    def _count(self) -> None:
        team = len(self.friends()) + len(self.battle.reserves(self.player))
        self.side.tokens.put(_LEFT, Until.TURNING_POINT, math.ceil(team / 2))

    def gambits(self, player: int) -> Iterator[Ability]:
        if player == self.player:
            yield self.strategy_ploy(_SUDDEN, lambda: self.state.turning_point > 1, self._count)
            yield self.strategy_ploy(
                _SECURE,
                lambda: (
                    self.side.cp > 1 and any(map(self._crowd, self.battle.markers("objective")))
                ),
                self._secure,
                lambda: None if self.state.markers else "there is no marker",
            )

    def control_change_at(self, marker: MarkerState, contesting: list[OperativeState]) -> int:
        return self._secured in marker.tokens and any(map(self.is_friend, contesting))

    def title_for(self, before: Attack, after: Attack) -> str:
        did = {_SUDDEN: after.rules != before.rules, _SECURE: after.dice != before.dice}
        return " and ".join(name for name, does in did.items() if does)

    def attack(self, use: WeaponUse, attack: Attack) -> Attack:
        friend = use.operative
        if not self.is_friend(friend):
            return attack
        if self.side.tokens.count(_LEFT) and self.battle.is_activating(friend):
            attack = attack.gaining("Balanced")
        secured = (marker for marker in self.state.markers if self._secured in marker.tokens)
        if not use.weapon.ranged and attack.dice < 4:
            if any(self.geometry.is_within(friend, marker, 3 * INCH) for marker in secured):
                attack = attack.changed(attacks=1)
        return attack

    def activation_ends(self, operative: OperativeState) -> None:
        if self.is_friend(operative) and self.side.tokens.count(_LEFT):
            self.side.tokens.add(_LEFT, Until.TURNING_POINT, -1)

    def rolled_off(self, results: list[int]) -> Flow[None]:
        if _OVERSEER not in self.side.equipment or f"{_OVERSEER} used" in self.side.tokens:
            return
        own, other = results[self.player], results[1 - self.player]
        prompt = f"It is {own} against {other}. Re-roll with {_OVERSEER}?"
        advised = own < other < 6 and self.state.turning_point > 1
        if (yield from confirm(self.player, _OVERSEER, prompt, None, advised)):
            self.side.tokens.put(f"{_OVERSEER} used")
            results[self.player] = yield from d6(self.player, "roll-off", f"Re-roll the {own}")
            say_roll(self.battle, f"{self.side.name} re-rolls", [results[self.player]])
