"""What the hive does before its units move: reserves, wandering and looking (HR-51)."""

from collections.abc import Collection

import numpy as np

from viewer.games.classic import damage, formations, rolling, transports, wounds
from viewer.games.classic.pathfinding import MoveSpace
from viewer.games.classic.profiles import ClassicWeapon
from viewer.games.classic.raid import alarms, wandering, watching
from viewer.games.classic.raid.state import HiveBuilding, RaidState
from viewer.games.classic.state import HAIR, Footprint, Model, Unit
from viewer.games.classic.wounds import ClassicAttack
from viewer.games.engine.decisions import Flow, Option, choose
from viewer.geometry.arrays import Point
from viewer.geometry.units import INCH

ROWS = {1: "Termagant", 2: "Hormagaunt", 3: "Genestealer", 4: "Warrior"}  # HR-29
JUST_OUT = "it has only just come out"
_QUIET = "it has not been alerted"
_MONSTERS = ("Carnifex", "Tervigon")
_BACKLASH = ClassicWeapon("Synaptic backlash", 3)


def _come_out(
    raid: RaidState, kind: str, count: int, at: Point, facing: float, parent: Model | None = None
) -> Unit | None:
    """As near the point as they fit. Those with no room never were."""

    def fault(_: Model, footprint: Footprint) -> str | None:
        is_far = parent and footprint.gap(parent.footprint) + 2 * footprint.radius > 6 * INCH + HAIR
        return 'is over 6" away' if is_far else None

    unit, reach = raid.brood(kind, count), 14 * INCH
    points = np.array(at[:2]) + formations.spiral(reach, 9.0)
    places = formations.arranged(
        MoveSpace(raid, unit.models, reach, around=at), unit.models, points, facing, fault, 1.0
    )
    for model in [model for model in unit.models if model not in places]:
        raid.strike_off(model)
    if not places:
        return None
    unit.started, raid.watch[unit] = len(places), facing
    raid.alerted.add(unit)
    unit.done.bar(JUST_OUT, "move", "charge")
    transports.set_down(
        raid, places, f"{unit.name} comes out" + f": {len(places)} models" * (len(places) > 1) + "."
    )
    return unit


def _send(raid: RaidState, building: HiveBuilding, kind: str, count: int) -> None:
    count = min(count, raid.free(kind))
    if unit := _come_out(raid, kind, count, building.door, building.pose.degrees):
        unit.done.bar(JUST_OUT, "run")


def _row(raid: RaidState, building: HiveBuilding, row: int) -> Flow[None]:
    """Sends out a brood from this row of the table, or the next that has models (HR-30, HR-64,
    HR-65).
    """
    if row := next((lower for lower in range(row, 0, -1) if raid.free(ROWS[lower]) > 0), 0):
        count = yield from rolling.d3(
            raid, raid.hive, "brood", f"How many {ROWS[row]}s (D3{'+3' * (row < 4)})"
        )
        _send(raid, building, ROWS[row], count + 3 * (row < 4))


def _picked(raid: RaidState, names: list[str], prompt: str) -> Flow[str]:
    return choose(raid.hive, "reserves", prompt, [Option(name, name) for name in names])


def reserves(raid: RaidState, building: HiveBuilding) -> Flow[None]:
    """Rolls for the reserves of an alerted building, and sends them out (HR-29, HR-63, HR-66)."""
    hive, is_played = raid.hive, raid.hive not in raid.automatons
    row = yield from rolling.total(
        raid, hive, 1, "reserves", f"{building.name}: the reserves table"
    )
    raid.say("reserves", f"{building.name} sends reserves.", building=building.name, row=row)
    if row == 6 and (free := [monster for monster in _MONSTERS if raid.free(monster) > 0]):
        if is_played or len(free) == 1:
            kind = yield from _picked(raid, free, "Which monster comes out?")
        else:
            title = "A Carnifex on 1 to 4, a Tervigon on 5 or 6"
            kind = _MONSTERS[(yield from rolling.total(raid, hive, 1, "monster", title)) > 4]
        return _send(raid, building, kind, 1)
    if row < 5 or raid.free("Zoanthrope") <= 0:
        return (yield from _row(raid, building, min(row, 4)))
    kinds = list(ROWS.values())
    if is_played:
        row = 1 + kinds.index(
            (yield from _picked(raid, kinds, "What comes out with a Zoanthrope?"))
        )
    else:
        row = 1 + (
            yield from rolling.one_of(raid, hive, 4, "escort", "What comes with the Zoanthrope")
        )
    yield from _row(raid, building, row)
    _send(raid, building, "Zoanthrope", 1)


