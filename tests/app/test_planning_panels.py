"""Planning a move and a deployment in the window, by clicks."""

import pytest

from driver import PATIENCE
from positions import figure, wall

pytestmark = pytest.mark.slow
ZONES = [
    {"name": "West", "area": [[0, 0], [120, 140]]},
    {"name": "East", "area": [[460, 0], [500, 140]]},
]


def finished(user, panel):
    user.qtbot.waitUntil(
        lambda: bool(panel.planner.map and panel.planner.map.progress == 1), timeout=PATIENCE
    )
    user.flush()


def ruled(user):
    user.qtbot.waitUntil(lambda: user.workbench.probe is not None, timeout=PATIENCE)
    user.flush()


def test_a_spot_in_reach_gives_its_path_and_ruling_and_a_side_is_deployed_in_cover(start):
    """CORE-4, CORE-34, SIGHT-35: a base is within 1" of the wall from x = 87.1."""
    figures = [figure("A", 20, 70), figure("B", 480, 70)]
    user = start(figures, [wall(125, 12, "light", y=(0, 140))], board=[500, 140], drop_zones=ZONES)
    reach, deploy = user.panel("Reach"), user.panel("Deploy")
    user.tab(reach)
    user.keys("2")
    user.choose(reach.mover, "A")
    user.click((104, 102, 0))  # it may not be finished yet
    ruled(user)
    assert reach.answer().phrase == "Can shoot: in the open"
    assert 'Reposition 4" of 6". A can shoot B.' in reach.text() and "Core rules" in reach.text()
    user.choose(reach.colours, "Who could")
    finished(user, reach)
    assert reach.answer().phrase == "Can be shot: in cover"
    user.choose(reach.order, "Conceal")
    finished(user, reach)
    assert reach.answer().phrase == "No shot found"
    assert "not proved" in reach.cautions()[0] and user["A"].order == "engage"

    user.tab(deploy)
    user.choose(deploy.roster, "red")
    finished(user, deploy)
    assert "1 of 1" in deploy.answer().phrase
    user.click((53, 114, 0))
    ruled(user)
    assert "B can shoot A" in deploy.text() and "Core rules" in deploy.text()
    user.click(deploy.place)
    assert user.at("A")[0] > 87.1 and user["A"].order == "conceal"
    assert deploy.planner.result.done
    user.keys("Ctrl+Z")
    assert user.at("A")[0] == 20
