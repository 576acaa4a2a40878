"""Table talk as data. It loads no NumPy."""
