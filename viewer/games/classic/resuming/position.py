"""Setting a new battle's models and units as a record leaves them."""

from collections.abc import Mapping

from viewer.games.classic import reserves, travelling
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.phases.orders import BY_HAND
from viewer.games.classic.profiles import ClassicWeapon, ShieldFacing, SpecialRule, arrays_of
from viewer.games.classic.resuming.log import (
    LogLine,
    RecordLog,
    entry_of,
    has_token,
    of_kind,
    phase_of,
)
from viewer.games.classic.state import (
    IN_A_CHALLENGE,
    ONGOING,
    RESERVE,
    STRUCK_DOWN,
    SWOOPING,
    ByHand,
    Footprint,
    Model,
    Status,
    TurnPhase,
    Unit,
)
from viewer.games.engine.game import Json
from viewer.games.engine.views import entries, number, numbers, pose, table, word, words
from viewer.geometry.solid import Pose
from viewer.table.errors import look_up


def units_of(battle: ClassicBattle) -> dict[str, Unit]:
    """All the units that have taken part, by name, in the order that they were enlisted."""
    return {model.home.name: model.home for model in battle.models.values()}


def side_of(battle: ClassicBattle, name: str | None) -> int:
    """The number of the side with this name. Raises `ValueError`."""
    return look_up(
        name or "", {side.name: index for index, side in enumerate(battle.sides)}, "side"
    )


def model_of(battle: ClassicBattle, name: str) -> Model:
    """The model with this name, alive or dead. Raises `ValueError`."""
    return battle.models.get(name) or look_up(name, battle.models, "model")


def firer_of(battle: ClassicBattle, shot: LogLine) -> tuple[Model, ClassicWeapon] | None:
    """The model and the weapon that fired a shot, or None for a psychic power.

    A passenger's shot is told as its vehicle's.
    """
    body = model_of(battle, shot.word("operative"))
    aboard = []
    for name, model in battle.models.items():
        entry = entry_of(shot.before, name)
        if entry.get("aboard") == body.home.name and shot.text.startswith(f"{entry.get('unit')} "):
            aboard.append(model)
    for model in (*aboard, body):
        guns = model.profile.hull.guns if model.profile.hull else ()
        arrays = arrays_of(body.profile) if model is not body else ()
        for weapon in (*model.profile.weapons, *(gun.weapon for gun in (*guns, *arrays))):
            if weapon.name == shot.word("weapon"):
                return model, weapon
    return None


def restore(battle: ClassicBattle, log: RecordLog) -> None:
    """Restores all that lasts beyond a turn.

    Raises `ValueError` if the record has unknown models.
    """
    whole, units = log.view.get("battle", {}), units_of(battle)
    battle.turn, battle.phase = number(whole, "turns"), phase_of(log.view)
    battle.active = side_of(battle, word(whole, "playing"))
    battle.events = [event for step in log.steps for event in step.events]  # new ones count them
    seen = {model_of(battle, name): entry for name, entry in log.last_seen.items()}
    for model, entry in seen.items():
        model.footprint = Footprint(model.profile, pose(entry) or Pose())
        model.home.side = side_of(battle, word(entry, "side"))
        _restore_model(battle, model, entry_of(log.view, model.name), units)
    for model in list(battle.models.values()):
        entry = entry_of(log.view, model.name)
        is_holed = model.on_table and model.profile.hull and not entry.get("wreck")
        if not (model.wounds or is_holed):
            battle.strike_off(model)
            battle.wrecks += [model] * bool(entry.get("wreck"))
    for unit in battle.units:
        _restore_unit(battle, unit, log, units)
    battle.rebuild_terrain()
    _restore_combats(battle, log)
    _restore_reserves(battle, log)
    _restore_spent(battle, log)
    for step in log.steps:
        if step.player is not None and isinstance(step.answer, dict) and BY_HAND in step.answer:
            names = words(step.answer, BY_HAND)
            for side in battle.sides[step.player : step.player + 1]:
                side.by_hand = {choice for choice in ByHand if choice.name.lower() in names}


def _restore_model(
    battle: ClassicBattle, model: Model, entry: Json, units: Mapping[str, Unit]
) -> None:
    model.wounds = max(min(number(entry, "wounds"), model.profile.wounds), 0)
    model.on_table = pose(entry) is not None
    model.immobilised, model.broken = "immobilised" in table(entry, "tokens"), []
    for name in words(entry, "broken"):
        model.broken += [gun for gun in model.guns if gun.name == name][:1]
    if model.wounds and word(entry, "unit") != model.unit.name:
        battle.transfer(model, look_up(word(entry, "unit") or "", units, "unit"))


