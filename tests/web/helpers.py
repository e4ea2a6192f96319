"""Players, odds and league nights on a running server."""

import time
import uuid
from contextlib import closing

from chalker.store.database import Database
from tests.servers import ORGANISER, PATIENCE, ok

QUICK = {"rules": "knock-off", "options": {"target": 4}}  # a hanger wins


def add(api, name):
    body = {"name": f"{name} {uuid.uuid4().hex[:6]}"}
    return ok(api.call("POST", "/api/players", body, ORGANISER), 201)


def write(api, use, *args):
    with closing(Database(api.db)) as database, database.write() as tx:
        use(tx, *args)


def settled(api, path, body=None):
    """Asks as a page does, until the answer is there."""
    deadline = time.monotonic() + PATIENCE
    while (answer := api.call("POST" if body else "GET", path, body)).status_code == 202:
        assert time.monotonic() < deadline
    return ok(answer)


def odds_of(api, game):
    return settled(api, f"/api/games/{game['id']}/odds")


class Night:
    """An event on boards of its own. Its players are seeded in order, and known by number."""

    def __init__(self, api, size, boards=1, format="single", stage=None, like=None, **settings):
        self.api, self.tag = api, like.tag if like else uuid.uuid4().hex[:6]
        self.boards = [api.new_board(f"{uuid.uuid4().hex[:6]} {n}") for n in range(boards)]
        settings |= {"format": format, "seeding": "hand", "stages": {"main": QUICK | (stage or {})}}
        settings["boards"] = [board["id"] for board in self.boards]
        made = api.call("POST", "/api/events", {"name": "Friday", "settings": settings}, ORGANISER)
        self.path = f"/api/events/{ok(made, 201)['id']}"
        people = [{"players": [self.name(n)], "checked_in": True} for n in range(1, size + 1)]
        self.entrants = ok(self.post("/entrants", entrants=people), 201)["entrants"]

    def name(self, number):
        return f"{number} {self.tag}"

    def post(self, route, key=ORGANISER, **body):
        return self.api.call("POST", self.path + route, body or None, key)

    def get(self, route="", key=None):
        return ok(self.api.call("GET", self.path + route, key=key))

    def publish(self):
        ok(self.post("/draw"))
        ok(self.post("/publish"))
        return self

    def match(self, number):
        return self.get(f"/matches/{number}")

    def game(self, board=0):
        """As the board's QR code opens it."""
        game = ok(self.api.call("GET", f"/api/boards/{self.boards[board]['id']}"))["game"]
        return game and game | {"key": self.boards[board]["key"]}

    def on(self, board=0):
        game = self.game(board)
        if game and game["status"] == "playing":
            return " v ".join(team.split()[0] for team in game["view"]["teams"])
        return None

    def win(self, board=0, side="A"):
        self.api.play(game := self.game(board), f"{side}H")
        return game

    def result(self, number, score, **more):
        return self.post(f"/matches/{number}/result", games=[{"score": score}], **more)

    def games_of(self, number):
        """How many of this player's games count for ratings."""
        player = self.entrants[number - 1]["players"][0]
        return len(ok(self.api.call("GET", f"/api/players/{player}"))["results"])
