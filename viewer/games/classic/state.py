"""Models, units and sides, as they stand."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from viewer.games.classic.profiles import (
    FOUR_FOOTED,
    MONSTERS,
    Facing,
    Gun,
    ModelProfile,
    ShieldFacing,
    SpecialRule,
    UnitType,
)
from viewer.geometry.arrays import Point
from viewer.geometry.graphs import joined_to
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH

TOUCH = 1.5  # mm between bases that are in contact
HAIR = 0.02  # mm over a limit that is only rounding

STRUCK_DOWN, IN_A_CHALLENGE = "struck down", "in a challenge"
SWOOPING = "swooping"
RESERVE, ONGOING = "reserve", "ongoing"  # one that is ongoing needs no roll

_TURNS = np.linspace(0, 2 * np.pi, 32, endpoint=False)
_OVAL = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_BOX = np.array([[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]])


class TurnPhase(StrEnum):
    """The phases of a player turn, and the times before and after play."""

    SET_UP = "set-up"
    START = "start"
    MOVEMENT = "Movement"
    PSYCHIC = "Psychic"
    SHOOTING = "Shooting"
    ASSAULT = "Assault"
    END = "end"
    OVER = "over"


class Status(StrEnum):
    """The states that a unit can be in for a turn or so."""

    GONE_TO_GROUND = "gone to ground"
    SHAKEN = "shaken"  # Snap Shots only
    STUNNED = "stunned"
    SMOKE = "smoke"
    LIT = "lit"
    JINKING = "jinking"
    DOMINION = "Dominion"


class ByHand(StrEnum):
    """The choices that are made for a player who has not asked to make them."""

    BLASTS = "Place blasts and templates myself"
    MELEE = "Choose melee weapons myself"
    CHARGES = "Make charge and pile-in moves myself"
    CHALLENGES = "Ask me about issuing challenges"


class GuardOrder(StrEnum):
    """The orders that an officer can give, the likeliest first (UN-120)."""

    GET_BACK = "Get Back in the Fight!"
    FIRST_RANK = "First Rank, Fire! Second Rank, Fire!"
    MY_TARGET = "Fire on my Target!"
    BRING_IT_DOWN = "Bring it Down!"
    SUPPRESS = "Suppressive Fire!"
    TAKE_AIM = "Take Aim!"
    SMITE = "Smite at Will!"
    FORWARDS = "Forwards, for the Emperor!"
    MOVE = "Move! Move! Move!"


class Mutation(StrEnum):
    """What Chaos Spawn may have for a round of combat, in the order of a D3 (UN-113)."""

    ARMOUR = "a 4+ armour save"
    PSEUDOPODS = "the better of two dice for its Attacks"
    POISON = "Poisoned attacks"


class Footprint:
    """The ground that a base or a hull takes up: a point with a radius, or a polygon."""

    __slots__ = ("core", "extent", "pose", "radius", "x", "y", "z")

    def __init__(self, profile: ModelProfile, pose: Pose) -> None:
        self.pose, (self.x, self.y, self.z) = pose, pose.at
        length, width = profile.radii
        self.core: BaseGeometry | None = None
        self.radius = self.extent = length
        if profile.is_tank or length != width:
            own = (_BOX if profile.is_tank else _OVAL) * profile.radii
            self.core = shapely.Polygon(own @ pose.turn[:2, :2] + pose.at[:2])
            self.radius = 0.0
            self.extent = math.hypot(length, width) if profile.is_tank else max(length, width)

    @property
    def shape(self) -> BaseGeometry:
        """The point or the polygon that, grown by `radius`, is the footprint."""
        return shapely.Point(self.x, self.y) if self.core is None else self.core

    def across(self, other: "Footprint") -> float:
        """The gap to another, seen from above. Less than 0 where round bases overlap."""
        if self.core is None and other.core is None:
            between = math.hypot(self.x - other.x, self.y - other.y)
        else:
            between = self.shape.distance(other.shape)
        return between - self.radius - other.radius

    def gap(self, other: "Footprint") -> float:
        """The distance to another, from edge to edge and allowing for height (CL-4)."""
        return math.hypot(max(self.across(other), 0.0), self.z - other.z)

    def is_within(self, other: "Footprint", reach: float) -> bool:
        far = reach + self.extent + other.extent + HAIR
        if abs(self.x - other.x) > far or abs(self.y - other.y) > far:
            return False
        return self.gap(other) <= reach + HAIR

    def to_point(self, point: Point) -> float:
        """The distance from its edge to a point, seen from above."""
        if self.core is None:
            return max(math.hypot(self.x - point[0], self.y - point[1]) - self.radius, 0.0)
        return self.core.distance(shapely.Point(point[:2]))

    def to_area(self, area: BaseGeometry) -> float:
        """The distance from its edge to an area, seen from above."""
        return math.inf if area.is_empty else self.shape.distance(area) - self.radius

    def to_edge(self, board: tuple[float, float]) -> float:
        """The distance to the nearest table edge. Less than 0 if some of it is off the table."""
        x0, y0, x1, y1 = (self.x, self.y) * 2 if self.core is None else self.core.bounds
        return min(x0, y0, board[0] - x1, board[1] - y1) - self.radius


def bearing(start: Point, end: Point) -> float:
    """The direction from one point to another, in degrees anticlockwise from +x."""
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) % 360, 2)


def ahead(start: Point, degrees: float, length: float) -> Point:
    """The point that is this far from the start along a bearing."""
    angle = math.radians(degrees)
    return start[0] + length * math.cos(angle), start[1] + length * math.sin(angle), start[2]


def turned(degrees: float) -> float:
    """The same angle, from -180 to 180."""
    return (degrees + 180) % 360 - 180


class Model:
    """One miniature in a battle: where it is, and what it has lost or used up."""

    def __init__(self, name: str, profile: ModelProfile, unit: "Unit") -> None:
        self.name, self.profile, self.wounds = name, profile, profile.wounds
        self.unit = self.home = unit  # they differ for a character that has joined another
        self.footprint = Footprint(profile, Pose())  # where it last stood
        self.on_table = False
        self.moved = 0.0  # in this turn
        self.spent: list[str] = []  # what can be used only once, and powers that it forgot
        self.broken: list[Gun] = []
        self.immobilised = False
        self.shield: ShieldFacing | None = None
        self.struck_down = 0  # ends of its own turns still to go
        self.slain_by: tuple[Unit, ...] = ()
        self.rival: Model | None = None  # that it is fighting in a challenge

    def __repr__(self) -> str:
        return self.name

    @property
    def at(self) -> Point:
        return self.footprint.pose.at

    @property
    def facing(self) -> float:
        return self.footprint.pose.degrees

    @property
    def guns(self) -> list[Gun]:
        """A vehicle's guns that still work."""
        hull = self.profile.hull
        return [gun for gun in hull.guns if gun not in self.broken] if hull else []

    @property
    def marks(self) -> tuple[str, ...]:
        """The tokens that the classic rules put on this model alone."""
        shield = (self.shield.token,) if self.shield else ()
        struck_down = (STRUCK_DOWN,) * bool(self.struck_down)
        return shield + struck_down + (IN_A_CHALLENGE,) * bool(self.rival)

    def gap(self, other: "Model") -> float:
        return self.footprint.gap(other.footprint)

    def touches(self, other: "Model") -> bool:
        """Whether it is in base contact with the other."""
        return self.footprint.is_within(other.footprint, TOUCH)

    def facing_toward(self, point: Point) -> Facing:
        """The face that a vehicle shows to a point, as the hull's diagonals divide it (CL-59)."""
        forward, left, _ = self.footprint.pose.to_own(np.array(point)).tolist()
        length, width = self.profile.radii
        if abs(left) * length > abs(forward) * width:
            return Facing.SIDE
        return Facing.FRONT if forward > 0 else Facing.REAR

    def shield_toward(self, point: Point, facing: Facing) -> ShieldFacing:
        """Where a shield must be to cover a hit from a point on this face."""
        if facing is not Facing.SIDE:
            return ShieldFacing(facing.value)
        is_left = self.footprint.pose.to_own(np.array(point))[1] > 0
        return ShieldFacing.LEFT if is_left else ShieldFacing.RIGHT


