"""Games, boards, keys and house rules, over HTTP."""

from uuid import uuid4

import pytest

from tests.servers import ORGANISER


@pytest.fixture
def board(api):
    board = api.new_board(f"Board {uuid4().hex}", "shuffleboard")
    yield board
    api.call("DELETE", f"/api/boards/{board['id']}", key=ORGANISER)


def start_on(api, board, key, **more):
    body = {"rules": "knock-off", "start": [14, 0], "board": board["id"]} | more
    return api.call("POST", "/api/games", body, key)


def rematch(api, game, key=None):
    return api.call("POST", f"/api/games/{game['id']}/rematch", key=key or game["key"])


def found(api, query, key=None):
    return [game["id"] for game in api.call("GET", f"/api/games?{query}", key=key).json()["games"]]


def test_search_ignores_case_and_accents_and_pages(api):
    tag = uuid4().hex
    ids = [api.new_game(players=[[f"Zoë {tag}"], [name]])["id"] for name in ("50%", "Bo", "Cy")]
    every = found(api, f"q=ZOE vs {tag}")
    assert sorted(every) == sorted(ids)
    assert found(api, f"q={tag} %25") == ids[:1]
    assert found(api, f"q={tag}&limit=1&after={every[0]}") == every[1:2]
    assert found(api, f"q={tag}&status=finished") == []


@pytest.mark.parametrize("status", ["playing", "abandoned"])
def test_a_deleted_game_comes_back_as_it_was(api, status):
    tag = uuid4().hex
    game = api.new_game(players=[[tag], ["Bob"]])
    path = f"/api/games/{game['id']}"
    api.play(game, "5")
    if status == "abandoned":
        api.change(game, "abandon")
    assert api.call("DELETE", path, key=ORGANISER).status_code == 204
    for route in ("", "/sheet", "/stream", "/plays", "/history"):
        assert api.call("GET", path + route).status_code == 404
    assert found(api, f"q={tag}") == []
    assert found(api, f"q={tag}&status=deleted", ORGANISER) == [game["id"]]
    assert api.call("POST", f"{path}/undelete", key=ORGANISER).json()["status"] == status
    assert api.plays(game) == ["5"]
    assert api.call("POST", f"{path}/undelete", key=ORGANISER).status_code == 404


def test_a_rematch_is_made_once_and_the_other_side_opens(api):
    game = api.new_game("knock-off", start=[14, 2], options={"hanger": 5})
    assert rematch(api, game).status_code == 409
    api.play(game, "A1")
    again = rematch(api, game).json()
    assert rematch(api, game).json()["id"] == api.get(game)["rematch"] == again["id"]
    assert (again["key"], again["state"]["next"]) == (game["key"], "B")
    assert api.play(again, "BH")["state"]["score"] == [14, 7]


def test_a_board_holds_one_game_at_a_time(api, board):
    assert start_on(api, board, None).status_code == 401
    assert start_on(api, board, "wrong").status_code == 403
    assert start_on(api, board, board["key"], rules="washers-classic").status_code == 422
    first = start_on(api, board, board["key"]).json()
    assert api.change(first, "plays", key=board["key"], play="B1").status_code == 200
    assert api.change(api.new_game(), "plays", key=board["key"], play="1").status_code == 403

    busy = start_on(api, board, board["key"])
    assert (busy.status_code, busy.json()["id"]) == (409, first["id"])
    second = start_on(api, board, board["key"], replaces=first["id"]).json()
    assert api.get(first)["status"] == "abandoned"
    assert rematch(api, first).status_code == 409
    api.play(second, "A1")
    third = rematch(api, second, board["key"]).json()
    assert api.call("GET", f"/api/boards/{board['id']}").json()["game"]["id"] == third["id"]


def test_boards_are_renamed_and_removed(api, board):
    path, name = f"/api/boards/{board['id']}", f"Patio {uuid4().hex}"
    assert api.call("PUT", path, {"name": name}, ORGANISER).json()["name"] == name
    for bad in (name.upper(), " "):
        assert api.call("POST", "/api/boards", {"name": bad}, ORGANISER).status_code == 422
    game = start_on(api, board, board["key"]).json()
    assert api.call("DELETE", path, key=ORGANISER).status_code == 204
    assert api.call("GET", path).status_code == 404
    assert api.change(game, "plays", key=board["key"], play="B1").status_code == 403
    assert api.play(game, "B1")["board"]["name"] == name


def test_a_revoked_key_stops_working(api, board):
    game = start_on(api, board, board["key"]).json()
    new = api.call("POST", f"/api/games/{game['id']}/key", key=ORGANISER).json()
    assert new["url"] == f"{api.url}/games/{game['id']}/pad#key={new['key']}"
    assert api.change(game, "plays", play="B1").status_code == 403
    assert api.change(game, "plays", key=new["key"], play="B1").status_code == 200

    card = api.call("POST", f"/api/boards/{board['id']}/key", key=ORGANISER).json()
    assert card["url"] == f"{api.url}/boards/{board['id']}#key={card['key']}"
    for key, status in ((board["key"], 403), (new["key"], 403), (card["key"], 200)):
        assert api.change(game, "plays", key=key, play="B1").status_code == status


