"""Made-up games: to play against a server, or to fill its database with."""

import random
from contextlib import closing
from functools import cache
from pathlib import Path

import chalker
from chalker.host import stamps
from chalker.services import access
from chalker.services.admin import upkeep
from chalker.services.games import records
from chalker.store import games

RULES = ("washers-classic", "knock-off", "washers-stepoff", "knock-off")
_NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Zoë")
_DIFFERENT_GAMES = 1_000


def finish(game: chalker.Game, rng: random.Random) -> chalker.Game:
    while not game.winner:
        if game.rules.sport == "washers":
            game = game.play(rng.choice("000000x1135"))
        else:
            zones = sorted(rng.choices("11223H", k=rng.randint(1, 4)), reverse=True)
            game = game.play(" ".join(rng.choice("AB") + zone for zone in zones))
    return game


@cache
def scripts(rules: str, first: str) -> list[tuple[str, ...]]:
    """The plays of whole games, worked out beforehand so that a load spends nothing on them."""
    rng = random.Random(rules + first)
    return [finish(chalker.new_game(rules, first=first), rng).plays for _ in range(40)]


def store_games(path: Path, count: int) -> None:
    """Finished games, one every half hour into the past, stored as an import stores them."""
    rng, now = random.Random(1), stamps.millis()
    models = []
    for _ in range(_DIFFERENT_GAMES):
        game = chalker.new_game(rng.choice(RULES), rng.sample(_NAMES, 2), details={"id": "MODEL"})
        models.append(records.opening(finish(game, rng), access.new_key(), now))

    def copy(number: int) -> games.Columns:
        model = models[number % len(models)]
        id, at = stamps.new_id(), now - (count - number + 6) * stamps.HOUR // 2
        return model | {"id": id, "created": at, "setup": model["setup"] | {"details": {"id": id}}}

    with closing(upkeep.find_database(str(path))) as database:
        upkeep.prepare(database)
        for done in range(0, count, 10_000):
            with database.write() as tx:
                games.add(tx, [copy(number) for number in range(done, min(count, done + 10_000))])
