"""The schemas of weapons, profiles and units. Lengths are in inches, and bases in millimetres."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from viewer.formats import limits
from viewer.formats.fields import (
    FORMAT,
    LISTED,
    XYZ,
    Name,
    Number,
    Size,
    Sizes,
    Spec,
    member,
    word,
)
from viewer.games.classic.profiles import NONE, VEHICLES, Facing, Mount, SpecialRule, UnitType
from viewer.table.errors import folded, look_up, slug


def rule_of(text: str) -> tuple[SpecialRule, str]:
    """Reads text such as `Poisoned (2+)` as a special rule and what is in its brackets."""
    name, _, more = text.partition("(")
    known = {slug(rule): rule for rule in SpecialRule}
    rule = known.get(slug(name)) or look_up(
        name.strip(), {rule.value: rule for rule in SpecialRule}, "special rule"
    )
    return rule, more.rstrip(") ").strip()


def _rule(text: str) -> str:
    rule_of(text)
    return text


def saves_of(text: str) -> tuple[int, int]:
    """Reads text such as `3+/4++` as an armour save and an invulnerable save."""
    found = re.fullmatch(r"(?:([2-6])\+?|-)?/?(?:([2-6])\+\+)?", folded(text).replace(" ", ""))
    if not found:
        raise ValueError(f"'{text}' is not a save. Write it as 3+, 3+/4++ or '-'")
    return int(found[1] or NONE), int(found[2] or NONE)


def _saves(text: str) -> str:
    saves_of(text)
    return text


def _armour(value: Any) -> Any:
    """`13/12/12`, as well as a list."""
    return re.findall(r"[^\s,/]+", value) if isinstance(value, str) else value


def _gun(value: Any) -> Any:
    """`turret Autocannon`, or a weapon's name alone."""
    if not isinstance(value, str):
        return value
    mount = next((mount for mount in Mount if folded(value).startswith(f"{mount} ")), None)
    return {"weapon": folded(value).removeprefix(f"{mount} "), "mount": mount}


def _pierce(value: Any) -> Any:
    return NONE if folded(str(value)) in ("-", "\u2014") else value


Names = Annotated[list[Name], LISTED]
RuleTexts = Annotated[list[Annotated[str, AfterValidator(_rule)]], LISTED]
Stat = Annotated[int, Field(ge=0, le=10)]
Points = Annotated[int, Field(ge=0, le=10_000)]
Count = Annotated[int, Field(ge=0, le=99)]
DEDICATED = "Dedicated Transport"  # which takes no slot (CL-63)
SLOTS = "HQ", "Troops", "Elites", "Fast Attack", "Heavy Support", "Lord of War", DEDICATED
Slot = Annotated[str, word("slot", SLOTS)]
Save = Annotated[str, AfterValidator(_saves)]


class ClassicWeaponSpec(Spec):
    """A weapon's profile, as a file has it."""

    name: Name
    range: Size | None = None
    s: Name = "user"  # or a number, D, x2 or +2
    ap: Annotated[int, Field(ge=1, le=NONE), BeforeValidator(_pierce)] = NONE
    type: Annotated[list[Name], LISTED, Field(min_length=1)]  # `Assault 1, Blast`


class AuraSpec(Spec):
    """Special rules that a model gives to the friends near it."""

    range: Size
    gives: RuleTexts
    to: Name | None = None


class StatsSpec(Spec):
    """A model's line of characteristics."""

    ws: Stat
    bs: Stat
    s: Stat
    t: Annotated[int, Field(ge=1, le=10)]
    w: Annotated[int, Field(ge=1, le=99)]
    i: Stat
    a: Count
    ld: Stat
    sv: Save = "-"


class ProfileSpec(Spec):
    """A model that is no vehicle, as a file has it."""

    name: Name
    type: Annotated[UnitType, member("type of unit", UnitType)] = UnitType.INFANTRY
    stats: StatsSpec
    points: Points | None = None  # makes it a unit of its own, of any size
    slot: Slot = "Troops"  # of that unit
    base: Sizes = 25
    faction: str = ""
    species: str = ""
    weapons: Names = []
    rules: RuleTexts = []
    auras: list[AuraSpec] = []
    powers: Annotated[list[Annotated[str, word("power", ["Dominion", "Warp Blast"])]], LISTED] = []
    miniature: Name = "any-team/human"
    miniatures: dict[str, Name] = {}  # for one that carries this weapon


