"""Settings for the rules on which players really differ."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Readings:
    head: Literal["any", "centre"] = "any"  # SIGHT-Q2
    facing: Literal["rim", "disc"] = "rim"  # SIGHT-Q4
    same_level: Literal["3d", "top-down"] = "3d"  # SIGHT-Q5
    floor_cover: Literal["crossed", "always"] = "crossed"  # SIGHT-Q6
    cover_reach: Literal["crossing", "part"] = "crossing"  # SIGHT-Q7
    zones: Literal["round", "upright"] = "round"  # SIGHT-Q9
    ramparts: bool = False  # SIGHT-52
