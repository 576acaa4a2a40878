"""The `secret-hitler` command."""
