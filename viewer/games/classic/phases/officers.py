"""The orders that Guard officers give as a Shooting phase starts (UN-119, UN-120)."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile

from viewer.games.classic import abilities, leadership, morale, rolling, targeting, volleys
from viewer.games.classic.battle import ClassicBattle, UnitOrder
from viewer.games.classic.phases import movement
from viewer.games.classic.phases.orders import BACK, offer, why_not
from viewer.games.classic.profiles import RANK_GUNS, SpecialRule
from viewer.games.classic.state import GuardOrder, Model, Status, TurnPhase, Unit
from viewer.games.classic.weighing import weigh
from viewer.games.engine.decisions import Flow, Option, choose
from viewer.games.engine.game import Event
from viewer.geometry.units import INCH

VOICE = 12 * INCH
_SENIOR = GuardOrder.BRING_IT_DOWN, GuardOrder.MY_TARGET, GuardOrder.GET_BACK
_TOGETHER = "All at one target"

Targets = Callable[[Unit], list[Option[Unit]]]  # what a unit may shoot at


def _given(battle: ClassicBattle) -> list[Event]:
    """This turn's orders. The log is their only record, so a game that is resumed has them too."""
    this_turn = takewhile(lambda event: event.kind != "turn", reversed(battle.events))
    return [event for event in this_turn if event.kind == "guard order"]


def is_inspired(battle: ClassicBattle) -> bool:
    """Whether a double 1 has spared this turn's other orders their tests."""
    return any(event.facts["rolled"] == 2 for event in _given(battle))


def _is_shaken(unit: Unit) -> bool:
    return unit.falling_back or Status.GONE_TO_GROUND in unit.statuses


def _why_not_issue(officer: Model) -> str | None:
    unit = officer.unit
    if unit.transport and SpecialRule.COMMAND_VEHICLE not in unit.present[0].profile.rules:
        return "he can't give orders from this vehicle"
    if _is_shaken(unit):
        return "he is falling back, or has gone to ground"
    return why_not(unit, "cast")


def hearers(battle: ClassicBattle, officer: Model) -> list[Unit]:
    """The units that he may give an order to."""
    ordered = {event.facts["unit"] for event in _given(battle)}
    return [
        unit
        for unit in battle.army(officer.unit.side)
        if unit.on_table and not (unit.is_vehicle or unit.is_locked or unit.name in ordered)
        if TurnPhase.SHOOTING not in unit.done.orders and battle.are_friends(officer.unit, unit)
        if any(model.profile.faction == officer.profile.faction for model in unit.models)
        if any(abilities.reaches(officer, model, VOICE) for model in unit.models)
    ]


