"""What is drawn at each instant of a clip."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely

from viewer.games.engine.game import Event, View
from viewer.games.engine.ruleset import Finding
from viewer.games.engine.views import (
    as_place,
    entries,
    is_number,
    number,
    points,
    pose,
    word,
    words,
)
from viewer.geometry.arrays import Floats, Point, as_point, norm, unit
from viewer.geometry.disc import Disc
from viewer.geometry.solid import Pose
from viewer.render import palette
from viewer.render.marks import Label, Mark, Stroke, Tint, joined, ring
from viewer.render.picture import PictureContent
from viewer.render.playback import effects, findings, zones
from viewer.render.playback.cameras import eased, outline_of
from viewer.render.playback.clips import Clip
from viewer.render.playback.dice import DiceRow
from viewer.render.playback.timeline import Timeline
from viewer.table.operatives import Operative
from viewer.table.table import Table

_UP = np.array([0.0, 0.0, 1.0])
_LUNGE = 7.0  # mm
_TUMBLES = 4
_BUILDING = np.array([[-130.0, -130, 130], [130, 130, 130]])  # mm, round its roof
# The share of a clip for which something moves. The rest of it is there to be read.
_MOVING = {"roll": 0.3, "re-roll": 0.35, "shot": 0.8, "damage": 0.45}
_MOVING |= dict.fromkeys(("move", "set up", "removed", "strike", "block"), 1.0)


@dataclass(frozen=True, eq=False)
class GameFrame:
    """One instant of a game: what is drawn in 3D, and the dice and caption that lie over it."""

    subject: PictureContent
    view: View
    dice: tuple[DiceRow, ...]
    caption: str
    is_authored: bool
    finding: Finding | None = None
    why: str = ""  # that what the caption says matters


def progress_of(clip: Clip, share: float) -> float:
    """How far a clip's motion has got, from 0 to 1, when this share of its time has gone."""
    moving = (_MOVING.get(event.kind, float("radius" in event.facts)) for event in clip.events)
    longest = max(moving, default=0.0)
    return min(share / longest, 1.0) if longest else 1.0


def along(path: Floats, share: float) -> Floats:
    """The (n, 3) points of a path up to this share of its length."""
    reached = np.concatenate([[0], norm(np.diff(path, axis=0)).cumsum()])
    gone = share * reached[-1]
    here = [np.interp(gone, reached, axis) for axis in path.T]
    return np.concatenate([path[reached < gone], [here]])


def _named(table: Table, event: Event, key: str = "operative") -> Operative | None:
    name = word(event.facts, key)
    return next((figure for figure in table.operatives if figure.name == name), None)


def _top(figure: Operative) -> Floats:
    return np.array(figure.pose.at) + _UP * figure.miniature.height


def _shifted(figure: Operative, at: Floats) -> Operative:
    return figure.moved(Pose(as_point(at), figure.pose.degrees))


def _chest(figure: Operative) -> Floats:
    return np.array(figure.pose.at) + _UP * 0.6 * figure.miniature.height


def _foe(clip: Clip, table: Table, event: Event) -> Operative | None:
    """Whom a blow is aimed at: the one that it names, or else the other one of the fight."""
    names = set(clip.rolls.pair or ()) - {word(event.facts, "operative")}
    others = (operative for operative in table.operatives if operative.name in names)
    return _named(table, event, "target") or next(others, None)


def _posed(clip: Clip, table: Table, event: Event, share: float) -> Operative | None:
    """The figure that this event is about, if it is not where it ends."""
    if (figure := _named(table, event)) is None:
        return None
    at = np.array(figure.pose.at)
    if len(path := points(event.facts, "path")) > 1:
        return _shifted(figure, along(np.array(path), eased(share))[-1])
    if event.kind == "set up":
        return _shifted(figure, at + _UP * 30 * (1 - share) ** 2)
    if event.kind == "removed":
        return _shifted(figure, at + _UP * 90 * share**3)
    if event.kind in ("strike", "block") and (foe := _foe(clip, table, event)):
        way = unit((np.array(foe.pose.at) - at) * [1, 1, 0])
        reach = _LUNGE if event.kind == "strike" else -_LUNGE / 3
        return _shifted(figure, at + way * reach * np.sin(np.pi * share))
    return None


def _fireball(at: Point, radius: float, share: float) -> Iterator[Mark]:
    """An explosion, over ground that stays marked."""
    ground = shapely.Point(at[:2]).buffer(radius * eased(share))
    yield from zones.painted([ground], palette.COVER, 0.3, at[2] + 1)
    if share < 1:
        yield from effects.explosion(np.array(at), radius, share)


