"""The ruling in the window: the card, its evidence, and what might change it."""

import re

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from driver import CONTROL, PATIENCE, RIGHT
from headless import scene_file
from positions import INCH, feature, figure, part, wall
from viewer import api
from viewer.app.canvas import qt_image
from viewer.render import palette, verdict_card
from viewer.render.marks import Label, Stroke, Tint
from viewer.render.picture import Painter
from viewer.render.renderer import renderer

ASKED = {"questions": [{"from": "A", "to": "B"}]}
A, B = figure("A", 60, 150), figure("B", 300, 150, order="conceal")
# Its far face is 10 mm from B's base.
LOW_WALL = wall(274.5, 15, "light", y=(100, 200))


def card(user, way=0):
    return [cell.text() for cell in user.panel("Ruling").card.cells[way]]


def drawn(user, kind):
    user.view.picture()
    return [mark for mark in user.view.subject.marks if isinstance(mark, kind)]


def reason(user, start):
    return next(e for e in user.panel("Ruling").reasons.rows if e.text().startswith(start))


def test_it_opens_on_the_examples_question_and_lesson(start):
    user = start("volkus/across-the-street")
    user.ruled()
    text = user.panel("Ruling").text()
    assert "Can shoot: in cover" in user.window.banner.phrase.text()
    assert "Try the Glitchling" in text
    assert user.pixels_like(palette.LINE) > 100


@pytest.mark.parametrize(("kind", "panel"), [("calls.html", "Calls"), ("dispute.html", "Ruling")])
def test_a_report_opens_on_what_it_is_about(start, tmp_path, monkeypatch, kind, panel):
    monkeypatch.setattr(Painter, "paint", lambda *_: Image.new("RGB", (4, 3)))
    calls = [{"charge": "A", "to": "B"}]
    scene = api.load_scene(scene_file(tmp_path / "a.yaml", [A, B], calls=calls, **ASKED))
    api.report(scene, page := tmp_path / kind, call=1 if panel == "Calls" else None)
    assert start(str(page)).window.sidebar.current.title == panel


def test_clicks_choose_the_shooter_and_the_target(start):
    user = start([A, B, figure("C", 300, 60), figure("D", 60, 60, side="red")])
    for name, pair in (("A", None), ("B", "AB"), ("C", "AC"), ("D", "DC")):
        user.click(user[name].head.bounds.mean(axis=0))
        if pair:
            assert user.ruled().shooter.name + user.ruled().target.name == pair
    user.click(user.panel("Ruling").swap)
    assert user.ruled().shooter.name == "C"
    user.keys("N")
    assert "Click a shooter" in user.window.hint.text()
    user.choose(user.panel("Ruling").shooter, "B")
    user.choose(user.panel("Ruling").target, "A")
    assert user.ruled().heading() == "B to A"


def test_the_right_button_has_a_menu(start):
    user = start([A, B, figure("C", 300, 60)], **ASKED)
    user.keys("0")
    user.click((300, 60, 20), RIGHT)
    menu = QApplication.activePopupWidget()
    action = next(action for action in menu.actions() if action.text() == "Make it the target")
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    assert user.ruled().heading() == "A to C"


def test_the_card_goes_both_ways_in_words_and_signs(start):
    """SIGHT-24, SIGHT-35 and SIGHT-37."""
    user = start([A, B], [LOW_WALL], **ASKED)
    user.settled()
    yes, no = "\u2713 Yes", "\u2717 No"
    assert card(user) == [yes, yes, no, no, no, "\u2013"]
    assert card(user, 1) == [yes, no, yes, no, no, "No effects"]


def test_a_reason_shows_where_its_rule_is_and_never_its_id(start, monkeypatch):
    """SIGHT-24 and SIGHT-35, in the panel and on the picture that is copied."""
    user, lettered = start([A, B], [LOW_WALL], **ASKED), []
    user.settled()
    reasons = user.panel("Ruling").reasons
    shown = zip(reasons.rows, reasons.references, strict=True)
    places = {row.text()[:8]: place.text() for row, place in shown if place.isVisible()}
    assert places["In cover"] == "Core rules: Cover"
    assert places["Not a va"] == "Core rules: Valid Target"
    monkeypatch.setattr(verdict_card, "wrapped", lambda text, *_: lettered.append(text) or [])
    user.keys("Ctrl+C")
    assert "Core rules: Cover" in lettered
    texts = [label.text() for label in user.window.findChildren(QLabel)]
    texts += [widget.toolTip() for widget in user.window.findChildren(QWidget)]
    assert not re.search(r"[A-Z]{2,}-Q?\d", " ".join([*texts, *lettered]))


