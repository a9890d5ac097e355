"""Special Issue Ammunition, and the equipment that offers a choice."""

from collections.abc import Iterator
from functools import partial

from viewer.games.engine.decisions import Flow, Option, choose, confirm
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.action import Action, ActionContext
from viewer.games.killteam.actions.shoot import ShootPlan
from viewer.games.killteam.damage import heal, say_roll
from viewer.games.killteam.dice.attacks import Attack
from viewer.games.killteam.dice.rolls import d3, d6
from viewer.games.killteam.hooks import Ability, WeaponUse
from viewer.games.killteam.state import (
    OperativeState,
    Until,
)
from viewer.table.weapons import Weapon

_AMMUNITION, _RESERVE = "Special Issue Ammunition", "Ammunition Reserve"
_CUFFS, _THRALL = "Sanctus-V Bioscryer Cuffs", "Scrutavore Servo-Thrall"
_FIRED, _LOADED = "special round fired", "special round"
_CUFFED, _HELPED, _SENT = "has used its cuffs", "thrall at hand", "thrall sent"
_THRALL_LOST = "thrall lost"
_ROUNDS = "Piercing Crits 1", "Lethal 5+", "Severe", "Devastating 1", "Saturate", 'Blast 1"'
_AILMENTS = "neutron fragment", "poison", "terrorchem"


class SpecialIssueAmmunition(TeamRule):
    """Gives one Shoot action of a turning point a weapon rule, or two with the reserve."""

    title = _AMMUNITION
    keyword = "Deathwatch"

    def _rounds(self, weapon: Weapon) -> list[str]:
        """Those that may be picked now, any that the weapon lacks first."""
        tokens = self.side.tokens
        has_reserve = _RESERVE in self.side.equipment and f"{_RESERVE} used" not in tokens
        is_thrown = weapon.name.endswith("grenade (equipment)") or weapon.name == "Melta bomb"
        if is_thrown or (_FIRED in tokens and not has_reserve):
            return []
        fresh = [name for name in _ROUNDS if not tokens.says(_FIRED, name)]
        able = [name for name in fresh if not ("Blast" in name and "Torrent" in weapon.rules)]
        own = [rule.name for rule in weapon.rules.rules]
        return sorted(able, key=lambda name: any(map(name.startswith, own)))

    def would_perform(self, context: ActionContext) -> Flow[None]:
        action, plan = context.action, context.plan
        if not (action and isinstance(plan, ShootPlan) and self.is_friend(action.operative)):
            return
        options: list[Option[str | None]] = [Option(n, n) for n in self._rounds(plan.weapon)]
        options.append(Option("None", None))
        prompt = f"Which {_AMMUNITION} does {action.operative.name} use?"
        if name := (yield from choose(self.player, _AMMUNITION, prompt, options, action)):
            if _FIRED in self.side.tokens:
                self.side.tokens.put(f"{_RESERVE} used")
            self.side.tokens.put(_FIRED, Until.TURNING_POINT, name)
            action.operative.tokens.put(_LOADED, Until.ACTION, name)
            self.battle.say("rule", f"{_AMMUNITION}: the weapon has {name}.", rule=_AMMUNITION)

    def attack(self, use: WeaponUse, attack: Attack) -> Attack:
        tokens = use.operative.tokens
        if _LOADED in tokens and use.weapon.ranged and self.is_friend(use.operative):
            return attack.gaining(*(name for name in _ROUNDS if tokens.says(_LOADED, name)))
        return attack


