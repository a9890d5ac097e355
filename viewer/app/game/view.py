"""The game's 3D view."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QResizeEvent

from viewer.app.canvas import Canvas
from viewer.app.game.open_offers import OpenOffers
from viewer.app.orbiting import Held, OrbitView
from viewer.geometry.camera import Camera
from viewer.render import figures
from viewer.render.playback import overlay
from viewer.render.playback.animation import GameFrame
from viewer.render.playback.playhead import Playhead
from viewer.workspace.game.highlights import Highlights
from viewer.workspace.game.interaction import Interaction
from viewer.workspace.pointer import Pointer
from viewer.workspace.tools.tool import Drag


class GameView(OrbitView):
    """Draws the playhead's frame with its highlights, and passes on what the mouse does."""

    card_wanted = Signal()  # of the figure that has been selected

    def __init__(self, interaction: Interaction) -> None:
        super().__init__()
        self._interaction, self._playback = interaction, interaction.playback
        self._highlights = Highlights(interaction)
        self.frame = self._head.frame  # as last drawn
        self._due: tuple[GameFrame, Camera] | None = None
        self.open_offers = OpenOffers(interaction, self)
        self.open_offers.installEventFilter(self)
        self._playback.moved.connect(self._moved)
        interaction.changed.connect(self._redraw)
        interaction.prompted.connect(self._asked)
        interaction.session.opened.connect(self._prepare)

    def _prepare(self) -> None:
        """Or the first jump past the set-up would wait for every miniature's paint."""
        for miniature in self._head.timeline.miniatures():
            figures.painted(miniature)

    @property
    def _head(self) -> Playhead:
        return self._playback.head

    @property
    def camera(self) -> Camera:
        return self._head.camera

    @camera.setter
    def camera(self, camera: Camera) -> None:
        self._head.take_camera(camera)
        self._playback.refresh()

    def _moved(self) -> None:
        frame, camera = self._head.frame, self.camera
        if not self._due or frame is not self._due[0] or camera is not self._due[1]:
            self._swinging = self._due is not None and self._due[1] is not camera
            self._due = frame, camera
            self._redraw()

    def _asked(self) -> None:
        prompt = self._interaction.prompt
        is_aiming = prompt and prompt.is_aimed
        self.setCursor(Qt.CursorShape.CrossCursor if is_aiming else Qt.CursorShape.ArrowCursor)

    def _smooth(self) -> None:
        """A smooth picture takes long enough to make the next clip stutter."""
        if not self._playback.is_running or self._head.clip.cue:
            super()._smooth()
        elif self._swinging:
            self._swinging = False
            self._redraw()
        else:
            self._settling.start()

    def _paint(self, canvas: Canvas, hurried: bool) -> None:
        self.frame = self._highlights.frame()
        covered = overlay.boxes(self._cards(), canvas.ratio / self.devicePixelRatioF())
        if self.open_offers.isVisible():
            corner = QPointF(self.open_offers.geometry().bottomRight()) * canvas.ratio
            covered.append((0, 0, corner.x() + 2, corner.y() + 2))
        content = overlay.with_wounds(self.frame)
        self.painter.paint(content, self.camera, canvas.image, canvas.ratio, hurried, None, covered)

    def _cards(self) -> Iterator[overlay.Pasted]:
        ratio = self.devicePixelRatioF()
        size = round(self.width() * ratio), round(self.height() * ratio)
        if self._interaction.reach.request:  # its panel has the verdict, as the mover sees it
            return iter(())
        corner = QPointF(self.open_offers.geometry().bottomRight()) * ratio
        taken = [(0.0, 0.0, corner.x(), corner.y())] * self.open_offers.isVisible()
        return overlay.cards(self.frame, self.camera, size, ratio, taken=taken)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Labels make way for the buttons over the view."""
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize):
            self._redraw()
        return False

    def _paint_over(self, painter: QPainter) -> None:
        ratio = self.devicePixelRatioF()
        for card, left, top in self._cards():
            pixels = card.tobytes()
            image = QImage(pixels, *card.size, 4 * card.width, QImage.Format.Format_RGBA8888)
            image.setDevicePixelRatio(ratio)
            painter.drawImage(QPointF(left, top) / ratio, image)

    def resizeEvent(self, event: QResizeEvent) -> None:
        head = self._head
        was_whole = head.is_on_whole_table
        head.size = self._pixels()
        if was_whole:
            head.camera = head.whole_table()
        self._redraw()

    def leaveEvent(self, event: QEvent) -> None:
        self._interaction.leave()

    def pointer(self, position: QPointF, held: Held = Held.NoModifier) -> Pointer:
        keys = bool(held & Held.ShiftModifier), bool(held & Held.ControlModifier)
        shown = self._pixels(), self.camera, self.frame.subject, self._tags
        return Pointer((position.x(), position.y()), *shown, None, *keys)

    def _hover(self, at: Pointer) -> None:
        self._interaction.hover(at)

    def _take_hold(self, start: Pointer) -> Drag | None:
        return self._interaction.drag if self._interaction.start_drag(start) else None

    def _drop(self, at: Pointer) -> None:
        self._interaction.drop(at)

    def _click(self, at: Pointer) -> None:
        self._interaction.click(at)
        if at.control and self._interaction.selected:
            self.card_wanted.emit()
