"""The rules of the game. No I/O, no clock and no global randomness."""
