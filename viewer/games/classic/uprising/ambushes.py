"""Cult Ambush and Return to the Shadows, if the players want them (CU-33, UN-82, UN-83)."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from viewer.games.classic import leadership, reserves, rolling, sight, volleys
from viewer.games.classic.battle import ClassicBattle, UnitOrder
from viewer.games.classic.formations import candidate_points
from viewer.games.classic.phases import shooting
from viewer.games.classic.phases.orders import why_not
from viewer.games.classic.profiles import SpecialRule
from viewer.games.classic.state import ONGOING, Footprint, Model, TurnPhase, Unit
from viewer.games.classic.uprising.state import UprisingState
from viewer.games.engine.decisions import Flow, Option, ask, choose, confirm
from viewer.geometry.units import INCH

_NEAREST = {3: 9, 4: 6, 5: 6, 6: 3}  # inches, by the die
_UNSEEN = 6


def _lurks(battle: UprisingState, unit: Unit) -> bool:
    return battle.settings.ambush and all(
        SpecialRule.CULT_AMBUSH in model.profile.rules for model in unit.models
    )


def _too_near(battle: ClassicBattle, inches: int, model: Model, footprint: Footprint) -> str | None:
    enemies = [other for unit in battle.enemies(model.unit) for other in unit.models]
    if not any(enemy.footprint.is_within(footprint, inches * INCH) for enemy in enemies):
        return None
    if inches <= _UNSEEN:
        return f'must be over {inches}" from every enemy'
    is_close = any(enemy.footprint.is_within(footprint, _UNSEEN * INCH) for enemy in enemies)
    watchers = battle.enemies(model.unit)
    if is_close or any(sight.would_see(battle, unit, model, footprint.pose) for unit in watchers):
        return f'must be over {inches}" from every enemy, or over {_UNSEEN}" and unseen'
    return None


def _open_fire(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    """It leaves the unit's own Shooting phase as it was."""
    options: list[Option[Any]] = [
        *shooting.target_options(battle, unit),
        Option(shooting.HOLD, None),
    ]
    prompt = f"What does {unit.name} shoot at from its ambush?"
    if target := (yield from choose(unit.side, "target", prompt, options, unit)):
        before = sum(model.wounds for model in target.models)
        yield from volleys.volley(battle, unit, target)
        if sum(model.wounds for model in target.models) < before:
            yield from leadership.pinning(battle, target)
        unit.done.shot_at = None


def ambush(battle: UprisingState, unit: Unit) -> Flow[bool]:
    """Offers a unit in reserve a Cult Ambush, and gives whether it has arrived."""
    prompt = f"Does {unit.name} roll for a Cult Ambush?"
    if not (_lurks(battle, unit) and (yield from confirm(unit.side, "ambush", prompt, unit))):
        return False
    face = yield from rolling.total(battle, unit.side, 1, "ambush", f"{unit.name}: Cult Ambush")
    if face not in _NEAREST:
        return False
    decision = reserves.anywhere(battle, unit, unit.side, "lie in wait", list(unit.models))
    decision.prompt = f'Set up {unit.name}, over {_NEAREST[face]}" from every enemy'
    decision.fault, decision.optional = partial(_too_near, battle, _NEAREST[face]), True
    decision.advise(candidate_points(battle.terrain.board))
    if not (places := (yield from ask(decision))):
        return False
    reserves.arrive(battle, unit, places, f"{unit.name} springs from ambush.")
    if face == 5:
        yield from _open_fire(battle, unit)
    if face == 6:
        del unit.done.barred["charge"]
    return True


def _vanish(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    battle.say("vanishes", f"{unit.name} returns to the shadows.", unit=unit.name)
    battle.lift(unit)
    unit.reserve = ONGOING
    yield from ()


def orders(battle: UprisingState, side: int) -> Iterator[tuple[str, UnitOrder]]:
    """The orders to Return to the Shadows that a side may give."""
    for unit in battle.army(side) if battle.settings.ambush else ():
        is_free = TurnPhase.MOVEMENT not in unit.done.orders and not why_not(unit, "move")
        if not (is_free and unit.on_table and _lurks(battle, unit)):
            continue
        if not any(unit.is_within(enemy, 6 * INCH) for enemy in battle.enemies(unit)):
            order = UnitOrder("vanish", [unit], partial(_vanish, battle, unit))
            yield f"{unit.name}: return to the shadows", order
