"""From a scene's `game` section to the state in which a game starts."""

import difflib
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from viewer.formats import library
from viewer.formats.fields import checked
from viewer.formats.roster_specs import RosterFile
from viewer.formats.scenes.ignored import is_typed
from viewer.formats.scenes.own_names import TEAMS_OF_FORMAT_1
from viewer.formats.scenes.references import referenced
from viewer.formats.scenes.scene import Scene
from viewer.formats.yaml.source import Place, Source
from viewer.games.killteam.areas import edge_zones
from viewer.games.killteam.files.roster_files import options_of, with_roster, with_selections
from viewer.games.killteam.files.specs import GameSection, SideSpec, TokensSpec
from viewer.games.killteam.files.teams import armed_with, playable, read_team
from viewer.games.killteam.rosters import Team
from viewer.games.killteam.state import (
    GUARDSMEN_ORDER,
    AplChange,
    Barrier,
    MarkerState,
    OperativeState,
    Phase,
    Side,
    State,
    Tokens,
    Until,
)
from viewer.table.errors import folded, look_up, slug
from viewer.table.markers import DropZone, MarkerKind
from viewer.table.operatives import Operative
from viewer.table.sight_rules import TOKEN_PREFIX, Mechanism

_MID_GAME = ("turning_point", "phase", "initiative", "turn", "active", "operatives")
_NOTES = {Mechanism.ATTACK_NOTE, Mechanism.DEFENCE_NOTE}
_TOKENS = (
    *("on guard", "has counteracted", GUARDSMEN_ORDER, "Guardsmen Orders", "Dominate"),
    *("frag grenades", "krak grenades", "smoke grenades", "stun grenades"),
    *("secured", "looted", "transmitting", "downloaded", "inert"),
)


