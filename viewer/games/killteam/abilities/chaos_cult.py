"""The Chaos Cult's Mutation, and the choosing of its Accursed Gifts."""

from collections.abc import Iterator
from functools import partial

import shapely
from shapely.ops import nearest_points

from viewer.games.engine.decisions import Flow, Option, Pick, choose, confirm
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.actions.moves import set_up
from viewer.games.killteam.damage import heal
from viewer.games.killteam.dice.rolls import d3
from viewer.games.killteam.hooks import Ability
from viewer.games.killteam.movement.placement import Placement
from viewer.games.killteam.rosters import Recruit
from viewer.games.killteam.state import WRITTEN_OFF, OperativeState, Until
from viewer.geometry.solid import Pose
from viewer.geometry.units import INCH
from viewer.sight.limits import CONTROL_RANGE
from viewer.table.fitting import as_tall_as_its_team

_RULE, _ABHORRENT, _SCRIPT = "Mutation", "Abhorrent Mutation", "Baleful Script"
_GIFTS = "Chitinous", "Sinewed", "Fleet", "Horned", "Barbed", "Deformed Wings"
_PRIMARY, _SECONDARY, _OWN = "primary gift", "secondary gift", "own gift"
_HOLDERS = {_PRIMARY: ("Mutant", "Torment"), _SECONDARY: ("Torment",)}
_NEXT, _MOST = {"Devotee": "Mutant", "Mutant": "Torment"}, {"Mutant": 5, "Torment": 3}
_MUTATED, _TORMENTS, _HEAL = "has mutated", "new torments", "Regain wounds"
_CLEARANCE = 0.1  # mm, so that a new base is not refused for a rounding


