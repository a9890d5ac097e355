"""Sightline: a 3D tabletop and referee for Kill Team. Programs start at `viewer.api`."""
