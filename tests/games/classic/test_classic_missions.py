"""Reserves, traits, allies, the end of a battle, and the Psychic phase."""

import pytest

from sandpit import BASE, EAST, HIT, Field, block, duel, line, made, melee, mm, patch
from viewer.games.classic import abilities, allies, missions
from viewer.games.classic.abilities import WarlordTrait
from viewer.games.classic.battlefield import Relation
from viewer.games.classic.phases import movement, psychic
from viewer.games.classic.phases.orders import why_not
from viewer.games.classic.state import ONGOING, RESERVE, Footprint, TurnPhase
from viewer.games.engine.decisions import IllegalChoiceError
from viewer.geometry.solid import Pose


def waiting(kind="Marine", count=2, *terrain, turn=2, strikes=False):
    field = Field(*terrain).red("A", [made(kind)] * count)
    field.battle.turn = turn
    field.unit("A").reserve, field.unit("A").deep_strikes = RESERVE, strikes
    return field


@pytest.mark.parametrize(
    ("turn", "dice", "arrives"),
    [(1, "", False), (2, "2", False), (2, "3", True), (3, "2", False), (4, "", True)],
)
def test_reserves_arrive_on_a_3_in_turns_2_and_3_and_surely_in_turn_4(turn, dice, arrives):
    """CL-68."""
    field = waiting(turn=turn)
    field.turn(0, reserves=dice)
    assert field.unit("A").on_table == arrives


def test_a_unit_walks_on_from_its_own_edge_and_may_not_charge():
    """CL-69."""
    with pytest.raises(IllegalChoiceError, match='within 6" of its own table edge'):
        waiting().turn(0, (8, 20), reserves="6")
    field = waiting()
    field.unit("A").reserve = ONGOING
    field.turn(0, (5, 20))
    assert field.at("A1") == (5, 20)
    assert (why_not(field.unit("A"), "shoot"), "reserve" in why_not(field.unit("A"), "charge")) == (
        None,
        True,
    )


def test_a_deep_strike_scatters_a_full_2d6_and_makes_difficult_terrain_dangerous():
    """CL-70."""
    field = waiting("Terminator", 3, patch("rubble", (30, 45), (10, 30)), strikes=True)
    field.turn(0, (30, 20), reserves="6", scatter=EAST, scatter_distance="34", terrain="222")
    assert field.at("A1") == (37, 20)
    assert field["A1"].touches(field["A2"]) and field["A1"].touches(field["A3"])
    field = waiting(strikes=True)  # which Marines can't
    field.turn(0, reserves="6")
    assert "arrive" in field.kinds()


@pytest.mark.parametrize(
    ("die", "left", "reserve"), [("1", 0, "reserve"), ("3", 2, None), ("4", 2, "ongoing")]
)
def test_a_deep_strike_into_something_is_a_mishap(die, left, reserve):
    """CL-71."""
    field = waiting("Terminator", 2, block("rock", (31, 33), (15, 25), 3), strikes=True)
    field.turn(0, (30, 20), reserves="6", scatter=HIT, mishap=die)
    assert (len(field.alive("A")), field.unit("A").reserve) == (left, reserve)
    assert [decision.player for decision in field.asked if decision.kind == "misplace"] == [1] * (
        die == "3"
    )


@pytest.mark.parametrize(("die", "turn", "save"), [("4", 1, [6]), ("3", 1, None), ("4", 2, None)])
def test_night_gives_stealth_in_the_first_game_turn(die, turn, save):
    """CL-72, CL-93."""
    field = duel(arms=["Bolt pistol"])
    field.run(missions.night_fighting(field.battle), "No", "Yes", night=die)
    field.battle.turn = turn
    field.shoot("A", "B", rest=6)
    assert field.needed.get("save") == save


@pytest.mark.parametrize(("dice", "turns"), [("2", 5), ("3 3", 6), ("3 4", 7)])
def test_a_game_lasts_five_to_seven_turns_and_equal_vp_is_a_draw(dice, turns):
    """CL-73, CL-74, CL-6."""
    field = duel(gap=40)
    field.battle.turn = 0
    field.run(field.battle.script(), game_length=dice)
    assert (field.battle.turn, len(field.said("turn")), field.battle.winner) == (
        turns,
        2 * turns,
        None,
    )


