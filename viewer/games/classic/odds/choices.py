"""What each option of a classic game's picks would do to the odds, in words."""

from collections.abc import Callable, Sequence
from typing import Any

from viewer.games.classic import abilities, flight, melee, tank_shock, targeting, volleys, wounds
from viewer.games.classic.battle import ClassicBattle, UnitOrder
from viewer.games.classic.charts import chance
from viewer.games.classic.leadership import may_go_to_ground, steadied
from viewer.games.classic.odds import attacks, hits
from viewer.games.classic.odds.attacks import of_volley, supposing, wounds_of
from viewer.games.classic.phases import charging, officers
from viewer.games.classic.profiles import ClassicWeapon, Gun, ShieldFacing
from viewer.games.classic.state import GuardOrder, Model, Status, Unit
from viewer.games.classic.targeting import FiringOption
from viewer.games.classic.volleys import Volley
from viewer.games.classic.wounds import ClassicAttack
from viewer.games.engine.decisions import Decision, Option
from viewer.geometry.arrays import Floats

# The kinds whose odds need lines of sight and cover, and so follow the prompt.
SLOW = "target", "ordered target", "gun's target", "array", "shield", "guard order", "split fire"


def percent(share: float) -> str:
    """A chance in words, which is 0% or 100% only if it is that exactly."""
    if 1e-9 < share < 0.005 or 0.995 < share < 1 - 1e-9:
        return "under 1%" if share < 0.5 else "over 99%"
    return f"{abs(share):.0%}"


def amount(loss: Floats, target: Unit) -> str:
    """The loss to expect, such as `1.4 wounds`."""
    expected = hits.mean(hits.capped(loss, wounds_of(target)))
    return f"{expected:.1f} {'Hull Points' if target.is_vehicle else 'wounds'}"


def _toll(loss: Floats, target: Unit) -> str:
    ends = hits.capped(loss, wounds_of(target))[-1]
    return f"About {amount(loss, target)}" + f"; {percent(ends)} to destroy it" * bool(
        ends >= 0.005
    )


def _target(battle: ClassicBattle, unit: Unit, basis: Any, target: Unit | str) -> str:
    if not isinstance(target, Unit):
        return ""
    if isinstance(basis, ClassicWeapon):
        group = targeting.firing_options(battle, unit, target, power=basis)
        return f"{_toll(attacks.of_group(battle, group), target)}, if it is cast"
    guns, alone = [basis] * isinstance(basis, Gun), basis if isinstance(basis, Model) else None
    return _toll(of_volley(battle, Volley(unit, target, guns=guns, alone=alone)), target)


def _weapon(battle: ClassicBattle, unit: Unit, volley: Volley, firer: FiringOption | str) -> str:
    if isinstance(firer, str):
        return "" if firer == volleys.CEASE else _toll(of_volley(battle, volley), volley.target)
    group = volleys.group_of(unit, volley.left(battle), firer.weapon.name)
    return f"{len(group)} firing. " * (len(group) > 1) + _toll(
        attacks.of_group(battle, group), volley.target
    )


def _overwatch(battle: ClassicBattle, unit: Unit, chargers: Unit, fires: bool) -> str:
    return _toll(of_volley(battle, Volley(unit, chargers, False)), chargers) if fires else ""


def _go_to_ground(
    battle: ClassicBattle, unit: Unit, pool: Sequence[ClassicAttack], ducks: bool
) -> str:
    with supposing(unit, statuses=unit.statuses | ({Status.GONE_TO_GROUND: 1} if ducks else {})):
        loss = attacks.of_pool(battle, pool)
    return f"It loses about {amount(loss, unit)}, of {len(pool)} to save"


def _jink(battle: ClassicBattle, unit: Unit, shooters: Unit, jinks: bool) -> str:
    with supposing(unit, statuses=unit.statuses | ({Status.JINKING: 2} if jinks else {})):
        loss = of_volley(battle, Volley(shooters, unit, shooters.side == battle.active))
    return f"It loses about {amount(loss, unit)} to this unit"


