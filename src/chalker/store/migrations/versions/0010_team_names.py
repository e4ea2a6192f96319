"""Names for a season's fixed teams."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("seasons", sa.Column("team_names", sa.Text, nullable=False, server_default="{}"))
