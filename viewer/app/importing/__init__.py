"""The dialog that imports a mesh."""
