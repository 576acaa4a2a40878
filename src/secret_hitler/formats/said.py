"""The talk that a file of a bots' game can hold."""

from msgspec import Struct


class Said(Struct, frozen=True, omit_defaults=True):
    after: int  # how many of the game's moves were made by then
    seat: int
    text: str
    private: bool = False  # a model's reasoning, which no other seat heard
