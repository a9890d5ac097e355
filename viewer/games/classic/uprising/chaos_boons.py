"""Champion of Chaos: the boons that a character earns by slaying another (UN-122)."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from viewer.games.classic import rolling, wounds
from viewer.games.classic.profiles import ClassicWeapon, Fire, ModelProfile, SpecialRule
from viewer.games.classic.state import Model
from viewer.games.classic.uprising import summoning
from viewer.games.classic.uprising.state import CULT, UprisingState
from viewer.games.engine.decisions import Flow

_SPAWN, _PRINCE = "Chaos Spawn", "Daemon Prince"
_FORMS = {21: _SPAWN, 22: _SPAWN, 65: _PRINCE, 66: _PRINCE}
_BLOATED, _MULTIPLE = 32, 64


class _Gift(NamedTuple):
    name: str
    effect: str
    change: Callable[[ModelProfile], ModelProfile] = lambda profile: profile


def _plus(name: str, stat: str, field: str) -> _Gift:
    def change(profile: ModelProfile) -> ModelProfile:
        return replace(profile, **{field: min(getattr(profile, field) + 1, 10)})

    return _Gift(name, f"+1 {stat}", change)


def _gains(name: str, rule: SpecialRule, effect: str = "") -> _Gift:
    return _Gift(name, effect or rule, lambda old: replace(old, rules={rule: "", **old.rules}))


def _rearmed(profile: ModelProfile, is_melee: bool) -> ModelProfile:
    """The melee weapon with the best AP gains Fleshbane, or the strongest gun 1 Strength."""
    arms = [
        weapon
        for weapon in profile.weapons
        if (weapon.fire is Fire.MELEE) == is_melee and SpecialRule.GRENADE not in weapon.rules
    ]
    if not arms:
        return profile
    new: ClassicWeapon
    if is_melee:
        old = min(arms, key=lambda weapon: weapon.ap)
        new = replace(old, rules={**old.rules, SpecialRule.FLESHBANE: ""})
    else:  # it is renamed, since guns of one name are rolled together
        old = max(arms, key=lambda weapon: (weapon.strength, weapon.range))
        new = replace(old, name=f"{old.item} (morphed)", strength=min(old.strength + 1, 10))
    return replace(profile, weapons=tuple(new if one is old else one for one in profile.weapons))


# By the D66.
_GIFTS = {
    23: _plus("Warp Frenzy", "Attack", "attacks"),
    24: _gains("Fragment of Immortality", SpecialRule.ETERNAL_WARRIOR),
    25: _plus("Strength of the Berzerker", "Strength", "strength"),
    26: _plus("Arcane Occulum", "Ballistic Skill", "bs"),
    31: _plus("Cerebral Cogitator", "Initiative", "initiative"),
    _BLOATED: _Gift("Bloated", "its lost Wounds back, or else 1 more"),
    33: _plus("Crystalline Body", "Toughness", "toughness"),
    34: _gains("Shield of Force", SpecialRule.SHROUDED),
    35: _Gift("Mechanoid", "a better armour save", lambda p: replace(p, save=max(p.save - 1, 2))),
    36: _Gift("Blade of Chaos", "Fleshbane on a melee weapon", partial(_rearmed, is_melee=True)),
    41: _gains("Witch-eater", SpecialRule.WITCH_EATER, "a psyker that it denies takes a hit"),
    42: _gains("Cosmic Fate", SpecialRule.COSMIC_FATE, "it re-rolls failed armour saves"),
    43: _gains("Venomous", SpecialRule.POISONED, "Poisoned melee attacks"),
    44: _gains("Unholy Crusader", SpecialRule.CRUSADER),
    45: _gains("Meteoric Charge", SpecialRule.HAMMER_OF_WRATH),
    46: _gains("Icy Aura", SpecialRule.ICY_AURA, "enemies that touch it are hit at Initiative 1"),
    51: _gains("Mind of Metal", SpecialRule.ADAMANTIUM_WILL),
    52: _Gift("Gun Morph", "+1 Strength on a gun", partial(_rearmed, is_melee=False)),
    53: _gains("All-consuming Hatred", SpecialRule.HATRED),
    54: _gains("Warp Claws", SpecialRule.SHRED),
    55: _gains("Lifetaker", SpecialRule.INSTANT_DEATH, "Instant Death in melee"),
    56: _plus("Blademaster", "Weapon Skill", "ws"),
    61: _gains("Voice of Horus", SpecialRule.STUBBORN),
    62: _gains("Temporal Distortion", SpecialRule.FLEET),
    63: _gains("Masochism", SpecialRule.FEEL_NO_PAIN),
}


def earn(battle: UprisingState, victim: Model, slayer: Model) -> None:
    """Notes that a Champion of Chaos is owed a boon, if it has slain an enemy character."""
    is_champion = SpecialRule.CHAMPION in slayer.profile.rules and slayer.unit.side == CULT
    if is_champion and victim.profile.is_character and victim.unit.side != CULT:
        battle.favoured.append(slayer)
        text = f"{slayer.name} earns a Chaos Boon for slaying {victim.name}."
        battle.say("boon earned", text, operative=slayer.name)


def bestow(battle: UprisingState, model: Model, row: int, is_whole: bool) -> bool:
    """Gives a model the boon of one row, unless it has had it. `is_whole` if it is unwounded."""
    had = battle.chaos_boons.setdefault(model, [])
    if row in had or row not in _GIFTS:
        return False
    had.append(row)
    profile = _GIFTS[row].change(model.profile)
    if row == _BLOATED:
        model.wounds = profile.wounds + is_whole
        profile = replace(profile, wounds=model.wounds)
    model.profile = profile
    battle.forget()
    return True


def _d66(battle: UprisingState, model: Model) -> Flow[int]:
    title = f"{model.name}: Chaos Boon table (tens, then ones)"
    tens, ones = yield from rolling.roll(battle, CULT, 2, "chaos boon", title)
    return 10 * tens + ones


def _rows(battle: UprisingState, model: Model) -> Flow[list[int]]:
    """Multiple Boons gives D3+1 rolls, in which a change of form is rolled again."""
    rows, left, is_multiple = list[int](), 1, False
    while left:
        row = yield from _d66(battle, model)
        if row == _MULTIPLE:
            title, is_multiple = "Multiple Boons: how many (D3+1)", True
            left += yield from rolling.d3(battle, CULT, "boons", title)
        elif not (is_multiple and row in _FORMS):
            rows, left = [*rows, row], left - 1
    return rows


def forgive(battle: UprisingState, model: Model) -> None:
    """Scores nothing for a champion that lives on in another form."""
    battle.lost = [other for other in battle.lost if other is not model]


def _transform(battle: UprisingState, model: Model, kind: str) -> Flow[None]:
    name = "Spawnhood" if kind == _SPAWN else "Dark Apotheosis"
    text = f"{name}: {model.name} becomes a {kind}."
    battle.say("chaos boon", text, operative=model.name, new_form=True)
    wounds.remove(battle, model, "is no more", died=False)
    forgive(battle, model)
    unit = summoning.summon(battle, kind, 1, heir=model.name)
    if not (yield from summoning.appear(battle, unit, model, 3)):
        wounds.destroy(battle, unit, "has no room to stand, and is lost")
    unit.done.barred.pop("charge", None)


def reward(battle: UprisingState) -> Flow[None]:
    """Rolls on the table for each champion that is owed a boon, and still lives."""
    while battle.favoured:
        model = battle.favoured.pop(0)
        rows = (yield from _rows(battle, model)) if model.wounds else []
        if rows and rows[0] in _FORMS:
            yield from _transform(battle, model, _FORMS[rows[0]])
            continue
        for index, row in enumerate(rows):
            is_whole = model.wounds == model.profile.wounds
            if bestow(battle, model, row, is_whole):
                text = f"{model.name} gains {_GIFTS[row].name}: {_GIFTS[row].effect}."
            elif row in _GIFTS:
                text = f"{model.name} already has {_GIFTS[row].name}."
            else:
                text = f"Unworthy Offering: {model.name} gains nothing."
            facts = {"operative": model.name, "row": row, "whole": is_whole, "more": bool(index)}
            battle.say("chaos boon", text, **facts)
