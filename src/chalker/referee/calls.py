"""Calls: what the referee says after a play, as data. Each sport adds calls of its own."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, TypedDict

from .outcome import Reason
from .sides import A, Names, Pair, Side
from .words.phrases import score_text

WhyFirst = Literal[
    "last-in",
    "no-drop",
    "most-points",
    "level",
    "solo",
    "leader",
    "level-score",
    "most-gained",
    "level-gain",
]


@dataclass(frozen=True)
class Call:
    """`str(call)` is the sentence. `side` is whom it is about, and `names` are A's and B's.

    >>> (call,) = new_game("washers-classic", ("Ann", "Bob")).play("5").calls
    >>> call.kind, call.side, str(call)
    ('dropped', <Side.A: 'A'>, 'Ann drops a 5 and is on 5.')
    """

    side: Side | None
    names: Names

    @property
    def kind(self) -> str:
        """The call's type as a word: `steps-off` for StepsOff."""
        return _hyphenated(type(self).__name__)

    @property
    def _name(self) -> str:
        return self.names[self.side or A]

    @property
    def _other(self) -> str:
        return self.names[(self.side or A).other]


@cache
def _hyphenated(name: str) -> str:
    return "".join(f"-{c.lower()}" if c.isupper() else c for c in name)[1:]


class CallView(TypedDict):
    kind: str
    side: Side | None
    text: str


def call_view(call: Call) -> CallView:
    return {"kind": call.kind, "side": call.side, "text": str(call)}


@dataclass(frozen=True)
class ThrowsFirst(Call):
    """`earned_by` threw for `side` in the round just ended: in doubles, the opener's partner."""

    why: WhyFirst
    earned_by: str | None = None

    def __str__(self) -> str:
        had = "having had" if self.earned_by in (None, self._name) else f"as {self.earned_by} had"
        why = {
            "last-in": f"{had} the last washer in",
            "most-points": f"{had} more points",
            "no-drop": "as nothing dropped",
            "level": "as the points were equal",
            "leader": "being ahead"
            if self.earned_by in (None, self._name)
            else "as that side is ahead",
            "level-score": "as the scores are level",
            "most-gained": f"{had} the better round",
            "level-gain": "as neither side gained on the other",
            "solo": "as the order never changes",
        }
        return f"{self._name} throws first, {why[self.why]}."


@dataclass(frozen=True)
class PlayOn(Call):
    target: int
    score: Pair
    win_by: int

    def __str__(self) -> str:
        if self.score[0] == self.score[1]:
            return f"Level on {self.score[0]}, so play goes on."
        return f"A win needs a lead of {self.win_by}, so play goes on."


@dataclass(frozen=True)
class Wins(Call):
    side: Side
    reason: Reason
    score: Pair
    target: int
    doubles: bool
    played: str = ""  # how long the game took, like `9 frames`

    def __str__(self) -> str:
        score = score_text((self.score[self.side], self.score[self.side.other]))
        why = {
            Reason.EXACT: f"with exactly {self.target}",
            Reason.STEPPED_OFF: f"with {self._other} out of washers to cancel the {self.target}",
            Reason.ARRIVED_FIRST: f"for being on {self.target} first",
            Reason.REACHED: f"having reached {self.target}",
            Reason.HIGHER: f"with the higher score, as both reached {self.target}",
            Reason.SKUNK: "by a skunk",
            Reason.ROUNDS: f"with the lead after {self.played}",
            Reason.OUTRIGHT: "outright",
        }
        return f"{self._name} {'win' if self.doubles else 'wins'} {score}, {why[self.reason]}."
