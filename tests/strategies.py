"""Random rules, names and games."""

import random

from hypothesis import assume
from hypothesis import strategies as st

import chalker

AWKWARD = ["vs", "v", "V", "vs.", "&", '"', "“", "”", "#", ":", "A", "B", "red", "5", " ", "\n"]
text = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=6)
names = (
    st.lists(st.sampled_from(AWKWARD) | text, min_size=1, max_size=5)
    .flatmap(lambda parts: st.sampled_from(["".join(parts), " ".join(parts)]))
    .filter(str.split)
)

washers_options = st.fixed_dictionaries(
    {},
    optional={
        "target": st.integers(5, 25),
        "holes": st.lists(st.integers(1, 9), min_size=1, max_size=4, unique=True),
        "throws": st.integers(1, 5),
        "turns": st.sampled_from(["in-a-row", "alternate"]),
        "cancel": st.sampled_from(["hole", "net"]),
        "bust": st.sampled_from(["subtract", "overage", "stay", "none", 0, 4]),
        "order": st.sampled_from(["last-in", "most-points"]),
        "step-off": st.booleans(),
        "tie": st.sampled_from(["first", "play-on", 3]),
        "floor": st.sampled_from(["off", -2, 0, 4]),
        "skunk": st.sampled_from(["off", 3, 11]),
    },
)
table_options = st.fixed_dictionaries(
    {},
    optional={
        "target": st.integers(5, 30),
        "win-by": st.integers(1, 3),
        "weights": st.integers(1, 6),
        "turns": st.sampled_from(["alternate", "in-a-row", "solo"]),
        "count": st.sampled_from(["ahead", "all"]),
        "zones": st.tuples(*[st.integers(0, 5)] * 3),
        "hanger": st.integers(0, 13),
        "corner": st.sampled_from(["as hanger", 0, 26]),
        "qualify": st.sampled_from(["off", 1, 2, 3, "hanger"]),
        "clear": st.sampled_from(["off", "off", 4]),
        "dead-heat": st.sampled_from(["void", "skip"]),
        "foul-line": st.sampled_from([60.5, 176]),
        "lines": st.sampled_from(["5.5 11.25", "8 16"]),
        "diameter": st.sampled_from([2.3, 2.3125]),
        "length": st.sampled_from([180, 264]),
        "width": st.sampled_from([16, 20.5]),
    },
)


def random_throw(game, rng):
    holes, lying = game.rules.holes, list(game.on_board)
    parts = [str(rng.choice([0, 0, "x", *holes]))]
    for side in chalker.Side:
        while lying[side] and rng.random() < 0.15:
            lying[side] -= 1
            parts.append(f"{side}{rng.choice(holes)}")
    rng.shuffle(parts)
    return "+".join(parts)


def random_frame(game, rng):
    failed = [side for side in "AB" if game.rules.turns == "solo" and rng.random() < 0.2]
    playing = [side for side in "AB" if side not in failed]
    sides = [side for side in playing for _ in range(rng.randint(0, game.rules.weights))]
    rng.shuffle(sides)
    if rng.random() < 0.4:
        distances, offsets = [-1, 0, 0.5, 3, 4.8125, 9, 30, 71, 200], ["", ",0", ",-9", ",10.5"]
        frame = " ".join(f"{s}@{rng.choice(distances)}{rng.choice(offsets)}" for s in sides)
    else:
        frame, last = "", None
        for side, zone in zip(sides, sorted(rng.choices("123HC", k=len(sides)))[::-1], strict=True):
            frame += f"{'=' if zone == last and rng.random() < 0.3 else ' '}{side}{zone}"
            last = zone
    return " ".join([*(f"{side}X" for side in failed), frame]).strip() or "-"


def random_play(game, rng):
    return (random_throw if game.rules.sport == "washers" else random_frame)(game, rng)


def play_out(game, rng, most=1000):
    for _ in range(most):
        if game.winner:
            break
        game = game.play(random_play(game, rng))
    return game


@st.composite
def games(draw, rules, player_names=None):
    """A game of the rule set with random options, played for a while or to its end."""
    sport = chalker.RULE_SETS[rules].sport
    options = draw(washers_options if sport == "washers" else table_options)
    size = draw(st.integers(1, 2))
    team = st.tuples(*[player_names] * size) if player_names is not None else None
    players = (
        (draw(team), draw(team))
        if player_names is not None
        else (("Ann", "Cy")[:size], ("Bob", "Di")[:size])
    )
    try:
        target = chalker.new_game(rules, players, options=options).rules.target
    except chalker.SetupError:
        assume(False)
    start = draw(st.tuples(*[st.integers(target - 9, target - 1) | st.just(0)] * 2))
    first = draw(st.sampled_from("AB"))
    game = chalker.new_game(rules, players, options=options, start=start, first=first)
    return play_out(game, random.Random(draw(st.integers(0, 10**9))), draw(st.integers(0, 80)))
