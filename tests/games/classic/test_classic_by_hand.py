"""What a player may do by hand, and the referee's override."""

import math
from types import SimpleNamespace

import pytest
import shapely

from sandpit import BASE, HIT, INCH, Field, Hive, Town, duel, line, made, melee, mm, raider
from viewer.games.classic import overrides, transports
from viewer.games.classic.guide import ClassicGuide
from viewer.games.classic.manoeuvres import SetDown
from viewer.games.classic.odds.choices import odds_note
from viewer.games.classic.phases import charging, movement
from viewer.games.classic.phases.orders import why_not
from viewer.games.classic.phases.psychic import Attempt
from viewer.games.classic.state import ByHand, Status, TurnPhase
from viewer.games.engine.decisions import IllegalChoiceError
from viewer.games.engine.prompts import Aim, Single


def guide_to(game, decision):
    return ClassicGuide(SimpleNamespace(battle=game.battle, decision=decision, steps=[None]))


def menu_of(game):
    game.battle.phase = TurnPhase.MOVEMENT
    flow = movement.phase(game.battle)
    return flow, next(flow)


def one_by_one(guide, **places):
    singles = tuple(Single(name, mm(*point), 0.0) for name, point in places.items())
    (preview,) = guide.previews(Aim((singles[-1].point,), 0.0, singles=singles))
    return preview


def test_single_models_move_while_the_rest_stay_put_and_count_as_still():
    """CL-7, CL-9."""
    game = Field().red("A", "Marine", *line(20, 20, 3))
    guide = guide_to(game, game.manoeuvre("A"))
    assert guide.prompt().singles == ("A1", "A2", "A3")
    stray = one_by_one(guide, A1=(25, 20))
    assert stray.answer is None and 'within 2" of the next' in stray.text
    game.move("A", one_by_one(guide, A1=(22, 20), A3=(22, 22)).answer)
    assert [game.at(name) for name in ("A1", "A2", "A3")] == [(22, 20), (20, 21.2), (22, 22)]
    assert game["A2"].moved == 0


def test_single_models_are_set_down_and_the_rest_gather_round():
    """CL-9."""
    game = Field().red("A", [made("Marine")] * 3)
    area, models = shapely.box(0, 0, *mm(30, 30)[:2]), game.unit("A").models
    decision = SetDown(
        kind="set up",
        player=0,
        prompt="",
        battle=game.battle,
        models=models,
        area=area,
        advised=mm(9, 9),
    )
    guide = guide_to(game, decision)
    places = decision.read(one_by_one(guide, A3=(10, 10), A1=(12.5, 10)).answer)[1]
    assert [places[game[name]].pose.at for name in ("A3", "A1")] == [mm(10, 10), mm(12.5, 10)]
    assert math.dist(places[game["A2"]].pose.at, mm(10, 10)) < 2 * INCH
    assert "on top of A3" in one_by_one(guide, A3=(10, 10), A1=(10.2, 10)).text


def test_a_switch_in_the_menu_asks_for_choices_by_hand_and_takes_that_back():
    game = duel()
    flow, menu = menu_of(game)
    for wanted in ({ByHand.BLASTS}, set()):
        switch = guide_to(game, menu).prompt().switches[0]
        menu = flow.send(menu.read(switch.answer)[1])
        assert (game.battle.sides[0].by_hand, switch.is_on) == (wanted, not wanted)
    with pytest.raises(IllegalChoiceError, match="blasts, melee"):
        menu.read({"by hand": ["dice"]})


def gunner(weapon, *by_hand):
    game = Field().red("A", "Marine", (20, 20), arms=[weapon])
    game.battle.sides[0].by_hand = set(by_hand)
    return game


