"""Which map of reach or of deployment the user wants, and the ruling on a spot of it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from viewer.analysis.maps.sight_map import MapRequest, SightMap
from viewer.analysis.planning.deployment_map import SAFE, DeploymentMap, DeploymentRequest
from viewer.analysis.planning.reach_map import ReachMap, ReachRequest
from viewer.formats import library
from viewer.geometry.arrays import Point
from viewer.render import annotations, maps, palette, reach
from viewer.render.headline import Headline, Tone
from viewer.render.marks import Label, LegendEntry, Mark
from viewer.table.question import Question
from viewer.table.table import Table
from viewer.table.wording import sentence
from viewer.workspace.layout.job_client import JobClient
from viewer.workspace.layout.jobs import JobResult
from viewer.workspace.layout.probing import CellProbe
from viewer.workspace.pointer import Pointer
from viewer.workspace.tools.select import SelectTool
from viewer.workspace.tools.tool import Drag, Toolbox
from viewer.workspace.workbench import Workbench

if TYPE_CHECKING:  # the rules of play load when a deployment is first wanted
    from viewer.analysis.planning.sides import Sides


class _Planner:
    """A map that is made while its panel is open, and the spot that was clicked on it."""

    request: MapRequest

    def __init__(self, workbench: Workbench, jobs: JobClient) -> None:
        self.workbench, self.jobs, self.is_open = workbench, jobs, False
        self.cell: int | None = None
        self.probed = CellProbe(workbench, jobs)
        self._spots: tuple[Point, ...] = ()  # under the click, the top one first
        jobs.outdated.connect(self._outdated)
        jobs.found.connect(self._found)

    @property
    def result(self) -> JobResult:
        """How far the map has got."""
        return self.jobs.of(self.request)

    @property
    def map(self) -> SightMap | None:
        """As much of the map as has been made."""
        raise NotImplementedError

    def opened(self, is_open: bool) -> None:
        """Start mapping, or stop."""
        self.is_open = is_open
        self.ask()

    def ask(self, **changes: Any) -> None:
        """Change fields of the request, and put right whatever no longer fits the table."""
        raise NotImplementedError

    def _probed(self) -> tuple[int | None, tuple[Table, Question] | None]:
        """The cell that was clicked and its shot, once the map is finished."""
        raise NotImplementedError

    def _outdated(self) -> None:
        if self.is_open:
            self._spots = ()
            self.ask()

    def _found(self) -> None:
        if self.is_open and self._spots and self.cell is None:
            self.probe(self._spots)

    def probe(self, spots: tuple[Point, ...]) -> None:
        """Rule on the first of these spots that has a cell, as soon as the map is finished."""
        self._spots = spots
        self.cell, shot = self._probed() if self.is_open else (None, None)
        if spots and self.cell is None and self.result.done:
            self._spots = ()
            self.workbench.refused.emit("It can't be there. Click a coloured spot.")
        self.probed.ask(self.map, self.cell, shot)


class ReachPlanner(_Planner):
    """Where the selected operative can get to."""

    request: ReachRequest

    def __init__(self, workbench: Workbench, jobs: JobClient) -> None:
        super().__init__(workbench, jobs)
        self.request = ReachRequest()

    @property
    def map(self) -> ReachMap | None:
        found: ReachMap | None = self.result.value
        return found

    def follow_selection(self) -> None:
        """Map the selected operative, if that is another by now."""
        mover = self.workbench.operative
        if self.is_open and mover and mover.name != self.request.source:
            self.ask()

    def ask(self, **changes: Any) -> None:
        request, mover = replace(self.request, **changes), self.workbench.operative
        names = [own.name for own in self.workbench.document.scene.table.operatives]
        name = mover.name if mover else request.source
        if (name := name if name in names else None) != request.source:
            request, self._spots = replace(request, source=name, order=None), ()
        self.request = request
        self.jobs.want(self, request if self.is_open and name else None)
        self.probe(self._spots)

    def _probed(self) -> tuple[int | None, tuple[Table, Question] | None]:
        found = self.map
        if not (found and found.progress == 1) or (cell := found.first_cell(self._spots)) is None:
            return None, None
        table = self.workbench.document.scene.table
        return cell, None if found.no_shot[cell] else found.shot_at(table, cell)

    def headline(self) -> Headline:
        """The answer on the spot that was clicked; or else what the map is of."""
        found, fault = self.map, self.result.fault
        if fault:
            return Headline("No map", Tone.DOUBT, sentence(fault))
        if self.request.source is None:
            return Headline("Click the operative that moves", Tone.WAITING)
        if not found or found.progress < 1:
            return Headline(
                "Mapping\u2026", Tone.WAITING, "The colours are rough until it is done."
            )
        if self.cell is None:
            phrase = reach.COLOURINGS[self.request.danger] if len(found.cells) else "It can't move"
            return Headline(phrase, detail=f"{found.title}.")
        return reach.spot_headline(found, self.workbench.document.scene.table, self.cell)

    def marks(self) -> Iterator[Mark]:
        """The map and the way to the spot, to draw."""
        workbench, found = self.workbench, self.map
        if found and workbench.scene is workbench.document.scene:
            yield from reach.of_map(found, workbench.table, workbench.aids.cut_at, self.cell)


class DeploymentPlanner(_Planner):
    """Where a team, a roster or a side is safest in its drop zone."""

    request: DeploymentRequest

    def __init__(self, workbench: Workbench, jobs: JobClient) -> None:
        super().__init__(workbench, jobs)
        self.request, self.operative = DeploymentRequest(), ""
        self._sides: Sides | None = None
        self._listed: dict[str | None, str] = {}
        self._placed: tuple[object, DeploymentRequest, JobResult] | None = None
        workbench.document.opened.connect(lambda: self.ask(source=None, enemy=None))

    def opened(self, is_open: bool) -> None:
        rosters, teams = library.entries("rosters"), library.entries("teams")
        self._listed = {f"rosters/{name}": f"Roster: {library.title_of(name)}" for name in rosters}
        self._listed |= {name: library.title_of(name) for name in teams}
        super().opened(is_open)

    def teams(self) -> dict[str | None, str]:
        """The sides on the table, and then the library's rosters and teams, with their titles."""
        operatives = self.workbench.document.scene.table.operatives
        sides = (own.side for own in operatives if own.side)
        return {side: f"{side}, from the table" for side in sides} | self._listed

    @property
    def sides(self) -> "Sides":
        """Who deploys against whom. Ask only once there is a map."""
        from viewer.analysis.planning.sides import Sides

        asked = self.workbench.document.scene, self.request
        if not self._sides or self._sides.given is not asked[0] or self._sides.request != asked[1]:
            self._sides = Sides(*asked)
        return self._sides

    @property
    def result(self) -> JobResult:
        """Putting the roster on the table outdates nothing, so the maps are kept through that."""
        scene, request, kept = self._placed or (None, None, JobResult())
        is_kept = scene is self.workbench.document.scene and request == self.request
        return kept if is_kept else super().result

    @property
    def map(self) -> DeploymentMap | None:
        """As much as has been made, showing the operative that is chosen."""
        found: DeploymentMap | None = self.result.value
        return found.of(self.operative) if found and self.operative in found.zones else found

    def ask(self, **changes: Any) -> None:
        request, teams = replace(self.request, **changes), self.teams()
        zones = [zone.name for zone in self.workbench.document.scene.table.drop_zones]
        self.request = request = replace(
            request,
            source=request.source if str(request.source) in teams else None,
            enemy=request.enemy if request.enemy in teams else None,
            zone=request.zone if request.zone in zones else None,
        )
        is_kept = self._placed and self.result is self._placed[2]
        self.jobs.want(self, request if self.is_open and request.source and not is_kept else None)
        self.probe(())

    def show(self, name: str) -> None:
        """Draw the map of another of the roster."""
        self.operative = name
        self.probe(self._spots)

    def _probed(self) -> tuple[int | None, tuple[Table, Question] | None]:
        found = self.map
        if not (found and found.progress == 1) or (cell := found.first_cell(self._spots)) is None:
            return None, None
        return cell, self.sides.shot_at(found, cell)

    def place(self) -> None:
        """Put the roster on the table as suggested, in one step that can be undone."""
        if (found := self.map) and found.placing:
            sides, result = self.sides, self.result
            if self.workbench.edit("deployment", lambda _: sides.deployed(found)):
                self._placed = self.workbench.document.scene, self.request, result
                self.ask()

    def headline(self) -> Headline:
        """The answer on the spot that was clicked; or else how many are safe."""
        found, fault = self.map, self.result.fault
        if fault:
            return Headline("No deployment", Tone.DOUBT, sentence(fault))
        if self.request.source is None:
            return Headline("Choose who deploys", Tone.WAITING)
        if not found or found.progress < 1:
            return Headline("Looking for safe places\u2026", Tone.WAITING)
        if self.cell is None:
            safe = sum(place.is_safe for place in found.placing)
            detail = f"The colours are for {found.operative}; others may be safe elsewhere."
            return Headline(f"Safe places for {safe} of {len(found.zones)}", detail=detail)
        if found.values[self.cell] == SAFE:
            return Headline("No shot found", Tone.YES, found.shot_text(self.cell))
        return Headline("Can be shot", Tone.NO, found.shot_text(self.cell))

    def marks(self) -> Iterator[Mark]:
        """The map, and a ghost of each operative that is not yet at its suggested place."""
        workbench, found = self.workbench, self.map
        if not found or workbench.scene is not workbench.document.scene:
            return
        yield from maps.of_cells(found, workbench.aids.cut_at, faint=workbench.probe is not None)
        yield from (LegendEntry(*entry) for entry in maps.legend(found))
        if workbench.probe or not found.placing:
            return
        roster = {own.name: own for own in self.sides.roster}
        standing = {own.name: np.array(own.pose.at) for own in workbench.table.operatives}
        for name, pose, is_safe in found.placing:
            colour = maps.HIGHLIGHT if is_safe else palette.NO
            if not np.allclose(standing.get(name, np.inf), pose.at, atol=0.1):
                yield from annotations.ghost(roster[name].moved(pose), colour)
            if name == found.operative or not is_safe:
                yield Label(name + ": can be shot" * (not is_safe), np.array(pose.at), colour)


class SpotTool(SelectTool):
    """Figures are dragged and selected as ever. A click on the ground asks about that spot."""

    def __init__(self, toolbox: Toolbox, probe: Callable[[tuple[Point, ...]], None]) -> None:
        super().__init__(toolbox)
        self._probe = probe

    @property
    def hint(self) -> str:
        return "Click a coloured spot for its ruling. The toolbar's floors reach those beneath."

    def click(self, at: Pointer) -> None:
        named = (own for own in self.workbench.table.operatives if own.name == at.name)
        if operative := next(named, None):
            self.workbench.select(operative)
        self._probe(() if operative else at.levels())

    def marks(self) -> Iterator[Mark]:
        if not self.workbench.probe:  # which draws the figures elsewhere
            yield from super().marks()

    def drag(self, start: Pointer) -> Drag | None:
        return super().drag(start) if start.operative and not self.workbench.probe else None
