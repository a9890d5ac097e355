"""The one referee: every question of sight comes here."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

from viewer.sight import killzone_reasons, reasons
from viewer.sight.certainty import with_doubts
from viewer.sight.distances import distance
from viewer.sight.estimates import bearing_on, doubtful
from viewer.sight.limits import CONTROL_RANGE, VANTAGE_STEPS, within
from viewer.sight.restrictions import Restrictions
from viewer.sight.ruling import Option, Ruling, Secondary, Sighting
from viewer.sight.shot import Effects, Shot
from viewer.sight.targeting.choice import Fan
from viewer.sight.targeting.lines import Crossing
from viewer.sight.terrain_rules import Weight
from viewer.sight.things import parts_of
from viewer.sight.visibility import in_control_range, look, neighbours
from viewer.table.markers import Marker
from viewer.table.operatives import Operative, Order
from viewer.table.scene import Question
from viewer.table.standing import footing
from viewer.table.table import Table, Thing
from viewer.table.terrain import Part
from viewer.table.weapons import WeaponRules


def answer(table: Table, question: Question) -> Sighting:
    """A `Ruling` on another operative; for anything else, whether it is visible."""
    return checked(table, question, best_answer(table, question))


def checked(
    table: Table, question: Question, ruling: Sighting, pause: Callable[[], None] = lambda: None
) -> Sighting:
    """The best answer, with what to measure if it is too close to call."""
    return with_doubts(table, question, ruling, best_answer, pause)


def best_answer(table: Table, question: Question) -> Sighting:
    """With every size at its best estimate, as games and maps take it."""
    if isinstance(question.target, Operative) and question.target is not question.shooter:
        return rule(table, question.shooter, question.target, question.rules, question.point)
    return sighting(table, question.shooter, question.target)


def sighting(table: Table, looker: Operative, thing: Thing) -> Sighting:
    sight, apart = look(table, looker, thing), distance(table, looker, thing)
    # Of terrain, the very spot that is near must be the one that is seen (SIGHT-Q7).
    is_plain = sight.visible and within(apart, CONTROL_RANGE) and not parts_of(thing)
    in_range = is_plain or in_control_range(table, looker, thing)
    estimated = doubtful(bearing_on(table, sight))
    said = (
        reasons.visible(table, looker, thing, sight),
        reasons.control_range(table, looker, thing, apart, in_range, sight.visible),
    )
    return Sighting(looker, thing, sight, apart, in_range, said, estimated)


def rule(
    table: Table,
    shooter: Operative,
    target: Operative,
    rules: WeaponRules | None = None,
    point: float | None = None,
) -> Ruling:
    """Rule on a shot. `point` picks the shooter's point by its direction, in degrees."""
    rules = rules or WeaponRules()
    ruling = _primary(table, shooter, target, rules, point)
    secondary = tuple(_secondaries(table, ruling, rules))
    said = reasons.secondaries(table, target, rules, secondary) if ruling.valid_target else ()
    return replace(ruling, secondary=secondary, reasons=(*ruling.reasons, *said))


def is_valid_target(
    table: Table, shooter: Operative, target: Operative, rules: WeaponRules
) -> bool:
    """`rule(...).valid_target`, without the evidence, which takes most of the time."""
    reach = rules.distance("Range")
    if reach is not None and not within(distance(table, shooter, target, reach), reach):
        return False
    if not look(table, shooter, target).visible:
        return False
    if target.order is Order.ENGAGE:
        footings = footing(shooter.base, table.parts), footing(target.base, table.parts)
        if not Restrictions(table, shooter.base, target.base, footings).apply:
            return True
    shot = Shot(table, shooter, target, rules, True, distance(table, shooter, target))
    return _option(shot, *shot.options(None)[0]).valid_target


def best_option(
    table: Table, shooter: Operative, target: Operative, rules: WeaponRules
) -> Option | None:
    """`rule(...).options[0]`, without the evidence; or None if the target is not visible."""
    if not look(table, shooter, target).visible:
        return None
    apart, reach = distance(table, shooter, target), rules.distance("Range")
    shot = Shot(table, shooter, target, rules, reach is None or within(apart, reach), apart)
    return _option(shot, *shot.options(None)[0])


def vantage_accurate(table: Table, shooter: Operative, target: Operative) -> int:
    """`rule(...).accurate`, which needs no lines."""
    if target is shooter or not footing(shooter.base, table.parts).vantage:
        return 0
    return Shot(table, shooter, target, WeaponRules(), False, 0.0).accurate


def is_shielded_from(table: Table, marker: Marker, target: Operative) -> bool:
    """Whether Heavy terrain wholly intervenes from every point tried round the marker's rim."""
    token = replace(target.miniature, base_radii=marker.disc.radii, base_height=marker.disc.height)
    source = Operative(marker.name, token, marker.disc.pose)
    shot = Shot(table, source, target, WeaponRules(), True, distance(table, target, marker))
    for degrees in range(0, 360, 15):
        fan, _ = shot.options(degrees)[0]
        crossed = (each.part for each in shot.lines.crossings(fan))
        heavy = [part for part in crossed if shot.weight(part) is Weight.HEAVY]
        if not heavy or not shot.lines.wholly_intervene(fan, heavy):
            return False
    return True


