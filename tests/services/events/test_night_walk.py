"""A random walk through two events that share boards and players, checked after every step."""

import os
import random
from collections import Counter

from sqlalchemy import select

from chalker.club.events import outcomes
from chalker.club.events.outcomes import Score
from chalker.club.events.states import OPEN
from chalker.host import stamps
from chalker.referee.errors import ChalkerError
from chalker.services import access
from chalker.services.admin import boards
from chalker.services.events import clock, entrants, events, late_plays, loading, matches, views
from chalker.services.games import games, scoring
from chalker.store import boards as stored_boards
from chalker.store import events as stored_events
from chalker.store import games as stored_games
from chalker.store.errors import StoreError
from chalker.store.tables.games import games as games_table
from chalker.store.tables.players import results
from tests.services.events.clocks import WATCHED

WALKS = int(os.environ.get("CHALKER_TEST_EXAMPLES", "3"))
FORMATS = ["double", "pools", "swiss", "switch", "single", "round-robin"]
NAMES = [f"Player {n}" for n in range(12)]
# A hanger wins a game, and a frame of one point only begins it.
RULES = {"rules": "knock-off", "options": {"target": 4}, "time_limit": 20}


class Walk:
    def __init__(self, tx, seed):
        self.lot, self.key = random.Random(seed), access.organiser_key(tx)
        self.events = [self.begin(tx, FORMATS[(2 * seed + n) % 6]) for n in range(2)]

    def begin(self, tx, format):
        settings = {
            "format": format,
            "seeding": "hand",
            "teams": "singles" if format == "switch" else self.lot.choice(["singles", "blind"]),
            "stages": {"main": RULES | {"best_of": self.lot.choice([1, 1, 3])}},
        }
        id = events.create(tx, self.key, format, settings)["id"]
        names = self.lot.sample(NAMES, self.lot.randint(5, 9))
        entrants.sign_up(tx, self.key, id, [{"players": [n], "checked_in": True} for n in names])
        events.make_draw(tx, self.key, id, 1, None)
        events.publish(tx, self.key, id)
        return id

    def steps(self, tx):
        """What could be tried now, with how often."""
        lot, key = self.lot, self.key
        event = loading.load(tx, id := lot.choice(self.events)).event
        due = [n for n, state in event.states.items() if state.status not in ("waiting", "bye")]
        begun = [n for n, state in event.states.items() if state.status == "playing"]
        number, who = lot.choice(lot.choice([due, begun]) or due or [1]), lot.choice(event.entrants)
        here, board = (tx, key, id), lot.choice(every := stored_boards.every(tx))
        way = {"preview": lot.random() < 0.1, "bracket": lot.choice([None, "stand", "replay"])}
        scores = [Score(lot.choice([(4, 1), (2, 4)]))] * lot.choice([1, 1, 2])
        live = [game.id for match in event.matches.values() for game in match.games if game.live]
        earlier, name = lot.choice(live or ["none"]), lot.choice(NAMES)
        frame = lot.choice(["AH", "BH", "A1", "B1"])

        cut = [one for one in event.matches.values() if one.cut_short] or [event.matches[1]]
        timed, late = lot.choice(cut), {"taps": [{"kind": "play", "play": frame}], "place": "after"}

        def tap(game, kind, **body):
            version, asked = games.load(tx, game)[0].version, way["bracket"]
            scoring.change(
                tx, key, game, scoring.Request(kind, stamps.new_id(), version, None, body, asked)
            )

        def rule(change, *args):
            matches.decide(*here, lambda now: change(now, number, *args), **way)

        return {
            "play": (30, lambda: tap(board.game_id or "none", "play", play=frame)),
            "late play": (4, lambda: tap(earlier, "play", play=frame)),
            "after time": (8, lambda: tap(timed.cut_short or "none", "unsent", **late)),
            "count them": (4, lambda: late_plays.decide(*here, timed.number, **way)),
            "undo": (10, lambda: tap(earlier, "undo")),
            "correct": (3, lambda: tap(earlier, "correct", number=1, play=frame, way="drop")),
            "result": (8, lambda: matches.enter_result(*here, number, scores, **way)),
            "forfeit": (2, lambda: rule(outcomes.forfeit, lot.choice([[0], [1], [0, 1]]))),
            "void": (1, lambda: rule(outcomes.void)),
            "replay": (2, lambda: rule(outcomes.replay)),
            "time": (2, lambda: matches.call_time(*here, number)),
            "hold": (4, lambda: matches.hold(*here, number, lot.random() < 0.4)),
            "skip": (2, lambda: matches.skip(*here, number)),
            "move": (4, lambda: matches.move(*here, number, board.id)),
            "pause": (2, lambda: events.pause(*here, lot.random() < 0.3)),
            "leave": (3, lambda: entrants.withdraw(*here, who.id, lot.random() < 0.3, **way)),
            "swap": (2, lambda: entrants.swap(*here, who.players[0], name, lot.random() < 0.5)),
            "handicap": (1, lambda: entrants.edit(*here, who.id, lot.randrange(2), None)),
            "arrive": (
                2,
                lambda: entrants.sign_up(*here, [{"players": [name], "checked_in": True}]),
            ),
            "add board": (1, lambda: boards.add(tx, key, stamps.new_id(), None)),
            "remove board": (len(every) > 2, lambda: boards.remove(tx, key, board.id)),
            "casual": (1, lambda: games.start(tx, key, "knock-off", board=board.id)),
            "clock": (3, lambda: clock.attend(tx, WATCHED)),
        }


