"""What the forms ask of the API, beside what programs have always asked."""

import uuid

import pytest

import chalker
from tests.servers import ORGANISER, ok


def test_house_rules_are_replaced_unless_the_caller_says_not_to(api):
    name = uuid.uuid4().hex

    def save(target, **more):
        body = {"name": name, "rules": "knock-off", "options": {"target": target}, **more}
        return api.call("POST", "/api/house-rules", body, ORGANISER)

    first = ok(save(11, replace=False), 201)
    assert ok(save(11, replace=False), 201) == first
    assert ok(save(12, replace=False), 409)["house_rules"] == first
    assert ok(save(12), 201) == first | {"options": {"target": "12"}}
    assert api.call("DELETE", f"/api/house-rules/{first['id']}", key=ORGANISER).status_code == 204


def test_a_saved_name_stays_through_a_correction_a_rematch_and_a_sheet(api):
    name = f"Rules {uuid.uuid4().hex}"
    game = api.new_game("knock-off", options={"target": 4}, rules_name=name)
    ok(api.change(game, "setup", swap=True))
    api.play(game, "AH")
    again = ok(api.call("POST", f"/api/games/{game['id']}/rematch", key=game["key"]), 201)
    assert again["view"]["title"] == name
    sheet = api.call("GET", f"/api/games/{again['id']}/sheet").text
    assert chalker.read_sheet(sheet).details["x-rules-name"] == name
    found = ok(api.call("GET", f"/api/games?q={name} knock off"))["games"]
    assert [one["title"] for one in found] == [name, name]


def test_a_rematch_that_was_abandoned_unplayed_is_not_offered_again(api):
    game = api.new_game("knock-off", options={"target": 4})
    api.play(game, "AH")
    path = f"/api/games/{game['id']}/rematch"
    first = ok(api.call("POST", path, key=game["key"]), 201)
    ok(api.change(first, "abandon"))
    second = ok(api.call("POST", path, key=game["key"]), 201)
    assert (second["status"], api.get(game)["rematch"]) == ("playing", second["id"])


def test_a_board_is_changed_in_part_or_whole(api):
    name = uuid.uuid4().hex
    path = f"/api/boards/{api.new_board(name, 'washers')['id']}"
    assert ok(api.call("PATCH", path, {"name": f"{name}!"}, ORGANISER))["sport"] == "washers"
    assert ok(api.call("PATCH", path, {"name": " "}, ORGANISER), 422)["field"] == "name"
    assert api.call("PATCH", path, {"sport": None}).status_code == 401
    assert ok(api.call("PUT", path, {"name": name}, ORGANISER))["sport"] is None


@pytest.mark.parametrize(
    ("given", "detail", "field", "plain"),
    [
        ({"virtual": {"seed": -1}}, "'virtual.seed': input", "seed", "Seed must be 0 or more"),
        ({"start": [1.5, 0]}, "'start.0': input", "start", "A start score must be a whole number"),
        ({"options": {"win-by": 0}}, "win-by cannot be", "win-by", "“Win by” cannot be '0'"),
    ],
)
def test_a_refusal_has_words_for_a_program_and_for_a_person(on_sqlite, given, detail, field, plain):
    refused = ok(on_sqlite.call("POST", "/api/games", {"rules": "knock-off", **given}), 422)
    assert refused["detail"].startswith(detail)
    assert refused["field"] == field
    assert refused["plain"].startswith(plain)
