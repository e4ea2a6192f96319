from collections import Counter
from functools import reduce

import chalker
from chalker.club.stats import by_equipment, summary, tally

SINGLES = ("Ann",), ("Bob",)
DOUBLES = ("Ann", "Cy"), ("Bob", "Di")


def stats(rules, teams, plays, **setup):
    game = reduce(type(start := chalker.new_game(rules, teams, **setup)).play, plays, start)
    found = {}
    for (player, name), amount in tally(game, teams).items():
        found.setdefault(player, {})[name] = amount
    return {player: summary(game.rules.sport, totals) for player, totals in found.items()}


def pick(stats, *names):
    return {player: tuple(one[name] for name in names) for player, one in stats.items()}


def test_washers_go_to_the_partner_who_threw():
    # Bob cancels Ann's 5, and drops last. So Di opens the next round, and knocks in her own miss.
    found = stats("washers-classic", DOUBLES, [*"530500", "0", "1+B3", "x", *"110"])
    assert pick(found, "throws", "hits", "cancels", "knocked_in", "points_a_round") == {
        "Ann": (3, {"3": 1, "5": 1}, 0, 0, 3),
        "Bob": (3, {"5": 1}, 1, 0, 0),
        "Di": (3, {"1": 1}, 0, 1, 3),
        "Cy": (3, {"1": 2}, 1, 0, 1),
    }


def test_a_bust_and_a_washer_that_steps_off():
    found = stats("washers-stepoff", SINGLES, "550000", start=(16, 19))
    assert pick(found, "hits", "cancels", "busts")["Bob"] == ({"5": 1}, 1, 0)
    assert found["Ann"]["hits"] == {"5": 1}
    found = stats("washers-classic", SINGLES, "000500", start=(16, 19))
    assert pick(found, "busts") == {"Ann": (0,), "Bob": (1,)}


def test_hammer_steals_and_hangers():
    # B has the hammer until it scores: Ann steals, Di scores with it, and Ann's comes to nothing.
    found = stats("knock-off", DOUBLES, ["AH A2 B1", "B3 A1", "-"])
    assert pick(found, "hammer_frames", "points_a_hammer", "steals", "hangers") == {
        "Ann": (1, 0, 1, 1),
        "Bob": (1, 0, 0, 0),
        "Cy": (0, None, 0, 0),
        "Di": (1, 3, 0, 0),
    }


def test_one_player_at_both_ends_has_every_frame():
    found = stats("knock-off", (("Ann", "Ann"), ("Bob", "Di")), ["A3", "A2"])
    assert pick(found, "games", "rounds", "points")["Ann"] == (1, 2, 5)


def test_a_solo_game_has_no_hammer_to_steal():
    found = stats("horse-collar-solo", SINGLES, ["AC A3"])
    assert pick(found, "hammer_frames", "steals", "hangers")["Ann"] == (0, 0, 1)


def test_each_side_has_its_own_rotation():
    teams = ("Ann", "Cy", "Ed"), ("Bob", "Di")
    found = stats("knock-off", teams, ["A1", "A2", "A3", "B1"])
    assert pick(found, "rounds", "points") == {
        "Ann": (2, 1),
        "Cy": (1, 2),
        "Ed": (1, 3),
        "Bob": (2, 0),
        "Di": (2, 1),
    }


def test_a_negative_hole_is_a_hit_and_a_dead_washer_is_not():
    options = {"holes": "3 2 -1", "cancel": "none", "bust": "none"}
    found = stats("washers-classic", SINGLES, ["-1", "x", "3", "-1", "-1", "0"], options=options)
    assert pick(found, "hits", "points") == {"Ann": ({"-1": 1, "3": 1}, 2), "Bob": ({"-1": 2}, -2)}


def test_calling_the_closest_is_no_throw():
    found = stats("washers-pit", SINGLES, ["0", "0", "cup", "0", "near=B"])
    assert pick(found, "throws", "hits", "closest", "points") == {
        "Ann": (2, {}, 0, 0),
        "Bob": (2, {"5": 1}, 1, 6),
    }


def test_lifted_washers_were_still_hits():
    options = {"bust": "15", "bust-at": "throw"}
    found = stats("washers-classic", SINGLES, "550500", start=(19, 0), options=options)
    assert pick(found, "hits", "busts", "points")["Ann"] == ({"5": 2}, 1, 5)


def test_a_round_entered_as_it_lies_gives_the_same_stats_in_any_order():
    one, other = (stats("washers-box", SINGLES, "1100" + throws) for throws in ("1300", "0031"))
    assert one == other
    assert one["Bob"]["hits"] == {"1": 1, "3": 1}


def test_equipment_is_kept_apart():
    totals = Counter()
    for rules, plays in [("washers-box", "33"), ("washers-box", "1"), ("washers-classic", "3")]:
        game = reduce(type(start := chalker.new_game(rules, SINGLES)).play, plays, start)
        totals.update({name: n for (who, name), n in tally(game, SINGLES).items() if who == "Ann"})
    box, board = by_equipment("washers", totals)
    assert (box["title"], box["names"]) == ("Box 1 and cup 3", {"1": "box", "3": "cup"})
    assert (box["stats"]["games"], box["stats"]["hits"]) == (2, {"1": 1, "3": 2})
    assert (board["title"], board["stats"]["hits"]) == ("Three-hole board", {"3": 1})
    assert summary("washers", totals)["throws"] == 4
