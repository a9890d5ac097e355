"""What may come of a move, a Deep Strike or a Tank Shock, in words and as a chance of harm."""

from collections.abc import Iterator, Sequence
from itertools import product

from viewer.games.classic import abilities, reserves, tank_shock, travelling
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.courses import Course
from viewer.games.classic.formations import Plan
from viewer.games.classic.odds import hits
from viewer.games.classic.odds.choices import percent
from viewer.games.classic.pathfinding import length_of
from viewer.games.classic.profiles import SpecialRule, UnitType
from viewer.games.classic.state import HAIR, Model, Unit, ahead
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH

_ARROWS = 24  # directions in which a scatter is tried


def through_terrain(battle: ClassicBattle, unit: Unit, plan: Plan, flying: bool) -> str:
    """The odds of a move through difficult terrain, which is still to be rolled for."""
    if unit.is_driven:
        return "17% to stick in difficult terrain"
    if flying or unit.is_four_footed:
        is_safe = unit.is_all(UnitType.BEAST) or not travelling.is_rough(battle, plan, flying)
        is_safe |= abilities.all_have(battle, unit, SpecialRule.MOVE_THROUGH_COVER)
        return "" if is_safe else "17% to wound each model that meets difficult terrain"
    longest = max(length_of(model.at, step.path) for model, step in plan.items())
    inch = INCH * (1 + unit.is_all(UnitType.SUPER_HEAVY))
    needed = next((face for face in hits.D6 if face * inch + HAIR >= longest), 7)
    dice = 2 + abilities.moves_through_cover(battle, unit)
    return f"{percent(hits.at_least(1, dice, needed))} to get so far through difficult terrain"


def mishap(battle: ClassicBattle, unit: Unit, aim: Pose) -> Iterator[float | None]:
    """The chance that a Deep Strike at this place is a mishap. A None is a chance to stop."""
    share = (not reserves.landing(battle, unit, aim.at, aim.degrees)) / 3
    for inches, ways in enumerate(hits.one_of(map(sum, product(hits.D6, hits.D6))).tolist()):
        for arrow in range(_ARROWS if ways else 0):
            # Each ring is turned a little, so that they do not all miss the same thing.
            end = ahead(aim.at, (arrow + inches / 11) * 360 / _ARROWS, inches * INCH)
            share += (not reserves.landing(battle, unit, end, aim.degrees)) * ways * 2 / 3 / _ARROWS
        yield None
    yield share


def halts(battle: ClassicBattle, tank: Model, unit: Unit) -> float:
    """The chance that the best Death or Glory in a unit would stop a tank."""
    kinds = {model.profile: model for model in unit.models}.values()
    blows = (
        tank_shock.last_blow(model, weapon, tank)
        for model in kinds
        for weapon in tank_shock.last_blows(battle, model, tank)
    )
    return max((hits.stops(battle, blow) for blow in blows), default=0.0)


def breaks(battle: ClassicBattle, unit: Unit) -> float:
    """The chance that a unit falls back from a Tank Shock."""
    return 1.0 if unit.falling_back else hits.breaks(battle, unit)


def shock(course: Course, along: float, met: Sequence[Unit]) -> tuple[str, float] | None:
    """The odds for each unit that a tank meets, and the worst chance of harm to the tank."""
    battle, tank, lines, worst = course.battle, course.tank, [], 0.0
    for unit in met:
        whom = unit.name if met[1:] else "it"
        if unit.is_vehicle:
            facing = unit.models[0].facing_toward(course.at(along).pose.at)
            attacks = tank_shock.collision(tank, unit.models[0], facing)
            dealt, harm = (1 - float(hits.of_hit(battle, attack)[0]) for attack in attacks)
            lines.append(f"{percent(dealt)} to damage {whom}, {percent(harm)} to be damaged")
        else:
            flees, harm = breaks(battle, unit), halts(battle, tank, unit)
            harm *= 1 - flees
            stopped = f", up to {percent(harm)} to be stopped" * bool(harm)
            lines.append(f"{percent(flees)} to rout {whom}{stopped}")
        worst = max(worst, harm)
    return ("; ".join(lines), worst) if lines else None
