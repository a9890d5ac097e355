"""The expert bot, in small positions. `benchmarks/matches.py` plays whole games."""

import json
import math

import pytest

from tabletop import INCH, Match, blade, block, gun, unit
from viewer import api
from viewer.games.engine.decisions import confirm
from viewer.games.killteam import ploys
from viewer.games.killteam.bots.expert.estimates import Striker, rough_fight
from viewer.games.killteam.bots.expert.purse import Purse
from viewer.games.killteam.bots.expert.trials import play_through
from viewer.games.killteam.checkpoint import supposing
from viewer.games.killteam.invariants import broken
from viewer.games.killteam.state import AplChange, Until
from viewer.table.operatives import Order


def check(game):
    assert broken(game) == []


def alone(reds, blues, **more):
    return Match(reds, blues, spares=False, **more)


def activation(match, name="A", die=1):
    """Red's next, by the expert, with every die showing one number. Gives the actions."""
    bot, before, turn = api.ExpertBot(), len(match.events("action")), match.state.turning_point
    while match.asked and match[name].ready and match.state.turning_point == turn:
        asked = match.asked
        if asked.player is None:
            match.game.answer([die] * asked.count)
        elif asked.player == 1:
            match.game.answer(asked.default())
        else:
            match.game.answer(name if asked.kind == "activate" else bot.decide(match.game))
    return [event["action"] for event in match.events("action")[before:]]


def test_it_goes_to_an_objective_and_plays_the_mission():
    match = alone([unit("A", 3, arms=[blade()])], [unit("B", 29, 21, ready=False)], crit_op="Loot")
    assert activation(match) == ["Reposition", "Loot"]


def test_it_shoots_the_target_that_it_can_finish():
    match = alone([unit("A", 10)], [unit("B", 22, 5), unit("Weak", 22, 17, wounds=2)])
    assert "Shoot" in activation(match)
    assert match.events("shot")[0]["target"] == "Weak"


def test_it_hides_on_conceal_in_cover_from_a_gun_that_it_cannot_answer():
    sniper = unit("B", 27, arms=[gun(6, 2, (5, 6))])
    wall = {"terrain": [block((9, 9.3), (6, 16), 0.9, "light")]}
    match = alone([unit("A", 5, arms=[blade()])], [sniper], scene=wall)
    activation(match)
    assert match["A"].order is Order.CONCEAL
    assert not match.battle.geometry.is_valid_target(match["B"], match["A"], gun().rules)


def test_it_keeps_its_own_side_out_of_a_blast():
    bomb = gun(4, 3, (4, 5), 'Blast 2"')
    reds = [unit("A", 6, arms=[bomb]), unit("Friend", 18, 5, ready=False)]
    match = alone(reds, [unit("Near friend", 20.5, 5, wounds=5), unit("Apart", 22, 18)])
    activation(match)
    assert [event["target"] for event in match.events("shot")] == ["Apart"]


def test_it_throws_smoke_where_there_is_no_cover():
    blues = [unit(f"B{y}", 28, y, arms=[gun(4, 3, (3, 4))]) for y in (4, 11, 18)]
    red = {"choices": {"equipment": ["Utility Grenades"]}}
    match = alone([unit("A", 8, arms=[blade()])], blues, red=red, crit_op="Reboot")
    assert "Smoke Grenade" in activation(match)
    assert math.dist(match.battle.markers("smoke")[0].at, match["A"].at) < 0.1 * INCH


def test_it_finds_by_trial_that_barge_takes_a_hulk_out_of_a_bad_fight():
    screen = unit("Screen", 12, model="bloatspawn", ready=False, arms=[blade(6, 2, (7, 8))])
    blues = [screen, unit("Prize", 7, 17, model="gunner-plasma")]
    match = alone([unit("A", 10, model="lumberghast")], blues, red={"team": "gellerpox", "cp": 4})
    assert activation(match, die=4)[0] == "Charge"
    assert match.events("ploy")[0]["ploy"] == "Barge"
    assert match.events("fight")[0]["target"] == "Prize"


@pytest.mark.slow
def test_it_teleports_to_charge_an_enemy_by_the_other_pad():
    reds = [unit("A", 10.1, 15.7, 8 / INCH, arms=[blade(5, 2, (5, 6))])]
    blues = [unit("B", 19.25, 9.9, model="gunner-plasma")]
    match = alone(reds, blues, scene={"killzone": "tomb-world/layout-2"})
    assert activation(match, die=4) == ["Charge", "Fight"]
    assert "teleport" in [step.kind for step in match.game.steps]


