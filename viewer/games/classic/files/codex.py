"""The weapons, profiles and units that are known by name: those we ship, and a player's own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import numpy as np

from viewer.formats import library
from viewer.formats.fields import checked
from viewer.formats.scenes.figures import load_model
from viewer.formats.scenes.shape_specs import ShapeContext
from viewer.formats.yaml.source import Place, Source, read_source
from viewer.games.classic.files.specs import (
    Additions,
    ClassicWeaponSpec,
    CodexFile,
    GunSpec,
    ProfileSpec,
    RankSpec,
    UnitSpec,
    VehicleSpec,
    rule_of,
    saves_of,
)
from viewer.games.classic.profiles import (
    IMPLIED_RULES,
    TEMPLATE,
    TYPE_RULES,
    VEHICLES,
    Aura,
    ClassicWeapon,
    Facing,
    Fire,
    Gun,
    Hull,
    ModelProfile,
    Mount,
    Rules,
    SpecialRule,
    UnitType,
)
from viewer.geometry.arrays import Point, as_point
from viewer.geometry.units import INCH, millimetres
from viewer.table.errors import folded, look_up, slug
from viewer.table.operatives import Miniature

_DATA = Path(__file__).parents[1] / "data"
_BASES = (20.0, 200.0)  # mm
_HULLS = (INCH, 11 * INCH)  # a longer one could not move on from the table's edge
_STAND_INS = {
    UnitType.VEHICLE: "vehicles/rhino",
    UnitType.WALKER: "vehicles/walker",
    UnitType.CHARIOT: "daemons/skull-cannon",
    UnitType.SUPER_HEAVY: "vehicles/knight",
}
# In halves of the length and the width, and in heights.
_MUZZLES = {
    Mount.TURRET: (0, 0, 0.85),
    Mount.PINTLE: (0.3, 0, 1),
    Mount.HULL: (0.7, 0, 0.6),
    Mount.LEFT: (0.2, 1, 0.4),
    Mount.RIGHT: (0.2, -1, 0.4),
}


@dataclass
class Codex:
    """The weapons, profiles, vehicles and units that a list may name."""

    weapons: dict[str, list[ClassicWeapon]] = field(default_factory=dict)  # each item's ways of use
    profiles: dict[str, ProfileSpec] = field(default_factory=dict)
    vehicles: dict[str, VehicleSpec] = field(default_factory=dict)
    units: dict[str, UnitSpec] = field(default_factory=dict)
    replaceable: set[str] = field(default_factory=set)  # folded names that a list may define anew

    def is_own(self, vehicle: str) -> bool:
        """Whether a vehicle is a player's own, and not one that ships."""
        return self.vehicles[vehicle] is not built_in().vehicles.get(vehicle)

    def arms(self, items: list[str]) -> tuple[ClassicWeapon, ...]:
        """Every way to use each of these items of wargear."""
        return tuple(weapon for item in items for weapon in look_up(item, self.weapons, "weapon"))

    def profile(self, name: str, items: list[str] | None = None) -> ModelProfile:
        """The named model's profile, with its usual weapons or these."""
        spec = look_up(name, self.profiles, "profile")
        line, weapons = spec.stats, self.arms(spec.weapons if items is None else items)
        carried = {folded(weapon.item) for weapon in weapons}
        model = next(
            (v for k, v in spec.miniatures.items() if folded(k) in carried), spec.miniature
        )
        length, width = ShapeContext("mm", _DATA).sizes(spec.base, 2, "base")
        if not _BASES[0] <= width <= length <= _BASES[1]:
            raise ValueError("give a base from 20 to 200 mm across, with its length first")
        auras = (
            Aura(millimetres(aura.range, "in"), dict(map(rule_of, aura.gives)), aura.to)
            for aura in spec.auras
        )
        return ModelProfile(
            spec.name,
            *stand_in(model),
            (length / 2, width / 2),
            spec.type,
            *(line.ws, line.bs, line.s, line.t, line.w, line.i, line.a, line.ld),
            *_saves(line.sv, _rules(spec.type, spec.rules)),
            faction=spec.faction,
            species=spec.species,
            weapons=weapons,
            rules=_rules(spec.type, spec.rules),
            auras=tuple(auras),
            powers=tuple(spec.powers),
        )

    def vehicle(self, name: str, extras: Sequence[str] | None = None) -> ModelProfile:
        """The named vehicle's profile, with its usual extras or these."""
        spec = look_up(name, self.vehicles, "vehicle")
        taken = spec.fitted if extras is None else extras
        plain = spec.miniature or _STAND_INS[spec.type]
        model, miniature = stand_in(
            next((v for k, v in spec.miniatures.items() if k in taken), plain)
        )
        radii = _footprint(spec, miniature)
        guns = (
            Gun(self._gun(gun.weapon), gun.mount, _muzzle(gun, radii, miniature))
            for gun in spec.guns
            if gun.needs in (None, *taken) and gun.unless not in taken
        )
        armour, doors = dict(zip(Facing, spec.armour, strict=True)), tuple(spec.access)
        doors = doors or (Facing.REAR,) * bool(spec.carries)
        return ModelProfile(
            *(spec.name, model, miniature, radii, spec.type),
            *(spec.ws, spec.bs, spec.s, 0, spec.hp, spec.i, spec.a),
            invulnerable=_saves(spec.sv, _rules(spec.type, spec.rules))[1],
            faction=next(iter(spec.faction), ""),
            weapons=tuple(
                weapon for weapon in self.arms(spec.weapons) if weapon.fire is Fire.MELEE
            ),
            rules=_rules(spec.type, spec.rules),
            hull=Hull(armour, tuple(guns), spec.carries, spec.takes_bulky, doors, spec.fire_points),
        )

    def _gun(self, item: str) -> ClassicWeapon:
        if not (shot := [weapon for weapon in self.arms([item]) if weapon.fire is not Fire.MELEE]):
            raise ValueError(f"'{item}' is no gun. List it under 'weapons'")
        return shot[0]

    def extended(self, source: Source, place: Place, more: Additions) -> "Codex":
        """A copy with a player's own additions. Raises `BadInputError`."""
        codex = Codex({**self.weapons}, {**self.profiles}, {**self.vehicles}, {**self.units})
        codex._make_way(more, self.replaceable)
        codex._add(source, place, more)
        for index, spec in enumerate(more.profiles):
            with source.at(*place, "profiles", index):
                if spec.type in VEHICLES:
                    raise ValueError(
                        "a vehicle has armour, not Toughness. List it under 'vehicles'"
                    )
                if spec.points is None:
                    raise ValueError(f"{spec.name} has no price. Add its 'points'")
                _check_stand_ins(spec)
                codex.profile(spec.name)
        for index, hull in enumerate(more.vehicles):
            with source.at(*place, "vehicles", index):
                if hull.type is not UnitType.VEHICLE and not (hull.ws and hull.s):
                    kind = hull.type.split()[-1]
                    raise ValueError(f"{hull.name} is a {kind}. Give its 'ws', 's', 'i' and 'a'")
                if guns := [
                    weapon for weapon in codex.arms(hull.weapons) if weapon.fire is not Fire.MELEE
                ]:
                    raise ValueError(f"'{guns[0].item}' is a gun. List it under 'guns'")
                _check_stand_ins(hull)
                for extras in ([], list(hull.extras)):
                    codex.vehicle(hull.name, extras)
        return codex

    def _make_way(self, more: Additions, replaceable: set[str]) -> None:
        """Drops the replaceable entries whose names a list uses, and the units made of them."""
        arms = {folded(spec.name.partition(" (")[0]) for spec in more.weapons} & replaceable
        specs: list[ProfileSpec | VehicleSpec] = [*more.profiles, *more.vehicles]
        names = {folded(spec.name) for spec in specs} & replaceable
        self.weapons = {k: v for k, v in self.weapons.items() if folded(k) not in arms}
        self.profiles = {k: v for k, v in self.profiles.items() if folded(k) not in names}
        self.vehicles = {k: v for k, v in self.vehicles.items() if folded(k) not in names}
        self.units = {
            name: unit
            for name, unit in self.units.items()
            if names.isdisjoint(
                map(folded, (name, *unit.transports, *(r.model for r in unit.models)))
            )
        }

    def _add(self, source: Source, place: Place, more: Additions) -> None:
        old = set(map(folded, self.weapons))
        for index, spec in enumerate(more.weapons):
            with source.at(*place, "weapons", index):
                weapon = _weapon(spec)
                if folded(weapon.item) in old:
                    raise ValueError(f"there is already a '{weapon.item}'. Use it, or rename yours")
            self.weapons.setdefault(weapon.item, []).append(weapon)
        for index, profile in enumerate(more.profiles):
            self._claim(source, (*place, "profiles", index, "name"), profile.name)
            self.profiles[profile.name] = profile
            if profile.points is not None:
                rank = RankSpec(model=profile.name, most=99, points=profile.points)
                self.units[profile.name] = UnitSpec(
                    name=profile.name, slot=profile.slot, models=[rank]
                )
        for index, vehicle in enumerate(more.vehicles):
            self._claim(source, (*place, "vehicles", index, "name"), vehicle.name)
            self.vehicles[vehicle.name] = vehicle

    def _claim(self, source: Source, place: Place, name: str) -> None:
        if folded(name) in map(folded, [*self.profiles, *self.units, *self.vehicles]):
            raise source.error(place, f"there is already a '{name}'. Use it, or rename yours")


