"""Khorne Daemonkin: the Mark, Spawn and the Blood Tithe."""

import pytest

from sandpit import HIT, Town, melee, mm
from viewer.games.classic import abilities, reserves, wounds
from viewer.games.classic.melee import best_attack
from viewer.games.classic.uprising import tithe
from viewer.games.engine.decisions import IllegalChoiceError


def bloody(points=0):
    town = Town().cult("A", "Daemonkin Cultist", (20, 20)).cult("C", "Cultist", (20, 24))
    town.battle.tithe = points
    return town.imperial("B", "Guardsman", (26, 20))


def attacks(field, name="A"):
    return best_attack(field.battle, field[name], field.unit("B"))


@pytest.mark.parametrize(
    ("done", "count"),
    [((), 2), (("charged",), 4), (("charged", "disordered"), 2), (("countering",), 3)],
)
def test_the_mark_gives_rage_and_counter_attack(done, count):
    """CL-126, UN-113. It has 1 Attack, and 1 for two weapons."""
    town = bloody()
    for flag in done:
        setattr(town.unit("A").done, flag, True)
    assert attacks(town).attacks == count


@pytest.mark.parametrize(
    ("dice", "needed"),
    [
        (
            {"mutation": "1", "attacks": "2", "to_hit": "6 11", "to_wound": "6", "save": "4"},
            {"save": [4]},
        ),
        ({"mutation": "3", "attacks": "13", "to_hit": "1 111"}, {}),
        ({"mutation": "5", "attacks": "1", "to_hit": "1 6", "to_wound": "1"}, {"to_wound": [4]}),
    ],
)
def test_spawn_roll_a_mutation_and_their_attacks(dice, needed):
    """UN-113. Without poison, S 5 would wound Toughness 7 on a 6."""
    field = melee("Daemonkin Spawn", "Marine", theirs={"toughness": 7, "arms": []})
    field.fight(**dice)
    assert needed.items() <= field.needed.items()


@pytest.mark.parametrize(
    ("firer", "target", "before", "after"),
    [("A", "B", 0, 1), ("C", "B", 0, 0), ("B", "A", 3, 4), ("B", "C", 3, 3), ("A", "B", 8, 8)],
)
def test_a_point_for_each_unit_that_the_daemonkin_destroy_or_lose(firer, target, before, after):
    """UN-114."""
    town = bloody(before)
    town.shoot(
        firer,
        target,
        *["Lasgun"] * (firer == "B"),
        to_hit="61" if firer == "B" else "6",
        to_wound="6",
        save="1",
    )
    assert not town[target].wounds and town.battle.tithe == after


def test_a_sweeping_advance_earns_a_point():
    """UN-114."""
    town = Town().cult("A", "Berzerker", (20, 20)).imperial("B", "Guardsman", (21, 20), wounds=2)
    town.lock("A")
    town.fight(to_hit="61 1", to_wound="6", save="1", morale="66", sweep="1 6", consolidate="1")
    assert town.battle.tithe == 1


def bought(boon):
    town = bloody(7)
    town.run(tithe.spend(town.battle), boon)
    assert town.battle.tithe == 0
    return town


def test_each_boon_is_for_the_daemonkin_alone_and_costs_every_point():
    """CL-126, UN-115."""
    town = bought("Infernal Contempt")
    assert [abilities.deny_bonus(town.battle, town.unit(name)) for name in "AC"] == [1, 0]
    town = bought("Insatiable Bloodlust")
    town.unit("A").done.charged = town.unit("C").done.charged = True
    assert [attacks(town, name).weapon.strength for name in "AC"] == [4, 3]
    town = bought("Apocalyptic Fury")
    assert [attacks(town, name).attacks for name in "AC"] == [3, 2]


def test_a_collar_adds_two_to_deny_the_witch():
    """UN-113."""
    town = bloody().cult("H", "Flesh Hound", (10, 10))
    assert abilities.deny_bonus(town.battle, town.unit("H")) == 2


def test_a_boon_lasts_until_the_cults_next_turn():
    """UN-115."""
    town = bought("Unstoppable Ferocity")
    town.turn(1)
    town.run(wounds.suffer(town.battle, town["A"], "a test"), save="1", feel_no_pain="5")
    assert town["A"].wounds == 1
    town.turn(0)
    town.run(wounds.suffer(town.battle, town["A"], "a test"), save="1")
    assert town["A"].wounds == 0


def test_only_what_the_points_pay_for_is_offered_and_they_may_be_kept():
    """UN-115."""
    town = bloody(2)
    town.run(tithe.spend(town.battle), "Keep them")
    offered = [option.key for option in town.asked[0].legal()]
    assert offered == ["Keep them", "Infernal Contempt", "Insatiable Bloodlust"]
    assert town.battle.tithe == 2


@pytest.mark.parametrize(
    ("boon", "kind", "count"),
    [
        ("Daemontide", "Bloodletters", 8),
        ("Daemontide", "Flesh Hounds", 5),
        ("Harbingers of Blood and Brass", "Bloodcrushers", 3),
        ("Harbingers of Blood and Brass", "Skull Cannon", 1),
    ],
)
def test_summoned_daemons_deep_strike_within_twelve_inches(boon, kind, count):
    """UN-115."""
    town = bought(f"{boon} ({kind})")
    with pytest.raises(IllegalChoiceError, match='within 12"'):
        next(reserves.arrivals(town.battle, 0)).read(list(mm(20, 39)))
    town.run(reserves.arrivals(town.battle, 0), (20, 9), scatter=HIT)
    unit = town.unit(f"Summoned {kind}")
    assert len(unit.models) == count and unit.on_table