@dataclass
class TurnState:
    """What a unit has done, or had done to it, in this player turn."""

    orders: set[TurnPhase] = field(default_factory=set)  # in which it has had its go
    barred: dict[str, str] = field(default_factory=dict)  # move, run, shoot and so on, and why
    snap_shots: bool = False
    shot_at: "Unit | None" = None
    # Passengers that have fired, each with its array, or None for a fire point.
    fired: dict[Model, Gun | None] = field(default_factory=dict)
    targets: list["Unit"] = field(default_factory=list)  # a super-heavy may shoot at several
    jumped: bool = False
    charged: bool = False
    disordered: bool = False
    slowed: bool = False  # it charged through difficult terrain
    countering: bool = False  # it was charged while it was free
    overwatched: bool = False
    is_afraid: bool = False  # it has failed a Fear test
    mutation: Mutation | None = None
    shielded: bool = False  # it has turned its ion shield
    hurt: dict[Model, int] = field(default_factory=dict)  # Wounds lost in the Assault phase
    changed_transport: bool = False
    closed_up: bool = False  # it had to Run to regain coherency
    order: GuardOrder | None = None  # that it is carrying out
    suppressed: list["Unit"] = field(default_factory=list)  # wounded by its Suppressive Fire
    shirker: Model | None = None  # that is kept out of the fight for a refused challenge
    has_raked: bool = False  # it made a Vector Strike, which counts as one of its weapons
    is_winged: bool = False  # it has lost a Wound in this phase, while Swooping
    dreads: set[str] = field(default_factory=set)  # factions whose Dreadskulls have hit it
    powers: list[str] = field(default_factory=list)
    endangered: list[tuple[Model, TurnPhase]] = field(default_factory=list)

    def bar(self, why: str, *actions: str) -> None:
        """Forbids these actions for the rest of the turn. The first reason given is kept."""
        for action in actions:
            self.barred.setdefault(action, why)


