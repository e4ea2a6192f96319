"""Makes this version's folder of what every later version must keep.

python -m tests.released.record
"""

import io
import json
import re
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect

import chalker
from chalker.coach.skill import WashersSkill
from chalker.coach.skill_file import write_skill
from chalker.pocket import site
from tests.browser.taps import call_frame, press, says, throw
from tests.browsers import PHONE, chromium
from tests.pockets import Host, pocket_files
from tests.released import pocket
from tests.released.names import EXAMPLES, names, ready
from tests.seasons import enter, ok, open_night, play_night, start_season
from tests.servers import ORGANISER, Server
from tests.servers import chalker as run

PEOPLE = ["Ann", "Bob", "Zoë", "Di"]
TABLE = ((0.5, 0.05, 0), (0.1, 0.4, 0.05), (0, 0.1, 0.3))
FRAMES = "[frame.hammer]\n1 = 0.3\n3 = 0.3\n\n[frame.first]\n0 = 0.75\n2 = 0.25\n"


def casual_games(server):
    board = server.new_board("Patio", "washers")
    doubles = {"players": [["Ann", "Zoë"], ["Bob", "Di"]], "options": {"skunk": 11, "bust": 15}}
    game = server.new_game("washers-classic", ORGANISER, board=board["id"], first="A", **doubles)
    server.play(game, "5", "0", "x", "A3+1", "5", "0", "3")
    server.change(game, "correct", number=1, play="3", way="keep-order")
    server.change(game, "undo")
    won = server.new_game(start=[16, 18], first="A", levels=["strong", None])
    server.play(won, "5", "0", "0", "0")
    frames = server.new_game("knock-off", options={"target": 7})
    server.play(frames, "A3=B3 A2", "B@0.5,-9 B@7.25 A@20", "BH A1")
    left, deleted = server.new_game("crazy-eight-solo"), server.new_game()
    server.play(left, "AX B3")
    server.change(left, "abandon")
    ok(server, "DELETE", f"/api/games/{deleted['id']}")
    for rules, body in (("knock-off", {"shot": {"speed": 72}}), ("washers-stepoff", {"aim": "3"})):
        on_screen = server.new_game(rules, virtual={"computer": "B", "seed": 1}, first="A")
        assert server.change(on_screen, "throws", **body).is_success
    return board


def club(server):
    """Something of every kind that is stored. Returns the addresses that read it all back."""
    ids = [ok(server, "POST", "/api/players", {"name": n})["id"] for n in (*PEOPLE, "Anne")]
    board = casual_games(server)
    ok(server, "POST", f"/api/players/{ids.pop()}/merge", {"into": ids[0]})
    ok(server, "PUT", f"/api/players/{ids[1]}/level", {"level": "strong"})
    ok(server, "POST", f"/api/players/{ids[1]}/practice", {"id": "one", "aim": 5, "lands": 3})
    house = {"name": "Ours", "rules": "knock-off", "options": {"win-by": 2}}
    ok(server, "POST", "/api/house-rules", house)
    history = (EXAMPLES / "results.csv").read_text().splitlines()[:3]
    keyed = {"Authorization": f"Bearer {ORGANISER}"}
    path = "/api/imports/results?sport=shuffleboard"
    assert server.http.post(path, content="\n".join(history), headers=keyed).is_success

    season = start_season(server, regulars=[[name] for name in PEOPLE])
    nights = [play_night(server, season, 1, PEOPLE), open_night(server, season, 2)]
    server.new_board("League")
    cup = ok(server, "POST", "/api/events", {"name": "Cup", "settings": {"format": "double"}})
    cup = f"/api/events/{cup['id']}"
    entrants = [{"players": [name], "checked_in": True, "handicap": 2} for name in PEOPLE]
    ok(server, "POST", f"{cup}/entrants", {"entrants": entrants})
    for step in ("draw", "publish"):
        ok(server, "POST", f"{cup}/{step}", {})
    enter(server, cup, {"number": 1}, 1)
    while ok(server, "GET", "/api/players")["rerating"]:
        time.sleep(0.2)

    games = [f"/api/games/{game['id']}" for game in ok(server, "GET", "/api/games")["games"]]
    players = [f"/api/players/{id}" for id in ids[:2]]
    lists = ("games", "games?status=deleted", "players", "boards", "events", "seasons")
    return [
        *(f"/api/{name}" for name in (*lists, "house-rules", "organiser")),
        f"/api/boards/{board['id']}/key",
        *(f"{game}{part}" for game in games for part in ("", "/plays", "/history", "/key")),
        *(f"{player}{part}" for player in players for part in ("", "/skill")),
        *(season, *nights, f"{nights[0]}/standings", cup, f"{cup}/matches/2"),
        f"{nights[1]}/estimates",
    ]


def pocket_store(scratch):
    host = Host(scratch)
    site.write_site(host.folder, pocket_files())
    with chromium() as browser:
        page = browser.new_context(**PHONE).new_page()
        for rules in ("Knock Off", "Step-off washers"):
            page.goto(f"{host.url}#new")
            expect(page.get_by_role("progressbar")).to_have_count(0, timeout=90_000)
            page.get_by_role("radio", name=rules).check()
            page.locator("[name=A1]").fill("Ann")
            page.locator("[name=B1]").fill("Zoë")
            page.get_by_role("radio", name="Red", exact=True).check()
            press(page, "Start game")
            if rules == "Knock Off":
                for frame in ("AH AH B3", "B2", "AH A3"):
                    call_frame(page, frame)
                expect(page.get_by_text("Games won")).to_be_visible()
        throw(page, "5 5 5 0 0 1 3")
        says(page, "is on 18")
        kept = page.evaluate(pocket.READ)
    host.stop()
    return kept


def main():
    folder = Path(__file__).with_name(re.sub(r"\.\d+$", "", chalker.__version__))
    if folder.exists():
        sys.exit(f"{folder} is a release's record, and is never made again; raise the version")
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        every_name = names(server)  # first, since it plays a game
        answers = {
            path: ready(server, "GET", path, None, ORGANISER).json() for path in club(server)
        }
        answers["/api/organiser"]["last_backup"] = None  # a path on the machine that records
        sheets = server.call("GET", "/api/sheets", key=ORGANISER).text
        files = {
            "answers.json": one_a_line(answers),
            "games.chalk": sheets,
            "games.jsonl": "".join(
                f"{json.dumps(game.state())}\n" for game in chalker.read_games(io.StringIO(sheets))
            ),
            "names.txt": "".join(f"{name}\n" for name in every_name),
            "pocket.json": one_a_line(pocket_store(Path(scratch))),
            "washers.toml": write_skill(WashersSkill(TABLE), (1, 3, 5)),
            "frames.toml": FRAMES,
        }
        folder.mkdir()
        for name, text in files.items():
            (folder / name).write_text(text, "utf-8")
        assert run("backup", folder / "club.db", "--db", server.db).returncode == 0


def one_a_line(things):
    lines = (f"{json.dumps(name)}: {json.dumps(thing)}" for name, thing in things.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    main()
