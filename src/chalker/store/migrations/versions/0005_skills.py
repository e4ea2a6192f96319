"""Players' chosen levels, and their practice throws."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "levels",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("level", sa.Text, nullable=False),
    )
    op.create_table(
        "practice_throws",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("aim", sa.Integer, nullable=False),
        sa.Column("lands", sa.Integer),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    op.create_index("practice_throws_by_time", "practice_throws", ["player_id", "at"])
