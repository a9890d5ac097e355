"""What each killzone adds to a game, on its shipped layout."""

import math
from collections import Counter

import pytest

from tabletop import BASE, INCH, Match, block, gun, unit
from viewer import api
from viewer.games.killteam.guide import KillTeamGuide

pytestmark = pytest.mark.slow

NORMAL = "Strike with a normal"
BLAST = {"arms": [gun(rules='Blast 1"')]}
# Gallowdark's Hatchway 2 and Tomb World's breach point are in walls along y = 19.5625.
HATCH_X, BREACH_X, WALL_Y, HALF = 17.626, 13.814, 19.5625, 3 / INCH
TOUCHING = HALF + BASE / 2 + 0.005
PADS = (10.1, 15.7, 8 / INCH), (17.6, 9.9, 8 / INCH)


def on(layout, reds, blues, opened=(), **more):
    scene = {"killzone": layout, "open": list(opened)}
    return Match(reds, blues, scene=scene, spares=False, **more).settle()


def volkus(*given, **more):
    return on("volkus/layout-1", *given, **more)


def gallowdark(*given, **more):
    return on("gallowdark/layout-1", *given, **more)


def tomb(*given, **more):
    return on("tomb-world/layout-2", *given, **more)


def can_shoot(match):
    return "Shoot" in match.activate("A").actions()


@pytest.mark.parametrize(
    ("fact", "layout", "board", "pieces"),
    [
        (
            "TER-20",
            "volkus/layout-1",
            (762, 558.8),
            {
                "stronghold": 2,
                "large-ruin": 2,
                "small-ruin": 2,
                "heavy-rubble": 2,
                "light-rubble": 3,
            },
        ),
        (
            "TER-34",
            "bheta-decima/layout-2",
            (762, 558.8),
            {"short-gantry": 2, "medium-gantry": 4, "long-gantry": 2, "condenser": 1},
        ),
        (
            "TER-54",
            "gallowdark/layout-1",
            (703, 606),
            {"long-wall": 3, "long-hatchway": 4, "short-wall": 2, "short-hatchway": 6},
        ),
        (
            "TER-56",
            "tomb-world/layout-2",
            (703, 606),
            {
                "teleport-pad": 2,
                "sarcophagus": 1,
                "debris": 4,
                "long-breach": 2,
                "short-breach": 2,
                "long-hatchway": 4,
                "short-hatchway": 2,
                "long-wall": 2,
                "short-wall": 4,
            },
        ),
    ],
)
def test_what_each_layout_is_made_of(fact, layout, board, pieces):
    """TER-1, TER-43. Gallowdark's layout leaves one solid long wall in the box."""
    table = api.load_scene(layout).table
    found = Counter(kind for kind in pieces for feature in table.features if kind in feature.piece)
    assert (found, table.board) == (pieces, pytest.approx(board)), fact


def test_exposed_blocking_and_barred_terrain():
    """TER-4, TER-7, TER-12."""

    def duel(x, *types, order="engage"):
        scene = {
            "terrain": [block((x, x + 0.1), (5, 17), 0.6 if order == "conceal" else 4, *types)]
        }
        return can_shoot(
            Match([unit("A", 10)], [unit("B", 16, order=order)], scene=scene, spares=False)
        )

    assert duel(15.2, "exposed", order="conceal")
    assert not duel(15.2, "light", order="conceal")
    assert not duel(13, "blocking")
    assert not duel(13, "barred", "heavy")
    assert duel(11.4, "barred", "heavy")


def test_a_doors_far_side_is_in_control_range_but_out_of_sight():
    """TER-22, TER-25."""
    for here, there in (((8.3, 18.4), (9.9, 18.4)), ((22.7, 19.7), (22.7, 18.1))):
        match = volkus([unit("A", *here)], [unit("B", *there)])
        assert not match.battle.geometry.sees(match["A"], match["B"])
        assert "Fight" in match.activate("A").actions()


