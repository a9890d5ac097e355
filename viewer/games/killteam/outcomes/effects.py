"""The odds of an action or a rule that is no attack: what it does to wounds and APL."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from viewer.games.engine.decisions import Decision, Flow, Pick, Roll
from viewer.games.engine.dice import SeededDice
from viewer.games.killteam.action import Action
from viewer.games.killteam.actions.attacking import AttackAction
from viewer.games.killteam.actions.rolling import POOL_ROLLS
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.checkpoint import supposing
from viewer.games.killteam.hooks import run
from viewer.games.killteam.outcomes.attacks import Fate
from viewer.games.killteam.outcomes.branching import Roller, every_roll, usual_value

_DECISIONS = 60  # usual answers may go round in circles
_MOST_BRANCHES, _SAMPLES = 500, 500


class _Ending(NamedTuple):
    wounds: tuple[int, ...]  # of each operative
    apl: tuple[int, ...]  # its change, unless it is incapacitated
    is_prevented: bool  # the action in hand


@dataclass(frozen=True)
class EffectOdds:
    """What a rule is likely to do, to those whom it may affect."""

    fates: tuple[Fate, ...]
    apl: dict[tuple[str, int], float]  # the chance of each change, by name and amount
    prevents: tuple[str, float] | None  # the action in hand, and the chance
    is_exact: bool


def _is_followed(asked: Decision[Any]) -> bool:
    """Moves, placings and attacks have odds of their own, or none."""
    subject = asked.subject[0] if isinstance(asked.subject, tuple) else asked.subject
    if isinstance(subject, AttackAction) or asked.kind in POOL_ROLLS:
        return False
    return isinstance(asked, Pick | Roll)


def _is_offer(asked: Decision[Any]) -> bool:
    return isinstance(asked, Pick) and any(option.value is True for option in asked.options)


@dataclass
class EffectTrial:
    """Plays a rule for every roll of its dice, and puts the battle back after each."""

    battle: Battle
    begin: Callable[[], Flow[Any] | None]
    action: Action | None = None  # if it is one
    given: dict[str, Any] = field(default_factory=dict)  # values of answers, by their prompt

    def _play(self, roll: Roller, takes_offers: bool = True) -> _Ending:
        battle, context, present = self.battle, self.battle.action_context, self.battle.present()
        # An action outside its operative's activation has a blank one, which the battle lacks.
        actions = filter(None, (self.action, context.action))
        with supposing(battle, *(part for one in actions for part in (one, one.activation))):
            battle.events, battle.explains = [], False
            apl, was_prevented = list(map(battle.apl, present)), context.prevented
            value = None
            with suppress(StopIteration), closing(run(self.begin())) as flow:
                for _ in range(_DECISIONS):
                    asked = flow.send(value)
                    if asked.prompt in self.given:
                        value = self.given[asked.prompt]
                    elif not _is_followed(asked) or (_is_offer(asked) and not takes_offers):
                        break
                    else:
                        value = list(roll(asked)) if isinstance(asked, Roll) else usual_value(asked)
            pairs = zip(present, apl, strict=True)
            return _Ending(
                tuple(0 if one.incapacitated else one.wounds for one in present),
                tuple(battle.apl(one) - was if one.is_standing else 0 for one, was in pairs),
                context.prevented > was_prevented,
            )

    def has_odds(self) -> bool:
        """Whether it rolls dice, or changes wounds or APL without any, before a further Yes."""

        def roll(_: Roll) -> Sequence[int]:
            raise _RolledError

        try:
            ending = self._play(roll, takes_offers=False)
        except _RolledError:
            return True
        odds = self._odds({ending: 1.0}, True)
        return bool(odds.fates or odds.apl)

    def _sampled(self) -> Iterator[tuple[_Ending, float]]:
        dice = SeededDice(0)
        for _ in range(_SAMPLES):
            yield self._play(lambda asked: dice.roll(asked.count)), 1 / _SAMPLES

    def odds(self) -> Generator[None, None, EffectOdds]:
        """Each yield is a chance to stop, with the battle as it was."""
        endings: dict[_Ending, float] = defaultdict(float)
        for count, (ending, chance) in enumerate(every_roll(self._play)):
            if count == _MOST_BRANCHES:
                break
            endings[ending] += chance
            yield
        else:
            return self._odds(endings, True)
        endings.clear()
        for ending, chance in self._sampled():
            endings[ending] += chance
            yield
        return self._odds(endings, False)

    def _odds(self, endings: dict[_Ending, float], is_exact: bool) -> EffectOdds:
        fates, apl = [], defaultdict[tuple[str, int], float](float)
        for place, one in enumerate(self.battle.present()):
            left: dict[int, float] = defaultdict(float)
            for ending, chance in endings.items():
                left[ending.wounds[place]] += chance
                if change := ending.apl[place]:
                    apl[one.name, change] += chance
            fates.append(Fate(one.name, 0 if one.incapacitated else one.wounds, dict(left)))
        action = self.battle.action_context.action
        stopped = sum(chance for ending, chance in endings.items() if ending.is_prevented)
        prevents = (action.name, stopped) if action and stopped else None
        return EffectOdds(tuple(fate for fate in fates if fate.is_touched), apl, prevents, is_exact)


class _RolledError(Exception):
    """Ends a trial at its first roll."""
