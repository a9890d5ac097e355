"""What a command point is worth, and so what a ploy must gain to be used."""

import random
from collections.abc import Callable

from viewer.games.killteam.battle import Battle
from viewer.games.killteam.checkpoint import supposing

# Of the chances to spend a CP that one turning point brings, about one gains this much, two gain
# half of it, and so on.
_BEST_USE = 1.1
_DEAREST = 0.8
_INCOME = 1.5  # CP in each turning point, as the initiative is not known
_OPENING, _CLOSING = 0.5, 0.7  # how many such chances the first and the last have
_ADVISED, _APT = 0.55, 0.15  # the worth of a ploy by its advice: now, and with CP to spare
_PLENTY = 9
_FAVOURITES = 0.3  # the share of a team's rules that a seed favours
_DISCOUNT = 0.15  # the share of its price that a favourite must gain, when it is first used


class Purse:
    """Prices one side's ploys in one battle. Each seed favours a few, so that games differ."""

    def __init__(self, battle: Battle, player: int, seed: int | str) -> None:
        self.battle, self.player, self._seed = battle, player, seed

    def _chances(self, turning_point: int) -> float:
        is_last = turning_point == self.battle.state.turning_points
        return _OPENING if turning_point == 1 else _CLOSING if is_last else 1.0

    def cp_price(self) -> float:
        """The gain at which its CP would just last: for this turning point, and for the battle."""
        battle, state = self.battle, self.battle.state
        present, cp = battle.present(), max(state.sides[self.player].cp, 1)
        is_over = not any(one.ready for one in present) and not state.activation
        to_act = sum(one.ready or battle.is_activating(one) for one in present)
        now = self._chances(state.turning_point) * (to_act + (not is_over)) / (len(present) + 1)
        later = list(map(self._chances, range(state.turning_point + 1, state.turning_points + 1)))
        scarcity = max(now / cp, (now + sum(later)) / (cp + _INCOME * len(later)))
        return min(_BEST_USE * scarcity, _DEAREST)

    def _is_favourite(self, rule: str) -> bool:
        return random.Random(f"favourite {self._seed} {rule}").random() < _FAVOURITES

    def price(self, ploy: str, cp: int | None) -> float:
        """What a ploy of this cost must gain."""
        price, own = (cp or 0) * self.cp_price(), self.battle.name(self.player)
        if not (price and self._is_favourite(ploy)):
            return price
        uses = (event.facts for event in self.battle.events if event.kind == "ploy")
        is_new = not any((facts["side"], facts["ploy"]) == (own, ploy) for facts in uses)
        return price * _DISCOUNT if is_new else price

    def by_advice(self, advised: Callable[[], bool]) -> float:
        """The worth of a rule by its own advice, which often asks for CP to spare."""
        worth = _ADVISED
        if not advised():
            with supposing(self.battle):
                self.battle.state.sides[self.player].cp = _PLENTY
                worth = _APT * advised()
        return worth * self._chances(1) if self.battle.state.turning_point == 1 else worth
