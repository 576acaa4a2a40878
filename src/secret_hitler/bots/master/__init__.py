"""The bot that was trained in a league. docs/research/master.md says how."""
