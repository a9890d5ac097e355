"""Who deploys against whom, and in which drop zones."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from viewer.analysis.maps.sight_map import STAND_IN
from viewer.analysis.planning.deployment_map import DeploymentMap, DeploymentRequest
from viewer.formats import library
from viewer.formats.editing import adding, edits
from viewer.formats.scenes.card_changes import weapons_as_listed
from viewer.formats.scenes.figures import named_card
from viewer.formats.scenes.scene import Scene
from viewer.games.killteam.areas import BoardHalf
from viewer.games.killteam.files import choosing
from viewer.games.killteam.files.scenarios import Scenario
from viewer.games.killteam.rosters import Recruit, Team
from viewer.geometry.solid import Pose
from viewer.table.errors import folded, look_up, slug, unique
from viewer.table.markers import DropZone
from viewer.table.operatives import Operative, Order
from viewer.table.question import Question
from viewer.table.table import Table

_ANYONE = "Enemy"
_APART = 100  # mm


def _empty(scene: Scene) -> Scene:
    return edits.with_keys(scene, operatives=None, questions=None, game=None)


def _keys(scene: Scene, team: Team, recruit: Recruit) -> dict[str, Any]:
    """What a scene says of an operative with this loadout."""
    card, _ = named_card(scene.source, recruit.model)
    keys: dict[str, Any] = {
        "weapons": weapons_as_listed(recruit.weapons, card.weapons if card else ())
    }
    keys |= recruit.changes or {}
    if recruit.has_own_base:
        keys["base"] = [f"{2 * radius}mm" for radius in recruit.miniature.base_radii]
    options = [*team.roster_options, *recruit.options]
    keys |= {"equipment": list(team.roster_equipment) or None, "options": options or None}
    return keys | {"name": recruit.name}


def fielded(scene: Scene, name: str) -> tuple[Scene, str]:
    """The scene with a side that is on its table already, or else with a team's or a roster's.

    Also gives the side's name. Those who are added stand at the origin.
    """
    title = library.title_of(name.removesuffix(".yaml"))
    for operative in scene.table.operatives:
        if operative.side and slug(operative.side) in (slug(name), slug(title)):
            return scene, operative.side
    team = Scenario(choosing.with_teams(_empty(scene), [name, name])).teams[0]
    assert team
    for recruit in team.first_of_roster() if team.roster else team.usual:
        scene, _ = adding.with_operative(scene, recruit.model, title, **_keys(scene, team, recruit))
    return scene, title


def _of_side(table: Table, side: str) -> list[Operative]:
    return [own for own in table.operatives if folded(own.side or "") == folded(side)]


@dataclass(frozen=True)
class Sides:
    """The two sides of a request for a deployment. Raises `ValueError` if it fits no such thing."""

    given: Scene
    request: DeploymentRequest

    @cached_property
    def _fielded(self) -> tuple[Scene, str]:
        return fielded(self.given, str(self.request.source))

    @property
    def side(self) -> str:
        """The name of the side that deploys."""
        return self._fielded[1]

    @cached_property
    def zones(self) -> tuple[DropZone, DropZone]:
        """Its own and the enemy's. By default its own is where most of it stands, or the first."""
        zones = self.given.table.drop_zones
        if len(zones) != 2:
            raise ValueError(
                f"a deployment needs two drop zones, and this has {len(zones)}. Give it two"
            )
        standing = _of_side(self.given.table, self.side)
        if self.request.zone:
            own = look_up(self.request.zone, {zone.name: zone for zone in zones}, "drop zone")
        else:
            areas = {zone: BoardHalf.of(zone, self.given.table.board).territory for zone in zones}
            own = max(zones, key=lambda zone: sum(areas[zone].holds(o.base) for o in standing))
        return own, zones[1 - zones.index(own)]

    def _turned(self, operative: Operative, zone: DropZone, order: Order) -> Operative:
        pose = Pose(degrees=BoardHalf.of(zone, self.given.table.board).facing)
        return replace(operative, pose=pose, order=order, set_aside=False)

    @cached_property
    def roster(self) -> list[Operative]:
        """Those who deploy, on Conceal and facing the enemy (CORE-4)."""
        own = _of_side(self._fielded[0].table, self.side)
        return [self._turned(operative, self.zones[0], Order.CONCEAL) for operative in own]

    @cached_property
    def enemy_scene(self) -> Scene:
        """With the enemy alone: as asked, or the table's other side, or else one stand-in."""
        scene, name = self.given, self.request.enemy
        others = {own.side for own in scene.table.operatives if own.side} - {self.side}
        if name is None and len(others) != 1:
            return adding.with_operative(_empty(scene), STAND_IN, _ANYONE, name=_ANYONE)[0]
        scene, side = fielded(scene, name or others.pop())
        specs = [spec for spec in scene.spec.operatives if folded(spec.side or "") == folded(side)]
        # Only their datacards are asked about, so they stand anywhere out of one another's way.
        spots = ([f"{_APART * (step + 1)}mm" for step in divmod(n, 5)] for n in range(len(specs)))
        bare = [
            edits.amended(scene, spec, at=at, taped=None, in_photo=None)
            for spec, at in zip(specs, spots, strict=True)
        ]
        return edits.with_keys(_empty(scene), operatives=bare)

    @cached_property
    def enemies(self) -> dict[str, Operative]:
        """By their names in `enemy_scene`. None has the name of one of the roster."""
        taken, found = [own.name for own in self.roster], {}
        for enemy in self.enemy_scene.table.operatives:
            taken.append(unique(f"{_ANYONE} " * (enemy.name in taken) + enemy.name, taken))
            side = unique(str(enemy.side), [self.side])
            turned = self._turned(enemy, self.zones[1], Order.ENGAGE)
            found[enemy.name] = replace(turned, name=taken[-1], side=side)
        return found

    @cached_property
    def table(self) -> Table:
        """With no operatives, as any that hides another may move away."""
        return replace(self.given.table, operatives=())

    def shot_at(self, found: DeploymentMap, cell: int) -> tuple[Table, Question] | None:
        """The shot that makes a cell unsafe, ready for the referee."""
        if found.partner[cell] < 0:
            return None
        end = found.ends[found.partner[cell]]
        shooter = next(own for own in self.enemies.values() if own.name == end.name).moved(end.pose)
        target = next(own for own in self.roster if own.name == found.operative)
        target = target.moved(found.pose(cell))
        table = replace(self.table, operatives=(target, shooter))
        return table, Question(shooter, target, end.rules, end.weapon)

    def deployed(self, found: DeploymentMap) -> Scene:
        """The scene with the roster at its suggested places, on Conceal.

        One for whom there is no room stays where it was, or else off the table.
        """
        scene, poses = self._fielded[0], {place.name: place.pose for place in found.placing}
        were_there = {own.name for own in self.given.table.operatives}
        for name in (own.name for own in self.roster):
            own = scene.table.operative(name)
            if pose := poses.get(name):
                at = edits.placed_at(scene, own, pose)
                scene = edits.changed(scene, own, order=Order.CONCEAL.value, **at)
            elif name not in were_there:
                scene = edits.removed(scene, own)
        return scene
