"""The Movement phase, and running (CL-7 to CL-12, CL-53, CL-54, CL-56 to CL-58)."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from viewer.games.classic import (
    abilities,
    flight,
    morale,
    rolling,
    tank_shock,
    transports,
    travelling,
)
from viewer.games.classic.abilities import WarlordTrait
from viewer.games.classic.battle import ClassicBattle, UnitOrder
from viewer.games.classic.formations import Plan
from viewer.games.classic.manoeuvres import GroupMove, Manoeuvre
from viewer.games.classic.pathfinding import length_of
from viewer.games.classic.phases.orders import give_orders, offer, why_not
from viewer.games.classic.profiles import MONSTERS, SpecialRule, UnitType
from viewer.games.classic.state import HAIR, Model, Status, TurnPhase, Unit, coherency_gap
from viewer.games.engine.decisions import Flow, Option, ask
from viewer.geometry.arrays import Point
from viewer.geometry.units import INCH

MOVE = 6 * INCH
JUMP = 12 * INCH
ALL_RUN = "Each runs, in inches"
_SWIFT = SpecialRule.LEAP, SpecialRule.DAEMON_OF_SLAANESH  # they Run 3" more (UN-110)
_GODS = SpecialRule.DAEMON_OF_KHORNE, SpecialRule.DAEMON_OF_SLAANESH


def speed(unit: Unit) -> float:
    """How far a unit may move in the Movement phase, over open ground."""
    is_quick = unit.is_driven and SpecialRule.HEAVY not in unit.models[0].profile.rules
    return (
        2 * MOVE if is_quick or unit.is_four_footed or unit.is_all(UnitType.SUPER_HEAVY) else MOVE
    )


def is_broken(unit: Unit) -> bool:
    """Whether a unit is out of coherency."""
    return (
        len(unit.models) > 1
        and unit.on_table
        and coherency_gap([model.footprint for model in unit.models]) > 0
    )


def manoeuvre(battle: ClassicBattle, unit: Unit, kind: str, allowance: float) -> Manoeuvre:
    """The decision of where a unit goes, in a move of this kind and length."""
    return Manoeuvre(
        kind=kind,
        player=unit.side,
        prompt=f"{unit.name}: {kind} up to {battle.length(allowance)}",
        subject=unit,
        battle=battle,
        unit=unit,
        allowance=allowance,
        flying=kind == "jump",
    )


def _planned(
    battle: ClassicBattle,
    unit: Unit,
    kind: str,
    allowance: float,
    goal: Point | None,
    may_take_back: bool = False,
    advised: Point | None = None,
) -> Flow[Plan | None]:
    """Toward the goal, or else where the player says."""
    move = manoeuvre(battle, unit, kind, allowance)
    move.may_take_back, move.advised = may_take_back, advised
    return move.toward(goal) if goal else (yield from ask(move))


def _slowed(battle: ClassicBattle, unit: Unit) -> Flow[float]:
    """Rolls how far a unit may move through difficult terrain (CL-10, CL-89)."""
    count = 2 + abilities.moves_through_cover(battle, unit)
    title = f"{unit.name} crosses difficult terrain (the best die)"
    faces = yield from rolling.roll(battle, unit.side, count, "difficult terrain", title)
    for model in unit.models:
        model.moved += HAIR
    return INCH * max(faces) * (1 + unit.is_all(UnitType.SUPER_HEAVY))


def move(battle: ClassicBattle, unit: Unit, goal: Point | None = None) -> Flow[None]:
    """Plays a unit's ordinary move, toward the goal or else where its player says."""
    on_foot = not (unit.is_driven or unit.is_four_footed)
    if on_foot and any(travelling.is_hindered(battle, model) for model in unit.models):
        plan = yield from _planned(battle, unit, "move", (yield from _slowed(battle, unit)), goal)
    else:
        plan = yield from _planned(battle, unit, "move", speed(unit), goal, may_take_back=True)
        if plan is None:
            return
        if on_foot and travelling.is_rough(battle, plan):
            allowance = yield from _slowed(battle, unit)
            if any(length_of(k.at, step.path) > allowance + HAIR for k, step in plan.items()):
                end = next(iter(plan.values())).footprint.pose.at
                plan = yield from _planned(battle, unit, "move", allowance, goal, advised=end)
    unit.done.orders.add(TurnPhase.MOVEMENT)
    flight.set_mode(battle, unit, False)
    is_turn = unit.is_all(UnitType.SUPER_HEAVY) and not any(
        length_of(model.at, step.path) > 0.5 for model, step in (plan or {}).items()
    )
    text = f"{unit.name} turns." if is_turn else f"{unit.name} moves {{length}}."
    yield from travelling.travel(battle, unit, plan or {}, text)


