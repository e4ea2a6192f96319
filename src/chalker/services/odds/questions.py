"""What to ask the coach about a game, or about one that is only being thought of."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from ...coach.records import bearing_on
from ...coach.skill import Record, check_levels
from ...referee.game import Game
from ...referee.new_game import new_game
from ...referee.rules import Rules
from ...referee.sides import Side
from ...store import events
from ...store.database import Transaction
from ..events.loading import stored_from
from ..games.records import row_of
from ..games.replays import game_of
from ..players import skills
from .urgency import Urgency, urgency_of


class SkillBasis(TypedDict):
    """What a player's skill is taken from, in words."""

    name: str
    basis: str


class Question(NamedTuple):
    game: Game
    records: list[list[Record]]  # arranged as `game.players`
    skills: list[list[SkillBasis]]
    first: Side | None = None  # None before a toss


def version(tx: Transaction, id: str) -> tuple[tuple[str, int], bool]:
    """The game's epoch and version, and whether its pads may be told where to aim."""
    row = row_of(tx, id)
    event = events.get(tx, row.event_id) if row.event_id else None
    return (row.epoch, row.version), not event or stored_from(tx, event).event.settings.aim_hints


def about_game(tx: Transaction, id: str) -> tuple[int, Urgency, Question]:
    row = row_of(tx, id)
    game = game_of(row)
    ids = row.player_ids or ()  # they outlast a change of name
    teams: Sequence[Sequence[Record | None]]
    if list(map(len, ids)) == list(map(len, game.players)):
        teams = [[skills.record_of(tx, id) for id in team] for team in ids]
    else:
        teams = [skills.records_of(tx, team) for team in game.players]
    return row.version, urgency_of(row, game), _question(game, teams, row.levels)


def about_start(
    tx: Transaction,
    rules: str,
    players: Sequence[Sequence[str]] = ("A", "B"),
    options: Mapping[str, object] | None = None,
    start: Sequence[int] = (0, 0),
    first: str = "toss",
    levels: Sequence[str | None] = (None, None),
) -> Question:
    tossed = first == "toss"
    game = new_game(rules, players, start=start, first="A" if tossed else first, options=options)
    check_levels(levels)
    question = _question(game, [skills.records_of(tx, team) for team in game.players], levels)
    return question if tossed else question._replace(first=game.first)


def _question(
    game: Game, teams: Sequence[Sequence[Record | None]], levels: Sequence[str | None]
) -> Question:
    """A level takes the place of a side's own records."""
    teams = [
        [Record(level)] * len(team) if level else team
        for team, level in zip(teams, levels, strict=True)
    ]
    records = [[bearing_on(game.rules, one or Record()) for one in team] for team in teams]
    words: list[list[SkillBasis]] = [
        [{"name": name, "basis": _basis(game.rules, one)} for name, one in zip(*team, strict=True)]
        for team in zip(game.players, records, strict=True)
    ]
    return Question(game, records, words)


def _basis(rules: Rules, record: Record) -> str:
    if seen := sum(count for _, count in record.counts):
        return f"from {seen:,} {rules.nouns.play}{'s' if seen > 1 else ''}"
    return f"taken as {record.level}"
