"""Universal equipment."""
