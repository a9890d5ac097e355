"""The odds command."""

import json
import sys
from typing import TYPE_CHECKING, Annotated, Any

import typer

from viewer.cli import printing
from viewer.cli.options import AsJson
from viewer.table.errors import BadInputError

if TYPE_CHECKING:
    from viewer.games.killteam.dice.fight_odds import FightOdds
    from viewer.games.killteam.dice.shooting_odds import Odds
    from viewer.games.killteam.outcomes.attacks import Fate

Json = dict[str, Any]
_SHOT, _FIGHT, _SCENE = "A shot", "A fight", "In a scene"


def _option(flag: str, text: str, panel: str | None = None) -> Any:
    return typer.Option(flag, help=text, rich_help_panel=panel, show_default=False)


def odds(
    file: Annotated[str | None, typer.Argument(help="A scene, in place of typed stats.")] = None,
    atk: Annotated[str | None, _option("--atk", "Attack dice.")] = None,
    hit: Annotated[str | None, _option("--hit", "Such as 3.")] = None,
    dmg: Annotated[str | None, _option("--dmg", "Such as 3/4.")] = None,
    rules: Annotated[str, _option("--rules", "Such as 'Lethal 5+, Piercing 1'.")] = "",
    wounds: Annotated[str | None, _option("--wounds", "The target's, for the kill chance.")] = None,
    save: Annotated[str | None, _option("--save", "Such as 4.", _SHOT)] = None,
    cover: Annotated[bool, _option("--cover", "With a cover save.", _SHOT)] = False,
    improved: Annotated[bool, _option("--improved-cover", "As against Vantage.", _SHOT)] = False,
    obscured: Annotated[bool, _option("--obscured", "The target is obscured.", _SHOT)] = False,
    own_wounds: Annotated[str | None, _option("--own-wounds", "The attacker's.", _FIGHT)] = None,
    their_atk: Annotated[str | None, _option("--their-atk", "The defender's dice.", _FIGHT)] = None,
    their_hit: Annotated[str | None, _option("--their-hit", "Its Hit.", _FIGHT)] = None,
    their_dmg: Annotated[str | None, _option("--their-dmg", "Its Dmg.", _FIGHT)] = None,
    their_rules: Annotated[str, _option("--their-rules", "Its weapon rules.", _FIGHT)] = "",
    attacker: Annotated[str | None, _option("--from", "The attacker.", _SCENE)] = None,
    target: Annotated[str | None, _option("--to", "The target.", _SCENE)] = None,
    name: Annotated[str | None, _option("--weapon", "Ranged or melee.", _SCENE)] = None,
    as_json: AsJson = False,
) -> None:
    """Work out the exact odds of a shot or a fight."""
    from viewer.games.killteam import odds as exact

    melee = own_wounds or their_atk or their_hit or their_dmg or their_rules
    shooting = save or cover or improved or obscured
    if file:
        if atk or hit or dmg or rules or wounds or melee or shooting:
            raise BadInputError(f"{file}: a scene brings its own stats. Give it or them, not both.")
        found = _in_scene(file, attacker, target, name)
    elif attacker or target or name:
        raise BadInputError("--from, --to and --weapon need a scene. Give its name first.")
    elif melee and shooting:
        raise BadInputError("A fight has no save, cover or obscured. Take those out.")
    else:
        mine = exact.weapon(
            _needed("--atk 4", atk), _needed("--hit 3", hit), _needed("--dmg 3/4", dmg), rules
        )
        if melee:
            stats = (
                ("--their-atk 4", their_atk),
                ("--their-hit 3", their_hit),
                ("--their-dmg 3/4", their_dmg),
            )
            dice, needs, deals = (_needed(*stat) for stat in stats)
            theirs = exact.weapon(dice, needs, deals, their_rules)
            left = _needed("--own-wounds 8", own_wounds), _needed("--wounds 7", wounds)
            found = _fight(exact.fight_odds(mine, left[0], theirs, left[1]))
        else:
            shot = exact.shooting_odds(
                mine,
                _needed("--save 4", save),
                cover="improved" if improved else cover,
                obscured=obscured,
            )
            found = _shot(shot, exact.whole_number("wounds", wounds, 1, 99) if wounds else None)
    print(json.dumps(found) if as_json else _described(found))


