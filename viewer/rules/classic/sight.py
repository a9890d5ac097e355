"""True line of sight and cover (CL-13, CL-21): rays from an eye to points over a real mesh."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely

from viewer.geometry.arrays import Bools, Floats, Point, as_point, clamp, dot, norm
from viewer.geometry.rays import RayScene
from viewer.rules.classic.battle import Battle
from viewer.rules.classic.profiles import NONE, Facing, Gun, Mount, Profile
from viewer.rules.classic.state import Model, Unit, bearing, turned
from viewer.table.operatives import Miniature

POINTS = 24  # on each body
_EYE = 0.9  # of the height (UN-94)
_HIDDEN = 0.25  # CL-21
_ARCS = {Mount.HULL: (-22.5, 22.5), Mount.LEFT: (0.0, 90.0), Mount.RIGHT: (-90.0, 0.0)}  # CL-59


@lru_cache(maxsize=256)
def _body_points(miniature: Miniature, radii: tuple[float, float], is_hull: bool) -> Floats:
    """The top of the head, then points spread evenly by area from the feet up.

    A mesh does not say what is a weapon or a tail, so what juts out past the base is left out.
    """
    triangles = miniature.solid.triangles
    area = np.cumsum(norm(miniature.solid.normals) + 1e-12)
    steps = np.arange(40 * POINTS) + 0.5
    faces = np.searchsorted(area, steps / len(steps) * area[-1])
    root, share = np.sqrt(steps * 0.7548777 % 1), steps * 0.5698403 % 1
    weights = np.column_stack([1 - root, root * (1 - share), root * share])
    points = np.einsum("nk,nki->ni", weights, triangles[faces])
    reach = np.abs(points[:, :2] / radii)
    over = reach.max(axis=1) <= 1.01 if is_hull else norm(reach) <= 0.9
    head = miniature.shapes[0].triangles.reshape(-1, 3)
    points = points[over & (points[:, 2] > 0.5)] if over.any() else points
    points = points[points[:, 2].argsort(kind="stable")]
    chosen = ((np.arange(POINTS - 1) + 0.5) / (POINTS - 1) * len(points)).astype(int)
    return np.vstack([head[head[:, 2].argmax()], points[chosen]])


def body_points(profile: Profile) -> Floats:
    """(POINTS, 3), with the model at the origin."""
    return _body_points(profile.miniature, profile.radii, profile.hull is not None)


def eye_height(profile: Profile) -> float:
    return _EYE * profile.miniature.height


def eye_of(model: Model, gun: Gun | None = None) -> Point:
    """A passenger looks from the top of its vehicle."""
    if transport := model.unit.transport:
        x, y, z = transport.models[0].at
        return x, y, z + transport.models[0].profile.miniature.height
    if gun:
        return as_point(model.stand.pose.to_table(np.array(gun.at)))
    return model.at[0], model.at[1], model.at[2] + eye_height(model.profile)


def stopped(rays: RayScene | None, starts: Floats, ends: Floats) -> Bools:
    """Each is (n, 3)."""
    if rays is None or not len(starts):
        return np.zeros(len(starts), dtype=bool)
    return rays.blocks(starts, ends - starts)


@dataclass(frozen=True)
class Sight:
    """Each array is (eyes, models)."""

    eyes: Floats
    points: Floats  # (models, POINTS, 3)
    blocked: Bools  # (eyes, models, POINTS)
    sees: Bools

    def line(self, eye: int, model: int) -> list[Point]:
        """A clear one, near the middle of the body."""
        order = np.roll(np.arange(POINTS), -2 * POINTS // 3)
        point = self.points[model, order[self.blocked[eye, model, order].argmin()]]
        return [as_point(self.eyes[eye]), as_point(point)]


def _crowd(battle: Battle) -> tuple[list[Model], Floats, Floats]:
    models = [*battle.standing, *battle.wrecks]
    at = np.array([each.at[:2] for each in models]).reshape(-1, 2)
    return models, at, np.array([_girth(each.profile.miniature) for each in models])


@lru_cache(maxsize=256)
def _girth(miniature: Miniature) -> float:
    return float(norm(miniature.solid.triangles[..., :2]).max())


def look(battle: Battle, unit: Unit, eyes: Sequence[Point], models: Sequence[Model]) -> Sight:
    """Terrain and other units block. Neither the unit nor the one that it looks at does."""
    key = "look", unit, tuple(eyes), tuple(models)
    return battle.known(key, lambda: _look(battle, unit, np.array(eyes), models))


def _look(battle: Battle, unit: Unit, eyes: Floats, models: Sequence[Model]) -> Sight:
    points = np.array([each.stand.pose.to_table(body_points(each.profile)) for each in models])
    shape = len(eyes), len(models), POINTS
    starts = np.broadcast_to(eyes[:, None, None], (*shape, 3)).reshape(-1, POINTS, 3)
    ends = np.broadcast_to(points[None], (*shape, 3)).reshape(-1, POINTS, 3)
    blocked = stopped(battle.ground.rays, starts.reshape(-1, 3), ends.reshape(-1, 3))
    blocked = blocked.reshape(-1, POINTS)
    if len(pairs := np.flatnonzero(~blocked.all(axis=1))):
        others, at, girths = battle.known("crowd", lambda: _crowd(battle))
        a, way = starts[pairs, 0, :2], ends[pairs, :, :2].mean(axis=1) - starts[pairs, 0, :2]
        offsets = at[:, None] - a
        along = clamp(dot(offsets, way) / (dot(way, way) + 1e-9))
        widest = 1.5 * max(each.stand.extent for each in models)
        near = norm(offsets - along[..., None] * way) <= girths[:, None] + along * widest
        own = unit, unit.transport, models[0].unit
        for index in np.flatnonzero(near.any(axis=1)).tolist():
            if (other := others[index]).unit not in own or not other.wounds:
                some, pose = pairs[near[index]], other.stand.pose
                here, there = (pose.to_own(each[some]).reshape(-1, 3) for each in (starts, ends))
                rays = other.profile.miniature.solid.rays
                blocked[some] |= stopped(rays, here, there).reshape(-1, POINTS)
    return Sight(
        eyes, points, blocked.reshape(shape), np.asarray(~blocked.reshape(shape).all(axis=2))
    )


def sees(battle: Battle, unit: Unit, target: Unit) -> bool:
    return bool(look(battle, unit, list(map(eye_of, unit.models)), target.models).sees.any())


def bears_on(vehicle: Model, gun: Gun, model: Model) -> bool:
    """Whether any of the model is in the gun's arc."""
    if gun.mount not in _ARCS:
        return True
    (low, high), muzzle = _ARCS[gun.mount], eye_of(vehicle, gun)
    off = turned(bearing(muzzle, model.at) - vehicle.facing)
    distance = float(np.hypot(model.at[0] - muzzle[0], model.at[1] - muzzle[1]))
    spread = float(np.degrees(np.arctan2(min(model.profile.radii), distance)))
    return low - spread <= off <= high + spread


