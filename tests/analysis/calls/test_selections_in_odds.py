"""What a side has selected or ticked must reach a scene's odds, however its figures got there."""

import pytest

from viewer import api
from viewer.analysis.calls.odds import shot_odds
from viewer.formats import library
from viewer.games.killteam.odds import selections
from viewer.games.killteam.starting import position
from viewer.workspace.phone.sent import with_member

pytestmark = pytest.mark.slow

TROOPER = "death-korps/trooper"  # Save 5+
MARINE = "angels-of-death/intercessor-warrior"


@pytest.fixture
def roster(tmp_path, monkeypatch):
    """Writes a roster of one operative, called A, and gives its id on a phone."""
    monkeypatch.setenv("SIGHTLINE_LIBRARY", str(tmp_path))

    def write(model, keys, own=""):
        (path := library.user_folder() / "rosters/mine.yaml").parent.mkdir(exist_ok=True)
        team, figure = model.split("/")[0], f"{{model: {model}, name: A, {own}}}"
        path.write_text(f"name: Mine\nteam: {team}\n{keys}\noperatives: [{figure}]")
        return "rosters/mine/1"

    return write


def against_a_trooper(member, inches=6):
    scene = api.with_operative(api.new_scene(), "B", TROOPER, (50 + 25.4 * inches, 50), side="Blue")
    return api.moved(with_member(scene, member, "Red")[0], "A", (50, 50))


def odds(scene, shooter, target, weapon):
    return shot_odds(scene, scene.question(shooter, target, weapon, (), None))


def mean(profile, save, **terms):
    return pytest.approx(api.shooting_odds(api.weapon(*profile), save, **terms).mean_damage)


def test_a_rosters_equipment_counts_on_a_phone_and_in_a_scenario(roster):
    member = roster("plague-marines/warrior", "equipment: [Plague Rounds]")
    severe = mean((4, 3, "3/4", "Severe"), 5)
    call = odds(against_a_trooper(member), "A", "B", "Boltgun")
    assert call.damage == severe
    assert call.remarks == ("A is taken to have Plague Rounds",)
    text = f"""
        operatives:
          - {{name: A, side: Red, model: plague-marines/warrior, at: [2, 2]}}
          - {{name: B, side: Blue, model: {TROOPER}, at: [8, 2]}}
        game: {{sides: [{{name: Red, roster: mine, choices: {{}}}}, {{name: Blue}}]}}
    """
    assert odds(api.parse_scene(text), "A", "B", "Boltgun").damage == severe
    without = api.parse_scene(text.replace("choices: {}", "choices: {equipment: none}"))
    assert odds(without, "A", "B", "Boltgun").damage == mean((4, 3, "3/4"), 5)


@pytest.mark.parametrize(
    ("model", "keys", "own", "named"),
    [
        (MARINE, "options: [Mobile, Resolute]", "", "Mobile, Resolute"),
        ("legionaries/warrior", "", "options: [Khorne]", "Khorne"),
    ],
)
def test_a_rosters_options_take_the_place_of_the_usual_ones(roster, model, keys, own, named):
    call = odds(against_a_trooper(roster(model, keys, own)), "B", "A", "Lasgun")
    assert call.damage == mean((4, 4, "2/3"), 3)  # neither Hardy nor Nurgle
    assert call.remarks == (f"A is taken to have {named}",)


def test_a_usual_option_that_the_scene_did_not_name_is_named_beside_the_odds():
    scene = api.with_operative(api.new_scene(), "A", "gellerpox/mutant", (50, 50), side="Red")
    scene = api.with_operative(scene, "B", TROOPER, (200, 50), side="Blue")
    assert "A is taken to have Barrelwarp" in odds(scene, "B", "A", "Lasgun").remarks


@pytest.mark.parametrize(
    ("own", "side"), [("options: [Brutal]", ""), ("", "tokens: ['Engineered: Brutal']")]
)
def test_the_usual_upgrades_are_not_added_to_those_that_were_picked(own, side):
    battle = position(
        api.parse_scene(f"""
            operatives:
              - {{name: A, side: Red, model: gellerpox/vulgrar-thrice-cursed, at: [2, 2], {own}}}
              - {{name: B, side: Blue, model: {TROOPER}, at: [8, 2]}}
            game: {{sides: [{{name: Red, {side}}}, {{name: Blue}}]}}
        """)
    )
    pair = battle.state.operatives
    assert selections(battle, *pair) == ["A is taken to have Barrelwarp, Engineered: Brutal"]


def test_equipment_that_bears_on_sight_all_battle_comes_ticked(roster):
    member = roster("kommandos/boy", "equipment: [Collapsible Stocks, Dynamite]")
    scene = against_a_trooper(member, inches=14)
    assert scene.spec.operatives[-1].team_rules == ["Collapsible Stocks"]
    assert odds(scene, "A", "B", "Slugga").damage == mean((4, 4, "3/4"), 5)  # past its Range 8"


def test_a_ticked_rule_that_only_changes_dice_is_counted():
    def damage(tick, model=TROOPER, equipment=""):
        scene = api.parse_scene(f"""
            terrain: [{{at: [7, 1], parts: [{{types: [light], box: [[0, 0, 0], [0.2, 2, 0.6]]}}]}}]
            operatives:
              - {{name: A, side: Red, model: {TROOPER}, at: [2, 2]}}
              - {{name: B, side: Blue, model: {model}, at: [8, 2], team_rules: [{tick}],
                 equipment: [{equipment}]}}
        """)
        return odds(scene, "A", "B", "Lasgun").damage

    assert damage("") == mean((4, 4, "2/3"), 5, cover=True)
    assert damage("Take Cover") == mean((4, 4, "2/3"), 4, cover=True)
    assert damage("Dig In!") < damage("") - 0.05
    scout = "scout-squad/warrior"
    assert damage("", scout, "Camo Cloak") == damage("Camo Cloak", scout) < damage("", scout)
