"""Choices that dice hang on, which keep what is needed to work out their odds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from viewer.games.engine.decisions import Flow, Option, Pick, settle

T = TypeVar("T")


@dataclass(kw_only=True, eq=False)
class DiceChoice(Pick[T]):
    """A pick with the `basis` of its odds, which `odds.choices` reads by its kind."""

    basis: Any


def weigh(
    player: int,
    kind: str,
    prompt: str,
    options: Sequence[Option[T]],
    subject: Any,
    basis: Any,
    advice: Callable[[], str] | None = None,
) -> Flow[T]:
    """Has a player pick one of these options, unless only one is legal."""
    return settle(
        DiceChoice(
            kind=kind,
            player=player,
            prompt=prompt,
            options=options,
            subject=subject,
            advice=advice,
            basis=basis,
        )
    )