class Mutation(TeamRule):
    """Turns Devotees into Mutants and those into Torments, and hands out the gifts.

    An operative's gift is the value of a token. The side's tokens hold `chosen: GIFT`, since a
    plain value there would be picked for the whole team.
    """

    keyword = "Chaos Cult"
    choices = _PRIMARY, _SECONDARY
    ploys = (_ABHORRENT,)

    def _fresh_gifts(self) -> list[Option[str]]:
        return [Option(gift, gift) for gift in _GIFTS if f"{gift} chosen" not in self.side.tokens]

    def _choose_gift(self, kind: str) -> Flow[str]:
        prompt = f"Accursed Gifts: which is the {kind}?"
        pick = Pick(kind=kind, player=self.player, prompt=prompt, options=self._fresh_gifts())
        gift = yield from self.battle.ask_or_preset(pick)
        self.side.tokens.put(f"{gift} chosen")
        self.battle.say("rule", f"Accursed Gifts: the {kind} is {gift}.", rule="Accursed Gifts")
        return gift

    def _hand_out(self) -> Flow[None]:
        for kind, holders in _HOLDERS.items():
            if kind not in self.side.tokens and self.friends(*holders) and self._fresh_gifts():
                self.side.tokens.put(kind, value=f"chosen: {(yield from self._choose_gift(kind))}")
            for gift in _GIFTS:
                if self.side.tokens.says(kind, f"chosen: {gift}"):
                    for friend in self.friends(*holders):
                        friend.tokens.put(kind, value=gift)

    def selection_ends(self) -> Flow[None]:
        return self._hand_out()  # to those that a scenario has on the table

    def _form(self, keyword: str) -> Recruit | None:
        return next((one for one in self.in_play_only if keyword in one.card.keywords), None)

    def _turned(self, operative: OperativeState, form: Recruit) -> OperativeState:
        miniature = as_tall_as_its_team(form.miniature, self.state.team_heights)
        return operative.as_model(form.model, form.card, miniature)

    def resumed_as(self, operative: OperativeState, model: str) -> None:
        for form in self.in_play_only if self.is_friend(operative) else ():
            if form.model == model != operative.model:
                operative.become(self._turned(operative, form))

    def _place(self, operative: OperativeState, form: Recruit) -> Pose | None:
        """The nearest place for its new base, in an enemy's control range if the old one was."""
        table, was = self.geometry.table, self.geometry.figure(operative)
        figure = self.geometry.figure(self._turned(operative, form), was.pose)
        placement = Placement(table, figure)
        level, centre = placement.level_at(operative.at), shapely.Point(operative.at[:2])
        if not placement.fault(operative.at):
            return was.pose
        if level is None:
            return None
        room = placement.room(level, centre.buffer(6 * INCH)).buffer(-_CLEARANCE)
        reach = max(figure.base.radii) + CONTROL_RANGE - _CLEARANCE
        enemies = map(self.geometry.figure, self.battle.engaging(operative))
        engaged = room & shapely.union_all([one.base.footprint.buffer(reach) for one in enemies])
        for area in (engaged, room):
            if not area.is_empty:
                point = nearest_points(area, centre)[0]
                if not placement.fault((point.x, point.y, level.z)):
                    return Pose((point.x, point.y, level.z), was.pose.degrees)
        return None

    def _why_not_turn(self, operative: OperativeState, keyword: str) -> str | None:
        if len(self.friends(keyword)) >= _MOST[keyword]:
            return f"the team has {_MOST[keyword]} already"
        if keyword == "Torment" and self.side.tokens.count(_TORMENTS) >= 2:
            return "two have become Torments in this turning point"
        form = self._form(keyword)
        return None if form and self._place(operative, form) else "there is no room for it"

    def _mutations(self, operative: OperativeState) -> list[Option[str]]:
        forms = (new for old, new in _NEXT.items() if operative.has(old))
        options = [Option(new, new, partial(self._why_not_turn, operative, new)) for new in forms]
        return [
            *options,
            Option(_HEAL, _HEAL, lambda: None if operative.is_wounded else "it is unhurt"),
        ]

    def _why_not_mutate(self, operative: OperativeState) -> str | None:
        if _MUTATED in operative.tokens:
            return f"{operative.name} has mutated in this turning point"
        is_open = any(not option.why_not for option in self._mutations(operative))
        return None if is_open else f"it would do nothing for {operative.name}"

    def _mutate(self, operative: OperativeState) -> Flow[None]:
        operative.tokens.put(_MUTATED, Until.TURNING_POINT)
        prompt = f"How does {operative.name} mutate?"
        keyword = yield from choose(self.player, "mutate", prompt, self._mutations(operative))
        form = self._form(keyword)
        pose = form and self._place(operative, form)
        if not (form and pose):
            heal(self.battle, operative, 1 + (yield from d3(self.player, _RULE, "Roll to heal")))
            return
        operative.become(self._turned(operative, form))
        self.battle.say(
            "rule", f"{operative.name} becomes a {keyword}.", rule=_RULE, operative=operative.name
        )
        if keyword == "Torment":
            self.side.tokens.add(_TORMENTS, Until.TURNING_POINT)
        if pose != operative.pose:
            yield from set_up(self.battle, operative, pose)
        yield from self._hand_out()

    def _gambit(self) -> Flow[None]:
        for _ in range(min(max(self.state.turning_point, 2), 4)):
            friends = sorted(
                self.friends(), key=lambda one: (not one.has("Mutant"), not one.has("Devotee"))
            )
            options: list[Option[OperativeState | None]] = [
                Option(one.name, one, partial(self._why_not_mutate, one)) for one in friends
            ]
            options.append(Option("No more", None))
            if not (friend := (yield from choose(self.player, _RULE, "Who mutates?", options))):
                return
            yield from self._mutate(friend)

    def _changeable(self) -> list[Option[tuple[str, OperativeState | None]]]:
        options: list[Option[tuple[str, OperativeState | None]]] = [
            Option(f"The {kind}", (kind, None)) for kind in _HOLDERS if kind in self.side.tokens
        ]
        gifted = (one for one in self.friends() if _OWN in one.tokens)
        return options + [Option(f"That of {one.name}", (_OWN, one)) for one in gifted]

    def _change_gift(self) -> Flow[None]:
        self.side.tokens.put(f"{_SCRIPT} used")
        prompt = "Which gift is changed?"
        kind, friend = yield from choose(self.player, _SCRIPT, prompt, self._changeable())
        if friend:
            friend.tokens.put(kind, value=(yield from self._choose_gift(kind)))
        else:
            self.side.tokens.put(kind, value=f"chosen: {(yield from self._choose_gift(kind))}")
            yield from self._hand_out()

    def gambits(self, player: int) -> Iterator[Ability]:
        if player == self.player:
            yield Ability(_RULE, self._gambit, advised=lambda: True)
            is_held = _SCRIPT in self.side.equipment and f"{_SCRIPT} used" not in self.side.tokens
            if is_held and self._changeable() and self._fresh_gifts():
                yield Ability(_SCRIPT, self._change_gift)

    def activated(self, operative: OperativeState) -> Flow[None]:
        is_open = self.is_friend(operative) and not operative.has("Dark Commune")
        if is_open and _OWN not in operative.tokens and self._fresh_gifts():
            advised = operative.has("Torment") and self.side.cp > 2
            if (yield from self.offer(_ABHORRENT, f"for {operative.name}", operative, advised)):
                operative.tokens.put(_OWN, value=(yield from self._choose_gift(_OWN)))

    def written_off(self, operative: OperativeState, by: OperativeState | None) -> Flow[None]:
        if not (by and by.is_standing and self.is_friend(by, "Devotee")):
            return
        if self.battle.in_control_range(by, operative) and not self._why_not_mutate(by):
            if (yield from confirm(self.player, _RULE, f"Does {by.name} mutate?", by)):
                yield from self._mutate(by)

    def incapacitated(self, operative: OperativeState, by: OperativeState | None) -> Flow[None]:
        if self.is_enemy(operative) and WRITTEN_OFF not in operative.tokens:
            yield from self.written_off(operative, by)
