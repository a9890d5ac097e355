"""The odds of the choices that only a raid has, in words."""

from itertools import product
from typing import Any

from viewer.games.classic import targeting, wounds
from viewer.games.classic.battle import UnitOrder
from viewer.games.classic.odds import attacks, hits
from viewer.games.classic.odds.choices import percent
from viewer.games.classic.raid.state import HiveBuilding, RaidState
from viewer.games.classic.raid.upgrades import CHARGE
from viewer.games.classic.state import HAIR, Model
from viewer.games.classic.wounds import ClassicAttack
from viewer.games.engine.decisions import Decision
from viewer.geometry.units import INCH

# By the verb of an order: its rule, and its odds (HR-35, HR-42).
ORDERS = {
    "plant": (
        "It takes the whole turn, and must not be wounded or charged.",
        "17% to go off at once, 50% on a fuse, 33% when you choose",
    ),
    "repair": (
        "It takes the whole turn.",
        "17% to mend it all, 50% for guns only, 17% for a shock",
    ),
}


def _detonation(raid: RaidState, building: HiveBuilding) -> str:
    assert building.bomb
    radii = [INCH * sum(dice) + HAIR for dice in product(hits.D6, repeat=building.bomb.dice)]
    groups = {"a raider": [model.unit for model in raid.survivors], "a Tyranid": raid.tyranids}
    groups["a Tervigon"] = [model.unit for model in raid.tervigons]
    gaps = {
        who: min(unit.to_point(building.pose.at) for unit in units)
        for who, units in groups.items()
        if units
    }
    shares = {who: sum(radius >= gap for radius in radii) / len(radii) for who, gap in gaps.items()}
    return ", ".join(f"{percent(share)} to reach {who}" for who, share in shares.items())


def _last_blast(raid: RaidState, model: Model) -> str:
    charge = next(weapon for weapon in model.profile.weapons if weapon.item == CHARGE)
    caught = [other.unit for other in targeting.under_blast(raid, model.at, charge.blast)]
    lost = {True: 0.0, False: 0.0}  # by whether they are the hive's
    for unit in dict.fromkeys(caught):
        victims = wounds.from_point(unit, model.at)
        attack = ClassicAttack(
            charge, victims, unit.side, facing=victims[0].facing_toward(model.at)
        )
        loss = attacks.of_hits(raid, attack, hits.surely(caught.count(unit)))
        lost[unit.side == raid.hive] += hits.mean(loss)
    return f"About {lost[True]:.1f} wounds to the hive, and {lost[False]:.1f} to others"


def note(raid: RaidState, decision: Decision[Any], value: Any) -> str | None:
    """The odds that go with an option of this value, or None if it is not the raid's own."""
    if isinstance(value, UnitOrder) and value.verb in ORDERS:
        return ORDERS[value.verb][1]
    if decision.kind == "detonate" and value:
        return _detonation(raid, decision.subject)
    return _last_blast(raid, decision.subject) if decision.kind == "last blast" and value else None