@pytest.mark.slow
def test_it_dashes_onto_a_pad_to_teleport_and_shoot():
    reds = [unit("A", 10.1, 12.9, arms=[gun(6, 2, (5, 6), 'Range 6"')])]
    blues = [unit("B", 21, 9.9, model="gunner-plasma")]
    match = alone(reds, blues, scene={"killzone": "tomb-world/layout-2"})
    match.battle.change_apl(match["A"], 1, "a test")
    assert activation(match, die=4) == ["Dash", "Reposition", "Shoot"]
    assert "teleport" in [step.kind for step in match.game.steps]


def test_it_never_shoots_a_blast_that_would_catch_it():
    bomb = gun(6, 2, (5, 6), 'Blast 2", Range 2"')
    blues = [unit("B", 12.5, model="gunner-plasma"), unit("C", 13.6, model="gunner-flamer")]
    match = alone([unit("A", 10, arms=[bomb], wounds=1)], blues, turning_point=4)
    assert "Shoot" not in activation(match)


def test_a_medic_goes_to_a_hurt_friend_to_use_its_medikit():
    reds = [
        unit("A", 5, 5, model="medic", arms=[blade()]),
        unit("Hurt", 5, 10, wounds=1, ready=False),
    ]
    match = alone(
        reds, [unit("B", 29, 21, arms=[blade()], ready=False)], red={"team": "death-korps"}
    )
    assert activation(match) == ["Reposition", "Medikit"]


def test_it_signals_to_the_friend_that_has_yet_to_act():
    reds = [
        unit("A", 5, model="vox-operator"),
        unit("Done", 5, 9, ready=False),
        unit("Gunner", 5, 14, model="gunner-plasma"),
    ]
    match = alone(reds, [unit("B", 29, 21, arms=[blade()])], red={"team": "death-korps"})
    assert "Signal" in activation(match)
    assert [event["operative"] for event in match.events("apl")] == ["Gunner"]


def test_a_bomb_squig_runs_into_a_crowd_and_goes_off():
    squig = unit("A", 8) | {"model": "kommandos/bomb-squig"}
    blues = [unit(f"B{y}", 14, y, model="gunner-plasma") for y in (10, 11, 12)]
    match = alone([squig], blues, red={"team": "kommandos"})
    assert activation(match, die=4)[-1] == "Shoot"
    assert len({event["target"] for event in match.events("shot")} - {"A"}) > 1


@pytest.mark.parametrize(("hits", "is_used"), [(1, True), (4, False)])
def test_it_pays_for_a_ploy_only_if_that_changes_the_outcome(hits, is_used):
    boy = unit("A", 10, wounds=4) | {"model": "kommandos/boy"}
    blues = [unit("B", 20, arms=[gun(hits, 2, (4, 4))])]
    match = Match([boy], blues, red={"team": "kommandos", "cp": 1}, initiative="Blue")
    bot, script = api.ExpertBot(), {"activate": "B", "order": "Engage", "action": "Shoot"}
    while not match.events("shot") or match.asked.kind != "action":
        asked = match.asked
        if asked.player is None:
            match.game.answer([2] * asked.count)  # every shot hits, and no save is made
        elif asked.player == 1:
            match.game.answer(script.get(asked.kind) or asked.default())
        else:
            is_ploy = asked.kind == "Just a Scratch"
            match.game.answer(bot.decide(match.game) if is_ploy else asked.default())
    assert ploys_of(match) == ["Just a Scratch"] * is_used
    assert match["A"].is_standing == is_used


def own(team, model, x, y=11, name="A", **more):
    return unit(name, x, y, **more) | {"model": f"{team}/{model}"}


def ploys_of(match):
    return [event["ploy"] for event in match.events("ploy")]


def test_it_flies_over_those_that_hide_on_conceal_and_torches_them():
    wall = {"terrain": [block((12, 12.3), (4, 18), 0.9, "light")]}
    blues = [unit(f"B{x}", x, order="conceal", ready=False) for x in (13, 14.2, 15.4)]
    reds = [own("vespid-stingwings", "swarmguard", 9.5)]
    match = alone(reds, blues, red={"team": "vespid-stingwings"}, scene=wall)
    assert activation(match, die=4)[0] == "Skytorch Assault"
    assert {event["target"] for event in match.events("shot")} == {one["name"] for one in blues}


