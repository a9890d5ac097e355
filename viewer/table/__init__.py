"""What stands on the table, and the files that describe it."""
