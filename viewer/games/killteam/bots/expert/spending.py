"""What a re-roll or a ploy does to the attack in hand."""

from typing import Any

from viewer.games.engine.decisions import Pick
from viewer.games.engine.game import Game
from viewer.games.killteam import ploys
from viewer.games.killteam.actions import weapons
from viewer.games.killteam.actions.rolling import KEEP, reroll_key
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.bots.expert.estimates import Damage, Striker, exchange
from viewer.games.killteam.bots.expert.purse import Purse
from viewer.games.killteam.bots.expert.worth import Worth
from viewer.games.killteam.damage import resilience
from viewer.games.killteam.dice.attacks import Retained
from viewer.games.killteam.dice.chances import roll_chances
from viewer.games.killteam.dice.rerolls import DicePool
from viewer.games.killteam.dice.shooting_odds import ShotSolver
from viewer.games.killteam.hooks import FightSequence, WeaponUse
from viewer.games.killteam.outcomes.attacks import odds_after

_NOTICED = 0.005  # the least change in worth that is taken for a ploy's effect


def ploy_gain(worth: Worth, game: Game[Battle]) -> float | None:
    """What the ploy on offer does to the attack in hand, by exact odds. None between attacks."""
    named, gain = {one.name: one for one in worth.battle.state.operatives}, 0.0
    for answer, sign in ("Yes", 1), ("No", -1):
        if not (odds := odds_after(game, answer)):
            return None
        fates = {fate.name: fate for fate in (odds.attacker, odds.target, *odds.others)}
        for name, fate in fates.items():
            one = named[name]
            left = sum(p * worth.with_wounds(one, wounds) for wounds, p in fate.left.items())
            change = left - worth.with_wounds(one, fate.wounds)
            gain += sign * (change if one.player == worth.player else -change)
    return gain if abs(gain) > _NOTICED else 0.0


def _shot_harm(
    worth: Worth, use: WeaponUse, pool: DicePool, before: Any, faces: list[int]
) -> float:
    """The harm that the shot is expected to do, if this pool shows these faces."""
    attack = weapons.attack_of(worth.battle, use)
    defence = weapons.defence_of(worth.battle, use, attack)
    solver, rolled, at_once = ShotSolver(attack, defence), pool.thresholds.read(faces), 0
    if before:
        (hits, unrolled), chances = before, {rolled: 1.0}
    else:
        kept = attack.retentions(rolled._replace(fixed=max(attack.dice - len(faces), 0)))[0]
        hits, at_once = kept._replace(fails=0), attack.damage_on_retaining(kept)
        unrolled = solver.best_cover(hits)
        dice = defence.dice(attack, hits) - unrolled.crits - unrolled.normals
        chances = roll_chances(dice, defence.thresholds, defence.rerolls)
    normal, critical = (defence.resilience.die_damage(attack, crit).mean for crit in (False, True))
    damage: Damage = {}
    for saved, chance in chances.items():
        saves = Retained(saved.crits + unrolled.crits, saved.normals + unrolled.normals)
        left = solver.best_leftover(hits, saves)
        amount = round(at_once + left.crits * critical + left.normals * normal)
        damage[amount] = damage.get(amount, 0.0) + chance
    return worth.harm(use.opponent, damage)


def _fight_gain(worth: Worth, sequence: FightSequence, pool: DicePool) -> float:
    """About what one more success is worth to the side whose dice these are."""
    fighters, battle = sequence.fighters, worth.battle
    strikers = [
        Striker.of(attack, max(fighter.wounds, 1), resilience(battle, enemy))
        for attack, fighter, enemy in zip(sequence.attacks, fighters, fighters[::-1], strict=True)
    ]
    side = int(fighters[1].player == pool.player)
    own, other = sum(map(pool.thresholds.succeeds, pool.faces)), strikers[1 - side]
    usual = other.dice * other.chance

    def net(hits: int) -> float:
        total = 0.0
        for replies in int(usual), min(int(usual) + 1, other.dice):
            counts = (replies, hits) if side else (hits, replies)
            given, taken = exchange(strikers[0], counts[0], strikers[1], counts[1])
            total += worth.harm(fighters[1], {given: 1.0}) - worth.harm(fighters[0], {taken: 1.0})
        return total / 2 * (-1 if side else 1)

    return net(own + 1) - net(own)


def _reroll_gain(worth: Worth, pool: DicePool, subject: Any, face: int) -> float:
    """What re-rolling one failed die is worth."""
    chance = sum(map(pool.thresholds.succeeds, range(1, 7))) / 6
    if isinstance(subject, FightSequence):
        return chance * _fight_gain(worth, subject, pool)
    use, *before = subject if isinstance(subject, tuple) else (subject,)
    if not isinstance(use, WeaponUse):
        return 0.0
    rest = list(pool.faces)
    rest.remove(face)
    least = next(one for one in range(1, 7) if pool.thresholds.succeeds(one))
    was, normal, critical = (
        _shot_harm(worth, use, pool, before, [*rest, one]) for one in (face, least, 6)
    )
    gain = (chance - 1 / 6) * (normal - was) + (critical - was) / 6
    return gain if use.opponent.player != pool.player else -gain


def reroll(worth: Worth, purse: Purse, pick: Pick[Any]) -> str:
    """The free re-rolls first, and then one that is worth its price."""
    pool, subject = pick.subject
    fails, offered = pool.fails(), {option.key for option in pick.options if not option.why_not}
    usual: str = pick.default()
    if usual != KEEP or not fails:
        return usual
    for priced in pool.priced:
        if (key := reroll_key(priced, fails[0])) in offered:
            return key
    paid = [one for one in pool.rerolls if reroll_key(one, fails[0]) in offered]
    if not paid:
        return KEEP
    best = max(paid, key=lambda one: one.scope == "any")
    gain = _reroll_gain(worth, pool, subject, fails[0]) * (len(fails) if best.scope == "any" else 1)
    price = purse.price(best.name, ploys.cost(worth.battle, pool.player, best.name))
    return reroll_key(best, fails[0]) if gain > price else KEEP
