"""Units, solids, distances and ray queries, in millimetres with z up. Knows no game."""
