"""A player's record: what their games have shown, as counts under names that can be stored."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ..referee.game import Game
from ..referee.rules import Rules
from ..referee.sides import SIDES, partner_due
from .shuffleboard.sport import FRAME
from .skill import Record, Skill
from .sports import sport_of
from .washers.estimate import THROW


def tally(game: Game, teams: Sequence[Sequence[str]]) -> dict[tuple[str, str], int]:
    """Counts by player and name. `teams` are the players' ids, in the order of `game.players`."""
    counts: Counter[tuple[str, str]] = Counter()
    sport = sport_of(game.rules)
    for after in game.history:
        before = after.undo()
        for side, name in sport.shown_by(before, after):
            team = teams[SIDES.index(side)]
            counts[team[partner_due(before.round_number, len(team))], name] += 1
    return counts


def make_record(level: str, counts: Mapping[str, int]) -> Record:
    kept = (item for item in counts.items() if item[1] and item[0].startswith((THROW, FRAME)))
    return Record(level, tuple(sorted(kept)))


def bearing_on(rules: Rules, record: Record) -> Record:
    """The part of a record that tells of skill under these rules."""
    prefixes = sport_of(rules).prefixes()
    return record._replace(counts=tuple(n for n in record.counts if n[0].startswith(prefixes)))


def skill_of(rules: Rules, record: Record) -> Skill:
    sport, seen = sport_of(rules), bearing_on(rules, record).counts
    return sport.estimate(record) if seen else sport.level_skill(record.level)
