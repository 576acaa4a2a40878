"""Applies an event to the public position. A spectator's copy of the event is enough."""

from typing import TypeVar, assert_never

from msgspec.structs import replace

from . import events as e
from .position import OpenClaim, Position
from .terms import HAND_SIZE, Subject
from .variants import no_chaos, peek_and_drop, show_loyalty

_P = TypeVar("_P", bound=Position)


def advance(at: _P, event: e.Event) -> _P:
    # The cases are in order of frequency.
    match event:
        case e.BallotsRevealed():
            if not event.elected:
                return replace(at, pending=(), tracker=at.tracker + 1)
            return replace(
                at,
                pending=(),
                last_president=at.president,
                last_chancellor=at.chancellor,
                chaos_loses=at.rules.no_chaos == 1,
            )
        case e.RoundBegan():
            return replace(
                at,
                round=event.round,
                phase="nomination",
                pending=(event.president,),
                president=event.president,
                chancellor=None,
                rotation=at.rotation if event.special else event.president,
                veto_refused=False,
            )
        case e.Nominated():
            return replace(at, phase="election", chancellor=event.chancellor, pending=at.alive)
        case e.Enacted():
            return _enact(at, event)
        case e.Drew():
            return _draw(at)
        case e.Passed():
            return replace(
                at, phase="enact", pending=(event.chancellor,), discard_pile=at.discard_pile + 1
            )
        case e.PowerGranted():
            return replace(at, phase=event.power, pending=(event.president,))
        case e.Shuffled():
            return replace(at, draw_pile=at.draw_pile + at.discard_pile, discard_pile=0)
        case e.Executed():
            return replace(at, alive=tuple([seat for seat in at.alive if seat != event.target]))
        case e.Ended():
            return replace(at, phase="ended", pending=(), open_claims=(), outcome=event.outcome)
        case e.Investigated():
            return replace(
                _open_claim(at, "investigation"), investigated=(*at.investigated, event.target)
            )
        case e.SpecialElectionCalled():
            return replace(at, rotation=event.president)
        case e.Peeked():
            return _open_claim(at, "peek")
        case e.Claimed():
            made = OpenClaim(event.seat, event.round, event.about)
            return replace(at, open_claims=tuple([c for c in at.open_claims if c != made]))
        case e.VetoProposed():
            return replace(at, phase="veto", pending=(at.president,))
        case e.VetoAnswered():
            if not event.agreed:
                return replace(at, phase="enact", pending=(at.chancellor,), veto_refused=True)
            return replace(
                at,
                tracker=at.tracker + 1,
                discard_pile=at.discard_pile + HAND_SIZE - 1,
                open_claims=_with_hand_claims(at),
            )
        case e.LoyaltyShown():
            return _open_claim(show_loyalty.shown(at), "investigation", event.target)
        case e.KeptOrDropped():
            return _open_claim(peek_and_drop.counted(at) if event.dropped else at, "top_tile")
        case e.AssassinationBegan():
            return replace(at, phase="assassination", pending=(event.hitler,))
        case e.Voted() | e.SawTopTile() | e.Assassinated():
            return at
        case _:
            assert_never(event)


def _draw(at: _P) -> _P:
    not_hitler = at.not_hitler
    # Had Hitler been elected, the game would have ended before the draw.
    if at.hitler_zone and at.chancellor is not None:
        not_hitler = tuple(sorted({*not_hitler, at.chancellor}))
    return replace(
        at,
        phase="discard",
        pending=(at.president,),
        draw_pile=at.draw_pile - HAND_SIZE,
        not_hitler=not_hitler,
    )


def _enact(at: _P, event: e.Enacted) -> _P:
    if event.chaos:
        at = replace(
            at,
            draw_pile=at.draw_pile - 1,
            last_president=None,
            last_chancellor=None,
            chaos_loses=no_chaos.loses_after_chaos(at),
        )
    else:
        at = replace(
            at,
            discard_pile=at.discard_pile + 1,
            legislators=(*at.legislators, at.president, at.chancellor),
            open_claims=_with_hand_claims(at),
        )
    if event.policy == "liberal":
        return replace(at, tracker=0, liberal_policies=at.liberal_policies + 1)
    return replace(at, tracker=0, fascist_policies=at.fascist_policies + 1)


def _with_hand_claims(at: Position) -> tuple[OpenClaim, ...]:
    assert at.chancellor is not None
    return (
        *at.open_claims,
        OpenClaim(at.president, at.round, "president_hand"),
        OpenClaim(at.chancellor, at.round, "chancellor_hand"),
    )


def _open_claim(at: _P, about: Subject, seat: int | None = None) -> _P:
    claim = OpenClaim(at.president if seat is None else seat, at.round, about)
    return replace(at, open_claims=(*at.open_claims, claim))