def _wander(raid: RaidState, unit: Unit) -> Flow[None]:
    """Rolls where a quiet unit wanders, and moves it (HR-24, HR-55, HR-58)."""
    if (arrow := (yield from rolling.scatter(raid, raid.hive, unit.name))) is None:
        return raid.say("wander", f"{unit.name} stays put.", unit=unit.name)
    if unit.models[0] in raid.tervigons:
        return wandering.slide(raid, unit, arrow, 0, f"{unit.name} turns.")
    inches = yield from rolling.total(
        raid, raid.hive, 1, "wander", f"{unit.name} wanders, in inches"
    )
    wandering.slide(raid, unit, arrow, inches * INCH, f"{unit.name} wanders {{length}}.")


def begin_turn(
    raid: RaidState, wandered: Collection[Unit] = (), looked: Collection[Unit] = ()
) -> Flow[None]:
    """Plays steps 1 to 3 of the hive's turn: alarms and reserves, wandering, and looking."""
    alarms.double(raid)
    for building in raid.buildings:
        if building.stands and any(turn < raid.turn for turn in building.alerted):
            building.alerted = [turn for turn in building.alerted if turn == raid.turn]
            yield from reserves(raid, building)
    for unit in raid.quiet:
        if not (unit in raid.drawn or unit in wandered or unit.is_locked):
            yield from _wander(raid, unit)
    for unit in raid.quiet:
        if not (unit in raid.alerted or unit in looked):
            yield from watching.look(raid, unit)
    hold_still(raid)


def hold_still(raid: RaidState) -> None:
    """Bars the Tyranids that are quiet from acting, and those that were drawn from moving."""
    for unit in raid.tyranids:
        if unit in raid.drawn:
            unit.done.bar("an explosion has drawn it", "move")
        if unit not in raid.alerted:
            set_alert(raid, unit, False)
    raid.drawn.clear()


def set_alert(raid: RaidState, unit: Unit, is_alerted: bool) -> None:
    """Makes a unit alerted and free to act at once, or quiet and barred from acting."""
    if is_alerted:
        raid.alerted.add(unit)
        unit.done.barred = {k: why for k, why in unit.done.barred.items() if why != _QUIET}
    else:
        raid.alerted.discard(unit)
        unit.done.bar(_QUIET, "move", "cast", "shoot", "run", "charge")


def spawn(raid: RaidState) -> Flow[None]:
    """Lets each alerted Tervigon spawn Termagants, in the harder variant (HR-73, UN-46)."""
    for tervigon in raid.tervigons:
        if tervigon.unit in raid.alerted and tervigon not in raid.barren and raid.free(ROWS[1]) > 0:
            faces = yield from rolling.roll(
                raid, raid.hive, 3, "spawn", f"{tervigon.name}: how many it spawns"
            )
            raid.barren.update([tervigon] * (len(set(faces)) < 3))
            count = min(sum(faces), raid.free(ROWS[1]))
            _come_out(raid, ROWS[1], count, tervigon.at, tervigon.facing, tervigon)


def backlash(raid: RaidState, tervigon: Model) -> Flow[None]:
    """Hits the Termagants near a Tervigon that has died (UN-47)."""
    broods = [tyranid for tyranid in raid.tyranids if tyranid.models[0].profile.name == ROWS[1]]
    if near := [
        u
        for u in broods
        if any(model.footprint.is_within(tervigon.footprint, 12 * INCH) for model in u.models)
    ]:
        title = f"The death of {tervigon.name}: hits on each brood near it"
        hits = yield from rolling.total(raid, raid.hive, 3, "backlash", title)
        for unit in near:
            yield from damage.land(
                raid,
                ClassicAttack(_BACKLASH, wounds.from_point(unit, tervigon.at), raid.hive),
                hits,
            )
