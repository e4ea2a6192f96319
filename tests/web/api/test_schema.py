"""Schemathesis, and the API's manual. CHALKER_TEST_EXAMPLES makes the run longer."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.servers import ORGANISER, Server

EXAMPLES = os.environ.get("CHALKER_TEST_EXAMPLES", "4")
PHASES = "fuzzing" if int(EXAMPLES) < 50 else "coverage,fuzzing"
DOCS = Path(__file__).parents[3] / "docs"
HOOKS = Path(__file__).with_name("fuzzing.py")


def test_every_route_and_field_is_in_the_manual(on_sqlite):
    manual = "\n".join(page.read_text() for page in DOCS.glob("*.md"))
    schema = on_sqlite.call("GET", "/openapi.json").json()
    words = [
        f"`{method.upper()} {path}`" for path, item in schema["paths"].items() for method in item
    ]
    for name, body in schema["components"]["schemas"].items():
        words += [f"`{field}`" for field in body["properties"] if "ValidationError" not in name]
    assert len(words) > 50
    assert [word for word in words if word not in manual] == []
    operations = [operation for item in schema["paths"].values() for operation in item.values()]
    asked = {p["name"] for o in operations for p in o.get("parameters", ()) if p["in"] == "query"}
    assert [name for name in asked if not re.search(rf"`\??{name}[=`]", manual)] == []


def new_event(server, format, *steps):
    """Its id, and that of its first entrant."""
    body = {"name": "Friday", "settings": {"format": format}}
    id = server.call("POST", "/api/events", body, ORGANISER).json()["id"]
    people = [{"players": [f"Player {n}"], "checked_in": True} for n in range(7)]
    signed = server.call("POST", f"/api/events/{id}/entrants", {"entrants": people}, ORGANISER)
    for step in steps:
        assert server.call("POST", f"/api/events/{id}/{step}", key=ORGANISER).status_code == 200
    return id, signed.json()["entrants"][0]["id"]


def test_no_request_gives_a_server_error(db, tmp_path):
    with Server(tmp_path, "--max-rate", "100000", db=db) as server:
        board = server.new_board("Patio")
        game = server.new_game(key=ORGANISER, board=board["id"])
        version = server.play(game, *"5031x0")["version"]
        spare, spare_board = server.new_game(), server.new_board("Spare")
        server.new_board("League")
        event, entrant = new_event(server, "pools", "draw", "publish")
        draft, spare_entrant = new_event(server, "double", "draw")
        spare_event, _ = new_event(server, "swiss", "draw", "publish")
        # Real ids, and spare ones to delete. A call for sheets starts a process, so few are made.
        (tmp_path / "schemathesis.toml").write_text(f"""
            generation.max-examples = {EXAMPLES}
            [parameters]
            "path.game" = "{game["id"]}"
            "path.id" = "{board["id"]}"
            "path.event" = "{event}"
            "path.entrant" = "{entrant}"
            [[operations]]
            include-name = "DELETE /api/events/{{event}}"
            parameters = {{ "path.event" = "{spare_event}" }}
            [[operations]]
            include-name-regex = "/draw|/publish|DELETE .*/entrants/"
            parameters = {{ "path.event" = "{draft}", "path.entrant" = "{spare_entrant}" }}
            [[operations]]
            include-method = "DELETE"
            exclude-path-regex = "^/api/events"
            parameters = {{ "path.game" = "{spare["id"]}", "path.id" = "{spare_board["id"]}" }}
            [[operations]]
            include-path = "/api/sheets"
            generation.max-examples = 1
        """)
        flags = (
            f"--checks not_a_server_error --seed 1 --phases {PHASES} "
            "--exclude-path-regex stream$ --generation-database none "
            "--suppress-health-check all --request-timeout 60"
        )
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
        done = subprocess.run(
            [*command, *flags.split(), "-H", f"Authorization: Bearer {ORGANISER}"],
            cwd=tmp_path,
            env=os.environ | {"SCHEMATHESIS_HOOKS": str(HOOKS), "NO_PROXY": "127.0.0.1"},
            capture_output=True,
            text=True,
        )
        print(done.stdout, "version", server.get(game)["version"])
        assert done.returncode == 0, done.stderr
        assert server.get(game)["version"] > version
        matches = server.call("GET", f"/api/events/{event}").json()["matches"]
        assert any(match["status"] in ("done", "forfeit", "void") for match in matches)