class GunSpec(Spec):
    """A weapon that is mounted on a vehicle."""

    weapon: Name
    mount: Annotated[Mount, member("mount", Mount)] = Mount.HULL
    at: XYZ | None = None  # by default, where such a gun would be on its miniature
    needs: Name | None = None  # an extra
    unless: Name | None = None


class VehicleSpec(Spec):
    """A tank, a walker or a chariot, as a file has it."""

    name: Name
    type: Annotated[UnitType, word("type of vehicle", VEHICLES)] = UnitType.VEHICLE
    points: Points
    slot: Slot = "Heavy Support"
    faction: Names = []  # any of these may field it
    bs: Stat
    # Front, side and rear.
    armour: Annotated[list[Count], BeforeValidator(_armour), Field(min_length=3, max_length=3)]
    hp: Annotated[int, Field(ge=1, le=99)]
    sv: Save = "-"  # invulnerable
    hull: Annotated[list[Size], Field(min_length=2, max_length=2)] | None = None
    guns: Annotated[list[Annotated[GunSpec, BeforeValidator(_gun)]], LISTED] = []
    ws: Stat = 0  # these are a walker's, or a chariot's crew's
    s: Stat = 0
    i: Stat = 0
    a: Count = 0
    weapons: Names = []
    extras: dict[str, Points] = {}
    fitted: Names = []  # the extras that it has where no list chooses them
    rules: RuleTexts = []
    carries: Count = 0
    takes_bulky: bool = True
    access: Annotated[list[Annotated[Facing, member("facing", Facing)]], LISTED] = []
    fire_points: Count = 0
    miniature: Name | None = None
    miniatures: dict[str, Name] = {}  # for one that has this extra


class RankSpec(Spec):
    """One kind of model in a unit: how many it may have, and their price."""

    model: Name
    least: Count = 1
    most: Count | None = None  # by default, the least
    points: Points = 0  # each
    counts: Count = 1  # toward the unit's size


class OptionSpec(Spec):
    """A choice of weapons, of which a model may take one."""

    name: Name
    who: Names
    prices: dict[str, Points]
    replaces: Name | None = None
    needed: bool = False


class LimitSpec(Spec):
    """How many models in a unit may take certain options."""

    of: Names  # options
    most: Count
    at: dict[int, Count] = {}  # from this size up


class ExtraSpec(Spec):
    """An upgrade that is bought for the whole unit."""

    name: Name
    points: Points
    sv: Save | None = None
    weapons: Names = []
    one_has: Names = []


class UnitSpec(Spec):
    """A unit's entry in the codex: its models, options and prices."""

    name: Name
    slot: Slot | None = None
    points: Points = 0  # on top of its models'
    size: Annotated[list[Count], Field(min_length=2, max_length=2)] = [0, 99]
    models: list[RankSpec]
    options: list[OptionSpec] = []
    limits: list[LimitSpec] = []
    extras: list[ExtraSpec] = []
    transports: Names = []
    # The fewest and the most in a platoon, which fills one slot (UN-59).
    platoon: Annotated[list[Count], Field(min_length=2, max_length=2)] | None = None


_FEW = Field(max_length=limits.MOST_ADDED)


class Additions(Spec):
    """The weapons, profiles and vehicles that a file adds to the codex."""

    format: Number = FORMAT
    weapons: Annotated[list[ClassicWeaponSpec], _FEW] = []
    profiles: Annotated[list[ProfileSpec], _FEW] = []
    vehicles: Annotated[list[VehicleSpec], _FEW] = []


class CodexFile(Additions):
    """One of the files of built-in weapons, profiles and units."""

    units: list[UnitSpec] = []
    # Players' saved lists may have their own entries of these names, which then stand instead.
    replaceable: bool = False


class RowSpec(Spec):
    """Models in a list's unit that are alike."""

    model: Name
    name: Name | None = None
    count: Annotated[int, Field(ge=1, le=99)] = 1
    takes: Names = []


class SquadSpec(Spec):
    """One unit in a list."""

    unit: Name
    extras: Names = []
    models: Sequence[RowSpec] = []


class ListFile(Additions):
    """The list that a player brings. Each scenario adds keys of its own."""

    name: Name
    units: Sequence[SquadSpec] = []

    def size_fault(self) -> str | None:
        """Why the list is too long, if it is. Ask before any model is made."""
        count = sum(sum(row.count for row in unit.models) or 1 for unit in self.units)
        most = limits.MOST_MODELS
        return f"a list may have {most} models. Drop some" if count > most else None
