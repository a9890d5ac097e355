"""A team while it is being built. It may be illegal, and then says why."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from viewer.rules.classic.files.codex import built_in
from viewer.rules.classic.files.specs import Additions, OptionSpec, UnitSpec
from viewer.rules.classic.files.squads import options_for
from viewer.rules.classic.raid import upgrades
from viewer.rules.classic.raid.files import rosters
from viewer.rules.classic.raid.files.rosters import Raider
from viewer.rules.classic.raid.files.specs import RowSpec, SquadSpec, TeamFile
from viewer.table.errors import BadInputError, folded, look_up
from viewer.table.files.atomic import write_atomically
from viewer.table.files.fields import checked
from viewer.table.files.source import Source
from viewer.table.files.writing import dump


class Spot(NamedTuple):
    unit: int
    model: int | None = None


class Draft:
    """Each row is one model. Call `team` after any change to `spec`."""

    def __init__(self, spec: TeamFile | None = None) -> None:
        self.spec = (spec or TeamFile(name="My team")).model_copy(deep=True)
        for squad in self.spec.units:
            alone = (
                row.model_copy(update={"count": 1})
                for row in squad.models
                for _ in range(row.count)
            )
            squad.models = [each.model_copy(deep=True) for each in alone]
        self.codex = built_in().extended(Source(self.spec.name, Path()), (), self.spec)

    def team(self) -> rosters.Team:
        return rosters.muster(self.spec, self.codex)

    def unit(self, spot: Spot) -> UnitSpec:
        return look_up(self.spec.units[spot.unit].unit, self.codex.units, "unit")

    def row(self, spot: Spot) -> RowSpec:
        assert spot.model is not None
        return self.spec.units[spot.unit].models[spot.model]

    def raiders(self, team: rosters.Team) -> dict[Spot, Raider]:
        return {Spot(int(each.place[1]), int(each.place[3])): each for each in team.raiders}

    def options(self, spot: Spot) -> list[OptionSpec]:
        unit = self.unit(spot)
        ranks = {each.model: each.model for each in unit.models}
        return options_for(unit, look_up(self.row(spot).model, ranks, "model"))

    def _items(self, spot: Spot) -> Iterator[str]:
        row = self.row(spot)
        taken = set(map(folded, row.takes))
        options = (e for e in self.options(spot) if taken & set(map(folded, e.prices)))
        gone = {each.replaces for each in options}
        yield from row.takes
        yield from (
            e for e in look_up(row.model, self.codex.profiles, "profile").weapons if e not in gone
        )

    def silenceable(self, spot: Spot) -> list[str]:
        weapons = self.codex.arms(list(self._items(spot)))
        return list(dict.fromkeys(each.item for each in weapons if upgrades.can_be_silenced(each)))

    def add_unit(self, name: str) -> Spot:
        """At its smallest."""
        unit = self.codex.units[name]
        kinds = [each.model for each in unit.models for _ in range(each.least)]
        kinds += [max(unit.models, key=lambda each: each.least).model] * (unit.size[0] - len(kinds))
        self.spec.units = [
            *self.spec.units,
            SquadSpec(unit=name, models=[RowSpec(model=e) for e in kinds]),
        ]
        return Spot(len(self.spec.units) - 1)

    def add_model(self, spot: Spot, model: str) -> Spot:
        squad = self.spec.units[spot.unit]
        squad.models = [*squad.models, RowSpec(model=model)]
        return Spot(spot.unit, len(squad.models) - 1)

    def remove(self, spot: Spot) -> None:
        """A unit goes with its last model."""
        if spot.model is not None:
            del self.spec.units[spot.unit].models[spot.model]
        if spot.model is None or not self.spec.units[spot.unit].models:
            del self.spec.units[spot.unit]

    def take(self, spot: Spot, option: OptionSpec, item: str | None) -> None:
        """A silencer goes with its weapon."""
        row, offered = self.row(spot), set(map(folded, option.prices))
        row.takes = [each for each in row.takes if folded(each) not in offered] + (
            [item] if item else []
        )
        left = set(map(folded, self.silenceable(spot)))
        row.silenced = [each for each in row.silenced if folded(each) in left]

    def make_leader(self, spot: Spot, is_leader: bool) -> None:
        for row in (each for squad in self.spec.units for each in squad.models):
            row.leader = is_leader and row is self.row(spot)

    def add_profile(self, profile: dict[str, Any], weapon: dict[str, Any] | None) -> Spot:
        """As typed. Raises `BadInputError`, and then nothing has changed."""
        source = Source(
            "The profile", Path(), data={"profiles": [profile], "weapons": [weapon] * bool(weapon)}
        )
        more = checked(source, Additions)
        self.codex = self.codex.extended(source, (), more)
        self.spec.profiles = self.spec.profiles + more.profiles
        self.spec.weapons = self.spec.weapons + more.weapons
        return self.add_unit(more.profiles[0].name)

    @property
    def path(self) -> Path:
        """In the user's library. It never hides a ready team."""
        stem = re.sub(r"[\W_]+", "-", folded(self.spec.name)).strip("-")[:60] or "team"
        is_ready = (rosters.READY / f"{stem}.yaml").exists()
        return rosters.own_folder() / f"{'my-' * is_ready}{stem}.yaml"

    def content(self) -> bytes:
        """With no key that has its usual value."""
        return dump(
            TeamFile.model_validate(self.spec.model_dump(mode="json", exclude_defaults=True))
        ).encode()

    def would_replace(self, known: bytes) -> bool:
        """Whether its file now holds some other team than this one, or the `known` one."""
        try:
            return self.path.read_bytes() not in (known, self.content())
        except OSError:
            return False

    def save(self) -> str:
        """Gives its name in the library. Raises `BadInputError` if it is illegal."""
        if faults := self.team().faults:
            raise BadInputError(f"{self.spec.name} is not legal yet: {faults[0][1].rstrip('.')}.")
        write_atomically(self.path, self.content(), make_folder=True)
        return self.path.stem
