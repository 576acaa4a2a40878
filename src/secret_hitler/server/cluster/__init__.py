"""Keeps a process in step with the database and the other processes."""
