"""Playing and replaying whole games, as programs and the commands do."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from viewer.rules.engine import replaying
from viewer.rules.engine.game import DicePlayer, Game, Json, Player, play_out
from viewer.rules.engine.records import Record, Recorder
from viewer.rules.engine.views import seats
from viewer.rules.games import new_game, ruleset_of
from viewer.table.errors import BadInputError
from viewer.table.scene import parse_scene


def play(
    game: Game[Any],
    players: Sequence[Player] | None = None,
    *,
    seed: int = 0,
    dice: Player | None = None,
    record: str | os.PathLike[str] | None = None,
    watch: Callable[[Game[Any]], None] = lambda _: None,
) -> Json:
    """To the end, by default between bots with seeded dice. Gives the summary."""
    if not players:
        bot = next(iter(ruleset_of(parse_scene(game.scenario_text)).bots.values()))
        players = [bot(f"{seed} {each}") for each in range(len(seats(game.view())))]
    recorder = None if record is None else Recorder(game, record, seed)

    def step(game: Game[Any]) -> None:
        if recorder:
            recorder(game)
        watch(game)

    # A game that is taken up again must not meet the same dice again.
    play_out(game, players, dice or DicePlayer(seed + 1_000_003 * (len(game.steps) - 1)), step)
    return game.summary()


@dataclass(frozen=True)
class Replay:
    game: Game[Any] | None  # as far as today's rules agree, if it can be started at all
    difference: str | None


def replay(record: Record) -> Replay:
    """Play a record's answers again, by today's rules."""
    try:
        game = new_game(record.scene())
    except BadInputError as error:
        return Replay(None, f"it can't be started ({str(error).rstrip('.')})")
    return Replay(game, replaying.replay(record, game))
