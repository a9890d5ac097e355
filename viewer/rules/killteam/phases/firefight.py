"""The Firefight phase: activations and counteractions (CORE-17 to CORE-33)."""

from viewer.rules.engine.decisions import Flow, Option, choose
from viewer.rules.killteam.actions.action import Action, perform
from viewer.rules.killteam.actions.menu import actions_of
from viewer.rules.killteam.battle import Battle, run
from viewer.rules.killteam.damage import remove_casualties
from viewer.rules.killteam.moments import Ability, Outcome
from viewer.rules.killteam.state import COUNTERACTED, Activation, Operative, Until
from viewer.table.operatives import Order

END = "End"
NOBODY = "Nobody"


def firefight_phase(battle: Battle) -> Flow[None]:
    state = battle.state
    while any(each.ready for each in battle.present()):
        player = state.turn
        if options := [Option(each.name, each) for each in battle.team(player) if each.ready]:
            operative = yield from choose(player, "activate", "Who activates?", options)
            yield from _activation(battle, operative)
            if operative.is_standing:
                yield from _follow_up(battle, operative)
        else:
            yield from _counteraction(battle, player)
        state.turn = 1 - player


def _follow_up(battle: Battle, operative: Operative) -> Flow[None]:
    following = Outcome(None)
    yield from battle.tell(lambda rule: rule.next_in_group(operative, following))
    if following.value:
        yield from _activation(battle, following.value)


def choose_order(battle: Battle, operative: Operative) -> Flow[None]:
    options = [Option(each.title(), each) for each in Order]
    prompt = f"What order does {operative.name} take?"
    operative.order = yield from choose(operative.player, "order", prompt, options, operative)


def _activation(battle: Battle, operative: Operative) -> Flow[None]:
    yield from choose_order(battle, operative)
    battle.state.activation = activation = Activation(operative)
    order = operative.order
    text = f"{operative.name} activates on {order.title()}."
    battle.say("activation", text, operative=operative.name, order=order.value)
    yield from battle.tell(lambda rule: rule.activated(operative))
    yield from _actions(battle, activation)
    operative.ready = False
    for change in operative.apl_changes:
        change.activations -= 1
    operative.apl_changes = [each for each in operative.apl_changes if each.activations > 0]
    yield from battle.tell(lambda rule: rule.activation_ends(operative))
    _close(battle)


def _counteraction(battle: Battle, player: int) -> Flow[None]:
    options: list[Option[Operative | None]] = [Option(NOBODY, None)]
    for each in battle.team(player):
        if each.order is Order.ENGAGE and COUNTERACTED not in each.tokens:
            options.append(Option(each.name, each))
    if operative := (yield from choose(player, "counteract", "Who counteracts?", options)):
        operative.tokens.put(COUNTERACTED, Until.TURNING_POINT)
        battle.state.activation = activation = Activation(operative, is_counteraction=True)
        battle.say("counteraction", f"{operative.name} counteracts.", operative=operative.name)
        yield from _actions(battle, activation)
        _close(battle)


def _close(battle: Battle) -> None:
    battle.state.activation = None
    battle.state.expire(Until.ACTIVATION)


def _actions(battle: Battle, activation: Activation) -> Flow[None]:
    operative = activation.operative
    while operative.is_standing and not activation.ended:
        options: list[Option[Action | Ability | None]] = [Option(END, None)]
        options += [Option(e.key, e, e.why_not) for e in actions_of(battle, operative)]
        for rule in battle.rules:
            options += [Option(e.name, e, e.check) for e in rule.abilities(operative)]
        prompt = f"What does {operative.name} do?"
        chosen = yield from choose(operative.player, "action", prompt, options, operative)
        if chosen is None:
            return
        if isinstance(chosen, Ability):
            yield from run(chosen.use())
        elif (yield from perform(chosen)):
            yield from battle.tell(lambda rule: rule.interrupts(operative))
        yield from remove_casualties(battle)