def _defection(table: Table, event: Event, at: Point, reach: float, share: float) -> Iterator[Mark]:
    """They flash in their new colour, under their name."""
    figures = [
        operative
        for operative in table.operatives
        if operative.name in words(event.facts, "operatives")
    ]
    if figures:
        colour = palette.of_side(figures[0].side, table)
        yield from zones.painted([shapely.Point(at[:2]).buffer(reach)], colour, 0.35, at[2] + 1)
        yield from (Tint(figure, colour) for figure in figures if share < 0.6)
        top = np.array([*at[:2], max(_top(figure)[2] for figure in figures) + 25])
        yield Label(f"{word(event.facts, 'unit')}: traitors", top, colour, size=1.6)


def _marks(table: Table, event: Event, share: float) -> Iterator[Mark]:
    facts, figure = event.facts, _named(table, event)
    if len(path := points(facts, "path")) > 1:
        yield Stroke(joined(along(np.array(path), eased(share)) + 1.5 * _UP), palette.FAN, 2.5, 0.5)
    if (at := as_place(facts.get("at"))) and is_number(radius := facts.get("radius")):
        reach = max(float(radius or 0) * eased(share), 0.1)
        colour = palette.OBSCURING if event.kind == "alarm" else palette.COVER
        if event.kind == "defects":
            yield from _defection(table, event, at, reach, share)
        yield Stroke(ring(Disc(Pose(at), (reach, reach), 1)), colour, 3, 0.7)
        if event.kind == "blast":
            yield from _fireball(at, float(radius or 0), share)
    if "outline" in facts:
        yield from zones.painted([zones.polygon_of(facts["outline"])], palette.COVER, 0.45, 1)
    if figure and event.kind in ("damage", "healed"):
        is_harm, amount = event.kind == "damage", number(facts, "amount")
        colour = palette.BLOCKING if is_harm else palette.YES
        text = f"\u2212{amount}" if is_harm else f"+{amount}"
        yield Label(text, _top(figure) + _UP * 14 * share, colour, size=1.7)
        if share < 1:
            yield Tint(figure, colour)
    if figure and event.kind in ("incapacitated", "removed"):
        yield Tint(figure, palette.BLOCKING)
    for marker in (marker for marker in table.markers if marker.name == word(facts, "marker")):
        yield Stroke(ring(marker.disc, 2), palette.SELECTED, 3, 0.7)


def _lasting(clip: Clip, table: Table) -> Iterator[Mark]:
    """The active figure's ring."""
    active = word(clip.after.get("battle", {}), "active")
    for figure in (operative for operative in table.operatives if operative.name == active):
        yield Stroke(ring(figure.base, 1.5), palette.SELECTED, 2.5, 0.7)


def _attacks(timeline: Timeline, clip: Clip, table: Table, share: float) -> Iterator[Mark]:
    """Shots in flight, or their traces while their dice are on the table; and blows."""
    for shot in () if clip.cue and clip.cue.ruling else clip.shots:
        if len(line := points(shot.facts, "line")) != 2:  # as for a target that is not visible
            at_rest = timeline.table(clip.before) if clip.kind == "removed" else table
            pair = _named(at_rest, shot), _named(at_rest, shot, "target")
            line = [as_point(_chest(figure)) for figure in pair if figure]
        if len(line) == 2:
            look = timeline.narrator.look(shot, clip.after)
            yield from effects.shot(look, np.array(line), share if clip.kind == "shot" else 1)
    for event in (event for event in clip.events if event.kind in ("strike", "block")):
        figure, foe = _named(table, event), _foe(clip, table, event)
        if figure and foe:
            yield from effects.blow(_chest(figure), _chest(foe), share, event.kind == "block")


def _dice(clip: Clip, share: float) -> tuple[DiceRow, ...]:
    rows = clip.rolls.rows
    if (
        share == 1
        or not rows
        or not any(event.kind in ("roll", "re-roll") for event in clip.events)
    ):
        return rows
    row, turn = rows[-1], _TUMBLES - int(share * _TUMBLES)
    faces = [
        (face + turn * (1 + die % 4)) % 6 + 1 if die in row.thrown else face
        for die, face in enumerate(row.faces)
    ]
    return (*rows[:-1], row._replace(faces=tuple(faces), needed=0, critical=0))


def _involved(clip: Clip) -> list[str]:
    """The names of those that it is about."""
    named = [word(event.facts, key) for event in clip.events for key in ("operative", "target")]
    named += (clip.cue and clip.cue.ruling) or clip.rolls.pair or ()
    return list(dict.fromkeys(filter(None, named)))


def _figure(timeline: Timeline, clip: Clip, name: str) -> Operative | None:
    """Where it stands after the clip, or else before it."""
    both = (view.get(f"operative/{name}", {}) for view in (clip.after, clip.before))
    entry = next((entry for entry in both if pose(entry)), None)
    return timeline.positions.figure(name, entry) if entry else None


