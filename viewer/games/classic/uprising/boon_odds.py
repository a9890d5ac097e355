"""What the Blood Tithe's boons would do to the odds, in words."""

from viewer.games.classic import abilities
from viewer.games.classic.odds import attacks, hits
from viewer.games.classic.odds.attacks import supposing
from viewer.games.classic.odds.choices import amount, percent
from viewer.games.classic.profiles import SpecialRule
from viewer.games.classic.state import Model
from viewer.games.classic.uprising import tithe
from viewer.games.classic.uprising.state import UprisingState


def of_sacrifice(battle: UprisingState, model: Model) -> str:
    """The chance that a character that is given up passes its test."""
    return f"{percent(hits.passes(abilities.leadership_of(battle, model)))} to pass"


def _of_blows(battle: UprisingState, boon: tithe.Boon) -> str:
    """For the Daemonkin unit that is nearest to an enemy, of those that it helps."""
    units = (unit for unit in tithe.daemonkin(battle) if not unit.is_tank)
    pairs = [(unit, enemy) for unit in units for enemy in battle.enemies(unit)]
    for unit, enemy in sorted(pairs, key=lambda pair: pair[0].gap(pair[1])):
        if unit.is_locked and enemy not in unit.foes:
            continue
        with supposing(unit.done, charged=not unit.is_locked):
            usual = hits.mean(attacks.of_round(battle, unit, enemy))
            with supposing(battle, boon=boon.name):
                loss = attacks.of_round(battle, unit, enemy)
        if hits.mean(loss) > usual + 0.05:
            how = "fighting" if unit.is_locked else "charging"
            return (
                f"{unit.name} {how} {enemy.name}: about {amount(loss, enemy)}, up from {usual:.1f}"
            )
    return "It adds nothing against the enemies on the table"


def of_boon(battle: UprisingState, boon: tithe.Boon) -> str:
    """The odds that a boon changes, or that it hangs on."""
    if boon.sacrifice:
        model = tithe.mortals(battle)[0]
        return f"{of_sacrifice(battle, model)} at best, for {model.name}"
    if SpecialRule.FEEL_NO_PAIN in boon.gives:
        return "33% to ignore each unsaved wound, unless it is Instant Death"
    if SpecialRule.ADAMANTIUM_WILL in boon.gives:
        return "Each die is 33% to deny, and not 17%"
    return "" if boon.summons else _of_blows(battle, boon)
