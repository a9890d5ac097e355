"""The referee: visibility, targeting lines and the Kill Team ruling."""
