"""The odds of a scene's shot."""

from dataclasses import dataclass

from viewer.analysis.calls.position import battle_of
from viewer.formats.scenes.scene import Scene
from viewer.games.killteam.actions.shoot import Shoot
from viewer.games.killteam.actions.weapons import rules_of
from viewer.games.killteam.odds import odds_between, selections
from viewer.games.killteam.outcomes.wording import headline, remarks
from viewer.table.operatives import Operative
from viewer.table.question import Question


@dataclass(frozen=True)
class OddsCall:
    """What one shot is likely to do."""

    weapon: str
    damage: float  # on average
    kill: float  # the chance
    wounds: int  # that the target has
    headline: str
    remarks: tuple[str, ...]  # on others whom it may harm, and on what is left out or assumed


def shot_odds(scene: Scene, question: Question) -> OddsCall | None:
    """The odds of a question's shot, with every automated rule.

    None if it can't be made, or has a weapon rule that neither its datacard nor a team gives.
    """
    shooter, target = question.shooter, question.target
    if not (isinstance(target, Operative) and target.datacard and question.weapon):
        return None
    if target.is_friend_of(shooter) or question.point is not None:
        return None
    if shooter.datacard and shooter.ranged_weapon(question.weapon) not in shooter.datacard.weapons:
        return None  # a melee weapon that a rule lets it shoot with
    battle = battle_of(scene, shooter)
    attacker, defender = map(battle.state.operative, (shooter.name, target.name))
    weapon, odds, barred = odds_between(battle, attacker, defender, question.weapon)
    in_play = rules_of(battle, Shoot(battle, attacker).use(weapon, defender))
    if not set(question.rules.rules) <= {*weapon.rules.rules, *in_play.rules}:
        return None
    if barred or not odds.damage:
        return None
    figures = odds.damage.mean_damage, odds.target.kill_chance, defender.wounds
    lines = *remarks(odds), *selections(battle, attacker, defender)
    return OddsCall(question.weapon, *figures, headline(odds), lines)
