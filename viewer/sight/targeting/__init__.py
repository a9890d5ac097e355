"""Targeting lines (SIGHT-18 to 23): what intervenes, from the point that suits the shooter."""
