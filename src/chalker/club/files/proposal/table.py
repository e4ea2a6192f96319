"""Puts the parts of a proposal together, checks them against each other, and asks."""

from itertools import product

from ....referee.errors import ChalkerError, quoted
from ..grid import Row
from ..headings import words
from ..nights import lone_date
from ..questions import QuestionError, TableError, showing
from ..results_rows import RowReader
from ..roles import SKIP, Layout, Reading, Roles, reading_of
from ..scores import score_pair
from .columns import Column, sample_of
from .doubts import Doubt, Given, Option, called

_SAY = "give each column its role, or use a header like 'player a,player b,score a,score b'"


def reading_by(rows: list[Row], header: Row | None, roles: Roles) -> Reading:
    layout: Layout = "sentences" if "sentence" in roles else "rows"
    with showing(reading_of(rows, header, ())):
        return reading_of(rows, header, roles, "cross-table" if "against" in roles else layout)


class Table:
    def __init__(self, rows: list[Row], header: Row | None, width: int, plain: Given) -> None:
        """`plain` are roles that every reading has."""
        self._rows, self._header, self._width, self._plain = rows, header, width, plain
        self._sample = [row for row in sample_of(rows, header) if not lone_date(row)]
        self._top = (header or [*self._sample, rows[0]][0]).number

    def reading(self, *parts: Given) -> Reading:
        """Where two parts give a column a role, the first has it."""
        given = {
            place: role for part in (*parts[::-1], self._plain) for place, role in part.items()
        }
        roles = tuple(given.get(place, SKIP) for place in range(self._width))
        return reading_by(self._rows, self._header, roles)

    def unclear(self, roles: Given, what: str) -> TableError:
        problem = f"this header has no clear columns for {what}"
        if not self._header:
            problem = f"there is no header, and it is not clear where {what} are"
        error = TableError(f"{problem}; {_SAY}", key="roles").at(self._top, 1)
        error.reading = self.reading(roles)
        return error

    def settled(self, doubts: list[Doubt]) -> Reading:
        """Asks about all that is in doubt at once, since an answer gives every role."""
        best = self.reading(*(doubt.options[0].roles for doubt in doubts))
        if not (first := next((doubt for doubt in doubts if doubt.problem), None)):
            return best
        choices: dict[str, str] = {}
        for options in product(*(doubt.options for doubt in doubts)):
            roles = ",".join(self.reading(*(option.roles for option in options)).roles)
            said = [one.means for one, doubt in zip(options, doubts, strict=True) if doubt.problem]
            choices.setdefault(roles, ". ".join(said))
        problem = first.problem if self._header else f"there is no header, and {first.problem}"
        with showing(best):
            raise QuestionError(problem, "roles", choices).at(
                first.row or self._top, first.column + 1
            )

    def checked(
        self, names: Given, verdicts: Doubt, scores: Doubt, echo: Column | None
    ) -> list[Doubt]:
        """Sets the scores against the winners, which may settle a doubt or raise one."""
        verdict, score = verdicts.options[0], scores.options[0]
        if scores.problem and not scores.checkable:
            return [verdicts, scores]
        turned = self._high_first(score.roles)
        if verdicts.checkable and not scores.problem:
            fitting = [one for one in verdicts.options if not self._misfits(names, one, score)]
            if fitting == [verdict] or (len(fitting) == 1 and not turned):
                return [Doubt(fitting), scores]
            if turned and not fitting:
                return [verdicts, Doubt([turned])]
        if verdicts.problem:
            return [verdicts, scores]
        ranked = "winner" in names.values()
        if scores.checkable and (verdict.roles or ranked):
            misfits = [len(self._misfits(names, verdict, one)) for one in scores.options]
            if min(misfits) * 4 < max(misfits):
                return [verdicts, Doubt([scores.options[misfits.index(min(misfits))]])]
        # Where the higher score is always first, it may be the winner's, whichever side that is.
        guessed = Option({echo.place: "winner"}) if echo and not verdict.roles else verdict
        if ranked or not turned or not guessed.roles or self._misfits(names, guessed, turned):
            return [verdicts, scores]
        if not (rows := self._misfits(names, guessed, score)):
            return [verdicts, scores]
        if verdict.roles and len(rows) > max(1, len(self._sample) // 5):  # too many for slips
            return [verdicts, Doubt([turned])]
        options = [
            Option(guessed.roles | turned.roles, "The winner's score comes first"),
            Option(score.roles, "The scores are right, and the winners are not read"),
        ]
        winner = quoted(rows[0].cell(min(guessed.roles)))
        problem = f"the score does not fit the winner {winner}, unless the winner's comes first"
        return [Doubt(options, problem, min(turned.roles), row=rows[0].number)]

    def unless_winner_first(self, scores: Doubt, verdict: Column | None) -> Doubt:
        """Where the left never loses, a column that is not understood may say who really won."""
        roles = scores.options[0].roles
        if not verdict or len(self._sample) < 3 or not self._high_first(roles):
            return scores
        problem = f"the higher score is always first, and {called(verdict)} may say who won"
        return Doubt([Option(roles, "It does not: the scores say who won")], problem, verdict.place)

    def _high_first(self, roles: Given) -> Option | None:
        """The same columns as the winner's and the loser's, if they could be."""
        places = sorted(roles)
        if sorted(roles.values()) == ["score-a", "score-b"]:
            one, other = (words(self._header.cell(n) if self._header else "") for n in places)
            if one != other and "score" in one:
                return None  # their headings name the sides
            games = [[score_pair("-".join(map(row.cell, places)))] for row in self._sample]
            turned = dict(zip(places, ("winner-score", "loser-score"), strict=True))
        elif set(roles.values()) <= {"score", "score-b-first"}:
            games = [[score_pair(row.cell(place)) for place in places] for row in self._sample]
            turned = dict.fromkeys(places, "score-winner-first")
        else:
            return None
        leads = (sum((a > b) - (a < b) for a, b in filter(None, row)) for row in games)
        return Option(turned) if all(lead >= 0 for lead in leads) else None

    def _misfits(self, names: Given, verdict: Option, score: Option) -> list[Row]:
        """The rows whose scores are refused when they are read this way."""
        reading = self.reading(names, verdict.roles, score.roles)
        refused = []
        for row in self._sample:
            try:
                list(RowReader(reading, [row], "day-first").games([]))
            except ChalkerError as error:
                if (error.column or 0) - 1 in score.roles:
                    refused.append(row)
        return refused
