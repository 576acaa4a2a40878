"""Reads typed chat into phrases, with no model. docs/understanding.md says how."""