def cover(battle: Battle, unit: Unit, sight: Sight, models: Sequence[Model]) -> dict[Model, int]:
    """The save that the table gives each model from these eyes (CL-21, CL-60)."""
    found = {}
    for index, model in enumerate(models):
        seeing = np.flatnonzero(sight.sees[:, index])
        blocked, points = sight.blocked[seeing, index], sight.points[index]
        counted = np.ones(blocked.shape, dtype=bool)
        if model.profile.hull:
            faces: list[Facing] = [model.facing_toward(as_point(each)) for each in points]
            struck = [model.facing_toward(as_point(sight.eyes[each])) for each in seeing]
            counted = np.array([[e is facing for e in faces] for facing in struck], dtype=bool)
            counted = counted.reshape(blocked.shape)
        least = np.maximum(_HIDDEN * counted.sum(axis=1), 1)
        hidden = (blocked & counted).sum(axis=1) >= least
        save = 5 if hidden.any() else NONE
        if hidden.any() and battle.ground.barricades:
            starts = np.repeat(sight.eyes[seeing], POINTS, axis=0)
            behind = stopped(battle.ground.barricades, starts, np.tile(points, (len(seeing), 1)))
            if ((behind.reshape(-1, POINTS) & counted).sum(axis=1) >= least).any():
                save = 4
        if not model.profile.hull:
            if shapely.intersects_xy(battle.ground.ruins, *model.at[:2]):
                save = 4
            elif save == NONE and _through_a_unit(battle, unit, sight.eyes[seeing], model):
                save = 5
        found[model] = save
    return found


def _screens(battle: Battle) -> tuple[list[Unit], shapely.STRtree]:
    units = [each for each in battle.units if each.on_table and len(each.models) > 1]
    lines = [shapely.LineString([e.at[:2] for e in each.models]).convex_hull for each in units]
    return units, shapely.STRtree(lines)


def _through_a_unit(battle: Battle, unit: Unit, eyes: Floats, model: Model) -> bool:
    """Between its models, and not over their heads."""
    units, outlines = battle.known("screens", lambda: _screens(battle))
    chest = np.array(model.at) + np.array([0, 0, model.profile.miniature.height / 2])
    lines = [shapely.LineString([each[:2], chest[:2]]) for each in eyes]
    if not lines or not units:
        return False
    for eye, index in outlines.query(lines, "intersects").T.tolist():
        if (screen := units[index]) not in (unit, model.unit):
            share = lines[eye].project(shapely.Point(screen.middle[:2]), normalized=True)
            height = eyes[eye, 2] + share * (chest[2] - eyes[eye, 2])
            if any(0 <= height - e.at[2] <= e.profile.miniature.height for e in screen.models):
                return True
    return False