def test_the_ruling_follows_a_drag_before_the_button_is_let_go(start):
    user = start([A, B], [LOW_WALL], **ASKED)
    user.keys("0")
    end = user.carry((300, 150, 3), (350, 150, 3))
    assert user.ruled().valid_target
    assert user.window.banner.phrase.text() == "\u2713 Can shoot: in the open"
    assert not user.window.document.unsaved
    user.release(end)
    assert user.window.document.unsaved


def test_tick_boxes_give_a_weapon_and_a_team_their_rules(start):
    user = start([A, B], [LOW_WALL], **ASKED)
    rules = user.panel("Ruling").rules
    assert not user.ruled().valid_target  # and the panel has stopped moving
    user.click(rules.boxes["Seek Light"])
    assert user.ruled().valid_target  # SIGHT-39
    user.click(rules.traits["small"])
    assert not user.ruled().valid_target  # SIGHT-45
    user.click(rules.traits["small"])
    user.click(rules.boxes["Range"])
    assert not user.ruled().valid_target  # SIGHT-38: they are 215 mm apart, which is over 8"
    user.type_in(rules.distances["Range"], "8.5")
    assert user.ruled().valid_target
    user.click(user.panel("Ruling").swap)
    assert not user.ruled().can_shoot  # SIGHT-37
    user.click(rules.boxes["Silent"])
    assert user.ruled().can_shoot


def test_the_odds_are_shown_on_request(start):
    """CORE-96: a plasma gun on 4+ loses 2, 4 or 6 wounds to Hot, each one time in six."""
    gunner = figure("A", 60, 150, model="death-korps/gunner-plasma-gun")
    question = {"from": "A", "to": "B", "weapon": "Plasma gun (supercharge)"}
    user = start([gunner, figure("B", 300, 150, model="gellerpox/mutant")], questions=[question])
    user.settled()
    panel = user.panel("Ruling")
    user.click(panel.odds_box)
    user.settled()
    remarks = "A loses 2.0 wounds on average.\nB is taken to have Barrelwarp."
    assert panel.odds.text().endswith(f"to incapacitate.\n{remarks}")


def test_a_weapon_from_the_datacard_brings_its_rules(start):
    mutant = figure("A", 60, 150, model="gellerpox/mutant")
    user = start([mutant, figure("B", 300, 150)], **ASKED)
    assert user.ruled().valid_target
    user.choose(user.panel("Ruling").card.weapons[0], "Frag grenade")
    assert "Out of range" in [reason.text[:12] for reason in user.ruled().reasons]  # SIGHT-38
    box = user.panel("Ruling").rules.boxes["Range"]
    assert (box.isChecked(), box.isEnabled()) == (True, False)


@pytest.mark.parametrize("rule", ["Blast", "Torrent"])
def test_secondary_targets_are_named_and_marked(start, rule):
    """SIGHT-41 and SIGHT-42: C is 35 mm from B, and D is 75."""
    user = start([A, figure("B", 300, 150), figure("C", 300, 210), figure("D", 300, 50)], **ASKED)
    assert user.pixels_like(palette.SECONDARY) == 0
    user.click(user.panel("Ruling").rules.boxes[rule])
    assert [other.operative.name for other in user.ruled().secondary] == ["C"]
    assert 'also shoot C (1.4" from B)' in user.panel("Ruling").text()
    assert user.pixels_like(palette.SECONDARY) > 100


def test_pointing_at_a_reason_lights_its_part_its_distance_or_its_line(start):
    user = start([A, B], [LOW_WALL], **ASKED)
    user.keys("M")
    user.settled()
    plain = user.pixels_like(palette.LIT)
    user.hover(reason(user, "In cover"))
    assert [tint.thing.name for tint in drawn(user, Tint)] == ["wall"]
    assert [label.text for label in drawn(user, Label)] == ["10 mm"]
    (tape,) = [line.segments[0] for line in drawn(user, Stroke) if len(line.segments) == 1]
    assert sorted(tape[:, 0]) == pytest.approx([277.5, 287.5], abs=0.1)
    user.hover(reason(user, "Distance"))
    assert ([label.text for label in drawn(user, Label)], drawn(user, Tint)) == (["215 mm"], [])
    user.hover(reason(user, "Visible"))
    assert user.pixels_like(palette.LIT) > plain + 500
    user.hover(user.window.hint)
    assert drawn(user, Stroke) == []


