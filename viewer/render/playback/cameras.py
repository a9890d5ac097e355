"""The cameras of a playback: the one that follows the action, and those that cues keep."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from viewer.geometry.arrays import Floats, corners, stacked
from viewer.geometry.camera import Camera, Size
from viewer.geometry.distance import segments_meet_boxes
from viewer.render.views import BIG_BOARD, hidden_by_parts
from viewer.table.operatives import Operative
from viewer.table.table import Table

_LEAST = np.array([160.0, 120.0, 20.0])  # mm round the middle of the action that are in view
_MARGINS = np.array([[0.1, 0.17], [0.9, 0.81]])  # clear of the score and the captions
_ROOMY = np.array([[0.17, 0.24], [0.83, 0.74]])  # so that the next small move needs no pan
_RIM = np.array([[0.06, 0.5], [0.94, 0.5], [0.5, 0.12], [0.5, 0.92]])  # best kept on the table
_SHARES = np.linspace(1, 0.1, 10)
_LOOSEST = 1.6  # times as far away as it would choose
_PITCH = 35.0, 70.0
_OVER_CAPTION = 0.0, 0.025  # picture heights by which a cut is moved up
_TURNS = (0, 25, -25, 50, -50, 80, -80, 115, -115, 150, -150, 180)  # degrees
_PITCHES = 28.0, 40.0, 54.0, 68.0, 82.0
_MOST_RAYS = 42  # for each camera that is tried
_AROUND = np.array([[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0]])


def eased(share: float) -> float:
    """A share from 0 to 1, made to start and end slowly (smoothstep)."""
    return share * share * (3 - 2 * share)


def middle_of(figure: Operative) -> Floats:
    """(3, 3) points up the middle of a figure."""
    return np.array(figure.pose.at) + np.linspace([0, 0, 5], [0, 0, figure.miniature.height], 3)


def outline_of(figure: Operative) -> Floats:
    """(7, 3) points that stand for a figure: up its middle, and round its waist."""
    middle = middle_of(figure)
    return np.concatenate([middle, middle[1] + _AROUND * 0.6 * min(figure.base.radii)])


def hidden_shares(table: Table, points: Floats, tried: Sequence[Camera]) -> Floats:
    """The share of these points that each camera can't see, by casting rays.

    A bystander, which counts as its box, is half as bad as terrain.
    """
    points = points[:: math.ceil(len(points) / _MOST_RAYS)]
    starts = np.concatenate([camera.starts_towards(points) for camera in tried])
    ends = np.tile(points, (len(tried), 1))
    hidden = hidden_by_parts(table, starts, ends).any(axis=0).astype(float)
    boxes = stacked([figure.body.bounds for figure in table.operatives])[:, None]
    gaps = np.maximum(boxes[..., 0, :] - points, points - boxes[..., 1, :]).max(axis=2)
    bystanders = boxes[(gaps.min(axis=1) > 0) & (gaps.min(axis=1) < 120)]
    behind = segments_meet_boxes(starts, ends, bystanders).any(axis=0)
    return np.maximum(hidden, 0.5 * behind).reshape(len(tried), -1).mean(axis=1)


def unobstructed(
    table: Table, watched: Floats, camera: Camera, size: Size, framed: Floats | None = None
) -> Camera:
    """The same camera, if nothing hides the watched points; or else the least turn that shows most.

    It keeps those in the picture, or the `framed` ones.
    """
    if not hidden_shares(table, watched, [camera])[0]:
        return camera
    points = watched if framed is None else framed
    ways = [(turn, pitch) for turn in _TURNS for pitch in _PITCHES]
    tried = [camera]
    for turn, pitch in ways:
        turned = _framed(replace(camera, heading=camera.heading + turn, pitch=pitch), points, size)
        tried.append(replace(turned, distance=max(turned.distance, camera.distance)))
    # Any view that is clear beats every view that is not.
    hidden = hidden_shares(table, watched, tried)
    swings = [0, *(20 + abs(turn) + 2 * abs(pitch - camera.pitch) for turn, pitch in ways)]
    return tried[int(np.argmin(hidden + 0.2 * (hidden > 0) + 0.0005 * np.array(swings)))]


def _framed(camera: Camera, points: Floats, size: Size) -> Camera:
    return camera.framing(points, size, 1.85)


def cut_to(table: Table, points: Floats, pair: Sequence[Operative], size: Size) -> Camera:
    """A close camera on the points. An attacker and its target are seen clearly, from the side."""
    is_big, heading, pitch = table.board[0] > BIG_BOARD, 90.0, 52.0
    if pair:
        x, y, _ = np.subtract(pair[1].pose.at, pair[0].pose.at)
        heading, pitch = math.degrees(math.atan2(y, x)) + 75, 40 if is_big else 33
        heading += 180 * (math.sin(math.radians(heading)) < 0)  # from the near side
    size = round(1.4 * size[0]), size[1]  # the sides need less margin, with no dice there
    framed = _framed(Camera(np.zeros(3), 1, heading, pitch, shift=_OVER_CAPTION), points, size)
    wanted = replace(framed, distance=max(framed.distance, 560 if is_big else 330))
    if not pair:
        return wanted
    return unobstructed(table, np.concatenate(list(map(outline_of, pair))), wanted, size, points)


def on_team(table: Table, figures: Sequence[Operative], size: Size) -> Camera:
    """A camera that faces these figures from the middle of the table."""
    points = np.concatenate([outline_of(figure) for figure in figures])
    x, y = points[:, :2].mean(axis=0) - np.array(table.board) / 2
    is_at_an_edge = max(abs(x) / table.board[0], abs(y) / table.board[1]) > 0.25
    heading = 90 * round(math.degrees(math.atan2(y, x)) / 90) if is_at_an_edge else 90
    framed = Camera(np.zeros(3), 1, heading, 60).framing(points, size, 1.05)
    return replace(framed, distance=max(framed.distance, 330))


def over_band(camera: Camera, share: float) -> Camera:
    """The camera with its picture moved up, clear of a band of text that takes this share of it."""
    return replace(camera, distance=0.9 / (1 - share) * camera.distance, shift=(0.0, share / 2))


def _shows(camera: Camera, points: Floats, size: Size, margins: Floats) -> bool:
    shown = camera.pixels(points, size) / size
    return bool(((shown >= margins[0]) & (shown <= margins[1])).all())


def _over_board(camera: Camera, points: Floats, size: Size, board: Sequence[float]) -> Camera:
    """The camera slid in from the table's edge, as far as it can and still show the points."""
    starts, ways = map(np.array, zip(*(camera.ray(at, size) for at in _RIM * size), strict=True))
    seen = (starts - ways * starts[:, 2:] / ways[:, 2:])[:, :2]
    inwards, back = -seen.min(axis=0), np.array(board) - seen.max(axis=0)
    # Where it sees past both edges, the table goes in the middle.
    slide = np.where(inwards > back, (inwards + back) / 2, np.clip(0, inwards, back))
    for step in np.diag([*slide, 0])[:2]:
        tried = (replace(camera, focus=camera.focus + share * step) for share in _SHARES)
        camera = next((one for one in tried if _shows(one, points, size, _ROOMY)), camera)
    return camera


