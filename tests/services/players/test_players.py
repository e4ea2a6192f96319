import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import chalker
from chalker.club.ratings import START, forecasts
from chalker.referee.rules import SPORTS
from chalker.services import access
from chalker.services.players import players, profiles, ratings, rerating, results
from chalker.store.results import Result


@pytest.fixture
def ids(write):
    return [write(players.find_or_add, name).id for name in ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")]


def beat(write, id, winner, loser, at=1, game=None):
    write(results.record, id, "washers", ((winner,), (loser,)), (21, 9), 0, at, game)


def expected(played, ids):
    return pytest.approx(dict.fromkeys(ids, START) | forecasts(played)[0])


def test_names_and_merges(write):
    key = write(access.organiser_key)
    zoe, zed, zo = (write(players.find_or_add, name) for name in ("Zoë Li", "Zed", "Zo"))
    assert write(players.find_or_add, "  ZOE\u0308   li") == zoe
    assert write(players.find, "Zoe Li") is write(players.find, "\0") is None
    with pytest.raises(players.NameTakenError, match="merge the two"):
        write(players.rename, key, zed.id, "zoë li")

    write(players.merge, key, zo.id, zed.id)
    write(players.merge, key, zed.id, zoe.id)
    assert write(players.merge, key, zoe.id, zo.id) == zoe  # no loop
    assert write(players.find, "zo") == zoe
    assert write(players.resolve, [zo.id, zoe.id, "nobody"]) == {zo.id: zoe, zoe.id: zoe}
    with pytest.raises(players.NameTakenError, match="another name of 'Zoë Li'"):
        write(players.add, key, "Zed")

    renamed = write(players.rename, key, zoe.id, "ZED")
    assert write(players.find, "Zed") == write(players.find, "Zoë Li") == renamed == (zoe.id, "ZED")


def test_history_counts_undated_first_and_once(write, ids):
    teams = (ids[0],), (ids[1],)
    beat(write, "live", *ids[:2], at=5000)
    dates = [("late", 900), ("z", None), ("y", None), ("b", -86_400_000), ("a", -86_400_000)]
    rows = [Result(id, "washers", teams, (21, 3), 0, at, "2019") for id, at in dates]
    assert write(results.add_history, rows + rows) == 5
    assert write(results.add_history, [*rows, rows[1]._replace(id="x")]) == 1
    beat(write, "z", *ids[:2], at=9000)
    order = [result["id"] for result in write(profiles.profile, ids[0])["results"]]
    assert order[::-1] == ["z", "y", "x", "b", "a", "late", "live"]


def test_ratings_equal_a_replay_whatever_happens_between_steps(database, write, ids):
    dice, played, steps = random.Random(4), {}, []
    for at in range(150):
        roll = dice.random()
        if roll < 0.6:
            id = dice.choice(list(played)) if played and roll < 0.2 else str(at)
            four, size = dice.sample(ids, 4), dice.choice((1, 2))
            teams, winner = (four[:size], four[2 : 2 + size]), dice.randrange(2)
            played[id] = dice.choice(SPORTS), teams, winner
            write(results.record, id, played[id][0], teams, (0, 0), winner, at // 5)
        elif roll < 0.7 and played:
            write(results.forget, id := dice.choice(list(played)))
            del played[id]
        # Steps are taken late, out of order or never, as by servers that race and crash.
        steps += filter(None, [write(rerating.next_step, dice.choice((3, 30)))])
        if steps and dice.random() < 0.7:
            try:
                write(rerating.take, steps.pop(-dice.randint(1, min(2, len(steps)))))
            except rerating.OvertakenError:
                steps.clear()
    assert rerating.catch_up(database)
    for sport in SPORTS:
        replay = [(teams, winner) for kind, teams, winner in played.values() if kind == sport]
        assert write(ratings.current, sport, ids) == expected(replay, ids)
        line = write(profiles.profile, ids[0])["ratings"][sport]
        assert line["won"] == sum(ids[0] in teams[winner] for teams, winner in replay)
        assert line["played"] == len(line["history"])


def test_two_workers_at_once(database, write, ids):
    dice = random.Random(2)
    played = [(tuple((id,) for id in dice.sample(ids, 2)), dice.randrange(2)) for _ in range(450)]
    rows = [Result(str(n), "washers", teams, (0, 0), won) for n, (teams, won) in enumerate(played)]
    write(results.add_history, rows)
    with ThreadPoolExecutor(2) as pool:
        assert any(list(pool.map(rerating.catch_up, [database] * 2)))
    assert write(ratings.current, "washers", ids) == expected(played, ids)


def test_a_merge_joins_results_and_leaves_out_games_between_the_two(database, write, ids):
    ann, bob, annie = ids[:3]
    game = chalker.new_game("washers-stepoff", start=(16, 0)).play("5").play(0).play(0).play(0)
    beat(write, "1", bob, ann)
    beat(write, "2", ann, annie)
    for _ in range(2):  # a correction replaces the tallies
        beat(write, "3", annie, bob, game=game)
    rerating.catch_up(database)
    write(players.merge, write(access.organiser_key), annie, ann)
    rerating.catch_up(database)

    now = write(ratings.current, "washers", [ann, bob, annie])
    assert now.pop(annie) == now[ann]
    assert now == expected([(((bob,), (ann,)), 0), (((ann,), (bob,)), 0)], [ann, bob])
    profile = write(profiles.profile, annie)
    washers = profile["ratings"]["washers"]
    assert [result["rated"] for result in profile["results"]] == [True, False, True]
    assert washers["head_to_head"] == [{"id": bob, "name": "Bob", "won": 1, "lost": 1}]
    assert washers["stats"]["hits"] == {"5": 1}

    write(results.forget, "3")
    assert write(profiles.profile, ann)["ratings"]["washers"]["stats"] is None
