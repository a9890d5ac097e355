"""The window in which games are played and watched. It knows events, and no game."""
