"""Each sport in the terminal: how its plays are typed, and its board or table drawn."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .. import Game, ShuffleboardGame, Side, WashersGame
from ..referee.errors import listed
from ..referee.rules import hole_name
from ..referee.sheet.header import COMMENT
from ..referee.sheet.plays import Throws
from ..referee.shuffleboard.frames import RANK, Verdict, Zone, worth, zones_of
from ..referee.shuffleboard.game import last_weights
from ..referee.washers.game import lie_of
from ..referee.washers.throws import nears
from .terminal import bold, coloured, faint, pad, plain, width

Cell = tuple[str, str]  # a hole's or zone's label, and what is in it
_NEAR = "near="


class Washers(NamedTuple):
    game: WashersGame

    def help(self) -> Iterator[str]:
        rules = self.game.rules
        best = max(rules.holes)
        holes = (
            listed(f"{name} ({hole})" for name, hole in zip(rules.names, rules.holes, strict=True))
            if rules.names
            else listed(rules.holes)
        )
        off = "out of play" if rules.names else "off the board"
        yield f"Type each throw: {holes}, 0 for a miss, x for {off} or a foul."
        yield f"0+B{best} is a miss that knocks a washer of B's into the {hole_name(rules, best)}."
        if rules.closest:
            two = ", near=AA if it has the two closest," if rules.closest.each else ","
            yield f"Then near=A if A's miss is the closest{two} or near=- if none counts."

    def prompt(self, thrower: str) -> str:
        if self.game.waits_for_near:
            return f"Who is closest? {listed(self._nears())}> "
        return f"{thrower} throws> "

    def _nears(self) -> list[str]:
        """The answers, as they may be typed at the prompt."""
        plays = nears(self.game.rules, lie_of(self.game))
        return [str(play).removeprefix(_NEAR) for play in plays]

    def whose(self, thrower: str) -> str:
        return "the call" if self.game.waits_for_near else f"{thrower}'s"

    def after(self, line: str, label: Side | None) -> tuple[Game, Side | None]:
        """The game after a line, and the label that is then in force."""
        if self.game.waits_for_near and re.fullmatch(r"[AaBb]+|-", line.strip()):
            line = _NEAR + line.strip().upper()
        plays = Throws(self.game, label)
        plays.read(line)
        return plays.game, plays.label

    def board(self) -> Iterator[str]:
        game = self.game
        yield faint(f"Round {game.round_number}, from end {game.end}")
        cells = []
        for hole, washers in game.in_holes.items():
            cancelled = game.cancelled[hole]
            marks = [faint("(AB)")] * cancelled
            marks += [
                coloured(side, side, bold=True)
                for side in Side
                for _ in range(washers[side] - cancelled)
            ]
            name = f"{hole_name(game.rules, hole)}=" if game.rules.names else ""
            cells.append((f"( {name}{hole} )", " ".join(marks)))
        lying = [coloured(side.lower(), side) for side in Side for _ in range(game.on_board[side])]
        yield from _box([*cells, (faint("missed"), " ".join(lying))], divider=" ")
        notes = []
        for side in Side:
            note = [f"in hand {pad('o' * game.in_hand[side] or '-', game.rules.throws)}"]
            if not game.winner and game.running[side] != game.score[side]:
                note.append(f"running {game.running[side]}")
            if not game.winner and game.provisional[side] != game.running[side]:
                note.append(f"would be {game.provisional[side]}")
            if game.stepped_off is side:
                note.append(bold("STEPPED OFF"))
            notes.append("  ".join(note))
        yield from _sides(game, notes, None if game.waits_for_near else game.next)


class Shuffleboard(NamedTuple):
    game: ShuffleboardGame

    def help(self) -> Iterator[str]:
        zones = ", ".join(map(str, range(1, len(self.game.rules.zones) + 1)))
        yield f"Type each frame from the far end back, like AH B3 A2: A or B, then {zones},"
        yield "H (hanger) or C (corner). A3=B3 is a dead heat, and - an empty table."
        if self.game.rules.turns == "solo":
            yield "AX means that A's turn failed."

    def prompt(self, thrower: str) -> str:
        return f"Frame {self.game.round_number}> "

    def whose(self, thrower: str) -> str:
        return f"frame {self.game.round_number}:"

    def after(self, line: str, label: Side | None) -> tuple[Game, Side | None]:
        return self.game.play(COMMENT.split(line, maxsplit=1)[0]), None

    def board(self) -> Iterator[str]:
        game, rules = self.game, self.game.rules
        last = last_weights(game)
        cells = []
        for zone in (one for one in zones_of(rules) if one is not Zone.CORNER):
            marks = [
                coloured(weight.side, weight.side, bold=True)
                if verdict is Verdict.COUNTS
                else faint(f"({weight.side})")
                for weight, verdict, _ in reversed(last)
                if RANK[weight.zone] == RANK[zone]
            ]
            value = worth(rules, zone)
            cells.append((zone if zone == str(value) else f"{zone}={value}", " ".join(marks)))
        if game.rounds:
            yield faint(f"Frame {game.rounds[-1].number} as it ended")
        yield from _box(cells, divider="|")
        if not game.winner:
            yield faint(f"Frame {game.round_number}, from end {game.end}")
        yield from _sides(
            game, ["hammer" if game.hammer is side else "" for side in Side], game.next
        )


def sport_of(game: Game) -> Washers | Shuffleboard:
    match game:
        case WashersGame():
            return Washers(game)
        case ShuffleboardGame():
            return Shuffleboard(game)
    raise TypeError(game)


def _box(cells: list[Cell], divider: str) -> Iterator[str]:
    widths = [max(9, width(label) + 2, width(marks) + 2) for label, marks in cells]
    edge = "+" + "-" * (sum(widths) + len(cells) - 1) + "+"
    yield edge
    for row in zip(*cells, strict=True):
        centred = (
            pad(" " * ((size - width(text)) // 2) + text, size)
            for text, size in zip(row, widths, strict=True)
        )
        yield f"|{divider.join(centred)}|"
    yield edge


def _sides(game: Game, notes: list[str], due: Side | None) -> Iterator[str]:
    # Three or four names would push the score off the line, so only the thrower is named.
    brief = not game.winner and any(len(team) > 2 for team in game.players)
    names = [plain(team) for team in (game.throwers if brief else game.teams)]
    widest = max(map(width, names))
    for side in Side:
        name = pad(coloured(names[side], side, bold=True), widest)
        arrow = ">" if due is side else " "
        yield f"{arrow} {side}  {name}  {bold(f'{game.score[side]:>3}')}   {notes[side]}".rstrip()
    if game.hints:
        yield plain(" ".join(game.hints))
