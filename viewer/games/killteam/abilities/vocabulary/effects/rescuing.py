"""Effects that keep an operative from being incapacitated."""

from functools import partial

from viewer.formats.fields import Name
from viewer.games.engine.decisions import Flow
from viewer.games.killteam.abilities.matrix import matrix
from viewer.games.killteam.abilities.vocabulary.situation import Situation
from viewer.games.killteam.abilities.vocabulary.values import Count
from viewer.games.killteam.abilities.vocabulary.words import Instant
from viewer.games.killteam.actions.moves import Dash, as_ruled
from viewer.games.killteam.actions.performing import offer
from viewer.games.killteam.state import OperativeState, Until
from viewer.geometry.arrays import Point
from viewer.sight.visibility import in_control_range


class Rescue(Instant):
    """At `would be incapacitated`: the bearer saves it. It has this token for the turning point.

    It keeps `wounds` (1), the action can't incapacitate it, and any activation of its ends. After
    the action it may `dash` into the bearer's control range, `or_matrix`. If it `tires`, both have
    1 less APL.
    """

    rescue: Name
    wounds: Count = 1
    dash: bool = True
    or_matrix: bool = False
    tires: bool = True

    def why_not(self, now: Situation) -> str | None:
        return None if now.bearer and now.operative and not now.operative.wounds else "it is safe"

    def apply(self, now: Situation) -> Flow[None]:
        battle, medic, patient = now.battle, now.bearer, now.operative
        if not (medic and patient) or self.why_not(now):
            return
        patient.wounds = left = min(max(self.wounds, 1), patient.card.wounds)
        patient.tokens.put(self.rescue, Until.TURNING_POINT, medic.name)
        text = f"{medic.name} keeps {patient.name} at {left} wound{'s' * (left != 1)}."
        battle.say("saved", text, operative=patient.name, by=medic.name)
        for operative in (medic, patient) if self.tires else ():
            battle.change_apl(operative, -1, now.rule)
        battle.activation_of(patient).ended = True
        if battle.action_context.action:
            battle.action_context.spared.append(patient)
            battle.action_context.afterwards.append(partial(self._dash, now, medic, patient))
        else:
            yield from self._dash(now, medic, patient)

    def _dash(self, now: Situation, medic: OperativeState, patient: OperativeState) -> Flow[None]:
        battle = now.battle

        def fault(at: Point) -> str | None:
            table, figure = battle.geometry.supposing(patient, at)
            if self.or_matrix and matrix(battle, medic.player).intersects(figure.base.footprint):
                return None
            if medic.pose and in_control_range(table, figure, battle.geometry.figure(medic)):
                return None
            return f"it must end in the control range of {medic.name}" + (
                ", or within the matrix" * self.or_matrix
            )

        if self.dash and patient.is_standing and (medic.pose or self.or_matrix):
            yield from offer(as_ruled(Dash(battle, patient, fault)), now.rule)
