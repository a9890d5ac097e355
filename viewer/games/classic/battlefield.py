"""The position in a classic game: its sides, units and terrain, and who is where."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from viewer.formats.scenes.piece_specs import FeatureSpec
from viewer.formats.scenes.scene import Scene
from viewer.games.classic.profiles import ModelProfile, SpecialRule
from viewer.games.classic.state import (
    SWOOPING,
    ClassicSide,
    Footprint,
    Model,
    Status,
    TurnPhase,
    Unit,
)
from viewer.games.classic.terrain import ClassicTerrain, TerrainClass
from viewer.games.engine.game import View
from viewer.geometry.solid import Pose
from viewer.table.errors import look_up, unique

T = TypeVar("T")


class Relation(StrEnum):
    """How two units stand to each other: as friends, as allies of some kind, or as enemies."""

    FRIENDS = "Battle Brothers"  # CL-78
    CONVENIENT = "Allies of Convenience"  # CL-79
    DESPERATE = "Desperate Allies"  # CL-80
    APOCALYPSE = "Come the Apocalypse"  # CL-81
    ENEMIES = "enemies"
    NEUTRAL = "neutral"  # in the way, and no more


class Piece(NamedTuple):
    """A piece of terrain that the game itself puts down."""

    piece: str
    pose: Pose


class Battlefield:
    """All that stands on the table or waits beside it, and the turn that play has reached."""

    flagged: tuple[str, ...] = (SWOOPING,)  # tokens that are marked over their figures

    def __init__(
        self, scene: Scene, sides: list[ClassicSide], classed: Mapping[str, TerrainClass]
    ) -> None:
        self.scene, self.sides, self._classed = scene, sides, classed
        self.units: list[Unit] = []  # that have models, wherever those are
        self.models: dict[str, Model] = {}  # all that have taken part
        self.wrecks: list[Model] = []
        self.pieces: dict[str, Piece] = {}
        self.terrain = ClassicTerrain(scene.table, classed)
        self.turn, self.active, self.phase = 0, 0, TurnPhase.SET_UP
        self.acting: Unit | None = None
        self.winner: str | None = None
        self.is_night = False
        self.warp_surge = 0  # what the Warp Storm adds to Daemons' invulnerable saves
        self.alliances: dict[frozenset[int], Relation] = {}
        self.unlocked: set[frozenset[Unit]] = set()  # enemies that touch, though neither charged
        self.fallen: list[Model] = []  # whose deaths have not yet had their effects
        self.warp_charge: list[int] = []  # each side's dice, once a power is tried in this phase
        self._known: dict[Hashable, Any] = {}

    def length(self, millimetres: float) -> str:
        """A length in words, as the players measure it."""
        return self.scene.table.length(millimetres)

    def name(self, side: int) -> str:
        """The name of the side with this number."""
        return self.sides[side].name

    def known(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """The result of `work_out`, which is kept until something on the table changes."""
        if key not in self._known:
            self._known[key] = work_out()
        found: T = self._known[key]
        return found

    # Changing the table.

    def forget(self) -> None:
        """Drops all that `known` has kept."""
        self._known.clear()

    def enlist(self, name: str, side: int, models: Iterable[tuple[str, ModelProfile]]) -> Unit:
        """Adds a new unit, off the table, from its models' names and profiles."""
        unit = Unit(name, side)
        for called, profile in models:
            unit.models.append(Model(unique(called, self.models), profile, unit))
            self.models[unit.models[-1].name] = unit.models[-1]
        unit.started = len(unit.models)
        self.units.append(unit)
        self.forget()
        return unit

    def put(self, model: Model, pose: Pose) -> None:
        """Places a model on the table."""
        model.footprint, model.on_table = Footprint(model.profile, pose), True
        self.forget()

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """A block after which the models that were `put` elsewhere in it go back."""
        footprints = {model: model.footprint for model in self.standing}
        try:
            yield
        finally:
            for model, footprint in footprints.items():
                model.footprint = footprint
            self.forget()

    def lift(self, unit: Unit) -> None:
        """Takes a unit off the table, alive."""
        for model in unit.models:
            model.on_table = False
        self.forget()

    def strike_off(self, model: Model) -> None:
        """Takes a model out of the game, and its unit too if it was the last."""
        model.on_table, model.wounds = False, 0
        model.unit.models.remove(model)
        unit = model.unit
        if not unit.models:
            self.units.remove(unit)
            if unit.transport:
                unit.transport.passengers.remove(unit)
            for foe in unit.foes:
                foe.foes.remove(unit)
            unit.transport, unit.foes = None, []
        self.forget()

    def bring_back(self, model: Model) -> None:
        """Returns a model that was struck off to its unit, with no place or wounds as yet."""
        if not model.unit.models:
            self.units.append(model.unit)
        model.unit.models.append(model)
        if model in self.wrecks:
            self.wrecks.remove(model)
            self.rebuild_terrain()
        self.forget()

    def transfer(self, model: Model, unit: Unit) -> None:
        """Moves a character into a unit, as it joins or leaves one."""
        model.unit.models.remove(model)
        if not model.unit.models:
            self.units.remove(model.unit)
        if not unit.models:
            self.units.append(unit)
        unit.models.append(model)
        model.unit = unit
        self.forget()

    def rebuild_terrain(self) -> None:
        """Makes `terrain` anew, after a change to `pieces` or `wrecks`."""
        more = [
            FeatureSpec(
                name=name, piece=piece, at=[f"{length} mm" for length in at.at], rotate=at.degrees
            )
            for name, (piece, at) in self.pieces.items()
        ]
        spec = self.scene.spec
        scene = self.scene.edited(spec.model_copy(update={"terrain": [*spec.terrain, *more]}))
        wrecks = [wreck.footprint.shape for wreck in self.wrecks]
        self.terrain = ClassicTerrain(replace(scene.table, operatives=()), self._classed, wrecks)
        self.forget()

    def mark(self, unit: Unit, status: Status) -> None:
        """Gives a unit a status until the end of its own next turn."""
        unit.statuses[status] = 2 if unit.side == self.active else 1

    # Who is where.

    @property
    def standing(self) -> list[Model]:
        """All the models on the table."""
        return self.known(
            "standing",
            lambda: [model for unit in self.units if unit.on_table for model in unit.models],
        )

    def unit(self, name: str) -> Unit:
        """The unit of this name. Raises `ValueError` if there is none."""
        return look_up(name, {unit.name: unit for unit in self.units}, "unit")

    def army(self, side: int) -> list[Unit]:
        """A side's units on the table, passengers included."""
        return [unit for unit in self.units if unit.side == side and unit.present]

    def relation(self, a: Unit, b: Unit) -> Relation:
        if a.side == b.side:
            return Relation.FRIENDS
        return self.alliances.get(frozenset((a.side, b.side)), Relation.ENEMIES)

    def are_friends(self, a: Unit, b: Unit) -> bool:
        return self.relation(a, b) is Relation.FRIENDS

    def keeps_clear(self, a: Unit, b: Unit) -> bool:
        """Whether one unit must stay 1" from the other (CL-8, CL-79)."""
        return self.relation(a, b) not in (Relation.FRIENDS, Relation.NEUTRAL)

    def enemies(self, unit: Unit) -> list[Unit]:
        """The unit's enemies that are on the table."""
        return [
            other
            for other in self.units
            if other.on_table and self.relation(unit, other) is Relation.ENEMIES
        ]

    def sources(self, rule: SpecialRule) -> list[Model]:
        """The models on the table or in its transports that have a rule, or give it."""

        def bears(profile: ModelProfile) -> bool:
            return rule in profile.rules or any(rule in aura.gives for aura in profile.auras)

        return self.known(
            rule,
            lambda: [
                model for u in self.units if u.present for model in u.models if bears(model.profile)
            ],
        )

    # What a scenario may add to the view.

    def shared_tokens(self, unit: Unit) -> tuple[str, ...]:
        """The scenario's tokens to show on all of a unit's models."""
        return ()

    def tokens(self, model: Model) -> tuple[str, ...]:
        """The scenario's tokens to show on one model."""
        return ()

    def force(self, model: Model) -> str | None:
        """The force whose colour a model wears, where a side has more than one."""
        return None

    def remembered(self) -> Iterable[Model]:
        """The dead that stay in the view, and so in a list of each side."""
        return ()

    def extras(self) -> View:
        """The scenario's own entries, which are merged into the view."""
        return {}
