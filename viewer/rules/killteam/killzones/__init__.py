"""The rules and actions that killzones bring. Each acts only where its terrain is on the table."""

from viewer.rules.killteam.killzones.hatchways import Hatchways
from viewer.rules.killteam.killzones.teleport import TeleportPads
from viewer.rules.killteam.killzones.volkus import Volkus
from viewer.rules.killteam.moments import Rule

RULES: tuple[type[Rule], ...] = Hatchways, TeleportPads, Volkus
