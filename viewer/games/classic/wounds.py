"""From hits to casualties, for all but vehicles (CL-18 to CL-24)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from viewer.games.classic import abilities, charts, leadership, rolling
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.profiles import NONE, ClassicWeapon, Facing, Fire, SpecialRule
from viewer.games.classic.state import GuardOrder, Model, Status, TurnPhase, Unit, nearest_first
from viewer.games.classic.weighing import weigh
from viewer.games.classic.wording import counted
from viewer.games.engine.decisions import Flow, yes_or_no
from viewer.geometry.arrays import Point
from viewer.geometry.units import INCH


@dataclass(frozen=True)
class ClassicAttack:
    """What a pool of hits is made with, whom it falls on, and the cover that they have."""

    weapon: ClassicWeapon  # at the Strength that it strikes with
    victims: Sequence[Model]  # of one unit, in the order that they take wounds (CL-19)
    side: int  # that rolls
    by: Unit | None = None
    cover: Mapping[Model, int] | None = None  # from the table; None if it allows no cover save
    may_duck: bool = False  # the target may Go to Ground
    facing: Facing = Facing.SIDE  # of a vehicle
    is_close: bool = False  # within half range
    is_smash: bool = False
    origin: Point | None = None  # of a shot or an explosion, which an ion shield may face
    toughness: int | None = None  # in a challenge, the rival's own
    wielder: Model | None = None  # if one model has made all of the hits

    @property
    def target(self) -> Unit:
        return self.victims[0].unit


def from_point(unit: Unit, point: Point) -> list[Model]:
    """A unit's models, the nearest to a point first."""
    return sorted(unit.models, key=lambda model: round(model.footprint.to_point(point), 3))


def is_in_the_dark(battle: ClassicBattle, unit: Unit) -> bool:
    """Whether Night Fighting hides a unit."""
    return battle.is_night and battle.turn == 1 and Status.LIT not in unit.statuses


def improved_cover(battle: ClassicBattle, model: Model, save: int, ducking: bool = False) -> int:
    """The table's cover save, with all else that bears on it (CL-22, CL-67, CL-72, CL-93)."""
    unit = model.unit
    save = min(save, 5 if Status.SMOKE in unit.statuses else NONE)
    # A Jink's cover ends as the unit's own turn starts, though its Snap Shots go on (CL-137).
    if unit.statuses.get(Status.JINKING, 0) > (unit.side == battle.active):
        save = min(save, 4)
    save -= is_in_the_dark(battle, unit) or abilities.any_has(battle, unit, SpecialRule.STEALTH)
    save -= 2 * abilities.any_has(battle, unit, SpecialRule.SHROUDED)  # CL-139
    return save - (ducking or Status.GONE_TO_GROUND in unit.statuses)


def cover_save(
    battle: ClassicBattle, attack: ClassicAttack, model: Model, ducking: bool = False
) -> int:
    """The cover save that a model has against an attack (CL-21)."""
    if attack.cover is None or SpecialRule.IGNORES_COVER in attack.weapon.rules:
        return NONE
    return improved_cover(battle, model, attack.cover.get(model, NONE), ducking)


def best_save(
    battle: ClassicBattle, attack: ClassicAttack, model: Model, ducking: bool = False
) -> int:
    """The best of a model's armour, invulnerable and cover saves against an attack (CL-20)."""
    armour = abilities.armour_save(model)
    armour = armour if attack.weapon.ap > armour else NONE
    invulnerable = abilities.invulnerable_save(battle, model)
    return max(2, min(armour, invulnerable, cover_save(battle, attack, model, ducking)))


def _rerolls_save(model: Model, ap: int, save: int) -> bool:
    """Whether a model may re-roll this save, for its Cosmic Fate (UN-122)."""
    is_armour = save == abilities.armour_save(model) < ap
    return is_armour and SpecialRule.COSMIC_FATE in model.profile.rules


def _kills_outright(weapon: ClassicWeapon, model: Model) -> bool:
    """Whether a weapon causes the model Instant Death (CL-23)."""
    is_double = (
        weapon.strength >= 2 * model.profile.toughness and SpecialRule.SNIPER not in weapon.rules
    )
    return is_double or SpecialRule.INSTANT_DEATH in weapon.rules


