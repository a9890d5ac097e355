"""A person who answers a game's decisions in the terminal."""

import io
import re
import sys
from typing import Any

from viewer.geometry.units import INCH, millimetres
from viewer.rules.engine.decisions import Answer, Decision, IllegalChoiceError, Pick, Roll, Several
from viewer.rules.engine.game import Game
from viewer.rules.engine.places import Moving
from viewer.rules.killteam.battle import Battle
from viewer.rules.killteam.bots.tactical import TacticalBot

_HINTS = {
    Pick: "Type a number or a name.",
    Several: "Type numbers with spaces between them, or 'none'.",
    Moving: "Type a point in inches (12 8, or 12 8 3), several with ';' between them, or 'back'.",
}
_PLACE_HINT = "Type a point in inches (12 8, or 12 8 3), with '@ 90' to turn it; or 'back'."


def _say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


def _typed() -> str:
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    if not (line := sys.stdin and sys.stdin.readline()):
        raise EOFError
    return line.strip()


class Person:
    def __init__(self) -> None:
        self._adviser = TacticalBot()

    def decide(self, game: Game[Battle]) -> Answer:
        decision = game.decision
        assert decision
        who = "Dice" if decision.player is None else game.battle.name(decision.player)
        _say(f"{who}: {decision.prompt}")
        keys = _offered(decision)
        for number, key in enumerate(keys, 1):
            _say(f"  {number}. {key}")
        if not isinstance(decision, Roll):
            _say(_HINTS.get(type(decision), _PLACE_HINT))
            _say("Press Enter to let a bot choose, or type ? to list what is on the table.")
        while True:
            _say("> ", end="")
            typed = _typed()
            if typed == "?":
                _show(game.battle)
            elif not typed and not isinstance(decision, Roll):
                return self._adviser.decide(game)
            else:
                try:
                    return decision.read(_answer(decision, typed, keys))[0]
                except (IllegalChoiceError, ValueError) as error:
                    _say(str(error))


def _offered(decision: Decision[Any]) -> list[str]:
    if isinstance(decision, Pick):
        return [each.key for each in decision.legal()]
    return [each.key for each in decision.options] if isinstance(decision, Several) else []


def _answer(decision: Decision[Any], typed: str, keys: list[str]) -> Answer:
    def key(word: str) -> str:
        return {str(number): each for number, each in enumerate(keys, 1)}.get(word, word)

    if isinstance(decision, Roll):
        return typed
    if isinstance(decision, Pick):
        return key(typed)
    if isinstance(decision, Several):
        words = re.split(r"[\s,]+" if re.fullmatch(r"[\d\s,]+", typed) else r"\s*,\s*", typed)
        return [] if typed.lower() == "none" else [key(each) for each in words if each]
    if typed.lower() == "back":
        return None
    places, _, degrees = typed.partition("@")
    points = [
        [millimetres(each, "in") for each in re.split(r"[\s,]+", place.strip())]
        for place in places.split(";")
    ]
    if degrees and not re.fullmatch(r"\s*-?\d+(\.\d+)?", degrees):
        raise ValueError("Give the facing in degrees, as in @ 90.")
    turn = {"facing": float(degrees)} if degrees else {}
    if not isinstance(decision, Moving):
        return {"at": points[0]} | turn
    return ({"to": points[0]} if len(points) == 1 else {"path": points}) | turn


def _show(battle: Battle) -> None:
    def place(at: tuple[float, ...]) -> str:
        return " ".join(f"{each / INCH:.1f}" for each in at)

    for player, side in enumerate(battle.state.sides):
        _say(f"{side.name}: {side.score} VP, {side.cp} CP")
        for each in battle.team(player):
            state = (
                f"{each.wounds}/{each.card.wounds}, {each.order.title()}{', ready' * each.ready}"
            )
            _say(f"  {each.name} at {place(each.at)}: {state}")
    for marker in battle.state.markers:
        where = f"with {marker.carrier.name}" if marker.carrier else f"at {place(marker.at)}"
        _say(f"{marker.name} {where}")
