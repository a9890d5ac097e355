"""The shape of a team's file of sight rules. Every length in it is in inches."""

from typing import Annotated, Literal

from viewer.formats.fields import FORMAT, LISTED, Name, Number, Spec, member
from viewer.table.sight_rules import Mechanism, Party, When, Whereabouts

_Names = Annotated[list[Name], LISTED]


class WhoSpec(Spec):
    """Operatives by keyword: any of `who`, where `A + B` needs both, and none of `but`."""

    who: _Names = []
    but: _Names = []


class RuleSourceSpec(WhoSpec):
    """The friend that a rule works through."""

    near: Party = "holder"
    within: float | None = None
    sees: Annotated[list[Party], LISTED] = []
    seen: bool = False
    other: bool = False
    unengaged: bool = False
    engage_order: bool = False
    support: bool = False


class SightRuleSpec(WhoSpec):
    """One rule, or one clause of a rule."""

    name: Name
    when: When
    says: str
    does: Annotated[list[Annotated[Mechanism, member("mechanism", Mechanism)]], LISTED]
    ticked_on: Literal["holder", "enemy", "source"] = "holder"
    lasts: bool = False
    team: Name | None = None
    amount: float = 0
    centre: _Names = []
    concealed: bool = False
    within: float | None = None
    beyond: float | None = None
    weapons: _Names = []
    but_weapons: _Names = []
    weapon_rule: Name | None = None
    no_splash: bool = False
    whereabouts: Whereabouts | None = None
    no_enemy_within: float | None = None
    unseen_within: float | None = None
    needs: Name | None = None
    source: RuleSourceSpec | None = None


class SightRulesFile(Spec):
    """A team's name, its keyword and its rules."""

    format: Number = FORMAT
    team: Name
    keyword: Name
    rules: list[SightRuleSpec]
