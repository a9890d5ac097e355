"""The parts of the panel in which a person answers: options, a list to fill, and dice."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QToolButton,
    QWidget,
)

from viewer.app.widgets import Dropdown, Text, button, column, heading, row
from viewer.games.engine.prompts import Offer, Prompt, Switch
from viewer.render import palette, planning
from viewer.workspace.game.countdown import Countdown
from viewer.workspace.game.interaction import Interaction

_SHORT_NOTE = 8  # letters; such a note, a cost, goes on the option's own line


class Form(QWidget):
    """The controls that answer one prompt. This one has none."""

    def accept(self) -> None:
        """What Enter does."""

    def press(self, number: int) -> None:
        """What a digit does."""

    def refresh(self) -> None:
        """Shows what the pointer has changed. The panel calls it, since forms come and go."""


class OfferRow(QFrame):
    """One option, with its keys and its note; or why it can't be taken."""

    def __init__(self, interaction: Interaction, offer: Offer, key: str, is_advised: bool) -> None:
        super().__init__()
        self._interaction, self.offer = interaction, offer
        self.late_odds = Text(size=0.92) if offer.has_late_odds else None
        self.setAccessibleName(offer.key)
        self.setProperty("kind", "barred" if offer.why_not else "advised" if is_advised else "open")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if offer.why_not:
            text = f"{offer.key}: " * (not offer.why_not.startswith(offer.key)) + offer.why_not
            column(self, Text(text, palette.FAINT, 0.92), margin=1)
            return
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        is_short = len(offer.note) <= _SHORT_NOTE
        title = Text(offer.key + f"  ({offer.note})" * bool(offer.note and is_short), bold=True)
        keys = Text(key, palette.FAN, 0.92)
        keys.setWordWrap(False)
        keys.setMinimumWidth(keys.sizeHint().width())
        top = QHBoxLayout()
        top.setSpacing(7)
        top.addWidget(title, 1)
        self.shortcuts = {one.key: self._shortcut(one) for one in offer.shortcuts}
        for shortcut in self.shortcuts.values():
            top.addWidget(shortcut)
        top.addWidget(keys)
        lines = [Text(offer.rule, palette.FAINT, 0.92)] * bool(offer.rule)
        lines += [Text(offer.note, size=0.92)] * (not is_short)
        lines += [self.late_odds] if self.late_odds else []
        layout = column(self, *lines, spacing=1, margin=4)
        layout.insertLayout(0, top)

    def _shortcut(self, offer: Offer) -> QToolButton:
        found = QToolButton()
        found.setText(offer.key)
        found.setToolTip(offer.rule)
        found.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        found.clicked.connect(lambda: self._interaction.choose(offer))
        return found

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(
            event.position().toPoint()
        ):
            self._interaction.choose(self.offer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._interaction.choose(self.offer)
        else:
            event.ignore()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._interaction.point_to(self.offer)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._interaction.point_to(self.offer)

    def leaveEvent(self, event: QEvent) -> None:
        self._interaction.point_to(None)


def _switch(interaction: Interaction, switch: Switch) -> QCheckBox:
    box = QCheckBox(str(switch.name))
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setChecked(switch.is_on)
    box.clicked.connect(lambda: interaction.reply(switch.answer))
    return box


class MoveOutlook(QWidget):
    """What the place that is pointed at would cost, and what may come of standing there."""

    def __init__(self, interaction: Interaction) -> None:
        super().__init__()
        self._interaction, self.cost, self.threats = interaction, Text(bold=True), Text()
        column(self, self.cost, self.threats)

    def refresh(self) -> None:
        """Shows the latest preview."""
        preview = self._interaction.preview
        is_legal = preview and preview.answer is not None
        self.cost.say(preview.text if preview else "", palette.YES if is_legal else palette.NO)
        threats = preview.threats if preview else None
        if preview and preview.risk:
            self.threats.say(preview.risk[0], planning.colour_of_risk(preview.risk[1]))
        elif threats:
            names = ", ".join(threat.name for threat in threats)
            self.threats.say(f"There, it could be shot by {names}.", palette.NO)
        else:
            safe = "There, no enemy could shoot it without moving."
            self.threats.say("" if threats is None else safe, palette.YES)


class PickForm(Form):
    """A list of options, of which one is taken."""

    def __init__(self, interaction: Interaction, prompt: Prompt) -> None:
        super().__init__()
        self._interaction, self._prompt = interaction, prompt
        self._open = [offer for offer in prompt.offers if not offer.why_not]
        self.rows: dict[str, OfferRow] = {}
        layout = column(
            self, *[Text(prompt.hint, palette.FAINT, 0.92)] * bool(prompt.hint), spacing=3
        )
        self.switches = {switch.name: _switch(interaction, switch) for switch in prompt.switches}
        for box in self.switches.values():
            layout.addWidget(box)
        self._outlook = MoveOutlook(interaction) if prompt.mesh else None
        if self._outlook:
            layout.addWidget(self._outlook)
        for number, offer in enumerate(self._open, 1):
            is_advised = offer.key == prompt.advice
            keys = (
                ["Enter"] * is_advised + ["Esc"] * offer.goes_back + [str(number)] * (number < 10)
            )
            self.rows[offer.key] = OfferRow(interaction, offer, ", ".join(keys), is_advised)
            layout.addWidget(self.rows[offer.key])
        if barred := [offer for offer in prompt.offers if offer.why_not]:
            layout.addWidget(heading("Not now"))
        for offer in barred:
            self.rows[offer.key] = OfferRow(interaction, offer, "", False)
            layout.addWidget(self.rows[offer.key])

    def accept(self) -> None:
        self._interaction.reply(self._prompt.advice)

    def press(self, number: int) -> None:
        if 1 <= number <= len(self._open):
            self._interaction.choose(self._open[number - 1])

    def refresh(self) -> None:
        late = self._interaction.session.late_odds
        for key, offered in self.rows.items():
            if offered.late_odds:  # its line is kept from the start, so that no row jumps
                offered.late_odds.say(late.get(key, "Working out the odds\u2026"))
        if self._outlook:
            self._outlook.refresh()
            self._outlook.setVisible(self._interaction.preview is not None)


class SeveralForm(Form):
    """Tick boxes or counts, for choosing several options at once."""

    def __init__(self, interaction: Interaction, prompt: Prompt) -> None:
        super().__init__()
        self._interaction, self._prompt = interaction, prompt
        self.fields: dict[str, QSpinBox | QCheckBox] = {}
        self._total, self.done = Text(colour=palette.FAINT), button("Done (Enter)", self.accept)
        layout = column(self, row(self.done, self._total, stretch=1), spacing=3)
        for offer in (offer for offer in prompt.offers if not offer.why_not):
            layout.addWidget(self._field(offer, list(prompt.advice).count(offer.key)))
            if offer.rule:
                layout.addWidget(Text(offer.rule, palette.FAINT, 0.92))
        self._count()

    def _field(self, offer: Offer, count: int) -> QWidget:
        if not self._prompt.repeats:
            box = self.fields[offer.key] = QCheckBox(offer.key.replace("&", "&&"))
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.setChecked(bool(count))
            box.toggled.connect(self._count)
            return box
        field = self.fields[offer.key] = QSpinBox(maximum=self._prompt.most, value=count)
        field.setAccessibleName(offer.key)
        field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        field.valueChanged.connect(self._count)
        return row(field, Text(offer.key), stretch=1)

    def _chosen(self) -> list[str]:
        counts = {
            key: field.value() if isinstance(field, QSpinBox) else int(field.isChecked())
            for key, field in self.fields.items()
        }
        return [key for key, count in counts.items() for _ in range(count)]

    def _count(self) -> None:
        least, most, count = self._prompt.least, self._prompt.most, len(self._chosen())
        wanted = str(most) if least == most else f"{least} to {most}"
        colour = palette.FAINT if least <= count <= most else palette.MIXED
        self._total.say(f"{count} chosen, of {wanted}", colour)

    def accept(self) -> None:
        self._interaction.reply(self._chosen())


class _DiceField(QLineEdit):
    """While it is empty, Ctrl+Z is the game's."""

    def event(self, event: QEvent) -> bool:
        is_undo = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        if is_undo and event.type() is QEvent.Type.ShortcutOverride and not self.text():
            return False
        return super().event(event)


class DiceForm(Form):
    """A field for the faces of real dice."""

    def __init__(self, interaction: Interaction, prompt: Prompt, roll: Callable[[], None]) -> None:
        super().__init__()
        self._interaction, self._roll, self.field = interaction, roll, _DiceField()
        self.field.setAccessibleName("Dice")
        self.field.setPlaceholderText(" ".join("641253"[die % 6] for die in range(prompt.most)))
        count = "the die" if prompt.most == 1 else f"the {prompt.most} dice"
        note = Text(f"Type {count} and press Enter. With none typed, Enter rolls.", palette.FAINT)
        column(self, self.field, note)
        self.setFocusProxy(self.field)

    def accept(self) -> None:
        if typed := self.field.text().strip():
            self._interaction.reply(typed)
        else:
            self._roll()


class PauseForm(Form):
    """The seconds until the game goes on by itself, and buttons to go on now or to wait."""

    def __init__(self, interaction: Interaction, countdown: Countdown) -> None:
        super().__init__()
        self._interaction, self._countdown, self.left = interaction, countdown, Text()
        self.go_on = button("Go on (Enter)", self.accept)
        self.wait = button("Wait (Space)", interaction.prolong_pause)
        column(self, self.left, row(self.go_on, self.wait))

    def accept(self) -> None:
        self._interaction.reply(None)

    def refresh(self) -> None:
        left = self._countdown.left
        self.left.say(f"Going on in {left} s" if left else "Waiting for you", palette.ZONE)
        self.wait.setEnabled(bool(left))


class PlaceForm(Form):
    """How to move or place a figure on the table, and what the pointed place would cost."""

    def __init__(self, interaction: Interaction, prompt: Prompt, place: Callable[[], None]) -> None:
        super().__init__()
        self._interaction, self._prompt, self._place = interaction, prompt, place
        how = "Point at the table and click. Q and E turn it."
        if prompt.form == "move":
            how = "Click in the blue area, or on an enemy to charge it. Q and E turn it. "
            how += "Shift-click sets a corner of the path."
        how, self._outlook = prompt.hint or how, MoveOutlook(interaction)
        self.cost, self.threats = self._outlook.cost, self._outlook.threats
        back = [button("Back (Esc)", interaction.back)] if prompt.optional else []
        self._usual, self._how = how, Text(how, palette.FAINT)
        self.who = Dropdown("Who goes", lambda name: interaction.take_in_hand(name or None))
        self.done = button("Done (Enter)", interaction.finish_singles)
        self.others = {
            offer.key: button(offer.key, partial(interaction.reply, offer.answer))
            for offer in prompt.offers
        }
        column(self, self.who, self._how, self.done, *back, *self.others.values(), self._outlook)
        self.who.setVisible(bool(prompt.singles))

    def _refresh_singles(self) -> None:
        singles, names = self._interaction.singles, self._prompt.singles
        follows = self._prompt.is_by_singles
        choices = {} if follows else {"": "The whole unit"}
        choices |= {name: f"One at a time: {name}" for name in names}
        self.who.offer(choices, singles.in_hand if singles else "")
        self.done.setVisible(bool(singles and (singles.placed or follows)))
        how = self._usual
        if singles:
            rest = "stay put" if self._prompt.form == "move" else "gather round the first"
            rest = "close in as usual" if follows else rest
            how = f"Click to place it, or pick another. {len(singles.placed)} of {len(names)} "
            how += f"placed; the rest {rest}. Esc takes one back."
        self._how.say(how, palette.FAINT)

    def refresh(self) -> None:
        self._refresh_singles()
        self._outlook.refresh()

    def accept(self) -> None:
        if self._interaction.singles:
            self._interaction.finish_singles()
        elif self._prompt.form == "place":
            self._place()
