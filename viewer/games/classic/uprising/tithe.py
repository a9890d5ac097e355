"""Khorne Daemonkin: Blood for the Blood God (UN-114) and the Blood Tithe (UN-115)."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from viewer.games.classic import abilities, rolling, wounds
from viewer.games.classic.profiles import SpecialRule
from viewer.games.classic.state import Model, Unit
from viewer.games.classic.uprising import summoning
from viewer.games.classic.uprising.state import CULT, UprisingState
from viewer.games.classic.wording import counted
from viewer.games.engine.decisions import Flow, Option, choose
from viewer.geometry.units import INCH

MOST = 8  # points
KEEP = "Keep them"


class Boon(NamedTuple):
    """One row of the Blood Tithe table."""

    name: str
    cost: int
    effect: str
    gives: tuple[SpecialRule, ...] = ()
    attacks: int = 0
    summons: tuple[str, int] | None = None  # a unit, and its size
    # For a character that is given up: what comes if it passes its test, and if it fails.
    sacrifice: tuple[str, str | None] | None = None


_NO_BOON = Boon("", 0, "")


def _summons(name: str, cost: int, count: int, kind: str) -> Boon:
    what = f"{count} {kind} Deep Strike" if count > 1 else f"A {kind} Deep Strikes"
    effect = f'{what} within 12" of the Daemonkin'
    return Boon(f"{name} ({kind})", cost, effect, summons=(f"Daemonkin {kind}", count))


BOONS = (
    Boon(
        "Infernal Contempt", 1, "Daemonkin add 1 to Deny the Witch", (SpecialRule.ADAMANTIUM_WILL,)
    ),
    Boon(
        "Insatiable Bloodlust",
        2,
        "Daemonkin have Furious Charge and Rage",
        (SpecialRule.FURIOUS_CHARGE, SpecialRule.RAGE),
    ),
    Boon("Unstoppable Ferocity", 3, "Daemonkin have Feel No Pain", (SpecialRule.FEEL_NO_PAIN,)),
    Boon("Apocalyptic Fury", 4, "Daemonkin have 1 more Attack", attacks=1),
    _summons("Daemontide", 5, 5, "Flesh Hounds"),
    _summons("Daemontide", 5, 8, "Bloodletters"),
    _summons("Harbingers of Blood and Brass", 6, 1, "Skull Cannon"),
    _summons("Harbingers of Blood and Brass", 6, 3, "Bloodcrushers"),
    Boon(
        "Dark Apotheosis",
        7,
        "A character becomes a Daemon Prince if it passes a Leadership test, or else a Spawn",
        sacrifice=("Daemon Prince of Khorne", "Daemonkin Spawn"),
    ),
    Boon(
        "Fury Unbound",
        8,
        "A character dies, and a Bloodthirster comes if it passes a Leadership test",
        sacrifice=("Daemonkin Bloodthirster", None),
    ),
)


def _any_bleeds(models: Iterable[Model]) -> bool:
    return any(SpecialRule.BLOOD_GOD in model.profile.rules for model in models)


def daemonkin(battle: UprisingState) -> list[Unit]:
    """The Cult's units on the table that have Blood for the Blood God."""
    return [unit for unit in battle.army(CULT) if unit.on_table and _any_bleeds(unit.models)]


def summoners(battle: UprisingState, unit: Unit) -> tuple[list[Model], float]:
    """The models near which a unit must Deep Strike, if the Blood Tithe bought it; and how near."""
    if unit in battle.vessels:
        return [battle.vessels[unit]], 6 * INCH
    near = daemonkin(battle) if unit in battle.summoned and _any_bleeds(unit.models) else []
    return [model for other in near for model in other.models], 12 * INCH


def mortals(battle: UprisingState) -> list[Model]:
    """The characters that could be given up for a Daemon, the likeliest to pass first (UN-123)."""
    found = [
        model
        for unit in battle.army(CULT)
        for model in unit.models
        if model.profile.is_character and _any_bleeds([model])
        if SpecialRule.DAEMON not in model.profile.rules
    ]
    return sorted(found, key=lambda model: -abilities.leadership_of(battle, model))


