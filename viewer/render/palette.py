"""Every colour that is not a miniature's paint."""

from viewer.table.table import Table
from viewer.table.terrain import Part, TerrainType

Rgb = tuple[int, int, int]


def rgb(text: str) -> Rgb:
    red, green, blue = bytes.fromhex(text.lstrip("#"))
    return red, green, blue


BACKGROUND, PANEL, TEXT, FAINT = map(rgb, ("20242b", "171a20", "eef0f3", "a3abb8"))
BOARD, BOARD_EDGE, BASE, FIGURE = map(rgb, ("77736a", "35322e", "4c463d", "b9bcc2"))
LINE, FAN, COVER, OBSCURING, BLOCKING = map(rgb, ("5cff8a", "4fd2ff", "ffb224", "b88cff", "ff5c54"))
LIT, ZONE, SECONDARY, SELECTED = map(rgb, ("ffffff", "ffe9a8", "ff8ad8", "ffe14d"))
OBJECTIVE, SMOKE = map(rgb, ("e8dfc2", "dfe4ea"))
ZONES = rgb("d9483b"), rgb("3f86e0")
YES, MIXED, NO = map(rgb, ("5fd98a", "ffc857", "ff7a72"))

_NAMED_SIDES = {"red": "d9483b", "blue": "3f86e0", "green": "3fae5a", "yellow": "e0c23f"}
_SIDES = ("3f86e0", "d9483b", "e0c23f", "3fae5a", "c45fc4")
_TYPES = (
    (TerrainType.BARRED, "7fa3ad"),
    (TerrainType.BLOCKING, "1d1d1f"),
    (TerrainType.EXPOSED, "8b949b"),
    (TerrainType.VANTAGE, "8f9ba6"),
    (TerrainType.HEAVY, "b9b2a3"),
    (TerrainType.LIGHT, "cdb98f"),
)


def of_side(side: str | None, table: Table) -> Rgb:
    """A side called by a colour has it; the others take what is left, in order."""
    if side is None:
        return FAINT
    sides = list(dict.fromkeys(each.side.casefold() for each in table.operatives if each.side))
    if side.casefold() in _NAMED_SIDES:
        return rgb(_NAMED_SIDES[side.casefold()])
    free = [each for each in _SIDES if each not in {_NAMED_SIDES.get(name) for name in sides}]
    unnamed = [name for name in sides if name not in _NAMED_SIDES]
    return rgb(free[unnamed.index(side.casefold()) % len(free)])


def is_gap(part: Part) -> bool:
    """Barred windows and Blocking gaps are mostly air, and are drawn see-through."""
    return TerrainType.BARRED in part.types or part.types == {TerrainType.BLOCKING}


def of_part(part: Part) -> Rgb:
    if part.colour:
        return rgb(part.colour)
    if part.door and not is_gap(part):
        return rgb("86593c")
    types = part.types if is_gap(part) else part.types - {TerrainType.BLOCKING}
    return rgb(next((colour for kind, colour in _TYPES if kind in types), "a5a5a0"))
