"""A battle of the usual kind: traits, night, a random length and victory (CL-72 to CL-76)."""

from viewer.games.classic import rolling
from viewer.games.classic.abilities import TRAITS, WarlordTrait
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.phases.turns import player_turn
from viewer.games.classic.state import TurnPhase
from viewer.games.engine.decisions import Flow, confirm


def warlord_trait(battle: ClassicBattle, side: int, may_reroll: bool = True) -> Flow[None]:
    """Rolls a side's Warlord trait (CL-76).

    The Warlord of a Combined Arms Detachment may re-roll (CL-77).
    """
    own, traits = battle.sides[side], list(WarlordTrait)
    title = f"{own.name}: Warlord trait"
    own.trait = traits[(yield from rolling.total(battle, side, 1, "trait", title)) - 1]
    prompt = f"Re-roll {own.trait}? {TRAITS[own.trait]}."
    if may_reroll and (yield from confirm(side, "trait", prompt, usual=False)):
        own.trait = traits[(yield from rolling.total(battle, side, 1, "trait", title)) - 1]
    battle.say("trait", f"The {own.name} Warlord has {own.trait}.", trait=str(own.trait))


def night_fighting(battle: ClassicBattle) -> Flow[None]:
    """Rolls for Night Fighting, if either player asks to (CL-72)."""
    for side in range(len(battle.sides)):
        if (yield from confirm(side, "night", "Roll for Night Fighting?", usual=False)):
            (face,) = yield from rolling.roll(battle, side, 1, "night", "Night Fighting", 4)
            battle.is_night = face >= 4
            return battle.say("night", f"The battle begins by {'night' if face >= 4 else 'day'}.")


def goes_on(battle: ClassicBattle) -> Flow[bool]:
    """Whether another game turn is played, which is rolled for after turns 5 and 6 (CL-73)."""
    if not 5 <= battle.turn < 7:
        return battle.turn < 5
    needed = battle.turn - 2
    return (
        yield from rolling.roll(
            battle, 0, 1, "game length", "Whether there is another turn", needed
        )
    )[0] >= needed


class Mission(ClassicBattle):
    """A battle between two sides, of random length. A scenario says how they are set up."""

    def set_up(self) -> Flow[None]:
        """Plays all that comes before the first turn."""
        for index, side in enumerate(self.sides):
            if side.warlord and not side.trait:
                yield from warlord_trait(self, index)
        yield from night_fighting(self)

    def is_cut_short(self) -> bool:
        """Whether play ends after this player turn."""
        return False

    def beaten(self) -> list[int]:
        """The sides that lose at the end of this game turn (CL-74)."""
        return [side for side in range(len(self.sides)) if not self.army(side)]

    def score(self) -> Flow[None]:
        """Awards the victory points at the end: here, for Slay the Warlord (CL-75)."""
        yield from ()
        for own, other in zip(self.sides, self.sides[::-1], strict=True):
            own.vp += bool(other.warlord and not other.warlord.wounds)

    def _turns(self) -> Flow[list[int]]:
        """Gives the sides that are beaten."""
        side = self.active + 1 if self.turn else 0  # a record may have ended in a turn
        self.turn = self.turn or 1
        while not (side and self.is_cut_short()):
            if side == len(self.sides):
                if (beaten := self.beaten()) or not (yield from goes_on(self)):
                    return beaten
                self.turn, side = self.turn + 1, 0
            yield from player_turn(self, side)
            side += 1
        return []

    def script(self) -> Flow[None]:
        yield from self.unfinished or self.set_up()
        beaten = yield from self._turns()
        yield from self.score()
        left = [side for index, side in enumerate(self.sides) if index not in beaten]
        best = [other for other in left if other.vp == max(side.vp for side in left)]
        self.phase, self.winner = TurnPhase.OVER, best[0].name if len(best) == 1 else None
        self.say("end", f"{self.winner} wins." if self.winner else "It is a draw.", heading=True)