class Scenario:
    """A scene's `game` section, checked, with its teams and drop zones looked up.

    Raises `BadInputError`. With operatives on the table, the game starts in mid-game.
    """

    def __init__(self, scene: Scene) -> None:
        self.source = source = scene.source
        self._scene_spec, self._memo = scene.spec, scene.memo
        self.spec = checked(replace(source, data={"game": scene.spec.game}), GameSection).game
        self._table, self._models = (
            scene.table,
            {operative.name: operative.model for operative in scene.spec.operatives},
        )
        self.sides = self.spec.sides or self._sides_on_the_table()
        self._check()
        self._rosters = [self._roster(player) for player in (0, 1)]
        self.team_names = [self._team_name(player) for player in (0, 1)]
        self.teams = [self._team(player) for player in (0, 1)]
        self.zones = self._zones()
        self.presets = tuple({slug(k): v for k, v in side.choices.items()} for side in self.sides)
        self.scene, self._barriers = _without_equipment(scene)

    def _sides_on_the_table(self) -> list[SideSpec]:
        names = {
            folded(operative.side): operative.side
            for operative in self._table.operatives
            if operative.side
        }
        if len(names) != 2:
            problem = "this is no scenario. Add 'game' with two 'sides', or operatives of two sides"
            raise self.source.error((), problem)
        return [SideSpec(name=name) for name in names.values()]

    def _check(self) -> None:
        spec, error = self.spec, self.source.error
        if folded(self.sides[0].name) == folded(self.sides[1].name):
            raise error(("game", "sides", 1, "name"), "both sides have this name. Rename one")
        if spec.turning_point > spec.turning_points:
            problem = f"the battle has {spec.turning_points}. Give one of those"
            raise error(("game", "turning_point"), problem)
        for key in () if self._table.operatives else _MID_GAME:
            if key in spec.model_fields_set:
                raise error(("game", key), "this needs operatives on the table. Add them")
        if spec.active and spec.phase != "firefight":
            raise error(("game", "active"), "nobody is active in the Strategy phase. Take it out")
        objectives = sum(marker.kind is MarkerKind.OBJECTIVE for marker in self._table.markers)
        if spec.crit_op != "none" and objectives != 3:
            problem = f"a crit op needs 3 objective markers, and there are {objectives}. Place 3"
            raise error(("game", "crit_op"), problem)

    def _team_on_the_table(self, side: str) -> str | None:
        """The team of the library that is named for the commonest folder of this side's models.

        A built-in team is not that of the user's own models, though their folder has its name.
        """
        models = [
            slug(self._models.get(operative.name) or "")
            for operative in self._table.operatives
            if folded(operative.side or "") == folded(side)
        ]
        counts, teams = Counter(model.split("/")[0] for model in models), library.entries("teams")
        named = [team for team in teams if counts[slug(team)]]
        for team in sorted(named, key=lambda team: -counts[slug(team)]):
            if not library.is_built_in(teams[team]) or _ships_with(team, models):
                return team
        return None

    def _roster(self, player: int) -> tuple[Source, RosterFile] | None:
        name = self.sides[player].roster
        if name is None:
            return None
        with self.source.at("game", "sides", player, "roster"):
            source = referenced(self.source, name, "rosters")
        return source, checked(source, RosterFile)

    def _team_name(self, player: int) -> str | None:
        side, roster = self.sides[player], self._rosters[player]
        return side.team or (roster[1].team if roster else self._team_on_the_table(side.name))

    def _team(self, player: int) -> Team | None:
        name, roster, team = self.team_names[player], self._rosters[player], None
        with self.source.at("game", "sides", player, "team"):
            if name and folded(name) != "none":
                team = self._read_team(name)
            elif not (self._table.operatives or roster):
                raise ValueError("this is missing. Name a team, such as gellerpox")
        team = with_roster(team, *roster) if roster else team
        side = folded(self.sides[player].name)
        own = [spec for spec in self._scene_spec.operatives if folded(spec.side or "") == side]
        return with_selections(team, own) if team and own else team

    def _read_team(self, name: str) -> Team:
        """A built-in one is kept with the scene, as every call on a position needs it."""

        def read() -> Team:
            return read_team(referenced(self.source, name, "teams"))

        is_built_in = name in library.built_in_entries("teams") and name not in self.source.packed
        may_change = library.own_entries("teams") or library.own_entries("models")
        return self._memo.get(("team", name), read) if is_built_in and not may_change else read()

    def _zones(self) -> tuple[DropZone, ...]:
        given = self._table.drop_zones
        if not given or (self.spec.crit_op == "none" and not self._wants(given)):
            return edge_zones(self._table.board)  # CORE-5
        if len(given) != 2 or folded(given[0].name) == folded(given[1].name):
            raise self.source.error(("drop_zones",), "a game needs two. Give two, named apart")
        return given

    def _wants(self, zones: tuple[DropZone, ...]) -> bool:
        named = {folded(side.drop_zone or "") for side in self.sides}
        return any(folded(zone.name) in named for zone in zones)

    def _player(self, name: str) -> int:
        return look_up(name, {side.name: index for index, side in enumerate(self.sides)}, "side")

    def mend_tokens(self, state: State, ploys: Iterable[str]) -> Iterator[str]:
        """Refuse or rename each token that is nearly a rule's, and yield a warning for it.

        A token may have any name, but such a one is surely meant for the rule.
        """
        known, spec = {folded(token): token for token in (*ploys, *_TOKENS)}, self.spec
        holders: list[tuple[Place, TokensSpec, Side | OperativeState | MarkerState]] = []
        holders += [(("sides", i), side, state.sides[i]) for i, side in enumerate(spec.sides)]
        holders += [
            (("operatives", k), marks, state.operative(k)) for k, marks in spec.operatives.items()
        ]
        holders += [(("markers", k), marker, state.marker(k)) for k, marker in spec.markers.items()]
        for place, given, holder in holders:
            for key in ("tokens", "this_turning_point"):
                for typed in map(folded, getattr(given, key)):
                    name = typed.removeprefix("free: ")
                    close = difflib.get_close_matches(name, known, 1, 0.85)
                    # Rules make tokens of a ploy's name with a word before or after it.
                    is_whole = not close or f" {close[0]} " in f" {name} "
                    if is_whole or name.endswith(" used") or name.startswith(TOKEN_PREFIX):
                        continue
                    problem, meant = f"rule has a token called '{name}'", known[close[0]]
                    if is_typed(self.source, self._scene_spec):
                        problem = f"no {problem}. Did you mean '{meant}'?"
                        raise self.source.error(("game", *place, key), problem)
                    holder.tokens.rename(typed, typed.replace(name, meant))
                    yield f"No {problem}, so it is taken as '{meant}'."

    def state(self) -> State:
        """The state in which the game starts, as a new one each time."""
        spec, table = self.spec, self._table
        state = State((self._side(0), self._side(1)), turning_points=spec.turning_points)
        state.has_mission = spec.crit_op != "none"
        state.crit_op = None if spec.crit_op in ("any", "none") else spec.crit_op
        is_walled = bool(table.walls)
        state.close_quarters = is_walled if spec.close_quarters is None else spec.close_quarters
        state.opened = [feature.name for feature in table.features if feature.is_open]
        state.team_heights = table.team_heights
        state.barriers = list(self._barriers)
        state.markers = [
            MarkerState(marker.name, marker.kind.value, marker.at) for marker in table.markers
        ]
        if table.operatives:
            self._in_mid_game(state)
        self._mark_markers(state)
        self._drop_zones(state)
        return state

    def _side(self, player: int) -> Side:
        spec, team = self.sides[player], self.teams[player]
        side = Side(spec.name, team.name if team else None, team.archetypes if team else ())
        side.cp, side.lost, side.cards = spec.cp, spec.lost, list(spec.cards)
        side.options = team.roster_options if team else ()
        side.tac_op_revealed = spec.tac_op_revealed
        side.vp |= {key.replace("_", " "): vp for key, vp in spec.vp or ()}
        with self.source.at("game", "sides", player, "until"):
            _mark(side.tokens, spec)
        return side

    def _in_mid_game(self, state: State) -> None:
        spec, source = self.spec, self.source
        state.turning_point, state.phase = spec.turning_point, Phase(spec.phase)
        with source.at("game", "initiative"):
            state.initiative = self._player(spec.initiative) if spec.initiative else 0
        with source.at("game", "turn"):
            state.turn = self._player(spec.turn) if spec.turn else state.initiative
        for index, figure in enumerate(self._table.operatives):
            with source.at("operatives", index):
                card = playable(figure.datacard, figure.name)
                if not figure.side:
                    raise ValueError(f"{figure.name} is on no side. Give it a 'side'")
                player, model = self._player(figure.side), self._models.get(figure.name)
            if team := self.teams[player]:
                card = team.as_requisitioned(model, card)
            stats = card, figure.miniature, card.weapons, card.wounds, figure.traits
            place = figure.pose, figure.set_aside, figure.order
            state.operatives.append(OperativeState(figure.name, player, model, *stats, *place))
            state.operatives[-1].options = options_of(self._scene_spec.operatives[index], team)
            if figure.apl_change:
                state.operatives[-1].apl_changes = [AplChange(figure.apl_change, 1)]
        for operative in state.operatives:
            team = self.teams[operative.player]
            own = [one.card.name for one in state.operatives if one.player == operative.player]
            operative.card = team.as_led(operative.card, own) if team else operative.card
        for name, given in spec.operatives.items():
            with source.at("game", "operatives", name):
                operative = state.operative(name)
                operative.wounds, operative.ready = given.wounds or operative.wounds, given.ready
                if operative.wounds > operative.card.wounds:
                    raise ValueError(f"it starts with {operative.card.wounds} wounds. Give no more")
                if given.weapons is not None:
                    operative.weapons = armed_with(operative.card, given.weapons)
                _mark(operative.tokens, given)
            operative.update_injured()
            if given.apl:
                operative.apl_changes = [AplChange(given.apl, 1)]
        for operative, figure in zip(state.operatives, self._table.operatives, strict=True):
            held = operative.tokens.ticks | state.sides[operative.player].tokens.ticks
            for name in sorted(figure.ticks - held):
                operative.tokens.put(f"{TOKEN_PREFIX} {name}", Until.TURNING_POINT)
            _put_in_force(figure, operative, state.sides[operative.player])

    def _mark_markers(self, state: State) -> None:
        for name, given in self.spec.markers.items():
            with self.source.at("game", "markers", name):
                marker = state.marker(name)
                marker.kind = folded(given.kind or marker.kind)
                marker.owner = self._player(given.owner) if given.owner else None
                marker.carrier = state.operative(given.carrier) if given.carrier else None
                _mark(marker.tokens, given)
        owners = [marker.owner for marker in state.markers if marker.kind == "objective"]
        if state.has_mission and (len(owners) != 3 or set(owners) not in ({None}, {0, 1, None})):
            problem = "each side owns one of the 3 objective markers. Name both owners, or neither"
            raise self.source.error(("game", "markers"), problem)

    def _drop_zones(self, state: State) -> None:
        known, chosen = {zone.name: index for index, zone in enumerate(self.zones)}, set()
        for player, spec in enumerate(self.sides):
            with self.source.at("game", "sides", player, "drop_zone"):
                if spec.drop_zone:
                    chosen.add(look_up(spec.drop_zone, known, "drop zone") ^ player)
                if len(chosen) > 1:
                    raise ValueError("this is not opposite the other side's. Give the one that is")
        if not chosen and state.operatives:
            chosen.add(min(known.values(), key=lambda zone: self._remoteness(state, zone)))
        for first in chosen:
            for player, side in enumerate(state.sides):
                side.zone = self.zones[first ^ player].name

    def _remoteness(self, state: State, first: int) -> float:
        """Of the operatives from their drop zones, if the first side had this one."""
        middles = [np.add(zone.low, zone.high) / 2 for zone in self.zones]
        return sum(
            math.dist(operative.at[:2], middles[first ^ operative.player])
            for operative in state.operatives
        )


