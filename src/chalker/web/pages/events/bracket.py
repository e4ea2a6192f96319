"""Where the boxes and lines of a bracket go. Byes are left out, and the template draws the rest."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ....club.events.states import NOT_TO_BE_PLAYED
from ....services.events.match_views import MatchView
from .lettering import lines_of, on_their_own, width_of

_FONT, _LINE = 15, 17  # as in draws.css
_NAME_EMS = 7.5, 15.5  # the least and the most room for a name
_BESIDE_NAME = 40  # the margins and the score
_GAP, _TOP, _LEFT = 40, 28, 28
_TV_ROUNDS, _TV_HEIGHT = 3, 540
# What a landscape page holds in type of 8 points.
_PAPER_ROUNDS, _PAPER_WIDTH, _PAPER_HEIGHT = 4, 1370, 764

Partners = Callable[[int, int], list[str]]  # of a match's side, by their numbers


class Boxes(NamedTuple):
    """What a bracket's boxes share: a size that holds its longest name."""

    width: int
    half: int  # the height of one side
    row: int
    lines: dict[str, list[str]]  # of each name

    def lettered(self, name: str, side: int) -> list[tuple[int, str]]:
        """A name's lines, each with its baseline."""
        lines = self.lines[name]
        top = self.baseline(side) - (len(lines) - 1) * _LINE // 2
        return [(top + at * _LINE, line) for at, line in enumerate(lines)]

    def baseline(self, side: int) -> int:
        return self.half * side + self.half // 2 + 5


class Box(NamedTuple):
    x: int
    y: int
    match: MatchView


class Bracket(NamedTuple):
    title: str
    size: Boxes
    boxes: list[Box]
    lines: list[str]
    headings: list[tuple[int, int, str]]
    width: int
    height: int
    sheets: Sequence["Bracket"] = ()  # its parts, if it is too big to print on one page


def brackets(matches: Sequence[MatchView], partners: Partners) -> list[Bracket]:
    """One, or two in double elimination."""
    drawn = []
    for title, part in _parts(matches):
        whole = _lay_out(title, part, _size(part, partners))
        if whole.width > _PAPER_WIDTH or whole.height > _PAPER_HEIGHT:
            whole = whole._replace(sheets=list(_sheets(title, part, whole.size)))
        drawn.append(whole)
    return drawn


def tv_brackets(matches: Sequence[MatchView], partners: Partners) -> list[Bracket]:
    """The next few rounds, a screenful at a time."""
    pages: list[Bracket] = []
    for title, part in _parts(matches):
        rounds = _rounds(part)
        still_open = (rounds.index(m["round"]) for m in to_be_played(part) if m["result"] is None)
        first = max(0, min([len(rounds) - _TV_ROUNDS, *still_open]))
        shown = _within(part, rounds[first : first + _TV_ROUNDS])
        pages += _pages(title, shown, _size(shown, partners), _TV_HEIGHT)
    return pages


def _parts(matches: Sequence[MatchView]) -> list[tuple[str, list[MatchView]]]:
    upper = [m for m in matches if m["group"] in ("winners", "final", "reset", "third")]
    lower = [m for m in matches if m["group"] == "losers"]
    double = any(match["group"] == "reset" for match in upper)
    parts = [("Winners' bracket" if double else "Bracket", upper), ("Losers' bracket", lower)]
    return [(title, part) for title, part in parts if to_be_played(part)]


def to_be_played(matches: list[MatchView]) -> list[MatchView]:
    return [match for match in matches if match["status"] not in NOT_TO_BE_PLAYED]


def _rounds(matches: list[MatchView]) -> list[int]:
    return sorted({match["round"] for match in to_be_played(matches)})


def _within(matches: list[MatchView], rounds: list[int]) -> list[MatchView]:
    return [match for match in matches if rounds[0] <= match["round"] <= rounds[-1]]


