"""A club: its members, evenings, seasons and standings. It is as pure as a table."""
