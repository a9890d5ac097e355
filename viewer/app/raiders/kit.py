"""What may be bought for the unit or the model that is selected in the team builder."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from viewer.app.panels.panel import Scrolling
from viewer.app.widgets import Choice, Field, Text, button, heading, row, tick_box
from viewer.render import palette
from viewer.rules.classic import wording
from viewer.rules.classic.files.specs import OptionSpec
from viewer.rules.classic.raid.files.drafts import Draft, Spot
from viewer.rules.classic.raid.upgrades import EFFECTS, LEADER_ONLY, PRICES, SILENCER
from viewer.table.errors import folded

T = TypeVar("T", bound=str)


def _toggled(items: list[T], item: T, is_on: bool) -> list[T]:
    return [each for each in items if folded(each) != folded(item)] + [item] * is_on


class KitPanel(Scrolling):
    changed = Signal(object)  # what to select afterwards

    def __init__(self) -> None:
        super().__init__()
        self.controls: dict[str, QWidget] = {}
        self._draft, self._spot = Draft(), Spot(0)

    def show_kit(self, draft: Draft, spot: Spot | None) -> None:
        place = self.verticalScrollBar().value() if spot == self._spot else 0
        self._draft, self._spot, self.controls = draft, spot or Spot(0), {}
        if spot is None:
            self.fill(Text("Add a unit, or start from a ready team.", palette.FAINT))
        else:
            self.fill(*(self._unit() if spot.model is None else self._model()), spacing=3)
        self.verticalScrollBar().setValue(place)

    def _button(self, text: str, act: Callable[[], Spot | None]) -> QWidget:
        found = self.controls[text] = button(
            text.replace("&", "&&"), lambda: self.changed.emit(act())
        )
        found.setAutoDefault(False)
        return found

    def _tick(self, name: str, text: str, owner: object, field: str, item: str) -> QWidget:
        """Whether the item is in one of the owner's lists."""

        def ticked(is_on: bool) -> None:
            setattr(owner, field, _toggled(getattr(owner, field), item, is_on))
            self.changed.emit(self._spot)

        box = self.controls[name] = tick_box(text.replace("&", "&&"), ticked)
        box.setChecked(folded(item) in map(folded, getattr(owner, field)))
        return box

    def _unit(self) -> list[QWidget]:
        draft, spot = self._draft, self._spot
        unit, found = draft.unit(spot), list[QWidget]()
        for rank in unit.models:
            if rank.most is not None:
                add = partial(draft.add_model, spot, rank.model)
                found.append(self._button(f"Add one {rank.model} ({rank.points})", add))
        for each in unit.extras:
            text = f"{each.name} ({each.points})"
            found.append(
                self._tick(each.name, text, draft.spec.units[spot.unit], "extras", each.name)
            )
        remove = self._button("Remove this unit", partial(draft.remove, spot))
        return [Text(unit.name, size=1.2, bold=True), *found, remove]

    def _weapon(self, option: OptionSpec) -> QWidget:
        def chosen(item: str | None) -> None:
            self._draft.take(self._spot, option, item)
            self.changed.emit(self._spot)

        taken = set(map(folded, self._draft.row(self._spot).takes))
        choice = self.controls[option.name] = Choice(option.name, chosen)
        offered = {name: f"{name} ({points})" for name, points in option.prices.items()}
        plain = {None: f"No {option.name} weapon"}
        choice.offer(plain | offered, next((e for e in offered if folded(e) in taken), None))
        return choice

    def _rename(self, text: str) -> None:
        self._draft.row(self._spot).name = " ".join(text.split())[:40] or None
        self.changed.emit(self._spot)

    def _lead(self, is_leader: bool) -> None:
        self._draft.make_leader(self._spot, is_leader)
        self.changed.emit(self._spot)

    def _model(self) -> list[QWidget]:
        draft, spot = self._draft, self._spot
        own, raider = draft.row(spot), draft.raiders(draft.team()).get(spot)
        name = self.controls["Name"] = Field("Its name", self._rename)
        name.setText(own.name or "")
        name.setPlaceholderText(raider.name if raider else own.model)
        leader = self.controls["Leader"] = tick_box("Leads, in a tie", self._lead)
        leader.setChecked(own.leader)
        found = [row(name, leader)]
        if raider:
            card = wording.card_of(raider.profile)
            found.append(
                Text("  ".join(f"{k} {v}" for k, v in card["stats"].items()), palette.ZONE, 0.92)
            )
            items = dict.fromkeys(each.item for each in raider.profile.weapons)
            found.append(Text(", ".join(items), palette.FAINT, 0.92))
        found += [*map(self._weapon, draft.options(spot)), heading("Upgrades")]
        for upgrade, points in PRICES.items():
            text = f"{upgrade} ({points}{', leader only' * (upgrade in LEADER_ONLY)})"
            found.append(self._tick(upgrade, text, own, "upgrades", upgrade))
            found[-1].setToolTip(EFFECTS[upgrade])
        for item in draft.silenceable(spot):
            text = f"Silenced {item.lower()}"
            found.append(self._tick(text, f"{text} ({SILENCER})", own, "silenced", item))
        another = self._button("Add another", partial(draft.add_model, spot, own.model))
        return [*found, row(another, self._button("Remove", partial(draft.remove, spot)))]
