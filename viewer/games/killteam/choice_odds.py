"""What each choice in the middle of a shot or a fight would do to its odds."""

from dataclasses import replace
from typing import Any

from viewer.games.engine.decisions import Answer
from viewer.games.engine.game import Game
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.hooks import WeaponUse
from viewer.games.killteam.outcomes.attacks import Fate, odds_after
from viewer.games.killteam.outcomes.wording import percent


def use_in(subject: Any) -> WeaponUse | None:
    """The use of a weapon that a decision's subject is, or holds."""
    if isinstance(subject, tuple):
        return next(filter(None, map(use_in, subject)), None)
    return subject if isinstance(subject, WeaponUse) else None


def fates_after(game: Game[Battle], answer: Answer) -> list[Fate]:
    """How the one attacked and the attacker would fare after this answer. Empty between attacks."""
    assert game.decision
    if not (odds := odds_after(game, answer)):
        return []
    is_of_order = game.decision.kind == "next target"
    use = use_in(game.decision.read(answer)[1] if is_of_order else game.decision.subject)
    victim = odds.target
    if use and use.role == "shooting" and use.opponent.name != victim.name:
        name, wounds = use.opponent.name, use.opponent.wounds
        unharmed = Fate(name, wounds, {wounds: 1.0})
        victim = next((fate for fate in odds.others if fate.name == name), unharmed)
    return [victim, odds.attacker]


def odds_note(game: Game[Battle], answer: Answer) -> str:
    """Those fates in words, from the wounds that each has now. A line for each that matters."""
    lines = []
    for place, fate in enumerate(fates_after(game, answer)):
        wounds = game.battle.state.operative(fate.name).wounds
        fate = replace(fate, wounds=max(wounds, 1))  # a rule may yet save one that has none
        if place and not fate.is_touched:
            continue
        if fate.kill_chance > 1 - 1e-9:
            lines.append(f"{fate.name} is sure to be incapacitated")
            continue
        text = f"{fate.name} loses {max(fate.mean_wounds_lost, 0):.1f} wounds on average"
        kill = f", {percent(fate.kill_chance)} to be incapacitated"
        lines.append(text + kill * (fate.kill_chance > 0))
    return "\n".join(lines)
