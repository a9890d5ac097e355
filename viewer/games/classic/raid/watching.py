"""What a quiet patrol sees (HR-25, HR-28, HR-55, HR-56, HR-77), and the chance that it will."""

import math
from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.games.classic import rolling, sight
from viewer.games.classic.charts import chance
from viewer.games.classic.pathfinding import length_of
from viewer.games.classic.raid import alarms, wandering
from viewer.games.classic.raid.state import RaidState
from viewer.games.classic.raid.upgrades import Upgrade
from viewer.games.classic.state import HAIR, Footprint, Model, Unit, bearing, turned
from viewer.games.classic.wording import listed
from viewer.games.engine.decisions import Flow
from viewer.geometry.arrays import Floats, Point, as_point, dot, norm
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH

FARTHEST = 12 * INCH
_OUT_OF_VIEW = 13 * INCH  # a range that no roll reaches
# The chance that 2D6 is at least each number from 0 to 13.
_AT_LEAST = np.array(
    [sum(a + b >= n for a in range(1, 7) for b in range(1, 7)) / 36 for n in range(14)]
)
_HEAD = 1.3 * INCH  # of the figure that a field of view is drawn for


def needed(raid: RaidState, model: Model) -> int:
    """The roll that a patrol needs to spot this model."""
    return 3 + raid.bought(model, Upgrade.STEALTH)


def _watchers(raid: RaidState, unit: Unit, model: Model, reach: float) -> list[Model]:
    """Those that have it in range, ahead and in line of sight, the nearest first."""
    near = [
        other
        for other in unit.models
        if other.footprint.is_within(model.footprint, reach)
        and abs(turned(bearing(other.at, model.at) - raid.watch[unit])) <= 90
    ]
    if not near:
        return []
    sees = sight.look(raid, unit, list(map(sight.eye_of, near)), [model])[:, 0]
    return sorted(
        (other for other, is_seen in zip(near, sees, strict=True) if is_seen), key=model.gap
    )


def track(
    raid: RaidState, vehicle: Model, start: Footprint, path: Sequence[Point], end: Footprint
) -> BaseGeometry | None:
    """The ground that a vehicle has covered in this game turn, after this move (HR-28, HR-77).

    It is None if the vehicle has only pivoted.
    """
    before = raid.tracks.get(vehicle)
    if length_of(start.pose.at, tuple(path)) <= HAIR:
        return before
    way = shapely.LineString([point[:2] for point in (start.pose.at, *path)])
    return shapely.union_all(
        [before, start.shape, way.buffer(min(vehicle.profile.radii)), end.shape]
    )


def look(raid: RaidState, unit: Unit) -> Flow[None]:
    """Rolls how far a quiet unit sees and whom it spots, which raises an alarm."""
    teams = [model for other in raid.enemies(unit) for model in other.models]
    passed: dict[Model, tuple[float, Model]] = {}  # how near each vehicle came, and to whom
    for vehicle in (model for model in teams if model in raid.tracks):
        gaps = {own: own.footprint.to_area(raid.tracks[vehicle]) for own in unit.models}
        passed[vehicle] = min(gaps.values()), min(gaps, key=gaps.__getitem__)
    near = [
        model
        for model in teams
        if any(model.footprint.is_within(own.footprint, FARTHEST) for own in unit.models)
        or (model in passed and passed[model][0] <= FARTHEST + HAIR)
    ]
    if not near:  # no roll could matter
        return
    reach = INCH * (
        yield from rolling.total(
            raid, raid.hive, 2, "watch", f"How far {unit.name} sees, in inches"
        )
    )
    spotters = {vehicle: own for vehicle, (gap, own) in passed.items() if gap <= reach + HAIR}
    exposed = [
        model for model in near if not model.profile.hull or raid.last_fired.get(model) == raid.turn
    ]
    in_view = {
        model: seen[0]
        for model in exposed
        if model not in spotters and (seen := _watchers(raid, unit, model, reach))
    }
    for roll in (3, 4):
        models = [model for model in in_view if needed(raid, model) == roll]
        title = f"{unit.name}: to spot {listed([model.name for model in models])}"
        faces = yield from rolling.roll(raid, raid.hive, len(models), "spot", title, roll)
        spotters |= {
            model: in_view[model] for model, face in zip(models, faces, strict=True) if face >= roll
        }
    if spotters:
        first, spotter = next(iter(spotters.items()))
        names = [
            model.name + " on its way" * (model in passed and model.gap(own) > reach + HAIR)
            for model, own in spotters.items()
        ]
        text = f"{unit.name} spots {listed(names)}."
        raid.say("spotted", text, operative=spotter.name, target=first.name)
        alarms.alert(raid, [unit])
        yield from alarms.raise_alarm(raid, [spotter], 2, f"the cry of {unit.name}")


def state_of(raid: RaidState, unit: Unit) -> tuple[Hashable, ...]:
    """All that a unit's field of view depends on, as a key."""
    return raid.terrain, raid.watch[unit], *(model.footprint for model in unit.models)


class _Outcomes(NamedTuple):
    """Of a quiet unit's next scatter roll."""

    eyes: Floats  # (outcomes, models, 3)
    directions: Floats  # (outcomes, 2): where it then looks
    chances: Floats


