"""The layout side of the workbench: building, sight maps, the audit and the tour."""