def test_a_side_with_nothing_on_the_table_loses_whatever_its_vp():
    """CL-74."""
    field = waiting(turn=0).blue("B", "Marine", (40, 20))
    field.battle.sides[0].vp = 5
    field.run(field.battle.script())
    assert (field.battle.turn, field.battle.winner) == (1, "Blue")


def test_slaying_the_warlord_is_worth_1_vp_and_ends_its_trait():
    """CL-75, CL-76."""
    field = duel(arms=["Meltagun"]).blue("C", "Guardsman", (35, 25))
    field.battle.turn, field.battle.sides[1].warlord = 4, field["B"]
    dice = {"trait": "5", "to_hit": "6", "to_wound": "6", "game_length": "1"}
    field.run(field.battle.script(), "Shoot with A", "B", **dice)
    assert (field.battle.winner, field.battle.sides[0].vp) == ("Red", 1)
    assert not abilities.is_led(field.battle, field.unit("C"), WarlordTrait.TARGET_PRIORITY)


def led(field, die, side=0):
    field.add(side, "W", "Captain", (20, 28), arms=[])
    field.battle.sides[side].warlord = field["W"]
    field.run(missions.warlord_trait(field.battle, side), trait=die)
    return field


def test_the_traits_that_change_leadership_reach_12_inches():
    """CL-76."""
    field = led(duel("Guardsman").red("C", "Guardsman", (20, 40.1 + BASE)), "1")
    assert [abilities.leadership(field.battle, field.unit(e)) for e in "AC"] == [10, 7]
    squad = Field().red("A", [made("Guardsman"), made("Guard Sergeant")], *line(20, 20, 2))
    assert abilities.leadership(led(squad, "2", 1).battle, squad.unit("A")) == 7


def test_the_traits_that_help_to_move_and_to_hit():
    """CL-76."""
    field = led(duel(), "3")
    assert abilities.moves_through_cover(field.battle, field.unit("A"))
    field = led(duel(gap=4.9, theirs={"arms": []}), "4")
    field.charge("A", "B", charge="22")
    assert field.unit("A").is_locked
    field = led(duel(), "4")
    field.run(movement.run(field.battle, field.unit("A"), mm(20, 0)), run="2")
    assert field.at("A") == (20, 17)
    led(duel(arms=["Storm bolter"]), "5").shoot("A", "B", to_hit="12", re_roll="1")
    led(melee(arms=[], theirs={"attacks": 0, "arms": []}), "6").fight(to_hit="1", re_roll="1")


def test_a_combined_arms_detachment_has_its_slots_one_faction_and_a_reroll():
    """CL-77."""
    least = [("HQ", "A"), ("Troops", "A"), ("Troops", "A")]
    assert allies.detachment_fault([*least, *[("Elites", "A")] * 3, ("Lord of War", "A")]) is None
    assert "1 Troops" in allies.detachment_fault(least[:2])
    assert "4 Heavy Support" in allies.detachment_fault([*least, *[("Heavy Support", "A")] * 4])
    assert "one faction" in allies.detachment_fault([*least, ("Elites", "B")])
    field = Field()
    field.run(missions.warlord_trait(field.battle, 0), "Yes", trait="1 6")
    assert field.battle.sides[0].trait == "Coordinated Assault"


def allied(relation, x=24):
    field = Field(sides=("Red", "Blue", "Green")).red("A", "Termagant", (20, 20))
    field.add(2, "G", "Warrior", (x, 20)).battle.alliances[frozenset((0, 2))] = relation
    return field


@pytest.mark.parametrize(
    ("relation", "is_friend"), [(Relation.FRIENDS, True), (Relation.CONVENIENT, False)]
)
def test_only_battle_brothers_share_auras_and_stand_close_and_no_ally_is_a_target(
    relation, is_friend
):
    """CL-78, CL-79."""
    field = allied(relation)
    assert abilities.in_synapse(field.battle, field.unit("A")) == is_friend
    assert field.battle.targets(field.unit("A")) == []
    fault = field.manoeuvre("A").space.fault(
        field["A"], Footprint(field["A"].profile, Pose(mm(22.5, 20))), {}
    )
    assert (fault is None) == is_friend


def test_a_unit_near_a_desperate_ally_does_nothing_on_a_1():
    """CL-80."""
    field = allied(Relation.DESPERATE)
    field.turn(0, one_eye_open="1")
    assert field.kinds() == ["one eye open"]
    field.turn(0, "Move A", (14, 20), one_eye_open="2")
    field.turn(0)


