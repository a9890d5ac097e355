"""What the units have done in a record's last player turn, and playing the rest of it."""

from collections.abc import Sequence

import shapely

from viewer.games.classic import (
    abilities,
    allies,
    damage,
    flight,
    morale,
    reserves,
    shields,
    tank_shock,
    transports,
    volleys,
    wounds,
)
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.pathfinding import length_of
from viewer.games.classic.phases import movement, psychic, shooting, turns
from viewer.games.classic.profiles import SpecialRule, arrays_of
from viewer.games.classic.resuming.log import (
    LogLine,
    RecordLog,
    entry_of,
    has_token,
    of_kind,
    phase_of,
    since,
)
from viewer.games.classic.resuming.position import firer_of, model_of, units_of
from viewer.games.classic.state import HAIR, ONGOING, Model, TurnPhase, Unit
from viewer.games.classic.terrain import meets
from viewer.games.engine.decisions import Flow
from viewer.games.engine.views import number, numbers, points, word, words


def rolled_for(
    battle: ClassicBattle, lines: Sequence[LogLine], kind: str
) -> list[tuple[Unit, LogLine]]:
    """Each roll of this kind, and the unit that its title begins with."""
    units = sorted(units_of(battle).values(), key=lambda unit: -len(unit.name))
    found = []
    for line in of_kind(lines, f"roll: {kind}"):
        found += [(unit, line) for unit in units if line.word("title").startswith(unit.name)][:1]
    return found


def restore(battle: ClassicBattle, log: RecordLog) -> None:
    """Restores what each unit has done in the record's last player turn."""
    _restore_moves(battle, log)
    for unit in battle.units:
        if entry_of(log.view, unit.models[0].name).get("ready") is False:
            unit.done.orders.add(battle.phase)
    units = units_of(battle)
    for line in log.turn:
        if line.kind == "shot":
            _note_shot(battle, line)
        elif line.kind in ("move", "set up"):
            note = _note_move if line.kind == "move" else _note_set_up
            note(battle, model_of(battle, line.word("operative")), line)
        elif line.word("unit") in units:
            _note_order(battle, units[line.word("unit")], line)
    _restore_runs(battle, log)
    _restore_flight(battle, log)
    _restore_charges(battle, log)
    if battle.phase is TurnPhase.ASSAULT:
        _restore_hurt(battle, log)
    _restore_slayers(battle, log)
    if battle.phase is TurnPhase.PSYCHIC:
        _restore_powers(battle, log)
    removed = (
        event
        for event in log.steps[-1].events
        if event.kind == "removed" and "flees" not in event.text
    )
    battle.fallen = [model_of(battle, word(event.facts, "operative") or "") for event in removed]


def _restore_flight(battle: ClassicBattle, log: RecordLog) -> None:
    for line in of_kind(log.turn, "strike"):
        model_of(battle, line.word("operative")).unit.done.has_raked |= "vector" in line.facts
    tested = [unit for unit, _ in rolled_for(battle, log.phase, "grounded")]
    for line in of_kind(log.phase, "damage"):
        unit = model_of(battle, line.word("operative")).unit
        unit.done.is_winged = unit.is_swooping and unit not in tested


def _restore_hurt(battle: ClassicBattle, log: RecordLog) -> None:
    units = units_of(battle)
    for name, model in battle.models.items():
        was = entry_of(log.phase_began, name)
        if (lost := number(was, "wounds") - model.wounds) > 0:
            if not model.wounds:
                model.unit = units.get(word(was, "unit") or "", model.unit)
            model.unit.done.hurt[model] = lost


def _restore_slayers(battle: ClassicBattle, log: RecordLog) -> None:
    """Of those that fell to the last attack, which may not have been scored yet."""
    lines = since(log.phase, "shot", "strike")
    for attack in of_kind(lines[:1], "shot", "strike"):
        slayer = model_of(battle, attack.word("operative")).unit
        for line in of_kind(lines, "removed", "wrecked"):
            model_of(battle, line.word("operative")).slain_by = (slayer,)


def _restore_moves(battle: ClassicBattle, log: RecordLog) -> None:
    """Since each model's own turn began."""
    for line in log.lines:
        if line.turn == battle.turn:
            if line.kind == "turn":
                for model in battle.models.values():
                    model.moved *= battle.name(model.unit.side) != line.word("side")
            elif line.kind == "move" and (path := points(line.facts, "path")):
                model_of(battle, line.word("operative")).moved += length_of(
                    path[0], tuple(path[1:])
                )


