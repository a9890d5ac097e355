"""Champion of Chaos, and the characters that the Blood Tithe turns into Daemons."""

import pytest

from sandpit import BASE, HIT, Town, line, made, mm
from viewer import api
from viewer.games.classic import reserves, wounds
from viewer.games.classic.commander import Commander
from viewer.games.classic.files.scenarios import with_game
from viewer.games.classic.phases import movement
from viewer.games.classic.uprising import chaos_boons, starting, tithe
from viewer.games.engine.decisions import IllegalChoiceError, Roll
from viewer.games.engine.game import DicePlayer


def rivals(**more):
    town = Town().cult("A", "Chaos Lord", (20, 20), **more)
    town.imperial("B", "Guardsman", (20.01 + BASE, 20), rules=["Character"]).lock("A")
    return town


def rewarded(*rows, town=None, **dice):
    town = town or Town().cult("A", "Aspiring Champion", (20, 20))
    town.battle.favoured += [town["A"]] * len(rows)
    town.run(chaos_boons.reward(town.battle), chaos_boon=" ".join(rows), **dice)
    return town


def test_a_champion_must_challenge_and_rolls_for_a_boon_when_it_slays_a_character():
    """UN-122."""
    town = rivals()
    town.fight(to_hit="6111", to_wound="6", save="1", chaos_boon="23", consolidate="1")
    assert town.said("challenge") and town["A"].profile.attacks == 4
    assert town.battle.view()["operative/A"]["card"]["stats"]["A"] == "4"


@pytest.mark.parametrize(("dice", "boons"), [("66 11", {"chaos_boon": "11"}), ("11 66", {})])
def test_a_shot_earns_a_boon_only_if_it_is_the_champions_own(dice, boons):
    """UN-122."""
    squad = [made(kind, ["Boltgun"]) for kind in ("Aspiring Champion", "Chaos Marine")]
    town = Town().cult("A", squad, *line(20, 20, 2))
    town.imperial("B", "Guardsman", (26, 20), rules=["Character"])
    town.shoot("A", "B", to_hit=dice.replace(" ", ""), to_wound="66", **boons)
    assert len(town.said("chaos boon")) == len(boons)


@pytest.mark.parametrize(
    ("row", "stat", "value"),
    [
        ("25", "strength", 5),
        ("26", "bs", 5),
        ("31", "initiative", 5),
        ("32", "wounds", 2),
        ("33", "toughness", 5),
        ("35", "save", 2),
        ("56", "ws", 5),
        ("16", "attacks", 2),
    ],
)
def test_a_boon_changes_its_characteristic_once(row, stat, value):
    """UN-122."""
    assert getattr(rewarded(row, row)["A"].profile, stat) == value


def test_multiple_boons_rolls_again_for_a_change_of_form():
    """UN-122."""
    town = rewarded("64 21 66 23 25", boons="1")
    assert (town["A"].profile.attacks, town["A"].profile.strength) == (3, 5)


@pytest.mark.parametrize(
    ("row", "dice", "needed"),
    [
        ("36", {"to_wound": "1"}, {"to_wound": [2]}),
        ("43", {"to_wound": "1"}, {"to_wound": [4]}),
        ("54", {"to_wound": "1", "re_roll": "1"}, {"re_roll": [6]}),
        ("46", {"to_wound": "1 1"}, {"to_wound": [6, 6]}),
    ],
)
def test_boons_in_melee(row, dice, needed):
    """CL-139, UN-122: S 4 wounds Toughness 7 on a 6."""
    town = rewarded(row).imperial("B", "Guardsman", (20.01 + BASE, 20), toughness=7)
    town.lock("A")
    town.fight(to_hit="611 1", **dice)
    assert needed.items() <= town.needed.items()


def test_boons_that_guard_it_and_speed_it():
    """CL-139, UN-122."""
    town = rewarded("42", "34", "44")
    town.run(wounds.suffer(town.battle, town["A"], "a test"), save="1", re_roll="3")
    assert town["A"].wounds == 1 and wounds.improved_cover(town.battle, town["A"], 7) == 5
    town.run(movement.run(town.battle, town.unit("A"), mm(40, 20)), run="25")
    assert town.at("A") == (25, 20)


@pytest.mark.parametrize(("row", "form"), [("22", "Chaos Spawn"), ("65", "Daemon Prince")])
def test_a_new_form_stands_clear_of_the_fight_and_scores_only_when_it_dies(row, form):
    """UN-122."""
    town = rewarded(row, town=rivals(warlord=True))
    town.run(wounds.aftermath(town.battle))
    new = town[form]
    assert town.vp == (0, 0) and town.battle.sides[0].warlord is new and not new.unit.is_locked
    assert new.gap(town["A"]) <= 76.3 and new.gap(town["B"]) >= 25.3
    wounds.remove(town.battle, new, "is slain")
    town.run(wounds.aftermath(town.battle))
    assert town.vp == (0, 2)


@pytest.mark.parametrize(
    ("boon", "test", "form", "vp"),
    [
        ("Dark Apotheosis", "55", "Daemon Prince of Khorne", 1),
        ("Dark Apotheosis", "56", "Spawn", 2),
        ("Fury Unbound", "55", "Bloodthirster", 1),
        ("Fury Unbound", "56", None, 2),
    ],
)
def test_a_character_is_given_up_for_a_daemon_that_takes_over_as_warlord(boon, test, form, vp):
    """UN-123: the Lord is a unit, and so scores; as Warlord only if he fails."""
    town = Town().cult("A", "Daemonkin Lord", (20, 20), warlord=True)
    town.cult("P", "Daemonkin Prince", (40, 40)).battle.tithe = 8
    town.run(tithe.spend(town.battle), boon, sacrifice_test=test)
    assert town.vp == (0, vp) and not town["A"].wounds and len(town.battle.units) == 1 + bool(form)
    if form:
        with pytest.raises(IllegalChoiceError, match='within 6"'):
            town.run(reserves.arrivals(town.battle, 0), (32, 20))
        town.run(reserves.arrivals(town.battle, 0), (24, 20), scatter=HIT)
        assert town.at(form) == (24, 20)


@pytest.mark.slow
def test_boons_and_new_forms_are_kept_when_a_record_is_resumed():
    """UN-122."""
    scene = with_game(api.load_scene("cultist-uprising"), cult="chaos")
    game, bot, dice, rows = api.new_game(scene), Commander(), DicePlayer(1), ["32", "52", "65"]
    while game.decision.kind != "movement":
        game.answer((dice if isinstance(game.decision, Roll) else bot).decide(game))
    battle = game.battle
    lord, champion = battle.sides[0].warlord, battle.models["Aspiring Champion"]
    battle.favoured += [champion, champion, lord]
    game.answer({"override": {"operative": battle.standing[0].name, "wounds": 0}})
    while game.decision.kind != "movement":
        player = dice if isinstance(game.decision, Roll) else bot
        game.answer(rows.pop(0) if game.decision.kind == "chaos boon" else player.decide(game))
    again = starting.resumed(scene, game.scenario_text, game.steps)
    assert again.battle.sides[0].warlord.name == "Daemon Prince"
    assert again.view()["battle"]["score"] == game.view()["battle"]["score"]
    key = "operative/Aspiring Champion"
    assert again.view()[key] == game.view()[key] and game.view()[key]["wounds"] == 2