@dataclass(eq=False, repr=False)
class Unit:
    """Models that move and fight together."""

    name: str
    side: int
    models: list[Model] = field(default_factory=list)  # the living, joined characters included
    started: int = 0
    done: TurnState = field(default_factory=TurnState)
    statuses: dict[Status, int] = field(default_factory=dict)  # ends of its own turns still to go
    falling_back: bool = False
    foes: list["Unit"] = field(default_factory=list)  # that it is in base contact with
    rounds: int = 0  # fought in this combat
    transport: "Unit | None" = None
    passengers: list["Unit"] = field(default_factory=list)
    reserve: str | None = None  # `RESERVE` or `ONGOING`
    deep_strikes: bool = False
    is_swooping: bool = False

    def __repr__(self) -> str:
        return self.name

    @property
    def on_table(self) -> bool:
        return bool(self.models) and self.models[0].on_table

    @property
    def is_vehicle(self) -> bool:
        return bool(self.models) and self.models[0].profile.hull is not None

    @property
    def is_tank(self) -> bool:
        return bool(self.models) and self.models[0].profile.is_tank

    @property
    def is_driven(self) -> bool:
        return bool(self.models) and self.models[0].profile.is_driven

    @property
    def is_immobilised(self) -> bool:
        return bool(self.models) and self.models[0].immobilised

    @property
    def is_stuck(self) -> bool:
        """Whether it is a vehicle that can't pile in, sweep or consolidate (CL-138)."""
        return self.is_immobilised or (self.is_driven and Status.STUNNED in self.statuses)

    @property
    def is_monstrous(self) -> bool:
        return all(model.profile.type in MONSTERS for model in self.models)

    @property
    def can_jump(self) -> bool:
        """Whether it all has jump packs or wings (CL-127, CL-135)."""
        return self.is_all(UnitType.JUMP_INFANTRY) or self.is_all(UnitType.FLYING_MONSTER)

    @property
    def is_four_footed(self) -> bool:
        """Whether it is all Beasts or Cavalry, whom terrain does not slow (CL-128)."""
        return all(model.profile.type in FOUR_FOOTED for model in self.models)

    def is_all(self, kind: UnitType) -> bool:
        """Whether every model in it is of this type."""
        return all(model.profile.type is kind for model in self.models)

    @property
    def is_locked(self) -> bool:
        """Whether it is locked in combat, which a tank never is nor causes (CL-41, CL-62)."""
        return not self.is_tank and any(unit.models and not unit.is_tank for unit in self.foes)

    @property
    def is_character(self) -> bool:
        """Whether it is made up of Independent Characters alone."""
        return all(SpecialRule.INDEPENDENT in model.profile.rules for model in self.models)

    @property
    def present(self) -> list[Model]:
        """What is measured from: its models, or the vehicle that they are in."""
        models = (self.transport or self).models
        return models if models and models[0].on_table else []

    @property
    def middle(self) -> Point:
        """The mean of its models' places, at the height of the lowest."""
        models = self.present or self.models
        x, y = (sum(model.at[axis] for model in models) / len(models) for axis in (0, 1))
        return x, y, min(model.at[2] for model in models)

    @property
    def combat(self) -> list["Unit"]:
        """It, and all that are joined to it by base contact."""
        return joined_to(self, lambda unit: unit.foes)

    def gap(self, other: "Unit") -> float:
        """The distance between the nearest models of the two units."""
        return min((a.gap(b) for a in self.present for b in other.present), default=math.inf)

    def is_within(self, other: "Unit", reach: float) -> bool:
        """Whether any one of its models is within reach of any of the other's (CL-4)."""
        theirs = other.present
        return any(a.footprint.is_within(b.footprint, reach) for a in self.present for b in theirs)

    def to_point(self, point: Point) -> float:
        """The distance from its nearest model to a point, seen from above."""
        return min((model.footprint.to_point(point) for model in self.present), default=math.inf)


