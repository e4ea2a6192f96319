"""What a game on screen holds beside the referee's game: its settings, and the frame in play."""

import json
from random import Random
from typing import NamedTuple, Self, cast

from ..referee.errors import IllegalPlayError, listed, quoted
from ..referee.game import Game
from ..referee.notation import read_frame
from ..referee.plain import Json
from ..referee.rules import ShuffleboardRules, WashersRules
from ..referee.shuffleboard.frame_in_play import (
    InPlay,
    after_throw,
    as_it_lies,
    in_hand,
    turns_left,
)
from ..referee.shuffleboard.frames import Frame, count
from ..referee.sides import SIDES, Side
from .shuffleboard.surface import USUAL_RESTITUTION, USUAL_WAX, Surface, friction_of, weights_json
from .shuffleboard.thrown import Thrown, words
from .skill import AWAY, USUAL_LEVEL, WashersSkill, grade_of, landing, level_skill


class Virtual(NamedTuple):
    seed: int
    computer: str | None = None
    levels: tuple[str, str] = (USUAL_LEVEL, USUAL_LEVEL)
    wax: str = USUAL_WAX
    restitution: float = USUAL_RESTITUTION
    throws: int = 0
    frame: tuple[int, str, str] = (0, "-", "-")  # an `InPlay`, with its weights as on a sheet
    last: Json | None = None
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
        if isinstance(game.rules, ShuffleboardRules):
            self.surface(game)

    @property
    def luck(self) -> str:
        """The seed of the next throw."""
        return f"{self.seed} {self.throws}"

    def surface(self, game: Game) -> Surface:
        return Surface(cast(ShuffleboardRules, game.rules), friction_of(self.wax), self.restitution)

    def in_play(self, game: Game) -> InPlay:
        thrown, table, kept = self.frame
        return InPlay(game.next or game.first, thrown, read_frame(table).measured, read_frame(kept))

    def due(self, game: Game) -> Side | None:
        if game.next and isinstance(game.rules, ShuffleboardRules):
            return turns_left(game.rules, self.in_play(game))[0].side
        return game.next

    def view(self, game: Game) -> Json:
        shown = self._asdict() | {"due": self.due(game)}
        del shown["frame"]
        rules = game.rules
        if isinstance(rules, WashersRules):
            return shown
        play = self.in_play(game)
        return shown | {
            "table": self.surface(game).as_json(),
            "weights": weights_json(play.table),
            "in_hand": in_hand(rules, play) if game.next else (0, 0),
            "at_once": turns_left(rules, play)[0].at_once if game.next else 0,
            "lying": count(rules, as_it_lies(rules, play)).points,
        }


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
    last = {
        "side": thrown.side,
        "words": words(rules, thrown, game.throwers),
        "clears": "turn" if turn_over else None if later else "frame",
        **thrown.as_json(),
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
    skill = cast(WashersSkill, level_skill(rules, virtual.levels[side]))
    lands = landing(skill, rules.holes, aims[aim], Random(virtual.luck).random())
    if aim == AWAY:
        deed = "throws it away"
    elif lands == aims[aim]:
        deed = f"goes for the {aim}, and gets it"
    else:
        deed = f"goes for the {aim}, and {f'drops into the {lands}' if lands else 'misses'}"
    last = {"side": side, "aim": aim, "lands": lands, "words": f"{game.throwers[side]} {deed}."}
    play = "x" if aim == AWAY else str(lands)
    return Step(virtual._replace(throws=virtual.throws + 1, last=last), play)
