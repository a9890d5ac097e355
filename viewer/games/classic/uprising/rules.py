"""What the uprising changes in the classic rules. The rest hold as usual (CU-22, CU-32)."""

from collections.abc import Iterator, Sequence

from viewer.games.classic import abilities, allies
from viewer.games.classic.battle import AURA, EDGES, UnitOrder
from viewer.games.classic.battlefield import Relation
from viewer.games.classic.profiles import SpecialRule
from viewer.games.classic.state import Model, Unit
from viewer.games.classic.uprising import (
    ambushes,
    chaos_boons,
    plot,
    setting_up,
    tithe,
    victory,
    warp_storm,
)
from viewer.games.classic.uprising.state import (
    CULT,
    IMPERIAL,
    LOYAL_GUARD,
    TRAITOR_GUARD,
    UprisingState,
)
from viewer.games.engine.decisions import Flow
from viewer.games.engine.game import View


class Uprising(UprisingState):
    """One play of the Cultist Uprising."""

    spacing = 16.0  # blasts are common

    # The order of play.

    def set_up(self) -> Flow[None]:
        return setting_up.set_up(self)

    def start_of_turn(self) -> Flow[None]:
        """The Cult rolls for traitors in its first turns (CU-31)."""
        if self.active == CULT:
            self.boon = None
        if self.active == CULT and self.is_in_doubt:
            yield from plot.traitor_rolls(self)
        yield from tithe.spend(self)

    def before_shooting(self) -> Flow[None]:
        return warp_storm.roll(self)

    def on_return(self, model: Model) -> None:
        victory.take_back(self, model)

    def on_challenge_lost(self, loser: Model, is_by_rival: bool) -> None:
        tithe.collect_skull(self, loser, is_by_rival)

    def end_of_turn(self) -> None:
        self.exposed.clear()

    def after_losses(self) -> Flow[None]:
        yield from chaos_boons.reward(self)
        yield from victory.tally(self)

    def on_slain_by(self, model: Model, slayer: Model) -> None:
        chaos_boons.earn(self, model, slayer)

    def after_blows(self) -> Flow[None]:
        return chaos_boons.reward(self)

    def is_cut_short(self) -> bool:
        """Play ends once a side has no units (CU-48)."""
        return len({unit.side for unit in self.units}) < len(self.sides)

    def beaten(self) -> list[int]:
        """No side loses for having nothing on the table (CU-20)."""
        return []

    def score(self) -> Flow[None]:
        return victory.at_the_end(self)

    def edges(self, unit: Unit) -> Sequence[str]:
        """Every table edge is every unit's own (CU-21)."""
        return EDGES

    def arrives_otherwise(self, unit: Unit) -> Flow[bool]:
        return ambushes.ambush(self, unit)

    def orders(self, side: int) -> Iterator[tuple[str, UnitOrder]]:
        return ambushes.orders(self, side)

    # The Guard.

    def relation(self, a: Unit, b: Unit) -> Relation:
        """The loyal Guard are only allies while they may still turn (CU-9, CU-16, CU-18, CU-38,
        CU-39).
        """
        if a.side != b.side:
            return Relation.ENEMIES
        is_mixed = a.side == IMPERIAL and (a in self.guard) != (b in self.guard)
        return Relation.CONVENIENT if is_mixed and self.is_in_doubt else Relation.FRIENDS

    def may_join(self, character: Unit, unit: Unit) -> bool:
        return self.are_friends(character, unit)

    def distrusts(self, unit: Unit, other: Unit) -> bool:
        """Loyal Guard units distrust each other while they may still turn (CU-19, CU-37)."""
        return self.is_in_doubt and unit is not other and all(map(self.is_loyal, (unit, other)))

    def charge_dice(self, unit: Unit) -> int:
        """A unit that has just turned traitor charges with one die (CU-17, CU-36)."""
        return 2 - any(model in self.exposed for model in unit.models)

    # No One Expects Me (CU-6, CU-7, CU-42, CU-43).

    def is_preferred(self, unit: Unit, target: Unit) -> bool:
        return target.side == CULT and self.has_inquisitor(unit)

    def targets(self, unit: Unit) -> list[Unit]:
        if not self.has_inquisitor(unit):
            return self.enemies(unit)
        return [
            other for other in self.units if other.on_table and other not in (unit, unit.transport)
        ]

    def may_shoot_into_combat(self, unit: Unit) -> bool:
        return self.has_inquisitor(unit)

    def sharing(self, unit: Unit, target: Unit) -> list[Unit]:
        return target.combat if target.is_locked else [target]

    # Our Saviour Has Come! (CU-11, CU-44).

    def rerolls_morale(self, unit: Unit) -> bool:
        saviour = self.sides[CULT].warlord
        if not (saviour and saviour.wounds and unit.side == CULT):
            return False
        return any(abilities.reaches(saviour, model, AURA) for model in unit.models)

    # The Blood Tithe (UN-115).

    def grants(self, model: Model, rule: SpecialRule) -> bool:
        return bool(self.boon) and rule in tithe.boon_of(self, model).gives

    def extra_attacks(self, model: Model) -> int:
        return tithe.boon_of(self, model).attacks

    def summoners(self, unit: Unit) -> tuple[Sequence[Model], float]:
        return tithe.summoners(self, unit)

    # What is shown.

    def force(self, model: Model) -> str:
        if model.home in self.guard:
            return (TRAITOR_GUARD, LOYAL_GUARD)[model.unit.side]
        return self.name(model.unit.side)

    def shared_tokens(self, unit: Unit) -> tuple[str, ...]:
        found = ("just turned",) * (unit.models[0] in self.exposed)
        found += ("watching allies",) * (unit.done.barred.get("cast") == allies.WATCHING)
        return found + ("Deep Strike",) * bool(unit.deep_strikes and unit.reserve)

    def tokens(self, model: Model) -> tuple[str, ...]:
        return ("Warlord",) if model is self.sides[model.unit.side].warlord else ()

    def extras(self) -> View:
        view: View = {"battle": {"night": self.is_night and self.turn <= 1}}
        for side in self.sides:
            view[f"side/{side.name}"] = {"trait": side.trait and str(side.trait)}
        chaos = {"tithe": self.tithe, "boon": self.boon, "surge": self.warp_surge}
        if any(chaos.values()):
            view[f"favour/{self.name(CULT)}"] = chaos
        for number, (scorer, vp, cause, turn) in enumerate(self.scores, 1):
            view[f"score/{number}"] = {
                "side": self.name(scorer),
                "vp": vp,
                "cause": cause,
                "turn": turn,
            }
        return view
