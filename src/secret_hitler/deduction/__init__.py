"""What follows from one view: deck odds, conflicting claims and role probabilities."""
