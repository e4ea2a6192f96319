"""Which keys a route takes, for its `openapi_extra`. The services check them."""

KEYS = {
    "organiser": "The organiser's key, which does everything.",
    "board": "A board's key, from its QR card. It starts and scores that board's games.",
    "game": "A game's key, which is given when it starts. It scores that game.",
    "sign-up": "An event's key, from its sign-up code. It signs up one entrant at a time.",
    "captain": "A team's key, from its captain's link. It reaches that team's fixtures.",
}


def _any_of(*keys: str | None) -> dict[str, list[dict[str, list[str]]]]:
    return {"security": [{key: []} if key else {} for key in keys]}


ORGANISER = _any_of("organiser")
BOARD = _any_of("board", "organiser")
SCORER = _any_of("game", "board", "organiser")
SIGN_UP = _any_of("sign-up", "organiser")
CAPTAIN = _any_of("captain", "organiser")
# Anyone may ask, and a key allows or shows more.
MORE_FOR_THE_ORGANISER = _any_of(None, "organiser")
MORE_FOR_A_BOARD = _any_of(None, "board", "organiser")
