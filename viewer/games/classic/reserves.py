"""Reserves and Deep Strike (CL-68 to CL-71)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from viewer.games.classic import (
    abilities,
    damage,
    flight,
    rolling,
    shields,
    tank_shock,
    transports,
    travelling,
    wounds,
)
from viewer.games.classic.battle import ClassicBattle, edge_point
from viewer.games.classic.formations import candidate_points
from viewer.games.classic.manoeuvres import Places, SetDown
from viewer.games.classic.pathfinding import MoveSpace
from viewer.games.classic.phases.movement import JUMP, speed
from viewer.games.classic.profiles import SpecialRule, UnitType
from viewer.games.classic.state import HAIR, ONGOING, Footprint, Model, TurnPhase, Unit, ahead
from viewer.games.engine.decisions import Answer, Flow, ask
from viewer.geometry.arrays import Point
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH

NEEDED, LAST_TURN = 3, 4  # the roll to arrive, and the turn in which all do
SHOCK, RAM = "tank shock", "ram"  # answers with which a tank may come on
JUST_ARRIVED = "it came from reserve in this turn"


def may_deep_strike(battle: ClassicBattle, unit: Unit) -> bool:
    """Whether every model in the unit has Deep Strike."""
    return abilities.all_have(battle, unit, SpecialRule.DEEP_STRIKE)


def arrivals(battle: ClassicBattle, side: int) -> Flow[None]:
    """Rolls for a side's reserves, and brings on those that are due.

    Joined characters and passengers come with their unit.
    """
    waiting = [unit for unit in battle.units if unit.side == side and unit.reserve]
    due = [unit for unit in waiting if unit.reserve == ONGOING or battle.turn >= LAST_TURN]
    rolled = [unit for unit in waiting if unit not in due and battle.turn >= 2]
    faces = yield from rolling.for_each(
        battle, side, rolled, "reserves", "Arriving from reserve", NEEDED
    )
    due += [unit for unit, face in zip(rolled, faces, strict=True) if face >= NEEDED]
    yield from bring_on(battle, due)


def bring_on(battle: ClassicBattle, units: Sequence[Unit]) -> Flow[None]:
    """Brings units on from reserve, each in its own way."""
    for unit in units:
        if unit.deep_strikes and (may_deep_strike(battle, unit) or battle.summoners(unit)[0]):
            yield from _deep_strike(battle, unit)
        elif not (yield from battle.arrives_otherwise(unit)):
            yield from _walk_on(battle, unit)
        yield from shields.place(battle, unit)


def arrive(battle: ClassicBattle, unit: Unit, places: Places, text: str) -> None:
    """Sets a unit from reserve down in these places."""
    transports.set_down(battle, places, text)
    unit.reserve = None
    note_arrival(unit)


def note_arrival(unit: Unit) -> None:
    """Counts a unit from reserve as having moved, and bars it from charging."""
    unit.done.orders.add(TurnPhase.MOVEMENT)
    for other in (unit, *unit.passengers):
        other.done.bar(JUST_ARRIVED, "charge")
    for model in unit.models:
        model.moved = 6 * INCH


def anywhere(
    battle: ClassicBattle, unit: Unit, player: int, kind: str, models: list[Model]
) -> SetDown:
    """The decision of where on the whole table some models arrive."""
    width, depth = battle.terrain.board
    return SetDown(
        kind=kind,
        player=player,
        prompt=f"Where does {unit.name} arrive?",
        subject=unit,
        battle=battle,
        models=models,
        area=shapely.box(0, 0, width, depth),
        advised=(width / 2, depth / 2, 0.0),
    )


def moved_on(battle: ClassicBattle, model: Model, at: Point) -> float:
    """The move that brings a model from just off its nearest table edge to this point."""
    edge = edge_point(battle.terrain.board, battle.edges(model.unit), at)
    return math.dist(at[:2], edge[:2]) + model.profile.radii[0]


@dataclass(kw_only=True, eq=False)
class Arrival(SetDown):
    """The decision of where a unit comes on from a table edge.

    A tank may answer with one of its `drives` instead, and is then asked for its heading.
    """

    drives: Sequence[str] = ()

    def read(self, answer: Answer) -> tuple[Answer, Any]:
        return (answer, answer) if answer in self.drives else super().read(answer)


def _drives(battle: ClassicBattle, unit: Unit, area: BaseGeometry) -> list[str]:
    """A Tank Shock or a ram, each only while an enemy for it is in the area (CL-132)."""
    near = {
        RAM if enemy.is_vehicle else SHOCK
        for enemy in (battle.enemies(unit) if unit.is_tank else ())
        if not enemy.is_locked and any(k.footprint.to_area(area) <= 0 for k in enemy.models)
    }
    return [drive for drive in (SHOCK, RAM) if drive in near]


def _drives_on(battle: ClassicBattle, unit: Unit, is_ram: bool) -> Flow[bool]:
    """Gives whether a tank has come on with a Tank Shock or a ram, and not taken that back."""
    if course := (yield from ask(tank_shock.heading(battle, unit, speed(unit), is_ram))):
        tank = course.tank
        arrive(battle, unit, {tank: course.at(0)}, f"{unit.name} arrives from reserve.")
        tank.moved = moved_on(battle, tank, tank.at)
        yield from tank_shock.follow(course, is_ram)
    return course is not None


def _walk_on(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    board, edges = battle.terrain.board, battle.edges(unit)
    yield from flight.declare(battle, unit)
    least, reach = flight.SWOOP if unit.is_swooping else (0, JUMP if unit.can_jump else speed(unit))

    def fault(model: Model, footprint: Footprint) -> str | None:
        edge = "its own table edge" if len(edges) == 1 else "a table edge"
        if (length := moved_on(battle, model, footprint.pose.at)) < least:
            return f'must Swoop at least {least / INCH:.0f}" from {edge}'
        is_far = length > reach + HAIR
        return f'must end wholly within {reach / INCH:.0f}" of {edge}' if is_far else None

    area = margin(board, edges, reach)
    decision = Arrival(**vars(anywhere(battle, unit, unit.side, "arrive", list(unit.models))))
    decision.fault, decision.area, decision.drives = fault, area, _drives(battle, unit, area)
    spots = (
        edge_point(board, [edges[i % len(edges)]], point)
        for i, point in enumerate(candidate_points(board))
    )
    if not decision.advise(candidate_points(board) if least else spots):
        return wait(battle, unit)
    while isinstance(places := (yield from ask(decision)), str):
        if (yield from _drives_on(battle, unit, places == RAM)):
            return
    arrive(battle, unit, places or {}, f"{unit.name} arrives from reserve.")
    if any(moved_on(battle, model, model.at) > speed(unit) + HAIR for model in unit.models):
        yield from _touch_down(battle, unit)  # it has used its jump packs (CL-127)
    if unit.is_driven:  # its speed decides how it shoots
        tank, way = unit.models[0], (edge_point(board, edges, unit.middle),)
        tank.moved = moved_on(battle, tank, tank.at)
        if (yield from travelling.is_bogged(battle, tank, way)):
            yield from damage.bog_down(battle, tank)
            yield from wounds.aftermath(battle)


def wait(battle: ClassicBattle, unit: Unit) -> None:
    """Keeps a unit in ongoing reserve, for want of room."""
    unit.reserve = ONGOING
    battle.say("no room", f"There is no room for {unit.name}. It waits in reserve.")


def margin(board: tuple[float, float], edges: Sequence[str], reach: float) -> BaseGeometry:
    """The part of the table that is within reach of these edges."""
    x, y = board
    strips = {"west": (0.0, 0.0, reach, y), "east": (x - reach, 0.0, x, y)}
    strips |= {"south": (0.0, 0.0, x, reach), "north": (0.0, y - reach, x, y)}
    return shapely.union_all([shapely.box(*strips[edge]) for edge in edges])


def _rings(models: list[Model], centre: Point, facing: float) -> Places:
    """One in the middle, and the rest in touching rings (CL-70)."""
    size, points, ring = 2 * max(max(model.profile.radii) for model in models) + 0.1, [centre], 0
    while len(points) < len(models):
        ring += 1
        points += [ahead(centre, 60 * index / ring, ring * size) for index in range(6 * ring)]
    return {
        k: Footprint(k.profile, Pose(at, facing)) for k, at in zip(models, points, strict=False)
    }


def landing(battle: ClassicBattle, unit: Unit, centre: Point, facing: float = 0) -> Places | None:
    """A unit's places if its Deep Strike lands on this point, or None for a mishap (CL-71)."""
    places = _rings(unit.models, centre, facing)
    space = MoveSpace(battle, unit.models, 12 * INCH, around=centre)
    return None if any(space.fault(model, place, {}) for model, place in places.items()) else places