@pytest.mark.parametrize(("wounds", "is_used"), [(2, True), (8, False)])
def test_it_pays_to_heal_only_one_that_is_hurt(wounds, is_used):
    reds = [own("tempestus-aquilons", "trooper", 10, wounds=wounds)]
    match = alone(reds, [unit("B", 18)], red={"team": "tempestus-aquilons", "cp": 6})
    activation(match)
    assert ("Progena" in ploys_of(match)) == is_used


@pytest.mark.parametrize("change", [-1, 0])
def test_it_shakes_off_a_loss_of_apl_to_charge_and_fight(change):
    reds = [own("kommandos", "slasha-boy", 10)]
    blues = [unit("B", 16, model="gunner-plasma", order="conceal")]
    match = alone(reds, blues, red={"team": "kommandos", "cp": 1})
    match["A"].apl_changes = [AplChange(change, 1)]
    assert "Fight" in activation(match, die=4) or not change
    assert ("Shake It Off" in ploys_of(match)) == bool(change)


def test_after_a_flight_it_pays_for_ocelli_to_shoot_over_cover():
    wall = {"terrain": [block((16.9, 17.2), (0, 22), 0.9, "light")]}
    blues = [unit("B", 18, order="conceal", model="gunner-plasma", ready=False)]
    reds = [own("vespid-stingwings", "warrior", 6)]
    match = alone(reds, blues, red={"team": "vespid-stingwings", "cp": 6}, scene=wall)
    match.until("order").do("Engage", "Reposition by flying", (11, 11))
    assert "Shoot" in activation(match, die=4)
    assert "Ocelli" in ploys_of(match)


def test_a_cp_is_dearer_the_fewer_it_has_and_the_more_battle_is_left():
    def price(cp, turning_point):
        match = Match([unit("A", 10)], [unit("B", 20)], red={"cp": cp}, turning_point=turning_point)
        return Purse(match.battle, 0, seed=0).cp_price()

    assert price(1, 2) > price(3, 2) > price(6, 2)
    assert price(3, 1) > price(3, 4)


def test_a_favourite_ploy_is_cheap_only_until_it_has_been_used():
    match = Match([unit("A", 10)], [unit("B", 20)], red={"cp": 3})
    purses = [Purse(match.battle, 0, seed) for seed in range(20)]
    assert len({purse.price("Barge", 1) for purse in purses}) == 2
    ploys.pay(match.battle, 0, "Barge")
    assert {purse.price("Barge", 1) for purse in purses} == {purses[0].cp_price()}


def gambit(reds, blues, red, **more):
    """The ploys that Red uses in the Strategy phase of turning point 2."""
    match = alone(reds, blues, red=red, phase="strategy", **more)
    bot = api.ExpertBot()
    while match.asked.kind != "activate":
        asked = match.asked
        if asked.player is None:
            match.game.answer([3] * asked.count)
        else:
            match.game.answer(asked.default() if asked.player else bot.decide(match.game))
    return ploys_of(match)


def test_it_values_a_ploy_for_fights_before_anybody_has_charged():
    reds = [unit(f"A{y}", 10, y, model="lumberghast") for y in (4, 11, 18)]
    blues = [unit(f"B{y}", 15, y, arms=[blade(5, 3, (5, 6))]) for y in (4, 11, 18)]
    assert "Rust Emanations" in gambit(reds, blues, {"team": "gellerpox", "cp": 5})


@pytest.mark.parametrize(("short", "is_used"), [(0.5, True), (-2, False)])
def test_it_pays_for_the_hum_when_one_more_inch_reaches_the_marker(short, is_used):
    # Move 5", and a 25 mm base contests from 2.28" between the middles.
    reds = [
        unit(name, 15, 11 + way * (7.28 + short), model="mutant")
        for name, way in [("A", 1), ("C", -1)]
    ]
    blues = [unit("B", 29, 21, arms=[blade()])]
    used = gambit(reds, blues, {"team": "gellerpox", "cp": 0}, crit_op="Loot")
    assert ("Drawn to the Hum" in used) == is_used


def test_it_plants_its_banner_in_the_enemys_territory():
    red = {"choices": {"tac_op": "Plant Banner"}}
    match = alone(
        [unit("A", 12, 7)], [unit("B", 29, 21, arms=[blade()])], red=red, crit_op="Download"
    )
    assert "Plant Banner" in activation(match)


