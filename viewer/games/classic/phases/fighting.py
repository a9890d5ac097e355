"""Fighting a combat, and what comes of it (CL-42 to CL-48, CL-62)."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from viewer.games.classic import (
    abilities,
    challenges,
    charts,
    damage,
    formations,
    instability,
    leadership,
    morale,
    rolling,
    stomping,
    travelling,
    wounds,
)
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.engaging import Engagement
from viewer.games.classic.melee import (
    BARE,
    MeleeAttack,
    best_attack,
    chosen_attacks,
    hammer_of_wrath,
    has_hammer_of_wrath,
    to_hit_rerolled_below,
    weapon_skill,
)
from viewer.games.classic.pathfinding import MoveSpace
from viewer.games.classic.profiles import ClassicWeapon, Fire, SpecialRule, UnitType
from viewer.games.classic.state import HAIR, Model, Unit, nearest_first
from viewer.games.classic.targeting import struck
from viewer.games.classic.wording import counted, listed
from viewer.games.classic.wounds import ClassicAttack
from viewer.games.engine.decisions import Flow, Option, choose
from viewer.geometry.units import INCH

_PILE_IN = 3 * INCH
_ICY_AURA = ClassicWeapon("Icy Aura", 4, 5, Fire.MELEE)
_ANY_ORDER = "All of them, in this order"


def combats(battle: ClassicBattle) -> list[list[Unit]]:
    """The combats that are fought in this player's turn, each as its units."""
    found: list[list[Unit]] = []
    for first in battle.units:
        if first.foes and not any(first in combat for combat in found):
            found.append(first.combat)
    return [combat for combat in found if battle.is_fought_now(combat)]


class _Strikes(NamedTuple):
    """Attacks that are alike, and so are rolled together."""

    unit: Unit
    target: Unit
    weapon: str
    strength: int
    needed: int
    rerolled_below: int
    rival: Model | None  # in a challenge
    champion: Model | None  # of Chaos, whose kills are its own (UN-122)


