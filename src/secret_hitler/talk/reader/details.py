"""Reads what a point carries: the tiles that were seen, and the reason that is given."""

from collections.abc import Sequence

from ...engine.terms import HAND_SIZE, Party, Tiles
from ..evidence import EvidenceKind
from ..kinds import PhraseKind
from .tags import Token, pattern, spelled

_COLOURS: dict[str, Party] = {
    "RED": "fascist",
    "FAS": "fascist",
    "BLUE": "liberal",
    "LIB": "liberal",
}
_AGAINST: dict[EvidenceKind, str] = {
    "could_be_hitler": "[MIGHT CAN] (?: BE <hitler> | <hitler> BE )",
    "conflict": "CONFLICT",
    "claimed_three_fascist": "SAID (?: NUM [RED FAS] )",
    "fascist_policies": "PAST NUM? (?: RED | FAS TILE ) | DID NUM? (?: RED TILE? | FAS TILE ) PAST",
    "deck": "DECK",
}
_FOR: dict[EvidenceKind, str] = {
    "not_hitler": "NOT HITLER",
    "liberal_policies": """PAST NUM? (?: BLUE | LIB TILE ) | DID NUM? (?: BLUE TILE?
    | LIB TILE ) PAST""",
    "chaos_next": "TD",
}
_REASONS = {
    kind: {reason: pattern(source) for reason, source in reasons.items()}
    for kinds, reasons in (
        (("suspect", "urge_nein", "urge_avoid", "urge_execute"), _AGAINST),
        (("trust", "urge_ja", "urge_nominate"), _FOR),
    )
    for kind in kinds
}


def tiles_in(tokens: Sequence[Token]) -> Tiles | None:
    saw: list[Party] = []
    count = 1
    for token in tokens:
        if token.tag == "NUM":
            count = min(token.number or 0, HAND_SIZE + 1)
        elif token.tag == "TILES":
            saw += token.tiles or ("fascist", "liberal")
        elif token.tag in _COLOURS:
            saw += [_COLOURS[token.tag]] * count
            count = 1
    return tuple(saw) if 1 < len(saw) <= HAND_SIZE else None


def reason_for(kind: PhraseKind, line: Sequence[Token]) -> EvidenceKind | None:
    text = spelled(line)
    return next((why for why, sign in _REASONS.get(kind, {}).items() if sign.search(text)), None)
