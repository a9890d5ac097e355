"""The verdict and its reasons, beside the 3D view."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from viewer.render import evidence, palette
from viewer.render.lettering import verdict_colour
from viewer.render.palette import Rgb
from viewer.sight.ruling import Sighting


def _label(colour: Rgb, style: str = "", text: str = "") -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)  # names are the user's text, never markup
    label.setWordWrap(True)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    label.setStyleSheet(f"color: rgb{colour}; font-size: 14px; {style}")
    return label


class VerdictPanel(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFixedWidth(360)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def text(self) -> str:
        """All that it says."""
        page = self.widget()
        return "\n".join(label.text() for label in page.findChildren(QLabel)) if page else ""

    def show_prompt(self, prompt: str, warnings: Sequence[str]) -> None:
        self._fill([_label(palette.TEXT, "font-size: 18px;", prompt)], warnings, [])

    def show_ruling(self, ruling: Sighting, weapon: str | None, warnings: Sequence[str]) -> None:
        labels = [
            _label(palette.TEXT, "font-size: 15px; font-weight: bold;", ruling.heading(weapon)),
            _label(verdict_colour(ruling), "font-size: 22px; font-weight: bold;", ruling.verdict),
            *(_label(palette.TEXT, text=reason.text) for reason in ruling.reasons),
        ]
        self._fill(labels, warnings, evidence.legend(ruling))

    def _fill(
        self, labels: list[QLabel], warnings: Sequence[str], keys: list[tuple[Rgb, str]]
    ) -> None:
        page = QWidget()
        page.setStyleSheet(f"background: rgb{palette.PANEL};")
        column = QVBoxLayout(page)
        column.setContentsMargins(18, 18, 18, 18)
        column.setSpacing(11)
        for label in [*labels, *(_label(palette.MIXED, text=f"Warning: {w}") for w in warnings)]:
            column.addWidget(label)
        column.addStretch()
        for colour, meaning in keys:
            swatch = QFrame()
            swatch.setFixedSize(22, 10)
            swatch.setStyleSheet(f"background: rgb{colour};")
            row = QHBoxLayout()
            row.addWidget(swatch)
            row.addWidget(_label(palette.FAINT, text=meaning), 1)
            column.addLayout(row)
        self.setWidget(page)