def _restore_unit(
    battle: ClassicBattle, unit: Unit, log: RecordLog, units: Mapping[str, Unit]
) -> None:
    name = unit.models[0].name
    entry = entry_of(log.view, name)
    unit.side = side_of(battle, word(entry, "side"))
    unit.falling_back = has_token(log.view, name, "falling back")
    unit.is_swooping = has_token(log.view, name, SWOOPING)
    is_playing = unit.side == battle.active and battle.phase is not TurnPhase.END
    for status in Status:
        if has_token(log.view, name, status):
            is_new = not all(has_token(view, name, status) for view in log.views)
            unit.statuses[status] = 1 + (is_playing and is_new)
    for model in unit.models:
        shown = (way for way in ShieldFacing if has_token(log.view, model.name, way.token))
        model.shield = next(shown, None)
        if has_token(log.view, model.name, STRUCK_DOWN):
            is_new = not all(has_token(view, model.name, STRUCK_DOWN) for view in log.views)
            model.struck_down = 1 + (is_playing and is_new)
    if vehicle := word(entry, "aboard"):
        unit.transport = look_up(vehicle, units, "vehicle")
        unit.transport.passengers.append(unit)
    elif entry.get("reserve"):
        unit.reserve = RESERVE


def _restore_combats(battle: ClassicBattle, log: RecordLog) -> None:
    """Enemies may touch without being locked, and be locked though those that touched are dead."""
    travelling.lock(battle, battle.units)
    locked = [unit for unit in battle.units if has_token(log.view, unit.models[0].name, "locked")]
    for unit in battle.units:
        if unit not in locked and not unit.is_tank:
            idle = (
                other
                for other in unit.foes
                if not (other.is_tank and _has_engaged(log, unit, other))
            )
            battle.unlocked |= {frozenset((unit, other)) for other in idle}
    travelling.lock(battle, battle.units)
    for unit in locked:
        foes = [enemy for enemy in battle.enemies(unit) if enemy in locked]
        if foes and not unit.is_locked:
            foe = min(foes, key=unit.gap)
            unit.foes.append(foe)
            foe.foes.append(unit)
    for unit in battle.units:
        unit.rounds = int(bool(unit.foes))
    for line in of_kind(log.lines, "challenge"):
        a, b = (line.word(key) for key in ("operative", "target"))
        if all(has_token(log.view, name, IN_A_CHALLENGE) for name in (a, b)):
            model_of(battle, a).rival = rival = model_of(battle, b)
            rival.rival = model_of(battle, a)


def _has_engaged(log: RecordLog, unit: Unit, tank: Unit) -> bool:
    """Whether a unit came to touch a tank by fighting, and not by its Tank Shock or treachery.

    It need not have charged the tank itself.
    """
    own, hull = {model.name for model in unit.models}, tank.models[0].name
    for line in reversed(log.lines):
        name = line.word("operative")
        if line.kind == "defects" and {hull, *own} & set(words(line.facts, "operatives")):
            return False
        if line.kind == "move" and name == hull:
            return False
        if line.kind == "override" and name in (hull, *own):
            return True
        is_assault = phase_of(line.before) is TurnPhase.ASSAULT if line.before else False
        if (line.kind in ("move", "strike") and name in own and is_assault) or (
            line.kind == "charge" and line.word("unit") == unit.name
        ):
            return True
    return False


def _restore_reserves(battle: ClassicBattle, log: RecordLog) -> None:
    """Those that have passed their roll, or have been on the table, need no other."""
    units = units_of(battle)
    due = {line.word("unit") for line in of_kind(log.lines, "vanishes", "summoned")}
    for roll in of_kind(log.lines, "roll: reserves"):
        side = word(roll.before.get("battle", {}), "playing")
        waiting = {
            word(entry, "unit")
            for entry in entries(roll.before, "operative").values()
            if entry.get("reserve") and not entry.get("aboard") and entry.get("side") == side
        }
        rolled = [unit for unit in units if unit in waiting and unit not in due]
        faces = zip(rolled, numbers(roll.facts, "faces"), strict=False)
        due |= {name for name, face in faces if face >= reserves.NEEDED}
    for unit in battle.units:
        if unit.reserve and unit.name in due:
            unit.reserve = ONGOING


def _restore_spent(battle: ClassicBattle, log: RecordLog) -> None:
    units = units_of(battle)
    for line in of_kind(log.lines, "smoke"):
        for model in look_up(line.word("unit"), units, "unit").models[:1]:
            model.spent.append(SpecialRule.SMOKE)
    for model, weapon in filter(
        None, (firer_of(battle, line) for line in of_kind(log.lines, "shot"))
    ):
        model.spent += [weapon.item] * (SpecialRule.ONE_USE in weapon.rules)
    for line in of_kind(log.lines, "perils"):
        for model in battle.models.values():
            if line.text.startswith(f"{model.name} forgets"):
                model.spent += [power for power in model.profile.powers if power in line.text]
