import json
from pathlib import Path

import pytest

import chalker

FILES = [Path(__file__).with_name(name) for name in ("rulings.jsonl", "posted-rules.jsonl")]
LINES = [line for file in FILES for line in file.read_text().splitlines()]
CASES = [pytest.param(case, id=case["name"]) for case in map(json.loads, LINES)]


@pytest.mark.parametrize("case", CASES)
def test_ruling(case):
    if "expect" in case:
        state = chalker.read_sheet(case["sheet"]).state()
        assert {key: state[key] for key in case["expect"]} == case["expect"]
    else:
        with pytest.raises(chalker.ChalkerError) as refused:
            chalker.read_sheet(case["sheet"])
        assert refused.value.line == case["error_line"]
