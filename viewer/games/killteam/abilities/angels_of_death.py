"""The Angels of Death's rules that are one of a kind."""

from collections.abc import Iterator
from functools import partial

from viewer.games.engine.decisions import Flow, Option, choose, confirm
from viewer.games.killteam import ploys
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.abilities.vocabulary.situation import FOR_NOW
from viewer.games.killteam.hooks import Ability
from viewer.games.killteam.state import OperativeState, Phase, Until

_PLOY, _WARFARE, _LEADER = "Combat Doctrine", "Doctrine Warfare", "Heroic Leader"
_DEVASTATOR, _TACTICAL, _ASSAULT = "Devastator", "Tactical", "Assault"


class CombatDoctrine(TeamRule):
    """Offers Combat Doctrine, which a sergeant makes free and a captain lets be used late."""

    keyword = "Angel of Death"

    def _is_free(self, doctrine: str) -> bool:
        if f"{_WARFARE}: {doctrine} used" in self.side.tokens:
            return False
        return any(
            doctrine in (_TACTICAL, _ASSAULT if one.has("Assault Intercessor") else _DEVASTATOR)
            for one in self.friends(_WARFARE)
        )

    def _why_not(self, doctrine: str) -> str | None:
        free = self._is_free(doctrine)
        return ploys.why_not(self.battle, self.player, _PLOY, self.state.phase, free)

    def _options(self) -> list[Option[str]]:
        """The doctrines, that which suits the distance to the enemy first."""
        friends = self.friends()
        suited = _TACTICAL if self.is_close(friends, 9, 3) else _DEVASTATOR
        suited = _ASSAULT if self.is_close(friends, 3, 2) else suited
        every = dict.fromkeys((suited, _DEVASTATOR, _TACTICAL, _ASSAULT))
        return [Option(doctrine, doctrine, partial(self._why_not, doctrine)) for doctrine in every]

    def _why_none(self) -> str | None:
        options = self._options()
        return options[0].why_not if all(option.why_not for option in options) else None

    def _use(self) -> Flow[None]:
        battle, player = self.battle, self.player
        doctrine = yield from choose(
            player, "doctrine", f"{_PLOY}: which doctrine?", self._options()
        )
        cp = ploys.cost(battle, player, _PLOY)
        free = cp > 0 and self._is_free(doctrine)
        if free and self.side.cp >= cp:
            free = yield from confirm(player, _WARFARE, f"Does {_WARFARE} make {_PLOY} free?")
        if free:
            self.side.tokens.put(f"{_WARFARE}: {doctrine} used")
        ploys.pay(battle, player, _PLOY, free)
        self.side.tokens.put(f"doctrine{FOR_NOW}", Until.TURNING_POINT, doctrine)
        battle.say("rule", f"{_PLOY}: {self.side.name} takes {doctrine}.", rule=_PLOY)

    def gambits(self, player: int) -> Iterator[Ability]:
        if player == self.player:
            cp = ploys.cost(self.battle, player, _PLOY)
            yield Ability(
                _PLOY, self._use, self._why_none, lambda: self.state.turning_point > 1, cp
            )

    def activated(self, operative: OperativeState) -> Flow[None]:
        if not self.is_friend(operative) or self.state.phase is not Phase.FIREFIGHT:
            return
        for captain in self.friends(_LEADER):
            is_able = f"{_LEADER} used" not in captain.tokens and not self.battle.engaging(captain)
            if is_able and not self._why_none():
                prompt = f"Use {_PLOY} now, with {_LEADER}?"
                advised = self.side.cp > 1 and self.is_close([operative], 12)
                if (yield from confirm(self.player, _LEADER, prompt, operative, advised)):
                    captain.tokens.put(f"{_LEADER} used", Until.TURNING_POINT)
                    yield from self._use()


RULES = (CombatDoctrine,)