def test_a_supposition_leaves_the_game_as_it_was():
    match = Match([unit("A", 10)], [unit("B", 16)])
    view, events = json.dumps(match.game.view()), match.battle.events
    with supposing(match.battle):
        match["A"].wounds, match.red.cp = 1, 9
        match["B"].tokens.put("poison", Until.BATTLE)
        match.battle.change_apl(match["B"], -1, "a test")
    assert json.dumps(match.game.view()) == view
    assert match.battle.events is events and not match.events("apl")


def test_a_trial_ends_when_the_usual_answers_go_round_in_circles():
    asked = []

    def circling():
        while True:
            asked.append((yield from confirm(0, "again", "Again?")))

    play_through(circling())
    assert 0 < len(asked) < 100


def test_the_rough_fight_is_right_where_nothing_can_be_blocked():
    given, taken = rough_fight(Striker(2, 0.5, 3.0, 8), Striker(0, 0.0, 1.0, 6))
    assert (given, taken) == ({0: 0.25, 3: 0.5, 6: 0.25}, {0: 1.0})


def skirmish(blue=None):
    reds = [unit("A", 5, 8), unit("C", 4, 15, model="gunner-plasma")]
    blues = [unit("B", 25, 7), unit("D", 24, 14, model="gunner-flamer")]
    terrain = [block((10, 10.3), (4, 10), 1, "light"), block((18, 19), (11, 17), 3, name="tower")]
    return alone(
        reds, blues, blue=blue, scene={"terrain": terrain}, crit_op="Loot", turning_point=3
    )


def test_the_enemys_secret_ops_do_not_sway_it():
    def moves(tac_op, primary_op):
        match = skirmish({"choices": {"tac_op": tac_op, "primary_op": primary_op}})
        activation(match)
        return match.events("move") + match.events("shot")

    assert moves("Dominate", "kill op") == moves("Plant Banner", "tac op") != []


@pytest.mark.slow
def test_a_seed_plays_alike_and_its_answers_replay():
    games = [skirmish().game for _ in range(2)]
    for game in games:
        api.play(game, [api.ExpertBot(3), api.ExpertBot(4)], seed=5, watch=check)
    assert games[0].steps == games[1].steps
    assert games[0].rewound(len(games[0].steps)).steps == games[0].steps
    paths = [event.facts["path"] for event in games[0].battle.events if event.kind == "move"]
    assert paths and all(math.dist(path[0], path[-1]) > 0.25 * INCH for path in paths)


@pytest.mark.slow
def test_its_roster_and_equipment_vary_with_the_seed():
    def chosen(seed):
        match, bot, found = Match.from_the_start(crit_op="Loot"), api.ExpertBot(seed), []
        for kind in ("operatives", "equipment"):
            match.until(kind)
            found.append(tuple(sorted(bot.decide(match.game))))
            match.game.answer(match.asked.default())
        return found

    rosters, equipment = zip(*map(chosen, range(3)), strict=True)
    assert len(set(rosters)) > 1 and len(set(equipment)) > 1


# The tactical bot is the baseline that the expert is measured against, so its choices are frozen.
TACTICAL_CHOICES = [
    "C engage, Reposition to 202,266, Loot",
    "B engage, Reposition to 558,279, Loot",
    "A engage, Shoot B, Reposition to 241,251",
    "D conceal, Reposition to 509,278",
    "C engage, Reposition to 349,306, Loot",
    "D conceal, Loot, Reposition to 386,271",
    "A conceal, Dash to 219,239, Loot",
    "B engage, Dash to 571,229, Shoot C",
]


@pytest.mark.slow
def test_the_tactical_bot_still_chooses_as_it_did():
    match = skirmish()
    api.play(match.game, [api.TacticalBot(1), api.TacticalBot(2)], seed=1)
    assert choices_of(match) == TACTICAL_CHOICES


def choices_of(match):
    found = []
    for event in match.battle.events:
        facts = event.facts
        if event.kind == "activation":
            found.append(f"{facts['operative']} {facts['order']}")
        elif event.kind == "move":
            found[-1] += " to {:.0f},{:.0f}".format(*facts["path"][-1])
        elif event.kind == "action":
            found[-1] += f", {facts['action']}"
        elif event.kind in ("shot", "fight"):
            found[-1] += f" {facts['target']}"
    return found
