"""All that changes in a game, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from viewer.geometry.arrays import Point
from viewer.geometry.solid import Pose
from viewer.table.errors import folded, look_up
from viewer.table.operatives import Datacard, Miniature, Order, Trait
from viewer.table.sight_rules import ticks_among
from viewer.table.sizes import MeasuredHeights
from viewer.table.weapons import Weapon

OPS = ("crit op", "kill op", "tac op")
GUARDSMEN_ORDER = "guardsmen order"  # a token, whose value is the order
COUNTERACTED = "has counteracted"
WRITTEN_OFF = "written off"  # the opponent's faction rules have treated it as incapacitated
SETS_UP_LAST = "sets up last"  # a side's token: all the opponent's operatives come first
EQUIPS_FIRST = "equips first"  # a side's token: all its equipment comes first
IN_RESERVE = "in reserve"  # it is activated in its turn, although it is not on the table
_BIG = 12  # Wounds


def is_injured(wounds: int, starting: int) -> bool:
    """Whether so many wounds are fewer than half of those that it started with (CORE-63)."""
    return wounds * 2 < starting


class Phase(StrEnum):
    """The part of the game that is being played."""

    SET_UP = "set-up"
    DEPLOYMENT = "deployment"
    STRATEGY = "strategy"
    FIREFIGHT = "firefight"
    OVER = "over"


class Until(StrEnum):
    """When a token is removed. Nothing tells a turning point's end from the next Ready step."""

    SEQUENCE = "sequence"
    ACTION = "action"
    ACTIVATION = "activation"
    NEXT_ACTIVATION = "start of next activation"  # of the operative that holds it
    END_OF_NEXT_ACTIVATION = "end of next activation"
    TURNING_POINT = "turning point"
    BATTLE = "battle"


class Tokens:
    """What rules remember about an operative, a marker or a side."""

    def __init__(self) -> None:
        self._held: dict[str, tuple[str | int, Until]] = {}

    def put(self, name: str, until: Until = Until.BATTLE, value: str | int = 1) -> None:
        """Set a token, in place of any of its name."""
        self._held[folded(name)] = value, until

    def add(self, name: str, until: Until = Until.BATTLE, amount: int = 1) -> None:
        """Add to the number that a token holds, which is 0 if there is none."""
        self.put(name, until, self.count(name) + amount)

    def remove(self, name: str) -> None:
        self._held.pop(folded(name), None)

    def rename(self, name: str, new: str) -> None:
        if name in self:
            self._held[folded(new)] = self._held.pop(folded(name))

    def __contains__(self, name: str) -> bool:
        return folded(name) in self._held

    def count(self, name: str) -> int:
        """The number that a token holds, or 0."""
        value, _ = self._held.get(folded(name), (0, None))
        return value if isinstance(value, int) else 0

    def says(self, name: str, text: str) -> bool:
        """Whether a token holds this text."""
        return name in self and folded(str(self._held[folded(name)][0])) == folded(text)

    def expire(self, until: Until) -> None:
        """Remove the tokens that last this long."""
        self._held = {name: held for name, held in self._held.items() if held[1] is not until}

    def begin_activation(self) -> None:
        """Age the tokens that wait on their holder's next activation, which starts now."""
        self.expire(Until.NEXT_ACTIVATION)
        for name, (value, until) in self._held.items():
            if until is Until.END_OF_NEXT_ACTIVATION:
                self._held[name] = value, Until.ACTIVATION

    @property
    def ticks(self) -> frozenset[str]:
        """The sight rules that these switch on, each by a token called `sight: NAME`."""
        return ticks_among(self._held) if self._held else frozenset()

    def held(self) -> dict[str, tuple[str | int, Until]]:
        """Each token's value and span, by its name."""
        return dict(self._held)

    def shown(self) -> dict[str, str | int]:
        """Each token's value, by its name."""
        return {name: value for name, (value, _) in self._held.items()}

    def spans(self) -> dict[str, str]:
        """When each token goes, by its name."""
        return {name: until.value for name, (_, until) in self._held.items()}


@dataclass(eq=False)
class AplChange:
    """A change to an operative's APL, and how long it lasts."""

    amount: int
    activations: int  # it goes when so many of the operative's activations have ended


