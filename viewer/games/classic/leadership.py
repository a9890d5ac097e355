"""Leadership tests, and going to ground."""

from viewer.games.classic import abilities, rolling
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.charts import modified
from viewer.games.classic.profiles import MONSTERS, SpecialRule
from viewer.games.classic.state import Status, Unit
from viewer.games.engine.decisions import Flow


def test(
    battle: ClassicBattle, unit: Unit, kind: str, value: int, double_one: bool = False
) -> Flow[bool]:
    """Rolls a Leadership test, and gives whether it is passed (CL-5).

    `double_one` always passes a Morale check or a test to regroup (CL-49, CL-51).
    """
    title = f"{unit.name}: {kind} test on {max(value, 2 * double_one)} or less"
    rolled = yield from rolling.total(battle, unit.side, 2, kind, title)
    passed = rolled <= value or (double_one and rolled == 2)
    text = f"{unit.name} {'passes' if passed else 'fails'} its {kind} test."
    battle.say("leadership", text, unit=unit.name, test=kind, passed=passed)
    return passed


def steadied(battle: ClassicBattle, unit: Unit, penalty: int = 0) -> int:
    """The Leadership to test on, with no penalties if the unit is Stubborn (CL-94)."""
    is_stubborn = abilities.any_has(battle, unit, SpecialRule.STUBBORN)
    value = abilities.leadership(battle, unit, penalties=not is_stubborn)
    return modified(value, plus=0 if is_stubborn else -penalty)


def always_holds(battle: ClassicBattle, unit: Unit) -> bool:
    """Whether a unit passes every Morale check with no roll."""
    return unit.is_vehicle or abilities.is_fearless(battle, unit) or abilities.is_unstable(unit)


def holds(battle: ClassicBattle, unit: Unit, penalty: int = 0) -> Flow[bool]:
    """Takes a Morale check, and gives whether the unit holds (CL-49)."""
    if always_holds(battle, unit):
        return True
    for _ in range(1 + battle.rerolls_morale(unit)):
        if (yield from test(battle, unit, "Morale", steadied(battle, unit, penalty), True)):
            return True
    return False


def may_go_to_ground(battle: ClassicBattle, unit: Unit) -> bool:
    """Whether a unit is of a kind, and in a state, to go to ground (CL-22, CL-55, CL-85)."""
    if unit.is_vehicle or any(model.profile.type in MONSTERS for model in unit.models):
        return False
    is_busy = Status.GONE_TO_GROUND in unit.statuses or unit.is_locked or unit.falling_back
    return not (is_busy or abilities.is_fearless(battle, unit))


def go_to_ground(battle: ClassicBattle, unit: Unit) -> None:
    """Makes a unit go to ground until the end of its next turn."""
    battle.mark(unit, Status.GONE_TO_GROUND)
    battle.say("gone to ground", f"{unit.name} goes to ground.", unit=unit.name)


def pinning(battle: ClassicBattle, unit: Unit) -> Flow[None]:
    """Takes a Pinning test: a unit that fails goes to ground (CL-109)."""
    is_tested = unit.models and may_go_to_ground(battle, unit) and not abilities.is_unstable(unit)
    if is_tested and not (yield from test(battle, unit, "Pinning", steadied(battle, unit))):
        go_to_ground(battle, unit)
