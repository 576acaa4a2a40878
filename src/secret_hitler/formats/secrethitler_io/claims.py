"""Puts each claim of a summary in the round that it is about."""

from collections import defaultdict
from collections.abc import Sequence

import msgspec

from ...engine.actions import Claim
from ...engine.terms import Subject, Tiles
from .schema import Counts, Log, held


def claims_by_round(logs: Sequence[Log]) -> dict[int, list[tuple[int, Claim]]]:
    """The site files a late claim under the seat's latest candidacy, even one that saw nothing."""
    claims: dict[int, list[tuple[int, Claim]]] = defaultdict(list)
    last_seen: dict[tuple[int, Subject], int] = {}
    for number, log in enumerate(logs, 1):
        president, peeked = log.president_id, bool(held(log.policy_peek))
        seer = president if log.investigator_id is None else log.investigator_id
        # A hand can be claimed only once its result is public.
        legislated = bool(held(log.president_hand) and (log.enacted_policy or log.president_veto))
        filed: list[tuple[int | None, Subject, bool, object]] = [
            (president, "president_hand", legislated, log.president_claim),
            (log.chancellor_id, "chancellor_hand", legislated, log.chancellor_claim),
            (seer, "investigation", log.investigation_id is not None, log.investigation_claim),
            (president, "top_tile" if log.saw_top_tile else "peek", peeked, log.policy_peek_claim),
        ]
        for seat, about, saw, said in filed:
            if seat is None:
                continue
            if saw:
                last_seen[seat, about] = number
            if (story := _story(about, said)) and (round := last_seen.get((seat, about))):
                claims[round].append((seat, Claim(round, about, story)))
    return claims


def _story(about: Subject, said: object) -> Tiles:
    """No tiles, if it makes no sense."""
    if said is None:
        return ()
    try:
        hand: Tiles | Counts = msgspec.convert(
            [said] if isinstance(said, str) else said, Tiles | Counts
        )
    except (msgspec.ValidationError, UnicodeError):
        return ()
    return hand if about == "peek" and isinstance(hand, tuple) else held(hand)
