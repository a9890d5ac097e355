"""Patrols, alarms, noise and reserves."""

import math
import random

import numpy as np
import pytest
import shapely

from sandpit import BASE, EAST, HIT, INCH, NORTH, Hive, block, line, mm, patch, raider
from viewer.games.classic import abilities, morale, wounds
from viewer.games.classic.phases.orders import why_not
from viewer.games.classic.raid import alarms, hive, watching

FAR = [raider("A", 2, 2)]


def stir(game, *answers, **dice):
    game.raid.active = game.raid.hive
    game.run(hive.begin_turn(game.raid), *answers, **dice)


def alerted(game):
    return sorted(unit.name for unit in game.raid.alerted if unit.models)


def test_a_quiet_patrol_wanders_d6_as_a_block_and_faces_its_last_arrow():
    """HR-24, HR-55, HR-57."""
    game = Hive(FAR, terrain=[patch("rubble", (25, 35), (21, 30))])
    patrol = game.brood("Termagant", (30, 20), (31.5, 20))
    game.brood("Termagant", (60, 40), alerted=True)
    stir(game, scatter=NORTH, wander="4")
    stir(game, scatter=HIT)
    assert [game.at(model.name) for model in patrol.models] == [(30, 24), (31.5, 24)]
    assert game.raid.watch[patrol] == patrol.models[0].facing == 90


@pytest.mark.parametrize("obstacle", ["edge", "rock", "model"])
def test_a_wander_stops_1_inch_short(obstacle):
    """HR-57."""
    x = 72 if obstacle == "edge" else 40
    game = Hive(FAR, terrain=[block("rock", (40, 41), (10, 30), 3)] * (obstacle == "rock"))
    patrol = game.brood("Termagant", (x - 4, 20))
    game.brood("Termagant", (40 + BASE / 2, 20 + 20 * (obstacle != "model")), alerted=True)
    stir(game, scatter=EAST, wander="6")
    assert 1 <= x - BASE / 2 - game.at(patrol.models[0].name)[0] < 1.13


@pytest.mark.parametrize(
    ("x", "y", "upgrades", "spot", "is_spotted"),
    [
        (22.1, 20, [], "3", True),
        (22.1, 20, [], "2", False),
        (22, 20, [], "", False),  # out of range
        (29.9, 25, [], "3", True),
        (30.1, 25, [], "", False),  # behind
        (26, 14, [], "", False),  # hidden
        (25, 20, ["Stealth"], "3", False),
        (25, 20, ["Stealth"], "4", True),
    ],
)
def test_a_patrol_watches_the_half_circle_ahead_out_to_2d6(x, y, upgrades, spot, is_spotted):
    """HR-25, HR-55; HR-7 and HR-56 for Stealth."""
    game = Hive([raider("A", x, y, *upgrades)], terrain=[block("wall", (20, 29), (16, 16.5), 3)])
    game.brood("Termagant", (30, 20))
    stir(game, scatter=HIT, watch="34", spot=spot, alarm="11" * is_spotted)
    assert bool(alerted(game)) == is_spotted


def test_there_is_one_range_roll_and_one_roll_for_each_model_in_view_and_stealth_is_no_cover():
    """HR-55, HR-56."""
    game = Hive(
        [raider("A", 25, 20), raider("B", 25, 23), raider("C", 26, 17, "Stealth", model="Veteran")]
    )
    patrol = game.brood("Termagant", (30, 20), (30, 22))
    stir(game, scatter=HIT, watch="66", spot="22 3")
    game.shoot(patrol.name, "C", "No", to_hit="61", to_wound="6")
    assert game["C"].wounds == 0


def test_a_spotter_raises_the_alarm_and_all_that_it_alerts_attack_in_that_turn():
    """HR-26, HR-51, HR-59, HR-62."""
    game = Hive([raider("A", 20, 20)])
    spotter, near, far = (game.brood("Termagant", at) for at in ((30, 20), (30, 27.9), (30, 11.9)))
    nest, other = game.building(40, 20), game.building(50, 35, "Other")
    game.hive_turn(scatter=f"{HIT} {HIT} {HIT}", watch="55 11", spot="3", alarm="34", rest=1)
    assert alerted(game) == [spotter.name, near.name]
    assert (nest.alerted, other.alerted, far.models[0].moved) == ([1], [], 0)
    kinds = [
        event.kind
        for event in game.raid.events
        if event.kind in ("wander", "spotted", "move", "shot", "charge")
    ]
    assert kinds[:8] == ["wander"] * 3 + ["spotted", "move", "move", "shot", "shot"]
    assert (game.at(spotter.models[0].name), "charge" in kinds) == ((24, 20), True)
    assert [decision.prompt for decision in game.asked if decision.kind == "alarm"] == [
        "How far the cry of Patrol 1 is heard, in inches",
        "How far the gunfire is heard, in inches",
    ]


