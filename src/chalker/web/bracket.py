"""Where the boxes and lines of a bracket go. Byes are left out, and the template draws the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from ..club.event.states import NOT_TO_BE_PLAYED
from ..referee.plain import Json

BOX_WIDTH, BOX_HEIGHT = 196, 48
_COLUMN, _ROW, _TOP, _LEFT = 236, 58, 28, 26
_TV_ROUNDS = 3


class Box(NamedTuple):
    x: int
    y: int
    match: Json


class Bracket(NamedTuple):
    title: str
    boxes: list[Box]
    lines: list[str]
    headings: list[tuple[int, int, str]]
    width: int
    height: int


def brackets(matches: Sequence[Json], open_rounds_only: bool = False) -> list[Bracket]:
    """One, or two in double elimination. A TV has room only for the next few rounds."""
    upper = [m for m in matches if m["group"] in ("winners", "final", "reset", "third")]
    lower = [m for m in matches if m["group"] == "losers"]
    double = any(match["group"] == "reset" for match in upper)
    parts = [("Winners' bracket" if double else "Bracket", upper), ("Losers' bracket", lower)]
    drawn = (
        _lay_out(title, _open_rounds(part) if open_rounds_only else part) for title, part in parts
    )
    return [bracket for bracket in drawn if bracket.boxes]


def _open_rounds(matches: list[Json]) -> list[Json]:
    real = [match for match in matches if match["status"] not in NOT_TO_BE_PLAYED]
    rounds = sorted({match["round"] for match in real})
    still_open = (rounds.index(match["round"]) for match in real if match["result"] is None)
    first = max(0, min(len(rounds) - _TV_ROUNDS, *still_open, len(rounds)))
    shown = rounds[first : first + _TV_ROUNDS]
    return [match for match in matches if shown and shown[0] <= match["round"] <= shown[-1]]


def _lay_out(title: str, matches: list[Json]) -> Bracket:
    by_number = {match["number"]: match for match in matches}
    shown = [match for match in matches if match["status"] not in NOT_TO_BE_PLAYED]
    columns = {round: at for at, round in enumerate(sorted({match["round"] for match in shown}))}
    boxes: dict[int, Box] = {}
    lines: list[str] = []
    rows = 0

    def place(match: Json) -> list[Box]:
        """The match's box, midway between its feeders. A hidden match passes its feeders' on."""
        nonlocal rows
        sources = [] if match["group"] == "third" else dict.fromkeys(match["from"])
        feeders = [box for n in sources if n in by_number for box in place(by_number[n])]
        if match["status"] in NOT_TO_BE_PLAYED:
            return feeders
        if feeders:
            y = (feeders[0].y + feeders[-1].y) // 2
        else:
            y, rows = _TOP + rows * _ROW, rows + 1
        box = boxes[match["number"]] = Box(_LEFT + columns[match["round"]] * _COLUMN, y, match)
        for feeder in feeders:
            start, middle = f"{feeder.x + BOX_WIDTH} {feeder.y + BOX_HEIGHT // 2}", box.x - 30
            lines.append(f"M{start}H{middle}V{y + BOX_HEIGHT // 2}h8")
        return [box]

    fed = {n for match in matches if match["group"] != "third" for n in match["from"]}
    roots = [match for match in matches if match["number"] not in fed]
    headings = []
    for root in sorted(roots, key=lambda match: match["group"] == "third"):
        if root["group"] == "third" and root["status"] not in NOT_TO_BE_PLAYED and boxes:
            final = max(boxes.values(), key=lambda box: box.x)
            boxes[root["number"]] = Box(final.x, final.y + _ROW + 30, root)
            headings.append((final.x, final.y + _ROW + 22, root["title"]))
        elif root["group"] != "third":
            place(root)
    titles = {box.x: box.match["title"] for box in boxes.values() if box.match["group"] != "third"}
    headings += [(x, 16, text) for x, text in titles.items()]
    height = max((box.y for box in boxes.values()), default=0) + BOX_HEIGHT + 4
    width = _LEFT + (len(columns) - 1) * _COLUMN + BOX_WIDTH + 4
    return Bracket(title, list(boxes.values()), lines, headings, width, height)
