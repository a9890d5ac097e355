"""The panels for planning: where an operative can go and shoot, and the safest deployment."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from viewer.analysis.planning.reach_map import REACHES
from viewer.app.layout.panel import LayoutPanel
from viewer.app.panels.panel import PanelContext
from viewer.app.widgets import Dropdown, Text, button, form, progress_bar
from viewer.app.workbench_widgets import Reasons
from viewer.render import palette
from viewer.render.headline import Headline
from viewer.render.marks import Mark
from viewer.render.reach import COLOURINGS
from viewer.table.operatives import Order
from viewer.workspace.planning import DeploymentPlanner, ReachPlanner, SpotTool
from viewer.workspace.tools.tool import Tool, Toolbox


class _PlanningPanel(LayoutPanel):
    """Some fields, over the notes on a map and the reasons for the ruling on a spot of it."""

    planner: ReachPlanner | DeploymentPlanner

    def _lay_out(self, rows: dict[str, QWidget], *more: QWidget) -> None:
        fields = QWidget()
        form(fields, rows)
        self.bar, self.question = progress_bar(), Text(bold=True)
        self.reasons = Reasons(self.workbench)
        self.detail, self.notes = Text(), Text(colour=palette.MIXED, size=0.92)
        self.fill(fields, self.bar, *more, self.detail, self.question, self.reasons, self.notes)

    def tool(self, toolbox: Toolbox) -> Tool:
        return SpotTool(toolbox, self.planner.probe)

    def opened(self, is_open: bool) -> None:
        self.planner.opened(is_open)

    def marks(self) -> Iterator[Mark]:
        return self.planner.marks()

    def answer(self) -> Headline:
        return self.planner.headline()

    def cautions(self) -> list[str]:
        return list(self.planner.map.notes) if self.planner.map else []

    def refresh(self) -> None:
        request, found = self.planner.request, self.planner.map
        is_idle = self.planner.result.done or request.source is None
        self.bar.setValue(0 if is_idle else round(100 * max(found.progress if found else 0, 0.05)))
        self.detail.say(self.answer().detail)
        self.notes.say(" ".join(self.cautions()))
        table, ruling = self.workbench.probe or (self.workbench.table, None)
        self.question.say(ruling.heading(self.planner.probed.weapon) if ruling else "")
        self.reasons.tell(table, ruling)


class ReachPanel(_PlanningPanel):
    """Where the selected operative can go, and what it could shoot or who could shoot it there."""

    title = "Reach"
    planner: ReachPlanner

    def __init__(self, context: PanelContext) -> None:
        super().__init__(context)
        self.planner = ReachPlanner(self.workbench, self.jobs)
        ask, workbench = self.planner.ask, self.workbench
        self.mover = Dropdown("Who moves", lambda n: workbench.select(workbench.table.operative(n)))
        self.moves = Dropdown("Move", lambda name: ask(actions=REACHES[name]))
        self.order = Dropdown("Order", lambda order: ask(order=Order(order)))
        self.colours = Dropdown("Colours", lambda danger: ask(danger=danger))
        workbench.changed.connect(self.planner.follow_selection)
        self._lay_out(
            {"Who": self.mover, "Move": self.moves, "Order": self.order, "Colours": self.colours}
        )

    def refresh(self) -> None:
        request = self.planner.request
        names = {own.name: own.name for own in self.workbench.table.operatives}
        self.mover.offer(names, request.source)
        moves = {name: " and ".join(actions) for name, actions in REACHES.items()}
        self.moves.offer(moves, "+".join(request.actions).lower())
        order = request.order or (self.planner.map.order if self.planner.map else Order.ENGAGE)
        self.order.offer({own: own.title() for own in Order}, order)
        self.colours.offer(COLOURINGS, request.danger)
        super().refresh()


class DeploymentPanel(_PlanningPanel):
    """Where a roster is safest in its drop zone, and a button that puts it there."""

    title = "Deploy"
    planner: DeploymentPlanner

    def __init__(self, context: PanelContext) -> None:
        super().__init__(context)
        self.planner = DeploymentPlanner(self.workbench, self.jobs)
        ask = self.planner.ask
        self.roster = Dropdown("Who deploys", lambda name: ask(source=name))
        self.enemy = Dropdown("Against", lambda name: ask(enemy=name))
        self.zone = Dropdown("Drop zone", lambda name: ask(zone=name))
        self.operative = Dropdown("Map of", self.planner.show)
        self.place = button("Put them on the table", self.planner.place)
        rows: dict[str, QWidget] = {"Who": self.roster, "Against": self.enemy}
        rows |= {"Drop zone": self.zone, "Map of": self.operative}
        self._lay_out(rows, self.place)

    def refresh(self) -> None:
        request, found, teams = self.planner.request, self.planner.map, self.planner.teams()
        self.roster.offer({None: "Choose a team or a roster\u2026", **teams}, request.source)
        self.enemy.offer({None: "The other side, or a stand-in", **teams}, request.enemy)
        zones = {zone.name: zone.name for zone in self.workbench.table.drop_zones}
        self.zone.offer(zones, request.zone or (found.zone if found else next(iter(zones), None)))
        names = found.zones if found else ()
        self.operative.offer({name: name for name in names}, found and found.operative)
        self.place.setEnabled(bool(found and found.placing))
        super().refresh()
