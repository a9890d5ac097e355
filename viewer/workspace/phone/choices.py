"""The layouts and teams that a phone may choose from.

A phone's choice is only ever looked up in these lists, so nothing that it sends becomes a path.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from viewer.formats import library
from viewer.formats.fields import checked
from viewer.formats.roster_specs import RosterFile
from viewer.formats.yaml.source import read_source
from viewer.sight.ruling import Json
from viewer.table.errors import BadInputError
from viewer.workspace.phone.errors import AbsentError

_ROSTERS = "rosters/"


@dataclass(frozen=True)
class TeamMember:
    """An operative that a team offers, with the keys that a roster gives it."""

    name: str
    model: str
    keys: dict[str, Any] = field(default_factory=dict)


def listing() -> Json:
    """Every layout and team, the user's own among them."""
    layouts = [
        {"id": name, "name": library.title_of(name), "group": library.title_of(name.split("/")[0])}
        for name in library.entries("killzones")
    ]
    layouts.sort(key=lambda layout: not layout["id"].startswith(library.FIRST_LAYOUT[:-2]))
    teams = [
        {
            "id": team,
            "name": library.title_of(team),
            "group": "Rosters" if team.startswith(_ROSTERS) else "Teams",
        }
        for team in _teams()
    ]
    return {"layouts": layouts, "teams": teams}


def _teams() -> list[str]:
    folders = {model.split("/")[0] for model in library.entries("models")}
    own = {model.split("/")[0] for model in library.own_entries("models")}
    listed = folders & {*library.entries("teams"), *own, "any-team"}
    return [*(_ROSTERS + roster for roster in library.entries("rosters")), *sorted(listed)]


def known_layout(name: str) -> str:
    """The name, if it is just that of a layout in the library."""
    if name not in library.entries("killzones"):
        raise AbsentError("The host has no such layout. Choose another.")
    return name


def members(team: str) -> dict[str, TeamMember]:
    """The operatives of a team or a roster, by their ids."""
    rosters = {_ROSTERS + name: path for name, path in library.entries("rosters").items()}
    if team in rosters:
        with suppress(BadInputError):
            roster = checked(read_source(rosters[team]), RosterFile)
            return {
                f"{team}/{number}": TeamMember(
                    own.name or library.title_of(own.model), own.model, roster.keys_of(own)
                )
                for number, own in enumerate(roster.operatives, 1)
            }
        raise AbsentError("That roster can't be read. Import it again on the host.")
    models = [model for model in library.entries("models") if model.split("/")[0] == team]
    if not models:
        raise AbsentError("The host has no such team. Choose another.")
    return {model: TeamMember(library.title_of(model), model) for model in models}


def member(name: str) -> TeamMember:
    """The operative that has this id in `members`."""
    if found := members(name.rpartition("/")[0]).get(name):
        return found
    raise AbsentError("That team has no such operative. Choose another.")


def library_model(name: str) -> str:
    """The library's name for the model of the operative that has this id."""
    model = library.matching(member(name).model, library.entries("models"))
    if model is None:
        raise AbsentError("The host has no such model.")
    return model


def team_listing(team: str) -> Json:
    """A team with the names of its operatives."""
    listed = [{"id": key, "name": own.name} for key, own in members(team).items()]
    return {"id": team, "name": library.title_of(team), "operatives": listed}


def team_of(model: str | None) -> str | None:
    """The team that offers this model, if any."""
    team = (model or "").lower().partition("/")[0]
    return team if team in _teams() else None
