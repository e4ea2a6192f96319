from datetime import datetime

import pytest

from chalker.club.files.questions import Answers
from chalker.services import access
from chalker.services.players import imports, players, results
from chalker.services.refusals import RefusedError, WrongKeyError
from chalker.store import players as stored_players
from chalker.store import results as stored_results

HEADER = "season,player a,player b,score a,score b\n"
SPRING = HEADER + "1,Ann Lee,Zoë,21,7\n1,Ann Lee,Zoë,21,7\n1,Zoë,Cy,15,21\n1,Cy,Di,,\n"


class Club:
    def __init__(self, database, path):
        self.database, self.path = database, path
        with database.read() as tx:
            self.key = access.organiser_key(tx)

    def file(self, content):
        self.path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self.database, self.key, self.path

    def roster(self, content, preview=False):
        return imports.import_roster(*self.file(content), preview=preview)

    def results(self, content, sport="washers", preview=False, **answers):
        answers = Answers(**answers)
        return imports.import_results(*self.file(content), sport, answers, preview=preview)

    def names(self):
        with self.database.read() as tx:
            return [player.name for player in stored_players.every(tx)]

    def games(self):
        with self.database.read() as tx:
            return stored_results.from_place(tx, "washers", -(2**63) + 1, 100)


@pytest.fixture
def club(database, tmp_path):
    return Club(database, tmp_path / "upload")


def test_a_preview_says_what_an_import_then_does(club):
    club.roster("Anne Lee\ncy")
    preview = club.results(SPRING + "1,Cy,Zoë,9,9", preview=True)
    assert (club.names(), club.games()) == (["Anne Lee", "cy"], [])
    assert preview["added"] == 3
    assert preview["new"] == [
        {"name": "Ann Lee", "like": "Anne Lee"},
        {"name": "Zoë", "like": None},
    ]
    assert preview["known"] == ["cy"]
    assert [(one["rows"], one["why"]) for one in preview["skipped"]] == [
        ([5], "not played"),
        ([6], "a tie, and a result needs a winner"),
    ]
    assert club.results(SPRING + "1,Cy,Zoë,9,9") == preview
    assert [(*game.score, game.winner, game.label) for game in club.games()] == [
        *[(21, 7, 0, "Season 1")] * 2,
        (15, 21, 1, "Season 1"),
    ]


def test_nothing_is_added_twice(club):
    club.results(SPRING)
    resaved = "Winner;Loser;Score;Season\nCY;Zoë;21-15;1\n" + "ann lee;Zoë;21-7;1\n" * 2
    for again in (SPRING, resaved.encode("cp1252")):
        report = club.results(again)
        assert (report["added"], report["skipped"][0]["why"]) == (0, "already imported")
    longer = SPRING.replace("Di,,", "Di,21,3") + "1,Ann Lee,Zoë,21,7\n"
    assert [game["row"] for game in club.results(longer)["games"]] == [5, 6]
    assert club.results(HEADER + "2,Ann Lee,Zoë,21,7")["added"] == 1
    assert len(club.games()) == 6
    assert club.results(SPRING, "shuffleboard")["added"] == 3


def test_renames_and_merges_bring_nobody_back(club):
    club.results(SPRING)
    with club.database.write() as tx:
        players.rename(tx, club.key, players.find(tx, "Cy").id, "Cyril")
        players.merge(tx, club.key, players.find(tx, "Zoë").id, players.find(tx, "Ann Lee").id)
    assert club.results(SPRING)["added"] == 0
    assert club.names() == ["Ann Lee", "Cyril"]
    with pytest.raises(RefusedError, match="row 2: 'Ann Lee' is also in row 1"):
        club.roster("Ann Lee\nZoë")


def test_a_failed_import_changes_nothing(club, monkeypatch):
    with pytest.raises(RefusedError, match="row 6: the score 'x' is not") as refused:
        club.results(SPRING + "1,Ed,Flo,x,3")
    assert refused.value.fields == {"row": 6, "column": 4}

    monkeypatch.setattr(results, "add_history", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        club.results(SPRING)

    monkeypatch.setattr(imports, "MOST_GAMES", 2)
    with pytest.raises(RefusedError, match="would add 3 games, and one import adds 2 at most"):
        club.results(SPRING)

    club.key = "a guess"
    with pytest.raises(WrongKeyError):
        club.roster("Ann")
    assert (club.names(), club.games()) == ([], [])


def test_an_ambiguous_date_is_a_question(club):
    table = "date,home,away,score\n01/02/2024,Ann,Bob,21-7"
    with pytest.raises(RefusedError) as refused:
        club.results(table)
    question = refused.value.fields["question"]
    assert question["field"] == "dates"
    assert question["choices"][0] == {"value": "day-first", "means": "1 February 2024"}
    club.results(table, dates="day-first")
    when = datetime.fromtimestamp(club.games()[0].at / 1000).astimezone()
    assert f"{when:%Y-%m-%d}" == "2024-02-01"
    assert club.results(table.replace("01/02/2024", "1 Feb 2024"))["added"] == 0


def test_a_roster_answers_with_its_entries_under_the_clubs_names(club):
    club.roster("Di O'Hara")
    report = club.roster("team,players,seed\nAces,Ann & di o’hara,1")
    assert report["entries"] == [
        {"players": ["Ann", "Di O'Hara"], "team": "Aces", "rating": None, "seed": 1, "row": 2}
    ]
    assert (report["added"], club.names()) == (1, ["Ann", "Di O'Hara"])
