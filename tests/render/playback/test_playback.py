"""Records as they are shown and filmed."""

import json
import re
from dataclasses import replace
from itertools import pairwise

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

from sweeps import sampled
from viewer import api
from viewer.formats import library
from viewer.games.engine.game import Event, Step
from viewer.games.engine.narrator import AttackStyle
from viewer.games.killteam.starting import position
from viewer.render import palette, summary
from viewer.render.marks import Stroke
from viewer.render.playback import effects
from viewer.render.playback.animation import frame_of
from viewer.render.playback.playhead import Playhead
from viewer.render.playback.storyboard import Storyboard
from viewer.render.playback.timeline import Timeline

SIZE = 800, 600


@pytest.fixture(scope="module")
def game():
    return Timeline(api.open_record("gellerpox-game"))


@pytest.fixture(scope="module")
def lesson():
    return Timeline(api.open_record("sight-lesson"))


def clips_of(timeline, kind):
    return [clip for clip in timeline.clips if clip.events and clip.events[0].kind == kind]


def standing(table):
    """Rounded as a view is."""

    def at(thing):
        return tuple(round(length, 3) for length in thing)

    figures = {
        e.name: (at(e.pose.at), round(e.pose.degrees, 2) % 360, e.order) for e in table.operatives
    }
    features = {feature.name: (at(feature.pose.at), feature.is_open) for feature in table.features}
    return figures, {marker.name: at(marker.at) for marker in table.markers}, features


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(library.entries("records").keys() - {"hive-raid-game"}))
def test_a_shipped_record_holds_by_todays_rules_and_shows_the_rules_own_table(name):
    """The raid's own tests do the same for it."""
    timeline = Timeline(record := api.open_record(name))
    again = api.replay(record)
    assert again.difference is None
    if hasattr(again.game.battle, "state"):
        assert standing(timeline.table(timeline.clips[-1].after)) == standing(
            again.game.battle.geometry.table
        )


@pytest.mark.slow
@pytest.mark.parametrize("name", library.entries("records"))
def test_no_caption_log_line_or_ruling_of_a_shipped_record_shows_a_rules_id(name):
    timeline = Timeline(api.open_record(name))
    texts = [clip.cue.caption for clip in timeline.clips if clip.cue]
    for clip in timeline.clips:
        texts += [event.text for event in clip.events] + [row.title for row in clip.rolls.rows]
        if ruling := timeline.ruling_of(clip):
            texts += [ruling.verdict, *(step.answer for step in summary.steps(ruling))]
    if timeline.ruleset.has_own_sight:
        shot = clips_of(timeline, "shot")[0]
        finding = timeline.finding(shot.step - 1, shot.rolls.pair)
        texts += [*finding.reasons, *(answer for _, answer in finding.answers)]
    assert len(texts) > 50
    assert [text for text in texts if re.search(r"\b[A-Z]{2,}-Q?\d", text)] == []


@pytest.mark.slow
def test_the_events_alone_bring_every_figure_to_its_place_and_its_wounds(game):
    """So nothing jumps when a step comes to rest."""
    for clip in (clip for clip in game.clips if clip.is_rest):
        for key, entry in clip.after.items():
            if key.startswith("operative/") and key in clip.before:
                assert list(clip.before[key]["at"] or ()) == (entry["at"] or []), (clip.step, key)
    for clip in clips_of(game, "damage"):
        facts = clip.events[0].facts
        left = clip.after[f"operative/{facts['operative']}"]["wounds"]
        assert clip.text.endswith(f"down to {left}.")


def test_playing_to_a_step_leaves_what_a_jump_there_does(game):
    played, jumped = Playhead(game, SIZE), Playhead(game, SIZE)
    for step in range(0, len(game.steps), 23):
        while played.advance(0.37, game.last_of(step)):
            pass
        jumped.jump(game.last_of(step))
        one, other = played.frame, jumped.frame
        assert one.view == other.view == game.record().view(step)
        assert standing(one.subject.table) == standing(other.subject.table)
        assert (one.dice, one.caption) == (other.dice, other.caption)