def _size(matches: list[MatchView], partners: Partners) -> Boxes:
    real, (least, most) = to_be_played(matches), _NAME_EMS
    names = {m["names"][side]: partners(m["number"], side) for m in real for side in (0, 1)}
    room = max(least, *map(width_of, names))
    if room > most:  # then partners go on a line each
        players = (player for team in names.values() for player in on_their_own(team))
        room = min(most, max(least, *map(width_of, players)))
    lines = {name: lines_of(team, room) for name, team in names.items()}
    half = max(map(len, lines.values())) * _LINE + 7
    below = 24 if any(match["let_stand"] for match in real) else 10
    return Boxes(math.ceil(room * _FONT) + _BESIDE_NAME, half, 2 * half + below, lines)


def _sheets(title: str, matches: list[MatchView], size: Boxes) -> Iterator[Bracket]:
    rounds = _rounds(matches)
    most = (
        _PAPER_ROUNDS if _TOP + size.row * 2 ** (_PAPER_ROUNDS - 1) <= _PAPER_HEIGHT else _TV_ROUNDS
    )
    step = math.ceil(len(rounds) / math.ceil(len(rounds) / most))
    for at in range(0, len(rounds), step):
        yield from _pages(title, _within(matches, rounds[at : at + step]), size, _PAPER_HEIGHT)


def _pages(title: str, matches: list[MatchView], size: Boxes, height: int) -> list[Bracket]:
    """Whole branches, as many to a page as fit."""
    by_number = {match["number"]: match for match in matches}

    def branch(match: MatchView) -> list[MatchView]:
        return [match, *(one for feeder in _feeders(match, by_number) for one in branch(feeder))]

    pages: list[list[MatchView]] = []
    for more in filter(to_be_played, map(branch, _roots(matches))):
        if pages and (
            more[0]["group"] == "third" or _lay_out(title, pages[-1] + more, size).height <= height
        ):
            pages[-1] += more
        else:
            pages.append(more)
    return [_lay_out(title, page, size) for page in pages]


def _feeders(match: MatchView, by_number: dict[int, MatchView]) -> list[MatchView]:
    sources = [] if match["group"] == "third" else dict.fromkeys(match["from"])
    return [by_number[number] for number in sources if number in by_number]


def _roots(matches: list[MatchView]) -> list[MatchView]:
    """The matches that feed no other, with the one for third place last."""
    fed = {n for match in matches if match["group"] != "third" for n in match["from"]}
    roots = [match for match in matches if match["number"] not in fed]
    return sorted(roots, key=lambda match: match["group"] == "third")


def _lay_out(title: str, matches: list[MatchView], size: Boxes) -> Bracket:
    by_number = {match["number"]: match for match in matches}
    columns = {round: _LEFT + at * (size.width + _GAP) for at, round in enumerate(_rounds(matches))}
    boxes: list[Box] = []
    lines: list[str] = []
    rows = 0

    def place(match: MatchView) -> list[Box]:
        """The match's box, midway between its feeders. A hidden match passes its feeders' on."""
        nonlocal rows
        feeders = [box for feeder in _feeders(match, by_number) for box in place(feeder)]
        if match["status"] in NOT_TO_BE_PLAYED:
            return feeders
        if feeders:
            y = (feeders[0].y + feeders[-1].y) // 2
        else:
            y, rows = _TOP + rows * size.row, rows + 1
        boxes.append(box := Box(columns[match["round"]], y, match))
        for feeder in feeders:
            start = f"{feeder.x + size.width} {feeder.y + size.half}"
            lines.append(f"M{start}H{box.x - _GAP + 9}V{y + size.half}H{box.x}")
        return [box]

    headings = []
    for root in _roots(matches):
        if root["group"] != "third" or not boxes:
            place(root)
        elif root["status"] not in NOT_TO_BE_PLAYED:
            final = max(boxes, key=lambda box: box.x)
            boxes.append(Box(final.x, final.y + size.row + 30, root))
            headings.append((final.x, final.y + size.row + 20, root["title"]))
    titles = {box.x: box.match["title"] for box in reversed(boxes)}
    headings += [(x, 17, text) for x, text in titles.items()]
    height = max(box.y for box in boxes) + size.row
    return Bracket(title, size, boxes, lines, headings, max(titles) + size.width + 4, height)
