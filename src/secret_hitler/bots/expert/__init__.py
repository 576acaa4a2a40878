"""The bot that deduces, looks ahead, and minds how the table sees it."""
