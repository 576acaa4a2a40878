"""Reads typed chat into phrases, with no language model. docs/understanding.md says how."""
