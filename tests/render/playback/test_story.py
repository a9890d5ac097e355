"""Films with a story: the opening, the stakes, the cameras, the weapons and the highlights."""

import json
from itertools import groupby
from pathlib import Path

import numpy as np
import pytest
import trimesh
from PIL import Image

from viewer import api
from viewer.games.engine.game import Event
from viewer.games.engine.narrator import AttackStyle, Narrator, WeaponLook
from viewer.games.killteam.narrator import look_of
from viewer.render.marks import Patch
from viewer.render.playback import effects
from viewer.render.playback.animation import frame_of
from viewer.render.playback.film import Film
from viewer.render.playback.moments import moments_of
from viewer.render.playback.playhead import Playhead
from viewer.render.playback.storyboard import Storyboard
from viewer.render.playback.timeline import Timeline
from viewer.render.playback.titles import FinalScore, TitleCard
from viewer.table.weapons import Weapon, WeaponRules

SIZE = 1280, 720
SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture(scope="module")
def game():
    return Timeline(api.open_record("gellerpox-game"))


def board(timeline, span=None):
    return Storyboard(timeline, span or range(len(timeline.steps)), SIZE, 0.1)


@pytest.mark.parametrize(
    ("name", "rules", "style", "burst"),
    [
        ("Pyregut", 'Range 6", Saturate, Torrent 2"', "flame", 0),
        ("Heavy bolter (sweeping)", 'Torrent 1"', "bolts", 0),
        ("Plasma cannon", 'Blast 2", Piercing 1', "blast", 50.8),
        ("Lasgun", "", "beam", 0),
        ("Long-las (mobile)", "", "beam", 0),
        ("Unheard-of gun", "Piercing 2", "beam", 0),
        ("Plasma gun (supercharge)", "Hot", "beam", 0),
        ("Boltgun", "", "bolts", 0),
        ("Acid spit", "Piercing 1", "spit", 0),
        ("Mutant tentacles", 'Torrent 1"', "lash", 0),
    ],
)
def test_a_weapon_is_drawn_by_its_rules_and_then_by_its_name(name, rules, style, burst):
    look = look_of(Weapon(name, True, 4, 3, (3, 4), WeaponRules.parse(rules)))
    assert (look.style, look.burst) == (style, pytest.approx(burst))


def test_each_style_has_its_own_shape():
    def drawn(style, share):
        line = np.array([[0, 0, 30], [200, 0, 30.0]])
        marks = effects.shot(WeaponLook(AttackStyle(style), 50), line, share)
        parts = (mark.triangles if isinstance(mark, Patch) else mark.segments for mark in marks)
        x, y, z = np.concatenate([part.reshape(-1, 3) for part in parts]).T
        return x, np.abs(y), z - 30

    x, aside, _ = drawn("beam", 0.3)
    assert x.min() <= 0 and x.max() >= 200 and aside[x < 150].max() < 3
    assert drawn("bolts", 0.3)[0].max() < 150  # they are still on their way
    x, aside, _ = drawn("flame", 0.6)
    assert aside[x > 150].max() > 2 * aside[x < 40].max()
    assert drawn("spit", 0.3)[2].max() > 25 and drawn("spit", 0.3)[0].max() < 150
    assert drawn("lash", 0.5)[0].max() >= 200 > 2 * drawn("lash", 0.95)[0].max()  # it draws back
    assert drawn("blast", 0.3)[2].max() > 25 and 35 < drawn("blast", 0.75)[1].max() < 62


@pytest.mark.parametrize(
    ("own", "vp", "why"),
    [
        (5, 2, "A takes the lead, 5 to 4."),
        (5, 1, "A takes the lead, 5 to 4."),
        (4, 1, "A draws level at 4."),
        (3, 1, "A closes the gap, but trails 3 to 4."),
        (6, 1, "A pulls further ahead, 6 to 4."),
    ],
)
def test_a_score_is_told_by_what_it_does_to_the_lead(own, vp, why):
    after = {"battle": {"score": {"A": own, "B": 4}}}
    assert Narrator(None).stake([Event("score", "", {"side": "A", "vp": vp})], {}, after).why == why


