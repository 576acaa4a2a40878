"""Reads secrethitler.io's game summaries."""
