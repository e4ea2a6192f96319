"""Events and their matches. `facts` is JSON, and the other columns are for finding them."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from .base import metadata

# `stamp` is random with each change, so that a copy in memory is never mistaken for a newer one.
events = Table(
    "events",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("starts", BigInteger, nullable=False),
    Column("updated", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("stamp", Text, nullable=False),
    Column("facts", Text, nullable=False),
    Index("events_by_status", "status"),
)

matches = Table(
    "matches",
    metadata,
    Column("event_id", Text, ForeignKey("events.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("facts", Text, nullable=False),
)