def test_a_blast_is_centred_where_its_player_says_on_a_target_model_and_clear_of_friends():
    """CL-32."""
    game = gunner("Missile launcher", ByHand.BLASTS).blue("B", "Guardsman", *line(30, 20, 4))
    game.red("C", "Marine", (30, 18.4))
    game.shoot("A", "B", "Missile launcher (frag)", (30, 23.9), scatter=HIT, to_wound="11")
    assert game.said("blast")[0].facts["at"] == pytest.approx(mm(30, 23.9))
    (laying,) = (decision for decision in game.asked if decision.kind == "blast")
    for point, why in (((31, 22), "Centre it on a model of B"), ((30, 20), "touch C")):
        with pytest.raises(IllegalChoiceError, match=why):
            laying.read(mm(*point))
    (preview,) = guide_to(game, laying).previews(Aim((mm(32, 22.4),), 0, operative="B3"))
    assert (preview.text[:15], preview.pose.at) == ("Covers 3 models", pytest.approx(mm(30, 22.4)))


def test_a_template_is_laid_by_hand_over_as_many_of_the_target_as_it_can():
    """CL-31."""
    game = gunner("Flamer", ByHand.BLASTS).blue("B", "Guardsman", (26, 20), (26, 21.5))
    game.shoot("A", "B", (26, 20.7), to_wound="11")
    laying = game.asked[0]
    assert laying.read(laying.default())
    with pytest.raises(IllegalChoiceError, match="as many as it can: 2 models"):
        laying.read(mm(26, 19))


def test_nobody_is_asked_where_a_blast_goes_or_how_to_strike_unless_they_wish():
    game = gunner("Flamer").blue("B", "Guardsman", (26, 20))
    game.shoot("A", "B", rest=1)
    fight = melee(arms=["Power fist", "Bolt pistol"])
    fight.fight(rest=1)
    assert {*game.kinds(), *fight.kinds()} == {"to wound", "to hit"}


@pytest.mark.parametrize(
    ("weapon", "first", "needed"), [("Power fist", "B", 2), ("Close combat", "A", 3)]
)
def test_a_player_chooses_between_a_power_fist_and_a_pistol(weapon, first, needed):
    """CL-28, CL-43, CL-107."""
    game = melee(arms=["Power fist", "Bolt pistol"])
    game.battle.sides[0].by_hand = {ByHand.MELEE}
    misses, hit = "1", "61"[: 1 + (weapon != "Power fist")]
    game.fight(
        weapon, to_hit=f"{misses} {hit}" if first == "B" else f"{hit} {misses}", to_wound="1"
    )
    assert game.said("strike")[0].facts["operative"] == first
    assert game.needed["to_wound"] == [needed]


def overrule(game, **order):
    game.run(overrides.read(game.battle, order)[1].apply(), rest=1)


def test_the_referee_steps_in_at_a_menu_which_is_then_asked_again():
    game = duel("Captain")
    flow, menu = menu_of(game)
    assert guide_to(game, menu).prompt().may_override
    order = {"operative": "a", "wounds": 1, "at": mm(5, 5), "morale": "gone to ground"}
    game.red("C", "Marine", (9, 9))
    recorded, value = menu.overrule(order)
    assert recorded == order | {
        "operative": "A",
        "at": list(mm(5, 5)),
        "facing": 0,
        "morale": "Gone to ground",
    }
    assert flow.send(value).kind == "movement"
    assert (game.at("A"), game["A"].wounds) == ((5, 5), 1)
    assert why_not(game.unit("A"), "move") == "it has gone to ground"


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ({"operative": "A", "wounds": 2}, "from 0 to 1"),
        ({"operative": "A", "at": mm(80, 5)}, "on the board"),
        ({"operative": "A", "at": mm(31, 20)}, "on top of B"),
        ({"operative": "A", "drive": "Mobile"}, "can't be changed"),
        ({"operative": "Nobody", "wounds": 1}, "Nobody"),
        ("A", "ame an 'operative'"),
    ],
)
def test_a_wrong_override_is_refused_with_its_mend(order, why):
    game = duel()
    before = game.battle.view()
    with pytest.raises(IllegalChoiceError, match=why):
        menu_of(game)[1].overrule(order)
    assert game.battle.view()["operative/A"] == before["operative/A"]


def test_a_model_that_the_referee_moves_into_or_out_of_contact_is_locked_or_freed():
    """CL-41."""
    game = duel(gap=5)
    overrule(game, operative="B", at=mm(20.01 + BASE, 20))
    assert game.unit("A").is_locked
    overrule(game, operative="B", at=mm(30, 20))
    assert not game.unit("A").is_locked


