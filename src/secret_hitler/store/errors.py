"""How storage fails."""


class Unavailable(Exception):
    """The database is down, full or locked. A write that raised this may still have landed."""


class Conflict(Exception):
    """Another writer took this place in the log first. Nothing was written."""


class Unusable(Exception):
    """The database cannot be opened, or holds data from a newer release."""
