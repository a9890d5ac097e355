"""What a unit's shooting, a model's blows and a challenge come to, as losses."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from itertools import product

import numpy as np
import shapely

from viewer.games.classic import charts, melee, targeting, volleys
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.odds import hits
from viewer.games.classic.odds.hits import D3, D6, added, capped, mixed, one_of, repeated, surely
from viewer.games.classic.profiles import SpecialRule
from viewer.games.classic.state import Model, Unit, nearest_first
from viewer.games.classic.targeting import FiringOption
from viewer.games.classic.volleys import Volley
from viewer.games.classic.wounds import ClassicAttack
from viewer.geometry.arrays import Floats
from viewer.geometry.units import INCH

_ARROWS = np.radians(np.arange(0, 360, 2.5))  # that the scatter die can show


@contextmanager
def supposing(thing: object, **fields: object) -> Iterator[None]:
    """A block in which something has these values for its fields."""
    before = {name: getattr(thing, name) for name in fields}
    vars(thing).update(fields)
    try:
        yield
    finally:
        vars(thing).update(before)


def under_scatter(battle: ClassicBattle, firer: FiringOption, target: Unit) -> Floats:
    """The chance that a blast covers each number of the target's models, once it has scattered."""
    assert isinstance(firer.aim, tuple)
    strays = one_of(max(a + b - firer.bs, 0) for a, b in product(D6, D6))
    shares = mixed([(2 / 3, strays)])
    ways = np.column_stack([np.cos(_ARROWS), np.sin(_ARROWS)])
    centres = firer.aim[:2] + INCH * np.arange(len(shares))[:, None, None] * ways  # (n, 144, 2)
    points, counts = shapely.points(centres), np.zeros(centres.shape[:2], dtype=int)
    for footprint in (model.footprint for model in target.models):
        counts += shapely.dwithin(footprint.shape, points, footprint.radius + firer.weapon.blast)
    counts *= ((centres >= 0) & (centres <= battle.terrain.board)).all(axis=-1)
    return mixed(zip(shares.tolist(), map(one_of, counts), strict=True))


def _hit_counts(battle: ClassicBattle, firer: FiringOption, target: Unit, in_turn: bool) -> Floats:
    if isinstance(firer.aim, tuple):
        return under_scatter(battle, firer, target)
    if firer.aim is not None:
        shape = targeting.template(firer.body, firer.gun, firer.aim)
        covered = targeting.under_template(battle, firer.body, shape)
        return surely(sum(model.unit is target for model in covered))
    if SpecialRule.TEMPLATE in firer.weapon.rules:
        return one_of(D3)
    return mixed([(hits.succeeds(*volleys.to_hit(battle, firer, target, in_turn)), surely(1))])


def _steps(
    battle: ClassicBattle,
    attack: ClassicAttack,
    loss_of: Callable[[ClassicBattle, ClassicAttack], Floats],
) -> Floats:
    """(n, n) chances that one more hit or wound takes a loss from one amount to another.

    They fall on the victims in order, each of which has its own saves and cover.
    """
    living = [model for model in attack.victims if model.wounds]
    steps, index = np.eye(sum(model.wounds for model in living) + 1), 0
    for model in living:
        loss = loss_of(battle, replace(attack, victims=[model]))
        for left in range(model.wounds, 0, -1):
            steps[index, index : index + left + 1] = capped(loss, left)
            index += 1
    return steps


def of_hits(battle: ClassicBattle, attack: ClassicAttack, counts: Floats) -> Floats:
    """What some hits take off their victims, where `counts` has the chance of each number."""
    steps = _steps(battle, attack, hits.of_hit)
    state, ends = np.eye(len(steps))[0], np.zeros(len(steps))
    for share in counts.tolist():
        ends, state = ends + share * state, state @ steps
    return ends


def of_pool(battle: ClassicBattle, pool: Sequence[ClassicAttack]) -> Floats:
    """What some wounds that are still to be saved take off their victims."""
    kinds = {id(attack): attack for attack in pool}
    steps = {key: _steps(battle, attack, hits.of_wound) for key, attack in kinds.items()}
    return np.asarray(reduce(np.matmul, (steps[id(attack)] for attack in pool))[0])


def of_group(battle: ClassicBattle, group: Sequence[FiringOption], in_turn: bool = True) -> Floats:
    """What a group of weapons that are fired together takes off its target."""
    target, first = group[0].marks[0].unit, group[0]
    marks = list(dict.fromkeys(model for firer in group for model in firer.marks))
    counts = added(
        count
        for firer in group
        for count in [_hit_counts(battle, firer, target, in_turn)] * firer.shots
    )
    if in_turn:
        share = 1 / len(battle.sharing(first.model.unit, target))
        counts = repeated(mixed([(share, surely(1))]), counts) if share < 1 else counts
    victims = marks if first.aim is None else target.models
    return of_hits(battle, volleys.attack_of(battle, group, victims, in_turn), counts)