def test_a_fire_step_does_not_excuse_its_stronghold():
    """TER-24: the broken walls by B obscure it; from the upper floor they would not."""
    step = volkus([unit("A", 15.9, 18.6, 0.75)], [unit("B", 14.5, 12.8)])
    assert step.attack("A", "Lasgun", "B").obscured
    floor = volkus([unit("A", 11, 16, 3)], [unit("B", 14.5, 12.8)])
    assert not floor.attack("A", "Lasgun", "B").obscured


def test_ruins_and_rubble():
    """TER-26, TER-32."""
    table = api.load_scene("volkus/layout-1").table
    for feature in table.features:
        if "rubble" in feature.piece or "small" in feature.piece:
            weight = "light" if "light" in feature.piece else "heavy"
            assert {kind for part in feature.parts for kind in part.types} == {weight}
    tops = {e.name: e.body.bounds[1, 2] / INCH for e in table.parts if e.feature == "Stronghold A"}
    assert tops["gable wall"] == pytest.approx(5.9)
    assert 1.5 <= tops["short broken wall"] <= 2.8


@pytest.mark.parametrize(
    ("at", "lethal"),
    [((12, 17, 0), True), ((15.9, 18.6, 0.75), True), ((11, 16, 3), False), ((8, 16, 0), False)],
)
def test_condensed_stronghold(at, lethal):
    """TER-27."""
    match = volkus([unit("A", 14.8, 15, **BLAST), unit("F", 16, 15)], [unit("B", *at)])
    assert ("Lethal" in match.attack("A", "Gun", "B").rules) == lethal
    assert "Lethal" not in match.attack("F", "Lasgun", "B").rules


def test_door_fight_and_the_garrison():
    """TER-28, TER-29, CORE-28, CORE-43, SIGHT-17."""
    outside = 9.03 - BASE / 2 - 0.005
    match = volkus([unit("A", outside, 18.4)], [unit("B", 11.6, 18.4)]).activate("A")
    assert "not on offer" in match.refusal("Guard")
    match.do("Door Fight", "B", 411, 411)
    assert match.asked.player == 1
    assert match.do(NORMAL, NORMAL).state.activation.performed == ["Door Fight", "Fight"]
    for reds, blues in ((outside - 0.1, 11.6), (outside, 11.7), (outside, 6.3)):
        assert (
            "Door Fight"
            not in volkus([unit("A", reds, 18.4)], [unit("B", blues, 18.4)]).activate("A").actions()
        )
    inside = volkus([unit("A", 12, 17)], [unit("B", 12, 15.5)]).activate("A")
    assert inside.do("Fight", "B", 411, 411).asked.player == 0


def test_hazardous_areas_and_gantries_limit_targets():
    """TER-38, TER-39, TER-41, TER-42."""
    bheta = "bheta-decima/layout-2"
    assert can_shoot(on(bheta, [unit("A", 3, 1)], [unit("B", 14, 1)]))
    assert not can_shoot(on(bheta, [unit("A", 7.3, 2.3)], [unit("B", 7.3, 19.7)]))
    assert can_shoot(on(bheta, [unit("A", 5.2, 15, 3)], [unit("B", 9.7, 16, 3)]))
    assert not can_shoot(on(bheta, [unit("A", 9.7, 15, 3)], [unit("B", 9.2, 1)]))
    assert can_shoot(on(bheta, [unit("A", 9.2, 3.7, 3)], [unit("B", 9.2, 1)]))


def at_the_hatch(gap=0.8, blues=None, **more):
    blues = blues or [unit("B", 3, 2)]
    return gallowdark([unit("A", HATCH_X, WALL_Y - HALF - BASE / 2 - gap)], blues, **more).activate(
        "A"
    )


