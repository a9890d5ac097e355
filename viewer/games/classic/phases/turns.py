"""A player turn (CL-6)."""

from collections.abc import Mapping, Sequence

from viewer.games.classic import allies, flight, morale, reserves, travelling
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.phases import charging, fighting, movement, psychic, shooting
from viewer.games.classic.state import Model, Status, TurnPhase, TurnState, Unit
from viewer.games.engine.decisions import Flow

_PHASES = (
    TurnPhase.START,
    TurnPhase.MOVEMENT,
    TurnPhase.PSYCHIC,
    TurnPhase.SHOOTING,
    TurnPhase.ASSAULT,
)


def _free_characters(battle: ClassicBattle) -> None:
    """One whose unit has died round it is its own unit again (CL-54)."""
    for unit in list(battle.units):
        if all(model.home is not unit for model in unit.models):
            home = unit.models[0].home
            home.done, home.statuses, home.falling_back = (
                unit.done,
                unit.statuses,
                unit.falling_back,
            )
            home.transport, home.rounds, home.side = unit.transport, unit.rounds, unit.side
            for member in list(unit.models):
                battle.transfer(member, home)
            if unit.transport:
                unit.transport.passengers[unit.transport.passengers.index(unit)] = home
            if unit.foes:
                travelling.lock(battle, [unit, home])


def player_turn(battle: ClassicBattle, side: int) -> Flow[None]:
    """Plays one side's whole turn."""
    battle.active, battle.phase = side, TurnPhase.START
    battle.say(
        "turn", f"Turn {battle.turn}: {battle.name(side)}.", heading=True, side=battle.name(side)
    )
    for unit in battle.units:
        unit.done = TurnState()
        for model in unit.models if unit.side == side else ():
            model.moved = 0.0
        if unit.side == side:
            unit.statuses.pop(Status.SMOKE, None)
    yield from battle.start_of_turn()
    yield from reserves.arrivals(battle, side)
    yield from later_phases(battle)


def later_phases(battle: ClassicBattle) -> Flow[None]:
    """Plays the phases after the present one, to the end of the turn."""
    for phase in _PHASES[_PHASES.index(battle.phase) + 1 :]:
        battle.phase = phase
        if phase is TurnPhase.MOVEMENT:
            yield from allies.one_eye_open(battle, battle.active)
        if phase is TurnPhase.ASSAULT:
            yield from assault(battle)
        else:
            yield from play_phase(battle, morale.strengths(battle))
    battle.phase = TurnPhase.END
    battle.end_of_turn()
    for unit in battle.units:
        if unit.side == battle.active:
            unit.statuses = {k: left - 1 for k, left in unit.statuses.items() if left > 1}
            for model in unit.models:
                model.struck_down = max(model.struck_down - 1, 0)


def play_phase(battle: ClassicBattle, before: Mapping[Unit, list[Model]]) -> Flow[None]:
    """Plays a Movement, Psychic or Shooting phase.

    `before` has the units as they were at its start.
    """
    if battle.phase is TurnPhase.MOVEMENT:
        yield from movement.phase(battle)
        yield from battle.after_movement()
    else:
        yield from (psychic if battle.phase is TurnPhase.PSYCHIC else shooting).phase(battle)
    travelling.lock(battle, [unit for unit in battle.units if unit.foes])
    yield from flight.grounded_tests(battle)
    yield from morale.check_losses(battle, before)
    _free_characters(battle)


def assault(battle: ClassicBattle, fought: Sequence[Unit] = ()) -> Flow[None]:
    """Plays the Assault phase, less the combats of any units that have `fought`."""
    if not fought:
        yield from charging.charges(battle)
    yield from fighting.fights(battle, fought)
    _free_characters(battle)
