"""Moving in three dimensions: a checker that is the law, and a finder that obeys it."""

from viewer.rules.engine.movement.checking import check_move
from viewer.rules.engine.movement.fields import distance_field
from viewer.rules.engine.movement.moves import Increment, Limits, Move, Path
from viewer.rules.engine.movement.placement import placement_fault, standing_spots
from viewer.rules.engine.movement.preparing import prepare
from viewer.rules.engine.movement.reaching import Reach, cheapest_path, reach

__all__ = [
    "Increment",
    "Limits",
    "Move",
    "Path",
    "Reach",
    "cheapest_path",
    "check_move",
    "distance_field",
    "placement_fault",
    "prepare",
    "reach",
    "standing_spots",
]
