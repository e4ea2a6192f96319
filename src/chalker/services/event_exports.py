"""An event's standings and matches as rows for a spreadsheet, from what `event_views` shows."""

from ..club.event.states import NOT_TO_BE_PLAYED
from ..referee.plain import Json

_COLUMNS = (
    *("place", "name", "played", "wins", "losses"),
    *("points", "against", "difference", "schedule", "decided_by"),
)


def standings_rows(shown: Json) -> list[list[object]]:
    """The tables as they are shown, or else the final placings."""
    if not shown["tables"]:
        return [["Place", "Name"], *([one["place"], one["name"]] for one in shown["placings"])]
    headings = (name.replace("_", " ").capitalize() for name in _COLUMNS)
    rows: list[list[object]] = [["Table", *headings, "Withdrawn"]]
    for table in shown["tables"]:
        for row in table["rows"]:
            withdrawn = "yes" if row["withdrawn"] else ""
            rows.append([table["title"], *(row[name] for name in _COLUMNS), withdrawn])
    return rows


def match_rows(shown: Json) -> list[list[object]]:
    """A line for each game, or for a match that has none."""
    rows: list[list[object]] = [
        ["Match", "Round", "Side A", "Side B", "Score A", "Score B", "Result"]
    ]
    for match in shown["matches"]:
        if match["status"] not in NOT_TO_BE_PLAYED:
            about = match["number"], match["title"], *match["names"]
            scores = [game["score"] for game in match["games"] if game["score"]] or [("", "")]
            rows += ([*about, *score, match["result"]] for score in scores)
    return rows
