"""Wall terrain, which is ruled on from above (SIGHT-65 to 68)."""