def following(
    camera: Camera,
    points: Floats,
    size: Size,
    closer: bool,
    scale: float,
    home: Camera,
    board: Sequence[float],
) -> Camera:
    """A camera that shows the (n, 3) points: the same one, if it shows them well enough.

    It may be kept from going `closer`. `scale` is of the least that it shows. A new one looks the
    way that `home` does.
    """
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    room = np.concatenate([points, corners(middle + scale * np.array([-_LEAST, _LEAST]))])
    plain = Camera(middle, 1, home.heading, float(np.clip(home.pitch, *_PITCH)))
    tight = _framed(plain, points, size)
    wanted = max(tight, plain.framing(room, size, 1), key=lambda framed: framed.distance)
    if not closer:
        wanted = replace(wanted, distance=max(wanted.distance, camera.orbited(0, 0).distance))
    if _shows(camera, points, size, _MARGINS) and camera.distance <= _LOOSEST * wanted.distance:
        return camera
    return _over_board(wanted, points, size, board)


def camera_of(numbers: tuple[float, ...]) -> Camera:
    """The camera that a cue's six numbers stand for."""
    return Camera(np.array(numbers[:3]), numbers[3], numbers[4], numbers[5])


def numbers_of(camera: Camera) -> tuple[float, ...]:
    """A camera as a cue keeps it: its focus, distance, heading and pitch."""
    camera = camera.orbited(0, 0)
    numbers = *camera.focus.tolist(), camera.distance, camera.heading % 360, camera.pitch
    return tuple(round(number, 1) for number in numbers)


def between(start: Camera, end: Camera, share: float) -> Camera:
    """The camera at this share of the way through a pan."""
    return end if share >= 1 else start.towards(end, eased(share))
