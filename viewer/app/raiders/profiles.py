"""Adding a unit that we don't ship, from its profile."""

import re

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QSpinBox, QWidget

from viewer.app.widgets import Choice, Text, column, form, heading, row
from viewer.render import palette
from viewer.rules.classic.profiles import UnitType
from viewer.rules.classic.raid.files.drafts import Draft, Spot
from viewer.table import library
from viewer.table.errors import BadInputError

_STATS = {"WS": 3, "BS": 3, "S": 3, "T": 3, "W": 1, "I": 3, "A": 1, "Ld": 7}
# Each field's key in a file, and an example.
_PROFILE = {
    "Name": ("name", "Assault Marine"),
    "Points each": ("points", "17"),
    "Save": ("sv", "3+, 3+/4++ or -"),
    "Base in mm": ("base", "25"),
    "Species": ("species", "Space Marine"),
    "Weapons": ("weapons", "Bolt pistol, Chainsword"),
    "Special rules": ("rules", "Fleet, Furious Charge"),
}
_WEAPON = {
    "Its name": ("name", "Shotgun"),
    "Range": ("range", "12"),
    "Strength": ("s", "4, user, x2 or +1"),
    "AP": ("ap", "5 or -"),
    "Type": ("type", "Assault 2, Rending"),
}


class ProfileDialog(QDialog):
    def __init__(self, parent: QWidget, draft: Draft) -> None:
        super().__init__(parent)
        self.setWindowTitle("Add a profile")
        self._draft, self.added = draft, Spot(0)
        examples = _PROFILE | _WEAPON
        self.fields = {name: QLineEdit(placeholderText=e) for name, (_, e) in examples.items()}
        self.stats = {
            name: QSpinBox(maximum=10, value=each, prefix=f"{name} ")
            for name, each in _STATS.items()
        }
        self.kind, self.stand_in = (
            Choice("Type", lambda _: None),
            Choice("Stand-in", lambda _: None),
        )
        self.kind.offer(
            {e: e.capitalize() for e in UnitType if e is not UnitType.VEHICLE}, UnitType.INFANTRY
        )
        models = [
            name for name, path in library.entries("models").items() if library.is_built_in(path)
        ]
        self.stand_in.offer({each: each for each in models}, "any-team/human")
        own: dict[str, QWidget] = {name: self.fields[name] for name in _PROFILE}
        own |= {"Profile": row(*self.stats.values()), "Type": self.kind, "Stand-in": self.stand_in}
        form(profile := QWidget(), own)
        form(weapon := QWidget(), {name: self.fields[name] for name in _WEAPON})
        self.fault, choices = Text(colour=palette.NO), QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(choices.Ok | choices.Cancel)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        more = heading("A weapon that we don't have, if it carries one")
        column(self, profile, more, weapon, self.fault, self.buttons, margin=12)

    def _typed(self, fields: dict[str, tuple[str, str]]) -> dict[str, object]:
        found = {key: self.fields[name].text().strip() for name, (key, _) in fields.items()}
        return {key: text for key, text in found.items() if text}

    def accept(self) -> None:
        profile, weapon = self._typed(_PROFILE), self._typed(_WEAPON)
        stats = {name: each.value() for name, each in self.stats.items()}
        profile |= {
            "stats": stats | {"sv": profile.pop("sv", "-")},
            "type": self.kind.currentText(),
        }
        profile["miniature"], carried = self.stand_in.currentText(), str(profile.get("weapons", ""))
        if (name := str(weapon.get("name", ""))).casefold() not in carried.casefold():
            profile["weapons"] = ", ".join(filter(None, (name, carried)))
        try:
            self.added = self._draft.add_profile(profile, weapon)
        except BadInputError as error:
            self.fault.say(
                re.sub(r"^The profile: (\w+)s\[1\]\.?", r"The \1: ", str(error)).replace(": :", ":")
            )
        else:
            super().accept()
