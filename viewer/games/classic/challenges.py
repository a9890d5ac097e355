"""Challenges between characters, as a round of combat begins (CL-129 to CL-131, UN-121)."""

from collections.abc import Sequence

from viewer.games.classic import formations, rolling, travelling
from viewer.games.classic.battle import ClassicBattle
from viewer.games.classic.formations import ModelMove, Plan
from viewer.games.classic.pathfinding import MoveSpace
from viewer.games.classic.profiles import SpecialRule
from viewer.games.classic.state import TOUCH, ByHand, Footprint, Model, Unit, nearest_first
from viewer.games.classic.weighing import weigh
from viewer.games.classic.wording import listed
from viewer.games.engine.decisions import Flow, Option

NOBODY, REFUSE = "Nobody", "Refuse"


def _must(models: Sequence[Model]) -> bool:
    eager = {SpecialRule.SKULLS, SpecialRule.CHAMPION}  # UN-121, UN-122
    return any(eager & model.profile.rules.keys() for model in models)


def _one_of(
    battle: ClassicBattle,
    models: Sequence[Model],
    rivals: Sequence[Model],
    kind: str,
    prompt: str,
    way_out: str | None,
) -> Flow[Model | None]:
    """If any of them must fight challenges, there is no way out, and no choice but of those."""
    if _must(models):
        models, way_out = [model for model in models if _must([model])], None
    best_first = sorted(models, key=lambda model: -model.wounds * model.profile.ws)
    options = [Option[Model | None](model.name, model) for model in best_first]
    if way_out:
        options.insert(len(options) if way_out == REFUSE else 0, Option(way_out, None))
    sides = [model.unit.side for model in models]
    side = battle.active if battle.active in sides else sides[0]
    return weigh(side, kind, prompt, options, None, rivals)


def _swaps(battle: ClassicBattle, model: Model, rival: Model) -> list[tuple[float, Plan]]:
    """Each legal exchange of places within its unit, with the gap to the rival after it."""
    models, found = model.unit.models, []
    space = MoveSpace(battle, models, 0, near=battle.units)
    for other in (other for other in models if other.gap(rival) < model.gap(rival)):
        plan = {
            one: ModelMove((to.at,), Footprint(one.profile, to.footprint.pose))
            for one, to in ((model, other), (other, model))
        }
        ends = formations.ends(models, plan)
        gaps = (formations.coherency_gap_after(models, moves) for moves in (plan, {}))
        if next(gaps) <= next(gaps) and not any(space.fault(k, ends[k], ends) for k in plan):
            found.append((ends[model].gap(rival.footprint), plan))
    return found


def _meet(battle: ClassicBattle, challenger: Model, rival: Model) -> None:
    """They count as in base contact, even if no exchange of places brings them there."""
    challenger.rival, rival.rival = rival, challenger
    text = f"{challenger.name} and {rival.name} fight a challenge."
    battle.say("challenge", text, operative=challenger.name, target=rival.name)
    if challenger.touches(rival):
        return
    own = sorted(_swaps(battle, challenger, rival), key=lambda swap: swap[0])
    swaps = [*own, *_swaps(battle, rival, challenger)]
    touching = [plan for gap, plan in swaps if gap <= TOUCH]
    if plan := next(iter([*touching, *(plan for _, plan in own)]), None):
        travelling.go(battle, plan, f"{next(iter(plan)).name} steps forward.")


def _issue(battle: ClassicBattle, ours: Sequence[Model], theirs: Sequence[Model]) -> Flow[bool]:
    """Gives whether a challenge was issued."""
    is_asked = any(ByHand.CHALLENGES in battle.sides[model.unit.side].by_hand for model in ours)
    if not (theirs and (is_asked or _must(ours))):
        return False
    prompt = f"Who issues a challenge, for {listed([model.name for model in theirs])} to meet?"
    if not (challenger := (yield from _one_of(battle, ours, theirs, "challenge", prompt, NOBODY))):
        return False
    is_alone = any(len(model.unit.models) == 1 for model in theirs)
    prompt = f"{challenger.name} issues a challenge. Who accepts?"
    way_out = None if is_alone else REFUSE
    if rival := (
        yield from _one_of(battle, theirs, [challenger], "accept challenge", prompt, way_out)
    ):
        _meet(battle, challenger, rival)
        return True
    options = [Option(model.name, model) for model in theirs]
    prompt = "The challenge is refused. Who may not fight?"
    shirker = yield from weigh(
        challenger.unit.side, "refused challenge", prompt, options, None, challenger.unit
    )
    shirker.unit.done.shirker = shirker
    text = f"The challenge of {challenger.name} is refused: {shirker.name} strikes no blows, "
    battle.say("challenge refused", text + "and lends no Leadership.", operative=shirker.name)
    return True


def _intervene(battle: ClassicBattle, duellist: Model, others: Sequence[Model]) -> Flow[None]:
    """A Glorious Intervention (CL-131)."""
    options = [Option[Model | None](NOBODY, None)]
    options += [Option(other.name, other) for other in others]
    side, prompt = duellist.unit.side, f"Who tries to take the place of {duellist.name}?"
    if not (
        hero := (yield from weigh(side, "intervention", prompt, options, None, [duellist.rival]))
    ):
        return
    most = min(hero.profile.initiative, 5)
    title = f"{hero.name}: Initiative test on {most} or less"
    if (yield from rolling.total(battle, side, 1, "intervention", title)) <= most:
        rival, duellist.rival = duellist.rival, None
        assert rival
        _meet(battle, hero, rival)


def begin(battle: ClassicBattle, engaged: Sequence[Model]) -> Flow[None]:
    """Offers each side a challenge, the active one first; or an intervention in one that goes on.

    `engaged` are the characters in one combat that can strike.
    """
    able = [model for model in engaged if not model.profile.hull]
    if not able:
        return
    first = min(able, key=lambda model: model.unit.side != battle.active)
    ours = [model for model in able if battle.are_friends(model.unit, first.unit)]
    theirs = [model for model in able if model not in ours]
    if any(model.rival for model in able):
        own = [model for model in ours if model.unit.side == battle.active]
        for duellist in [model for model in own if model.rival]:
            yield from _intervene(battle, duellist, [one for one in own if one is not duellist])
    elif not (yield from _issue(battle, ours, theirs)):
        yield from _issue(battle, theirs, ours)


def victims(strikers: Sequence[Model], target: Unit, enemies: Sequence[Model]) -> list[Model]:
    """Who takes the wounds of these blows, in order. `enemies` are all those in the combat."""
    if rival := strikers[0].rival:
        others = (model for model in enemies if model is not rival and not model.profile.hull)
        return [rival, *nearest_first(others, strikers)]
    is_last = all(model.rival or model.unit is target for model in enemies)
    nearest = sorted(nearest_first(target.models, strikers), key=lambda model: bool(model.rival))
    return [model for model in nearest if is_last or not model.rival]


def end(battle: ClassicBattle) -> None:
    """Ends each challenge in which one has fallen, or the two are no longer in one combat."""
    for model in battle.models.values():
        if (rival := model.rival) and not (
            model.wounds and rival.wounds and rival.unit in model.unit.combat
        ):
            model.rival = None
