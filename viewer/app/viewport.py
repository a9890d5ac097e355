"""The 3D view. It draws only when something has changed, and hands the pointer to the tool."""

import math
from dataclasses import replace
from typing import Literal

import numpy as np
from PIL import Image
from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from viewer.app import moves
from viewer.app.pointer import Pointer
from viewer.app.showing import draw_known_points, subject_of
from viewer.app.tools.tool import Drag, Hand
from viewer.app.widgets import Canvas
from viewer.render.camera import Size
from viewer.render.lettering import Box
from viewer.render.photo import Backdrop, photo_of
from viewer.render.picture import Painter, Subject
from viewer.render.stage import stage
from viewer.render.views import View, camera_for
from viewer.sight.ruling import Sighting

Outlook = View | Literal["table", "photo"]

_DEGREES_A_PIXEL = 0.3
_ZOOM_A_NOTCH = 1.15
_SETTLING = 160  # ms of stillness, after which the picture is drawn once more, smoothly
_SWINGING_PIXELS = 330_000  # in a frame while the camera moves, with no graphics card
_ARROWS = {
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_Button = Qt.MouseButton
_Held = Qt.KeyboardModifier


class Viewport(QWidget):
    looked = Signal()  # the outlook has changed
    menu_wanted = Signal(object)  # the pointer

    def __init__(self, hand: Hand) -> None:
        super().__init__()
        self.hand, self.bench, self.painter = hand, hand.bench, Painter()
        self.setMinimumSize(320, 240)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName("The table")
        self.subject = Subject(self.bench.table)  # as last drawn
        self.backdrop: Backdrop | None = None
        self.opacity = Backdrop.opacity
        self._canvas: Canvas | None = None
        self._is_stale, self._is_painting = True, False
        self._tags: dict[str, Box] = {}
        self._hurried = self._swinging = False
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING)
        self._settling.timeout.connect(self._smooth)
        self._press: Pointer | None = None
        self._drag: Drag | None = None
        self._moves_camera = False
        self._last = QPointF()
        self.bench.redrawn.connect(self._redraw)
        self.bench.document.opened.connect(self._opened)
        hand.changed.connect(self._tool_changed)
        self._opened()

    def _opened(self) -> None:
        self.look(View.ORBIT if self.bench.dispute else "table")

    def _tool_changed(self) -> None:
        self._drag = None
        self.setCursor(
            Qt.CursorShape.ArrowCursor if self.hand.is_free else Qt.CursorShape.CrossCursor
        )
        if (wanted := self.hand.tool.on_photo) is not None and wanted != bool(self.backdrop):
            self.look("photo" if wanted else "table")

    def look(self, outlook: Outlook) -> None:
        self.outlook: Outlook | None = outlook
        ruling = None if outlook == "table" else self.bench.ruling
        # Until the user moves the camera, it keeps this framed as the window is resized.
        self._framed: tuple[Sighting | None] | None = (ruling,)
        self._frame_it()
        self.looked.emit()
        self._redraw()

    def _frame_it(self) -> None:
        if self._framed is None:
            return
        view = self.outlook if isinstance(self.outlook, View) else View.ORBIT
        self.camera = camera_for(view, self.bench.table, self._framed[0], self._pixels())
        photo = photo_of(self.bench.scene) if self.outlook == "photo" else None
        self.backdrop = Backdrop.whole(photo, self._pixels()) if photo else None

    def _catch_up(self) -> None:
        """The head and the section follow the ruling, and the photo view follows the photo."""
        if self.backdrop:
            photo = photo_of(self.bench.scene)
            if photo is None or photo.image is not self.backdrop.photo.image:
                self.look("photo" if photo else "table")
        if self.backdrop and (photo := photo_of(self.bench.scene)):
            self.backdrop = replace(self.backdrop, photo=photo, opacity=self.opacity)
            self.camera = self.backdrop.camera or self.camera
        elif self.camera.in_head or self.camera.section:
            ruling, drawn = self.bench.ruling, self.subject.ruling
            if self.bench.question is None or self.bench.surveying:
                self.look("table")
            elif ruling and (drawn is None or _places(ruling) != _places(drawn)):
                self.look(View.HEAD if self.camera.in_head else View.SIDE)

    def _pixels(self) -> Size:
        return self.width(), self.height()

    @property
    def is_still(self) -> bool:
        return not (self._is_stale or self._hurried)

    def _redraw(self) -> None:
        self._is_stale, self._hurried = True, True
        self._settling.stop()
        if not self._is_painting:
            self.update()

    def _smooth(self) -> None:
        self._is_stale, self._hurried, self._swinging = True, False, False
        self.update()

    def _ratio(self) -> float:
        """Pixels drawn to each of the widget's. While things move, they are fewer."""
        if not self._hurried:
            return self.devicePixelRatioF()
        if self._swinging and not self._drag and stage().is_software:
            return min(1, math.sqrt(_SWINGING_PIXELS / (self.width() * self.height())))
        return 1

    def _blank(self, ratio: float, old: Canvas | None = None) -> Canvas:
        size = round(self.width() * ratio), round(self.height() * ratio)
        return old if old and (old.image.size, old.ratio) == (size, ratio) else Canvas(size, ratio)

    def _draw(self, canvas: Canvas, hurried: bool, handles: bool) -> None:
        self._catch_up()
        self.subject = subject_of(self.hand, handles and not self.camera.in_head)
        image, ratio, backdrop = canvas.image, canvas.ratio, self.backdrop
        if backdrop and backdrop.photo.fit is None:
            image.paste(backdrop.picture(image.size))
        else:
            self.painter.paint(self.subject, self.camera, image, ratio, hurried, backdrop)
        if backdrop and handles:
            draw_known_points(image, backdrop, ratio)
        self._tags = {
            name: (box[0] / ratio, box[1] / ratio, box[2] / ratio, box[3] / ratio)
            for name, box in self.painter.tags.items()
        }

    def picture(self, handles: bool = True) -> Image.Image:
        self._draw(canvas := self._blank(self.devicePixelRatioF()), False, handles)
        return canvas.image.convert("RGB")

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_stale or self._canvas is None:
            if self._drag:  # a ruling that has just come is drawn now, not a frame later
                self._is_painting = True
                self.bench.referee.listen()
                self._is_painting = False
            self._canvas = self._blank(self._ratio(), self._canvas)
            self._draw(self._canvas, self._hurried, handles=True)
            self._is_stale = False
            if self._hurried:
                self._settling.start()
        with QPainter(self) as painter:
            shown = self._canvas.shown
            if self._canvas.ratio < 1:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                shown = shown.convertToFormat(QImage.Format.Format_RGB32)  # it stretches quicker
            painter.drawImage(self.rect(), shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._frame_it()
        self._redraw()

    def pointer(self, position: QPointF, held: _Held = _Held.NoModifier) -> Pointer:
        self._catch_up()
        bench = self.bench
        return Pointer(
            (position.x(), position.y()),
            self._pixels(),
            self.camera,
            replace(self.subject, table=bench.table, cut_at=bench.aids.cut_at),
            self._tags,
            self.backdrop,
            bool(held & _Held.ShiftModifier),
            bool(held & _Held.ControlModifier),
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._drag is None:
            self._last = event.position()
            self._press = self.pointer(event.position(), event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, step = self.pointer(event.position(), event.modifiers()), event.position() - self._last
        if not event.buttons():
            self.hand.tool.hover(at)
            return
        is_plain = event.buttons() == _Button.LeftButton and not at.shift
        if self._press:
            if step.manhattanLength() < QApplication.startDragDistance() / 2:
                return
            self._drag = self.hand.tool.drag(self._press) if is_plain else None
            self._press, self._moves_camera = None, self._drag is None
        self._last = event.position()
        if self._drag:
            if self._settling.isActive():  # a figure that is stuck at a wall is not at rest
                self._settling.start()
            self._drag(at)
        elif self._moves_camera:
            self._move_camera(step, is_plain)

    def _move_camera(self, step: QPointF, is_plain: bool) -> None:
        self._framed, self._swinging, size = None, True, self._pixels()
        if self.backdrop:
            self.backdrop = self.backdrop.panned(step.x(), step.y(), size)
        elif is_plain and not self.camera.in_head:
            step *= _DEGREES_A_PIXEL
            self.camera, self.outlook = self.camera.orbited(step.x(), step.y()), None
            self.looked.emit()
        else:
            self.camera = self.camera.panned(step.x(), step.y(), size)
        self._redraw()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = self.pointer(event.position(), event.modifiers())
        was_click, self._press = self._press, None
        if event.button() == _Button.LeftButton and (drag := self._drag):
            self._drag = None
            drag(at)
            self.hand.tool.drop(at)
        elif was_click and event.button() == _Button.LeftButton:
            self.hand.tool.click(at)
        elif was_click and event.button() == _Button.RightButton:
            self.menu_wanted.emit(at)

    def wheelEvent(self, event: QWheelEvent) -> None:
        factor, at = _ZOOM_A_NOTCH ** (event.angleDelta().y() / 120), self.pointer(event.position())
        self._framed, self._swinging = None, True
        if self.backdrop:
            self.backdrop = self.backdrop.zoomed(factor, at.pixel, at.size)
        else:
            self.camera = self.camera.zoomed_at(factor, at.pixel, at.size)
        self._redraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (arrow := _ARROWS.get(Qt.Key(event.key()))) is None or self._drag:
            super().keyPressEvent(event)
            return
        # Along whichever edge of the board runs most nearly that way on the screen.
        right = self.camera.axes[0, :2]
        way = arrow[0] * right + arrow[1] * np.array([-right[1], right[0]])
        axis, step = int(np.abs(way).argmax()), np.zeros(3)
        step[axis] = np.sign(way[axis])
        for _ in range(10 if event.modifiers() & _Held.ShiftModifier else 1):
            moves.nudge(self.bench, step)


def _places(ruling: Sighting) -> object:
    return ruling.shooter, ruling.target, ruling.line
