"""Games on screen, and the levels that a game's sides are taken to play at."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("games", sa.Column("virtual", sa.Text))
    op.add_column("games", sa.Column("levels", sa.Text))
