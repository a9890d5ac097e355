"""New units of Daemons, which the Warp Storm, the Blood Tithe and Chaos Boons give the Cult."""

from viewer.games.classic import reserves
from viewer.games.classic.files.codex import built_in
from viewer.games.classic.state import ONGOING, Footprint, Model, Unit
from viewer.games.classic.uprising.state import CULT, UprisingState
from viewer.games.engine.decisions import Flow, ask
from viewer.games.engine.views import Facts, word
from viewer.geometry.units import INCH
from viewer.table.errors import look_up, unique


def enlist(battle: UprisingState, kind: str, count: int) -> Unit:
    """Adds so many plain models of a built-in unit, ready to Deep Strike. Raises `ValueError`."""
    codex = built_in()
    if not 0 < count <= 20:
        raise ValueError(f"{count} models can't be summoned")
    if kind in codex.vehicles:
        profile = codex.vehicle(kind)
    else:
        profile = codex.profile(codex.units[kind].models[-1].model if kind in codex.units else kind)
    called = kind.removeprefix("Daemonkin ")
    name = unique(f"Summoned {called}", (unit.name for unit in battle.rosters))
    unit = battle.enlist(name, CULT, [(profile.name if count > 1 else called, profile)] * count)
    battle.rosters[unit] = list(unit.models)
    battle.summoned.add(unit)
    unit.reserve, unit.deep_strikes = ONGOING, True
    return unit


def summon(battle: UprisingState, kind: str, count: int, **facts: str) -> Unit:
    """Enlists a new unit, and says so. `inherit` explains the facts."""
    unit = enlist(battle, kind, count)
    inherit(battle, unit, facts)
    text = f"The Cult gains {unit.name}" + f": {count} models" * (count > 1)
    text += ", which is now its Warlord" * (battle.sides[CULT].warlord in unit.models)
    battle.say("summoned", f"{text}.", unit=unit.name, of=kind, count=count, **facts)
    return unit


def inherit(battle: UprisingState, unit: Unit, facts: Facts) -> None:
    """Gives a new unit what it has from the models that the facts name.

    It arrives `near` one, and is the Warlord if it is the Warlord's `heir`.
    """
    if near := word(facts, "near"):
        battle.vessels[unit] = look_up(near, battle.models, "model")
    if (warlord := battle.sides[CULT].warlord) and word(facts, "heir") == warlord.name:
        battle.crown(unit.models[0])


def appear(battle: UprisingState, unit: Unit, gone: Model, inches: int) -> Flow[bool]:
    """Asks where a new unit stands, near where a model was. Gives whether there is room."""

    def fault(_: Model, footprint: Footprint) -> str | None:
        is_near = footprint.is_within(gone.footprint, inches * INCH)
        return None if is_near else f'must be within {inches}" of where {gone.name} stood'

    decision = reserves.anywhere(battle, unit, CULT, "possess", list(unit.models))
    reach = inches * INCH + gone.footprint.radius + unit.models[0].footprint.extent
    decision.fault, decision.area = fault, decision.area & gone.footprint.shape.buffer(reach)
    if has_room := decision.advise([gone.at]):
        reserves.arrive(battle, unit, (yield from ask(decision)) or {}, f"{unit.name} appears.")
    return has_room
