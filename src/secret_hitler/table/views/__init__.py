"""What members see of a table."""
