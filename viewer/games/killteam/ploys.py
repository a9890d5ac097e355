"""Paying for ploys (CORE-12 to CORE-15)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from viewer.games.engine.decisions import Flow, Pick, ask, yes_or_no
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.hooks import Ability, Effect, run
from viewer.games.killteam.state import Phase, Until

COMMAND_REROLL = "Command Re-roll"


@dataclass(kw_only=True, eq=False)
class RuleOffer(Pick[bool]):
    """The yes-or-no question whether to use a rule."""

    use: Callable[[], Effect] | None = None  # to try it out with, if no dice are in hand


@dataclass(kw_only=True, eq=False)
class PloyOffer(RuleOffer):
    """The same for a firefight ploy, with its cost."""

    cp: int
    advised: Callable[[], bool]  # whether a bot does well to use it, with the CP that it has


def cost(battle: Battle, player: int, ploy: str) -> int:
    """The CP that a ploy costs this player, after every rule."""
    if f"free: {ploy}" in battle.state.sides[player].tokens:  # a pick was given up for it
        return 0
    cp = 1
    for rule in battle.rules:
        cp = rule.ploy_cost(player, ploy, cp)
    return cp


def why_not(
    battle: Battle, player: int, ploy: str, phase: Phase = Phase.FIREFIGHT, free: bool = False
) -> str | None:
    """Why the player can't use a ploy of this phase now."""
    side = battle.state.sides[player]
    if battle.state.phase is not phase:
        return f"it is for the {phase.title()} phase"
    if ploy in side.tokens:
        return "it has been used this turning point"
    if not free and (cp := cost(battle, player, ploy)) > side.cp:
        return f"it costs {cp} CP, and {side.name} has {side.cp}"
    return None


def pay(battle: Battle, player: int, ploy: str, free: bool = False) -> None:
    """Spend the CP for a ploy.

    A token of its name shows that it is used, and that a strategy ploy is in force.
    """
    side, cp = battle.state.sides[player], 0 if free else cost(battle, player, ploy)
    side.cp -= cp
    if ploy != COMMAND_REROLL:
        side.tokens.put(ploy, Until.TURNING_POINT)
    price = f"{cp} CP" if cp else "free"
    text, rule = f"{side.name} uses {ploy} for {price}.", battle.text_of(player, ploy)
    battle.say("ploy", text, side=side.name, ploy=ploy, cp=cp, notes=rule and [rule])


def offer(
    battle: Battle,
    player: int,
    ploy: str,
    purpose: str,
    subject: Any = None,
    advised: bool = False,
    spare_cp: int = 0,
    effect: Callable[[], None] | None = None,
) -> Flow[bool]:
    """Ask whether to use a firefight ploy at its trigger, and pay for it if so.

    It is advised only to a side that has `spare_cp`. A Yes has the `effect`, if one is given.
    """
    if why_not(battle, player, ploy):
        return False

    def is_advised() -> bool:
        return advised and battle.state.sides[player].cp >= spare_cp

    cp = cost(battle, player, ploy)
    asked = PloyOffer(
        kind=ploy,
        player=player,
        prompt=f"Use {ploy} ({cp} CP) {purpose}?",
        options=yes_or_no(usual=is_advised() or cp == 0),
        subject=subject,
        cp=cp,
        advised=is_advised,
        use=effect,
    )
    if used := (yield from ask(asked)):
        pay(battle, player, ploy)
        if effect:
            effect()
    return used


def as_ability(
    battle: Battle,
    player: int,
    ploy: str,
    phase: Phase,
    effect: Callable[[], Effect] = lambda: None,
    check: Callable[[], str | None] = lambda: None,
    advised: Callable[[], bool] = lambda: False,
) -> Ability:
    """A ploy that is picked from a list: a gambit, or one used before or after an action."""

    def use() -> Flow[None]:
        pay(battle, player, ploy)
        yield from run(effect())

    def barred() -> str | None:
        return why_not(battle, player, ploy, phase) or check()

    return Ability(ploy, use, barred, advised, cost(battle, player, ploy))
