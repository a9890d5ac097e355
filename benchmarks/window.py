"""The window on Volkus with 24 miniatures, with a 1280 x 720 view: frames, lag, start-up, memory.

The pointer is moved a step, the frame is drawn, and so on, as fast as the window allows.
"""

import gc
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from placements import place
from report import Report
from viewer.api import Scene, load_scene, parse_scene, save_scene
from viewer.app.referee_link import RefereeLink
from viewer.app.window import Window
from viewer.render.stage import stage
from viewer.sight.visibility import look
from viewer.table import editing

_SIZE = 1280, 720
_STEPS = 100
_LEFT, _PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
# The real command, which says when its window has been drawn and its other process has ruled.
_START = """
import os, sys
from viewer.cli import display, main
from viewer.app.viewport import Viewport

painted = Viewport.paintEvent
def paint(self, event):
    painted(self, event)
    if self.bench.findings.warnings is not None:
        os._exit(0)
Viewport.paintEvent = paint
if os.environ["QT_QPA_PLATFORM"] == "offscreen":
    display.obstacle = lambda: None
main(sys.argv[1:])
"""


def _scene() -> Scene:
    table = place(load_scene("volkus/layout-1").table, seed=1)
    rows = []
    for each in table.operatives:
        assert each.datacard is not None
        team = "gellerpox" if each.side == "b" else "death-korps"
        rows.append(
            f"- {{name: {each.name}, side: {each.side}, model: {team}/{each.datacard.name}, "
            f"at: {[float(x) for x in each.pose.at]}, facing: {each.pose.degrees}, "
            f"order: {each.order}}}"
        )
    scene = parse_scene("units: mm\nkillzone: volkus/layout-1\noperatives:\n" + "\n".join(rows))
    return editing.with_keys(scene, name="Benchmark")


def _until(done: Callable[[], bool]) -> None:
    while not done():
        QTest.qWait(5)


class _User:
    def __init__(self, window: Window) -> None:
        self.window, self.view, self.bench = window, window.viewport, window.bench
        self.lags: list[float] = []

    def spot(self, at: Iterable[float]) -> QPoint:
        x, y = self.view.camera.pixels(np.array([list(at)]), _SIZE)[0]
        return self.view.mapTo(self.window, QPoint(round(x), round(y)))

    def drag(self, path: list[QPoint]) -> float:
        """Frames a second. Notes how long each move waited to be drawn with a ruling as new."""
        handle, waiting = self.window.windowHandle(), []
        QTest.mouseMove(handle, path[0])
        QTest.mousePress(handle, _LEFT, _PLAIN, path[0])
        frames, start = stage().frames, time.perf_counter()
        for spot in path[1:]:
            moved, before = time.perf_counter(), self.bench.scene
            QTest.mouseMove(handle, spot)
            if self.bench.scene is not before:
                waiting.append((self.bench.scene, moved))
            QApplication.processEvents()
            drawn = self.view.subject.ruling
            ruled = [
                i
                for i, (e, _) in enumerate(waiting)
                if drawn and drawn.target in e.table.operatives
            ]
            for _ in range(ruled[0] + 1 if ruled else 0):
                self.lags.append(1000 * (time.perf_counter() - waiting.pop(0)[1]))
        rate = min(stage().frames - frames, len(path) - 1) / (time.perf_counter() - start)
        self.window.cancel()
        QTest.mouseRelease(handle, _LEFT, _PLAIN, path[-1])
        _until(lambda: self.bench.findings.done and self.view.is_still)
        return rate


def _peak_megabytes(pid: int) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def _start_up(file: Path) -> float:
    times = []
    for _ in range(4):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", _START, file], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return float(np.median(times[1:]))


def main(folder: Path) -> bool:
    os.environ["SIGHTLINE_LIBRARY"] = str(folder)
    os.environ.setdefault("QT_QPA_PLATFORM", "xcb" if os.environ.get("DISPLAY") else "offscreen")
    report, scene = Report(f"The window, on {os.environ['QT_QPA_PLATFORM']}"), _scene()
    application, referee = QApplication([]), RefereeLink()
    window = Window(scene, referee)
    window.viewport.setFixedSize(*_SIZE)
    window.resize(window.minimumSizeHint())
    window.show()
    gc.freeze()  # as `window.run` does
    user, bench, table = _User(window), window.bench, scene.table
    _until(lambda: window.palette_panel.shelf.is_drawn)
    orbits, drags = [], []
    for target in table.operatives[1::4]:
        shooters = table.operatives[::2]
        bench.ask(
            next((e for e in shooters if look(table, e, target).visible), shooters[0]), target
        )
        _until(lambda: bench.findings.done)
        window.viewport.look("table")
        head = user.spot(target.head.bounds.mean(axis=0))
        turns = np.linspace(0, 2 * np.pi, _STEPS)
        circle = [QPoint(round(70 * np.sin(e)), round(45 * (np.cos(e) - 1))) for e in turns]
        drags.append(user.drag([head + each for each in circle]))
        window.menus.actions["orbit"].trigger()
        corner = window.viewport.mapTo(window, QPoint(3, 3))
        orbits.append(user.drag([corner + QPoint(8 * step, 0) for step in range(_STEPS)]))
    report.target("Frames a second while orbiting, slowest of 6", min(orbits), 20, "", least=True)
    report.target("Frames a second while dragging, slowest of 6", min(drags), 20, "", least=True)
    report.note("Moves timed", f"{len(user.lags):7d}")
    report.note("Ruling drawn behind the pointer, median", f"{np.median(user.lags):7.1f} ms")
    report.target("  95th percentile", float(np.percentile(user.lags, 95)), 100, "ms")
    report.target("  slowest", max(user.lags), 100, "ms")
    frames = stage().frames
    QTest.qWait(3000)
    report.target("Frames drawn in 3 idle seconds", stage().frames - frames, 0, "")
    if sys.platform == "linux":
        memory = _peak_megabytes(os.getpid()) + _peak_megabytes(referee.process.processId())
        report.target("Peak memory of both processes", memory, 800, "MB")
    save_scene(window.document.scene, folder / "scene.yaml")
    window.filing.recovery.discard()
    referee.close()
    application.processEvents()
    report.target("Warm start to the first live ruling", _start_up(folder / "scene.yaml"), 4, "s")
    return report.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(main(Path(temporary)))
