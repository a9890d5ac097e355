"""Effects that leave something to be remembered: tokens, picked options and orders."""

from typing import Annotated

from pydantic import Field

from viewer.formats.fields import Name, member
from viewer.games.engine.decisions import Flow, Option, Pick, Several
from viewer.games.killteam.abilities.vocabulary.situation import FOR_NOW, Situation, picks
from viewer.games.killteam.abilities.vocabulary.values import Count, Names, Span, To
from viewer.games.killteam.abilities.vocabulary.words import Instant, Modifier
from viewer.games.killteam.state import Tokens, Until
from viewer.table.errors import folded, slug
from viewer.table.operatives import Order
from viewer.table.sight_rules import TOKEN_PREFIX
from viewer.table.wording import with_article

TICK = f"{TOKEN_PREFIX} "  # starts the name of a token that the referee reads


class Tick(Modifier):
    """The referee applies the team's sight rule of this name, as if it were ticked on it."""

    tick: Name

    def ticks(self, now: Situation, names: tuple[str, ...]) -> tuple[str, ...]:
        return *names, self.tick


class Give(Instant):
    """`to` gains this side's token of this name, and keeps it `until` the end of a span.

    The log leaves out one that is given `quietly`.
    """

    give: Name
    to: To = "it"
    quietly: bool = False
    until: Span = Until.BATTLE

    def quiet_token(self) -> str | None:
        return self.give if self.quietly else None

    def apply(self, now: Situation) -> None:
        holder = now.recipient(self.to)
        if holder or self.to == "side":
            if not (self.quietly or now.has_token(self.give, holder)):
                now.say(f"{(holder or now.team.side).name} gains {with_article(self.give)} token")
            now.tokens(holder).put(now.token(self.give, holder), self.until)


class Sign(Instant):
    """The other has this token for the turning point. It holds the name of "it", or `several`."""

    sign: Name

    def quiet_token(self) -> str | None:
        return self.sign

    def apply(self, now: Situation) -> None:
        if now.operative and now.other:
            token, tokens, name = (
                now.token(self.sign, now.other),
                now.other.tokens,
                now.operative.name,
            )
            is_alone = token not in tokens or tokens.says(token, name)
            tokens.put(token, Until.TURNING_POINT, name if is_alone else "several")


class Remove(Instant):
    """`to` loses this side's token of this name."""

    remove: Name
    to: To = "it"

    def apply(self, now: Situation) -> None:
        holder = now.recipient(self.to)
        if now.has_token(self.remove, holder):
            now.tokens(holder).remove(now.token(self.remove, holder))
            if folded(self.remove) not in now.team.quiet_tokens:
                now.say(f"{(holder or now.team.side).name} loses its {self.remove} token")


class PickOption(Instant):
    """The player picks one option `from` a list, for `to`, and it is kept under this name.

    A pick `until` the end of a shorter span than the battle stands in for the one of its name.
    No two of the side's operatives pick the same `distinct` option.
    """

    pick: Name
    options: Annotated[Names, Field(alias="from", min_length=1)]
    to: To = "side"
    distinct: bool = False
    until: Span = Until.BATTLE

    @property
    def _token(self) -> str:
        return self.pick + FOR_NOW * (self.until is not Until.BATTLE)

    def apply(self, now: Situation) -> Flow[None]:
        holder, before_battle = now.recipient(self.to), now.value == "selection"
        tokens = now.tokens(holder)
        if before_battle and self._token in tokens:  # the scenario has given it
            return
        taken = picks(tokens) + picks(now.tokens(None))
        for friend in now.team.state.operatives if self.distinct else ():
            taken += picks(friend.tokens) if friend.player == now.team.player else []
        fresh = [name for name in self.options if folded(name) not in taken]
        is_preset = not holder and slug(self.pick) in now.battle.presets[now.team.player]
        listed = (holder or now.team.side).options if before_battle and not is_preset else ()
        given = (name for own in listed for name in fresh if folded(name) == folded(own))
        if chosen := next(given, None):
            tokens.put(self._token, self.until, chosen)  # its roster has given it
            return
        options = [Option(name, name) for name in fresh or self.options]
        name = (holder or now.team.side).name
        what = "" if folded(self.pick) == folded(now.rule) else f" {self.pick}"
        prompt = f"{now.rule}: which{what} does {name} take?"
        asked = Pick(kind=self.pick, player=now.team.player, prompt=prompt, options=options)
        option = yield from now.battle.ask_or_preset(asked)
        tokens.put(self._token, self.until, option)
        now.say(f"{name} takes {option}")


class PickSeveral(Instant):
    """The player picks up to `most` options `from` a list. Each is a side's token: `NAME: OPTION`.

    Bots take those that are `advised`.
    """

    pick_several: Name
    options: Annotated[Names, Field(alias="from", min_length=1)]
    most: Count
    advised: Names = []

    def picked(self, tokens: Tokens) -> list[str]:
        """The names of its tokens that are among these."""
        return [name for name in map(self._token, self.options) if name in tokens]

    def _token(self, option: str) -> str:
        return f"{self.pick_several}: {option}"

    def apply(self, now: Situation) -> Flow[None]:
        before_battle = now.value == "selection"
        if before_battle and self.picked(now.tokens(None)):  # the scenario has given them
            return
        listed = set(map(folded, (now.operative or now.team.side).options))
        if before_battle and (given := [name for name in self.options if folded(name) in listed]):
            presets = now.battle.presets[now.team.player]
            presets.setdefault(slug(self.pick_several), given[: self.most])
        asked = Several(
            kind=self.pick_several,
            player=now.team.player,
            prompt=f"{now.rule}: which does {(now.operative or now.team.side).name} take?",
            options=[Option(name, name) for name in self.options],
            most=self.most,
            suggested=[name for name in self.options if name in self.advised][: self.most],
        )
        for option in (yield from now.battle.ask_or_preset(asked)):
            now.tokens(None).put(self._token(option))
            now.say(f"{(now.operative or now.team.side).name} takes {option}")


class ChangeOrder(Instant):
    """The order of `to` becomes this."""

    change_order: Annotated[Order, member("order", Order)]
    to: To = "it"

    def why_not(self, now: Situation) -> str | None:
        operative = now.recipient(self.to)
        if not operative or operative.order is self.change_order:
            return "it has it"
        return now.battle.why_not_order(operative, self.change_order)

    def apply(self, now: Situation) -> None:
        operative = now.recipient(self.to)
        if operative and not now.battle.why_not_order(operative, self.change_order):
            operative.order = self.change_order
            now.say(f"{operative.name} is now on {self.change_order.title()}")


class OnlyOrder(Modifier):
    """It can be given no order but this."""

    only_order: Annotated[Order, member("order", Order)]

    def orders(self, now: Situation, orders: tuple[Order, ...]) -> tuple[Order, ...]:
        return (self.only_order,)