def _deep_strike(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    decision = anywhere(battle, unit, unit.side, "deep strike", unit.models[:1])
    spots = list(candidate_points(battle.terrain.board))
    near, reach = battle.summoners(unit)
    if near:

        def fault(_: Model, footprint: Footprint) -> str | None:
            is_near = any(model.footprint.is_within(footprint, reach) for model in near)
            return None if is_near else f'must be within {reach / INCH:.0f}" of its summoner'

        rings = (model.footprint.shape.buffer(reach + 2 * INCH) for model in near)
        decision.fault, decision.area = fault, decision.area & shapely.union_all(list(rings))
        spots = [ahead(model.at, way, reach * 2 / 3) for model in near for way in range(0, 360, 60)]
    if not decision.advise(spots):
        return wait(battle, unit)
    if near:
        yield from flight.declare(battle, unit)
    else:
        unit.is_swooping = unit.is_all(UnitType.FLYING_MONSTER)  # CL-135
    first = yield from ask(decision)
    assert first
    aim, title = first[unit.models[0]].pose, f"{unit.name}: Deep Strike"
    centre = yield from damage.scattered(battle, unit.side, aim.at, 2, title)
    landed = landing(battle, unit, centre, aim.degrees)
    if places := landed or (yield from _mishap(battle, unit)):
        how = "by Deep Strike" if landed else "off course, where the enemy has put it"
        arrive(battle, unit, places, f"{unit.name} arrives {how}.")
        yield from _touch_down(battle, unit)


def _touch_down(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    """Difficult terrain is dangerous to those that land in it."""
    rough = [model for model in unit.models if travelling.crosses(battle.terrain.difficult, model)]
    yield from travelling.endanger(battle, unit, rough)
    yield from wounds.aftermath(battle)


def _mishap(battle: ClassicBattle, unit: Unit) -> Flow[Places | None]:
    """Rolls on the mishap table, and gives the unit's places if it still arrives (CL-71)."""
    face = yield from rolling.total(
        battle, unit.side, 1, "mishap", f"{unit.name}: the mishap table"
    )
    if face == 1:
        wounds.destroy(battle, unit, "is lost in a Deep Strike mishap")
        yield from wounds.aftermath(battle)
    elif face <= 3:
        opponent = (unit.side + 1) % len(battle.sides)
        decision = anywhere(battle, unit, opponent, "misplace", list(unit.models))
        decision.prompt = f"Place the enemy's {unit.name}, wherever you like"
        if decision.advise(candidate_points(battle.terrain.board)):
            return (yield from ask(decision))
        wait(battle, unit)
    else:
        unit.reserve = ONGOING
        battle.say("mishap", f"{unit.name} is delayed.", unit=unit.name)
    return None
