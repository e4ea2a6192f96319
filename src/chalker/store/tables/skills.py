"""What is known of a player's skill, beyond their games. Merges are followed on reading."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from .base import metadata

levels = Table(
    "levels",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("level", Text, nullable=False),
)

# The phone makes `id`, so that a retry counts once. Holes go by position, nearest first, and a
# miss lands nowhere.
practice_throws = Table(
    "practice_throws",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("aim", Integer, nullable=False),
    Column("lands", Integer),
    Column("at", BigInteger, nullable=False),
    Index("practice_throws_by_time", "player_id", "at"),
)
