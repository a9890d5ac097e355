"""The Warp Storm, which is rolled for when a Chaos Daemon leads the Cult (UN-112)."""

from collections.abc import Sequence
from typing import NamedTuple

from viewer.games.classic import (
    abilities,
    cover,
    damage,
    instability,
    reserves,
    rolling,
    targeting,
    wounds,
)
from viewer.games.classic.profiles import ClassicWeapon, SpecialRule
from viewer.games.classic.state import Model, Unit
from viewer.games.classic.uprising import summoning
from viewer.games.classic.uprising.state import CULT, UprisingState
from viewer.games.classic.view import rounded
from viewer.games.classic.wording import counted
from viewer.games.classic.wounds import ClassicAttack
from viewer.games.engine.decisions import Flow, Option, choose
from viewer.geometry.arrays import Point
from viewer.geometry.units import INCH
from viewer.table.errors import folded

_RESULTS = {
    2: "The Storm Abates: every unit with Daemonic Instability tests",
    3: "Punished by the Gods: one character tests for Daemonic Instability on 3D6",
    4: "Warp Ebb: Daemons' invulnerable saves are 1 worse",
    5: "Storm of Fire: a large blast falls on each enemy unit on a 6",
    6: "Rot, Glorious Rot: each enemy unit takes D6 hits on a 6",
    7: "The Warp is Calm: nothing happens",
    8: "The Dark Prince Thirsts: each enemy unit, and each of Khorne's, takes D6 hits on a 6",
    9: "Khorne's Wrath: a blast falls on each enemy unit, and each of Slaanesh's, on a 6",
    10: "Warp Surge: Daemons' invulnerable saves are 1 better",
    11: "Daemonic Possession: an enemy psyker may become a Herald",
    12: "Summoned from the Warp: 2D6+3 Daemons Deep Strike",
}


class _Wrath(NamedTuple):
    weapon: ClassicWeapon
    rivals: tuple[SpecialRule, ...] = ()  # the friends that it also falls on
    allows_cover: bool = False


_WRATHS = {
    5: _Wrath(ClassicWeapon("Storm of Fire", 4, 5, rules={SpecialRule.LARGE_BLAST: ""})),
    6: _Wrath(ClassicWeapon("Glorious Rot", 4, 3, rules={SpecialRule.POISONED: "4+"})),
    8: _Wrath(
        ClassicWeapon("The Dark Prince", 6, rules={SpecialRule.RENDING: ""}),
        (SpecialRule.DAEMON_OF_KHORNE, SpecialRule.MARK_OF_KHORNE),
    ),
    9: _Wrath(
        ClassicWeapon("Khorne's Wrath", 8, 3, rules={SpecialRule.BLAST: ""}),
        (SpecialRule.DAEMON_OF_SLAANESH,),
        allows_cover=True,
    ),
}


def roll(battle: UprisingState) -> Flow[None]:
    """Rolls on the table, once as each of the Cult's Shooting phases starts."""
    warlord = battle.sides[CULT].warlord
    is_due = battle.active == CULT and battle.storm_turn < battle.turn
    if not (is_due and warlord and folded(warlord.profile.faction) == "chaos daemons"):
        return
    total = yield from rolling.total(battle, CULT, 2, "warp storm", "The Warp Storm")
    battle.storm_turn, battle.warp_surge = battle.turn, {4: -1, 10: 1}.get(total, 0)
    battle.say("warp storm", f"{_RESULTS[total]}.", total=total)
    unstable = [unit for unit in battle.units if unit.on_table and abilities.is_unstable(unit)]
    if total == 2:
        for unit in unstable:
            yield from instability.test(battle, unit)
    elif total == 3:
        models = [model for unit in unstable for model in unit.models if model.profile.is_character]
        if victim := (yield from _at_random(battle, models)):
            yield from instability.test(battle, victim.unit, alone=victim)
    elif total in _WRATHS:
        yield from _wrath(battle, _WRATHS[total])
    elif total == 11:
        yield from _possession(battle)
    elif total == 12:
        count = 3 + (
            yield from rolling.total(battle, CULT, 2, "summoned", "How many Daemons, plus 3")
        )
        kind = yield from _which(f"Which {count} Daemons come?", "Bloodletters", "Daemonettes")
        yield from reserves.bring_on(battle, [summoning.summon(battle, kind, count)])
    yield from wounds.aftermath(battle)


