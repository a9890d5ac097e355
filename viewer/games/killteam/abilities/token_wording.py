"""Which of a view's tokens a player sees, and by what names. The rest are the rules' own memory."""

import re
from collections.abc import Iterable
from functools import cache

from viewer.games.engine.game import View
from viewer.games.engine.views import entries, table, token_text, word, words
from viewer.games.killteam.abilities import books
from viewer.games.killteam.abilities.vocabulary.situation import FOR_NOW
from viewer.games.killteam.rule_texts import CORE_RULES
from viewer.games.killteam.state import COUNTERACTED, Until
from viewer.table.errors import folded
from viewer.table.sight_rules import TOKEN_PREFIX
from viewer.table.wording import capital

_BRIEF = Until.SEQUENCE, Until.ACTION, Until.ACTIVATION
_BOOKKEEPING = re.compile(
    r"has (?!counteracted).*|.+ op vp|.+ (chosen|issued)|being removed|written off|sets up last"
    r"|equips first|wounds regained|may follow|directs|was expended"
    r"|did a mission action|set up with|inches sprinted|gifts spread"
)
_DEEDS = "name the primary op", "name an envoy"  # gambits, which leave nothing in force
_COUNT = re.compile(r".+ (left|points|grenades|animations)")  # which says its number, even 1
# Tokens whose value is no option that was picked.
_VALUED = {"secured": "Secured by {}", "breaches": "Breaches {}", "for": "For {}"}
_SPAN = re.compile(r"( \d)?( in force)?$")  # which tells one clause's token from another's


@cache
def _known(teams: frozenset[str]) -> tuple[dict[str, str], frozenset[str]]:
    """The spelling of each name of these teams, and their rules' quiet tokens, both folded."""
    names, quiet = list(CORE_RULES), set[str]()
    for book in filter(None, map(books.built_in_for, sorted(teams))):
        names += [rule.name for rule in book.rules]
        quiet |= book.quiet_tokens
    return {folded(name): name for name in names}, frozenset(quiet)


def shown_tokens(view: View, key: str) -> list[str]:
    """The tokens of an entry of the view that mean something at the table, in words."""
    entry, sides = view.get(key, {}), entries(view, "side")
    if not table(entry, "tokens"):
        return []
    models = (word(operative, "model") or "" for operative in entries(view, "operative").values())
    names, quiet = _known(frozenset(model.partition("/")[0] for model in models))
    own = {folded(name): name for name in words(entry, "weapons")}
    found = []
    for token, value in table(entry, "tokens").items():
        owner = next((side for side in sides if token.startswith(f"{folded(side)}'s ")), None)
        name = token.removeprefix(f"{folded(owner)}'s ") if owner else token
        name = name.removeprefix(TOKEN_PREFIX).removesuffix(FOR_NOW).strip()
        rule = names.get(_SPAN.sub("", name, 1))
        is_brief = table(entry, "until").get(token) in _BRIEF and name != COUNTERACTED
        is_ticked_by_rule = token.startswith(TOKEN_PREFIX) and value != 1
        if is_ticked_by_rule or (not rule and (is_brief or name in quiet)):
            continue
        if value == 0 or name in _DEEDS or (not rule and _BOOKKEEPING.fullmatch(name)):
            continue
        text = _with_value(rule or _spelt(name, names | own, sides), value)
        found.append(f"{text} ({owner})" if owner else text)
    return list(dict.fromkeys(found))


def _with_value(title: str, value: object) -> str:
    if not isinstance(value, str):
        return f"{capital(title)}: {value}" if _COUNT.fullmatch(title) else token_text(title, value)
    if title in _VALUED:
        return _VALUED[title].format(value)
    # The list beside the table is narrow, so what was picked comes first.
    return f"{capital(value)} ({title})"


def _spelt(name: str, names: dict[str, str], sides: Iterable[str]) -> str:
    """Tokens are kept in lower case, so the names within one get their capitals back."""
    if name.startswith("free: "):
        return f"{_spelt(name.removeprefix('free: '), names, sides)} is free"
    for side in sides:
        if name.endswith(f" {folded(side)}"):
            return name.removesuffix(folded(side)) + side
    stem, ending = re.split(r"(?= used$|: |$)", name, maxsplit=1)
    option = ending.removeprefix(": ")
    return names.get(stem, stem) + ending.replace(option, names.get(option, option))
