"""Giving Guardsmen Orders, with Comm-Beads and Relay Orders (DK-19, DK-36, DK-41b)."""

from typing import Annotated, Literal

from viewer.games.engine.decisions import Flow, Option, choose, confirm
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.abilities.vocabulary.situation import EVERY_OPTION, Situation
from viewer.games.killteam.abilities.vocabulary.values import one_of
from viewer.games.killteam.abilities.vocabulary.words import Instant
from viewer.games.killteam.state import GUARDSMEN_ORDER, OperativeState, Until
from viewer.geometry.units import INCH

Giving = Literal["issue", "take", "take all"]
_AIM, _MOVE = "Take Aim!", "Move! Move! Move!"
_ORDERS = _AIM, "Fix Bayonets!", "Dig In!", _MOVE
_BEADS, _RELAY = "Comm-Beads", "Relay Orders"
_REACH = 6 * INCH
_MOST_NAMED = 4  # more would make a caption that covers the table


def _which(team: TeamRule, prompt: str, optional: bool = False) -> Flow[str | None]:
    options: list[Option[str | None]] = [Option(order, order) for order in _ORDERS]
    options += [Option("None", None)] * optional
    usual = _MOVE if team.state.turning_point == 1 else _AIM
    return choose(team.player, GUARDSMEN_ORDER, prompt, options, None, lambda: usual)


def _issue(team: TeamRule, giver: OperativeState) -> Flow[None]:
    order = yield from _which(team, f"Which order does {giver.name} issue?")
    assert order
    reach = team.battle.support(giver, _REACH)
    options = [Option("All in range", team.battle.near(giver, team.friends(), reach))]
    if _BEADS in team.side.equipment:
        options += [Option(operative.name, [operative]) for operative in team.friends()]
    hearers = yield from choose(team.player, _BEADS, f"{order} Who receives this order?", options)
    yield from _receive(team, hearers, order)


def _receive(team: TeamRule, hearers: list[OperativeState], order: str) -> Flow[None]:
    battle, names = team.battle, [hearer.name for hearer in hearers]
    for operative in hearers:
        operative.tokens.put(GUARDSMEN_ORDER, Until.TURNING_POINT, order)
    words = "All four orders go" if order == EVERY_OPTION else f"The order {order} goes"
    whom = ", ".join(names) if len(names) <= _MOST_NAMED else f"{len(names)} operatives"
    battle.say("order", f"{words} to {whom}.", side=team.side.name, order=order, operatives=names)
    for vox in hearers:
        if not vox.has(_RELAY) or _RELAY in vox.tokens or battle.engaging(vox):
            continue
        is_worth_it = len(team.friends()) - len(hearers) >= 4
        prompt = f"Does {vox.name} relay the order?"
        if (yield from confirm(team.player, _RELAY, prompt, vox, is_worth_it)):
            vox.tokens.put(_RELAY, Until.TURNING_POINT)
            battle.change_apl(vox, -1, _RELAY)
            friends = team.friends()
            if order == EVERY_OPTION:
                order = (yield from _which(team, "Which one is relayed?")) or _AIM
                friends.remove(vox)
            yield from _receive(team, friends, order)


class GuardsmenOrder(Instant):
    """It may `issue` a Guardsmen Order to the friends within 6", `take` one, or `take all` four."""

    guardsmen_order: Annotated[Giving, one_of("way to give an order", Giving)]

    def apply(self, now: Situation) -> Flow[None]:
        if not (operative := now.operative):
            return
        if self.guardsmen_order == "issue":
            yield from _issue(now.team, operative)
        elif self.guardsmen_order == "take all":
            yield from _receive(now.team, [operative], EVERY_OPTION)
        elif order := (
            yield from _which(now.team, f"Which order does {operative.name} take?", True)
        ):
            yield from _receive(now.team, [operative], order)