def test_the_head_view_highlights_only_what_shows_over_the_wall(start):
    """The lines from A's head, up to 33 mm, over a 22 mm wall reach B down to about 21.5 mm."""
    user = start([A, B], [wall(274.5, 22, y=(100, 200))], **ASKED)
    user.settled()
    user.click(user.tool("head"))
    assert np.linalg.norm(user.view.camera.eye - (60, 150, 30)) < 3.1
    image = np.asarray(user.view.picture()).astype(int)
    rows = np.flatnonzero((image[..., 1] - image[..., ::2].max(axis=2) > 30).sum(axis=1) > 20)
    top, bottom = (
        user.view.mapFrom(user.window, user.where((294, 150, z))).y() for z in (33, 21.8)
    )
    assert (rows.min(), rows.max()) == pytest.approx((top, bottom), abs=0.1 * (bottom - top))


def test_the_side_view_cuts_away_what_is_in_front_of_the_line(start):
    screen = feature(part([20, 100, 0], [380, 103, 80], colour="00ffff"), name="screen")
    across = feature(part([180, 120, 0], [190, 200, 10], "light", colour="0000e0"), name="kerb")
    user = start([A, B], [screen, across], **ASKED)
    user.keys("3")
    image = np.asarray(user.view.picture()).astype(int)
    assert not ((image[..., 0] < 10) & (image[..., 1] > 100)).any()
    spot = user.view.mapFrom(user.window, user.where((185, 150, 5)))
    assert image[spot.y(), spot.x()].tolist() == pytest.approx([0, 0, 246], abs=10)


def test_the_shooters_point_is_dragged_round_its_base(start):
    """SIGHT-19: the post is in the way from the left of A's base, and not from its right."""
    post = feature(part([120, 158, 0], [124, 200, 15]), name="post")
    user = start([A, B], [post], **ASKED)
    user.keys("2")
    assert not user.ruled().obscured
    user.drag(user.ruled().options[0].point, (60, 190, 3))
    assert user.ruled().options[0].point == pytest.approx((60, 162.5, 3), abs=0.5)
    assert (user.ruled().obscured, *user.at("A")) == (True, 60, 150, 0)
    user.click(user.panel("Ruling").best_point)
    assert not user.ruled().obscured


def test_the_zones_are_an_inch_and_two_from_the_base(start):
    user = start([A, B], **ASKED)
    user.click(user.tool("zones"))
    reach = [
        np.hypot(*(ring.segments[0, 0, :2] - (60, 150))) - 12.5 for ring in drawn(user, Stroke)
    ]
    assert reach[:2] == pytest.approx([INCH, 2 * INCH])
    assert user.pixels_like(palette.ZONE) > 50


def test_the_ruler_measures_anything_to_anything(start):
    marker = {"kind": "objective", "at": [200, 50]}
    user = start([A, B], [LOW_WALL], markers=[marker])
    user.keys("M", "R")
    for first, second, reading in (
        ((60, 150, 20), (300, 150, 30), "From A to B: 215 mm"),
        ((60, 150, 20), (274.5, 110, 14), "From A to the wall: 202 mm"),
        ((200, 50, 1), (60, 150, 20), f"to A: {np.hypot(140, 100) - 32.5:.1f} mm"),
    ):
        user.click(first)
        user.click(second)
        assert reading in user.window.hint.text()
    user.click((20, 20, 0))
    user.click((276, 150, 15), held=CONTROL)
    assert float(drawn(user, Label)[0].text.split()[0]) == pytest.approx(287.5, abs=2)


def test_how_close_it_is_and_the_move_that_changes_it(start):
    """SIGHT-24: the wall is 22 mm from the base, so 3.4 mm more takes it past 1"."""
    user = start([A, B], [wall(262.5, 15, "light", y=(100, 200))], **ASKED)
    user.settled()
    panel = user.panel("Ruling")
    assert [slip.text()[2:] for slip in panel.slips] == [
        "1 mm: holds",
        "2 mm: holds",
        "5 mm: changes",
    ]
    assert "mm further off and B is out of cover" in panel.closeness.rows[0].text()
    user.hover(panel.closeness.rows[0])
    assert float(drawn(user, Label)[0].text.split()[0]) == pytest.approx(3.45, abs=0.1)


