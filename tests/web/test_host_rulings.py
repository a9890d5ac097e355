"""Rulings, pictures and calls, through the routes and real workers."""

import io
import json
import shutil
from math import comb

import numpy as np
import pytest
from PIL import Image

from serving import Phone, yard
from viewer import api
from viewer.formats import library
from viewer.formats.editing.calling import move_call
from viewer.table.calls import Call, CallKind
from viewer.web.server import Server
from viewer.workspace.phone import answers
from viewer.workspace.phone.job_service import JobSetting

pytestmark = pytest.mark.slow
A, B = "Trooper", "Trooper 2"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    with Server.for_file(yard(folder), folder=folder) as server:
        yield server


@pytest.fixture
def phone(server):
    with Phone(server.url) as phone:
        phone.edit("clear")
        for side, x in enumerate((100, 300)):
            phone.edit("add", side=side, operative="death-korps/trooper", at=[x, 220])
        yield phone


def test_the_verdict_follows_the_table_both_ways(server, phone):
    rev = phone.edit("order", name=A, order="conceal")["rev"]
    ruling = phone.ask("ruling", rev=rev, back=1)
    assert (ruling["forward"]["valid_target"], ruling["forward"]["can_shoot"]) == (True, False)
    assert (ruling["back"]["headline"], ruling["back"]["tone"]) == ("Can shoot: in the open", "yes")
    assert ruling["back"]["distance"] == '6.9"'  # 175 mm between the bases
    phone.edit("move", name=A, at=[150, 60])
    phone.edit("move", name=B, at=[300, 60])
    assert phone.get("api/ruling", params={"rev": rev}).status_code == 409
    hidden = phone.ask("ruling", early=1)["forward"]
    assert (hidden["headline"], hidden["line"]) == ("Not visible", None)
    assert hidden["steps"][0]["reasons"][0]["reference"].startswith("Core rules")
    (table,) = server.host.tables.values()
    assert [own.verdict for own in table.rulings[-2:]] == [
        ruling["forward"]["verdict"],
        "Not visible",
    ]


