"""The Psychic phase (CL-112 to CL-116)."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from viewer.games.classic import abilities, damage, leadership, rolling, targeting, volleys, wounds
from viewer.games.classic.battle import ClassicBattle, UnitOrder
from viewer.games.classic.phases.orders import give_orders, offer, why_not
from viewer.games.classic.phases.shooting import target_options
from viewer.games.classic.profiles import ClassicWeapon, SpecialRule, number
from viewer.games.classic.state import Model, Status, Unit
from viewer.games.classic.weighing import weigh
from viewer.games.classic.wording import counted
from viewer.games.classic.wounds import ClassicAttack
from viewer.games.engine.decisions import Flow, Option, choose
from viewer.geometry.units import INCH

DOMINION, WARP_BLAST = "Dominion", "Warp Blast"
COSTS = {DOMINION: 1, WARP_BLAST: 2}

_FORMS = (
    ClassicWeapon("Warp Blast (lance)", 10, 2, range=18 * INCH, rules={SpecialRule.LANCE: ""}),
    ClassicWeapon("Warp Blast (burst)", 5, 3, range=24 * INCH, rules={SpecialRule.BLAST: ""}),
)
_WITCH_EATER = ClassicWeapon("Witch-eater", 6, 2)
_BACKLASH = ClassicWeapon("Perils of the Warp", 6, 1)


def _mastery(unit: Unit) -> int:
    """It is the unit's, however many psykers are in it (UN-42)."""
    mastered = (
        model.profile.rules for model in unit.models if SpecialRule.MASTERY in model.profile.rules
    )
    return max((number(rules, SpecialRule.MASTERY, 1) for rules in mastered), default=0)


def _known(model: Model) -> list[str]:
    return [power for power in model.profile.powers if power not in model.spent]


def pools(battle: ClassicBattle, face: int) -> list[int]:
    """Each side's warp charge dice: the roll, plus its psykers' Mastery Levels."""
    return [face + sum(map(_mastery, battle.army(side))) for side in range(len(battle.sides))]


class Attempt(NamedTuple):
    """What dice are spent on: so many of them must roll the number needed."""

    wanted: int
    needed: int