def test_a_figure_climbs_along_its_real_path(game):
    clip = next(move for move in clips_of(game, "move") if "climb" in move.events[0].facts["legs"])
    name, path = clip.events[0].facts["operative"], np.array(clip.events[0].facts["path"])
    places = [
        frame_of(game, clip, e).subject.table.operative(name).pose.at for e in np.linspace(0, 1, 60)
    ]
    assert places[0] == pytest.approx(path[0]) and places[-1] == pytest.approx(path[-1])
    for at in np.array(places):
        detours = [
            np.linalg.norm([at - a, b - at], axis=1).sum() - np.linalg.norm(b - a)
            for a, b in pairwise(path)
        ]
        assert min(detours) < 1e-6
    assert any(a[:2] == pytest.approx(b[:2]) and b[2] > a[2] + 1 for a, b in pairwise(places))


def test_a_shot_follows_the_referees_line(lesson):
    """As the record has it: today the referee may find another of the many that would do."""
    for clip in clips_of(lesson, "shot"):
        facts = clip.events[0].facts
        ruling = api.ask(lesson.dispute(clip), facts["operative"], facts["target"])
        marks = frame_of(lesson, clip).subject.marks
        beam = effects.COLOURS[AttackStyle.BEAM]  # all of the lesson's shots are from lasguns
        (line,) = [e for e in marks if isinstance(e, Stroke) and e.colour == beam]
        assert ruling.visible and line.segments[0] == pytest.approx(np.array(facts["line"]))


def test_a_reroll_changes_its_own_die_and_a_removed_figure_goes(game):
    for before, clip in pairwise(game.clips):
        if clip.events and clip.events[0].kind == "re-roll":
            facts = clip.events[0].facts
            (old,), (new,) = (
                [r.faces for r in e.rolls.rows if r.title == facts["title"]][-1:]
                for e in (before, clip)
            )
            assert sorted([*new, facts["was"]]) == sorted([*old, facts["face"]])
    clip = clips_of(game, "removed")[0]
    present = [{e.name for e in frame_of(game, clip, t).subject.table.operatives} for t in (0.5, 1)]
    assert present[0] - present[1] == {clip.events[0].facts["operative"]}


@pytest.mark.parametrize("corner", [(0, 0), (1, 0), (0, 1), (1, 1)])
def test_following_a_figure_in_a_corner_shows_mostly_table(game, corner):
    """With the figure in the middle, the table would be about a quarter of the picture."""
    head = Playhead(game, SIZE)
    board = np.array(head.table.board)
    figure = np.array([[*np.abs(board * corner - 15), z] for z in (0, 35)])
    head.look_at(figure)
    head.pan(10)
    shown = head.camera.pixels(figure, SIZE) / SIZE
    assert ((shown > 0.15) & (shown < 0.85)).all()
    grid = np.linspace(0.05, 0.95, 10)
    rays = [head.camera.ray((x * SIZE[0], y * SIZE[1]), SIZE) for x in grid for y in grid]
    ground = np.array([(start - way * start[2] / way[2])[:2] for start, way in rays])
    assert ((ground > 0) & (ground < board)).all(axis=1).mean() > 0.5


def test_the_camera_follows_unless_it_is_taken(game):
    head = Playhead(game, SIZE)
    for clip in clips_of(game, "shot"):
        head.jump(game.clips.index(clip))
        pixels = head.camera.pixels(np.array(clip.events[0].facts["line"] or [[0, 0, 0]]), SIZE)
        assert not clip.events[0].facts["line"] or ((pixels > 0) & (pixels < SIZE)).all()
    head.take_camera(mine := head.camera.orbited(30, 0))
    head.jump(40)
    head.advance(30)
    assert head.camera is mine


@pytest.mark.slow
def test_any_step_opens_as_a_scene_that_saves_and_keeps_the_wounds(game, tmp_path):
    for step in sampled(range(0, len(game.steps), 97), 3):
        clip = game.clips[game.rest_of(step)]
        api.save_scene(game.dispute(clip), tmp_path / "dispute.yaml")
        scene = api.load_scene(tmp_path / "dispute.yaml")
        lying = tuple(
            marker  # a scene keeps a carried marker, which a game does not draw
            for marker in scene.table.markers
            if not clip.after[f"marker/{marker.name}"].get("carrier")
        )
        assert standing(replace(scene.table, markers=lying)) == standing(game.table(clip.after))
        for operative in position(scene).present() if scene.table.operatives else ():
            assert operative.wounds == max(clip.after[f"operative/{operative.name}"]["wounds"], 1)


