"""The Shoot action: its weapon, its targets and their order (CORE-40, CORE-44, CORE-45)."""

from dataclasses import dataclass, replace
from functools import partial

from viewer.games.engine.decisions import Flow, Option, Several, ask, choose
from viewer.games.killteam.actions import weapons
from viewer.games.killteam.actions.attacking import AttackAction, Procedure
from viewer.games.killteam.actions.performing import why_none
from viewer.games.killteam.actions.shot import Shot, aim
from viewer.games.killteam.actions.steps import Step, When
from viewer.games.killteam.dice.attacks import Attack
from viewer.games.killteam.hooks import WeaponUse
from viewer.games.killteam.state import OperativeState
from viewer.sight.referee import vantage_accurate
from viewer.sight.teams.melee import FREEING, melee_bars, overlooked_by
from viewer.sight.teams.terms import TeamTerms
from viewer.table.errors import folded
from viewer.table.operatives import Order
from viewer.table.sight_rules import Mechanism
from viewer.table.weapons import Weapon


@dataclass(frozen=True)
class ShootPlan:
    """Who is shot, and with what."""

    weapon: Weapon
    target: OperativeState | None  # None for a weapon that picks none


@dataclass(eq=False)
class ShootProgress:
    """The sequences of one Shoot action."""

    waiting: tuple[WeaponUse, ...] = ()
    primary: WeaponUse | None = None  # which goes first
    made: tuple[tuple[WeaponUse, Attack], ...] = ()


