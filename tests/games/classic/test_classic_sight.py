"""Classic sight, cover and rulings, held to calculations that share no code with them."""

import random
from itertools import permutations

import numpy as np
import pytest
import trimesh
from trimesh.ray.ray_pyembree import RayMeshIntersector

from sandpit import INCH, Field, Town, block, duel, line, made
from viewer import api
from viewer.games.classic import cover, ruling, sight, targeting, volleys, wounds
from viewer.games.classic.cover import Cover
from viewer.games.classic.profiles import NONE, SpecialRule
from viewer.games.classic.uprising import starting
from viewer.games.engine.game import CaptionCue
from viewer.geometry.solid import Pose
from viewer.render.playback.animation import frame_of
from viewer.render.playback.timeline import Timeline

KINDS = "Marine", "Guardsman", "Termagant", "Warrior", "Rhino"


def mesh_of(triangles):
    points = np.concatenate(triangles).reshape(-1, 3)
    return trimesh.Trimesh(points, np.arange(len(points)).reshape(-1, 3), process=False)


def placed(model):
    return model.footprint.pose.to_table(model.profile.miniature.solid.triangles)


def blockers_of(battle, *excused):
    others = [placed(model) for model in battle.standing if model.unit not in excused]
    terrain = [part.obstacle.triangles for part in battle.terrain.table.parts]
    return RayMeshIntersector(mesh_of(terrain + others))


def is_clear(blockers, eye, spots):
    hits, rays, _ = blockers.intersects_location(np.tile(eye, (len(spots), 1)), spots - eye, False)
    lengths = np.full(len(spots), np.inf)
    lengths[rays] = np.linalg.norm(hits.reshape(-1, 3) - eye, axis=1)
    return lengths >= np.linalg.norm(spots - eye, axis=1)


def overhang(model, spots):
    """More than 1 past its base or hull."""
    own = np.abs(model.footprint.pose.to_own(spots)[:, :2] / model.profile.radii)
    return own.max(axis=1) if model.profile.hull else np.hypot(*own.T)