@pytest.mark.slow
def test_hatches_and_a_moved_objective_are_shown_and_go_into_the_scene():
    game = api.new_game(api.load_scene("gallowdark-skirmish"))
    table = game.battle.geometry.table
    hatch, marker = (
        next(e.name for e in table.features if e.is_open is False),
        table.markers[0].name,
    )
    changes = {"battle": {"open": [hatch]}, f"marker/{marker}": {"at": [100, 90, 0]}}
    timeline = Timeline(
        api.Record("x", game.scenario_text, 0, (*game.steps, Step(0, "", "", (), changes)))
    )
    for shown in (timeline.table(timeline.view(1)), timeline.dispute(timeline.clips[-1]).table):
        assert [feature.name for feature in shown.features if feature.is_open] == [hatch]
        assert shown.thing(marker).at == pytest.approx((100, 90, 0)) and len(shown.markers) == 3


def test_events_of_another_game_are_shown_by_their_facts(lesson):
    moves = [
        Event("move", text, {"operative": name, "path": [[0, y, 0], [100, y, 0]], "together": 1})
        for name, y, text in (("Scout", 50, "The squad advances."), ("Sentry", 90, ""))
    ]
    blast = Event("explosion", "It blows up.", {"at": [200, 200, 0], "radius": 60})
    timeline = Timeline(
        replace(lesson.record(), steps=(lesson.steps[0], Step(0, "", "", (*moves, blast), {})))
    )
    (clip,) = clips_of(timeline, "move")
    frame = frame_of(timeline, clip, 0.5)
    assert [frame.subject.table.operative(e).pose.at[0] for e in ("Scout", "Sentry")] == [50, 50]
    assert frame.caption == "The squad advances."
    (circle,) = frame_of(timeline, clips_of(timeline, "explosion")[0]).subject.marks
    assert np.linalg.norm(circle.segments[:, 0, :2] - 200, axis=1) == pytest.approx(60)


def test_the_lesson_lasts_five_minutes_and_its_rulings_say_what_its_captions_do(lesson):
    assert 285 < lesson.times[-1] < 315
    rulings = {e.cue.caption: lesson.ruling_of(e) for e in lesson.clips if e.cue and e.cue.ruling}
    for words, field, value in [
        ("Only the Lumberghast's spines", "visible", True),  # SIGHT-9
        ("Sight need not go both ways", "visible", False),
        ("the Scout loses sight too", "visible", False),
        ("Conceal alone protects nobody", "valid_target", True),  # SIGHT-35
        ("so the Lurker is in cover", "cover", True),  # SIGHT-24
        ("it is not a valid target", "valid_target", False),
        ("The Rifleman has closed in", "cover", False),  # SIGHT-25
        ("3. Obscured", "obscured", True),  # SIGHT-28
        ("The Runner is a valid target", "valid_target", True),
        ("the Sentry has a clean shot", "obscured", False),
        ("the defender picks", "defender_picks", True),  # SIGHT-32
        ("the Marksman can't pick it", "valid_target", False),
        ("a better cover save", "cover_save", "improved"),  # SIGHT-49
        ("Vantage gives Accurate", "accurate", 1),  # SIGHT-48
        ("still crosses Heavy terrain", "obscured", True),
    ]:
        (ruling,) = [ruling for caption, ruling in rulings.items() if words in caption]
        assert getattr(ruling, field) == value, words


def first_shot(timeline):
    step = clips_of(timeline, "shot")[0].step
    return f"{step}:{step + 1}"


@pytest.mark.slow
def test_a_range_is_filmed_with_a_caption_and_a_bar_that_fills(run, game):
    arguments = "--steps", first_shot(game), "--size", "481x270", "--speed", "2", "--json"
    status, out, _ = run("replay", "gellerpox-game", "--video", "shot.mp4", *arguments)
    assert status == 0
    with av.open("shot.mp4") as film:
        assert film.streams.video[0].average_rate == 24
        frames = [
            picture.to_ndarray(format="rgb24").astype(int) for picture in film.decode(video=0)
        ]
    assert frames[0].shape == (270, 480, 3)
    assert (
        len(frames) == pytest.approx(24 * json.loads(out)["seconds"], abs=0.2)
        and 30 < len(frames) < 120
    )
    bars = [(np.abs(frame[-1] - palette.FAN).max(axis=1) < 60).mean() for frame in frames]
    assert bars == pytest.approx(np.arange(1, len(frames) + 1) / len(frames), abs=0.03)
    assert (frames[-1][-45:-15].min(axis=2) > 200).sum() > 60  # the caption's letters
    changed = [(np.abs(a - b)[40:-60].max(axis=2) > 60).sum() for a, b in pairwise(frames[:10])]
    assert max(changed) > 10  # the shot is seen to fly


