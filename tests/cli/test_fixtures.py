import json

from tests.fixture_rules import check


def test_six_pairs_go_round_twice_in_five_nights(run):
    names = ["Ringers", "Leaners", "Hangers", "Sliders", "Café Crew", "Knock & Off"]
    flags = ["--per-night", "2", "--first", "2027-03-04", "--skip", "2027-03-18", "--json"]
    done = run("fixtures", "-", *flags, stdin="\n".join(["team", *names]))
    found = json.loads(done.stdout)["fixtures"]
    teams = [{"team": name, "venue": None, "tables": 1, "division": None} for name in names]
    check(teams, found, per_night=2)
    assert list(found[0]) == ["week", "date", "slot", "division", "home", "away", "venue"]
    assert sorted({(one["week"], one["date"][5:]) for one in found}) == list(
        enumerate(["03-04", "03-11", "03-25", "04-01", "04-08"], 1)
    )


def test_the_list_in_words_has_the_byes(run):
    lines = run("fixtures", "-", "--legs", 1, stdin="A\nB\nC").stdout.splitlines()
    assert lines[::3] == ["Week 1", "Week 2", "Week 3"]
    assert sorted(lines[2::3]) == ["  Bye: A", "  Bye: B", "  Bye: C"]


def test_a_venue_that_is_too_small_is_named(run):
    done = run("fixtures", "-", stdin="team,venue\nA,Elks\nB,Elks\nC,Elks\nD,Anchor")
    assert (done.returncode, done.stdout) == (2, "")
    assert "Elks would host at least 9 fixtures" in done.stderr
