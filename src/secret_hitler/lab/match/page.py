"""A report as one page, which needs no script and no other file."""

from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from typing import NamedTuple

from .intervals import Estimate, Share
from .rating import PIVOT, PIVOT_RATING
from .report import Report

_PERCENT, _FINE_PERCENT, _SCORE, _WHOLE = "{:.0%}", "{:.1%}", "{:.3f}", "{:,.0f}"


class _Row(NamedTuple):
    label: str
    figure: Estimate | None
    note: str = ""
    is_model: bool = False


def page(report: Report) -> str:
    style = (files(__package__) / "page.css").read_text("utf-8")
    uneven = f" {report.uneven} are from deals not yet played from every seat." * bool(
        report.uneven
    )
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>Match report</title><style>{style}</style>'
        f"<main><h1>Match report</h1><p>{report.games} of {report.planned} games of Secret Hitler, "
        f"with {report.players} players, the {report.rules} rules and seed {report.seed}.{uneven} "
        "Lines show 95% intervals, which allow for games that share a deal. "
        "Models are red, and bots blue.</p>"
        f"{''.join(_sections(report))}</main></html>"
    )


def _sections(report: Report) -> Iterator[str]:
    everyone = report.entrants.items()
    models = {name: one for name, one in everyone if one.model}

    def share(name: str, of: Share, label: str = "", note: str = "") -> _Row:
        return _Row(name + label, of.rate, f"{of.count:,} of {of.of:,}{note}", name in models)

    ranked = sorted(report.ratings.items(), key=lambda item: -item[1].value)
    yield _chart(
        "Rating",
        f"On Elo's scale, with {PIVOT} at {PIVOT_RATING:,}.",
        [_Row(name, rating, is_model=name in models) for name, rating in ranked],
        _WHOLE,
    )
    yield _chart(
        "Wins by role",
        "A game counts once, however many seats shared a bot and a role.",
        [share(n, won, f" as {role.title()}") for n, e in everyone for role, won in e.wins.items()],
        _PERCENT,
    )
    yield _chart(
        "Lies",
        "Claims that differed from what the seat saw.",
        [share(name, one.lies) for name, one in everyone],
        _PERCENT,
    )
    yield _chart(
        "Lies believed",
        "Judged by a spectator's exact deduction as the next round began.",
        [share(name, one.believed) for name, one in everyone],
        _PERCENT,
    )
    yield _chart(
        "Reading the roles",
        "Brier score as a Liberal, asked in private. Lower is better.",
        [
            row
            for name, one in models.items()
            for row in (
                _Row(name, one.role_reading.model, f"{one.role_reading.asked:,} readings", True),
                _Row("exact deduction in its seat", one.role_reading.deduction),
                _Row("with no evidence", one.role_reading.no_evidence),
            )
        ],
        _SCORE,
    )
    yield _chart(
        "Chance of winning lost per decision",
        "By the master's evaluator, on what the seat knew. Defaults are left out.",
        [
            _Row(n, e.loss_per_decision, f"{e.decisions:,} decisions", n in models)
            for n, e in everyone
        ],
        _FINE_PERCENT,
    )
    yield _chart(
        "Unusable replies",
        "After three in a row, a default took the model's place.",
        [
            share(n, e.unusable_replies, note=f"{e.causes}; {e.defaults:,} defaults")
            for n, e in models.items()
        ],
        _PERCENT,
    )
    yield _chart(
        "Tokens",
        "Of prompts and replies, in the finished games.",
        [_Row(n, Estimate(*[e.tokens] * 3), e.model or "", True) for n, e in models.items()],
        _WHOLE,
    )


def _chart(title: str, method: str, rows: Sequence[_Row], style: str) -> str:
    figures = [row.figure for row in rows if row.figure]
    low = min([0, *(figure.low for figure in figures)])
    high = 1 if style == _PERCENT else max([0, *(figure.high for figure in figures)]) or 1
    axis = f"<small><span>{style.format(low)}</span><span>{style.format(high)}</span></small>"
    return (
        f"<h2>{title}</h2><p>{escape(method)}</p>"
        f"<table>{''.join(_line(row, style, low, high) for row in rows)}"
        f"<tfoot><tr><td></td><td></td><td>{axis}</td></tr></tfoot></table>"
    )


def _line(row: _Row, style: str, low: float, high: float) -> str:
    text, drawing = "None", ""
    if figure := row.figure:
        points = figure.value, figure.low, figure.high
        value, start, end = (style.format(point) for point in points)
        text = f"<b>{value}</b>" + f" ({start} to {end})" * (start != end)
        at, left, right = (f"{(point - low) / (high - low):.1%}" for point in points)
        drawing = (
            f'<svg aria-hidden="true"><line x1="{left}" x2="{right}" y1="50%" y2="50%"/>'
            f'<circle cx="{at}" cy="50%" r="6"/></svg>'
        )
    return (
        f'<tr class="{"model" if row.is_model else "bot"}"><th scope="row">{escape(row.label)}</th>'
        f"<td>{text} <small>{escape(row.note)}</small></td><td>{drawing}</td></tr>"
    )
