"""Time limits on a server that was away, and the plays that come after them."""

import asyncio
from contextlib import suppress

import pytest

from chalker.club.events.model import EventError
from chalker.club.events.outcomes import Score
from chalker.host import stamps
from chalker.referee.errors import IllegalPlayError
from chalker.services import access, watch
from chalker.services.admin import boards
from chalker.services.events import clock, entrants, events, late_plays, matches, views
from chalker.services.games import games, scoring
from chalker.services.refusals import WrongKeyError
from chalker.services.watch import GRACE_SECONDS, Watch
from chalker.store import boards as stored_boards
from chalker.store import games as stored_games
from chalker.store import results, settings
from chalker.store.errors import StoreError
from chalker.web.runtime import chores
from tests.services.events.clocks import WATCHED, Clocks

AWAY = 25 * 60


class Night:
    """A knockout on one board, to 7, with a 20-minute limit. Ann meets Di, then Bob meets Cy."""

    def __init__(self, tx, best_of=1, publish=True, rules="knock-off"):
        self.tx, self.key = tx, access.organiser_key(tx)
        self.board = boards.add(tx, self.key, "Patio", None)
        stage = {"rules": rules, "options": {"target": 7}, "time_limit": 20}
        chosen = {"format": "single", "seeding": "hand"}
        chosen["stages"] = {"main": stage | {"best_of": best_of}}
        self.id = events.create(tx, self.key, "Friday", chosen)["id"]
        self.here = tx, self.key, self.id
        people = [{"players": [name], "checked_in": True} for name in ("Ann", "Bob", "Cy", "Di")]
        entrants.sign_up(*self.here, people)
        events.make_draw(*self.here, 1, None)
        if publish:
            events.publish(*self.here)

    @property
    def on_the_board(self):
        return stored_boards.every(self.tx)[0].game_id

    def send(self, game, kind, **body):
        version = stored_games.get(self.tx, game).version
        asked = scoring.Request(kind, stamps.new_id(), version, None, body)
        scoring.change(self.tx, self.board["key"], game, asked)

    def play(self, *frames):
        game = self.on_the_board
        for frame in frames:
            self.send(game, "play", play=frame)
        return game

    def late(self, game, *frames):
        taps = [{"kind": "play", "play": frame} for frame in frames]
        self.send(game, "unsent", taps=taps, place="before")

    def match(self, number=1):
        return views.one_match(self.tx, None, self.id, number)

    def result(self, watch):
        """Once the clock has had its turn."""
        if clock.needs_attention(self.tx, watch):
            clock.attend(self.tx, watch)
        return self.match()["result"]

    def rated(self, game):
        result = results.get(self.tx, game)
        return result and (tuple(result.score), result.winner)


@pytest.fixture
def clocks(monkeypatch):
    return Clocks(monkeypatch)


@pytest.fixture
def tx(database, clocks):
    with database.write() as tx:
        yield tx


def test_a_limit_that_was_watched_is_called_at_once_when_a_side_leads(tx, clocks):
    night, watch = Night(tx), Watch()
    night.play("A1")
    clocks.move(19 * 60, 19 * 60)
    clocks.run(tx, 58, watch)
    assert night.result(watch) is None
    night.play("B1")
    clocks.run(tx, 2, watch)
    assert not clock.needs_attention(tx, watch)
    night.play("B1")
    assert night.result(watch) == "Di won 2-1"
    assert night.match()["timed_out"]


BREAKS = {
    "a start": lambda tx, clocks, watch: watch.__init__(),
    "a sleep that stops the monotonic clock": lambda tx, clocks, watch: clocks.move(AWAY, 0),
    "a sleep that does not, or a stall": lambda tx, clocks, watch: clocks.move(10, 10),
    "a jump back": lambda tx, clocks, watch: clocks.move(-60, 0),
    "a lost database": lambda tx, clocks, watch: watch.lose(),
    "a loaded club": lambda tx, clocks, watch: settings.put(tx, "epoch", stamps.new_id()),
}


def test_after_any_break_pads_have_time_to_send_what_they_hold(tx, clocks):
    night, watch = Night(tx), Watch()
    night.play("A1")
    clocks.move(AWAY, AWAY)
    clocks.run(tx, GRACE_SECONDS, watch)
    for name, happen in BREAKS.items():
        assert clock.needs_attention(tx, watch), name
        happen(tx, clocks, watch)
        clock.attend(tx, watch)  # which was on its way already
        boards.remove(tx, night.key, boards.add(tx, night.key, name[:20], "washers")["id"])
        clocks.run(tx, GRACE_SECONDS - 2, watch)
        assert night.result(watch) is None, name
        clocks.run(tx, 2, watch)
    night.play("B3")
    assert night.result(watch) == "Di won 3-1"


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
def test_a_server_waits_for_the_pads_of_another_that_has_come_back(tx, clocks):
    night, one, other = Night(tx), Watch(), Watch()
    night.play("A1")
    clocks.move(AWAY, AWAY)
    clocks.run(tx, GRACE_SECONDS, one)
    assert clock.needs_attention(tx, one)
    other.look(tx)
    assert night.result(one) is None
    clocks.run(tx, GRACE_SECONDS - 2, one, other)
    assert night.result(one) is night.result(other) is None
    clocks.run(tx, 2, one, other)
    assert night.result(one) == "Ann won 1-0"


