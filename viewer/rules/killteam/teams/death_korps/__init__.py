"""Death Korps, team rules of April 2026."""

from viewer.rules.killteam.teams.death_korps.medic import Medic
from viewer.rules.killteam.teams.death_korps.orders import Orders
from viewer.rules.killteam.teams.death_korps.ploys import Equipment, Ploys
from viewer.rules.killteam.teams.death_korps.sapper import Sapper
from viewer.rules.killteam.teams.death_korps.specialists import Specialists

RULES = Specialists, Medic, Sapper, Equipment, Ploys, Orders