class Shoot(AttackAction):
    """Shoots a valid target, and any secondary targets, with one ranged weapon (CORE-40)."""

    name = "Shoot"
    point_blank = False  # TER-51
    on_guard = False
    judged_from: OperativeState | None = None
    only: tuple[str, ...] = ()  # a rule may tie it to weapons with one of these in their names
    weapon: Weapon | None = None  # once it is declared, since a rule may charge AP for it

    def use(self, weapon: Weapon, target: OperativeState) -> WeaponUse:
        """This operative shooting that one, before any ruling on cover."""
        use = WeaponUse(self.operative, weapon, target, "shooting", point_blank=self.point_blank)
        use.judged_from = self.judged_from
        return use

    def unaimed(self, weapon: Weapon) -> list[OperativeState] | None:
        """All who would be shot if the weapon picks no target, or None if it picks one."""
        found = (rule.unaimed_targets(self.operative, weapon) for rule in self.battle.rules)
        caught = next((targets for targets in found if targets is not None), None)
        return self._round_itself(weapon) if caught is None else caught

    def _round_itself(self, weapon: Weapon) -> list[OperativeState] | None:
        """All in the Blast of a weapon that goes off where its bearer stands (TSR-19)."""
        shooter, reach = self.operative, weapon.rules.distance("Blast")
        if reach is None:
            return None
        terms = self.geometry.team_terms(shooter, shooter, weapon.named_rules)
        if Mechanism.BLAST_ROUND_SHOOTER not in terms:
            return None
        reach = terms.weapon(weapon.rules).distance("Blast") or reach
        others = (own for own in self.battle.present() if own is not shooter and own.is_standing)
        caught = [other for other in others if self.geometry.sees_within(shooter, other, reach)]
        return [shooter] * (Mechanism.HITS_SHOOTER in terms) + caught

    def _may_be_engaged(self) -> bool:
        """Whether a sight rule lets it shoot from control range, with some weapon (TSR-15)."""
        figure = self.geometry.figure(self.operative)
        own = (
            rule for rule in figure.sight_rules if rule.is_always_on or rule.tick in figure.ticks
        )
        does = {mechanism for rule in own for mechanism in rule.does}.intersection(FREEING)
        if "Charge" in self.activation.moves or self.on_guard:
            does.discard(Mechanism.WHILE_ENGAGED)
        return bool(does)

    def barring_enemies(self) -> list[OperativeState]:
        enemies = super().barring_enemies()
        if enemies and self._may_be_engaged():  # each weapon and target is then judged alone
            return []
        return [enemy for enemy in enemies if not overlooked_by(self.geometry.figure(enemy))]

    def _melee_bar(self, target: OperativeState, terms: TeamTerms) -> str | None:
        """SIGHT-36 and SIGHT-37, less what the teams' sight rules waive (TSR-14, TSR-15)."""
        battle, shooter, figure = self.battle, self.operative, self.geometry.figure
        enemies = battle.engaging(shooter) if self._may_be_engaged() else []
        friends = [own for own in battle.engaging(target) if not (enemies and own is shooter)]
        if not (enemies or friends):
            return None
        bars = melee_bars(terms, figure(target), [*map(figure, enemies)], [*map(figure, friends)])
        if bars.in_melee:
            return f"{bars.in_melee[0].name} is in the control range of {target.name}"
        if bars.engaged_with:
            return f"{shooter.name} is in the control range of {bars.engaged_with[0].name}"
        return None

    def why_not_target(self, weapon: Weapon, target: OperativeState) -> str | None:
        """Why this enemy can't be picked as the weapon's target."""
        battle, shooter, use = self.battle, self.operative, self.use(weapon, target)
        if not target.is_standing:
            return f"{target.name} is incapacitated"
        if self.against and target is not self.against:
            return f"it may shoot only {self.against.name}"
        if self.point_blank:
            is_near = battle.in_control_range(shooter, target)
            return None if is_near else "a point-blank shot is at an enemy in control range"
        terms = self.geometry.team_terms(shooter, target, weapon.named_rules)
        is_its_own = not terms.by(Mechanism.VIEWPOINT)
        reach = terms.weapon(weapon.rules).distance("Range") if is_its_own else None
        if reach is not None and not self.geometry.is_within(shooter, target, reach):
            if not any(rule.lifts_range(use) for rule in battle.rules):
                return f"{target.name} is not within {battle.length(reach)}"
        if reason := self._melee_bar(target, terms):
            return reason
        if not self.geometry.is_valid_target(shooter, target, weapons.rules_of(battle, use)):
            return f"{target.name} is not a valid target"
        return weapons.why_not_use(battle, use)

    def targets(self, weapon: Weapon) -> list[Option[OperativeState]]:
        """Every enemy as an option, the nearest first."""
        enemies = self.battle.enemies(self.operative)
        enemies.sort(key=lambda operative: self.geometry.across(self.operative, operative))
        return [
            Option(enemy.name, enemy, partial(self.why_not_target, weapon, enemy))
            for enemy in enemies
        ]

    def why_not_weapon(self, weapon: Weapon) -> str | None:
        """Why it can't shoot with this weapon, whatever the target."""
        if self.only and not any(folded(text) in folded(weapon.name) for text in self.only):
            return f"this shot is with: {', '.join(self.only)}"
        # CORE-20, CORE-109
        if self.operative.order is Order.CONCEAL and "Silent" not in weapon.rules:
            return f"{self.operative.name} is on Conceal"
        return weapons.why_not_weapon(self.battle, self.operative, weapon)

    def _why_not_fire(self, weapon: Weapon) -> str | None:
        if reason := self.why_not_weapon(weapon):
            return reason
        if (caught := self.unaimed(weapon)) is not None:
            return None if caught and not self.point_blank else "it would hit nobody"
        if all(option.why_not for option in self.targets(weapon)):
            return "there is no target that it can pick"
        return None

    def weapons(self) -> list[Option[Weapon]]:
        """Its ranged weapons as options."""
        own = weapons.weapons_of(self.battle, self.operative, ranged=True)
        return [Option(weapon.name, weapon, partial(self._why_not_fire, weapon)) for weapon in own]

    def condition(self) -> str | None:
        return why_none(self.weapons(), f"{self.operative.name} has no ranged weapon")

    def declare(self) -> Flow[ShootPlan | None]:
        name = self.operative.name
        weapon = yield from self.pick("weapon", f"What does {name} shoot with?", self.weapons())
        self.weapon = weapon
        if weapon is None or self.unaimed(weapon) is not None:
            return ShootPlan(weapon, None) if weapon else None
        prompt = f"Who does {name} shoot with {weapon.name}?"
        target = yield from self.pick("target", prompt, self.targets(weapon), (self, weapon), True)
        self.weapon = weapon if target else None
        return ShootPlan(weapon, target) if target else None

    def procedure(self, plan: ShootPlan) -> Procedure:
        volley, shot = ShootProgress(), Shot(self.battle)

        def choose_next() -> Flow[None]:
            uses = [volley.primary] if volley.primary else volley.waiting
            options = [Option(use.opponent.name, use) for use in uses]
            prompt = "Who is shot next?"
            use = yield from choose(self.operative.player, "next target", prompt, options)
            volley.primary = None
            volley.waiting = tuple(other for other in volley.waiting if other is not use)
            shot.now.use = use if use.opponent.is_standing else None

        def note_shot() -> None:
            assert shot.now.use and shot.now.attack
            volley.made += ((shot.now.use, shot.now.attack),)
            shot.now.use = shot.now.attack = None

        def finish() -> Flow[None]:
            weapon = plan.weapon
            self.activation.shot_with.append(weapon)
            yield from weapons.spend(self.battle, self.operative, weapon)
            yield from weapons.after_shooting(self.battle, volley.made)

        sequence: list[Step] = [choose_next, When(lambda: shot.now.use, [*shot.steps(), note_shot])]
        steps: list[Step] = [
            partial(self._take_aim, plan, volley),
            When(lambda: volley.waiting, sequence, repeats=True),
            finish,
        ]
        return Procedure(steps, (volley, shot.now, shot.throw))

    def _take_aim(self, plan: ShootPlan, volley: ShootProgress) -> Flow[None]:
        battle, weapon = self.battle, plan.weapon
        if plan.target is None:
            uses = [self.use(weapon, caught) for caught in self.unaimed(weapon) or ()]
        else:
            volley.primary = first = yield from aim(battle, self.use(weapon, plan.target))
            rules = weapons.rules_of(battle, first)
            if "Blast" not in rules and "Torrent" not in rules:
                first.opponent = yield from self.stand_in_for(plan.target)
            uses = [first, *(yield from self._secondaries(first))]
        battle.action_context.targets = [use.opponent for use in uses]
        volley.waiting = tuple(uses)

    def _secondaries(self, primary: WeaponUse) -> Flow[list[WeaponUse]]:
        battle, target = self.battle, primary.opponent
        rules = weapons.rules_of(battle, primary)
        rules = self.geometry.team_terms(self.operative, target, rules).weapon(rules)
        others = [
            operative
            for operative in battle.present()
            if operative is not target and operative.is_standing
        ]
        if (reach := rules.distance("Blast")) is not None:  # CORE-91
            caught = (other for other in others if self.geometry.sees_within(target, other, reach))
            note = f"Blast {battle.length(reach)}: everyone so near {target.name} is shot too."
            return [replace(self._copying(primary, other), notes=(note,)) for other in caught]
        if any(rule.has_second_target(primary) for rule in battle.rules):
            return (yield from self._second_target(primary))
        if (reach := rules.distance("Torrent")) is None or self.point_blank:  # CORE-111
            return []
        near = [
            operative
            for operative in others
            if operative.player == target.player
            and self.geometry.is_within(target, operative, reach)
        ]
        options = [
            Option(operative.name, operative)
            for operative in near
            if not self.why_not_target(primary.weapon, operative)
        ]
        if not options:
            return []
        most = 1 if weapons.attack_of(battle, primary).has_one_secondary else len(options)
        chosen = yield from ask(
            Several(
                kind="torrent",
                player=self.operative.player,
                prompt=f"Who else does {primary.weapon.name} hit?",
                options=options,
                most=most,
                suggested=[option.key for option in options[:most]],
            )
        )
        uses = []
        note = f"Torrent {battle.length(reach)}: valid targets so near {target.name} may be shot."
        for enemy in chosen:
            use = yield from aim(battle, self.use(primary.weapon, enemy))
            uses.append(replace(use, notes=(note, *use.notes)))
        return uses

    def _second_target(self, primary: WeaponUse) -> Flow[list[WeaponUse]]:
        options: list[Option[OperativeState | None]] = [
            Option(option.key, option.value)
            for option in self.targets(primary.weapon)
            if option.value is not primary.opponent and not option.why_not
        ]
        options.append(Option("Nobody", None))
        prompt = f"Who else does {primary.weapon.name} shoot?"
        enemy = yield from choose(self.operative.player, "second target", prompt, options)
        return [(yield from aim(self.battle, self.use(primary.weapon, enemy)))] if enemy else []

    def _copying(self, primary: WeaponUse, target: OperativeState) -> WeaponUse:
        use = self.use(primary.weapon, target)
        use.cover_save, use.obscured = primary.cover_save, primary.obscured
        use.heavy_cover, use.picked = primary.heavy_cover, False
        use.accurate = vantage_accurate(
            self.geometry.table, *map(self.geometry.figure, (self.operative, target))
        )
        return use
