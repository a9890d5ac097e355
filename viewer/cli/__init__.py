"""The `sightline` command. Heavy imports wait until a command needs them."""

from viewer.cli.commands import main

__all__ = ["main"]
