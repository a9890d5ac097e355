"""Morale checks for losses, falling back and regrouping (CL-49 to CL-52)."""

from collections.abc import Mapping

import numpy as np

from viewer.games.classic import abilities, formations, leadership, rolling, travelling, wounds
from viewer.games.classic.battle import ClassicBattle, edge_point
from viewer.games.classic.manoeuvres import Manoeuvre
from viewer.games.classic.pathfinding import MoveSpace
from viewer.games.classic.profiles import SpecialRule
from viewer.games.classic.state import Model, Status, TurnPhase, Unit
from viewer.games.engine.decisions import Flow, ask
from viewer.geometry.arrays import Point
from viewer.geometry.units import INCH

_AT_THE_EDGE = 2.0  # mm
_AT_THE_REFUGE = 3 * INCH  # something else may be standing on the spot itself


def strengths(battle: ClassicBattle) -> dict[Unit, list[Model]]:
    """Each unit's models as they now are, for `check_losses` to compare with."""
    return {unit: list(unit.models) for unit in battle.units}


def check_losses(battle: ClassicBattle, before: Mapping[Unit, list[Model]]) -> Flow[None]:
    """Takes a Morale check for each unit that has lost a quarter of its models in the phase."""
    for unit, models in before.items():
        is_mauled = unit.on_table and 4 * sum(not model.wounds for model in models) >= len(models)
        if is_mauled and not unit.is_locked and not (yield from leadership.holds(battle, unit)):
            yield from fall_back(battle, unit)


def _way_home(battle: ClassicBattle, unit: Unit) -> Point:
    return battle.refuge(unit) or edge_point(battle.terrain.board, battle.edges(unit), unit.middle)


def fall_back(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    """Makes a unit's Fall Back move, which may take it off the table or destroy it."""
    flying, goal = unit.can_jump, _way_home(battle, unit)
    title = f"{unit.name} falls back, in inches"
    dice = 2 + (flying or unit.is_four_footed)
    reach = INCH * (yield from rolling.total(battle, unit.side, dice, "fall back", title))
    unit.falling_back = True
    unit.statuses.pop(Status.GONE_TO_GROUND, None)
    space = MoveSpace(battle, unit.models, reach, flying=flying)
    for foe in unit.foes:
        foe.foes.remove(unit)
    unit.foes, first = [], wounds.from_point(unit, goal)[0]
    aim = (
        goal
        if battle.refuge(unit)
        else edge_point(battle.terrain.board, battle.edges(unit), first.at)
    )
    corners, is_shut_in = formations.farthest(space, first, aim, reach)
    edge = edge_point(
        battle.terrain.board, battle.edges(unit), (corners[-1, 0], corners[-1, 1], 0.0)
    )
    left = float(np.hypot(*(corners[-1] - edge[:2]))) - min(first.profile.radii)
    if not battle.refuge(unit) and left <= _AT_THE_EDGE:
        wounds.destroy(battle, unit, "flees from the table", died=False)
        return (yield from wounds.aftermath(battle))
    if battle.refuge(unit):  # a crowd round it is no trap
        is_stuck = np.hypot(*(corners[-1] - first.at[:2])) < INCH
        is_shut_in &= is_stuck and first.footprint.to_point(aim) > _AT_THE_REFUGE
    if is_shut_in:
        wounds.destroy(battle, unit, "has no way to fall back, and is destroyed")
        return (yield from wounds.aftermath(battle))
    way = np.subtract(goal, unit.middle)[:2]
    shift = way * min(1, reach / (float(np.hypot(*way)) + 1e-9))
    plan = formations.as_a_block(space, unit.models, shift.tolist(), None)
    plan = plan or formations.advance(space, unit.models, goal, reach)
    yield from travelling.travel(battle, unit, plan, f"{unit.name} falls back {{length}}.", flying)
    if battle.refuge(unit) and unit.to_point(goal) <= _AT_THE_REFUGE:
        rally(battle, unit)


def rally(battle: ClassicBattle, unit: Unit) -> None:
    """Ends a unit's flight."""
    unit.falling_back = False
    battle.say("regroup", f"{unit.name} regroups.", unit=unit.name)


def regroups(battle: ClassicBattle, unit: Unit, is_charged: bool = False) -> Flow[bool]:
    """Tests to regroup, and gives whether the unit does (CL-51, CL-52, CL-82, CL-85, CL-110)."""
    if not (
        abilities.any_has(battle, unit, SpecialRule.KNOW_NO_FEAR)
        or abilities.is_fearless(battle, unit)
    ):
        is_led = any(SpecialRule.INDEPENDENT in model.profile.rules for model in unit.models)
        is_spent = 4 * len(unit.models) < unit.started and not (is_led or is_charged)
        value = 0 if is_spent else abilities.leadership(battle, unit)
        if not (yield from leadership.test(battle, unit, "regroup", value, double_one=True)):
            return False
    rally(battle, unit)
    return True


def note_regrouped(unit: Unit) -> None:
    """Limits a unit that has regrouped to Snap Shots for the rest of the turn."""
    unit.done.snap_shots = True
    unit.done.bar("it has just regrouped", "move", "run", "charge")


def rally_or_flee(battle: ClassicBattle, side: int) -> Flow[None]:
    """Each unit that is falling back regroups or flees, as its side's Movement phase starts."""
    for unit in battle.army(side):
        if not (unit.falling_back and unit.models) or TurnPhase.MOVEMENT in unit.done.orders:
            continue
        if not (yield from regroups(battle, unit)):
            unit.done.orders.add(TurnPhase.MOVEMENT)
            yield from fall_back(battle, unit)
        elif not abilities.any_has(battle, unit, SpecialRule.KNOW_NO_FEAR):
            may_move = "move" not in unit.done.barred
            note_regrouped(unit)
            if may_move:
                yield from shuffle(battle, unit, "regroup", 3 * INCH, "regroups")


def shuffle(
    battle: ClassicBattle, unit: Unit, kind: str, allowance: float, verb: str
) -> Flow[None]:
    """Asks for and makes a short move that difficult terrain does not slow."""
    prompt = f"{unit.name} {verb}: move it up to {battle.length(allowance)}"
    move = Manoeuvre(
        kind=kind,
        player=unit.side,
        prompt=prompt,
        subject=unit,
        battle=battle,
        unit=unit,
        allowance=allowance,
    )
    plan = yield from ask(move)
    yield from travelling.travel(battle, unit, plan or {}, f"{unit.name} {verb} {{length}}.")