def _outcomes(raid: RaidState, unit: Unit, count: int) -> _Outcomes:
    eyes, bearings = (
        np.array([sight.eye_of(model) for model in unit.models]),
        np.array([raid.watch[unit]]),
    )
    lengths, chances = np.zeros(1), np.ones(1)
    if unit not in raid.drawn:
        arrows = (np.arange(count) + 0.5) * 360 / count - 1.25
        moves: Floats = np.zeros((count, 1))  # HR-58
        if unit.models[0] not in raid.tervigons:
            moves = wandering.stops(raid, unit, arrows)[:, wandering.STEPS :: wandering.STEPS]
        bearings = np.append(bearings, np.repeat(arrows, moves.shape[1]))
        lengths = np.append(lengths, moves)
        chances = np.append(1 / 3, np.full(moves.size, 2 / 3 / moves.size))
    directions = np.column_stack([np.cos(np.radians(bearings)), np.sin(np.radians(bearings))])
    return _Outcomes(
        eyes + np.insert(directions * lengths[:, None], 2, 0, axis=1)[:, None], directions, chances
    )


def _reached(raid: RaidState, unit: Unit, model: Model, at: Floats, outcomes: _Outcomes) -> float:
    """The chance that the unit has the model in view there."""
    offsets = at[:2] - outcomes.eyes[..., :2]
    radii = unit.models[0].profile.radii[0] + min(model.profile.radii)
    gaps = np.hypot(np.maximum(norm(offsets) - radii, 0), at[2] - unit.middle[2])
    gaps[gaps > FARTHEST] = _OUT_OF_VIEW
    if not model.profile.hull:
        gaps[dot(offsets, outcomes.directions[:, None]) < 0] = _OUT_OF_VIEW
        body = sight.body_of(model.profile, Pose(as_point(at), model.facing))
        # Only the nearest that sees it matters, so each is asked only if all nearer ones do not.
        rows = np.arange(len(gaps))
        while len(rows := rows[gaps[rows].min(axis=1) < _OUT_OF_VIEW]):
            watchers, pairs = gaps[rows].argmin(axis=1), (np.arange(len(rows)), 0 * rows)
            sees = raid.terrain.obstacles.lines(outcomes.eyes[rows, watchers], [body], pairs).found
            rows = rows[~sees]
            gaps[rows, watchers[~sees]] = _OUT_OF_VIEW
    return _in_range(gaps.min(axis=1), outcomes)


def _passed(unit: Unit, ground: BaseGeometry, outcomes: _Outcomes) -> float:
    """The chance that the unit's range reaches the ground that a vehicle has covered."""
    gaps = shapely.distance(ground, shapely.points(outcomes.eyes[..., :2])).min(axis=1)
    return _in_range(np.clip(gaps - unit.models[0].profile.radii[0], 0, _OUT_OF_VIEW), outcomes)


def _in_range(gaps: Floats, outcomes: _Outcomes) -> float:
    return float(outcomes.chances @ _AT_LEAST[np.ceil(gaps / INCH - 1e-6).astype(int)])


def chance_of_being_spotted(
    raid: RaidState,
    model: Model,
    at: Floats,
    rough: bool = False,
    ground: BaseGeometry | None = None,
) -> float:
    """The chance that a model at this (3,) point is spotted in the hive's next turn.

    It allows for each patrol's wander. A vehicle is taken to have moved, over this `ground` if it
    is given. Only terrain is counted as hiding it.
    """
    unseen, directions = 1.0, 12 if rough else 48
    roll = 1.0 if model.profile.hull else chance(needed(raid, model))
    for unit in raid.quiet:
        if (
            ground
            or unit.to_point((at[0], at[1], 0.0)) <= FARTHEST + 6 * INCH + model.footprint.extent
        ):
            key = *state_of(raid, unit), unit in raid.drawn, directions
            outcomes = raid.memo.get(key, partial(_outcomes, raid, unit, directions))
            if ground:
                unseen *= 1 - _passed(unit, ground, outcomes)
            else:
                unseen *= 1 - roll * _reached(raid, unit, model, at, outcomes)
    return 1 - unseen


def field_of_view(raid: RaidState, unit: Unit) -> BaseGeometry:
    """Where a standing figure's head is in the unit's sight now, out to the longest roll."""
    turns, fans = math.radians(raid.watch[unit]) + np.linspace(-np.pi / 2, np.pi / 2, 91), []
    for model in unit.models:
        eye, reach = np.array(sight.eye_of(model)), FARTHEST + model.profile.radii[0]
        steps = np.column_stack(
            [reach * np.cos(turns), reach * np.sin(turns), np.full(91, _HEAD - eye[2])]
        )
        shares = np.ones(91)
        if raid.terrain.rays:
            shares = np.minimum(raid.terrain.rays.first_hits(np.tile(eye, (91, 1)), steps)[0], 1)
        fans.append(shapely.Polygon([eye[:2], *(eye + steps * shares[:, None])[:, :2]]).buffer(0))
    whole = shapely.union_all(fans).buffer(4, 2).buffer(-8, 2).buffer(4, 2)  # with no slivers
    return whole.intersection(shapely.box(0, 0, *raid.terrain.board)).simplify(2.5)
