"""Planting bombs, their going off, and the last blast (HR-31, HR-33 to HR-35, HR-40)."""

from collections.abc import Iterator
from functools import partial

from viewer.games.classic import damage, rolling, targeting, wounds
from viewer.games.classic.battle import UnitOrder
from viewer.games.classic.profiles import ClassicWeapon, Facing
from viewer.games.classic.raid import alarms, wandering
from viewer.games.classic.raid.state import Bomb, HiveBuilding, RaidState
from viewer.games.classic.raid.upgrades import CHARGE, Upgrade
from viewer.games.classic.state import HAIR, TOUCH, Model, TurnPhase
from viewer.games.classic.wording import counted
from viewer.games.engine.decisions import Flow, confirm
from viewer.geometry.arrays import Point
from viewer.geometry.units import INCH

PLANTING = "it is planting a bomb"
_BOMB = ClassicWeapon("Bomb", 10, 2)
_OUTCOMES = ("Wrong button", "Short timer", *["As planned"] * 2, "Perfect timing", "Extra charge")


def is_idle(raid: RaidState, model: Model) -> bool:
    """Whether a model began its team's turn where it is, unlocked, and has done nothing since
    (HR-67, HR-75).
    """
    unit = model.unit
    is_busy = unit.done.orders or unit.done.barred or unit.is_locked or unit.falling_back
    return raid.began.get(model) is model.footprint.pose and not is_busy


def occupy(model: Model, why: str) -> None:
    """Bars a model from doing anything else in this turn."""
    model.unit.done.orders.update(TurnPhase)
    model.unit.done.bar(why, "move", "cast", "shoot", "run", "charge")


def _begin(raid: RaidState, model: Model, building: HiveBuilding) -> Flow[None]:
    raid.planting[model] = building
    occupy(model, PLANTING)
    raid.say(
        "planting", f"{model.name} starts to plant a bomb on {building.name}.", operative=model.name
    )
    yield from ()


def orders(raid: RaidState, side: int) -> Iterator[tuple[str, UnitOrder]]:
    """The orders to plant a bomb that a team may give. A building takes one live bomb (HR-68)."""
    for model in raid.survivors:
        if model.unit.side == side and raid.bought(model, Upgrade.DEMOLITIONS) and model.on_table:
            for building in raid.buildings if is_idle(raid, model) else ():
                is_free = (
                    building.stands and not building.bomb and building not in raid.planting.values()
                )
                if (
                    is_free
                    and not model.at[2]
                    and model.footprint.to_area(building.outline) <= TOUCH
                ):
                    order = UnitOrder("plant", [model.unit], partial(_begin, raid, model, building))
                    yield f"{model.name}: plant a bomb on {building.name}", order


def disturb(raid: RaidState, model: Model) -> None:
    """Stops a model from planting its bomb, if it was."""
    if raid.planting.pop(model, None) and model.wounds:
        raid.say(
            "disturbed", f"{model.name} is disturbed, and plants nothing.", operative=model.name
        )


def planted(side: int, turn: int, row: int, fuse: int | None) -> Bomb:
    """The bomb that comes of a row of the planting table."""
    return Bomb(side, turn, turn + fuse if fuse else None, {1: 1, 6: 4}.get(row, 2))


def finish_planting(raid: RaidState) -> Flow[None]:
    """Rolls on the planting table for each model that has planted, at the end of the game turn."""
    while raid.planting:
        model = next(iter(raid.planting))
        building, side = raid.planting.pop(model), model.unit.side
        row = yield from rolling.total(
            raid, side, 1, "planting", f"{model.name}: the planting table"
        )
        fuse, when = None, "at once" if row == 1 else "when its player chooses"
        if row in (2, 3, 4):
            fuse = yield from rolling.d3(
                raid, side, "fuse", f"The fuse, in turns (D3{'+3' * (row > 2)})"
            )
            fuse += 3 * (row > 2)
            when = f"in {counted(fuse, 'turn')}"
        text = f"{_OUTCOMES[row - 1]}: the bomb on {building.name} goes off {when}."
        raid.say("bomb planted", text, building=building.name, row=row, fuse=fuse)
        building.bomb = planted(side, raid.turn, row, fuse)
        if row == 1:
            yield from _explode(raid, building, model.at)


def count_down(raid: RaidState) -> Flow[None]:
    """Sets off the bombs that are due or that players choose, at step 6 of the hive's turn."""
    for building in raid.buildings:
        if bomb := building.bomb:
            is_due = bomb.due == raid.turn
            if bomb.due is None and bomb.planted < raid.turn:
                prompt = f'Set off the bomb on {building.name}? It reaches {bomb.dice}D6".'
                is_due = yield from confirm(bomb.side, "detonate", prompt, building, usual=False)
            if is_due:
                yield from _explode(raid, building, building.pose.at)


def _explode(raid: RaidState, building: HiveBuilding, at: Point) -> Flow[None]:
    """Blows a building up, with all that is in the blast (HR-69)."""
    assert building.bomb
    side, title = building.bomb.side, "How far the blast reaches, in inches"
    raid.say("bomb", f"The bomb on {building.name} goes off.", building=building.name, heading=True)
    radius = INCH * (yield from rolling.total(raid, side, building.bomb.dice, "bomb radius", title))
    building.bomb, building.stands, building.alerted = None, False, []
    raid.say("ruined", f"{building.name} is blown up.", feature=building.name)
    raid.build(building)
    yield from damage.burst(raid, _BOMB, side, at, radius, Facing.SIDE)
    yield from wounds.aftermath(raid)
    yield from _draw(raid, at, radius)


def _draw(raid: RaidState, at: Point, radius: float) -> Flow[None]:
    """Draws the Tyranids that hear an explosion toward it (HR-31, HR-58, HR-70)."""
    units = [tyranid for tyranid in raid.tyranids if not tyranid.is_locked]
    is_small = radius < 12 * INCH - HAIR
    if is_small:
        units = [unit for unit in units if unit.models[0] not in raid.tervigons]
    if units and is_small:
        reach = INCH * (
            yield from rolling.total(
                raid, raid.hive, 4, "pull", "How far the explosion is heard, in inches"
            )
        )
        units = [unit for unit in units if unit.to_point(at) <= reach + HAIR]
    for unit in sorted(units, key=lambda unit: unit.to_point(at)):
        raid.drawn.add(unit)
        text = f"{unit.name} is drawn {{length}} toward the explosion."
        yield from wandering.make_for(raid, unit, at, text)


def last_blast(raid: RaidState, model: Model) -> Flow[None]:
    """Lets a dying model set off its demolition charge (HR-40, HR-72)."""
    charge = next((weapon for weapon in model.profile.weapons if weapon.item == CHARGE), None)
    if not charge or CHARGE in model.spent:
        return
    caught = [other.unit for other in targeting.under_blast(raid, model.at, charge.blast)]
    friends = sum(raid.are_friends(model.unit, unit) for unit in caught)
    foes = sum(unit.side == raid.hive for unit in caught)
    covered = f"{counted(foes, 'Tyranid')} and {counted(friends, 'friend')}"
    prompt = f"Set off the charge of {model.name}? It covers {covered}."
    if (yield from confirm(model.unit.side, "last blast", prompt, model, usual=foes > 2 * friends)):
        model.spent.append(CHARGE)
        raid.say("last blast", f"{model.name} sets off a last blast.", operative=model.name)
        yield from damage.burst(raid, charge, model.unit.side, model.at, charge.blast)
        yield from alarms.raise_alarm(raid, [model], 3, "the last blast")
