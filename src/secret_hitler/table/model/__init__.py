"""A table in memory, and the stored changes that build it."""
