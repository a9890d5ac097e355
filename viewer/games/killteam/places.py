"""Decisions whose answer is a place or a path. These are checked, since they can't be listed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from shapely.geometry.base import BaseGeometry

from viewer.games.engine.decisions import Answer, Decision, IllegalChoiceError
from viewer.games.engine.views import is_number
from viewer.games.killteam.movement import Limits, Move, Reach, check_move, placement_fault, reach
from viewer.geometry.arrays import Point
from viewer.geometry.solid import Pose
from viewer.table.operatives import Operative
from viewer.table.table import Table
from viewer.table.wording import sentence

_LONGEST_PATH = 100  # increments


def _point(answer: Answer) -> Point:
    is_listed = isinstance(answer, list | tuple) and len(answer) in (2, 3)
    if not is_listed or not all(map(is_number, answer)):
        raise IllegalChoiceError("Give a point as [x, y] or [x, y, z], in millimetres.")
    x, y, z = (float(length) for length in (*answer, 0)[:3])
    return x, y, z


def _parts(answer: Answer, usual: str, keys: Sequence[str]) -> dict[str, Answer]:
    parts = answer if isinstance(answer, dict) else {usual: answer}
    if len(set(parts) - {"facing"}) != 1 or not set(parts) <= {*keys, "facing"}:
        raise IllegalChoiceError(f"Give {' or '.join(map(repr, keys))}, and 'facing' if you like.")
    if not is_number(parts.get("facing", 0)):
        raise IllegalChoiceError("Give the facing in degrees.")
    return parts


def answer_for(pose: Pose) -> Answer:
    """The answer to a `Placing` that puts something at this pose."""
    return {"at": list(pose.at), "facing": pose.degrees}


@dataclass(kw_only=True, eq=False)
class Placing(Decision[Pose | None]):
    """Where to put something: `[x, y, z]`, `{"at": [...], "facing": 90}`, or None for nowhere."""

    fault: Callable[[Pose], str | None]
    candidates: Callable[[], Iterable[Pose]]  # places worth trying; some may be illegal
    facing: float = 0.0
    optional: bool = False
    area: Callable[[], BaseGeometry] | None = None  # in reach of its middle, if not all free

    def legal(self) -> Iterator[Pose]:
        """The suggested places that the rules allow."""
        return (pose for pose in self.candidates() if not self.fault(pose))

    def read(self, answer: Answer) -> tuple[Answer, Pose | None]:
        if answer is None:
            if not self.optional and next(self.legal(), None):
                raise IllegalChoiceError("It has to be placed. Give a point.")
            return None, None
        parts = _parts(answer, "at", ["at"])
        pose = Pose(_point(parts["at"]), float(parts.get("facing", self.facing)))
        if fault := self.fault(pose):
            raise IllegalChoiceError(sentence(fault))
        return answer_for(pose), pose

    def default(self) -> Answer:
        pose = next(self.legal(), None)
        return pose and answer_for(pose)


@dataclass(frozen=True, eq=False)
class MoveTerms:
    """One set of terms on which a move may be made."""

    limits: Limits
    end_fault: Callable[[Point], str | None] = lambda _: None
    rule: str = ""  # that offers them, if they are not the action's own


@dataclass(frozen=True)
class Route:
    """A checked move, with the terms that it met and the way that the figure faces."""

    move: Move
    terms: MoveTerms
    facing: float


@dataclass(kw_only=True, eq=False)
class Moving(Decision[Route | None]):
    """Where an operative moves.

    The answer is a list of points, `{"to": point}` for the cheapest path, or None to take the move
    back.

    `{"path": [...], "facing": 90}` turns the figure before it sets off.
    """

    table: Table
    figure: Operative
    alternatives: Sequence[MoveTerms]  # a path need satisfy only one

    @cached_property
    def _reaches(self) -> dict[MoveTerms, Reach]:
        return {}

    def reach(self, terms: MoveTerms) -> Reach:
        """All that the figure can reach on these terms."""
        if terms not in self._reaches:
            self._reaches[terms] = reach(self.table, self.figure, terms.limits)
        return self._reaches[terms]

    def path_to(self, point: Point) -> list[list[float]] | None:
        """The cheapest path found to a point, on the first terms that allow one."""
        for terms in self.alternatives:
            path = None if terms.end_fault(point) else self.reach(terms).path_to(point)
            if path is not None:
                return [list(corner) for corner in path]
        return None

    def read(self, answer: Answer) -> tuple[Answer, Route | None]:
        if answer is None:
            return None, None
        parts = _parts(answer, "path", ["path", "to"])
        if "to" in parts:  # with no way there, the straight path supplies the reason
            goal = _point(parts["to"])
            found = self.path_to(goal)
            parts = {**parts, "path": [goal] if found is None else found}
        if not isinstance(parts["path"], list | tuple) or len(parts["path"]) > _LONGEST_PATH:
            raise IllegalChoiceError(f"Give a path as a list of up to {_LONGEST_PATH} points.")
        path = [_point(corner) for corner in parts["path"]]
        figure, facing = self.figure, float(parts.get("facing", self.figure.pose.degrees))
        if facing != figure.pose.degrees:
            figure = figure.moved(Pose(figure.pose.at, facing))
            if not figure.base.is_round:
                no_room = placement_fault(self.table, figure, figure.pose.at)
                if no_room:
                    raise IllegalChoiceError(sentence(f"it can't turn there: {no_room}"))
        table, faults = self.table if figure is self.figure else self.table.having(figure), []
        for terms in self.alternatives:
            try:
                move = check_move(table, figure, path, terms.limits)
            except ValueError as error:
                faults.append(str(error))
                continue
            if not (fault := terms.end_fault(move.end)):
                recorded = {"path": [list(corner) for corner in path], "facing": facing}
                return recorded, Route(move, terms, facing)
            faults.insert(0, fault)
        raise IllegalChoiceError(sentence(faults[0]))

    def default(self) -> Answer:
        return None
