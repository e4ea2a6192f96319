import os
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from cachetools import LRUCache

import chalker
from chalker.coach.washers.positions import scores_for
from chalker.coach.washers.skill import graded
from chalker.host import cache
from chalker.services.odds import solving


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CHALKER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_thing_is_made_once_for_each_key():
    assert cache.cached(b"one", lambda: b"first") == b"first"
    assert cache.cached(b"one", lambda: b"second") == b"first"
    assert cache.cached(b"two", lambda: b"third") == b"third"


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda kept: kept[:-1], lambda kept: kept[:-1] + b"?", lambda kept: kept * 2],
)
def test_a_damaged_file_is_made_again(folder, damage):
    cache.cached(b"key", lambda: b"content")
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert cache.cached(b"key", lambda: b"again") == b"again"
    assert cache.cached(b"key", lambda: b"not a third time") == b"again"


def test_a_sound_file_under_the_wrong_name_is_not_believed(folder):
    for key in (b"one", b"two"):
        cache.cached(key, key.upper)
    one, two = folder.iterdir()
    two.write_bytes(one.read_bytes())
    assert [cache.cached(key, key.upper) for key in (b"one", b"two")] == [b"ONE", b"TWO"]


def test_a_folder_that_cannot_be_made_only_costs_the_time(folder):
    folder.write_text("a file is in the way")
    assert cache.cached(b"key", lambda: b"content") == b"content"


def test_a_failure_leaves_nothing_behind(folder):
    with pytest.raises(ZeroDivisionError):
        cache.cached(b"key", lambda: 1 / 0)
    assert not list(folder.iterdir())


def test_those_who_ask_together_make_it_once():
    made, together = [], Barrier(4)

    def ask(_):
        together.wait()
        return cache.cached(b"key", lambda: made.append(1) or b"content")

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(ask, range(4))) == {b"content"}
    assert made == [1]


def test_the_longest_unused_make_way_and_other_files_stay(folder, monkeypatch):
    monkeypatch.setattr(cache, "_MOST_BYTES", 2_500)
    for age, key in enumerate((b"a", b"b")):
        cache.cached(key, lambda key=key: key * 1_000)
        os.utime(max(folder.iterdir(), key=os.path.getmtime), (age, age))
    (folder / "notes.txt").write_bytes(bytes(9_000))
    cache.cached(b"a", bytes)
    cache.cached(b"c", lambda: b"c" * 1_000)
    assert sorted(path.read_bytes()[-1:] for path in folder.iterdir()) == [b"\0", b"a", b"c"]


def test_positions_are_found_again_only_for_other_rules_or_other_code(monkeypatch):
    def built(name="washers-stepoff", **options):
        rules = chalker.new_game(name, options={"target": 3, "throws": 1} | options).rules
        steps = []
        solving.positions_of(rules, scores_for(rules), lambda *step: steps.append(step))
        return bool(steps)

    assert [built(), built(), built(skunk=2)] == [True, False, True]
    same = {"bust": "overage", "order": "most-points", "step-off": "yes"}
    assert not built("washers-classic", **same)
    source = solving.inspect.getsource
    monkeypatch.setattr(solving.inspect, "getsource", lambda module: source(module) + "# upgraded")
    assert [built(), built()] == [True, False]


def test_solved_games_in_memory_are_bounded(monkeypatch):
    rules = chalker.new_game("washers-stepoff", options={"target": 3, "throws": 1}).rules

    def solve(grade):
        return solving.solved(rules, ((graded(grade),), (graded(1),)))

    room = 3 * solving._kept.getsizeof(solve(0))  # for two of them, and their positions
    monkeypatch.setattr(solving, "_kept", LRUCache(room, solving._kept.getsizeof))
    first, second = solve(0), solve(1)
    assert first.positions is second.positions
    assert solve(0) is first
    solve(2)
    assert solve(0) is first
    assert solve(1) is not second
