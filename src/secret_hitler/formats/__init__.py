"""A game as a file: our format, and secrethitler.io's."""