@dataclass(eq=False)
class ClassicSide:
    """One player's side: its table edge, its score and its Warlord."""

    name: str
    edge: str = "south"  # its own: north, south, east or west
    vp: int = 0
    warlord: Model | None = None
    trait: str | None = None
    by_hand: set[ByHand] = field(default_factory=set)


def nearest_first(models: Iterable[Model], others: Iterable[Model]) -> list[Model]:
    """The models, in order of their distance to the nearest of the others."""
    others = list(others)
    return sorted(models, key=lambda model: round(min(map(model.gap, others)), 3))


def coherency_gap(footprints: list[Footprint]) -> float:
    """How far a unit is from being one chain (CL-9). 0 if it is in coherency.

    It is the weight of a minimum spanning tree. With so few models, and most pairs never measured,
    this loop is over ten times as quick as csgraph's.
    """

    def excess(a: Footprint, b: Footprint) -> float:
        return max(a.across(b) - 2 * INCH - HAIR, 0) + max(abs(a.z - b.z) - 6 * INCH - HAIR, 0)

    total, last, apart = 0.0, footprints[0], dict.fromkeys(footprints[1:], math.inf)
    while apart:
        apart = {
            footprint: least and min(least, excess(last, footprint))
            for footprint, least in apart.items()
        }
        last = min(apart, key=apart.__getitem__)
        total += apart.pop(last)
    return total
