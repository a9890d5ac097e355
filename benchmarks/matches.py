"""The expert against the tactical bot: its wins, its decision times, and the rules that it uses.

Each pair of games has one layout, crit op and two whole teams, which the bots swap. A team that
has then left a rule unused plays on, in games that count for nothing else. Exits with 1 if a
target is missed.
"""

import json
import random
import statistics
import time
import traceback
from collections import Counter
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import TypeAdapter

from parts import games_parser
from report import Report, sized
from teams import WHOLE, ZONES
from viewer.api import ExpertBot, Game, Pick, TacticalBot, new_game, parse_scene, play
from viewer.formats.disk import write_output
from viewer.games.engine.game import Player
from viewer.games.killteam.abilities.books import book_of
from viewer.games.killteam.abilities.vocabulary.specs import RuleSource
from viewer.games.killteam.action import Action
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.files.scenarios import Scenario
from viewer.games.killteam.missions.crit_ops import CRIT_OPS

FIRST_SEED = 1100  # the expert's weights were chosen on games below this
FURTHER = 1000  # from this number on, games are played only for the rules that they may use
MOST_FURTHER = 40  # for one team
OPTIONAL = RuleSource.ACTION, RuleSource.EQUIPMENT, RuleSource.STRATEGY, RuleSource.FIREFIGHT
SELF_DESTRUCTING = ("Explosives",)  # weapons whose rule makes their bearer a target
COUNTED = "Smoke Grenade", "Stun Grenade", "Guard", "Barge", "teleport"


@dataclass
class Outcome:
    """One game, from the expert's side."""

    number: int
    title: str
    team: str
    scores: tuple[int, int] = (0, 0)
    seconds: list[float] = field(default_factory=list)  # of the processor, for each decision
    main_seconds: list[float] = field(default_factory=list)  # for who, on what order, does what
    whole_seconds: float = 0.0
    roster: list[str] = field(default_factory=list)
    ops: tuple[str, str] = ("", "")  # its tac op and its primary op
    vp: dict[str, int] = field(default_factory=dict)  # by op
    optional: set[str] = field(default_factory=set)  # its team's rules that it could choose to use
    counts: Counter[str] = field(default_factory=Counter)
    used: set[str] = field(default_factory=set)
    fault: str | None = None


class TimedExpert(ExpertBot):
    """Notes each decision's processor time, and the rules that are offered and taken."""

    def __init__(self, seed: int, outcome: Outcome) -> None:
        super().__init__(seed)
        self._outcome = outcome

    def decide(self, game: Game[Any]) -> Any:
        decision, outcome, start = game.decision, self._outcome, time.process_time()
        answer = super().decide(game)
        outcome.seconds.append(time.process_time() - start)
        if not isinstance(decision, Pick):
            return answer
        if decision.kind in ("activate", "order", "action"):
            outcome.main_seconds.append(outcome.seconds[-1])
        if {option.key for option in decision.options} == {"Yes", "No"}:
            outcome.optional.add(decision.kind)
            outcome.used.update([decision.kind] * (answer == "Yes"))
        elif decision.kind in ("action", "gambit"):
            rules = (one for one in decision.options if one.value)
            outcome.optional.update(
                one.key for one in rules if not (isinstance(one.value, Action) or one.why_not)
            )
            # An action may yet be taken back, so those are read from the log.
            outcome.used.update(
                one.key
                for one in decision.options
                if one.key == answer and not isinstance(one.value, Action)
            )
        return answer


def _read_log(battle: Battle, seat: int, outcome: Outcome) -> None:
    own = {one.name for one in battle.state.operatives if one.player == seat}
    turning_point, counts = 0, outcome.counts
    for event in battle.events:
        facts = event.facts
        turning_point += event.kind == "turning point"
        if event.kind == "shot" and facts["operative"] in own:
            counts["shot"] += 1
            is_self = facts["target"] == facts["operative"]
            counts["shot at a friend"] += facts["target"] in own and not is_self
            counts["caught itself"] += is_self and facts["weapon"] not in SELF_DESTRUCTING
        if facts.get("operative") not in own and facts.get("side") != battle.name(seat):
            continue
        names = [facts.get("action"), facts.get("ploy"), *facts.get("items", ())]
        outcome.used.update(filter(None, names))
        counts.update(name for name in names if name in COUNTED)
        counts["early loss"] += event.kind == "incapacitated" and turning_point == 1
        if event.kind == "move":
            counts["still move"] += facts["path"][0] == facts["path"][-1]


