"""What each version of the protocol may be sent. A hello that states none gets release 1's."""

FIRST = 1
VERSION = 2  # the newest that this release speaks
