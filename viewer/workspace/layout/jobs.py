"""What is asked of the worker that studies layouts, and what comes back."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any

from viewer.analysis.maps.sight_map import MapRequest
from viewer.formats.scenes.specs import SceneFile
from viewer.geometry.units import Tape


class LayoutTask(Enum):
    """A job that needs nothing but the scene."""

    FAULTS = auto()
    AUDIT = auto()
    DOSSIER = auto()


@dataclass(frozen=True)
class ShotJob:
    """A full ruling on the shot of one cell of a map."""

    sight_map: bytes  # pickled, so that a copy of the job is equal to it
    cell: int


Job = MapRequest | LayoutTask | ShotJob


@dataclass(frozen=True)
class JobRequest:
    """All the jobs that are wanted. One under way goes on if it is among them, and stops if not."""

    edition: int  # goes up when the table changes; its replies carry it
    jobs: tuple[Job, ...]  # the most urgent first
    opening: int  # goes up when another file is opened
    name: str
    folder: Path
    tape: Tape
    spec: SceneFile | None  # None if it is as before


@dataclass(frozen=True, eq=False)
class JobResult:
    """How far a job has got."""

    value: Any = None  # so far
    done: bool = False
    fault: str | None = None
