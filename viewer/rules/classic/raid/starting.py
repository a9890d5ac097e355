"""From a scenario file to a raid."""

from dataclasses import replace
from functools import partial
from typing import Any

from viewer.rules.classic.files.codex import built_in
from viewer.rules.classic.ground import Ground
from viewer.rules.classic.raid import layout
from viewer.rules.classic.raid.files import rosters
from viewer.rules.classic.raid.files.rosters import Team
from viewer.rules.classic.raid.files.specs import RaidSection, RaidSpec, TeamFile
from viewer.rules.classic.raid.rules import Raid
from viewer.rules.engine.game import Game
from viewer.table.errors import folded, look_up, slug
from viewer.table.files.bundling import bundle
from viewer.table.files.fields import Spec, checked
from viewer.table.scene import Scene, parse_scene

FEWEST, MOST = 2, 5  # players (HR-1)


class _Teams(Spec):
    teams: list[TeamFile | None]


class _Written(Spec):
    game: _Teams


def settings_of(scene: Scene) -> RaidSpec:
    return checked(replace(scene.source, data={"game": scene.spec.game}), RaidSection).game


def teams_of(scene: Scene, settings: RaidSpec) -> list[Team]:
    source, found = scene.source, []
    inline = [None if isinstance(each, str) else each for each in settings.teams]
    specs = checked(replace(source, data={"game": {"teams": inline}}), _Written).game.teams
    for index, (given, spec) in enumerate(zip(settings.teams, specs, strict=True)):
        if spec:
            found.append(rosters.legal_team(source, ("game", "teams", index), spec))
        else:
            with source.at("game", "teams", index):
                found.append(rosters.named_team(source, str(given or "")))
    return found


def _check(scene: Scene, settings: RaidSpec) -> None:
    source, count = scene.source, len(settings.teams)
    players = count + (settings.hive == "played")
    if not count or not FEWEST <= players <= MOST:
        mend = "Take out a team" if players > MOST else "Add a team, or write 'hive: played'"
        problem = f"a raid is for {FEWEST} to {MOST} players, and this is {players}. {mend}"
        raise source.error(("game", "teams"), problem)
    if scene.table.operatives:
        raise source.error(("operatives",), "a raid sets up its own models. Take these out")
    for index, name in enumerate(settings.vehicles):
        with source.at("game", "vehicles", index):
            look_up(name, built_in().vehicles, "vehicle")
    for name in settings.terrain:
        with source.at("game", "terrain", name):
            look_up(name, {each.name: each for each in scene.table.features}, "terrain")
    ground = Ground(scene.table, {folded(k): v for k, v in settings.terrain.items()})
    if not layout.has_room(ground, count):
        problem = "this table has no room for the hive and the teams"
        mend = 'Use a 72" x 48" board with a dozen pieces, and keep its middle clear'
        raise source.error(("board",), f"{problem}. {mend}")


def with_game(scene: Scene, **changes: Any) -> Scene:
    kept = {k: v for k, v in (scene.spec.game or {}).items() if slug(k) not in changes}
    return replace(scene, spec=scene.spec.model_copy(update={"game": kept | changes}))


def written(spec: TeamFile) -> dict[str, Any]:
    return spec.model_dump(mode="json", exclude_defaults=True)


def new_game(scene: Scene) -> Game[Raid]:
    """Raises `BadInputError` now for anything that is wrong with the scenario."""
    settings = settings_of(scene)
    _check(scene, settings)
    teams = teams_of(scene, settings)
    # With its teams written out, so that its record needs no other file.
    text = bundle(with_game(scene, teams=[written(each.spec) for each in teams])).decode()
    if "\nfiles:\n" in text and text != scene.source.text:
        scene = parse_scene(text, scene.source.folder)
    return Game(partial(Raid, scene, settings, teams), text)
