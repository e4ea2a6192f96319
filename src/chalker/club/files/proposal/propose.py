"""The first step in reading results: a role for each column, or a question."""

from ....referee.errors import ChalkerError, quoted
from ..grid import Row
from ..headings import words
from ..questions import Answers, QuestionError, showing
from ..roles import Reading
from ..sentences import as_sentence
from .columns import columns_of, headed
from .doubts import Option
from .header import groups_over, header_of
from .players import side_roles
from .points import find_scores
from .shapes import cross_header, find_cross_table, find_sentences
from .sides import find_sides
from .table import Table, reading_by
from .verdicts import echo_of, find_verdicts, hidden_verdict
from .when import find_date, find_occasion


def find_header(rows: list[Row]) -> Row | None:
    """The row whose headings show that these are results."""
    header, _ = header_of(rows)
    columns = columns_of(rows, header) if header else []
    if not (named := find_sides(columns)) or not named.known:
        return None
    said = named.ranked or any(one.known and one.by_result for one in columns)
    return header if said or find_scores(columns, named)[1] else None


def propose(rows: list[Row], answers: Answers) -> Reading:
    """The reading to use. Any error carries the best that there is."""
    header = _header(rows, answers)
    if answers.roles is not None:
        return reading_by(rows, header, answers.roles)
    columns = columns_of(rows, header, groups_over(rows, header))
    outright = {one.place: "outright" for one in columns if words(one.heading) == ["outright"]}
    table = Table(rows, header, len(columns), outright)
    columns = [one.emptied() if one.place in outright else one for one in columns]
    if found := find_cross_table(rows, columns) or find_sentences(rows, header, columns):
        return table.settled([found, find_occasion(columns, None, set(found.options[0].roles))])
    if not (named := find_sides(columns)):
        raise table.unclear({}, "both sides")
    sides = side_roles(columns, named)
    scores, _ = find_scores(columns, named)
    verdicts = find_verdicts(columns, named, bool(scores))
    names, decided = sides.options[0].roles, named.ranked or bool(verdicts.options[0].roles)
    if not scores and not decided:
        raise table.unclear(names, "the scores")
    doubts = [sides, verdicts, *filter(None, [scores])]
    taken = {place for doubt in doubts for place in doubt.options[0].roles}
    if scores and scores.problem and not scores.checkable and decided:
        scores.options.append(Option({}, "There are no scores"))
    if scores and not sides.problem:
        doubts[1:] = table.checked(names, verdicts, scores, echo_of(columns, named))
    if scores and not scores.problem and not decided:
        doubts[-1] = table.unless_winner_first(doubts[-1], hidden_verdict(columns, taken))
    return table.settled([*doubts, find_date(columns, taken), find_occasion(columns, named, taken)])


def _header(rows: list[Row], answers: Answers) -> Row | None:
    if answers.header is not None:
        header = next((row for row in rows if row.number == answers.header), None)
        if answers.header and not header:
            raise ChalkerError(f"row {answers.header} is empty, so it is no header", key="header")
        return header
    if crossed := cross_header(rows, answers.roles):
        return crossed
    header, sure = header_of(rows)
    if header and as_sentence(header) and not all(headed(0, one).known for one in header.filled()):
        return None
    if header and not sure and answers.roles:
        choices = {str(header.number): "They are headings", "0": "It is a game"}
        problem = f"{quoted(', '.join(header.filled()))} could be headings or a game"
        with showing(reading_by(rows, header, answers.roles)):
            raise QuestionError(problem, "header", choices).at(header.number, 1)
    return header
