"""Seeded games under random house rules, beside the oracle: scores, refusals, calls and hints."""

import copy
import random
import re
from collections import Counter

import pytest

import chalker
from chalker.referee.washers import outlook, throws
from chalker.referee.washers.game import busts_of, lie_after, lie_of
from tests.referee.washers.oracle import SIDES, Round
from tests.referee.words.truths import truths

NAMES = ["box", "cup", "rim", "bar"]
NEARS = ["near=-", "near=A", "near=B", "near=AA", "near=BB", "near=AAA"]
EITHER = {
    "throws": [1, 2, 3, 4],
    "turns": ["in-a-row", "alternate"],
    "cancel": ["hole", "hole", "net", "none"],
    "order": ["last-in", "most-points", "leader", "most-gained"],
    "skunk": ["off", "off", 3, 7],
    "target": [7, 11],
}
EXACT = {
    "bust": ["subtract", "overage", "stay", 0, 5, "1+", "5+"],
    "bust-at": ["round", "throw", "throw-and-stop"],
    "step-off": [True, False],
    "tie": ["first", "play-on", 3],
    "floor": ["off", "off", 0, 4],
    "holes": [[1, 3, 5], [1, 2], [2, 1, 8]],
}
OR_MORE = {
    "bust": ["none"],
    "count": ["all", "ahead"],
    "closest": ["off", 1, 4, "1 each", "2 each"],
    "win-by": [1, 2, 3],
    "rounds": ["off", "off", 1, 3],
    "holes": [[5], [1, 3], [2, 5, 3], [1, -1, 2, 3], [-4, 2]],
}


def a_game(rng):
    while True:
        choices = EITHER | rng.choice([EXACT, OR_MORE])
        options = {key: rng.choice(values) for key, values in choices.items()}
        if rng.random() < 0.4:
            options["names"] = NAMES[: len(options["holes"])]
        if rng.random() < 0.3:
            options["outright"] = rng.sample(
                ["each", "alike", *options["holes"]], rng.randint(1, 2)
            )
        players = ("Ann", "Cy", "Ed")[: rng.randint(1, 3)], ("Bob", "Di")[: rng.randint(1, 2)]
        start = [rng.choice([0, options["target"] - rng.randint(1, 4)]) for _ in SIDES]
        try:
            return chalker.new_game(
                "washers-classic", players, options=options, start=start, first=rng.choice("AB")
            )
        except chalker.SetupError:
            continue


def a_play(oracle, rng):
    if oracle.waiting:
        return rng.choice(oracle.plays_allowed_when_waiting())
    holes = oracle.rules.holes
    parts = [str(rng.choice([0, 0, "x", *holes]))]
    for side in SIDES:
        knocked = sum(rng.random() < 0.2 for _ in range(oracle.lying[side]))
        parts += [f"{'AB'[side]}{rng.choice(holes)}" for _ in range(knocked)]
    rng.shuffle(parts)
    return "+".join(parts)


def opening(game):
    return Round(game.rules, game.score, "AB".index(game.next), game.round_number)


def check_refusals(game, oracle):
    allowed = oracle.plays_allowed_when_waiting() if oracle.waiting else ["0"]
    assert game.waits_for_near == oracle.waiting
    refusal = chalker.IllegalPlayError if game.rules.closest else chalker.NotationError
    for play in {"0", *NEARS} - set(allowed):
        with pytest.raises(refusal):
            game.play(play)


def with_drops(oracle, side, holes):
    tried = copy.copy(oracle)
    tried.washers, tried.falls, tried.been_on = list(map(copy.copy, oracle.washers)), [], set()
    for hole in holes:
        tried.drop(side, hole)
    return tried


def holes_in(rules, words):
    """The washers of `two 5s and a 1`, or of `the cup twice and the box`."""
    values = dict(zip(rules.names or map(str, rules.holes), rules.holes, strict=True))
    times = {"twice": 2, "two": 2, "three": 3, "four": 4}
    holes = []
    for part in re.split(", | and | or ", words):
        (hole,) = (values[word] for word in re.findall(r"\d+|[a-z]+", part) if word in values)
        holes += [hole] * next((times[word] for word in part.split() if word in times), 1)
    return holes


def check_hint(oracle, side, hint):
    rules, own, other = oracle.rules, oracle.running()[side], oracle.running()[1 - side]
    hint = hint.split(" ", 1)[1].rstrip(".")
    number = next(map(int, re.findall(r"\d+", hint)), None)
    answers = [h for h in rules.holes if 1 - side not in with_drops(oracle, side, [h]).on]

    def is_enough(total):
        return total - other >= rules.win_by and (rules.rounds or total >= rules.target)

    if "outright" in hint:
        assert oracle.outright() == (side if hint.startswith("wins") else 1 - side)
    elif "cancel" in hint:
        assert 1 - side in oracle.on
        if hint.startswith("needs the"):
            assert holes_in(rules, hint) == answers
        else:
            assert answers == (list(rules.holes) if "any hole" in hint else [])
    elif hint.startswith("is"):
        assert rules.bust != "none"
        assert own == (rules.target + number if "over" in hint else number) >= rules.target
    elif "stay" in hint:
        assert is_enough(own)
        assert (number or 1) == rules.win_by
    elif rules.bust == "none":
        assert is_enough(own + number)
        assert not is_enough(own + number - 1)
        assert ("to lead" in hint) == bool(rules.rounds)
    else:
        assert own + number == rules.target
        if way := re.search("(?:needs an? |: )(.*)", hint):
            holes = holes_in(rules, way[1])
            assert len(holes) <= oracle.hands[side]
            assert side in with_drops(oracle, side, holes).on


