"""What the rules have done to some dice, a target or a move, a line for each, for the log."""

from collections.abc import Iterable, Iterator

from viewer.games.killteam.actions import weapons
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.dice.attacks import Attack, Reroll, Retained, Rolled
from viewer.games.killteam.dice.saves import DEFENCE_DICE, Defence
from viewer.games.killteam.hooks import Change, FightSequence, WeaponUse
from viewer.sight.ruling import Ruling
from viewer.table.operatives import Order
from viewer.table.wording import counted

_SCOPES = {"one": "one die", "number": "all dice of one number", "any": "any dice"}


def _lines(changes: Iterable[tuple[str, Iterable[str]]]) -> list[str]:
    """One line for each rule, with all that it does."""
    effects: dict[str, list[str]] = {}
    for name, does in changes:
        effects.setdefault(name, []).extend(does)
    return [f"{name}: {', '.join(does)}." for name, does in effects.items() if does]


def _more(change: int, kind: str) -> str:
    dice = counted(abs(change), f"{kind} die", f"{kind} dice")
    return f"{dice} {'more' if change > 0 else 'fewer'}"


def _rerolls(before: Iterable[Reroll], after: Iterable[Reroll]) -> list[str]:
    return [f"may re-roll {_SCOPES[new.scope]}" for new in after if new not in before]


def _to_attack(before: Attack, after: Attack) -> Iterator[str]:
    was, now = before.weapon, after.weapon
    if now.attacks != was.attacks:
        yield _more(now.attacks - was.attacks, "attack")
    if now.hit != was.hit:
        yield f"Hit is {now.hit}+ instead of {was.hit}+"
    if now.damage != was.damage:
        yield "damage is {}/{} instead of {}/{}".format(*now.damage, *was.damage)
    had, has = ([str(rule).rstrip("*") for rule in one.rules.rules] for one in (was, now))
    yield from (f"gains {rule}" for rule in dict.fromkeys(has) if has.count(rule) > had.count(rule))
    yield from (f"loses {rule}" for rule in had if rule not in has)
    yield from _rerolls(before.extra_rerolls, after.extra_rerolls)
    switches = {
        "only a 6 is critical": after.only_sixes > before.only_sixes,
        "a normal success may block a critical": after.normals_block_crits
        > before.normals_block_crits,
        "a block may stop two successes": after.double_blocks > before.double_blocks,
        "nothing worsens its Hit": after.is_steady > before.is_steady,
        "no re-rolls": after.may_reroll < before.may_reroll,
        "only one secondary target": after.has_one_secondary > before.has_one_secondary,
        "the target is obscured": after.obscured > before.obscured,
        "the target is not obscured": after.obscured < before.obscured,
    }
    yield from (text for text, is_on in switches.items() if is_on)


def of_attack_dice(battle: Battle, use: WeaponUse, unrolled: int) -> list[str]:
    """How the attack dice come to be as they are. So many are retained with Accurate."""
    changes: list[Change] = []
    attack = weapons.attack_of(battle, use, changes)
    found = _lines((rule, _to_attack(before, after)) for rule, before, after in changes)
    if unrolled:
        kept = counted(unrolled, "normal success", "normal successes")
        found.append(f"Accurate {attack.accurate}: {kept} without rolling.")
    if attack.obscured:
        found.append("Obscured: criticals count as normal, and one success is discarded.")
    elif (least := attack.thresholds.critical) < 6:
        found.append(f"Lethal {least}+: a success of {least} or more is critical.")
    if "Brutal" in attack.rules and not use.weapon.ranged:
        found.append("Brutal: only a critical can block these.")
    return found


