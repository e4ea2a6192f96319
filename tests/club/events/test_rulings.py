"""Small events, worked by hand."""

import pytest

from chalker.club.events import field, outcomes
from chalker.club.events.event import is_finished
from chalker.club.events.model import EventError
from chalker.club.events.outcomes import DependentsError, Score
from chalker.club.events.placings import placings
from chalker.club.events.read_settings import read_settings
from chalker.club.events.timing import estimate
from tests.nights import after, arrives, beats, between, having, published, scored


def play(event, *results):
    for result in results:
        event = beats(event, *result)
    return event


def ready(event):
    return [" v ".join(sum(event.states[n].sides, ())) for n in having(event, "ready")]


def ranked(event, pool=0):
    return [(row.entrant, row.decided_by) for row in event.standings[pool]]


def places(event):
    return {one.entrant: one.place for one in placings(event)}


def test_byes_go_to_the_top_seeds_and_those_out_together_share_a_place():
    event = published(6)
    assert ready(event) == ["4 v 5", "3 v 6"]
    event = play(event, (4, 5), (6, 3), (1, 4), (6, 2), (6, 1))
    assert places(event) == {"6": 1, "1": 2, "2": 3, "4": 3, "3": 5, "5": 5}


def test_a_third_place_game_parts_the_losing_semi_finalists():
    event = play(published(4, third_place=True), (1, 4), (2, 3), (1, 2), (4, 3))
    assert places(event) == {"1": 1, "2": 2, "4": 3, "3": 4}


def test_the_reset_final_is_played_only_after_a_first_defeat():
    event = play(published(2, "double"), (1, 2))
    assert places(beats(event, 1, 2)) == {"1": 1, "2": 2}
    event = beats(event, 2, 1)
    assert not is_finished(event)
    assert places(beats(event, 2, 1)) == {"2": 1, "1": 2}
    event = beats(event, 1, 2)
    assert places(after(event, field.withdraw, "1")) == {"1": 1, "2": 2}


def test_three_who_are_level_are_parted_by_their_own_results():
    wins = [(3, 2), (3, 1), (2, 1), (3, 6), (2, 4), (2, 5), (1, 4, 0), (1, 5, 0), (1, 6, 0)]
    event = play(published(6, "round-robin"), *wins, (4, 3), (5, 3), (6, 2))
    assert [row.wins for row in event.standings[0][:3]] == [3, 3, 3]
    assert ranked(event)[:3] == [(id, "head-to-head") for id in "321"]


def test_a_circle_goes_to_the_next_tie_break_and_the_organiser_sets_the_order():
    circle = [(1, 2, 19), (2, 3, 0), (3, 1, 10)]
    event = play(published(3, "round-robin"), *circle)
    assert ranked(event) == [(id, "difference") for id in "213"]
    event = play(published(3, "round-robin", tie_breaks=["wins", "head-to-head"]), *circle)
    assert ranked(event) == [(id, "seed") for id in "123"]


def test_two_still_level_after_a_tie_break_go_back_to_head_to_head():
    event = play(published(3, "round-robin"), (1, 3, 16), (3, 2, 11), (2, 1, 6))
    assert [(row.scored - row.conceded) for row in event.standings[0]] == [5, 5, -10]
    assert ranked(event) == [("3", "head-to-head"), ("2", "head-to-head"), ("1", "difference")]


def test_leaving_does_not_reorder_the_others():
    circle = [(1, 2, 19), (2, 3, 0), (3, 1, 10)]
    event = play(published(3, "pools"), *circle)
    assert ready(after(event, field.withdraw, "3")) == ready(event) == ["2 v 1"]
    assert ready(after(event, field.withdraw, "2")) == ["1 v 3"]


def test_byes_and_forfeits_that_were_won_before_leaving_stand():
    event = after(play(published(6), (4, 5), (1, 4)), field.withdraw, "1")
    assert event.states[between(event, "1", "4")].status == "done"
    event = after(after(published(4, "round-robin"), field.withdraw, "4"), field.withdraw, "3")
    assert {row.entrant: row.wins for row in event.standings[0]} == {"1": 2, "2": 2, "3": 1, "4": 0}


