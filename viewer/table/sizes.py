"""What a player can measure on a real piece of terrain."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PieceSize:
    """Something that a player can measure on the real piece, from the piece's origin."""

    name: str
    axis: int
    listed: float  # as the kit has it
    measured: float | None
    estimated: bool
    parts: frozenset[str]  # the folded names of those that it shapes; all, if empty

    @property
    def length(self) -> float:
        return self.listed if self.measured is None else self.measured

    @property
    def is_doubtful(self) -> bool:
        return self.estimated and self.measured is None
