"""The physics, against closed forms and against what must always hold."""

import math
from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

import chalker
from chalker.coach.shuffleboard import physics
from chalker.coach.shuffleboard.counting import counting_of, points
from chalker.coach.shuffleboard.surface import GRAVITY, Shot, Surface, place, weight_at
from chalker.coach.shuffleboard.throwing import table_of, throw, throw_bunch
from chalker.referee.notation import read_frame
from chalker.referee.shuffleboard.frame_in_play import lifted
from chalker.referee.shuffleboard.frames import Frame, count
from chalker.referee.sides import A
from tests.strategies import table_options

RULES = chalker.rule_set("knock-off")
ALL_IN = chalker.rule_set("knock-off", {"foul-line": 248})
D = 2.375


def thrown(weights, shot, friction=0.03, restitution=0.9, rules=RULES):
    return throw(Surface(rules, friction, restitution), read_frame(weights).measured, A, shot)


def places(result):
    return [place(path.weight) for path in result.paths]


@pytest.mark.parametrize(("speed", "friction"), [(55, 0.03), (74, 0.03), (60, 0.02), (3, 0.037)])
@pytest.mark.parametrize("angle", [0, 1.5, -2])
def test_stopping_distance(speed, friction, angle):
    run, turn = speed**2 / (2 * friction * 386.08858), math.radians(angle)
    result = thrown("-", Shot(speed, angle, 0.5), friction)
    assert places(result) == [
        pytest.approx((248 - run * math.cos(turn), 0.5 + run * math.sin(turn)))
    ]
    assert result.view()["seconds"] == pytest.approx(speed / (friction * 386.08858), abs=1e-4)


@pytest.mark.parametrize("restitution", [1, 0.9, 0.5, 0.1])
def test_head_on_transfer(restitution):
    left = 72**2 / (2 * 0.03 * GRAVITY) - (248 - 50 - D)  # how far it would still have slid
    struck, striker = places(thrown("B@50,0", Shot(72), restitution=restitution))
    assert struck == pytest.approx((50 - left * ((1 + restitution) / 2) ** 2, 0))
    assert striker == pytest.approx((50 + D - left * ((1 - restitution) / 2) ** 2, 0))


def test_an_elastic_cut_leaves_at_a_right_angle():
    struck, striker = (p.runs[1] for p in thrown("B@40,1", Shot(72), restitution=1).paths)
    assert struck.along * striker.along + struck.across * striker.across == pytest.approx(
        0, abs=1e-9
    )
    assert struck.across / -struck.along == pytest.approx(1 / math.sqrt(D**2 - 1))


def test_a_touching_row_passes_the_blow_to_its_far_end():
    row = places(thrown("B@50,0 B@47.625,0 B@45.25,0", Shot(71), restitution=1))
    left = 71**2 / (2 * 0.03 * GRAVITY) - (248 - 50 - D)
    assert [d for d, _ in row] == pytest.approx([50, 47.625, 45.25 - left, 50 + D], abs=1e-6)


@pytest.mark.parametrize(("offset", "struck"), [(D - 1e-6, 1), (D, 0), (D + 1e-6, 0)])
def test_a_graze(offset, struck):
    assert len(thrown(f"B@40,{offset:.7f}", Shot(74)).struck) == struck


@pytest.mark.parametrize(
    ("start", "aim", "reach", "fate"),
    [
        (0, 0, 0.01, "rest"),
        (0, 0, -0.01, "end"),
        (9.99, 9.99, 0.5, "rest"),
        (9, 10.2, 5, "gutter"),
        (0, 0, 70.8, "rest"),
        (0, 0, 70.82, "short"),
    ],
)
def test_where_a_weight_is_out(start, aim, reach, fate):
    surface = Surface(RULES)
    assert throw(surface, (), A, surface.shot(start, aim, reach)).paths[0].fate == fate


def test_a_short_weight_is_in_play_until_all_is_still():
    result = thrown("B@80,0", Shot(68))
    assert [path.fate for path in result.paths] == ["rest", "short"]


def test_a_weight_knocked_back_over_the_foul_line_is_lifted():
    table = table_of(read_frame("B@69,0 A@60,0").measured)
    table[1, physics.ALONG], table[1, physics.SPEED] = 1, 20
    physics.slide(table, 2, physics.board_of(Surface(RULES)), None)
    assert table[:, physics.SPEED].tolist() == [physics.SHORT, physics.AT_REST]


def test_a_weight_that_has_fallen_strikes_nothing():
    # Past the side, its line would still clip the one that hangs there.
    result = thrown("B@10,10", Shot(90, math.degrees(math.atan(2 / 238)), 9))
    assert [path.fate for path in result.paths] == ["rest", "gutter"]
    assert not result.struck


@st.composite
def clusters(draw):
    """Each weight touches an earlier one, or nearly, often square on or in a honeycomb."""
    spots = [(draw(st.floats(1, 60)), draw(st.floats(-6, 6)))]
    for _ in range(draw(st.integers(0, 14))):
        distance, offset = draw(st.sampled_from(spots))
        turn = math.radians(draw(st.sampled_from(range(0, 360, 30)) | st.floats(0, 360)))
        gap = D + draw(st.sampled_from([0, 0, 1e-9, 1e-4, 0.05, 3]))
        new = distance + gap * math.cos(turn), offset + gap * math.sin(turn)
        if new[0] > 0 and abs(new[1]) < 10 and all(math.dist(new, s) > D - 1e-12 for s in spots):
            spots.append(new)
    line = spots[0][1] + draw(st.sampled_from([0, D / 2, D - 1e-9, -D]) | st.floats(-D, D))
    angle = draw(st.just(0) | st.floats(-0.5, 0.5))
    weights = [weight_at("AB"[n % 2], *spot, 12) for n, spot in enumerate(spots)]
    return weights, Shot(draw(st.floats(60, 110) | st.floats(0, 1000)), angle, line)


