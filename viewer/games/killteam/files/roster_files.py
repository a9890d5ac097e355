"""From a roster's file to a team that fields it."""

from collections.abc import Sequence
from dataclasses import replace

from viewer.formats.roster_specs import RosterFile, RosterOperativeSpec
from viewer.formats.scenes.card_changes import changed_card
from viewer.formats.scenes.figures import named_card
from viewer.formats.scenes.specs import OperativeSpec
from viewer.formats.yaml.source import Source
from viewer.games.killteam.files.teams import playable
from viewer.games.killteam.rosters import Recruit, Team, TeamEntry
from viewer.table.errors import folded, letters, slug


def _recruit(source: Source, index: int, spec: RosterOperativeSpec, team: Team | None) -> Recruit:
    """It has the key of the team's own loadout, if it is armed as one of them is."""
    place = "operatives", index
    listed = [
        recruit
        for recruit in ((*team.recruits, *team.in_play_only) if team else ())
        if slug(recruit.model) == slug(spec.model)
    ]
    with source.at(*place, "model"):
        # The team's own card has the keywords that a requisition gives.
        card, get_miniature = (
            (listed[0].card, listed[0].get_miniature) if listed else named_card(source, spec.model)
        )
        changed = playable(changed_card(source, place, spec, card), spec.model)
    changed = changed if card else replace(changed, name=spec.name or changed.name)
    families = dict.fromkeys(weapon.family for weapon in changed.weapons)
    alike = [own for own in listed if {weapon.family for weapon in own.weapons} == set(families)]
    options = set(map(folded, spec.options))
    own = max(alike, key=lambda own: len(options & set(map(folded, own.wargear))), default=None)
    key = f"{changed.name} with {' and '.join(families) or 'no weapons'}"
    has_stats = card is not None and replace(changed, weapons=card.weapons) == card
    is_as_printed = card is not None and has_stats and set(changed.weapons) <= set(card.weapons)
    return replace(
        own or Recruit(key, spec.model, changed, get_miniature, ()),
        card=card if card and is_as_printed else changed,
        weapons=changed.weapons,
        name=spec.name,
        options=tuple(spec.options),
        changes=None if is_as_printed else spec.changes,
    )


def recruits_of(team: Team | None, source: Source, spec: RosterFile) -> list[Recruit]:
    """Every operative of a roster, in order. Raises `BadInputError`."""
    return [_recruit(source, index, line, team) for index, line in enumerate(spec.operatives)]


def is_brought(team: Team, recruit: Recruit) -> bool:
    """Whether it is the team's own but is never selected, as only a rule or equipment brings it."""
    listed = [slug(own.model) for own in team.recruits]
    folder, model = next(iter(listed), "").rpartition("/")[0], slug(recruit.model)
    return model not in listed and bool(folder) and model.startswith(f"{folder}/")


def with_roster(team: Team | None, source: Source, spec: RosterFile) -> Team:
    """The team, with this roster to field. With no team, one that has no rules of its own."""
    recruits = recruits_of(team, source, spec)
    entries = tuple(TeamEntry((recruit,), 0, len(recruits), ()) for recruit in recruits)
    team = team or Team(spec.name, None, (), (1, len(recruits)), None, entries, ())
    brought = [recruit for recruit in recruits if is_brought(team, recruit)]
    roster = tuple(recruit for recruit in recruits if recruit not in brought)
    if not roster:
        raise source.error(("operatives",), "none of these can be selected. Add one that can")
    # Equipment that brings operatives is named for their keyword.
    implied = (keyword for recruit in brought for keyword in recruit.card.keywords)
    return replace(
        team,
        roster=roster,
        roster_equipment=(*spec.equipment, *implied),
        roster_options=(*spec.options, *_shared_options(roster)),
    )


def _shared_options(listed: Sequence[Recruit] | Sequence[OperativeSpec]) -> list[str]:
    """KTDash and scenes keep a choice for the whole side on each operative."""
    return [name for name in listed[0].options if all(name in own.options for own in listed)]


def with_selections(team: Team, figures: Sequence[OperativeSpec]) -> Team:
    """The team, with the equipment and the options that its figures on the table say it has."""
    ticked = {letters(name) for figure in figures for name in figure.team_rules}
    equipment = [item for figure in figures for item in figure.equipment]
    equipment += [item for item in team.names.equipment if letters(item) in ticked]
    return replace(
        team,
        roster_equipment=(*team.roster_equipment, *equipment),
        roster_options=(*team.roster_options, *_shared_options(figures)),
    )


def options_of(figure: OperativeSpec, team: Team | None) -> tuple[str, ...]:
    """A figure's own options; or else the roster's for its name, or for the first of its model."""
    roster = team.roster if team else ()
    named = (own for own in roster if folded(own.name or "") == folded(figure.name))
    alike = (own for own in roster if slug(own.model) == slug(figure.model or ""))
    return tuple(figure.options) or next((own.options for own in (*named, *alike)), ())
