"""An action as rules, players and bots see it. `actions/` has the ones that can be performed."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from viewer.games.engine.decisions import Flow
from viewer.games.killteam.state import Activation, OperativeState

Kind = Literal["universal", "unique", "mission"]


class Action(ABC):
    """One action, as one operative might perform it now. Write a new one as a `BattleAction`."""

    name: str
    ap = 1
    kind: Kind = "universal"
    treated_as: str | None = None
    rules_out: tuple[str, ...] = ()  # actions that can't share an activation with it
    in_melee = False  # whether it may be performed in enemy control range
    psychic = False
    rolls_at_a_point = False  # it is declared with a place, and rolls dice for those near it
    leap = 0.0  # how far away it sets the operative up again

    def __init__(self, operative: OperativeState, activation: Activation) -> None:
        self.operative, self.activation = operative, activation
        self.free = False  # granted by a rule
        self.granted_by = ""  # the name of that rule, if it has said
        self.again = False  # it ignores action restrictions
        self.regardless = False  # it ignores those between different actions too
        self.committed = False  # it can't be taken back
        self.against: OperativeState | None = None  # the one enemy that a rule lets it attack

    @property
    def key(self) -> str:
        """How a player names it."""
        return self.name

    @property
    def names(self) -> list[str]:
        """Its own name, then that of the action that it is treated as."""
        return [self.name, self.treated_as] if self.treated_as else [self.name]

    def counts_as(self, *names: str) -> bool:
        """Whether it is one of these actions, or is treated as one."""
        return self.name in names or self.treated_as in names

    def cost_notes(self) -> list[str]:
        """A line for each rule that changes its AP."""
        return []

    def worth(self) -> float | None:
        """What a bot gains by it now, in about victory points, where its rule says so."""
        return None

    @abstractmethod
    def cost(self) -> int:
        """Its AP, after every rule."""

    @abstractmethod
    def why_not(self) -> str | None:
        """Why it can't be performed now, or None if it can."""

    @abstractmethod
    def perform(self) -> Flow[bool]:
        """Ask for its choices, pay for it and resolve it. False if it was taken back."""


def granted(action: Action, again: bool = False, committed: bool = False, by: str = "") -> Action:
    """The same action, made free by the rule of this name.

    `again` lifts action restrictions; `committed` bars Back.
    """
    action.free, action.again, action.committed = True, again, committed
    action.granted_by = by or action.granted_by
    return action


@dataclass(eq=False)
class ActionContext:
    """An action in progress. One with no action stands for all the time between them."""

    action: Action | None = None
    plan: Any = None
    prevented: bool = False  # its AP is lost
    targets: list[OperativeState] = field(default_factory=list)
    linked: list[OperativeState] = field(default_factory=list)  # in control range for its length
    marks: list[tuple[str, OperativeState]] = field(default_factory=list)  # for rules to remember
    spared: list[OperativeState] = field(default_factory=list)  # it can't incapacitate these
    afterwards: list[Callable[[], Flow[None]]] = field(default_factory=list)  # once it is over