def test_late_entrants_take_the_byes_and_then_play_in():
    event, how = arrives(published(3, "double"), 4)
    assert (how, ready(event)) == ("takes an open bye", ["1 v 4", "2 v 3"])
    event, _ = arrives(beats(event, 2, 3), 5)
    assert ready(event) == ["4 v 5"]
    with pytest.raises(EventError, match="too late"):
        arrives(play(event, (5, 4), (1, 5)), 6)


def test_late_entrants_in_tables():
    event, how = arrives(published(5, "swiss"), 6)
    assert (how, ready(event)[-1]) == ("takes the open bye", "5 v 6")
    assert arrives(event, 7)[1] == "joins the next round"
    assert len(arrives(published(4, "round-robin", legs=2), 5)[0].matches) == 20


def test_a_late_player_does_not_partner_someone_who_is_out():
    event = published(5, teams="blind")
    assert arrives(event, 6)[1] == "partners the player who was throwing both ends"
    event = published(7, teams="blind")
    alone = next(one.id for one in event.entrants if len(one.players) == 1)
    event, how = arrives(beats(event, event.entrants[0].id, alone), 8)
    assert how.startswith("throws both ends")


def test_switch_doubles_is_called_nearly_in_rounds():
    event = published(8, "switch")
    assert {waiting.round for waiting in event.queue} == {1, 2}


def test_a_late_correction_asks_and_follows_the_choice():
    event = play(published(4), (1, 4), (2, 3), (1, 2))
    with pytest.raises(DependentsError, match="match 3"):
        beats(event, 4, 1)
    stood = beats(event, 4, 1, choice="stand")
    assert (stood.states[1].winner, places(stood)["1"]) == (1, 1)
    replayed = beats(event, 4, 1, choice="replay")
    assert ready(replayed) == ["4 v 2"]
    assert replayed.matches[3].displaced == event.matches[3].games


def test_a_bracket_that_was_let_stand_stands_through_the_replay():
    event = play(published(4), (1, 4), (2, 3), (1, 2))
    event = beats(after(event, outcomes.replay, 1, choice="stand"), 4, 1)
    assert places(event)["1"] == 1


def test_letting_one_pool_stand_leaves_an_unfinished_pool_open():
    event = play(published(8, "pools", pools=4, advance=1), (1, 8), (4, 5), (1, 4))
    event = beats(event, 8, 1, choice="stand")
    assert ready(event) == ["2 v 7", "3 v 6"]
    assert ready(play(event, (7, 2), (6, 3))) == ["7 v 6"]


def test_a_best_of_three_needs_two_games_and_no_more():
    event = published(2, stages={"main": {"best_of": 3}})
    won = Score((21, 4))
    for scores, why in [([won], "needs 2 games"), ([won] * 3, "won after game 2")]:
        with pytest.raises(EventError, match=why):
            outcomes.enter_scores(event, 1, scores, 1, "test")


def test_a_new_handicap_does_not_bar_the_correction_of_an_old_score():
    event = published(3, "round-robin", stages={"main": {"rules": "knock-off"}})
    event = after(event, outcomes.enter_scores, 1, [Score((15, 3))], 1, "test")
    for signup in event.signups:
        event = field.set_handicap(event, signup, 8)
    assert after(event, outcomes.enter_scores, 1, [Score((3, 15))], 1, "test").states[1].winner
    with pytest.raises(EventError, match="began on 8"):
        scored(event, 2, 0, 3)


@pytest.mark.parametrize(
    ("format", "entrants", "boards", "matches", "minutes"),
    [
        ("single", 8, 4, 7, 45),
        ("single", 23, 1, 22, 330),
        ("double", 23, 1, 44, 660),
        ("round-robin", 6, 3, 15, 75),
        ("pools", 8, 4, 15, 75),
        ("swiss", 8, 2, 12, 90),
    ],
)
def test_estimates(format, entrants, boards, matches, minutes):
    assert estimate(read_settings({"format": format}), entrants, boards) == (matches, minutes)