def check(tx, walk):
    showing = {board.id: board.game_id for board in stored_boards.every(tx)}
    rated = set(tx.execute(select(results.c.id)).scalars())
    on_boards, playing, live = [], [], set()
    for id in walk.events:
        event = loading.load(tx, id).event
        reloaded = loading.read(tx, stored_events.get(tx, id))
        assert (reloaded, reloaded.states) == (event, event.states)
        shown = views.whole(tx, None, id)
        winners = [{0: "A", 1: "B"}.get(state.winner) for state in event.states.values()]
        assert [match["winner"] for match in shown["matches"]] == winners
        for number, state in event.states.items():
            match = event.matches[number]
            unfinished = [game for game in match.games if game.winner is None]
            assert not state.displaced
            assert len(unfinished) <= (state.status in OPEN)
            if match.board:
                assert [showing[match.board]] == [game.id for game in unfinished]
                on_boards.append(match.board)
                playing += event.players(sum(state.sides, ()))
            for game in match.games:
                assert (game.id in rated) == (game.winner is not None)
                if game.live:
                    row = stored_games.get(tx, game.id)
                    assert row.status == ("playing" if game.winner is None else "finished")
                    assert bool(row.plays) == (game.begun is not None)
                    live.add(game.id)
            assert all(game.id in rated for game in match.displaced)
    assert len(set(on_boards)) == len(on_boards)
    assert len(set(playing)) == len(playing)
    attached = select(games_table.c.id).where(
        games_table.c.match.is_not(None), games_table.c.event_id.in_(walk.events)
    )
    assert set(tx.execute(attached).scalars()) == live


def test_the_night_stays_in_order_whatever_is_done(database, monkeypatch):
    now, done = [stamps.millis()], Counter()
    monkeypatch.setattr(stamps, "millis", lambda: now[0])
    # Short ids break ties, so they are seeded. Long ones name what is cached, so they are not.
    ids, new_id = random.Random(0), stamps.new_id
    monkeypatch.setattr(
        stamps, "new_id", lambda n=14: ids.randbytes(4).hex() if n < 14 else new_id()
    )
    with database.write() as tx:
        for name in "ABC":
            boards.add(tx, access.organiser_key(tx), name, None)
    for seed in range(WALKS):
        with database.write() as tx:
            walk = Walk(tx, seed)
        for step in range(150):
            now[0] += walk.lot.randrange(stamps.MINUTE)
            try:
                with database.write() as tx:
                    steps = walk.steps(tx)
                    (name,) = walk.lot.choices(list(steps), [one[0] for one in steps.values()])
                    steps[name][1]()
            except StoreError:
                raise
            except ChalkerError:
                continue
            print(seed, step, name)
            done[name] += 1
            with database.write() as tx:
                check(tx, walk)
                clock.attend(tx, WATCHED)
                assert not clock.needs_attention(tx, WATCHED), "the boards never come to rest"
        with database.write() as tx:
            for id in walk.events:
                events.delete(tx, walk.key, id)
    print(done)
    assert len(done) > 15
