"""The nine crit ops (MIS-17 to MIS-25)."""

from collections.abc import Callable, Iterator
from functools import partial

from viewer.games.engine.decisions import Flow, Option, Pick, ask, choose
from viewer.games.killteam.action import Action
from viewer.games.killteam.actions.carrying import PickUp
from viewer.games.killteam.missions.objectives import (
    ObjectiveAction,
    centre,
    controlled,
    objectives,
)
from viewer.games.killteam.missions.scoring import MOST_VP, score
from viewer.games.killteam.rule import Rule
from viewer.games.killteam.state import MarkerState, OperativeState, Until
from viewer.geometry.units import INCH


class CritOp(Rule):
    """The base of the crit ops, which both players score."""

    name: str
    aim: str  # how it scores, in a sentence
    mission_actions: tuple[str, ...] = ()  # how their names begin

    def earned(self, player: int) -> int:
        """The VP that a player scores at the end of each turning point after the first."""
        return 0

    def turning_point_ends(self) -> None:
        if self.state.turning_point > 1:
            for player in self.battle.in_order:
                self.score(player, self.earned(player))

    def score(self, player: int, vp: int, most: int = MOST_VP) -> None:
        """Give a player VP for this op, up to `most` in a turning point."""
        score(self.battle, player, "crit op", vp, self.name, most)

    def held(self, player: int, counts: Callable[[MarkerState], bool] = lambda _: True) -> int:
        """How many objective markers the player controls, of those that count."""
        return sum(map(counts, controlled(self.battle, player)))

    def holds_more(
        self, player: int, counts: Callable[[MarkerState], bool] = lambda _: True
    ) -> bool:
        """Whether the player controls more of those that count than its opponent."""
        return self.held(player, counts) > self.held(1 - player, counts)


def _has(token: str) -> Callable[[MarkerState], bool]:
    return lambda marker: token in marker.tokens


def _lacks(token: str) -> Callable[[MarkerState], bool]:
    return lambda marker: token not in marker.tokens


def _once(token: str, span: str) -> Callable[[MarkerState], str | None]:
    return lambda marker: (
        f"{marker.name} has been {token} {span}" if token in marker.tokens else None
    )


class Secure(CritOp):
    """Scores for having secured any objective marker, and more than the opponent (MIS-17)."""

    name = "Secure"
    aim = "Secured objectives score: 1 VP for any, and 1 for the most."
    mission_actions = ("Secure",)

    def _is_secured(self, player: int, marker: MarkerState) -> bool:
        return marker.tokens.says("secured", self.battle.name(player))

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        def secure(marker: MarkerState) -> None:
            marker.tokens.put("secured", value=self.battle.name(operative.player))

        is_idle = partial(self._is_secured, operative.player)
        yield ObjectiveAction(self.battle, operative, "Secure", secure, is_idle=is_idle)

    def earned(self, player: int) -> int:
        mine, theirs = (
            sum(self._is_secured(side, marker) for marker in objectives(self.battle))
            for side in (player, 1 - player)
        )
        return (mine > 0) + (mine > theirs)


class Loot(CritOp):
    """Scores for looting objective markers, each once in a turning point (MIS-18)."""

    name = "Loot"
    aim = "Each objective that is looted scores 1 VP, up to 2 in a turning point."
    mission_actions = ("Loot",)

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        def loot(marker: MarkerState) -> None:
            marker.tokens.put("looted", Until.TURNING_POINT)
            self.score(operative.player, 1, most=2)

        terms = _once("looted", "this turning point")
        yield ObjectiveAction(self.battle, operative, "Loot", loot, terms)


