"""A linear scorer, fitted to labelled lines, that confirms, vetoes and adds to the grammar."""
