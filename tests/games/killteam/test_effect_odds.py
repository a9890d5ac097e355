"""The odds shown for actions and ploys that are no attack, against values worked by hand."""

from squads import Squad, foe
from tabletop import block, gun, mm, unit
from viewer.games.engine.prompts import Aim
from viewer.games.killteam.guide import KillTeamGuide

plague, pox = Squad("plague-marines"), Squad("gellerpox", techno_curse="Viral Vox-static")


def odds_in(match):
    """By option. Whenever the work may be stopped, the game is as it was."""
    guide, found = KillTeamGuide(match.game), {}
    before = match.game.view(), len(match.battle.events)
    late = {offer.key for offer in guide.prompt().offers if offer.has_late_odds}
    for odds in guide.late_odds():
        assert (match.game.view(), len(match.battle.events)) == before
        found |= {odds[0]: odds[1].splitlines()} if odds else {}
    assert set(found) == late
    return found


def test_flail_has_a_line_for_each_that_it_catches_and_then_plays_as_usual():
    """3, 4 or 5 damage: of 5 wounds it takes 4 on average, and all on a 5."""
    match = plague("fighter", foe(12, wounds=5), foe(10, 13, "C", wounds=3), foe(10, 7, "Far"))
    odds = odds_in(match.activate("A"))
    assert odds["Flail"] == [
        "B loses 4.0 wounds on average, 33% to be incapacitated",
        "C is sure to be incapacitated",
    ]
    assert not {"Reposition", "Shoot", "Fight"} & set(odds)
    assert match.do("Flail", 1, 1).wounds("B") == 2


def test_a_medikit_shows_each_patient_and_no_more_than_it_has_lost():
    """DK-29. 2D3 averages 4; capped at 3 it is (2 + 8 x 3) / 9."""
    friends = [unit("F", 10, 12.5, wounds=1), unit("G", 10, 9.5, wounds=4)]
    match = Squad("death-korps")("medic", friends=friends).activate("A")
    assert odds_in(match)["Medikit"] == ["F regains 4.0 wounds on average"]
    assert odds_in(match.do("Medikit")) == {
        "F": ["F regains 4.0 wounds on average"],
        "G": ["G regains 2.9 wounds on average"],
    }


def test_a_stun_grenade_takes_apl_on_3_or_more_from_those_that_can_lose_it():
    """EQ-12, CORE-66."""
    foes = foe(15), foe(15, 12.5, "C"), foe(14, 8, "D", apl=-1)
    picks = {"utility_grenades": "Smoke, Stun"}
    match = plague("warrior", *foes, gear=["Utility Grenades"], picks=picks).activate("A")
    odds = odds_in(match.do("Stun Grenade"))
    assert odds["B"] == ["B: 67% to lose 1 APL", "C: 67% to lose 1 APL"]
    assert odds["D"] == ["It changes no wounds or APL"]


def test_poisonous_miasma_harms_only_the_poisoned():
    match = plague("malignant-plaguecaster", foe(tokens=["Red's Poison"]), foe(15, 13, "C"))
    assert odds_in(match.activate("A").do("Poisonous Miasma")) == {"B": ["B loses 3 wounds"]}


def test_progena_shows_what_a_yes_would_give():
    match = Squad("tempestus-aquilons")("trooper", cp=1, own={"wounds": 2, "apl": -1})
    assert odds_in(match.activate("A")) == {
        "Yes": ["A regains 4.0 wounds on average", "A gains 1 APL"]
    }
    assert match.red.cp == 1


def test_putrescent_demise_shows_what_a_yes_would_do():
    """GPX-41. D3 on 3 wounds."""
    enemy = foe(12.9, wounds=3, arms=[gun(1)])
    match = pox("lumberghast", enemy, turn="Blue", own={"wounds": 1}, cp=1).activate("B")
    match.do("Shoot", "A", "No", 5, 111).until("Putrescent Demise")
    assert odds_in(match) == {"Yes": ["B loses 2.0 wounds on average, 33% to be incapacitated"]}
    assert match.do("Yes", 1).wounds("B") == 2


def test_tentacled_grasp_shows_its_chance_to_hold():
    """GPX-15: 3+ for an operative with few wounds."""
    match = pox("bloatspawn", unit("B", 12), turn="Blue").activate("B").do("Fall Back", (15, 11))
    assert odds_in(match) == {"Yes": ["67% to stop the Fall Back"]}


def test_geomantic_disturbance_shows_the_advised_point_and_the_one_pointed_at():
    """On 4 wounds, 5 to 7 take 1 to 3 and 8+ takes all: (4 + 10 + 18 + 15 x 4) / 36, and 15/36."""
    scene = {"terrain": [block((17, 18), (8, 14), 1)]}
    match = Squad("canoptek-circle")("geomancer", foe(15.5, 13, wounds=4), scene=scene)
    line = "B loses 2.6 wounds on average, 42% to be incapacitated"
    assert odds_in(match.activate("A"))["Geomantic Disturbance"] == ["At the advised point:", line]
    guide = KillTeamGuide(match.do("Geomantic Disturbance").game)
    for y, text in ((13, line), (8.5, "It changes no wounds or APL")):
        *_, last = guide.previews(Aim((tuple(mm((17, y, 0.5))),), 0))
        assert last.text == text


def test_dice_with_too_many_outcomes_are_sampled_and_say_so():
    """Three rolls of 2D6 fall 21 x 21 x 21 ways. Each takes 2.6 of 4 wounds, as above."""
    foes = [foe(15.5, y, f"B{y}", wounds=4) for y in (9.8, 11, 12.2)]
    scene = {"terrain": [block((16.2, 17), (8, 14), 1)]}
    match = Squad("canoptek-circle")("geomancer", *foes, scene=scene).activate("A")
    guide = KillTeamGuide(match.do("Geomantic Disturbance").game)
    *_, last = guide.previews(Aim((tuple(mm((16.3, 11, 1))),), 0))
    *lines, remark = last.text.splitlines()
    assert remark.startswith("Estimated") and len(lines) == 3
    assert all(abs(float(line.split()[2]) - 92 / 36) < 0.25 for line in lines)
