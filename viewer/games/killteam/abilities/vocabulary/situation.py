"""The moment at which a rule is asked about, and the names of the tokens that rules keep."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.action import Action
from viewer.games.killteam.actions.weapons import attack_of
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.dice.attacks import Attack
from viewer.games.killteam.hooks import WeaponUse
from viewer.games.killteam.state import OperativeState, Tokens
from viewer.table.errors import folded
from viewer.table.weapons import Weapon

Group = Literal["friend", "enemy", "any", "bearer"]
Recipient = Literal["it", "other", "bearer", "side"]
FOR_NOW = " for now"  # ends the name of a pick that stands in for one made for the battle
EVERY_OPTION = "all"  # as the value of a pick
_OPPOSITE = {"shooting": "shot", "fighting": "retaliating", "retaliating": "fighting"}


@dataclass(eq=False, slots=True)
class Situation:
    """What a condition looks at and an effect acts on."""

    team: TeamRule
    operative: OperativeState | None = None  # "it", whom the clause is about
    other: OperativeState | None = None  # its opponent, or whoever selected it
    use: WeaponUse | None = None
    action: Action | None = None
    value: Any = None  # what the question or the trigger is about, such as some dice
    rule: str = ""
    bearer: OperativeState | None = None  # whose datacard has the rule
    selected: OperativeState | None = None  # picked while an action was declared
    is_psychic: bool = False  # the rule is a PSYCHIC action
    result: int = 0  # of the last `roll`. A word that reads it has `result` in its name

    @property
    def battle(self) -> Battle:
        return self.team.battle

    @property
    def role(self) -> str | None:
        """Its part in the sequence: shooting, shot, fighting or retaliating."""
        if self.use is None:
            return None
        return self.use.role if self.use.operative is self.operative else _OPPOSITE[self.use.role]

    @property
    def weapon(self) -> Weapon | None:
        """The weapon in question, as it is printed."""
        if isinstance(self.value, Weapon):
            return self.value
        return self.use.weapon if self.use else None

    @property
    def attack(self) -> Attack | None:
        """The weapon in use, as the rules have left it so far."""
        if isinstance(self.value, Attack):
            return self.value
        return attack_of(self.battle, self.use) if self.use else None

    def about(self, operative: OperativeState | None) -> "Situation":
        """The same moment with another operative as "it", and the present one as the other."""
        return replace(self, operative=operative, other=self.operative, selected=None)

    def group(self, group: Group) -> list[OperativeState]:
        """The operatives on the table that a word such as `friend` stands for."""
        if group == "bearer":
            return self.team.friends(self.rule)
        if group == "friend":
            return self.team.friends()
        every = self.battle.present() if group == "any" else self.team.enemies()
        return (
            [one for one in every if not self.battle.ignores_psychic(one)]
            if self.is_psychic
            else every
        )

    def recipient(self, to: Recipient) -> OperativeState | None:
        """The operative that an effect's `to` names, if there is one."""
        return {"it": self.operative, "other": self.other, "bearer": self.bearer}.get(to)

    def tokens(self, operative: OperativeState | None) -> Tokens:
        """Those of an operative, or with none, of the side."""
        return operative.tokens if operative else self.team.side.tokens

    def token(self, name: str, operative: OperativeState | None) -> str:
        """What this side's token is called on an operative. On an enemy it says whose it is."""
        is_enemy = (
            operative and self.team.is_enemy(operative) and name not in self.team.enemy_tokens
        )
        return f"{self.team.side.name}'s {name}" if is_enemy else name

    def has_token(self, name: str, operative: OperativeState | None) -> bool:
        return self.token(name, operative) in self.tokens(operative)

    def has_picked(self, option: str) -> bool:
        """Whether an option is picked, for the side or for it."""
        holders = (
            (None, self.operative or self.bearer) if self.operative or self.bearer else (None,)
        )
        held = (picked for holder in holders for picked in picks(self.tokens(holder)))
        # An enemy that has every option of its own team has none of this one's.
        is_enemy = self.operative and self.team.is_enemy(self.operative)
        return not {folded(option), *[EVERY_OPTION] * (not is_enemy)}.isdisjoint(held)

    def say(self, text: str, notes: Sequence[str] = ()) -> None:
        """Log what the rule does, under its name."""
        name = self.operative and self.operative.name
        facts = {"rule": self.rule, "side": self.team.side.name, "operative": name}
        self.battle.say("rule", f"{self.rule}: {text}.", notes=[*notes], **facts)


def picks(tokens: Tokens) -> list[str]:
    """The options that these tokens hold, folded."""
    held = tokens.shown()
    return [
        folded(value)
        for name, value in held.items()
        if isinstance(value, str) and name + FOR_NOW not in held
    ]
