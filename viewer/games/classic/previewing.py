"""Previews of what a player places by hand: single models, markers, and a tank's course."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from viewer.games.classic import formations, targeting
from viewer.games.classic.courses import Heading
from viewer.games.classic.engaging import Engagement
from viewer.games.classic.formations import Plan
from viewer.games.classic.laying import Laying
from viewer.games.classic.manoeuvres import Manoeuvre, Places, SetDown, answer_for, places_answer
from viewer.games.classic.odds import attacks, moves
from viewer.games.classic.odds.choices import amount
from viewer.games.classic.pathfinding import length_of
from viewer.games.classic.state import Unit
from viewer.games.classic.wording import counted, listed
from viewer.games.engine.decisions import IllegalChoiceError
from viewer.games.engine.prompts import Aim, Preview, PreviewMesh, Prompt, Single
from viewer.geometry.arrays import as_point
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH

_SURROUNDS = 4 * INCH  # that are shown round a marker's target


def _moved(move: Manoeuvre, singles: Sequence[Single]) -> tuple[Preview, Places]:
    """Each goes as far toward its point as it can, and the others stay where they are."""
    models, plan, battle = move.unit.models, Plan(), move.battle
    for name, point, facing in singles:
        model, taken = battle.models[name], formations.ends(models, plan)
        turned = None if facing == models[0].facing else facing
        goal = battle.terrain.level(point)
        if isinstance(move, Engagement):
            step = move.step_to(model, goal, plan)
        else:
            step = formations.toward(move.space, model, goal, move.allowance, taken, (), turned)
        if not step:
            raise IllegalChoiceError(f"{name} can get no nearer to there.")
        plan[model] = step
    model, (path, footprint) = list(plan.items())[-1]
    text = f"{battle.length(length_of(model.at, path))} of {battle.length(move.allowance)}"
    preview = Preview(footprint.pose, text, answer_for(plan), (model.at, *path))
    return preview, {model: step.footprint for model, step in plan.items()}


def _set_down(decision: SetDown, singles: Sequence[Single]) -> tuple[Preview, Places]:
    """Those that have no place of their own gather round the first."""
    places: Places = {}
    for name, point, facing in singles:
        model = decision.battle.models[name]
        turned = None if facing == decision.models[0].facing else facing
        places[model] = decision.place_one(model, point, turned, places)
    pose, first = places[model].pose, next(iter(places.values())).pose
    places = decision.places(first.at, first.degrees, given=places)
    return Preview(pose, "", places_answer(places)), places


def one_by_one(decision: Manoeuvre | SetDown, singles: Sequence[Single]) -> tuple[Preview, Places]:
    """Where the models would stand. It has no answer while the unit as a whole breaks a rule."""
    if isinstance(decision, Manoeuvre):
        preview, places = _moved(decision, singles)
    else:
        preview, places = _set_down(decision, singles)
    try:
        if isinstance(decision, Engagement):  # the rest are shown as they would close in
            plan = decision.read(preview.answer)[1] or {}
            places = formations.ends(list(plan), plan) | places
        else:
            decision.read(preview.answer)
    except IllegalChoiceError as error:
        # The last sentence is the mend, and is short enough for a label.
        preview = replace(preview, text=str(error).rpartition(". ")[2], answer=None)
    return preview, places


def heading(decision: Heading, aim: Aim) -> Preview:
    """Where a tank would end if nobody stopped it, and whom it would meet on the way."""
    tank, met = decision.tank, list[Unit]()
    try:
        answer, course = decision.read(list(aim.points[-1]))
    except IllegalChoiceError as error:
        return Preview(Pose(aim.points[-1], decision.way_to(aim.points[-1])), str(error))
    assert course
    met += dict.fromkeys(model.unit for model in course.under(0))
    along, enemy = course.next_obstacle(decision.is_ram, 0.0, met)
    while enemy:
        met.append(enemy.unit)
        if enemy.unit.is_vehicle:
            break
        along, enemy = course.next_obstacle(decision.is_ram, along, met)
    end, whom = course.at(along).pose, listed([unit.name for unit in met]) or "nobody"
    length = along + 2 * tank.profile.radii[0] * (not tank.on_table)
    text = f"{decision.battle.length(round(length, 1))}, into {whom}"
    return Preview(
        end, text, answer, (course.at(0).pose.at, end.at), risk=moves.shock(course, along, met)
    )


def laying_prompt(laying: Laying, prompt: Prompt) -> Prompt:
    """The prompt, with the marker that follows the pointer."""
    firer = laying.firer
    if firer.weapon.blast:
        rim = shapely.get_coordinates(shapely.Point(0, 0).buffer(firer.weapon.blast, quad_segs=12))
        outline = np.insert(rim, 2, 1.0, axis=1)
        hint = "Click a model of the target, or any spot on its base. It then scatters."
    else:
        outline = targeting.teardrop() + np.array([0, 0, 1.0])
        hint = "Click where it is to point."
    fan = np.stack(np.broadcast_arrays(outline[0], outline[1:-1], outline[2:]), axis=1)
    at = np.array([model.at for model in (firer.body, *firer.marks)])
    shift = np.array([_SURROUNDS, _SURROUNDS, 0])
    return replace(
        prompt,
        form="place",
        mesh=PreviewMesh(fan, outline),
        hint=f"{hint} Enter takes the best place.",
        actor=firer.body.name,
        focus=tuple(map(as_point, np.concatenate([at - shift, at + shift]))),
    )


def laid(laying: Laying, aim: Aim) -> Preview:
    """Where the marker would lie, and what it would cover."""
    firer, point = laying.firer, aim.points[0]
    for model in firer.marks:  # the ground behind a figure is not what is pointed at
        if model.name == aim.operative and model.footprint.to_point(point) > 0:
            point = model.at
    place = laying.aim_at(point)
    pose = Pose(place) if isinstance(place, tuple) else targeting.tip(firer.body, firer.gun, place)
    pose = Pose(
        (*pose.at[:2], pose.at[2] if firer.weapon.blast else firer.body.at[2]), pose.degrees
    )
    try:
        answer, _ = laying.read(list(point))
    except IllegalChoiceError as error:
        return Preview(pose, str(error))
    text, target = f"Covers {counted(len(laying.covered(place)), 'model')}", firer.marks[0].unit
    loss = attacks.of_group(laying.battle, [replace(firer, aim=place)])
    return Preview(pose, f"{text}: about {amount(loss, target)}", answer)
