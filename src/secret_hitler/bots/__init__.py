"""Players that see one seat's view, and the arena that pits them against each other."""