@dataclass(eq=False)
class OperativeState:
    """One operative in a game: its wounds, order, tokens and place."""

    name: str
    player: int
    model: str | None  # its name in the library
    card: Datacard
    miniature: Miniature
    weapons: tuple[Weapon, ...]  # those of its datacard that it was selected with
    wounds: int
    traits: frozenset[Trait] = frozenset()
    pose: Pose | None = None  # None before it is set up and after it is removed
    set_aside: bool = False  # TER-23
    order: Order = Order.CONCEAL
    ready: bool = True
    injured: bool = False  # brought up to date when an action ends (CORE-69)
    incapacitated: bool = False
    card_changes: Mapping[str, Any] | None = None  # its roster's, as a scene has them
    options: tuple[str, ...] = ()  # as its roster chose them
    apl_changes: list[AplChange] = field(default_factory=list)
    tokens: Tokens = field(default_factory=Tokens)
    has_turned: bool = False  # into another model than the one that it started as
    has_own_base: bool = False  # which its loadout needs, in place of its model's

    @property
    def at(self) -> Point:
        assert self.pose, f"{self.name} is not on the table"
        return self.pose.at

    @property
    def is_standing(self) -> bool:
        """Whether it is on the table and not incapacitated."""
        return self.pose is not None and not self.incapacitated

    @property
    def is_wounded(self) -> bool:
        return self.wounds < self.card.wounds

    @property
    def is_big(self) -> bool:
        """Whether its Wounds stat is 12 or more."""
        return self.card.wounds >= _BIG

    def update_injured(self) -> None:
        """Bring `injured` into line with its wounds. Within an action it lags (CORE-69)."""
        self.injured = is_injured(self.wounds, self.card.wounds)

    def as_model(self, model: str, card: Datacard, miniature: Miniature) -> "OperativeState":
        """What it would be as another type of operative, which has lost as many wounds."""
        wounds = max(card.wounds - (self.card.wounds - self.wounds), 1)
        return replace(
            self, model=model, card=card, miniature=miniature, weapons=card.weapons, wounds=wounds,
            traits=card.traits, card_changes=None, has_own_base=False, has_turned=True,
        )  # fmt: skip

    def become(self, other: "OperativeState") -> None:
        """Turn into one that `as_model` gave. It is still the same operative to every rule."""
        vars(self).pop("_words", None)
        vars(self).update(vars(other))

    def has(self, *words: str) -> bool:  # CORE-86
        """Whether its datacard has any of these keywords or abilities."""
        return not self._words.isdisjoint(map(folded, words))

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(map(folded, self.card.keywords + self.card.abilities))


@dataclass(eq=False)
class MarkerState:
    """One marker in a game: where it lies or who carries it, and its tokens."""

    name: str
    kind: str  # objective, smoke, mine, ammo cache, comms device, or one that a rule brings
    at: Point  # where it last lay, if it is carried
    owner: int | None = None
    carrier: OperativeState | None = None
    tokens: Tokens = field(default_factory=Tokens)


@dataclass(frozen=True)
class Barrier:
    """Equipment that is terrain."""

    name: str
    piece: str
    pose: Pose


@dataclass(eq=False)
class Side:
    """One player's team, CP, VP and secret choices."""

    name: str
    team: str | None = None
    archetypes: tuple[str, ...] = ()
    zone: str | None = None  # its drop zone
    cp: int = 0
    equipment: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)  # initiative cards
    vp: dict[str, int] = field(default_factory=lambda: dict.fromkeys((*OPS, "primary op"), 0))
    strength: int = 0  # operatives that it started with, as the kill op counts them
    lost: int = 0
    tac_op: str | None = None  # secret until it is revealed
    tac_op_revealed: bool = False
    primary_op: str | None = None  # secret until the end
    options: tuple[str, ...] = ()  # as its roster chose them
    not_automated: tuple[str, ...] = ()  # its team's rules that are left to the players
    tokens: Tokens = field(default_factory=Tokens)

    @property
    def score(self) -> int:
        return sum(self.vp.values())


@dataclass(eq=False)
class Activation:
    """What an operative has done so far in one activation or counteraction."""

    operative: OperativeState
    is_counteraction: bool = False
    spent: int = 0
    performed: list[str] = field(default_factory=list)  # with all that each is treated as
    ruled_out: dict[str, str] = field(default_factory=dict)  # an action, and what rules it out
    moves: list[str] = field(default_factory=list)
    moved: float = 0.0
    heavy: Weapon | None = None  # the Heavy weapon that it has used
    shot_with: list[Weapon] = field(default_factory=list)  # one for each Shoot action
    ended: bool = False


@dataclass(eq=False)
class State:
    """The whole position of a game, and whose turn it is."""

    sides: tuple[Side, Side]
    operatives: list[OperativeState] = field(default_factory=list)
    markers: list[MarkerState] = field(default_factory=list)
    barriers: list[Barrier] = field(default_factory=list)
    opened: list[str] = field(default_factory=list)  # hatchways and breach points
    close_quarters: bool = False
    has_mission: bool = False
    crit_op: str | None = None
    turning_point: int = 0
    turning_points: int = 4
    phase: Phase = Phase.SET_UP
    initiative: int = 0
    turn: int = 0  # who activates next
    activation: Activation | None = None
    team_heights: MeasuredHeights = field(default_factory=dict)

    def operative(self, name: str) -> OperativeState:
        """The operative of this name. Raises `ValueError` if there is none."""
        return look_up(
            name, {operative.name: operative for operative in self.operatives}, "operative"
        )

    def marker(self, name: str) -> MarkerState:
        """The marker of this name. Raises `ValueError` if there is none."""
        return look_up(name, {marker.name: marker for marker in self.markers}, "marker")

    def expire(self, until: Until) -> None:
        """Remove the tokens that last this long, from everything that holds any."""
        holders: list[Side | OperativeState | MarkerState] = [
            *self.sides,
            *self.operatives,
            *self.markers,
        ]
        for holder in holders:
            holder.tokens.expire(until)
