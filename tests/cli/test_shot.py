import json

import pytest


def test_one_throw_as_json(run):
    flags = ["--speed", 74, "--angle", 0, "--from", 0, "--friction", 0.03, "--restitution", 0.9]
    left = 74**2 / (2 * 0.03 * 386.08858) - 225.625
    assert json.loads(run("shot", "B@20,0", *flags, "--json").stdout)["weights"] == [
        {"side": "B", "distance": pytest.approx(20 - left * 0.95**2), "offset": 0},
        {"side": "A", "distance": pytest.approx(22.375 - left * 0.05**2), "offset": 0},
    ]


def test_the_best_shot_can_be_thrown_as_it_is_printed(run):
    _, said, _, flags, *_ = run("shot", "B@2,3", "--best", "--to-come", 0).stdout.splitlines()
    assert said.startswith("1. Knock: A knocks off one of B's")
    assert run("shot", "B@2,3", *flags.split()).stdout.splitlines()[0] in said


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["A@5,0 B@6,1", "--speed", 70], "'A@5,0' and 'B@6,1' overlap"),
        (["A@5,10.5", "--speed", 70], "'A@5,10.5' is off the table"),
        (["A@-1", "--speed", 70], "'A@-1' is off the table"),
        (["A@5,0 B@nan,0", "--speed", 70], "WEIGHTS:1:7: cannot read the weight 'B@nan,0'"),
        (["A3", "--speed", 70], "needs each weight's place"),
        (["--speed", "inf"], "speed cannot be inf"),
        (["--speed", 70, "--friction", "nan"], "friction cannot be nan"),
        (["--speed", 70, "--from", 11], "from cannot be 11"),
        (["--best", "--to-come", 8], "use 0 to 7"),
        (["A@5 A@10 A@15 A@20", "--best"], "take 1 off"),
        (["--best", "--score", "15-3"], "at 15-3 a game to 15 is over"),
        (["--best", "--score", "level"], "--score cannot be 'level'"),
        (["--best", "--rules", "washers-classic"], "a shot is for shuffleboard"),
        ([], "give --speed"),
    ],
)
def test_bad_input_is_refused_by_name(run, args, message):
    done = run("shot", *args)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