def test_the_chore_starts_watching_again_when_the_database_fails(tx, clocks, monkeypatch):
    night, began, seen = Night(tx), clocks.seconds + AWAY, {}
    night.play("A1")
    clocks.move(AWAY, AWAY)

    class Server:
        async def read(self, use, *args):
            return use(tx, *args)

        async def write(self, use, *args):
            if clocks.seconds - began == 20:
                raise StoreError("the database cannot be used")
            return use(tx, *args)

    async def sleep(seconds):
        seen[clocks.seconds - began] = night.match()["result"]
        if len(seen) == 40:
            raise asyncio.CancelledError
        clocks.move(seconds, seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    with suppress(asyncio.CancelledError):
        asyncio.run(chores._keep_time(Server()))
    assert min(at for at in seen if seen[at]) == 20 + watch.LOOK_SECONDS + GRACE_SECONDS


@pytest.mark.parametrize("jump", [AWAY, -AWAY])
def test_a_casual_game_loses_its_board_only_to_a_clock_that_watched(tx, clocks, jump):
    night, watch = Night(tx, publish=False), Watch()
    casual = games.start(tx, night.key, "knock-off", board=night.board["id"])["id"]
    clocks.run(tx, GRACE_SECONDS, watch)
    clocks.move(jump, 0)
    events.publish(*night.here)
    clocks.run(tx, GRACE_SECONDS - 2, watch)
    night.result(watch)
    assert night.on_the_board == casual
    clocks.run(tx, 2, watch)
    night.result(watch)
    assert night.match()["status"] == "called"


def test_a_skip_does_not_last_for_as_long_as_the_clock_was_set_back(tx, clocks):
    night = Night(tx)
    for number in (1, 2):
        matches.skip(*night.here, number)
    assert not clock.needs_attention(tx, WATCHED)
    clocks.move(-3600, 0)
    night.result(WATCHED)
    assert night.match()["status"] == "called"


def called_on_one_nil(tx, clocks):
    night = Night(tx)
    game = night.play("A1")
    clocks.move(AWAY, AWAY)
    assert night.result(WATCHED) == "Ann won 1-0"
    return night, game


def test_late_plays_turn_the_result_and_the_bracket_and_the_ratings(tx, clocks):
    night, game = called_on_one_nil(tx, clocks)
    night.late(game, "B3")
    assert (night.match()["result"], night.match()["timed_out"]) == ("Di won 3-1", True)
    assert (night.match(3)["names"][0], night.rated(game)) == ("Di", ((1, 3), 1))

    night.late(game, "AH", "A3")  # from a second phone, and enough to win
    assert (night.match()["result"], night.match()["timed_out"]) == ("Ann won 8-3", False)
    assert (night.match(3)["names"][0], night.rated(game)) == ("Ann", ((8, 3), 0))
    night.send(game, "undo")
    assert night.match()["status"] == "playing"


def test_late_plays_that_level_a_match_put_it_back_on_its_board(tx, clocks):
    night, game = called_on_one_nil(tx, clocks)
    night.late(game, "B1")
    assert (night.result(WATCHED), night.rated(game), night.on_the_board) == (None, None, game)
    assert night.match(2)["status"] == "ready"
    night.play("B2")
    assert (night.result(WATCHED), night.rated(game)) == ("Di won 3-1", ((1, 3), 1))


def test_a_whole_game_can_be_late_in_a_best_of_three(tx, clocks):
    night = Night(tx, best_of=3)
    night.play("AH", "A3")
    second = night.on_the_board
    clocks.move(AWAY, AWAY)
    assert night.result(WATCHED) == "Ann won 7-0"
    night.late(second, "BH", "B3")
    assert [game["winner"] for game in night.match()["games"]] == ["A", "B", None]
    night.play("B1")
    assert night.result(WATCHED) == "Di won 0-7, 7-0, 1-0"


@pytest.mark.parametrize(
    ("way", "result", "finalist"),
    [
        ({"bracket": "replay"}, "Di won 3-1", "Di"),
        ({"bracket": "stand"}, "Di won 3-1", "Ann"),
        ({"count": False}, "Ann won 1-0", "Ann"),
    ],
)
def test_once_a_later_match_has_begun_late_plays_wait_for_the_organiser(
    tx, clocks, way, result, finalist
):
    night, game = called_on_one_nil(tx, clocks)
    night.play("AH", "A3")
    night.play("A1")
    night.late(game, "B3")
    assert (night.match()["result"], night.match()["late_plays"]) == ("Ann won 1-0", True)
    with pytest.raises(WrongKeyError):
        late_plays.decide(tx, night.board["key"], night.id, 1, **way)
    assert late_plays.decide(*night.here, 1, preview=True)["dependents"] == [3]
    late_plays.decide(*night.here, 1, **way)
    assert (night.match()["result"], night.match(3)["names"][0]) == (result, finalist)
    with pytest.raises(EventError, match="no late plays"):
        late_plays.decide(*night.here, 1, **way)


def test_late_plays_do_not_overrule_the_organiser(tx, clocks):
    night, game = called_on_one_nil(tx, clocks)
    matches.enter_result(*night.here, 1, [Score((7, 5))])
    with pytest.raises(IllegalPlayError, match="ask the organiser"):
        night.late(game, "B3")


def test_time_waits_for_the_closest_washer_of_a_round_that_was_thrown(tx, clocks):
    night = Night(tx, rules="washers-pit")
    night.play("0", "0", "0", "0", "near=A")
    game = night.play("0", "0", "5", "0")  # Ann leads 1-0, but Di has a cup
    clocks.move(AWAY, AWAY)
    assert night.result(WATCHED) is None
    night.play("near=B")
    assert night.result(WATCHED)
    assert night.rated(game) == ((1, 6), 1)
