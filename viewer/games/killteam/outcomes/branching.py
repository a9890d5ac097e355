"""Takes the steps of an action for every outcome of the dice, and merges those that end alike.

A step is run once for each set of values that it reads, however many outcomes lead to it.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, replace
from functools import partial
from operator import itemgetter
from typing import Any, TypeVar

from viewer.games.engine.decisions import Answer, Decision, Roll
from viewer.games.engine.dice import SeededDice
from viewer.games.killteam.actions.rolling import POOL_ROLLS, Rerolling, Throw
from viewer.games.killteam.actions.steps import DiceOnly, Progress, Step, When
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.checkpoint import changing_parts
from viewer.games.killteam.dice.chances import face_chances, pool_chances, unrolled_chances
from viewer.games.killteam.dice.rerolls import DicePool
from viewer.games.killteam.hooks import Effect, run
from viewer.games.killteam.outcomes.states import BattleStates, StandIns
from viewer.games.killteam.outcomes.values import NeededError, Numbering, Unknown, frozen, thawed
from viewer.games.killteam.ploys import PloyOffer

# The number of the battle's state, and then that of the value in each field of the progress.
Outcome = tuple[int, ...]
Chances = dict[Outcome, float]
_Changes = tuple[tuple[int, int], ...]  # places in an outcome, with their new numbers
_Action = Callable[[], Effect]
Roller = Callable[[Roll], Sequence[int]]
T = TypeVar("T")

_FACE: Any = Unknown("face")
_MOST_BRANCHES, _SAMPLES = 3000, 1000  # of one step


def usual_value(asked: Decision[Any]) -> Any:
    """What a player is taken to answer: what the game advises, unless that costs CP."""
    if isinstance(asked, PloyOffer) and asked.cp:
        return False
    return asked.read(asked.default())[1]


def every_roll(play: Callable[[Roller], T]) -> Iterator[tuple[T, float]]:
    """Plays something again for each way that its dice can fall: each result, with its chance."""
    waiting: list[tuple[tuple[Sequence[int], ...], float]] = [((), 1.0)]
    rolls: list[Sequence[int]] = []
    earlier: deque[Sequence[int]] = deque()
    chance = 1.0

    def roll(asked: Roll) -> Sequence[int]:
        nonlocal chance
        if earlier:
            return earlier.popleft()
        (first, share), *others = face_chances(asked.count, asked.grade)
        waiting.extend(((*rolls, faces), chance * weight) for faces, weight in others)
        rolls.append(first)
        chance *= share
        return first

    while waiting:
        so_far, chance = waiting.pop()
        rolls[:] = so_far
        earlier.extend(so_far)
        result = play(roll)
        yield result, chance


class Branching:
    """Runs steps in a battle that may be changed, and gives the chance of each outcome.

    The first decisions take the `given` answers. After those nobody has any CP.
    """

    def __init__(
        self,
        battle: Battle,
        progress: Sequence[Progress],
        given: Sequence[Answer] = (),
        after_step: Callable[[], None] = lambda: None,
    ) -> None:
        self._battle, self._given, self._after_step = battle, deque(given), after_step
        self.is_exact = True
        self.states = BattleStates(changing_parts(battle))
        self._slots = [(part, field.name) for part in progress for field in fields(part)]
        self._numbers = [Numbering() for _ in range(len(self._slots) + 1)]
        self._known: dict[Step, dict[tuple[int, ...], Any]] = defaultdict(dict)
        self._held: dict[int, Any] = {}  # the fields that the step in hand has read or written
        self._fetched: set[int] = set()  # those that it has read
        self._read: set[int] = set()  # on any of its branches
        self._used = 0  # of the given answers, by that step
        self._places = {(part, name): i for i, (part, name) in enumerate(self._slots, 1)}
        numbers = [self._number(i, getattr(*slot)) for i, slot in enumerate(self._slots, 1)]
        self._outcome = self.start = (self.states.current(), *numbers)
        for part in progress:
            watched = {f.name: self._watched(self._places[part, f.name]) for f in fields(part)}
            part.__class__ = type(type(part).__name__, (type(part),), watched)

    def _watched(self, place: int) -> property:
        held, values = self._held, self._numbers[place].values

        def get(_: Progress) -> Any:
            if place not in held:
                self._read.add(place)
                self._fetched.add(place)
                held[place] = thawed(values[self._outcome[place]])
            return held[place]

        def put(_: Progress, value: Any) -> None:
            held[place] = value

        return property(get, put)

    def _number(self, place: int, value: Any) -> int:
        return self._numbers[place].of(frozen(value, self.states.track))

    def enter(self, outcome: Outcome) -> None:
        """Put the battle and the progress as they are in this outcome."""
        self.states.enter(outcome[0])
        self._look_at(outcome)

    def _look_at(self, outcome: Outcome) -> None:
        self._outcome = outcome
        self._held.clear()
        self._fetched.clear()

    def forget(self, stand_ins: StandIns, chances: Chances) -> Chances:
        """Make these fields of the battle unknown, and merge the outcomes that differ only so."""
        self._known.clear()
        becomes = self.states.forget(stand_ins, {outcome[0] for outcome in chances})
        found: Chances = defaultdict(float)
        for outcome, chance in chances.items():
            found[becomes[outcome[0]], *outcome[1:]] += chance
        return found

    def take(
        self,
        steps: Sequence[Step],
        chances: Chances,
        between: Callable[[Chances], Chances] = lambda chances: chances,
    ) -> Chances:
        """The outcomes after these steps. `between` follows each round of steps that repeat."""
        for step in steps:
            if isinstance(step, When):
                chances = self._when(step, chances, between)
            elif isinstance(step, Rerolling) and not self._given:
                for throw in step.throws:
                    chances = self._reroll(throw, chances)
            else:
                chances = self._take(step, chances)
        return chances

    def _when(self, when: When, chances: Chances, between: Callable[[Chances], Chances]) -> Chances:
        while True:
            going: Chances = {}
            rest: Chances = defaultdict(float)
            for outcome, chance in chances.items():
                self._look_at(outcome)
                (going if when.holds() else rest)[outcome] = chance
            for outcome, chance in self.take(when.steps, going, between).items() if going else ():
                rest[outcome] += chance
            if not (going and when.repeats):
                return rest
            chances = between(rest)

    def _reroll(self, throw: Throw, chances: Chances) -> Chances:
        """The usual re-rolls change nothing but the dice, so they need not be played."""
        pool, rolled, sixes = (self._places[throw, name] for name in ("pool", "rolled", "sixes"))
        known: dict[int, dict[_Changes, float]] = {}
        found: Chances = defaultdict(float)
        for outcome, chance in chances.items():
            if outcome[pool] not in known:
                dice = thawed(self._numbers[pool].values[outcome[pool]])
                results: dict[_Changes, float] = {} if dice else {(): 1.0}
                known[outcome[pool]] = results
                ends = unrolled_chances if _is_unknown(dice) else pool_chances
                for (read, count), share in ends(dice).items() if dice else ():
                    values = (pool, None), (rolled, read), (sixes, count)
                    results[tuple((at, self._number(at, value)) for at, value in values)] = share
            _spread(found, outcome, chance, known[outcome[pool]])
        return found

    def _take(self, step: _Action, chances: Chances) -> Chances:
        found: Chances = defaultdict(float)
        waiting = sorted(chances.items())  # so that the battle seldom has to change state
        while waiting:
            outcome, chance = waiting.pop()
            try:
                _spread(found, outcome, chance, self._results(step, outcome))
            except NeededError as needed:
                if needed.what != _FACE.what:
                    raise
                self._battle.events.clear()
                self.states.current()
                waiting += [(shown, chance * share) for shown, share in self._with_faces(outcome)]
        return found

    def _with_faces(self, outcome: Outcome) -> Iterator[tuple[Outcome, float]]:
        """Every roll of the dice that a rule has just tried to read."""
        place = next(at for at in self._fetched if _is_unknown(self._held[at]))
        pool = thawed(self._numbers[place].values[outcome[place]])
        for faces, share in face_chances(len(pool.faces), int):
            number = self._number(place, replace(pool, faces=list(faces)))
            yield (*outcome[:place], number, *outcome[place + 1 :]), share

    def _results(self, step: _Action, outcome: Outcome) -> dict[_Changes, float]:
        for key_of, known in self._known[step].values():
            results: dict[_Changes, float] | None = known.get(key_of(outcome))
            if results is not None:
                return results
        is_given = bool(self._given)
        self._read = set() if isinstance(step, DiceOnly) and not is_given else {0}
        results = self._enumerated(step, outcome) or self._sampled(step, outcome)
        if not is_given:
            places = tuple(sorted(self._read)) or (0,)
            key_of, known = self._known[step].setdefault(places, (itemgetter(*places), {}))
            known[key_of(outcome)] = results
        for _ in range(self._used):
            self._given.popleft()
        return results

    def _enumerated(self, step: _Action, outcome: Outcome) -> dict[_Changes, float] | None:
        """None if the step has too many ways to go."""
        results: dict[_Changes, float] = defaultdict(float)
        for count, (changes, chance) in enumerate(every_roll(partial(self._run, step, outcome))):
            if count == _MOST_BRANCHES:
                return None
            results[changes] += chance
        return results

    def _sampled(self, step: _Action, outcome: Outcome) -> dict[_Changes, float]:
        self.is_exact, dice = False, SeededDice(0)
        results: dict[_Changes, float] = defaultdict(float)
        for _ in range(_SAMPLES):
            results[self._run(step, outcome, lambda asked: dice.roll(asked.count))] += 1 / _SAMPLES
        return results

    def _run(self, step: _Action, outcome: Outcome, roll: Roller) -> _Changes:
        """Play one step once, and give what it changed."""
        battle, is_in_battle, given = self._battle, 0 in self._read, self._given
        if is_in_battle:
            self.states.enter(outcome[0])
        self._look_at(outcome)
        flow, value, used = run(step()), None, 0
        while True:
            try:
                asked = flow.send(value)
            except StopIteration:
                break
            if used < len(given):
                value, used = asked.read(given[used])[1], used + 1
            elif not isinstance(asked, Roll):
                value = usual_value(asked)
            else:
                value = [_FACE] * asked.count if asked.kind in POOL_ROLLS else list(roll(asked))
        self._used = used
        if is_in_battle:
            self._after_step()
        if used and used == len(given):
            for side in battle.state.sides:
                side.cp = 0
        battle.events.clear()
        changes = [
            (place, self._number(place, held))
            for place, held in self._held.items()
            if place not in self._fetched or not self._is_as_it_was(place, held)
        ]
        return (*changes, (0, self.states.current())) if is_in_battle else tuple(changes)

    def _is_as_it_was(self, place: int, value: Any) -> bool:
        was = self._numbers[place].values[self._outcome[place]]
        return value is was or (type(value) is list and was == (list, tuple(value)))


def _is_unknown(value: Any) -> bool:
    return isinstance(value, DicePool) and any(face is _FACE for face in value.faces)


def _spread(found: Chances, outcome: Outcome, chance: float, ways: dict[_Changes, float]) -> None:
    for changes, share in ways.items():
        after = list(outcome)
        for place, number in changes:
            after[place] = number
        found[tuple(after)] += chance * share
