"""Trains `master`. It needs the `train` extra; see docs/research/master.md."""
