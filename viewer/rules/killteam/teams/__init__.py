"""The teams whose rules are automated, by the name that a team file gives under `rules`."""

from viewer.rules.killteam.moments import SideRule
from viewer.rules.killteam.teams import death_korps, gellerpox

RULES: dict[str, tuple[type[SideRule], ...]] = {
    "gellerpox": gellerpox.RULES,
    "death korps": death_korps.RULES,
}