class _Command:
    """One officer's turn to give an order."""

    def __init__(self, battle: ClassicBattle, officer: Model, targets: Targets) -> None:
        self._battle, self._officer, self._targets = battle, officer, targets

    def _why_not_order(self, unit: Unit, order: GuardOrder) -> str | None:
        if _is_shaken(unit) != (order is GuardOrder.GET_BACK):
            how = "is" if _is_shaken(unit) else "is not"
            return f"the unit {how} falling back or gone to ground"
        if order is GuardOrder.GET_BACK:
            return None
        if order in (GuardOrder.MOVE, GuardOrder.FORWARDS) and (why := movement.why_not_run(unit)):
            return why
        if order is GuardOrder.MOVE:
            return None
        has_target = any(not option.why_not for option in self._targets(unit))
        return why_not(unit, "shoot") or (None if has_target else "it has no target")

    def _orders(self, unit: Unit) -> list[Option[GuardOrder | None]]:
        is_senior = SpecialRule.SENIOR_OFFICER in self._officer.profile.rules
        return [
            Option(str(order), order, partial(self._why_not_order, unit, order))
            for order in GuardOrder
            if is_senior or order not in _SENIOR
        ]

    def _why_not_unit(self, unit: Unit) -> str | None:
        is_able = any(not option.why_not for option in self._orders(unit))
        return None if is_able else "it could carry out no order"

    def units(self) -> list[Option[Unit | None]]:
        near = hearers(self._battle, self._officer)
        return [Option(unit.name, unit, partial(self._why_not_unit, unit)) for unit in near]

    def why_not(self) -> str | None:
        if why := _why_not_issue(self._officer):
            return why
        has_hearer = any(not option.why_not for option in self.units())
        return None if has_hearer else 'no unit within 12" could carry one out'

    def issue(self) -> Flow[None]:
        officer, side = self._officer, self._officer.unit.side
        units = [*self.units(), Option[Unit | None](BACK, None)]
        prompt = f"Which unit does {officer.name} give an order to?"
        if not (unit := (yield from choose(side, "ordered unit", prompt, units, officer))):
            return
        options = [*self._orders(unit), Option[GuardOrder | None](BACK, None)]
        usual = partial(_usual, unit, options)
        order = yield from weigh(
            side, "guard order", "Which order?", options, unit, self._targets(unit), usual
        )
        if order and (yield from self._is_obeyed(unit, order)):
            unit.done.order = order
            yield from self._carry_out(unit, order)
            unit.done.order = None

    def _is_obeyed(self, unit: Unit, order: GuardOrder) -> Flow[bool]:
        battle, rolled = self._battle, 0
        value = abilities.leadership(battle, unit)
        if not is_inspired(battle):
            title = f"{unit.name}: Leadership test on {value} or less"
            rolled = yield from rolling.total(battle, unit.side, 2, "order", title)
        is_obeyed = rolled <= max(value, 2)
        text = f"{self._officer.name} to {unit.name}: {order} "
        text += "It obeys." if is_obeyed else "It fails the test, and acts as usual."
        text += {
            2: " Inspired Tactics: later orders in this turn need no test.",
            12: " Incompetent Command: there are no more orders in this turn.",
        }.get(rolled, "")
        facts = {"unit": unit.name, "operative": self._officer.name, "rolled": rolled}
        battle.say("guard order", text, obeyed=is_obeyed, order=str(order), **facts)
        return is_obeyed

    def _carry_out(self, unit: Unit, order: GuardOrder) -> Flow[None]:
        battle = self._battle
        if order is GuardOrder.GET_BACK:
            unit.statuses.pop(Status.GONE_TO_GROUND, None)
            if unit.falling_back:
                morale.rally(battle, unit)
        elif order is GuardOrder.MOVE:
            title = f"{unit.name} runs, in inches (the best die)"
            faces = yield from rolling.roll(battle, unit.side, 3, "run", title)
            yield from movement.run(battle, unit, face=max(faces))
        else:
            yield from self._shoot(unit, order)
            if order is GuardOrder.FORWARDS and unit.on_table:
                yield from movement.run(battle, unit)

    def _shoot(self, unit: Unit, order: GuardOrder) -> Flow[None]:
        battle, options = self._battle, self._targets(unit)
        unit.done.orders.add(TurnPhase.SHOOTING)
        fired = (yield from self._split_fire(unit)) if order is GuardOrder.SMITE else []
        if fired:  # not at that unit again, nor at passengers that it has forced out
            standing = [option.value for option in options if option.value.on_table]
            options = [one for one in self._targets(unit) if one.value in standing]
            options = [one for one in options if one.value is not unit.done.shot_at]
        if unit.on_table and (target := (yield from self._target(unit, options))):
            yield from volleys.volley(battle, unit, target, before=fired)
        for target in dict.fromkeys(unit.done.suppressed):
            yield from leadership.pinning(battle, target)

    def _target(
        self, unit: Unit, options: list[Option[Unit]], alone: Model | None = None
    ) -> Flow[Unit | None]:
        if not (able := [option for option in options if not option.why_not]):
            return None

        def best() -> str:
            return max(able, key=lambda one: targeting.expected(self._battle, unit, one.value)).key

        prompt = f"What does {(alone or unit).name} shoot at?"
        return (yield from weigh(unit.side, "ordered target", prompt, options, unit, alone, best))

    def _split_fire(self, unit: Unit) -> Flow[list[targeting.FiringOption]]:
        """One model may shoot first, at a target of its own."""
        aims: dict[Model, list[Option[Unit]]] = {}
        for option in (option for option in self._targets(unit) if not option.why_not):
            firers = targeting.firing_options(self._battle, unit, option.value)
            for able in dict.fromkeys(firer.model for firer in firers):
                aims.setdefault(able, []).append(option)
        models = [Option[Model | None](_TOGETHER, None)]
        models += [Option(model.name, model) for model in aims]
        prompt = "Which model shoots at a target of its own?"
        model = yield from weigh(unit.side, "split fire", prompt, models, unit, aims)
        if not (model and (target := (yield from self._target(unit, aims[model], model)))):
            return []
        unit.done.targets.append(target)
        return (yield from volleys.volley(self._battle, unit, target, alone=model))


def _usual(unit: Unit, options: list[Option[GuardOrder | None]]) -> str:
    """More shots for a squad of lasguns, and otherwise the first that it can carry out."""
    weapons = (weapon for model in unit.models for weapon in model.profile.weapons)
    is_rank = 2 * sum(weapon.name in RANK_GUNS for weapon in weapons) > len(unit.models) > 3
    able = (option for option in options if not option.why_not)
    return next(one.key for one in able if is_rank or one.value is not GuardOrder.FIRST_RANK)


def menu(battle: ClassicBattle, targets: Targets) -> Iterator[Option[UnitOrder | None]]:
    """An entry for each officer with an order left, until a unit shoots or runs unbidden."""
    officers = [one for one in battle.sources(SpecialRule.VOICE) if one.unit.side == battle.active]
    given = _given(battle) if officers else []
    # Get Back in the Fight leaves a unit to act later, like any other.
    done = (event for event in given if event.facts["order"] != GuardOrder.GET_BACK)
    bidden = {event.facts["unit"] for event in done if event.facts["obeyed"]}
    if any(event.facts["rolled"] == 12 for event in given) or any(
        (TurnPhase.SHOOTING in unit.done.orders or unit.done.fired)
        and not (unit.name in bidden or unit.done.closed_up)
        for unit in battle.army(battle.active)
    ):
        return
    for officer in officers:
        most = 1 + (SpecialRule.SENIOR_OFFICER in officer.profile.rules)
        if sum(event.facts["operative"] == officer.name for event in given) < most:
            command = _Command(battle, officer, targets)
            order = UnitOrder("command", [officer.unit], command.issue)
            yield offer(f"An order from {officer.name}", order, command.why_not)