def _note_move(battle: ClassicBattle, model: Model, line: LogLine) -> None:
    if phase_of(line.before) is not TurnPhase.ASSAULT:
        model.unit.done.jumped |= "jump" in words(line.facts, "legs")
    if model.unit.is_driven and phase_of(line.before) is TurnPhase.SHOOTING:
        movement.note_run(model.unit)


def _restore_runs(battle: ClassicBattle, log: RecordLog) -> None:
    """By their dice, since a unit that rolls may not get anywhere."""
    for unit, _ in rolled_for(battle, log.turn, "difficult terrain"):
        for model in unit.models:
            model.moved += HAIR
    runners = [unit for unit, _ in rolled_for(battle, log.turn, "run")]
    for line in of_kind(log.turn, "roll: run"):
        if line.word("title") == movement.ALL_RUN:
            group = battle.groups(battle.active)
            runners += [
                unit for unit in group if entry_of(line.before, unit.models[0].name).get("ready")
            ]
    for unit in runners:
        movement.note_run(unit)


def _note_set_up(battle: ClassicBattle, model: Model, line: LogLine) -> None:
    unit, was = model.unit, entry_of(line.before, model.name)
    if vehicle := units_of(battle).get(word(was, "aboard") or ""):
        transports.note_unloaded(unit)
        _stop(vehicle, line)
    elif was.get("reserve"):
        reserves.note_arrival(unit)
        if unit.is_driven:
            model.moved = reserves.moved_on(battle, model, model.at)


def _stop(vehicle: Unit, line: LogLine) -> None:
    """If it had moved by then."""
    vehicle.done.changed_transport = True
    if vehicle.models and entry_of(line.before, vehicle.models[0].name).get("ready") is False:
        transports.stop(vehicle)


def _note_shot(battle: ClassicBattle, line: LogLine) -> None:
    if not (firer := firer_of(battle, line)):
        return
    (model, weapon), body = firer, model_of(battle, line.word("operative"))
    unit, target = model.unit, model_of(battle, line.word("target")).unit
    if unit.side != battle.active:
        unit.done.overwatched = True
    elif (
        phase_of(line.after) is not TurnPhase.START
    ):  # an ambush leaves its Shooting phase as it was
        array = next((gun for gun in arrays_of(body.profile) if gun.weapon is weapon), None)
        idle = [other for other in (model, *unit.models) if other not in unit.done.fired]
        if unit.transport and idle:
            unit.done.fired[idle[0]] = array
        volleys.note_shot(battle, unit, model, weapon, target)
        if battle.phase is TurnPhase.SHOOTING:
            battle.on_shot(unit, target, weapon, [body])


def _note_order(battle: ClassicBattle, unit: Unit, line: LogLine) -> None:
    if line.kind == "one eye open":
        allies.note_watching(unit)
    elif line.kind == "on foot":
        unit.done.jumped = True
    elif line.kind == "drive":
        tank_shock.note_shock(unit, bool(line.facts.get("ram")))
    elif line.kind == "flight mode":
        flight.note_mode(unit)
    elif line.kind == "dreadskulls":
        unit.done.dreads.add(line.word("faction"))
    elif line.kind == "shield":
        unit.done.shielded = True
    elif line.kind == "smoke":
        shooting.note_smoke(unit)
    elif line.kind == "embark" and unit.transport:
        unit.done.changed_transport = True
        _stop(unit.transport, line)
    elif line.kind == "regroup" and unit.side == battle.active:
        is_free = line.step.kind in ("fall back", "order", "guard order")  # a refuge, or an officer
        if not (is_free or abilities.any_has(battle, unit, SpecialRule.KNOW_NO_FEAR)):
            morale.note_regrouped(unit)