def _ships_with(team: str, models: Iterable[str]) -> bool:
    """Whether any of these models is one of a built-in team's, corrected or not."""
    shipped = [name for name in library.built_in_entries("models") if name.startswith(f"{team}/")]
    return team in TEAMS_OF_FORMAT_1 or any(library.matching(model, shipped) for model in models)


def _put_in_force(figure: Operative, operative: OperativeState, side: Side) -> None:
    """A ticked rule that the referee only notes changes dice, so the game must apply it."""
    for rule in figure.sight_rules:
        if rule.tick in figure.ticks and _NOTES.intersection(rule.does):
            if rule.when == "ploy":
                side.tokens.put(rule.name, Until.TURNING_POINT)
            elif rule.when == "choice":
                operative.tokens.put(GUARDSMEN_ORDER, Until.TURNING_POINT, rule.name)


def _mark(tokens: Tokens, spec: TokensSpec) -> None:
    names = {name: folded(name) for name in spec.tokens}
    spans = {look_up(name, names, "name under 'tokens'"): span for name, span in spec.until.items()}
    for until, given in (
        (Until.BATTLE, spec.tokens),
        (Until.TURNING_POINT, spec.this_turning_point),
    ):
        for name, value in given.items():
            is_count = value.isascii() and value.isdigit() and len(value) < 4
            tokens.put(name, spans.get(folded(name), until), int(value) if is_count else value)


def _without_equipment(scene: Scene) -> tuple[Scene, list[Barrier]]:
    """Equipment that is terrain belongs to the state, as it may be moved."""
    spec = scene.spec
    own = scene.table.features[len(scene.table.features) - len(spec.terrain) :]
    kept, barriers = [], []
    for written, feature in zip(spec.terrain, own, strict=True):
        if feature.piece and feature.piece.startswith("equipment/"):
            barriers.append(Barrier(feature.name, feature.piece, feature.pose))
        else:
            kept.append(written.model_copy(update={"name": feature.name}))
    bare = spec.model_copy(update={"terrain": kept, "operatives": [], "questions": []})
    return replace(scene.edited(bare), source=scene.source), barriers
