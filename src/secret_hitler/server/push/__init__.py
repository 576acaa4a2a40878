"""Web Push: tells a phone that is not looking that it is its turn."""
