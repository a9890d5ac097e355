"""The dice on screen, the sides' colours and the wound bars."""

from dataclasses import replace

import numpy as np
from PIL import Image

from tabletop import Match, block, gun, shooting, unit
from viewer import api
from viewer.geometry.camera import Camera
from viewer.render import palette
from viewer.render.picture import Painter
from viewer.render.playback import overlay
from viewer.render.playback.animation import frame_of
from viewer.render.playback.timeline import Timeline

INCH = 25.4
ZONES = {
    "drop_zones": [
        {"name": "P1", "area": [[24, 0], [30, 22]]},
        {"name": "P2", "area": [[0, 0], [6, 22]]},
    ]
}

FROM_ABOVE = Camera(np.zeros(3), 1500, 90, 90)


def timeline_of(match):
    return Timeline(api.Record("game", match.game.scenario_text, 0, tuple(match.game.steps)))


def last_frame(match):
    timeline = timeline_of(match)
    return frame_of(timeline, timeline.clips[-1])


def has(image, colour):
    return bool((np.abs(np.asarray(image, int)[..., :3] - colour).max(axis=2) < 6).any())


def dice_card(match):
    ((card, _, _), *_) = overlay.cards(last_frame(match), FROM_ABOVE, (800, 600), 1.0)
    return card


def test_the_dice_leave_their_corner_when_they_would_cover_the_target():
    frame, size = last_frame(shooting(gun(rules="Rending, Piercing 1")).do(6411, 11)), (800, 600)

    def place(camera, taken=()):
        box = overlay.boxes(overlay.cards(frame, camera, size, 1.0, taken=taken))[0]
        return "left" if box[0] < 100 else "right", "top" if box[1] < 100 else "foot"

    middle = replace(FROM_ABOVE, focus=frame.subject.table.operative("B").body.bounds.mean(axis=0))
    aside = middle.panned(300, -240, size)
    assert place(middle) == ("right", "top")
    assert place(aside) == ("left", "top")
    assert place(aside, [(0, 0, 200, 80)]) == ("right", "foot")


def test_each_row_of_dice_has_its_side_and_the_rules_that_changed_it():
    attack, defence = last_frame(shooting(gun(rules="Rending, Piercing 1")).do(6411, 11)).dice
    assert (attack.side, attack.notes) == ("Red", ("Rending: one normal success becomes critical",))
    assert (defence.side, defence.notes) == ("Blue", ("Piercing 1: one defence die fewer",))


def test_a_six_is_gold_unless_the_target_is_obscured():
    """SIGHT-30."""
    assert has(dice_card(shooting().do(6411)), palette.MIXED)
    obscured = shooting(scene={"terrain": [block((12.9, 13.1), (9, 13), 0.8)]}).do(6411)
    assert obscured.events("shot")[0]["obscured"]
    assert not has(dice_card(obscured), palette.MIXED)


def test_a_side_keeps_its_colour_whichever_drop_zone_it_takes_and_gives_it_to_that_zone():
    for place in (0, 1):
        sides = {"name": "Pox"}, {"name": "Korps"}
        match = Match.from_the_start(*sides, ZONES, crit_op="Loot").until("drop zone")
        timeline = timeline_of(match.do(match.offered()[place]))
        first, last = (timeline.table(timeline.view(step)) for step in (0, -1))
        zones = {zone.name: palette.of_zone(zone, last) for zone in last.drop_zones}
        for side in match.state.sides:
            colour = palette.of_side(side.name, first)
            assert colour == palette.of_side(side.name, last) == zones[side.zone]


def test_a_wound_bar_is_not_drawn_through_a_wall():
    wall = {"terrain": [block((5, 15), (9, 9.3), 6)]}
    frame = last_frame(Match([unit("A", 10, wounds=5)], [unit("B", 25)], scene=wall))
    for heading, is_seen in ((90, False), (270, True)):
        image, camera = (
            Image.new("RGB", (200, 150)),
            Camera(np.array([10, 11, 0]) * INCH, 500, heading, 20),
        )
        Painter().paint(replace(overlay.with_wounds(frame), watched=None), camera, image)
        assert has(image, palette.YES) == is_seen


def test_a_wound_bar_is_not_drawn_over_a_wall_that_leaves_only_the_tip_of_its_figure_in_view():
    figure = Match([unit("A", 10)], [unit("B", 25)]).battle.geometry.table.operative("A")
    height = (figure.head.bounds.mean(axis=0)[2] + figure.miniature.height) / 2
    wall = {"terrain": [block((5, 15), (9, 9.3), height / INCH)]}
    frame = last_frame(Match([unit("A", 10, wounds=5)], [unit("B", 25)], scene=wall))
    image = Image.new("RGB", (200, 150))
    level = Camera(np.array([10 * INCH, 11 * INCH, height]), 500, 90, 0)
    Painter().paint(replace(overlay.with_wounds(frame), watched=None), level, image)
    assert not has(image, palette.YES)