def test_the_odds_are_those_of_the_datacards(phone):
    """A lasgun: four dice that hit on 4+ for 2, or 3 on a six. Three saves on 5+, and 7 wounds."""

    def rolls(dice, normal):
        for crits in range(dice + 1):
            for hits in range(dice - crits + 1):
                ways = comb(dice, crits) * comb(dice - crits, hits)
                yield (
                    crits,
                    hits,
                    ways * normal**hits * (5 - normal) ** (dice - crits - hits) / 6**dice,
                )

    def damage(crits, hits, crit_saves, saves):
        return min(
            3 * max(crits - on_crits - pairs, 0)
            + 2 * max(hits - (crit_saves - on_crits) - (saves - 2 * pairs), 0)
            for on_crits in range(crit_saves + 1)
            for pairs in range(saves // 2 + 1)
        )

    outcomes = [
        (damage(*attack[:2], *defence[:2]), attack[2] * defence[2])
        for attack in rolls(4, 2)
        for defence in rolls(3, 1)
    ]
    odds = phone.ask("odds")["forward"]
    assert odds["damage"] == pytest.approx(sum(dealt * chance for dealt, chance in outcomes))
    assert odds["kill"] == pytest.approx(sum(chance for dealt, chance in outcomes if dealt >= 7))
    phone.edit("order", name=A, order="conceal")
    assert phone.ask("odds")["forward"] is None


def test_moves_charges_and_markers(phone):
    """A Move of 6", and 2" more for a charge, which ends within 1" of the enemy."""

    def reaches(action, to):
        phone.edit("call", kind="move", name=A, action=action, to=to)
        return phone.ask("call")["reaches"]

    phone.edit("move", name=A, at=[30, 220])
    assert reaches("Reposition", [30 + 150, 220]) is True
    assert reaches("Reposition", [30 + 155, 220]) is False
    assert reaches("Charge", B) is False  # 245 mm apart
    phone.edit("move", name=A, at=[50, 220])
    assert phone.ask("call")["reaches"] is True  # 225 mm apart
    assert phone.ask("markers")["calls"][0]["controller"] is None
    phone.edit("move", name=B, at=[310, 250])
    (relay,) = phone.ask("markers")["calls"]
    assert (relay["controller"], relay["contesting"]) == ("Blue", [B])
    saved = api.parse_scene(phone.get("api/scene.yaml").text)
    assert [(call.name, call.goal) for call in saved.calls] == [(A, B)]
    phone.edit("remove_call", call=f"Can {A} charge {B}?")
    assert phone.ask("state")["calls"] == []


def test_a_map_of_reach_comes_rough_and_then_whole_and_a_spot_has_its_way(phone):
    """CORE-35: a Dash is 76.2 mm."""
    phone.edit("move", name=A, at=[50, 220])
    asked = {"name": A, "moves": "dash", "danger": True}
    rough, whole = (phone.ask("reach", **asked, rough=is_rough) for is_rough in (True, False))
    assert [cell[:3] for cell in rough["cells"]] == [cell[:3] for cell in whole["cells"]]
    away = [np.hypot(x - 50, y - 220) for x, y, *_ in whole["cells"]]
    assert 70 < max(away) <= 76.3 and "not proved" in whole["notes"][-1]
    x, y, z, *_ = whole["cells"][np.argmax(away)]
    spot = phone.ask("reach/spot", **asked, x=x, y=y, z=z)
    assert spot["way"].startswith("Dash") and spot["path"][-1] == pytest.approx([x, y, z], abs=0.1)
    for query in (f"reach?name={A}&moves=fly", "reach?name=Z", f"reach/spot?name={A}&x=390&y=9"):
        refused = phone.get(f"api/{query}")
        assert refused.status_code in (404, 422) and refused.json()["error"]


def test_each_view_is_drawn_and_the_orbit_turns(phone):
    drawn = []
    for view in ("head", "side", "orbit", "orbit&turn=90"):
        image = Image.open(
            io.BytesIO(phone.get(f"api/picture.jpg?w=300&h=200&view={view}").content)
        )
        assert image.size == (300, 200)
        drawn.append(np.asarray(image, dtype=float))
    assert all(np.abs(drawn[n] - drawn[n - 1]).mean() > 3 for n in range(4))
    green = drawn[0][..., 1] - drawn[0][..., 0] > 60  # what the head sees of the target
    assert green.sum() > 100


def test_an_early_verdict_that_is_too_close_leaves_only_what_to_measure_for_later():
    """The bases are 1" apart to within 1 mm, and one may be 3 mm out."""
    scene = api.parse_scene(
        "{units: mm, board: [300, 300], questions: [{from: A, to: B}], operatives: ["
        "{name: A, side: red, model: death-korps/trooper, at: [100, 100], doubt: 3},"
        "{name: B, side: blue, model: death-korps/trooper, at: [151, 100], facing: 180}]}"
    )
    setting = JobSetting(scene, lambda: None, None)
    early, whole = (answers.shot(setting, False, hurried).told for hurried in (True, False))
    assert (early["pending"], early["headline"]) == (True, "Too close to call")
    assert (whole["pending"], whole["verdict"]) == (False, early["verdict"])
    assert whole["measures"][0]["edit"] == {"op": "gap", "name": "A", "to": "B"}


def test_a_move_and_a_marker_are_too_close_to_call_only_within_a_figures_doubt():
    """A Dash is 76.2 mm, and a marker is contested within 25.4 (CORE-74). A may be 3 mm out."""

    def setting(gap):
        scene = api.parse_scene(
            "{units: mm, board: [400, 300], operatives: ["
            "{name: A, side: red, model: death-korps/trooper, at: [100, 100], doubt: 3}],"
            f"markers: [{{name: relay, kind: objective, at: [100, {100 + 12.5 + gap + 20}]}}]}}"
        )
        return JobSetting(scene, lambda: None, None)

    near, close, far = (
        answers.call(setting(60), move_call("A", "Dash", (100 + way, 100, 0)))
        for way in (72, 75, 81)
    )
    assert [call["headline"] for call in (near, close, far)] == [
        *("It reaches", "Too close to call", "It does not reach")
    ]
    assert [bool(call["measures"]) for call in (near, close, far)] == [False, True, False]
    near, close, far = (
        answers.call(setting(gap), Call(CallKind.MARKER, "relay")) for gap in (21, 27, 30)
    )
    assert [call["certain"] for call in (near, close, far)] == [True, False, True]
    assert (near["controller"], far["controller"]) == ("red", None)
    assert close["measures"][0]["edit"] == {"op": "gap", "name": "A", "to": "relay"}


def test_the_odds_name_a_rule_of_the_users_own_team_that_is_not_automated(tmp_path, monkeypatch):
    monkeypatch.setenv("SIGHTLINE_LIBRARY", str(tmp_path))
    (tmp_path / "models/own").mkdir(parents=True)
    shutil.copy(library.entries("models")["death-korps/trooper"], tmp_path / "models/own/a.yaml")
    rule = {"name": "Grudge", "source": "faction rule", "when": "retaining", "text": "It hurts."}
    team = {"name": "Own", "size": 1, "operatives": [{"model": "own/a", "usual": 1}]}
    team["own_rules"] = {"keyword": "Death Korps", "rules": [rule]}
    (tmp_path / "models/own.yaml").write_text(json.dumps(team))
    scene = api.parse_scene(
        "{questions: [{from: A, to: B, weapon: Lasgun}], operatives: ["
        "{name: A, side: red, model: own/a, at: [4, 4]},"
        "{name: B, side: blue, model: gellerpox/mutant, at: [9, 4]}]}"
    )
    told = answers.odds(JobSetting(scene, lambda: None, None), ("forward",))["forward"]
    assert told["remarks"] == [
        "Not automated, and not counted: Grudge",
        "B is taken to have Barrelwarp",
    ]
