"""All the actions that an operative might perform."""

from viewer.rules.killteam.actions.action import Action
from viewer.rules.killteam.actions.carrying import marker_actions
from viewer.rules.killteam.actions.fight import Fight
from viewer.rules.killteam.actions.moves import Charge, Dash, FallBack, Reposition
from viewer.rules.killteam.actions.shoot import Shoot
from viewer.rules.killteam.battle import Battle
from viewer.rules.killteam.state import Operative


def actions_of(battle: Battle, operative: Operative) -> list[Action]:
    """Those that are barred now too."""
    universal = (Reposition, Dash, FallBack, Charge, Shoot, Fight)
    return [
        *(each(battle, operative) for each in universal),
        *marker_actions(battle, operative),
        *(action for rule in battle.rules for action in rule.actions(operative)),
    ]
