"""What `chalker play` does with each line that is typed."""

from .. import Game, Side, WashersGame
from ..referee.errors import NotationError, listed, nearest, quoted
from ..referee.sheet.header import COMMENT
from ..referee.sheet.plays import Throws
from ..referee.words.rules_card import card_of
from .board import board
from .card import card, heading
from .rules import card_lines
from .saved_game import SavedGame
from .terminal import bold, faint, plain, say

COMMAND_WORDS = ("undo", "card", "rules", "help", "quit")
_COMMANDS = "undo takes back the last play. Also: card, rules, help, quit."


class Scorer:
    def __init__(self, saved: SavedGame, as_a_sheet: bool) -> None:
        self.saved = saved
        self._as_a_sheet = as_a_sheet  # a label then holds until the next, across lines
        self._label: Side | None = None

    @property
    def game(self) -> Game:
        return self.saved.game

    def greet(self) -> None:
        saving = plain(f"Saving to {self.saved.path}")
        say("", *heading(self.game), *map(faint, [saving, *self._help()]))
        self._show(self.game.history[-1:])

    def prompt(self) -> str:
        game = self.game
        if game.next is None:
            return "Enter to finish, or undo> "
        if game.rules.by_throw:
            return f"{plain(game.throwers[game.next])} throws> "
        return f"Frame {game.round_number}> "

    def take(self, line: str) -> bool:
        """Acts on a line, all of it or none. False means stop."""
        match COMMENT.split(line, maxsplit=1)[0].strip().lower():
            case "":
                pass
            case "q" | "quit" | "exit":
                return False
            case "u" | "undo":
                self._undo()
            case "?" | "help":
                say(*self._help())
            case "card":
                say(*card(self.game))
            case "rules":
                say(*card_lines(card_of(self.game)))
            case typed if ":" not in typed and (
                command := nearest(typed, COMMAND_WORDS, cutoff=0.7)
            ):
                raise NotationError(f"no command {quoted(typed)}; did you mean '{command}'?")
            case _:
                self._play(line)
        return True

    def _play(self, line: str) -> None:
        before = self.game
        if isinstance(before, WashersGame):
            plays = Throws(before)
            plays.label = self._label
            plays.read(line)
            after: Game = plays.game
            self._label = plays.label if self._as_a_sheet else None
        else:
            after = before.play(COMMENT.split(line, maxsplit=1)[0])
        self.saved.save(after)
        self._show(after.history[len(before.history) :])

    def _undo(self) -> None:
        last, before = self.game.last_play, self.game.undo()
        self.saved.save(before)
        self._label = None
        assert before.next
        whose = f"frame {before.round_number}:"
        if before.rules.by_throw:
            whose = f"{plain(before.throwers[before.next])}'s"
        say("", bold(f"Took back {whose} {last}"))
        self._show(())

    def _show(self, played: tuple[Game, ...]) -> None:
        calls = [bold(plain(call)) for game in played for call in game.calls]
        say(*([""] if calls else []), *calls, "", *board(self.game))

    def _help(self) -> list[str]:
        game = self.game
        if not isinstance(game, WashersGame):
            how = "Type each frame from the far end back, like AH B3 A2: A or B, then 1, 2, 3,"
            more = "H (hanger) or C (corner). A3=B3 is a dead heat, and - an empty table."
            solo = ["AX means that A's turn failed."] if game.rules.turns == "solo" else []
            return [how, more, *solo, _COMMANDS]
        holes = game.rules.holes
        return [
            f"Type each throw: {listed(holes)}, 0 for a miss, x for off the board or a foul.",
            f"0+B{holes[-1]} is a miss that knocks a washer of B's into the {holes[-1]}.",
            _COMMANDS,
        ]
