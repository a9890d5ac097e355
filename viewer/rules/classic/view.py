"""What the players can see of a battle, as JSON. Records keep its changes."""

from typing import TYPE_CHECKING, Any

from viewer.geometry.arrays import Point
from viewer.rules.classic.state import Model, Phase
from viewer.rules.classic.wording import card_of
from viewer.rules.engine.game import Json, View

if TYPE_CHECKING:
    from viewer.rules.classic.battle import Battle


def rounded(point: Point) -> list[float]:
    return [round(each, 2) + 0.0 for each in point]


class Viewer:
    """A view is made at every step, so a model's entry is kept until the model changes."""

    def __init__(self, battle: "Battle") -> None:
        self._battle = battle
        self._entries: dict[Model, tuple[Any, Json]] = {}

    def view(self) -> View:
        battle = self._battle
        acting = battle.acting.present if battle.acting else []
        view: View = {
            "battle": {
                "turns": battle.turn,
                "phase": battle.phase.value,
                "finished": battle.phase is Phase.OVER,
                "winner": battle.winner,
                "score": {each.name: each.vp for each in battle.sides},
                "playing": battle.name(battle.active),
                "active": acting[0].name if acting else None,
            }
        }
        for index, side in enumerate(battle.sides):
            view[f"side/{side.name}"] = {"automatic": index in battle.automatons}
        for unit in battle.units:
            shared = (*unit.statuses, *("falling back",) * unit.falling_back)
            shared += ("locked",) * bool(unit.foes and unit.is_locked)
            for model in unit.models:
                view[f"operative/{model.name}"] = self._entry(model, shared + battle.tokens(model))
        for model in battle.wrecks:
            view[f"operative/{model.name}"] = self._entry(model, ("wrecked",))
        for name, (piece, pose) in battle.pieces.items():
            placed = {"at": rounded(pose.at), "facing": pose.degrees}
            view[f"terrain/{name}"] = {"piece": piece} | placed
        for name, more in battle.extras().items():
            view[name] = view.get(name, {}) | more
        return view

    def _entry(self, model: Model, tokens: tuple[str, ...]) -> Json:
        unit, profile = model.unit, model.profile
        key = model.stand, model.on_table, model.wounds, tokens, unit, unit.side, unit.transport
        if profile.hull:
            key += (model.immobilised, *model.broken)  # type: ignore[assignment]
        if (kept := self._entries.get(model)) and kept[0] == key:
            return kept[1]
        is_wreck = "wrecked" in tokens
        if profile.hull and not is_wreck:
            tokens += ("immobilised",) * model.immobilised
        entry = {
            "at": rounded(model.at) if model.on_table or is_wreck else None,
            "facing": round(model.facing, 2),
            "side": self._battle.name(unit.side),
            "unit": unit.name,
            "model": profile.model,
            "wounds": model.wounds,
            "most_wounds": profile.wounds,
            "aboard": unit.transport and unit.transport.name,
            "tokens": {str(each): True for each in tokens},
            "card": card_of(profile),
            "broken": [each.name for each in model.broken],
        }
        self._entries[model] = key, entry
        return entry
