"""Whether a rule that is no action is worth using: by trying it out, and searching again."""

from collections.abc import Callable, Hashable, Sequence

import numpy as np

from viewer.games.killteam.actions import weapons
from viewer.games.killteam.actions.menu import actions_of
from viewer.games.killteam.actions.moves import Charge, Reposition
from viewer.games.killteam.bots.expert.danger import Danger
from viewer.games.killteam.bots.expert.purse import Purse
from viewer.games.killteam.bots.expert.routes import Plan, ap_left
from viewer.games.killteam.bots.expert.search import Search
from viewer.games.killteam.bots.expert.trials import fitness, gain_between, play_through
from viewer.games.killteam.checkpoint import supposing
from viewer.games.killteam.hooks import Ability, WeaponUse, run
from viewer.games.killteam.state import OperativeState
from viewer.geometry.units import INCH

_NEAR_ENEMY = 10 * INCH  # beyond this, only a rule whose advice suits is tried out
_TRIALS = 4  # of one rule in a turning point, outside a fight and its advice
_WORTH_A_RULE = 0.03  # the least that a rule must gain, beyond its CP
_MARK = 0.15  # the worth of a token on an enemy, such as Poison
_BESIDES = 0.5  # the share of its advice that counts, for what a search of one operative misses


class RuleWeigher:
    """Values one player's ploys and other optional rules, in one battle."""

    def __init__(self, danger: Callable[[], Danger], purse: Purse) -> None:
        self._danger, self._purse = danger, purse
        self._battle, self._player = purse.battle, purse.player
        self._weighed: dict[tuple[str, int], set[tuple[OperativeState, int]]] = {}
        self.unpriced: set[str] = set()  # rules whose trial changed nothing that it can value

    def _means(self, operative: OperativeState) -> Hashable:
        """All that a search would notice of a rule: its AP, costs, moves and attacks."""
        battle = self._battle
        if not (operative.is_standing and battle.enemies(operative)):
            return None
        moves = Reposition(battle, operative), Charge(battle, operative)
        enemy = min(
            battle.enemies(operative), key=lambda one: battle.geometry.across(operative, one)
        )
        uses = [
            WeaponUse(operative, weapon, enemy, "shooting" if weapon.ranged else "fighting")
            for weapon in operative.weapons
        ]
        return (
            ap_left(battle, operative),
            operative.order,
            operative.tokens.ticks,
            tuple(one.cost() for one in actions_of(battle, operative) if one.kind == "mission"),
            tuple((move.limits(), move.why_not()) for move in moves),
            tuple(weapons.attack_of(battle, use) for use in uses),
        )

    def _marks(self) -> int:
        return sum(len(one.tokens.held()) for one in self._battle.team(1 - self._player))

    def _best(self, operative: OperativeState, plan: Plan | None = None) -> Plan:
        actions, ap = actions_of(self._battle, operative), ap_left(self._battle, operative)
        return Search(self._danger(), operative).best(actions, ap, plan.stops if plan else ())

    def _tried(
        self, ability: Ability, active: OperativeState | None, plan: Plan | None
    ) -> float | None:
        """What it does to wounds, APL, tokens and the active operative's plan. None if nothing."""
        battle, score = self._battle, None
        means, before, marks = active and self._means(active), fitness(battle), self._marks()
        with supposing(battle):
            play_through(run(ability.use()))
            after, marks = fitness(battle), max(self._marks() - marks, 0)
            if active and self._means(active) not in (means, None):
                score = self._best(active, plan).score
        if active in after:
            after[active] = after[active][0], before[active][1]  # its APL is in the search
        if score is None and after == before and not marks:
            return None
        gain = gain_between(before, after, self._danger().worth) + _MARK * marks
        if active and score is not None:
            gain += score - (plan or self._best(active)).score
        return gain

    def _is_due(self, ability: Ability, active: OperativeState, is_apt: bool) -> bool:
        """Whether to spend a search on it now."""
        battle, ap = self._battle, ap_left(self._battle, active)
        gaps = (battle.geometry.across(active, enemy) for enemy in battle.enemies(active))
        if not (ap and (is_apt or min(gaps, default=np.inf) < _NEAR_ENEMY)):
            return False
        is_engaged = bool(battle.engaging(active))
        moment = active, ap * is_engaged  # in a fight, each action changes what it is worth
        weighed = self._weighed.setdefault((ability.name, battle.state.turning_point), set())
        is_spent = len(weighed) >= _TRIALS and not (is_engaged or ability.advised())
        if is_spent or moment in weighed:
            return False
        weighed.add(moment)
        return True

    def net(
        self, ability: Ability, active: OperativeState | None, plan: Plan | None = None
    ) -> float:
        """What it gains beyond its price. `plan` is the active operative's best without it."""
        gain = self._purse.by_advice(ability.advised)
        if active is None or self._is_due(ability, active, gain > 0):
            if (found := self._tried(ability, active, plan)) is None:
                self.unpriced.add(ability.name)
            else:
                gain = found + _BESIDES * gain
        elif ability.name not in self.unpriced:
            gain = 0.0
        return gain - _WORTH_A_RULE - self._purse.price(ability.name, ability.cp)

    def best(
        self, abilities: Sequence[Ability], active: OperativeState, plan: Plan
    ) -> tuple[str | None, float]:
        """The first that is worth its price, and the score of the plan with it."""
        for ability in abilities:
            if (gain := self.net(ability, active, plan)) > 0:
                return ability.name, plan.score + gain
        return None, plan.score
