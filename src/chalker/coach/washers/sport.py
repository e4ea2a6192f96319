"""What the coach needs of a sport, for washers."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from random import Random
from typing import cast

from ...referee.errors import listed
from ...referee.game import Game
from ...referee.notation import read_throw
from ...referee.rules import WashersRules
from ...referee.sides import Side
from ...referee.washers.game import WashersGame
from ..errors import EndlessError, NoOddsError, not_modelled
from ..following import check_followed
from ..odds import Odds
from ..shares import Played
from ..skill import Record, Skills, WashersSkill, grade_of
from ..skill_entries import EntryError, Section, named
from .aims import plain_aim
from .estimate import HOLES, THROW, throw_name, washers_estimate
from .finishing import may_finish
from .simulation import best_aimer, counted, play_out
from .skill import graded


class Washers:
    section = Section("aim", "[aim.5] and then 5 = 0.22")

    def __init__(self, rules: WashersRules) -> None:
        self.rules = rules

    def check_levels_hold(self) -> None:
        """Levels and records are of a board with plain holes. A skill file can be of anything."""
        check_followed(self.rules)
        if self.rules.names:
            why = "its levels and records are of throws at a board with numbered holes"
            raise not_modelled("names", " ".join(self.rules.names), why)

    def level_skill(self, level: str) -> WashersSkill:
        self.check_levels_hold()
        return graded(grade_of(level), len(self.rules.holes))

    def skill_in(self, file: Mapping[str, object]) -> WashersSkill:
        check_followed(self.rules)
        holes = [str(hole) for hole in self.rules.holes]
        rows = self.section.rows(file, holes, needed=holes)
        for aim, row in zip(holes, rows, strict=True):
            for hole in row:
                if hole not in holes:
                    entry = ("aim", aim, hole)
                    raise EntryError(entry, f"{named(entry)} is no hole; use {listed(holes)}")
        return WashersSkill(tuple(tuple(row.get(hole, 0) for hole in holes) for row in rows))

    def prefixes(self) -> tuple[str, ...]:
        """Of the counts in a record that tell of skill under these rules."""
        return (THROW,)

    def estimate(self, record: Record) -> WashersSkill:
        self.check_levels_hold()
        found, holes = washers_estimate(record), len(self.rules.holes)
        return WashersSkill(found.chances) if holes == HOLES else graded(found.grade, holes)

    def shown_by(self, before: Game, after: Game) -> Iterator[tuple[Side, str]]:
        """What a play adds to whose record."""
        holes = self.rules.holes
        if not self._tells_of_skill or not before.next or not after.last_play:
            return
        if aim := plain_aim(cast(WashersGame, before)):
            lands = read_throw(after.last_play).lands
            position = holes.index(lands) if lands in holes else None
            yield before.next, throw_name(holes.index(aim), position)

    @cached_property
    def _tells_of_skill(self) -> bool:
        """On the usual board, and with no way to win that would draw the aim elsewhere."""
        try:
            self.check_levels_hold()
        except NoOddsError:
            return False
        return len(self.rules.holes) == HOLES and not self.rules.outright

    def check_can_finish(self, game: Game, skills: Skills) -> None:
        """Refuses at once a game that no luck can end. Other endless ones take a solve."""
        check_followed(self.rules)
        if not game.winner and not may_finish(cast(WashersGame, game), skills):
            raise EndlessError(
                f"with these holes and skills neither side can finish on {self.rules.target}, "
                "so there are no odds"
            )

    def simulator(
        self, skills: Skills, odds: Odds | None, chance: Random
    ) -> Callable[[Game], Played]:
        aimer = best_aimer(odds) if odds else plain_aim
        return lambda game: counted(play_out(cast(WashersGame, game), skills, aimer, chance))

    def due(self, game: Game, frame: object) -> Side | None:
        """In a game on screen."""
        return game.next

    def scene(self, game: Game, frame: object, wax: str, restitution: float) -> dict[str, object]:
        """What a screen needs beyond the referee's view, which here has every washer."""
        return {}
