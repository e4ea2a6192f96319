"""One key for a name, who sat in each game, and what it takes to undo a merge.

Players whose names turn out to have the same key are all kept.
"""

import json
import re
import unicodedata
from functools import cache

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_PLAIN = str.maketrans(
    dict.fromkeys("`\u00b4\u02b9\u02bb\u02bc\u02bd\u2018\u2019\u201a\u201b\u2032", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u2033", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
)
_INVISIBLE = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f"
    "\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0]"
)
_AT_A_TIME = 2_000


def _key(name: str) -> str:
    wide = unicodedata.normalize("NFKD", _INVISIBLE.sub("", name).translate(_PLAIN))
    small = wide.casefold().translate(_PLAIN).replace("\u0131", "i").replace("i\u0307", "i")
    return unicodedata.normalize("NFKC", " ".join(small.split()))


def _searchable(text: str) -> str:
    letters = unicodedata.normalize("NFKD", _key(text))
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cc", "Cs"))


def upgrade() -> None:
    op.add_column("players", sa.Column("key", sa.Text, nullable=False, server_default=""))
    op.add_column("players", sa.Column("merged_with", sa.Text))
    op.add_column("players", sa.Column("own_name", sa.Text))
    op.create_index("players_by_key", "players", ["key"])
    op.create_table(
        "former_names",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text),
    )
    op.create_table(
        "games_to_link",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("held", sa.Boolean, nullable=False),
    )
    _games(_players())
    op.create_index("seats_by_player", "seats", ["player_id", "key"])


def _each(statement: str, rows: list[dict[str, object]]) -> None:
    if rows:
        op.get_bind().execute(sa.text(statement), rows)


def _players() -> dict[str, dict[str, str]]:
    """Gives the players' ids, by key and then by spelling."""
    op.execute(
        "UPDATE players SET merged_with = merged_into, own_name = name"
        " WHERE merged_into IS NOT NULL"
    )
    rows = op.get_bind().execute(sa.text("SELECT id, name, folded FROM players")).all()
    keys: list[dict[str, object]] = [{"id": id, "key": _key(name)} for id, name, _ in rows]
    _each('UPDATE players SET "key" = :key WHERE id = :id', keys)
    club: dict[str, dict[str, str]] = {}
    for id, name, folded in rows:
        club.setdefault(_key(name), {})[folded] = id
    return club


def _games(club: dict[str, dict[str, str]]) -> None:
    key_of, searchable = cache(_key), cache(_searchable)
    leads_to = sa.text("SELECT id, coalesce(merged_into, id) FROM players")
    now = {row[0]: row[1] for row in op.get_bind().execute(leads_to)}

    def player(name: str) -> str | None:
        if not (alike := club.get(key_of(name))):
            return None
        return alike.get(unicodedata.normalize("NFC", name.casefold())) or alike[min(alike)]

    some = sa.text(
        "SELECT id, setup, player_ids, event_id, status, search FROM games"
        f" WHERE id > :last ORDER BY id LIMIT {_AT_A_TIME}"
    )
    last = ""
    while rows := op.get_bind().execute(some, {"last": last}).all():
        seats: list[dict[str, object]] = []
        to_link: list[dict[str, object]] = []
        searches: list[dict[str, object]] = []
        for last, setup, linked, event, status, search in rows:
            try:
                setup = json.loads(setup)
                names = [name for team in setup["players"] for name in team]
                ids = [id for team in json.loads(linked or "[]") for id in team]
                keys, virtual = list(map(key_of, names)), setup["details"].get("virtual") == "yes"
            except (ValueError, TypeError, LookupError, AttributeError):
                continue  # a bad row is left as it is, and takes down only its own game
            if len(ids) != len(names):
                ids = [player(name) for name in names]
            seats += [
                {"id": last, "seat": seat, "key": key, "player": id}
                for seat, (key, id) in enumerate(zip(keys, ids, strict=True))
            ]
            if all(ids) and not (linked or event or virtual):
                size, who = len(ids) // 2, [now[id] for id in ids]
                if {*who[:size]}.isdisjoint(who[size:]):
                    to_link.append({"id": last, "held": status == "finished"})
            # An accent that was typed for an apostrophe had been dropped, so names are put back.
            text = _key(search)
            words = " ".join([text, *(one for one in map(searchable, names) if one not in text)])
            if words != search:
                searches.append({"id": last, "search": _searchable(words)})
        _each("INSERT INTO seats VALUES (:id, :seat, :key, :player)", seats)
        _each("INSERT INTO games_to_link VALUES (:id, :held)", to_link)
        _each("UPDATE games SET search = :search WHERE id = :id", searches)