def test_operate_hatch():
    """TER-44, TER-46, TER-53, TER-62: the room beyond is shut off until then."""
    assert "Operate Hatch" not in at_the_hatch(1.01).actions()
    match = at_the_hatch(1.0, [unit("B", HATCH_X, 23)])
    assert "Shoot" not in match.actions()
    assert "Shoot" in match.do("Operate Hatch").actions()
    assert match.state.opened == ["Hatchway 2"]
    opened = {"opened": ["Hatchway 2"]}
    assert at_the_hatch(**opened).do("Operate Hatch").state.opened == []
    watched = at_the_hatch(blues=[unit("B", HATCH_X, WALL_Y + 1.5)], **opened)
    assert "control range of B" in watched.refusal("Operate Hatch")
    assert "standing in it" in at_the_hatch(-0.6, **opened).refusal("Operate Hatch")


def test_a_hatch_on_the_way():
    """TER-46: 2" to the hatch leaves 4", of which passing through takes 1"."""
    match = at_the_hatch(2.5).do("Reposition", [(HATCH_X, 18.3)], "Yes")
    assert 'may move 4"' in match.refusal([(HATCH_X, 21.4)])
    assert match.do([(HATCH_X, 21.3)]).at("A") == (17.63, 21.3, 0)
    assert match.asked.player == 1
    ambush = at_the_hatch(2, [unit("B", HATCH_X, WALL_Y + TOUCHING)])
    assert ambush.do("Reposition", [(HATCH_X, 18.8)], "Yes").asked.player == 1


def test_an_opening_hatch_puts_back_whoever_is_in_its_way():
    """TER-45."""
    was = 19.3, 20.6
    match = at_the_hatch(blues=[unit("B", *was)]).do("Operate Hatch")
    assert 0.1 < math.dist(match.at("B")[:2], was) < 0.8
    assert match.at("B")[1] > WALL_Y


def test_condensed_environment():
    """TER-47."""
    match = gallowdark([unit("A", 3, 2, **BLAST), unit("F", 3, 5)], [unit("B", 8, 2)])
    assert [
        "Lethal" in match.attack(*shot, "B").rules for shot in (("A", "Gun"), ("F", "Lasgun"))
    ] == [True, False]


def guarded(*others):
    blues = [unit("B", 9, 2), unit("C", 9, 6), *others]
    return gallowdark([unit("A", 2, 2)], blues).activate("A").do("Guard")


def test_guard_is_treated_as_shoot():
    """TER-48, CORE-28, CORE-31, CORE-43, CORE-95."""
    assert "has performed Shoot" in guarded().refusal("Shoot")
    assert "Conceal" in gallowdark([unit("A", 2, 2)], [unit("B", 9, 2)]).activate(
        "A", "Conceal"
    ).refusal("Guard")
    assert "never" in gallowdark([unit("A", 2, 2, ready=False)], [unit("B", 9, 2)]).do("A").refusal(
        "Guard"
    )
    heavy = gallowdark([unit("A", 2, 2, arms=[gun(rules="Heavy")])], [unit("B", 9, 2)])
    assert "Guard" in heavy.activate("A").do("Dash", (3, 2)).actions()


def test_an_interrupt():
    """TER-50: at any target, once, and with no counteraction afterwards."""
    match = (
        guarded().end().activate("B").do("Dash", (8, 2), "Don't interrupt", "Reposition", (7, 2))
    )
    match.do("A: Shoot", "C", 4111, 111)
    assert (match.wounds("C"), match.asked.kind, match.asked.subject.name) == (5, "order", "C")
    assert guarded().end().activate("B").do("End").asked.kind == "counteract"


def test_when_guard_ends():
    """TER-49."""
    assert "on guard" not in guarded().do("Dash", (3, 2))["A"].tokens
    assert "on guard" not in guarded().end_turning_point()["A"].tokens
    charged = guarded().end().activate("B").do("Charge", (3.5, 2), "Don't interrupt")
    assert "on guard" not in charged["A"].tokens


def test_a_point_blank_shot():
    """TER-51, SIGHT-71."""
    match = guarded().end().activate("B").do("Charge", (3.5, 2))
    assert match.offered() == ["Don't interrupt", "A: Shoot point-blank", "A: Fight"]
    assert match.do("A: Shoot point-blank").offered() == ["B", "Back"]
    match.do("B", 4451, 111, "Fight", "A", 411, NORMAL)
    assert (match.wounds("B"), match.wounds("A")) == (5, 5)


