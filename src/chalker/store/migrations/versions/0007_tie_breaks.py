"""Mends what release 1.0 stored wrongly about events and seasons. No table changes."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_USUAL = ["wins", "head-to-head", "difference", "points", "schedule"]
_ACCIDENTAL = sorted(_USUAL)  # what its forms saved when they were left alone
_A_BAD_ROW = (ValueError, TypeError, LookupError, AttributeError)  # which is left as it is


def upgrade() -> None:
    _seasons()
    _events()
    _lone_players()


def _run(statement: str, **values: str) -> sa.CursorResult[str, str]:
    return op.get_bind().execute(sa.text(statement), values)


def _seasons() -> None:
    for id, text in _run("SELECT id, settings FROM seasons").all():
        with suppress(*_A_BAD_ROW):
            if (settings := json.loads(text)).get("tie_breaks") == _ACCIDENTAL:
                mended = json.dumps(settings | {"tie_breaks": _USUAL})
                _run("UPDATE seasons SET settings = :mended WHERE id = :id", id=id, mended=mended)


def _events() -> None:
    unfinished = _run("SELECT id, stamp FROM events WHERE status NOT IN ('finished', 'deleted')")
    open_ids, to_rank = {id for id, _ in unfinished}, []
    for id, text in _run("SELECT id, facts FROM events").all():
        with suppress(*_A_BAD_ROW):
            facts = json.loads(text)
            facts["counts_leavers"] = facts["phase"] in ("running", "paused")
            teams = {team["id"]: team for team in facts["entrants"]}
            for signup in facts["signups"]:  # one who left a drawn team still shared its id
                team = teams.get(signup["id"])
                if team and signup["credited"][0] not in team["credited"]:
                    signup["id"] += "-left"
            if id in open_ids and facts["settings"]["tie_breaks"] == _ACCIDENTAL:
                to_rank.append(id)
            _run("UPDATE events SET facts = :facts WHERE id = :id", id=id, facts=json.dumps(facts))
    # A new order can change who plays whom, so the server finishes this with the event engine.
    if to_rank:
        _run("INSERT INTO settings VALUES ('events-to-rank', :ids)", ids=" ".join(to_rank))


def _lone_players() -> None:
    """Someone who threw both ends was listed as their own partner."""
    doubles = _run("SELECT id, setup FROM games WHERE team_a LIKE '% & %'").all()
    for id, text in doubles:
        with suppress(*_A_BAD_ROW):
            for column, (one, *rest) in zip(
                ("team_a", "team_b"), json.loads(text)["players"], strict=True
            ):
                if rest == [one]:
                    _run(f"UPDATE games SET {column} = :name WHERE id = :id", id=id, name=one)
