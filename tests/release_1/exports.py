"""Describes what the public modules export, in the form of exports.json."""

import inspect
import json
from pathlib import Path
from typing import Literal, get_args, get_origin

import secret_hitler
from secret_hitler import bots, deduction, events, rl

MODULES = {
    "secret_hitler": secret_hitler,
    "events": events,
    "bots": bots,
    "deduction": deduction,
    "rl": rl,
}


def recorded(name):
    return json.loads(Path(__file__).with_name(name).read_text("utf-8"))


def parameters(function):
    """`name` or `name=default` for each, in two lists: by position, and by keyword."""
    listed = inspect.signature(function).parameters.values()
    named = [p for p in listed if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]

    def written(leaving_out):
        return [
            p.name if p.default is p.empty else f"{p.name}={p.default!r}"
            for p in named
            if p.kind is not leaving_out
        ]

    kinds = inspect.Parameter
    return {"position": written(kinds.KEYWORD_ONLY), "keyword": written(kinds.POSITIONAL_ONLY)}


def alternatives(alias):
    """The values of a `Literal`, or the names of a union's classes."""
    if get_origin(alias) is Literal:
        return list(get_args(alias))
    return [kind.__name__ for kind in get_args(alias) if isinstance(kind, type)]
