"""The hooks by which killzones, equipment, missions and teams change a game, and their values."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from viewer.games.engine.decisions import Flow
from viewer.games.killteam.action import Action, ActionContext
from viewer.games.killteam.dice.attacks import Attack, Retained
from viewer.games.killteam.dice.melee import Unresolved
from viewer.games.killteam.dice.rerolls import DicePool
from viewer.games.killteam.dice.saves import Defence, Resilience
from viewer.games.killteam.movement import Limits, Move
from viewer.games.killteam.places import MoveTerms
from viewer.games.killteam.state import MarkerState, OperativeState
from viewer.geometry.arrays import Point
from viewer.sight.teams.saves import CoverSave
from viewer.table.markers import Marker
from viewer.table.operatives import Order
from viewer.table.terrain import Part
from viewer.table.weapons import Weapon

T = TypeVar("T")
Effect = Flow[None] | None  # a hook that has nothing to ask need not be a generator


def run(effect: Effect) -> Flow[None]:
    """Carry out what a hook gave back, whether or not it has anything to ask."""
    if effect is not None:
        yield from effect


@dataclass(frozen=True)
class Ability:
    """Something to use that is not an action: a gambit, or a rule of the active operative."""

    name: str
    use: Callable[[], Effect]
    check: Callable[[], str | None] | None = None  # why not
    advised: Callable[[], bool] = lambda: False  # whether a bot does well to use it now
    cp: int | None = None  # for a ploy


@dataclass(eq=False)
class WeaponUse:
    """One operative's weapon against another operative: one side of a sequence."""

    operative: OperativeState
    weapon: Weapon  # as it is printed
    opponent: OperativeState
    role: Literal["shooting", "fighting", "retaliating"]
    cover_save: CoverSave = "none"
    obscured: bool = False
    accurate: int = 0  # from Vantage
    protected: bool = False  # in cover from Protective terrain
    heavy_cover: bool = False
    picked: bool = True  # one that Blast reaches is not
    point_blank: bool = False
    judged_from: OperativeState | None = None  # whoever a rule puts in the shooter's place for that
    line: tuple[Point, Point] | None = None  # of sight, from the ruling
    notes: tuple[str, ...] = ()  # for the log: the rules that make the opponent its target


@dataclass(eq=False)
class FightSequence:
    """A fight. Side 0 is fighting and side 1 is retaliating."""

    fighters: tuple[OperativeState, OperativeState]
    uses: list[WeaponUse | None]  # None if it can't retaliate
    attacks: list[Attack | None] = field(default_factory=list)
    unresolved: list[Unresolved] = field(default_factory=list)
    turn: int = 0


@dataclass(eq=False)
class Modifiable:
    """A value on its way to being used, which rules may replace."""

    value: Any


@dataclass(eq=False)
class RolledDice(Modifiable):
    """Attack dice that are about to be retained. The value is a `Rolled`."""

    count_sixes: Callable[[], int]


@dataclass(eq=False)
class DamagingDie:
    """One attack die that is about to inflict damage."""

    crit: bool  # whether that is Critical Dmg
    damage: int
    is_critical_success: bool = False  # which a rule may make inflict Normal Dmg


@dataclass(eq=False)
class Harm:
    """Damage that is about to be inflicted."""

    victim: OperativeState
    amount: int
    cause: str
    by: OperativeState | None


class Change(NamedTuple):
    """What one rule has made of the answer to a question."""

    rule: str
    before: Any
    after: Any


