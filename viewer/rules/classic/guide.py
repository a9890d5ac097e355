"""What a person wants to know at each decision of a classic game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import shapely

from viewer.geometry.solid import Pose
from viewer.rules.classic import firers, wording
from viewer.rules.classic.battle import Battle, Order
from viewer.rules.classic.firers import Firer
from viewer.rules.classic.manoeuvres import Heading, Manoeuvre, SetDown, answer_for, places_answer
from viewer.rules.classic.phases import movement
from viewer.rules.classic.phases.orders import BACK
from viewer.rules.classic.state import Model, Phase, Stand, Unit
from viewer.rules.classic.ways import length_of
from viewer.rules.engine.decisions import IllegalChoiceError, Option
from viewer.rules.engine.guide import Guide
from viewer.rules.engine.prompts import Aim, Area, Ghost, Offer, Preview, Prompt

_TOPICS = {
    "go to ground": "going to ground",
    "overwatch": "Overwatch",
    "weapon": "weapons",
    "precision": "snipers' victims",
    "casting dice": "casting",
    "denial dice": "denying powers",
    "combat": "the order of combats",
    "disordered charge": "charging several units",
}


def _ghost(model: Model) -> Ghost:
    stand = Stand(model.profile, Pose())
    outline = shapely.get_coordinates(stand.shape.buffer(stand.radius, quad_segs=8))
    return Ghost(model.profile.miniature.solid.triangles, np.insert(outline, 2, 0.5, axis=1))


class ClassicGuide(Guide[Battle]):
    def topic(self) -> str | None:
        return _TOPICS.get(self.decision.kind)

    def stage(self) -> str | None:
        return "Deployment" if self.battle.phase is Phase.SET_UP else None

    def risk(self, places: dict[Model, Stand]) -> str:
        """A sentence on what may come of standing there."""
        return ""

    def offer(self, option: Option[Any]) -> Offer:
        found, value, subject = super().offer(option), option.value, self.decision.subject
        if isinstance(value, Order) and value.verb != "march" and value.units[0].on_table:
            return replace(found, thing=value.units[0].models[0].name)
        if isinstance(value, Unit):
            found = replace(found, thing=value.models[0].name)
            if not found.why_not and isinstance(subject, Unit):
                return replace(found, note=self._about(subject, value))
        if isinstance(value, Model):
            return replace(found, thing=value.name)
        if isinstance(value, Firer):
            snap = ", as Snap Shots" * value.is_snap
            return replace(found, note=wording.line_of(value.weapon) + snap)
        return replace(found, goes_back=option.key == BACK)

    def _about(self, unit: Unit, target: Unit) -> str:
        text = f"{self.battle.length(unit.gap(target))} away"
        if self.battle.phase is Phase.SHOOTING:
            best: dict[object, float] = {}
            for each in firers.firers(self.battle, unit, target):
                key = each.model, each.gun
                best[key] = max(best.get(key, 0), firers.worth(each))
            text += f": about {sum(best.values()):.1f} wounds, before cover"
        return text

    def prompt(self) -> Prompt:
        found, decision = super().prompt(), self.decision
        if isinstance(subject := decision.subject, Unit) and subject.present:
            found = replace(found, actor=subject.present[0].name)
        if isinstance(decision, Manoeuvre):
            model = decision.unit.models[0]
            found = replace(found, form="move", optional=True, areas=tuple(_reach(decision)))
        elif isinstance(decision, Heading):
            model = decision.units[0].models[0]
            found = replace(found, form="move", optional=True)
        elif isinstance(decision, SetDown):
            model = decision.models[0]
            found = replace(found, form="place", optional=decision.optional)
            found = replace(found, areas=((0.0, decision.area),))
        else:
            return found
        return replace(found, ghost=_ghost(model), facing=model.facing)

    def previews(self, aim: Aim) -> Iterator[Preview | None]:
        decision = self.decision
        try:
            if isinstance(decision, Manoeuvre):
                found, places = self._manoeuvre(decision, aim)
            elif isinstance(decision, SetDown):
                found, places = self._set_down(decision, aim)
            elif isinstance(decision, Heading):
                found, places = self._heading(decision.units, aim)
            else:
                return
        except IllegalChoiceError as error:
            yield Preview(Pose(aim.points[0], aim.facing), str(error))
            return
        yield found
        if risk := self.risk(places):
            yield replace(found, text=f"{found.text} {risk}")

    def _manoeuvre(self, move: Manoeuvre, aim: Aim) -> tuple[Preview, dict[Model, Stand]]:
        """A point out of reach is taken as the way to go."""
        first = move.unit.models[0]
        plan = move.toward(aim.points[0], None if aim.facing == first.facing else aim.facing)
        move.check(plan)
        if not plan:
            raise IllegalChoiceError(f"{move.unit.name} can get no nearer to there.")
        longest = max(length_of(model.at, step.path) for model, step in plan.items())
        text = f"{self.battle.length(longest)} of {self.battle.length(move.allowance)}."
        model, (path, stand) = next(iter(plan.items()))
        places = {model: step.stand for model, step in plan.items()}
        return Preview(stand.pose, text, answer_for(plan), (model.at, *path)), places

    def _set_down(self, decision: SetDown, aim: Aim) -> tuple[Preview, dict[Model, Stand]]:
        places = decision.read(list(aim.points[-1]))[1] or {}
        return Preview(places[decision.models[0]].pose, "", places_answer(places)), places

    def _heading(self, units: Sequence[Unit], aim: Aim) -> tuple[Preview, dict[Model, Stand]]:
        places: dict[Model, Stand] = {}
        for unit, goal in movement.goals_of(units, aim.points[-1]).items():
            plan = movement.manoeuvre(self.battle, unit, "move", movement.MOVE).toward(goal)
            places |= {model: step.stand for model, step in plan.items()}
        pose = next((each.pose for each in places.values()), Pose(aim.points[-1]))
        return Preview(pose, "Each goes as far as it can.", list(aim.points[-1])), places


def _reach(move: Manoeuvre) -> Iterator[Area]:
    """Of the unit's middle, on the ground."""
    model, start = move.unit.models[0], np.array(move.unit.middle[:2])
    if len(move.unit.models) > 1:
        yield 0.0, shapely.Point(start).buffer(move.allowance)
    elif (left := move.allowance - model.at[2]) > 2:
        yield 0.0, move.ways.lanes(model).area(start, left)