def of_retaining(attack: Attack, rolled: Rolled, kept: Retained) -> list[str]:
    """What the weapon's rules have made of the dice as they are retained."""
    found = []
    if kept.crits > rolled.crits:
        rule = "Rending" if rolled.crits else "Severe"
        found.append(f"{rule}: one normal success becomes critical.")
    if kept.fails < rolled.fails + rolled.discarded:
        found.append("Punishing: one fail becomes a normal success.")
    if attack.damage_on_retaining(kept):
        damage = max(attack.rules.numbers("Devastating"))
        found.append(f"Devastating {damage}: each critical does {damage} damage at once.")
    return found


def _successes(kept: Retained) -> str:
    return kept.in_words("save", "saves")


def _to_defence(before: Defence, after: Defence, attack: Attack, hits: Retained) -> Iterator[str]:
    if after.save != before.save:
        yield f"Save is {after.save}+ instead of {before.save}+"
    if more := after.dice(attack, hits) - before.dice(attack, hits):
        yield f"Piercing is ignored for {counted(more, 'die', 'dice')}"
    if after.critical != before.critical:
        yield f"a {after.critical} or more is a critical save"
    if after.spare != before.spare:
        yield f"one {after.spare} counts as a normal save"
    if after.at_most != before.at_most:
        yield f"a die saves on {after.at_most} or less"
    if after.may_reroll < before.may_reroll:
        yield "no re-rolls"
    yield from _rerolls(before.rerolls, after.rerolls)
    if (saves := after.cover_saves(attack, hits)) != before.cover_saves(attack, hits):
        ways = " or ".join(map(_successes, saves))
        yield f"may keep {ways} without rolling" if saves else "no cover save"


def of_defence_dice(
    battle: Battle, use: WeaponUse, attack: Attack, hits: Retained, unrolled: Retained
) -> list[str]:
    """How the defence dice against these hits come to be as they are."""
    changes: list[Change] = []
    defence, found = weapons.defence_of(battle, use, attack, changes), []
    if piercing := min(attack.piercing(hits), DEFENCE_DICE):
        is_plain = attack.piercing(hits) in attack.rules.numbers("Piercing")
        name = f"Piercing{' Crits' * (not is_plain)} {attack.piercing(hits)}"
        found.append(f"{name}: {_more(-piercing, 'defence')}.")
    if use.cover_save != "none" and not attack.allows_cover_saves and defence.cover == "none":
        found.append("Saturate: no cover save.")
    found += _lines((rule, _to_defence(was, now, attack, hits)) for rule, was, now in changes)
    if unrolled.crits or unrolled.normals:
        cause = {"none": "Retained", "normal": "Cover", "improved": "Cover against Vantage"}
        kind = use.cover_save if defence.cover != "none" else "none"
        found.append(f"{cause[kind]}: {_successes(unrolled)} without rolling.")
    return found


def of_ruling(ruling: Ruling) -> tuple[str, ...]:
    """The team rules that a ruling rests on, and what lets a target that is hiding be picked."""
    is_exposed = ruling.cover and ruling.target.order is Order.CONCEAL
    return tuple(
        reason.text
        for reason in ruling.reasons
        if reason.team_rules or (is_exposed and reason.step == "valid target")
    )


def of_target(battle: Battle, use: WeaponUse) -> list[str]:
    """Why this operative is shot, where a rule has had a say."""
    changes: list[Change] = []
    reach = use.weapon.rules.distance("Range")
    if reach is not None and not battle.geometry.is_within(use.operative, use.opponent, reach):
        for rule in battle.rules:
            rule.noting(changes, False, rule.lifts_range, use)
    return [*use.notes, *_lines((change.rule, ["no limit of Range"]) for change in changes)]


def of_first_die(battle: Battle, sequence: FightSequence) -> list[str]:
    """The rule by which the retaliating operative goes first, if any."""
    changes: list[Change] = []
    for rule in battle.rules if sequence.turn else ():
        rule.noting(changes, 0, rule.first_to_resolve, sequence)
    does = [f"{sequence.fighters[1].name} resolves the first die"]
    return _lines((change.rule, does) for change in changes)
