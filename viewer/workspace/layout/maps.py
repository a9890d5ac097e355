"""Which sight map the user wants, and the ruling on a cell of it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from viewer.analysis.maps.sight_map import MapKind, MapRequest, SightMap
from viewer.formats import library
from viewer.geometry.arrays import Point, as_point
from viewer.render import maps
from viewer.render.marks import LegendEntry, Mark
from viewer.table.operatives import Order
from viewer.table.placing import high_floors
from viewer.table.wording import capital
from viewer.workspace.layout.job_client import JobClient
from viewer.workspace.layout.probing import CellProbe
from viewer.workspace.pointer import Pointer
from viewer.workspace.tools.select import SelectTool
from viewer.workspace.tools.tool import Drag, Toolbox
from viewer.workspace.workbench import Workbench

_SINGLE = (MapKind.FROM, MapKind.TO)


def _models() -> list[str]:
    """Stand-ins first."""
    return sorted(library.entries("models"), key=lambda e: not e.startswith("any-team/"))


class SightMaps:
    """The map that is asked for. It is made, and made again as the table changes, while open."""

    def __init__(self, workbench: Workbench, jobs: JobClient) -> None:
        self.workbench, self.jobs, self.is_open = workbench, jobs, False
        self.request = MapRequest(MapKind.FROM, order=Order.CONCEAL)
        self.probed = CellProbe(workbench, jobs)
        self._models = _models()
        jobs.outdated.connect(self._outdated)
        workbench.document.opened.connect(self._forget)

    @property
    def is_picking(self) -> bool:
        """Whether the map waits for an operative or a spot to be about."""
        return self.request.kind in _SINGLE and self.request.source is None

    @property
    def map(self) -> SightMap | None:
        """As much of the map as has been made."""
        found: SightMap | None = self.jobs.of(self.request).value
        return found

    def opened(self, is_open: bool) -> None:
        """Start mapping, from the selected operative if nothing is picked yet; or stop."""
        self.is_open, self._models = is_open, _models()
        operative = self.workbench.operative
        if is_open and self.is_picking and operative:
            self.request = replace(self.request, source=operative.name)
        self.ask()

    def _forget(self) -> None:
        self.ask(source=None)

    def _outdated(self) -> None:
        if self.is_open:
            self.ask()

    def sources(self, kind: MapKind) -> dict[str | Point | None, str]:
        """What a map of this kind can be about, with their titles."""
        table, now = self.workbench.document.scene.table, self.request.source
        if kind is MapKind.THREAT:
            return {
                operative.side: operative.side for operative in table.operatives if operative.side
            }
        if kind is MapKind.VANTAGE:
            return {
                None: "Every floor",
                **{e.path: capital(e.label) for e in high_floors(table)},
            }
        if kind is MapKind.LANES:
            return {None: ""}
        spot: dict[str | Point | None, str] = (
            {now: "The spot that you clicked"} if isinstance(now, tuple) else {}
        )
        return {
            None: "Click a spot\u2026",
            **spot,
            **{operative.name: operative.name for operative in table.operatives},
        }

    def weapons(self, request: MapRequest) -> dict[str | None, str]:
        """The weapons that a map can be made with, with their titles."""
        operatives = self.workbench.document.scene.table.operatives
        own = [e for e in operatives if request.kind is MapKind.FROM and e.name == request.source]
        return {None: "Any, with no limit of range"} | {
            w.name: w.name for e in own for w in e.ranged_weapons
        }

    def miniatures(self) -> dict[str, str]:
        """The miniatures that can stand in the cells, with their titles."""
        found = {
            e: f"{library.title_of(e)} ({library.title_of(e.partition('/')[0])})"
            for e in self._models
        }
        return found | {
            e.name: f"{e.name}, from the table"
            for e in self.workbench.document.scene.table.operatives
        }

    def ask(self, **changes: Any) -> None:
        """Change fields of the request, and put right whatever no longer fits the table."""
        self.request = request = replace(self.request, **changes)
        sources = self.sources(request.kind)
        if request.source not in sources:
            request = replace(request, source=next(iter(sources), None))
        if request.weapon not in self.weapons(request):
            request = replace(request, weapon=None)
        if request.model not in self.miniatures():
            request = replace(request, model=MapRequest.model)
        self.request = replace(request, moved=request.moved and request.kind is MapKind.THREAT)
        is_ready = request.source is not None or request.kind in (MapKind.LANES, MapKind.VANTAGE)
        self.jobs.want(self, self.request if self.is_open and is_ready else None)
        self.probe(None)

    def probe(self, spot: Point | None) -> None:
        """Rule in full on the cell at this spot; or, with None, on none."""
        found, shot = self.map, None
        cell = found.cell_at(spot) if found and spot else None
        if found and cell is not None:
            shot = found.shot_at(self.workbench.document.scene.table, cell)
            if shot is None:
                self.workbench.refused.emit("No shot in the open was found that reaches there.")
        elif found and spot:
            self.workbench.refused.emit("This miniature can't stand there. Click a coloured cell.")
        self.probed.ask(found, cell, shot)

    def marks(self) -> Iterator[Mark]:
        """The map and its legend, to draw."""
        workbench, found = self.workbench, self.map
        if found and workbench.scene is workbench.document.scene:
            yield from maps.of_cells(
                found, workbench.aids.cut_at, faint=workbench.probe is not None
            )
            yield from (LegendEntry(*entry) for entry in maps.legend(found))
            if workbench.probe is None:
                yield from maps.landmarks(workbench.table, found, workbench.aids.cut_at)


class MapTool(SelectTool):
    """Figures are dragged as ever. A click asks about a cell, or picks what the map is from."""

    def __init__(self, toolbox: Toolbox, sight_maps: SightMaps) -> None:
        super().__init__(toolbox)
        self._maps = sight_maps

    @property
    def hint(self) -> str:
        if self._maps.is_picking:
            return "Click an operative, or a spot on the board or a floor."
        more = " Ctrl-click to map another spot." * (self._maps.request.kind in _SINGLE)
        return f"Click a cell for its full ruling.{more}"

    def click(self, at: Pointer) -> None:
        sight_maps, spot = self._maps, at.surface()
        is_single = sight_maps.request.kind in _SINGLE
        if is_single and at.operative:
            sight_maps.ask(source=at.operative.name, weapon=None)
        elif is_single and (sight_maps.is_picking or at.control) and spot is not None:
            sight_maps.ask(source=as_point(spot.round(2)), weapon=None)
        else:
            sight_maps.probe(None if spot is None else as_point(spot))

    def drag(self, start: Pointer) -> Drag | None:
        return super().drag(start) if start.operative else None