def crowded(seed):
    """Twelve lone models among a dozen walls of many heights."""
    dice, walls = random.Random(seed), []
    for number in range(12):
        x, y = 22 + 4 * (number % 4) + dice.random(), 11 + 4 * (number // 4) + dice.random()
        span = y, y + dice.uniform(1, 3)
        walls.append(block(f"wall {number}", (x, x + 0.3), span, dice.uniform(0.6, 2.2)))
    field = Field(*walls)
    for number in range(12):
        at = 17 + 24 * (number % 2) + dice.uniform(-2, 2), 5 + 4 * (number // 2)
        field.add(number % 2, f"M{number}", KINDS[number % 5], at, facing=dice.uniform(0, 360))
    return field.battle


@pytest.mark.slow
def test_sight_agrees_with_thousands_of_rays_at_each_body():
    """CL-13. What any ray reaches is seen; and what is seen has a line that can be cast."""
    battle, answers = crowded(seed=0), []
    spots = {
        model: trimesh.sample.sample_surface(mesh_of([placed(model)]), 2500, seed=0)[0]
        for model in battle.standing
    }
    for looker, target in permutations(battle.standing, 2):
        if looker.unit.side == target.unit.side:
            continue
        eye, blockers = sight.eye_of(looker), blockers_of(battle, looker.unit, target.unit)
        answers.append(sight.look(battle, looker.unit, [eye], [target]).item())
        if answers[-1]:
            end = np.array(sight.line(battle, looker.unit, eye, target)[1:])
            assert is_clear(blockers, eye, end).all(), (looker, target)
            assert overhang(target, end) < 1.011
            triangles = placed(target)
            nearest = trimesh.triangles.closest_point(triangles, end.repeat(len(triangles), axis=0))
            assert np.linalg.norm(nearest - end, axis=1).min() < 1e-3
        else:
            body = spots[target][overhang(target, spots[target]) <= 1]
            assert not is_clear(blockers, eye, body).any(), (looker, target)
    assert 10 < sum(answers) < len(answers) - 10


def slit(millimetres, offset=0.0):
    """A tall wall between A and B, in two halves so far apart."""
    low, high = (20 + offset + side * millimetres / 2 / INCH for side in (-1, 1))
    halves = block("south", (25, 25.1), (10, low), 4), block("north", (25, 25.1), (high, 30), 4)
    return duel("Marine", "Guardsman", 10, *halves)


@pytest.mark.parametrize("offset", [-0.06, 0, 0.013, 0.05])
def test_a_slit_far_narrower_than_kill_teams_line_gives_sight_and_cover(offset):
    """CL-13, CL-21."""
    field = slit(0.12, offset)
    unit, eyes = field.unit("A"), sight.eyes_of(field["A"])
    assert sight.sees(field.battle, unit, field.unit("B"))
    assert cover.cover_of(field.battle, unit, eyes, field["B"]) is Cover.HIDDEN


def test_the_seam_between_two_walls_that_touch_gives_no_sight():
    """CL-13."""
    field = slit(0)
    assert not sight.sees(field.battle, field.unit("A"), field.unit("B"))


@pytest.mark.parametrize(("showing", "is_seen"), [(0.15, True), (-0.02, False)])
def test_a_sliver_over_a_wall_is_seen(showing, is_seen):
    """CL-13. The wall is so many millimetres under the line to the highest point that it has."""
    field = duel("Marine", "Warrior", 10)
    eye, corners = np.array(sight.eye_of(field["A"])), placed(field["B"]).reshape(-1, 3)
    corners = corners[overhang(field["B"], corners) <= 1]
    heights = eye[2] + (corners[:, 2] - eye[2]) * (25 * INCH - eye[0]) / (corners[:, 0] - eye[0])
    wall = block("wall", (25, 25.1), (10, 30), (heights.max() - showing) / INCH)
    field = duel("Marine", "Warrior", 10, wall)
    assert sight.sees(field.battle, field.unit("A"), field.unit("B")) is is_seen


def hidden_share(battle, looker, target):
    """By the pixels of a picture taken from the eye."""
    eye, triangles = np.array(sight.eye_of(looker)), placed(target)
    (low, high), fine = mesh_of([triangles]).bounds, np.linspace(-0.1, 1.1, 150)
    y, z = np.meshgrid(*(low[axis] + fine * (high - low)[axis] for axis in (1, 2)))
    pixels = np.column_stack([np.full(y.size, target.at[0]), y.ravel(), z.ravel()])
    spots, rays, _ = RayMeshIntersector(mesh_of([triangles])).intersects_location(
        np.tile(eye, (len(pixels), 1)), pixels - eye, multiple_hits=True
    )
    spots, rays = spots[(is_body := overhang(target, spots) <= 1)], rays[is_body]
    spots = spots[np.unique(rays, return_index=True)[1]]
    return 1 - is_clear(blockers_of(battle, looker.unit, target.unit), eye, spots).mean()


def test_cover_begins_where_a_quarter_of_the_outline_is_hidden():
    """CL-21."""
    kinds = []
    for height in np.arange(0.42, 0.7, 0.035):
        field = duel("Marine", "Guardsman", 10, block("wall", (30, 30.1), (10, 30), height))
        battle, unit, eyes = field.battle, field.unit("A"), sight.eyes_of(field["A"])
        share = hidden_share(battle, field["A"], field["B"])
        measured = cover.Silhouette(battle, unit, field["B"]).shares(np.array(eyes))[0].item()
        assert measured == pytest.approx(share, abs=0.01)
        kinds.append(cover.cover_of(battle, unit, eyes, field["B"]))
        assert abs(share - 0.25) < 0.01 or (kinds[-1] is Cover.HIDDEN) == (share > 0.25)
    assert (kinds[0], kinds[-1]) == (Cover.OPEN, Cover.HIDDEN)


def test_another_unit_hides_a_place_of_ambush():
    """UN-82, CL-13."""
    town = Town().imperial("A", "Guardsman", (20, 20)).cult("C", "Neophyte")
    place = Pose((28 * INCH, 20 * INCH, 0))
    assert sight.would_see(town.battle, town.unit("A"), town["C"], place)
    town.cult("Truck", "Rhino", (24, 20), facing=90)
    assert not sight.would_see(town.battle, town.unit("A"), town["C"], place)


def test_a_ruling_gives_the_range_and_says_why_there_is_cover():
    """CL-4, CL-14, CL-21, CL-93."""
    wall = block("barricade", (32, 32.2), (10, 30), 0.9, "light")
    arms = ["Boltgun", "Bolt pistol"]
    field = duel("Marine", "Guardsman", 13, wall, arms=arms, theirs={"rules": ["Stealth"]})
    found = ruling.finding(field.battle, "A", "B")
    assert (found.verdict, dict(found.answers)) == (
        "In sight",
        {"Range": '13", in range', "Cover save": "3+"},
    )
    text = " ".join(found.reasons)
    assert "In range: Boltgun. Out of range: Bolt pistol." in text
    assert "hidden by a barricade" in text and "Stealth improves" in text


def test_the_red_lines_of_a_ruling_end_on_what_is_in_the_way():
    field = duel("Marine", "Guardsman", 10, block("Old wall", (25, 26), (10, 30), 3))
    found = ruling.finding(field.battle, "A", "B")
    assert (found.verdict, found.line) == ("Out of sight", None)
    assert [end[0] for _, end in found.stops] == pytest.approx([25 * INCH] * 5, abs=0.01)
    assert "In the way: Old wall." in found.reasons[0]


def test_a_ruling_tells_of_the_cover_that_a_squadmate_would_give_away():
    """CL-21: hidden from one firer is enough."""
    field = Field(block("wall", (28, 28.2), (21, 30), 0.9)).blue("B", "Guardsman", (30, 20))
    field.red("A", [made("Marine")] * 2, *line(20, 20, 2, dy=9))
    found = ruling.finding(field.battle, "A1", "B")
    assert dict(found.answers)["Cover save"] == "none"
    assert "If A2 fires the same weapon" in found.reasons[-1]


@pytest.fixture(scope="module")
def timeline():
    return Timeline(api.open_record("cultist-uprising-game"))


@pytest.mark.slow
def test_a_ruling_agrees_with_the_game_that_is_being_played_on_every_pair(timeline):
    """The window rules from the record alone; this game has got there by playing."""
    record = timeline.record()
    step = next(n for n in range(60, 120) if any(e.kind == "shot" for e in record.steps[n].events))
    game = starting.new_game(record.scene())
    for played in record.steps[1 : step + 1]:
        game.answer(played.answer)
    battle, verdicts = game.battle, []
    models = [unit.models[-1] for unit in battle.units if unit.on_table]
    for looker, target in permutations(models, 2):
        found = timeline.finding(step, (looker.name, target.name))
        eyes = sight.eyes_of(looker)
        assert bool(found.line) == sight.look(battle, looker.unit, eyes, [target]).any()
        assert found.line or found.stops
        for firer in targeting.firing_options(battle, looker.unit, target.unit):
            if firer.model is not looker or target not in firer.marks:
                continue
            assert found.line and "in range" in dict(found.answers)["Range"]
            if len(eyes) == 1 and SpecialRule.TEMPLATE not in firer.weapon.rules:
                attack = volleys.attack_of(battle, [firer], [target], True)
                save = wounds.cover_save(battle, attack, target)
                verdicts.append(dict(found.answers)["Cover save"])
                assert verdicts[-1] == (f"{save}+" if save < NONE else "none"), found.pair
    assert len(set(verdicts)) > 1


@pytest.mark.slow
def test_a_caption_in_a_classic_record_shows_that_games_ruling():
    timeline = Timeline(api.open_record("hive-raid-game"))
    clip = next(clip for clip in timeline.clips if any(e.kind == "shot" for e in clip.events))
    timeline.set_cues(clip.step, (CaptionCue("Look.", None, clip.rolls.pair),))
    frame = frame_of(timeline, timeline.clips[timeline.last_of(clip.step)])
    assert (frame.subject.ruling, frame.finding.verdict) == (None, "In sight")