def _needed(example: str, value: str | None) -> str:
    if value is None:
        raise BadInputError(f"{example.split()[0]} is missing. Add it, as in {example}.")
    return value


def _in_scene(file: str, attacker: str | None, target: str | None, name: str | None) -> Json:
    from viewer.formats.scenes.scene import load_scene
    from viewer.games.killteam.dice.fight_odds import FightOdds
    from viewer.games.killteam.odds import odds_between, selections
    from viewer.games.killteam.outcomes.wording import remarks
    from viewer.games.killteam.starting import position

    scene = printing.warned(load_scene(file))
    if scene.questions and not (attacker or target):
        first = scene.spec.questions[0]
        attacker, target, name = first.shooter, first.to, name or first.weapon
    if not (attacker and target):
        raise scene.source.error((), "say who attacks whom. Give --from and --to")
    battle = position(scene)
    for event in battle.events:
        if event.kind == "warning":
            print(f"{file}: warning: {event.text}", file=sys.stderr)
    with scene.source.at():
        pair = battle.state.operative(attacker), battle.state.operative(target)
        weapon, result, barred = odds_between(battle, *pair, name)
    if result.damage:
        found = _shot(result.damage, pair[1].wounds) | {"kill_chance": result.target.kill_chance}
    else:
        found = _fight(FightOdds(result.wounds_left or {}, (pair[0].wounds, pair[1].wounds)))
    return {
        "from": pair[0].name,
        "to": pair[1].name,
        "weapon": weapon.name,
        "barred": barred,
        **found,
        "method": "enumeration" if result.is_exact else "sampling",
        "attacker": _fate(result.attacker),
        "others": [_fate(fate) for fate in result.others],
        "not_automated": list(result.not_automated),
        "remarks": [*remarks(result), *selections(battle, *pair)],
    }


def _fate(fate: "Fate") -> Json:
    figures = {"kill_chance": fate.kill_chance, "mean_wounds_lost": fate.mean_wounds_lost}
    return {"name": fate.name, "wounds": fate.wounds, **figures}


def _shot(found: "Odds", wounds: int | None) -> Json:
    return {
        "mean_damage": found.mean_damage,
        "damage": {str(amount): chance for amount, chance in found.damage.items()},
        "wounds": wounds,
        "kill_chance": found.kill_chance(wounds) if wounds else None,
    }


def _fight(found: "FightOdds") -> Json:
    return {
        "method": "enumeration",
        "wounds": found.start[1],
        "kill_chance": found.kill_chance(1),
        "death_chance": found.kill_chance(0),
        "mean_wounds_dealt": found.mean_wounds_lost(1),
        "mean_wounds_taken": found.mean_wounds_lost(0),
        "wounds_left": [
            {"attacker": mine, "defender": theirs, "chance": chance}
            for (mine, theirs), chance in found.wounds_left.items()
        ],
    }


def _described(found: Json) -> str:
    lines = [f"{found['from']} to {found['to']}, with {found['weapon']}"] if "from" in found else []
    lines += [f"It can't shoot now: {found['barred']}."] if found.get("barred") else []
    remarks = [f"{remark}." for remark in found.get("remarks", ())]
    if "wounds_left" in found:
        for who, kill, lost in (
            ("defender", "kill_chance", "dealt"),
            ("attacker", "death_chance", "taken"),
        ):
            mean = found[f"mean_wounds_{lost}"]
            falls = f"falls {found[kill]:.1%} of the time"
            lines.append(f"The {who} loses {mean:.2f} wounds on average, and {falls}.")
        return "\n".join([*lines, *remarks])
    lines.append(f"Mean damage: {found['mean_damage']:.2f}")
    if found["wounds"]:
        aim = "incapacitating it" if "from" in found else f"dealing {found['wounds']} or more"
        lines.append(f"Chance of {aim}: {found['kill_chance']:.1%}")
    lines += [*remarks, "Damage  Chance  At least"]
    left = 1.0
    for amount, chance in found["damage"].items():
        lines.append(
            f"{amount:>6}  {chance:6.1%}  {max(left, 0):8.1%}  {'#' * round(chance * 60)}".rstrip()
        )
        left -= chance
    return "\n".join(lines)
