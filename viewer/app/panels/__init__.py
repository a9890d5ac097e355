"""What is docked round the 3D view."""
