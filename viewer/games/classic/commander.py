"""A bot for battles between armies. It weighs each unit's guns and blades against its targets."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from operator import itemgetter
from typing import Any

import shapely

from viewer.games.classic import charts, reserves, tank_shock, targeting, travelling
from viewer.games.classic.battle import ClassicBattle, UnitOrder, edge_point
from viewer.games.classic.courses import Heading
from viewer.games.classic.engaging import Engagement
from viewer.games.classic.manoeuvres import STAY, Manoeuvre, SetDown, answer_for
from viewer.games.classic.melee import best_attack
from viewer.games.classic.odds import moves
from viewer.games.classic.phases import charging, movement, officers, shooting
from viewer.games.classic.phases.orders import BACK, why_not
from viewer.games.classic.profiles import ClassicWeapon, Fire, SpecialRule, UnitType
from viewer.games.classic.state import Footprint, Model, Unit, ahead, bearing, nearest_first
from viewer.games.classic.tactics import Aggressor
from viewer.games.classic.transports import COMBAT_SPEED
from viewer.games.engine.decisions import Answer, Decision, IllegalChoiceError, Pick
from viewer.geometry.arrays import Point
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH

_WEIGHED = 3  # targets that it can hit, of the nearest
_LOOKED_AT = 6  # of the nearest enemies that it could harm
_TRIED = 24  # places to set a unit down
_HARMLESS = 0.03  # Wounds
_ROUTED = 0.5  # the share of a unit's Wounds that its falling back is worth
_WORTH_A_SHOCK = 0.5  # Wounds


def _guns(unit: Unit) -> Iterator[ClassicWeapon]:
    for model in unit.models:
        yield from (gun.weapon for gun in model.guns)
        own = (
            weapon for weapon in model.profile.weapons if SpecialRule.GRENADE not in weapon.rules
        )
        yield from (weapon for weapon in own if weapon.fire is not Fire.MELEE)


def _blades(battle: ClassicBattle, unit: Unit, target: Unit) -> float:
    """The Wounds that it would take off in a round of combat, roughly."""
    if unit.is_tank:
        return 0.0
    victim, total = target.models[-1], 0.0
    for profile, model in {model.profile: model for model in unit.models}.items():
        blow, count = (
            best_attack(battle, model, target),
            sum(model.profile is profile for model in unit.models),
        )
        hits = charts.chance(charts.to_hit_in_melee(profile.ws, victim.profile.ws or 1))
        total += count * blow.attacks * hits * targeting.harm(blow.weapon, victim)
    return total


def _is_brawler(unit: Unit) -> bool:
    """Most of it carries nothing that reaches past a pistol."""
    long = sum(weapon.range > 12 * INCH for weapon in _guns(unit))
    armed = sum(
        any(weapon.fire is Fire.MELEE for weapon in model.profile.weapons) for model in unit.models
    )
    return not unit.is_tank and 2 * long < len(unit.models) <= 2 * armed


def _walks_on(unit: Unit) -> bool:
    """Big units seldom find room to Deep Strike in a town, and quick ones have no need to."""
    return len(unit.models) > 5 or unit.is_four_footed or unit.is_all(UnitType.JUMP_INFANTRY)


def _safest_first(battle: ClassicBattle, unit: Unit, points: list[Point]) -> list[Point]:
    """The points to Deep Strike at, in order of how often a usual scatter would be a mishap."""

    def mishaps(point: Point) -> int:
        ends = [point, point, *(ahead(point, way, 7 * INCH) for way in (45, 135, 225, 315))]
        return sum(not reserves.landing(battle, unit, end) for end in ends)

    return sorted(points, key=mishaps)


def _stride(move: Manoeuvre, walker: Model, goal: Point) -> Answer:
    """A great base fits in few places. It takes the nearest to the goal, and ends facing that."""
    way, most = bearing(walker.at, goal), move.allowance - 1
    ends = [walker.at]
    ends += [
        ahead(walker.at, way + turn, most * part / 4)
        for turn in range(-90, 91, 15)
        for part in (1, 2, 3, 4)
    ]
    poses = (
        Pose(end, bearing(end, goal)) for end in sorted(ends, key=lambda end: math.dist(end, goal))
    )
    roomy = (
        pose for pose in poses if not move.space.fault(walker, Footprint(walker.profile, pose), {})
    )
    for pose in islice(roomy, _LOOKED_AT):
        plan = move.toward(pose.at, pose.degrees)
        if plan and math.dist(plan[walker].footprint.pose.at, pose.at) < INCH:
            return answer_for(plan)
    return STAY


def _can_harm(unit: Unit, target: Unit) -> bool:
    if not target.is_vehicle:
        return True
    weapons = {*_guns(unit), *(weapon for model in unit.models for weapon in model.profile.weapons)}
    return any(targeting.harm(weapon, target.models[0]) > 0.2 for weapon in weapons)


def _quarries(battle: ClassicBattle, unit: Unit) -> list[Unit]:
    """The enemies that it or its passengers could harm, the nearest first."""

    def find() -> list[Unit]:
        (x, y, _), own = unit.middle, (unit, *unit.passengers)
        near = sorted(
            battle.enemies(unit), key=lambda enemy: math.dist(enemy.models[0].at[:2], (x, y))
        )
        able = (other for other in near if any(_can_harm(friend, other) for friend in own))
        return list(islice(able, _LOOKED_AT)) or near[:1]

    return battle.known(("quarries", unit, battle.turn, *unit.passengers), find)


def _worth_of_shooting(battle: ClassicBattle, unit: Unit, target: Unit) -> float:
    """It would sooner finish a unit, which scores, than chip at one."""
    harm, left = (
        targeting.expected(battle, unit, target),
        sum(model.wounds for model in target.models),
    )
    return harm and min(harm, left) * (1 + 3 / left) * (1 + target.is_vehicle)


def _targets(battle: ClassicBattle, unit: Unit) -> Iterator[tuple[float, Unit]]:
    """Each with its worth. Sight is costly, so they are weighed only as they are wanted."""
    free = (other for other in _quarries(battle, unit) if not other.is_locked)
    worths = ((_worth_of_shooting(battle, unit, other), other) for other in free)
    return (worth for worth in worths if worth[0] > _HARMLESS)


def best_target(battle: ClassicBattle, unit: Unit) -> Unit | None:
    """The nearby enemy that is most worth shooting at, if any is."""
    return max(islice(_targets(battle, unit), _WEIGHED), key=itemgetter(0), default=(0, None))[1]


def _best_charge(battle: ClassicBattle, unit: Unit) -> Unit | None:
    reach = INCH * (3.5 * battle.charge_dice(unit) + 2.5)
    for option in charging.target_options(battle, unit):
        if (target := option.value) and unit.gap(target) <= reach:
            ours, theirs = _blades(battle, unit, target), _blades(battle, target, unit)
            odds = 0.5 if _is_brawler(unit) or target.is_locked else 1.1
            if ours > max(0.3, odds * theirs) and not option.why_not:
                return target
    return None


def _best_shock(battle: ClassicBattle, unit: Unit) -> Answer:
    """The point to make a Tank Shock at, if that is worth more than the shots that it gives up."""
    tank, best, aim = unit.models[0], 0.0, None
    heading = tank_shock.heading(battle, unit, movement.speed(unit), is_ram=False)
    for enemy in (
        enemy for enemy in _quarries(battle, unit) if unit.is_within(enemy, heading.speed)
    ):
        if enemy.is_vehicle or not (flees := moves.breaks(battle, enemy)):
            continue
        with suppress(IllegalChoiceError):
            first = nearest_first(enemy.models, [tank])[0].at
            length = math.dist(tank.at, first) - tank.profile.radii[0]  # just into it
            point, course = heading.read(list(ahead(tank.at, bearing(tank.at, first), length)))
            assert course
            _, met = course.next_obstacle(is_ram=False)
            way = (course.at(course.length).pose.at,)
            if (
                not met
                or met.unit is not enemy
                or travelling.crosses(battle.terrain.difficult, tank, way)
            ):
                continue
            # A unit that flees loses about a turn, and may leave the table.
            gain = flees * _ROUTED * sum(model.wounds for model in enemy.models)
            gain -= (1 - flees) * moves.halts(battle, tank, enemy) * 2 * tank.wounds
            if course.length > COMBAT_SPEED:
                gain -= max(
                    (worth for worth, _ in islice(_targets(battle, unit), _WEIGHED)), default=0
                )
            if gain > max(best, _WORTH_A_SHOCK):
                best, aim = gain, point
    return aim


def _best_hearer(battle: ClassicBattle, units: Sequence[Unit | None]) -> str | None:
    """The name of the largest of these units that has something to shoot at."""
    able = (unit for unit in units if unit and not why_not(unit, "shoot"))
    largest = sorted(able, key=lambda unit: -len(unit.models))
    return next((unit.name for unit in largest if any(_targets(battle, unit))), None)


class Commander(Aggressor):
    """The bot that plays a whole army, by weighing each unit's guns and blades."""

    def __init__(self, seed: object = 0) -> None:
        super().__init__()
        self._random = random.Random(f"commander {seed}")

    def answer(self, battle: ClassicBattle, decision: Decision[Any]) -> Answer:
        unit = decision.subject
        if isinstance(decision, SetDown):
            return self._set_down(battle, decision) or decision.default()
        if isinstance(decision, Manoeuvre) and not isinstance(decision, Engagement):
            return self._manoeuvre(battle, decision)
        if isinstance(decision, Heading):
            return _best_shock(battle, unit)
        if isinstance(decision, Pick) and decision.kind == "target":
            target = best_target(battle, unit)
            return target.name if target else shooting.HOLD
        if isinstance(decision, Pick) and decision.kind == "charge":
            target = _best_charge(battle, unit)
            return target.name if target else BACK
        if isinstance(decision, Pick) and decision.kind in ("night", "embark"):
            keys = [option.key for option in decision.legal()]
            return keys[-1] if self._random.random() < 0.3 else keys[0]
        if isinstance(decision, Pick) and decision.kind == "ordered unit":
            return _best_hearer(battle, [option.value for option in decision.legal()]) or BACK
        if decision.kind == "declare" and _walks_on(unit):
            return "No"
        return super().answer(battle, decision)

    def urgency(self, order: UnitOrder) -> int:
        """Passengers get out before their vehicle moves, and guns fire before others run."""
        early = {"command": -2, "disembark": -2, "jump": -2, "tank shock": -1}
        return (early | {"run": 1, "smoke": 2}).get(order.verb, 0)

    def wants(self, battle: ClassicBattle, order: UnitOrder) -> bool:
        unit = order.units[0]
        if order.verb == "charge":
            return bool(_best_charge(battle, unit))
        if order.verb == "tank shock":
            return bool(_best_shock(battle, unit))
        if order.verb == "command":
            voices = (model for model in unit.models if SpecialRule.VOICE in model.profile.rules)
            return any(_best_hearer(battle, officers.hearers(battle, one)) for one in voices)
        if order.verb == "repair":  # it comes after shooting, so there was no target
            return True
        if order.verb == "shoot":
            return any(_targets(battle, unit))
        if not (near := _quarries(battle, unit)):
            return False
        gap = unit.gap(near[0])
        if order.verb == "disembark":
            assert unit.transport
            return gap < 16 * INCH or unit.transport.is_immobilised
        if order.verb == "jump":  # close in, the packs are kept for the charge
            return gap > 7 * INCH
        if order.verb == "move":
            return self._should_move(battle, unit, gap)
        if order.verb == "run":
            return gap > (9 if _is_brawler(unit) else 18) * INCH and not self._holds_ground(unit)
        return gap < 30 * INCH if order.verb == "smoke" else super().wants(battle, order)

    def _holds_ground(self, unit: Unit) -> bool:
        return unit.is_tank and not unit.passengers

    def _should_move(self, battle: ClassicBattle, unit: Unit, gap: float) -> bool:
        if _is_brawler(unit) or unit.is_all(UnitType.SUPER_HEAVY) or unit.passengers:
            return gap > (10 * INCH if unit.passengers else 0)
        heavy = sum(weapon.fire in (Fire.HEAVY, Fire.ORDNANCE) for weapon in _guns(unit))
        is_dug_in = 4 * heavy >= len(unit.models) and not unit.is_tank
        return not (
            (is_dug_in or gap < (24 if unit.is_tank else 12) * INCH) and any(_targets(battle, unit))
        )

    def _manoeuvre(self, battle: ClassicBattle, move: Manoeuvre) -> Answer:
        unit = move.unit
        if not (near := _quarries(battle, unit)) or move.kind in ("consolidate", "regroup"):
            return STAY
        goal = min(near[0].models, key=lambda model: model.footprint.to_point(unit.middle)).at
        if unit.is_all(UnitType.SUPER_HEAVY) or unit.is_all(UnitType.CHARIOT):
            return _stride(move, unit.models[0], goal)
        if not unit.is_tank:
            return {"toward": list(goal)}
        # A tank keeps to the streets, and ends facing the enemy. Only a loaded one hurries.
        start = unit.middle
        way, most = bearing(start, goal), min(move.allowance, INCH * (12 if unit.passengers else 6))
        length = min(most, max(math.dist(start, goal) - 8 * INCH, INCH)) - 1
        for turn in (0, 35, -35, 70, -70, 100, -100):
            end = ahead(start, way + turn, length)
            plan = move.toward(end, bearing(end, goal))
            if plan and not travelling.is_rough(battle, plan):
                return answer_for(plan)
        return STAY

    def _set_down(self, battle: ClassicBattle, decision: SetDown) -> Answer:
        unit, draw = decision.models[0].unit, self._random.random
        (width, depth), enemies = battle.terrain.board, battle.enemies(unit)
        if decision.kind == "disembark":
            near = _quarries(battle, unit)
            way = bearing(unit.middle, near[0].middle) if near else 0
            door = decision.advised
            return decision.first_that_fits(
                [ahead(door, way + turn, 3 * INCH) for turn in (0, 60, -60)]
            )
        points = [
            (width * (0.08 + 0.84 * draw()), depth * (0.1 + 0.8 * draw()), 0.0) for _ in range(60)
        ]
        if decision.kind == "set up":
            return self._garrison(battle, decision, points)
        if decision.kind == "arrive":
            edges, board = battle.edges(unit), battle.terrain.board
            ends = [
                edge_point(board, [edges[i % len(edges)]], point) for i, point in enumerate(points)
            ]
            inward = (width / 2, depth / 2, 0.0)
            points = [ahead(end, bearing(end, inward), 3.4 * INCH) for end in ends]
        prey = [
            enemy for enemy in enemies if any(_can_harm(u, enemy) for u in (unit, *unit.passengers))
        ]
        wanted = INCH * (10 if decision.kind == "deep strike" else 6 if _is_brawler(unit) else 14)
        friends = [other.middle for other in battle.army(unit.side)]  # who would be in its way

        def regret(point: Point) -> float:
            gaps = [math.dist(point, unit.middle) for unit in prey or enemies] or [wanted]
            crowding = sum(max(8 * INCH - math.dist(point, friend), 0) for friend in friends)
            return (abs(min(gaps) - wanted) + 3 * crowding) * (
                -1 if decision.kind == "misplace" else 1
            )

        points = sorted(points, key=regret)
        if decision.kind == "deep strike" and SpecialRule.DAEMON in unit.models[0].profile.rules:
            allowed = [point for point in points if decision.area.intersects(shapely.Point(point))]
            points = _safest_first(battle, unit, allowed[:_TRIED])
        return decision.first_that_fits(self._off_rough(battle, unit, points))

    def _garrison(self, battle: ClassicBattle, decision: SetDown, points: list[Point]) -> Answer:
        """Spread out, since any of them may turn out to be its own."""
        unit = decision.models[0].unit
        others = [unit.middle for unit in battle.units if unit.on_table]
        roomy = [
            point for point in points if all(math.dist(point, at) > 7 * INCH for at in others)
        ] or points
        facing = 360 * self._random.random() // 15 * 15
        return decision.first_that_fits(self._off_rough(battle, unit, roomy), facing)

    def _off_rough(self, battle: ClassicBattle, unit: Unit, points: list[Point]) -> list[Point]:
        """A tank that starts in a ruin may never get out."""
        rough, profile = battle.terrain.difficult, unit.models[0].profile
        if unit.is_tank or unit.is_all(UnitType.SUPER_HEAVY):
            points = [
                point for point in points if Footprint(profile, Pose(point)).to_area(rough) > INCH
            ]
        return points[:_TRIED]
