"""Before the first turn: traits, night, the Guard's set-up and the reserves (CU-29, CU-30)."""

from collections.abc import Sequence
from functools import partial

import shapely

from viewer.games.classic import missions, reserves, transports
from viewer.games.classic.abilities import WarlordTrait
from viewer.games.classic.formations import candidate_points
from viewer.games.classic.manoeuvres import SetDown
from viewer.games.classic.phases import movement
from viewer.games.classic.state import RESERVE, Footprint, Model, Unit
from viewer.games.classic.uprising.files.legality import combined_arms_fault
from viewer.games.classic.uprising.files.specs import ArmyRole
from viewer.games.classic.uprising.state import CULT, IMPERIAL, UprisingState
from viewer.games.engine.decisions import Flow, Option, ask, choose, confirm
from viewer.geometry.units import INCH

ALONE, ON_FOOT, ROLL = "Stays alone", "On foot", "Roll for it"


def _inquisitors_trait(battle: UprisingState) -> Flow[None]:
    """Lets the Imperial player pick the Inquisitor's trait, or roll for it (CU-5, CU-41)."""
    options = [
        Option[WarlordTrait | None](str(choice or ROLL), choice) for choice in (*WarlordTrait, None)
    ]
    prompt = "Pick the Inquisitor's Warlord trait"
    trait = yield from choose(
        IMPERIAL, "trait", prompt, options, advice=WarlordTrait.TARGET_PRIORITY.__str__
    )
    if trait is None:
        return (yield from missions.warlord_trait(battle, IMPERIAL, may_reroll=False))
    battle.sides[IMPERIAL].trait = trait
    battle.say("trait", f"The Inquisitor has {trait}.", trait=str(trait))


def _join(battle: UprisingState, player: int, units: Sequence[Unit]) -> Flow[None]:
    """Asks which unit each Independent Character joins (CL-53)."""
    for character in (unit for unit in units if unit.models and unit.is_character):
        if character.is_vehicle:
            continue
        hosts = [
            unit for unit in units if unit.models and movement.may_join(battle, character, unit)
        ]
        options = [Option[Unit | None](unit.name, unit) for unit in hosts] + [Option(ALONE, None)]
        usual = next((unit.name for unit in hosts if unit is battle.hosts.get(character)), ALONE)
        prompt = f"Which unit does {character.name} join?"
        if host := (yield from choose(player, "join", prompt, options, character, usual.__str__)):
            movement.join(battle, character, host)


def _embark(battle: UprisingState, player: int, units: Sequence[Unit]) -> Flow[None]:
    """In its own transport, or in one that is nobody's (CL-63)."""
    spare = [unit for unit in units if unit.is_tank and unit not in battle.rides.values()]
    spare = [unit for unit in spare if battle.capacity(unit, unit)]
    for unit in units:
        if unit.models and not (unit.is_vehicle or unit.transport):
            own = [battle.rides[unit]] if unit in battle.rides else []
            options = [
                Option[Unit | None](
                    f"In {ride.name}", ride, partial(transports.why_no_room, battle, unit, ride)
                )
                for ride in own + spare
            ]
            options.insert(len(own), Option(ON_FOOT, None))
            prompt = f"How does {unit.name} start?"
            if vehicle := (yield from choose(player, "embark", prompt, options, unit)):
                transports.load(battle, unit, vehicle)
                battle.say("embark", f"{unit.name} starts in {vehicle.name}.", unit=unit.name)


def _too_near(battle: UprisingState, model: Model, footprint: Footprint) -> str | None:
    others = (other for other in battle.standing if other.footprint.is_within(footprint, INCH))
    return next((f'must be over 1" from {other.name}' for other in others), None)


def _garrison(battle: UprisingState, unit: Unit, number: int) -> Flow[None]:
    """Asks the Cult player where a Guard unit is set up (CU-13)."""
    decision = SetDown(
        kind="set up",
        player=CULT,
        prompt=f"Set up {unit.name}"
        + "".join(f", carrying {rider.name}" for rider in unit.passengers),
        subject=unit,
        battle=battle,
        models=list(unit.models),
        area=shapely.box(0, 0, *battle.terrain.board),
        advised=(0.0, 0.0, 0.0),
        fault=partial(_too_near, battle),
        facing=0.0,
    )
    if not decision.advise(candidate_points(battle.terrain.board, number)):
        return reserves.wait(battle, unit)
    transports.set_down(battle, (yield from ask(decision)) or {}, f"{unit.name} is set up.")


def _hold_back(battle: UprisingState, side: int) -> Flow[None]:
    """Asks how a side's own army, which is all in reserve, will arrive (CU-4, CU-10)."""
    units = [unit for unit in battle.units if unit.side == side and unit not in battle.guard]
    yield from _join(battle, side, units)
    yield from _embark(battle, side, units)
    for unit in units:
        is_waiting = unit.models and not unit.transport
        if is_waiting and reserves.may_deep_strike(battle, unit) and not unit.deep_strikes:
            prompt = f"Will {unit.name} arrive by Deep Strike?"
            unit.deep_strikes = yield from confirm(side, "declare", prompt, unit)


def set_up(battle: UprisingState, is_night_settled: bool = False) -> Flow[None]:
    """Plays whatever is still to be done before the first turn."""
    for unit in battle.units:
        unit.reserve = None if unit in battle.guard else RESERVE
    if not battle.sides[CULT].trait:
        is_combined_arms = not combined_arms_fault(battle.armies[ArmyRole.CULT], battle.cult)
        yield from missions.warlord_trait(battle, CULT, may_reroll=is_combined_arms)
    if not battle.sides[IMPERIAL].trait:
        yield from _inquisitors_trait(battle)
    if not is_night_settled:
        yield from missions.night_fighting(battle)
    guard = [unit for unit in battle.units if unit in battle.guard]
    if not battle.standing:
        yield from _join(battle, CULT, guard)
        yield from _embark(battle, CULT, guard)
    for number, unit in enumerate(unit for unit in guard if unit.models and not unit.transport):
        if not unit.on_table:
            yield from _garrison(battle, unit, number)
    for side in (CULT, IMPERIAL):
        yield from _hold_back(battle, side)
    for unit in battle.rosters:  # those that come with another have no roll of their own (CL-68)
        unit.reserve = None if unit.transport or not unit.models else unit.reserve
