"""The raid's order of play, and what it changes in the classic rules."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from viewer.formats.scenes.scene import Scene
from viewer.games.classic import abilities, damage, rolling
from viewer.games.classic.battle import EDGES, UnitOrder
from viewer.games.classic.battlefield import Relation
from viewer.games.classic.phases.turns import player_turn
from viewer.games.classic.profiles import ClassicWeapon, Gun
from viewer.games.classic.raid import alarms, bombs, derelicts, hive, layout, showing, watching
from viewer.games.classic.raid.files.rosters import RaidTeam
from viewer.games.classic.raid.files.specs import RaidSpec
from viewer.games.classic.raid.state import HIVE, RAIDERS, RaidState
from viewer.games.classic.raid.upgrades import Upgrade
from viewer.games.classic.state import TOUCH, Footprint, Model, TurnPhase, Unit, nearest_first
from viewer.games.classic.tactics import Aggressor
from viewer.games.classic.wounds import ClassicAttack
from viewer.games.engine.decisions import Flow, confirm
from viewer.games.engine.game import Json, View
from viewer.games.engine.ruleset import Adjustment
from viewer.games.engine.views import table
from viewer.geometry.arrays import Point
from viewer.geometry.units import INCH
from viewer.table.errors import unique

_QUIET, _ALERTED = "Quiet", "Alerted"


class Raid(RaidState):
    """One play of the hive raid."""

    flagged = ("alerted",)

    def __init__(self, scene: Scene, settings: RaidSpec, teams: Sequence[RaidTeam]) -> None:
        super().__init__(scene, settings, teams)
        for pair in combinations(range(self.hive), 2):  # HR-47
            self.alliances[frozenset(pair)] = Relation.FRIENDS
        for side in range(self.nobody):  # HR-77
            self.alliances[frozenset((side, self.nobody))] = Relation.NEUTRAL
        for side in (self.hive, self.nobody)[settings.hive == "played" :]:
            self.automatons[side] = Aggressor().answer
        for side, team in enumerate(teams):
            for raider in team.raiders:  # HR-23, HR-53
                name = unique(raider.name, self.models)
                self.raiders[self.enlist(name, side, [(name, raider.profile)]).models[0]] = raider

    # The order of play (HR-50 to HR-52).

    def set_up(self) -> Flow[None]:
        """Plays all that comes before the first turn."""
        return layout.set_up(self)

    def script(self) -> Flow[None]:
        yield from self.unfinished or self.set_up()
        is_over = self.turn > 0 and (yield from self._rest_of_game_turn())
        while not is_over:
            is_over = yield from self.game_turn()
        goals = showing.goals(self)
        self.phase, self.winner = TurnPhase.OVER, RAIDERS if goals else HIVE
        self.say("end", f"The raid is over: {showing.RESULTS[goals]}.", heading=True, goals=goals)

    def game_turn(self) -> Flow[bool]:
        """Plays a turn for each team and the hive, and gives whether play ends."""
        self.turn += 1
        self.tracks = {}
        for vehicle in derelicts.vehicles(self):
            vehicle.moved = 0.0
        yield from self._next_turn(0)
        return (yield from self._rest_of_game_turn())

    def _next_turn(self, first: int) -> Flow[None]:
        """A team with nobody left has none."""
        teams = (side for side in range(first, self.hive) if self.army(side))
        return player_turn(self, next(teams, self.hive))

    def _rest_of_game_turn(self) -> Flow[bool]:
        while self.active != self.hive:
            yield from derelicts.finish_repairs(self)
            if showing.goals(self) == 2:
                return True
            yield from self._next_turn(self.active + 1)
        yield from bombs.count_down(self)
        yield from bombs.finish_planting(self)
        goals, left = showing.goals(self), self.survivors
        if goals == 2 or self.turn >= self.settings.turns:
            return True
        if not left:
            return not any(building.bomb for building in self.buildings)
        prompt = "One goal is met. Do the teams stop here, with a partial win?"
        return goals == 1 and (yield from confirm(left[0].unit.side, "stop", prompt, usual=False))

    def start_of_turn(self) -> Flow[None]:
        if self.active == self.hive:
            return (yield from hive.begin_turn(self))
        own = (survivor for survivor in self.survivors if survivor.unit.side == self.active)
        self.began = {model: model.footprint.pose for model in own if not model.unit.is_locked}
        derelicts.man_posts(self, self.active)

    def after_movement(self) -> Flow[None]:
        if self.active == self.hive and self.settings.spawning:
            yield from hive.spawn(self)

    def is_fought_now(self, combat: Sequence[Unit]) -> bool:
        return self.active == self.hive or any(unit.side == self.active for unit in combat)

    def orders(self, side: int) -> Iterator[tuple[str, UnitOrder]]:
        yield from bombs.orders(self, side)
        yield from derelicts.orders(self, side)

    # Teams.

    def groups(self, side: int) -> list[Unit]:
        own = self.army(side) if side < self.hive else []
        return [unit for unit in own if unit.on_table and not unit.is_vehicle]

    def may_join(self, character: Unit, unit: Unit) -> bool:
        return False

    def edges(self, unit: Unit) -> Sequence[str]:
        return EDGES

    def refuge(self, unit: Unit) -> Point | None:
        """Tyranids fall back to the middle of the table (HR-73)."""
        return self.centre if unit.side == self.hive else None

    def extra_leadership(self, model: Model) -> int:
        """A raider has +1 near an Inspiring Leader (HR-17, HR-72)."""
        leaders = (
            survivor for survivor in self.survivors if self.bought(survivor, Upgrade.INSPIRING)
        )
        return model in self.raiders and any(
            abilities.reaches(leader, model, 12 * INCH) for leader in leaders
        )

    def may_shoot_into_combat(self, unit: Unit) -> bool:
        """Raiders may, and Tyranids may not (HR-38)."""
        return unit.side < self.hive

    def on_misses(
        self, firer: Model, target: Unit, weapon: ClassicWeapon, faces: Sequence[int]
    ) -> Flow[None]:
        """A shot that misses may hit a friend in the combat (HR-38, HR-71)."""
        side = firer.unit.side
        if self.settings.misses == "new die":
            title = "Stray shots, which hit a friend on 1 or 2"
            faces = yield from rolling.roll(self, side, len(faces), "stray shots", title)
        friends = [model for foe in target.foes for model in foe.models]
        for _ in range(sum(face <= 2 for face in faces)):
            if living := nearest_first((friend for friend in friends if friend.wounds), [firer]):
                self.say(
                    "stray shot", f"A stray shot hits {living[0].name}.", operative=living[0].name
                )
                facing = living[0].facing_toward(firer.at)
                yield from damage.land(
                    self, ClassicAttack(weapon, living[:1], side, facing=facing), 1
                )

    def on_wounded(self, model: Model) -> None:
        bombs.disturb(self, model)

    def on_death(self, model: Model) -> Flow[None]:
        self.planting.pop(model, None)
        if model in self.raiders:
            yield from bombs.last_blast(self, model)
        elif model.profile.name == "Tervigon":
            yield from hive.backlash(self, model)

    # Noise (HR-60 to HR-62).

    def may_overwatch(self, unit: Unit) -> bool:
        return unit.side != self.hive or unit in self.alerted

    def on_shot(
        self, unit: Unit, target: Unit, weapon: ClassicWeapon, firers: Sequence[Model]
    ) -> None:
        if unit.side != self.hive:
            raider = self.raiders.get(unit.models[0]) if unit.models else None
            is_silenced = raider is not None and weapon.item in raider.silenced
            self.shots += [(firer, target, is_silenced) for firer in firers]
            self.last_fired |= dict.fromkeys(firers, self.turn)
            self.attacked += [target] * (target.side == self.hive)

    def after_shooting(self) -> Flow[None]:
        return alarms.gunfire(self)

    def on_charged(self, unit: Unit) -> None:
        for model in unit.models:
            bombs.disturb(self, model)
        self.charged += [unit] * (unit.side == self.hive)

    def after_fighting(self, units: Sequence[Unit]) -> Flow[None]:
        for unit in units:
            if unit.side == self.hive and unit.models:
                alarms.alert(self, [unit])
                yield from alarms.raise_alarm(
                    self, unit.models[:1], 2, f"the fight with {unit.name}"
                )

    def end_of_turn(self) -> None:
        alarms.alert(self, self.charged)
        self.charged = []

    # Vehicles (HR-43, HR-45, HR-76).

    def on_move(self, model: Model, path: Sequence[Point], end: Footprint) -> None:
        if model.profile.hull and (
            track := watching.track(self, model, model.footprint, path, end)
        ):
            self.tracks[model] = track

    def has_gunner(self, vehicle: Model, gun: Gun) -> int | None:
        gunner = derelicts.gunner(self, vehicle, gun)
        return gunner.profile.bs if gunner else None

    def is_crew(self, model: Model) -> bool:
        vehicle = model.unit.transport
        return bool(vehicle and vehicle.models and model in self.posts[vehicle.models[0]].values())

    def why_not_aboard(self, unit: Unit, vehicle: Unit) -> str | None:
        hull = vehicle.models[0].profile.hull
        if unit.side == self.hive:
            return "Tyranids have no use for it"
        is_welcome = derelicts.may_crew(unit.models[0]) or self.bought(
            unit.models[0], Upgrade.MECHANIC
        )
        return (
            None
            if is_welcome or (hull and hull.capacity)
            else "only models on 25 mm bases may be crew"
        )

    def capacity(self, vehicle: Unit, boarding: Unit) -> int:
        return derelicts.capacity(self, vehicle.models[0], boarding)

    def on_passengers(self, vehicle: Unit) -> None:
        """It belongs to the team of whoever has been in it longest."""
        vehicle.side = vehicle.passengers[0].side if vehicle.passengers else self.nobody
        for model in vehicle.models:
            derelicts.check_driver(self, model)

    # The referee's override.

    @staticmethod
    def adjustments(view: View, key: str) -> list[Adjustment]:
        own = view.get(key, {})
        watch = _ALERTED if "alerted" in table(own, "tokens") else _QUIET
        is_tyranid = own.get("side") == HIVE
        return [Adjustment("watch", "Its watch", watch, (_QUIET, _ALERTED))] * is_tyranid

    def on_override(self, subject: Model | int, changes: Json) -> None:
        assert isinstance(subject, Model)
        unit = subject.unit
        if "at" in changes and unit.side == self.hive and subject is unit.models[0]:
            self.watch[unit] = subject.facing
        if "at" in changes and subject in self.began:
            self.began[subject] = subject.footprint.pose
        site = self.planting.get(subject)
        if site and subject.footprint.to_area(site.outline) > TOUCH:
            bombs.disturb(self, subject)
        if "watch" in changes:
            hive.set_alert(self, unit, changes["watch"] == _ALERTED)

    # The view.

    def tokens(self, model: Model) -> tuple[str, ...]:
        return showing.tokens(self, model)

    def remembered(self) -> list[Model]:
        return [raider for raider in self.raiders if not raider.wounds]

    def extras(self) -> View:
        return showing.extras(self)
