"""Which columns hold the scores, by their headings."""

from collections import Counter

from .columns import Column
from .doubts import Doubt
from .owning import one_column, two_columns
from .sides import Named
from .unheaded import numbers_in, unheaded_scores
from .verdicts import echo_of


def find_scores(columns: list[Column], named: Named) -> tuple[Doubt | None, bool]:
    """The scores, and whether their headings say that they are."""
    free = [one for one in columns if one not in named.columns() and one not in named.teams]
    decided = any(one.holds == "marks" for one in free) or bool(echo_of(columns, named))
    free = [one for one in free if one.holds != "marks" and "date" not in one.marks]
    if games := _game_columns(free, named):
        return games, True
    said = [one for one in free if one.kind == "score"]
    for found in ([one for one in said if one.known], said):
        found = [
            one for one in found if one.holds != "names" or "result" not in one.heading.lower()
        ]
        if len(found) > 1:  # beside a score, a result is something else
            found = [one for one in found if one.heading.lower() != "result"] or found
        marked = [one for one in found if one.marks and one.holds != "scores"]
        if len(marked) == 2 or (len(found) == 2 and "scores" not in {one.holds for one in found}):
            return two_columns(marked if len(marked) == 2 else found, named), True
        if len(found) == 1 and (found[0].holds != "numbers" or not found[0].marks):
            if found[0].holds != "numbers" or not numbers_in(free)[1:]:
                return one_column(found, named), True
        elif len(both := [one for one in found if one.holds == "scores"]) == 1 and not marked:
            return one_column(both, named), True
    return unheaded_scores(free, named, decided), False


def _game_columns(free: list[Column], named: Named) -> Doubt | None:
    games = [one for one in free if one.game]
    if not any(one.holds == "scores" for one in games):  # like "Score 1" and "Score 2", each 21-7
        stems = Counter((one.kind, one.marks[:-1]) for one in free if _is_numbered(one))
        stem = max(stems, key=stems.__getitem__, default=None)
        alike = [one for one in free if _is_numbered(one) and (one.kind, one.marks[:-1]) == stem]
        games = alike if any(one.holds == "scores" for one in alike) and alike[1:] else games
    if any(one.holds == "scores" for one in games):
        return one_column(games, named)
    if not games or len(games) % 2 or not any(one.holds == "numbers" for one in games):
        return None
    pairs = [games[n : n + 2] for n in range(0, len(games), 2)]
    if not all(a.game == b.game for a, b in pairs):
        # Each side has its games together.
        pairs = [list(pair) for pair in zip(games, games[len(games) // 2 :], strict=False)]
        if not all(a.game == b.game for a, b in pairs):
            return None
    doubts = [two_columns(pair, named) for pair in pairs]
    unsure = next((one for one in doubts if one.problem), doubts[0])
    options = [
        option._replace(
            roles={
                k: v for one in doubts for k, v in one.options[n * bool(one.problem)].roles.items()
            }
        )
        for n, option in enumerate(unsure.options)
    ]
    return unsure._replace(options=options)


def _is_numbered(column: Column) -> bool:
    return bool(column.marks) and column.marks[-1].isdigit() and column.holds in ("scores", None)
