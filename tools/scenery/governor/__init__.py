"""The Governor, and all that he swings and drops."""
