"""Making a league for a test, through the services or through the API."""

from chalker.services import access
from chalker.services.leagues import leagues, loading, teams
from tests.seasons import ok

ROSTERS = {
    "Ringers": ["Ann", "Bob"],
    "Leaners": ["Cy", "Di"],
    "Hangers": ["Ed", "Flo"],
    "Sliders": ["Gus", "Hal"],
}


def card(games=3, **game):
    """That many games alike: doubles at Knock Off, unless `game` says otherwise."""
    usual = {"rules": "knock-off", "options": {}, "fewest": 2, "most": 2, "opens": "toss"}
    return [usual | game] * games


def team_details(rosters):
    """From each team's name to its players, or to all of its details."""
    return [
        {"name": name} | (one if isinstance(one, dict) else {"players": one})
        for name, one in rosters.items()
    ]


def make_league(tx, rosters=ROSTERS, name="Thursday league", **settings):
    """It is `Stored`, and has no fixtures yet."""
    key = access.organiser_key(tx) or access.replace_organiser_key(tx)
    id = leagues.create(tx, key, name, {"settings": {"zone": "America/Chicago"} | settings})
    teams.add(tx, key, id, team_details(rosters))
    return loading.load(tx, id)


def start_league(server, rosters=ROSTERS, name="Thursday league", **settings):
    """Its path in the API. It has no fixtures yet."""
    body = {"name": name, "settings": {"zone": "America/Chicago"} | settings}
    path = f"/api/leagues/{ok(server, 'POST', '/api/leagues', body)['id']}"
    ok(server, "POST", f"{path}/teams", {"teams": team_details(rosters)})
    return path


def captains_keys(server, league):
    """By each team's name."""
    return {
        team["name"]: ok(server, "GET", f"{league}/teams/{team['id']}/key")["key"]
        for team in ok(server, "GET", league)["teams"]
    }
