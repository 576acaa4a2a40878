"""The tables that this process has in memory, and what drives them."""
