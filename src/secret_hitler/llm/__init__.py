"""Reaches a language model behind an OpenAI-compatible URL. Only `client` needs the extra."""
