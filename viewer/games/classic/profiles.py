"""What is printed about a model or a weapon (CL-1). Lengths are in millimetres."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from viewer.geometry.arrays import Point
from viewer.geometry.caching import cached_on_owner
from viewer.geometry.units import INCH
from viewer.table.operatives import Miniature

NONE = 7  # a save that can't be made, or an AP of "-"
TEMPLATE = 8.25 * INCH  # the length of a flame template (CL-31)


class SpecialRule(StrEnum):
    """The special rules of models and weapons, by their printed names."""

    # Of models.
    ADAMANTIUM_WILL = "Adamantium Will"
    BETTER_FEEL_NO_PAIN = "Better Feel No Pain"
    BLOOD_GOD = "Blood for the Blood God"
    BULKY = "Bulky"
    CANNOT_BE_JOINED = "Cannot Be Joined"
    CANNOT_SWEEP = "Cannot Sweep"
    CHAMPION = "Champion of Chaos"
    CHARACTER = "Character"
    COLLAR = "Collar of Khorne"
    COMMAND_VEHICLE = "Mobile Command Vehicle"
    COSMIC_FATE = "Cosmic Fate"
    COUNTER_ATTACK = "Counter-attack"
    CRUSADER = "Crusader"
    CULT_AMBUSH = "Cult Ambush"
    DAEMON = "Daemon"
    DAEMON_OF_KHORNE = "Daemon of Khorne"
    DAEMON_OF_SLAANESH = "Daemon of Slaanesh"
    DEEP_STRIKE = "Deep Strike"
    ETERNAL_WARRIOR = "Eternal Warrior"
    FEAR = "Fear"
    FEARLESS = "Fearless"
    FEEL_NO_PAIN = "Feel No Pain"
    FLEET = "Fleet"
    FURIOUS_CHARGE = "Furious Charge"
    GOREFEAST = "Gorefeast"
    HAMMER_OF_WRATH = "Hammer of Wrath"
    HATRED = "Hatred"
    HEAVY = "Heavy Vehicle"
    ICY_AURA = "Icy Aura"
    INDEPENDENT = "Independent Character"
    INSTABILITY = "Daemonic Instability"
    ION_SHIELD = "Ion Shield"
    KNOW_NO_FEAR = "And They Shall Know No Fear"
    LASGUN_ARRAYS = "Lasgun Arrays"
    LEAP = "Bounding Leap"
    LOYAL_GUARD = "Unquestioning Loyalty"
    MARK_OF_KHORNE = "Mark of Khorne"
    MASTERY = "Mastery Level"
    MONSTER_HUNTER = "Monster Hunter"
    MOVE_THROUGH_COVER = "Move Through Cover"
    MUTATED = "Mutated Beyond Reason"
    ONE_HAND_FREE = "One Hand Free"
    OPEN_TOPPED = "Open-topped"
    PREFERRED_ENEMY = "Preferred Enemy"
    RAGE = "Rage"
    RANDOM_ATTACKS = "Random Attacks"
    RELENTLESS = "Relentless"
    REPAIR = "Repair"
    SEARCHLIGHT = "Searchlight"
    SENIOR_OFFICER = "Senior Officer"
    SHADOW = "Shadow in the Warp"
    SHROUDED = "Shrouded"
    SKULLS = "Skulls for the Skull Throne"
    SMASH = "Smash"
    SMOKE = "Smoke Launchers"
    STEALTH = "Stealth"
    STRIKEDOWN = "Strikedown"
    STUBBORN = "Stubborn"
    SYNAPSE = "Synapse Creature"
    VERY_BULKY = "Very Bulky"
    VOICE = "Voice of Command"
    WITCH_EATER = "Witch-eater"
    ZEALOT = "Zealot"
    # Of weapons.
    ARMOURBANE = "Armourbane"
    ASSAULT_GRENADE = "Assault Grenade"
    BLAST = "Blast"
    DESTROYER = "Destroyer"
    DREADSKULLS = "Dreadskulls"
    FLESHBANE = "Fleshbane"
    GETS_HOT = "Gets Hot"
    GRENADE = "Grenade"
    IGNORES_COVER = "Ignores Cover"
    INSTANT_DEATH = "Instant Death"
    LANCE = "Lance"
    LARGE_BLAST = "Large Blast"
    LETHAL_SIX = "Lethal Six"
    MELTA = "Melta"
    ONE_USE = "One Use"
    PINNING = "Pinning"
    POISONED = "Poisoned"
    RENDING = "Rending"
    SHRED = "Shred"
    SNIPER = "Sniper"
    SPECIALIST = "Specialist"
    TEMPLATE = "Template"
    TWIN_LINKED = "Twin-linked"
    TWO_HANDED = "Two-handed"
    UNWIELDY = "Unwieldy"


Rules = Mapping[SpecialRule, str]  # with what is in its brackets


def number(rules: Rules, rule: SpecialRule, usual: int) -> int:
    """The number in a rule's brackets, as the 2 of `Poisoned (2+)`, or else the usual one."""
    given = rules.get(rule, "").rstrip("+")
    return int(given) if given.isascii() and given.isdigit() else usual


