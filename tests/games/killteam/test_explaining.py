"""The log names each rule that changes a die, a distance or a target, and nothing internal."""

import re

import pytest

from squads import Squad, foe
from sweeps import sampled
from tabletop import Match, blade, block, fighting, gun, shooting, unit
from viewer import api
from viewer.formats import library
from viewer.games.engine.game import DicePlayer
from viewer.games.engine.guide import Guide
from viewer.games.engine.views import notes_of
from viewer.games.killteam.abilities import books
from viewer.games.rulesets import rules_of
from viewer.table.errors import folded

POX = Squad("gellerpox", techno_curse="Barrelwarp")


def said(match):
    events = match.settle().battle.events
    return [line for event in events for line in (event.text, *notes_of(event))]


@pytest.mark.parametrize(
    ("rules", "dice", "line"),
    [
        ("Piercing 1", (4411, 11), "Piercing 1: one defence die fewer."),  # CORE-99
        ("Piercing Crits 2", (6411, 1), "Piercing Crits 2: two defence dice fewer."),  # CORE-100
        ("Piercing 3", (4411,), "Piercing 3: three defence dice fewer."),
        ("Accurate 1", (111,), "Accurate 1: one normal success without rolling."),  # CORE-89
        ("Lethal 5+", (1111,), "Lethal 5+: a success of 5 or more is critical."),  # CORE-97
        ("Rending", (6411,), "Rending: one normal success becomes critical."),  # CORE-104
        ("Severe", (4411,), "Severe: one normal success becomes critical."),  # CORE-107
        ("Punishing", (6411,), "Punishing: one fail becomes a normal success."),  # CORE-101
    ],
)
def test_a_weapon_rule_is_named_where_it_changes_a_die(rules, dice, line):
    assert line in said(shooting(gun(rules=rules)).do(*dice))


def test_a_rule_that_changes_nothing_is_not_named():
    match = shooting(gun(rules="Piercing Crits 1, Rending, Saturate")).do(4411, 111).settle()
    assert not [note for event in match.battle.events for note in notes_of(event)]


def test_cover_saturate_and_vantage_are_named():
    """CORE-52, CORE-105, SIGHT-48, SIGHT-49."""
    wall = block((14.8, 15), (9, 13), 0.8, "light", name="wall")
    covered = {"scene": {"terrain": [wall]}}
    assert "Cover: one normal save without rolling." in said(shooting(**covered).do(4411, 11))
    assert "Saturate: no cover save." in said(
        shooting(gun(rules="Saturate"), **covered).do(4411, 111)
    )
    tower = block((9, 11), (10, 12), 2, "light", "vantage")
    high = Match([unit("A", 10.4, z=2, arms=[gun()])], [unit("B", 16)], scene={"terrain": [tower]})
    assert "Vantage: gains Accurate 1." in said(high.activate("A").do("Shoot", "B", 111))


def test_injury_is_named_for_a_move_and_a_shot():
    """CORE-63."""
    match = Match([unit("A", 10, arms=[gun()], wounds=3)], [unit("B", 16)]).activate("A")
    lines = said(match.do("Reposition", (11, 11, 0), "Shoot", "B", 1111))
    assert {'Injured: 2" less Move.', "Injured: Hit is 5+ instead of 4+."} <= set(lines)


def test_assists_brutal_and_shock_are_named():
    """CORE-56, CORE-92, CORE-108."""
    match = fighting(blade(rules="Brutal, Shock"), friends=[unit("C", 11.5, 12.4)])
    assert {
        "Assisted: Hit is 3+ instead of 4+.",
        "Brutal: only a critical can block these.",
        "Shock: one of the enemy's successes is discarded.",
    } <= set(said(match.do(611, 411, "Strike with a critical")))


def test_a_teams_rules_are_named_from_their_data():
    """GPX-21, GPX-22, GPX-27."""
    near = POX.shot("glitchling", foe(13.5, arms=[gun(rules="Piercing 1")]))
    assert {
        "Barrelwarp: one attack die fewer.",
        "Daemonic: Piercing is ignored for one die.",
    } <= set(said(near.do(411, 666)))
    masked = POX.shot("mutant").do(6111, 111)
    assert "Gellercaust Masks: a critical does normal damage." in said(masked)


INTERNAL = re.compile(
    r"\b[A-Z]{2,4}-\d+\b|[a-z]_[a-z]|.\bNone\b|None."
    r"|(True|False)(?! [A-Z])|[*{}<>\[\]]|\b[a-z-]+/[a-z-]+"
    r"|(?i:\bsight: | op vp| in force(,|$)| for now|being removed)|^: "
)
TEAMS = sorted(name.replace(" ", "-") for name in books.built_in_books())
PAIRS = list(zip(TEAMS[::2], TEAMS[1::2], strict=False))


def skirmish(pair, seed):
    """Three operatives of each team, near enough to shoot and charge, with CP to spend."""
    models = library.entries("models")
    sides = []
    for x, team in zip((10, 15), pair, strict=True):
        own = [name for name in models if name.startswith(f"{team}/")]
        picked = (own[(seed * 3 + place) % len(own)] for place in range(3))
        sides.append(
            [
                {"name": f"Model {x + place}", "model": model, "at": [x, 5 + 5 * place, 0]}
                for place, model in enumerate(picked)
            ]
        )
    red, blue = ({"team": team, "cp": 4} for team in pair)
    return Match(*sides, red, blue, spares=False, phase="strategy", turning_points=3)


@pytest.mark.slow
@pytest.mark.parametrize("pair", sampled(PAIRS, 5), ids="+".join)
def test_a_random_game_gives_each_choice_its_rule_and_shows_nothing_internal(pair):
    game = skirmish(pair, 1).game
    ruleset, bot, dice = rules_of(game.scenario_text), api.RandomBot(1), DicePlayer(1)
    own = (books.built_in_for(team) for team in pair)
    quiet = {f" {token} token" for book in own for token in book.quiet_tokens}
    texts = set()
    while decision := game.decision:
        offers = Guide(game).prompt().offers if decision.player is not None else ()
        texts |= {decision.prompt, *(text for one in offers for text in (one.key, one.why_not))}
        if decision.player is not None and decision.kind not in ("action", "order"):
            assert ruleset.guide(game).rule_text(), decision.prompt  # the others' are by option
        events = game.answer((dice if decision.player is None else bot).decide(game))
        texts |= {line for event in events for line in (event.text, *notes_of(event))}
        view = game.view()
        texts |= {token for key in game.steps[-1].changes for token in ruleset.tokens(view, key)}
    texts -= {None}
    assert len(texts) > 50
    assert [text for text in texts if INTERNAL.search(text)] == []
    assert [text for text in texts if any(token in folded(text) for token in quiet)] == []


def test_a_view_shows_the_tokens_of_the_table_and_not_the_rules_own_memory():
    match = POX("mutant", ploys=["Rust Emanations"])
    held = {"crit op vp": 1, "free: barge": 1, "sight: small": "on", "swiped": 1, "has shot": 1}
    view = match.game.view()
    view["side/Red"]["tokens"] |= held | {"my own note": 2, "name the primary op": 1}
    view["side/Red"]["tokens"] |= {"krak grenades": 0, "frag grenades": 1, "cleared by red": 1}
    view["side/Red"]["tokens"] |= {"secured": "Red"}
    assert sorted(rules_of(match.game.scenario_text).tokens(view, "side/Red")) == [
        "Barge is free",
        "Barrelwarp (Techno-Curse)",
        "Cleared by Red",
        "Frag grenades: 1",
        "My own note: 2",
        "Rust Emanations",
        "Secured by Red",
    ]
