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

HOLE_NAMES = ["box", "Cup", "leaner", "têt"]
_any_washers = {
    "target": st.integers(5, 25),
    "holes": st.lists(st.integers(1, 9), min_size=1, max_size=4, unique=True),
    "throws": st.integers(1, 5),
    "turns": st.sampled_from(["in-a-row", "alternate"]),
    "cancel": st.sampled_from(["hole", "net", "none"]),
    "order": st.sampled_from(["last-in", "most-points", "leader", "most-gained"]),
    "skunk": st.sampled_from(["off", 3, 11]),
}
_exact = {
    "step-off": st.booleans(),
    "tie": st.sampled_from(["first", "play-on", 3]),
    "floor": st.sampled_from(["off", -2, 0, 4]),
}
_or_more = {
    "closest": st.sampled_from(["off", 1, 6, "1 each", "2 each"]),
    "win-by": st.integers(1, 3),
    "rounds": st.sampled_from(["off", 1, 3]),
}
_BUSTS = st.sampled_from(["subtract", "overage", "stay", 0, 4, "2+"])
_TO_BUST = {"count": "all", "closest": "off", "win-by": 1}
_NO_BUST = {"bust": "none", "step-off": False}


def _family(fixed, drawn, optional):
    """Options that go together on any rule set, so that few games are thrown away."""
    always = {key: st.just(value) for key, value in fixed.items()} | drawn
    free = {key: kind for key, kind in (_any_washers | optional).items() if key not in always}
    return st.fixed_dictionaries(always, optional=free)


_at_once = {
    "bust": _BUSTS,
    "bust-at": st.sampled_from(["throw", "throw-and-stop"]),
    "cancel": st.sampled_from(["hole", "none"]),
}
_negative = st.lists(st.sampled_from([-3, -1, 1, 2, 5]), min_size=1, max_size=4, unique=True)
washers_options = st.one_of(
    st.just({}),
    _family(_TO_BUST, {"bust": _BUSTS}, _exact),
    _family(_TO_BUST, _at_once, _exact),
    _family(_NO_BUST | {"count": "all"}, {}, _or_more),
    _family(_NO_BUST | {"count": "ahead", "cancel": "hole"}, {}, _or_more),
    _family(_NO_BUST | {"count": "all", "cancel": "none"}, {"holes": _negative}, _or_more),
)
table_options = st.fixed_dictionaries(
    {},
    optional={
        "target": st.integers(5, 30),
        "win-by": st.integers(1, 3),
        "rounds": st.sampled_from(["off", 1, 4]),
        "order": st.sampled_from(["winner", "loser"]),
        "knock-offs": st.booleans(),
        "weights": st.integers(1, 6),
        "turns": st.sampled_from(["alternate", "in-a-row", "solo"]),
        "count": st.sampled_from(["ahead", "all"]),
        "zones": st.lists(st.integers(0, 5), min_size=3, max_size=4),
        "hanger": st.integers(0, 13),
        "corner": st.sampled_from(["as hanger", 0, 26]),
        "clear": st.sampled_from(["off", "off", 4]),
        "dead-heat": st.sampled_from(["void", "skip"]),
        "foul-line": st.sampled_from([60.5, 176]),
        "diameter": st.sampled_from([2.3, 2.3125]),
        "length": st.sampled_from([180, 264]),
        "width": st.sampled_from([16, 20.5]),
    },
)


@st.composite
def house_options(draw, rules):
    """Options for a rule set. Those that name holes or zones follow the ones that were drawn."""
    preset = chalker.RULE_SETS[rules]
    if preset.sport == "washers":
        options = draw(washers_options)
        holes = options.get("holes", preset.holes)
        feats = st.lists(st.sampled_from(["each", "alike", *holes]), min_size=1, max_size=2)
        more = {"names": st.sampled_from(["off", HOLE_NAMES[: len(holes)]]), "outright": feats}
    else:
        options = draw(table_options)
        zones = len(options.get("zones", preset.zones))
        lines = [(5.5, 11.25, 17)[: zones - 1], (8, 16, 24)[: zones - 1]]
        qualify = ["off", *range(1, zones + 1), "hanger"]
        more = {"lines": st.sampled_from(lines), "qualify": st.sampled_from(qualify)}
    return options | draw(st.fixed_dictionaries({}, optional=more))


def random_near(game, rng):
    most = 20 if game.rules.closest.each else 1
    lying = zip("AB", game.on_board, strict=True)
    sides = [side * n for side, count in lying for n in range(1, min(count, most) + 1)]
    return f"near={rng.choice(['-', *sides])}"


def random_throw(game, rng):
    if game.waits_for_near:
        return random_near(game, rng)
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
        distances, offsets = [-1, 0, 0.5, 3, 4.8125, 9, 15, 30, 71, 200], ["", ",0", ",-9", ",10.5"]
        frame = " ".join(f"{s}@{rng.choice(distances)}{rng.choice(offsets)}" for s in sides)
    else:
        frame, last = "", None
        zones = rng.choices("1234"[: len(game.rules.zones)] + "HC", k=len(sides))
        for side, zone in zip(sides, sorted(zones, reverse=True), strict=True):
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
    options = draw(house_options(rules))
    a, b = draw(st.sampled_from([(1, 1), (2, 2)]) | st.tuples(*[st.integers(1, 4)] * 2))
    players = ("Ann", "Cy", "Ed", "Gus")[:a], ("Bob", "Di", "Flo", "Hal")[:b]
    if player_names is not None:
        players = tuple(tuple(draw(player_names) for _ in team) for team in players)
    try:
        target = chalker.new_game(rules, players, options=options).rules.target
    except chalker.SetupError:
        assume(False)
    start = draw(st.tuples(*[st.integers(target - 9, target - 1) | st.just(0)] * 2))
    first = draw(st.sampled_from("AB"))
    game = chalker.new_game(rules, players, options=options, start=start, first=first)
    return play_out(game, random.Random(draw(st.integers(0, 10**9))), draw(st.integers(0, 80)))
