"""What one game may cost: in storage, and on the writer."""

from contextlib import closing

import pytest

import chalker
from chalker.host.stamps import new_id
from chalker.referee.scoring import shortcuts, unsent
from chalker.referee.words.phrases import score_text
from chalker.services.admin import upkeep
from chalker.services.games import games, limits, records, replays, scoring, watching
from chalker.services.games.views import GameConflictError
from chalker.services.odds.urgency import Urgency, urgency_of
from chalker.services.refusals import RefusedError
from chalker.store import logs

FRAME = " ".join(f"{'AB'[n % 2]}@{100 + 2.5 * n},{n % 7 - 3}.125000001" for n in range(40))


@pytest.fixture
def tx(tmp_path):
    with closing(upkeep.find_database(str(tmp_path / "club.db"))) as database:
        upkeep.prepare(database)
        with database.write() as tx:
            yield tx


class Pad:
    def __init__(self, tx, rules="washers-classic", **options):
        begun = games.start(tx, None, rules, ("Ann", "Bob"), options)
        self.tx, self.id, self.key = tx, begun["id"], begun["key"]

    @property
    def row(self):
        return records.row_of(self.tx, self.id)

    def request(self, kind, **body):
        return scoring.Request(kind, new_id(), self.row.version, None, body)

    def send(self, request):
        found = scoring.check(self.tx, self.key, self.id, request)
        if isinstance(found, scoring.Checked):
            return scoring.change(self.tx, self.key, self.id, request, found)
        return found

    def change(self, kind, **body):
        return self.send(self.request(kind, **body))

    def catch_up(self, tap, times):
        return self.change("unsent", taps=[tap] * times, place="after")


def never(*_):
    raise AssertionError("it was worked out again")


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("setup", {"players": [name.center(1_000, "\u3000") for name in ("Ann", "Bob")]}),
        ("correct", {"number": 1, "play": "0".center(5_000, "\u3000")}),
        (
            "unsent",
            {"taps": [{"kind": "play", "play": "5", "wanted": False}] * 500, "place": "after"},
        ),
    ],
)
def test_a_change_that_changes_nothing_stores_next_to_nothing_and_counts_once(tx, kind, body):
    pad = Pad(tx)
    pad.catch_up({"kind": "rest-missed"}, 100)
    before, request = logs.characters(tx, pad.id), pad.request(kind, **body)
    assert pad.send(request)["applied"] == pad.send(request)["applied"] == 2
    assert logs.characters(tx, pad.id) - before < 200
    other = {name: value * 2 for name, value in body.items()}
    with pytest.raises(RefusedError, match="used for another change"):
        pad.send(request._replace(body=other))


def test_a_change_that_was_stored_whole_is_still_known_by_its_retry(tx, monkeypatch):
    pad = Pad(tx)
    request = pad.request("play", play="5".center(500))
    with monkeypatch.context() as released:
        released.setattr(limits, "kept_body", lambda body: body)
        pad.send(request)
    assert pad.send(request)["version"] == 1


def test_a_note_is_cut_short_and_keeps_the_score(tx):
    pad = Pad(tx, "knock-off", target=1_000)
    pad.catch_up({"kind": "play", "play": "A1"}, 500)
    note = games.corrections(tx, pad.id)[0]["note"]
    assert len(note) < 2_010
    assert note.endswith(f"to {score_text((500, 0))}.")


@pytest.mark.parametrize("limit", ["CHANGES", "LOG_CHARACTERS", "PLAYS_CHARACTERS"])
def test_a_game_past_a_limit_opens_and_can_only_be_abandoned(tx, monkeypatch, limit):
    pad = Pad(tx)
    for _ in range(4):
        pad.send(last := pad.request("play", play="0"))
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(RefusedError, match=r" 3 \w+ at most; start a new one"):
        pad.change("play", play="0")
    assert pad.send(last)["applied"] == watching.game(tx, pad.id)["version"] == 4
    assert pad.change("abandon")["status"] == "abandoned"


def test_the_writer_takes_what_was_checked_unless_the_game_has_moved_on(tx, monkeypatch):
    pad = Pad(tx)
    first, second = (pad.request("round", holes=[{hole: 1}, {}]) for hole in "53")
    checked = [scoring.check(tx, pad.key, pad.id, one) for one in (first, second)]
    monkeypatch.setattr(scoring.changes, "apply", never)
    assert scoring.change(tx, pad.key, pad.id, first, checked[0])["view"]["score"] == (5, 0)
    with pytest.raises(GameConflictError):
        scoring.change(tx, pad.key, pad.id, second, checked[1])


def test_a_long_game_evicts_neither_itself_nor_the_room(tx, monkeypatch):
    usual, long = Pad(tx), Pad(tx, "knock-off", weights=20)
    usual.change("play", play="5")
    long.catch_up({"kind": "play", "play": FRAME}, 250)
    assert len(long.row.stored_plays) > 150_000
    assert (replays.is_long(usual.id), replays.is_long(long.id)) == (False, True)
    monkeypatch.setattr(replays, "replayed", never)
    assert scoring.change_if_short(tx, long.key, long.id, long.request("undo")) is None
    assert long.change("play", play=FRAME)["view"]["plays"] == 251
    assert usual.change("play", play="3")["view"]["plays"] == 2


def test_a_game_that_moved_on_elsewhere_is_replayed_only_from_there(tx, monkeypatch):
    pad = Pad(tx)
    pad.catch_up({"kind": "play", "play": "1"}, 3)
    monkeypatch.setattr(replays, "replayed", never)
    for plays in (("1", "1", "1", "5"), ("1", "3"), ()):
        assert replays.game_of(pad.row._replace(stored_plays="\n".join(plays))).plays == plays


def test_rounds_with_too_many_orders_are_refused_without_a_search(monkeypatch):
    game = chalker.new_game("washers-classic", options={"throws": 20, "holes": [*range(1, 13)]})
    monkeypatch.setattr(shortcuts, "after_throw", never)
    with pytest.raises(chalker.IllegalPlayError, match="too many orders"):
        shortcuts.whole_round(game, [dict.fromkeys(range(1, 13), 1), {}])
    tap = unsent.Tap("round", {"holes": [dict.fromkeys("12345678", 1), {}]}, True)
    with pytest.raises(chalker.IllegalPlayError, match="too many orders"):
        unsent.unsent_view(unsent.Fork(game, 0), [tap] * 6)


def test_a_whole_night_of_unsent_rounds_is_taken(tx):
    level = {"kind": "round", "holes": [{"1": 1, "3": 1}, {"1": 1, "3": 1}]}
    assert Pad(tx).catch_up(level, 200)["view"]["round"] == 201


@pytest.mark.parametrize(
    ("rules", "options", "urgency"),
    [
        ("washers-classic", {}, Urgency.FIRST),
        ("horse-collar", {}, Urgency.FIRST),
        ("washers-stepoff", {"skunk": 11, "throws": 4}, Urgency.USUAL),
        ("knock-off", {"target": 21}, Urgency.USUAL),
        ("washers-classic", {"target": 40}, Urgency.OUTSIZED),
        ("washers-classic", {"holes": [1, 2, 3, 5]}, Urgency.OUTSIZED),
    ],
)
def test_a_casual_games_odds_wait_by_their_size_and_a_boards_never_do(tx, rules, options, urgency):
    row = Pad(tx, rules, **options).row
    assert urgency_of(row, replays.game_of(row)) is urgency
    assert urgency_of(row._replace(board_id="one"), replays.game_of(row)) is Urgency.FIRST
