"""Flying monstrous creatures: Swooping, Vector Strikes and being grounded (CL-135 to CL-137)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import shapely

from viewer.games.classic import damage, rolling, travelling, wounds
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.formations import ModelMove, Plan
from viewer.games.classic.manoeuvres import STAY, Manoeuvre, answer_for
from viewer.games.classic.profiles import ClassicWeapon, UnitType
from viewer.games.classic.state import (
    HAIR,
    ONGOING,
    Footprint,
    Model,
    TurnPhase,
    Unit,
    ahead,
    bearing,
    turned,
)
from viewer.games.classic.wounds import ClassicAttack
from viewer.games.engine.decisions import Answer, Flow, IllegalChoiceError, Option, ask, choose
from viewer.geometry.arrays import Point
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH

SWOOP = 12 * INCH, 24 * INCH  # the least and the most that it moves
GROUNDED = 3  # the roll to stay in the air
_PIVOT = 90.0  # degrees
_FALL = ClassicWeapon("The fall", 9, 2)


def _turns(pivot: float) -> range:
    """The turns that are tried, in degrees."""
    return range(-int(pivot), int(pivot) + 1, 5)


@dataclass(kw_only=True, eq=False)
class Swoop(Manoeuvre):
    """The decision of where one model flies, in a straight line after one turn on the spot."""

    least: float = 0.0
    pivot: float = 0.0

    def _ends(self) -> Iterator[Pose]:
        model = self.unit.models[0]
        for turn in _turns(self.pivot):
            for step in range(round(2 * self.least / INCH), round(2 * self.allowance / INCH) + 1):
                yield self._end(model.facing + turn, step * INCH / 2)

    def _end(self, degrees: float, length: float) -> Pose:
        x, y, _ = ahead(self.unit.models[0].at, degrees, length)
        return Pose((round(x, 2), round(y, 2), 0.0), round(degrees % 360, 2))

    def toward(self, point: Point, facing: float | None = None) -> Plan:
        """Plans the flight that ends nearest to a point. It is empty if none has room."""
        model = self.unit.models[0]
        turn = min(max(turned(bearing(model.at, point) - model.facing), -self.pivot), self.pivot)
        length = min(max(math.dist(model.at[:2], point[:2]), self.least), self.allowance)
        ends = [self._end(model.facing + turn, length), *self._ends()]
        for end in sorted(ends, key=lambda end: math.dist(end.at[:2], point[:2])):
            if not self.space.fault(model, footprint := Footprint(model.profile, end), {}):
                return {model: ModelMove((end.at,), footprint)}
        return {}

    def _to(self, point: Point, facing: float | None) -> Plan:
        model = self.unit.models[0]
        return {model: self._step(model, (point,), bearing(model.at, point))}

    def check(self, plan: Plan) -> None:
        model = self.unit.models[0]
        path, end = plan.get(model, ((model.at,), model.footprint))
        length = math.dist(model.at[:2], end.pose.at[:2])
        way = bearing(model.at, end.pose.at) if length > 1 else model.facing
        if not self.least - HAIR <= length <= self.allowance + HAIR:
            span = f"{self.battle.length(self.least)} to {self.battle.length(self.allowance)}"
            raise IllegalChoiceError(f"{model.name} must fly from {span}.")
        if len(path) > 1 or abs(turned(end.pose.degrees - way)) > 1:
            raise IllegalChoiceError(f"{model.name} must fly straight, and face the way it flies.")
        if abs(turned(way - model.facing)) > self.pivot + 1:
            raise IllegalChoiceError(f"{model.name} may turn {self.pivot:.0f} degrees at most.")
        if plan and (fault := self.space.fault(model, end, {})):
            raise IllegalChoiceError(f"{model.name} {fault}.")

    def read(self, answer: Answer) -> tuple[Answer, Plan | None]:
        is_idle = answer == STAY or (answer is None and not self.may_take_back)
        return super().read(self.default() if is_idle and self.least else answer)

    def default(self) -> Answer:
        model = self.unit.models[0]
        return answer_for(self.toward(ahead(model.at, model.facing, self.least)))


def swoop_of(battle: ClassicBattle, unit: Unit, run: float = 0.0) -> Swoop:
    """The decision of a Swooping unit's move; or of its Run, which goes straight on."""
    least, most = (0.0, run) if run else SWOOP
    how = f"up to {battle.length(most)}" if run else 'from 12" to 24"'
    return Swoop(
        kind="run" if run else "swoop",
        player=unit.side,
        prompt=f"{unit.name}: {'run straight on' if run else 'Swoop'} {how}",
        subject=unit,
        battle=battle,
        unit=unit,
        allowance=most,
        flying=True,
        least=least,
        pivot=0.0 if run else _PIVOT,
    )


