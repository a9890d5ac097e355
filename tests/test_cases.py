"""The positions in cases/, each of which cites its facts on its first line."""

import json
import math

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from positions import CASES
from viewer.api import check, load_scene, parse_scene


def turned(path, degrees):
    data = yaml.safe_load(path.read_text())
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    for key, angle in (("terrain", "rotate"), ("operatives", "facing"), ("markers", None)):
        for thing in data.get(key, []):
            x, y = thing["at"][0] - 381, thing["at"][1] - 280
            thing["at"][:2] = 381 + x * cos - y * sin, 280 + x * sin + y * cos
            if angle:
                thing[angle] = thing.get(angle, 0) + degrees
    return parse_scene(json.dumps(data))


def assert_holds(scene, path):
    expected = yaml.safe_load(path.read_text())["questions"][0]["expect"]
    (ruling,) = check(scene)
    assert {field: ruling[field] for field in expected} == expected
    assert ruling["proven"]
    assert (ruling["line"] is not None) == ruling["visible"]
    assert bool(ruling["blocked_by"]) != ruling["visible"]


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case_holds_as_written_and_turned(path):
    assert_holds(load_scene(path), path)
    for degrees in (45, 90, 203.7):
        assert_holds(turned(path, degrees), path)


@given(st.sampled_from(CASES), st.floats(-360, 360))
def test_case_holds_turned_by_any_angle(path, degrees):
    assert_holds(turned(path, degrees), path)
