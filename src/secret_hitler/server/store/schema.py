"""The tables as they are after the last migration. A test holds the two together."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("driver", Text),  # the process that holds the lease on timers and bots
    Column("listing", Text),  # JSON, while the table is listed
    Column("due_at", Double),  # when a slow game has to be loaded
    Index("tables_by_due", "due_at"),
)

log = Table(
    "log",
    metadata,
    Column("code", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("format", Integer, nullable=False),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,  # one tree to write per move, not a table and an index
)

chat = Table(
    "chat",
    metadata,
    Column("code", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("member", Integer, nullable=False),
    Column("profile", Text),
    Column("speech", Text, nullable=False),
    Index("chat_by_profile", "profile"),
)

processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False),
)

downtimes = Table(
    "downtimes",
    metadata,
    Column("began", Double, primary_key=True),
    Column("ended", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("code", Text, primary_key=True),
    Column("process", Text, primary_key=True),
    Column("members", Text, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("finished_at", Double, nullable=False),
    Column("players", Integer, nullable=False),
    Column("preset", Text, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("winner", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("file", Text, nullable=False),
    Column("code", Text),  # of its table, which may have expired and left its code to another
    Column("reports", Text),  # JSON, by seat, once somebody has asked
    Index("games_by_kind", "rated", "players", "preset", "winner"),
)

profiles = Table(
    "profiles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("recovery", Text, nullable=False),  # hashed
    Column("name", Text, nullable=False),
    Column("barred", Boolean, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rated_games", Integer, nullable=False),
    Column("progress", Text),  # JSON
    Index("profiles_by_recovery", "recovery", unique=True),
)

results = Table(
    "results",
    metadata,
    Column("profile", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("role", Text, nullable=False),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("code", Text, primary_key=True),
    Column("token", Text, primary_key=True),  # hashed
    Column("subscription", Text, nullable=False),  # JSON
    Column("asked", Text),  # the decision of the last notice
)

keys = Table(
    "keys",
    metadata,
    Column("purpose", Text, primary_key=True),
    Column("pem", Text, nullable=False),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("link", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("changed", Integer, nullable=False),  # how often its body has been written
    Column("scored", Integer, nullable=False),  # how often one of its results has
    Column("body", Text, nullable=False),  # JSON
    Index("clubs_by_link", "link", unique=True),
)

club_members = Table(
    "club_members",
    metadata,
    Column("profile", Text, primary_key=True),
    Column("club", Text, primary_key=True),
    Index("club_members_by_club", "club"),
)

club_results = Table(
    "club_results",
    metadata,
    Column("club", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("scored", Integer, nullable=False),  # its club's count, when this was last written
    Column("body", Text, nullable=False),  # JSON
    Index("club_results_by_age", "club", "scored"),
)
