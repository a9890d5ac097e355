"""Who is who in an uprising, and what has been scored."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from viewer.formats.scenes.scene import Scene
from viewer.games.classic.missions import Mission
from viewer.games.classic.profiles import SpecialRule
from viewer.games.classic.state import ClassicSide, Model, Unit
from viewer.games.classic.uprising.files.armies import Army, ArmyEntry
from viewer.games.classic.uprising.files.legality import cult_of
from viewer.games.classic.uprising.files.specs import ArmyRole, UprisingSpec
from viewer.games.engine.game import Json, View
from viewer.games.engine.ruleset import Adjustment
from viewer.games.engine.views import number, table
from viewer.table.errors import unique

CULT, IMPERIAL = 0, 1  # the Cult takes the first turn (CU-24)
SIDES = "Cult", "Imperial"
TRAITOR_GUARD, LOYAL_GUARD = "Traitor Guard", "Loyal Guard"
LAST_DOUBT = 4  # the last game turn in which the Guard may turn (CU-15, CU-38)


class Score(NamedTuple):
    """Victory points that a side has earned, with their cause and game turn."""

    side: int
    vp: int
    cause: str
    turn: int


class UprisingState(Mission):
    """A mission with the uprising's three forces and its scores."""

    def __init__(
        self, scene: Scene, settings: UprisingSpec, armies: Mapping[ArmyRole, Army]
    ) -> None:
        super().__init__(scene, [ClassicSide(side) for side in SIDES], settings.classed)
        self.settings, self.armies, self.cult = settings, armies, cult_of(armies[ArmyRole.CULT])
        self.rosters: dict[Unit, list[Model]] = {}  # each unit's own, with no joined characters
        self.guard: set[Unit] = set()
        self.hosts: dict[Unit, Unit] = {}  # that the lists mean characters to join
        self.rides: dict[Unit, Unit] = {}  # each squad's dedicated transport
        self.exposed: set[Model] = set()  # as traitors, in this turn
        self.lost: list[Model] = []  # since the score was last brought up to date
        self.scores: list[Score] = []
        self.tithe = 0  # the Cult's Blood Tithe points
        self.boon: str | None = None  # that it has bought with them for this turn
        self.summoned: set[Unit] = set()  # by the Blood Tithe or the Warp Storm
        self.vessels: dict[Unit, Model] = {}  # near which a sacrifice's Daemon must arrive
        self.favoured: list[Model] = []  # Champions of Chaos that are owed a boon
        self.chaos_boons: dict[Model, list[int]] = {}  # the rows that each has had
        self.storm_turn = 0  # the last in which the Warp Storm was rolled for
        for role, army in armies.items():
            self._raise(role, army)

    def _raise(self, role: ArmyRole, army: Army) -> None:
        side = CULT if role is ArmyRole.CULT else IMPERIAL  # CU-14, CU-28
        units = {unit: self._enrol(unit, side) for unit in army.units}
        self.hosts |= {units[one]: units[host] for one, host in army.hosts.items()}
        self.rides |= {
            units[entry]: units[entry.transport] for entry in army.entries if entry.transport
        }
        self.guard |= set(units.values()) if role is ArmyRole.GUARD else set()
        if army.warlord:
            warlord = next(
                model for model in units[army.warlord].models if model.profile.is_character
            )
            self.crown(warlord)

    def crown(self, warlord: Model) -> None:
        """Makes a model its side's Warlord. The Cult's is a Zealot (CU-11)."""
        self.sides[warlord.unit.side].warlord = warlord
        if warlord.unit.side == CULT:
            rules = {**warlord.profile.rules, SpecialRule.ZEALOT: ""}
            warlord.profile = replace(warlord.profile, rules=rules)

    def _enrol(self, entry: ArmyEntry, side: int) -> Unit:
        name = unique(entry.name, (unit.name for unit in self.units))
        unit = self.enlist(name, side, entry.models)
        self.rosters[unit] = list(unit.models)
        return unit

    def is_loyal(self, unit: Unit) -> bool:
        """Whether a unit is of the Guard, and has not turned."""
        return unit.side == IMPERIAL and unit in self.guard

    @property
    def is_in_doubt(self) -> bool:
        """Whether it is early enough for the Guard still to turn."""
        return self.turn <= LAST_DOUBT

    def has_inquisitor(self, unit: Unit) -> bool:
        """Whether the Imperial Warlord is in this unit (CU-42)."""
        return self.sides[IMPERIAL].warlord in unit.models

    @staticmethod
    def adjustments(view: View, key: str) -> list[Adjustment]:
        vp = number(table(view.get("battle", {}), "score"), key.removeprefix("side/"))
        return [Adjustment("vp", "VP", vp, range(100))] * key.startswith("side/")

    def on_override(self, subject: Model | int, changes: Json) -> None:
        if isinstance(subject, int) and (more := changes["vp"] - self.sides[subject].vp):
            self.sides[subject].vp += more
            self.scores.append(Score(subject, more, "The referee's override", self.turn))

    def strike_off(self, model: Model) -> None:
        super().strike_off(model)
        self.lost.append(model)
