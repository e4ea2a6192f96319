"""The results, downloaded as a table, import again."""

import csv
import random
from contextlib import closing
from datetime import datetime

from chalker.services import access
from chalker.services.admin import upkeep
from chalker.services.players import imports, players, ratings, rerating, results, results_table
from chalker.store.database import Database
from chalker.store.results import Result

NAMES = (
    *("Lee, Ann", "Salt and Pepper", "=SUM(A1)", "A", "B", 'Di "Ace" O’Hara', "R/B & Co"),
    *("+Zoë", "21", "Winner"),
)


def fill(tx):
    chance = random.Random(14)
    ids = [players.find_or_add(tx, name).id for name in (*NAMES, "Anne Lee")]
    start = int(datetime(2025, 3, 4, 0, 5).astimezone().timestamp() * 1000)
    history = []
    for number in range(150):
        eight, winner = chance.sample(ids, 8), chance.randrange(2)
        a, b = eight[: chance.randint(1, 4)], eight[4 : chance.randint(5, 8)]
        teams = chance.choice([(a, b), (a[:1], b[:1]), (a[:1] * 2, b)])
        outright = chance.choice([(11, 16), (21, 21), (0, 0)])
        points = chance.choice([(21, 7), (21, 7), (15, -2), outright, None])
        score = points and (points[::-1] if winner else points)
        at = None if number < 20 else start + chance.randrange(3 * 24 * 3600_000)
        sport = chance.choice(["washers", "shuffleboard"])
        label = chance.choice([None, "Season 3", "=cup"])
        history.append(Result(f"r{number}", sport, teams, score, winner, at, label))
    results.add_history(tx, [*history, history[-1]._replace(id="again")])
    results.set_counted(tx, "r30", False)
    players.merge(tx, access.organiser_key(tx), ids[-1], ids[0])


def table_of(database):
    rerating.catch_up(database)
    with database.read() as tx:
        return ratings.standings_grid(tx)


def take(database, path):
    with database.read() as tx:
        key = access.organiser_key(tx)
    return imports.import_results(database, key, imports.Upload(path), None)


def test_it_gives_an_empty_club_the_same_ratings_and_its_own_club_nothing(database, tmp_path):
    with database.write() as tx:
        fill(tx)
    path = tmp_path / "results.csv"
    results_table.export_file(database, path)
    _, *lines = csv.reader(path.read_text("utf-8-sig").splitlines())
    assert {"'=SUM(A1)", "'+Zoë", "'=cup", "-2"} <= {cell for line in lines for cell in line}
    assert {tuple(line[10:12]) for line in lines if line[13]} == {
        ("11", "16"),
        ("21", "21"),
        ("0", "0"),
    }

    assert take(database, path)["added"] == 0
    with closing(upkeep.prepare(Database(tmp_path / "empty.db"))) as empty:
        report = take(empty, path)
        assert (report["skipped"], report["added"]) == ([], len(lines))
        assert table_of(empty) == table_of(database)
        assert take(empty, path)["added"] == 0
        results_table.export_file(empty, tmp_path / "again.csv")
    assert (tmp_path / "again.csv").read_bytes() == path.read_bytes()