def match(number: int) -> Outcome:
    """The even game of a pair has the expert in the first seat."""
    pair, seat = divmod(FIRST_SEED + number, 2)
    rng, start = random.Random(pair), time.process_time()
    first = WHOLE[pair % len(WHOLE) if number < FURTHER else number // FURTHER - 1]
    teams = [first, rng.choice([team for team in WHOLE if team != first])]
    if number >= FURTHER and seat:
        teams.reverse()
    layout = f"{ZONES[(pair + pair // 20) % len(ZONES)]}/layout-{rng.randint(1, 6)}"
    crit_op = list(CRIT_OPS)[pair % len(CRIT_OPS)]
    sides = [{"name": name, "team": team} for name, team in zip("AB", teams, strict=True)]
    scene = parse_scene(
        json.dumps({"killzone": layout, "game": {"crit_op": crit_op, "sides": sides}})
    )
    title = f"{teams[seat]} against {teams[1 - seat]}, {crit_op}, {layout}"
    outcome = Outcome(number, title, teams[seat])
    game = new_game(scene)
    players: list[Player] = [TacticalBot(number)]
    players.insert(seat, TimedExpert(number, outcome))
    try:
        play(game, players, seed=FIRST_SEED + number)
    except Exception:
        outcome.fault = traceback.format_exc(-6)
    state = game.battle.state
    outcome.scores = state.sides[seat].score, state.sides[1 - seat].score
    team = Scenario(scene).teams[seat]
    rules = book_of(team).rules if team else []
    outcome.optional &= {rule.name for rule in rules}  # an enemy's rule may also ask a question
    outcome.optional |= {
        rule.name for rule in rules if rule.source in OPTIONAL and rule.is_automated
    }
    outcome.counts["teleport"] = sum(
        step.player == seat and step.kind == "teleport" and bool(step.answer) for step in game.steps
    )
    side = state.sides[seat]
    outcome.ops, outcome.vp = (side.tac_op or "", side.primary_op or ""), dict(side.vp)
    outcome.roster = sorted(one.card.name for one in state.operatives if one.player == seat)
    _read_log(game.battle, seat, outcome)
    outcome.whole_seconds = time.process_time() - start
    return outcome


def _is_won(outcome: Outcome) -> bool:
    return not outcome.fault and outcome.scores[0] > outcome.scores[1]


def _unused(outcomes: list[Outcome], team: str) -> list[str]:
    own = [outcome for outcome in outcomes if outcome.team == team]
    optional = set().union(*(outcome.optional for outcome in own))
    return sorted(optional.difference(*(outcome.used for outcome in own)))


def _report_rules(report: Report, outcomes: list[Outcome], further: list[Outcome]) -> None:
    every = outcomes + further
    for team in WHOLE:
        own = [outcome for outcome in outcomes if outcome.team == team]
        more = sum(outcome.team == team for outcome in further)
        report.note(f"{team}: won {sum(map(_is_won, own))} of {len(own)}", f"{more} further games")
        for title, games in ("not in the first games", outcomes), ("never", every):
            if unused := _unused(games, team):
                print(f"      {title}: {', '.join(unused)}")
    rules = len({(outcome.team, rule) for outcome in every for rule in outcome.optional})
    early, never = (sum(len(_unused(games, team)) for team in WHOLE) for games in (outcomes, every))
    report.note("Optional rules not used in the first games", f"{early} of {rules}")
    report.target(f"Nor in {len(further)} further games", never, 0, "")
    report.target("Further games with an error", sum(bool(one.fault) for one in further), 0, "")


def _report_variety(report: Report, outcomes: list[Outcome]) -> None:
    report.note("Different rosters", str(len({tuple(one.roster) for one in outcomes})))
    primary = Counter(one.ops[1] for one in outcomes)
    report.note("Primary ops", ", ".join(f"{op} {count}" for op, count in primary.most_common()))
    for op, count in Counter(one.ops[0] for one in outcomes).most_common():
        mean = statistics.mean(one.vp.get("tac op", 0) for one in outcomes if one.ops[0] == op)
        report.note(f"Tac op: {op}", f"{count} games, {mean:.1f} VP")


def _played(seeds: Collection[int], jobs: int | None, results: Path | None) -> list[Outcome]:
    """Those in the results file, and then the rest as they end. Ctrl+C keeps all that are over."""
    stored = TypeAdapter(list[Outcome])
    kept = stored.validate_json(results.read_bytes()) if results and results.exists() else []
    outcomes = [outcome for outcome in kept if outcome.number in seeds]
    left = sorted(set(seeds).difference(outcome.number for outcome in kept))
    pool = ProcessPoolExecutor(jobs)
    with suppress(KeyboardInterrupt):
        for game in as_completed([pool.submit(match, number) for number in left]):
            outcome = game.result()
            outcomes.append(outcome)
            kept.append(outcome)
            if results:
                write_output(results, stored.dump_json(kept))
            scores = "{} to {}".format(*outcome.scores)
            so_far = f"{sum(map(_is_won, outcomes))} won of {len(outcomes)}"
            took = f"{outcome.whole_seconds:.0f} s"
            print(f"  {outcome.number}: {scores}, {outcome.title}, {took}; {so_far}")
            print(outcome.fault or "", end="", flush=True)
    pool.shutdown(wait=False, cancel_futures=True)
    return outcomes


def _further(outcomes: list[Outcome], jobs: int | None, results: Path | None) -> list[Outcome]:
    """A pair at a time for each team that has a rule unused."""
    further: list[Outcome] = []
    for first in range(0, sized(MOST_FURTHER, 0), 2):
        teams = (index for index, team in enumerate(WHOLE) if _unused(outcomes + further, team))
        seeds = [FURTHER * (index + 1) + first + seat for index in teams for seat in (0, 1)]
        further += (played := _played(seeds, jobs, results))
        if not seeds or len(played) < len(seeds):
            break
    return further


def strength(outcomes: list[Outcome], further: list[Outcome]) -> Report:
    report, wins = (
        Report(f"{len(outcomes)} games, expert against tactical"),
        sum(map(_is_won, outcomes)),
    )
    if not outcomes:
        return report
    report.target("Won by the expert", 100 * wins / len(outcomes), 80, "%", least=True)
    report.target("Games with an error", sum(bool(one.fault) for one in outcomes), 0, "")
    report.note("Draws", str(sum(one.scores[0] == one.scores[1] for one in outcomes)))
    means = np.mean([outcome.scores for outcome in outcomes], axis=0)
    report.note("Mean score", " to ".join(f"{mean:.1f}" for mean in means))
    every = np.concatenate([outcome.seconds for outcome in outcomes])
    main = np.concatenate([outcome.main_seconds for outcome in outcomes])
    report.target("Any decision, 95th percentile", 1000 * np.percentile(every, 95), 2000, "ms")
    report.target("Operative, order or action", 1000 * np.percentile(main, 95), 2000, "ms")
    report.note("Slowest decision", f"{every.max():.1f} s")
    whole = statistics.mean(outcome.whole_seconds for outcome in outcomes)
    report.note("Processor time for a game", f"{whole:.1f} s")
    counts = sum((outcome.counts for outcome in outcomes), Counter[str]())
    report.target("Moves that end where they began", counts["still move"], 0, "")
    report.target("Caught in its own blast", counts["caught itself"], 0, "")
    report.note(
        "Friends caught in a blast", f"{counts['shot at a friend']} in {counts['shot']} shots"
    )
    report.note(
        "Lost in the first turning point", f"{counts['early loss'] / len(outcomes):.2f} a game"
    )
    report.note("Used", ", ".join(f"{name} {counts[name]}" for name in COUNTED))
    _report_variety(report, outcomes)
    _report_rules(report, outcomes, further)
    return report


def main() -> int:
    parser = games_parser(__doc__)
    parser.add_argument(
        "--results", type=Path, help="keeps each game as it ends; those in it are not played again"
    )
    given = parser.parse_args()
    seeds = range(given.first_seed, given.first_seed + (given.games or sized(100, 2)))
    if seeds.stop > FURTHER:
        parser.error(f"games from {FURTHER} on are the further ones: give a lower --first-seed")
    outcomes = _played(seeds, given.jobs, given.results)
    is_whole = len(outcomes) == len(seeds) and not given.games
    further = _further(outcomes, given.jobs, given.results) if is_whole else []
    return int(strength(outcomes, further).missed)


if __name__ == "__main__":
    raise SystemExit(main())