def _check_stand_ins(spec: ProfileSpec | VehicleSpec) -> None:
    """So that a record can be shown anywhere."""
    for name in filter(None, (spec.miniature, *spec.miniatures.values())):
        if not library.is_built_in(library.find(name, "model", "models")):
            mend = "Choose a built-in one, such as any-team/human"
            raise ValueError(f"'{name}' is your own model. {mend}")


def _rules(kind: UnitType, texts: list[str]) -> Rules:
    rules = dict.fromkeys(TYPE_RULES.get(kind, ()), "") | dict(map(rule_of, texts))
    implied = (other for rule in rules for other in IMPLIED_RULES.get(rule, ()))
    return rules | {rule: "" for rule in implied if rule not in rules}


def _saves(text: str, rules: Rules) -> tuple[int, int]:
    """A Daemon's invulnerable save is 5+ at worst (CL-125)."""
    armour, invulnerable = saves_of(text)
    return armour, min(invulnerable, 5) if SpecialRule.DAEMON in rules else invulnerable


def _footprint(spec: VehicleSpec, miniature: Miniature) -> tuple[float, float]:
    """Half the length and width of a tank's hull, or of another vehicle's base."""
    if spec.hull is None and spec.type is not UnitType.VEHICLE:
        return miniature.base_radii
    if spec.hull is None:
        length, width = np.ptp(miniature.solid.triangles[..., :2], axis=(0, 1)).tolist()
    else:
        length, width = ShapeContext("in", _DATA).point(spec.hull).tolist()
    if not _HULLS[0] <= width <= length <= _HULLS[1]:
        raise ValueError('give a hull from 1" to 11" across, with its length first')
    return length / 2, width / 2


