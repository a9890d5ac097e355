"""What all phases share: the menu of orders, and why a unit may not act."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from viewer.games.classic import overrides
from viewer.games.classic.battle import ClassicBattle, UnitOrder
from viewer.games.classic.overrides import ClassicOverride
from viewer.games.classic.state import ByHand, Status, Unit
from viewer.games.engine.decisions import Answer, Flow, IllegalChoiceError, Option, Pick, settle
from viewer.games.engine.overrides import overruling

BACK, BY_HAND = "Back", "by hand"
MENUS = ("movement", "psychic", "shooting", "assault")  # the kinds of decision that list orders


def why_not(unit: Unit, action: str) -> str | None:
    """Why a unit may not act, if it may not. `action` is move, run, shoot, charge or cast."""
    if why := unit.done.barred.get(action):
        return why
    if unit.is_locked:
        return "it is locked in combat"
    if action in ("shoot", "cast"):
        return None
    if unit.is_swooping and action == "charge":
        return "it is Swooping"
    if Status.GONE_TO_GROUND in unit.statuses:
        return "it has gone to ground"
    if Status.STUNNED in unit.statuses:
        return "its crew is stunned"
    if unit.is_immobilised:
        return "it is Immobilised"
    return "it is falling back" if unit.falling_back else None


def offer(
    key: str, order: UnitOrder, check: Callable[[], str | None] | None = None
) -> Option[UnitOrder | None]:
    """An entry in a phase's menu. `check` says why it can't be chosen."""
    return Option(key, order, check)


@dataclass(frozen=True)
class ChoicesByHand:
    """The choices that a player wants to make from now on."""

    choices: set[ByHand]


@dataclass(kw_only=True, eq=False)
class OrderMenu(Pick[Any]):
    """A phase's orders. `{"by hand": [...]}` says which choices the player now wants to make."""

    def read(self, answer: Answer) -> tuple[Answer, Any]:
        if not (isinstance(answer, dict) and BY_HAND in answer):
            return super().read(answer)
        known = {choice.name.lower(): choice for choice in ByHand}
        names = answer[BY_HAND]
        if not isinstance(names, list) or any(str(name) not in known for name in names):
            raise IllegalChoiceError(f"Give '{BY_HAND}' as a list of any of {', '.join(known)}.")
        return {BY_HAND: sorted(set(names))}, ChoicesByHand({known[name] for name in names})


def give_orders(
    battle: ClassicBattle, kind: str, menu: Callable[[], Iterable[Option[UnitOrder | None]]]
) -> Flow[None]:
    """Carries out orders from the menu, until the player has done or nothing more can be done."""
    side, end = battle.active, f"End the {battle.phase} phase"
    while order := (
        yield from settle(
            OrderMenu(
                kind=kind,
                player=side,
                prompt=f"{battle.phase} phase: give an order",
                options=[*menu(), Option(end, None)],
                advice=lambda: end,
                overrule=overruling(partial(overrides.read, battle)),
            )
        )
    ):
        if isinstance(order, ClassicOverride):
            yield from order.apply()
        elif isinstance(order, ChoicesByHand):
            battle.sides[side].by_hand = order.choices
        else:
            battle.acting = order.units[0]
            yield from order.carry_out()
            battle.acting = None
