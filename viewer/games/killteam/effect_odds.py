"""Finds the action or rule, other than an attack, that each choice would set off."""

from collections.abc import Generator
from typing import Any

from viewer.games.engine.decisions import Option
from viewer.games.engine.game import Game
from viewer.games.killteam.action import Action
from viewer.games.killteam.actions.attacking import AttackAction
from viewer.games.killteam.actions.menu import actions_of
from viewer.games.killteam.actions.moves import MoveAction
from viewer.games.killteam.actions.performing import BattleAction
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.hooks import Ability
from viewer.games.killteam.outcomes.effects import EffectTrial
from viewer.games.killteam.outcomes.wording import effect_lines
from viewer.games.killteam.places import Placing
from viewer.games.killteam.ploys import RuleOffer
from viewer.geometry.solid import Pose

NO_EFFECT = "It changes no wounds or APL"


def _of_action(battle: Battle, action: Action, given: dict[str, Any]) -> EffectTrial | None:
    is_other = isinstance(action, AttackAction | MoveAction)
    return None if is_other else EffectTrial(battle, action.perform, action, given)


def _trial(game: Game[Battle], value: Any) -> EffectTrial | None:
    battle, decision = game.battle, game.decision
    assert decision
    subject, given = decision.subject, {decision.prompt: value}
    if isinstance(value, Action):
        return _of_action(battle, value, {})
    if isinstance(value, Ability):
        return EffectTrial(battle, value.use)
    if value and isinstance(subject, Action) and subject is not battle.action_context.action:
        return _of_action(battle, subject, given)  # it is being declared
    if value is True and isinstance(decision, RuleOffer) and decision.use:
        return EffectTrial(battle, decision.use)
    return None


def trial_of(game: Game[Battle], option: Option[Any]) -> EffectTrial | None:
    """What an option of the open decision sets off, if that has odds."""
    trial = None if option.why_not else _trial(game, option.value)
    is_aimed = isinstance(option.value, Action) and option.value.rolls_at_a_point
    return trial if trial and (is_aimed or trial.has_odds()) else None


def trial_at(game: Game[Battle], pose: Pose) -> EffectTrial | None:
    """The action that has asked for a point, if it then rolls dice."""
    battle, last, activation = game.battle, game.steps[-1], game.battle.state.activation
    if not (game.decision and activation and last.kind == "action"):
        return None
    for action in actions_of(battle, activation.operative):
        if action.key == last.answer and action.rolls_at_a_point and not last.events:
            return _of_action(battle, action, {game.decision.prompt: pose})
    return None


def effect_note(trial: EffectTrial) -> Generator[None, None, str]:
    """Its odds in words, or nothing. A point that is yet to be selected is the advised one."""
    action, lines = trial.action, []
    if isinstance(action, BattleAction) and action.rolls_at_a_point and not trial.given:
        placing = next(action.declare())
        assert isinstance(placing, Placing)
        for pose in placing.candidates():
            if not placing.fault(pose):
                trial.given, lines = {placing.prompt: pose}, ["At the advised point:"]
                break
            yield
    found = effect_lines((yield from trial.odds()))
    return "\n".join(lines + (found or [NO_EFFECT] * len(lines)))