class Transmission(CritOp):
    """Scores for controlling objective markers that are transmitting (MIS-19)."""

    name = "Transmission"
    aim = "Holding transmitting objectives scores: 1 VP for any, and 1 for the most."
    mission_actions = ("Initiate Transmission",)

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        def initiate(marker: MarkerState) -> None:
            marker.tokens.put("transmitting", Until.TURNING_POINT)

        name = "Initiate Transmission"
        yield ObjectiveAction(self.battle, operative, name, initiate, is_idle=_has("transmitting"))

    def earned(self, player: int) -> int:
        counts = _has("transmitting")
        return (self.held(player, counts) > 0) + self.holds_more(player, counts)


class Orb(CritOp):
    """Scores for each controlled objective marker that does not have the Orb (MIS-20)."""

    name = "Orb"
    aim = "Each objective that is held scores 1 VP, unless the Orb is on it."
    mission_actions = ("Move Orb",)

    def selection_ends(self) -> None:
        if not any(map(_has("orb"), objectives(self.battle))):
            centre(self.battle).tokens.put("orb")

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        def move(marker: MarkerState) -> Flow[None]:
            ends = [
                other
                for other in objectives(self.battle)
                if (other.owner is None) != (marker.owner is None)
            ]
            ends.sort(key=lambda other: other.owner == operative.player)
            options = [Option(end.name, end) for end in ends]
            end = yield from choose(operative.player, "orb", "Where does the Orb go?", options)
            marker.tokens.remove("orb")
            end.tokens.put("orb")

        def terms(marker: MarkerState) -> str | None:
            return None if "orb" in marker.tokens else f"the Orb is not on {marker.name}"

        yield ObjectiveAction(self.battle, operative, "Move Orb", move, terms)

    def earned(self, player: int) -> int:
        return self.held(player, _lacks("orb"))


class StakeClaim(CritOp):
    """Scores for controlling more markers, and for a claim that comes true (MIS-21)."""

    name = "Stake Claim"
    aim = "Holding the most objectives scores 1 VP, and so does a claim that comes true."

    def gambit_step(self) -> Flow[None]:
        battle = self.battle
        for player in battle.in_order if self.state.turning_point > 1 else ():
            name = battle.name(player)
            fresh = [
                marker for marker in objectives(battle) if f"named by {name}" not in marker.tokens
            ]
            fresh.sort(key=lambda marker: battle.controller(marker) != player)
            options = [
                Option(f"{marker.name}: {claim}", (marker, claim))
                for marker in fresh
                for claim in ("controlled", "not contested")
            ]
            if options:
                marker, claim = yield from choose(player, "claim", "What is claimed?", options)
                marker.tokens.put(f"named by {name}")
                marker.tokens.put(f"claim of {name}", Until.TURNING_POINT, claim)
                outcome = "it will control" if claim == "controlled" else "no enemy will contest"
                text = f"{name} claims that {outcome} {marker.name}."
                battle.say("claim", text, side=name, marker=marker.name, claim=claim)

    def earned(self, player: int) -> int:
        battle, claim = self.battle, f"claim of {self.battle.name(player)}"
        holds = any(
            not battle.contesting(1 - player, marker)
            if marker.tokens.says(claim, "not contested")
            else battle.controller(marker) == player
            for marker in objectives(battle)
            if claim in marker.tokens
        )
        return self.holds_more(player) + holds


class EnergyCells(CritOp):
    """Lets objective markers be carried, and scores for holding them (MIS-22)."""

    name = "Energy Cells"
    aim = "Holding the most objectives scores 1 VP, and so does each one carried at the end."
    mission_actions = ("Pick Up",)

    def pick_up_cost(self, operative: OperativeState, marker: MarkerState) -> int | None:
        if marker.kind != "objective" or self.state.turning_point < 2:
            return None
        return max(4 - self.state.turning_point, 0)

    def bars(self, action: Action) -> str | None:
        is_cell = isinstance(action, PickUp) and action.marker.kind == "objective"
        if is_cell and action.free and self.state.turning_point < 4:
            return "an energy cell is never picked up for free before the fourth turning point"
        carried = self.battle.carried(action.operative) if action.leap > 6 * INCH else ()
        if any(marker.kind == "objective" for marker in carried):
            return "the carrier of an energy cell can't be set up more than 6\" away"
        return None

    def earned(self, player: int) -> int:
        return self.holds_more(player)

    def battle_ends(self) -> None:
        for player in self.battle.in_order:
            self.score(player, self.held(player, lambda marker: marker.carrier is not None))


