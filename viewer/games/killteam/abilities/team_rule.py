"""What the rules of every team draw on."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from viewer.games.engine.decisions import Flow, Option, choose
from viewer.games.killteam import ploys
from viewer.games.killteam.hooks import Ability, Effect, Modifiable
from viewer.games.killteam.rosters import Recruit
from viewer.games.killteam.rule import SideRule
from viewer.games.killteam.state import OperativeState, Phase
from viewer.geometry.units import INCH
from viewer.table.weapons import Weapon


class TeamRule(SideRule):
    """The base of a team's rules, which apply to its player's operatives with its `keyword`."""

    keyword: str
    armoury: tuple[Weapon, ...] = ()  # the weapons that its rules may give
    in_play_only: tuple[Recruit, ...] = ()  # the models that its rules may bring
    enemy_tokens: frozenset[str] = frozenset()  # only for enemies, so they bear no side's name
    quiet_tokens: frozenset[str] = frozenset()  # folded; the log leaves them out

    def is_friend(self, operative: OperativeState, *words: str) -> bool:
        """Whether it is of this team, with one of these keywords or abilities if any are given."""
        is_own = operative.player == self.player and operative.has(self.keyword)
        return is_own and (not words or operative.has(*words))

    def is_enemy(self, operative: OperativeState) -> bool:
        return operative.player != self.player

    def friends(self, *words: str) -> list[OperativeState]:
        """Those on the table for whom `is_friend` holds."""
        return [
            operative
            for operative in self.battle.team(self.player)
            if self.is_friend(operative, *words)
        ]

    def enemies(self) -> list[OperativeState]:
        return self.battle.team(1 - self.player)

    def in_force(self, ploy: str) -> bool:
        """Whether this side has used the ploy in this turning point."""
        return ploy in self.side.tokens

    def is_close(self, friends: Iterable[OperativeState], inches: float, count: int = 1) -> bool:
        """Whether so many of them are about this near to an enemy. For advice only."""
        enemies, across = self.enemies(), self.geometry.across
        return sum(any(across(a, b) <= inches * INCH for b in enemies) for a in friends) >= count

    def strategy_ploy(
        self,
        name: str,
        advised: Callable[[], bool],
        effect: Callable[[], Effect] = lambda: None,
        check: Callable[[], str | None] = lambda: None,
    ) -> Ability:
        """A strategy ploy of this side, as a gambit to offer."""
        terms = effect, check, advised
        return ploys.as_ability(self.battle, self.player, name, Phase.STRATEGY, *terms)

    def offer(
        self, ploy: str, purpose: str, subject: Any, advised: bool, spare_cp: int = 0
    ) -> Flow[bool]:
        """Ask whether this side uses a firefight ploy now, and pay for it if so."""
        return ploys.offer(self.battle, self.player, ploy, purpose, subject, advised, spare_cp)

    def can_pay(self, ploy: str) -> bool:
        """Whether this side may use the firefight ploy now."""
        return not ploys.why_not(self.battle, self.player, ploy)

    def follow_in_group(
        self, operative: OperativeState, following: Modifiable, groups: Sequence[str]
    ) -> Flow[None]:
        """Pick a ready friend of the same group to activate next (GPX-20, DK-34)."""
        own = [group for group in groups if self.is_friend(operative, group)]
        if own and (ready := [other for other in self.friends(*own) if other.ready]):
            options = [Option(other.name, other) for other in ready]
            prompt = f"Who activates after {operative.name}?"
            following.value = yield from choose(self.player, "activate", prompt, options)
