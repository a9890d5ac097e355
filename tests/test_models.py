"""The shipped datacards and miniatures."""

from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageDraw

from viewer.table.files.figures import load_model

# GPX-4 to 12, DK-6, DK-15: Move, Save, Wounds, base, and how many weapon profiles.
FACTS = {
    "gellerpox/vulgrar-thrice-cursed": (5, 5, 21, 40, 3),
    "gellerpox/bloatspawn": (5, 5, 20, 40, 3),
    "gellerpox/fleshscreamer": (5, 5, 20, 40, 2),
    "gellerpox/lumberghast": (5, 5, 20, 40, 1),
    "gellerpox/mutant": (5, 5, 7, 25, 3),
    "gellerpox/glitchling": (6, 6, 3, 25, 2),
    "gellerpox/cursemite": (6, 6, 2, 25, 1),
    "gellerpox/eyestinger-swarm": (6, 6, 2, 25, 2),
    "gellerpox/sludge-grub": (4, 6, 2, 25, 2),
    "death-korps/trooper": (6, 5, 7, 25, 2),
}


@pytest.mark.parametrize("name", FACTS)
def test_a_datacard_has_its_facts(name):
    """SIGHT-44, SIGHT-45, SIGHT-46."""
    card, miniature = load_model(name)
    base = 2 * miniature.base_radii[0]
    assert (round(card.move / 25.4), card.save, card.wounds, base, len(card.weapons)) == FACTS[name]
    assert ("no light cover" in card.traits) == (base == 40)
    assert ("small" in card.traits) == name.endswith("glitchling")
    assert miniature.solid.bounds[0, 2] == pytest.approx(miniature.base_height, abs=0.3)


def outline(name, axis):
    image = Image.new("1", (160, 160))
    for triangle in load_model(name)[1].solid.triangles[:, :, [axis, 2]] * 2 + [80, 0]:
        ImageDraw.Draw(image).polygon(triangle.ravel().tolist(), 1)
    return np.array(image)


@pytest.mark.parametrize("axis", [0, 1])
def test_no_two_miniatures_share_an_outline(axis):
    outlines = {name: outline(name, axis) for name in FACTS}
    for a, b in combinations(outlines.values(), 2):
        assert (a & b).sum() / (a | b).sum() < 0.75
