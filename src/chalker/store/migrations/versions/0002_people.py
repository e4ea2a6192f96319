"""Players, results, tallies and ratings."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded", sa.Text, nullable=False, unique=True),
        sa.Column("merged_into", sa.Text),
    )
    op.create_index("players_by_merge", "players", ["merged_into"])
    op.create_table(
        "results",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("sport", sa.Text, nullable=False),
        sa.Column("place", sa.BigInteger, nullable=False),
        sa.Column("a1", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("a2", sa.Text, sa.ForeignKey("players.id")),
        sa.Column("b1", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("b2", sa.Text, sa.ForeignKey("players.id")),
        sa.Column("score_a", sa.Integer, nullable=False),
        sa.Column("score_b", sa.Integer, nullable=False),
        sa.Column("winner", sa.Integer, nullable=False),
        sa.Column("at", sa.BigInteger),
        sa.Column("label", sa.Text),
        sa.Column("has_plays", sa.Boolean, nullable=False),
    )
    op.create_index("results_by_place", "results", ["place"], unique=True)
    for seat in ("a1", "a2", "b1", "b2"):
        op.create_index(f"results_by_{seat}", "results", [seat])
    op.create_table(
        "tallies",
        sa.Column("result_id", sa.Text, sa.ForeignKey("results.id"), primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("amount", sa.Integer, nullable=False),
    )
    op.create_index("tallies_by_player", "tallies", ["player_id"])
    op.create_table(
        "ratings",
        sa.Column("place", sa.BigInteger, primary_key=True),
        sa.Column("sport", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("doubt", sa.Double, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
    )
    op.create_index("ratings_by_player", "ratings", ["player_id", "sport", "place"])
    op.create_table(
        "rating_marks",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("sport", sa.Text, nullable=False),
        sa.Column("place", sa.BigInteger, nullable=False),
    )
