"""Players, their results and their ratings."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
)

from .base import metadata

# A merged duplicate keeps its row, so that its id and its name still lead to the player.
# `merged_into` is always a player who is not merged. For an undo, `merged_with` is the one that
# it was first merged into, and `own_name` is what it was called then.
# Names are found by `key`. Players from release 1.0 may share one, and `folded` tells them apart.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("folded", Text, nullable=False, unique=True),
    Column("merged_into", Text),
    Column("key", Text, nullable=False),
    Column("merged_with", Text),
    Column("own_name", Text),
    Index("players_by_merge", "merged_into"),
    Index("players_by_key", "key"),
)

# Who was last renamed from each name, so that an old file is still recognised.
former_names = Table(
    "former_names",
    metadata,
    Column("key", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
)

SEATS = ("a1", "a2", "a3", "a4"), ("b1", "b2", "b3", "b4")

# One game each. `place` is the order in which they are rated. The ids are as they were
# recorded: merges are followed on reading.
results = Table(
    "results",
    metadata,
    Column("id", Text, primary_key=True),
    Column("sport", Text, nullable=False),
    Column("place", BigInteger, nullable=False),
    *(
        Column(seat, Text, ForeignKey("players.id"), nullable=seat != side[0])
        for side in SEATS
        for seat in side
    ),
    Column("score_a", Integer),  # both are null where only the winner is known
    Column("score_b", Integer),
    Column("winner", Integer, nullable=False),
    Column("at", BigInteger),
    Column("label", Text),
    Column("has_plays", Boolean, nullable=False),
    Column("import_id", Text),
    Index("results_by_place", "place", unique=True),
    Index("results_by_import", "import_id", "place"),
    *(Index(f"results_by_{seat}", seat) for side in SEATS for seat in side),
)

# A result as it first was, kept once it is corrected or removed by hand, so that a file that has
# it does not bring it back. Its players may have been removed since.
originals = Table(
    "originals",
    metadata,
    *(
        Column(one.name, one.type, primary_key=one.primary_key, nullable=one.nullable)
        for one in results.c
    ),
)

# The games that are kept out of the ratings. A game stays here while it has no result.
uncounted = Table("uncounted", metadata, Column("id", Text, primary_key=True))

# `players` is JSON: the ids of those that the file added.
imports = Table(
    "imports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("file", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("sport", Text),
    Column("added", Integer, nullable=False),
    Column("players", Text, nullable=False),
    Column("status", Text, nullable=False),
)

# What each player did in a game that was scored play by play: a count for each name.
tallies = Table(
    "tallies",
    metadata,
    Column("result_id", Text, ForeignKey("results.id"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("amount", Integer, nullable=False),
    Index("tallies_by_player", "player_id"),
)

# A cache: each player after each of their results. The last row is the player today.
ratings = Table(
    "ratings",
    metadata,
    Column("place", BigInteger, primary_key=True),
    Column("sport", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("doubt", Double, nullable=False),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Index("ratings_by_player", "player_id", "sport", "place"),
)

# A sport's ratings are right up to its earliest mark, and are still to be worked out from there.
rating_marks = Table(
    "rating_marks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("sport", Text, nullable=False),
    Column("place", BigInteger, nullable=False),
)