def test_hatchway_fight():
    """TER-52, SIGHT-17."""
    blues = [unit("B", HATCH_X, WALL_Y + HALF + BASE / 2 + 2)]
    match = at_the_hatch(0.005, blues, opened=["Hatchway 2"])
    assert match.do("Hatchway Fight", "B", 411, 111, NORMAL).wounds("B") == 5
    assert "Hatchway Fight" not in at_the_hatch(0.005, blues).actions()
    assert "Hatchway Fight" not in at_the_hatch(0.1, blues, opened=["Hatchway 2"]).actions()


def breaching(model="trooper", blues=None, **more):
    reds = [unit("A", BREACH_X, WALL_Y - 1.2, model=model)]
    return tomb(reds, blues or [unit("B", BREACH_X, 23)], **more).activate("A")


def test_breach():
    """TER-57, TER-58."""
    blues = [
        unit("B", BREACH_X - 0.6, WALL_Y + 1),
        unit("C", BREACH_X + 0.6, WALL_Y + 1),
        unit("Far", BREACH_X, 23),
    ]
    match = breaching(blues=blues).do("Breach", 5, 3)
    assert [(match.wounds(e), match.apl(e)) for e in ("B", "C", "Far")] == [(4, 1), (7, 2), (7, 2)]
    assert (len(match.state.opened), match.events("action")[0]["ap"]) == (1, 2)
    match.end_turning_point().until("order").activate("A")
    assert not {"Breach", "Operate Hatch"} & set(match.actions())


def test_the_odds_of_a_breach():
    """TER-58. A 4, 5 or 6 does 2, 3 or 3 damage, which is 8/6, and takes 1 APL."""
    match = breaching(blues=[unit("B", BREACH_X, WALL_Y + 1)])
    odds = dict(filter(None, KillTeamGuide(match.game).late_odds()))
    assert odds["Breach"] == "B loses 1.3 wounds on average\nB: 50% to lose 1 APL"
    assert not match.state.opened


def test_breaching_for_less():
    """TER-59, EQ-15."""
    quick = "Breach for 1 AP less"
    models = "gunner-meltagun", "sapper", "gunner-plasma-gun"
    assert [quick in breaching(model).actions() for model in models] == [True, True, False]
    assert "can't share" in breaching("sapper").do(quick).refusal("Shoot")
    match = breaching(red={"choices": {"equipment": "Breaching Charge"}}).do(quick)
    assert match.events("action")[0]["ap"] == 1
    assert quick not in [option.key for option in match.asked.options]


def teleports(match):
    return [key.split(" by ")[0] for key in match.activate("A").actions() if "teleport" in key]


def test_teleport_pads():
    """TER-60, TER-61, MIS-22."""
    traveller, far = unit("A", *PADS[0]), unit("B", 25, 22)
    assert teleports(tomb([traveller], [far], turning_point=1)) == []
    assert teleports(tomb([traveller], [far])) == ["Reposition"]
    beside = unit("B", PADS[1][0] + 1.15 + BASE / 2 + 0.005, PADS[1][1])
    assert teleports(tomb([traveller], [beside])) == ["Charge"]
    cell = {"crit_op": "Energy Cells", "markers": {"P1 objective": {"carrier": "A"}}}
    assert teleports(tomb([traveller], [far], **cell)) == []
    assert not [
        e for e in tomb([traveller | {"ready": False}], [far]).do("A").actions() if "teleport" in e
    ]
    match = tomb([traveller], [unit("B", *PADS[1])]).activate("A")
    match.do(next(key for key in match.actions() if key.startswith("Reposition by")), PADS[1])
    assert (match.at("A"), match.at("B")) == (
        pytest.approx(PADS[1], abs=0.01),
        pytest.approx(PADS[0], abs=0.01),
    )
    assert "has performed Reposition" in match.refusal("Reposition")
