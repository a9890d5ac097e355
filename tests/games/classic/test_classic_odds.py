"""The odds beside each choice, against sums done by hand and against played dice."""

import random
from types import SimpleNamespace

import numpy as np
import pytest

from sandpit import BASE, Field, Hive, Town, duel, line, made, melee, mm, patch, raider
from sweeps import thorough
from viewer.games.classic import damage, reserves, shields, tank_shock, volleys
from viewer.games.classic.odds import attacks, hits
from viewer.games.classic.phases import charging, fighting, movement, shooting
from viewer.games.classic.raid import bombs
from viewer.games.classic.raid.ruleset import RaidGuide
from viewer.games.classic.raid.state import Bomb
from viewer.games.classic.state import ByHand, TurnPhase
from viewer.games.classic.uprising import tithe
from viewer.games.classic.uprising.ruleset import UprisingGuide
from viewer.games.engine.decisions import Roll
from viewer.games.engine.prompts import Aim

HERO = ["Character"]


def guide_at(game, flow, kind, *answers, face=6, guide=UprisingGuide):
    """The guide to a flow's first decision of this kind. Every die before it shows one face."""
    decision, answers = next(flow), list(answers)
    while decision.kind != kind:
        if isinstance(decision, Roll):
            answer = [face] * decision.count
        else:
            answer = answers.pop(0) if answers else decision.default()
        decision = flow.send(decision.read(answer)[1])
    return guide(SimpleNamespace(battle=game.battle, decision=decision, steps=[None]))


def odds_at(*args, **more):
    guide = guide_at(*args, **more)
    return {option.key: guide.odds(option.value) for option in guide.decision.legal()}


def in_phase(game, phase):
    game.battle.phase = phase
    return {TurnPhase.SHOOTING: shooting.phase, TurnPhase.MOVEMENT: movement.phase}[phase](
        game.battle
    )


def test_going_to_ground_shows_the_wounds_that_are_lost_either_way():
    """CL-22: of six wounds, a ruin's 4+ lets 3 through, and 3+ lets 2."""
    game = Town(patch("ruin", (28, 32), (15, 35))).cult(
        "A", "Marine", *line(20, 20, 3), arms=["Boltgun"]
    )
    game.imperial("B", "Guardsman", *line(30, 20, 7))
    flow = volleys.volley(game.battle, game.unit("A"), game.unit("B"))
    assert odds_at(game, flow, "go to ground") == {
        "No": "It loses about 3.0 wounds, of 6 to save",
        "Yes": "It loses about 2.0 wounds, of 6 to save",
    }


def test_a_target_shows_its_odds_with_cover_once_the_prompt_is_up():
    """CL-21: 6 shots x 2/3 x 2/3 x 1/2 is 1.33."""
    game = Town(patch("ruin", (28, 32), (15, 35))).cult(
        "A", "Marine", *line(20, 20, 3), arms=["Boltgun"]
    )
    game.imperial("B", "Guardsman", *line(30, 20, 7))
    guide = guide_at(game, in_phase(game, TurnPhase.SHOOTING), "target", "Shoot with A")
    assert guide.prompt().offers[0].has_late_odds
    assert dict(guide.late_odds()) == {"B": "About 1.3 wounds"}


def test_each_guard_order_shows_what_it_adds():
    """UN-120: a lasgun shot is 1/2 x 1/2 x 2/3 on a Guardsman, and Leadership 7 fails 15 in 36."""
    game = Town().cult("O", "Guardsman", (18, 20), rules=["Voice of Command"], arms=[])
    game.cult("A", "Guardsman", *line(20, 20, 6), arms=["Lasgun"])
    game.imperial("B", "Guardsman", *line(36, 18, 12))
    odds = odds_at(game, in_phase(game, TurnPhase.SHOOTING), "guard order", "An order from O", "A")
    assert odds["First Rank, Fire! Second Rank, Fire!"] == "About 2.0 wounds on B, up from 1.0"
    pins = (1 - (5 / 6) ** 6) * 15 / 36
    assert odds["Suppressive Fire!"] == f"About 1.0 wounds on B; {pins:.0%} to pin it"


def test_a_shield_halves_what_comes_at_its_face():
    """UN-116: three lascannons x 2/3 x 1/2 on armour 13 is 1, and Explodes adds 0.2."""
    game = Town().cult("K", "Knight Paladin", (20, 20))
    game.imperial("B", "Marine", *line(40, 19, 3), arms=["Lascannon"])
    odds = odds_at(game, shields.place(game.battle, game.unit("K")), "shield")
    assert " 0.6 Hull Points" in odds["Front"] and " 1.2 Hull Points" in odds["Rear"]