def _muzzle(gun: GunSpec, radii: tuple[float, float], miniature: Miniature) -> Point:
    if gun.at:
        return as_point(ShapeContext("in", _DATA).point(gun.at))
    return as_point(np.multiply(_MUZZLES[gun.mount], (*radii, miniature.height)))


@cache
def stand_in(name: str) -> tuple[str, Miniature]:
    """A miniature from the library, and its whole name there."""
    path = library.find(name, "model", "models")
    return f"{path.parent.name}/{path.stem}", load_model(name)[1]


def _weapon(spec: ClassicWeaponSpec) -> ClassicWeapon:
    kind = re.fullmatch(r"(\D+?)\s*(\d\d?)?", spec.type[0])
    fires = {slug(fire): fire for fire in Fire}
    if not kind or slug(kind[1]) not in fires:
        raise ValueError(
            f"'{spec.type[0]}' is not a type of weapon. Start with one of: {', '.join(Fire)}"
        )
    fire, rules = fires[slug(kind[1])], dict(map(rule_of, spec.type[1:]))
    given = folded(spec.s)
    if given == "d":  # it counts as 10 for Instant Death (CL-120)
        given, rules = "10", rules | {SpecialRule.DESTROYER: ""}
    strength = re.fullmatch(r"(10|[1-9])|x([1-9])|\+([1-9])|user", given)
    if not strength or not (strength[1] or fire is Fire.MELEE):
        raise ValueError("give 's' from 1 to 10, or D; or for a melee weapon, user, x2 or +2")
    weapon = ClassicWeapon(
        spec.name, int(strength[1] or 0), spec.ap, fire, 0, max(int(kind[2] or 1), 1), rules
    )
    if fire is Fire.MELEE:
        return replace(weapon, times=int(strength[2] or 1), plus=int(strength[3] or 0))
    if SpecialRule.TEMPLATE in rules:
        return replace(weapon, range=TEMPLATE)
    if spec.range is None:
        raise ValueError(f"{spec.name} has no 'range'. Add it")
    return replace(weapon, range=millimetres(spec.range, "in"))


@cache
def built_in() -> Codex:
    """The codex of everything that ships."""
    codex = Codex()
    for path in library.files_in(_DATA, "*.yaml"):
        source = read_source(path)
        spec = checked(source, CodexFile)
        codex._add(source, (), spec)
        codex.units |= {unit.name: unit for unit in spec.units}
        if spec.replaceable:
            for entries in (spec.weapons, spec.profiles, spec.vehicles, spec.units):
                codex.replaceable |= {folded(entry.name) for entry in entries}
    return codex
