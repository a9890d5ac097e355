"""The odds of an action, in words."""

from viewer.games.killteam.outcomes.attacks import ActionOdds, Fate
from viewer.games.killteam.outcomes.effects import EffectOdds

_ESTIMATED = "Estimated, since there are too many outcomes to count"


def percent(chance: float) -> str:
    """A chance to the nearest percent, but never rounded to a certainty."""
    return f"{min(max(round(100 * chance), int(chance > 0)), 100 - (chance < 1 - 1e-9))}%"


def headline(odds: ActionOdds) -> str:
    """What the action does to its target and, in a fight, to the attacker."""
    kill = f"{percent(odds.target.kill_chance)} to incapacitate"
    if odds.damage:
        return f"{odds.damage.mean_damage:.1f} damage on average, {kill}"
    return f"{kill} it, {percent(odds.attacker.kill_chance)} to be incapacitated"


def _fate(fate: Fate) -> str:
    lost = fate.mean_wounds_lost
    text = f"{fate.name} {'loses' if lost >= 0 else 'regains'} {abs(lost):.1f} wounds on average"
    return text + f", {percent(fate.kill_chance)} to be incapacitated" * (fate.kill_chance > 0)


def remarks(odds: ActionOdds) -> list[str]:
    """A line for each other operative that it may affect, and for what the figures leave out."""
    fates = [*odds.others, *[odds.attacker] * bool(odds.damage and odds.attacker.is_touched)]
    lines = [_fate(fate) for fate in fates]
    if not odds.is_exact:
        lines.append(_ESTIMATED)
    if odds.not_automated:
        lines.append(f"Not automated, and not counted: {', '.join(odds.not_automated)}")
    return lines


def _effect(fate: Fate) -> str:
    if len(fate.left) > 1:
        return _fate(fate)
    if fate.kill_chance:
        return f"{fate.name} is sure to be incapacitated"
    lost = round(fate.mean_wounds_lost)
    verb, plural = "loses" if lost > 0 else "regains", "s" * (abs(lost) != 1)
    return f"{fate.name} {verb} {abs(lost)} wound{plural}"


def effect_lines(odds: EffectOdds) -> list[str]:
    """A line for each thing that a rule other than an attack may do."""
    lines = list(map(_effect, odds.fates))
    for (name, change), chance in odds.apl.items():
        verb, amount = "lose" if change < 0 else "gain", f"{abs(change)} APL"
        is_sure = chance > 1 - 1e-9
        lines.append(
            f"{name} {verb}s {amount}"
            if is_sure
            else f"{name}: {percent(chance)} to {verb} {amount}"
        )
    if odds.prevents:
        lines.append(f"{percent(odds.prevents[1])} to stop the {odds.prevents[0]}")
    return lines + [_ESTIMATED] * bool(lines and not odds.is_exact)
