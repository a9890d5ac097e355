"""The rules and actions that killzones bring."""
