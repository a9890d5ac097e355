"""The 3D view: orbit, pan, zoom, and clicks on operatives."""

import numpy as np
from PIL import Image
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from viewer.geometry.arrays import norm
from viewer.render.camera import Camera, Size
from viewer.render.picture import Painter
from viewer.render.views import View, camera_for
from viewer.sight.ruling import Sighting
from viewer.table.operatives import Operative
from viewer.table.table import Table

_DEGREES_A_PIXEL = 0.3
_ZOOM_A_NOTCH = 1.15
_NEAR_MISS = 14  # pixels; miniatures are thin, so a click beside one counts
_FAR = 20_000.0


class Viewport(QWidget):
    """Draws only when something has changed."""

    clicked = Signal(object)  # the operative

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.setMinimumSize(480, 360)
        self.image: Image.Image | None = None
        self._frame: QImage | None = None
        self._press: QPointF | None = None
        self._last = QPointF()
        self.show_table(table)

    def show_table(self, table: Table) -> None:
        self.painter = Painter(table)
        self.show_ruling(None, None)
        self.set_view(View.ORBIT)

    def show_ruling(self, ruling: Sighting | None, shooter: Operative | None) -> None:
        self._ruling, self._shooter = ruling, shooter
        self._redraw()

    def set_view(self, view: View, whole_table: bool = False) -> None:
        ruling = None if whole_table else self._ruling
        self._move(camera_for(view, self.painter.table, ruling, self._pixels()))
        # Until the user moves the camera, it keeps the view framed as the window is resized.
        self._framed: tuple[View, Sighting | None] | None = view, ruling

    def _move(self, camera: Camera) -> None:
        self.camera, self._framed = camera, None
        self._redraw()

    def _redraw(self) -> None:
        self._frame = None
        self.update()

    def _pixels(self) -> Size:
        ratio = self.devicePixelRatioF()
        return round(self.width() * ratio), round(self.height() * ratio)

    def operative_at(self, position: QPointF) -> Operative | None:
        """By its name tag, its miniature, or failing those the nearest base or body."""
        ratio, size = self.devicePixelRatioF(), self._pixels()
        x, y = position.x() * ratio, position.y() * ratio
        for operative, (left, top, right, bottom) in self.painter.tags.items():
            if left <= x <= right and top <= y <= bottom:
                return operative
        start, way = self.camera.ray((x, y), size)
        found: list[tuple[int, float, Operative]] = []
        for each in self.painter.table.operatives:
            along = float(each.body.first_hits(start[None], start[None] + _FAR * way)[0][0])
            if 1 / _FAR < along < np.inf and norm(each.head.bounds.mean(axis=0) - start) > 8:
                found.append((0, along, each))
            points = [each.base.rim(np.arange(12) * np.pi / 6), each.base.centre[None]]
            points.append(each.pose.to_table(each.miniature.solid.landmarks))
            away = norm(self.camera.pixels(np.concatenate(points), size) - (x, y))
            if (away <= _NEAR_MISS * ratio).any():
                found.append((1, float(np.nanmin(away)), each))
        return min(found, key=lambda each: each[:2])[2] if found else None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._frame is None:
            ratio = self.devicePixelRatioF()
            size = self._pixels()
            self.image = self.painter.paint(self.camera, size, self._ruling, self._shooter, ratio)
            pixels = self.image.tobytes()
            self._frame = QImage(pixels, *size, 3 * size[0], QImage.Format.Format_RGB888).copy()
            self._frame.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._frame)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._framed:
            view, ruling = self._framed
            self.camera = camera_for(view, self.painter.table, ruling, self._pixels())
        self._redraw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press = self._last = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press is not None:
            if (
                event.position() - self._press
            ).manhattanLength() < QApplication.startDragDistance():
                return
            self._press = None
        step, self._last = event.position() - self._last, event.position()
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.buttons() == Qt.MouseButton.LeftButton and not shifted:
            step *= _DEGREES_A_PIXEL
            self._move(self.camera.orbited(step.x(), step.y()))
        elif event.buttons():
            self._move(self.camera.panned(step.x(), step.y(), (self.width(), self.height())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_click = self._press is not None and event.button() == Qt.MouseButton.LeftButton
        self._press = None
        if was_click and (operative := self.operative_at(event.position())):
            self.clicked.emit(operative)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._move(self.camera.zoomed(_ZOOM_A_NOTCH ** (event.angleDelta().y() / 120)))
