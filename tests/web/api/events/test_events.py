"""League night, through a real server."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.servers import ORGANISER, ok, until
from tests.web.helpers import QUICK, Night


@pytest.fixture
def night(api):
    made = []

    def make(*args, **settings):
        made.append(Night(api, *args, **settings))
        return made[-1]

    yield make
    for one in made:
        ok(api.call("DELETE", one.path, key=ORGANISER), 204)
        for board in one.boards:
            api.call("DELETE", f"/api/boards/{board['id']}", key=ORGANISER)


def test_the_longest_wait_goes_first_and_a_late_tap_stays_in_its_own_game(api, night):
    event, order = night(8).publish(), []
    while event.on():
        order.append(event.on())
        game = event.win()
        assert api.change(game, "plays", play="B1").status_code == 422
        assert event.game()["id"] == game["id"] or event.game()["version"] == 0
    assert order == ["1 v 8", "4 v 5", "2 v 7", "3 v 6", "1 v 4", "2 v 3", "1 v 2"]
    assert (event.get()["status"], event.get()["champion"]) == ("finished", event.name(1))


def test_nobody_is_due_at_two_boards_even_in_two_events(night):
    first = night(3, 3, "round-robin").publish()
    assert [first.on(n) for n in range(3)] == ["2 v 3", None, None]
    second = night(2, like=first).publish()
    assert second.on() is None
    first.win()
    assert (second.on(), first.on()) == ("1 v 2", None)


def test_wins_that_come_in_together_all_count(night):
    event = night(16, 8).publish()
    with ThreadPoolExecutor(8) as scorers:
        while busy := [board for board in range(8) if event.on(board)]:
            list(scorers.map(event.win, busy))
    assert [one["place"] for one in event.get()["placings"]] == [1, 2, 3, 3] + [5] * 4 + [9] * 8


def test_a_casual_game_keeps_its_board_until_it_is_over(api, night):
    event = night(2)
    casual = api.new_game(key=ORGANISER, board=event.boards[0]["id"], **QUICK)
    assert event.publish().game()["id"] == casual["id"]
    with api.watch() as stream:
        api.play(casual, "AH")
        until(stream, lambda _: event.on() == "1 v 2")
    assert event.match(1)["status"] == "called"


def test_a_viewer_who_sees_the_win_finds_the_winner_advanced(api, night):
    event = night(4).publish()
    with api.watch(event.game()) as stream:
        event.win(side="B")
        until(stream, lambda game: game["status"] == "finished")
        assert event.match(3)["names"][0] == event.name(4)


def test_a_best_of_three_keeps_its_board_and_its_games_can_be_taken_back(api, night):
    event = night(4, stage={"best_of": 3}).publish()
    one = event.win()
    assert event.game()["view"]["first"] != one["view"]["first"]
    ok(api.change(one, "undo"))
    assert event.game()["id"] == one["id"]
    event.win()
    assert ok(api.call("POST", f"/api/games/{one['id']}/rematch", key=one["key"]), 201)["match"]
    event.win(side="B")
    assert "next game" in ok(api.change(one, "undo"), 422)["detail"]
    assert event.game()["match"]["title"] == "Game 3 of 3 (1-1), Semi-final"
    event.win()
    assert (event.match(1)["winner"], event.on()) == ("A", "2 v 3")


def test_undo_takes_the_board_back_only_from_a_match_that_has_not_begun(api, night):
    event = night(4).publish()
    first = event.win()
    called = event.game()
    ok(api.change(first, "undo"))
    assert event.on() == "1 v 4"
    tap = {"id": "late", "version": 0, "play": "A1"}
    assert api.call("POST", f"/api/games/{called['id']}/plays", tap, called["key"]).is_client_error
    event.win()
    api.play(event.game(), "A1")
    ok(api.change(first, "undo"))
    assert (event.on(), event.match(1)["board"]) == ("2 v 3", None)
    event.win()
    assert event.game()["id"] == first["id"]


@pytest.mark.parametrize(("bracket", "final"), [("stand", "1 v 2"), ("replay", "4 v 2")])
def test_only_the_organiser_undoes_a_win_that_a_later_match_began_on(api, night, bracket, final):
    event = night(4, 2).publish()
    semi = event.win(0)
    event.win(1)
    api.play(begun := event.game(0), "A1")
    assert "only the organiser" in ok(api.change(semi, "undo"), 403)["detail"]
    ok(api.change(semi, "undo", bracket=bracket), 403)
    refused = ok(api.change(semi, "undo", ORGANISER), 422)
    assert (refused["code"], refused["dependents"]) == ("stand-or-replay", [3])
    assert api.get(semi)["status"] == "finished"
    ok(api.change(semi, "undo", ORGANISER, bracket=bracket))
    api.play(semi, "BH")
    assert (event.match(1)["winner"], event.on(0)) == ("B", final)
    assert api.get(begun)["status"] == ("playing" if bracket == "stand" else "stopped")


def test_a_scorer_cannot_undo_a_swiss_result_once_the_next_round_has_begun(api, night):
    event = night(4, format="swiss").publish()
    first = event.win()
    event.win()
    api.play(event.game(), "A1")
    ok(api.change(first, "undo"), 403)
    ok(api.change(first, "undo", ORGANISER))


def test_a_preview_changes_nothing_and_displaced_games_still_count(api, night):
    event = night(4).publish()
    *_, final = event.win(), event.win(), event.win()
    stamp, choices = event.get()["stamp"], ok(event.result(1, [0, 4], preview=True))["choices"]
    assert any("is played again" in line for line in choices["replay"])
    assert not any("is played again" in line for line in choices["stand"])
    assert event.get()["stamp"] == stamp
    ok(event.result(1, [0, 4]), 422)
    ok(event.result(1, [0, 4], bracket="replay"))
    assert (event.on(), event.match(3)["displaced"][0]["game"]) == ("4 v 2", final["id"])
    assert (api.get(final)["status"], event.games_of(1), event.games_of(2)) == ("finished", 2, 2)


def test_voided_and_replayed_matches_count_once(night):
    event = night(2, format="round-robin", legs=2).publish()
    event.win()
    ok(event.post("/matches/1/void"))
    assert event.games_of(1) == 0
    event.win()
    ok(event.post("/matches/2/replay"))
    event.win()
    assert event.games_of(1) == event.get()["tables"][0]["rows"][0]["played"] == 1


def test_a_typed_score_is_checked_and_a_boards_key_enters_only_its_own_match(night):
    event = night(4).publish()
    key = event.boards[0]["key"]
    ok(event.result(1, [-5, 999], key=key), 422)
    ok(event.result(2, [4, 0], key=key), 403)
    ok(event.result(1, [4, 0], key=key, sides=[["someone"], ["else"]]), 409)
    ok(event.result(1, [4, 0], key=key))
    ok(event.result(1, [0, 4], key=key))
    ok(event.result(1, [4, 0]))
    ok(event.result(1, [0, 4], key=key), 403)  # the organiser has ruled on it
    assert event.on() == "2 v 3"


def test_hold_skip_move_and_pause(api, night):
    event = night(8, 2).publish()
    ok(event.post("/matches/1/hold", held=True))
    ok(event.post("/matches/2/skip"))
    assert (event.on(0), event.on(1)) == ("2 v 7", "3 v 6")
    api.play(begun := event.game(0), "A1")
    ok(event.post("/matches/4/move", board=event.boards[0]["id"]), 422)
    ok(event.post("/matches/3/move", board=event.boards[1]["id"]))
    assert (event.on(0), event.game(1)["id"]) == ("3 v 6", begun["id"])
    ok(event.post("/pause", paused=True))
    ok(event.post("/matches/1/hold", held=False))
    assert (event.on(0), event.on(1)) == (None, "2 v 7")
    ok(event.post("/pause", paused=False))
    assert event.on(0) == "1 v 8"


def test_a_correction_after_a_swap_stays_with_whoever_played(night):
    event = night(4).publish()
    event.win()
    event.win()
    ok(event.post("/swap", out=event.entrants[0]["players"][0], into=event.name(9)))
    assert event.on() == "9 v 2"
    ok(event.result(1, [4, 2]))
    assert event.games_of(1) == 1


def test_time_ends_a_match_on_its_score_unless_it_is_level(api, night):
    event = night(2).publish()
    api.play(game := event.game(), "A1", "B1")
    assert "level" in ok(event.post("/matches/1/time"), 422)["detail"]
    api.play(game, "B1")
    ok(event.post("/matches/1/time"))
    assert (event.match(1)["result"], event.games_of(1)) == (f"{event.name(2)} won 2-1", 1)
    assert "stopped" in ok(api.change(game, "plays", play="AH"), 422)["detail"]


def test_a_game_goes_on_at_another_board_when_its_own_is_removed(api, night):
    event = night(4).publish()
    api.play(game := event.game(), "A1")
    ok(api.call("DELETE", f"/api/boards/{event.boards[0]['id']}", key=ORGANISER), 204)
    assert event.match(1)["board"] is None
    event.boards = [api.new_board(f"{event.tag} {sport}", sport) for sport in ("washers", None)]
    settings = {"boards": [board["id"] for board in event.boards]}
    ok(api.call("PATCH", event.path, {"settings": settings}, ORGANISER))
    assert (event.on(0), event.game(1)["id"]) == (None, game["id"])


def test_a_handicap_is_the_start_score(api, night):
    event = night(2).publish()
    path = f"{event.path}/entrants/{event.entrants[1]['id']}"
    ok(api.call("PATCH", path, {"handicap": 2}, ORGANISER))
    assert event.game()["view"]["start"] == event.match(1)["start"] == [0, 2]


def test_signing_up_by_key_and_a_draft_that_only_the_organiser_sees(night):
    event = night(3)
    key, late = event.get("/key", ORGANISER)["key"], {"players": [event.name(4)]}
    ok(event.post("/entrants", None, entrants=[late]), 401)
    ok(event.post("/entrants", key, entrants=[late | {"checked_in": True}]), 403)
    for _ in range(2):
        id = ok(event.post("/entrants", key, entrants=[late]), 201)["entrants"][0]["id"]
    ok(event.post("/draw"))
    assert (len(event.get()["signups"]), event.get()["matches"]) == (4, [])
    assert len(event.get("", ORGANISER)["matches"]) == event.get("/estimates")["signups"] == 3
    ok(event.post("/draw/exchange", one=event.entrants[0]["id"], other=event.entrants[2]["id"]))
    ok(event.post("/publish"))
    assert event.on() == "2 v 1"
    assert "open bye" in ok(event.post("/check-in", entrant=id))["notes"][0]


def test_the_spreadsheets_agree_with_the_screen(api, night):
    event = night(3, format="round-robin")
    formula = {"players": [f"={event.tag}"], "checked_in": True}
    ok(event.post("/entrants", entrants=[formula]), 201)
    event.publish()
    for number in range(1, 7):
        ok(event.result(number, [4, number % 4] if number % 3 else [1, 4]))

    def sheet(name):
        text = api.call("GET", f"{event.path}/{name}.csv").content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    shown = event.get()
    assert shown["tables"] == event.get("/standings")["tables"]
    assert [(r["Name"], int(r["Difference"]), r["Decided by"]) for r in sheet("standings")] == [
        (r["name"].replace("=", "'="), r["difference"], r["decided_by"] or "")
        for r in shown["tables"][0]["rows"]
    ]
    assert [[int(r["Score A"]), int(r["Score B"])] for r in sheet("matches")] == [
        match["games"][0]["score"] for match in shown["matches"]
    ]


def test_a_scorer_takes_back_a_typed_score_until_a_later_match_begins(night):
    event = night(4).publish()
    board = event.boards[0]["key"]

    def games_key():
        return ok(event.api.call("GET", f"/api/games/{event.game()['id']}/key", key=board))["key"]

    key = games_key()
    ok(event.result(2, [4, 0], key=key), 403)
    ok(event.post("/matches/1/replay", key), 403)
    ok(event.result(1, [0, 4], key=key))
    assert (event.on(), event.games_of(4)) == ("2 v 3", 1)
    ok(event.post("/matches/1/replay", key))
    assert (event.on(), event.games_of(4)) == ("1 v 4", 0)

    assert games_key() == key
    ok(event.result(1, [4, 0], key=key))
    event.win()
    event.api.play(event.game(), "A1")
    ok(event.post("/matches/1/replay", key), 403)
    ok(event.result(1, [0, 4], key=key), 403)
    ok(event.result(1, [4, 2], key=key))


def test_taking_back_a_typed_score_keeps_the_games_finished_on_the_pad(night):
    event = night(2, stage={"best_of": 3}).publish()
    first, key = event.win(), event.boards[0]["key"]
    ok(event.post("/matches/1/result", key, games=[{"score": [4, 0]}, {"score": [4, 1]}]))
    ok(event.post("/matches/1/replay", key))
    games = event.match(1)["games"]
    assert [(game["game"], game["winner"]) for game in games] == [
        (first["id"], "A"),
        (event.game()["id"], None),
    ]


def test_a_sign_ups_id_still_finds_its_drawn_team(night):
    event = night(4, teams="blind").publish()
    team = event.get()["entrants"][0]
    one = next(s for s in event.entrants if s["players"] == [team["players"][0]["id"]])
    path = f"{event.path}/entrants/{one['id']}"
    ok(event.api.call("PATCH", path, {"name": "Ringers", "handicap": 2}, ORGANISER))
    ok(event.post(f"/entrants/{one['id']}/withdraw"))
    assert event.get()["entrants"][0] == team | {
        "name": "Ringers",
        "handicap": 1,
        "withdrawn": True,
    }