def _restore_charges(battle: ClassicBattle, log: RecordLog) -> None:
    units, failed = (
        units_of(battle),
        {line.word("unit") for line in of_kind(log.turn, "failed charge")},
    )
    for line in of_kind(log.phase, "charge"):
        unit, target = units.get(line.word("unit")), units.get(line.word("target"))
        if target:
            battle.on_charged(target)
        if unit and unit.foes and unit.name not in failed:
            unit.rounds, unit.done.charged, unit.done.disordered = 0, True, len(unit.foes) > 1
            for foe in unit.foes:
                battle.on_charged(foe)
                if not has_token(log.phase_began, foe.models[0].name, "locked"):
                    foe.rounds, foe.done.countering = 0, True
    for line in of_kind(log.phase, "move"):
        model, path = model_of(battle, line.word("operative")), points(line.facts, "path")
        if model.unit.done.charged and phase_of(line.before) is TurnPhase.ASSAULT and path[1:]:
            track, radius = shapely.LineString(path), min(model.profile.radii)
            model.unit.done.slowed |= meets(battle.terrain.difficult, track, radius)


def _restore_powers(battle: ClassicBattle, log: RecordLog) -> None:
    for line in log.phase:
        faces = numbers(line.facts, "faces")
        if line.kind == "roll: warp charge":
            battle.warp_charge = psychic.pools(battle, sum(faces))
        for side, left in enumerate(battle.warp_charge):
            if line.kind == ("roll: cast" if side == battle.active else "roll: deny"):
                left -= len(faces)
            elif line.word("title").startswith("Dice lost"):
                left -= (sum(faces) + 1) // 2
            battle.warp_charge[side] = max(left, 0)
    for unit, line in rolled_for(battle, log.phase, "cast"):
        unit.done.powers += [power for power in psychic.COSTS if power in line.word("title")]


def go_on(battle: ClassicBattle, log: RecordLog, start_of_turn: Flow[None]) -> Flow[None]:
    """Plays on to the end of the player turn.

    `start_of_turn` plays what is left of the scenario's.
    """
    yield from _settle(battle, log)
    if battle.phase is TurnPhase.END:
        return
    if battle.phase is TurnPhase.START:
        yield from start_of_turn
        yield from _arrivals(battle, log)
    elif battle.phase is TurnPhase.ASSAULT:
        fights = of_kind(log.phase, "fight", "strike")
        names = {fight.word(key) for fight in fights for key in ("operative", "target")}
        yield from turns.assault(battle, [model_of(battle, name).unit for name in names])
    else:
        if battle.phase is TurnPhase.MOVEMENT and log.view is log.phase_began:
            yield from allies.one_eye_open(battle, battle.active)
        yield from turns.play_phase(battle, _untested(battle, log))
    yield from turns.later_phases(battle)


def _settle(battle: ClassicBattle, log: RecordLog) -> Flow[None]:
    """What can't be left half done."""
    for model in list(battle.standing):
        yield from damage.wreck_if_holed(battle, model)
    for unit in [unit for unit in battle.units if unit.transport and not unit.transport.models]:
        vehicle = next(model for model in battle.models.values() if model.home is unit.transport)
        transports.bail_out(battle, unit, vehicle, is_gone=True)
    yield from wounds.aftermath(battle)
    for unit in [unit for unit in battle.units if not unit.models[0].shield]:
        yield from shields.place(battle, unit)
    last = log.lines[-1]
    has_broken = last.word("test") in ("Morale", "regroup") and not last.facts.get("passed")
    if has_broken and (fleeing := units_of(battle).get(last.word("unit"))) and fleeing.on_table:
        yield from morale.fall_back(battle, fleeing)


def _arrivals(battle: ClassicBattle, log: RecordLog) -> Flow[None]:
    if not of_kind(log.turn, "roll: reserves", "placed", "mishap"):
        return reserves.arrivals(battle, battle.active)
    delayed = {line.word("unit") for line in of_kind(log.turn, "mishap")}
    own = (unit for unit in battle.units if unit.side == battle.active and unit.reserve)
    due = (unit for unit in own if unit.reserve == ONGOING or battle.turn >= reserves.LAST_TURN)
    return reserves.bring_on(battle, [unit for unit in due if unit.name not in delayed])


def _untested(battle: ClassicBattle, log: RecordLog) -> dict[Unit, list[Model]]:
    """The units as they were when the phase began, less those that have had their Morale check."""
    tested = {line.word("unit") for line in log.phase if line.word("test") == "Morale"}
    strengths: dict[Unit, list[Model]] = {
        unit: [] for unit in battle.units if unit.name not in tested
    }
    units = units_of(battle)
    for name, model in battle.models.items():
        entry = entry_of(log.phase_began, name)
        if entry.get("wounds") and (unit := units.get(word(entry, "unit") or "")) in strengths:
            strengths[unit].append(model)
    return {unit: models for unit, models in strengths.items() if models}
