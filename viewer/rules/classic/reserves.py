"""Reserves and Deep Strike (CL-68 to CL-71)."""

import numpy as np
import shapely

from viewer.geometry.arrays import Point
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH
from viewer.rules.classic import abilities, rolling, transports, travelling, wounds
from viewer.rules.classic.battle import Battle, edge_point
from viewer.rules.classic.manoeuvres import Places, SetDown
from viewer.rules.classic.profiles import Rule
from viewer.rules.classic.state import HAIR, Model, Phase, Stand, Unit, ahead
from viewer.rules.classic.ways import Ways
from viewer.rules.engine.decisions import Flow, ask

RESERVE, ONGOING = "reserve", "ongoing"


def may_deep_strike(battle: Battle, unit: Unit) -> bool:
    return abilities.all_have(battle, unit, Rule.DEEP_STRIKE)


def arrivals(battle: Battle, side: int) -> Flow[None]:
    """Joined characters and passengers come with their unit."""
    waiting = [each for each in battle.units if each.side == side and each.reserve]
    due = [e for e in waiting if e.reserve == ONGOING or battle.turn >= 4]
    rolled = [each for each in waiting if each not in due and battle.turn >= 2]
    title = f"Reserves: {', '.join(each.name for each in rolled)}"
    faces = yield from rolling.roll(battle, side, len(rolled), "reserves", title, 3)
    for unit in due + [each for each, face in zip(rolled, faces, strict=True) if face >= 3]:
        strikes = unit.deep_strikes and may_deep_strike(battle, unit)
        yield from (_deep_strike if strikes else _walk_on)(battle, unit)


def _arrive(battle: Battle, unit: Unit, places: Places, text: str) -> None:
    transports.set_down(battle, places, text)
    unit.reserve = None
    unit.done.orders.add(Phase.MOVEMENT)
    for each in (unit, *unit.passengers):
        each.done.bar("it came from reserve in this turn", "charge")
    for model in unit.models:
        model.moved = 6 * INCH


def _anywhere(battle: Battle, unit: Unit, player: int, kind: str, models: list[Model]) -> SetDown:
    width, depth = battle.ground.board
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


def _walk_on(battle: Battle, unit: Unit) -> Flow[None]:
    """A move from just off the table leaves a base wholly within 6" of the edge."""
    board, edges = battle.ground.board, battle.edges(unit)

    def fault(model: Model, stand: Stand) -> str | None:
        at = stand.pose.at
        depth = float(np.hypot(*np.subtract(at, edge_point(board, edges, at))[:2]))
        is_far = depth + model.profile.radii[0] > 6 * INCH + HAIR
        return 'must end wholly within 6" of its own table edge' if is_far else None

    decision = _anywhere(battle, unit, unit.side, "arrive", list(unit.models))
    decision.fault, decision.optional = fault, True
    decision.advised = edge_point(board, edges, decision.advised)
    if places := (yield from ask(decision)):
        _arrive(battle, unit, places, f"{unit.name} arrives from reserve.")
    else:
        unit.reserve = ONGOING


def _rings(models: list[Model], centre: Point, facing: float) -> Places:
    """One in the middle, and the rest in touching rings (CL-70)."""
    size, points, ring = 2 * max(max(e.profile.radii) for e in models) + 0.1, [centre], 0
    while len(points) < len(models):
        ring += 1
        points += [ahead(centre, 60 * each / ring, ring * size) for each in range(6 * ring)]
    return {k: Stand(k.profile, Pose(at, facing)) for k, at in zip(models, points, strict=False)}


def _deep_strike(battle: Battle, unit: Unit) -> Flow[None]:
    first = yield from ask(_anywhere(battle, unit, unit.side, "deep strike", unit.models[:1]))
    assert first
    aim, title = first[unit.models[0]].pose, f"{unit.name}: Deep Strike"
    centre = aim.at
    if (arrow := (yield from rolling.scatter(battle, unit.side, title))) is not None:
        inches = yield from rolling.total(
            battle, unit.side, 2, "scatter distance", f"{title}, inches"
        )
        centre = ahead(centre, arrow, inches * INCH)
    places: Places | None = _rings(unit.models, centre, aim.degrees)
    ways = Ways(battle, unit.models, 12 * INCH, around=centre)
    if any(ways.fault(model, stand, {}) for model, stand in (places or {}).items()):
        places = yield from _mishap(battle, unit)
    if places:
        _arrive(battle, unit, places, f"{unit.name} arrives by Deep Strike.")
        rough = [each for each in unit.models if travelling.crosses(battle.ground.difficult, each)]
        yield from travelling.endanger(battle, unit, rough)
        yield from wounds.aftermath(battle)


def _mishap(battle: Battle, unit: Unit) -> Flow[Places | None]:
    """CL-71."""
    face = yield from rolling.total(battle, unit.side, 1, "mishap", f"{unit.name}: mishap")
    if face == 1:
        wounds.destroy(battle, unit, "is lost in a Deep Strike mishap")
        yield from wounds.aftermath(battle)
    elif face <= 3:
        opponent = (unit.side + 1) % len(battle.sides)
        return (yield from ask(_anywhere(battle, unit, opponent, "misplace", list(unit.models))))
    else:
        unit.reserve = ONGOING
        battle.say("mishap", f"{unit.name} is delayed.", unit=unit.name)
    return None
