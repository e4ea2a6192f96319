"""Imports, results with no score, and what the organiser has mended by hand."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "imports",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("file", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("sport", sa.Text),
        sa.Column("added", sa.Integer, nullable=False),
        sa.Column("players", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
    )
    op.create_table(
        "originals",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("sport", sa.Text, nullable=False),
        sa.Column("place", sa.BigInteger, nullable=False),
        sa.Column("a1", sa.Text, nullable=False),
        sa.Column("a2", sa.Text),
        sa.Column("b1", sa.Text, nullable=False),
        sa.Column("b2", sa.Text),
        sa.Column("score_a", sa.Integer),
        sa.Column("score_b", sa.Integer),
        sa.Column("winner", sa.Integer, nullable=False),
        sa.Column("at", sa.BigInteger),
        sa.Column("label", sa.Text),
        sa.Column("has_plays", sa.Boolean, nullable=False),
        sa.Column("import_id", sa.Text),
    )
    op.create_table("uncounted", sa.Column("id", sa.Text, primary_key=True))

    # SQLite alters a table by making it again, which it refuses while rows refer to it.
    op.execute("CREATE TABLE tallies_aside AS SELECT * FROM tallies")
    op.execute("DELETE FROM tallies")
    with op.batch_alter_table("results") as results:
        results.alter_column("score_a", nullable=True)
        results.alter_column("score_b", nullable=True)
        results.add_column(sa.Column("import_id", sa.Text))
    op.execute("INSERT INTO tallies SELECT * FROM tallies_aside")
    op.drop_table("tallies_aside")
    op.create_index("results_by_import", "results", ["import_id", "place"])
