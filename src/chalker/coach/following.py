"""The options that the coach follows. Any other is refused, so it never answers for other rules."""

import re
from dataclasses import fields
from functools import lru_cache

from ..referee.options import options_of
from ..referee.rules import Rules
from .errors import not_modelled

_NUMBER = r"-?\d+"
_NUMBERS = r"[\d. ]+"  # none below 0
_LIMIT = f"off|{_NUMBER}"

# What each option may be, as a sheet writes it. One that is not here must be at its default.
_FOLLOWED = {
    "washers": {
        "target": _NUMBER,
        "win-by": _NUMBER,
        "rounds": _LIMIT,
        "holes": _NUMBERS,
        "names": ".*",  # they change no rule, though no level is known for what they name
        "throws": _NUMBER,
        "turns": "in-a-row|alternate",
        "cancel": "hole|net|none",
        "count": "all|ahead",
        "bust": rf"subtract|overage|stay|none|{_NUMBER}\+?",
        "bust-at": "round|throw|throw-and-stop",
        "order": "last-in|most-points|leader|most-gained",
        "step-off": "yes|no",
        "tie": f"first|play-on|{_NUMBER}",
        "floor": _LIMIT,
        "skunk": _LIMIT,
        "outright": r"off|((each|alike|\d+) ?)+",
    },
    "shuffleboard": {
        "target": _NUMBER,
        "win-by": _NUMBER,
        "rounds": _LIMIT,
        "weights": _NUMBER,
        "turns": "alternate|in-a-row|solo",
        "order": "winner|loser",
        "knock-offs": "yes|no",
        "count": "ahead|all",
        "zones": r"\d+( \d+){2,3}",
        "hanger": _NUMBER,
        "corner": f"as-hanger|{_NUMBER}",
        "qualify": f"hanger|{_LIMIT}",
        "clear": _LIMIT,
        "dead-heat": "void|skip",
        **dict.fromkeys(("foul-line", "lines", "diameter", "length", "width"), _NUMBERS),
    },
}
_WHY = {
    "closest": "a skill does not say how near a miss lies",
    "holes": "a hole that takes points away lets a score fall without end",
}


@lru_cache(maxsize=256)
def check_followed(rules: Rules) -> None:
    followed = _FOLLOWED[rules.sport]
    defaults = {field.name: field.default for field in fields(rules)}
    for key, written in options_of(rules).items():
        name = key.replace("-", "_")
        if key in followed:
            known = bool(re.fullmatch(followed[key], written))
        else:
            known = getattr(rules, name) == defaults[name]
        if not known:
            raise not_modelled(key, written, _WHY.get(key, "it has no model of that"))