def _sacrifice(battle: UprisingState, passed: str, failed: str | None) -> Flow[None]:
    options = [Option(model.name, model) for model in mortals(battle)]
    model = yield from choose(CULT, "sacrifice", "Which character is given up?", options)
    value = abilities.leadership_of(battle, model)
    near = model if model.on_table else model.unit.present[0]
    title = f"{model.name}: Leadership test on {value} or less"
    has_passed = (yield from rolling.total(battle, CULT, 2, "sacrifice test", title)) <= value
    wounds.remove(battle, model, "is given to Khorne" if has_passed else "fails, and is consumed")
    if has_passed:
        summoning.summon(battle, passed, 1, near=near.name, heir=model.name)
    elif failed:
        summoning.summon(battle, failed, 1, near=near.name)
    yield from wounds.aftermath(battle)


def boon_of(battle: UprisingState, model: Model) -> Boon:
    """The boon that a model now has, which may be an empty one."""
    if not (battle.boon and model.unit.side == CULT and _any_bleeds([model])):
        return _NO_BOON
    return next((boon for boon in BOONS if boon.name == battle.boon), _NO_BOON)


def collect(battle: UprisingState, last: Model) -> None:
    """Gives a point for a destroyed unit, if it or its slayer was of the Daemonkin."""
    slayers = (m for m in battle.models.values() if m.unit in last.slain_by and m.unit.side == CULT)
    if _any_bleeds(battle.rosters[last.home] if last.unit.side == CULT else slayers):
        _gain(battle, f"The end of {last.home.name}")


def collect_skull(battle: UprisingState, loser: Model, is_by_rival: bool) -> None:
    """Gives a point for a character that is of the Daemonkin, or falls to one, in a challenge."""
    both = [loser, loser.rival] if loser.rival and is_by_rival else [loser]
    if _any_bleeds(model for model in both if model.unit.side == CULT):
        _gain(battle, f"The fall of {loser.name}")


def _gain(battle: UprisingState, cause: str) -> None:
    battle.tithe = min(battle.tithe + 1, MOST)
    battle.say("blood", f"{cause} brings the Blood Tithe to {battle.tithe}.")


def _why_not(battle: UprisingState, boon: Boon) -> str | None:
    if boon.cost > battle.tithe:
        return f"it needs {boon.cost} points"
    if boon.summons and not daemonkin(battle):
        return "there are no Daemonkin on the table"
    if boon.sacrifice and not mortals(battle):
        return "no character on the table is both of the Daemonkin and mortal"
    return None


def _advice(battle: UprisingState) -> str:
    """Saves for new Daemons while there is time for them to fight, and then buys what it can."""
    useful = (
        boon for boon in BOONS[:0:-1] if bool(boon.summons or boon.sacrifice) == (battle.turn < 5)
    )
    return next((boon.name for boon in useful if not _why_not(battle, boon)), KEEP)


def spend(battle: UprisingState) -> Flow[None]:
    """Offers the Cult one boon as its turn starts. Any points that are left over are lost."""
    if battle.active != CULT or not battle.tithe:
        return
    options = [Option[Boon | None](KEEP, None)]
    options += [Option(boon.name, boon, partial(_why_not, battle, boon)) for boon in BOONS]
    points = counted(battle.tithe, "Blood Tithe point")
    prompt = f"Spend {points}? Any that are left over are lost."
    boon = yield from choose(CULT, "tithe", prompt, options, advice=partial(_advice, battle))
    if boon is None:
        return battle.say("tithe", f"The Cult keeps {points}.")
    battle.tithe = 0
    battle.say("tithe", f"{boon.name}: {boon.effect}.")
    if boon.summons:
        summoning.summon(battle, *boon.summons)
    elif boon.sacrifice:
        yield from _sacrifice(battle, *boon.sacrifice)
    else:
        battle.boon = boon.name
