"""Starting and scoring a fixture's games, with a captain's link."""

from concurrent.futures import ThreadPoolExecutor

from tests.leagues import captains_keys, card, start_league
from tests.seasons import ok

ROSTERS = {"Ringers": ["Lu", "Mo"], "Leaners": ["Nan", "Oz"]}


def test_two_taps_give_one_game_and_a_replaced_link_reaches_none(api):
    league = start_league(api, ROSTERS, card=card(2, options={"target": "4"}))
    ok(api, "POST", f"{league}/fixtures")
    keys, start = captains_keys(api, league), f"{league}/fixtures/1/game"
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(lambda key: api.call("POST", start, key=key).json(), keys.values())
    assert one["id"] == other["id"]

    api.play(one, "A1", "AH")
    team = next(team for team in ok(api, "GET", league)["teams"] if team["name"] == "Ringers")
    ok(api, "POST", f"{league}/teams/{team['id']}/key")
    assert api.call("POST", start, key=keys["Ringers"]).status_code == 403
    assert api.call("POST", f"/api/games/{one['id']}/rematch", key=one["key"]).status_code == 403
    assert api.call("POST", start).status_code == 401

    api.play(api.call("POST", start, key=keys["Leaners"]).json(), "AH")
    fixture = ok(api, "GET", f"{league}/fixtures/1")
    assert (fixture["status"], fixture["won"], fixture["scored"]) == ("reported", [2, 0], [9, 0])