class Hooks:
    """All that a game asks of a rule or tells it. Each does nothing until a `Rule` overrides it."""

    player: int | None = None  # whose it is
    choices: tuple[str, ...] = ()  # the kinds of decision that a scenario may answer for it
    ploys: tuple[str, ...] = ()  # which a scenario may give as tokens
    bears_on_odds = True  # one that only scores or reminds is left out of them
    title = ""  # what the log calls it, where it changes a die or a distance

    def title_for(self, before: Any, after: Any) -> str:
        """The name of the rule that has changed an answer like this."""
        return self.title

    def noting(
        self, changes: list[Change], before: T, question: Callable[..., T], *terms: Any
    ) -> T:
        """Ask one of its questions, and add to `changes` if the answer is no longer `before`."""
        after = question(*terms)
        if after != before:
            changes.append(Change(self.title_for(before, after), before, after))
        return after

    def text_of(self, name: str) -> str | None:
        """The line that explains its rule of this name, if it has one."""
        return None

    # Questions. They change nothing, and may be asked at any time.

    def equipment(self, player: int) -> Iterable[str]:
        """The equipment that it offers to this player."""
        return ()

    def bars_activation(self, operative: OperativeState) -> str | None:
        """Why this ready operative can't be activated yet."""
        return None

    def control_change_at(self, marker: MarkerState, contesting: list[OperativeState]) -> int:
        """As `control_change`, for a rule that depends on the marker."""
        return 0

    def extra_equipment(self, player: int) -> int:
        """How many more pieces of equipment this player may select."""
        return 0

    def lends_grenade(self, operative: OperativeState, kind: str) -> bool:
        """Whether the operative has `Smoke` or `Stun` grenades that are never used up."""
        return False

    def bars_psychic(self, operative: OperativeState) -> str | None:
        """Why the operative can't perform PSYCHIC actions, or use PSYCHIC rules."""
        return None

    def ignores_psychic(self, operative: OperativeState) -> bool:
        """Whether PSYCHIC actions can neither select it nor find it within their distances."""
        return False

    def may_assist(self, operative: OperativeState) -> bool:
        """Whether the operative may assist a friend in a fight."""
        return True

    def lifts_range(self, use: WeaponUse) -> bool:
        """Whether it takes the Range rule off this weapon."""
        return False

    def has_second_target(self, use: WeaponUse) -> bool:
        """Whether the weapon may shoot one more valid target, wherever that is."""
        return False

    def apl_changes(self, operative: OperativeState, changes: list[int]) -> list[int]:
        """The changes to an operative's APL, with its own added or others taken out."""
        return changes

    def final_apl_changes(self, operative: OperativeState, changes: list[int]) -> list[int]:
        """The same, after every `apl_changes`: for a rule that ignores what others add."""
        return changes

    def ignores_injury(self, operative: OperativeState, stat: Literal["Move", "Hit"]) -> bool:
        """Whether being injured leaves this stat as it is."""
        return False

    def counteracts_on_conceal(self, operative: OperativeState) -> bool:
        """Whether the operative may counteract whatever its order."""
        return False

    def counteracts_from_reserve(self, operative: OperativeState) -> bool:
        """Whether one that is in reserve may counteract."""
        return False

    def bars_end(self, action: Action, at: Point) -> str | None:
        """Why a `MoveAction` can't end at this point."""
        return None

    def bars_order(self, operative: OperativeState, order: Order) -> str | None:
        """Why the operative can't be given this order."""
        return None

    def extra_counteractions(self, operative: OperativeState) -> int:
        """The actions that it adds to this operative's counteraction."""
        return 0

    def repeats(self, action: Action) -> bool:
        """Whether it may be performed although the operative has performed its like."""
        return False

    def charges_on_conceal(self, operative: OperativeState) -> bool:
        """Whether the operative may Charge whatever its order."""
        return False

    def bars_assists(self, use: WeaponUse) -> bool:
        """Whether no friend may assist this side of a fight."""
        return False

    def move_change(self, operative: OperativeState, action: Action) -> float:
        """The millimetres that it adds to Move for this action."""
        return 0.0

    def support_bonus(self, operative: OperativeState) -> float:
        """The millimetres that it adds to this operative's SUPPORT distances."""
        return 0.0

    def auras(self) -> Iterable[tuple[OperativeState, str, float]]:
        """Each rule that works all round an operative, with its reach. They are only shown."""
        return ()

    def contests(self, operative: OperativeState) -> bool:
        """Whether the operative may contest markers and areas."""
        return True

    def counts(self, operative: OperativeState) -> bool:
        """Whether the operative counts for scoring, when it is incapacitated or survives."""
        return True

    def control_change(self, contesting: list[OperativeState]) -> int:
        """What it adds to the total APL of these friends at a marker."""
        return 0

    def acts_from_afar(self, action: Action, subject: MarkerState | Part) -> bool:
        """Whether a mission action may be performed on this marker or access point from afar."""
        return False

    def claims(self, marker: MarkerState) -> bool:
        """Whether its player controls this marker, so long as no enemy contests it."""
        return False

    def pick_up_cost(self, operative: OperativeState, marker: MarkerState) -> int | None:
        """The extra AP, if this rule lets it pick the marker up."""
        return None

    def bars_marker(self, marker: MarkerState, placed: Marker) -> str | None:
        """Why this marker can't be placed there."""
        return None

    def load_change(self, carried: list[MarkerState]) -> int:
        """What it adds to the number of markers that these count as."""
        return 0

    def ploy_cost(self, player: int, ploy: str, cost: int) -> int:
        """The CP that a ploy costs, given what the rules before it have made of that."""
        return cost

    def gambits(self, player: int) -> Iterable[Ability]:
        """What it offers to this player in the Gambit step."""
        return ()

    def owes_gambit(self, player: int) -> str | None:
        """Why this player can't pass yet."""
        return None

    def abilities(self, operative: OperativeState) -> Iterable[Ability]:
        """What it offers before and after each action of an activation or counteraction."""
        return ()

    def actions(self, operative: OperativeState) -> Iterable[Action]:
        """The actions that it gives to this operative."""
        return ()

    def bars(self, action: Action) -> str | None:
        """Why it bars this action."""
        return None

    def cost_change(self, action: Action) -> int:
        """The AP that it adds to this action."""
        return 0

    def frees_from_melee(self, action: Action) -> bool:
        """Whether it may be performed in enemy control range after all."""
        return False

    def limits(self, action: Action, limits: Limits) -> Limits:
        """The limits of a `MoveAction`, as it changes them."""
        return limits

    def replacement(self, action: Action) -> Action | None:
        """What has to be performed in place of a `MoveAction`."""
        return None

    def other_move_terms(self, action: Action) -> Iterable[MoveTerms]:
        """Further terms on which a `MoveAction` may be made."""
        return ()

    def weapons(self, operative: OperativeState) -> Iterable[Weapon]:
        """The weapons that it gives to this operative."""
        return ()

    def bars_weapon(self, operative: OperativeState, weapon: Weapon) -> str | None:
        """Why it bars this weapon, against anyone."""
        return None

    def bars_use(self, use: WeaponUse) -> str | None:
        """Why it bars this weapon against this opponent."""
        return None

    def unaimed_targets(
        self, operative: OperativeState, weapon: Weapon
    ) -> list[OperativeState] | None:
        """All who are shot, if this weapon picks no target."""
        return None

    def attack(self, use: WeaponUse, attack: Attack) -> Attack:
        """The attack, as it changes it."""
        return attack

    def final_attack(self, use: WeaponUse, attack: Attack) -> Attack:
        """The same, after every `attack`: for a rule that depends on what others gave it."""
        return attack

    def defence(self, use: WeaponUse, defence: Defence) -> Defence:
        """The target's defence against a shot, as it changes it."""
        return defence

    def resilience(self, operative: OperativeState, resilience: Resilience) -> Resilience:
        """What lessens the damage that this operative takes, as it changes it."""
        return resilience

    def not_automated_in(self, use: WeaponUse) -> Iterable[str]:
        """The rules that are left to the players, and that could change this attack."""
        return ()

    def options_of(self, operative: OperativeState) -> Iterable[str]:
        """What its side has picked, for all or for this operative, such as a Chapter Tactic."""
        return ()

    def first_to_resolve(self, sequence: FightSequence) -> int:
        """1 if the retaliating side resolves the first die."""
        return 0

    # Triggers, in the order of a game. They may change the state and ask for decisions.

    def resumed_as(self, operative: OperativeState, model: str) -> None:
        """A resumed record shows the operative as this model, which a rule may have made it."""

    def resumed_with(self, tac_op: str) -> None:
        """A resumed record shows that its player last took this tac op."""

    def killzone_set_up(self) -> Effect:
        """The game begins, and nothing is chosen yet."""

    def operatives_selected(self) -> Effect:
        """Both kill teams are selected."""

    def equipment_revealed(self) -> Effect:
        """Both sides' equipment is chosen and known."""

    def selection_ends(self) -> Effect:
        """All selection is over.

        It also runs when a scenario starts in mid-game, to make any choice that it leaves open.
        """

    def equipment_step(self) -> Effect:
        """Equipment is to be placed, before any operative is set up."""

    def third_begins(self, waiting: list[OperativeState], index: int, count: int) -> Effect:
        """So many of one side's waiting operatives are to be set up. The first `index` is 0."""

    def operatives_set_up(self) -> Effect:
        """The Set Up Operatives step ends."""

    def rolled_off(self, results: list[int]) -> Effect:
        """Both have rolled for initiative in a turning point. A rule may change its result."""

    def ready_step(self) -> Effect:
        """CP are gained and operatives are readied."""

    def gambit_step(self) -> Effect:
        """The Gambit step begins."""

    def called_from_reserve(self, operative: OperativeState) -> Effect:
        """One in reserve activates or counteracts. It does nothing unless a rule places it."""

    def activation_begins(self, operative: OperativeState) -> Effect:
        """An activation or a counteraction begins. This comes before any `activated`."""

    def turn_begins(self, player: int, is_spent: Modifiable) -> Effect:
        """A player is to activate or counteract. A rule takes the turn by setting `is_spent`."""

    def leaves_conceal(self, operative: OperativeState) -> Effect:
        """Its order has changed from Conceal to Engage as it activates. `activated` follows."""

    def activated(self, operative: OperativeState) -> Effect:
        """An operative has its order, and has done nothing yet."""

    def would_perform(self, context: ActionContext) -> Effect:
        """An action is declared and paid for. A rule may mark it as prevented."""

    def travelled(self, operative: OperativeState, move: Move | None) -> Effect:
        """It has moved or, with no move, been set up."""

    def move_ends(self, action: Action) -> Effect:
        """A `MoveAction` has come to its end."""

    def picked(self, attacker: OperativeState, target: Modifiable) -> Effect:
        """The value is picked to be fought, or to be shot without Blast or Torrent."""

    def targeted(self, use: WeaponUse) -> Effect:
        """A shooting sequence begins, and no dice are rolled yet."""

    def fight_begins(self, sequence: FightSequence) -> Effect:
        """Both sides have their weapons, and no dice are rolled yet."""

    def rolled(self, use: WeaponUse, pool: DicePool) -> Effect:
        """The attack or defence dice are rolled, and none is re-rolled yet."""

    def retaining(self, use: WeaponUse, rolled: RolledDice) -> Effect:
        """The attack dice are rolled and re-rolled."""

    def retained(self, use: WeaponUse, kept: Retained) -> Effect:
        """The attack dice are retained."""

    def defending(self, use: WeaponUse, hits: Modifiable) -> Effect:
        """The target of a shot is about to collect its defence dice. The value is a `Retained`."""

    def saving(self, use: WeaponUse, rolled: Modifiable) -> Effect:
        """The defence dice are rolled and re-rolled. The value is a `Rolled`."""

    def resolving(self, sequence: FightSequence) -> Effect:
        """Both sides' dice are retained, and none is resolved yet."""

    def inflicting(self, use: WeaponUse, die: DamagingDie) -> Effect:
        """An attack die is about to inflict damage, which no `Resilience` has lessened yet."""

    def suffering(self, use: WeaponUse, die: DamagingDie) -> Effect:
        """The same, after every `inflicting`: for the rules of the die's victim."""

    def inflicted(self, use: WeaponUse) -> Effect:
        """A strike, or the unblocked dice of a shot, have inflicted damage."""

    def sequence_ends(self, use: WeaponUse) -> Effect:
        """One side's part in a shooting sequence or a fight is over."""

    def first_die(self, sequence: FightSequence) -> Effect:
        """The first die is about to be resolved. A rule may resolve one out of turn."""

    def die_resolved(self, sequence: FightSequence, side: int, is_strike: bool) -> Effect:
        """This side of a fight has struck or blocked."""

    def blow_chosen(self, sequence: FightSequence, side: int, blow: Modifiable) -> Effect:
        """A side of a fight is about to resolve a die. The value is a `Blow`."""

    def fight_ends(self, sequence: FightSequence) -> Effect:
        """No more dice are to be resolved."""

    def hot_rolled(self, use: WeaponUse, roll: Modifiable) -> Effect:
        """The die for Hot is rolled. The value is its result."""

    def weapon_used(self, operative: OperativeState, weapon: Weapon) -> Effect:
        """An action that used this weapon has played all its sequences."""

    def harming(self, harm: Harm) -> Effect:
        """Damage is about to be inflicted, by any cause. A rule may change its amount."""

    def damaged(self, operative: OperativeState, lost: int) -> Effect:
        """An operative has lost so many wounds."""

    def would_be_incapacitated(self, operative: OperativeState) -> Effect:
        """An operative has no wounds left. A rule saves it by leaving it a wound."""

    def incapacitated(self, operative: OperativeState, by: OperativeState | None) -> Effect:
        """An operative is incapacitated, and is still on the table."""

    def written_off(self, operative: OperativeState, by: OperativeState | None) -> Effect:
        """An enemy stays in the game, but faction rules treat it as incapacitated, just once."""

    def before_removal(self, operative: OperativeState) -> Iterable[Ability]:
        """What happens before it is removed, in the order that its player picks (CORE-65)."""
        return ()

    def action_ends(self, context: ActionContext) -> Effect:
        """An action is resolved, and its casualties are still on the table."""

    def apl_changed(self, operative: OperativeState) -> None:
        """A rule has just changed its APL. This can ask nothing."""

    def casualties_removed(self) -> Effect:
        """An action, gambit or other rule is over, and any casualties of it are removed."""

    def performed(self, context: ActionContext) -> Effect:
        """An action is over, and its casualties are removed."""

    def interrupts(self, operative: OperativeState) -> Effect:
        """The active operative's action is over, with all that followed from it at once."""

    def activation_ends(self, operative: OperativeState) -> Effect:
        """An operative is expended. This does not follow a counteraction."""

    def between_activations(self, operative: OperativeState) -> Effect:
        """This operative's activation is over, and another has yet to activate."""

    def next_in_group(self, operative: OperativeState, following: Modifiable) -> Effect:
        """It is expended. The value is an operative that activates before the opponent's turn."""

    def counteraction_ends(self, operative: OperativeState) -> Effect:
        """An operative's counteraction is over."""

    def firefight_ends(self) -> Effect:
        """Every operative is expended, and nothing is scored yet."""

    def turning_point_ends(self) -> Effect:
        """The Firefight phase is over."""

    def battle_ends(self) -> Effect:
        """The last turning point is over."""

    def final_score(self) -> Effect:
        """Every other point has been scored."""