@pytest.mark.slow
@pytest.mark.parametrize("name", ["gellerpox-game", "hive-raid-game", "cultist-uprising-game"])
def test_highlights_open_run_in_order_for_a_minute_and_close_with_the_score(name, game):
    timeline = game if name == "gellerpox-game" else Timeline(api.open_record(name))
    stills, score = board(timeline).highlights(), timeline.record().summary()["score"]
    assert 52 < len(stills) / 10 < 65
    cards = [card for card, _ in groupby(still.card for still in stills)]
    assert [type(card) for card in cards] == [*[TitleCard] * 3, type(None), FinalScore]
    assert [card.heading for card in cards[:3]] == [timeline.name, *score] and cards[0].lines
    for column, (party, _) in enumerate(cards[-1].parties):
        parts = [int(row.cells[column].split()[0]) for row in cards[-1].rows]
        assert sum(parts) == party.score == score[party.name]
    played = [still for still in stills if still.words]
    assert [still.clip.step for still in played] == sorted(still.clip.step for still in played)
    ends = [list(cut)[-1] for _, cut in groupby(played, lambda still: id(still.camera))]
    assert len(ends) >= 7 and all(all(still.words) for still in ends)
    assert len({still.clip.after["battle"]["turns"] for still in ends}) >= 3
    if name == "hive-raid-game":
        felled = [clip for clip in timeline.clips if clip.kind == "ruined"]
        assert sum("falls" in still.words[1] for still in ends) == len(felled)


@pytest.mark.slow
def test_only_a_film_of_the_start_has_an_opening_and_only_one_of_the_end_a_final_score(game):
    last = len(game.steps)
    for span, cards in [
        (range(2), {TitleCard}),
        (range(200, 203), set()),
        (range(last - 1, last), {FinalScore}),
    ]:
        assert {type(still.card) for still in board(game, span).whole() if still.card} == cards


@pytest.mark.slow
def test_a_run_of_scores_is_captioned_with_its_ops(game):
    found = moments_of(game, game.clips)
    last = [moment for moment in found if moment.clips[0].kind == "score"][-1]
    assert last.caption.count("primary op") == 2


def test_a_loss_is_captioned_with_how_many_are_left(game):
    told = 0
    for clip in (clip for clip in game.clips if clip.kind == "incapacitated"):
        why, name = frame_of(game, clip).why, clip.events[0].facts["operative"]
        side = clip.after[f"operative/{name}"]["side"]
        team = [e for key, e in clip.after.items() if "wounds" in e and e["side"] == side]
        left = sum(bool(entry["at"] and entry["wounds"]) for entry in team)
        assert name in why and side in why
        if " falls" in why:
            told += 1
            assert why.endswith(f"has {left or 'nobody'} left.")
    assert told > 3


@pytest.mark.slow
def test_no_terrain_stands_between_the_camera_and_a_shooter_or_its_target(game):
    """By trimesh's own rays. A figure under a floor may be hidden from everywhere."""
    head, clear, usual = Playhead(game, SIZE), [], []
    shots = [clip for clip in game.clips if clip.kind in ("shot", "fight")]
    corners = np.concatenate([part.body.triangles for part in game.table(shots[0].after).parts])
    terrain = trimesh.Trimesh(**trimesh.triangles.to_kwargs(corners))

    def is_clear(eye, points):
        spots, rays, _ = terrain.ray.intersects_location([eye] * 2, points - eye)
        reach = np.linalg.norm(points - eye, axis=1)[rays]
        return not (np.linalg.norm(spots.reshape(-1, 3) - eye, axis=1) < reach - 1).any()

    whole = head.camera
    for clip in shots[::2]:
        head.jump(game.clips.index(clip))
        pair = map(game.table(clip.after).operative, clip.rolls.pair)
        chests = np.array([np.add(e.pose.at, [0, 0, 0.6 * e.miniature.height]) for e in pair])
        pixels = head.camera.pixels(chests, SIZE)
        assert ((pixels > 0) & (pixels < SIZE)).all()
        clear.append(is_clear(head.camera.eye, chests))
        usual.append(is_clear(whole.eye, chests))
        head.look_at(np.array([[-900, 0, 0.0]]))
        head.pan(9)
        assert head.camera.heading == whole.heading  # a turn lasts only for its attack
    assert np.mean(clear) >= 0.9 > np.mean(usual)


@pytest.mark.slow
@pytest.mark.parametrize(
    "sample", sorted(path.name for path in SAMPLES.glob("*record-format-1.jsonl"))
)
def test_a_record_saved_with_a_release_opens_and_films(sample, tmp_path):
    timeline = Timeline(api.open_record(SAMPLES / sample))
    span, path = range(len(timeline.steps)), tmp_path / "a.gif"
    film = Film(timeline, path, span, (320, 200), 16, highlights=True)
    assert list(film.render())[-1] == film.frames
    with Image.open(path) as gif:
        assert gif.n_frames >= 3 and len(gif.convert("RGB").getcolors(1 << 16)) > 30
    shown = {still.clip for still in board(timeline).whole()}
    assert all(clip in shown for clip in timeline.clips if clip.seconds > 0.1)


@pytest.mark.slow
def test_the_command_films_the_highlights_of_a_released_scenes_game(run):
    arguments = "--video", "a.gif", "--size", "320x200", "--speed", "16", "--json", "--highlights"
    status, out, _ = run("replay", SAMPLES / "record-of-scene-format-1.jsonl", *arguments)
    assert status == 0 and 0.5 < json.loads(out)["seconds"] < 4
