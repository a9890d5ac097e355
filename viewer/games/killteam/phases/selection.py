"""All that is chosen before anything is set up (CORE-3, CORE-5, CORE-16, MIS-7, MIS-8)."""

from collections.abc import Sequence
from contextlib import suppress

from viewer.games.engine.decisions import Flow, Option, Pick, Roll, Several
from viewer.games.engine.dice import SeededDice
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.phases.initiative import REROLL, before_the_battle
from viewer.games.killteam.rosters import Recruit, Team, enlist
from viewer.games.killteam.state import Phase
from viewer.table.errors import UniqueNames, folded

_FREE_PLOYS = "free ploys"
_EQUIPMENT = 4
_FIRST_CP = 2


def selection(battle: Battle, teams: Sequence[Team | None]) -> Flow[None]:
    """Have the players choose drop zones, operatives, equipment and ops.

    In mid-game it asks only for what the scenario leaves open.
    """
    state = battle.state
    yield from battle.trigger(lambda rule: rule.killzone_set_up())
    if state.phase is Phase.SET_UP:
        yield from _drop_zones(battle)
        yield from _operatives(battle, teams)
        yield from _equipment(battle, teams)
        for side in state.sides:
            side.cp += _FIRST_CP
        yield from battle.trigger(lambda rule: rule.equipment_revealed())
    else:
        yield from _equipment(battle, teams)
    yield from battle.trigger(lambda rule: rule.selection_ends())
    for player, side in enumerate(state.sides):
        own = (operative for operative in state.operatives if operative.player == player)
        side.strength = side.lost + sum(map(battle.counts, own))


def choices(team: Team | None) -> list[str]:
    """The kinds of choice here that a scenario may make for a side of this team."""
    return ["operatives", "equipment", *[_FREE_PLOYS] * bool(team and team.may_trade)]


def with_usual_answers(flow: Flow[None]) -> None:
    """Run a flow to its end, with each decision's default and with seeded dice."""
    dice, value = SeededDice(0), None
    with suppress(StopIteration):
        while True:
            asked = flow.send(value)
            answer = dice.roll(asked.count) if isinstance(asked, Roll) else asked.default()
            value = asked.read(answer)[1]


def _drop_zones(battle: Battle) -> Flow[None]:
    state = battle.state
    yield from before_the_battle(battle)
    first, second = (state.sides[player] for player in battle.in_order)
    if not first.zone:
        options = [Option(zone, zone) for zone in battle.zones]
        prompt = f"Which drop zone does {first.name} take?"
        pick = Pick(kind="drop zone", player=state.initiative, prompt=prompt, options=options)
        first.zone = yield from battle.ask_or_preset(pick)
        second.zone = battle.opposite(first.zone)
    if state.has_mission:
        second.cards.append(REROLL)
    text = f"{first.name} has drop zone {first.zone}, and {second.name} has {second.zone}."
    battle.say("drop zones", text)


def _from_own_roster(battle: Battle, player: int, team: Team) -> Flow[list[Recruit]]:
    """All of it, unless it has more operatives than a game takes."""
    if not team.has_spares:
        return list(team.roster)
    namer = UniqueNames()
    keys = {recruit: namer.name(recruit.name or recruit.key) for recruit in team.roster}
    decision = Several(
        kind="operatives",
        player=player,
        prompt=f"Which operatives of the roster does {battle.name(player)} select?",
        secret=True,
        options=[Option(key, recruit) for recruit, key in keys.items()],
        least=1,
        most=team.size[1],
        suggested=[keys[recruit] for recruit in team.first_of_roster()],
    )
    return (yield from battle.ask_or_preset(decision))


def _roster(battle: Battle, player: int, team: Team) -> Flow[list[Recruit]]:
    if team.roster:
        return (yield from _from_own_roster(battle, player, team))
    if team.is_fixed and "operatives" not in battle.presets[player]:
        return team.usual
    decision = Several(
        kind="operatives",
        player=player,
        prompt=f"Which operatives does {battle.name(player)} select?",
        subject=team,
        secret=True,
        options=[Option(recruit.key, recruit) for recruit in team.recruits],
        least=team.size[0],
        most=team.size[1],
        repeats=True,
        fault=team.fault,
        suggested=[recruit.key for recruit in team.usual],
    )
    return (yield from battle.ask_or_preset(decision))


def _operatives(battle: Battle, teams: Sequence[Team | None]) -> Flow[None]:
    rosters = []
    for player, team in enumerate(teams):
        assert team, "a game from the start has both teams"
        rosters.append((team, (yield from _roster(battle, player, team))))
    for player, (team, roster) in enumerate(rosters):
        enlisted = enlist(battle.state, player, team.with_one_leader(roster))
        battle.state.sides[player].archetypes = team.archetypes_of(roster)
        names = [operative.name for operative in enlisted]
        name = battle.name(player)
        battle.say("selected", f"{name} selects {', '.join(names)}.", side=name, operatives=names)
        if team.roster and (fault := team.roster_fault(roster)):
            battle.say("warning", f"{name} is not a legal kill team. {fault}.")
        if left := battle.state.sides[player].not_automated:
            text = f"These rules of {name} are not automated: {', '.join(left)}."
            battle.say("not automated", text, side=name, rules=list(left))
    for player, (team, roster) in enumerate(rosters):
        yield from _free_ploys(battle, player, team.names.ploys, team.trades(roster))
    yield from battle.trigger(lambda rule: rule.operatives_selected())


def _free_ploys(battle: Battle, player: int, ploys: Sequence[str], trades: int) -> Flow[None]:
    """Each pick that was given up makes one ploy free."""
    side, count = battle.state.sides[player], min(trades, len(ploys))
    if not count:
        return
    decision = Several(
        kind=_FREE_PLOYS,
        player=player,
        prompt=f"Which {count} of its ploys cost {side.name} no CP?",
        options=[Option(ploy, ploy) for ploy in ploys],
        least=count,
        most=count,
        suggested=ploys[:count],
    )
    for ploy in (yield from battle.ask_or_preset(decision)):
        side.tokens.put(f"free: {ploy}")


def _equipment(battle: Battle, teams: Sequence[Team | None]) -> Flow[None]:
    chosen = []
    for player, team in enumerate(teams):
        listed = [folded(item) for item in team.roster_equipment] if team else []
        names = [name for rule in reversed(battle.rules) for name in rule.equipment(player)]
        most = _EQUIPMENT + sum(rule.extra_equipment(player) for rule in battle.rules)
        decision = Several(
            kind="equipment",
            player=player,
            prompt=f"What equipment does {battle.name(player)} take?",
            secret=True,
            options=[Option(name, name) for name in names],
            most=most,
            suggested=[name for name in names if folded(name) in listed][:most],
        )
        if battle.state.phase is not Phase.SET_UP:
            battle.presets[player].setdefault("equipment", list(decision.suggested))
        chosen.append((yield from battle.ask_or_preset(decision)))
    for side, items in zip(battle.state.sides, chosen, strict=True):
        side.equipment = items
        if items:
            text = f"{side.name} has {', '.join(items)}."
            battle.say("equipment", text, side=side.name, items=list(items))
