"""What the players can see of a battle, as JSON. Records keep its changes."""

from collections.abc import Container
from operator import attrgetter
from typing import Any

from viewer.games.classic.battlefield import Battlefield
from viewer.games.classic.profiles import SpecialRule
from viewer.games.classic.state import SWOOPING, Model, Status, TurnPhase, Unit
from viewer.games.classic.wording import card_of
from viewer.games.engine.game import Json, View
from viewer.geometry.arrays import Point
from viewer.geometry.units import INCH

_STATE = attrgetter("name", "footprint", "on_table", "wounds", "profile")


def rounded(point: Point) -> list[float]:
    """A point as a view has it: a list, to 0.01 mm."""
    return [round(length, 2) + 0.0 for length in point]


def _auras(model: Model) -> dict[str, float]:
    found = {", ".join(aura.gives): aura.range for aura in model.profile.auras}
    if SpecialRule.SYNAPSE in model.profile.rules:
        found["Synapse"] = INCH * (18 if Status.DOMINION in model.unit.statuses else 12)
    return found


class ViewBuilder:
    """Makes a battle's view.

    That is done at every step, so a unit's entries are kept until it changes.
    """

    def __init__(self, battle: Battlefield) -> None:
        self._battle = battle
        self._entries: dict[Model, tuple[Any, Json]] = {}
        self._units: dict[Unit, tuple[Any, View]] = {}

    def view(self, automatic: Container[int]) -> View:
        """The whole view as it now is. The `automatic` sides run themselves."""
        battle = self._battle
        acting = battle.acting.present if battle.acting else []
        view: View = {
            "battle": {
                "turns": battle.turn,
                "phase": battle.phase.value,
                "finished": battle.phase is TurnPhase.OVER,
                "winner": battle.winner,
                "score": {side.name: side.vp for side in battle.sides},
                "playing": battle.name(battle.active),
                "active": acting[0].name if acting else None,
            }
        }
        for index, side in enumerate(battle.sides):
            view[f"side/{side.name}"] = {"automatic": index in automatic}
        for unit in battle.units:
            shared = (*unit.statuses, *("falling back",) * unit.falling_back)
            shared += (SWOOPING,) * unit.is_swooping
            shared += ("locked",) * bool(unit.foes and unit.is_locked) + battle.shared_tokens(unit)
            is_ready = unit.side != battle.active or battle.phase not in unit.done.orders
            view |= self._of_unit(unit, shared, is_ready)
        for model in battle.remembered():
            view[f"operative/{model.name}"] = self._entry(model, ())
        for model in battle.wrecks:
            view[f"operative/{model.name}"] = self._entry(model, ("wrecked",))
        for name, (piece, pose) in battle.pieces.items():
            placed = {"at": rounded(pose.at), "facing": pose.degrees}
            view[f"terrain/{name}"] = {"piece": piece} | placed
        for name, more in battle.extras().items():
            view[name] = view.get(name, {}) | more
        return view

    def _of_unit(self, unit: Unit, shared: tuple[str, ...], is_ready: bool) -> View:
        tokens = [model.marks + self._battle.tokens(model) for model in unit.models]
        first = unit.models[0]
        whole = shared, is_ready, unit.side, unit.transport, (unit.transport or unit).reserve
        key = whole, tokens, list(map(_STATE, unit.models)), first.immobilised, [*first.broken]
        if not (kept := self._units.get(unit)) or kept[0] != key:
            pairs = zip(unit.models, tokens, strict=True)
            view = {
                f"operative/{model.name}": self._entry(model, shared + own, is_ready)
                for model, own in pairs
            }
            kept = self._units[unit] = key, view
        return kept[1]

    def _entry(self, model: Model, tokens: tuple[str, ...], is_ready: bool = True) -> Json:
        unit, profile = model.unit, model.profile
        damage = profile.hull and (model.immobilised, *model.broken)
        place = (
            model.footprint,
            model.on_table,
            unit,
            unit.side,
            unit.transport,
            (unit.transport or unit).reserve,
        )
        key = place, profile, model.wounds, tokens, is_ready, damage
        if (kept := self._entries.get(model)) and kept[0] == key:
            return kept[1]
        is_wreck = "wrecked" in tokens
        if profile.hull and not is_wreck:
            tokens += ("immobilised",) * model.immobilised
        entry: Json = {
            "at": rounded(model.at) if model.on_table or is_wreck else None,
            "facing": round(model.facing, 2),
            "side": self._battle.name(unit.side),
            "unit": unit.name,
            "model": profile.model,
            "wounds": model.wounds,
            "most_wounds": profile.wounds,
            "aboard": unit.transport and unit.transport.name,
            "tokens": {str(token): True for token in tokens},
            "ready": is_ready,
            "flag": next(
                (str(token).capitalize() for token in tokens if token in self._battle.flagged), None
            ),
            "auras": _auras(model),
            "card": card_of(profile),
            "broken": [gun.name for gun in model.broken],
        }
        if not profile.is_tank and profile.radii != profile.miniature.base_radii:
            entry["base"] = [round(2 * radius) for radius in profile.radii]
        if force := self._battle.force(model):
            entry |= {"force": "wreck" if is_wreck else force, "reserve": bool(place[-1])}
        if is_wreck:
            entry["wreck"] = True
        self._entries[model] = key, entry
        return entry