def _precision(battle: ClassicBattle, _: Unit, attack: ClassicAttack, victim: Model) -> str:
    stays = 1 - chance(wounds.to_look_out(victim)) if wounds.bodyguard(victim) else 1
    return (
        f"{percent(stays * (1 - hits.on_model(battle, attack, victim)[0]))} for a hit to wound it"
    )


def _shield(battle: ClassicBattle, unit: Unit, _: None, way: ShieldFacing) -> str:
    foes = [foe for foe in battle.units if foe.present and unit in battle.targets(foe)]
    foes = [foe for foe in foes if foe.side != unit.side and not foe.is_locked]
    if unit.is_locked:
        return "It can't be shot at while it is locked"
    with supposing(unit.models[0], shield=way):
        loss = hits.added(of_volley(battle, Volley(foe, unit)) for foe in foes)
    return f"It loses about {amount(loss, unit)}, if all fire at it from where they are"


def _tank_hunters(_: ClassicBattle, __: Unit, attack: ClassicAttack, again: bool) -> str:
    glances, pierces = hits.penetration(attack)
    if not again:
        return "Each stays a glancing hit"
    return f"Each is {percent(pierces)} to penetrate, and {percent(1 - glances - pierces)} to fail"


def _obeys(battle: ClassicBattle, _: Model, __: None, unit: Unit) -> str:
    share = 1 if officers.is_inspired(battle) else hits.passes(abilities.leadership(battle, unit))
    return f"{percent(share)} to obey"


def _guard_order(
    battle: ClassicBattle, unit: Unit, options: Sequence[Option[Unit]], order: GuardOrder
) -> str:
    if order is GuardOrder.GET_BACK:
        return ""
    if order is GuardOrder.MOVE:
        return 'It Runs 5.0" on average, and not 3.5"'
    with supposing(unit.done, order=order):
        targets = (option.value for option in options if not option.why_not)
        losses = {target: of_volley(battle, Volley(unit, target)) for target in targets}
    plain = {target: of_volley(battle, Volley(unit, target)) for target in losses}
    best = max(
        losses,
        key=lambda k: (round(hits.mean(losses[k]) - hits.mean(plain[k]), 3), hits.mean(losses[k])),
    )
    text = f"About {amount(losses[best], best)} on {best.name}"
    if order is GuardOrder.SUPPRESS:
        is_tested = may_go_to_ground(battle, best) and not abilities.is_unstable(best)
        pins = is_tested * (1 - losses[best][0]) * (1 - hits.passes(steadied(battle, best)))
        return f"{text}; {percent(pins)} to pin it"
    usual = f"{hits.mean(plain[best]):.1f}"
    return text + (", as with no order" if f" {usual} " in text else f", up from {usual}")


def _split_fire(
    battle: ClassicBattle, unit: Unit, aims: dict[Model, list[Option[Unit]]], model: Model
) -> str:
    losses = {
        aim.value: of_volley(battle, Volley(unit, aim.value, alone=model)) for aim in aims[model]
    }
    best = max(losses, key=lambda target: hits.mean(losses[target]))
    return f"About {amount(losses[best], best)} on {best.name}"


def _charge(battle: ClassicBattle, unit: Unit, _: None, target: Unit) -> str:
    return f"{percent(charging.chance_of(battle, unit, target))} to reach it, before Overwatch"


def _packs(battle: ClassicBattle, unit: Unit, target: Unit, jumps: bool) -> str:
    with supposing(unit.done, jumped=not jumps):
        return f"{percent(charging.chance_of(battle, unit, target))} to reach {target.name}"


def _disordered(battle: ClassicBattle, unit: Unit, target: Unit, spreads: bool) -> str:
    with supposing(unit.done, charged=True, disordered=spreads):
        loss = attacks.of_round(battle, unit, target)
    return f"About {amount(loss, target)}, if all strike {target.name}"


def _melee_weapon(
    battle: ClassicBattle, _: Unit, pair: tuple[Model, Unit], blow: melee.MeleeAttack
) -> str:
    model, target = pair
    return f"About {amount(attacks.of_blows(battle, model, blow, target), target)} from each model"


