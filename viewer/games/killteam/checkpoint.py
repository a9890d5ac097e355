"""Keeping a copy of all that changes in a battle, so as to try something out and put it back."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from viewer.games.killteam.battle import Battle

Fields = dict[str, Any]


def changing_parts(battle: Battle) -> list[Any]:
    """Every object of a battle whose fields play may change."""
    state = battle.state
    holders: list[Any] = [*state.sides, *state.operatives, *state.markers]
    changes = (change for operative in state.operatives for change in operative.apl_changes)
    parts = [battle, state, *holders, *(holder.tokens for holder in holders), *changes]
    return [*parts, *battle.rules, *battle.action_stack, *filter(None, [state.activation])]


def copied(fields: Fields) -> Fields:
    """An object's fields, with copies of its lists, dicts and sets."""
    return {
        name: value.copy() if isinstance(value, list | dict | set) else value
        for name, value in fields.items()
    }


class Checkpoint:
    """A battle as it stood at one moment."""

    def __init__(self, battle: Battle) -> None:
        self._fields = [(part, copied(vars(part))) for part in changing_parts(battle)]

    def restore(self) -> None:
        """Go back to that moment. Use it only while `supposing`."""
        for part, fields in self._fields:
            part.__dict__ = copied(fields)


@contextmanager
def supposing(battle: Battle, *more: Any) -> Iterator[None]:
    """Let the block change the battle, and any `more` objects, and then put them back."""
    # Rules in mid-flow hold the battle's own lists, so the block is given copies.
    own = [(part, vars(part)) for part in (*changing_parts(battle), *more)]
    for part, fields in own:
        part.__dict__ = copied(fields)
    try:
        yield
    finally:
        for part, fields in own:
            part.__dict__ = fields
