"""An effect that has several friends Dash the same way."""

from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from viewer.games.engine.decisions import Flow, Option, choose
from viewer.games.killteam.abilities.vocabulary.situation import Situation
from viewer.games.killteam.abilities.vocabulary.values import one_of
from viewer.games.killteam.abilities.vocabulary.words import Conditions, Instant, all_hold
from viewer.games.killteam.action import Action, granted
from viewer.games.killteam.actions.moves import Dash, as_ruled
from viewer.games.killteam.state import OperativeState
from viewer.geometry.arrays import Point
from viewer.sight.distances import distance

Goal = Literal["it", "enemy edge"]


class DashTowards(Instant):
    """Each other friend for whom `if` holds may Dash for free, nearer to `it` or the `enemy edge`.

    The player says who is next.
    """

    dash_towards: Annotated[Goal, one_of("goal", Goal)]
    conditions: Conditions = Field((), alias="if")

    def _fault(self, now: Situation, mover: OperativeState, at: Point) -> str | None:
        geometry, leader = now.team.geometry, now.operative
        if self.dash_towards == "it" and leader:
            was, would_be = (
                distance(*geometry.supposing(mover, place), geometry.figure(leader))
                for place in (mover.at, at)
            )
            return None if would_be < was else f"it must end nearer to {leader.name}"
        depth = now.battle.half(mover.player).depth
        return None if depth(at) > depth(mover.at) else "it must end nearer to the opponent's edge"

    def apply(self, now: Situation) -> Flow[None]:
        others = (friend for friend in now.group("friend") if friend is not now.operative)
        waiting = [friend for friend in others if all_hold(self.conditions, now.about(friend))]
        while True:
            dashes = (
                as_ruled(Dash(now.battle, friend, partial(self._fault, now, friend)))
                for friend in waiting
                if friend.is_standing
            )
            options: list[Option[Action | None]] = [
                Option(dash.operative.name, dash, granted(dash, by=now.rule).why_not)
                for dash in dashes
            ]
            options.append(Option("No more", None))
            dash = yield from choose(
                now.team.player, "dash", f"{now.rule}: who dashes next?", options
            )
            if not dash:
                return
            waiting.remove(dash.operative)
            yield from dash.perform()