def on_a_six(weapon: ClassicWeapon) -> ClassicWeapon:
    """The weapon as it is for a 6 to wound (CL-30, CL-101, UN-35)."""
    if SpecialRule.RENDING in weapon.rules or SpecialRule.SNIPER in weapon.rules:
        weapon = replace(weapon, ap=min(weapon.ap, 2))
    if SpecialRule.LETHAL_SIX in weapon.rules:
        weapon = replace(weapon, rules={**weapon.rules, SpecialRule.INSTANT_DEATH: ""})
    return weapon


def to_wound(battle: ClassicBattle, attack: ClassicAttack) -> tuple[int, int]:
    """The roll that a hit needs to wound, and the face below which that die is re-rolled."""
    toughness = charts.majority(model.profile.toughness for model in attack.target.models)
    toughness = attack.toughness or toughness
    needed = charts.to_wound(attack.weapon, toughness)
    needed = min(needed, 6) if SpecialRule.RENDING in attack.weapon.rules else needed
    return needed, _rerolled_below(battle, attack, needed, toughness)


def _rerolled_below(
    battle: ClassicBattle, attack: ClassicAttack, needed: int, toughness: int
) -> int:
    """The face below which dice to wound are re-rolled (CL-88, CL-90, CL-102)."""
    weapon, target, by = attack.weapon, attack.target, attack.by
    hunts = by and any(SpecialRule.MONSTER_HUNTER in model.profile.rules for model in by.models)
    hunts = hunts or (by and by.done.order is GuardOrder.BRING_IT_DOWN)
    is_venom = SpecialRule.POISONED in weapon.rules and weapon.fire is Fire.MELEE
    if (hunts and target.is_monstrous) or (is_venom and weapon.strength > toughness):
        return needed
    if SpecialRule.SHRED in weapon.rules:  # CL-139
        return needed
    return 2 if abilities.prefers(battle, by, target) else 0


def wound(battle: ClassicBattle, attack: ClassicAttack, hits: int) -> Flow[int]:
    """Rolls to wound and to save for some hits, and gives the Wounds that were lost."""
    weapon, target = attack.weapon, attack.target
    if SpecialRule.DESTROYER in weapon.rules:
        return (yield from _destroyer_hits(battle, attack, hits))
    needed, below = to_wound(battle, attack)
    if needed > 6:
        battle.say("harmless", f"{weapon.name} can't wound {target.name}.")
        return 0
    title = f"{weapon.name}: to wound {target.name}"
    faces = yield from rolling.roll(battle, attack.side, hits, "to wound", title, needed)
    faces = yield from rolling.again(battle, attack.side, faces, below.__gt__, title, needed)
    if not (count := sum(face >= needed for face in faces)):
        return 0
    special = replace(attack, weapon=on_a_six(weapon))
    sixes = faces.count(6) if special.weapon is not weapon else 0
    yield from _duck(battle, [special] * sixes + [attack] * (count - sixes))
    lost = yield from allocate(battle, special, sixes)
    return lost + (yield from allocate(battle, attack, count - sixes))


def destroyer_table(battle: ClassicBattle, attack: ClassicAttack, hits: int) -> Flow[list[bool]]:
    """Rolls Destroyer hits, and gives for each that does harm whether it is a 6 (CL-120)."""
    title = f"{attack.weapon.name}: Destroyer table against {attack.target.name}"
    faces = yield from rolling.roll(battle, attack.side, hits, "destroyer", title, 2)
    return [face == 6 for face in sorted(faces, reverse=True) if face > 1]


def destroyer_loss(battle: ClassicBattle, side: int, model: Model, is_six: bool) -> Flow[int]:
    """Rolls the Wounds or Hull Points that a Destroyer hit takes, unless it must take them all."""
    if model.wounds <= (7 if is_six else 1):
        return model.wounds
    title = f"{model.name}: Destroyer damage"
    if is_six:
        loss = 6 + (
            yield from rolling.total(battle, side, 1, "destroyer damage", f"{title}, plus 6")
        )
    else:
        loss = yield from rolling.d3(battle, side, "destroyer damage", title)
    return min(loss, model.wounds)


