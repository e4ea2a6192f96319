from itertools import permutations, product

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

import chalker
from chalker.referee.scoring.changes import apply
from chalker.referee.scoring.corrections import MisfitError
from chalker.referee.scoring.shortcuts import rest_missed, whole_round
from chalker.referee.scoring.stored import game_from, setup_of
from chalker.referee.washers.game import lie_of
from chalker.referee.washers.throws import nears
from chalker.referee.words.plays import play_words
from tests import strategies

any_game = st.sampled_from(list(chalker.RULE_SETS)).flatmap(strategies.games)


def played(plays, rules="washers-stepoff", **setup):
    return game_from(setup_of(chalker.new_game(rules, ("Ann", "Bob"), **setup)), plays)


def corrected(game, **change):
    return apply(game, "correct", change).game


def test_a_play_is_replaced_removed_or_inserted():
    game = played(["A3", "B2", "A1"], "knock-off")
    assert corrected(game, number=2, play="BH").score == (4, 4)
    assert corrected(game, number=1).plays == ("B2", "A1")
    assert corrected(game, number=3, play="-", insert=True).plays == ("A3", "B2", "-", "A1")
    for bad in ({"number": 0}, {"number": 4}, {"number": 1, "insert": True}):
        with pytest.raises(chalker.IllegalPlayError):
            corrected(game, **bad)


def test_each_way_of_fitting_later_throws():
    game = played("100000" + "500300")  # with a 3 for Bob, he would have opened round 2
    with pytest.raises(
        MisfitError, match="play 7 no longer fits: it would be Bob's throw"
    ) as asked:
        corrected(game, number=4, play="3")
    scores = {"keep-throwers": (6, 6), "keep-order": (4, 8), "drop": (1, 3)}
    assert {way: result.game.score for way, result in asked.value.ways.items()} == scores
    assert {way: corrected(game, number=4, play="3", way=way).score for way in scores} == scores


@pytest.mark.parametrize(
    ("game", "play", "why"),
    [
        (played(["A1", "B1"], "knock-off", start=(12, 0)), "A3", "the game is over"),
        (played(["0", "A1+0"]), "x", "would not be on the board"),
    ],
)
def test_plays_that_cannot_fit_are_only_dropped_when_asked(game, play, why):
    with pytest.raises(MisfitError, match=why) as asked:
        corrected(game, number=1, play=play)
    assert list(asked.value.ways) == ["drop"]
    mended = apply(game, "correct", {"number": 1, "play": play, "way": "drop"})
    assert mended.game.plays == (play,)
    assert f"Dropped 1 later play: {play_words(game)}." in mended.note


def test_names_start_and_first_thrower_are_mended():
    game = played("500100")
    mended, note = apply(game, "setup", {"players": [["Ana"], ["Bob"]], "start": [2, 0]})
    assert (mended.teams, mended.score) == (("Ana", "Bob"), (7, 1))
    assert note.startswith("Players were Ann vs Bob; now Ana vs Bob.")
    with pytest.raises(MisfitError):
        apply(game, "setup", {"first": "Bob"})
    assert apply(game, "setup", {"first": "Bob", "way": "keep-order"}).game.score == (1, 5)
    assert apply(game, "setup", {"first": "Bob", "way": "keep-throwers"}).game.score == (5, 1)


@given(any_game)
def test_a_stored_game_replays_and_changing_colours_mirrors_it(game):
    assert game_from(setup_of(game), game.plays) == game
    swapped = apply(game, "setup", {"swap": True}).game
    assert (swapped.score, swapped.teams) == (game.score[::-1], game.teams[::-1])
    assert apply(swapped, "setup", {"swap": True}).game == game


@pytest.mark.parametrize(
    ("game", "misses"),
    [
        (played("5"), 2),
        (played("000"), 3),  # Bob's turn ends with the round
        (played("0003"), 2),  # and does not run on into the next, which he opens
        (played("", options={"turns": "alternate"}), 1),
        (played("5", start=(16, 0)), 3),
    ],
)
def test_rest_missed_ends_one_turn(game, misses):
    assert rest_missed(game).plays == game.plays + ("0",) * misses


def ending(game, orders):
    """How the round ends, or None if it ends with a washer still to drop."""
    hands = dict(zip("AB", map(list, orders), strict=True))
    while not ((game := game.play(hands[game.next].pop(0))).settled or game.waits_for_near):
        pass
    return None if any(hands["A"] + hands["B"]) else outcomes(game)


def outcomes(game):
    """For each closest washer that the round could have."""
    ends = [game.play(str(near)) for near in nears(game.rules, lie_of(game))] or [game]
    return tuple((end.score, end.next, end.winner) for end in ends)


@given(
    st.sampled_from(["washers-classic", "washers-stepoff"]),
    strategies.washers_options.map(lambda o: o | {"holes": [1, 3, 5], "throws": 3, "target": 21}),
    st.tuples(*[st.integers(10, 20)] * 2),
    st.tuples(*[st.tuples(*[st.sampled_from([0, 0, 1, 3, 5])] * 3)] * 2),
)
@example("washers-stepoff", {}, (16, 0), ((5, 1, 0), (0, 0, 0)))
@example("washers-classic", {"turns": "alternate"}, (0, 0), ((5, 0, 0), (3, 0, 0)))
def test_a_whole_round_is_taken_exactly_when_every_order_ends_alike(rules, options, start, hands):
    try:
        game = chalker.new_game(rules, options=options, start=start)
    except chalker.SetupError:
        assume(False)
    endings = {ending(game, orders) for orders in product(*(set(permutations(h)) for h in hands))}
    holes = [{hole: hand.count(hole) for hole in hand if hole} for hand in hands]
    if len(endings) == 1 and None not in endings:
        after = whole_round(game, holes)
        assert {outcomes(after)} == endings
    else:
        with pytest.raises(chalker.IllegalPlayError, match="order of these throws matters"):
            whole_round(game, holes)


@pytest.mark.parametrize("counts", [{5: 4}, {5: -1}, {2: 1}])
def test_impossible_counts_are_refused(counts):
    with pytest.raises(chalker.IllegalPlayError):
        whole_round(played(""), [counts, {}])
