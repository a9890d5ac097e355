"""The numbers that dice must reach."""

from collections import Counter
from collections.abc import Iterable

from viewer.games.classic.profiles import NONE, ClassicWeapon, SpecialRule, number


def modified(value: int, times: int = 1, plus: int = 0, set_to: int | None = None) -> int:
    """A characteristic with its modifiers, kept from 0 to 10 (CL-2). Not for Wounds or Attacks."""
    return max(0, min(10, value * times + plus if set_to is None else set_to))


def to_hit(bs: int) -> int:
    """The roll that a shot needs at this Ballistic Skill (CL-16)."""
    return max(2, 7 - bs)


def to_hit_again(bs: int) -> int | None:
    """The roll that BS 6 to 10 needs when it re-rolls a miss, or else None (CL-16)."""
    return 12 - bs if bs > 5 else None


def to_hit_in_melee(ws: int, against: int) -> int:
    """The roll that one Weapon Skill needs to hit another (CL-44).

    WS 0 is hit automatically (CL-2).
    """
    if against == 0:
        return 1
    return 3 if ws > against else 5 if against > 2 * ws else 4


def to_wound(weapon: ClassicWeapon, toughness: int) -> int:
    """The roll that a weapon needs to wound, or 7 if it can't (CL-18, CL-30, CL-102)."""
    if SpecialRule.SNIPER in weapon.rules:
        return 4
    if SpecialRule.FLESHBANE in weapon.rules:  # CL-139
        return 2
    lead = weapon.strength - toughness
    needed = NONE if lead <= -4 else max(2, min(6, 4 - lead))
    if SpecialRule.POISONED in weapon.rules:
        return min(needed, number(weapon.rules, SpecialRule.POISONED, 4))
    return needed


def majority(values: Iterable[int]) -> int:
    """The commonest value, and the higher on a tie (CL-18)."""
    counts = Counter(values)
    return max(counts, key=lambda value: (counts[value], value))


def chance(needed: int) -> float:
    """The chance that a D6 rolls at least this."""
    return max(0, min(6, 7 - needed)) / 6