def _destroyer_hits(battle: ClassicBattle, attack: ClassicAttack, hits: int) -> Flow[int]:
    """Each falls on one model, with no Feel No Pain, and no save against a 6 (CL-120)."""
    lost, results = 0, (yield from destroyer_table(battle, attack, hits))
    if not all(results):
        yield from _duck(battle, [attack] * results.count(False))
    for is_six in results:
        if not (victim := next((model for model in attack.victims if model.wounds), None)):
            break
        if guard := bodyguard(victim):
            victim = yield from _look_out(battle, victim, guard)
        _strike_down(battle, attack, victim)
        if not is_six and (needed := best_save(battle, attack, victim)) < NONE:
            side, title = victim.unit.side, f"{victim.unit.name}: save"
            if (yield from rolling.roll(battle, side, 1, "save", title, needed))[0] >= needed:
                continue
        loss = victim.wounds
        is_eternal = SpecialRule.ETERNAL_WARRIOR in victim.profile.rules
        if is_eternal or not _kills_outright(attack.weapon, victim):
            loss = yield from destroyer_loss(battle, attack.side, victim, is_six)
        lost += lose(battle, victim, loss)
    return lost


def _strike_down(battle: ClassicBattle, attack: ClassicAttack, model: Model) -> None:
    """Slows a model that takes a Strikedown wound, saved or not, through its next turn (CL-122)."""
    if SpecialRule.STRIKEDOWN in attack.weapon.rules:
        model.struck_down = 1 + (model.unit.side == battle.active)


def _duck(battle: ClassicBattle, pool: Sequence[ClassicAttack]) -> Flow[None]:
    """It is offered only where it would better a save. The pool has an entry for each wound."""
    attack = pool[-1]
    unit, first = attack.target, next((model for model in attack.victims if model.wounds), None)
    if not (first and attack.may_duck and leadership.may_go_to_ground(battle, unit)):
        return
    if (save := best_save(battle, attack, first, True)) < best_save(battle, attack, first):
        prompt = f"Does {unit.name} go to ground, for a {save}+ save? It would lose its move."
        if (yield from weigh(unit.side, "go to ground", prompt, yes_or_no(False), unit, pool)):
            leadership.go_to_ground(battle, unit)


def bodyguard(model: Model) -> Model | None:
    """The model that could take a wound in a character's place (CL-24, CL-130)."""
    if not model.profile.is_character or model.rival:
        return None
    free = (other for other in model.unit.models if other is not model and not other.rival)
    others = nearest_first(free, [model])
    return others[0] if others and model.on_table and others[0].gap(model) <= 6 * INCH else None


def to_look_out(model: Model) -> int:
    """The roll with which a character passes a wound to its bodyguard (CL-24, UN-81)."""
    rules = model.profile.rules
    return 1 if SpecialRule.LOYAL_GUARD in rules else 2 if SpecialRule.INDEPENDENT in rules else 4


def _look_out(battle: ClassicBattle, model: Model, guard: Model) -> Flow[Model]:
    if (needed := to_look_out(model)) == 1:
        return guard
    title = f"{model.name}: Look Out, Sir"
    (face,) = yield from rolling.roll(battle, model.unit.side, 1, "look out", title, needed)
    return guard if face >= needed else model


def _rolls(model: Model, ap: int, save: int, pain: int) -> list[tuple[str, int]]:
    again = save if _rerolls_save(model, ap, save) else NONE
    rolls = ("save", save), ("re-roll", again), ("Feel No Pain", pain)
    return [(kind, needed) for kind, needed in rolls if needed < NONE]


def defences(
    battle: ClassicBattle, attack: ClassicAttack, model: Model, ducking: bool = False
) -> list[tuple[str, int]]:
    """Each roll that a model may make against a wound, in order, with the number that it needs."""
    pain = NONE if _kills_outright(attack.weapon, model) else abilities.feel_no_pain(battle, model)
    return _rolls(model, attack.weapon.ap, best_save(battle, attack, model, ducking), pain)


