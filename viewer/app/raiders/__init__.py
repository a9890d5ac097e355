"""Building a team for the hive raid."""
