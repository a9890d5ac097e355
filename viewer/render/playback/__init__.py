"""Showing a record as it unfolds. It knows events and views, and no game."""
