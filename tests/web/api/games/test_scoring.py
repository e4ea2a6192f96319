"""Changes to a game, over HTTP."""

from contextlib import closing

import pytest

import chalker
from chalker.store import games
from chalker.store.database import Database
from tests.servers import ORGANISER


def test_the_fixed_routes(api):
    assert api.call("GET", "/healthz").status_code == 200
    game = api.new_game(start=[16, 18], first="A", options={"skunk": 11})
    assert (game["version"], game["state"]["score"]) == (0, [16, 18])
    won = api.play(game, "5", "0", "0", "x")
    assert (won["version"], won["applied"], won["state"]["winner"]) == (4, 4, "A")

    sheet = chalker.read_sheet(api.call("GET", f"/api/games/{game['id']}/sheet").text)
    assert (sheet.details["id"], sheet.rules.skunk) == (game["id"], 11)
    assert sheet.state() == api.get(game)["state"] == won["state"]

    assert api.change(game, "plays", play="0").status_code == 422
    undone = api.change(game, "undo").json()
    assert (undone["version"], undone["status"], undone["state"]["next"]) == (5, "playing", "B")


def test_only_rules_is_needed(api):
    game = api.call("POST", "/api/games", {"rules": "knock-off"}).json()
    assert api.play(game, "AH B3")["state"]["rounds"] == [
        {"first": "A", "throwers": ["A", "B"], "points": [4, 0], "score": [4, 0]}
    ]


@pytest.mark.parametrize(
    ("setup", "says"),
    [
        ({"rules": "knock-of"}, "knock-off"),
        ({"players": [list("CDEFG"), ["Bob"]]}, "5 and 1 players"),
        ({"players": [["A\0"], ["Bob"]]}, "not text"),
        ({"options": {"taget": 11}}, "target"),
        ({"start": [99, 0]}, "below the target"),
        ({"first": "Zed"}, "first cannot be"),
        ({"frist": "A"}, "frist"),
    ],
)
def test_a_bad_game_is_refused_with_the_reason(api, setup, says):
    refused = api.call("POST", "/api/games", {"rules": "washers-classic"} | setup)
    assert refused.status_code == 422
    assert says in refused.json()["detail"]


def test_a_retry_counts_once_even_after_undo_and_correction(api):
    game = api.new_game()

    def retry():
        answer = api.change(game, "plays", id="tap", version=0, play="5").json()
        return answer["applied"], answer["version"], api.plays(game)

    assert retry() == retry() == (1, 1, ["5"])
    api.change(game, "correct", number=1, play="3")
    assert retry() == (1, 2, ["3"])
    for _ in range(2):
        assert api.change(game, "undo", id="oops", version=2).json()["applied"] == 3
    assert retry() == (1, 3, [])
    assert api.change(game, "plays", id="tap", play="1").status_code == 422
    assert api.change(game, "rest-missed", id="oops").status_code == 422


def test_refusals_change_nothing(api):
    game = api.new_game()
    api.play(game, "1")
    before = api.get(game)
    for stale in ({"version": 0}, {"version": 7}, {"epoch": "another"}):
        conflict = api.change(game, "plays", play="5", **stale)
        assert (conflict.status_code, conflict.json()["code"]) == (409, "game-conflict")
        assert conflict.json().items() > before.items()
    for play in ("2", "five?", "B1+0", "B: 5", "", "5 5", "\0"):
        assert api.change(game, "plays", id="kept", play=play).status_code == 422
    path, body = f"/api/games/{game['id']}/plays", {"id": "a", "version": 1, "play": "5"}
    assert api.call("POST", path, body).status_code == 401
    assert api.call("POST", path, body, api.new_game()["key"]).status_code == 403
    assert api.call("POST", "/api/games/none/plays", body, ORGANISER).status_code == 404
    assert api.get(game) == before
    assert api.change(game, "plays", id="kept", play="5").json()["applied"] == 2


def test_rest_missed_and_a_whole_round(api):
    game = api.new_game()
    api.play(game, "3")
    assert api.change(game, "round", holes=[{}, {}]).status_code == 422
    assert api.change(game, "rest-missed").json()["state"]["next"] == "B"
    assert api.change(game, "rest-missed").json()["state"]["score"] == [3, 0]
    after = api.change(game, "round", holes=[{"5": 1, "1": 1}, {"5": 1, "3": 2}]).json()
    assert (after["version"], after["state"]["score"], len(api.plays(game))) == (4, [4, 6], 12)
    assert api.change(api.new_game("knock-off"), "rest-missed").status_code == 422


