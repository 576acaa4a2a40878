"""The bot that was trained by self-play. docs/master.md says how."""
