"""A game of Kill Team, as a film tells it."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from viewer.games.engine.game import Event, Json, View
from viewer.games.engine.narrator import (
    AttackStyle,
    Narrator,
    Party,
    ScoreRow,
    Stake,
    WeaponLook,
    score_of,
    standing_figures,
    style_by_name,
)
from viewer.games.engine.views import entries, number, pose, table, word
from viewer.games.killteam.missions.crit_ops import CRIT_OPS
from viewer.games.killteam.state import is_injured
from viewer.geometry.units import INCH
from viewer.sight.limits import CONTROL_RANGE
from viewer.table.markers import MarkerKind
from viewer.table.weapons import Weapon

_WHOLE_TEAM = 20.0  # the weight of losing all of a side's wounds


def look_of(weapon: Weapon) -> WeaponLook:
    """How a weapon is drawn, by its rules and then by its name."""
    rules, named = weapon.rules, style_by_name(weapon.name)
    if named in (AttackStyle.SPIT, AttackStyle.LASH):  # no rule makes fire of these
        return WeaponLook(named)
    if blast := rules.distance("Blast"):
        return WeaponLook(AttackStyle.BLAST, blast)
    if "Torrent" in rules and "Saturate" in rules:  # Torrent alone is a gun that sweeps
        return WeaponLook(AttackStyle.FLAME)
    if named is AttackStyle.BOLTS and ("Psychic" in rules or 2 in rules.numbers("Piercing")):
        return WeaponLook(AttackStyle.BEAM)
    return WeaponLook(named, INCH * (named is AttackStyle.BLAST))


class KillTeamNarrator(Narrator):
    """Tells of ops, objective markers and lost operatives."""

    def mission(self, view: View) -> tuple[str, ...]:
        op = CRIT_OPS.get(word(view.get("battle", {}), "crit_op") or "")
        if op is None:
            return ()
        rest = "Kills and a secret tac op score too. The most VP after four turning points wins."
        return f"Crit op: {op.name}", op.aim, rest

    def parties(self, view: View) -> list[Party]:
        found = []
        for name, side in entries(view, "side").items():
            standing = standing_figures(view, [name])
            note = f"{len(standing)} standing \u00b7 {number(side, 'cp')} CP"
            wounds = sum(number(view[f"operative/{figure}"], "wounds") for figure in standing)
            kinds = Counter(figure.rstrip("0123456789 ").split(" (")[0] for figure in standing)
            team = "" if word(side, "team") in (None, name) else f"{word(side, 'team')}: "
            lines = (
                f"{team}{len(standing)} operatives, {wounds} wounds in all",
                ", ".join(kind + f" \u00d7{count}" * (count > 1) for kind, count in kinds.items()),
            )
            found.append(Party(name, (name,), score_of(view, name), note, lines))
        return found

    def breakdown(self, view: View) -> list[ScoreRow]:
        sides = entries(view, "side")

        def row(name: str, op: str, chosen: str = "") -> ScoreRow:
            scored = (
                (number(table(side, "vp"), op), word(side, chosen)) for side in sides.values()
            )
            return ScoreRow(name, tuple(f"{vp}" + f" ({why})" * bool(why) for vp, why in scored))

        crit_op = word(view.get("battle", {}), "crit_op")
        return [
            row("Crit op" + f": {crit_op}" * bool(crit_op), "crit op"),
            row("Kill op", "kill op"),
            row("Tac op", "tac op", "tac_op"),
            row("Primary op", "primary op", "primary_op"),
        ]

    def look(self, shot: Event, view: View) -> WeaponLook:
        name, used = word(shot.facts, "operative") or "", word(shot.facts, "weapon") or ""
        entry = view.get(f"operative/{name}")
        card = self.positions.figure(name, entry).datacard if entry else None
        for weapon in card.weapons if card else ():
            if weapon.name == used:
                return look_of(weapon)
        style = style_by_name(used)  # equipment, or a weapon that a rule gives
        return WeaponLook(style, 1.5 * INCH * (style is AttackStyle.BLAST))

    def stake(self, events: Sequence[Event], before: View, after: View) -> Stake | None:
        event = events[0]
        if scored := super().stake(events, before, after):
            return replace(scored, is_outcome=" for kill grade " in event.text)
        if event.kind == "initiative" and number(after.get("battle", {}), "turns"):
            return Stake("The side with initiative activates first.")
        name = word(event.facts, "target" if event.kind in self.attacks else "operative") or ""
        was, now = before.get(f"operative/{name}"), after.get(f"operative/{name}")
        if not (was and now and pose(was)):
            return None
        if event.kind in self.attacks:
            return self._attack(name, was, before)
        if event.kind == "damage":
            return _harm(name, was, now)
        if event.kind == "incapacitated":
            return self._loss(name, was, after)
        if event.kind == "action" and (marker := self._objective(name, was, before)):
            op = CRIT_OPS.get(word(before.get("battle", {}), "crit_op") or "")
            if op and str(word(event.facts, "action")).startswith(op.mission_actions):
                return Stake(f"{name} works on the crit op at {marker}. {op.aim}", 1.2)
        if event.kind == "move" and (marker := self._objective(name, now, after)):
            is_new = marker != self._objective(name, was, before)
            return Stake(f"{name} reaches {marker}.", 0.3) if is_new else None
        return None

    def _objective(self, name: str, entry: Json, view: View) -> str | None:
        """The objective marker that it is within 1" of, in words."""
        if not (place := pose(entry)):
            return None
        reach = min(self.positions.figure(name, entry).base.radii) + CONTROL_RANGE
        for marker in self.positions.markers(view):
            gap = math.dist(marker.at, place.at) - marker.disc.radii[0]
            if marker.kind is MarkerKind.OBJECTIVE and gap <= reach:
                return f"the {marker.name}" + " objective" * (
                    "objective" not in marker.name.lower()
                )
        return None

    def _attack(self, name: str, target: Json, view: View) -> Stake:
        wounds = number(target, "wounds")
        told = [f"has {wounds} wound{'s' * (wounds != 1)} left"]
        if marker := self._objective(name, target, view):
            told.append(f"stands at {marker}")
        elif target.get("ready"):
            told.append("has yet to activate")
        return Stake(f"{name} {' and '.join(told)}.", 0.1)

    def _loss(self, name: str, entry: Json, after: View) -> Stake:
        side = word(entry, "side") or ""
        team = (own for own in entries(after, "operative").values() if own.get("side") == side)
        wounds = max(sum(number(own, "most_wounds") for own in team), 1)
        weight = _WHOLE_TEAM * number(entry, "most_wounds") / wounds
        card = self.positions.figure(name, entry).datacard
        if card and "leader" in map(str.lower, card.keywords):
            return Stake(f"{side} loses its leader, {name}.", weight + 1.5, True)
        if marker := self._objective(name, entry, after):
            return Stake(f"{side} loses {name} from {marker}.", weight + 1, True)
        standing = (after[f"operative/{other}"] for other in standing_figures(after, [side]))
        left = sum(number(other, "wounds") > 0 for other in standing)
        return Stake(f"{name} falls, and {side} has {left or 'nobody'} left.", weight, True)


def _harm(name: str, was: Json, now: Json) -> Stake | None:
    left, most = number(now, "wounds"), number(now, "most_wounds")
    if left <= 0:
        return None
    if is_injured(left, most) and not is_injured(number(was, "wounds"), most):
        return Stake(f"{name} is now injured, with {left} of its {most} wounds.", 0.6, True)
    return Stake(f"{name} survives, with {left} of its {most} wounds.", 0.2, True)
