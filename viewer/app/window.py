"""The main window: click a shooter, then a target."""

import signal
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QMainWindow,
    QMessageBox,
    QWidget,
)

from viewer.app.verdict_panel import VerdictPanel
from viewer.app.viewport import Viewport
from viewer.render.picture import save_picture
from viewer.render.stage import stage
from viewer.render.views import View
from viewer.sight.referee import answer
from viewer.sight.ruling import Sighting
from viewer.table.errors import BadInputError
from viewer.table.operatives import Operative
from viewer.table.scene import Question, Scene, load_scene
from viewer.table.standing import warnings
from viewer.table.weapons import WeaponRules

_HELP = (
    "Click a shooter, then a target.    Drag: orbit    Right-drag or Shift-drag: pan    Wheel: zoom"
)
_CARD_WIDTH = 430


class Window(QMainWindow):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.viewport, self.panel = Viewport(scene.table), VerdictPanel()
        self.viewport.clicked.connect(self._pick)
        middle = QWidget()
        row = QHBoxLayout(middle)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.viewport, 1)
        row.addWidget(self.panel)
        self.setCentralWidget(middle)
        self.statusBar().addWidget(QLabel(_HELP))
        self._build_toolbar()
        self.resize(1280, 760)
        self._show_scene(scene)

    def _build_toolbar(self) -> None:
        self.toolbar = self.addToolBar("Tools")
        self.toolbar.setMovable(False)
        self.toolbar.toggleViewAction().setVisible(False)
        self._add("Open...", "Ctrl+O", self._choose_scene)
        self._add("Save picture...", "Ctrl+P", self._choose_picture)
        self.toolbar.addSeparator()
        self._add("Whole table", "0", partial(self.viewport.set_view, View.ORBIT, True))
        views = [
            self._add(view.title(), str(key), partial(self.viewport.set_view, view))
            for key, view in enumerate(View, 1)
        ]
        self.toolbar.addSeparator()
        self._need_ruling = [views[-1], self._add("Swap", "S", self._swap)]
        self._add("Clear", "Esc", partial(self._wait_for_target, None))
        self.toolbar.addSeparator()
        self.weapons = QComboBox()
        self.weapons.setMinimumWidth(200)
        self.weapons.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.weapons.activated.connect(self._change_weapon)
        self.toolbar.addWidget(QLabel(" Weapon: "))
        self.toolbar.addWidget(self.weapons)

    def _add(self, text: str, shortcut: str, act: Callable[[], None]) -> QAction:
        action = self.toolbar.addAction(text)
        action.setShortcut(shortcut)
        action.setToolTip(f"{text.rstrip('.')} ({shortcut})")
        action.triggered.connect(lambda: act())
        return action

    def _show_scene(self, scene: Scene) -> None:
        self.scene, self._warnings = scene, warnings(scene.table)
        self.setWindowTitle(f"{scene.name} - Sightline")
        if self.viewport.painter.table is not scene.table:
            self.viewport.show_table(scene.table)
        self._wait_for_target(None)
        if scene.questions:
            self._ask(scene.questions[0])
            self.viewport.set_view(View.ORBIT)

    def _wait_for_target(self, shooter: Operative | None) -> None:
        self._shooter = shooter
        self._question: Question | None = None
        self.ruling: Sighting | None = None
        prompt = (
            f"{shooter.name} is the shooter. Now click a target." if shooter else "Click a shooter."
        )
        if not self.scene.table.operatives:
            prompt = "There are no operatives in this scene."
        self.panel.show_prompt(prompt, self._warnings)
        self._refresh()

    def _ask(self, question: Question) -> None:
        self._shooter, self._question = None, question
        self.ruling = answer(self.scene.table, question)
        self.panel.show_ruling(self.ruling, question.weapon, self._warnings)
        self._refresh()

    def _refresh(self) -> None:
        self.viewport.show_ruling(self.ruling, self._shooter)
        for action in self._need_ruling:
            action.setEnabled(self.ruling is not None)
        question = self._question
        card = question and question.shooter.datacard
        self.weapons.clear()
        listed = question and question.rules.rules and not question.weapon
        self.weapons.addItem("The scene's rules" if listed else "No special rules")
        self.weapons.addItems([each.name for each in card.weapons if each.ranged] if card else [])
        self.weapons.setCurrentText((question and question.weapon) or "")
        self.weapons.setEnabled(self.weapons.count() > 1)

    def _pick(self, operative: Operative) -> None:
        if self._shooter is None:
            self._wait_for_target(operative)
        elif operative is self._shooter:
            self._wait_for_target(None)
        else:
            self._ask(self._usual_question(self._shooter, operative))

    def _usual_question(self, shooter: Operative, target: Operative) -> Question:
        """The scene's own question about this pair, if it has one."""
        own = (q for q in self.scene.questions if q.shooter is shooter and q.target is target)
        return next(own, Question(shooter, target))

    def _swap(self) -> None:
        if self._question and isinstance(self._question.target, Operative):
            self._ask(self._usual_question(self._question.target, self._question.shooter))

    def _change_weapon(self, index: int) -> None:
        if (question := self._question) and index > 0:
            weapon = question.shooter.ranged_weapon(self.weapons.itemText(index))
            self._ask(replace(question, weapon=weapon.name, rules=weapon.rules))
        elif question and question.weapon:
            self._ask(replace(question, weapon=None, rules=WeaponRules()))

    def _choose_scene(self) -> None:
        path, _ = QFileDialog.getOpenFileName(self, "Open a scene", "", "Scenes (*.yaml *.yml)")
        if path:
            self._reporting_faults(lambda: self._show_scene(load_scene(path)))

    def _choose_picture(self) -> None:
        path, _ = QFileDialog.getSaveFileName(self, "Save the picture", "ruling.png", "*.png")
        if path and (image := self.viewport.image):
            if self.ruling and self._question:
                width = round(_CARD_WIDTH * self.devicePixelRatioF())
                painter, weapon = self.viewport.painter, self._question.weapon
                image = painter.with_card(self.scene.name, self.ruling, weapon, image, width)
            file = Path(path) if Path(path).suffix else Path(f"{path}.png")
            self._reporting_faults(partial(save_picture, image, file))

    def _reporting_faults(self, act: Callable[[], None]) -> None:
        try:
            act()
        except BadInputError as error:
            box = QMessageBox(QMessageBox.Icon.Warning, "Sightline", str(error), parent=self)
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.open()


def run(scene: Scene) -> int:
    application = QApplication.instance() or QApplication(["Sightline"])
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C
    stage()  # if nothing can draw, say so before a window opens
    window = Window(scene)
    window.show()
    return application.exec()
