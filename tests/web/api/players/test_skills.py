import uuid
from contextlib import closing

import chalker
from chalker.coach.skill_file import read_skill
from chalker.services.admin import upkeep
from chalker.services.players import players, results, skills
from chalker.store.database import Database
from tests.servers import ORGANISER
from tests.web.helpers import add, write


def throw(api, player, aim, lands, id=None, key=None):
    body = {"id": id or uuid.uuid4().hex, "aim": aim, "lands": lands}
    return api.call("POST", f"/api/players/{player['id']}/practice", body, key)


def width(drop):
    return drop["high"] - drop["low"]


def test_practice_counts_once_sharpens_the_table_and_can_be_undone(api):
    ann = add(api, "Ann")
    path = f"/api/players/{ann['id']}"
    before = api.call("GET", f"{path}/skill").json()
    assert (before["level"], before["throws"]) == ("regular", {"games": 0, "practice": 0})
    for n, lands in enumerate((5, 0, 0, 0) * 3):
        throw(api, ann, 5, lands, f"t{n}")
    after = throw(api, ann, 5, 5, "t0").json()
    assert after["aims"]["5"]["throws"] == after["throws"] == {"games": 0, "practice": 12}
    assert width(after["aims"]["5"]["lands"]["5"]) < width(before["aims"]["5"]["lands"]["5"])
    text = api.call("GET", f"{path}/skill.toml").text
    table = read_skill(text, chalker.RULE_SETS["washers-stepoff"]).chances
    assert table[2] == tuple(drop["chance"] for drop in after["aims"]["5"]["lands"].values())

    for _ in range(2):
        assert api.call("DELETE", f"{path}/practice/t0").json()["throws"]["practice"] == 11
    assert api.call("DELETE", f"{path}/practice").status_code == 401
    assert api.call("DELETE", f"{path}/practice", key=ORGANISER).json() == before


def test_what_is_refused(api):
    ann = add(api, "Ann")
    path = f"/api/players/{ann['id']}"
    assert throw(api, ann, 0, 1).json()["field"] == "aim"
    assert throw(api, ann, 1, 2).json()["field"] == "lands"
    assert throw(api, ann, 1, 1, "a/b").status_code == 422
    assert throw(api, {"id": "nobody"}, 1, 1).status_code == 404
    assert "expert" in api.call("PUT", f"{path}/level", {"level": "exprt"}).json()["detail"]
    api.call("PATCH", "/api/organiser", {"casual_games": False}, ORGANISER)
    try:
        for asked in (
            ("PUT", f"{path}/level", {"level": "expert"}),
            ("POST", f"{path}/practice", {"id": "one", "aim": 1, "lands": 1}),
            ("DELETE", f"{path}/practice/one", None),
        ):
            statuses = [api.call(*asked, key).status_code for key in (None, "wrong", ORGANISER)]
            assert statuses == [401, 403, 200]
    finally:
        api.call("PATCH", "/api/organiser", {"casual_games": True}, ORGANISER)


def test_games_practice_and_level_follow_a_merge(api):
    ann, twin, bob = (add(api, name) for name in ("Ann", "Annie", "Bob"))
    game = chalker.new_game("washers-stepoff", start=(16, 0)).play(5).play(0).play(0).play(0)
    teams = (twin["id"],), (bob["id"],)
    write(api, results.record, twin["id"], "washers", teams, game.score, 0, 0, game)
    throw(api, twin, 1, 3, "early")
    api.call("PUT", f"/api/players/{twin['id']}/level", {"level": "strong"})
    api.call("POST", f"/api/players/{twin['id']}/merge", {"into": ann["id"]}, ORGANISER)
    skill = throw(api, twin, 1, 3, "early").json()
    assert (skill["id"], skill["level"]) == (ann["id"], "strong")
    assert [aim["throws"] for aim in skill["aims"].values()] == [
        {"games": games, "practice": practice} for games, practice in ((0, 1), (0, 0), (1, 0))
    ]
    for level in ("expert", "beginner"):
        api.call("PUT", f"/api/players/{ann['id']}/level", {"level": level})
    with closing(Database(api.db)) as database, database.read() as tx:
        found = skills.records_of(tx, [twin["name"].upper(), "A stranger", ""])
    assert found == [("beginner", (("aim 0 1", 1), ("aim 2 2", 1))), None, None]


def test_only_the_latest_throws_are_kept_and_a_backup_holds_them(db, monkeypatch):
    monkeypatch.setattr(skills, "MOST_THROWS", 3)
    monkeypatch.setattr(skills, "millis", iter(range(5)).__next__)
    with closing(upkeep.prepare(Database(db))) as database:
        with database.write() as tx:
            ann = players.find_or_add(tx, "Ann").id
            skills.choose_level(tx, None, ann, "expert")
            for n, aim in enumerate((1, 1, 3, 3, 5)):
                skills.add_throw(tx, None, ann, f"t{n}", aim, 0)
        backup = upkeep.back_up(database)
    with closing(Database(backup)) as copy, copy.read() as tx:
        assert skills.record_of(tx, ann) == ("expert", (("aim 1 miss", 2), ("aim 2 miss", 1)))
