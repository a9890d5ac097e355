"""The team's keywords."""

from viewer.rules.killteam.state import Operative
from viewer.rules.killteam.teams.team_rule import TeamRule

HULK = "Nightmare Hulk"
VERMIN = "Mutoid Vermin"
VULGRAR = "Vulgrar Thrice-Cursed"


class Infected(TeamRule):
    keyword = "Gellerpox Infected"

    def is_not_vermin(self, operative: Operative) -> bool:
        return self.is_friend(operative) and not operative.has(VERMIN)