def test_everything_else_needs_the_organiser(api, board):
    game = start_on(api, board, board["key"]).json()
    on, at = f"/api/games/{game['id']}", f"/api/boards/{board['id']}"
    for method, path, body in [
        ("DELETE", on, None),
        ("POST", f"{on}/undelete", None),
        ("POST", f"{on}/key", None),
        ("GET", "/api/games?status=deleted", None),
        ("POST", "/api/boards", {"name": "Mine"}),
        ("PUT", at, {"name": "Mine"}),
        ("DELETE", at, None),
        ("POST", f"{at}/key", None),
        ("GET", "/api/organiser", None),
        ("PATCH", "/api/organiser", {"casual_games": False}),
        ("POST", "/api/house-rules", {"name": "Mine", "rules": "knock-off"}),
        ("DELETE", "/api/house-rules/any", None),
        ("GET", "/api/sheets", None),
        ("POST", "/api/sheets", None),
        ("GET", "/api/sheets/left-out", None),
        ("GET", "/api/club", None),
        ("POST", "/api/club", None),
        ("POST", "/api/backups/any.db/load", None),
        ("GET", "/api/results.csv", None),
    ]:
        answers = [api.call(method, path, body, key) for key in (None, game["key"], board["key"])]
        assert [answer.status_code for answer in answers] == [401, 403, 403], path
    assert api.call("GET", f"{at}/key", key=game["key"]).status_code == 403
    assert api.call("GET", f"{on}/key").status_code == 401


def test_closing_casual_games_leaves_the_boards_open(api, board):
    game = api.new_game("knock-off", start=[14, 0])
    closed = api.call("PATCH", "/api/organiser", {"casual_games": False}, ORGANISER)
    try:
        assert closed.json()["casual_games"] is False
        assert api.call("POST", "/api/games", {"rules": "knock-off"}).status_code == 401
        assert api.play(game, "A1")["status"] == "finished"
        assert rematch(api, game).status_code == 403
        assert rematch(api, game, ORGANISER).status_code == 201
        assert start_on(api, board, board["key"]).status_code == 201
    finally:
        api.call("PATCH", "/api/organiser", {"casual_games": True}, ORGANISER)


def test_house_rules_are_saved_replaced_and_removed(api):
    def save(name, options, route=""):
        body = {"name": name, "rules": "knock-off", "options": options}
        return api.call("POST", f"/api/house-rules{route}", body, ORGANISER)

    def saved():
        return api.call("GET", "/api/house-rules").json()["house_rules"]

    assert save("Friday", {"hanger": 5}, "/check").json()["options"] == {"hanger": "5"}
    assert save("Friday", {"hanger": "lots"}).json()["field"] == "hanger"
    assert saved() == []
    rules = save("Friday", {"hanger": 5}).json()
    game = api.new_game(rules["rules"], options=rules["options"])
    save("FRIDAY", {"hanger": 6})
    assert saved() == [rules | {"name": "FRIDAY", "options": {"hanger": "6"}}]
    assert api.play(game, "AH")["state"]["score"] == [5, 0]
    assert api.call("DELETE", f"/api/house-rules/{rules['id']}", key=ORGANISER).status_code == 204
    assert saved() == []


def test_no_key_reaches_a_viewer_or_the_log(api, board):
    game = start_on(api, board, board["key"]).json()
    on = f"/api/games/{game['id']}"
    seen = [api.play(game, "B1"), api.change(game, "undo", version=0).text]
    paths = [on + route for route in ("", "/sheet", "/plays", "/history", "/preview", "/key")]
    paths += ["/api/games", "/api/boards", f"/api/boards/{board['id']}", "/openapi.json"]
    seen += [api.call("GET", path).text for path in paths]
    seen += [api.call("GET", "/api/sheets", key=ORGANISER).text, api.log.read_text()]
    with api.watch(game) as events, api.watch() as room:
        seen.append(next(events))
        while "boards" not in (event := next(room)):
            seen.append(event)
    text = str([seen, event])
    assert text.count(game["id"]) > 8
    assert [key for key in (game["key"], board["key"], ORGANISER) if key in text] == []


@pytest.mark.parametrize("path", ["boards", "events", "players", "house-rules"])
@pytest.mark.parametrize("name", [" ", "x" * 101])
def test_a_bad_name_is_blamed_on_its_own_field(on_sqlite, path, name):
    body = {"name": name} | ({"rules": "knock-off"} if path == "house-rules" else {})
    answer = on_sqlite.call("POST", f"/api/{path}", body, ORGANISER)
    assert (answer.status_code, answer.json()["field"]) == (422, "name")