def written(rules: Rules) -> list[str]:
    """Each rule as it is printed, with its brackets."""
    return [f"{rule} ({more})" if more else str(rule) for rule, more in rules.items()]


class Fire(StrEnum):
    """The types of weapon."""

    ASSAULT = "Assault"
    RAPID_FIRE = "Rapid Fire"
    HEAVY = "Heavy"
    PISTOL = "Pistol"
    ORDNANCE = "Ordnance"
    MELEE = "Melee"


@dataclass(frozen=True, eq=False)
class ClassicWeapon:
    """The profile of one way to use a weapon."""

    name: str  # `Missile launcher (krak)` is one way to use a `Missile launcher`
    strength: int  # in melee, 0 is the user's
    ap: int = NONE
    fire: Fire = Fire.ASSAULT
    range: float = 0.0
    shots: int = 1
    rules: Rules = field(default_factory=dict)
    times: int = 1  # these two change the user's Strength
    plus: int = 0

    @property
    def item(self) -> str:
        """The name of the wargear that this is a way to use."""
        return self.name.partition(" (")[0]

    @property
    def blast(self) -> float:
        """The radius of its blast, or 0 (CL-32)."""
        return INCH * (
            2.5
            if SpecialRule.LARGE_BLAST in self.rules
            else 1.5 * (SpecialRule.BLAST in self.rules)
        )

    @property
    def can_snap(self) -> bool:
        """Whether it can fire Snap Shots (CL-17)."""
        return not (self.blast or SpecialRule.TEMPLATE in self.rules or self.fire is Fire.ORDNANCE)


class UnitType(StrEnum):
    """The unit types that the scenarios use."""

    INFANTRY = "infantry"
    JUMP_INFANTRY = "jump infantry"
    BEAST = "beast"
    CAVALRY = "cavalry"
    MONSTER = "monstrous creature"
    FLYING_MONSTER = "flying monstrous creature"
    VEHICLE = "vehicle"  # a tank
    CHARIOT = "chariot"  # with no rider: its WS, S, I and A are its crew's
    WALKER = "walker"
    SUPER_HEAVY = "super-heavy walker"


FOUR_FOOTED = UnitType.BEAST, UnitType.CAVALRY
WALKERS = UnitType.WALKER, UnitType.SUPER_HEAVY
VEHICLES = UnitType.VEHICLE, *WALKERS, UnitType.CHARIOT
MONSTERS = UnitType.MONSTER, UnitType.FLYING_MONSTER


class Facing(StrEnum):
    """The faces of a vehicle, each with its own armour."""

    FRONT = "front"
    SIDE = "side"
    REAR = "rear"


class ShieldFacing(StrEnum):
    """The faces that an ion shield can cover, one at a time (UN-116)."""

    FRONT = "front"
    LEFT = "left side"
    RIGHT = "right side"
    REAR = "rear"

    @property
    def token(self) -> str:
        """The token of a model whose shield is here."""
        return f"shield: {self}"


class Mount(StrEnum):
    """Where a gun is on a vehicle, which sets its arc."""

    TURRET = "turret"
    PINTLE = "pintle"
    HULL = "hull"
    LEFT = "left sponson"
    RIGHT = "right sponson"
    LEFT_SIDE = "left side"
    RIGHT_SIDE = "right side"


@dataclass(frozen=True, eq=False)
class Gun:
    """A weapon that is mounted on a vehicle."""

    weapon: ClassicWeapon
    mount: Mount
    at: Point  # forward, left and up from the middle of the hull's floor

    @property
    def name(self) -> str:
        return f"{self.mount} {self.weapon.name.lower()}"


@dataclass(frozen=True, eq=False)
class Hull:
    """What only a vehicle has: armour, guns, and room for passengers."""

    armour: Mapping[Facing, int]
    guns: tuple[Gun, ...]  # the main one first
    capacity: int = 0
    takes_bulky: bool = True
    access: tuple[Facing, ...] = ()
    fire_points: int = 0


@dataclass(frozen=True)
class Aura:
    """Special rules that a model gives to the friendly units in range."""

    range: float
    gives: Rules
    to: str | None = None  # a profile's name, a faction or a species; by default any friend