def test_a_reading_that_would_change_it_is_named_and_can_be_set(start):
    user = start("volkus/two-readings-of-cover")
    before = user.settled().dispute.ruling.cover
    assert "Under another reading (for cover" in user.panel("Ruling").text()
    user.tab(user.panel("Readings"))
    user.choose(user.panel("Readings").choices["cover_reach"], "any of the crossed part")
    assert user.ruled().cover != before


def test_one_against_all_from_here_and_from_a_spot_on_trial(start):
    enemies = [figure("B", 300, 250), figure("C", 300, 50), figure("D", 200, 150, order="conceal")]
    user = start([A, *enemies], [feature(part([150, 180, 0], [155, 300, 90]))])
    panel = user.panel("All enemies")
    user.select("A")
    user.tab(panel)
    user.settled()
    assert user.window.banner.phrase.text() == "It can shoot 2 of 3; 1 can shoot it"
    rows = {name.text()[0]: [cell.text()[0] for cell in cells] for name, *cells in panel.rows}
    assert rows == {"B": ["\u2717"] * 2, "C": ["\u2713"] * 2, "D": ["\u2713", "\u2717"]}
    user.click(panel.trial)
    user.click((370, 150, 3))
    user.settled()
    assert user.window.banner.phrase.text() == "It can shoot 3 of 3; 2 can shoot it"
    assert not user.window.document.unsaved
    user.keys("Esc")
    assert user.at("A")[0] == 60
    user.click(panel.trial)
    user.click((370, 150, 3))
    user.click(panel.keep)
    user.settled()
    user.click(panel.rows[2][0])
    assert user.window.document.scene.table.operative("A").pose.at[0] == pytest.approx(370, abs=2)
    assert (user.ruled().heading(), user.panel("Ruling").isVisible()) == ("A to D", True)


def test_nothing_is_drawn_while_nothing_changes(start):
    user = start([A, B], **ASKED)
    user.settled()
    user.qtbot.waitUntil(lambda: user.window.palette_panel.tiles.is_drawn, timeout=PATIENCE)
    user.qtbot.waitUntil(lambda: user.view.is_still, timeout=PATIENCE)
    frames = renderer().frames
    user.hover(user.in_view((20, 20)))
    user.view.repaint()
    user.qtbot.wait(300)
    assert renderer().frames == frames


def test_after_an_orbit_the_view_shows_the_full_picture(start):
    user = start([A, B], **ASKED)
    user.settled()
    heading = user.view.camera.heading
    user.drag(user.in_view((10, 10)), user.in_view((90, 10)))
    assert user.view.camera.heading != heading
    user.qtbot.waitUntil(lambda: user.view.is_still, timeout=PATIENCE)
    shown = user.view.grab().toImage()
    assert shown == qt_image(user.view.picture()).convertToFormat(shown.format())


def test_help_covers_the_window_and_no_key_does_two_things(start):
    user = start([A, B])
    user.keys("F1")
    assert user.window.menus.help.isVisible()
    keys = [
        key.toString()
        for action in user.window.menus.actions.values()
        for key in action.shortcuts()
    ]
    assert len(keys) == len(set(keys)) > 30
    user.click(user.in_view((20, 20)))
    assert not user.window.menus.help.isVisible()


def test_the_calls_panel_hides_the_evidence_while_it_is_open(start):
    user = start("volkus/across-the-street")
    user.tab(user.panel("Calls"))
    assert user.pixels_like(palette.COVER) == 0
    user.tab(user.panel("Ruling"))
    assert user.pixels_like(palette.COVER) > 100


@pytest.mark.slow
def test_a_team_rule_is_ticked_on_its_operative_and_cleared(start):
    """TSR-1."""
    user = start([A, B | {"model": "hernkyn-yaegirs/warrior"}], [LOW_WALL], **ASKED)
    rules = user.panel("Ruling").rules
    user.ruled()
    user.click(rules.boxes["Seek"])
    assert user.ruled().valid_target
    assert list(rules.team_rules.boxes) == [("B", "In Position")]
    user.click(rules.team_rules.boxes["B", "In Position"])
    assert not user.ruled().valid_target
    user.click(rules.team_rules.boxes["B", "In Position"])
    assert user.ruled().valid_target
