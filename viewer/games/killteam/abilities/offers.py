"""Lets the odds try out a written rule that a player is being offered."""

from functools import partial

from viewer.games.killteam.abilities.triggered import WrittenRules
from viewer.games.killteam.abilities.vocabulary.situation import Situation
from viewer.games.killteam.abilities.vocabulary.specs import Trigger
from viewer.games.killteam.hooks import Ability
from viewer.games.killteam.state import OperativeState

# At these, the operative and the action in hand are all that there is to a situation.
_PLAIN = (
    Trigger.ACTIVATION_BEGINS,
    Trigger.ACTIVATED,
    Trigger.BEFORE_ACTION,
    Trigger.MOVE_ENDS,
    Trigger.ACTIVATION_ENDS,
)


class OfferedRules(WrittenRules):
    """Written rules that can say what a Yes to their offer does."""

    def on_offer(self, name: str, operative: OperativeState) -> Ability | None:
        if operative.incapacitated:
            return next((act for act in self.before_removal(operative) if act.name == name), None)
        moment = Situation(self, operative, action=self.battle.action_context.action)
        for clause in self.clauses:
            is_offered = clause.name == name and (clause.is_paid or clause.spec.may)
            is_plain = is_offered and all(trigger in _PLAIN for trigger in clause.triggers)
            if is_plain and (now := clause.applies(moment)):
                return Ability(name, partial(self.use, clause, now))
        return None
