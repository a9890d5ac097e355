"""One shooting sequence (CORE-46 to CORE-49)."""

from dataclasses import dataclass, replace

from viewer.games.engine.decisions import Flow, Option, choose
from viewer.games.killteam.actions import explaining, rolling, weapons
from viewer.games.killteam.actions.steps import DiceOnly, Step, When, play_steps
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.damage import inflict_dice
from viewer.games.killteam.dice.attacks import Attack, Retained
from viewer.games.killteam.dice.saves import Defence, leftovers
from viewer.games.killteam.dice.shooting_odds import Odds, ShotSolver, shooting_odds, solver_of
from viewer.games.killteam.hooks import Modifiable, WeaponUse
from viewer.games.killteam.state import Until
from viewer.games.killteam.view import rounded
from viewer.sight.ruling import Ruling
from viewer.table.terrain import TerrainType


def odds_of(battle: Battle, use: WeaponUse) -> Odds:
    """The odds of this shot by the effects that last, without triggers. It is quick, for advice."""
    attack = weapons.attack_of(battle, use)
    return shooting_odds(attack, weapons.defence_of(battle, use, attack))


def defences(battle: Battle, use: WeaponUse, ruling: Ruling) -> list[Option[WeaponUse]]:
    """The shot as the ruling has it: two ways if the defender picks, the better for it first."""
    protected = any(TerrainType.PROTECTIVE in part.types for part in ruling.cover_from)
    both = replace(
        use,
        cover_save=ruling.plain_cover_save,
        heavy_cover=any(TerrainType.HEAVY in part.types for part in ruling.cover_from),
        obscured=ruling.obscured,
        accurate=ruling.accurate,
        protected=protected,
    )
    if not ruling.defender_picks:
        return [Option("Both", both)]
    options = [
        Option("Cover", replace(both, obscured=False)),
        Option("Obscured", replace(both, cover_save="none", protected=False)),
    ]
    return sorted(options, key=lambda option: odds_of(battle, option.value).mean_damage)


def expected(battle: Battle, use: WeaponUse) -> WeaponUse:
    """The shot from the referee's point, with the defender's best pick."""
    ruling = battle.geometry.ruling(use.operative, use.opponent, weapons.rules_of(battle, use))
    return defences(battle, use, ruling)[0].value


def aim(battle: Battle, use: WeaponUse) -> Flow[WeaponUse]:
    """Settle cover and obscured for a shot.

    The shooter picks its point, and then the defender picks cover or obscured (SIGHT-32).
    """
    shooter, target = use.judged_from or use.operative, use.opponent
    rules = weapons.rules_of(battle, use)
    ruling = battle.geometry.ruling(shooter, target, rules)
    points: dict[str, float | None] = {}
    for index, option in enumerate(ruling.options):
        hindrances = ["in cover"] * option.cover + ["obscured"] * option.obscured
        if option.valid_target or not index:
            key = f"Where the target is {' and '.join(hindrances) or 'in the open'}"
            points.setdefault(key, option.degrees if index else None)
    options = [Option(key, degrees) for key, degrees in points.items()]
    prompt = f"From which point of its base does {shooter.name} shoot?"
    if (point := (yield from choose(shooter.player, "point", prompt, options, use))) is not None:
        ruling = battle.geometry.ruling(shooter, target, rules, point)
    prompt = f"Is {target.name} in cover or obscured?"
    picks = defences(battle, use, ruling)
    use = yield from choose(target.player, "cover or obscured", prompt, picks, use)
    use.line, use.notes = ruling.line, explaining.of_ruling(ruling)
    return use


@dataclass(eq=False)
class ShotProgress:
    """How far a shooting sequence has got. Each field is cleared once it is done with."""

    use: WeaponUse | None = None
    attack: Attack | None = None
    defence: Defence | None = None
    hits: Retained | None = None  # as they were retained
    faced: Retained | None = None  # as the target's rules leave them
    unrolled: Retained | None = None  # cover saves
    saves: Retained | None = None
    through: Retained | None = None


