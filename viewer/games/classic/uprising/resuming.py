"""An uprising at a record's last position."""

from viewer.games.classic import reserves
from viewer.games.classic.abilities import WarlordTrait
from viewer.games.classic.battle import nothing
from viewer.games.classic.resuming import position, turn
from viewer.games.classic.resuming.log import LogLine, RecordLog, has_token, of_kind
from viewer.games.classic.state import ONGOING, TurnPhase
from viewer.games.classic.uprising import chaos_boons, plot, setting_up, summoning, tithe
from viewer.games.classic.uprising.state import CULT, Score, UprisingState
from viewer.games.engine.views import entries, number, numbers, word, words


def restore(battle: UprisingState, log: RecordLog) -> None:
    """Sets a new uprising to the position in which a record ends."""
    view = log.view
    traitors = [
        position.model_of(battle, name)
        for line in of_kind(log.lines, "defects")
        for name in words(line.facts, "operatives")
    ]
    plot.convert(battle, traitors)
    for line in of_kind(log.lines, "summoned"):
        unit = summoning.enlist(battle, line.word("of"), number(line.facts, "count"))
        unit.reserve = None
        summoning.inherit(battle, unit, line.facts)
    boons = _restore_boons(battle, log)
    position.restore(battle, log)
    for line in boons:
        if line.facts.get("new_form"):
            chaos_boons.forgive(battle, position.model_of(battle, line.word("operative")))
    for model in traitors:  # those of its unit that fell before it turned were last seen loyal
        model.home.side = CULT
    cult = view.get(f"favour/{battle.name(CULT)}", {})
    battle.tithe, battle.boon = number(cult, "tithe"), word(cult, "boon")
    battle.warp_surge = number(cult, "surge")
    battle.storm_turn = max((line.turn for line in of_kind(log.lines, "warp storm")), default=0)
    battle.is_night = bool(view["battle"].get("night"))
    battle.exposed = {
        model for name, model in battle.models.items() if has_token(view, name, "just turned")
    }
    for side in battle.sides:
        trait = word(view.get(f"side/{side.name}", {}), "trait")
        side.trait = WarlordTrait(trait) if trait else None
    for score in entries(view, "score").values():
        scorer, vp = position.side_of(battle, word(score, "side")), number(score, "vp")
        battle.sides[scorer].vp += vp
        battle.scores.append(Score(scorer, vp, word(score, "cause") or "", number(score, "turn")))
    for unit in battle.units:
        unit.deep_strikes = has_token(view, unit.models[0].name, "Deep Strike")
        if unit.reserve and unit in battle.guard:  # there was no room for it
            unit.reserve = ONGOING
    if battle.phase is TurnPhase.SET_UP:
        is_night_settled = log.steps[-1].kind not in ("start", "trait", "night")
        is_night_settled |= bool(of_kind(log.lines, "night"))
        battle.unfinished = setting_up.set_up(battle, is_night_settled)
        return
    turn.restore(battle, log)
    _let_ambushers_charge(battle, log)
    has_begun = len(log.views) > 1
    is_past_tithe = of_kind(log.turn, "tithe", "roll: reserves", "placed", "mishap")
    rest = nothing() if is_past_tithe else tithe.spend(battle)
    battle.unfinished = turn.go_on(battle, log, rest if has_begun else battle.start_of_turn())


def _restore_boons(battle: UprisingState, log: RecordLog) -> list[LogLine]:
    """Gives the lines that tell of Chaos Boons."""
    lines = of_kind(log.lines, "boon earned", "chaos boon")
    for line in lines:
        model = position.model_of(battle, line.word("operative"))
        if line.kind == "boon earned":
            battle.favoured.append(model)
            continue
        if model in battle.favoured and not line.facts.get("more"):
            battle.favoured.remove(model)
        chaos_boons.bestow(battle, model, number(line.facts, "row"), bool(line.facts.get("whole")))
    return lines


def _let_ambushers_charge(battle: UprisingState, log: RecordLog) -> None:
    for unit, line in turn.rolled_for(battle, log.turn, "ambush"):
        is_fresh = unit.done.barred.get("charge") == reserves.JUST_ARRIVED
        if is_fresh and numbers(line.facts, "faces") == [6] and not unit.done.shot_at:
            del unit.done.barred["charge"]
