"""Every decision of a game can be put to a person, and what is previewed is what happens."""

import pickle

import numpy as np
import pytest

from folders import SAMPLES
from squads import Squad, foe
from viewer import api
from viewer.games.engine.prompts import Aim
from viewer.games.killteam.guide import KillTeamGuide
from viewer.games.rulesets import ruleset_of
from viewer.render.playback.animation import frame_of
from viewer.render.playback.timeline import Timeline


def guided(scene, seed, most_steps):
    """A random game, in which each decision is also shown and each place pointed at."""
    game, ruleset, dice = api.new_game(scene), ruleset_of(scene), api.DicePlayer(seed)
    bot, forms = api.RandomBot(seed), set()
    while (decision := game.decision) and len(game.steps) < most_steps:
        before, guide = game.view(), ruleset.guide(game)
        prompt = pickle.loads(pickle.dumps(guide.prompt()))
        forms.add(prompt.form)
        answer = (dice if decision.player is None else bot).decide(game)
        if prompt.form in ("pick", "several"):
            decision.read(prompt.advice)
        elif (
            prompt.form != "roll"
            and answer
            and (point := answer.get("at") or [None, *answer["path"]][-1])
        ):
            aim = Aim((tuple(point),), answer["facing"])
            preview = [found for found in guide.previews(aim) if found][-1]
            assert prompt.mesh is not None
            if preview.answer is not None:
                answer = preview.answer
                assert preview.pose.at == pytest.approx(point, abs=17)
        assert game.view() == before
        game.answer(answer)
    timeline = Timeline(api.Record("game", game.scenario_text, seed, tuple(game.steps)))
    for clip in timeline.clips:
        frame_of(timeline, clip, 0.5)
    last = timeline.clips[-1]
    assert {e.name for e in timeline.dispute(last).table.operatives} == {
        e.name for e in game.battle.present()
    }
    return forms


@pytest.mark.slow
def test_from_the_set_up():
    assert guided(api.load_scene("tomb-world-skirmish"), 3, 170) == {
        "pick",
        "several",
        "roll",
        "place",
        "move",
    }


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_with_a_team_that_travels_inside_the_record(seed):
    assert "move" in guided(api.load_scene(SAMPLES / "scenario-format-1.yaml"), seed, 200)


def test_a_flight_shows_how_far_it_may_go():
    """A Vespid Warrior's Move is 6"."""
    match = Squad("vespid-stingwings", tokens={"Communion points": 3})("warrior", foe(25))
    game = match.activate("A").do("Reposition by flying").game
    ((_, area),) = KillTeamGuide(game).prompt().areas
    assert np.divide(area.bounds, 25.4) == pytest.approx([4, 5, 16, 17])