def _which(prompt: str, *kinds: str) -> Flow[str]:
    return choose(CULT, "summon", prompt, [Option(kind, kind) for kind in kinds])


def _at_random(battle: UprisingState, models: Sequence[Model]) -> Flow[Model | None]:
    if len(models) < 2:
        return next(iter(models), None)
    return models[(yield from rolling.one_of(battle, CULT, len(models), "victim", "Who is picked"))]


def _wrath(battle: UprisingState, wrath: _Wrath) -> Flow[None]:
    def is_rival(unit: Unit) -> bool:
        return any(rule in model.profile.rules for model in unit.models for rule in wrath.rivals)

    free = (u for u in battle.units if u.on_table and not (u.is_locked or u.is_swooping))
    units, name = [unit for unit in free if unit.side != CULT or is_rival(unit)], wrath.weapon.name
    faces = yield from rolling.for_each(battle, CULT, units, "wrath", name, 6)
    for unit, face in zip(units, faces, strict=True):
        if face == 6 and unit.on_table and wrath.weapon.blast:
            yield from _barrage(battle, wrath, unit)
        elif face == 6 and unit.on_table:
            hits = yield from rolling.total(battle, CULT, 1, "hits", f"{name}: hits on {unit.name}")
            attack = ClassicAttack(wrath.weapon, instability.expendable_first(unit), CULT)
            yield from damage.land(battle, attack, hits)


def _cover(battle: UprisingState, model: Model, centre: Point) -> int:
    """As seen from the middle of the marker, or from overhead for the model that is there."""
    rise = INCH + model.profile.miniature.height * (model.footprint.to_point(centre) < INCH)
    eye = centre[0], centre[1], model.at[2] + rise
    return cover.cover_of(battle, model.unit, [eye], model).save


def _barrage(battle: UprisingState, wrath: _Wrath, target: Unit) -> Flow[None]:
    """It is aimed to cover the most enemies and the fewest friends, and strikes side armour."""
    weapon = wrath.weapon

    def worth(model: Model) -> int:
        covered = targeting.under_blast(battle, model.at, weapon.blast)
        return sum(-1 if other.unit.side == CULT else 1 for other in covered)

    title = f"{weapon.name} on {target.name}"
    centre = yield from damage.scattered(battle, CULT, max(target.models, key=worth).at, 2, title)
    if not all(0 <= centre[axis] <= battle.terrain.board[axis] for axis in (0, 1)):
        return battle.say("lost", f"{title}: wide, and off the table.")
    covered = targeting.under_blast(battle, centre, weapon.blast)
    text = f"{title}: the blast covers {counted(len(covered), 'model')}."
    battle.say("blast", text, at=rounded(centre), radius=weapon.blast)
    for unit in dict.fromkeys(model.unit for model in covered):
        victims = wounds.from_point(unit, centre)
        saves = {m: _cover(battle, m, centre) for m in victims} if wrath.allows_cover else None
        attack = ClassicAttack(weapon, victims, CULT, cover=saves, origin=centre)
        yield from damage.land(battle, attack, sum(model.unit is unit for model in covered))


def _possession(battle: UprisingState) -> Flow[None]:
    psykers = [
        model
        for model in battle.standing
        if model.unit.side != CULT and SpecialRule.MASTERY in model.profile.rules
        if not model.profile.hull and SpecialRule.DAEMON not in model.profile.rules
    ]
    if not (psyker := (yield from _at_random(battle, psykers))):
        return
    value = abilities.leadership_of(battle, psyker)
    title = f"{psyker.name}: Leadership test on {value} or less"
    if (yield from rolling.total(battle, psyker.unit.side, 3, "possession", title)) <= value:
        return
    wounds.remove(battle, psyker, "is possessed")
    kind = yield from _which("Which Herald comes?", "Herald of Khorne", "Herald of Slaanesh")
    unit = summoning.summon(battle, kind, 1)
    if not (yield from summoning.appear(battle, unit, psyker, 6)):
        reserves.wait(battle, unit)