def declare(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    """Asks for the flight mode of a flying monster that is about to arrive."""
    if unit.is_all(UnitType.FLYING_MONSTER) and not unit.is_swooping:
        options = [Option("Gliding", False), Option("Swooping", True)]
        prompt = f"How does {unit.name} arrive?"
        unit.is_swooping = yield from choose(unit.side, "flight mode", prompt, options, unit)


def note_mode(unit: Unit) -> None:
    """Bars a unit that has changed its flight mode from charging."""
    unit.done.bar("it changed its flight mode in this turn", "charge")


def set_mode(battle: ClassicBattle, unit: Unit, is_swooping: bool) -> None:
    """Makes a unit Swoop or Glide, and says so if that is a change."""
    if unit.is_swooping != is_swooping:
        unit.is_swooping = is_swooping
        note_mode(unit)
        text = f"{unit.name} begins to {'Swoop' if is_swooping else 'Glide'}."
        battle.say("flight mode", text, unit=unit.name)


def why_not_swoop(battle: ClassicBattle, unit: Unit) -> str | None:
    """Why a flying monster can't Swoop to anywhere on the table, if it can't."""
    return None if swoop_of(battle, unit).toward(unit.middle) else "it has no room to Swoop"


def why_not_leave(battle: ClassicBattle, unit: Unit) -> str | None:
    """Why a flying monster can't Swoop off the table, if it can't."""
    model, board = unit.models[0], shapely.box(0, 0, *battle.terrain.board)
    ends = (ahead(model.at, model.facing + turn, SWOOP[1]) for turn in _turns(_PIVOT))
    return (
        'no table edge is within 24" ahead'
        if board.covers(shapely.MultiPoint(list(ends)))
        else None
    )


def leave(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    """Flies a unit off the table. It comes back in its next turn, Swooping."""
    battle.say("vanishes", f"{unit.name} Swoops off the table.", unit=unit.name)
    battle.lift(unit)
    unit.reserve, unit.deep_strikes, unit.is_swooping = ONGOING, False, True
    yield from ()


def swoop(battle: ClassicBattle, unit: Unit, is_forced: bool = False) -> Flow[None]:
    """Plays a Swoop, and then any Vector Strike."""
    decision, model = swoop_of(battle, unit), unit.models[0]
    decision.may_take_back, start = not is_forced, model.at
    if plan := (yield from ask(decision)):
        set_mode(battle, unit, True)
        unit.done.orders.add(TurnPhase.MOVEMENT)
        travelling.go(battle, plan, f"{unit.name} Swoops {{length}}.", flying=True)
        yield from _vector_strike(battle, model, start)


def fly_on(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    """Moves a Swooping unit that has had no order, since it can't stay where it is."""
    if not why_not_swoop(battle, unit):
        yield from swoop(battle, unit, is_forced=True)
    elif not why_not_leave(battle, unit):
        yield from leave(battle, unit)
    else:
        set_mode(battle, unit, False)


def vector_attack(model: Model, victim: Model) -> ClassicAttack:
    """A model's Vector Strike, which allows no cover and falls on a vehicle's side."""
    weapon, unit = ClassicWeapon("Vector Strike", model.profile.strength, 2), model.unit
    return ClassicAttack(weapon, [victim], unit.side, unit, wielder=model)


def _vector_strike(battle: ClassicBattle, model: Model, start: Point) -> Flow[None]:
    unit = model.unit
    track = shapely.LineString([start[:2], model.at[:2]]).buffer(min(model.profile.radii))
    options = [
        Option[Unit | None](enemy.name, enemy)
        for enemy in battle.enemies(unit)
        if not enemy.is_locked and any(k.footprint.to_area(track) <= 0 for k in enemy.models)
    ]
    options.append(Option("Nobody", None))
    prompt = f"Which unit does {unit.name} strike as it flies over?"
    if not (target := (yield from choose(unit.side, "vector strike", prompt, options, unit))):
        return
    unit.done.has_raked, models, hits = True, target.models, 1
    index = yield from rolling.one_of(battle, unit.side, len(models), "victim", "Who is struck")
    text = f"{unit.name} makes a Vector Strike on {target.name}."
    battle.say("strike", text, operative=model.name, target=models[index].name, vector=True)
    if target.is_swooping:
        hits = yield from rolling.d3(battle, unit.side, "hits", "Vector Strike: hits")
    yield from damage.land(battle, vector_attack(model, models[index]), hits)
    yield from wounds.aftermath(battle)


def grounded_tests(battle: ClassicBattle) -> Flow[None]:
    """Tests for each Swooping unit that has lost a Wound in the phase that is ending."""
    for unit in [unit for unit in battle.units if unit.done.is_winged and unit.on_table]:
        unit.done.is_winged, title = False, f"{unit.name}: staying in the air"
        (face,) = yield from rolling.roll(battle, unit.side, 1, "grounded", title, GROUNDED)
        if face < GROUNDED:
            unit.is_swooping = False
            battle.say("grounded", f"{unit.name} is grounded.", unit=unit.name)
            yield from damage.land(battle, ClassicAttack(_FALL, list(unit.models), unit.side), 1)
            yield from wounds.aftermath(battle)
