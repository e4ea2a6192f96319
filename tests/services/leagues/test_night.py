"""A fixture's games, typed and on a pad, and a league night on the club's boards."""

from datetime import UTC, datetime

import pytest

from chalker.club.leagues.model import Fixture, FixtureGame, LeagueError
from chalker.host import stamps
from chalker.referee.errors import IllegalPlayError
from chalker.services import access
from chalker.services.admin import boards
from chalker.services.events import clock, entrants, events
from chalker.services.games import games as casual
from chalker.services.games import scoring, watching
from chalker.services.leagues import games, leagues, loading, night
from chalker.services.players import mending, result_views
from chalker.services.refusals import ConflictError, WrongKeyError
from chalker.services.watch import Watch
from chalker.store import games as rows
from chalker.store import results
from tests.leagues import ROSTERS, card, make_league

TO_FOUR = {"options": {"target": "4"}}
WINS = {"home": "AH", "away": "BH"}


class Club:
    """Ringers v Leaners and Hangers v Sliders, and then Ringers v Hangers in the second slot."""

    def __init__(self, tx, boards_wanted=0, rosters=ROSTERS, **settings):
        stored = make_league(tx, rosters, **{"card": card(2, **TO_FOUR)} | settings)
        self.tx, self.key, self.id = tx, access.organiser_key(tx), stored.row.id
        self.here = tx, self.key, self.id
        a, b, c, d = (team.id for team in stored.league.teams)
        pairs = ((a, b, 1), (c, d, 1), (a, c, 2))
        fixtures = (
            Fixture(number, home, away, 1, slot, date="2026-03-05", time="19:00")
            for number, (home, away, slot) in enumerate(pairs, 1)
        )
        games.commit(tx, stored, stored.league.with_fixtures(*fixtures))
        for number in range(boards_wanted):
            boards.add(tx, self.key, f"Board {number + 1}", None)

    def fixture(self, number=1):
        return loading.load(self.tx, self.id).league.fixtures[number]

    def change(self, number=1, **facts):
        stored = loading.load(self.tx, self.id)
        changed = self.fixture(number)._replace(**facts)
        games.commit(self.tx, stored, stored.league.with_fixtures(changed))

    def typed(self, *scores):
        teams = loading.load(self.tx, self.id).league.teams[:2]
        players = tuple(tuple(member.player for member in team.roster) for team in teams)
        return tuple(FixtureGame(players=players, score=s, winner=int(s[1] > s[0])) for s in scores)

    def start(self, number=1):
        return games.start(*self.here, number)

    def send(self, id, kind, key=None, **body):
        row = rows.get(self.tx, id)
        request = scoring.Request(kind, stamps.new_id(), row.version, None, body)
        return scoring.change(self.tx, key or row.key, id, request)

    def win(self, number=1, side="home"):
        id = self.start(number)["id"]
        self.send(id, "play", play=WINS[side])
        return id

    def on_boards(self):
        shown = (board["game"] for board in watching.room(self.tx)["boards"])
        found = (rows.get(self.tx, id) if id else None for id in shown)
        return [row.caption if row and row.status == "playing" else None for row in found]

    def rated(self):
        return [(one.score, one.winner) for one in results.every(self.tx)]


@pytest.fixture
def tx(database):
    with database.write() as tx:
        yield tx


def test_typed_games_are_rated_at_the_fixtures_date_and_follow_corrections(tx):
    club = Club(tx)
    club.change(games=club.typed((4, 1), (2, 4)))
    assert club.rated() == [((4, 1), 0), ((2, 4), 1)]
    seven_in_chicago = datetime(2026, 3, 6, 1, tzinfo=UTC).timestamp() * 1000
    assert {one.at for one in results.every(tx)} == {seven_in_chicago}
    club.change(games=club.typed((0, 4), (2, 4)))
    club.change(date="2026-03-04")
    assert club.rated() == [((0, 4), 1), ((2, 4), 1)]
    assert {one.at for one in results.every(tx)} == {seven_in_chicago - 24 * stamps.HOUR}

    id = results.every(tx)[0].id
    assert result_views.whole(tx, id)["fixture"] == {"league": club.id, "number": 1}
    with pytest.raises(ConflictError, match="correct it in its league"):
        mending.remove(tx, club.key, id)

    forfeited, unnamed = FixtureGame(winner=0, forfeit=True), FixtureGame(score=(4, 0), winner=0)
    club.change(games=(forfeited._replace(players=club.typed((4, 0))[0].players), unnamed))
    assert club.rated() == []


def test_a_game_has_the_cards_rules_line_ups_netted_start_and_opener(tx):
    club = Club(tx, card=card(2, opens="away"), handicaps=True)
    stored = loading.load(tx, club.id)
    league = stored.league
    for team, handicap in zip(league.teams, (3, 5), strict=False):
        roster = tuple(member._replace(handicap=handicap) for member in team.roster)
        league = league.with_team(team._replace(roster=roster))
    games.commit(tx, stored, league)
    game = club.start()
    assert club.start()["id"] == game["id"]
    _, played = casual.load(tx, game["id"])
    assert played.players == (("Ann", "Bob"), ("Cy", "Di"))
    assert (played.rules.sport, played.start, played.first) == ("shuffleboard", (0, 2), "B")
    assert game["match"] is None
    title = "Game 1 of 2, Ringers vs Leaners"
    assert game["fixture"] == {"league": club.id, "number": 1, "title": title}


