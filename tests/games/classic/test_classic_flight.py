"""Flying monstrous creatures and chariots."""

import pytest

from sandpit import HIT, INCH, Field, duel, line, melee, mm, patch
from viewer.games.classic import flight, reserves, targeting
from viewer.games.classic.phases import charging, movement, turns
from viewer.games.classic.phases.orders import why_not
from viewer.games.classic.state import Status, TurnPhase
from viewer.games.engine.decisions import IllegalChoiceError

FLYER, CHARIOT = "Daemonkin Bloodthirster", "Daemonkin Skull Cannon"


def aloft(arms=("Lascannon",), is_swooping=True):
    game = duel(FLYER, "Marine", 6, theirs={"arms": list(arms)})
    game.unit("A").is_swooping = is_swooping
    return game


def moving(game, *answers, **dice):
    game.battle.phase, game.battle.active = TurnPhase.MOVEMENT, 0
    game.run(movement.phase(game.battle), *answers, **dice)


@pytest.mark.parametrize(
    ("point", "why"),
    [((31, 20), 'from 12" to 24"'), ((45, 20), 'to 24"'), ((10, 32), "90 degrees")],
)
def test_a_swoop_is_from_twelve_to_twenty_four_inches_after_a_quarter_turn(point, why):
    """CL-135."""
    game = aloft()
    with pytest.raises(IllegalChoiceError, match=why):
        flight.swoop_of(game.battle, game.unit("A")).read(list(mm(*point)))


def test_it_strikes_a_unit_that_it_flies_over_and_can_neither_charge_nor_be_charged():
    """CL-135, CL-137: S 6 wounds on 2+, and AP 2 leaves no save."""
    game = aloft(is_swooping=False).blue("C", "Marine", (40, 24))
    moving(game, "Swoop with A", (40, 20), "B", to_wound="2")
    assert game.at("A") == (40, 20) and not game["B"].wounds
    assert why_not(game.unit("A"), "charge")
    assert charging.why_not_charge(game.battle, game.unit("C"), game.unit("A"))


def test_one_that_has_no_order_flies_on_and_one_that_lands_cannot_charge():
    """CL-135."""
    game = aloft()
    moving(game, "End the Movement phase", "Nobody")
    assert game.at("A") == (32, 20)
    game = aloft()
    moving(game, "Jump A", (20, 30))
    assert not game.unit("A").is_swooping and "flight mode" in why_not(game.unit("A"), "charge")


def test_it_leaves_the_table_and_comes_back_swooping_with_no_roll():
    """CL-135."""
    game = aloft()
    moving(game, "A: fly off the table")
    with pytest.raises(IllegalChoiceError, match='at least 12"'):
        next(reserves.arrivals(game.battle, 0)).read(list(mm(5, 20)))
    game.run(reserves.arrivals(game.battle, 0), (15, 20))
    assert game.unit("A").on_table and game.unit("A").is_swooping


def test_only_snap_shots_hit_it_and_no_blast_does():
    """CL-136."""
    game = aloft(["Missile launcher"])
    (firer,) = targeting.firing_options(game.battle, game.unit("B"), game.unit("A"))
    assert (firer.weapon.name, firer.bs) == ("Missile launcher (krak)", 1)
    assert targeting.under_blast(game.battle, game["A"].at, INCH) == []


@pytest.mark.parametrize(
    ("dice", "left"),
    [({"grounded": "3"}, 4), ({"grounded": "2", "to_wound": "2 2", "save": "1 1"}, 3)],
)
def test_a_wound_may_ground_it_at_the_end_of_the_phase(dice, left):
    """CL-136."""
    game = aloft()
    game.battle.phase, game.battle.active = TurnPhase.SHOOTING, 1
    dice = {"to_hit": "6", "to_wound": "2", "save": "1"} | dice
    game.run(turns.play_phase(game.battle, {}), "Shoot with B", "A", **dice)
    assert (game["A"].wounds, game.unit("A").is_swooping) == (left, left == 4)


def test_a_jink_gives_cover_and_costs_its_aim():
    """CL-137."""
    game = aloft(is_swooping=False)
    game.shoot("B", "A", "Yes", to_hit="3", to_wound="2", save="4")
    assert game.needed["save"] == [4] and game["A"].wounds == 5
    assert targeting.firing_options(game.battle, game.unit("A"), game.unit("B"))[0].is_snap


def test_a_chariot_moves_and_shoots_as_a_tank_and_terrain_stuns_it():
    """CL-138: its blast can't be a Snap Shot."""
    game = duel(CHARIOT, "Marine", 20)
    game.move("A", (31, 20))
    assert not targeting.firing_options(game.battle, game.unit("A"), game.unit("B"))
    game = duel(CHARIOT, "Marine", 20, patch("rubble", (25, 26), (10, 30)))
    game.move("A", (31, 20), terrain="1")
    assert Status.STUNNED in game.unit("A").statuses and game["A"].wounds == 2
    assert not game["A"].immobilised


def test_an_open_top_adds_one_and_immobilised_is_only_stunned():
    """CL-138: a 4, with 1 for AP 2 and 1 for the open top, is Immobilised."""
    game = duel("Marine", CHARIOT, arms=["Lascannon"])
    game.shoot("A", "B", to_hit="3", penetration="6", save="1", damage_table="4")
    assert Status.STUNNED in game.unit("B").statuses and not game["B"].immobilised


def test_its_charge_is_d6_hits_that_mend_it_and_then_its_crews_two_attacks():
    """CL-138, UN-124: S 7 and then S 5 wound Toughness 7 on 4+ and 6+."""
    game = melee(CHARIOT, "Guardsman", theirs={"toughness": 7, "wounds": 5, "rules": ["Fearless"]})
    game.unit("A").done.charged, game["A"].wounds = True, 1
    dice = {"hammer": "3", "to_wound": "441 1", "save": "11", "gorefeast": "34", "to_hit": "31 1"}
    game.fight(**dice)
    assert game.needed["to_wound"] == [4, 6] and game["A"].wounds == 2 and game.unit("A").is_locked


def test_dreadskulls_ignore_cover_and_spare_a_charge_the_terrain():
    """UN-124: the ruin would give a 4+ save, and take 2" off the charge."""
    game = Field(patch("ruin", (38, 44), (10, 30))).red("A", CHARIOT, (20, 20))
    game.red("C", "Daemonkin Bloodletter", (40, 14)).blue(
        "B", "Guardsman", *line(40, 20, 2), arms=[], rules=["Fearless"]
    )
    game.shoot("A", "B", scatter=HIT, to_wound="21")
    game.charge("C", "B", charge="34")
    assert game.unit("C").is_locked and not game.unit("C").done.slowed
