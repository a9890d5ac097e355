"""The dice of the classic game (CL-3). Each roll is a decision, and is told in the log."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.state import Unit
from viewer.games.engine import dice
from viewer.games.engine.decisions import Flow


def _listed(faces: list[int]) -> str:
    return " ".join(map(str, faces))


def roll(
    battle: ClassicBattle,
    side: int,
    count: int,
    kind: str,
    title: str,
    needed: int | None = None,
    key: str = "",
) -> Flow[list[int]]:
    """Rolls D6s, and tells their faces in the log.

    The `key` says what each die is for, to whoever types them in.
    """
    prompt = f"{title}, needing {needed}+" if needed else title
    if faces := (yield from dice.roll(side, count, kind, prompt + key)):
        battle.say(
            "roll", f"{prompt}: {_listed(faces)}.", faces=faces[:], title=title, needed=needed
        )
    return faces


def for_each(
    battle: ClassicBattle, side: int, units: Sequence[Unit], kind: str, title: str, needed: int
) -> Flow[list[int]]:
    """Rolls one die for each unit, in this order."""
    order = f" ({', '.join(unit.name for unit in units)})"
    return roll(battle, side, len(units), kind, title, needed, order)


def total(battle: ClassicBattle, side: int, count: int, kind: str, title: str) -> Flow[int]:
    """Rolls D6s, and gives their sum."""
    return sum((yield from roll(battle, side, count, kind, title)))


def d3(battle: ClassicBattle, side: int, kind: str, title: str, count: int = 1) -> Flow[int]:
    """Rolls D3s, and gives their sum."""
    title += " (D3)" * ("D3" not in title)
    faces = yield from roll(battle, side, count, kind, title, key=": roll a D6 for each D3")
    if faces:  # the log shows a D6's faces, and so says what they come to
        halves = _listed([(face + 1) // 2 for face in faces])
        told = battle.events[-1]
        battle.events[-1] = replace(told, text=f"{told.text[:-1]}, which counts as {halves}.")
    return sum((face + 1) // 2 for face in faces)


def again(
    battle: ClassicBattle,
    side: int,
    faces: list[int],
    which: Callable[[int], bool],
    title: str,
    needed: int | None = None,
) -> Flow[list[int]]:
    """The faces with some of them re-rolled, in their places. No die is re-rolled twice."""
    count = sum(map(which, faces))
    new = iter((yield from roll(battle, side, count, "re-roll", f"{title}, re-rolled", needed)))
    return [next(new) if which(face) else face for face in faces]


def one_of(battle: ClassicBattle, side: int, count: int, kind: str, title: str) -> Flow[int]:
    """Rolls a number from 0 to `count` - 1, evenly.

    Dice that would favour some are rolled again.
    """
    size = next(digits for digits in range(9) if 6**digits >= count)
    share = 6**size // count
    while True:
        faces = yield from dice.roll(side, size, kind, title)
        value = sum((face - 1) * 6**place for place, face in enumerate(faces)) // share
        if value < count:
            return int(value)


def shares(battle: ClassicBattle, side: int, hits: int, units: Sequence[Unit]) -> Flow[list[int]]:
    """Rolls how many hits each unit takes, when each hit falls on any of them with equal chance."""
    counts, width = [0] * len(units), 6 // len(units)
    if len(units) == 1:
        return [hits]
    for _ in range(0 if width else hits):
        counts[(yield from one_of(battle, side, len(units), "share", "Whom a hit falls on"))] += 1
    spans = (range(width * index + 1, width * (index + 1) + 1) for index in range(len(units)))
    key = ", ".join(
        f"{' '.join(map(str, span))} {u.name}" for span, u in zip(spans, units, strict=True)
    )
    while left := hits - sum(counts):
        for face in (yield from roll(battle, side, left, "share", "Who is hit", None, f" ({key})")):
            if face <= width * len(units):  # the others are rolled again
                counts[(face - 1) // width] += 1
    return counts


def scatter(battle: ClassicBattle, side: int, title: str) -> Flow[float | None]:
    """Rolls the scatter die: the arrow's bearing in degrees, or None for a Hit.

    Three D6 stand for the scatter die. The first is a Hit on a 5 or 6, and otherwise gives the
    quarter of the circle; the others choose among 36 directions in it.
    """
    prompt = f"{title}: the scatter die (three D6; a Hit if the first is 5 or 6)"
    first, second, third = yield from dice.roll(side, 3, "scatter", prompt)
    return None if first > 4 else 90.0 * (first - 1) + 15 * (second - 1) + 2.5 * (third - 1)
