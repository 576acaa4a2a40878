"""What the built-in bots say.

Until the game ends, all of it is worked out from `as_told`, so a Fascist says exactly what a
Liberal with the same public record would, as often and as soon.
"""
