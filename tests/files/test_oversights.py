"""Nothing that a scene says is passed over in silence."""

from pathlib import Path

import pytest

from viewer import api
from viewer.table import editing

PAIR = """operatives:
  - {name: A, side: red, model: death-korps/trooper, at: [5, 4]}
  - {name: B, side: blue, model: gellerpox/mutant, at: [15, 13]}
"""
BOX = "parts: [{types: heavy, box: [[0, 0, 0], [%s, %s, %s]]}]"
MINIATURE = "miniatures: {mine: {base: 25, head: {centre: [0, 0, 30], radius: 3}}}"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("measured: {volkus/light-rubbel-i: {height: 2}}", "mean 'volkus/light-rubble-i'"),
        ("measured: {volkas/light-rubble-i: {height: 2}}", "mean 'volkus/light-rubble-i'"),
        ("measured: {sarcophagus: {height: 1}}", "no terrain piece called 'sarcophagus'"),
        ("measured: {gallowdark/short-wall: {wall thikness: 8mm}}", "mean 'wall thickness'"),
        ("terrain: [{piece: volkus/stronghold}]", "more than one terrain piece"),
    ],
)
def test_a_name_that_is_not_known_is_refused(text, words):
    with pytest.raises(api.BadInputError, match="line 4") as caught:
        api.parse_scene(PAIR + text)
    assert words in str(caught.value)


def test_a_profiles_misspelt_piece_is_blamed_on_the_profile(run):
    Path("p.yaml").write_text("units: mm\nmeasured:\n  volkus/light-rubbel-i: {height: 30}")
    status, _, err = run("check", "volkus/a-close-call", "--profile", "p.yaml")
    assert (status, err.startswith("p.yaml, line 3"), "light-rubble-i" in err) == (2, True, True)


def test_a_piece_is_measured_under_the_first_words_of_its_name_too():
    text = "terrain: [{piece: bheta-decima/long-gantry}]\n"
    scene = api.parse_scene(text + "measured: {bheta-decima/long: {deck height: 80mm}}")
    assert scene.table.features[0].bounds[1, 2] == pytest.approx(80)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"terrain: [{{name: Wall, at: [254, 203], {BOX % (1, 1, 1)}}}]", "Wall is off the board"),
        (f"terrain: [{{at: [9, 9], {BOX % (0.15, 0.01, 0.08)}}}]", "only 3.8 mm across"),
        ("markers: [{kind: smoke, at: [254, 3]}]", "The smoke is off the board"),
        ("hazards: [{area: [[100, 0], [200, 50]]}]", "Hazardous area 1 is off the board"),
        ("drop_zones: [{name: P, area: [[600, 0], [760, 550]]}]", "Drop zone P is off the board"),
        ("measured: {club/tower: {height: 3}}", "sizes of 'club/tower' are not used"),
        (MINIATURE, "No operative has the miniature 'mine'"),
        ("killzone: tomb-world/layout-2\nopen: Hatchway 1\nclosed: Hatchway 1", "under both"),
        ("questions: [{from: A, to: '9, 9', weapon: Lasgun}]", "count for nothing"),
        ("  - {name: C, side: bleu, model: any-team/human, at: [9, 9]}", "side 'bleu'"),
    ],
)
def test_what_has_no_effect_gets_a_warning(text, words):
    assert api.warnings(api.parse_scene(PAIR)) == []
    assert [each for each in api.warnings(api.parse_scene(PAIR + text)) if words in each]


MID_GAME = f"""{PAIR}  - {{name: C, side: blue, model: gellerpox/mutant, at: [18, 11]}}
markers: [{{name: Cell, kind: objective, at: [18, 11]}}]
game:
  Operatives: {{c: {{wounds: 3}}, A: {{this_turning_point: {{directs: C}}}}}}
  markers: {{Cell: {{carrier: C}}}}
"""


def test_the_game_follows_a_rename():
    scene = api.parse_scene(MID_GAME)
    for old, new in (("C", "Carl"), ("Cell", "Orb")):
        scene = editing.changed(scene, scene.table.thing(old), name=new)
    view = api.new_game(scene).view()
    assert (view["operative/Carl"]["wounds"], view["marker/Orb"]["carrier"]) == (3, "Carl")
    assert view["operative/A"]["tokens"] == {"directs": "Carl"}


@pytest.mark.parametrize("name", ["C", "Cell"])
def test_the_game_follows_a_removal(name):
    scene = api.parse_scene(MID_GAME)
    view = api.new_game(editing.removed(scene, scene.table.thing(name))).view()
    assert view.get("marker/Cell", {}).get("carrier") is None
    assert ("operative/C" in view, "marker/Cell" in view) == (name != "C", name != "Cell")
