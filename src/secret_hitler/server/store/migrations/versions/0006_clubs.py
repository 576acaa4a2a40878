"""Clubs, their members' profiles, and their results."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "clubs",
        Column("id", Text, primary_key=True),
        Column("link", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("listed", Boolean, nullable=False),
        Column("changed", Integer, nullable=False),
        Column("scored", Integer, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_index("clubs_by_link", "clubs", ["link"], unique=True)
    op.create_table(
        "club_members",
        Column("profile", Text, primary_key=True),
        Column("club", Text, primary_key=True),
    )
    op.create_index("club_members_by_club", "club_members", ["club"])
    op.create_table(
        "club_results",
        Column("club", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("scored", Integer, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_index("club_results_by_age", "club_results", ["club", "scored"])
