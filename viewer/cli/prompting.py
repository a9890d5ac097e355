"""A person who answers a game's decisions in the terminal."""

import io
import re
import sys
from typing import Any

from viewer.games.engine.decisions import Answer, Decision, IllegalChoiceError, Pick, Roll, Several
from viewer.games.engine.game import Game, Json, Player, View
from viewer.games.engine.ruleset import Ruleset
from viewer.games.engine.views import entries, number, pose, word
from viewer.games.killteam.places import Moving
from viewer.geometry.units import INCH, millimetres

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
    """A player who is asked each decision on standard error, and types the answer."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._adviser: Player = next(iter(ruleset.bots.values()))("0")

    def decide(self, game: Game[Any]) -> Answer:
        decision, sides = game.decision, list(entries(game.view(), "side"))
        assert decision
        who = "Dice" if decision.player is None else sides[decision.player]
        _say(f"{who}: {decision.prompt}")
        keys = _offered(decision)
        for place, key in enumerate(keys, 1):
            _say(f"  {place}. {key}")
        if not isinstance(decision, Roll):
            hints = (hint for kind, hint in _HINTS.items() if isinstance(decision, kind))
            _say(next(hints, _PLACE_HINT))
            _say("Press Enter to let a bot choose, or type ? to list what is on the table.")
        while True:
            _say("> ", end="")
            typed = _typed()
            if typed == "?":
                _show(self._ruleset, game.view())
            elif not typed and not isinstance(decision, Roll):
                return self._adviser.decide(game)
            else:
                try:
                    return decision.read(_answer(decision, typed, keys))[0]
                except (IllegalChoiceError, ValueError) as error:
                    _say(str(error))


def _offered(decision: Decision[Any]) -> list[str]:
    if isinstance(decision, Pick):
        return [option.key for option in decision.legal()]
    return [option.key for option in decision.options] if isinstance(decision, Several) else []


def _answer(decision: Decision[Any], typed: str, keys: list[str]) -> Answer:
    def key(given: str) -> str:
        return {str(place): name for place, name in enumerate(keys, 1)}.get(given, given)

    if isinstance(decision, Roll):
        return typed
    if isinstance(decision, Pick):
        return key(typed)
    if isinstance(decision, Several):
        words = re.split(r"[\s,]+" if re.fullmatch(r"[\d\s,]+", typed) else r"\s*,\s*", typed)
        return [] if typed.lower() == "none" else [key(word) for word in words if word]
    if typed.lower() == "back":
        return None
    places, _, degrees = typed.partition("@")
    points = [
        [millimetres(length, "in") for length in re.split(r"[\s,]+", place.strip())]
        for place in places.split(";")
    ]
    if degrees and not re.fullmatch(r"\s*-?\d+(\.\d+)?", degrees):
        raise ValueError("Give the facing in degrees, as in @ 90.")
    turn = {"facing": float(degrees)} if degrees else {}
    if not isinstance(decision, Moving):
        return {"at": points[0]} | turn
    return ({"to": points[0]} if len(points) == 1 else {"path": points}) | turn


def _place(entry: Json) -> str:
    placed = pose(entry)
    at = placed.at if placed else ()
    return "at " + " ".join(f"{length / INCH:.1f}" for length in at) if at else "off the table"


def _show(ruleset: Ruleset, view: View) -> None:
    for side in entries(view, "side"):
        _say(f"{side}: {ruleset.standing(view, side)}")
        for name, entry in entries(view, "operative").items():
            if entry.get("side") == side and (wounds := number(entry, "wounds")):
                state = [f"{wounds}/{number(entry, 'most_wounds')}", word(entry, "order") or ""]
                state += [
                    "ready" * bool(entry.get("ready")),
                    *ruleset.tokens(view, f"operative/{name}"),
                ]
                _say(f"  {name} {_place(entry)}: {', '.join(filter(None, state))}")
    for name, entry in (entries(view, "marker") | entries(view, "terrain")).items():
        carrier = word(entry, "carrier")
        _say(f"{name} {f'with {carrier}' if carrier else _place(entry)}")
