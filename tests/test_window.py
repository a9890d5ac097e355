"""The window, driven by mouse and key events."""

import numpy as np
import pytest
from PIL import Image

from positions import figure, scene

pytest.importorskip("PySide6.QtWidgets", exc_type=ImportError)

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QMessageBox

from viewer.api import load_scene
from viewer.app.window import Window
from viewer.table.library import EXAMPLE

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def opened(qtbot, loaded):
    window = Window(loaded)
    qtbot.addWidget(window)
    with qtbot.waitExposed(window):
        window.show()
    return window


@pytest.fixture
def window(qtbot):
    return opened(qtbot, load_scene(EXAMPLE))


def press(qtbot, window, text):
    (action,) = (each for each in window.toolbar.actions() if each.text() == text)
    qtbot.mouseClick(window.toolbar.widgetForAction(action), LEFT)
    window.viewport.repaint()


def on_screen(window, name):
    view = window.viewport
    middle = window.scene.table.operative(name).body.bounds.mean(axis=0)
    return view.camera.pixels(middle[None], (view.width(), view.height()))[0]


def click(qtbot, window, name):
    window.viewport.repaint()
    qtbot.mouseClick(window.viewport, LEFT, pos=QPoint(*on_screen(window, name).astype(int)))


def drag(qtbot, view, button, right, down):
    qtbot.mousePress(view, button, pos=QPoint(60, 60))
    qtbot.mouseMove(view, QPoint(60 + right, 60 + down))
    qtbot.mouseRelease(view, button, pos=QPoint(60 + right, 60 + down))


def test_it_opens_on_the_scenes_question(window):
    assert "Trooper to Mutant, with Lasgun\nCan shoot: in cover" in window.panel.text()


def test_a_name_tag_picks_its_operative(qtbot, window):
    window.viewport.repaint()
    left, top, _, _ = window.viewport.painter.tags[window.scene.table.operative("Mutant")]
    qtbot.mouseClick(window.viewport, LEFT, pos=QPoint(int(left) + 5, int(top) + 5))
    assert "Mutant is the shooter" in window.panel.text()


def test_click_a_shooter_then_a_target(qtbot):
    hulk = figure("Vulgrar", 200, 200, model="gellerpox/vulgrar", miniature=None)
    window = opened(qtbot, scene([hulk, figure("Trooper", 500, 300, side="red")]))
    click(qtbot, window, "Vulgrar")
    assert "Vulgrar is the shooter" in window.panel.text()
    click(qtbot, window, "Trooper")
    assert "Vulgrar to Trooper" in window.panel.text()
    assert "Out of range" not in window.panel.text()
    qtbot.keyClick(window.weapons, Qt.Key.Key_Down)
    assert "with Pyregut (standard)" in window.panel.text()
    assert "Out of range" in window.panel.text()
    press(qtbot, window, "Swap")
    assert "Trooper to Vulgrar" in window.panel.text()
    press(qtbot, window, "Clear")
    assert window.panel.text() == "Click a shooter."


def test_orbit_pan_and_zoom(qtbot, window):
    view, ruling = window.viewport, window.ruling
    heading = view.camera.heading
    drag(qtbot, view, LEFT, 100, 0)
    assert view.camera.heading == pytest.approx(heading - 30)

    before = on_screen(window, "Mutant")
    drag(qtbot, view, RIGHT, 80, 40)
    assert on_screen(window, "Mutant") - before == pytest.approx(np.array([80, 40]), rel=0.3)

    distance, spot = view.camera.distance, QPointF(50, 50)
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(view, QWheelEvent(spot, spot, QPoint(), QPoint(0, 120), *none, False))
    assert view.camera.distance < distance
    assert window.ruling is ruling


def test_each_view_is_a_different_picture(qtbot, window):
    pictures = set()
    for name in ("Whole table", "Orbit", "Top", "Side", "Head"):
        press(qtbot, window, name)
        pictures.add(window.viewport.image.tobytes())
    assert len(pictures) == 5


def test_save_a_picture_and_open_a_bad_file(qtbot, window, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "shot"), ""))
    window.viewport.repaint()
    press(qtbot, window, "Save picture...")
    assert Image.open(tmp_path / "shot.png").width > window.viewport.width()

    (tmp_path / "bad.yaml").write_text("terain: []")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "bad.yaml"), ""))
    press(qtbot, window, "Open...")
    assert "Did you mean 'terrain'?" in window.findChild(QMessageBox).text()
    assert window.scene.name == "Across the street"


def test_a_name_stays_text(qtbot):
    pair = [figure('<b>&"', 100, 100), figure("B", 300, 100)]
    window = opened(qtbot, scene(pair, questions=[{"from": '<b>&"', "to": "B"}]))
    assert '<b>&" to B' in window.panel.text()
    formats = {label.textFormat() for label in window.panel.findChildren(QLabel)}
    assert formats == {Qt.TextFormat.PlainText}
