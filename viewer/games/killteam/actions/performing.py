"""How any action is checked, declared and resolved (CORE-21 to CORE-28)."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from viewer.games.engine.decisions import Flow, Option, Pick, ask, settle
from viewer.games.killteam.action import Action, ActionContext, Kind, granted
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.damage import remove_casualties
from viewer.games.killteam.hooks import Change, Effect, Modifiable, run
from viewer.games.killteam.state import OperativeState, Until

T = TypeVar("T")
BACK = "Back"


def why_none(options: Sequence[Option[Any]], if_empty: str) -> str | None:
    """Why the first option is barred, unless one of them is open."""
    if any(not option.why_not for option in options):
        return None
    return options[0].why_not if options else if_empty


class BattleAction(Action):
    """The base of every action: it checks the rules in force, and is performed in two steps.

    It is declared first, which changes nothing and so can be taken back (CORE-25), then resolved.
    """

    def __init__(self, battle: Battle, operative: OperativeState) -> None:
        super().__init__(operative, battle.activation_of(operative))
        self.battle, self.geometry = battle, battle.geometry

    def cost(self) -> int:
        return max(self.ap + sum(rule.cost_change(self) for rule in self.battle.rules), 0)

    def cost_notes(self) -> list[str]:
        changes: list[Change] = []
        for rule in () if self.free or self.activation.is_counteraction else self.battle.rules:
            rule.noting(changes, 0, rule.cost_change, self)
        return [
            f"{rule}: {abs(now - was)} AP {'more' if now > was else 'less'}."
            for rule, was, now in changes
            if rule
        ]

    def why_barred(self) -> str | None:
        """Why it can't be performed, wherever the operative stands."""
        reason = self._unaffordable() or self._restricted()
        return reason or self.battle.objection(lambda rule: rule.bars(self))

    def why_not(self) -> str | None:
        battle = self.battle
        if reason := self.why_barred():
            return reason
        if self.psychic and (reason := battle.why_not_psychic(self.operative)):
            return reason
        if not self.in_melee and (engaging := self.barring_enemies()):
            is_freed = any(rule.frees_from_melee(self) for rule in battle.rules)
            if not is_freed:
                return f"{self.operative.name} is in the control range of {engaging[0].name}"
        return self.condition()

    def barring_enemies(self) -> list[OperativeState]:
        """The enemies whose control range stops this action."""
        return self.battle.engaging(self.operative)

    def _unaffordable(self) -> str | None:
        if self.free:
            return None
        cost, activation = self.cost(), self.activation
        if activation.is_counteraction:  # CORE-31
            if activation.spent >= self.battle.counteraction_length(self.operative):
                return "a counteraction is one action"
            return (
                None if cost == 1 else f"it costs {cost} AP, and a counteraction is a 1 AP action"
            )
        left = max(self.battle.apl(self.operative) - activation.spent, 0)
        return f"it costs {cost} AP, and {self.operative.name} has {left}" if cost > left else None

    def _restricted(self) -> str | None:
        if self.regardless:
            return None
        done = self.activation.performed
        for name in () if self.again else self.names:
            if name in done and not any(rule.repeats(self) for rule in self.battle.rules):
                return f"{self.operative.name} has performed {name} in this activation"
        clashes = [other for other in self.rules_out if other in done]
        clashes += filter(None, map(self.activation.ruled_out.get, self.names))
        return f"it can't share an activation with {clashes[0]}" if clashes else None

    def perform(self) -> Flow[bool]:
        battle, activation = self.battle, self.activation
        plan = yield from self.declare()
        if plan is None:
            return False
        cost = 0 if self.free else self.cost()
        activation.spent += cost
        context = ActionContext(self, plan)
        battle.action_stack.append(context)
        yield from self.carry_out(context, cost)
        yield from remove_casualties(battle)
        battle.action_stack.pop()
        if len(battle.action_stack) == 1:
            battle.state.expire(Until.ACTION)
        for sequel in context.afterwards:
            yield from sequel()
        if not context.prevented:
            yield from battle.trigger(lambda rule: rule.performed(context))
        return True

    def carry_out(self, context: ActionContext, cost: int) -> Flow[None]:
        """All that happens between paying for it and removing its casualties."""
        yield from self.begin(context, cost)
        if not context.prevented:
            yield from run(self.resolve(context.plan))
            yield from self.end(context)

    def begin(self, context: ActionContext, cost: int) -> Flow[None]:
        """Tell the rules that it is paid for, and note it as performed unless they prevent it."""
        battle, operative, activation = self.battle, self.operative, self.activation
        yield from battle.trigger(lambda rule: rule.would_perform(context))
        if not context.prevented:
            activation.performed += self.names
            activation.ruled_out |= dict.fromkeys(self.rules_out, self.key)
            paid = "for free" if self.free or activation.is_counteraction else f"for {cost} AP"
            text = f"{operative.name} performs {self.name} {paid}"
            text += f", with {self.granted_by}." if self.granted_by else "."
            facts = {"operative": operative.name, "action": self.name, "ap": cost}
            battle.say("action", text, notes=self.cost_notes() if battle.explains else [], **facts)

    def end(self, context: ActionContext) -> Flow[None]:
        """Tell the rules that it is resolved."""
        return self.battle.trigger(lambda rule: rule.action_ends(context))

    def stand_in_for(self, target: OperativeState) -> Flow[OperativeState]:
        """Who is attacked after all, since a rule may put another in the target's place."""
        chosen, context = Modifiable(target), self.battle.action_context
        yield from self.battle.trigger(lambda rule: rule.picked(self.operative, chosen))
        attacked: OperativeState = chosen.value
        if attacked is not target:
            context.plan = replace(context.plan, target=attacked)
        return attacked

    def condition(self) -> str | None:
        """Why its own terms are not met."""
        return None

    def declare(self) -> Flow[Any]:
        """Ask for its choices, and give them as its plan, or None if it is taken back."""
        raise NotImplementedError

    def resolve(self, plan: Any) -> Effect:
        """Carry out the plan, once it is paid for."""
        raise NotImplementedError

    def pick(
        self,
        kind: str,
        prompt: str,
        options: Sequence[Option[T]],
        subject: Any = None,
        always: bool = False,
    ) -> Flow[T | None]:
        """Ask for one choice while declaring it, and give None for Back.

        A single option is taken unasked, unless `always`.
        """
        player, every = self.operative.player, list[Option[Any]](options)
        decision = Pick(
            kind=kind, player=player, prompt=prompt, options=every, subject=subject or self
        )
        if self.committed:
            return (yield from settle(decision))
        if not always:
            legal = decision.legal()
            if (first := next(legal, None)) and not next(legal, None):
                only: T = first.value
                return only
        every.append(Option(BACK, None))
        return (yield from ask(decision))


class TargetedAction(BattleAction, Generic[T]):
    """An action that picks one thing and does something to it."""

    def __init__(
        self,
        battle: Battle,
        operative: OperativeState,
        name: str,
        kind: Kind,
        options: Callable[[], Sequence[Option[T]]],
        effect: Callable[[T], Effect],
        ap: int = 1,
    ) -> None:
        super().__init__(battle, operative)
        self.name, self.kind, self.ap = name, kind, ap
        self.options, self._effect = options, effect

    def condition(self) -> str | None:
        return why_none(self.options(), "there is nothing to perform it on")

    def declare(self) -> Flow[T | None]:
        options = self.options()
        on = "whom" if any(isinstance(one.value, OperativeState) for one in options) else "what"
        return self.pick(self.name, f"{self.operative.name}: {self.name} on {on}?", options)

    def resolve(self, plan: T) -> Effect:
        return self._effect(plan)


def offer(action: Action, by: str = "") -> Flow[bool]:
    """Let the operative perform an action for free, if it can. Taking it back declines it."""
    if granted(action, action.again, by=by).why_not():
        return False
    return (yield from action.perform())
