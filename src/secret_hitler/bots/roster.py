"""Finds a bot by its name."""

import importlib
import inspect
import os
import sys

from .baselines import RandomBot, SelfishBot
from .bot import Bot
from .casual import CasualBot
from .expert.player import ExpertBot
from .master.player import MasterBot
from .model.environment import PREFIX, model_bot
from .model.player import ModelBot

BUILT_IN: dict[str, type[Bot]] = {
    "random": RandomBot,
    "selfish": SelfishBot,
    "casual": CasualBot,
    "expert": ExpertBot,
    "master": MasterBot,
}


class UnknownBot(ValueError):
    """A name that leads to no usable bot. The message says why."""


def find_bot(name: str) -> type[Bot]:
    """A built-in bot, `llm:MODEL`, or `module:Class` from the path or the working directory.

    This imports the module, so give it no name that a stranger sent.
    """
    if name in BUILT_IN:
        return BUILT_IN[name]
    try:
        return _imported(name)  # first, since a user's own module may be called llm
    except UnknownBot:
        if not name.startswith(PREFIX):
            raise
    try:
        return model_bot(name)
    except ValueError as error:
        raise UnknownBot(str(error)) from None


def _imported(name: str) -> type[Bot]:
    module_name, _, class_name = name.rpartition(":")
    if not module_name or not class_name:
        kinds = ", ".join([*BUILT_IN, f"{PREFIX}MODEL"])
        raise UnknownBot(f"No bot is called {name!r}. Use {kinds} or module:Class.")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        module = importlib.import_module(module_name)
    except Exception as error:
        hint = " Name the module, not its file." if module_name.endswith(".py") else ""
        raise UnknownBot(
            f"Cannot import {module_name!r}: {type(error).__name__}: {error}.{hint}"
        ) from error
    found = getattr(module, class_name, None)
    if found is None:
        raise UnknownBot(f"The module {module_name!r} has no class {class_name!r}.")
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise UnknownBot(f"{name} is not a subclass of secret_hitler.bots.Bot.")
    if inspect.isabstract(found):
        raise UnknownBot(f"{name} must define `act`.")
    return found


def name_of(bot: type[Bot]) -> str:
    if issubclass(bot, ModelBot):
        return bot.model.name
    built_in = (name for name, cls in BUILT_IN.items() if cls is bot)
    return next(built_in, f"{bot.__module__}:{bot.__qualname__}")
