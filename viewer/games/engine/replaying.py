"""Playing a record's answers again, to see whether today's rules agree with it."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from viewer.games.engine.decisions import IllegalChoiceError
from viewer.games.engine.game import NOTES, REMINDER, Event, Game, Json, results
from viewer.games.engine.records import Record


def _story(events: Sequence[Event]) -> list[Json]:
    """Less the wording, and the line of sight, which is only one of many that would do.

    Reminders and a team rule's notes are left out too: they change nothing, and differ as more
    rules are automated.
    """
    return [
        {
            "kind": event.kind,
            **json.loads(json.dumps(event.facts)),
            **dict.fromkeys(("line", "title", NOTES)),
        }
        for event in events
        if event.kind not in (REMINDER, "rule")
    ]


def _agree(then: Any, now: Any) -> bool:
    """A later release may say more. Machines may differ in a length's last digits."""
    if isinstance(then, dict) and isinstance(now, dict):
        return all(key in now and _agree(value, now[key]) for key, value in then.items())
    if isinstance(then, list) and isinstance(now, list):
        return len(then) == len(now) and all(map(_agree, then, now))
    if isinstance(then, float) and isinstance(now, float):
        return abs(then - now) < 0.01
    return bool(then == now)


def replay(record: Record, game: Game[Any]) -> tuple[int, str | None]:
    """Give a game the rest of the record's answers: how many steps agree, and why no more do."""
    for number, step in [*enumerate(record.steps)][len(game.past) :]:
        if number > game.first:
            if game.decision is None or game.decision.kind != step.kind:
                asked = f"'{game.decision.prompt}'" if game.decision else "nothing"
                return number, f"step {number} answers '{step.kind}', but the rules ask {asked}"
            try:
                game.answer(step.answer)
            except IllegalChoiceError as error:
                return number, f"step {number} is refused: {error}".rstrip(".")
        now = game.steps[-1] = replace(game.steps[-1], cues=step.cues)
        changes = json.loads(json.dumps(now.changes))
        is_same = _agree(_story(step.events), _story(now.events))
        if not (is_same and _agree(results(step.changes), changes)):
            return number, f"step {number} turns out differently"
        # A record is not reworded when it goes on.
        if results(changes, ["card"]) == results(step.changes, ["card"]):
            game.steps[-1] = step
    return len(record.steps), None
