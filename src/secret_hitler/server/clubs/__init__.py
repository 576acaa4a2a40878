"""Clubs on a server: their routes, and one change at a time."""
