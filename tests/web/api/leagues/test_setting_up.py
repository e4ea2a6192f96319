"""Setting a league up through the API."""

from tests.leagues import captains_keys, start_league
from tests.seasons import ok
from tests.servers import ORGANISER


def test_only_what_is_given_changes_and_only_for_the_secretary(api):
    rosters = {"Ringers": {"players": [{"name": "Setup Ann", "handicap": 3}]}, "Leaners": []}
    league = start_league(api, rosters, points={"game": 1}, card=[{"options": {"target": 15}}])
    before = ok(api, "GET", league)
    team = f"{league}/teams/{before['teams'][0]['id']}"
    captain = captains_keys(api, league)["Ringers"]
    for method, path, body in [
        ("POST", "/api/leagues", {"name": "Mine"}),
        ("PATCH", league, {"name": "Mine"}),
        ("DELETE", league, None),
        ("POST", f"{league}/next", {"name": "Mine"}),
        ("POST", f"{league}/teams", {"teams": [{"name": "Mine"}]}),
        ("POST", f"{league}/team-list", None),
        ("POST", f"{league}/penalties", {"team": "x", "points": 1, "why": "Late"}),
        ("PATCH", team, {"name": "Mine"}),
        ("DELETE", team, None),
        ("GET", f"{team}/key", None),
        ("POST", f"{team}/key", None),
    ]:
        assert api.call(method, path, body, captain).status_code == 403, path

    for body, field in [
        ({"settings": {"zone": "Chicago"}}, "zone"),
        ({"settings": {"card": [{}, {}], "best_of": True}}, "card"),
        ({"settings": {"card": [{}, {"rules": "washers-box"}]}}, "card"),
        ({"plan": {"first": "4/3/2027"}}, "first"),
        ({"plan": {"firsts": {"East": "2027-03-04"}}}, "firsts"),
    ]:
        assert api.call("PATCH", league, body, ORGANISER).json()["field"] == field
    twice = {"teams": [{"name": "Hangers"}, {"name": "hangers"}]}
    assert api.call("POST", f"{league}/teams", twice, ORGANISER).status_code == 422
    assert ok(api, "GET", league) == before

    ok(api, "PATCH", league, {"settings": {"points": {"win": 3}}})
    after = ok(api, "PATCH", team, {"players": ["Setup Ann"], "captain": "Setup Bob"})
    assert after["settings"]["points"] == {"game": 1, "win": 3, "draw": 1, "loss": 0, "forfeit": 0}
    assert [one["target"] for one in after["card"]] == [15]
    assert [one["handicap"] for one in after["teams"][0]["roster"]] == [3, 0]
    ok(api, "DELETE", league)
    assert api.call("GET", league).status_code == 404
