"""Seeded matches between bots."""