@pytest.mark.slow
def test_a_gif_moves_and_lasts_as_long_as_it_says(run, game):
    arguments = "--steps", first_shot(game), "--size", "320x200", "--json"
    _, out, _ = run("replay", "gellerpox-game", "--video", "shot.GIF", *arguments)
    with Image.open("shot.GIF") as gif:
        frames = [
            (e.info["duration"], e.convert("RGB").tobytes()) for e in ImageSequence.Iterator(gif)
        ]
        assert gif.size == (320, 200)
    assert sum(frame[0] for frame in frames) == pytest.approx(1000 * json.loads(out)["seconds"])
    assert len({frame[1] for frame in frames}) > 10


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--video", "a.avi"], "a.avi: a film is saved as MP4 or GIF"),
        (["--video", "nowhere/a.mp4"], "a folder that exists"),
        (["--video", "a.mp4", "--steps", "9:3"], "has steps 0 to"),
        (["--steps", "9999:"], "has steps 0 to"),
        (["--steps", "soon"], "as in 60:80"),
        (["--video", "a.mp4", "--speed", "0"], "from 0.25 to 16"),
        (["--video", "a.mp4", "--size", "big"], "--size big"),
        (["--highlights"], "Add --video"),
    ],
)
def test_a_film_that_cant_be_made_is_refused(run, tmp_path, arguments, words):
    status, _, error = run("replay", "sight-lesson", *arguments)
    assert status == 2 and words in error and error.count("\n") == 1
    assert list(tmp_path.iterdir()) == []


def edited(tmp_path, change):
    lines = [
        json.loads(line)
        for line in library.entries("records")["sight-lesson"].read_text().splitlines()
    ]
    change(lines)
    (path := tmp_path / "mine.jsonl").write_text("\r\n".join(map(json.dumps, lines)), "utf-8-sig")
    return path


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cue", "words"),
    [
        ({"captoin": "x"}, "caption"),
        ({"caption": "x" * 401}, "Split it in two"),
        ({"seconds": "long"}, "seconds"),
        ({"camera": {"focus": [1, 2]}}, "Give all four"),
        ({"ruling": {"from": "Scout", "to": "Nobody"}}, "Nobody"),
        ({"ruling": {"from": "Scout", "to": "scout"}}, "two operatives"),
        (7, "malformed"),
    ],
)
def test_a_wrong_cue_is_named_by_its_line(run, tmp_path, cue, words):
    path = edited(tmp_path, lambda lines: lines[2].update(cues=[cue]))
    status, _, error = run("replay", path, "--video", "a.mp4")
    assert status == 2 and f"{path}, line 3: " in error and words in error


@pytest.mark.slow
def test_a_typed_caption_is_kept_when_the_game_goes_on(tmp_path):
    path = edited(tmp_path, lambda lines: lines[2].update(cues="Watch the Scout."))
    api.save_record(api.replay(api.open_record(path)).game, path)
    assert [cue.caption for cue in api.open_record(path).steps[1].cues] == ["Watch the Scout."]


@pytest.mark.slow
@pytest.mark.parametrize("junk", [None, "x", -1, 1e99, [[1]], {"a": {}}, True])
def test_damaged_facts_are_passed_over_or_named_and_never_crash(tmp_path, junk):
    def damage(lines):
        for line in lines[2:]:
            for part in (*line["events"], *line["changes"].values()):
                part |= {key: junk for key in part if key not in ("kind", "text")}
            line.pop("cues", None)

    timeline = Timeline(api.open_record(edited(tmp_path, damage)))
    assert Storyboard(timeline, range(len(timeline.steps)), SIZE, 0.5).highlights()
    for clip in timeline.clips:
        frame = frame_of(timeline, clip, 0.5)
        assert timeline.ruleset.headline(frame.view) and timeline.ruleset.standing(
            frame.view, "Gellerpox"
        )


def test_with_no_display_a_record_is_told_in_words(run):
    status, out, _ = run("sight-lesson")
    assert status == 0 and "Scout moves" in out and "--video" in out
