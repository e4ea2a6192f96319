"""What the coach needs of a sport, for shuffleboard. `Washers` says what each thing is for."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import TypedDict, cast

from ...referee import limits
from ...referee.game import Game
from ...referee.options import house_options
from ...referee.rules import ShuffleboardRules
from ...referee.shuffleboard import frames
from ...referee.shuffleboard.frame_in_play import as_it_lies, in_hand, turns_left
from ...referee.shuffleboard.game import ShuffleboardGame
from ...referee.sides import SIDES, Pair, Side, partner_due
from ..errors import too_long
from ..following import check_followed
from ..odds import Odds
from ..rota import Rota
from ..shares import Played
from ..skill import FrameSkill, Record, Skills
from ..skill_entries import EntryError, Section, named
from .frame_model import frame_results, level_skill
from .moment import FrameSoFar, in_play
from .surface import PlacedWeight, Surface, TableSpec, friction_of, weights_view

FRAME = "frame "
_OWN_FRAMES = 30  # frames before they count as much as the level does
_BETWEEN_FRAMES = ("target", "win-by", "rounds", "order")  # options that change no frame
_MOST_POINTS = limits.VALUE * limits.WEIGHTS


class TableScene(TypedDict):
    table: TableSpec
    weights: list[PlacedWeight]
    in_hand: Pair
    at_once: int  # how many weights the next throw is, if it is a first lot
    lying: Pair


class Shuffleboard:
    section = Section("frame", "[frame.hammer] and then 3 = 0.15")

    def __init__(self, rules: ShuffleboardRules) -> None:
        self.rules = rules

    def check_levels_hold(self) -> None:
        check_followed(self.rules)

    def level_skill(self, level: str) -> FrameSkill:
        return level_skill(self.rules, level)

    def skill_in(self, file: Mapping[str, object]) -> FrameSkill:
        roles = ["first"] if self.rules.turns == "solo" else ["hammer", "first"]
        rows = self.section.rows(file, ["hammer", "first"], needed=roles)
        points = [_by_points(role, row) for role, row in zip(roles, rows, strict=True)]
        return FrameSkill(points[0], points[-1])

    def prefixes(self) -> tuple[str, ...]:
        return frame_prefix(self.rules, True), frame_prefix(self.rules, False)

    def estimate(self, record: Record) -> FrameSkill:
        """Leans on the player's level while their frames are few."""
        roles = zip(self.level_skill(record.level), self.prefixes(), strict=True)
        return FrameSkill(*(_shrunk(usual, record, prefix) for usual, prefix in roles))

    def shown_by(self, before: Game, after: Game) -> Iterator[tuple[Side, str]]:
        if after.settled:
            for side in SIDES:
                prefix = frame_prefix(self.rules, cast(ShuffleboardGame, before).hammer is side)
                yield side, f"{prefix}{after.settled.points[side]}"

    def check_can_finish(self, game: Game, skills: Skills) -> None:
        """Only a solve can tell."""
        check_followed(self.rules)

    def simulator(
        self, skills: Skills, odds: Odds | None, chance: Random
    ) -> Callable[[Game], Played]:
        def draw(a: FrameSkill, b: FrameSkill, first: Side) -> tuple[list[Pair], list[float]]:
            results = frame_results(self.rules, a, b, first)
            return list(results), list(accumulate(results.values()))

        pairs = cast(list[tuple[FrameSkill, FrameSkill]], Rota.of(self.rules, skills).pairs)
        draws = [{first: draw(a, b, first) for first in SIDES} for a, b in pairs]

        def play(game: Game) -> Played:
            score, first = game.start, game.first
            for frame in range(1, limits.PLAYS + 1):
                results, running = draws[partner_due(frame, len(draws))][first]
                (points,) = chance.choices(results, cum_weights=running)
                score, first, outcome = frames.settle(self.rules, score, first, points, frame)
                if outcome:
                    return Played(game.first, outcome.winner, frame)
            raise too_long()

        return play

    def due(self, game: Game, frame: FrameSoFar) -> Side | None:
        return game.next and turns_left(self.rules, in_play(game, frame))[0].side

    def scene(self, game: Game, frame: FrameSoFar, wax: str, restitution: float) -> TableScene:
        rules, play = self.rules, in_play(game, frame)
        return {
            "table": Surface(rules, friction_of(wax), restitution).view(),
            "weights": weights_view(play.table),
            "in_hand": in_hand(rules, play) if game.next else (0, 0),
            "at_once": turns_left(rules, play)[0].at_once if game.next else 0,
            "lying": frames.count(rules, as_it_lies(rules, play)).points,
        }


def frame_prefix(rules: ShuffleboardRules, hammer: bool) -> str:
    """Frames go by rule set, and by those house options that change what a frame is worth."""
    house = [f"{k}={v}" for k, v in house_options(rules).items() if k not in _BETWEEN_FRAMES]
    return f"{FRAME}{','.join([rules.name, *house])} {'hammer' if hammer else 'first'} "


def _shrunk(usual: Sequence[float], record: Record, prefix: str) -> tuple[float, ...]:
    seen = {int(name[len(prefix) :]): n for name, n in record.counts if name.startswith(prefix)}
    expected = dict(enumerate(usual))
    total = _OWN_FRAMES + sum(seen.values())
    return tuple(
        (_OWN_FRAMES * expected.get(points, 0) + seen.get(points, 0)) / total
        for points in range(max(*expected, *seen, 0) + 1)
    )


def _by_points(role: str, row: dict[str, float]) -> tuple[float, ...]:
    """What is not given is a frame with no points."""
    for key in row:
        if not re.fullmatch("0|[1-9][0-9]{0,3}", key) or int(key) > _MOST_POINTS:
            entry = ("frame", role, key)
            raise EntryError(
                entry, f"{named(entry)} is no number of points; use 0 to {_MOST_POINTS}"
            )
    if "0" in row and (total := sum(row.values())) < 0.98:
        raise EntryError(
            ("frame", role),
            f"the chances in {named(('frame', role))} add up to {total:g}; "
            "make them add up to 1, or leave out 0 to give it the rest",
        )
    scoring = [row.get(str(n), 0) for n in range(1, max(map(int, row), default=0) + 1)]
    return max(1 - sum(scoring), 0), *scoring
