"""A third and a fourth player on each side of a result."""

from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for seat in ("a3", "a4", "b3", "b4"):
        # Alembic would add the foreign key in a second step, which SQLite does not have.
        op.execute(f"ALTER TABLE results ADD COLUMN {seat} TEXT REFERENCES players (id)")
        op.execute(f"ALTER TABLE originals ADD COLUMN {seat} TEXT")
        op.create_index(f"results_by_{seat}", "results", [seat])