class BioscryerCuffs(TeamRule):
    """Heals, steadies or cleanses an operative once in each of its activations."""

    keyword = "Deathwatch"

    def _ailments(self, operative: OperativeState) -> list[str]:
        return [name for name in operative.tokens.shown() if name.endswith(_AILMENTS)]

    def _why_not(self, operative: OperativeState) -> str | None:
        if _CUFFED in operative.tokens or not self.battle.is_activating(operative):
            return "they are used once in each activation"
        if self.battle.engaging(operative):
            return f"{operative.name} is in an enemy's control range"
        if not (operative.is_wounded or operative.apl_changes or self._ailments(operative)):
            return "there is nothing to mend"
        return None

    def _use(self, operative: OperativeState) -> Flow[None]:
        options = [Option(f"Remove {name}", name) for name in self._ailments(operative)]
        options += [Option("Remove APL changes", "apl")] * bool(operative.apl_changes)
        options += [Option("Regain wounds", "wounds")] * operative.is_wounded
        chosen = yield from choose(self.player, _CUFFS, "What do the cuffs do?", options, operative)
        operative.tokens.put(_CUFFED, Until.ACTIVATION)
        self.battle.say("rule", f"{operative.name} uses {_CUFFS}.", rule=_CUFFS)
        if chosen == "wounds":
            heal(
                self.battle,
                operative,
                (yield from d3(self.player, _CUFFS, "Roll for the wounds regained")),
            )
        elif chosen == "apl":
            operative.apl_changes = []
        elif operative.tokens.count(chosen) > 1:
            operative.tokens.add(chosen, amount=-1)
        else:
            operative.tokens.remove(chosen)

    def _has_cuffs(self, operative: OperativeState) -> bool:
        return _CUFFS in self.side.equipment and self.is_friend(operative)

    def activation_begins(self, operative: OperativeState) -> Flow[None]:
        if (
            self._has_cuffs(operative)
            and self._ailments(operative)
            and not self._why_not(operative)
        ):
            prompt = f"Use {_CUFFS} now, before its tokens take effect?"
            if (yield from confirm(self.player, _CUFFS, prompt, operative)):
                yield from self._use(operative)

    def abilities(self, operative: OperativeState) -> Iterator[Ability]:
        if self._has_cuffs(operative):
            yield Ability(
                _CUFFS,
                partial(self._use, operative),
                partial(self._why_not, operative),
                lambda: sum(change.amount for change in operative.apl_changes) <= 0,
            )


class ServoThrall(TeamRule):
    """Makes one mission action of a turning point cheaper, and allows it in a fight, at a risk."""

    keyword = "Deathwatch"

    def abilities(self, operative: OperativeState) -> Iterator[Ability]:
        def why_not() -> str | None:
            if _THRALL_LOST in self.side.tokens:
                return "it is lost"
            if _SENT in self.side.tokens or not self.battle.is_activating(operative):
                return "it is used in one activation of a turning point"
            return None

        def use() -> None:
            self.side.tokens.put(_SENT, Until.TURNING_POINT)
            operative.tokens.put(_HELPED, Until.ACTIVATION)
            self.battle.say("rule", f"{operative.name} uses the {_THRALL}.", rule=_THRALL)

        def advised() -> bool:
            every = self.battle.markers("objective")
            return any(self.battle.controls(operative, marker) for marker in every)

        if _THRALL in self.side.equipment and self.is_friend(operative):
            yield Ability(_THRALL, use, why_not, advised)

    def frees_from_melee(self, action: Action) -> bool:
        operative = action.operative
        return (
            action.kind == "mission" and self.is_friend(operative) and _HELPED in operative.tokens
        )

    def cost_change(self, action: Action) -> int:
        return -self.frees_from_melee(action)

    def action_ends(self, context: ActionContext) -> Flow[None]:
        action = context.action
        if not (action and self.frees_from_melee(action)):
            return
        action.operative.tokens.remove(_HELPED)
        own = other = 0
        while own == other and self.battle.engaging(action.operative):
            own = yield from d6(self.player, _THRALL, f"Roll off for the {_THRALL}")
            other = yield from d6(1 - self.player, _THRALL, f"Roll off against the {_THRALL}")
            say_roll(self.battle, f"The roll-off for the {_THRALL}", [own, other])
        if other > own:
            self.side.tokens.put(_THRALL_LOST)
            self.battle.say("rule", f"The {_THRALL} is lost.", rule=_THRALL)
