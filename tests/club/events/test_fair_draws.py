"""Pool-mates, Swiss rematches, legs, and the numbers that people see."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from chalker.club.events import field, outcomes
from chalker.club.events.event import is_finished
from chalker.club.events.timing import timing
from tests.nights import after, arrives, beats, having, published, scored


def lines(event):
    """The pool places in the playoffs' first round, from the top of the bracket."""
    openers = (m for m in event.matches.values() if m.group != "pool" and m.round == 1)
    return [slot for m in openers if m.group != "losers" for slot in (m.a, m.b)]


@pytest.mark.parametrize("pools", range(2, 27))
def test_pool_mates_meet_as_late_as_they_can(pools):
    for advance in (2, 3, 4):
        slots = lines(published(4 * pools, "pools", pools=pools, advance=advance))
        line = {(slot.pool, slot.place): at for at, slot in enumerate(slots) if slot.pool}
        assert len(line) == pools * advance
        for pool in range(1, pools + 1):
            first, second = (line[pool, place] // (len(slots) // 2) for place in (1, 2))
            assert first != second
            places = [line[pool, place] for place in range(1, advance + 1)]
            assert all(a // 2 != b // 2 for a, b in combinations(places, 2))
            if pools in (2, 4, 8, 16) and advance == 4:
                assert len({at // (len(slots) // 4) for at in places}) == 4
        byes = sorted(slots[at ^ 1].place for at, slot in enumerate(slots) if not slot.pool)
        assert byes == sorted(place for _, place in line)[: len(byes)]


def swiss_pairs(size, rounds, lot):
    event = published(size, "swiss", rounds=rounds)
    while not is_finished(event):
        ready = having(event, "ready")
        done = [scored(event, n, lot.randrange(2), lot.randrange(20)).matches[n] for n in ready]
        event = outcomes.follow(event, event.with_matches(*done), 1)
    return Counter(frozenset(m.a.entrants + m.b.entrants) for m in event.matches.values())


@pytest.mark.parametrize("size", [*range(3, 15), 21, 24])
def test_swiss_has_no_rematch_or_second_bye_where_the_field_allows_none(size):
    most = size - 1 + size % 2
    for rounds in range(size // 2 + 1, most + 1) if size < 15 else [most]:
        for night in range(40 if size < 7 else 4):
            met = swiss_pairs(size, rounds, Random(f"{size} {rounds} {night}"))
            assert max(met.values()) == 1, (rounds, night)


def test_swiss_with_too_many_rounds_has_everyone_meet_before_any_rematch():
    for night in range(20):
        assert len(swiss_pairs(6, 7, Random(night))) == 15


def first_to_finish(event, boards, lot):
    """The rounds in the order that they are called, when any board may finish first."""
    playing, called = [], []
    while not is_finished(event):
        for waiting in event.queue:
            busy = {id for n in playing for id in sum(event.states[n].sides, ())}
            if len(playing) < boards and busy.isdisjoint(
                sum(event.states[waiting.number].sides, ())
            ):
                playing.append(waiting.number)
                called.append((event.matches[waiting.number], [*playing]))
        number = playing.pop(lot.randrange(len(playing)))
        event = outcomes.follow(event, scored(event, number, 0), len(called) + 1)
    return called


@pytest.mark.parametrize(("size", "format"), [(6, "round-robin"), (5, "round-robin"), (4, "pools")])
@pytest.mark.parametrize("boards", [2, 3])
def test_a_leg_ends_before_the_next_starts(size, format, boards):
    event, a_leg = published(size, format, legs=2), size - 1 + size % 2
    for night in range(10):
        called = first_to_finish(event, boards, Random(night))
        legs = [match.round > a_leg for match, _ in called if match.group != "final"]
        assert legs == sorted(legs)
        assert all(len({event.matches[n].round > a_leg for n in on}) == 1 for _, on in called)
    starts, _ = timing(event, boards, 0)
    table_matches = [m for m in event.matches.values() if m.group != "final"]
    first, second = (
        [starts[m.number] for m in table_matches if (m.round > a_leg) == later]
        for later in (False, True)
    )
    assert max(first) < min(second)


def test_neither_a_hold_nor_a_late_arrival_keeps_the_second_leg_waiting():
    event = beats(beats(published(3, "round-robin", legs=2), 1, 3), 2, 3)
    (last,) = event.queue
    assert len(event.with_matches(event.matches[last.number]._replace(held=True)).queue) == 3
    event, _ = arrives(beats(beats(event, 1, 2), 1, 3), 4)
    assert len(event.queue) == 8


def test_a_leavers_margins_count_only_in_an_event_that_began_that_way():
    event = after(beats(published(4, "round-robin"), 1, 4, 0), field.withdraw, "4")
    for result in ((1, 2, 19), (2, 3, 10), (3, 1, 15)):
        event = beats(event, *result)
    margins = [(row.entrant, row.wins, row.scored - row.conceded) for row in event.standings[0]]
    assert margins == [("2", 2, 9), ("1", 2, -4), ("3", 2, -5), ("4", 0, 0)]
    assert replace(event, counts_leavers=True).standings[0][0].entrant == "1"


@pytest.mark.parametrize("format", ["single", "double", "pools", "swiss"])
def test_the_numbers_that_people_see_have_no_gaps(format):
    for size in range(2, 21):
        event = published(size, format)
        for _ in range(2):
            labels = sorted(match.seen_as for match in event.matches.values() if match.seen_as)
            assert labels == list(range(1, len(labels) + 1))
            lot, played = Random(size), event
            while not is_finished(played):
                played = after(played, scored, having(played, "ready")[0], lot.randrange(2))
            assert all(played.matches[n].seen_as for n in having(played, "done"))
            assert not any(played.matches[n].seen_as for n in having(played, "bye"))
            if size > 2:
                event, _ = arrives(event, f"late {len(event.signups)}")
