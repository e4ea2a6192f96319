"""Making a fixture list; and a league's results and table through HTTP, beside an event's.

The league and the event have the same teams, meetings and games, and are measured turn about on
one server. Every read comes just after a save.
"""

import argparse
import statistics
import time
from random import Random

import uvloop

from chalker.club.leagues.model import League, Team, Venue
from chalker.club.leagues.schedule import planned
from chalker.club.leagues.settings import Plan, Settings

from .common import report
from .events import Clock, post
from .load.client import Connection
from .load.servers import chalker_server, scratch_database

RULES = "washers-classic"


def make_lists(sizes: tuple[int, ...], seeds: int = 10) -> None:
    """Every table is shared by two teams, drawn from any division."""
    times = []
    for seed in range(seeds):
        divisions = [str(n) for n, size in enumerate(sizes) for _ in range(size)]
        Random(seed).shuffle(divisions)
        teams = tuple(
            Team(str(n), str(n), division=division, venue=f"Bar {n // 2}")
            for n, division in enumerate(divisions)
        )
        venues = tuple(Venue(f"Bar {n}") for n in range((len(teams) + 1) // 2))
        began = time.perf_counter()
        planned(League(Settings(), Plan("2027-03-04", seed=seed), venues, teams))
        times.append(time.perf_counter() - began)
    figures = f"{statistics.median(times):.3f} s, slowest of {seeds} {max(times):.3f} s"
    report(f"divisions of {'+'.join(map(str, sizes))}", f"{figures}  (target 2 s)")


async def set_up(desk: Connection, teams: int) -> tuple[str, str]:
    pairs = [[f"Ann {n}", f"Bob {n}"] for n in range(teams)]
    settings = {"format": "round-robin", "teams": "fixed", "legs": 2}
    made = await post(desk, "/api/events", name="Event", settings=settings)
    event = f"/api/events/{made['id']}"
    await post(
        desk, f"{event}/entrants", entrants=[{"players": p, "checked_in": True} for p in pairs]
    )
    await post(desk, f"{event}/draw", seed=1)
    await post(desk, f"{event}/publish")
    settings = {"zone": "UTC", "card": [{"rules": RULES}]}
    made = await post(desk, "/api/leagues", name="League", settings=settings)
    league = f"/api/leagues/{made['id']}"
    await post(desk, f"{league}/teams", teams=[{"name": p[0], "players": p} for p in pairs])
    await post(desk, f"{league}/fixtures")
    return event, league


async def measure(teams: int, turns: int) -> None:
    meetings, clock = teams * (teams - 1), Clock()
    timed_from = meetings // 3
    with scratch_database() as file:
        async with chalker_server(file) as server:
            desk = await Connection.open(server.port)
            event, league = await set_up(desk, teams)
            routes = {
                "event": (f"{event}/matches", f"{event}/standings"),
                "league": (f"{league}/fixtures", f"{league}/table"),
            }
            for number in range(1, min(meetings, timed_from + turns)):
                games = [{"score": [21, number % 18] if number % 3 else [number % 18, 21]}]
                for kind, (results, table) in routes.items():
                    save = post(desk, f"{results}/{number}/result", games=games)
                    if number < timed_from:
                        await save
                    else:
                        await clock.time(f"save a result, {kind}", server, save)
                        await clock.time(f"read the table, {kind}", server, desk.get(table))
            desk.close()
    print(f"{teams} teams, {meetings:,} fixtures, from a third played")
    for job in ("save a result", "read the table"):
        names = f"{job}, league", f"{job}, event"
        ours, theirs = (statistics.median(clock.wall[name]) for name in names)
        cpu = clock.cpu[names[0]] / clock.cpu[names[1]]
        report(
            f"  {job}",
            f"{ours:.1f} ms against the event's {theirs:.1f}: {ours / theirs:.2f} times, "
            f"and {cpu:.2f} times in CPU  (target 1)",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teams", nargs="*", type=int, default=[10, 32])
    parser.add_argument("--turns", type=int, default=120, help="results to time")
    options = parser.parse_args()
    make_lists((16, 16, 16, 16))
    make_lists((16, 14, 12, 10))
    for teams in options.teams:
        uvloop.run(measure(teams, options.turns))


if __name__ == "__main__":
    main()
