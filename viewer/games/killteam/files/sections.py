"""From a view of a game to the `game` section of a scene."""

from collections.abc import Sequence
from functools import partial

from viewer.games.engine.game import Json, Step, View
from viewer.games.engine.views import entries, number, pose, table, word, words
from viewer.games.killteam.activations import done_so_far
from viewer.games.killteam.files.specs import GameSpec
from viewer.games.killteam.state import OPS, Until
from viewer.games.killteam.viewed_tokens import tokens_in
from viewer.table.sight_rules import TOKEN_PREFIX

_BRIEF = Until.SEQUENCE, Until.ACTION, Until.ACTIVATION


def _given(**fields: object) -> Json:
    return {key: value for key, value in fields.items() if value}


def _tokens(entry: Json, is_active: bool) -> Json:
    """Between activations, only the ticks are kept of the briefer tokens."""
    tokens = tokens_in(entry)
    spans = {name: Until(until) for name, until in tokens.spans().items()}
    for name in [name for name in spans if spans[name] in _BRIEF and not is_active]:
        if name.startswith(TOKEN_PREFIX):
            spans[name] = Until.ACTIVATION
        else:
            del spans[name]
    values = {name: str(value) for name, value in tokens.shown().items() if name in spans}
    usual = Until.BATTLE, Until.TURNING_POINT
    return _given(
        tokens={k: value for k, value in values.items() if spans[k] is not Until.TURNING_POINT},
        this_turning_point={k: v for k, v in values.items() if spans[k] is Until.TURNING_POINT},
        until={name: until.value for name, until in spans.items() if until not in usual},
    )


def _lost(view: View, side: str) -> int:
    own = (entry for entry in entries(view, "operative").values() if word(entry, "side") == side)
    return sum(bool(entry.get("incapacitated")) and not pose(entry) for entry in own)


def section_of(view: View, scenario: Json, steps: Sequence[Step]) -> Json | None:
    """The `game` section that starts a game from this view, which these steps led to.

    `scenario` is the section that the game began with. A view has no secrets, so a tac op that is
    not revealed is left out, and so is the primary op.
    """
    operatives = {k: entry for k, entry in entries(view, "operative").items() if pose(entry)}
    if not operatives:
        return None
    battle, began = view.get("battle", {}), GameSpec.model_validate(scenario)
    active = word(battle, "active") if word(battle, "active") in operatives else None
    tokens = partial(_tokens, is_active=bool(active))
    lying = [marker for marker in entries(view, "marker").values() if pose(marker)]
    has_objectives = sum(word(marker, "kind") == "objective" for marker in lying) == 3
    crit_op = word(battle, "crit_op") if has_objectives else None
    given = {side.name: side for side in began.sides}
    sides = [
        _given(
            name=name,
            team=name in given and given[name].team,
            drop_zone=word(side, "drop_zone"),
            cp=number(side, "cp"),
            vp={op.replace(" ", "_"): number(table(side, "vp"), op) for op in OPS},
            lost=_lost(view, name) + (given[name].lost if name in given else 0),
            cards=words(side, "cards"),
            tac_op_revealed=bool(crit_op and word(side, "tac_op")),
            # Even none is said, or the side would have what its figures were listed with.
            choices={"equipment": words(side, "equipment")}
            | _given(tac_op=crit_op and word(side, "tac_op")),
            **tokens(side),
        )
        for name, side in entries(view, "side").items()
    ]
    states = {
        name: {"wounds": max(number(operative, "wounds"), 1), "ready": bool(operative.get("ready"))}
        | _given(
            apl=max(-1, min(number(operative, "apl_change"), 1)),
            weapons=words(operative, "weapons"),
            **tokens(operative),
        )
        for name, operative in operatives.items()
    }
    markers = {
        name: _given(
            kind=word(marker, "kind"),
            owner=word(marker, "owner"),
            carrier=word(marker, "carrier"),
            **tokens(marker),
        )
        for name, marker in entries(view, "marker").items()
        if pose(marker)
    }
    turn = _given(
        crit_op=crit_op,
        turning_point=number(battle, "turns"),
        initiative=word(battle, "initiative"),
        active=active and _given(**dict(done_so_far(active, steps))),
    )
    turn |= began.model_dump(include={"close_quarters", "turning_points"}, exclude_defaults=True)
    return turn | {"sides": sides, "operatives": states, "markers": markers}
