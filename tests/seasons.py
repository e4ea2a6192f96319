"""Starting a season and playing its nights, through the API."""

from tests.servers import ORGANISER


def ok(server, method, path, body=None):
    """A request with the organiser's key, which has to succeed."""
    answer = server.call(method, path, body, ORGANISER)
    assert answer.is_success, answer.text
    return answer.json() if answer.content else None


def season_body(**details):
    return {
        "name": "Spring league",
        "zone": "America/Chicago",
        "first": "2027-03-04",
        "time": "19:30",
        "nights": 4,
        "points": [5, 3, 1],
        "settings": {"format": "round-robin", "boards": []},
    } | details


def start_season(server, **details):
    """The season's path in the API."""
    return f"/api/seasons/{ok(server, 'POST', '/api/seasons', season_body(**details))['id']}"


def open_night(server, season, number):
    """The event's path in the API."""
    return f"/api/events/{ok(server, 'POST', f'{season}/nights/{number}/open')['event']}"


def enter(server, event, match, winner):
    games = [{"score": [10, 21] if winner else [21, 10]}]
    ok(server, "POST", f"{event}/matches/{match['number']}/result", {"games": games})


def play_night(server, season, number, order):
    """Runs the night, in which everyone beats those after them in `order`."""
    event = open_night(server, season, number)
    for step in ("check-in", "draw", "publish"):
        ok(server, "POST", f"{event}/{step}", {})
    while ready := [
        match
        for match in ok(server, "GET", event)["matches"]
        if match["status"] in ("ready", "called")
    ]:
        for match in ready:
            a, b = map(order.index, match["names"])
            enter(server, event, match, int(b < a))
    return event