class Shot:
    """The steps of a shooting sequence, from the dice to the damage, for `now.use`."""

    def __init__(self, battle: Battle) -> None:
        self._battle, self.now, self.throw = battle, ShotProgress(), rolling.Throw()

    def steps(self) -> list[Step]:
        """They leave `now.attack` as the attack was made."""
        battle, now, throws = self._battle, self.now, [self.throw]
        defending: list[Step] = [
            DiceOnly(self._roll_defence),
            self._after_rolling,
            self._update_defence,
            DiceOnly(lambda: rolling.read_as(self.throw, self._defence)),
            rolling.Rerolling(battle, throws, lambda: (now.use, now.hits, now.unrolled)),
            self._save,
            DiceOnly(self._assign_saves),
            self._inflict,
        ]
        return [
            self._begin,
            self._after_rolling,
            self._update_attack,
            DiceOnly(lambda: rolling.read_as(self.throw, self._attack)),
            rolling.Rerolling(battle, throws, lambda: now.use),
            self._retain,
            self._defend,
            When(lambda: now.hits, defending),
            self._end,
        ]

    @property
    def _use(self) -> WeaponUse:
        assert self.now.use
        return self.now.use

    @property
    def _attack(self) -> Attack:
        assert self.now.attack
        return self.now.attack

    @property
    def _defence(self) -> Defence:
        assert self.now.defence
        return self.now.defence

    @property
    def _solver(self) -> ShotSolver:
        return solver_of(self._attack, self._defence)

    def _begin(self) -> Flow[None]:
        battle, use = self._battle, self._use
        yield from battle.trigger(lambda rule: rule.targeted(use))
        shooter, target = use.operative, use.opponent  # only now: a rule may change the target
        attack = weapons.attack_of(battle, use)
        self.now.defence = defence = weapons.defence_of(battle, use, attack)
        hindrances = ["in cover"] * (defence.cover != "none") + ["obscured"] * attack.obscured
        whom = ", ".join([target.name, *hindrances]) + "," * bool(hindrances)
        battle.say(
            "shot",
            f"{shooter.name} shoots {whom} with {use.weapon.name}.",
            operative=shooter.name,
            target=target.name,
            weapon=use.weapon.name,
            cover_save=defence.cover,
            obscured=attack.obscured,
            line=use.line and [rounded(end) for end in use.line],
            notes=battle.explains and explaining.of_target(battle, use),
        )
        yield from rolling.roll_attack(battle, use, attack, self.throw)

    def _after_rolling(self) -> Flow[None]:
        return rolling.after_rolling(self._battle, self._use, self.throw)

    def _update_attack(self) -> None:
        self.now.attack = weapons.attack_of(self._battle, self._use)

    def _retain(self) -> Flow[None]:
        advice = self._solver.best_retention
        return rolling.retain(self._battle, self._use, self._attack, self.throw, advice)

    def _defend(self) -> Flow[None]:
        battle, use, attack, kept = self._battle, self._use, self._attack, self.throw.kept
        assert kept
        self.throw.kept = None
        yield from weapons.on_retaining(battle, use, attack, kept)
        if use.opponent.is_standing and (kept.crits or kept.normals):
            self.now.hits = hits = kept._replace(fails=0)
            faced = Modifiable(hits)
            yield from battle.trigger(lambda rule: rule.defending(use, faced))
            self.now.faced, self.now.defence = faced.value, weapons.defence_of(battle, use, attack)

    def _roll_defence(self) -> Flow[None]:
        """Piercing Crits goes by the dice as they were retained."""
        use, attack, defence, hits = self._use, self._attack, self._defence, self.now.hits
        assert hits
        target = use.opponent
        options = [Option(f"Retain {kept}", kept) for kept in defence.cover_saves(attack, hits)]
        self.now.unrolled = unrolled = yield from choose(
            target.player,
            "cover save",
            f"Does {target.name} take a cover save?",
            [*options, Option("Roll them all", Retained(0, 0))],
            use,
            lambda: f"Retain {self._solver.best_cover(hits)}",
        )
        count = defence.dice(attack, hits) - unrolled.crits - unrolled.normals
        battle, terms = self._battle, (use, attack, hits, unrolled)
        notes = explaining.of_defence_dice(battle, *terms) if battle.explains else []
        self.throw.pool = yield from rolling.roll_pool(
            battle, target, "defence", count, defence.thresholds, defence.rerolls, notes
        )

    def _update_defence(self) -> None:
        self.now.defence = weapons.defence_of(self._battle, self._use, self._attack)

    def _save(self) -> Flow[None]:
        use, rolled, unrolled = self._use, self.throw.rolled, self.now.unrolled
        assert rolled and unrolled
        dice = Modifiable(rolled._replace(crits=rolled.crits + unrolled.crits))
        yield from self._battle.trigger(lambda rule: rule.saving(use, dice))
        normals = dice.value.normals + dice.value.fixed + unrolled.normals
        self.now.saves = Retained(dice.value.crits, normals)
        self.throw.rolled, self.throw.sixes, self.now.unrolled, self.now.hits = None, 0, None, None

    def _assign_saves(self) -> Flow[None]:
        target, hits, saves = self._use.opponent, self.now.faced, self.now.saves
        assert hits and saves
        options = [Option(f"Let through {kept}", kept) for kept in leftovers(hits, saves)]
        left = yield from choose(
            target.player,
            "assign saves",
            f"How does {target.name} assign its saves ({saves})?",
            options,
            self._use,
            lambda: f"Let through {self._solver.best_leftover(hits, saves)}",
        )
        through = f"takes {left.in_words('hit', 'hits')}"
        text = f"{target.name} has {saves.in_words('save', 'saves')}, and {through}."
        facts = {"crits": left.crits, "normals": left.normals}
        self._battle.say("saves", text, operative=target.name, **facts)
        self.now.faced, self.now.saves, self.now.through = None, None, left

    def _inflict(self) -> Flow[None]:
        left, self.now.through = self.now.through, None
        assert left
        crits = [True] * left.crits + [False] * left.normals
        return inflict_dice(self._battle, self._use, self._attack, crits)

    def _end(self) -> Flow[None]:
        use, self.now.defence = self._use, None
        yield from self._battle.trigger(lambda rule: rule.sequence_ends(use))
        self._battle.state.expire(Until.SEQUENCE)


def shoot_at(battle: Battle, use: WeaponUse) -> Flow[None]:
    """Play one shooting sequence, from the dice to the damage."""
    shot = Shot(battle)
    shot.now.use = use
    return play_steps(shot.steps())
