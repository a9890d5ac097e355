"""The Qt window. Decides no rule."""
