"""What a person wants to know at each of Kill Team's decisions: costs, rulings, odds, threats."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
import shapely

from viewer.games.engine.decisions import Answer, Option, Pick
from viewer.games.engine.game import Game
from viewer.games.engine.guide import Guide
from viewer.games.engine.prompts import (
    Aim,
    Offer,
    OptionalRule,
    Preview,
    PreviewMesh,
    Prompt,
    ShotQuestion,
    Threat,
)
from viewer.games.killteam import ploys, shortcuts, small_matters, wording
from viewer.games.killteam.action import Action
from viewer.games.killteam.actions import fight, weapons
from viewer.games.killteam.actions.attacking import AttackAction
from viewer.games.killteam.actions.performing import BACK
from viewer.games.killteam.actions.shoot import Shoot, ShootPlan
from viewer.games.killteam.actions.shot import expected
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.choice_odds import odds_note, use_in
from viewer.games.killteam.effect_odds import NO_EFFECT, effect_note, trial_at, trial_of
from viewer.games.killteam.equipment.placing import ITEMS
from viewer.games.killteam.hooks import Ability, FightSequence, WeaponUse
from viewer.games.killteam.movement import prepare
from viewer.games.killteam.outcomes.attacks import odds_of_action
from viewer.games.killteam.outcomes.effects import EffectTrial
from viewer.games.killteam.outcomes.wording import headline, remarks
from viewer.games.killteam.phases.firefight import END
from viewer.games.killteam.places import Moving, Placing
from viewer.games.killteam.ploy_odds import PloyOdds
from viewer.games.killteam.ploys import PloyOffer
from viewer.games.killteam.previews import areas_of, mesh_of, preview_move, preview_placing
from viewer.games.killteam.rosters import Recruit
from viewer.games.killteam.rule_texts import DECISIONS, MARKERS, rule_text
from viewer.games.killteam.state import GUARDSMEN_ORDER, MarkerState, OperativeState, Phase
from viewer.geometry.arrays import Point
from viewer.geometry.solid import Pose
from viewer.sight import referee
from viewer.sight.visibility import in_control_range, look
from viewer.table.operatives import Operative
from viewer.table.table import Table
from viewer.table.weapons import Weapon
from viewer.table.wording import capital

STAGES = ("Drop zones", "Operatives", "Equipment", "Secret choices", "Deployment")

_STAGE_OF = dict.fromkeys(("crit op", "initiative", "drop zone"), STAGES[0])
# The kinds of decision whose options change dice all turning point, with their rules.
_PICKS = {GUARDSMEN_ORDER: "Guardsmen Orders", "doctrine": "Combat Doctrine"}
_DRAG = "Drag an operative to Reposition it on the order it has; hold Ctrl for the other."
_MOVE = "Click in the blue area. Q and E turn it. Shift-click sets a corner of the path."


def _is_ploy(value: Any) -> bool:
    return isinstance(value, Ability) and value.cp is not None


class KillTeamGuide(Guide[Battle]):
    """Adds costs, odds, rulings and previews of moves to Kill Team's decisions."""

    def __init__(self, game: Game[Battle]) -> None:
        super().__init__(game)
        self._shots: dict[tuple[Weapon, OperativeState], tuple[str, float]] = {}
        self._odds_notes: dict[object, str] = {}
        self._trials: dict[str, EffectTrial | None] = {}

    def stage(self) -> str | None:
        state, kind = self.battle.state, self.decision.kind
        if state.phase is not Phase.SET_UP:
            return STAGES[4] if state.phase is Phase.DEPLOYMENT else None
        if kind == "equipment" or any(kind in side.equipment for side in state.sides):
            return STAGES[2]
        return _STAGE_OF.get(kind, STAGES[3] if state.sides[0].cp else STAGES[1])

    def topic(self) -> str | None:
        return self._topic

    @cached_property
    def _topic(self) -> str | None:
        return small_matters.topic(self.game)

    def is_routine(self) -> bool:
        return small_matters.is_routine(self._topic)

    def optional_rules(self) -> list[OptionalRule]:
        return small_matters.optional_rules(self.game) if self._topic else []

    def is_tempting(self) -> bool:
        return small_matters.is_tempting(self.game, self.optional_rules())

    def rule_text(self) -> str:
        decision, subject = self.decision, self.decision.subject
        kind = self._granted.granted_by if self._granted else decision.kind
        if own := self._text_of(decision.prompt.partition(": ")[0]):
            return own  # a team rule's question starts with its name
        names = [kind]
        if isinstance(subject, Action) and not isinstance(decision, Pick):
            names += subject.name, subject.names[-1]
        elif isinstance(subject, MarkerState):
            names.insert(0, ITEMS.get(subject.kind) or MARKERS.get(subject.kind, ""))
            names += str(self.last.answer), subject.kind.title()  # the gambit that places it
        elif kind == "place terrain":
            names.insert(0, ITEMS.get(subject, ""))
        return DECISIONS.get(kind) or next(filter(None, map(self._text_of, names)), "")

    def _text_of(self, name: str) -> str:
        return rule_text(self.battle, self.decision.player or 0, name)

    def occasion(self, answer: Answer) -> str:
        use = use_in(self.decision.subject)
        is_unnamed = use and self.decision.kind in ("re-roll", "next target")
        during = f"{use.operative.name} on {use.opponent.name}: " if use and is_unnamed else ""
        return during + super().occasion(answer)

    def advice(self) -> Answer:
        decision = self.decision
        if isinstance(decision, Pick) and decision.kind == "order":
            return decision.subject.order.title()
        activation = self.battle.state.activation
        if isinstance(decision, Pick) and decision.kind == "action" and activation:
            # A stray Enter must not throw an attack or an activation away. These can be taken back.
            able = {option.key for option in decision.legal()}
            wanted = ("Fight", "Shoot", *["Reposition"] * (not activation.spent))
            return next((key for key in wanted if key in able), END)
        if isinstance(decision, Pick) and decision.kind == "target":
            targets = [option for option in decision.legal() if option.value]
            shoot, weapon = decision.subject
            return max(targets, key=lambda one: self._shot(shoot, weapon, one.value)[1]).key
        return decision.default()

    def advice_spends(self) -> bool:
        decision = self.decision
        return isinstance(decision, PloyOffer) and decision.cp > 0 and decision.options[0].value

    def chores(self) -> Iterator[None]:
        geometry = self.battle.geometry
        yield from prepare(geometry.terrain, map(geometry.figure, self.battle.state.operatives))

    def late_odds(self) -> Iterator[tuple[str, str] | None]:
        odds = PloyOdds(self.battle, self.decision.player or 0)
        for option in self._options:
            trial = self._trial(option)
            ability = None if option.why_not else self._to_try(option.value)
            note = (yield from effect_note(trial)) if trial else ""
            if ability and not note:
                note = yield from odds.note(ability)
            if trial or ability:
                yield option.key, note or NO_EFFECT

    def _trial(self, option: Option[Any]) -> EffectTrial | None:
        """None during an attack, whose own odds say what each choice does."""
        if option.key not in self._trials:
            is_apart = not (option.why_not or self._odds_note(option))
            self._trials[option.key] = trial_of(self.game, option) if is_apart else None
        return self._trials[option.key]

    def _to_try(self, value: Any) -> Ability | None:
        """A ploy; or an option that changes dice, as if the whole side had picked it."""
        kind = self.decision.kind
        if kind not in _PICKS or not isinstance(value, str):
            return value if _is_ploy(value) else None

        def pick() -> None:
            tokens = self.battle.state.sides[self.decision.player or 0].tokens
            tokens.put(_PICKS[kind])
            tokens.put(kind, value=value)

        return Ability(value, pick)

    def prompt(self) -> Prompt:
        found, battle, decision = super().prompt(), self.battle, self.decision
        side, activation = battle.state.sides[found.player], battle.state.activation
        chosen = {"Tac op": side.tac_op, "Primary op": side.primary_op}
        secrets = "; ".join(f"{name}: {op}" for name, op in chosen.items() if op)
        follows_on = self.last.kind in ("activate", "deploy", "item") and not self.last.events
        found = replace(found, secrets=secrets, status=self._status(), follows_on=follows_on)
        if isinstance(decision.subject, OperativeState):
            found = replace(found, actor=decision.subject.name)
        elif activation and activation.operative.player == found.player:
            found = replace(found, actor=activation.operative.name)
        elif isinstance(decision, Pick):
            found = replace(found, focus=self._attack_ahead())
        if isinstance(decision, Pick) and decision.kind == "action":
            return self._acting(found, decision)
        if decision.kind in ("activate", "order"):
            return replace(found, hint=_DRAG)
        if isinstance(decision, Placing):
            return self._placing(found, decision)
        if isinstance(decision, Moving):
            is_charge = isinstance(decision.subject, Action) and decision.subject.counts_as(
                "Charge"
            )
            return replace(self._moving(found, decision), hint="" if is_charge else _MOVE)
        return found

    def _attack_ahead(self) -> tuple[Point, ...]:
        """Where an attacker and its target stand, if no dice have turned the camera to them yet."""
        context = self.battle.action_context
        action = context.action
        if not (isinstance(action, AttackAction) and action.start and context.plan.target):
            return ()
        steps = self.game.steps[len(self.game.steps) - (action.asked - 1) :]
        pair = (
            ()
            if any(step.player is None for step in steps)
            else (action.operative, context.plan.target)
        )
        return tuple(one.pose.at for one in pair if one.pose)

    def previews(self, aim: Aim) -> Iterator[Preview | None]:
        decision = self.decision
        if isinstance(decision, Placing):
            yield (found := preview_placing(decision, aim, lambda: self._candidates))
            if found.answer is not None and (trial := trial_at(self.game, found.pose)):
                yield replace(found, text=(yield from effect_note(trial)) or NO_EFFECT)
        elif moving := self._move:
            found = preview_move(moving, aim)
            if found.answer is not None and moving is not decision:
                name, then = moving.subject.key, (("move", found.answer),)
                found = replace(found, text=f"{name}: {found.text}", answer=name, then=then)
            yield found
            if found.answer is not None:
                figure, threats = moving.figure.moved(found.pose), []
                for threat in self._threats(moving.table.having(figure), figure):
                    threats += [threat] if threat else []
                    yield None
                yield replace(found, threats=tuple(threats))

    @cached_property
    def _move(self) -> Moving | None:
        """The move that is asked for, or that a click on the ground would make."""
        decision = self.decision
        if isinstance(decision, Pick) and decision.kind == "action":
            action = shortcuts.plain_move(decision.options)
            return action.moving() if action else None
        return decision if isinstance(decision, Moving) else None

    def _acting(self, found: Prompt, decision: Pick[Any]) -> Prompt:
        """With a row for each likely attack, and the ground that a plain move can reach."""
        offers = list(found.offers)
        for option in decision.legal():
            for weapon, target in shortcuts.attacks(option.value):
                offer = shortcuts.attack_offer(option.value, weapon, target)
                if isinstance(option.value, Shoot):
                    offer = self._target(offer, option.value, weapon, target)
                else:
                    offer = replace(offer, note=self._fight(option.value, weapon, target))
                offers.append(offer)
        found = replace(found, offers=tuple(offers))
        if not (moving := self._move):
            return found
        hint = f"Click in the blue area to {moving.subject.key}."
        found = replace(self._moving(found, moving), form="pick", optional=False, hint=hint)
        return replace(found, handles=(moving.figure.name,))

    @cached_property
    def _candidates(self) -> list[Pose]:
        assert isinstance(self.decision, Placing)
        return list(self.decision.candidates())

    @property
    def _granted(self) -> Action | None:
        """The action that is being declared, if a rule gives it."""
        subject = self.decision.subject
        action = subject[0] if isinstance(subject, tuple) else subject
        return action if isinstance(action, Action) and action.granted_by else None

    def _status(self) -> str:
        battle, subject = self.battle, self.decision.subject
        if isinstance(subject, FightSequence) and subject.unresolved:
            return "\n".join(
                f"{fighter.name} ({fighter.wounds} wounds): "
                f"{dice.crits} critical, {dice.normals} normal"
                for fighter, dice in zip(subject.fighters, subject.unresolved, strict=True)
            )
        if action := self._granted:
            way_out = " Back declines it." * (not action.committed)
            return f"{action.granted_by} gives this {action.name} for free.{way_out}"
        activation = battle.state.activation
        if not activation or self.decision.kind != "action":
            return ""
        if activation.is_counteraction:
            return "A counteraction: one 1 AP action"
        return f"{max(battle.apl(activation.operative) - activation.spent, 0)} AP left"

    def _moving(self, found: Prompt, decision: Moving) -> Prompt:
        figure = decision.figure
        return replace(
            found,
            form="move",
            optional=True,
            actor=found.actor or figure.name,
            mesh=mesh_of(figure),
            facing=figure.pose.degrees,
            areas=areas_of(decision),
        )

    def _placing(self, found: Prompt, decision: Placing) -> Prompt:
        found = replace(found, form="place", facing=decision.facing, optional=decision.optional)
        battle, geometry, subject = self.battle, self.battle.geometry, self.decision.subject
        subject = subject.operative if isinstance(subject, Action) else subject
        if isinstance(subject, OperativeState):
            mesh = mesh_of(geometry.figure(subject, Pose()))
        elif isinstance(subject, MarkerState):
            token = replace(geometry.marker(subject), at=(0.0, 0.0, 0.0))
            mesh = PreviewMesh(token.body.triangles, token.disc.rim(np.linspace(0, 2 * np.pi, 33)))
        else:
            parts = geometry.piece(subject).parts
            plan = shapely.union_all([part.plan for part in parts]).convex_hull
            outline = np.insert(shapely.get_coordinates(plan), 2, 0.5, axis=1)
            mesh = PreviewMesh(np.concatenate([part.body.triangles for part in parts]), outline)
        if decision.area:
            on_board = decision.area() & shapely.box(0, 0, *geometry.table.board)
            return replace(found, mesh=mesh, areas=((0.0, on_board),))
        if battle.state.phase is not Phase.DEPLOYMENT:
            return replace(found, mesh=mesh)
        half = battle.half(found.player)
        area = half.drop_zone if isinstance(subject, OperativeState) else half.territory
        return replace(found, mesh=mesh, areas=((0.0, area.outline),))

    def offer(self, option: Option[Any]) -> Offer:
        found, value, kind = super().offer(option), option.value, self.decision.kind
        if isinstance(value, WeaponUse) and kind == "next target":
            value = value.opponent
        if isinstance(value, OperativeState | MarkerState):
            found = replace(found, thing=value.name)
        if option.key == BACK:
            return replace(found, goes_back=True)
        if kind == "target" and isinstance(value, OperativeState):
            shoot, weapon = self.decision.subject
            return self._target(found, shoot, weapon, value)
        if found.why_not:
            return found
        if kind == "activate":
            return shortcuts.with_orders(self.battle, found, value)
        if kind == "order":
            operative = self.decision.subject
            is_other = value is not operative.order
            found = replace(found, handles=(operative.name,), needs_control=is_other)
        note = "\n".join(filter(None, [self._note(value), self._odds_note(option)]))
        is_late = bool(self._to_try(value) or self._trial(option))
        return replace(found, note=note, rule=self._rule_of(option), has_late_odds=is_late)

    def _rule_of(self, option: Option[Any]) -> str:
        value = option.value
        if isinstance(value, Action):
            return self._text_of(value.name) or self._text_of(value.names[-1])
        if isinstance(value, tuple) and self.decision.kind == "re-roll":
            is_first = option is next(
                one for one in self._options if one.value and one.value[0] == value[0]
            )
            return self._text_of(value[0].name) * is_first
        if isinstance(value, OperativeState | MarkerState | Weapon | Recruit):
            return ""
        return self._text_of(option.key)

    @property
    def _options(self) -> Sequence[Option[Any]]:
        return self.decision.options if isinstance(self.decision, Pick) else ()

    def _odds_note(self, option: Option[Any]) -> str:
        if not self._options or self.decision.kind in ("weapon", "opponent", "melee weapon"):
            return ""
        same: object = option.key
        if self.decision.kind == "re-roll" and option.value:
            (reroll, face), pool = option.value, self.decision.subject[0]
            same = reroll, face if reroll.scope == "number" else pool.thresholds.grade(face)
        if same not in self._odds_notes:
            self._odds_notes[same] = odds_note(self.game, option.key)
        return self._odds_notes[same]

    def _note(self, value: Any) -> str:
        kind, subject = self.decision.kind, self.decision.subject
        if isinstance(value, Action):
            is_free = value.free or value.activation.is_counteraction
            return "free" if is_free else "\n".join([f"{value.cost()} AP", *value.cost_notes()])
        if isinstance(value, Ability):
            return "" if value.cp is None else f"{value.cp} CP"
        if isinstance(value, Weapon) and kind == "melee weapon":
            return f"{wording.profile(value)}\n{self._fight(subject[0], value, subject[1])}"
        if isinstance(value, Weapon):
            return wording.profile(value)
        if isinstance(value, Recruit):
            return ", ".join(dict.fromkeys(weapon.family for weapon in value.weapons))
        if isinstance(value, OperativeState) and isinstance(subject, fight.Fight):
            weapon = next(option.value for option in subject.weapons(value) if not option.why_not)
            return f"With {weapon.name}: {self._fight(subject, weapon, value)}"
        if isinstance(value, tuple) and kind == "re-roll":
            is_paid = value[0].ploy and value[0] not in subject[0].used
            return f"{ploys.cost(self.battle, subject[0].player, value[0].name)} CP" * is_paid
        return ""

    def _fight(self, action: fight.Fight, weapon: Weapon, target: OperativeState) -> str:
        odds = odds_of_action(action, fight.FightPlan(weapon, target))
        return "\n".join([headline(odds), *remarks(odds)])

    def _shot(self, shoot: Shoot, weapon: Weapon, target: OperativeState) -> tuple[str, float]:
        """In words, and as the share of its wounds that it would lose."""
        if (weapon, target) not in self._shots:
            use = expected(self.battle, shoot.use(weapon, target))
            odds = odds_of_action(shoot, ShootPlan(weapon, target))
            terms = ["in cover"] * (use.cover_save != "none") + ["obscured"] * use.obscured
            terms += [f"Accurate {use.accurate}"] * bool(use.accurate)
            text = f"{capital(', '.join(terms) or 'in the open')}: {headline(odds)}"
            share = odds.target.mean_wounds_lost / max(target.wounds, 1)
            self._shots[weapon, target] = "\n".join([text, *remarks(odds)]), share
        return self._shots[weapon, target]

    def _target(self, found: Offer, shoot: Shoot, weapon: Weapon, target: OperativeState) -> Offer:
        rules = weapons.rules_of(self.battle, shoot.use(weapon, target))
        found = replace(found, shot=ShotQuestion(shoot.operative.name, target.name, rules))
        if found.why_not:
            return found
        return replace(found, note=self._shot(shoot, weapon, target)[0])

    def _threats(self, table: Table, figure: Operative) -> Iterator[Threat | None]:
        """From where each enemy stands, on Engage, with any weapon that it has left.

        A None for each enemy that is no threat lets the caller stop early.
        """
        battle, mover = self.battle, self.battle.state.operative(figure.name)
        enemies = [(enemy, table.operative(enemy.name)) for enemy in battle.enemies(mover)]
        if any(in_control_range(table, figure, its) for _, its in enemies):  # SIGHT-36
            return
        for enemy, its in enemies:
            is_free = not set(battle.engaging(enemy)) - {mover}  # SIGHT-37
            line = look(table, its, figure).line if is_free else None
            guns = (
                weapon
                for weapon in weapons.weapons_of(battle, enemy, ranged=True)
                if not weapons.why_not_weapon(battle, enemy, weapon)
                and Shoot(battle, enemy).unaimed(weapon) is None
            )
            if line and any(
                referee.is_valid_target(table, its, figure, weapon.named_rules) for weapon in guns
            ):
                yield Threat(enemy.name, line)
            else:
                yield None
