"""Work grows with the job. These count bytes, rows and statements; the benchmarks take times."""

from contextlib import contextmanager

import pytest
from sqlalchemy import event as sql

from chalker.club.events.outcomes import Score
from chalker.services import access
from chalker.services.admin import boards
from chalker.services.events import entrants, loading, matches
from chalker.web.pages.events import panels
from chalker.web.pages.events.panels import drawn_panels
from tests.nights import after, having, numbered, scored
from tests.services.events.test_one_place import Desk


@pytest.fixture
def db(tmp_path):
    return str(tmp_path / "club.db")


@pytest.fixture
def tx(database):
    with database.write() as tx:
        yield tx


def field_of(tx, size, **settings):
    class Quick(Desk):
        def sign_up(self, names):
            given = [{"players": [name], "checked_in": True} for name in names]
            entrants.sign_up(*self.here, given)

    return Quick(tx, [numbered(size)], **settings)


def largest_panels(tx, size, settings):
    """In bytes, over the first few rounds, after which a bracket has only less to show."""
    id, sizes = field_of(tx, size, **settings).id, []
    for _ in range(4):
        sizes.append(len(drawn_panels(tx, id).body))
        stored = loading.load(tx, id)

        def a_round(event):
            played = (scored(event, n, 0).matches[n] for n in having(event, "ready"))
            return event.with_matches(*played)

        loading.save(tx, stored, after(stored.event, a_round))
    return max(sizes)


@pytest.mark.parametrize(
    ("size", "settings"),
    [
        (512, {"format": "double"}),
        (300, {"format": "double"}),
        (512, {"format": "single", "third_place": True}),
        (128, {"format": "swiss", "rounds": 2}),
        (128, {"format": "switch", "rounds": 2}),
        (64, {"format": "round-robin"}),
        (64, {"format": "pools", "playoffs": "double"}),
    ],
)
def test_the_tvs_panels_grow_with_the_field(tx, size, settings):
    small, large = (largest_panels(tx, one, settings) / one for one in (32, size))
    assert large < 1.25 * small


@contextmanager
def statements(tx):
    seen = []

    def note(_connection, _cursor, statement, *_):
        seen.append(statement)

    sql.listen(tx.connection, "before_cursor_execute", note)
    yield seen
    sql.remove(tx.connection, "before_cursor_execute", note)


def test_a_result_asks_no_more_of_the_database_among_many_events(tx):
    desk = field_of(tx, 8, format="round-robin")
    boards.add(tx, desk.key, "Porch", None)

    def asked(number):
        with statements(tx) as seen:
            matches.enter_result(*desk.here, number, [Score((21, 3))])
        return len(seen)

    few = asked(27)
    for number in range(70):
        Desk(tx, [f"Ann {number}", f"Bob {number}"], format="single")
    assert 0 < asked(28) <= few


def test_a_large_switch_doubles_changes_few_matches_for_one_player(tx):
    desk = field_of(tx, 63, format="switch", rounds=10)

    def changed(change):
        before = loading.load(tx, desk.id).event.matches
        change()
        now = loading.load(tx, desk.id).event.matches
        in_order = sorted(now.values(), key=lambda match: match.label)
        assert [match.label for match in in_order] == list(range(1, len(now) + 1))
        assert [match.round for match in in_order] == sorted(m.round for m in now.values())
        assert all(now[n][:5] == before[n][:5] for n in now.keys() & before.keys())
        assert len(now) == 160
        return len(now.keys() - before.keys())

    leaver = loading.load(tx, desk.id).event.entrants[0].id
    assert 10 <= changed(lambda: desk.sign_up(["Late"])) < 30
    assert 9 <= changed(lambda: desk.sign_up(["Later"])) < 30  # they may sit one out
    assert 9 <= changed(lambda: entrants.withdraw(*desk.here, leaver, True)) < 40


def test_tvs_that_ask_together_share_one_drawing(tx):
    id = field_of(tx, 8, format="single").id
    first = panels._drawn_once(tx, id)
    assert panels._drawn_once(tx, id) is first
    match = loading.load(tx, id).event.queue[0]
    matches.enter_result(tx, access.organiser_key(tx), id, match.number, [Score((21, 9))])
    assert panels._drawn_once(tx, id).body == drawn_panels(tx, id).body != first.body
