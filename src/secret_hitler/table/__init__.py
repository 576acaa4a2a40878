"""Seats, host, options, chat rights and deadlines. Pure, like the engine."""