def wounds_taken(weapon: ClassicWeapon, model: Model) -> int:
    """How many Wounds one unsaved wound takes off a model (CL-23, CL-84)."""
    is_eternal = SpecialRule.ETERNAL_WARRIOR in model.profile.rules
    return model.wounds if _kills_outright(weapon, model) and not is_eternal else 1


def allocate(battle: ClassicBattle, attack: ClassicAttack, count: int) -> Flow[int]:
    """Allocates and saves one pool of wounds, and gives the Wounds that were lost.

    Those that would meet the same saves one by one are rolled together.
    """

    terms, cost = partial(defences, battle, attack), partial(wounds_taken, attack.weapon)
    lost = 0
    while count and (living := [victim for victim in attack.victims if victim.wounds]):
        if guard := bodyguard(living[0]):
            alike, size = [(yield from _look_out(battle, living[0], guard))], 1
        else:
            runs = groupby(living[:count], lambda other: bodyguard(other) or terms(other))
            alike = list(next(runs)[1])
            # Nobody is behind the last of them, so it takes all that are left.
            most = count if alike == living else sum(other.wounds // cost(other) for other in alike)
            size = min(count, most)
        if SpecialRule.STRIKEDOWN in attack.weapon.rules:  # it matters whose save it is
            alike, size = alike[:1], 1
            _strike_down(battle, attack, alike[0])
        count, unit = count - size, alike[0].unit
        for kind, needed in terms(alike[0]):
            title = f"{unit.name}: {kind.replace('re-roll', 'save, re-rolled')}"
            faces = yield from rolling.roll(battle, unit.side, size, kind, title, needed)
            size = sum(face < needed for face in faces)
        for _ in range(size):
            if victim := next((other for other in alike if other.wounds), None):
                lost += lose(battle, victim, cost(victim))
    return lost


def suffer(battle: ClassicBattle, model: Model, cause: str, saves: bool = True) -> Flow[None]:
    """Deals a model one wound of its own: no cover helps, and nobody takes it in its place."""
    unit, armour = model.unit, abilities.armour_save(model)
    save = max(2, min(armour, abilities.invulnerable_save(battle, model))) if saves else NONE
    for kind, needed in _rolls(model, NONE, save, abilities.feel_no_pain(battle, model)):
        title = f"{model.name}: {kind} against {cause}"
        if (yield from rolling.roll(battle, unit.side, 1, kind, title, needed))[0] >= needed:
            return
    lose(battle, model, 1)


def _note_hurt(battle: ClassicBattle, model: Model, amount: int) -> None:
    if battle.phase is TurnPhase.ASSAULT:
        hurt = model.unit.done.hurt
        hurt[model] = hurt.get(model, 0) + amount


def lose(battle: ClassicBattle, model: Model, amount: int) -> int:
    """Takes Wounds off a model, removes it if it has none left, and gives the amount."""
    model.wounds -= amount
    _note_hurt(battle, model, amount)
    model.unit.done.is_winged = model.unit.is_swooping
    battle.on_wounded(model)
    if model.wounds:
        text = f"{model.name} loses {counted(amount, 'wound')}, and has {model.wounds} left."
        battle.say("damage", text, operative=model.name, amount=amount)
    else:
        remove(battle, model, "is slain")
    return amount


def remove(battle: ClassicBattle, model: Model, how: str, died: bool = True) -> None:
    """Takes a model out of the game. Unless it `died`, its going sets nothing off."""
    if model.unit.transport:
        model.footprint = model.unit.transport.models[0].footprint
    battle.say("removed", f"{model.name} {how}.", operative=model.name, together=model.unit.name)
    transport = model.unit.transport
    _note_hurt(battle, model, model.wounds)
    battle.strike_off(model)
    battle.fallen += [model] * died
    if transport:
        battle.on_passengers(transport)


def destroy(
    battle: ClassicBattle, unit: Unit, how: str, died: bool = True, by: Sequence[Unit] = ()
) -> None:
    """Takes a whole unit out of the game."""
    for model in list(unit.models):
        model.slain_by = tuple(by)
        remove(battle, model, how, died)


def aftermath(battle: ClassicBattle) -> Flow[None]:
    """Plays what deaths set off, which may be more deaths."""
    while battle.fallen:
        yield from battle.on_death(battle.fallen.pop(0))
    yield from battle.after_losses()
