"""What a game on screen holds beside the referee's game: its settings, and the frame in play."""

import json
from random import Random
from typing import Literal, NamedTuple, Self, TypedDict, cast

from ..referee.errors import IllegalPlayError, SetupError, listed, quoted
from ..referee.game import Game
from ..referee.rules import ShuffleboardRules, WashersRules
from ..referee.shuffleboard.frame_in_play import InPlay, after_throw, turns_left
from ..referee.shuffleboard.frames import Frame
from ..referee.sides import SIDES, Side
from .errors import NoOddsError
from .shuffleboard.moment import FrameSoFar, in_play
from .shuffleboard.sport import TableScene
from .shuffleboard.surface import USUAL_RESTITUTION, USUAL_WAX, Surface, Wax, friction_of
from .shuffleboard.thrown import Thrown, ThrownView, words
from .skill import USUAL_LEVEL, Level, grade_of
from .sports import sport_of
from .washers.aims import AWAY
from .washers.skill import graded, landing


class TableThrow(ThrownView):
    side: Side
    words: str
    clears: Literal["turn", "frame"] | None  # what it ended, after which the table is cleared


class WasherThrow(TypedDict):
    side: Side
    aim: str
    lands: int
    words: str


class _OnScreen(TypedDict):
    seed: int
    computer: Side | None
    levels: tuple[Level, Level]
    wax: Wax
    restitution: float
    throws: int
    joins: int
    due: Side | None


class VirtualTable(_OnScreen, TableScene):
    """A game of shuffleboard on screen."""

    last: TableThrow | None


class VirtualWashers(_OnScreen):
    """A game of washers on screen."""

    last: WasherThrow | None


VirtualView = VirtualTable | VirtualWashers


class Virtual(NamedTuple):
    seed: int
    computer: str | None = None
    levels: tuple[str, str] = (USUAL_LEVEL, USUAL_LEVEL)
    wax: str = USUAL_WAX
    restitution: float = USUAL_RESTITUTION
    throws: int = 0
    frame: FrameSoFar = (0, "-", "-")
    last: TableThrow | WasherThrow | None = None
    joins: int = 0  # how often a device has taken up an invitation

    @classmethod
    def from_text(cls, text: str) -> Self:
        held = json.loads(text)
        return cls(**held | {"levels": tuple(held["levels"]), "frame": tuple(held["frame"])})

    def to_text(self) -> str:
        return json.dumps(self._asdict(), separators=(",", ":"))

    def afresh(self, seed: int) -> "Virtual":
        return Virtual(
            seed, self.computer, self.levels, self.wax, self.restitution, joins=self.joins
        )

    def check(self, game: Game) -> None:
        for level in self.levels:
            grade_of(level)
        friction_of(self.wax)
        try:
            sport_of(game.rules).check_levels_hold()
        except NoOddsError as error:
            fault = "these rules cannot be played on screen"
            raise SetupError(
                f"{fault}: {error.message}", key=error.key, plain=f"{fault}: {error.plain}"
            ) from None
        self.view(game)  # which refuses a table that cannot be

    @property
    def luck(self) -> str:
        """The seed of the next throw."""
        return f"{self.seed} {self.throws}"

    def surface(self, game: Game) -> Surface:
        return Surface(cast(ShuffleboardRules, game.rules), friction_of(self.wax), self.restitution)

    def in_play(self, game: Game) -> InPlay:
        return in_play(game, self.frame)

    def due(self, game: Game) -> Side | None:
        return sport_of(game.rules).due(game, self.frame)

    def view(self, game: Game) -> VirtualView:
        shown = self._asdict() | {"due": self.due(game)}
        del shown["frame"]
        scene = sport_of(game.rules).scene(game, self.frame, self.wax, self.restitution)
        return cast(VirtualView, {**shown, **scene})


class Step(NamedTuple):
    """After a throw. `play` is for the referee, once a washer has landed or a frame is over."""

    virtual: Virtual
    play: str | None


def tossed(seed: int) -> Side:
    return SIDES[Random(f"{seed} toss").random() < 0.5]


def after_slide(game: Game, virtual: Virtual, thrown: Thrown) -> Step:
    rules = cast(ShuffleboardRules, game.rules)
    before = virtual.in_play(game)
    play = after_throw(rules, before, thrown.weights)
    later = turns_left(rules, play)
    turn_over = rules.turns == "solo" and later and later[0].side is not thrown.side
    last: TableThrow = {
        "side": thrown.side,
        "words": words(rules, thrown, game.throwers),
        "clears": "turn" if turn_over else None if later else "frame",
        **thrown.view(),
    }
    virtual = virtual._replace(throws=virtual.throws + 1, last=last)
    if not later:
        return Step(virtual._replace(frame=(0, "-", "-")), str(play.kept))
    frame = play.thrown, str(Frame(measured=play.table)), str(play.kept)
    return Step(virtual._replace(frame=frame), None)


def after_washer(game: Game, virtual: Virtual, aim: str) -> Step:
    rules, side = cast(WashersRules, game.rules), game.next
    assert side
    aims = {str(hole): hole for hole in rules.holes} | {AWAY: None}
    if aim not in aims:
        raise IllegalPlayError(f"cannot aim at {quoted(aim)}; use {listed(aims)}", key="aim")
    skill = graded(grade_of(virtual.levels[side]), len(rules.holes))
    lands = landing(skill, rules.holes, aims[aim], Random(virtual.luck).random())
    if aim == AWAY:
        deed = "throws it away"
    elif lands == aims[aim]:
        deed = f"goes for the {aim}, and gets it"
    else:
        deed = f"goes for the {aim}, and {f'drops into the {lands}' if lands else 'misses'}"
    last = WasherThrow(side=side, aim=aim, lands=lands, words=f"{game.throwers[side]} {deed}.")
    play = "x" if aim == AWAY else str(lands)
    return Step(virtual._replace(throws=virtual.throws + 1, last=last), play)