def of_volley(battle: ClassicBattle, volley: Volley) -> Floats:
    """What the rest of a volley takes off, if each model fires its best weapon."""
    volley, losses, done = replace(volley), [], volley.unit.done
    with supposing(done, fired=done.fired):
        while (name := volleys.best_weapon(left := volley.left(battle))) != volleys.CEASE:
            volley.note(group := volleys.group_of(volley.unit, left, name))
            losses.append(of_group(battle, group, volley.in_turn))
    return capped(added(losses), wounds_of(volley.target))


def wounds_of(unit: Unit) -> int:
    """How many Wounds or Hull Points a unit has left."""
    return sum(model.wounds for model in unit.models)


def _attack_counts(model: Model, blow: melee.MeleeAttack) -> Floats:
    is_random = SpecialRule.RANDOM_ATTACKS in model.profile.rules
    return one_of(blow.attacks + more for more in (D6 if is_random else [0]))


def _of_blow(
    battle: ClassicBattle, model: Model, blow: melee.MeleeAttack, victim: Model, is_duel: bool
) -> Floats:
    unit, facing = model.unit, targeting.struck(victim)
    attack = ClassicAttack(blow.weapon, [victim], unit.side, unit, facing=facing)
    attack = replace(attack, is_smash=blow.is_smash)
    if not is_duel:
        return hits.of_hit(battle, attack)
    return hits.on_model(battle, replace(attack, toughness=victim.profile.toughness), victim)


def of_blows(
    battle: ClassicBattle,
    model: Model,
    blow: melee.MeleeAttack,
    target: Unit,
    rival: Model | None = None,
) -> Floats:
    """What a model's attacks take off the nearest of a unit, or off its rival in a challenge."""
    rival = rival or model.rival
    victim = rival or nearest_first(target.models, [model])[0]
    against = charts.majority(map(melee.weapon_skill, [rival] if rival else target.models))
    needed = charts.to_hit_in_melee(melee.weapon_skill(model), against)
    lands = hits.succeeds(needed, melee.to_hit_rerolled_below(battle, model, target, needed))
    loss = mixed([(lands, _of_blow(battle, model, blow, victim, bool(rival)))])
    return repeated(loss, _attack_counts(model, blow))


def of_round(battle: ClassicBattle, unit: Unit, target: Unit) -> Floats:
    """What a unit takes off another in a round of combat, if all of its models get to strike."""
    return capped(
        added(
            of_blows(battle, model, melee.best_attack(battle, model, target), target)
            for model in unit.models
        ),
        wounds_of(target),
    )


def _duel_steps(battle: ClassicBattle, model: Model, rival: Model) -> dict[int, Floats]:
    """A character's blows by Initiative, in which Hammer of Wrath comes before all others."""
    blow = melee.best_attack(battle, model, rival.unit)
    steps = {blow.initiative: of_blows(battle, model, blow, rival.unit, rival)}
    if melee.has_hammer_of_wrath(model):
        hammer = melee.MeleeAttack(melee.hammer_of_wrath(model), 1, 11)
        steps[11] = _of_blow(battle, model, hammer, rival, True)
    return steps


def duel(battle: ClassicBattle, model: Model, rival: Model) -> tuple[float, float]:
    """The chances that a character slays its rival in this round, and that it is slain by it."""
    ours, theirs = _duel_steps(battle, model, rival), _duel_steps(battle, rival, model)
    state = {(0, 0): 1.0}  # by the Wounds that the rival and the model have lost
    for step in sorted({*ours, *theirs}, reverse=True):
        after: dict[tuple[int, int], float] = {}
        for (dealt, taken), share in state.items():
            is_over = dealt == rival.wounds or taken == model.wounds
            out, back = (
                surely(0) if is_over else one.get(step, surely(0)) for one in (ours, theirs)
            )
            for (a, p), (b, q) in product(enumerate(out.tolist()), enumerate(back.tolist())):
                key = min(dealt + a, rival.wounds), min(taken + b, model.wounds)
                after[key] = after.get(key, 0.0) + share * p * q
        state = after
    slays = sum(share for (dealt, _), share in state.items() if dealt == rival.wounds)
    return slays, sum(share for (_, taken), share in state.items() if taken == model.wounds)
