"""The uprising, as the commands and the window see it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from viewer.formats.scenes.scene import Scene
from viewer.games.classic import overrides, ruling, wording
from viewer.games.classic.abilities import TRAITS
from viewer.games.classic.battle import UnitOrder
from viewer.games.classic.commander import Commander, best_target
from viewer.games.classic.files.scenarios import with_game
from viewer.games.classic.guide import ClassicGuide
from viewer.games.classic.phases.orders import MENUS
from viewer.games.classic.phases.shooting import HOLD
from viewer.games.classic.state import TurnPhase
from viewer.games.classic.tactics import ClassicRandomBot
from viewer.games.classic.uprising import boon_odds, starting
from viewer.games.classic.uprising.files.drafts import ArmyDraft
from viewer.games.classic.uprising.files.legality import ARMY_FOLDERS
from viewer.games.classic.uprising.files.specs import ArmyRole
from viewer.games.classic.uprising.narrator import UprisingNarrator, units_of
from viewer.games.classic.uprising.rules import Uprising
from viewer.games.classic.uprising.tithe import BOONS, Boon
from viewer.games.engine.decisions import Answer, Option, Pick
from viewer.games.engine.game import Game, Step, View
from viewer.games.engine.prompts import Offer
from viewer.games.engine.records import Record
from viewer.games.engine.ruleset import Adjustment, Card, Editor, Referee, Ruleset, Setting
from viewer.games.engine.views import number, table, word
from viewer.table.errors import slug
from viewer.table.operatives import Operative

_OWN = "this file's"
_LISTS = {
    "Cult army": ArmyRole.CULT,
    "Imperial army": ArmyRole.IMPERIAL,
    "Guard group": ArmyRole.GUARD,
}
_POINTS, _AMBUSH = "Points each", "Cult Ambush"
_TRAITS, _GUARD, _RESERVES = STAGES = "Traits and night", "Guard set-up", "Reserves"


class UprisingGuide(ClassicGuide):
    """The classic guide, with the uprising's stages of set-up and advice on targets."""

    def advice(self) -> Answer:
        """The best target, so that Enter alone goes through an army's shooting, unit by unit."""
        battle, decision = self.battle, self.decision
        if decision.kind == "target":
            target = best_target(battle, decision.subject)
            return target.name if target else HOLD
        for option in decision.legal() if isinstance(decision, Pick) else ():
            order = option.value
            if (
                isinstance(order, UnitOrder)
                and order.verb == "shoot"
                and best_target(battle, order.units[0])
            ):
                return option.key
        return super().advice()

    def offer(self, option: Option[Any]) -> Offer:
        found, boon = super().offer(option), option.value
        if isinstance(boon, Boon):
            return replace(found, rule=f"{boon.effect}. It costs {boon.cost}.")
        return found

    def odds(self, value: Any) -> str:
        assert isinstance(self.battle, Uprising)
        if isinstance(value, Boon):
            return boon_odds.of_boon(self.battle, value)
        if self.decision.kind == "sacrifice":
            return boon_odds.of_sacrifice(self.battle, value)
        return super().odds(value)

    def stage(self) -> str | None:
        battle = self.battle
        assert isinstance(battle, Uprising)
        if battle.phase is not TurnPhase.SET_UP:
            return None
        if self.decision.kind in ("trait", "night"):
            return _TRAITS
        return _GUARD if self.decision.subject in battle.guard else _RESERVES


class CultistUprising(Ruleset):
    """The uprising's rules, bots and settings, for the commands and the window."""

    stages, has_orders, has_armies = STAGES, False, True
    between_actions, has_own_sight, has_override = MENUS, True, True
    narrator = UprisingNarrator

    def __init__(self) -> None:
        self.bots = {"tactical": Commander, "random": ClassicRandomBot}

    def new_game(self, scene: Scene) -> Game[Uprising]:
        return starting.new_game(scene)

    def resumed(self, record: Record, steps: Sequence[Step]) -> Game[Uprising]:
        return starting.resumed(record.scene(), record.scenario, steps)

    def referee(self, record: Record, steps: Sequence[Step]) -> Referee:
        return partial(ruling.finding, starting.restored(record.scene(), steps))

    def guide(self, game: Game[Any]) -> UprisingGuide:
        return UprisingGuide(game)

    def settings(self, scene: Scene) -> list[Setting]:
        spec, found = starting.settings_of(scene), []
        for name, role in _LISTS.items():
            army, known = starting.army_of(scene, spec, role), ARMY_FOLDERS[role].titles()
            value = next(
                (stem for stem in known if slug(stem) == slug(str(getattr(spec, role)))), _OWN
            )
            editor = Editor(
                "army", "Change\u2026", partial(ArmyDraft, role, spec.limit(role), army.spec)
            )
            found.append(Setting(name, known | {value: army.spec.name}, value, editor))
        sizes = {str(size): str(size) for size in sorted({1000, 1250, 1500, spec.points})}
        found.append(Setting(_POINTS, sizes, str(spec.points)))
        return [*found, Setting(_AMBUSH, {"false": "Off", "true": "On"}, str(spec.ambush).lower())]

    def with_setting(self, scene: Scene, name: str, value: str) -> Scene:
        key = _LISTS.get(name) or {_POINTS: "points", _AMBUSH: "ambush"}[name]
        return scene if value == _OWN else with_game(scene, **{str(key): value})

    def headline(self, view: View) -> str:
        battle = view.get("battle", {})
        if battle.get("finished"):
            winner = word(battle, "winner")
            return f"The {winner} player wins" if winner else "A draw"
        if not (turn := number(battle, "turns")):
            return "Setting up"
        phase, night = word(battle, "phase") or "", ", by night" * bool(battle.get("night"))
        return f"Turn {turn}{night}: {word(battle, 'playing')}" + f" {phase}" * phase.istitle()

    def standing(self, view: View, side: str) -> str:
        score = number(table(view.get("battle", {}), "score"), side)
        points = number(view.get(f"favour/{side}", {}), "tithe")
        tithe = f", Blood Tithe {points}" * bool(points)
        return f"{score} VP, {wording.counted(len(units_of(view, side)), 'unit')}{tithe}"

    def side_notes(self, view: View, side: str) -> str:
        entry = view.get(f"side/{side}", {}) | view.get(f"favour/{side}", {})
        notes = [
            f"{name}: {effect}." for name, effect in TRAITS.items() if name == entry.get("trait")
        ]
        notes += [
            f"{boon.name}: {boon.effect}." for boon in BOONS if boon.name == entry.get("boon")
        ]
        if surge := number(entry, "surge"):
            notes.append(f"Warp Storm: {surge:+} to Daemons' invulnerable saves.")
        return " ".join(notes)

    def adjustments(self, view: View, key: str) -> list[Adjustment]:
        return [*overrides.adjustments(view, key), *Uprising.adjustments(view, key)]

    def card(self, view: View, figure: Operative) -> Card:
        return wording.card(view.get(f"operative/{figure.name}", {}), figure.name)
