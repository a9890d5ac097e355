"""The weapons, profiles and units that are known by name: those we ship, and a player's own."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from viewer.geometry.arrays import as_point
from viewer.geometry.units import INCH, millimetres
from viewer.rules.classic.files.specs import (
    Additions,
    CodexFile,
    ProfileSpec,
    RankSpec,
    UnitSpec,
    VehicleSpec,
    WeaponSpec,
    rule_of,
    saves_of,
)
from viewer.rules.classic.profiles import (
    TYPE_RULES,
    Aura,
    Facing,
    Fire,
    Gun,
    Hull,
    Profile,
    Rule,
    UnitType,
    Weapon,
)
from viewer.table import library
from viewer.table.errors import folded, look_up, slug
from viewer.table.files.fields import checked
from viewer.table.files.figures import load_model
from viewer.table.files.shape_specs import Measure
from viewer.table.files.source import Place, Source, read_source
from viewer.table.operatives import Miniature

_DATA = Path(__file__).parents[1] / "data"
_TEMPLATE = 8.25 * INCH  # CL-31
_BASES = (20.0, 200.0)  # mm


@dataclass
class Codex:
    weapons: dict[str, list[Weapon]] = field(default_factory=dict)  # each item's ways of use
    profiles: dict[str, ProfileSpec] = field(default_factory=dict)
    vehicles: dict[str, VehicleSpec] = field(default_factory=dict)
    units: dict[str, UnitSpec] = field(default_factory=dict)

    def arms(self, items: list[str]) -> tuple[Weapon, ...]:
        return tuple(each for item in items for each in look_up(item, self.weapons, "weapon"))

    def profile(self, name: str, items: list[str] | None = None) -> Profile:
        """With its usual weapons, or these."""
        spec = look_up(name, self.profiles, "profile")
        line, weapons = spec.stats, self.arms(spec.weapons if items is None else items)
        carried = {folded(each.item) for each in weapons}
        model = next(
            (v for k, v in spec.miniatures.items() if folded(k) in carried), spec.miniature
        )
        length, width = Measure("mm", _DATA).sizes(spec.base, 2, "base")
        if not _BASES[0] <= width <= length <= _BASES[1]:
            raise ValueError("give a base from 20 to 200 mm across, with its length first")
        rules = dict.fromkeys(TYPE_RULES.get(spec.type, ()), "") | dict(map(rule_of, spec.rules))
        auras = (
            Aura(millimetres(e.range, "in"), dict(map(rule_of, e.gives)), e.to) for e in spec.auras
        )
        return Profile(
            spec.name,
            *stand_in(model),
            (length / 2, width / 2),
            spec.type,
            *(line.ws, line.bs, line.s, line.t, line.w, line.i, line.a, line.ld),
            *saves_of(line.sv),
            faction=spec.faction,
            species=spec.species,
            weapons=weapons,
            rules=rules,
            auras=tuple(auras),
            powers=tuple(spec.powers),
        )

    def vehicle(self, name: str) -> Profile:
        spec, measure = look_up(name, self.vehicles, "vehicle"), Measure("in", _DATA)
        guns = (
            Gun(self.arms([e.weapon])[0], e.mount, as_point(measure.point(e.at))) for e in spec.guns
        )
        armour = dict(zip(Facing, spec.armour, strict=True))
        length, width = measure.point(spec.hull).tolist()
        return Profile(
            spec.name,
            *stand_in(spec.miniature),
            (length / 2, width / 2),
            UnitType.VEHICLE,
            bs=spec.bs,
            wounds=spec.hp,
            rules=dict(map(rule_of, spec.rules)),
            hull=Hull(
                armour,
                tuple(guns),
                spec.carries,
                spec.takes_bulky,
                tuple(spec.access),
                spec.fire_points,
            ),
        )

    def extended(self, source: Source, place: Place, more: Additions) -> "Codex":
        """With a player's own. Raises `BadInputError`."""
        codex = Codex(dict(self.weapons), dict(self.profiles), self.vehicles, dict(self.units))
        codex._add(source, place, more)
        for index, spec in enumerate(more.profiles):
            with source.at(*place, "profiles", index):
                if spec.type is UnitType.VEHICLE:
                    raise ValueError(
                        "a vehicle can't be added from its profile. Choose another type"
                    )
                if spec.points is None:
                    raise ValueError(f"{spec.name} has no price. Add its 'points'")
                for name in (spec.miniature, *spec.miniatures.values()):
                    # So that a record can be shown anywhere.
                    if not library.is_built_in(library.find(name, "model", "models")):
                        mend = "Choose a built-in one, such as any-team/human"
                        raise ValueError(f"'{name}' is your own model. {mend}")
                codex.profile(spec.name)
        return codex

    def _add(self, source: Source, place: Place, more: Additions) -> None:
        old = set(map(folded, self.weapons))
        for index, spec in enumerate(more.weapons):
            with source.at(*place, "weapons", index):
                weapon = _weapon(spec)
                if folded(weapon.item) in old:
                    raise ValueError(f"there is already a '{weapon.item}'. Use it, or rename yours")
            self.weapons.setdefault(weapon.item, []).append(weapon)
        for index, profile in enumerate(more.profiles):
            if folded(profile.name) in map(folded, [*self.profiles, *self.units]):
                problem = f"there is already a '{profile.name}'. Use it, or rename yours"
                raise source.error((*place, "profiles", index, "name"), problem)
            self.profiles[profile.name] = profile
            if profile.points is not None:
                rank = RankSpec(model=profile.name, most=99, points=profile.points)
                self.units[profile.name] = UnitSpec(name=profile.name, models=[rank])


@cache
def stand_in(name: str) -> tuple[str, Miniature]:
    """Its whole name, and its miniature."""
    path = library.find(name, "model", "models")
    return f"{path.parent.name}/{path.stem}", load_model(name)[1]


def _weapon(spec: WeaponSpec) -> Weapon:
    kind = re.fullmatch(r"(\D+?)\s*(\d\d?)?", spec.type[0])
    fires = {slug(each): each for each in Fire}
    if not kind or slug(kind[1]) not in fires:
        raise ValueError(
            f"'{spec.type[0]}' is not a type of weapon. Start with one of: {', '.join(Fire)}"
        )
    fire, rules = fires[slug(kind[1])], dict(map(rule_of, spec.type[1:]))
    strength = re.fullmatch(r"(10|[1-9])|x([1-9])|\+([1-9])|user", folded(spec.s))
    if not strength or not (strength[1] or fire is Fire.MELEE):
        raise ValueError("give 's' from 1 to 10; or for a melee weapon, user, x2 or +2")
    weapon = Weapon(
        spec.name, int(strength[1] or 0), spec.ap, fire, 0, max(int(kind[2] or 1), 1), rules
    )
    if fire is Fire.MELEE:
        return replace(weapon, times=int(strength[2] or 1), plus=int(strength[3] or 0))
    if Rule.TEMPLATE in rules:
        return replace(weapon, range=_TEMPLATE)
    if spec.range is None:
        raise ValueError(f"{spec.name} has no 'range'. Add it")
    return replace(weapon, range=millimetres(spec.range, "in"))


@cache
def built_in() -> Codex:
    codex = Codex()
    for path in sorted(_DATA.glob("*.yaml")):
        spec = checked(source := read_source(path), CodexFile)
        codex._add(source, (), spec)
        codex.vehicles |= {each.name: each for each in spec.vehicles}
        codex.units |= {each.name: each for each in spec.units}
    return codex