def test_a_vehicle_that_the_referee_wrecks_spills_its_passengers_and_scores():
    """CL-66, CU-23."""
    game = Town().cult("R", "Rhino", (20, 20)).cult("P", "Marine")
    transports.load(game.battle, game.unit("P"), game.unit("R"))
    overrule(game, operative="R", morale="Stunned", drive="Immobilised")
    assert game["R"].immobilised and {Status.STUNNED, Status.SHAKEN} == set(game.unit("R").statuses)
    overrule(game, operative="R", wounds=0)
    assert (game.battle.wrecks, game["P"].on_table, game.vp) == ([game["R"]], True, (0, 1))
    overrule(game, operative="R", wounds=2, at=mm(40, 20))
    overrule(game, side="Imperial", vp=0)
    assert (game.battle.wrecks, game.at("R"), game.vp) == ([], (40, 20), (0, 0))
    assert sum(score.vp for score in game.battle.scores) == 0


def test_the_referee_brings_a_raider_back_and_wakes_or_quiets_a_patrol():
    game = Hive([raider("A", 10, 10), raider("B", 12, 10)])
    patrol = game.brood("Termagant", (40, 20))
    overrule(game, operative="A", wounds=0)
    with pytest.raises(ValueError, match="wounds and a place"):
        overrule(game, operative="A", wounds=1)
    overrule(game, operative="A", wounds=1, at=mm(8, 8))
    assert game.unit("A") in game.raid.army(0)
    for watch, why in (("Quiet", "it has not been alerted"), ("Alerted", None)):
        overrule(game, operative=patrol.models[0].name, watch=watch)
        assert (patrol in game.raid.alerted, why_not(patrol, "move")) == (not why, why)


def charging_by_hand():
    """Two Marines have rolled 7" to reach one Guardsman, who is 4.5" from A1."""
    game = (
        Field().red("A", "Marine", (20, 20), (19, 21)).blue("B", "Guardsman", (25.5, 20), arms=[])
    )
    game.battle.sides[0].by_hand.add(ByHand.CHARGES)
    game.battle.phase = TurnPhase.ASSAULT
    flow = charging.charges(game.battle)
    decision = next(flow)
    for answer in ("Charge with A", "B", "34"):
        asked, decision = decision, flow.send(decision.read(answer)[1])
        if asked.kind == "charge" and asked.player == 0:
            note = guide_to(game, asked).prompt().offers[0].note
    return game, flow, decision, note


def test_a_charger_is_placed_by_hand_and_the_rest_close_in():
    """CL-40: the gap is 4.5", and 2D6 make 5 or more on 30 rolls of 36."""
    game, flow, decision, note = charging_by_hand()
    assert "83% to reach it" in note
    guide = guide_to(game, decision)
    assert "must reach the target" in one_by_one(guide, A1=(21, 20)).text
    assert "can reach base contact" in one_by_one(guide, A2=(21, 22)).text
    with pytest.raises(StopIteration):
        flow.send(decision.read(one_by_one(guide, A1=(25.5, 21.2)).answer)[1])
    assert game.at("A1") == pytest.approx((25.5, 21), abs=0.1) and game["A2"].touches(game["B"])


def test_a_pile_in_is_made_by_hand():
    """CL-42."""
    game = Field().red("A", "Marine", (20, 20), (20, 22)).blue("B", "Guardsman", (20.01 + BASE, 20))
    game.lock("A")
    game.battle.sides[0].by_hand.add(ByHand.CHARGES)
    game.fight({"models": {"A2": {"path": [list(mm(20.01 + BASE, 20.01 + BASE))]}}}, rest=1)
    assert game.at("A2") == (20.99, 20.99)


def test_the_odds_of_casting():
    """CL-113: two or more 4+ on three dice is even, and two or more 6s is 16 in 216."""
    decision = SimpleNamespace(kind="casting dice", subject=Attempt(2, 4))
    assert odds_note(None, decision, 3) == "50% to cast it, 7% for Perils"
