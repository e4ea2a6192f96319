from functools import reduce

import chalker
from chalker.club.stats import summary, tally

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
