"""A player's roster, as the library keeps it."""

from typing import Annotated, Any

from pydantic import Field

from viewer.formats import limits
from viewer.formats.fields import FORMAT, LISTED, Name, Number, Spec
from viewer.formats.scenes.card_changes import CardChanges


class RosterOperativeSpec(CardChanges):
    """One operative of a roster: its model, the player's name for it, and what it carries."""

    model: Name
    name: Name | None = None
    options: Annotated[list[Name], LISTED] = []

    @property
    def changes(self) -> dict[str, Any]:
        """The keys that give an operative of a scene the same stats and weapons."""
        return self.model_dump(
            mode="json", include=set(CardChanges.model_fields), exclude_unset=True
        )


class RosterFile(Spec):
    """The operatives and the equipment that a player has chosen from a team."""

    format: Number = FORMAT
    name: Name
    team: Name | None = None
    options: Annotated[list[Name], LISTED] = []  # of the whole side, such as Chapter Tactics
    equipment: Annotated[list[Name], LISTED] = []
    operatives: Annotated[
        list[RosterOperativeSpec], Field(min_length=1, max_length=limits.MOST_LISTED)
    ]

    def keys_of(self, own: RosterOperativeSpec) -> dict[str, Any]:
        """The keys that make an operative of a scene one of this roster's."""
        options = [*self.options, *own.options]
        given = {"name": own.name, "equipment": self.equipment, "options": options}
        return own.changes | {key: value for key, value in given.items() if value}
