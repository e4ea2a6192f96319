"""A game as a pad or a TV draws it. The browser works nothing out for itself."""

from ..calls import call_json
from ..game import Game, play_count
from ..plain import Json
from ..shuffleboard.frames import Verdict, Zone, worth
from ..shuffleboard.game import ShuffleboardGame, last_weights
from ..washers import throws as washers
from ..washers.game import WashersGame, lie_of
from ..words.plays import play_words
from ..words.rules_card import title_of

_VERDICTS = {
    Verdict.COUNTS: "counts",
    Verdict.BEHIND: "not ahead of the other side's best",
    Verdict.DEAD_HEAT: "in a dead heat",
    Verdict.SET_ASIDE: "set aside",
    Verdict.UNQUALIFIED: "not good enough to open the scoring",
}


def view(game: Game) -> Json:
    hints = game.hints
    common = {
        "sport": game.rules.sport,
        "title": title_of(game),
        "target": game.rules.target,
        "players": game.players,
        "teams": game.teams,
        "start": game.start,
        "first": game.first,
        "plays": play_count(game),
        "round": game.round_number,
        "end": game.end,
        "throwers": game.throwers,
        "next": game.next,
        "winner": game.winner,
        "score": game.score,
        "hints": hints,
        # The same without the names, for where a name already stands.
        "needs": [
            hint.removeprefix(f"{name} ").removeprefix("is ").rstrip(".")
            for hint, name in zip(hints, game.throwers, strict=False)
        ],
        "calls": [call_json(call) for call in game.calls],
        "undo": play_words(game) if game.last_play else None,
    }
    if isinstance(game, WashersGame):
        return common | {"washers": _washers(game)}
    assert isinstance(game, ShuffleboardGame)
    return common | {"table": _table(game)}


def _washers(game: WashersGame) -> Json:
    waiting, cancelled = game.stepped_off, game.cancelled
    answers = washers.answers(game.rules, lie_of(game), waiting) if waiting else ()
    return {
        "throws": game.rules.throws,
        "in_hand": game.in_hand,
        "on_board": game.on_board,
        "running": game.running,
        "provisional": game.provisional,
        "stepped_off": waiting,
        "holes": [
            {
                "value": hole,
                "washers": pair,
                "cancelled": cancelled[hole],
                "answer": hole in answers,
            }
            for hole, pair in game.in_holes.items()
        ],
    }


def _table(game: ShuffleboardGame) -> Json:
    rules = game.rules
    last = last_weights(game)
    return {
        "hammer": game.hammer,
        "weights": rules.weights,
        "ordered": rules.count == "ahead",
        "can_fail": rules.turns == "solo",
        "values": {zone: worth(rules, zone) for zone in Zone},
        "last": [
            {
                "side": weight.side,
                "zone": weight.zone,
                "counts": verdict is Verdict.COUNTS,
                "points": points,
                "why": _VERDICTS[verdict],
            }
            for weight, verdict, points in last
        ],
        "last_points": game.settled.points if game.settled else None,
    }


def plays_view(game: Game) -> list[Json]:
    """Every play, for choosing one to correct."""
    throws = isinstance(game, WashersGame)
    return [
        {
            "number": number,
            "round": after.undo().round_number,
            "side": after.undo().next if throws else None,
            "play": after.last_play,
            "words": play_words(after),
        }
        for number, after in enumerate(game.history, 1)
    ]