def at(path, time, deceleration):
    run = [run for run in path.runs if run.time <= time][-1]
    speed = math.hypot(run.along, run.across)
    moving = min(time - run.time, speed / deceleration)
    gone = moving - deceleration * moving**2 / (2 * speed) if speed else 0
    return run.distance + run.along * gone, run.offset + run.across * gone


def runs_of(weights, shot, surface):
    table = np.zeros((len(weights) + 1, physics.COLUMNS))
    table[:-1], board = table_of(weights), physics.board_of(surface)
    turn = math.radians(shot.angle)
    table[-1] = 248, shot.start, -math.cos(turn), math.sin(turn), shot.speed, 0
    runs = np.empty((50_000, 2 + physics.COLUMNS))
    return runs[: physics.slide(table, len(table), board, runs)]


restitutions = st.sampled_from([0, 0.05, 0.9, 1]) | st.floats(0, 1)


@settings(max_examples=600)
@given(clusters(), restitutions, st.floats(0.01, 0.05))
def test_energy_never_rises_and_every_shot_ends(cluster, restitution, friction):
    weights, shot = cluster
    surface = Surface(ALL_IN, friction, restitution)
    speeds, since = np.zeros(len(weights) + 1), np.zeros(len(weights) + 1)
    speeds[-1], energies = shot.speed, [shot.speed**2]
    runs = runs_of(weights, shot, surface).tolist()
    for (number, time, *row), later in zip(runs, [*runs[1:], None], strict=False):
        speeds[int(number)], since[int(number)] = max(row[physics.SPEED], 0), time
        if later is None or later[1] > time:
            energies.append(
                (np.maximum(speeds - surface.deceleration * (time - since), 0) ** 2).sum()
            )
    assert all(after <= before * (1 + 1e-9) + 1e-12 for before, after in pairwise(energies))
    assert not speeds.any(), "every weight's last run is a stop or a fall"


@settings(max_examples=300)
@given(clusters(), restitutions)
def test_weights_never_overlap_at_rest_or_on_the_way(cluster, restitution):
    weights, shot = cluster
    surface = Surface(ALL_IN, restitution=restitution)
    result = throw(surface, weights, A, shot)
    for one, other in combinations(result.weights, 2):
        assert math.dist(place(one), place(other)) > D - 1e-6
    times = sorted({run.time for path in result.paths for run in path.runs})[:40]
    for time in (a + (b - a) * part for a, b in pairwise(times) for part in (0.1, 0.5)):
        on = [p for p in result.paths if p.fate in ("rest", "short") or time < p.runs[-1].time]
        spots = [at(path, time, surface.deceleration) for path in on]
        assert all(math.dist(*pair) > D - 1e-6 for pair in combinations(spots, 2))


@given(clusters(), st.floats(0.3, 1))
def test_a_path_is_unbroken(cluster, restitution):
    surface = Surface(RULES, restitution=restitution)
    for path in throw(surface, cluster[0], A, cluster[1]).paths:
        for number, run in enumerate(path.runs[1:], 1):
            before = path._replace(runs=path.runs[:number])
            assert at(before, run.time, surface.deceleration) == pytest.approx(run[1:3], abs=1e-6)


@given(st.integers(1, 20), st.integers(0, 99), restitutions, st.floats(-10, 10))
def test_a_bunch_leaves_no_overlap(many, seed, restitution, start):
    surface = Surface(ALL_IN, restitution=restitution)
    result = throw_bunch(surface, many, A, surface.shot(start, 0, 100), Random(seed))
    assert len(result.paths) == many
    assert all(math.dist(*map(place, two)) > D - 1e-6 for two in combinations(result.weights, 2))


TABLE_GAMES = [name for name, rules in chalker.RULE_SETS.items() if rules.sport == "shuffleboard"]
ON_LINES = [
    0,
    1.15,
    1.15625,
    1.1875,
    4.3125,
    4.35,
    4.8125,
    6.8125,
    10.0625,
    10.8125,
    14.8125,
    16.8125,
]
lying = st.tuples(
    st.sampled_from("AB"),
    st.sampled_from(ON_LINES) | st.floats(0, 20) | st.floats(0, 80),
    st.sampled_from([0, 6.8125, 8.8125, -8.82]) | st.floats(-10, 10),
)


@settings(max_examples=1000)
@given(st.sampled_from(TABLE_GAMES), table_options, st.lists(lying, max_size=8))
@example("knock-off", {"dead-heat": "skip"}, [("A", 2, 0), ("B", 2, 5), ("B", 3, 0), ("A", 9, 0)])
@example(
    "crazy-eight", {"zones": "1 2 3 4", "qualify": 4}, [("A", 4, 0), ("A", 16, 0), ("B", 5, 0)]
)
@example("baseball", {"zones": "1 2 3 4", "qualify": "hanger"}, [("A", 4, 0), ("B", 1, 0)])
def test_the_kernel_counts_as_the_referee_does(name, options, spots):
    try:
        rules = chalker.rule_set(name, options | {"weights": 8})
    except chalker.SetupError:
        assume(False)
    weights = lifted(rules, (weight_at(*spot, 6) for spot in spots))
    counted = points(table_of(weights), len(weights), counting_of(rules))
    assert counted == count(rules, Frame(measured=weights)).points