def test_a_counted_round_is_previewed_called_corrected_and_undone(api):
    game = api.new_game("washers-box", options={"holes": "3 -1", "cancel": "none", "closest": 2})
    seen = api.call("GET", f"/api/games/{game['id']}/round/preview?a=3,-1,-1&near=B").json()
    assert (seen["score"], api.get(game)["version"]) == ([1, 2], 0)
    called = api.change(game, "round", holes=[{"3": 1, "-1": 2}, {}], near="B").json()
    assert called["view"] == seen
    mended = api.change(game, "correct", number=1, holes=[{"-1": 4}, {"3": 4}]).json()
    assert mended["state"]["score"] == [-4, 12]

    # The correction took away a play that the phone had seen, and its tap still follows the round.
    taps = [{"kind": "round", "holes": [{}, {}], "near": "A"}]
    late = api.change(game, "unsent", since=1, taps=taps, place="before").json()
    assert late["state"]["score"] == [-2, 12]
    assert api.change(game, "undo", round=True).json()["state"] == mended["state"]


def test_a_correction_that_does_not_fit_is_the_scorers_to_decide(api):
    game = api.new_game()
    api.play(game, *"100000", "5")
    asked = api.change(game, "correct", number=4, play="3")
    assert asked.status_code == 422
    assert asked.json()["code"] == "misfit"
    assert asked.json()["misfits"] == [{"number": 7, "words": "Ann's 5"}]
    assert [way["way"] for way in asked.json()["ways"]] == ["keep-order", "drop"]
    assert api.get(game)["version"] == 7

    mended = api.change(game, "correct", number=4, play="3", way="keep-order").json()
    assert mended["state"]["provisional"] == [1, 8]
    (entry,) = api.call("GET", f"/api/games/{game['id']}/history").json()["corrections"]
    assert (entry["version"], entry["kind"]) == (8, "correct")
    assert entry["note"].startswith("Play 4 was Bob's miss; now Bob's 3. 1 later throw went")


def test_a_preview_saves_nothing(api):
    game = api.new_game("knock-off")
    api.play(game, "A3")
    path = f"/api/games/{game['id']}/preview"
    assert api.call("GET", f"{path}?play=B2").json()["score"] == [3, 2]
    assert api.call("GET", f"{path}?play=B2&before=1").json()["score"] == [0, 2]
    assert api.call("GET", f"{path}?before=2").status_code == 422
    assert api.plays(game) == ["A3"]


def test_abandon_and_resume(api):
    game = api.new_game("knock-off", start=[14, 0])
    assert api.change(game, "resume").status_code == 422
    assert api.change(game, "abandon").json()["status"] == "abandoned"
    assert api.change(game, "plays", play="A1").status_code == 422
    assert api.change(game, "resume").json()["status"] == "playing"
    assert api.play(game, "A1")["status"] == "finished"
    assert api.change(game, "abandon").status_code == 422


def test_the_log_folds_to_the_stored_game(api):
    game = api.new_game(start=[16, 0])
    path = f"/api/games/{game['id']}"
    steps = [
        ("round", {"holes": [{}, {"1": 1}]}),
        ("plays", {"play": "3"}),
        ("undo", {}),
        ("rest-missed", {}),
        ("correct", {"number": 7, "play": "x"}),
        ("setup", {"players": [["Ana"], ["Bob"]], "swap": True}),
        ("abandon", {}),
        ("resume", {}),
        ("plays", {"play": "5"}),
    ]
    for route, body in steps:
        assert api.change(game, route, **body).status_code == 200
    assert api.call("POST", f"{path}/rematch", key=game["key"]).status_code == 201
    api.call("DELETE", path, key=ORGANISER)
    api.call("POST", f"{path}/undelete", key=ORGANISER)

    with closing(Database(api.db)) as database, database.read() as tx:
        row, log = games.get(tx, game["id"]), list(games.log(tx, game["id"]))[::-1]
    folded, plays = {}, []
    for change in log:
        effect = change.effect
        plays = plays[: effect.pop("keep", None)] + effect.pop("add", [])
        folded |= effect
    assert [change.version for change in log] == list(range(row.version + 1)) == list(range(13))
    assert folded == {"setup": row.setup, "status": "finished", "rematch": row.rematch}
    assert plays == api.plays(game) == [*"000100x005"]
    assert folded["setup"]["players"] == [["Bob"], ["Ana"]]