class _Phase:
    def __init__(self, battle: ClassicBattle) -> None:
        self._battle = battle

    def _why_not(self, unit: Unit, power: str, form: ClassicWeapon | None) -> str | None:
        if power in unit.done.powers:
            return "it has tried that in this phase"
        if self._battle.warp_charge and self._battle.warp_charge[unit.side] < COSTS[power]:
            return "too few dice are left"
        if not form:
            return unit.done.barred.get("cast")
        has_target = any(not option.why_not for option in target_options(self._battle, unit, form))
        return why_not(unit, "cast") or (None if has_target else "it has no target")

    def menu(self) -> Iterator[Option[UnitOrder | None]]:
        for unit in self._battle.army(self._battle.active):
            powers = dict.fromkeys(power for model in unit.models for power in _known(model))
            for power in powers if unit.on_table else ():
                for form in _FORMS if power == WARP_BLAST else (None,):
                    name = form.name if form else power
                    order = UnitOrder(name, [unit], partial(self._cast, unit, power, form))
                    yield offer(
                        f"{unit.name}: {name}", order, partial(self._why_not, unit, power, form)
                    )

    def _spend(
        self, side: int, kind: str, prompt: str, least: int, usual: int, subject: Attempt
    ) -> Flow[int]:
        counts = range(least, self._battle.warp_charge[side] + 1)
        options = [Option(f"{count} dice" if count != 1 else "1 die", count) for count in counts]
        advice = options[min(usual, self._battle.warp_charge[side]) - least].key
        count = yield from choose(side, kind, prompt, options, subject, lambda: advice)
        self._battle.warp_charge[side] -= count
        return count

    def _cast(self, unit: Unit, power: str, form: ClassicWeapon | None) -> Flow[None]:
        battle, side, cost = self._battle, unit.side, COSTS[power]
        if not battle.warp_charge:
            face = yield from rolling.total(
                battle, side, 1, "warp charge", "Warp charge dice, before Mastery Levels"
            )
            battle.warp_charge = pools(battle, face)
        unit.done.powers.append(power)
        if battle.warp_charge[side] < cost:
            return battle.say("power", f"{unit.name} has too few dice for {power}.")
        target: Unit | None = None
        if form:
            prompt = f"What does {unit.name} cast {form.name} at?"
            target = yield from weigh(
                side, "target", prompt, target_options(battle, unit, form), unit, form
            )
        prompt = f"How many dice does {unit.name} spend on {power}, which needs {cost} of 4+?"
        count = yield from self._spend(
            side, "casting dice", prompt, cost, 2 * cost + 1, Attempt(cost, 4)
        )
        faces = yield from rolling.roll(
            battle, side, count, "cast", f"{unit.name}: to cast {power}", 4
        )
        successes = sum(face >= 4 for face in faces)
        if faces.count(6) > 1:
            yield from self._perils(next(model for model in unit.models if power in _known(model)))
        works = successes >= cost and bool(unit.models)
        works = works and not (yield from self._denied(unit, power, target, successes))
        battle.say("power", f"{power} {'works' if works else 'fails'}.", power=power, works=works)
        if works and not form:
            unit.statuses[Status.DOMINION] = 2
        target = target if works and target and target.on_table else None
        if target:
            yield from volleys.jink(battle, unit, target)
        if target and (group := targeting.firing_options(battle, unit, target, power=form)):
            yield from volleys.fire(battle, group, target)
        yield from wounds.aftermath(battle)

    def _denied(self, unit: Unit, power: str, target: Unit | None, successes: int) -> Flow[bool]:
        """CL-114. Whoever it is cast at may try, or else the nearest enemy."""
        battle = self._battle
        foe = target or min(battle.enemies(unit), key=unit.gap, default=None)
        if not foe or battle.warp_charge[foe.side] < successes:
            return False
        needed = 6 - (abilities.deny_bonus(battle, target) if target else 0)
        rolls = f"{counted(successes, 'roll')} of {needed}{'+' * (needed < 6)}"
        prompt = f"How many dice to deny {power}? It takes {rolls}."
        count = yield from self._spend(
            foe.side, "denial dice", prompt, 0, 99, Attempt(successes, needed)
        )
        faces = yield from rolling.roll(battle, foe.side, count, "deny", "Deny the Witch", needed)
        is_denied = sum(face >= needed for face in faces) >= successes
        if is_denied and target and abilities.any_has(battle, target, SpecialRule.WITCH_EATER):
            psyker = next(model for model in unit.models if model.profile.powers)  # UN-122
            yield from damage.land(battle, ClassicAttack(_WITCH_EATER, [psyker], foe.side), 1)
        return is_denied

    def _perils(self, psyker: Model) -> Flow[None]:
        battle, unit = self._battle, psyker.unit
        title = f"{psyker.name}: Perils of the Warp"
        face = yield from rolling.total(battle, unit.side, 1, "perils", title)
        passed = False
        if face in (1, 5, 6):
            value = abilities.leadership_of(battle, psyker)
            passed = yield from leadership.test(battle, unit, "Leadership", value)
        if face == 1 and not passed:
            wounds.remove(battle, psyker, "is dragged into the warp")
            if unit.models:
                hits = yield from rolling.total(battle, unit.side, 1, "perils", "Hits on its unit")
                victims = wounds.from_point(unit, psyker.at)
                yield from damage.land(battle, ClassicAttack(_BACKLASH, victims, unit.side), hits)
            return
        if face == 2:
            known = _known(psyker)
            lost = known[
                (
                    yield from rolling.one_of(
                        battle, unit.side, len(known), "perils", "Which power is forgotten"
                    )
                )
            ]
            psyker.spent.append(lost)
            battle.say("perils", f"{psyker.name} forgets {lost}.")
        if face == 3:
            drained = yield from rolling.d3(battle, unit.side, "perils", "Dice lost by each side")
            battle.warp_charge = [max(left - drained, 0) for left in battle.warp_charge]
        if face < 5 or not passed:
            yield from wounds.suffer(battle, psyker, "Perils", saves=False)


def phase(battle: ClassicBattle) -> Flow[None]:
    """Plays the active side's Psychic phase."""
    for unit in () if battle.warp_charge else battle.army(battle.active):
        unit.statuses.pop(Status.DOMINION, None)
    yield from give_orders(battle, "psychic", _Phase(battle).menu)
    battle.warp_charge = []