@dataclass(frozen=True, eq=False)
class ModelProfile:
    """A model's characteristics, weapons, special rules and miniature."""

    name: str
    model: str  # the miniature's name in the library
    miniature: Miniature
    radii: tuple[float, float]  # half the length and width of the base or the hull
    type: UnitType = UnitType.INFANTRY
    ws: int = 0
    bs: int = 0
    strength: int = 0
    toughness: int = 0
    wounds: int = 1  # or Hull Points
    initiative: int = 0
    attacks: int = 0
    leadership: int = 10
    save: int = NONE
    invulnerable: int = NONE
    faction: str = ""
    species: str = ""
    weapons: tuple[ClassicWeapon, ...] = ()
    rules: Rules = field(default_factory=dict)
    auras: tuple[Aura, ...] = ()
    powers: tuple[str, ...] = ()
    hull: Hull | None = None
    notes: tuple[str, ...] = ()  # what a scenario adds to its card

    @property
    def is_tank(self) -> bool:
        """Whether it stands on its hull.

        A walker or a chariot has a base, and fights as infantry do.
        """
        return self.type is UnitType.VEHICLE

    @property
    def is_driven(self) -> bool:
        """Whether it moves and shoots as a tank does, which a chariot does too (CL-138)."""
        return self.type in (UnitType.VEHICLE, UnitType.CHARIOT)

    @property
    def is_character(self) -> bool:
        return SpecialRule.CHARACTER in self.rules or SpecialRule.INDEPENDENT in self.rules

    @property
    def places(self) -> int:
        """How many places it takes in a transport (CL-100)."""
        return (
            3
            if SpecialRule.VERY_BULKY in self.rules
            else 2
            if SpecialRule.BULKY in self.rules
            else 1
        )


RANK_GUNS = "Lasgun", "Hot-shot lasgun"  # which First Rank, Fire! gives a shot more (UN-120)
ARRAY_CREW = 3  # the passengers that can fire from one side (UN-89)


@cached_on_owner()
def arrays_of(vehicle: ModelProfile) -> tuple[Gun, ...]:
    """The lasguns in a vehicle's sides, which its passengers fire (UN-1, UN-89)."""
    if SpecialRule.LASGUN_ARRAYS not in vehicle.rules:
        return ()
    (length, width), height = vehicle.radii, vehicle.miniature.height
    return tuple(
        Gun(
            ClassicWeapon(f"Lasgun array ({side})", 3, fire=Fire.RAPID_FIRE, range=24 * INCH),
            Mount(f"{side} side"),
            (-length / 2, sign * width, 0.6 * height),
        )
        for side, sign in (("left", 1), ("right", -1))
    )


# What a type of unit brings with it (CL-55).
_MONSTROUS = (
    SpecialRule.FEAR,
    SpecialRule.HAMMER_OF_WRATH,
    SpecialRule.MOVE_THROUGH_COVER,
    SpecialRule.RELENTLESS,
    SpecialRule.SMASH,
)
TYPE_RULES = {
    UnitType.MONSTER: _MONSTROUS,
    UnitType.FLYING_MONSTER: (*_MONSTROUS, SpecialRule.DEEP_STRIKE),
    UnitType.CHARIOT: (SpecialRule.HAMMER_OF_WRATH, SpecialRule.RELENTLESS),
    UnitType.JUMP_INFANTRY: (SpecialRule.BULKY, SpecialRule.DEEP_STRIKE),
    UnitType.BEAST: (SpecialRule.FLEET,),
    UnitType.CAVALRY: (SpecialRule.FLEET, SpecialRule.HAMMER_OF_WRATH),
    UnitType.WALKER: (SpecialRule.HAMMER_OF_WRATH, SpecialRule.RELENTLESS),
    UnitType.SUPER_HEAVY: (*_MONSTROUS, SpecialRule.STRIKEDOWN),
}

# What a special rule brings with it (CL-125, UN-110, UN-113).
_DAEMON = SpecialRule.DAEMON, SpecialRule.FEAR
IMPLIED_RULES = {
    SpecialRule.DAEMON: _DAEMON,
    SpecialRule.DAEMON_OF_KHORNE: (*_DAEMON, SpecialRule.FURIOUS_CHARGE),
    SpecialRule.DAEMON_OF_SLAANESH: (*_DAEMON, SpecialRule.FLEET, SpecialRule.RENDING),
    SpecialRule.MARK_OF_KHORNE: (SpecialRule.RAGE, SpecialRule.COUNTER_ATTACK),
}
