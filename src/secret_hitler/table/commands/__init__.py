"""Turns what members ask into changes, or refuses it."""
