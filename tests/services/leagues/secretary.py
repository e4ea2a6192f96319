"""A league in a test's hands, with its teams by name."""

from chalker.club.events.outcomes import Score
from chalker.club.leagues.scores import Typed
from chalker.services import access
from chalker.services.events import events, matches
from chalker.services.events import views as event_views
from chalker.services.leagues import fixtures, leagues, playoffs, reports, teams, views
from tests.leagues import make_league


def rosters(names, size=2, **details):
    """Ringers' players are Ringers 1, Ringers 2, and so on."""
    return {
        name: {"players": [f"{name} {n + 1}" for n in range(size)], **details} for name in names
    }


class Secretary:
    def __init__(self, tx, rosters, plan=None, venue=None, **settings):
        self.tx, self.id = tx, make_league(tx, rosters, **settings).row.id
        self.key = access.organiser_key(tx)
        details = {"plan": {"first": "2027-03-04", "legs": 1} | (plan or {})}
        self.do(leagues.edit, details | ({"venue": venue} if venue else {}))
        self.do(fixtures.make)
        self.teams = {team["name"]: team["id"] for team in self.view["teams"]}

    def do(self, service, *args, **more):
        return service(self.tx, self.key, self.id, *args, **more)

    def captain(self, team):
        """What a service takes first, with this team's captain's key."""
        return self.tx, self.do(teams.captains_key, self.teams[team]), self.id

    @property
    def view(self):
        return views.whole(self.tx, self.id)

    @property
    def fixtures(self):
        """Each as its number and its teams' names."""
        listed = self.view["fixtures"]
        return [(one["number"], one["home"]["name"], one["away"]["name"]) for one in listed]

    @property
    def champion(self):
        champion = views.the_table(self.tx, self.id)["champion"]
        return champion and champion["name"]

    def table(self, *columns, division=0):
        rows = views.the_table(self.tx, self.id)["tables"][division]["rows"]
        return [tuple(row[name] for name in ("name", *columns)) for row in rows]

    def play(self, scores, but=()):
        """Reports each open fixture. `scores` is given its teams in alphabetical order."""
        for one in self.view["fixtures"]:
            if one["status"] == "open" and one["number"] not in but:
                games = typed(scores, one["home"]["name"], one["away"]["name"])
                self.do(reports.report, one["number"], games)

    def seed(self, **wanted):
        event = self.do(playoffs.seed_event, playoffs.Wanted(**wanted))["id"]
        return Playoffs(self.tx, self.key, event)


def typed(scores, home, away):
    step = 1 if home < away else -1
    return [Typed(score=score[::step]) for score in scores(*sorted((home, away)))]


class Playoffs:
    def __init__(self, tx, key, id):
        self.at, self.id = (tx, key, id), id

    @property
    def view(self):
        return event_views.whole(*self.at)

    @property
    def seeds(self):
        return [one["name"] for one in self.view["entrants"]]

    def play(self, strongest_first, winning=(21, 10), games=1):
        """Gives the matches as they were played, the winner first."""
        events.publish(*self.at)
        names, played = {one["id"]: one["name"] for one in self.view["entrants"]}, []
        while queue := self.view["queue"]:
            sides = event_views.visible(*self.at).event.states[queue[0]].known_sides
            a, b = (names[side[0]] for side in sides)
            step = 1 if strongest_first.index(a) < strongest_first.index(b) else -1
            matches.enter_result(*self.at, queue[0], [Score(winning[::step])] * games)
            played.append((a, b)[::step])
        return played
