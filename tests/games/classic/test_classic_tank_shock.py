"""Tank Shock, Death or Glory and ramming. A Chimera is 4.7" long and 3.6" wide."""

from contextlib import suppress

import pytest

from sandpit import INCH, Field, block, line, made, mm, patch
from viewer.games.classic import reserves, transports
from viewer.games.classic.commander import Commander
from viewer.games.classic.phases import movement
from viewer.games.classic.state import TurnPhase
from viewer.games.engine.decisions import IllegalChoiceError

SHOCK, RAM = "Tank Shock with T", "Ram with T"


def street(*terrain, tank="Chimera", arms=("Lasgun",)):
    """Three Guardsmen stand across the road, 7" ahead of T's middle."""
    game = Field(*terrain).red("T", tank, (20, 20))
    return game.blue("B", [made("Guardsman", list(arms))] * 3, *line(27, 18.8, 3))


def drive(game, *answers, **dice):
    game.battle.phase = TurnPhase.MOVEMENT
    game.run(movement.phase(game.battle), *answers, **dice)


def test_a_unit_that_holds_lets_the_tank_through_and_steps_out_from_under_it():
    """CL-132."""
    game = street()
    drive(game, SHOCK, (32, 20), morale="34")
    assert game.at("T") == (32, 20) and game.at("B2") == (27, 20)
    assert movement.why_not_run(game.unit("T"))
    game = street()
    drive(game, SHOCK, (26, 20), morale="34")
    assert game.at("T") == (26, 20) and len(game.alive("B")) == 3
    assert game.unit("B").gap(game.unit("T")) == pytest.approx(INCH, abs=4)


def test_a_unit_that_breaks_falls_back_and_fails_again_if_it_is_caught_up():
    """CL-132: it flees east, 2" and then 12"."""
    game = street()
    drive(game, SHOCK, (32, 20), morale="44", fall_back="11 66")
    assert game.at("B2") == (41, 20) and game.at("T") == (32, 20)


@pytest.mark.parametrize("stop", ["friend", "vehicle", "wall"])
def test_it_stops_an_inch_short_of_a_friend_a_vehicle_or_impassable_terrain(stop):
    """CL-132: each begins at x = 34, and the hull's front is 2.35" ahead of its middle."""
    game = street(*[block("wall", (34, 35), (10, 30), 3)] * (stop == "wall"))
    if stop != "wall":
        game.add(stop == "vehicle", "X", "Chimera", (36.35, 20))
    drive(game, SHOCK, (32, 20), morale="34")
    assert game.at("T")[0] == pytest.approx(34 - 1 - 2.35, abs=0.02)


def test_difficult_terrain_may_stop_it_before_anyone_tests():
    """CL-58, CL-132."""
    game = street(patch("rubble", (24, 25), (10, 30)))
    drive(game, SHOCK, (32, 20), terrain="1")
    assert game["T"].immobilised and game.at("T")[0] == pytest.approx(24 - 2.35, abs=0.02)


@pytest.mark.parametrize(("row", "x", "left"), [("2", 24.08, 3), ("1", 32, 2)])
def test_death_or_glory_stops_the_tank_or_costs_the_model(row, x, left):
    """CL-133: with AP 1, a 2 stuns the crew, and a 1 only shakes it."""
    game = street(arms=["Meltagun"])
    drive(game, SHOCK, (32, 20), "B1: Meltagun", morale="34", penetration="33", damage_table=row)
    assert game.at("T")[0] == pytest.approx(x, abs=0.02) and len(game.alive("B")) == left


def test_a_ram_hits_both_vehicles_and_leaves_only_snap_shots():
    """CL-134: a Russ is 14 / 2 + 1 + 2, and a Chimera's side is 10 / 2 + 1."""
    game = Field().red("T", "Leman Russ", (20, 20)).blue("V", "Chimera", (27, 20), facing=90)
    drive(game, RAM, (21, 20), penetration="1 6", damage_table="1")
    assert [roll.facts["title"].split(": ")[1] for roll in game.said("roll")][::2] == [
        "S 10 against side armour 10",
        "S 6 against front armour 14",
    ]
    assert game.at("T")[0] == pytest.approx(27 - 1.8 - 2.35, abs=0.1)
    assert game.unit("T").done.snap_shots and game["V"].wounds == 2


def test_nobody_gets_out_of_a_tank_that_has_made_a_tank_shock():
    """CL-132."""
    game = street().red("A", "Guardsman", (10, 10))
    transports.load(game.battle, game.unit("A"), game.unit("T"))
    drive(game, SHOCK, (22, 20))
    assert "Tank Shock" in transports.why_not_disembark(game.unit("A"))


def ambushed(x, arms=("Lasgun",)):
    """T is in reserve, and three Guardsmen stand so far from its edge."""
    game = Field().red("T", "Chimera")
    game.unit("T").reserve = "reserve"
    return game.blue("B", [made("Guardsman", list(arms))] * 3, *line(x, 18.8, 3))


def come_on(game, *answers, **dice):
    flow = reserves.bring_on(game.battle, [game.unit("T")])
    heading = flow.send(next(flow).read("tank shock")[1])
    with pytest.raises(IllegalChoiceError, match="can't come on there"):
        heading.read(list(mm(5, 0.5)))

    def rest():
        value = yield heading
        with suppress(StopIteration):
            while True:
                value = yield flow.send(value)

    game.run(rest(), *answers, **dice)


def test_a_tank_may_come_on_from_reserve_with_a_tank_shock():
    """CL-132: its move is counted from just off the table, so its middle gets 12 - 2.35 in."""
    game = ambushed(7)
    come_on(game, (20, 20), morale="34")
    assert game.at("T") == (9.65, 20) and game["T"].moved == pytest.approx(12 * INCH, abs=0.1)
    assert "Tank Shock" in movement.why_not_run(game.unit("T"))


def test_one_that_is_stopped_at_the_edge_stands_with_its_rear_on_it():
    """CL-132, CL-133."""
    game = ambushed(1, ["Meltagun"])
    come_on(game, (9, 20), "B1: Meltagun", morale="34", penetration="33", damage_table="2")
    assert game.at("T") == (2.35, 20) and len(game.alive("B")) == 3


def test_a_tank_shock_from_reserve_is_offered_only_with_an_enemy_in_reach():
    """CL-132."""
    game = ambushed(14)
    assert not next(reserves.bring_on(game.battle, [game.unit("T")])).drives


@pytest.mark.parametrize(("arms", "shocks"), [("Lasgun", True), ("Meltagun", False)])
def test_the_bot_makes_a_tank_shock_unless_it_is_likely_to_be_stopped(arms, shocks):
    game = Field().red("T", "Rhino", (20, 20))
    game.blue("B", [made("Guardsman", [arms])] * 8, *line(26, 16, 8))
    game.battle.phase = TurnPhase.MOVEMENT
    answer = Commander().answer(game.battle, next(movement.phase(game.battle)))
    assert (answer == SHOCK) == shocks
