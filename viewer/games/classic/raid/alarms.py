"""Alarms, and the noise that raises them (HR-26, HR-27, HR-36, HR-59 to HR-62)."""

from collections.abc import Sequence

import shapely

from viewer.games.classic import rolling
from viewer.games.classic.raid.state import Alarm, RaidState
from viewer.games.classic.state import HAIR, Model, Unit
from viewer.games.classic.view import rounded
from viewer.games.classic.wording import listed
from viewer.games.engine.decisions import Flow
from viewer.geometry.units import INCH


def alert(raid: RaidState, units: Sequence[Unit]) -> None:
    """Alerts those of these Tyranid units that are still quiet."""
    if woken := [unit for unit in dict.fromkeys(units) if unit.models and unit not in raid.alerted]:
        raid.alerted.update(woken)
        raid.say("alerted", f"Alerted: {listed([unit.name for unit in woken])}.")


def _spread(raid: RaidState, alarm: Alarm, text: str) -> None:
    reaches = [(at, alarm.radius + base + HAIR) for at, base in alarm.centres]
    for at, reach in reaches:
        raid.say("alarm", text, at=rounded(at), radius=round(reach, 1))
        text = ""
    units = [
        unit for unit in raid.tyranids if any(unit.to_point(at) <= reach for at, reach in reaches)
    ]
    alarm.units += [unit for unit in units if unit not in alarm.units]
    alert(raid, units)
    for building in raid.buildings:
        is_reached = any(building.outline.distance(shapely.Point(k[:2])) <= v for k, v in reaches)
        if is_reached and building.stands and building not in alarm.buildings:
            alarm.buildings.append(building)
            if raid.turn not in building.alerted:  # HR-63
                building.alerted.append(raid.turn)
                raid.say("building alerted", f"{building.name} stirs.", building=building.name)


def raise_alarm(raid: RaidState, models: Sequence[Model], dice: int, cause: str) -> Flow[None]:
    """Rolls an alarm's radius round these models, and alerts all that it reaches."""
    title = f"How far {cause} is heard, in inches"
    inches = yield from rolling.total(raid, models[0].unit.side, dice, "alarm", title)
    centres = [(model.at, min(model.profile.radii)) for model in models]
    raid.alarms_raised += 1
    alarm = Alarm(centres, inches * INCH, raid.turn, raid.alarms_raised)
    raid.alarms.append(alarm)
    _spread(raid, alarm, f'The alarm carries {inches}".')


def double(raid: RaidState) -> None:
    """Doubles the alarms of the last game turn, and drops those that are over."""
    for alarm in [alarm for alarm in raid.alarms if alarm.turn < raid.turn]:
        lives = any(unit.models for unit in alarm.units)
        if lives:
            alarm.radius, alarm.turn = 2 * alarm.radius, raid.turn
            _spread(raid, alarm, f"An alarm doubles to {raid.length(alarm.radius)}.")
        covers_all = alarm.radius > sum(raid.terrain.board)
        if not lives or covers_all or raid.settings.alarms == "double once":
            raid.alarms.remove(alarm)


def gunfire(raid: RaidState) -> Flow[None]:
    """Alerts those that were shot at, and raises an alarm for the noise.

    It comes at the end of a Shooting phase or an Overwatch.
    """
    alert(raid, raid.attacked)
    noisy = {
        firer: 0 for firer, target, is_silenced in raid.shots if target.models or not is_silenced
    }
    raid.shots, raid.attacked = [], []
    if noisy:
        yield from raise_alarm(raid, list(noisy), 3, "the gunfire")
