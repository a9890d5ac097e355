"""Scene, kit and model files: reading, checking, building and writing."""
