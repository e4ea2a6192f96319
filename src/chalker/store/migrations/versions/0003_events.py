"""Events and matches, and what ties a game to its match and its players."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("starts", sa.BigInteger, nullable=False),
        sa.Column("updated", sa.BigInteger, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("stamp", sa.Text, nullable=False),
        sa.Column("facts", sa.Text, nullable=False),
    )
    op.create_index("events_by_status", "events", ["status"])
    op.create_table(
        "matches",
        sa.Column("event_id", sa.Text, sa.ForeignKey("events.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("facts", sa.Text, nullable=False),
    )
    op.add_column("games", sa.Column("player_ids", sa.Text))
    op.add_column("games", sa.Column("event_id", sa.Text))
    op.add_column("games", sa.Column("match", sa.Integer))
    op.add_column("games", sa.Column("caption", sa.Text))
