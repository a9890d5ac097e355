"""Any map of a scene, from the module that makes its kind."""

from collections.abc import Iterator

from viewer.analysis.maps import mapping
from viewer.analysis.maps.sight_map import MapRequest, SightMap
from viewer.analysis.planning.deployment_map import DeploymentMap, DeploymentRequest
from viewer.analysis.planning.reach_map import ReachRequest
from viewer.formats.scenes.scene import Scene
from viewer.table.question import Question
from viewer.table.table import Table


def pictures(scene: Scene, request: MapRequest) -> Iterator[SightMap]:
    """Yields ever sharper versions of a map, of which the last is finished.

    Raises `ValueError` if the request doesn't fit the scene.
    """
    if isinstance(request, ReachRequest):
        from viewer.analysis.planning import reaching  # the rules of play are slow to load

        return reaching.scene_pictures(scene, request)
    if isinstance(request, DeploymentRequest):
        from viewer.analysis.planning import deploying, sides

        return deploying.pictures(sides.Sides(scene, request))
    return mapping.pictures(scene.table, request)


def shot_at(scene: Scene, found: SightMap, cell: int) -> tuple[Table, Question] | None:
    """The position that a cell of any of this scene's maps stands for."""
    if isinstance(found, DeploymentMap) and isinstance(found.request, DeploymentRequest):
        from viewer.analysis.planning.sides import Sides

        return Sides(scene, found.request).shot_at(found, cell)
    return found.shot_at(scene.table, cell)