def _primary(
    table: Table, shooter: Operative, target: Operative, rules: WeaponRules, point: float | None
) -> Ruling:
    seen = sighting(table, shooter, target)
    reach = rules.distance("Range")
    in_range = reach is None or within(seen.distance_mm, reach)  # SIGHT-38
    shot = Shot(table, shooter, target, rules, seen.visible and in_range, seen.distance_mm)
    found = shot.options(point)
    fan, effects = found[0]
    options = tuple(_option(shot, *each) for each in found)
    crossings = shot.crossings(fan)

    own_side = target.is_friend_of(shooter)
    needs_silent = shooter.order is Order.CONCEAL and "Silent" not in rules  # SIGHT-37
    enemies = (each for each in neighbours(table, shooter) if not each.is_friend_of(shooter))
    engaged_with = [each for each in enemies if in_control_range(table, shooter, each)]
    in_melee = _friends_in_melee(table, shooter, target)
    barred = own_side or needs_silent or bool(engaged_with or in_melee)
    estimated = doubtful([*seen.estimated, *(_deciding(shot, effects) if seen.visible else ())])
    said = [
        seen.reasons[0],
        reasons.distance(shot, reach, in_range),
        *(
            seen.reasons[1:2]
            if seen.control_range or within(seen.distance_mm, CONTROL_RANGE)
            else ()
        ),
        *reasons.points(shot, options, chosen=point is not None),
        reasons.cover(shot, effects, crossings),
        *killzone_reasons.walls(shot, fan),
        *killzone_reasons.portable(shot, crossings),
        reasons.valid_target(shot, effects, seen.visible, in_range),
        *killzone_reasons.restriction(shot, fan),
        *reasons.bars_to_shooting(shooter, target, own_side, needs_silent, engaged_with, in_melee),
        *reasons.obscured(shot, effects, crossings),
        *(reasons.dice(shot, effects) if options[0].valid_target else ()),
    ]
    return Ruling(
        shooter=shooter,
        target=target,
        sight=seen.sight,
        distance_mm=seen.distance_mm,
        control_range=seen.control_range,
        reasons=tuple(said),
        estimated=estimated,
        cover=bool(effects.cover),
        obscured=effects.obscured,
        defender_picks=effects.defender_picks,
        valid_target=options[0].valid_target,
        can_shoot=options[0].valid_target and not barred,
        accurate=shot.accurate,
        cover_save=effects.cover_save,
        options=options,
        fan=shot.lines.rim(fan),
        intervening=tuple(crossings),
        wholly_intervening=tuple(_wholly_intervening(shot, fan, crossings)),
        cover_from=effects.cover,
        obscured_by=effects.obscuring,
        secondary=(),
    )


def _deciding(shot: Shot, effects: Effects) -> list[Part]:
    """What covers or obscures, and the floors whose heights give Vantage or just fail to."""
    is_high = shot.on_vantage and shot.drop > VANTAGE_STEPS[0] / 2
    floors = [part for each in shot.footings for part in each.parts if is_high]
    return [*effects.cover, *effects.obscuring, *floors]


def _friends_in_melee(table: Table, shooter: Operative, target: Operative) -> list[Operative]:
    """The shooter's friends in the target's control range (SIGHT-36, SIGHT-42)."""
    others = (each for each in neighbours(table, target) if each is not shooter)
    friends = (each for each in others if each.is_friend_of(shooter))
    return [each for each in friends if in_control_range(table, target, each)]


def _option(shot: Shot, fan: Fan, effects: Effects) -> Option:
    point = shot.lines.point(fan)
    x, y, _ = shot.shooter.pose.at
    degrees = math.degrees(math.atan2(point[1] - y, point[0] - x)) % 360
    valid = shot.in_sight and not (effects.protected or effects.forbidden)  # SIGHT-35, 73, 74
    return Option(point, degrees, bool(effects.cover), effects.obscured, valid)


def _wholly_intervening(shot: Shot, fan: Fan, crossings: list[Crossing]) -> Iterator[str]:
    """The features that every line crosses, in one part or another."""
    for feature in dict.fromkeys(each.part.feature for each in crossings):
        own = [each for each in crossings if each.part.feature == feature and not each.part.is_wall]
        if any(each.wholly for each in own) or (
            len(own) > 1 and shot.lines.wholly_intervene(fan, [each.part for each in own])
        ):
            yield feature


def _secondaries(table: Table, primary: Ruling, rules: WeaponRules) -> Iterator[Secondary]:
    shooter, target = primary.shooter, primary.target
    for name in ("Blast", "Torrent", "Devastating"):
        if (reach := rules.distance(name)) is None:
            continue
        for other in table.operatives:
            if other is target or not within(apart := distance(table, target, other, reach), reach):
                continue
            source = None
            if name == "Torrent":  # SIGHT-42: each is selected in its own right
                if other.is_friend_of(shooter):
                    continue
                source = _primary(table, shooter, other, rules, None)
                if (
                    not source.valid_target
                    or source.control_range
                    or _friends_in_melee(table, shooter, other)
                ):
                    continue
            elif not look(table, target, other).visible:  # SIGHT-41, SIGHT-43
                continue
            elif name == "Blast":
                source = primary
            if source is None:
                yield Secondary(other, name, apart)
            else:
                effects = source.cover, source.obscured, source.defender_picks, source.cover_save
                yield Secondary(other, name, apart, *effects)