def test_a_challenge_shows_who_is_likely_to_fall_and_the_quicker_strikes_first():
    """CL-130: the Marine slays on 2/3 x 2/3 x 2/3, and else falls on 1/2 x 1/3 x 1/3."""
    game = Town().cult("A", "Marine", (20, 20), rules=HERO, arms=[])
    game.imperial("B", "Guardsman", (20.01 + BASE, 20), rules=HERO, arms=[]).lock("A")
    game.battle.sides[0].by_hand.add(ByHand.CHALLENGES)
    assert attacks.duel(game.battle, game["A"], game["B"]) == pytest.approx((8 / 27, 19 / 27 / 18))
    odds = odds_at(game, fighting.fights(game.battle), "challenge")
    assert odds == {"Nobody": "", "A": "This round: 30% to slay B, 4% to be slain"}


def test_a_tank_shock_shows_the_chance_to_break_a_unit_and_death_or_glory_to_stop_it():
    """CL-132, CL-133: a meltagun penetrates 12 on 30 in 36; 1 and 3 then fail to stop it."""
    game = Town().cult("T", "Chimera", (20, 20))
    game.imperial("B", [made("Guardsman", ["Meltagun"])] * 3, *line(27, 18.8, 3))
    guide = guide_at(game, in_phase(game, TurnPhase.MOVEMENT), "tank shock", "Tank Shock with T")
    (preview,) = guide.previews(Aim((mm(32, 20),), 0))
    assert preview.risk[0] == f"42% to rout it, up to {21 / 36 * 20 / 36:.0%} to be stopped"
    flow = in_phase(game, TurnPhase.MOVEMENT)
    odds = odds_at(game, flow, "death or glory", "Tank Shock with T", list(mm(32, 20)), face=1)
    assert odds["B1: Meltagun"] == "56% to stop it"


def test_packs_show_the_re_roll():
    """CL-127: 7" takes a 7, which is 21 in 36, and with a re-roll 1 - (15/36) ** 2."""
    game = (
        Town().cult("A", "Raptor", (20, 20)).imperial("B", "Guardsman", (26.9 + BASE, 20), arms=[])
    )
    odds = odds_at(game, charging.charges(game.battle), "packs", "Charge with A", "B")
    assert odds == {"Yes": "83% to reach B", "No": "58% to reach B"}


def test_a_move_through_terrain_shows_the_chance_of_getting_there():
    """CL-10: the better of two dice is 5 or more on 20 in 36."""
    game = Town(patch("rubble", (22, 23), (10, 30))).cult("A", "Marine", (20, 20))
    guide = guide_at(game, movement.move(game.battle, game.unit("A")), "move")
    assert "56% to get so far" in next(guide.previews(Aim((mm(24.5, 20),), 0))).text


def test_a_deep_strike_on_the_edge_is_a_mishap_on_half_of_the_arrows():
    """CL-71."""
    game = Town().cult("A", "Terminator").waiting("A")
    game.unit("A").deep_strikes = True
    guide = guide_at(game, reserves.bring_on(game.battle, [game.unit("A")]), "deep strike")
    *_, last = guide.previews(Aim((mm(36, 0.8),), 0))
    assert last.risk[1] == pytest.approx(1 / 3, abs=0.01)


def test_boons_show_what_they_change():
    """UN-115: a charging Cultist's 4 attacks, or 5, are each 1/2 x 1/2 x 2/3. Ld 10 is 33 in 36."""
    game = Town().cult("A", "Daemonkin Cultist", (20, 20)).cult("L", "Daemonkin Lord", (5, 5))
    game.imperial("B", "Guardsman", *line(26, 20, 6)).battle.tithe = 8
    odds = odds_at(game, tithe.spend(game.battle), "tithe")
    assert odds["Apocalyptic Fury"] == "A charging B: about 0.8 wounds, up from 0.7"
    assert odds["Fury Unbound"] == "92% to pass at best, for L"


def test_a_bomb_shows_whom_it_may_reach():
    """HR-34: 2D6 is 8 or more on 15 in 36."""
    game = Hive([raider("A", 28, 20)])
    game.building(20, 20).bomb = Bomb(0, 0, None, 2)
    odds = odds_at(game, bombs.count_down(game.raid), "detonate", guide=RaidGuide)
    assert odds["Yes"] == "42% to reach a raider"


