"""How an event's work grows: the TV's panels, a result among many events, and a late arrival.

Times are of the processor, in one process, and each is set beside the smallest of its kind.
"""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial

from chalker.club.events.outcomes import Score
from chalker.services import access
from chalker.services.admin import boards, upkeep
from chalker.services.events import entrants, events, loading, matches
from chalker.store.database import Database, Transaction
from chalker.web.pages.events.panels import drawn_panels

from .common import report
from .load.servers import scratch_database

BOARDS = 8
# Each format with the largest field that it takes.
LARGEST = {"single": 512, "double": 512, "swiss": 512, "switch": 512, "round-robin": 128}


@contextmanager
def club() -> Iterator[Transaction]:
    with (
        scratch_database() as path,
        closing(upkeep.prepare(Database(path))) as database,
        database.write() as tx,
    ):
        for number in range(BOARDS):
            boards.add(tx, access.organiser_key(tx), f"Board {number + 1}", None)
        yield tx


def publish(tx: Transaction, size: int, called: str = "Player", **settings: object) -> str:
    key = access.organiser_key(tx)
    id = events.create(tx, key, "Benchmark", settings)["id"]
    field = [{"players": [f"{called} {n}"], "checked_in": True} for n in range(size)]
    entrants.sign_up(tx, key, id, field)
    events.make_draw(tx, key, id, 1, None)
    events.publish(tx, key, id)
    return id


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def save_result(tx: Transaction, id: str) -> float:
    event = loading.load(tx, id).event
    number = event.on_boards[0].number if event.on_boards else event.queue[0].number
    key = access.organiser_key(tx)
    return milliseconds(partial(matches.enter_result, tx, key, id, number, [Score((21, 9))]))


def panels() -> None:
    print("The TV's panels just after a result. Linear is 1.0 an entrant")
    for format, largest in (LARGEST | {"pools": 512}).items():
        first = None
        for size in sorted({32, 128, largest}):
            with club() as tx:
                pools = {"pools": min(size // 8, 26)} if format == "pools" else {}
                id, times = publish(tx, size, format=format, **pools), []
                for _ in range(5):
                    save_result(tx, id)
                    times.append(milliseconds(partial(drawn_panels, tx, id)))
                took, bytes = statistics.median(times), len(drawn_panels(tx, id).body)
            first = first or (took / size, bytes / size)
            each = f"{took / size / first[0]:.1f} in time, {bytes / size / first[1]:.1f} in bytes"
            report(f"{format}, {size}", f"{took:6.1f} ms {bytes / 1000:6.0f} kB   {each}")


def crowd() -> None:
    print("Saving a result in a round robin of 32, among other events under way")
    with club() as tx:
        id, running, first = publish(tx, 32, format="round-robin"), 1, None
        for count in (3, 60, 70, 500):
            for number in range(running, count):
                publish(tx, 8, f"Guest {number}", format="single")
            running, took = count, statistics.median(save_result(tx, id) for _ in range(25))
            first = first or took
            report(f"{count} events", f"{took:6.1f} ms  {took / first:.1f} x")


def late() -> None:
    print("Holding the writer for a late arrival, and for a leaver, beside making the draw")
    cases = [
        *((size, {"format": "switch", "rounds": 100}) for size in (48, 100, 240, 243)),
        *((size - 1, {"format": format}) for format, size in LARGEST.items()),
        (511, {"format": "pools", "pools": 16}),
    ]
    for size, settings in cases:
        with club() as tx:
            began = time.process_time()
            id, key = publish(tx, size, **settings), access.organiser_key(tx)
            drawing = 1000 * (time.process_time() - began)
            arrival = [{"players": ["Late"], "checked_in": True}]
            coming = milliseconds(partial(entrants.sign_up, tx, key, id, arrival))
            leaver = loading.load(tx, id).event.entrants[size // 2].id
            going = milliseconds(partial(entrants.withdraw, tx, key, id, leaver, True))
        name = ", ".join(map(str, (size, *settings.values())))
        report(name, f"{coming:5.0f} ms and {going:5.0f} ms  {coming / drawing:.2f} x the draw")


def main() -> None:
    parts = {part.__name__: part for part in (panels, crowd, late)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="the default is all of them")
    chosen = parser.parse_args().part
    for name in [chosen] if chosen else parts:
        parts[name]()


if __name__ == "__main__":
    main()
