"""Rates and means with 95% intervals, which allow for games that share a deal's luck."""

from statistics import stdev

from msgspec import Struct

from ...bots.arena.results import Score

ByDeal = dict[str, list[float]]
# Student's t for 95%, by degrees of freedom. Those between take the wider.
_T = {1: 12.71, 2: 4.3, 3: 3.18, 4: 2.78, 5: 2.57, 7: 2.36, 10: 2.23, 20: 2.09, 50: 2.01}


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


class Share(Struct, frozen=True):
    count: int
    of: int
    rate: Estimate | None


def share_of(by_deal: ByDeal, by_luck: bool = True) -> Share:
    """Wilson's interval, widened where the deals differ more than chance would make them.

    Where nothing shows how much they differ, a figure that turns on luck counts each deal once.
    """
    deals = [deal for deal in by_deal.values() if deal]
    score = Score(int(sum(map(sum, deals))), sum(map(len, deals)))
    if not (mean := mean_of(by_deal)):
        return Share(0, 0, None)
    low, high = score.interval
    if by_luck and score.wins in (0, score.games):
        low, high = Score(len(deals) * bool(score.wins), len(deals)).interval
    elif by_luck or len(deals) > 1:
        low, high = min(low, mean.low), max(high, mean.high)
    return Share(score.wins, score.games, _rounded(score.rate, low, high))


def mean_of(by_deal: ByDeal) -> Estimate | None:
    """Of figures from 0 to 1, with an interval that treats each deal as one sample."""
    deals = [deal for deal in by_deal.values() if deal]
    if not (count := sum(map(len, deals))):
        return None
    mean = sum(map(sum, deals)) / count
    if len(deals) == 1:
        return _rounded(mean, 0, 1)
    t = _T[max(freedom for freedom in _T if freedom < len(deals))]
    reach = t * stdev(sum(deal) - mean * len(deal) for deal in deals) * len(deals) ** 0.5 / count
    return _rounded(mean, max(mean - reach, 0), min(mean + reach, 1))


def _rounded(*figures: float) -> Estimate:
    return Estimate(*(round(figure, 4) for figure in figures))
