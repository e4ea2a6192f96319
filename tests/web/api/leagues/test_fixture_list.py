import pytest

from tests.leagues import ROSTERS, captains_keys, start_league
from tests.seasons import ok
from tests.servers import ORGANISER

WON = {"games": [{"score": [21, 9]}] * 3}


@pytest.fixture
def server(on_sqlite):
    return on_sqlite


def made(server, rosters=ROSTERS, **plan):
    league = start_league(server, rosters)
    ok(server, "PATCH", league, {"plan": {"first": "2127-03-06"} | plan})
    return league, ok(server, "POST", f"{league}/fixtures")


def fixture(server, league, number):
    return ok(server, "GET", f"{league}/fixtures/{number}")


def refusal(server, method, path, body=None):
    answer = server.call(method, path, body, ORGANISER)
    assert 400 <= answer.status_code < 500
    return answer.json()["detail"]


def points(server, league):
    (table,) = ok(server, "GET", f"{league}/table")["tables"]
    return {row["name"]: row["points"] for row in table["rows"]}


def test_a_postponed_fixture_is_moved_and_its_clashes_are_shown(api):
    league, view = made(api)
    assert [one["week"] for one in view["fixtures"]] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
    first, route = view["fixtures"][0], f"{league}/fixtures/1"
    ok(api, "PATCH", route, {"postponed": True})
    assert fixture(api, league, 1)["postponed"]
    assert ok(api, "PATCH", route, {"date": "2127-03-13"})["clashes"] == [
        f"{first[side]['name']} has another fixture at that time" for side in ("home", "away")
    ]
    assert [one["fixture"] for one in ok(api, "GET", f"{league}/clashes")["clashes"]] == [1, 3, 4]
    assert ok(api, "PATCH", route, {"time": "20:29"})["clashes"]
    assert ok(api, "PATCH", route, {"time": "20:30", "swap": True})["clashes"] == []
    now = fixture(api, league, 1)
    assert (now["week"], now["postponed"], now["home"]) == (2, False, first["away"])


def test_fixtures_are_added_and_removed_but_not_once_they_are_played(server):
    league, view = made(server)
    home, away = (team["id"] for team in view["teams"][:2])
    assert ok(server, "POST", f"{league}/extra-fixtures", {"home": home, "away": away}) == {
        "number": 13,
        "clashes": [],
    }
    assert fixture(server, league, 13)["date"] == "2127-04-17"
    assert "itself" in refusal(
        server, "POST", f"{league}/extra-fixtures", {"home": home, "away": home}
    )
    assert server.call("DELETE", f"{league}/fixtures/13", key=ORGANISER).status_code == 204
    ok(server, "POST", f"{league}/fixtures/1/result", WON)
    assert "begun" in refusal(server, "DELETE", f"{league}/fixtures/1")
    assert "begun" in refusal(server, "PATCH", f"{league}/fixtures/1", {"swap": True})
    assert "begun" in refusal(server, "POST", f"{league}/fixtures")
    captain = captains_keys(server, league)["Ringers"]
    assert server.call("PATCH", f"{league}/fixtures/2", {"week": 9}, captain).status_code == 403


def test_a_latecomer_fills_the_byes_and_nothing_else_moves(server):
    three = dict(list(ROSTERS.items())[:3])
    league, view = made(server, three)
    ok(server, "POST", f"{league}/fixtures/1/result", WON)
    ok(server, "POST", f"{league}/teams", {"teams": [{"name": "Late"}]})
    before = ok(server, "GET", league)
    late = f"{league}/teams/{before['teams'][-1]['id']}"
    assert ok(server, "GET", f"{late}/effects")["join"][:2] == [
        "Late gets 6 fixtures, from week 2 to week 7.",
        "The season ends a week later.",
    ]
    for _ in range(2):
        assert server.call("POST", f"{late}/join", key=ORGANISER).status_code == 204
    after = ok(server, "GET", league)["fixtures"]
    assert [one for one in after if one["number"] <= 6] == before["fixtures"]
    names = [team["name"] for team in view["teams"]]
    assert sorted(
        (f["home"]["name"], f["away"]["name"]) for f in after if f["number"] > 6
    ) == sorted([(name, "Late") for name in names] + [("Late", name) for name in names])
    assert ok(server, "GET", f"{league}/clashes") == {"clashes": []}


def test_a_latecomer_is_told_when_full_tables_keep_it_out_of_the_byes(server):
    league, _ = made(server, {name: {"venue": "Legion"} for name in "ABC"})
    ok(server, "POST", f"{league}/teams", {"teams": [{"name": "Late", "venue": "Legion"}]})
    late = ok(server, "GET", league)["teams"][-1]["id"]
    assert ok(server, "GET", f"{league}/teams/{late}/effects")["join"][:3] == [
        "Late gets 6 fixtures, from week 7 to week 12.",
        "The season ends 6 weeks later.",
        "The tables are full. With one more at each venue, it would finish in week 6.",
    ]


def test_dropping_out_does_what_it_said_and_can_be_undone(server):
    league, view = made(server, legs=1)
    winner, loser = (view["fixtures"][0][side] for side in ("home", "away"))
    ok(server, "POST", f"{league}/fixtures/1/result", WON)
    before, team = points(server, league), f"{league}/teams/{loser['id']}"
    effects = ok(server, "GET", f"{team}/effects")
    assert effects["void"][0] == "Its fixtures are struck out: 1 played and 2 to come."
    assert any(line.startswith(f"{winner['name']}: points 2 → 0") for line in effects["void"])
    assert sum("points 0 → 2" in line for line in effects["forfeit"]) == 2
    for how, expected in (
        ("void", dict.fromkeys(before, 0)),
        ("forfeit", dict.fromkeys(before, 2) | {loser["name"]: 0}),
        (None, before),
    ):
        assert server.call("POST", f"{team}/leave", {"how": how}, ORGANISER).status_code == 204
        assert points(server, league) == expected


def test_a_list_that_needs_the_solver_is_made_or_refused_by_a_job(server):
    rosters = {f"A{n}": {"division": "A"} for n in range(8)}
    rosters |= {f"B{n}": {"division": "B", "venue": "The Anchor"} for n in range(4)}
    league, view = made(server, rosters)
    assert len({one["week"] for one in view["fixtures"] if one["venue"]}) == 12
    league = start_league(server, {name: {"venue": "The Anchor"} for name in "ABC"} | {"D": {}})
    ok(server, "PATCH", league, {"plan": {"legs": 1}})
    assert "The Anchor" in refusal(server, "POST", f"{league}/fixtures")
