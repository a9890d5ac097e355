"""Small widgets. Whatever they show is plain text, since it may be the user's."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PIL import Image
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFocusEvent,
    QImage,
    QMouseEvent,
    QPalette,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from viewer.app.bench import Bench, Light
from viewer.geometry.units import UNITS, Tape, millimetres
from viewer.render import palette
from viewer.render.palette import Rgb

Line = tuple[str, Rgb, Light | None]  # a sentence, and what pointing at it lights up


def qt_image(image: Image.Image, ratio: float = 1.0) -> QImage:
    pixels = image.tobytes("raw", "BGRX")
    found = QImage(pixels, *image.size, 4 * image.width, QImage.Format.Format_RGB32).copy()
    found.setDevicePixelRatio(ratio)
    return found


class Canvas:
    """One block of memory that Pillow draws in and Qt shows. Copying it took a third of a frame."""

    def __init__(self, size: tuple[int, int], ratio: float) -> None:
        self._pixels = bytearray(4 * size[0] * size[1])
        self.image = Image.frombuffer("RGBX", size, self._pixels, "raw", "RGBX", 0, 1)
        self.image.readonly = 0
        self.shown = QImage(self._pixels, *size, 4 * size[0], QImage.Format.Format_RGBX8888)
        self.ratio = ratio


class Text(QLabel):
    def __init__(
        self, text: str = "", colour: Rgb = palette.TEXT, size: float = 1, bold: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # a long name must not widen the panel
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * size)
        font.setBold(bold)
        self.setFont(font)
        self._colour: Rgb | None = None
        self.say(text, colour)

    def say(self, text: str, colour: Rgb | None = None) -> None:
        self.setText(text)
        if colour and colour != self._colour:
            self._colour, colours = colour, self.palette()
            colours.setColor(QPalette.ColorRole.WindowText, QColor(*colour))
            self.setPalette(colours)


class Pointable(Text):
    """While it is pointed at, or tabbed to, the view lights up what it is about."""

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self._light: Light | None = None
        self.setMargin(3)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def tell(self, text: str, colour: Rgb, light: Light | None) -> None:
        self.say(text, colour)
        self._light = light
        if self in self._bench.lights:
            self._bench.light(self, light)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._bench.light(self, self._light)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._bench.light(self, self._light)

    def leaveEvent(self, event: QEvent) -> None:
        self._bench.light(self, None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._bench.light(self, None)

    def hideEvent(self, event: QEvent) -> None:
        self._bench.light(self, None)


class Sentences(QWidget):
    """A list that reuses its rows, as it changes many times a second during a drag."""

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench, self._column = bench, column(self, spacing=1)
        self.rows: list[Pointable] = []

    def tell(self, sentences: Sequence[Line]) -> None:
        while len(self.rows) < len(sentences):
            self.rows.append(Pointable(self._bench))
            self._column.addWidget(self.rows[-1])
        for row, sentence in zip(self.rows, sentences, strict=False):
            row.tell(*sentence)
        for index, row in enumerate(self.rows):
            row.setVisible(index < len(sentences))
        self.setVisible(bool(sentences))


class Choice(QComboBox):
    def __init__(self, name: str, chosen: Callable[[Any], object]) -> None:
        super().__init__()
        self._values: list[Any] = []
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)
        self.activated.connect(lambda index: chosen(self._values[index]))

    def offer(self, options: Mapping[Any, str], current: Any) -> None:
        if list(options.values()) != [self.itemText(each) for each in range(self.count())]:
            self.clear()
            self.addItems(list(options.values()))
            self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 30, 500))
        self._values = list(options)
        self.setCurrentIndex(self._values.index(current) if current in options else -1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a panel must not change the scene


class Field(QLineEdit):
    """Tells what was typed, on Enter or on leaving it."""

    def __init__(self, name: str, typed: Callable[[str], object]) -> None:
        super().__init__()
        self._typed = typed
        self.setAccessibleName(name)
        self.setMinimumWidth(44)
        self.editingFinished.connect(self._finish)

    def hold(self, text: str) -> None:
        """It leaves alone what is being typed."""
        if not self.isModified() and text != self.text():
            was_selected = self.hasSelectedText()
            self.setText(text)
            self.setCursorPosition(0)
            if was_selected:
                self.selectAll()

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self._typed(self.text())


class NumberField(Field):
    """A click selects it all, ready to be typed over."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if not self.isModified() and not self.hasSelectedText():
            self.selectAll()


class LengthField(NumberField):
    """A bare number is in the units that are shown; any other may be typed with its own."""

    def __init__(
        self, name: str, bench: Bench, typed: Callable[[float], object], unit: Tape | None = None
    ) -> None:
        super().__init__(name, self._read)
        self._bench, self._measured, self._unit = bench, typed, unit

    def _read(self, text: str) -> None:
        try:
            length = millimetres(text, self._unit or self._bench.table.tape)
        except ValueError as error:
            self._bench.changed.emit()
            self._bench.said.emit(f"{error}.")
        else:
            self._measured(length)

    def measure(self, length: float) -> None:
        unit = self._unit or self._bench.table.tape
        number = round(length / UNITS[unit], 2 if unit == "in" else 1) + 0.0
        self.hold(f"{number:g}" + ('"' if unit == "in" else " mm"))


def button(text: str, pressed: Callable[[], object]) -> QPushButton:
    found = QPushButton(text)
    found.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the arrow keys stay with the table
    found.clicked.connect(lambda: pressed())
    return found


def tick_box(text: str, ticked: Callable[[bool], object]) -> QCheckBox:
    found = QCheckBox(text)
    found.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    found.clicked.connect(lambda: ticked(found.isChecked()))
    return found


def progress_bar() -> QProgressBar:
    """A thin line, which keeps its place when there is nothing to wait for."""
    found = QProgressBar(textVisible=False)
    found.setFixedHeight(5)
    found.setStyleSheet(
        f"QProgressBar {{ border: 0; background: none; }}"
        f"QProgressBar::chunk {{ background: rgb{palette.FAN}; }}"
    )
    return found


def heading(text: str) -> Text:
    found = Text(text, palette.FAINT, bold=True)
    found.setContentsMargins(0, 6, 0, 0)
    return found


def column(owner: QWidget, *children: QWidget, spacing: int = 5, margin: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout(owner)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for child in children:
        layout.addWidget(child)
    return layout


def row(*children: QWidget, stretch: int | None = None) -> QWidget:
    """Fields and choices take the spare room, as does the child at `stretch`."""
    found = QWidget()
    layout = QHBoxLayout(found)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(4)
    for index, child in enumerate(children):
        layout.addWidget(child, int(index == stretch or isinstance(child, QComboBox | QLineEdit)))
    return found


def form(owner: QWidget, rows: Mapping[str, QWidget]) -> QFormLayout:
    layout = QFormLayout(owner)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setVerticalSpacing(4)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, widget in rows.items():
        layout.addRow(name, widget)
    return layout