class Download(CritOp):
    """Scores for downloading markers, and for controlling more of the rest (MIS-23)."""

    name = "Download"
    aim = "Late downloads from objectives score, and so does holding most of the others."
    mission_actions = ("Download",)

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        def download(marker: MarkerState) -> None:
            marker.tokens.put("downloaded")
            self.score(operative.player, 1 if self.state.turning_point == 3 else 2)

        def terms(marker: MarkerState) -> str | None:
            if self.state.turning_point < 3:
                return "it is for the third and fourth turning points"
            if marker.owner == operative.player:
                return f"{marker.name} is its own player's"
            return _once("downloaded", "already")(marker)

        yield ObjectiveAction(self.battle, operative, "Download", download, terms)

    def earned(self, player: int) -> int:
        return self.holds_more(player, _lacks("downloaded"))


class Data(CritOp):
    """Scores for compiling more Data than the opponent, and then for sending it (MIS-24)."""

    name = "Data"
    aim = "Compiling the most Data at objectives scores, and so does sending it at the end."
    mission_actions = ("Send Data", "Compile Data")

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        def compile_data(marker: MarkerState) -> None:
            marker.tokens.add("data")
            marker.tokens.put("compiled", Until.TURNING_POINT)
            self.state.sides[operative.player].tokens.add("compiled", Until.TURNING_POINT)

        def send(marker: MarkerState) -> None:
            self.score(operative.player, marker.tokens.count("data"))
            marker.tokens.remove("data")

        def terms(marker: MarkerState) -> str | None:
            if self.state.turning_point < 4:
                return "it is for the fourth turning point"
            return None if marker.tokens.count("data") else f"{marker.name} has no Data"

        yield ObjectiveAction(self.battle, operative, "Send Data", send, terms)
        once = _once("compiled", "this turning point")
        yield ObjectiveAction(self.battle, operative, "Compile Data", compile_data, once)

    def earned(self, player: int) -> int:
        mine, theirs = (
            self.state.sides[side].tokens.count("compiled") for side in (player, 1 - player)
        )
        return self.state.turning_point < 4 and mine > theirs


class Reboot(CritOp):
    """Scores for each controlled objective marker that is not inert (MIS-25)."""

    name = "Reboot"
    aim = "Each objective that is held scores 1 VP, unless it is inert."
    mission_actions = ("Reboot",)

    def gambit_step(self) -> Flow[None]:
        battle, picks = self.battle, []
        for player in battle.in_order:
            options = [Option(marker.name, marker) for marker in objectives(battle)]
            prompt = "Which objective marker do you pick in secret?"
            pick = Pick(kind="reboot", player=player, prompt=prompt, options=options, secret=True)
            picks.append((yield from ask(pick)))
        third = next(marker for marker in objectives(battle) if marker not in picks)
        inert = picks[0] if picks[0] is picks[1] else third
        inert.tokens.put("inert", Until.TURNING_POINT)
        battle.say("inert", f"{inert.name} is inert.", marker=inert.name)

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        def terms(marker: MarkerState) -> str | None:
            return None if "inert" in marker.tokens else f"{marker.name} is not inert"

        def reboot(marker: MarkerState) -> None:
            marker.tokens.remove("inert")

        yield ObjectiveAction(self.battle, operative, "Reboot", reboot, terms, ap=2)

    def earned(self, player: int) -> int:
        return self.held(player, _lacks("inert"))


_ALL = Secure, Loot, Transmission, Orb, StakeClaim, EnergyCells, Download, Data, Reboot
CRIT_OPS: dict[str, type[CritOp]] = {op.name: op for op in _ALL}
