"""Writes types/schema.d.ts from the server's views. With --check, fails if that is stale."""

import json
import subprocess
import sys
from pathlib import Path

from fastapi import FastAPI

from chalker.referee.scoring.form import Question, RuleSetView
from chalker.web.api.every import api_routers
from chalker.web.api.schema import describe
from chalker.web.pages.events.form import SettingsChoices
from chalker.web.pages.games import FormSetup
from chalker.web.pages.leagues.leagues import LeagueChoices
from chalker.web.pages.virtual import CoachedGame

from .pocket_views import POCKET_VIEWS

TYPES = Path(__file__).parents[1] / "types"
# Views that reach a script in its page or from the pocket app's referee, and not by a route.
OTHER_VIEWS = [
    SettingsChoices,
    LeagueChoices,
    CoachedGame,
    *POCKET_VIEWS,
    RuleSetView,
    Question,
    FormSetup,
]


def generated() -> str:
    app = FastAPI()
    for router in api_routers(largest_upload=1):
        app.include_router(router)
    command = [TYPES / "node_modules/.bin/openapi-typescript", "--default-non-nullable=false"]
    schema = json.dumps(describe(app, OTHER_VIEWS))
    return subprocess.run(
        command, input=schema, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


if __name__ == "__main__":
    file, fresh = TYPES / "schema.d.ts", generated()
    if "--check" not in sys.argv:
        file.write_text(fresh)
    elif file.read_text() != fresh:
        sys.exit("types/schema.d.ts is stale; run .venv/bin/python -m scripts.browser_types")
