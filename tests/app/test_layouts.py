"""Building, mapping, judging and showing a layout, with the mouse and the keys."""

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox, QPushButton

from driver import CONTROL, LEFT, PATIENCE, Driver
from gaming import Gamer, inches
from positions import INCH, feature, figure, part, wall
from viewer.api import load_scene, parse_scene
from viewer.formats import library
from viewer.render.maps import SHADES
from viewer.workspace.layout.jobs import LayoutTask
from viewer.workspace.tools.select import facing_handle

ZONES = [
    {"name": "West", "area": [[0, 0], [75, 300]]},
    {"name": "East", "area": [[325, 0], [400, 300]]},
]


def until(user, holds):
    user.qtbot.waitUntil(lambda: bool(holds()), timeout=PATIENCE)
    user.flush()


def piece(user, name):
    return next(feature for feature in user.workbench.table.features if feature.name == name)


def on_top(user, name):
    return piece(user, name).bounds.mean(axis=0)


def corner(user, name):
    return np.round(np.array(piece(user, name).pose.at[:2]) / INCH, 3).tolist()


def crate(name, x, y):
    return feature(part([0, 0, 0], [40, 20, 20], "light", name=name), name=name, at=[x, y])


def near(user, colour):
    """Pixels of a map's shade, which lets a little of the board through."""
    return int(
        (np.abs(np.asarray(user.view.picture()).astype(int) - colour).max(axis=2) < 22).sum()
    )


def test_a_layout_is_built_saved_reopened_and_played_on(windows, qtbot, tmp_path):
    windows.open_dispute(parse_scene("format: 1"))
    windows.workbench.resize(1280, 860)
    user = Driver(windows.workbench, qtbot)
    panel = user.panel("Build")
    user.tab(user.panel("Build"))
    user.click(panel.new)
    user.keys("2")
    user.type_in(panel.name, "Club night")
    user.choose(panel.symmetry, "Half turn")
    # TER-30: this rubble is 3.5" by 2", and is held by its middle.
    user.drag(user.in_palette("Light Rubble I"), inches(10.8, 15.1))
    assert [corner(user, "Light rubble I"), corner(user, "Light rubble I 2")] == [[9, 14], [21, 8]]
    assert "Light Rubble I (Volkus): 2 of 1, too many" in panel.text()
    user.drag(on_top(user, "Light rubble I"), on_top(user, "Light rubble I") + inches(1, 2))
    assert corner(user, "Light rubble I 2") == [20, 6]
    for spot in (inches(10, 5), inches(15, 11)):
        user.click(panel.objective)
        user.click(spot)
    objectives = [
        np.divide(marker.at[:2], INCH).round(3).tolist() for marker in user.workbench.table.markers
    ]
    assert objectives == [[10, 5], [20, 17], [15, 11]]
    user.click(panel.keep)
    assert not user.window.isWindowModified()

    path = library.entries("killzones")["own/club-night"]
    user.keys("Ctrl+N")
    assert user.panel("Ruling").isVisible()
    user.choose(user.window.palette_panel.killzone, "Own")
    assert user.workbench.scene.spec.killzone == "own/club-night"
    user.answering(lambda: user.keys("Ctrl+O"), path, "Don't save")
    assert panel.isVisible()
    assert [corner(user, "Light rubble I"), corner(user, "Light rubble I 2")] == [[10, 16], [20, 6]]

    user.window.menus.actions["play here"].trigger()
    player = Gamer(windows.game, qtbot)
    for side in player.session.sides:
        player.seat(side, "A person")
    player.click(windows.game.start.buttons["Set it all up for me"])
    player.accept_until("Who activates?")
    table = player.interaction.table
    assert [feature.name for feature in table.features[:2]] == [
        "Light rubble I",
        "Light rubble I 2",
    ]
    assert all(not 6 < operative.pose.at[0] / INCH < 24 for operative in table.operatives)  # CORE-4
    name = next(key for key, offer in player.offers().items() if not offer.why_not)
    player.pick(name)
    player.accept_until("What does")
    player.pick("Reposition")
    start = np.array(player[name].pose.at)
    goal = start + inches(3 if start[0] < 15 * INCH else -3, 0)
    player.go(goal)
    player.asked()
    assert player[name].pose.at == pytest.approx(goal, abs=3)


