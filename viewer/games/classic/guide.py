"""What a person wants to know at each decision of a classic game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import shapely

from viewer.games.classic import previewing, reserves, rule_texts, travelling, wording
from viewer.games.classic.abilities import TRAITS, WarlordTrait
from viewer.games.classic.battle import ClassicBattle, UnitOrder
from viewer.games.classic.battlefield import Relation
from viewer.games.classic.courses import EntryHeading, Heading
from viewer.games.classic.engaging import Engagement
from viewer.games.classic.flight import Swoop
from viewer.games.classic.formations import Plan
from viewer.games.classic.laying import Laying
from viewer.games.classic.manoeuvres import GroupMove, Manoeuvre, SetDown, answer_for, places_answer
from viewer.games.classic.melee import MeleeAttack
from viewer.games.classic.odds import moves
from viewer.games.classic.odds.choices import SLOW, odds_note, percent
from viewer.games.classic.pathfinding import length_of
from viewer.games.classic.phases import movement
from viewer.games.classic.phases.orders import BACK, BY_HAND, MENUS
from viewer.games.classic.profiles import ShieldFacing, UnitType
from viewer.games.classic.reserves import RAM, SHOCK, Arrival
from viewer.games.classic.state import ByHand, Footprint, GuardOrder, Model, TurnPhase, Unit, ahead
from viewer.games.classic.targeting import FiringOption
from viewer.games.classic.weighing import DiceChoice
from viewer.games.engine.decisions import IllegalChoiceError, Option, Pick
from viewer.games.engine.guide import Guide
from viewer.games.engine.prompts import Aim, Area, Offer, Preview, PreviewMesh, Prompt, Switch
from viewer.geometry.arrays import Point, as_point
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH

_TOPICS = {
    "go to ground": "going to ground",
    "overwatch": "Overwatch",
    "weapon": "weapons",
    "gun's target": "each gun's target",
    "shield": "ion shields",
    "packs": "charging with jump packs",
    "precision": "snipers' victims",
    "casting dice": "casting",
    "denial dice": "denying powers",
    "combat": "the order of combats",
    "disordered charge": "charging several units",
    "death or glory": "Death or Glory",
    "intervention": "Glorious Interventions",
    "jink": "Jinking",
    "tank hunters": "re-rolling glancing hits",
}
_CLICKED, _DRAGGED = ("move", "shoot", "charge"), ("move", "run")
_HINTS = {
    "movement": "Drag a model to move its unit, or click it.",
    "shooting": "Click a model to shoot with its unit. Drag it to Run.",
    "assault": "Click a model to charge with its unit.",
}
_DUELS = "challenge", "accept challenge", "refused challenge", "intervention"
_DRIVES = {SHOCK: "Come on with a Tank Shock", RAM: "Come on with a ram"}
_SURROUNDS = 9 * INCH  # that are shown round the models that may be given orders


def _names(unit: Unit) -> tuple[str, ...]:
    return tuple(model.name for model in unit.models)


def _on(offer: Offer, names: tuple[str, ...]) -> Offer:
    return replace(offer, thing=names[0], others=names[1:])


def _ghost(model: Model) -> PreviewMesh:
    footprint = Footprint(model.profile, Pose())
    outline = shapely.get_coordinates(footprint.shape.buffer(footprint.radius, quad_segs=8))
    return PreviewMesh(model.profile.miniature.solid.triangles, np.insert(outline, 2, 0.5, axis=1))


class ClassicGuide(Guide[ClassicBattle]):
    """The prompts, offers and previews for the decisions of any classic game."""

    def topic(self) -> str | None:
        return _TOPICS.get(self.decision.kind)

    def rule_text(self) -> str:
        kind, subject = self.decision.kind, self.decision.subject
        is_giant = kind == "target" and subject.is_all(UnitType.SUPER_HEAVY)
        return rule_texts.DECISIONS.get("gun's target" if is_giant else kind, "")

    def stage(self) -> str | None:
        return "Deployment" if self.battle.phase is TurnPhase.SET_UP else None

    def risk(
        self, places: dict[Model, Footprint], plan: Plan | None = None
    ) -> tuple[str, float] | None:
        """What may come of standing there, or of going there by this plan, and its chance."""
        return None

    def offer(self, option: Option[Any]) -> Offer:
        found = self._described(option)
        if self._is_late(option):
            return replace(found, has_late_odds=True)
        odds = "" if found.why_not else self.odds(option.value)
        return replace(found, note="\n".join(filter(None, [found.note, odds])))

    def odds(self, value: Any) -> str:
        """The odds that go with an option of this value; or nothing, if no dice hang on it."""
        return odds_note(self.battle, self.decision, value)

    def _is_late(self, option: Option[Any]) -> bool:
        has_odds = isinstance(option.value, Unit | Model | ShieldFacing | GuardOrder)
        has_odds &= option.value is not GuardOrder.GET_BACK
        return self.decision.kind in SLOW and has_odds and not option.why_not

    def late_odds(self) -> Iterator[tuple[str, str] | None]:
        for option in self.decision.options if isinstance(self.decision, Pick) else ():
            if self._is_late(option):
                yield option.key, self.odds(option.value)

    def _described(self, option: Option[Any]) -> Offer:
        found, value, subject = super().offer(option), option.value, self.decision.subject
        if isinstance(value, UnitOrder):
            lands = value.units[0].is_swooping and value.verb in ("move", "jump")
            found = replace(found, rule=rule_texts.VERBS.get("glide" if lands else value.verb, ""))
        if isinstance(value, UnitOrder) and value.units[0].on_table and value.verb != "march":
            names = _names(value.units[0])
            found = replace(found, handles=names if value.verb in _DRAGGED else ())
            return _on(found, names) if value.verb in _CLICKED else found
        if isinstance(value, Unit):
            is_weighed = not found.why_not and isinstance(subject, Unit) and subject.present
            return replace(
                _on(found, _names(value)), note=self._about(subject, value) if is_weighed else ""
            )
        if isinstance(value, WarlordTrait):
            return replace(found, note=TRAITS[value])
        if isinstance(value, GuardOrder):
            return replace(found, rule=rule_texts.ORDERS[value])
        if isinstance(value, Model):
            return replace(found, thing=value.name)
        if isinstance(value, MeleeAttack):
            attacks = wording.counted(value.attacks, "attack")
            note = f"{attacks} at Initiative {value.initiative}: {wording.line_of(value.weapon)}"
            return replace(found, note=note)
        if isinstance(value, FiringOption):
            snap = ", as Snap Shots" * value.is_snap
            return replace(found, note=wording.line_of(value.weapon) + snap)
        return replace(found, goes_back=option.key == BACK)

    def _about(self, unit: Unit, target: Unit) -> str:
        text = f"{self.battle.length(unit.gap(target))} away"
        if self.decision.kind in SLOW:
            if len(self.battle.sharing(unit, target)) > 1:
                text += ". Hits are shared among all in its combat"
            if self.battle.relation(unit, target) is not Relation.ENEMIES:
                text += ". It is on your side"
        return text

    def prompt(self) -> Prompt:
        found, decision = super().prompt(), self.decision
        subject = decision.subject
        if isinstance(subject, Unit) and subject.present:
            found = replace(found, actor=subject.present[0].name)
        if decision.kind in MENUS:
            return self._menu(found)
        if decision.kind in _DUELS and isinstance(decision, DiceChoice):
            own = [option.value for option in decision.options if option.value]
            return replace(found, focus=self._round(own, 4 * INCH))
        if isinstance(decision, Laying):
            return previewing.laying_prompt(decision, found)
        if isinstance(decision, Engagement):
            names = tuple(model.name for model in decision.movers)
            found = replace(found, form="move", singles=names, handles=names, actor=names[0])
            found = replace(found, focus=self._round(decision.movers, 4 * INCH), is_by_singles=True)
            return replace(found, mesh=_ghost(decision.movers[-1]))
        board = shapely.box(0, 0, *self.battle.terrain.board)
        if isinstance(decision, Heading):
            models, hint = [decision.tank], "Click the spot that it drives straight at."
            reach = shapely.Point(decision.tank.at[:2]).buffer(decision.speed) & board
            if isinstance(decision, EntryHeading):
                hint = "Click the spot that it drives to, straight in from the nearest edge."
                edges = self.battle.edges(decision.tank.unit)
                reach = reserves.margin(self.battle.terrain.board, edges, decision.speed)
            found = replace(found, form="move", optional=True, hint=hint, areas=((0.0, reach),))
        elif isinstance(decision, Manoeuvre):
            models = decision.unit.models
            way_out = "Esc takes the order back" if decision.may_take_back else "Esc stays put"
            way_out = (
                "Esc flies straight on"
                if decision.kind == "swoop" and not decision.may_take_back
                else way_out
            )
            hint = f"Click, or drag it: it goes as far that way as it can. {way_out}."
            areas = tuple((height, area & board) for height, area in _reach(decision))
            found = replace(found, form="move", optional=True, areas=areas, hint=hint)
        elif isinstance(decision, GroupMove):
            models = [model for unit in decision.units for model in unit.models]
            hint = "Click where the middle of the group is to go. The preview is for 6 inches."
            found = replace(found, form="move", optional=True, hint=hint, focus=self._round(models))
        elif isinstance(decision, SetDown):
            models = list(decision.models)
            is_free = decision.area.covers(board)
            where = "on the table" if is_free else "in the blue area"
            how = "They gather round that spot. Q and E turn them"
            hint = f"Click {where}. {how if models[1:] else 'Q and E turn it'}."
            found = replace(found, form="place", optional=decision.optional, hint=hint)
            found = replace(found, areas=((0.0, decision.area),) * (not is_free))
            drives = decision.drives if isinstance(decision, Arrival) else ()
            found = replace(found, offers=tuple(Offer(_DRIVES[k], answer=k) for k in drives))
        else:
            return found
        handles = tuple(model.name for model in models if model.on_table)
        if len(models) > 1 and not isinstance(decision, GroupMove):
            found = replace(found, singles=tuple(model.name for model in models))
        return replace(found, mesh=_ghost(models[-1]), facing=models[0].facing, handles=handles)

    def _round(self, models: Sequence[Model], margin: float = _SURROUNDS) -> tuple[Point, ...]:
        at = np.array([model.at for model in models]).reshape(-1, 3)
        corners = np.concatenate([at + shift * np.array([1, 1, 0]) for shift in (-margin, margin)])
        return tuple(map(as_point, np.clip(corners, 0, [*self.battle.terrain.board, np.inf])))

    def _menu(self, found: Prompt) -> Prompt:
        """Its end comes first, since the list may be long."""
        own = [model for unit in self.battle.army(found.player) for model in unit.present]
        offers = found.offers[-1], *found.offers[:-1]
        hint = _HINTS.get(self.decision.kind, "")
        probes = self.decision.kind in ("movement", "shooting")
        wanted = self.battle.sides[found.player].by_hand
        switches = (
            Switch(choice, choice in wanted, {BY_HAND: [k.name.lower() for k in wanted ^ {choice}]})
            for choice in ByHand
        )
        found = replace(found, switches=tuple(switches))
        return replace(found, offers=offers, hint=hint, focus=self._round(own), probes=probes)

    def previews(self, aim: Aim) -> Iterator[Preview | None]:
        decision = self.decision
        if isinstance(decision, Laying):
            yield previewing.laid(decision, aim)
            return
        if isinstance(decision, Heading):
            yield previewing.heading(decision, aim)
            return
        try:
            if aim.singles and isinstance(decision, Manoeuvre | SetDown):
                found, places = previewing.one_by_one(decision, aim.singles)
            elif isinstance(decision, Manoeuvre):
                found, places = self._manoeuvre(decision, aim)
            elif isinstance(decision, SetDown):
                found, places = self._set_down(decision, aim)
            elif isinstance(decision, GroupMove):
                found, places = self._group_move(decision.units, aim)
            else:
                yield self._probe(aim)
                return
        except IllegalChoiceError as error:
            yield Preview(Pose(aim.points[0], aim.facing), str(error))
            return
        others = tuple(place.pose for place in places.values() if place.pose is not found.pose)
        plan = None
        if isinstance(decision, Manoeuvre) and decision.unit.is_vehicle:  # its whole way counts
            plan = decision.read(found.answer)[1]
        yield (found := replace(found, others=others, risk=self.risk(places, plan)))
        if decision.kind == "deep strike":
            for share in moves.mishap(self.battle, decision.subject, found.pose):
                text = f"About {percent(share or 0)} for a mishap"
                yield None if share is None else replace(found, risk=(text, share))

    def _probe(self, aim: Aim) -> Preview:
        """For the model on foot that would run most risk there."""
        pose = Pose(self.battle.terrain.level(aim.points[0]))
        units = self.battle.army(self.battle.active)
        risks = [
            self.risk({model: Footprint(model.profile, pose)})
            for u in units
            if not u.is_vehicle
            for model in u.models
        ]
        is_on_table = all(0 <= pose.at[axis] <= self.battle.terrain.board[axis] for axis in (0, 1))
        worst = max(filter(None, risks), key=lambda risk: risk[1], default=None)
        return Preview(pose, "", risk=worst if is_on_table else None)

    def _manoeuvre(self, move: Manoeuvre, aim: Aim) -> tuple[Preview, dict[Model, Footprint]]:
        """A point out of reach is taken as the way to go."""
        first = move.unit.models[0]
        plan = move.toward(aim.points[0], None if aim.facing == first.facing else aim.facing)
        move.check(plan)
        if not plan:
            raise IllegalChoiceError(f"{move.unit.name} can get no nearer to there.")
        longest = max(length_of(model.at, step.path) for model, step in plan.items())
        text = f"{self.battle.length(longest)} of {self.battle.length(move.allowance)}"
        is_slowed = move.may_take_back and not isinstance(move, Swoop)
        if is_slowed and travelling.is_rough(self.battle, plan):
            odds = moves.through_terrain(self.battle, move.unit, plan, move.flying)
            text += f": {odds}" * bool(odds)
        model, (path, footprint) = next(iter(plan.items()))
        places = {model: step.footprint for model, step in plan.items()}
        return Preview(footprint.pose, text, answer_for(plan), (model.at, *path)), places

    def _set_down(self, decision: SetDown, aim: Aim) -> tuple[Preview, dict[Model, Footprint]]:
        is_turned = aim.facing != decision.models[0].facing
        given = {"at": list(aim.points[-1]), "facing": aim.facing if is_turned else None}
        places = decision.read(given)[1] or {}
        return Preview(places[decision.models[0]].pose, "", places_answer(places)), places

    def _group_move(
        self, units: Sequence[Unit], aim: Aim
    ) -> tuple[Preview, dict[Model, Footprint]]:
        places: dict[Model, Footprint] = {}
        with self.battle.supposing():  # each makes room for the next
            for unit, goal in movement.goals_of(units, aim.points[-1]).items():
                plan = movement.manoeuvre(self.battle, unit, "move", movement.MOVE).toward(goal)
                for model, (_, footprint) in plan.items():
                    self.battle.put(model, footprint.pose)
                    places[model] = footprint
        pose = next((place.pose for place in places.values()), Pose(aim.points[-1]))
        return Preview(pose, "", list(aim.points[-1])), places


def _reach(move: Manoeuvre) -> Iterator[Area]:
    """Of the unit's middle, on the ground."""
    model, start = move.unit.models[0], np.array(move.unit.middle[:2])
    if isinstance(move, Swoop):
        turns = np.linspace(-max(move.pivot, 2), max(move.pivot, 2), 37) + model.facing
        outer = [ahead(model.at, turn, move.allowance)[:2] for turn in turns]
        yield (
            0.0,
            shapely.Polygon(
                outer + [ahead(model.at, k, move.least)[:2] for k in turns[::-1]]
            ).buffer(0),
        )
    elif len(move.unit.models) > 1:
        yield 0.0, shapely.Point(start).buffer(move.allowance)
    elif (left := move.allowance - model.at[2]) > 2:
        yield 0.0, move.space.pathfinder(model).area(start, left)
