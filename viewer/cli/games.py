"""The play and replay commands."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from viewer.table.errors import BadInputError, blaming, look_up

if TYPE_CHECKING:
    from collections.abc import Iterable

    from viewer.rules.engine.game import Game, Player, Step
    from viewer.rules.killteam.battle import Battle

AsJson = Annotated[bool, typer.Option("--json", help="Print the summary as JSON, for programs.")]


def play(
    file: Annotated[str, typer.Argument(help="A scenario: a path or a built-in name.")],
    bots: Annotated[bool, typer.Option("--bots", help="Two tactical bots play.")] = False,
    players: Annotated[
        str | None, typer.Option(help="Two of person, tactical and random, as in person,tactical.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same game.")] = None,
    typed: Annotated[bool, typer.Option("--typed-dice", help="Type in real dice.")] = False,
    record: Annotated[Path | None, typer.Option(help="Keep the game in this file.")] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="FILE is a record to go on with.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Play a whole game in the terminal: you against a bot, unless you say otherwise."""
    import random

    from viewer.cli.prompting import Person
    from viewer.rules.killteam import playing
    from viewer.rules.killteam.starting import new_game
    from viewer.table.scene import load_scene

    seed = random.SystemRandom().randrange(10**6) if seed is None else seed
    seats = _seats(players or ("tactical,tactical" if bots else "person,tactical"), seed)
    if record and not resume and record.exists() and record.resolve() == Path(file).resolve():
        raise BadInputError(f"{record}: the record would replace its scenario. Give another name.")
    game = _resumed(file) if resume else new_game(load_scene(file))
    record = record or (Path(file) if resume else None)
    is_attended = typed or any(isinstance(each, Person) for each in seats)

    def tell(steps: "Iterable[Step]") -> None:
        if is_attended or not as_json:
            _log(steps, sys.stderr if as_json else sys.stdout)

    tell(game.steps)
    dice = Person() if typed else None
    try:
        playing.play(
            game, seats, seed=seed, dice=dice, record=record, watch=lambda e: tell(e.steps[-1:])
        )
    except (EOFError, KeyboardInterrupt):
        later = f"Go on with: sightline play {record} --resume" if record else ""
        print(f"\nStopped. {later or 'Add --record to keep a game.'}", file=sys.stderr)
    _report(game.summary() | {"seed": seed}, as_json)


def _seats(names: str, seed: int) -> "list[Player]":
    from viewer.cli.prompting import Person
    from viewer.rules.killteam.bots.random_bot import RandomBot
    from viewer.rules.killteam.bots.tactical import TacticalBot

    kinds: dict[str, Any] = {
        "person": lambda _: Person(),
        "tactical": TacticalBot,
        "random": RandomBot,
    }
    with blaming(f"--players {names}"):
        chosen = [look_up(each, kinds, "player") for each in names.replace(",", " ").split()]
        if len(chosen) != 2:
            raise ValueError("name two, as in person,tactical")
    return [make(f"{seed} {player}") for player, make in enumerate(chosen)]


def _resumed(file: str) -> "Game[Battle]":
    from viewer.rules.engine.records import open_record
    from viewer.rules.killteam import playing

    again = playing.replay(open_record(file))
    if again.game is None or again.difference:
        mend = "It can still be shown with 'sightline replay'."
        raise BadInputError(f"{file}: it can't go on, as {again.difference}. {mend}")
    return again.game


def _log(steps: "Iterable[Step]", stream: Any) -> None:
    for event in (each for step in steps for each in step.events):
        gap = "\n" * (event.kind in ("turning point", "activation", "counteraction", "end"))
        print(gap + event.text, file=stream, flush=True)


def _report(summary: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print(json.dumps(summary))
        return
    score = summary["score"] if isinstance(summary["score"], dict) else {}
    standing = ", ".join(f"{name} {vp}" for name, vp in score.items())
    when = (
        "Final score" if summary["finished"] else f"Unfinished, in turning point {summary['turns']}"
    )
    print(f"{when}: {standing}. Seed {summary['seed']}.")


def replay(
    file: Annotated[str, typer.Argument(help="A record that 'play --record' wrote.")],
    as_json: AsJson = False,
) -> None:
    """Show a record, and check it against today's rules."""
    from viewer.rules.engine.records import open_record
    from viewer.rules.killteam import playing

    record = open_record(file)
    if not as_json:
        _log(record.steps, sys.stdout)
    _report(record.summary() | {"seed": record.seed}, as_json)
    if record.cut_short:
        print(f"{file}: its last step was cut short, and is left out.", file=sys.stderr)
    if difference := playing.replay(record).difference:
        print(f"{file}: by today's rules {difference}. It is shown as played.", file=sys.stderr)
        raise typer.Exit(1)
