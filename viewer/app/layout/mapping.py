"""The panel for sight maps."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtWidgets import QProgressBar, QWidget

from viewer.analysis.audits.audit import percent
from viewer.analysis.maps.sight_map import MapKind, SightMap
from viewer.app.layout.panel import LayoutPanel
from viewer.app.panels.panel import PanelContext
from viewer.app.widgets import Dropdown, Text, button, form, progress_bar, row, tick_box
from viewer.app.workbench_widgets import Line, Reasons, Sentences
from viewer.render import annotations, palette
from viewer.render.headline import Headline, headline_of
from viewer.render.marks import Mark
from viewer.table.operatives import Order
from viewer.table.wording import sentence
from viewer.workspace.layout.maps import MapTool, SightMaps
from viewer.workspace.tools.tool import Tool, Toolbox

_KINDS = {
    MapKind.FROM: "What can be shot from here",
    MapKind.TO: "From where this can be shot",
    MapKind.THREAT: "Threat from a whole team",
    MapKind.LANES: "The longest firing lanes",
    MapKind.VANTAGE: "What Vantage commands",
}


class MapsPanel(LayoutPanel):
    """Which map is drawn, and the ruling on a cell of it."""

    title = "Sight maps"

    def __init__(self, context: PanelContext) -> None:
        super().__init__(context)
        self.maps = SightMaps(self.workbench, self.jobs)
        ask = self.maps.ask
        self.kind = Dropdown("Map", lambda kind: ask(kind=kind))
        self.source = Dropdown("Of", lambda source: ask(source=source, weapon=None))
        self.model = Dropdown("Miniature", lambda model: ask(model=model))
        self.weapon = Dropdown("Weapon", lambda weapon: ask(weapon=weapon))
        self.orders = {order: button(order.title(), partial(ask, order=order)) for order in Order}
        for switch in self.orders.values():
            switch.setCheckable(True)
        self.moved = tick_box("After one move", lambda ticked: ask(moved=ticked))
        self._rows: dict[str, QWidget] = {
            "Map": self.kind,
            "Of": self.source,
            "": self.moved,
            "Weapon": self.weapon,
            "Miniature": self.model,
            "Target's order": row(*self.orders.values()),
        }
        fields = QWidget()
        self._form = form(fields, self._rows)
        self.bar: QProgressBar = progress_bar()
        self.headline, self.notes = Text(bold=True), Sentences(self.workbench)
        self.question, self.verdict = Text(colour=palette.FAINT), Text(size=1.3, bold=True)
        self.reasons = Reasons(self.workbench)
        self.fill(
            fields, self.bar, self.headline, self.notes, self.question, self.verdict, self.reasons
        )

    def tool(self, toolbox: Toolbox) -> Tool:
        return MapTool(toolbox, self.maps)

    def opened(self, is_open: bool) -> None:
        self.maps.opened(is_open)

    def marks(self) -> Iterator[Mark]:
        return self.maps.marks()

    def refresh(self) -> None:
        request, found = self.maps.request, self.maps.map
        result, weapons = self.jobs.of(request), self.maps.weapons(request)
        self.kind.offer(_KINDS, request.kind)
        self.source.offer(self.maps.sources(request.kind), request.source)
        self.weapon.offer(weapons, request.weapon)
        self.model.offer(self.maps.miniatures(), request.model)
        self.moved.setChecked(request.moved)
        for order, switch in self.orders.items():
            switch.setChecked(order is request.order)
        is_lanes, is_threat = request.kind is MapKind.LANES, request.kind is MapKind.THREAT
        shown = {
            "Of": not is_lanes,
            "": is_threat,
            "Weapon": len(weapons) > 1,
            "Target's order": not is_lanes,
        }
        for name, state in shown.items():
            if self._rows[name].isHidden() == state:
                self._form.setRowVisible(self._rows[name], state)
        is_idle = result.done or self.maps.is_picking or (is_threat and request.source is None)
        self.bar.setValue(0 if is_idle else round(100 * max(found.progress if found else 0, 0.05)))
        if result.fault:
            self.headline.say(sentence(result.fault), palette.MIXED)
        elif found:
            self.headline.say(found.title, palette.TEXT)
        else:
            waiting = (
                "Put a team on the table first." if is_threat else "Click an operative or a spot."
            )
            self.headline.say(waiting if is_idle else "Mapping\u2026", palette.FAINT)
        self.notes.tell(list(self._notes(found)) if found and not self.workbench.probe else [])
        self._tell_ruling()

    def answer(self) -> Headline:
        if self.workbench.probe:
            return headline_of(self.workbench.probe[1]).about(self.question.text())
        return replace(super().answer(), detail=self.headline.text())

    def _notes(self, found: SightMap) -> Iterator[Line]:
        table = self.workbench.table
        yield from ((note, palette.MIXED, None) for note in found.notes)
        for lane in found.lanes:
            start, end = (f"({table.length(x)}, {table.length(y)})" for x, y, _ in lane.ends)
            highlight = partial(
                annotations.tape, np.add(lane.ends, [0, 0, 4]), table.length(lane.length)
            )
            yield f"{table.length(lane.length)}, from {start} to {end}", palette.TEXT, highlight
        for command in found.floors:
            yield sentence(f"{command.label} commands {percent(command.share)}"), palette.TEXT, None

    def _tell_ruling(self) -> None:
        table, ruling = self.workbench.probe or (self.workbench.table, None)
        if ruling:
            self.question.say(ruling.heading(self.maps.probed.weapon))
            self.verdict.say(headline_of(ruling).text, headline_of(ruling).colour)
        self.question.setVisible(ruling is not None)
        self.verdict.setVisible(ruling is not None)
        self.reasons.tell(table, ruling)