def played(make, start, measure, count=3000):
    """What is measured after each of many plays of a flow, with the usual answers."""
    dice, found = random.Random(1), []
    for _ in range(count):
        flow, value = start(game := make()), None
        try:
            while True:
                decision = flow.send(value)
                is_roll = isinstance(decision, Roll)
                faces = dice.choices(range(1, 7), k=decision.count) if is_roll else None
                value = decision.read(faces or decision.default())[1]
        except StopIteration:
            found.append(measure(game))
    return np.array(found, dtype=float)


def agrees(results, expected):
    error = np.abs(results.mean(axis=0) - expected)
    return (error <= 4 * results.std(axis=0) / len(results) ** 0.5 + 1 / len(results)).all()


def firing(kind, arms, victim, count=1, gap=10, *terrain, shooters=1, **theirs):
    def make():
        game = Field(*terrain).red(
            "A", kind, *line(20, 20, shooters), **{"arms": arms} if arms else {}
        )
        return game.blue("B", victim, *line(20 + gap, 20, count, dy=1.7), facing=180, **theirs)

    return make


VOLLEYS = {
    "bolters in a ruin": firing(
        "Marine", ["Boltgun"], "Guardsman", 5, 10, patch("ruin", (28, 32), (10, 23)), shooters=3
    ),
    "snipers": firing("Scout", ["Sniper rifle"], "Terminator", 3, shooters=3),
    "twin-linked, Feel No Pain": firing(
        "Marine", ["Combi-bolter"], "Guardsman", 3, rules=["Feel No Pain"]
    ),
    "Instant Death": firing("Marine", ["Lascannon"], "Warrior", 2, shooters=2),
    "a flamer": firing("Marine", ["Flamer"], "Guardsman", 4, 4),
    "a large blast": firing("Marine", ["Battle cannon"], "Marine", 6, 20),
    "melta on a tank": firing("Marine", ["Meltagun"], "Chimera", 1, 7, shooters=2),
    "a chariot": firing("Marine", ["Lascannon"], "Daemonkin Skull Cannon", 1, 12, shooters=2),
    "a Knight": firing("Marine", ["Lascannon"], "Knight Paladin", 1, 12, shooters=3),
}


@thorough
@pytest.mark.parametrize("name", VOLLEYS)
def test_a_volleys_odds_are_those_of_played_dice(name):
    game = VOLLEYS[name]()
    loss = attacks.of_volley(game.battle, volleys.Volley(game.unit("A"), game.unit("B")))
    lost = played(
        VOLLEYS[name],
        lambda play: volleys.volley(play.battle, play.unit("A"), play.unit("B")),
        lambda play: len(loss) - 1 - attacks.wounds_of(play.unit("B")),
    )
    assert agrees(lost, hits.mean(loss))


@thorough
@pytest.mark.parametrize(
    ("ours", "theirs", "charged"),
    [
        ("Herald of Slaanesh", "Chaos Lord", False),
        ("Berzerker Champion", "Aspiring Champion", False),
        ("Raptor Champion", "Berzerker Champion", True),
        ("Daemonkin Bloodthirster", "Daemonkin Prince", True),
    ],
)
def test_a_challenges_odds_are_those_of_played_dice(ours, theirs, charged):
    def make():
        game = melee(ours, theirs, rules=["Skulls for the Skull Throne", "Fearless"])
        game.unit("A").done.charged = charged
        return game

    def fell(game):
        """To the blows, and not to what comes of losing."""
        kinds = [event.kind for event in game.battle.events] + ["combat result"]
        slain = game.battle.events[: kinds.index("combat result")]
        return [any(e.text == f"{name} is slain." for e in slain) for name in "BA"]

    game = make()
    results = played(make, lambda play: fighting.fights(play.battle), fell)
    assert agrees(results, attacks.duel(game.battle, game["A"], game["B"]))


@thorough
@pytest.mark.parametrize("hero", ["Daemonkin Prince", "Knight Paladin", "Genestealer"])
def test_death_or_glorys_odds_are_those_of_played_dice(hero):
    def make():
        return duel(hero, "Rhino", 3)

    def blow(game):
        *_, weapon = (
            w for w in tank_shock.last_blows(game.battle, game["A"], game["B"]) if not w.range
        )
        return tank_shock.last_blow(game["A"], weapon, game["B"])

    def is_stopped(game):
        return not game["B"].wounds or game["B"].immobilised or "stunned" in game.unit("B").statuses

    results = played(make, lambda game: damage.land(game.battle, blow(game), 1), is_stopped)
    assert agrees(results, hits.stops((game := make()).battle, blow(game)))
