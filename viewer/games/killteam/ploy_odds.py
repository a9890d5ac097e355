"""What a ploy would do to the odds, shown by attacks between friends and their nearest enemies."""

import math
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import permutations
from typing import NamedTuple

import numpy as np

from viewer.games.engine.decisions import Pick
from viewer.games.killteam.actions import weapons
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.checkpoint import supposing
from viewer.games.killteam.dice.attacks import Attack
from viewer.games.killteam.hooks import Ability, run
from viewer.games.killteam.odds import odds_between
from viewer.games.killteam.state import OperativeState
from viewer.geometry.solid import Pose
from viewer.table.operatives import Order
from viewer.table.weapons import Weapon

_DECISIONS = 8  # that a ploy may ask for when it is tried out
_UNKNOWN = "Its odds hang on how it is used"

_Pair = tuple[OperativeState, OperativeState]  # a friend and an enemy


class _Sample(NamedTuple):
    attacker: OperativeState
    target: OperativeState
    weapon: Weapon


def _pairs(battle: Battle, player: int) -> list[_Pair]:
    """The active operative, or else the nearest friend and the toughest, with its nearest enemy."""
    places = {one: one.pose.at for one in battle.present() if one.pose}
    activation = battle.state.activation
    own = [one for one in places if not activation or one is activation.operative]
    pairs = [(a, b) for a in own for b in places if a.player == player != b.player]
    pairs.sort(key=lambda two: math.dist(*map(places.__getitem__, two)))
    toughest = sorted(pairs, key=lambda two: -two[0].wounds)
    return list(dict.fromkeys((*pairs[:1], *toughest[:1])))


def _samples(battle: Battle, pair: _Pair) -> Iterator[_Sample]:
    """A shot and a fight each way."""
    for attacker, target in permutations(pair, 2):
        for ranged in (True, False):
            for weapon in weapons.weapons_of(battle, attacker, ranged):
                if not (Attack(weapon).spreads or "Limited" in weapon.rules):
                    yield _Sample(attacker, target, weapon)
                    break


def _confront(battle: Battle, sample: _Sample) -> None:
    """Set the two as they would be by then: on Engage, and for a fight base to base."""
    attacker, target, weapon = sample
    attacker.order = target.order = Order.ENGAGE
    if weapon.ranged or target in battle.engaging(attacker):
        return
    apart = sum(max(one.miniature.base_radii) for one in (attacker, target)) + 1
    x, y, z = target.at
    for angle in np.linspace(0, math.tau, 8, endpoint=False):
        attacker.pose = Pose((x + apart * math.cos(angle), y + apart * math.sin(angle), z))
        if target in battle.engaging(attacker):
            return


def _try_out(ploy: Ability) -> bool:
    """Uses it with the usual answers. False if it hangs on dice, or on a place."""
    value = None
    with closing(run(ploy.use())) as flow:
        for _ in range(_DECISIONS):
            try:
                asked = flow.send(value)
            except StopIteration:
                return True
            if not isinstance(asked, Pick):
                break
            value = asked.read(asked.default())[1]
    return False


class PloyOdds:
    """Tries one player's ploys out, on a battle that is then put back as it was."""

    def __init__(self, battle: Battle, player: int) -> None:
        self._battle, self._player = battle, player
        self._without: dict[_Sample, float | None] = {}

    def _loss(self, sample: _Sample, ploy: Ability | None) -> float | None:
        attacker, target, weapon = sample
        with supposing(self._battle):
            if ploy and not _try_out(ploy):
                return None
            if attacker.pose and target.pose:
                _confront(self._battle, sample)
            try:
                odds = odds_between(self._battle, attacker, target, weapon.name)[1]
            except ValueError:  # the ploy has taken one of them, or the weapon, away
                return None
        return round(odds.target.mean_wounds_lost, 1)

    def note(self, ploy: Ability) -> Generator[None, None, str]:
        """The attack that it helps most with, in a line. Each yield is a chance to stop."""
        most, text = 0.0, "It adds or saves no damage in a plain shot or fight"
        for pair in _pairs(self._battle, self._player):
            for sample in list(_samples(self._battle, pair)):
                if sample not in self._without:
                    self._without[sample] = self._loss(sample, None)
                    yield
                old, new = self._without[sample], self._loss(sample, ploy)
                if old is None or new is None:
                    return _UNKNOWN
                is_own = sample.attacker.player == self._player
                if (gain := new - old if is_own else old - new) > most:
                    kind = "shot" if sample.weapon.ranged else "fight"
                    does = "deals" if is_own else "takes"
                    most, text = gain, f"In a {kind}, {pair[0].name} {does} {new} damage, not {old}"
                yield
        return text
