"""A player turn (CL-6)."""

from viewer.rules.classic import allies, morale, reserves, travelling
from viewer.rules.classic.battle import Battle
from viewer.rules.classic.phases import charging, fighting, movement, psychic, shooting
from viewer.rules.classic.state import Done, Phase, Status
from viewer.rules.engine.decisions import Flow


def _free_characters(battle: Battle) -> None:
    """One whose unit has died round it is its own unit again (CL-54)."""
    for unit in list(battle.units):
        if all(each.home is not unit for each in unit.models):
            home = unit.models[0].home
            home.done, home.statuses, home.falling_back = (
                unit.done,
                unit.statuses,
                unit.falling_back,
            )
            home.transport, home.rounds, home.side = unit.transport, unit.rounds, unit.side
            for each in list(unit.models):
                battle.transfer(each, home)
            if unit.transport:
                unit.transport.passengers[unit.transport.passengers.index(unit)] = home
            if unit.foes:
                travelling.lock(battle, [unit, home])


def player_turn(battle: Battle, side: int) -> Flow[None]:
    battle.active, battle.phase = side, Phase.START
    battle.say(
        "turn", f"Turn {battle.turn}: {battle.name(side)}.", heading=True, side=battle.name(side)
    )
    for unit in battle.units:
        unit.done = Done()
        for each in unit.models if unit.side == side else ():
            each.moved = 0.0
        if unit.side == side:
            unit.statuses.pop(Status.SMOKE, None)
    yield from battle.start_of_turn()
    yield from reserves.arrivals(battle, side)
    for phase in (Phase.MOVEMENT, Phase.PSYCHIC, Phase.SHOOTING):
        battle.phase, before = phase, morale.strengths(battle)
        if phase is Phase.MOVEMENT:
            yield from allies.one_eye_open(battle, side)
            yield from movement.phase(battle)
            yield from battle.after_movement()
        else:
            yield from (psychic if phase is Phase.PSYCHIC else shooting).phase(battle)
        travelling.lock(battle, [each for each in battle.units if each.foes])
        yield from morale.check_losses(battle, before)
        _free_characters(battle)
    battle.phase = Phase.ASSAULT
    yield from charging.charges(battle)
    yield from fighting.fights(battle)
    _free_characters(battle)
    battle.phase = Phase.END
    battle.end_of_turn()
    for unit in battle.units:
        if unit.side == side:
            unit.statuses = {k: left - 1 for k, left in unit.statuses.items() if left > 1}