@pytest.mark.parametrize(
    ("setting", "dies", "woken"),
    [("double once", False, 2), ("double once", True, 0), ("keep doubling", False, 3)],
)
def test_an_alarm_doubles_in_the_next_game_turn_if_a_unit_that_it_alerted_lives(
    setting, dies, woken
):
    """HR-26, HR-59."""
    game = Hive(FAR, alarms=setting)
    first, *_ = (game.brood("Termagant", (x, 30)) for x in (20, 30.9, 40.9))
    game.run(alarms.raise_alarm(game.raid, first.models, 2, ""), alarm="23")
    alarms.double(game.raid)
    assert len(alerted(game)) == 1
    if dies:
        wounds.destroy(game.raid, first, "")
    for game.raid.turn in (2, 3):
        alarms.double(game.raid)
    assert len(alerted(game)) == woken


def test_gunfire_is_one_3d6_alarm_for_the_phase_from_each_noisy_firer():
    """HR-27, HR-60."""
    game = Hive([raider("A", 10, 10), raider("B", 10, 36)])
    game.brood("Termagant", (28, 23))
    heard = [game.brood("Termagant", at) for at in ((10, 20.9), (20.9, 36))]
    deaf, nest = game.brood("Termagant", (21.1, 10)), game.building(6, 44)
    orders = [answer for name in "AB" for answer in (f"Shoot with {name}", "Patrol 1")]
    game.turn(0, *orders, to_hit="1 1", alarm="334")
    assert (set(heard) < game.raid.alerted, deaf in game.raid.alerted, nest.alerted) == (
        True,
        False,
        [1],
    )


@pytest.mark.parametrize(
    ("weapon", "count", "is_noisy"),
    [
        ("Boltgun", 1, False),
        ("Boltgun", 2, True),
        ("Bolt pistol", 1, True),
        ("Krak grenades (thrown)", 1, True),
    ],
)
def test_silenced_fire_is_quiet_only_if_the_whole_unit_is_dead_by_the_end_of_the_phase(
    weapon, count, is_noisy
):
    """HR-36, HR-60, HR-61."""
    game = Hive([raider("A", 20, 20, silenced="Boltgun")])
    game.brood("Termagant", *line(27, 20, count), facing=0)
    dice = {
        "to_hit": "61" if weapon == "Boltgun" else "6",
        "to_wound": "6",
        "alarm": "111" * is_noisy,
    }
    game.turn(0, "Shoot with A", "Patrol 1", weapon, **dice, morale="11" * (count > 1))
    assert bool(game.said("alarm")) == is_noisy


def test_two_silenced_models_may_finish_a_unit_between_them():
    """HR-61."""
    game = Hive([raider(name, 20, y, silenced="Bolt pistol") for name, y in (("A", 20), ("B", 22))])
    game.brood("Termagant", *line(30, 20, 2))
    orders = [
        answer for name in "AB" for answer in (f"Shoot with {name}", "Patrol 1", "Bolt pistol")
    ]
    game.turn(0, *orders, to_hit="6 6", to_wound="6 6")
    assert game.raid.tyranids == game.said("alarm") == []


def test_a_quiet_unit_fires_no_overwatch_and_raises_an_alarm_if_it_survives_the_melee():
    """HR-62."""
    game = Hive([raider("A", 20, 20)])
    game.brood("Termagant", (24, 20))
    game.brood("Termagant", (30, 20))
    game.turn(0, "Charge with A", "Patrol 1", charge="66", to_hit="11 1", alarm="33")
    assert (game.said("shot"), alerted(game)) == ([], ["Patrol 1", "Patrol 2"])
    game = Hive([raider("A", 20, 20)])
    game.brood("Termagant", (30, 20))
    game.turn(0, "Charge with A", "Patrol 1", charge="11")
    assert alerted(game) == ["Patrol 1"]


