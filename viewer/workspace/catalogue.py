"""What the palette offers, in what order, and how each thing comes onto the table."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from viewer.formats import library
from viewer.formats.editing import adding
from viewer.formats.editing.adding import Sizes
from viewer.formats.editing.edits import Item
from viewer.formats.fields import checked
from viewer.formats.roster_specs import RosterFile
from viewer.formats.scenes.figures import load_model
from viewer.formats.scenes.references import rows_with
from viewer.formats.scenes.scene import Scene
from viewer.formats.yaml.source import read_source
from viewer.geometry.units import INCH
from viewer.table.errors import BadInputError, folded, letters, unique
from viewer.table.markers import MarkerKind
from viewer.table.terrain import TerrainType
from viewer.workspace.workbench import Workbench

WALL: Sizes = (4 * INCH, 5.0, 2 * INCH)
_BLOCKS: dict[str, tuple[Sizes, TerrainType]] = {
    "wall": (WALL, TerrainType.HEAVY),
    "crate": ((1.5 * INCH, INCH, INCH), TerrainType.LIGHT),
}
_PLAIN_SIDES = ("Red", "Blue")
_STAND_INS = "Any Team"


@dataclass(frozen=True, eq=False)
class PaletteEntry:
    """One thing in the palette. `add` gives a scene with it added, and the new item."""

    group: str
    name: str
    add: Callable[[Scene], tuple[Scene, Item]]
    source: str | None = None  # its name in the library
    team: str | None = None  # the group of a roster's operative's own team


class Catalogue:
    """All that the palette offers, and which of it the user has asked to see.

    Only the names of the library's files are read. A model is built when its entry is added.
    """

    def __init__(self, workbench: Workbench) -> None:
        self._workbench = workbench
        self.search = ""  # it looks through every group
        self.group: str | None = None
        self.restock()

    def restock(self) -> None:
        """List the library anew: rosters, stand-ins, quick terrain, markers, teams and kits."""
        teams = set(map(_group, library.entries("teams")))
        models = [
            PaletteEntry(_group(name), library.title_of(name), partial(self._add, name), name)
            for name in library.entries("models")
        ]
        self.entries = [entry for name in library.entries("rosters") for entry in self._of(name)]
        self.entries += [entry for entry in models if entry.group == _STAND_INS]
        self.entries += _blocks_and_markers()
        others = (entry for entry in models if entry.group != _STAND_INS)
        self.entries += sorted(others, key=lambda entry: entry.group not in teams)
        for piece in library.entries("pieces"):
            add = partial(adding.with_piece, piece=piece)
            self.entries.append(PaletteEntry(_group(piece), library.title_of(piece), add, piece))

    def _of(self, roster: str) -> Iterator[PaletteEntry]:
        """A roster's operatives, armed as it has them. A fault is reported when it is played."""
        with suppress(BadInputError):
            spec = checked(read_source(library.entries("rosters")[roster]), RosterFile)
            for own in spec.operatives:
                name, add = (
                    own.name or library.title_of(own.model),
                    partial(self._add, own.model, keys=spec.keys_of(own)),
                )
                group = f"Roster: {library.title_of(roster)}"
                yield PaletteEntry(group, name, add, f"rosters/{roster}", _group(own.model))

    def _in_play(self) -> list[str]:
        spec = self._workbench.document.scene.spec
        named = [row[key] for row, key in rows_with(spec.game, "sides", "team")]
        named += [operative.model for operative in spec.operatives if operative.model]
        return [group for group in map(_group, named) if group != _STAND_INS]

    def groups(self) -> dict[str, list[PaletteEntry]]:
        """Every entry under its group's title, with the teams that are in play first."""
        playing = self._in_play()
        rosters = [entry.group for entry in self.entries if entry.team in playing]
        found: dict[str, list[PaletteEntry]] = {group: [] for group in (*rosters, *playing)}
        for entry in self.entries:
            found.setdefault(entry.group, []).append(entry)
        return {group: entries for group, entries in found.items() if entries}

    def shown(self) -> dict[str, list[PaletteEntry]]:
        """The `groups`, less all that the search or the chosen group leaves out."""
        words = [letters(word) for word in self.search.split()]

        def is_wanted(entry: PaletteEntry) -> bool:
            if not words:
                return self.group in (None, entry.group)
            title = f"{letters(entry.group)} {letters(entry.name)}"
            return all(word in title for word in words)

        found = {group: list(filter(is_wanted, own)) for group, own in self.groups().items()}
        return {group: entries for group, entries in found.items() if entries}

    def _add(
        self, model: str, scene: Scene, keys: dict[str, Any] | None = None
    ) -> tuple[Scene, Item]:
        side = _side_for(scene, model, self._workbench.last_side)
        return adding.with_operative(scene, model, side, **(keys or {}))


def _blocks_and_markers() -> Iterator[PaletteEntry]:
    for name, (sizes, kind) in _BLOCKS.items():
        add = partial(adding.with_block, name=name, sizes=sizes, types=[kind])
        yield PaletteEntry("Terrain", name.capitalize(), add)
    for marker in (kind for kind in MarkerKind if kind is not MarkerKind.OTHER):
        yield PaletteEntry("Markers", marker.capitalize(), partial(adding.with_marker, kind=marker))


def _group(name: str) -> str:
    """A team or a killzone."""
    return library.title_of(name.partition("/")[0])


def _side_for(scene: Scene, model: str, last: str | None) -> str:
    """The side last used, unless its team is all on another or the table still lacks an enemy."""
    team, is_stand_in = _group(model), load_model(model)[0] is None
    sided = [spec for spec in scene.spec.operatives if spec.side]
    sides = [str(spec.side) for spec in sided]
    mates = [str(spec.side) for spec in sided if _group(spec.model or "") == team]
    if len(set(map(folded, sides))) < 2 and len(mates) <= is_stand_in:
        free = (side for side in _PLAIN_SIDES if folded(side) not in map(folded, sides))
        return next(free) if is_stand_in else unique(team, sides)
    choices = sides if is_stand_in else mates or sides
    return last if last in choices else choices[-1]