def test_pieces_are_grouped_duplicated_turned_and_removed_with_undo(start):
    user = start([], [crate("A", 100, 100), crate("B", 100, 200)], drop_zones=ZONES)
    panel, before = user.panel("Build"), user.workbench.scene.spec
    user.keys("2")
    user.click(on_top(user, "A"))
    user.click(on_top(user, "B"), held=CONTROL)
    user.click(panel.group)
    user.keys("Esc")
    user.drag(on_top(user, "A"), on_top(user, "A") + inches(2, 0))
    assert corner(user, "A") == [6, 4]  # the nearest half inch to 100 mm and 2" more
    assert piece(user, "B").pose.at == pytest.approx((6 * INCH, 4 * INCH + 100, 0))
    user.keys("Ctrl+D")
    assert [piece.name for piece in user.workbench.chosen] == ["A 2", "B 2"]
    user.keys("Del", "Ctrl+Z", "Ctrl+Z")
    assert [feature.name for feature in user.workbench.table.features] == ["A", "B"]
    user.click(on_top(user, "A"))
    user.keys("Shift+G", "Esc")
    user.click(on_top(user, "A"))
    user.drag(facing_handle(piece(user, "A"))[1], on_top(user, "A") + np.array([3, 60, 0]))
    assert (piece(user, "A").pose.degrees, piece(user, "B").pose.degrees) == (90, 0)
    user.keys("E")
    assert piece(user, "A").pose.degrees == 75
    user.drag(on_top(user, "B"), on_top(user, "A"))
    until(user, lambda: "A and B overlap." in panel.text())
    user.keys(*["Ctrl+Z"] * 6)
    assert dict(user.workbench.scene.spec) == dict(before)


def test_the_board_its_areas_and_a_traced_card(start, tmp_path):
    user = start([], drop_zones=ZONES)
    panel = user.panel("Build")
    user.choose(panel.edges, "Near and far")
    user.type_in(panel.zone_depth, "2")
    user.type_in(panel.sides[1], "12")
    zones = [(e.name, e.low[1], e.high[1]) for e in user.workbench.table.drop_zones]
    assert zones == [
        ("West", 0, 2 * INCH),
        ("East", pytest.approx(10 * INCH), pytest.approx(12 * INCH)),
    ]
    user.keys("Esc", "2")
    user.choose(panel.draw, "A hazardous area")
    user.drag(inches(2.1, 3.1), inches(4.9, 5.9))
    assert user.workbench.table.hazards[0].area.bounds == pytest.approx(
        np.array([2, 3, 5, 6]) * INCH
    )

    # The board is the middle of the picture, and its far right quarter is magenta.
    card = Image.new("RGB", (800, 600), "white")
    card.paste((255, 0, 255), (400, 100, 600, 300))
    card.save(tmp_path / "card.png")

    def line_up(dialog):
        for pixel in ((200, 500), (600, 500), (600, 100), (200, 100)):
            QTest.mouseClick(
                dialog.picture, LEFT, pos=dialog.picture.shown(np.array(pixel)).toPoint()
            )
        QTest.mouseClick(dialog.buttons.button(QDialogButtonBox.StandardButton.Ok), LEFT)

    user.answering(lambda: user.click(panel.card), tmp_path / "card.png", line_up)

    def is_magenta(x, y):
        spot = user.view.mapFrom(user.window, QPointF(user.where((x, y, 0)))).toPoint()
        red, green, _ = user.view.picture().getpixel((spot.x(), spot.y()))
        return red - green > 150

    assert [is_magenta(*spot) for spot in ((210, 162), (390, 295), (190, 200), (300, 142))] == [
        True,
        True,
        False,
        False,
    ]
    user.keys("Ctrl+S")
    assert load_scene(tmp_path / "scene.yaml").spec.card.corners[0] == pytest.approx(
        [200, 500], abs=2
    )
    user.click(panel.shows_card)
    assert not is_magenta(300, 230)


def test_undo_reaches_the_table_from_a_field_whose_text_has_been_entered(start):
    user = start([figure("A", 40, 60)])
    user.select("A")
    user.type_in(user.window.inspector.tape.readings[0], "100mm")
    assert user.at("A")[0] > 100
    user.keys("Ctrl+Z")
    assert user.at("A")[0] == 40


def test_a_built_in_layout_is_edited_as_a_copy(start):
    user = start("tomb-world/layout-2")
    user.keys("F5")
    user.click(user.panel("Build").edit_layout)
    user.keys("2")
    user.click(on_top(user, "Sarcophagus"))
    user.keys("Del")
    assert (
        len(user.workbench.table.features)
        == len(load_scene("tomb-world/layout-2").table.features) - 1
    )
    assert user.window.document.path is None