def test_overwatch_is_heard_and_tyranid_weapons_are_not():
    """HR-60."""
    game = Hive([raider("A", 20, 20)])
    game.brood("Termagant", (34, 20), alerted=True)
    game.hive_turn(to_hit="1 11", alarm="111", charge="11")
    assert len(game.said("alarm")) == 1


def test_the_quiet_tervigon_turns_on_the_spot_and_looks():
    """HR-58."""
    game = Hive([raider("A", 36, 30)])
    game.brood("Tervigon", (36, 24))
    stir(game, scatter=NORTH, watch="33", spot="3", alarm="11")
    assert (game.at("Tervigon"), game["Tervigon"].facing, alerted(game)) == (
        (36, 24),
        90,
        ["Tervigon"],
    )


def sent(game, *answers, **dice):
    before = list(game.raid.tyranids)
    game.run(hive.reserves(game.raid, game.raid.buildings[0]), *answers, **dice)
    return [
        (e.models[0].profile.name, len(e.models)) for e in game.raid.tyranids if e not in before
    ]


def nest(*broods, **settings):
    game = Hive(FAR, **settings)
    game.building(36, 10)
    for row, (kind, count) in enumerate(broods):
        game.brood(kind, *[(3 + e % 24 * 2.8, 46 - 6 * row - e // 24 * 2) for e in range(count)])
    return game


@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        ({"reserves": "1", "brood": "2"}, [("Termagant", 4)]),
        ({"reserves": "2", "brood": "3"}, [("Hormagaunt", 5)]),
        ({"reserves": "3", "brood": "6"}, [("Genestealer", 6)]),
        ({"reserves": "4", "brood": "4"}, [("Warrior", 2)]),
        ({"reserves": "5", "escort": "6 2", "brood": "1"}, [("Hormagaunt", 4), ("Zoanthrope", 1)]),
        ({"reserves": "6", "monster": "4"}, [("Carnifex", 1)]),
        ({"reserves": "6", "monster": "5"}, [("Tervigon", 1)]),
    ],
)
def test_the_reserves_table(dice, expected):
    """HR-29, HR-66."""
    assert sent(nest(), **dice) == expected


def test_a_hive_player_picks_on_a_5_or_6():
    """HR-66."""
    assert sent(nest(hive="played"), "Warrior", reserves="5", brood="1") == [
        ("Warrior", 1),
        ("Zoanthrope", 1),
    ]
    assert sent(nest(hive="played"), "Tervigon", reserves="6") == [("Tervigon", 1)]
    assert sent(nest(("Carnifex", 1)), reserves="6") == [("Tervigon", 1)]
    assert sent(nest(("Zoanthrope", 1), ("Zoanthrope", 1)), reserves="5", brood="1") == [
        ("Warrior", 1)
    ]


def test_the_pool_is_limited_and_an_empty_row_gives_way_to_the_one_above():
    """HR-30, HR-64, HR-65."""
    assert sent(nest(("Warrior", 5)), reserves="4", brood="6") == [("Warrior", 1)]
    full = ("Warrior", 6), ("Genestealer", 12)
    assert sent(nest(*full), reserves="4", brood="1") == [("Hormagaunt", 4)]
    game = nest(("Hormagaunt", 18), ("Termagant", 48))
    assert sent(game, reserves="2") == []
    wounds.remove(game.raid, game["Termagant 1.1"], "")
    assert sent(game, reserves="2", brood="6") == [("Termagant", 1)]


def test_reserves_come_out_by_the_door_in_the_next_turn_once_and_may_only_shoot():
    """HR-29, HR-51, HR-63."""
    game = Hive([raider("A", 48, 20)])
    building = game.building(36, 20)
    for _ in range(2):
        game.run(alarms.raise_alarm(game.raid, [game["A"]], 2, ""), alarm="66")
    game.hive_turn()
    game.raid.turn = 2
    game.hive_turn(reserves="1", brood="1", to_hit="1111")
    (brood,) = game.raid.tyranids
    assert all(
        model.footprint.to_point(building.door) <= 3 * INCH and not model.moved
        for model in brood.models
    )
    assert all(why_not(brood, action) for action in ("move", "run", "charge"))
    assert (alerted(game), building.alerted) == ([brood.name], [])


def test_a_ruined_building_sends_nothing():
    """HR-63."""
    game = Hive([raider("A", 48, 20)])
    game.building(36, 20).stands = False
    game.run(alarms.raise_alarm(game.raid, [game["A"]], 2, ""), alarm="66")
    game.raid.turn = 2
    game.hive_turn()
    assert game.raid.tyranids == []


def test_a_tervigon_steadies_termagants_and_its_death_kills_them():
    """HR-73, UN-45, UN-47."""
    game = Hive(FAR)
    game.brood("Tervigon", (36, 24))
    near, far = game.brood("Termagant", *line(45, 24, 4)), game.brood("Termagant", (55, 24))
    assert [abilities.has(game.raid, e.models[0], "Counter-attack") for e in (near, far)] == [
        True,
        False,
    ]
    assert abilities.is_fearless(game.raid, near)
    wounds.remove(game.raid, game["Tervigon"], "")
    game.run(wounds.aftermath(game.raid), backlash="112", to_wound="4431", save="16")
    assert (len(near.models), len(far.models)) == (3, 1)


def test_tyranids_fall_back_to_the_centre_and_regroup_there():
    """HR-73."""
    game = Hive(FAR)
    patrol = game.brood("Termagant", (48, 24))
    game.run(morale.fall_back(game.raid, patrol), fall_back="33")
    assert (game.at("Termagant 1.1"), patrol.falling_back) == ((42, 24), True)
    game.run(morale.fall_back(game.raid, patrol), fall_back="66")
    assert (game.at("Termagant 1.1"), patrol.falling_back) == ((36, 24), False)


@pytest.mark.parametrize("spawning", [False, True])
def test_an_alerted_tervigon_spawns_in_the_harder_variant_until_a_double(spawning):
    """HR-73, UN-46."""
    game = Hive(FAR, spawning=spawning)
    game.brood("Tervigon", (60, 40), alerted=True)
    game.hive_turn(spawn="224" * spawning, rest=1)
    assert [len(tyranid.models) for tyranid in game.raid.tyranids] == [1, 8][: 1 + spawning]
    game.hive_turn(rest=1)
    assert "spawn" not in game.kinds()


def test_the_chance_of_being_spotted_allows_for_the_wander():
    """HR-24, HR-25: against a simulation that shares no code with it."""
    chance, hits = random.Random(1), 0
    for _ in range(40_000):
        facing, inches = (
            (math.pi, 0)
            if chance.random() < 1 / 3
            else (chance.uniform(0, math.tau), chance.randint(1, 6))
        )
        dx, dy = -8 - inches * math.cos(facing), -inches * math.sin(facing)
        is_near = math.hypot(dx, dy) - BASE <= chance.randint(1, 6) + chance.randint(1, 6)
        hits += (
            is_near
            and dx * math.cos(facing) + dy * math.sin(facing) >= 0
            and chance.random() < 2 / 3
        )
    game = Hive([raider("A", 2, 2), raider("B", 2, 5, "Stealth")])
    game.brood("Termagant", (30, 20))
    found = [
        watching.chance_of_being_spotted(game.raid, game[e], np.array(mm(22, 20))) for e in "AB"
    ]
    assert found == pytest.approx([hits / 40_000, 0.75 * hits / 40_000], abs=0.01)
    assert watching.chance_of_being_spotted(game.raid, game["A"], np.array(mm(10, 20))) == 0


def test_a_field_of_view_is_a_half_circle_that_terrain_cuts():
    """HR-25."""
    game = Hive(FAR, terrain=[block("wall", (25, 26), (21, 30), 3)])
    area = watching.field_of_view(game.raid, game.brood("Termagant", (30, 20)))
    points = (18, 20), (17, 20), (31, 20), (27, 24), (23, 24), (23, 16)
    assert [area.contains(shapely.Point(mm(*e))) for e in points] == [
        True,
        False,
        False,
        True,
        False,
        True,
    ]
    assert watching.chance_of_being_spotted(game.raid, game["A"], np.array(mm(24.4, 25))) < 0.05
