"""Seasons and their nights."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "seasons",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("zone", sa.Text, nullable=False),
        sa.Column("venue", sa.Text, nullable=False),
        sa.Column("minutes", sa.Integer, nullable=False),
        sa.Column("best", sa.Integer),
        sa.Column("points", sa.Text, nullable=False),
        sa.Column("settings", sa.Text, nullable=False),
        sa.Column("regulars", sa.Text, nullable=False),
        sa.Column("substitutes", sa.Text, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "season_nights",
        sa.Column("season_id", sa.Text, sa.ForeignKey("seasons.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("date", sa.Text, nullable=False),
        sa.Column("time", sa.Text, nullable=False),
        sa.Column("cancelled", sa.Boolean, nullable=False),
        sa.Column("stand_ins", sa.Text, nullable=False),
        sa.Column("event_id", sa.Text),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("changed", sa.BigInteger, nullable=False),
    )
