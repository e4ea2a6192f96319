"""Games from rows, by the roles of their columns."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from ...referee import limits
from ...referee.errors import ChalkerError, quoted
from ...referee.names import name_key
from . import scores
from .grid import Row, Skipped
from .names import AND, checked, names_in
from .numbers import is_blank
from .played import Played, Sides
from .questions import Order
from .roles import Reading
from .scores import Score, leader
from .winners import SideFinder

Name = tuple[int, ...]  # the columns that make up one name

BOTH_SCORES = ("score", "score-b-first", "score-winner-first")
_TEAM_AND_PLAYERS = re.compile(r"([^(:&/]+?) ?(?:\(([^()]+)\)|: ([^()]+))")
_TIE = -1
_YES, _NO = ("yes", "y", "x", "true", "1"), ("no", "n", "false", "0")


def wrong_roles(problem: str) -> ChalkerError:
    return ChalkerError(problem, key="roles")


class RowReader:
    """Refuses roles that cannot make a game."""

    def __init__(self, reading: Reading, rows: list[Row], order: Order | None = None) -> None:
        columns = reading.columns
        for column in columns("result-a", "result-b"):
            if marks := scores.marks_of(row.cell(column) for row in rows):
                rows = [row.saying(column, marks.get(row.cell(column), "")) for row in rows]
        self._reading, self._rows = reading, rows
        self._teams = [columns(f"team-{side}") for side in "ab"]
        players = [columns(f"player-{side}", f"players-{side}") for side in "ab"]
        named = [own or team for own, team in zip(players, self._teams, strict=True)]
        # With no other names, the winner and the loser are the two sides.
        self._ranked = not any(named)
        if self._ranked:
            named = [columns("winner"), columns("loser")]
        if not all(named):
            raise wrong_roles("a game needs both sides: player-a and player-b, or winner and loser")
        self._names = [
            _with_surnames(own, columns(f"surname-{side}"))
            for own, side in zip(named, "ab", strict=True)
        ]
        self._verdicts = columns("result-a", "result-b")
        if not self._ranked:
            self._verdicts += columns("winner", "loser")
        self._game_winners = columns("game-winner")
        self._games = self._score_columns()
        self._scored = [column for game in self._games for column in game]
        self._both = scores.BothScores(
            (row.cell(column) for column in columns(*BOTH_SCORES) for row in rows), order
        )
        self._finder = SideFinder(
            [
                [reading.headings[column] for column in (*own, *team)]
                for own, team in zip(named, self._teams, strict=True)
            ],
            named[0] < named[1],
        )

    def _score_columns(self) -> list[tuple[int, ...]]:
        """For each game of a row, its column or its two."""
        columns = self._reading.columns
        games: list[tuple[int, ...]] = [(column,) for column in columns(*BOTH_SCORES)]
        for one, other in (("score-a", "score-b"), ("winner-score", "loser-score")):
            if len(columns(one)) != len(columns(other)):
                raise wrong_roles(f"each {one} needs its {other}")
            games += zip(columns(one), columns(other), strict=True)
        if self._game_winners and games:
            raise wrong_roles("give each game its score or its winner, and not both")
        if not self._ranked and not self._verdicts and not self._game_winners:
            if not games:
                raise wrong_roles("a game needs a score or a winner")
            if columns("winner-score", "score-winner-first"):
                raise wrong_roles("a winner's score needs a column that says who won")
        return sorted(games)

    def games(self, skipped: list[Skipped]) -> Iterator[Played]:
        fixtures = self._fixtures()
        for row in self._rows:
            sides, teams = self._named(row)
            if why := "no score" if row.number in fixtures else self._why_not(row, sides):
                skipped.append(Skipped(row.number, why))
                continue
            self._check_sides(row, sides)
            played = [game for game in self._games if not self._is_unplayed(row, game)]
            winner = self._winner(row, sides, teams, bool(played))
            if won := [n for n in self._game_winners if not scores.not_played(row.cell(n))]:
                for side in (self._verdict(row, column, sides, teams, False) for column in won):
                    yield Played(sides, None, None if side == _TIE else side, row.number)
            elif not played:
                yield Played(sides, None, None if winner == _TIE else winner, row.number)
            elif self._is_outright(row, played, winner):
                yield Played(sides, self._score(row, played[0], winner, False), winner, row.number)
            elif found := self._scores(row, played, winner):
                yield from (Played(sides, score, leader(score), row.number) for score in found)
            else:
                skipped.append(Skipped(row.number, "not played: 0-0"))

    def _fixtures(self) -> set[int]:
        """A formula for the winner names side B in every row that is still to be played."""
        tail: set[int] = set()
        for row in reversed(self._rows if self._games else []):
            if any(map(row.cell, self._scored)):
                return tail if len(tail) > 2 else set()
            if any(row.cell(n) == row.cell(self._names[1][0][0]) != "" for n in self._verdicts):
                tail.add(row.number)
        return set()

    def _named(self, row: Row) -> tuple[Sides, list[str]]:
        teams = [row.cell(next(iter(columns), None)) for columns in self._teams]
        sides: list[tuple[str, ...]] = []
        for place, side in enumerate(self._names):
            first = side[0][0]
            role, text = self._reading.roles[first], row.cell(first)
            # With a column for each player, an "and" is part of a name.
            apart = len(side) > 1 and (self._ranked or any(row.cell(one[0]) for one in side[1:]))
            if apart or role.startswith("team"):
                names = [name for columns in side if (name := _whole(row, columns))]
            else:
                said = row
                if (match := _TEAM_AND_PLAYERS.fullmatch(text)) and AND.search(text):
                    teams[place], text = match[1], match[2] or match[3]
                if role.startswith("players"):
                    text = re.sub(r"\s*[,;\n]\s*(?:(?:and|&) )?", " & ", text)
                if text != row.cell(first):
                    said = row.saying(first, text)
                names = [name for columns in side for name in names_in(said, columns)]
            sides.append(tuple(name for name in names if not _is_nobody(name)))
        return (sides[0], sides[1]), teams

    def _is_unplayed(self, row: Row, columns: tuple[int, ...] | list[int]) -> bool:
        return all(scores.not_played(row.cell(column)) for column in columns)

    def _why_not(self, row: Row, sides: Sides) -> str | None:
        """Why a row is no game."""
        if any(name.lower() == "bye" for side in sides for name in side):
            return "a bye"
        if not self._is_unplayed(row, self._scored):
            return None
        decided = not self._is_unplayed(row, self._verdicts + self._game_winners)
        if not all(sides) and not (decided and any(sides)):
            return "not a game"
        texts = [text for text in map(row.cell, self._scored + self._verdicts) if text]
        said = next((text for text in texts if scores.not_played(text) and not is_blank(text)), "")
        if not said and (decided or self._ranked):
            return None
        return f"not played: {quoted(said or texts[0])}" if texts else "not played"

    def _check_sides(self, row: Row, sides: Sides) -> None:
        first, second = (side[0][0] for side in self._names)
        for column, names in zip((first, second), sides, strict=True):
            if not names:
                has = "a winner" if self._is_unplayed(row, self._scored) else "a score"
                raise row.fault(column, f"this game has {has}, but a name is missing; add it")
        a, b = map(len, sides)
        if max(a, b) > limits.PLAYERS:
            problem = f"the sides have {a} and {b} players; give each side one to four"
            raise row.fault(first if a > b else second, problem)
        everyone = [*sides[0], *sides[1]]
        if self._ranked and len(self._names[0]) > 1:  # someone who threw from both ends
            everyone = [*dict.fromkeys(sides[0]), *dict.fromkeys(sides[1])]
        keys = list(map(name_key, everyone))
        if len(set(keys)) < len(keys):
            twice = everyone[keys.index(max(keys, key=keys.count))]
            raise row.fault(
                second,
                f"{quoted(twice)} is in this game twice; add an initial if they are two people",
            )

    def _winner(self, row: Row, sides: Sides, teams: list[str], scored: bool) -> int | None:
        """Who won, by every column that says so apart from the score."""
        winner = 0 if self._ranked else None
        for column in self._verdicts:
            if not scores.not_played(row.cell(column)):
                said = self._verdict(row, column, sides, teams, scored)
                if winner not in (None, said):
                    problem = f"{quoted(row.cell(column))} does not fit the rest of the row"
                    raise row.fault(column, f"{problem} on who won; correct one of them")
                winner = said
        return winner

    def _verdict(self, row: Row, column: int, sides: Sides, teams: list[str], scored: bool) -> int:
        role, text = self._reading.roles[column], row.cell(column)
        mark = scores.mark(text)
        if role.startswith("result"):
            if not (mark := mark or {"1": "W", "0": "L"}.get(text)):
                raise row.fault(column, f"{quoted(text)} is not a result; write W or L")
            return _TIE if mark == "T" else int((mark == "W") == (role == "result-b"))
        if (side := self._finder.side(text, sides, teams, scored)) is not None:
            return 1 - side if role == "loser" else side
        if mark == "T":
            return _TIE
        a, b = (quoted(" & ".join(side)) for side in sides)
        raise row.fault(
            column,
            f"the {role.removeprefix('game-')} {quoted(text)} is neither {a} nor {b}; "
            "correct it, or leave this column unread",
        )

    def _is_outright(self, row: Row, games: list[tuple[int, ...]], winner: int | None) -> bool:
        """Whether the row says that its winner won whatever the score."""
        for column in self._reading.columns("outright"):
            text = row.cell(column)
            if is_blank(text) or text.lower() in _NO:
                continue
            if text.lower() not in _YES:
                raise row.fault(column, f"{quoted(text)} is not yes or no; write one of those")
            if winner not in (0, 1) or len(games) > 1:
                raise row.fault(column, "a game that was won outright needs one score and a winner")
            return True
        return False

    def _scores(self, row: Row, games: list[tuple[int, ...]], winner: int | None) -> list[Score]:
        """With several games in a row, the winner is of the match."""
        each = [
            (row.saying(game[0], text), game)
            for game in games
            for text in scores.games_in(row.cell(game[0]))
        ]
        found = [self._score(said, game, winner, len(each) == 1) for said, game in each]
        found = [score for score in found if score != (0, 0)]
        won = [leader(score) for score in found]
        ahead = leader((won.count(0), won.count(1)))
        if found and winner is not None and winner != (_TIE if ahead is None else ahead):
            said = ", ".join(f"{a}-{b}" for a, b in found)
            fix = "correct one of them, or write yes in a column headed Outright"
            raise row.fault(games[0][0], f"the score {said} does not fit the winner; {fix}")
        return found

    def _score(self, row: Row, game: tuple[int, ...], winner: int | None, alone: bool) -> Score:
        role, text = self._reading.roles[game[0]], row.cell(game[0])
        first: int | None = int(role == "score-b-first")  # the side whose number comes first
        if "winner" in role:
            first = 0 if winner == _TIE else winner
        if len(game) == 2:
            x, y = scores.from_two_columns(row, game)
        else:
            x, y = self._both.read(
                row, game[0], winner == first if alone and winner in (0, 1) else None
            )
            mark = scores.mark_in(text)
            if mark == "L" and x > y:  # the winner's first, as in a newspaper
                x, y = y, x
            if mark and leader((x, y)) != (mark == "L"):
                raise row.fault(game[0], f"{quoted(text)} contradicts itself; correct it")
        if first is None and x != y:
            raise row.fault(self._verdicts[0], "this game has a score, but no winner; name who won")
        return (y, x) if first else (x, y)


def _with_surnames(names: list[int], surnames: list[int]) -> list[Name]:
    if len(surnames) > len(names):
        raise wrong_roles("each surname needs a player on its side")
    return [
        (name,) if surname is None else (name, surname)
        for name, surname in zip_longest(names, surnames)
    ]


def _whole(row: Row, columns: Name) -> str:
    parts = [row.cell(column) for column in columns]
    if len(parts) == 2 and parts[1].startswith(parts[0] + " "):
        del parts[0]  # the second column is the whole name after all
    text = " ".join(" ".join(parts).split())
    return text and checked(text, row, columns[0])


def _is_nobody(name: str) -> bool:
    return is_blank(name) and name.lower() not in ("na", "new")  # which are also names
