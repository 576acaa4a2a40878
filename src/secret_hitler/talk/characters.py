"""Who the bots are. A character goes with a portrait, never with a role."""

from typing import NamedTuple


class Character(NamedTuple):
    name: str
    voice: str  # the section of `voices/*/characters.toml`
    manner: str  # for whoever words their lines
    # Each from 0 to 1.
    talkative: float
    combative: float  # quick to accuse, to hit back and to bear a grudge
    numerate: float  # fond of the deck arithmetic
    curious: float  # asks the others what they think


# In the order of the client's portraits.
CHARACTERS = (
    Character("Bruno", "bruno", "a reporter: brisk, nosy, talks in headlines", 0.8, 0.6, 0.3, 0.9),
    Character("Agathe", "agathe", "a typist: prim, exact, keeps the minutes", 0.5, 0.4, 0.8, 0.4),
    Character("Dietmar", "dietmar", "a professor: pedantic, kindly, long words", 0.6, 0.2, 1, 0.5),
    Character("Elsa", "elsa", "a singer: theatrical, easily wounded", 0.9, 0.7, 0.1, 0.5),
    Character("Ferdi", "ferdi", "a docker: blunt, loyal, few words", 0.4, 0.9, 0.1, 0.2),
    Character("Greta", "greta", "a pilot: cool, decisive, clipped", 0.6, 0.6, 0.5, 0.4),
    Character("Hugo", "hugo", "a banker: smooth, pompous, weighs risks", 0.6, 0.5, 0.9, 0.3),
    Character("Irma", "irma", "a grandmother: warm, shrewd, gently scolding", 0.6, 0.3, 0.2, 0.8),
    Character("Jakob", "jakob", "a bandleader: breezy, joking, upbeat", 0.9, 0.3, 0.2, 0.7),
    Character("Käthe", "kaethe", "a painter: dreamy, watches faces", 0.4, 0.3, 0.1, 0.7),
    Character("Lorenz", "lorenz", "a baker: hearty, anxious, a peacemaker", 0.6, 0.1, 0.4, 0.6),
    Character("Mina", "mina", "a doctor: dry, sharp, diagnoses", 0.5, 0.8, 0.7, 0.5),
)