def test_come_the_apocalypse_allies_are_wary_of_each_other():
    """CL-81."""
    near = allied(Relation.APOCALYPSE)
    assert allies.is_wary(near.battle, near.unit("A"))


def test_the_shadow_in_the_warp_takes_3_from_enemy_psykers():
    """CL-111."""
    field = duel("Marine", "Warrior", 12, rules=["Mastery Level"]).red("C", "Marine", (25, 25))
    assert [abilities.leadership(field.battle, field.unit(e)) for e in "AC"] == [5, 8]


def cast(field, *answers, **dice):
    field.battle.phase = TurnPhase.PSYCHIC
    field.run(psychic.phase(field.battle), *answers, **dice)
    return [event.facts["works"] for event in field.said("power")]


LANCE, DOMINION = "A: Warp Blast (lance)", "A: Dominion"


def test_each_side_has_a_d6_of_dice_and_its_mastery_levels():
    """CL-112."""
    field = duel("Zoanthrope")
    cast(field, DOMINION, "1 die", warp_charge="3", cast="4", deny="111")
    spend = next(decision for decision in field.asked if decision.kind == "casting dice")
    assert spend.options[-1].key == "5 dice"


@pytest.mark.parametrize(
    ("dice", "deny", "works"),
    [("433", "", False), ("443", "651", True), ("443", "661", False), ("444", "661", True)],
)
def test_a_power_needs_its_cost_in_4s_and_is_denied_by_as_many_6s(dice, deny, works):
    """CL-113, CL-114."""
    field = duel("Zoanthrope")
    assert cast(field, LANCE, "3 dice", warp_charge="3", cast=dice, deny=deny, rest=1) == [works]
    menu = {option.key: option.why_not for option in field.asked[-1].options}
    assert menu[LANCE] == "it has tried that in this phase"


def test_warp_blast_is_a_lance_or_a_burst_from_each_zoanthrope():
    """CL-115."""
    field = (
        Field()
        .red("A", "Zoanthrope", (20, 20), (20, 22))
        .blue("B", "Leman Russ", (35, 21), facing=180)
    )
    cast(field, LANCE, "2 dice", warp_charge="1", cast="44", to_hit="32", penetration="2")
    assert field["B"].wounds == 2
    field = duel("Zoanthrope", "Marine", 22)
    cast(
        field,
        "A: Warp Blast (burst)",
        "2 dice",
        warp_charge="1",
        cast="44",
        scatter=HIT,
        to_wound="3",
    )
    assert field["B"].wounds == 0
    locked = melee("Zoanthrope")
    with pytest.raises(IllegalChoiceError, match="locked"):
        cast(locked, LANCE)


def test_dominion_adds_6_inches_of_synapse_until_the_next_psychic_phase():
    """CL-115."""
    field = Field().red("A", "Zoanthrope", (20, 20)).red("T", "Termagant", (39, 20))
    field.turn(0, DOMINION, "1 die", warp_charge="1", cast="4")
    assert abilities.in_synapse(field.battle, field.unit("T"))
    field.turn(0)
    assert not abilities.in_synapse(field.battle, field.unit("T"))


@pytest.mark.parametrize(
    ("perils", "test", "wounds"),
    [
        ("1", "55", 1),
        ("1", "66", 0),
        ("2 1", "", 1),
        ("3 1", "", 1),
        ("4", "", 1),
        ("5", "55", 2),
        ("6", "66", 1),
    ],
)
def test_two_6s_bring_perils(perils, test, wounds):
    """CL-113, CL-116."""
    field = Field().red("A", "Zoanthrope", (20, 20))
    cast(field, DOMINION, "2 dice", warp_charge="1", cast="66", perils=perils, leadership=test)
    assert (field["A"].wounds, field["A"].spent) == (wounds, ["Warp Blast"] * (perils == "2 1"))


def test_a_psyker_lost_to_perils_takes_some_of_its_unit_with_it():
    """CL-116: D6 hits at S 6 and AP 1."""
    field = Field().red("A", "Zoanthrope", (20, 20), (20, 22))
    dice = {"cast": "66", "perils": "1 2", "leadership": "66", "to_wound": "21", "save": "2"}
    cast(field, DOMINION, "2 dice", warp_charge="1", **dice)
    assert (field["A1"].wounds, field["A2"].wounds) == (0, 1)
