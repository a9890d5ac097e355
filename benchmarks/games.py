"""Whole games: their speed, the rules' soundness, and the tactical bot's strength.

Needs Linux or macOS. Exits with 1 if a target is missed.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from report import Report, timed
from viewer.rules.engine.game import Game, Player
from viewer.rules.killteam.battle import Battle
from viewer.rules.killteam.bots.random_bot import RandomBot
from viewer.rules.killteam.bots.tactical import TacticalBot
from viewer.rules.killteam.invariants import broken
from viewer.rules.killteam.missions.crit_ops import CRIT_OPS
from viewer.rules.killteam.starting import new_game
from viewer.rules.playing import play
from viewer.table import library
from viewer.table.scene import parse_scene

LAYOUTS = list(library.entries("killzones"))
TEAMS = "gellerpox", "death-korps"


def _game(number: int, teams: tuple[str, str]) -> Game[Battle]:
    """The layouts and the crit ops are taken in turn."""
    sides = [{"name": name, "team": team} for name, team in zip("AB", teams, strict=True)]
    game = {"crit_op": list(CRIT_OPS)[number % len(CRIT_OPS)], "sides": sides}
    return new_game(
        parse_scene(json.dumps({"killzone": LAYOUTS[number % len(LAYOUTS)], "game": game}))
    )


def _check(game: Game[Battle]) -> None:
    if faults := broken(game):
        raise AssertionError(f"step {len(game.steps) - 1}: {faults[0]}")


def random_game(seed: int) -> tuple[str | None, Counter[str]]:
    """What went wrong, and the actions that were performed. One game in five is a mirror match."""
    game = _game(seed, (TEAMS[seed % 2],) * 2 if seed % 5 == 0 else TEAMS)
    fault = None
    try:
        play(game, [RandomBot(f"{seed} {each}") for each in (0, 1)], seed=seed, watch=_check)
    except Exception:
        fault = f"seed {seed}: {traceback.format_exc(-4)}"
    return fault, Counter(e.facts["action"] for e in game.battle.events if e.kind == "action")


def match(seed: int) -> tuple[int, int]:
    """The tactical bot's score, then the random one's. They swap teams for each pair of games."""
    game, seat = _game(seed // 2, TEAMS), seed % 2
    players: list[Player] = [RandomBot(seed)]
    players.insert(seat, TacticalBot(seed))
    play(game, players, seed=seed, watch=_check)
    sides = game.battle.state.sides
    return sides[seat].score, sides[1 - seat].score


def speed(seeds: range, _: ProcessPoolExecutor) -> Report:
    report, launcher = Report("sightline play --bots, from start to exit"), "run_viewer.py"
    for name in (each for each in library.entries("scenarios") if "skirmish" in each):
        command = [
            sys.executable,
            str(Path(__file__).parents[1] / launcher),
            "play",
            name,
            "--bots",
        ]
        run = partial(subprocess.run, capture_output=True, check=True)
        times = [timed(partial(run, [*command, "--seed", str(each)]))[1] / 1000 for each in seeds]
        report.target(f"{name}: mean {statistics.mean(times):.1f}, slowest", max(times), 30, "s")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    report.target("Peak memory", peak / (1e6 if sys.platform == "darwin" else 1e3), 600, "MB")
    return report


def soundness(seeds: range, pool: ProcessPoolExecutor) -> Report:
    report, actions, faults = Report(f"{len(seeds)} games between random bots"), Counter[str](), 0
    for fault, performed in pool.map(random_game, seeds):
        actions, faults = actions + performed, faults + bool(fault)
        if fault:
            print(fault, flush=True)
    report.target("Games with an error or a broken invariant", faults, 0, "")
    report.note("Actions", ", ".join(f"{name} {count}" for name, count in actions.most_common()))
    return report


def strength(seeds: range, pool: ProcessPoolExecutor) -> Report:
    report, scores = (
        Report(f"{len(seeds)} games, tactical against random"),
        [*pool.map(match, seeds)],
    )
    wins = sum(mine > theirs for mine, theirs in scores)
    report.target("Won by the tactical bot", 100 * wins / len(scores), 90, "%", least=True)
    means = (statistics.mean(each) for each in zip(*scores, strict=True))
    report.note("Mean score", " to ".join(f"{each:.1f}" for each in means))
    return report


def main() -> int:
    parts = {"speed": (speed, 3), "soundness": (soundness, 200), "strength": (strength, 40)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--games", type=int)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    measure, count = parts[given.part]
    with ProcessPoolExecutor(given.jobs) as pool:
        seeds = range(given.first_seed, given.first_seed + (given.games or count))
        return int(measure(seeds, pool).missed)


if __name__ == "__main__":
    raise SystemExit(main())
