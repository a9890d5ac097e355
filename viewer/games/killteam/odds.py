"""Odds from typed stats, or between two operatives of a game."""

import re
from collections.abc import Sequence

from viewer.formats.scenes.scene import Scene
from viewer.games.killteam.actions import weapons
from viewer.games.killteam.actions.fight import Fight, FightPlan
from viewer.games.killteam.actions.shoot import Shoot, ShootPlan
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.checkpoint import supposing
from viewer.games.killteam.dice import shooting_odds as exact
from viewer.games.killteam.dice.attacks import Attack
from viewer.games.killteam.dice.fight_odds import Fighter, FightOdds, FightSolver
from viewer.games.killteam.dice.saves import Defence
from viewer.games.killteam.outcomes.attacks import ActionOdds, odds_of_action
from viewer.games.killteam.starting import position
from viewer.games.killteam.state import OperativeState
from viewer.sight.teams.saves import CoverSave
from viewer.table.errors import BadInputError, blaming, look_up
from viewer.table.weapons import MOST_DICE, Weapon, WeaponRules

Stat = int | str  # 3 or "3+"
_MOST_SHOTS = 20


def whole_number(what: str, value: Stat, least: int, most: int) -> int:
    """A typed stat such as `3` or `"3+"`. Raises `BadInputError` outside these bounds."""
    text = str(value).strip().rstrip("+")
    if not re.fullmatch("[0-9]{1,3}", text) or not least <= int(text) <= most:
        raise BadInputError(f"{what} {value}: give a whole number from {least} to {most}.")
    return int(text)


def weapon(
    atk: Stat, hit: Stat, dmg: str | Sequence[int], rules: str | Sequence[str] = ()
) -> Weapon:
    """A profile, as in `weapon(4, "3+", "3/4", "Lethal 5+, Piercing 1")`.

    >>> weapon(4, "3+", "3/4").attacks
    4
    """
    both = re.split("[/,]", dmg) if isinstance(dmg, str) else dmg
    if len(both) != 2:
        raise BadInputError(f"dmg {dmg}: give normal and critical damage, as in 3/4.")
    normal, critical = (whole_number("dmg", amount, 0, 30) for amount in both)
    with blaming("rules"):
        parsed = WeaponRules.parse(rules)
    if own := [rule.name for rule in parsed.rules if rule.name.endswith("*")]:
        raise BadInputError(f"rules: {own[0]} is a team's own rule. Take it out, or give a scene.")
    stats = whole_number("atk", atk, 0, _MOST_SHOTS), whole_number("hit", hit, 1, 7)
    return Weapon("Weapon", True, *stats, (normal, critical), parsed)


def shooting_odds(
    profile: Weapon, save: Stat, *, cover: bool | CoverSave = False, obscured: bool = False
) -> exact.Odds:
    """The exact odds of a shot with this profile at a target with this Save.

    `cover="improved"` is the better cover save of a Conceal target shot from Vantage.

    >>> round(shooting_odds(weapon(4, "3+", "3/4"), "4+", cover=True).mean_damage, 2)
    3.34
    """
    kind: CoverSave = cover if isinstance(cover, str) else "normal" if cover else "none"
    defence = Defence(whole_number("save", save, 1, 7), kind)
    return exact.shooting_odds(Attack(profile, obscured), defence)


def fight_odds(
    attacker: Weapon, attacker_wounds: Stat, defender: Weapon, defender_wounds: Stat
) -> FightOdds:
    """The exact odds of a fight between two profiles, when both sides play their best.

    >>> round(fight_odds(weapon(1, "4+", "3/4"), 8, weapon(0, "4+", "3/4"), 3).kill_chance(1), 2)
    0.5
    """
    for profile in (attacker, defender):
        whole_number("atk", profile.attacks, 0, MOST_DICE)
    pairs = (attacker, attacker_wounds), (defender, defender_wounds)
    return FightSolver(
        *(Fighter(Attack(profile), whole_number("wounds", w, 1, 99)) for profile, w in pairs)
    ).odds()


def scene_odds(scene: Scene, attacker: str, target: str, weapon: str | None = None) -> ActionOdds:
    """The odds of a Shoot or Fight action in a scene, with every automated rule of both teams.

    With no `weapon`, it is the attacker's first. Raises `BadInputError`.

    >>> from viewer.api import parse_scene
    >>> duel = parse_scene('''
    ... operatives:
    ...   - {name: A, side: red, model: death-korps/trooper, at: [4, 4]}
    ...   - {name: B, side: blue, model: death-korps/trooper, at: [9, 4]}
    ... ''')
    >>> odds = scene_odds(duel, "A", "B")
    >>> odds.attacker.kill_chance == 0 < odds.target.kill_chance
    True
    """
    battle = position(scene)
    with scene.source.at():
        pair = battle.state.operative(attacker), battle.state.operative(target)
        return odds_between(battle, *pair, weapon)[1]


def odds_between(
    battle: Battle, attacker: OperativeState, target: OperativeState, name: str | None
) -> tuple[Weapon, ActionOdds, str | None]:
    """The weapon, the odds of an action with it, and why it can't shoot now, if so.

    Raises ValueError. With no `name`, it takes the operative's first weapon. Unless the attacker
    is the active operative, this is the first action of its activation.
    """
    if attacker is target or not (attacker.pose and target.pose):
        raise ValueError("odds are between two operatives on the table. Name two")
    with supposing(battle):
        battle.state.activation = battle.activation_of(attacker)
        return _odds_in_activation(battle, attacker, target, name)


def selections(battle: Battle, *pair: OperativeState) -> list[str]:
    """A line for each of two operatives, with the equipment and options that it is taken to have.

    A scene that names no option gets the usual one, which may not be the player's.
    """
    lines = []
    for operative in pair:
        options = [name for rule in battle.rules for name in rule.options_of(operative)]
        if names := dict.fromkeys((*options, *battle.state.sides[operative.player].equipment)):
            lines.append(f"{operative.name} is taken to have {', '.join(names)}")
    return lines


def _odds_in_activation(
    battle: Battle, attacker: OperativeState, target: OperativeState, name: str | None
) -> tuple[Weapon, ActionOdds, str | None]:
    own = {
        weapon.name: weapon
        for kind in (True, False)
        for weapon in weapons.weapons_of(battle, attacker, kind)
    }
    chosen = look_up(name or next(iter(own), ""), own, f"weapon of {attacker.name}")
    if not chosen.ranged:
        return chosen, odds_of_action(Fight(battle, attacker), FightPlan(chosen, target)), None
    shoot = Shoot(battle, attacker)
    is_caught = target in (shoot.unaimed(chosen) or ())
    barred = shoot.why_not_weapon(chosen)
    barred = barred if is_caught else barred or shoot.why_not_target(chosen, target)
    plan = ShootPlan(chosen, None if is_caught else target)
    return chosen, odds_of_action(shoot, plan, target), barred
