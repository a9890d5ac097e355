"""The dice of the classic game (CL-3). Each roll is a decision, and is told in the log."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from viewer.rules.engine import dice
from viewer.rules.engine.decisions import Flow

if TYPE_CHECKING:
    from viewer.rules.classic.battle import Battle


def _listed(faces: list[int]) -> str:
    return " ".join(map(str, faces))


def roll(
    battle: "Battle", side: int, count: int, kind: str, title: str, needed: int | None = None
) -> Flow[list[int]]:
    prompt = f"{title}, needing {needed}+" if needed else title
    if faces := (yield from dice.roll(side, count, kind, prompt)):
        battle.say(
            "roll", f"{prompt}: {_listed(faces)}.", faces=faces[:], title=title, needed=needed
        )
    return faces


def total(battle: "Battle", side: int, count: int, kind: str, title: str) -> Flow[int]:
    return sum((yield from roll(battle, side, count, kind, title)))


def d3(battle: "Battle", side: int, kind: str, title: str, count: int = 1) -> Flow[int]:
    faces = yield from roll(battle, side, count, kind, f"{title} (a D6 for each D3)")
    return sum((face + 1) // 2 for face in faces)


def again(
    battle: "Battle",
    side: int,
    faces: list[int],
    which: Callable[[int], bool],
    title: str,
    needed: int | None = None,
) -> Flow[list[int]]:
    """With some of them re-rolled, in their places. No die is re-rolled twice."""
    count = sum(map(which, faces))
    new = iter((yield from roll(battle, side, count, "re-roll", f"{title}, re-rolled", needed)))
    return [next(new) if which(each) else each for each in faces]


def one_of(battle: "Battle", side: int, count: int, kind: str, title: str) -> Flow[int]:
    """From 0 to `count` - 1, evenly. Dice that would favour some are rolled again."""
    size = next(each for each in range(9) if 6**each >= count)
    share = 6**size // count
    while True:
        faces = yield from dice.roll(side, size, kind, title)
        value = sum((face - 1) * 6**place for place, face in enumerate(faces)) // share
        if value < count:
            return int(value)


def scatter(battle: "Battle", side: int, title: str) -> Flow[float | None]:
    """The arrow's bearing in degrees, or None for a Hit.

    Three D6 stand for the scatter die. The first is a Hit on a 5 or 6, and otherwise gives the
    quarter of the circle; the others choose among 36 directions in it.
    """
    prompt = f"{title}: the scatter die (three D6; a Hit if the first is 5 or 6)"
    first, second, third = yield from dice.roll(side, 3, "scatter", prompt)
    return None if first > 4 else 90.0 * (first - 1) + 15 * (second - 1) + 2.5 * (third - 1)
