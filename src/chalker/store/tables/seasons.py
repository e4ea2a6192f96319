"""Seasons and their nights. The points table is worked out from the nights' events."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Table, Text

from .base import metadata

# Players' ids are as they were recorded: merges are followed on reading.
seasons = Table(
    "seasons",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("zone", Text, nullable=False),
    Column("venue", Text, nullable=False),
    Column("minutes", Integer, nullable=False),
    Column("best", Integer),
    Column("points", Text, nullable=False),
    Column("settings", Text, nullable=False),
    Column("regulars", Text, nullable=False),
    Column("substitutes", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("team_names", Text, nullable=False, server_default="{}"),
)

# The date and time are on the league's clock. `revision` and `changed` are for calendars.
season_nights = Table(
    "season_nights",
    metadata,
    Column("season_id", Text, ForeignKey("seasons.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("date", Text, nullable=False),
    Column("time", Text, nullable=False),
    Column("cancelled", Boolean, nullable=False),
    Column("stand_ins", Text, nullable=False),
    Column("event_id", Text),
    Column("revision", Integer, nullable=False),
    Column("changed", BigInteger, nullable=False),
)
