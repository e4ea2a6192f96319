"""A league's spreadsheets, calendars and weekly sheet."""

import csv
import html
import io
import re
from datetime import UTC, datetime

import pytest
from icalendar import Calendar

from tests.leagues import card, start_league
from tests.seasons import ok

ROSTERS = {"=Ringers": ["@Ann", "Bob"], "Léaners, <b>": ["Cy", "Di"], "Hangers": ["Ed", "Flo"]}
RINGERS, LEANERS, HANGERS = ROSTERS


@pytest.fixture
def server(on_sqlite):
    return on_sqlite


@pytest.fixture
def league(server):
    """Three teams, so three weeks with a bye in each."""
    path = start_league(server, ROSTERS, card=card(2, options={"target": "15"}))
    ok(server, "PATCH", path, {"plan": {"first": "2127-02-27", "times": ["19:30"], "legs": 1}})
    ok(server, "POST", f"{path}/fixtures")
    return path


def fixture_of(server, league, *names):
    every = ok(server, "GET", league)["fixtures"]
    return next(one for one in every if {one["home"]["name"], one["away"]["name"]} == set(names))


def beat(server, league, winner, loser, *losing_scores):
    one = fixture_of(server, league, winner, loser)
    way = 1 if one["home"]["name"] == winner else -1
    games = [{"score": [15, score][::way]} for score in losing_scores]
    ok(server, "POST", f"{league}/fixtures/{one['number']}/result", {"games": games})
    return one


def grid(server, path):
    return list(csv.DictReader(io.StringIO(server.call("GET", path).content.decode("utf-8-sig"))))


def test_the_spreadsheets_have_numbers_as_numbers_and_no_formula(server, league):
    first = beat(server, league, RINGERS, LEANERS, 9, 4)
    second = fixture_of(server, league, LEANERS, HANGERS)
    absent = int(second["away"]["name"] == HANGERS)
    ok(server, "POST", f"{league}/fixtures/{second['number']}/result", {"forfeits": [absent]})

    table = grid(server, f"{league}/table.csv")
    assert [(r["Team"], r["Points"], r["Difference"], r["Decided by"]) for r in table] == [
        ("'=Ringers", "2", "17", "Head to head"),
        (LEANERS, "2", "-17", "Head to head"),
        (HANGERS, "0", "0", ""),
    ]
    players = grid(server, f"{league}/players.csv")
    assert [(r["Place"], r["Player"], r["Won"]) for r in players] == [
        ("1", "'@Ann", "2"),
        ("1", "Bob", "2"),
        ("3", "Cy", "0"),
        ("3", "Di", "0"),
    ]
    fixtures = {r["Status"]: r for r in grid(server, f"{league}/fixtures.csv")}
    assert set(fixtures) == {"Played", "Forfeit", "To play"}
    assert fixtures["To play"]["Home games"] == ""
    side = "Home" if first["home"]["name"] == RINGERS else "Away"
    assert fixtures["Played"][f"{side} games"] == "2"
    results = sorted(grid(server, f"{league}/results.csv"), key=lambda row: row["Game"])
    assert [
        (r["Game"], r[f"{side} players"], r[f"{side} score"], r["Winner"]) for r in results
    ] == [
        ("", "", "", LEANERS),
        ("1", "'@Ann & Bob", "15", "'=Ringers"),
        ("2", "'@Ann & Bob", "15", "'=Ringers"),
    ]


def test_a_calendar_entry_follows_its_fixture(server, league):
    one = fixture_of(server, league, RINGERS, LEANERS)
    team, fixture = f"{league}/teams/{one['home']['id']}", f"{league}/fixtures/{one['number']}"

    def entries():
        feed = Calendar.from_ical(server.call("GET", f"{team}/calendar.ics").content)
        return {str(entry["UID"]): entry for entry in feed.walk("VEVENT")}

    seen = [entries()]
    title = f"{one['home']['name']} v {one['away']['name']}"
    (id,) = (id for id, entry in seen[0].items() if entry["SUMMARY"] == title)
    assert len(seen[0]) == 2

    def after(path, change):
        ok(server, "PATCH", path, change)
        seen.append(entries())
        assert seen[-1].keys() == seen[0].keys()
        assert seen[-1][id]["SEQUENCE"] > seen[-2][id]["SEQUENCE"]
        return seen[-1][id]

    entry = after(fixture, {"postponed": True})
    assert (entry["SUMMARY"], entry["STATUS"]) == (f"Postponed: {title}", "CANCELLED")
    entry = after(fixture, {"date": "2127-07-03", "time": "18:00"})
    assert (entry["SUMMARY"], entry["STATUS"]) == (title, "CONFIRMED")
    assert entry.start == datetime(2127, 7, 3, 23, tzinfo=UTC)
    assert after(league, {"settings": {"zone": "Europe/London"}}).start.hour == 17
    assert after(team, {"name": "Sliders"})["SUMMARY"].startswith("Sliders v ")
    ok(server, "POST", f"{league}/teams/{one['away']['id']}/leave", {"how": "void"})
    entry = entries()[id]
    assert entry["SUMMARY"].startswith("Cancelled: ")
    assert entry["SEQUENCE"] > seen[-1][id]["SEQUENCE"]
    assert server.call("GET", f"{league}/teams/none/calendar.ics").status_code == 404


def test_the_sheet_moves_on_with_the_results_and_keeps_what_was_put_off(server, league):
    def sheet(query=""):
        page = server.call("GET", f"{league.removeprefix('/api')}/sheet{query}").text
        assert LEANERS not in page
        return html.unescape(re.search("<textarea.*?>(.*)</textarea>", page, re.DOTALL)[1])

    first, second, third = ok(server, "GET", league)["fixtures"]
    names = [(one["home"]["name"], one["away"]["name"]) for one in (first, second, third)]
    (resting,) = set(ROSTERS) - set(names[0])
    assert "Week 1 fixtures\n{} v {} (Thu 27 Feb, 19:30)\n".format(*names[0]) in sheet()
    assert f"No fixture: {resting}\n" in sheet()
    ok(server, "PATCH", f"{league}/fixtures/{first['number']}", {"postponed": True})
    beat(server, league, *names[1], 3, 3)
    assert "Latest results\n{} 2–0 {}\n\nWeek 3 fixtures".format(*names[1]) in sheet()
    assert "Still to settle\n{} v {} (Postponed)".format(*names[0]) in sheet()
    assert "Latest results" not in sheet("?week=1")


def test_a_league_with_nothing_in_it_has_its_pages_and_files(server):
    id = ok(server, "POST", "/api/leagues", {"name": "New"})["id"]
    for name in ("table", "fixtures", "results", "players"):
        assert grid(server, f"/api/leagues/{id}/{name}.csv") == []
    pages = {"sheet": 200, "card": 200, "sheet?week=9": 404, "card?fixture=9": 404, "teams/x": 404}
    assert {p: server.call("GET", f"/leagues/{id}/{p}").status_code for p in pages} == pages
