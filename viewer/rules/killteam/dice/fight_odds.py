"""The odds of a fight, by enumerating every roll and every strike or block.

Each fighter plays for the share of its enemy's wounds that it takes, less the share of its own
that it loses. Taking the last wound counts for as much again.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from viewer.rules.killteam.dice.attacks import Attack, retentions
from viewer.rules.killteam.dice.chances import attack_tallies, damage_of
from viewer.rules.killteam.dice.melee import STRIKES, Blow, Hand, after, blows
from viewer.rules.killteam.dice.saves import Toughness

Wounds = tuple[int, int]
_Moment = tuple[int, Hand, Hand, int, int]  # whose turn; then its hand and wounds come first


@dataclass(frozen=True)
class Fighter:
    attack: Attack
    wounds: int
    toughness: Toughness = field(default_factory=Toughness)


@dataclass(frozen=True)
class FightOdds:
    wounds_left: dict[Wounds, float]  # the chance of each pair: the attacker's, the defender's
    start: Wounds

    def kill_chance(self, victim: int) -> float:
        return min(sum(p for left, p in self.wounds_left.items() if not left[victim]), 1.0)

    def mean_wounds_lost(self, victim: int) -> float:
        return self.start[victim] - sum(left[victim] * p for left, p in self.wounds_left.items())


class Duel:
    """Side 0 is fighting and side 1 is retaliating."""

    def __init__(self, attacker: Fighter, defender: Fighter) -> None:
        self._fighters = attacker, defender
        self._brutal = ["Brutal" in each.attack.rules for each in self._fighters]
        self._damage = [
            {
                blow: damage_of(b.toughness.harm(a.attack.weapon, blow is Blow.CRITICAL_STRIKE), 1)
                for blow in STRIKES
            }
            for a, b in ((attacker, defender), (defender, attacker))
        ]
        self._best: dict[_Moment, tuple[float, Blow | None]] = {}

    def _next(self, now: _Moment, blow: Blow | None) -> list[tuple[_Moment, float]]:
        side, mine, theirs, own, other = now
        if blow:
            mine, theirs = after(blow, mine, theirs)
        dealt = self._damage[side][blow] if blow in STRIKES else {0: 1.0}
        return [((1 - side, theirs, mine, max(other - e, 0), own), p) for e, p in dealt.items()]

    def _is_over(self, now: _Moment) -> bool:
        return not (now[3] and now[4]) or (now[1].is_empty and now[2].is_empty)

    def _loss(self, side: int, wounds: int) -> float:
        return 1 - wounds / self._fighters[side].wounds + (wounds == 0)

    def _solve(self, now: _Moment) -> tuple[float, Blow | None]:
        """What the fight is worth to the side whose turn it is, and its best blow."""
        if (found := self._best.get(now)) is None:
            side, mine, theirs, own, other = now
            if self._is_over(now):
                found = self._loss(1 - side, other) - self._loss(side, own), None
            else:
                choices: list[Blow | None] = [*blows(mine, theirs, self._brutal[1 - side])]
                worths = (
                    (-sum(self._solve(then)[0] * p for then, p in self._next(now, blow)), blow)
                    for blow in choices or [None]
                )
                found = max(worths, key=lambda each: round(each[0], 9))
            self._best[now] = found
        return found

    def best_blow(self, side: int, mine: Hand, theirs: Hand, own: int, other: int) -> Blow:
        blow = self._solve((side, mine, theirs, own, other))[1]
        assert blow is not None
        return blow

    def _hands(self, side: int) -> dict[Hand, float]:
        attack, found = self._fighters[side].attack, defaultdict[Hand, float](float)
        for tally, chance in attack_tallies(attack).items():
            kept = retentions(tally, attack)[0]
            found[Hand(kept.crits, kept.normals, "Shock" in attack.rules)] += chance
        return found

    def odds(self, first: int = 0) -> FightOdds:
        """`first` resolves the first die."""
        start = self._fighters[0].wounds, self._fighters[1].wounds
        devastating = [each.attack.devastating for each in self._fighters]
        live: dict[_Moment, float] = defaultdict(float)
        for mine, p in self._hands(first).items():
            for theirs, q in self._hands(1 - first).items():
                own = max(start[first] - theirs.crits * devastating[1 - first], 0)
                other = max(start[1 - first] - mine.crits * devastating[first], 0)
                live[first, mine, theirs, own, other] += p * q
        ends: dict[Wounds, float] = defaultdict(float)
        while live:
            moments, live = live, defaultdict(float)
            for now, chance in moments.items():
                if self._is_over(now):
                    ends[(now[4], now[3]) if now[0] else (now[3], now[4])] += chance
                    continue
                for then, p in self._next(now, self._solve(now)[1]):
                    live[then] += chance * p
        return FightOdds(dict(sorted(ends.items())), start)
