"""A super-heavy walker's Stomp attack (CL-121)."""

from collections import Counter
from collections.abc import Iterator

from viewer.games.classic import damage, rolling, targeting, wounds
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.profiles import ClassicWeapon, Fire, UnitType
from viewer.games.classic.state import HAIR, Model, Unit, ahead
from viewer.games.classic.view import rounded
from viewer.games.classic.wording import counted
from viewer.games.classic.wounds import ClassicAttack
from viewer.games.engine.decisions import Flow
from viewer.geometry.arrays import Point
from viewer.geometry.units import INCH

_RADIUS = 1.5 * INCH
_STRIDE = 3 * INCH + 2 * _RADIUS  # between the centres of one marker and the next
_STOMP = ClassicWeapon("Stomp", 6, 4, Fire.MELEE)


def _spots(walker: Model, last: Point | None) -> Iterator[Point]:
    """The first marker touches the walker's base, and each other is within 3" of the last."""
    if last is None:
        rim = walker.footprint.shape.buffer(walker.footprint.radius + _RADIUS + HAIR).exterior
        for step in range(72):
            point = rim.interpolate(step / 72, normalized=True)
            yield point.x, point.y, walker.at[2]
        return
    yield last
    for share in range(1, 7):
        for way in range(0, 360, 15):
            spot = ahead(last, way, _STRIDE * share / 6)
            if walker.footprint.to_point(spot) >= _RADIUS:
                yield spot


def _under(battle: ClassicBattle, spot: Point) -> list[Model]:
    covered = targeting.under_blast(battle, spot, _RADIUS)
    return [model for model in covered if model.profile.type is not UnitType.SUPER_HEAVY]


def _best_spot(battle: ClassicBattle, walker: Model, last: Point | None) -> Point | None:
    """Over as many enemies as can be, and nobody else."""
    enemies, counts = battle.enemies(walker.unit), {}
    for spot in _spots(walker, last):
        covered = _under(battle, spot)
        if covered and all(model.unit in enemies for model in covered):
            counts[spot] = len(covered)
    return max(counts, key=counts.__getitem__, default=None)


def _on_a_vehicle(battle: ClassicBattle, walker: Model, vehicle: Model, face: int) -> Flow[int]:
    side = walker.unit.side
    if face < 6:
        attack = ClassicAttack(_STOMP, [vehicle], side, walker.unit)
        lost = yield from damage.penetrating_hit(battle, attack)
    else:
        at = yield from damage.scattered(battle, side, vehicle.at, 1, f"{vehicle.name} is flipped")
        x, y = (min(max(at[axis], 0), battle.terrain.board[axis]) for axis in (0, 1))
        yield from damage.explode(battle, vehicle, side, (x, y, at[2]))
        lost = 2
    return lost * (not vehicle.profile.is_tank)


def _on_models(battle: ClassicBattle, walker: Model, models: list[Model], face: int) -> Flow[int]:
    lost = 0
    if face == 6:
        for model in models:
            lost += model.wounds
            wounds.remove(battle, model, "is crushed")
        return lost
    alike: dict[object, list[Model]] = {}  # no model takes another's hit
    for model in models:
        is_plain = model.wounds == 1 and not model.profile.is_character
        alike.setdefault(
            (model.profile.name, model.profile.save) if is_plain else model, []
        ).append(model)
    for victims in alike.values():
        attack = ClassicAttack(_STOMP, victims, walker.unit.side, walker.unit)
        lost += yield from damage.land(battle, attack, len(victims))
    return lost


def stomp(battle: ClassicBattle, walker: Model) -> Flow[Counter[Unit]]:
    """Makes D3 Stomps, and gives the Wounds that each unit has lost to them."""
    side, lost, spot = walker.unit.side, Counter[Unit](), None
    if _best_spot(battle, walker, None) is None:
        return lost
    for _ in range(
        (yield from rolling.d3(battle, side, "stomps", f"{walker.name}: how many Stomps"))
    ):
        if not walker.on_table or (spot := _best_spot(battle, walker, spot)) is None:
            break
        covered = _under(battle, spot)
        text = f"{walker.name} stomps on {counted(len(covered), 'model')}."
        battle.say("blast", text, at=rounded(spot), radius=_RADIUS)
        for unit in dict.fromkeys(model.unit for model in covered):
            if models := [model for model in covered if model.unit is unit and model.wounds]:
                title = f"Stomp table against {unit.name}"
                (face,) = yield from rolling.roll(battle, side, 1, "stomp", title, 2)
                if face > 1 and unit.is_vehicle:
                    lost[unit] += yield from _on_a_vehicle(battle, walker, models[0], face)
                elif face > 1:
                    lost[unit] += yield from _on_models(battle, walker, models, face)
                for model in models:
                    model.slain_by = () if model.wounds else (walker.unit,)
    return lost
