"""Team leagues. `facts` is JSON, and the table is worked out from the fixtures."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Table, Text

from .base import metadata

# `stamp` is random with each change, so that a copy in memory is never mistaken for a newer one.
leagues = Table(
    "leagues",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("updated", BigInteger, nullable=False),
    Column("stamp", Text, nullable=False),
    Column("facts", Text, nullable=False),
)

fixtures = Table(
    "fixtures",
    metadata,
    Column("league_id", Text, ForeignKey("leagues.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("facts", Text, nullable=False),
)

# Apart from the facts, so that no view of a team can carry its key.
captains = Table(
    "captains",
    metadata,
    Column("league_id", Text, ForeignKey("leagues.id"), primary_key=True),
    Column("team_id", Text, primary_key=True),
    Column("key", Text, nullable=False),
)

fixture_history = Table(
    "fixture_history",
    metadata,
    Column("league_id", Text, ForeignKey("leagues.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("who", Text, nullable=False),
    Column("what", Text, nullable=False),
)
