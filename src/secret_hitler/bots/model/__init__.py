"""A language model as a player: `llm:MODEL`."""