def fighters(timeline: Timeline, clip: Clip) -> list[Operative]:
    """The attacker and its target, if the clip is part of an attack."""
    names = [word(event.facts, key) for event in clip.events[:1] for key in ("operative", "target")]
    pair = names if len(names) == 2 and all(names) else clip.rolls.pair or ()
    found = [figure for name in pair if (figure := _figure(timeline, clip, name or ""))]
    return found if len(found) == 2 else []


def focus_of(timeline: Timeline, clip: Clip) -> Floats | None:
    """The (n, 3) points of a clip that should be in view, and not behind a wall."""
    found: list[Floats] = []
    for path in (points(event.facts, "path") for event in clip.events):
        if len(path) > 1:
            ends = [along(np.array(path), share)[-1] for share in np.linspace(0, 1, 8)]
            found.append(np.array(ends) + 12 * _UP)
    for name in () if found else _involved(clip):
        if figure := _figure(timeline, clip, name):
            found.append(outline_of(figure))
    places = [at for event in clip.events if (at := as_place(event.facts.get("at")))]
    buildings = (f"terrain/{word(event.facts, 'building')}" for event in clip.events)
    for place in filter(None, (pose(clip.before.get(key, {})) for key in buildings)):
        found.append(place.at + _BUILDING)
    found += [np.array(places) + 5 * _UP] if places else []
    for facts in (event.facts for event in clip.events if event.kind in ("blast", "defects")):
        if at := as_place(facts.get("at")):
            found.append(at + number(facts, "radius") * np.array([[1, 1, 0], [-1, -1, 0]]))
    return np.concatenate(found) if found else None


def frame_of(timeline: Timeline, clip: Clip, share: float = 1.0) -> GameFrame:
    """The frame of a clip when its motion has got this far, from 0 to 1."""
    is_leaving = share < 1 and any(event.kind == "removed" for event in clip.events)
    table = timeline.table(clip.before if is_leaving else clip.after)
    if share < 1:
        moving = (_posed(clip, table, event, share) for event in clip.events)
        posed = {figure.name: figure for figure in moving if figure}
        figures = tuple(posed.get(figure.name, figure) for figure in table.operatives)
        table = replace(table, operatives=figures)
    marks = [mark for event in clip.events for mark in _marks(table, event, share)]
    involved = _involved(clip)
    units = entries(clip.after, "operative").items() if timeline.ruleset.has_armies else ()
    titles = {name: word(entry, "unit") or name for name, entry in units}
    is_crowd = len({titles.get(member, member) for member in involved}) > 4
    hurt = {
        word(event.facts, "operative")
        for event in clip.events
        if event.kind in ("damage", "healed")
    }
    names = set() if is_crowd else set(involved) - hurt
    named = [figure for figure in table.operatives if figure.name in names]
    subject = PictureContent(
        table,
        timeline.ruling_of(clip),
        marks=[
            *timeline.zones(clip.after),
            *zones.of_flags(clip.after, table),
            *(zones.of_forces(clip.after, table) if timeline.ruleset.has_armies else ()),
            *marks,
            *_lasting(clip, table),
            *_attacks(timeline, clip, table, share),
        ],
        named=named,
        watched=focus_of(timeline, clip),
        tokens=timeline.has_orders,
        halos=timeline.ruleset.has_armies,
        titles=titles,
    )
    if clip.cue:
        dice = () if subject.ruling else clip.rolls.rows
        frame = GameFrame(subject, clip.after, dice, clip.cue.caption, True)
        finding = timeline.finding_of(clip)
        return with_finding(frame, finding) if finding else frame
    stake = timeline.stake_of(clip)
    why = stake.why if stake else ""
    return GameFrame(subject, clip.after, _dice(clip, share), clip.text, False, why=why)


def table_alone(timeline: Timeline, clip: Clip) -> PictureContent:
    """The table after a clip, with nothing going on."""
    table = timeline.table(clip.after)
    marks = zones.of_flags(clip.after, table)
    halos = timeline.ruleset.has_armies
    return PictureContent(table, marks=marks, lettered=False, tokens=False, halos=halos)


def with_finding(frame: GameFrame, finding: Finding) -> GameFrame:
    """The frame with a game's own ruling drawn over it, and its two figures named."""
    named = list(map(frame.subject.table.operative, finding.pair))
    subject = replace(
        frame.subject,
        marks=[*frame.subject.marks, *findings.marks_of(finding)],
        named=named,
        watched=np.array([_top(figure) for figure in named]),
        titles={},
    )
    return replace(frame, subject=subject, dice=(), finding=finding)