def jump(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    """Plays a move by jump pack, over terrain and models.

    The packs are then spent for this turn.
    """
    if (plan := (yield from _planned(battle, unit, "jump", JUMP, None, True))) is not None:
        unit.done.orders.add(TurnPhase.MOVEMENT)
        unit.done.jumped = True
        flight.set_mode(battle, unit, False)
        yield from travelling.travel(battle, unit, plan, f"{unit.name} jumps {{length}}.", True)


def why_not_run(unit: Unit) -> str | None:
    """Why a unit may not Run, or a tank go Flat Out, if it may not."""
    if unit.is_vehicle and SpecialRule.HEAVY in unit.models[0].profile.rules:
        return "a Heavy vehicle never goes Flat Out"
    if any(passenger.done.shot_at for passenger in unit.passengers):
        return "its passengers have fired"
    return why_not(unit, "run")


def note_run(unit: Unit) -> None:
    """Bars what a unit and its passengers give up when it Runs or goes Flat Out."""
    unit.done.orders.add(TurnPhase.SHOOTING)
    unit.done.bar("it ran in this turn", "shoot", "charge")
    for passenger in unit.passengers:
        passenger.done.bar("its vehicle went Flat Out", "shoot")


def run(battle: ClassicBattle, unit: Unit, goal: Point | None = None, face: int = 0) -> Flow[None]:
    """Plays a unit's Run (CL-12, CL-76, CL-87, UN-39), or a tank's Flat Out move (CL-56)."""
    inches, title = 6, f"{unit.name} runs, in inches"
    if unit.is_swooping:  # CL-135
        inches = yield from rolling.total(battle, unit.side, 2, "run", title)
        plan = yield from ask(flight.swoop_of(battle, unit, inches * INCH))
        note_run(unit)
        return travelling.go(battle, plan or {}, f"{unit.name} flies on {{length}}.", flying=True)
    if not unit.is_driven:
        count = (not face) + abilities.any_has(battle, unit, SpecialRule.CRUSADER)  # CL-139
        faces = [max([face, *(yield from rolling.roll(battle, unit.side, count, "run", title))])]
        if abilities.all_have(battle, unit, SpecialRule.FLEET):
            faces = yield from rolling.again(
                battle, unit.side, faces, lambda rolled: rolled < 4, title
            )
        inches = faces[0] + 3 * any(abilities.all_have(battle, unit, rule) for rule in _SWIFT)
        inches += abilities.is_led(battle, unit, WarlordTrait.VANGUARD)
    kind, verb = ("go Flat Out", "goes Flat Out") if unit.is_driven else ("run", "runs")
    plan = yield from _planned(battle, unit, kind, inches * INCH, goal, unit.is_driven)
    if plan is None and unit.is_driven:
        return
    note_run(unit)
    yield from travelling.travel(battle, unit, plan or {}, f"{unit.name} {verb} {{length}}.")


def goals_of(units: Sequence[Unit], point: Point) -> dict[Unit, Point]:
    """Each unit's goal when a group makes for a point.

    They keep their places in the group. Those in front go first.
    """
    x, y = (sum(unit.middle[axis] for unit in units) / len(units) for axis in (0, 1))
    dx, dy = point[0] - x, point[1] - y
    order = sorted(units, key=lambda unit: -(unit.middle[0] * dx + unit.middle[1] * dy))
    return {unit: (unit.middle[0] + dx, unit.middle[1] + dy, point[2]) for unit in order}


def together(battle: ClassicBattle, units: Sequence[Unit], runs: bool) -> Flow[None]:
    """Plays one order that moves or runs several units toward a point."""
    heading = GroupMove(
        kind="heading",
        player=battle.active,
        prompt="Where are they making for? Each goes as far as it can",
        units=units,
    )
    if not (point := (yield from ask(heading))):
        return
    goals = goals_of(units, point)
    faces = yield from rolling.roll(battle, battle.active, runs * len(goals), "run", ALL_RUN)
    battle.marching = len(battle.events)
    for unit, goal in goals.items():
        if unit.models:
            yield from run(battle, unit, goal, faces.pop(0)) if runs else move(battle, unit, goal)
    battle.marching = 0


def _leave(battle: ClassicBattle, character: Model) -> Flow[None]:
    """It joins again at the end of the phase, unless it has got out of coherency."""
    battle.transfer(character, character.home)
    battle.say("leaves", f"{character.name} leaves its unit.", operative=character.name)
    yield from move(battle, character.home)


def _orders_for(battle: ClassicBattle, unit: Unit) -> Iterator[Option[UnitOrder | None]]:
    def order(
        key: str, verb: str, flow: Callable[[], Flow[None]], check: Callable[[], str | None]
    ) -> Option[UnitOrder | None]:
        return offer(key, UnitOrder(verb, [unit], flow), check)

    may_move = partial(why_not, unit, "move")
    if unit.transport:
        out = partial(transports.disembark, battle, unit)
        yield order(
            f"{unit.name}: get out",
            "disembark",
            out,
            lambda: may_move() or transports.why_not_disembark(unit),
        )
        return
    if TurnPhase.MOVEMENT not in unit.done.orders:
        yield order(f"Move {unit.name}", "move", partial(move, battle, unit), may_move)
        if unit.can_jump:
            yield order(f"Jump {unit.name}", "jump", partial(jump, battle, unit), may_move)
        if unit.is_all(UnitType.FLYING_MONSTER):
            for key, verb, flow, check in (
                (f"Swoop with {unit.name}", "swoop", flight.swoop, flight.why_not_swoop),
                (f"{unit.name}: fly off the table", "fly off", flight.leave, flight.why_not_leave),
            ):
                fault = partial(_first_of, may_move, partial(check, battle, unit))
                yield order(key, verb, partial(flow, battle, unit), fault)
        if unit.is_tank:
            yield from _shocks(battle, unit)
        for model in unit.models:
            if model.home is not unit:
                yield order(
                    f"{model.name}: leave", "leave", partial(_leave, battle, model), may_move
                )
    for vehicle in () if unit.is_vehicle else _vehicles(battle):
        if not battle.keeps_clear(unit, vehicle) and unit.is_within(vehicle, 3 * INCH):
            fault = partial(transports.why_not_embark, battle, unit, vehicle)
            board = partial(transports.embark, battle, unit, vehicle)
            key = f"{unit.name}: board {vehicle.name}"
            yield offer(
                key,
                UnitOrder("embark", [unit, vehicle], board),
                partial(_first_of, may_move, fault),
            )


def _shocks(battle: ClassicBattle, unit: Unit) -> Iterator[Option[UnitOrder | None]]:
    """A Tank Shock or a ram, each only while an enemy for it is within the tank's move."""
    has_loaded = "it loaded or unloaded in this turn" if unit.done.changed_transport else None
    near = [enemy for enemy in battle.enemies(unit) if unit.is_within(enemy, speed(unit))]
    for is_ram, name in ((False, "Tank Shock"), (True, "Ram")):
        if any(enemy.is_vehicle == is_ram and not enemy.is_locked for enemy in near):
            drive = partial(tank_shock.drive, battle, unit, speed(unit), is_ram)
            order = UnitOrder(name.lower(), [unit], drive)
            yield offer(
                f"{name} with {unit.name}", order, lambda: has_loaded or why_not(unit, "move")
            )


def _first_of(*checks: Callable[[], str | None]) -> str | None:
    return next(filter(None, (check() for check in checks)), None)


def _vehicles(battle: ClassicBattle) -> list[Unit]:
    return battle.known(
        "vehicles", lambda: [unit for unit in battle.units if unit.is_tank and unit.on_table]
    )


def _menu(battle: ClassicBattle) -> Iterator[Option[UnitOrder | None]]:
    side = battle.active
    free = [unit for unit in battle.groups(side) if TurnPhase.MOVEMENT not in unit.done.orders]
    free = [unit for unit in free if not why_not(unit, "move")]
    if len(free) > 1:
        yield offer(
            "Move them all", UnitOrder("march", free, partial(together, battle, free, False))
        )
    for key, order in battle.orders(side):
        yield offer(key, order)
    for unit in battle.army(side):
        yield from _orders_for(battle, unit)


def may_join(battle: ClassicBattle, character: Unit, unit: Unit) -> bool:
    """Whether a character may join a unit (CL-53, CL-54, UN-79)."""
    for profile in (model.profile for model in unit.models):
        if (
            profile.hull
            or profile.type in MONSTERS
            or SpecialRule.CANNOT_BE_JOINED in profile.rules
        ):
            return False
    if abilities.is_unstable(character) or abilities.is_unstable(unit):  # UN-111
        kinds = {
            tuple(rule in model.profile.rules for rule in (SpecialRule.INSTABILITY, *_GODS))
            for model in (*character.models, *unit.models)
        }
        if len(kinds) > 1:
            return False
    is_busy = any(other.is_locked or other.falling_back for other in (character, unit))
    return character is not unit and not is_busy and battle.may_join(character, unit)


def join(battle: ClassicBattle, character: Unit, unit: Unit) -> None:
    """Makes a character part of a unit."""
    battle.say("joins", f"{character.name} joins {unit.name}.", unit=unit.name)
    for action, why in character.done.barred.items():
        unit.done.bar(why, action)
    if Status.GONE_TO_GROUND in character.statuses:
        unit.statuses[Status.GONE_TO_GROUND] = character.statuses.pop(Status.GONE_TO_GROUND)
    for model in list(character.models):
        battle.transfer(model, unit)


def phase(battle: ClassicBattle) -> Flow[None]:
    """Plays the active side's Movement phase."""
    side = battle.active
    yield from morale.rally_or_flee(battle, side)
    yield from give_orders(battle, "movement", partial(_menu, battle))
    for unit in battle.army(side):
        if unit.is_swooping and TurnPhase.MOVEMENT not in unit.done.orders:
            yield from flight.fly_on(battle, unit)
        if (
            TurnPhase.MOVEMENT not in unit.done.orders
            and is_broken(unit)
            and not why_not(unit, "move")
        ):
            yield from move(battle, unit, unit.middle)  # CL-9
    for character in battle.army(side):
        if character.on_table and character.is_character:
            near = (
                unit
                for unit in battle.units
                if unit.on_table and character.is_within(unit, 2 * INCH)
            )
            if hosts := [unit for unit in near if may_join(battle, character, unit)]:
                join(battle, character, min(hosts, key=character.gap))
