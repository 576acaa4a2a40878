"""How big a table may grow. docs/hosting.md lists these."""

NAME_LENGTH = 32  # characters as people count them
CHAT_LENGTH = 500  # code points
CHAT_KEPT = 200  # the lines that a new socket gets
WATCHERS = 50  # named ones
MEMBERS = 1_000  # over the table's life
ENTRIES = 50_000  # past this, a table finishes its game but starts no other
TRANSFER_SECONDS = 300
