"""The Sapper's mine (DK-30, DK-31)."""

from viewer.games.engine.decisions import Flow
from viewer.games.killteam import markers
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.action import ActionContext
from viewer.games.killteam.actions.carrying import Place
from viewer.games.killteam.actions.moves import Dash
from viewer.games.killteam.actions.performing import offer
from viewer.games.killteam.dice.attacks import Attack
from viewer.games.killteam.hooks import WeaponUse
from viewer.games.killteam.state import MarkerState, OperativeState
from viewer.geometry.units import INCH
from viewer.sight.teams.strikes import is_shielded_from
from viewer.table.weapons import Weapon

_MINE, _LAYER, _DETONATE = "remote mine", "Mine Layer", "Detonate*"


class Sapper(TeamRule):
    """Gives the Sapper its mine to carry, place and detonate."""

    title = "Condensed Environment"
    keyword = "Death Korps"

    def _mines(self) -> list[MarkerState]:
        return self.battle.markers(_MINE, self.player)

    def selection_ends(self) -> None:
        for operative in self.state.operatives:
            is_spent = "Remote detonator used" in operative.tokens
            if self.is_friend(operative, _LAYER) and not self._mines() and not is_spent:
                mine = markers.new_marker(self.battle, _MINE, self.player)
                markers.pick_up(self.battle, mine, operative)

    def pick_up_cost(self, operative: OperativeState, marker: MarkerState) -> int | None:
        return 0 if marker in self._mines() and self.is_friend(operative, _LAYER) else None

    def performed(self, context: ActionContext) -> Flow[None]:
        action = context.action
        if isinstance(action, Place) and action.marker in self._mines():
            if action.operative.is_standing:
                yield from offer(Dash(self.battle, action.operative), _LAYER)

    def _detonates(self, operative: OperativeState, weapon: Weapon) -> bool:
        return _DETONATE in weapon.rules and self.is_friend(operative)

    def bars_weapon(self, operative: OperativeState, weapon: Weapon) -> str | None:
        if self._detonates(operative, weapon) and all(marker.carrier for marker in self._mines()):
            return "the mine is not placed"
        return None

    def unaimed_targets(
        self, operative: OperativeState, weapon: Weapon
    ) -> list[OperativeState] | None:
        if not self._detonates(operative, weapon):
            return None
        geometry = self.geometry
        return [
            other
            for mine in self._mines()[:1]
            for other in self.battle.present()
            if not mine.carrier
            and other.is_standing
            and geometry.is_within(other, mine, 2 * INCH)
            and not is_shielded_from(geometry.table, geometry.marker(mine), geometry.figure(other))
        ]

    def attack(self, use: WeaponUse, attack: Attack) -> Attack:
        is_confined = self.state.close_quarters and self._detonates(use.operative, use.weapon)
        return attack.gaining("Lethal 5+") if is_confined else attack

    def weapon_used(self, operative: OperativeState, weapon: Weapon) -> None:
        for mine in self._mines()[:1] if self._detonates(operative, weapon) else ():
            markers.remove(self.battle, mine)