def test_a_map_is_drawn_follows_the_table_and_gives_the_ruling_on_a_cell(start):
    """SIGHT-24, SIGHT-35"""
    terrain = [wall(200, 12, "light", y=(0, 150)), wall(200, 90, y=(150, 300), name="house")]
    user = start([figure("A", 40, 60), figure("B", 40, 260)], terrain)
    panel = user.panel("Sight maps")
    user.keys("2", "F6")
    user.click(user["A"].head.bounds.mean(axis=0))
    until(user, lambda: panel.maps.map and panel.maps.map.progress == 1)
    assert "Human on Conceal, shot at by A" in panel.text()
    assert min(near(user, SHADES[index]) for index in (0, 1, 5)) > 2000
    user.click((222, 60, 0))
    until(user, lambda: "Not a valid target" in panel.text())
    assert "Core rules: Valid Target" in panel.text()
    user.click(panel.orders["engage"])
    until(user, lambda: panel.maps.map and panel.maps.map.progress == 1)
    panel.maps.probe((222, 60, 0))
    assert user.workbench.probe is None  # the window does not wait for the referee
    until(user, lambda: "Can shoot: in cover" in panel.text())
    assert len(user.workbench.table.operatives) == 2
    unseen = panel.maps.map.share(0)
    user.drag(user["A"].head.bounds.mean(axis=0), (175, 220, 30))
    until(user, lambda: panel.maps.map and panel.maps.map.progress == 1)
    assert panel.maps.map.share(0) > unseen + 0.1
    user.choose(panel.kind, "What Vantage")
    until(user, lambda: "There is no Vantage floor" in panel.text())
    user.choose(panel.kind, "Threat")
    user.choose(panel.source, "blue")
    until(user, lambda: "shot at by blue as it stands" in panel.text())
    user.tab(user.panel("Build"))
    assert near(user, SHADES[5]) < 500


def test_an_audit_is_cancelled_run_shown_and_outdated_and_a_sheet_is_saved(start, tmp_path):
    markers = [{"name": "Relay", "kind": "objective", "at": [150, 150]}]
    user = start([], [crate("A", 180, 20)], drop_zones=ZONES, markers=markers)
    panel = user.panel("Fairness")
    user.tab(panel)
    user.click(panel.start)
    user.click(panel.cancel)
    assert panel.start.isEnabled()
    user.click(panel.start)
    until(user, lambda: panel.audit)
    assert "Uneven: it favours West" in user.window.banner.phrase.text()
    user.view.picture()
    assert "Relay" in [getattr(mark, "text", None) for mark in user.view.subject.marks]
    user.tab(user.panel("Build"))
    user.click(on_top(user, "A"))
    user.keys("Del")
    assert panel.audit is None

    def cancel(dialog):
        QTest.mouseClick(dialog.findChild(QPushButton), LEFT)

    def wait(dialog):
        user.qtbot.waitUntil(lambda: user.window.jobs.of(LayoutTask.DOSSIER).done, timeout=PATIENCE)

    user.answering(lambda: user.click(user.panel("Build").sheet), tmp_path / "no.html", cancel)
    user.answering(lambda: user.click(user.tool("report")), tmp_path / "yes.html", wait)
    assert not (tmp_path / "no.html").exists()
    assert "Uneven: it favours West" in (tmp_path / "yes.html").read_text()


def test_the_tour_visits_zones_objectives_and_pieces_and_labels_their_types(start):
    user = start("bheta-decima/layout-2")
    panel = user.panel("Tour")
    user.keys("F8")
    titles = [stop.title for stop in panel.stops]
    assert {"Drop zone P1", "Centre objective", "Hazardous areas", "Long Gantry"} <= set(titles)
    user.click(panel.next)
    assert "Drop zone P1" in panel.headline.text()
    user.choose(panel.choice, f"{titles.index('Condenser') + 1} of")
    until(user, lambda: panel.flight.currentValue() == 1)
    assert user.view.camera.focus[:2] == pytest.approx(inches(15, 11)[:2], abs=30)
    user.view.picture()
    labels = {getattr(mark, "text", None) for mark in user.view.subject.marks}
    assert {"Roof: Vantage, Accessible", "Body: Heavy", "Battlements: Light"} <= labels  # TER-36
    panel.stay.setInterval(1)
    user.click(panel.play)
    until(user, lambda: panel.headline.text() == "Terrain by type")
    user.tab(user.panel("Ruling"))
    assert not user.workbench.aids.by_type
