"""What `chalker play` does with each line that is typed."""

from .. import Game, Side
from ..referee.errors import NotationError, nearest, quoted
from ..referee.sheet.header import COMMENT
from ..referee.words.rules_card import card_of
from .card import card, heading
from .rules import card_lines
from .saved_game import SavedGame
from .sports import sport_of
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
        return sport_of(game).prompt(plain(game.throwers[game.next]))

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
        after, label = sport_of(before).after(line, self._label)
        self._label = label if self._as_a_sheet else None
        self.saved.save(after)
        self._show(after.history[len(before.history) :])

    def _undo(self) -> None:
        last, before = self.game.last_play, self.game.undo()
        self.saved.save(before)
        self._label = None
        assert before.next
        whose = sport_of(before).whose(plain(before.throwers[before.next]))
        say("", bold(f"Took back {whose} {last}"))
        self._show(())

    def _show(self, played: tuple[Game, ...]) -> None:
        calls = [bold(plain(call)) for game in played for call in game.calls]
        say(*([""] if calls else []), *calls, "", *sport_of(self.game).board())

    def _help(self) -> list[str]:
        return [*sport_of(self.game).help(), _COMMANDS]
