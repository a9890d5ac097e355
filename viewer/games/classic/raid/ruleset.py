"""The hive raid, as the commands and the window see it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from viewer.formats.scenes.scene import Scene
from viewer.games.classic import overrides, ruling, wording
from viewer.games.classic.battle import UnitOrder
from viewer.games.classic.files.scenarios import with_game
from viewer.games.classic.formations import Plan
from viewer.games.classic.guide import ClassicGuide
from viewer.games.classic.phases.orders import MENUS
from viewer.games.classic.raid import derelicts, raid_odds, showing, starting, watching
from viewer.games.classic.raid.bots import RaiderBot
from viewer.games.classic.raid.files import rosters, specs
from viewer.games.classic.raid.files.drafts import TeamDraft
from viewer.games.classic.raid.narrator import RaidNarrator, raiders_left
from viewer.games.classic.raid.rules import Raid
from viewer.games.classic.raid.state import DERELICTS, HIVE
from viewer.games.classic.state import Footprint, Model
from viewer.games.classic.tactics import ClassicRandomBot
from viewer.games.engine.decisions import Option
from viewer.games.engine.game import Game, Step, View
from viewer.games.engine.prompts import Offer
from viewer.games.engine.records import Record
from viewer.games.engine.ruleset import Adjustment, Card, Editor, Referee, Ruleset, Setting
from viewer.games.engine.views import number, table, word
from viewer.table.errors import look_up, slug
from viewer.table.operatives import Operative

_NOBODY, _OWN = "none", "this file's"
_CHOICES = {
    "Hive": ("hive", dict(zip(specs.HIVES, ("Runs itself", "Is played"), strict=True))),
    "Alarms": ("alarms", dict(zip(specs.ALARMS, ("Double once", "Keep doubling"), strict=True))),
    "Tervigon": ("spawning", {"false": "Does not spawn", "true": "Spawns once alerted"}),
    "Stray shots": (
        "misses",
        dict(zip(specs.MISSES, ("On a new die", "On the die that missed"), strict=True)),
    ),
}


class RaidGuide(ClassicGuide):
    """The classic guide, with each place's chance of being spotted."""

    def offer(self, option: Option[Any]) -> Offer:
        found, order = super().offer(option), option.value
        if isinstance(order, UnitOrder) and order.verb in raid_odds.ORDERS:
            return replace(found, rule=raid_odds.ORDERS[order.verb][0])
        return found

    def odds(self, value: Any) -> str:
        assert isinstance(self.battle, Raid)
        return raid_odds.note(self.battle, self.decision, value) or super().odds(value)

    def risk(
        self, places: dict[Model, Footprint], plan: Plan | None = None
    ) -> tuple[str, float] | None:
        raid = self.battle
        assert isinstance(raid, Raid)
        if not places or not raid.quiet or self.decision.player == raid.hive:
            return None
        tracks = {
            model: watching.track(raid, model, model.footprint, *move)
            for model, move in (plan or {}).items()
            if model.profile.hull
        }
        worst = max(
            watching.chance_of_being_spotted(
                raid, model, np.array(footprint.pose.at), ground=tracks.get(model)
            )
            for model, footprint in places.items()
        )
        who = ", at worst" * (len(places) > 1)
        return f"{max(round(100 * worst), int(worst > 1e-9))}% to be spotted{who}", worst


class HiveRaid(Ruleset):
    """The hive raid's rules, bots and settings, for the commands and the window."""

    stages, has_orders = ("Deployment",), False
    between_actions, has_own_sight, has_override = MENUS, True, True
    narrator = RaidNarrator

    def __init__(self) -> None:
        self.bots = {"tactical": RaiderBot, "random": ClassicRandomBot}

    def new_game(self, scene: Scene) -> Game[Raid]:
        return starting.new_game(scene)

    def resumed(self, record: Record, steps: Sequence[Step]) -> Game[Raid]:
        return starting.resumed(record.scene(), record.scenario, steps)

    def referee(self, record: Record, steps: Sequence[Step]) -> Referee:
        return partial(ruling.finding, starting.restored(record.scene(), steps))

    def guide(self, game: Game[Any]) -> RaidGuide:
        return RaidGuide(game)

    def settings(self, scene: Scene) -> list[Setting]:
        spec, found = starting.settings_of(scene), []
        known = rosters.TEAMS.titles()
        teams = starting.teams_of(scene, spec)
        for seat, (given, team) in enumerate(zip(spec.teams, teams, strict=True)):
            value = next((listed for listed in known if slug(listed) == slug(str(given))), _OWN)
            choices = {value: team.spec.name} | known | ({_NOBODY: "Nobody"} if seat else {})
            found.append(
                Setting(
                    f"Team {seat + 1}",
                    choices,
                    value,
                    Editor("raiders", "Change\u2026", partial(TeamDraft, team.spec)),
                )
            )
        if len(teams) + (spec.hive == "played") < starting.MOST:
            found.append(
                Setting(
                    f"Team {len(teams) + 1}",
                    {_NOBODY: "Nobody"} | known,
                    _NOBODY,
                    Editor("raiders", "Build\u2026", TeamDraft),
                )
            )
        kinds = derelicts.kinds()
        for index in range(3):
            kind = look_up(spec.vehicles[index % len(spec.vehicles)], kinds, "vehicle")
            found.append(Setting(f"Vehicle {index + 1}", kinds, kind))
        for name, (key, choices) in _CHOICES.items():
            found.append(Setting(name, choices, str(getattr(spec, key)).lower()))
        return found

    def with_setting(self, scene: Scene, name: str, value: str) -> Scene:
        spec, (what, _, place) = starting.settings_of(scene), name.partition(" ")
        if what == "Team":
            teams, seat = list(spec.teams), int(place) - 1
            teams[seat : seat + 1] = {_NOBODY: [], _OWN: teams[seat : seat + 1]}.get(value, [value])
            # A team on its own needs an opponent.
            return with_game(scene, teams=teams, hive=spec.hive if teams[1:] else "played")
        if what == "Vehicle":
            vehicles = (spec.vehicles * 3)[:3]
            vehicles[int(place) - 1] = value
            return with_game(scene, vehicles=vehicles)
        return with_game(scene, **{_CHOICES[name][0]: value})

    def headline(self, view: View) -> str:
        battle = view.get("battle", {})
        if battle.get("finished"):
            goals = min(max(number(table(battle, "score"), "Raiders"), 0), 2)
            return showing.RESULTS[goals].capitalize()
        if not (turn := number(battle, "turns")):
            return "Setting up"
        phase = word(battle, "phase") or ""
        return f"Turn {turn} of {number(battle, 'most_turns')}" + f": {phase}" * phase.istitle()

    def standing(self, view: View, side: str) -> str:
        battle = view.get("battle", {})
        if side == HIVE:
            counts = (("tervigons", "Tervigon"), ("buildings", "building"))
            return ", ".join(wording.counted(number(battle, key), thing) for key, thing in counts)
        if side == DERELICTS:
            return ""
        return f"{raiders_left(view, [side])} left"

    def adjustments(self, view: View, key: str) -> list[Adjustment]:
        return [*overrides.adjustments(view, key), *Raid.adjustments(view, key)]

    def card(self, view: View, figure: Operative) -> Card:
        return wording.card(view.get(f"operative/{figure.name}", {}), figure.name)
