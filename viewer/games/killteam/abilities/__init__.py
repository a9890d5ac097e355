"""The rules that a team brings to a game: those written as data, and those that need code."""

from viewer.games.killteam.abilities import (
    angels_of_death,
    battleclade,
    blades_of_khaine,
    books,
    brood_brothers,
    canoptek_circle,
    chaos_cult,
    control_auras,
    death_korps,
    deathwatch,
    elucidian_starstriders,
    exodite_dragon_masters,
    gellerpox,
    goremongers,
    hand_of_the_archon,
    hierotek_circle,
    inquisitorial_agents,
    kommandos,
    legionaries,
    mandrakes,
    murderwing,
    plague_marines,
    raveners,
    scout_squad,
    spectre_squad,
    surviving,
    tempestus_aquilons,
    traps,
    vespid_stingwings,
    void_dancer_troupe,
    warpcoven,
    wrecka_krew,
    wyrmblade,
    xv26_stealth_battlesuits,
)
from viewer.games.killteam.abilities.holding_back import HoldingBack
from viewer.games.killteam.abilities.reminders import Reminders
from viewer.games.killteam.abilities.team_rule import TeamRule
from viewer.games.killteam.abilities.triggered import WrittenRules
from viewer.games.killteam.abilities.vocabulary.effects.succession import HoldBack
from viewer.games.killteam.abilities.vocabulary.specs import rules_schema as rules_schema
from viewer.games.killteam.battle import Battle
from viewer.games.killteam.rosters import Team
from viewer.games.killteam.rule import SideRule

# The rules that are one of a kind, by the name of their team's file in `teams/`.
CODE: dict[str, tuple[type[SideRule], ...]] = {
    "angels of death": angels_of_death.RULES,
    "battleclade": battleclade.RULES,
    "blades of khaine": blades_of_khaine.RULES,
    "canoptek circle": canoptek_circle.RULES,
    "brood brothers": (*brood_brothers.RULES, control_auras.CultIcon),
    "chaos cult": (chaos_cult.Mutation,),
    "elucidian starstriders": elucidian_starstriders.RULES,
    "exodite dragon masters": exodite_dragon_masters.RULES,
    "fellgor ravagers": (surviving.Frenzy,),
    "goremongers": goremongers.RULES,
    "hernkyn yaegirs": (surviving.OutrightConviction,),
    "hierotek circle": hierotek_circle.RULES,
    "death korps": death_korps.RULES,
    "gellerpox": gellerpox.RULES,
    "hand of the archon": hand_of_the_archon.RULES,
    "inquisitorial agents": inquisitorial_agents.RULES,
    "kasrkin": (traps.MeltaMine,),
    "kommandos": kommandos.RULES,
    "legionaries": legionaries.RULES,
    "mandrakes": mandrakes.RULES,
    "murderwing": murderwing.RULES,
    "phobos strike team": (traps.HaywireMine,),
    "raveners": raveners.RULES,
    "sanctifiers": (control_auras.SanctifierIcon,),
    "scout squad": scout_squad.RULES,
    "spectre squad": (*spectre_squad.RULES, traps.MeltaMine),
    "warpcoven": warpcoven.RULES,
    "xv26 stealth battlesuits": xv26_stealth_battlesuits.RULES,
    "wolf scouts": (traps.StormMine, surviving.GrizzledVeteran),
    "wyrmblade": wyrmblade.RULES,
    "plague marines": plague_marines.RULES,
    "void dancer troupe": void_dancer_troupe.RULES,
    "wrecka krew": wrecka_krew.RULES,
    "tempestus aquilons": tempestus_aquilons.RULES,
    "vespid stingwings": vespid_stingwings.RULES,
    "deathwatch": deathwatch.RULES,
}


def add_rules(battle: Battle, player: int, team: Team) -> None:
    """Put a side's team rules in force. Raises `ValueError` or `BadInputError` at a fault."""
    book, battle.in_play_only[player] = books.book_of(team), team.in_play_only
    kinds = CODE.get(books.book_name(team) or "", ())
    battle.rules += [kind(battle, player) for kind in kinds if not kind.follows_data]
    for rule in battle.rules:
        if isinstance(rule, TeamRule) and rule.player == player:
            rule.in_play_only = team.in_play_only
    for spec in book.rules:
        effects = (part for clause in spec.clauses for top in clause.do for part in top.walk())
        if any(isinstance(effect, HoldBack) for effect in effects):
            battle.rules.append(HoldingBack(battle, player, spec.name))
    if book.rules:
        battle.rules.append(WrittenRules(battle, player, book, books.armoury(team)))
    battle.rules += [kind(battle, player) for kind in kinds if kind.follows_data]
    if left := books.not_automated(team, book):
        battle.state.sides[player].not_automated = tuple(left)
        # First, so that a reminder comes before what is asked, and its equipment is listed last.
        battle.rules.insert(0, Reminders(battle, player, book, team.names, left))
