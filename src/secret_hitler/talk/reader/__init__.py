"""Reads typed chat into phrases, with no language model. docs/research/chat-reader.md says how."""
