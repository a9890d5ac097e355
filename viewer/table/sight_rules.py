"""Team rules that bear on sight, as data. `sight/teams/` applies them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal

from viewer.table.errors import letters

TOKEN_PREFIX = "sight:"  # in a game, a token `sight: NAME` ticks the rule of that name
When = Literal["always", "ploy", "equipment", "option", "action", "token", "marker", "choice"]
Party = Literal["holder", "enemy"]  # the one that the rule helps, and the other end of the shot
Whereabouts = Literal["by heavy or under vantage", "in shadow", "heavy in control range"]


class Mechanism(StrEnum):
    """What a rule does to a ruling. docs/team-sight-rules.md describes each."""

    SAFE_IN_COVER = "safe in cover"
    NO_LIGHT_COVER = "no light cover"
    LARGE_TERRAIN_ONLY = "large terrain only"
    UNSEEN = "unseen"
    NOT_SELECTABLE = "not selectable"
    SCREENED = "screened"
    LIGHT_COVER = "light cover"
    OBSCURED = "obscured"
    LIGHT_OBSCURES = "light obscures"
    BODYGUARD = "bodyguard"
    BETTER_SAVE = "better save"
    EXTRA_SAVE = "extra save"
    EXTRA_HEAVY_SAVE = "extra heavy save"
    EXTRA_CRITICAL_SAVE = "extra critical save"
    CRITICAL_SAVE = "critical save"
    CRITICAL_SAVES = "critical saves"
    FREE_SAVE = "free save"
    SAVE_WITHOUT_COVER = "save without cover"
    IGNORES_SATURATE = "ignores saturate"
    DEFENCE_NOTE = "defence note"
    OVERLOOKED = "overlooked"
    # From here on, the holder is the shooter.
    SEEK = "seek"
    SEEK_LIGHT = "seek light"
    SATURATE = "saturate"
    SILENT = "silent"
    DENIES_COVER = "denies cover"
    NEAREST_ONLY = "nearest only"
    NEVER_OBSCURED = "never obscured"
    PAST_FRIENDS = "past friends"
    WHILE_ENGAGED = "while engaged"
    AT_ENGAGED = "at engaged"
    VIEWPOINT = "viewpoint"
    COVER_VIEWPOINT = "cover viewpoint"
    HIGHER = "higher"
    FROM_ABOVE = "from above"
    BLAST_ROUND_SHOOTER = "blast round shooter"
    HITS_SHOOTER = "hits shooter"
    ROUND_MARKER = "round marker"
    WHOLLY_ROUND_MARKER = "wholly round marker"
    BLAST_ROUND_FRIEND = "blast round friend"
    STRIP = "strip"
    BEAM = "beam"
    ONLY_TARGET = "only target"
    POINT_BLANK = "point blank"
    NO_SEEK_LIGHT = "no seek light"
    MELEE_SHOOTS = "melee shoots"
    LONGER_SUPPORT = "longer support"
    FIGHT_REACH = "fight reach"
    MARKER_REACH = "marker reach"
    NO_RANGE = "no range"
    RANGE = "range"
    LONGER_RANGE = "longer range"
    WIDER_BLAST = "wider blast"
    ATTACK_NOTE = "attack note"


_ALL = list(Mechanism)
_SHOOTING = frozenset(_ALL[_ALL.index(Mechanism.SEEK) :])


@dataclass(frozen=True)
class KeywordFilter:
    """Operatives with every keyword of any one set, or anyone if there is no set; less `but`."""

    sets: tuple[frozenset[str], ...] = ()
    but: frozenset[str] = frozenset()

    def admits(self, keywords: Iterable[str]) -> bool:
        """Whether an operative with these keywords is one of them."""
        own = set(map(letters, keywords))
        return own.isdisjoint(self.but) and (not self.sets or any(map(own.issuperset, self.sets)))


@dataclass(frozen=True)
class RuleBearer:
    """The friend that a rule works through, and what must be true of it."""

    who: KeywordFilter
    near: Party = "holder"
    within: float | None = None
    sees: tuple[Party, ...] = ()
    seen: bool = False  # by the holder
    other: bool = False  # the holder can't be its own source
    unengaged: bool = False
    engage_order: bool = False
    support: bool = False  # a Comms Device lengthens `within`


@dataclass(frozen=True, eq=False)
class SightRule:
    """One team rule, or one clause of it. Lengths are in millimetres."""

    name: str
    team: str
    team_keyword: str
    when: When
    says: str
    does: tuple[Mechanism, ...]
    who: KeywordFilter = KeywordFilter()
    ticked_on: Literal["holder", "enemy", "source"] = "holder"
    lasts: bool = False  # an item or an option that is in force all battle, once it is selected
    amount: float = 0.0  # the mechanism's height or distance
    centre: tuple[str, ...] = ()  # words of the marker's name, or the friend's keywords
    # All that follows must hold.
    concealed: bool = False
    within: float | None = None  # between shooter and target
    beyond: float | None = None
    weapons: tuple[str, ...] = ()  # words of a profile's name
    but_weapons: tuple[str, ...] = ()
    weapon_rule: str | None = None
    no_splash: bool = False  # the weapon has no Blast, nor Devastating with a distance
    whereabouts: Whereabouts | None = None
    no_enemy_within: float | None = None
    unseen_within: float | None = None
    needs: str | None = None  # another tick on the holder
    source: RuleBearer | None = None

    @cached_property
    def tick(self) -> str:
        """Its name as `Operative.ticks` holds it."""
        return letters(self.name)

    @cached_property
    def is_always_on(self) -> bool:
        """Whether it needs no tick."""
        return self.when == "always"

    @cached_property
    def helps_shooter(self) -> bool:
        """Whether its holder is the one that shoots, and not the one that is shot."""
        return self.does[0] in _SHOOTING

    @cached_property
    def asks_weapon(self) -> bool:
        """Whether it holds for some weapons only."""
        return bool(self.weapons or self.but_weapons or self.weapon_rule or self.no_splash)

    def names_weapon(self, weapon: str) -> bool:
        """Whether a profile of this name is among those that it holds for."""
        name = letters(weapon)
        is_listed = not self.weapons or any(word in name for word in self.weapons)
        return is_listed and not any(word in name for word in self.but_weapons)

    @cached_property
    def asks_surroundings(self) -> bool:
        """Whether it turns on other operatives, or on terrain that need not intervene."""
        return any((self.source, self.whereabouts, self.no_enemy_within, self.unseen_within))

    @cached_property
    def asks_position(self) -> bool:
        """Whether it turns on where anyone stands."""
        return self.asks_surroundings or self.within is not None or self.beyond is not None


def ticks_among(tokens: Iterable[str]) -> frozenset[str]:
    """The ticks that a game's tokens stand for."""
    own = (token for token in tokens if token.startswith(TOKEN_PREFIX))
    return frozenset(letters(token.removeprefix(TOKEN_PREFIX)) for token in own)
