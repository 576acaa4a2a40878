"""The bot `llm:MODEL`, set up from the environment."""

import os
from functools import cache
from pathlib import Path

from ...talk.llm.endpoint import URL, BadEndpoint, Endpoint, from_environment
from ...talk.llm.waiting import Caller
from .player import Model, ModelBot, bot_for
from .prompting import load_prompts

PREFIX = "llm:"
_PROMPTS = "SECRET_HITLER_LLM_PROMPTS"


def model_bot(name: str) -> type[ModelBot]:
    """Raises a `ValueError` that names the setting at fault."""
    if not (model := name.removeprefix(PREFIX).strip()):
        raise BadEndpoint(f"Name a model, as in {PREFIX}qwen3:8b.")
    if (endpoint := from_environment(model)) is None:
        raise BadEndpoint(f"{name} needs {URL}, such as http://localhost:11434/v1.")
    return _bot(name, endpoint, os.environ.get(_PROMPTS, "").strip())


@cache
def _bot(name: str, endpoint: Endpoint, folder: str) -> type[ModelBot]:
    prompts = load_prompts(Path(folder).expanduser() if folder else None)
    return bot_for(Model(name, Caller(endpoint).ask, prompts))
