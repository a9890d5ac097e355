"""The team builder: units to the left, the one that is selected to the right, and the bill."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDialog, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from viewer.app import dialogs
from viewer.app.raiders.kit import KitPanel
from viewer.app.raiders.profiles import ProfileDialog
from viewer.app.widgets import Choice, Text, button, column, row
from viewer.render import palette
from viewer.rules.classic.raid.files import rosters
from viewer.rules.classic.raid.files.drafts import Draft, Spot
from viewer.rules.classic.raid.files.rosters import MOST_PLACES, MOST_POINTS, Raider, Team
from viewer.rules.classic.raid.files.specs import TeamFile

_SPOT = Qt.ItemDataRole.UserRole


def _kit(raider: Raider, takes: list[str], is_leader: bool) -> str:
    silenced = (f"silenced {each.lower()}" for each in sorted(raider.silenced))
    return ", ".join([*["Leader"] * is_leader, *takes, *raider.upgrades, *silenced])


class TeamBuilder(QDialog):
    def __init__(self, parent: QWidget, spec: TeamFile | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Build a team")
        self.draft, self.saved = Draft(spec), ""
        self._untouched = self.draft.spec.model_copy(deep=True)
        self._opened = self.draft.content()  # a file that holds just this may be replaced
        self.name = QLineEdit(self.draft.spec.name, maxLength=40)
        self.name.setAccessibleName("Name")
        self.name.textEdited.connect(self._rename)
        self.ready, self.units = (
            Choice("Start from", self._start_from),
            Choice("Add a unit", self._add),
        )
        known = {name: rosters.title_of(name) for name in rosters.known_teams()}
        self.ready.offer({None: "Start from\u2026", "": "Nothing"} | known, None)
        self.tree, self.kit = self._tree(), KitPanel()
        self.kit.changed.connect(self.show_team, Qt.ConnectionType.QueuedConnection)
        self.bill, self.faults = Text(size=1.2, bold=True), Text(colour=palette.NO)
        self.faults.setMinimumHeight(3 * self.faults.fontMetrics().lineSpacing())
        self.faults.setAlignment(Qt.AlignmentFlag.AlignTop)
        actions = {
            "Add a profile\u2026": self._add_profile,
            "Use this team": self.accept,
            "Cancel": self.reject,
        }
        self.buttons = {text: button(text, act) for text, act in actions.items()}
        for each in self.buttons.values():
            each.setAutoDefault(False)
        adding, *closing = self.buttons.values()
        column(left := QWidget(), row(self.name, self.ready), self.tree, row(self.units, adding))
        self.kit.setFixedWidth(400)
        top = row(left, self.kit, stretch=0)
        column(self, top, self.faults, row(self.bill, *closing, stretch=0), margin=10).setStretch(
            0, 1
        )
        self.resize(1020, 700)
        self.show_team(Spot(0, 0))

    def _tree(self) -> QTreeWidget:
        tree = QTreeWidget()
        tree.setRootIsDecorated(False)
        tree.setItemsExpandable(False)
        tree.setAccessibleName("Models")
        tree.setHeaderLabels(["Model", "Points", "Kit"])
        for index in (0, 1):
            tree.header().setSectionResizeMode(index, QHeaderView.ResizeMode.ResizeToContents)
        tree.currentItemChanged.connect(self._selected)
        return tree

    def _selected(self, item: QTreeWidgetItem | None) -> None:
        self.kit.show_kit(self.draft, Spot(*item.data(0, _SPOT)) if item else None)

    def _rename(self, text: str) -> None:
        self.draft.spec.name = " ".join(text.split()) or "My team"

    def _start_from(self, name: str | None) -> None:
        with dialogs.working(self):
            if name is not None:
                self.draft = Draft(
                    rosters.read_team(rosters.known_teams()[name]).spec if name else None
                )
                self._opened = self.draft.content()
                self.name.setText(self.draft.spec.name)
                self.show_team(Spot(0, 0))
        self.ready.setCurrentIndex(0)

    def _add(self, name: str | None) -> None:
        if name:
            self.show_team(self.draft.add_unit(name))

    def _add_profile(self) -> None:
        dialog = ProfileDialog(self, self.draft)
        if dialog.exec():
            self.show_team(dialog.added)
        dialog.deleteLater()

    def _list(self, team: Team) -> dict[Spot, QTreeWidgetItem]:
        raiders, items = self.draft.raiders(team), {}
        for index, squad in enumerate(self.draft.spec.units):
            head = items[Spot(index)] = QTreeWidgetItem(
                self.tree, [squad.unit, "", ", ".join(squad.extras)]
            )
            head.setForeground(0, QColor(*palette.ZONE))
            for place, each in enumerate(squad.models):
                cells = [each.name or each.model, "", ", ".join(each.takes)]
                if raider := raiders.get(Spot(index, place)):
                    cells = [
                        raider.name,
                        str(raider.points),
                        _kit(raider, each.takes, raider is team.leader),
                    ]
                items[Spot(index, place)] = QTreeWidgetItem(head, cells)
            head.setText(1, str(team.prices.get(index, "")))
        for where, _ in team.faults:
            if len(where) > 1:
                items[Spot(*map(int, where[1::2]))].setForeground(0, QColor(*palette.NO))
        return items

    def show_team(self, selected: Spot | None) -> None:
        team = self.draft.team()
        self.tree.blockSignals(True)
        self.tree.clear()
        items = self._list(team)
        for spot, item in items.items():
            item.setData(0, _SPOT, list(spot))
        self.tree.expandAll()
        current = items.get(selected) if selected else None
        if current := current or next(iter(items.values()), None):
            self.tree.setCurrentItem(current)
        self.tree.blockSignals(False)
        self._selected(current)
        self.units.offer(
            {None: "Add a unit\u2026"} | {each: each for each in sorted(self.draft.codex.units)},
            None,
        )
        bill = f"{team.points} of {MOST_POINTS} points, {team.places} of {MOST_PLACES} places"
        self.bill.say(bill, palette.NO if team.faults else palette.YES)
        self.faults.say(
            "\n".join(f"{e[0].upper()}{e[1:].rstrip('.')}." for _, e in team.faults[:3])
        )

    def accept(self) -> None:
        """An illegal team stays open, so that nothing is lost."""
        if self.draft.would_replace(self._opened) and not self.draft.team().faults:
            text = f"You already have a team called {self.draft.spec.name}."
            if dialogs.ask(self, text, ("Rename this one", "Replace it", "Cancel")) != "Replace it":
                return
        with dialogs.working(self):
            self.saved = self.draft.save()
            super().accept()

    def reject(self) -> None:
        answer = "Discard"
        if self.draft.spec != self._untouched:
            answer = dialogs.ask(
                self, "This team has changes.", ("Use it", "Discard", "Go on building")
            )
        if answer == "Use it":
            self.accept()
        elif answer == "Discard":
            super().reject()