class _Combat:
    def __init__(self, battle: ClassicBattle, units: list[Unit]) -> None:
        self._battle, self._units = battle, units
        self._ours = [unit for unit in units if battle.are_friends(unit, units[0])]
        self._caused = Counter[bool]()  # by ours, and by theirs
        self._facing: dict[Model, Unit] = {}  # the enemy that each chose its weapon for
        self._on_foot = [unit for unit in units if not unit.is_tank]

    def _against(self, unit: Unit) -> list[Unit]:
        is_ours = unit in self._ours
        return [
            other for other in self._units if other.on_table and (other in self._ours) != is_ours
        ]

    def _enemies(self, unit: Unit) -> list[Model]:
        return [model for other in self._against(unit) for model in other.models]

    def _touched(self, model: Model) -> Unit | None:
        if model.rival:  # CL-130
            return model.rival.unit
        touched = (other for other in self._enemies(model.unit) if model.touches(other))
        first = min(touched, key=lambda other: bool(other.rival), default=None)
        return first.unit if first else None

    def _opponent(self, model: Model) -> Unit | None:
        """The unit that a model is engaged with, if any (CL-42)."""
        if touched := self._touched(model):
            return touched
        is_ours = model.unit in self._ours
        for friend in (
            model for u in self._units if (u in self._ours) == is_ours for model in u.models
        ):
            is_near = model.footprint.across(friend.footprint) <= 2 * INCH + HAIR
            is_level = abs(model.at[2] - friend.at[2]) <= 6 * INCH
            if is_near and is_level and (touched := self._touched(friend)):
                return touched
        return None

    def _pile_in(self, unit: Unit, models: Sequence[Model]) -> Flow[None]:
        battle, enemies = self._battle, self._enemies(unit)
        if (
            enemies
            and not (unit.is_tank or unit.is_stuck)
            and (loose := [model for model in models if not any(map(model.touches, enemies))])
        ):
            space = MoveSpace(battle, unit.models, _PILE_IN, near=battle.enemies(unit))
            plan = yield from Engagement(
                kind="pile in",
                player=unit.side,
                prompt=f"{unit.name} piles in up to {battle.length(_PILE_IN)}",
                subject=unit,
                battle=battle,
                unit=unit,
                allowance=_PILE_IN,
                movers=loose,
                enemies=enemies,
                usual=formations.close_in(space, loose, enemies, _PILE_IN, {}),
            ).settled()
            travelling.go(battle, plan, f"{unit.name} piles in.")

    def _fear(self) -> Flow[None]:
        """Takes the Fear tests (CL-82, CL-85, CL-95)."""
        battle = self._battle
        for unit in self._units:
            unit.done.is_afraid = False
            terrors = [
                model for model in self._enemies(unit) if SpecialRule.FEAR in model.profile.rules
            ]
            if unit.is_vehicle or not any(a.touches(b) for a in terrors for b in unit.models):
                continue
            if not (
                abilities.is_fearless(battle, unit)
                or abilities.is_unstable(unit)
                or abilities.any_has(battle, unit, SpecialRule.KNOW_NO_FEAR)
            ):
                value = abilities.leadership(battle, unit)
                unit.done.is_afraid = not (yield from leadership.test(battle, unit, "Fear", value))

    def _hammer(self) -> Flow[None]:
        """Resolves Hammer of Wrath (CL-97, UN-43)."""
        for unit in self._units:
            for model in list(filter(has_hammer_of_wrath, unit.models)):
                target = self._touched(model) if model in self._facing else None
                if target and model.wounds and self._victims([model], target):
                    yield from self._crash_into(model, target)

    def _crash_into(self, model: Model, target: Unit) -> Flow[None]:
        battle, side, rules = self._battle, model.unit.side, model.profile.rules
        weapon, hits, title = hammer_of_wrath(model), 1, f"{model.name}: Hammer of Wrath hits"
        self._announce([model], target, weapon.name)
        if model.profile.type is UnitType.CHARIOT:  # CL-138
            hits = yield from rolling.total(battle, side, 1, "hammer", title)
        elif rules.get(SpecialRule.HAMMER_OF_WRATH, "").upper() == "D3":
            hits = yield from rolling.d3(battle, side, "hammer", title)
        lost = yield from self._land([model], target, MeleeAttack(weapon, hits, 10), hits)
        missing = model.profile.wounds - model.wounds
        if SpecialRule.GOREFEAST in rules and missing and model.wounds and not target.is_vehicle:
            title = f"{model.name}: Gorefeast"  # UN-124
            faces = yield from rolling.roll(battle, side, lost, "gorefeast", title, 4)
            if gain := min(sum(face >= 4 for face in faces), missing):
                model.wounds += gain
                text = f"{model.name} regains {counted(gain, 'Hull Point')}."
                battle.say("repaired", text, operative=model.name)

    def _chill(self) -> Flow[None]:
        """An Icy Aura hits each enemy in base contact (UN-122)."""
        for model in [model for unit in self._units for model in unit.models]:
            is_icy = SpecialRule.ICY_AURA in model.profile.rules
            for enemy in self._enemies(model.unit) if is_icy and model.wounds else ():
                if enemy.wounds and (model.touches(enemy) or enemy is model.rival):
                    text = f"The Icy Aura of {model.name} hits {enemy.name}."
                    self._battle.say("strike", text, operative=model.name, target=enemy.name)
                    blow = MeleeAttack(_ICY_AURA, 1, 1)
                    yield from self._land([model], enemy.unit, blow, 1, [enemy])

    def _victims(self, models: Sequence[Model], target: Unit) -> list[Model]:
        found = challenges.victims(models, target, self._enemies(models[0].unit))
        return [model for model in found if model.wounds]

    def _announce(self, models: Sequence[Model], target: Unit, what: str) -> None:
        text = f"{models[0].unit.name} strikes {target.name}: {what}."
        together = len(self._battle.events)
        for model in models:
            victim = self._victims([model], target)[0]
            self._battle.say(
                "strike", text, operative=model.name, target=victim.name, together=together
            )
            text = ""

    def _land(
        self,
        models: Sequence[Model],
        target: Unit,
        blow: MeleeAttack,
        hits: int,
        victims: Sequence[Model] = (),
    ) -> Flow[int]:
        """Resolves hits on the nearest enemies, and counts them toward the result (CL-45)."""
        unit, victims = models[0].unit, victims or self._victims(models, target)
        rival = models[0].rival
        attack = ClassicAttack(
            blow.weapon,
            victims,
            unit.side,
            unit,
            facing=struck(victims[0]),
            is_smash=blow.is_smash,
            toughness=rival.profile.toughness if rival and rival in victims else None,
            wielder=models[0] if len(models) == 1 else None,
        )
        lost = yield from damage.land(self._battle, attack, hits)
        self._caused[unit in self._ours] += lost
        for victim in victims:
            if victim.rival and not victim.wounds:
                self._battle.on_challenge_lost(victim, victim is rival)
        return lost

    def _strikes(self, model: Model, target: Unit, blow: MeleeAttack) -> _Strikes:
        """What a model needs to hit, and which dice it re-rolls (CL-44, CL-76, CL-90, CL-92)."""
        battle, unit = self._battle, model.unit
        engaged = battle.known(
            ("engaged", target), lambda: list(filter(self._opponent, target.models))
        )
        opponents = [model.rival] if model.rival else engaged or target.models
        against = charts.majority(map(weapon_skill, opponents))
        needed = charts.to_hit_in_melee(weapon_skill(model), against)
        below, weapon = to_hit_rerolled_below(battle, model, target, needed), blow.weapon
        champion = model if SpecialRule.CHAMPION in model.profile.rules else None
        return _Strikes(
            unit, target, weapon.name, weapon.strength, needed, below, model.rival, champion
        )

    def _stomp(self) -> Flow[None]:
        """Only what is done to the enemies in this combat counts toward its result (CL-121)."""
        giants = [unit for unit in self._units if unit.is_all(UnitType.SUPER_HEAVY)]
        for unit in giants:
            if unit.on_table and self._opponent(unit.models[0]):
                enemies = self._against(unit)
                lost = yield from stomping.stomp(self._battle, unit.models[0])
                self._caused[unit in self._ours] += sum(lost[enemy] for enemy in enemies)

    def _step(
        self, step: int, models: Sequence[Model], chosen: dict[Model, MeleeAttack]
    ) -> Flow[None]:
        """Who strikes is settled first, so equal Initiatives are simultaneous."""
        battle, groups = self._battle, dict[_Strikes, list[Model]]()
        for unit in sorted(self._units, key=lambda unit: unit.side != battle.active):
            yield from self._pile_in(unit, [model for model in models if model.unit is unit])
        for model in models:
            if (target := self._opponent(model)) and self._victims([model], target):
                is_grenade = SpecialRule.GRENADE in chosen[model].weapon.rules
                if is_grenade and target is not self._facing[model]:  # it may not suit this one
                    chosen[model] = best_attack(battle, model, target)
                groups.setdefault(self._strikes(model, target, chosen[model]), []).append(model)
        if step == 1:
            yield from self._stomp()
            yield from self._chill()
        for (unit, target, name, _, needed, below, *_), strikers in groups.items():
            if not self._victims(strikers, target):
                continue
            hits = sum(chosen[striker].attacks for striker in strikers)
            self._announce(
                strikers, target, counted(hits, "attack") + f" with {name}" * (name != BARE.name)
            )
            if needed > 1:
                title = f"{unit.name}: {name} to hit"
                faces = yield from rolling.roll(battle, unit.side, hits, "to hit", title, needed)
                faces = yield from rolling.again(
                    battle, unit.side, faces, below.__gt__, title, needed
                )
                hits = sum(face >= needed for face in faces)
            yield from self._land(strikers, target, chosen[strikers[0]], hits)

    def fight(self) -> Flow[None]:
        battle, units = self._battle, self._units
        sides = (
            listed([unit.name for unit in units if (unit in self._ours) == is_ours])
            for is_ours in (True, False)
        )
        first = units[0].models[0]
        facts = {
            "operative": first.name,
            "target": nearest_first(self._enemies(units[0]), [first])[0].name,
        }
        battle.say("fight", f"Combat: {' against '.join(sides)}.", **facts)
        yield from self._fear()
        characters = (k for unit in self._on_foot for k in unit.models if k.profile.is_character)
        yield from challenges.begin(battle, list(filter(self._opponent, characters)))
        self._facing = {
            model: (model.rival or nearest_first(self._enemies(unit), [model])[0]).unit
            for unit in self._on_foot
            for model in unit.models
            if model is not unit.done.shirker
        }
        chosen = yield from chosen_attacks(battle, self._facing)
        yield from self._hammer()
        for step in range(10, 0, -1):
            models = [
                model for model, blow in chosen.items() if blow.initiative == step and model.wounds
            ]
            if models or step == 1:
                yield from self._step(step, models, chosen)
                yield from battle.after_blows()
        yield from wounds.aftermath(battle)
        yield from self._result()
        yield from self._end()

    def _result(self) -> Flow[None]:
        """Settles who has lost, and their Morale checks (CL-46)."""
        battle, margin = self._battle, self._caused[True] - self._caused[False]
        losers = [
            unit for unit in self._units if (unit in self._ours) == (margin < 0) and unit.on_table
        ]
        if (
            not margin
            or not losers
            or not any(not unit.is_tank for unit in self._against(losers[0]))
        ):
            return
        verb = "loses" if len(losers) == 1 else "lose"
        text = f"{listed([loser.name for loser in losers])} {verb} the combat by {abs(margin)}."
        battle.say("combat result", text, margin=abs(margin))
        broken = []
        for unit in losers:
            if abilities.is_unstable(unit):
                yield from instability.test(battle, unit, abs(margin))
                continue
            broken += [unit] * (not (yield from leadership.holds(battle, unit, abs(margin))))
        for unit in broken:
            winners = [other for other in self._against(unit) if not other.is_tank]
            chasers = [unit for unit in winners if all(f in broken or f.is_tank for f in unit.foes)]
            if not (yield from self._is_caught(unit, chasers)):
                yield from morale.fall_back(battle, unit)
            elif abilities.any_has(battle, unit, SpecialRule.KNOW_NO_FEAR):  # CL-82
                battle.say("caught", f"{unit.name} is caught, and fights on.", unit=unit.name)
            else:
                wounds.destroy(battle, unit, "is cut down in a Sweeping Advance", by=chasers)
        yield from wounds.aftermath(battle)

    def _is_caught(self, unit: Unit, chasers: Sequence[Unit]) -> Flow[bool]:
        """Whether a Sweeping Advance catches the unit (CL-47)."""
        battle, scores = self._battle, []
        chasers = [
            chaser
            for chaser in chasers
            if not abilities.any_has(battle, chaser, SpecialRule.CANNOT_SWEEP)
            if not (chaser.is_driven and chaser.is_stuck)
        ]
        for other in [unit, *chasers] if chasers else []:
            initiative = max(model.profile.initiative for model in other.models)
            title = f"{other.name}: Sweeping Advance, plus Initiative {initiative}"
            initiative += yield from rolling.total(battle, other.side, 1, "sweep", title)
            if abilities.any_has(battle, other, SpecialRule.CRUSADER):  # CL-139
                title = f"{other.name}: Crusader's bonus"
                initiative += yield from rolling.d3(battle, other.side, "sweep", title)
            scores.append(initiative)
        return any(score >= scores[0] for score in scores[1:])

    def _end(self) -> Flow[None]:
        """Piles in, and then consolidates the units that are free (CL-46, CL-48)."""
        battle, fought = self._battle, list(self._units)
        self._units = [unit for unit in fought if unit.on_table and not unit.falling_back]
        for unit in self._units:
            if any(not other.is_tank for other in self._against(unit)):
                yield from self._pile_in(unit, unit.models)
        travelling.lock(battle, self._units)
        challenges.end(battle)
        yield from battle.after_fighting(fought)
        for unit in self._units:
            unit.rounds += 1
            had_foes = any((other in self._ours) != (unit in self._ours) for other in self._on_foot)
            is_free = unit.on_table and not (unit.is_tank or unit.is_locked)
            if is_free and had_foes and not unit.is_stuck:
                title = f"{unit.name} consolidates, in inches"
                inches = yield from rolling.total(battle, unit.side, 1, "consolidate", title)
                yield from morale.shuffle(
                    battle, unit, "consolidate", inches * INCH, "consolidates"
                )


def fights(battle: ClassicBattle, fought: Sequence[Unit] = ()) -> Flow[None]:
    """Fights each combat, in the order that the active player picks (CL-37)."""
    travelling.lock(battle, [unit for unit in battle.units if unit.foes])
    challenges.end(battle)
    done, is_settled = list(fought), False
    while left := [combat for combat in combats(battle) if not set(combat) & set(done)]:
        units: list[Unit] | None = None
        if len(left) > 1 and not is_settled:
            options: list[Option[list[Unit] | None]] = [Option(_ANY_ORDER, None)]
            options += [Option(listed([unit.name for unit in one]), one) for one in left]
            units = yield from choose(
                battle.active, "combat", "Which combat is fought next?", options
            )
            is_settled = units is None
        units = units or left[0]
        done += units
        yield from _Combat(battle, units).fight()