def _challenge(battle: ClassicBattle, _: None, rivals: Sequence[Model], model: Model) -> str:
    odds = ((rival, *attacks.duel(battle, model, rival)) for rival in rivals)
    return "\n".join(
        f"This round: {percent(slays)} to slay {rival.name}, {percent(falls)} to be slain"
        for rival, slays, falls in odds
    )


def _intervention(battle: ClassicBattle, _: None, rivals: Sequence[Model], model: Model) -> str:
    takes_over = percent(min(model.profile.initiative, 5) / 6)
    return f"{takes_over} to take over. {_challenge(battle, None, rivals, model)}"


def _refused(battle: ClassicBattle, _: None, target: Unit, model: Model) -> str:
    loss = attacks.of_blows(battle, model, melee.best_attack(battle, model, target), target)
    with supposing(model.unit.done, shirker=model):
        value = abilities.leadership(battle, model.unit)
    return f"It spares you about {amount(loss, target)}, and leaves its unit Leadership {value}"


def _death_or_glory(
    battle: ClassicBattle, _: Unit, tank: Model, blow: tuple[Model, ClassicWeapon]
) -> str:
    return f"{percent(hits.stops(battle, tank_shock.last_blow(*blow, tank)))} to stop it"


def _vector_strike(battle: ClassicBattle, unit: Unit, _: None, target: Unit) -> str:
    strikes = (flight.vector_attack(unit.models[0], victim) for victim in target.models)
    loss = hits.mixed((1 / len(target.models), hits.of_hit(battle, one)) for one in strikes)
    return _toll(hits.repeated(loss, hits.one_of(hits.D3 if target.is_swooping else [1])), target)


def _casting(_: ClassicBattle, attempt: Any, __: None, dice: int) -> str:
    works, perils = hits.at_least(attempt.wanted, dice, 4), hits.at_least(2, dice, 6)
    return f"{percent(works)} to cast it, {percent(perils)} for Perils"


def _denial(_: ClassicBattle, attempt: Any, __: None, dice: int) -> str:
    return f"{percent(hits.at_least(attempt.wanted, dice, attempt.needed))} to deny it"


# By the kind of decision. Each takes the battle, the subject, the basis and an option's value.
_NOTES: dict[str, Callable[[ClassicBattle, Any, Any, Any], str]] = {
    **dict.fromkeys(("target", "ordered target", "gun's target", "array"), _target),
    **dict.fromkeys(("challenge", "accept challenge"), _challenge),
    "weapon": _weapon,
    "overwatch": _overwatch,
    "go to ground": _go_to_ground,
    "jink": _jink,
    "precision": _precision,
    "shield": _shield,
    "tank hunters": _tank_hunters,
    "ordered unit": _obeys,
    "guard order": _guard_order,
    "split fire": _split_fire,
    "charge": _charge,
    "packs": _packs,
    "disordered charge": _disordered,
    "melee weapon": _melee_weapon,
    "intervention": _intervention,
    "refused challenge": _refused,
    "death or glory": _death_or_glory,
    "vector strike": _vector_strike,
    "casting dice": _casting,
    "denial dice": _denial,
}
# For a Yes, or an order, whose odds are always the same.
_FIXED = {
    "night": "50% that the battle begins by night",
    "searchlight": "The cover saves of both are 1 worse, so one more in six fails",
    "declare": '33% to land on the spot; otherwise it is 7" off on average',
    "ambush": "67% to be set up anywhere that is far enough from the enemy",
    "trait": "17% for each of the six traits, this one too",
    "smoke": "33% to save",
    "repair": "17% to get moving again",
}


def odds_note(battle: ClassicBattle, decision: Decision[Any], value: Any) -> str:
    """The odds that go with an option of this value; or nothing, if no dice hang on it."""
    if isinstance(value, UnitOrder):
        return _FIXED.get(value.verb, "")
    if (note := _NOTES.get(decision.kind)) and value is not None:
        return note(battle, decision.subject, getattr(decision, "basis", None), value)
    return _FIXED.get(decision.kind, "") if value is True else ""
