"""One play of the classic rules. A scenario is a subclass that overrides what it changes."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from viewer.formats.scenes.scene import Scene
from viewer.games.classic.battlefield import Battlefield, Relation
from viewer.games.classic.profiles import ClassicWeapon, Gun, SpecialRule
from viewer.games.classic.state import ClassicSide, Footprint, Model, Unit
from viewer.games.classic.terrain import TerrainClass
from viewer.games.classic.view import ViewBuilder
from viewer.games.engine.decisions import Answer, Decision, Flow
from viewer.games.engine.game import Event, Json, View
from viewer.games.engine.ruleset import Adjustment
from viewer.geometry.arrays import Point
from viewer.geometry.units import INCH


@dataclass(frozen=True, eq=False)
class UnitOrder:
    """Something that units can be told to do in a phase."""

    verb: str
    units: Sequence[Unit]
    carry_out: Callable[[], Flow[None]]


def nothing() -> Flow[None]:
    """A flow that asks for no decision."""
    yield from ()


class ClassicBattle(Battlefield):
    """One play of the classic rules, with a hook for each rule that a scenario may change."""

    spacing = 4.0  # mm between the bases of a unit that is set down round one point, if it fits

    def __init__(
        self, scene: Scene, sides: list[ClassicSide], classed: Mapping[str, TerrainClass]
    ) -> None:
        super().__init__(scene, sides, classed)
        self.events: list[Event] = []
        self.marching = 0  # what units that move by one order have in common in the log
        self.automatons: dict[int, Callable[[ClassicBattle, Decision[Any]], Answer]] = {}
        self.unfinished: Flow[None] | None = None  # of set-up or of a turn, where a record ended
        self._view_builder = ViewBuilder(self)

    # Playing.

    def script(self) -> Flow[None]:
        """The scenario's order of play, from set-up to the result."""
        raise NotImplementedError

    def play(self) -> Flow[None]:
        """Runs the script, and answers for any side that runs itself."""
        flow, value = self.script(), None
        while True:
            try:
                decision = flow.send(value)
            except StopIteration:
                return
            if decision.player in self.automatons:
                value = decision.read(self.automatons[decision.player](self, decision))[1]
            else:
                value = yield decision

    def view(self) -> View:
        """What the players can see of the battle now."""
        return self._view_builder.view(self.automatons)

    def say(self, kind: str, text: str, **facts: Any) -> None:
        """Adds an event to the log. An event with no text is part of the one before it."""
        self.events.append(Event(kind, text, facts))

    # What a scenario may change.

    def targets(self, unit: Unit) -> list[Unit]:
        """The units that this one may think of shooting at (CL-15)."""
        return self.enemies(unit)

    def may_shoot_into_combat(self, unit: Unit) -> bool:
        return False

    def sharing(self, unit: Unit, target: Unit) -> list[Unit]:
        """The units among which its hits are shared at random, the target first."""
        return [target]

    def is_preferred(self, unit: Unit, target: Unit) -> bool:
        """Whether the target is its Preferred Enemy, whatever its profiles say (CL-90)."""
        return False

    def rerolls_morale(self, unit: Unit) -> bool:
        return False

    def distrusts(self, unit: Unit, other: Unit) -> bool:
        """Whether it takes One Eye Open tests near the other (CL-80, CL-81)."""
        return self.relation(unit, other) in (Relation.DESPERATE, Relation.APOCALYPSE)

    def arrives_otherwise(self, unit: Unit) -> Flow[bool]:
        """Gives whether it has come from reserve in some way of the scenario's own."""
        yield from ()
        return False

    def may_overwatch(self, unit: Unit) -> bool:
        return True

    def is_fought_now(self, combat: Sequence[Unit]) -> bool:
        """Whether this combat is fought in the present player turn."""
        return True

    def may_join(self, character: Unit, unit: Unit) -> bool:
        return character.side == unit.side

    def has_gunner(self, vehicle: Model, gun: Gun) -> int | None:
        """The BS that a vehicle's gun is fired with, or None if nobody fires it."""
        return vehicle.profile.bs

    def is_crew(self, model: Model) -> bool:
        """Whether a passenger mans the vehicle, and so can't use a fire point."""
        return False

    def why_not_aboard(self, unit: Unit, vehicle: Unit) -> str | None:
        """Why a unit may not ride in a vehicle, whether or not there is room."""
        if not self.are_friends(unit, vehicle):
            return "it is not a friendly vehicle"
        if not unit.is_character and any(
            not passenger.is_character for passenger in vehicle.passengers
        ):
            return "a transport carries only one unit, and Independent Characters"
        return None

    def capacity(self, vehicle: Unit, boarding: Unit) -> int:
        """How many places a vehicle has, if this unit boards it."""
        hull = vehicle.models[0].profile.hull
        return hull.capacity if hull else 0

    def extra_leadership(self, model: Model) -> int:
        """What the scenario adds to a model's Leadership."""
        return 0

    def grants(self, model: Model, rule: SpecialRule) -> bool:
        """Whether the scenario gives a model this special rule for now."""
        return False

    def extra_attacks(self, model: Model) -> int:
        """What the scenario adds to a model's Attacks."""
        return 0

    def summoners(self, unit: Unit) -> tuple[Sequence[Model], float]:
        """The models, if any, near which this unit must aim its Deep Strike; and how near."""
        return (), 0.0

    def charge_dice(self, unit: Unit) -> int:
        """How many dice the unit rolls for its charge range."""
        return 2

    def refuge(self, unit: Unit) -> Point | None:
        """Where it falls back to and regroups, if not to a table edge."""
        return None

    def edges(self, unit: Unit) -> Sequence[str]:
        """The table edges that the unit arrives from and falls back to."""
        return (self.sides[unit.side].edge,)

    def groups(self, side: int) -> list[Unit]:
        """Units that may be given one order together."""
        return []

    def orders(self, side: int) -> Iterator[tuple[str, UnitOrder]]:
        """The scenario's own orders for the Movement phase, each with its name."""
        return iter(())

    def on_shot(
        self, unit: Unit, target: Unit, weapon: ClassicWeapon, firers: Sequence[Model]
    ) -> None:
        """Called when models fire, before any dice are rolled."""

    def on_misses(
        self, firer: Model, target: Unit, weapon: ClassicWeapon, faces: Sequence[int]
    ) -> Flow[None]:
        """Called with the dice of shots into a combat that have missed."""
        return nothing()

    def on_move(self, model: Model, path: Sequence[Point], end: Footprint) -> None:
        """Called when a model is about to follow a path."""

    def on_charged(self, unit: Unit) -> None:
        """Called when a unit is charged, after its Overwatch."""

    def on_wounded(self, model: Model) -> None:
        """Called when a model loses Wounds."""

    def on_death(self, model: Model) -> Flow[None]:
        """Called for a slain model, once the attack that killed it is over."""
        return nothing()

    def on_slain_by(self, model: Model, slayer: Model) -> None:
        """Called when a model has fallen to the hits of one other."""

    def after_blows(self) -> Flow[None]:
        """Called at the end of each Initiative step of a combat."""
        return nothing()

    def on_challenge_lost(self, loser: Model, is_by_rival: bool) -> None:
        """Called when a model is slain in a challenge."""

    def on_return(self, model: Model) -> None:
        """Called when a slain model has come back to life."""

    def after_losses(self) -> Flow[None]:
        """Called once deaths have had their effects, or a unit has fled."""
        return nothing()

    def on_passengers(self, vehicle: Unit) -> None:
        """Called when a unit has got into or out of the vehicle."""

    @staticmethod
    def adjustments(view: View, key: str) -> list[Adjustment]:
        """What the referee may change about an entry of the view, beyond the classic rules."""
        return []

    def on_override(self, subject: Model | int, changes: Json) -> None:
        """Called when the referee has changed a model or a side, to make the scenario's part."""

    def start_of_turn(self) -> Flow[None]:
        """Called as a player turn begins, before reserves arrive."""
        return nothing()

    def after_movement(self) -> Flow[None]:
        """Called at the end of the Movement phase."""
        return nothing()

    def before_shooting(self) -> Flow[None]:
        """Called at the start of a Shooting phase."""
        return nothing()

    def after_shooting(self) -> Flow[None]:
        """Called at the end of a Shooting phase or an Overwatch."""
        return nothing()

    def after_fighting(self, units: Sequence[Unit]) -> Flow[None]:
        """Called when these units have fought a round of combat."""
        return nothing()

    def end_of_turn(self) -> None:
        """Called as a player turn ends."""


def edge_point(board: tuple[float, float], edges: Iterable[str], at: Point) -> Point:
    """The point nearest to `at` on any of these table edges."""
    x, y, _ = at
    points = {"west": (0, y), "east": (board[0], y), "south": (x, 0), "north": (x, board[1])}
    found = min((points[edge] for edge in edges), key=lambda point: math.dist(point, (x, y)))
    return float(found[0]), float(found[1]), 0.0


EDGES = ("south", "north", "west", "east")
AURA = 12 * INCH  # of synapse, of the Shadow in the Warp and of a Warlord's trait
