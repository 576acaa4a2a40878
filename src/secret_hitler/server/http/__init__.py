"""The HTTP application: its middleware, its site and its routes."""
