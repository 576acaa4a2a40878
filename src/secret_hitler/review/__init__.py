"""A finished game with its secrets shown: the lies, the suspicion and the turning points."""
