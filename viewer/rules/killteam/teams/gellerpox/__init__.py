"""Gellerpox Infected, team rules v1.3."""

from viewer.rules.killteam.teams.gellerpox.curses import Curses
from viewer.rules.killteam.teams.gellerpox.hulks import Hulks
from viewer.rules.killteam.teams.gellerpox.ploys import Equipment, Ploys
from viewer.rules.killteam.teams.gellerpox.swarm import Swarm, Vermin

RULES = Hulks, Swarm, Curses, Ploys, Equipment, Vermin
