"""Puzzles and lessons: positions on the real board, each with a question."""
