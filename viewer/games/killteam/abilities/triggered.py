"""Offers and carries out the clauses that have a trigger."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from viewer.games.engine.decisions import Flow, Option, ask, choose, confirm, yes_or_no
from viewer.games.killteam import markers, ploys
from viewer.games.killteam.abilities.clauses import Clause
from viewer.games.killteam.abilities.moments import Moments
from viewer.games.killteam.abilities.standing import StandingRules
from viewer.games.killteam.abilities.ticking import update_ticks
from viewer.games.killteam.abilities.unique_action import UniqueAction
from viewer.games.killteam.abilities.vocabulary.effects.memory import PickOption, PickSeveral
from viewer.games.killteam.abilities.vocabulary.effects.placing import FLEETING
from viewer.games.killteam.abilities.vocabulary.effects.selecting import apply_all
from viewer.games.killteam.abilities.vocabulary.effects.succession import follow
from viewer.games.killteam.abilities.vocabulary.situation import Situation, picks
from viewer.games.killteam.abilities.vocabulary.specs import (
    AFTER_AIMING,
    OF_THE_SIDE,
    ClauseSpec,
    RuleBook,
    RuleSource,
    Trigger,
)
from viewer.games.killteam.abilities.vocabulary.words import refusal
from viewer.games.killteam.action import Action, ActionContext
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.damage import remove_casualties
from viewer.games.killteam.hooks import Ability, Effect, Modifiable
from viewer.games.killteam.movement import Move
from viewer.games.killteam.state import WRITTEN_OFF, OperativeState, Phase, Until
from viewer.table.errors import folded
from viewer.table.weapons import Weapon


class WrittenRules(StandingRules, Moments):
    """All of one side's rules that are written as data."""

    def __init__(
        self, battle: Battle, player: int, book: RuleBook, armoury: Iterable[Weapon]
    ) -> None:
        super().__init__(battle, player, book, armoury)
        self._at: dict[Trigger, list[Clause]] = {trigger: [] for trigger in Trigger}
        self._running: set[tuple[Clause, OperativeState | None]] = set()
        for clause in self.clauses:
            for trigger in clause.triggers:
                self._at[trigger].append(clause)
        own = [rule for rule in book.rules if rule.is_automated]
        self.ploys = tuple(rule.name for rule in own if rule.source.endswith("ploy"))
        self._equipment = [rule.name for rule in own if rule.source is RuleSource.EQUIPMENT]
        # A strategy ploy whose effects all last has no clause of its own to be used by.
        offered = {clause.name for clause in self._at[Trigger.GAMBIT]}
        self._at[Trigger.GAMBIT] += [
            Clause(rule, ClauseSpec.model_construct(when=[Trigger.GAMBIT], advice=rule.advice))
            for rule in own
            if rule.source is RuleSource.STRATEGY and rule.applied_by == "data"
            if rule.name not in offered
        ]
        names = [rule.name for rule in book.rules]
        for trigger in (Trigger.SELECTION, Trigger.GAMBIT, Trigger.AFTER_ACTION):
            self._at[trigger].sort(key=lambda clause: names.index(clause.name))
        first = (top for clause in self._at[Trigger.SELECTION] for top in clause.instants)
        self.choices = tuple(
            effect.pick if isinstance(effect, PickOption) else effect.pick_several
            for top in first
            for effect in top.walk()
            if isinstance(effect, PickOption | PickSeveral)
        )

    def equipment(self, player: int) -> list[str]:
        return self._equipment if player == self.player else []

    def options_of(self, operative: OperativeState) -> Iterator[str]:
        if self.is_enemy(operative):
            return
        written = self.book.rules
        options = {folded(own.name): own.name for own in written if own.source is RuleSource.OPTION}
        picked = *picks(self.side.tokens), *picks(operative.tokens)
        yield from (options[name] for name in picked if name in options)
        for rule in written:
            if any(f"{rule.name}*" in weapon.rules for weapon in operative.weapons):
                for effect in rule.do:
                    yield from (
                        effect.picked(self.side.tokens) if isinstance(effect, PickSeveral) else ()
                    )

    def free_by(self, ploy: str, phase: Phase, now: Situation) -> tuple[Clause, Situation] | None:
        """The clause that makes a ploy free in this situation. One with no limit is preferred."""
        found = []
        for clause, effects in self.answering.get("free_ploys", ()):
            for seen in [now] if now.operative else clause.subjects(now):
                named = {name for effect in effects for name in effect.free_ploys(seen, ())}
                if named & {ploy, f"{phase} ploy"} and (terms := clause.lasts(seen)):
                    found.append((clause, terms))
        return min(found, key=lambda pair: pair[0].spec.limit is not None, default=None)

    def _phase(self, clause: Clause) -> Phase:
        return Phase.STRATEGY if clause.rule.source is RuleSource.STRATEGY else Phase.FIREFIGHT

    def _cost(self, clause: Clause, now: Situation) -> int:
        is_free = self.free_by(clause.name, self._phase(clause), now)
        return 0 if is_free else ploys.cost(self.battle, self.player, clause.name)

    def _pay(self, clause: Clause, now: Situation) -> Flow[None]:
        cp = ploys.cost(self.battle, self.player, clause.name)
        found = self.free_by(clause.name, self._phase(clause), now) if cp else None
        if found and found[0].spec.limit and self.side.cp >= cp:
            prompt = f"Does {found[0].name} make {clause.name} free?"
            if not (yield from confirm(self.player, found[0].name, prompt)):
                found = None
        if found:
            found[0].spend(found[1])
            found[1].say(f"{clause.name} is free")
        ploys.pay(self.battle, self.player, clause.name, free=bool(found))

    def why_not(self, clause: Clause, now: Situation) -> str | None:
        """Why a clause can't be used in a situation that it concerns."""
        if clause.is_paid:
            terms = clause.name, self._phase(clause), not self._cost(clause, now)
            if reason := ploys.why_not(self.battle, self.player, *terms):
                return reason
        if clause.is_spent(now):
            return f"it is used up for this {clause.spec.limit}"
        if reason := refusal(clause.spec.unless, now):
            return reason
        if not (found := clause.applies(now)):
            return f"its terms are not met ({clause.rule.text.rstrip('.')})"
        return clause.instants[0].why_not(found) if clause.instants else None

    def use(self, clause: Clause, now: Situation) -> Flow[None]:
        """Pay for a clause, and carry out its effects."""
        if clause.is_paid:
            yield from self._pay(clause, now)
        clause.spend(now)
        if clause.spec.until:
            holder = None if clause.who == "side" else now.operative
            now.tokens(holder).put(now.token(clause.span_token, holder), clause.spec.until)
            is_told = clause.is_paid or Trigger.GAMBIT in clause.triggers
            notes = [] if is_told else [clause.rule.text]
            way = "against" if holder and self.is_enemy(holder) else "for"
            now.say(f"in force {way} {(holder or self.side).name}", notes)
        self._running.add((clause, now.operative))
        yield from apply_all(clause.instants, now)
        self._running.discard((clause, now.operative))
        update_ticks(self)

    def travelled(self, operative: OperativeState, move: Move | None) -> None:
        update_ticks(self)
        self.shed_apl_gains()

    def activated(self, operative: OperativeState) -> Effect:
        self.shed_apl_gains()
        return super().activated(operative)

    def performed(self, context: ActionContext) -> Effect:
        self.shed_apl_gains()
        return super().performed(context)

    def weapon_used(self, operative: OperativeState, weapon: Weapon) -> Effect:
        self.count_use(operative, weapon)
        return super().weapon_used(operative, weapon)

    def next_in_group(self, operative: OperativeState, following: Modifiable) -> Flow[None]:
        yield from follow(self, operative, following)
        if not following.value:
            yield from self.follow_in_group(operative, following, self.groups(operative))

    def ready_step(self) -> Effect:
        for marker in list(self.state.markers):
            if marker.owner == self.player and FLEETING in marker.tokens:
                markers.remove(self.battle, marker)
        return super().ready_step()

    def at(self, trigger: Trigger, now: Situation) -> Effect:
        if trigger not in AFTER_AIMING:  # sight is settled by then, and these come for every die
            update_ticks(self)
        return self._fire(trigger, now) if self._at.get(trigger) else None

    def _fire(self, trigger: Trigger, now: Situation) -> Flow[None]:
        for clause in self._at[trigger]:
            for moment in list(clause.subjects(now)) if trigger in OF_THE_SIDE else [now]:
                yield from self._offer(clause, moment)
        if trigger in OF_THE_SIDE:  # no action follows, at whose end they would be removed
            yield from remove_casualties(self.battle)

    def written_off(self, operative: OperativeState, by: OperativeState | None) -> Flow[None]:
        action = self.battle.action_context.action
        moments = {Trigger.INCAPACITATED: Situation(self, operative, by, action=action)}
        if by:
            moments[Trigger.INCAPACITATES] = Situation(self, by, operative, action=action)
        for trigger, moment in moments.items():
            for clause in self._at[trigger]:
                if clause.is_of_faction:
                    yield from self._offer(clause, moment)

    def _has_been_told(self, clause: Clause, moment: Situation) -> bool:
        """Whether the clause took this casualty when it was `written_off`."""
        victim = moment.other if Trigger.INCAPACITATES in clause.triggers else None
        victim = moment.operative if Trigger.INCAPACITATED in clause.triggers else victim
        is_told = victim and self.is_enemy(victim) and WRITTEN_OFF in victim.tokens
        return bool(is_told and clause.is_of_faction)

    def _offer(self, clause: Clause, moment: Situation) -> Flow[None]:
        if self._has_been_told(clause, moment):
            return
        now = clause.applies(moment)
        # An effect does not set off its own clause again, unless that `chains`.
        is_running = (clause, moment.operative) in self._running and not clause.spec.chains
        if not now or is_running or self.why_not(clause, now):
            return
        whom = f" for {now.operative.name}" if now.operative else ""
        if now.operative and self.is_enemy(now.operative):
            whom = f" against {now.operative.name}"
            if now.use and now.role == "shooting":
                whom += f", which shoots {now.use.opponent.name} with {now.use.weapon.name}"
        subject, advised = now.use or now.operative, clause.is_advised(now)
        use = None if now.use or now.value else partial(self.use, clause, now)
        terms: dict[str, Any] = {
            "kind": clause.name,
            "player": self.player,
            "subject": subject,
            "use": use,
        }
        asked: ploys.RuleOffer | None = None
        if clause.is_paid:
            cp = self._cost(clause, now)
            free = self.free_by(clause.name, self._phase(clause), now)
            is_only_once = bool(free and free[0].spec.limit is Until.BATTLE)
            asked = ploys.PloyOffer(
                prompt=f"Use {clause.name} ({cp} CP){whom}?",
                options=yes_or_no(advised or (cp == 0 and not is_only_once)),
                cp=cp,
                advised=partial(clause.is_advised, now),
                **terms,
            )
        elif clause.spec.may:
            prompt = f"Use {clause.name}{whom}?"
            asked = ploys.RuleOffer(prompt=prompt, options=yes_or_no(advised), **terms)
        if not asked or (yield from ask(asked)):
            yield from self.use(clause, now)

    def _ability(self, clause: Clause, moments: list[Situation]) -> Ability:
        """A clause to pick from a list. The player says which operative uses it, if several may."""
        options = [
            Option((now.operative or self.side).name, now, partial(self.why_not, clause, now))
            for now in moments
        ]

        def check() -> str | None:
            return options[0].why_not if all(option.why_not for option in options) else None

        def advised() -> bool:
            return any(not one.why_not and clause.is_advised(one.value) for one in options)

        def use() -> Flow[None]:
            now = yield from choose(self.player, clause.name, f"Who uses {clause.name}?", options)
            yield from self.use(clause, clause.applies(now) or now)

        cp = self._cost(clause, moments[0]) if clause.is_paid else None
        return Ability(clause.name, use, check, advised, cp)

    def gambits(self, player: int) -> Iterator[Ability]:
        for clause in self._at[Trigger.GAMBIT] if player == self.player else ():
            if moments := list(
                filter(None, map(clause.concerns, clause.subjects(Situation(self))))
            ):
                yield self._ability(clause, moments)

    def abilities(self, operative: OperativeState) -> Iterator[Ability]:
        for clause in self._at[Trigger.BETWEEN_ACTIONS] if operative.player == self.player else ():
            if now := clause.concerns(Situation(self, operative)):
                yield self._ability(clause, [now])

    def actions(self, operative: OperativeState) -> Iterator[Action]:
        yield from self.flights(operative)
        for clause in self._at[Trigger.ACTION]:
            if now := clause.concerns(Situation(self, operative)):
                yield UniqueAction(clause, now, self.why_not, self.use)

    def before_removal(self, operative: OperativeState) -> Iterator[Ability]:
        action = self.battle.action_context.action
        moment = Situation(self, operative, action=action)
        if self.battle.action_context.targets and action:
            others = (one for one in (action.operative, *self.battle.action_context.targets))
            moment = replace(
                moment, other=next((one for one in others if one is not operative), None)
            )
        for clause in self._at[Trigger.INCAPACITATED]:
            now = clause.applies(moment)
            if now and not self.why_not(clause, now):
                yield Ability(clause.name, partial(self._offer, clause, moment))