def test_winning_undoing_and_correcting_move_the_fixture(tx):
    club = Club(tx)
    first = club.win()
    second = casual.rematch(tx, rows.get(tx, first).key, first)["id"]
    club.send(first, "undo")
    assert rows.get(tx, second).status == "deleted"
    assert (club.start()["id"], club.rated()) == (first, [])
    club.win(side="away")
    last = club.win()
    assert (club.fixture().state, club.rated()) == ("reported", [((0, 4), 1), ((4, 0), 0)])
    with pytest.raises(ConflictError, match="no further game"):
        club.start()
    club.send(last, "undo")
    assert club.fixture().state == "open"
    club.win()
    club.change(state="stands")
    club.send(last, "correct", club.key, number=1, play="BH")
    assert (club.fixture().state, club.fixture().games[1].winner) == ("stands", 1)
    with pytest.raises(WrongKeyError, match="only the secretary"):
        club.send(last, "undo")


def test_a_typed_result_stops_a_game_in_play_and_counts_once(tx):
    club = Club(tx)
    first, second = club.win(), club.start()["id"]
    club.send(second, "play", play="A1")
    club.change(games=club.typed((4, 0), (1, 4)), state="reported")
    assert [game.live for game in club.fixture().games] == [True, False]
    assert (rows.get(tx, first).match, rows.get(tx, second).status) == (1, "stopped")
    assert sorted(club.rated()) == [((1, 4), 1), ((4, 0), 0)]
    with pytest.raises(IllegalPlayError, match="stopped by its league"):
        club.send(second, "play", play="AH")
    club.change(games=club.typed((3, 4), (1, 4)))
    assert sorted(club.rated()) == [((1, 4), 1), ((3, 4), 1)]


def test_a_line_up_that_comes_late_reaches_the_game(tx):
    rosters = ROSTERS | {"Ringers": ["Ann", "Bob", "Ida"]}
    club = Club(tx, 1, rosters)
    night.open_night(*club.here, [1])
    assert list(club.start()["view"]["teams"]) == ["Ringers", "Leaners"]
    (ann, bob, ida), away = club.typed((4, 0))[0].players

    def name(*home):
        first, second = club.fixture().games
        club.change(games=(first._replace(players=(home, away)), second))
        return club.start()

    assert name(ann, ida)["board"]["name"] == "Board 1"
    club.send(club.start()["id"], "play", play="A1")
    assert list(name(bob, ida)["view"]["teams"]) == ["Bob & Ida", "Cy & Di"]
    club.win()
    assert results.every(tx)[0].teams == ((bob, ida), away)


def test_fixtures_are_called_in_slot_order_and_keep_their_boards(tx):
    club = Club(tx, 3)
    assert night.view(tx, club.id)["nights"] == [{"title": "Thu 5 Mar", "fixtures": [1, 2, 3]}]
    night.open_night(*club.here, [1, 2, 3])
    first, second = "Ringers vs Leaners", "Hangers vs Sliders"
    assert club.on_boards() == [f"Game 1 of 2, {first}", f"Game 1 of 2, {second}", None]
    club.win(1), club.win(1), club.win(2, "away")
    assert club.on_boards() == [None, f"Game 2 of 2, {second}", None]
    last = club.win(2)
    assert club.on_boards() == ["Game 1 of 2, Ringers vs Hangers", None, None]
    assert not clock.needs_attention(tx, Watch())

    club.send(last, "undo")  # Hangers are back on their board, so they cannot be on another
    assert club.on_boards() == [None, f"Game 2 of 2, {second}", None]
    club.win(2)
    assert night.close_night(*club.here)["open"] is False
    assert club.on_boards() == [None] * 3


def test_a_night_shares_boards_and_players_with_an_event(tx):
    club = Club(tx, 2)
    night.open_night(*club.here, [1])
    settings = {"stages": {"main": {"rules": "knock-off"}}, "seeding": "hand"}
    event = events.create(tx, club.key, "Cup", settings)["id"]
    signups = [{"players": [name], "checked_in": True} for name in ("Ann", "Ed")]
    entrants.sign_up(tx, club.key, event, signups)
    events.make_draw(tx, club.key, event, 1, None)
    events.publish(tx, club.key, event)
    assert club.on_boards()[1] is None  # Ann is playing
    club.win(1), club.win(1)
    assert club.on_boards() == ["Final", None]
    night.open_night(*club.here, [2])
    assert club.on_boards() == ["Final", None]  # and so is Ed
    assert [one["board"] for one in night.view(tx, club.id)["called"]] == [None]


def test_a_deleted_league_frees_its_boards_and_keeps_what_was_played(tx):
    club = Club(tx, 1)
    night.open_night(*club.here, [1])
    first = club.win()
    leagues.remove(*club.here)
    assert (club.on_boards(), club.rated()) == ([None], [((4, 0), 0)])
    assert club.send(first, "undo")["fixture"]["number"] is None


def test_a_night_loses_what_is_postponed_or_moved_and_closes_when_all_stands(tx):
    club = Club(tx)
    with pytest.raises(LeagueError, match="no board for shuffleboard"):
        night.open_night(*club.here, [1])
    boards.add(tx, club.key, "Board 1", None)
    night.open_night(*club.here, [1, 2, 3])
    club.change(1, postponed=True)
    assert club.on_boards() == ["Game 1 of 2, Hangers vs Sliders"]
    club.change(2, date="2026-03-12")
    assert club.on_boards() == ["Game 1 of 2, Ringers vs Hangers"]
    club.change(3, forfeits=(1,), state="stands")
    assert (club.on_boards(), night.view(tx, club.id)["open"]) == ([None], False)