def check_game(game, rng, seen):
    oracle, busts = opening(game), []
    for _ in range(30):
        check_refusals(game, oracle)
        for side, hint in enumerate(game.hints):
            check_hint(oracle, side, hint)
        play = a_play(oracle, rng)
        game = game.play(play)
        oracle.play(play)
        seen.update(call.kind for call in game.calls)
        assert set(re.split(r"(?<=\.) ", " ".join(map(str, game.calls)))) <= truths(game)
        assert list(game.provisional) == oracle.score()
        busts += [bust.side for bust in oracle.busts_at_once]
        if oracle.due is not None:
            assert (game.next, game.settled) == ("AB"[oracle.due], None)
            pairs = game.score, game.running, game.in_hand, game.on_board
            expected = oracle.start, oracle.running(), oracle.hands, oracle.lying
            assert tuple(map(list, pairs)) == expected
            continue
        assert (list(game.score), list(game.settled.points)) == (oracle.score(), oracle.points())
        busts += [bust.side for bust in oracle.busts()]
        assert list(map("AB".index, busts_of(game))) == busts
        winner, reason = oracle.winner()
        if reason:
            assert (game.outcome, game.next) == (("AB"[winner], reason), None)
            seen[reason] += 1
            return
        oracle, busts = oracle.following(), []
        assert (game.winner, game.next) == (None, "AB"[oracle.first])


def test_the_referee_agrees_with_the_oracle():
    seen = Counter()
    for seed in range(500):
        rng = random.Random(seed)
        check_game(a_game(rng), rng, seen)
    rare = {"lifted", "shuts-out", "outranked", "nearest", "neither-outright", "cannot-cancel"}
    assert set(seen) >= {*chalker.Reason, *rare, "restart", "steps-on", "play-on"}


def ending(game, hands):
    """The round, with each side's washers thrown from the end of its list."""
    hands = [list(hand) for hand in hands]
    while not game.settled:
        if game.waits_for_near:
            game = game.play(throws.nears(game.rules, lie_of(game))[0])
        else:
            game = game.play(hands[game.next].pop())
    return game.settled, game.outcome, game.next


def test_order_changes_nothing_where_it_is_said_not_to_matter():
    rng, mattered = random.Random(1), Counter()
    for _ in range(400):
        game = a_game(rng)
        hands = [rng.choices([0, *game.rules.holes], k=game.rules.throws) for _ in SIDES]
        endings = {ending(game, [rng.sample(h, len(h)) for h in hands]) for _ in range(4)}
        mattered[outlook.order_can_matter(game.rules), len(endings) > 1] += 1
    assert set(mattered) == {(False, False), (True, False), (True, True)}


def played(rules, plays, start=(0, 0), **options):
    options = {key.replace("_", "-"): value for key, value in options.items()}
    game = chalker.new_game(f"washers-{rules}", ("Ann", "Bob"), options=options, start=start)
    for play in plays.split():
        game = game.play(play)
    return game


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (played("box", "cup"), "Ann makes the cup and is on 3."),
        (played("pit", "0 0 5 0"), "Bob misses. Whose washer is the closest?"),
        (
            played("pit", "5 0 0 0 B:near=B"),
            "Bob has the closest washer. That scores nothing against Ann's cup. "
            "Round 1: Ann 5, Bob 0. It is 5-0. Ann throws first, having had more points.",
        ),
        (
            played("pit", "3 0 5", holes=[3, 5]),
            "Bob drops a 5 and is on 5. That shuts out 3 points of Ann's. Ann is back on 0.",
        ),
        (
            played("classic", "5", (19, 0), bust="11+", bust_at="throw-and-stop"),
            "Ann drops a 5 and is on 24. Ann busts: 19 and 5 is over 21. "
            "The score goes to 11 plus the amount over: 14. "
            "Ann lifts 1 washer, and gives up the 2 in hand.",
        ),
        (
            played("stepoff", "5", (16, 0), cancel="none"),
            "Ann is on 21 and steps off. Bob cannot cancel, and has 3 washers to throw.",
        ),
        (
            played("classic", "0 0 0 A1+3", (20, 18), tie=11),
            "Bob knocks Ann's washer into the 1. Ann is on 21. Bob drops a 3 and is on 21. "
            "Both sides are on 21, and as it stands both restart from 11.",
        ),
        (
            played("box", "cup", outright="cup"),
            "Ann makes the cup and is on 3. "
            "Ann has a washer left in the cup, and as it stands wins outright.",
        ),
    ],
)
def test_calls_in_words(game, said):
    assert " ".join(map(str, game.calls)) == said


def test_a_bust_at_once_lifts_only_the_washers_that_are_left():
    game = played("classic", "3 0 0 3 5", (0, 19), bust=15, bust_at="throw")
    assert (game.in_holes[3], game.in_holes[5], game.running) == ((1, 1), (0, 0), (0, 15))
    assert lie_after(game.play("0")).lifted == (("B", 5),)
