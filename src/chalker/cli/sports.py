"""Each sport in the terminal: how its plays are typed, and its board or table drawn."""

from collections.abc import Iterator
from typing import NamedTuple

from .. import Game, ShuffleboardGame, Side, WashersGame
from ..referee.errors import listed
from ..referee.sheet.header import COMMENT
from ..referee.sheet.plays import Throws
from ..referee.shuffleboard.frames import RANK, Verdict, Zone, worth
from ..referee.shuffleboard.game import last_weights
from .terminal import bold, coloured, faint, pad, plain, width

Cell = tuple[str, str]  # a hole's or zone's label, and what is in it


class Washers(NamedTuple):
    game: WashersGame

    def help(self) -> Iterator[str]:
        holes = self.game.rules.holes
        yield f"Type each throw: {listed(holes)}, 0 for a miss, x for off the board or a foul."
        yield f"0+B{holes[-1]} is a miss that knocks a washer of B's into the {holes[-1]}."

    def prompt(self, thrower: str) -> str:
        return f"{thrower} throws> "

    def whose(self, thrower: str) -> str:
        return f"{thrower}'s"

    def after(self, line: str, label: Side | None) -> tuple[Game, Side | None]:
        """The game after a line, and the label that is then in force."""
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
            cells.append((f"( {hole} )", " ".join(marks)))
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
        yield from _sides(game, notes)


class Shuffleboard(NamedTuple):
    game: ShuffleboardGame

    def help(self) -> Iterator[str]:
        yield "Type each frame from the far end back, like AH B3 A2: A or B, then 1, 2, 3,"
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
        for zone in (Zone.ONE, Zone.TWO, Zone.THREE, Zone.HANGER):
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
        yield from _sides(game, ["hammer" if game.hammer is side else "" for side in Side])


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


def _sides(game: Game, notes: list[str]) -> Iterator[str]:
    names = [plain(team) for team in game.teams]
    widest = max(map(width, names))
    for side in Side:
        name = pad(coloured(names[side], side, bold=True), widest)
        due = ">" if game.next is side else " "
        yield f"{due} {side}  {name}  {bold(f'{game.score[side]:>3}')}   {notes[side]}".rstrip()
    if game.hints:
        yield plain(" ".join(game.hints))
