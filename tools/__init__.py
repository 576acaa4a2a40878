"""Scripts for working on the project. What ./play imports uses only the standard library."""
